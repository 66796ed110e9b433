import { type Keyed, keyed } from "../../dice/luck.ts";
import { areaAround, type Cell, inArea, widened } from "../../grid/cell.ts";
import { NEVER } from "../../grid/shapes/track.ts";
import type { Peril } from "../perils/peril.ts";
import type { Simulation } from "../simulation.ts";
import { isOnGround } from "../space/room.ts";
import { breaks, type Gale, qualityOf } from "./gale.ts";
import type { ReachedBuilding, ReachedPart } from "./reach.ts";
import { breakGates, isMarked, markCells } from "./state.ts";

/** Stands as the cause of the fall of a roof that belongs to no building. */
export const ROOF = keyed("falling-roof");

/** A roof falls once less than this share of its walls is left. */
const LEAST_SUPPORT = 1 / 4;

/** Tests the parts of a building that a wind reaches, and breaks those that fail. Returns whether any did. */
export function blowOnBuilding(sim: Simulation, gale: Gale, reached: ReachedBuilding): boolean {
  const building = sim.setup.ground.buildings[reached.index];
  const { rules, collapse } = building;
  const { world } = sim;
  const stands = ({ gate }: ReachedPart): boolean => !world.broken[gate];
  let openings = reached.openings.filter(stands);
  let walls = reached.walls.filter(stands);
  let roof = reached.roof.filter(({ at }) => !isMarked(sim, "roofless", at));
  if (openings.length + walls.length + roof.length === 0) return false;
  const state = world.buildings[building.index];
  const quality = qualityOf(sim, gale, building, state, {
    openings: rules.openings,
    roof: rules.roof,
    walls: rules.walls,
  });
  const comesDown = breaks(gale, rules.walls, quality);
  if (!breaks(gale, rules.openings, quality)) openings = [];
  if (!breaks(gale, rules.roof, quality)) roof = [];
  if (!comesDown) walls = [];
  if (openings.length + walls.length + roof.length === 0) return false;
  const fallen = walls.map(({ gate }) => gate);
  const bared = roof.map(({ at }) => at);
  breakGates(sim, [...openings.map(({ gate }) => gate), ...fallen]);
  markCells(sim, "roofless", bared);
  state.openingsLost += openings.length;
  state.wallsDown += walls.length;
  state.roofLost += roof.length;
  // A wind that the walls stand up to lifts the roof clean off. One that fells them brings it down inside.
  const beneath = comesDown && collapse ? cellsBeneath(walls, bared) : [];
  const rubble = markCells(
    sim,
    "rubble",
    building.hasCellar ? beneath.filter((cell) => !isCellar(sim, cell)) : beneath,
  );
  sim.events?.push({
    type: "ruin",
    rule: comesDown && (walls.length > 0 || roof.length > 0) ? "collapse" : "torn",
    by: gale.by.id,
    building: building.id,
    openings: gatesAndSteps(openings),
    walls: gatesAndSteps(walls),
    roof: roof.map(({ at, step }) => ({ at, step })),
    rubble,
  });
  const struck = fallOn(sim, building, collapse, beneath);
  if (fallen.length > 0) dropRoofs(sim, gale.by, fallen, struck);
  return true;
}

function cellsBeneath(walls: readonly ReachedPart[], roof: readonly Cell[]): Cell[] {
  const cells: Cell[] = [];
  for (const { beside } of walls) for (const cell of beside) cells.push(cell);
  for (const cell of roof) cells.push(cell);
  return cells;
}

function gatesAndSteps(parts: readonly ReachedPart[]): { gate: number; step: number }[] {
  return parts.map(({ gate, step }) => ({ gate, step }));
}

function isCellar({ setup: { terrain } }: Simulation, cell: Cell): boolean {
  return terrain.whollyInLayer("cellars", terrain.singleCell, cell);
}

/**
 * Queues the collapse's peril for each creature in these cells that is neither in a cellar nor `spared`. Returns their
 * indexes.
 */
function fallOn(
  sim: Simulation,
  by: Keyed,
  peril: Peril | undefined,
  cells: readonly Cell[],
  spared: readonly number[] = [],
): number[] {
  if (!peril || cells.length === 0) return [];
  const { terrain, creatures } = sim.setup;
  const box = areaAround(cells);
  const victims = creatures.filter(({ index, footprint }) => {
    const state = sim.world.creatures[index];
    if (!inArea(state.at, widened(box, footprint.after)) || !isOnGround(state) || spared.includes(index)) return false;
    if (terrain.whollyInLayer("cellars", footprint, state.at)) return false;
    return cells.some((cell) => footprint.overlaps(state.at, terrain.singleCell, cell));
  });
  for (const creature of victims) sim.reactions.push({ type: "struck", by, creature, peril, rule: "fallen-on" });
  return victims.map(({ index }) => index);
}

/** Call with the gates that have just broken. Those in `struck` are under this collapse already. */
function dropRoofs(sim: Simulation, by: Keyed, gates: readonly number[], struck: readonly number[] = []): void {
  const { broken, buildings } = sim.world;
  const { roofs, roofsOn } = sim.setup.ground;
  const weakened: number[] = [];
  for (const gate of gates)
    for (const index of roofsOn.get(gate) ?? []) if (!weakened.includes(index)) weakened.push(index);
  if (weakened.length > 1) weakened.sort((a, b) => a - b);
  for (const index of weakened) {
    const { building, cells, supports, lasting, collapse } = roofs[index];
    const left = supports.reduce((sum, gate) => sum + (broken[gate] ? 0 : 1), lasting);
    if (left >= (supports.length + lasting) * LEAST_SUPPORT || (building && !building.rules.roof)) continue;
    const fallen = markCells(sim, "roofless", cells);
    if (fallen.length === 0) continue;
    if (building) buildings[building.index].roofLost += fallen.length;
    const rubble = collapse ? markCells(sim, "rubble", fallen) : [];
    sim.events?.push({
      type: "ruin",
      rule: "roof-falls",
      by: by.id,
      building: building?.id,
      openings: [],
      walls: [],
      roof: fallen.map((at) => ({ at, step: NEVER })),
      rubble,
    });
    fallOn(sim, building ?? ROOF, collapse, fallen, struck);
  }
}

/** For a wall with hit points, which a blow has broken. It counts against its building, and may bring a roof down. */
export function noteBroken(sim: Simulation, by: Keyed, gates: readonly number[]): void {
  const { terrain, ground } = sim.setup;
  for (const gate of gates) {
    const part = terrain.gates[gate];
    const state = sim.world.buildings[part.building ?? -1];
    if (state) state["window" in part && !part.window ? "wallsDown" : "openingsLost"]++;
  }
  if (gates.length > 0 && ground.roofs.length > 0) dropRoofs(sim, by, gates);
}
