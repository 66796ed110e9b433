import { type Keyed, keyed } from "../../dice/luck.ts";
import type { Cell } from "../../grid/cell.ts";
import { NEVER } from "../../grid/track.ts";
import { fireNumber } from "../fire.ts";
import type { Peril } from "../perils/peril.ts";
import { isOnGround } from "../room.ts";
import type { Simulation } from "../simulation.ts";
import { breaks, firstStepAt, type Gale, mayBreak, mayReach, qualityOf } from "./gale.ts";
import type { Building, Part } from "./pieces.ts";
import { breakGates, change, isChanged } from "./state.ts";

/** Stands as the cause of the fall of a roof that belongs to no building. */
export const ROOF = keyed("falling-roof");

/** A roof falls once less than this share of its walls is left. */
const LEAST_SUPPORT = 1 / 4;

/** Returns whether it has lost anything. */
export function batter(sim: Simulation, gale: Gale, building: Building): boolean {
  const { rules, collapse } = building;
  if (!mayReach(gale, building.box) || ![rules.openings, rules.roof, rules.walls].some((one) => mayBreak(gale, one)))
    return false;
  const { world } = sim;
  const reached = (parts: readonly Part[]): (Part & { step: number })[] =>
    parts.flatMap((part) => {
      const step = world.broken[part.gate] ? NEVER : firstStepAt(gale, part.beside);
      return step === NEVER ? [] : [{ ...part, step }];
    });
  let openings = mayBreak(gale, rules.openings) ? reached(building.openings) : [];
  let walls = mayBreak(gale, rules.walls) ? reached(building.walls) : [];
  let roof = (mayBreak(gale, rules.roof) ? building.roof : [])
    .map((at) => ({ at, step: isChanged(sim, "roofless", at) ? NEVER : gale.stepAt(at) }))
    .filter(({ step }) => step !== NEVER);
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
  breakGates(
    sim,
    [...openings, ...walls].map(({ gate }) => gate),
  );
  change(
    sim,
    "roofless",
    roof.map(({ at }) => at),
  );
  state.openingsLost += openings.length;
  state.wallsDown += walls.length;
  state.roofLost += roof.length;
  // A wind that the walls stand up to lifts the roof clean off. One that fells them brings it down inside.
  const beneath = comesDown && collapse ? [...walls.flatMap(({ beside }) => beside), ...roof.map(({ at }) => at)] : [];
  const rubble = change(
    sim,
    "rubble",
    beneath.filter((cell) => !isCellar(sim, cell)),
  );
  const told = (parts: typeof walls): { gate: number; step: number }[] =>
    parts.map(({ gate, step }) => ({ gate, step }));
  sim.events?.push({
    type: "ruin",
    rule: comesDown && (walls.length > 0 || roof.length > 0) ? "collapse" : "torn",
    by: gale.by.id,
    building: building.id,
    openings: told(openings),
    walls: told(walls),
    roof,
    rubble,
  });
  const struck = fallOn(sim, building, collapse, beneath);
  if (walls.length > 0)
    dropRoofs(
      sim,
      gale.by,
      walls.map(({ gate }) => gate),
      struck,
    );
  return true;
}

function isCellar({ setup: { terrain } }: Simulation, cell: Cell): boolean {
  return terrain.whollyInLayer("cellars", terrain.singleCell, cell);
}

/** Queues a collapse for each who is in these cells and not in a cellar, but for those whom it has `spared`. Returns them. */
function fallOn(
  sim: Simulation,
  by: Keyed,
  peril: Peril | undefined,
  cells: readonly Cell[],
  spared: readonly number[] = [],
): number[] {
  if (!peril || cells.length === 0) return [];
  const { terrain, creatures } = sim.setup;
  const numbers = new Set(cells.map((cell) => fireNumber(terrain.map, cell)));
  const victims = creatures.filter(({ index, footprint }) => {
    const state = sim.world.creatures[index];
    if (!isOnGround(state) || spared.includes(index) || terrain.whollyInLayer("cellars", footprint, state.at))
      return false;
    return footprint
      .cells(state.at)
      .some((cell) => cell[0] >= 0 && cell[0] < terrain.map.width && numbers.has(fireNumber(terrain.map, cell)));
  });
  for (const creature of victims) sim.reactions.push({ type: "struck", by, creature, peril, rule: "fallen-on" });
  return victims.map(({ index }) => index);
}

/** Call with the gates that have just broken. Those in `struck` are under this collapse already. */
export function dropRoofs(sim: Simulation, by: Keyed, gates: readonly number[], struck: readonly number[] = []): void {
  const { broken, buildings } = sim.world;
  const { roofs, roofsOn } = sim.setup.ground;
  for (const index of [...new Set(gates.flatMap((gate) => roofsOn.get(gate) ?? []))].sort((a, b) => a - b)) {
    const { building, cells, supports, lasting, collapse } = roofs[index];
    const left = supports.reduce((sum, gate) => sum + (broken[gate] ? 0 : 1), lasting);
    if (left >= (supports.length + lasting) * LEAST_SUPPORT || (building && !building.rules.roof)) continue;
    const fallen = change(sim, "roofless", cells);
    if (fallen.length === 0) continue;
    if (building) buildings[building.index].roofLost += fallen.length;
    const rubble = collapse ? change(sim, "rubble", fallen) : [];
    const roof = fallen.map((at) => ({ at, step: NEVER }));
    sim.events?.push({
      type: "ruin",
      rule: "roof-falls",
      by: by.id,
      building: building?.id,
      openings: [],
      walls: [],
      roof,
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
