import { Cache } from "../../cache/cache.ts";
import { type Cell, inArea } from "../../grid/cell.ts";
import { CellSet, type Extent, type Runs } from "../../grid/shapes/cell-set.ts";
import type { Footprint } from "../../grid/shapes/footprint.ts";
import { cellsOfSweep, type Sweep } from "../../grid/shapes/sweep.ts";
import { affects } from "../perils/resolve.ts";
import type { Creature, Hazard } from "../setup.ts";
import type { Simulation, Situation } from "../simulation.ts";
import { isAbove } from "./meetings/spared.ts";
import { stateKey } from "./moves/state-key.ts";
import { extentOf } from "./shapes/extent.ts";

// What a hazard leaves on the cells that it has left. It outlasts the hazard.

/** It lies on the ground, unless it says otherwise. */
export const TRAIL_HEIGHT = 1;

/** It lies in patches, each of which fades in its own time. */
export class Trail {
  readonly patches: readonly CellSet[];

  constructor(patches: readonly CellSet[]) {
    this.patches = patches;
  }

  touches(body: Footprint, at: Cell): boolean {
    for (let i = 0; i < this.patches.length; i++) if (this.patches[i].touches(body, at)) return true;
    return false;
  }

  addTo(key: number[]): void {
    key.push(this.patches.length);
    for (const { id } of this.patches) key.push(id);
  }
}

export function trailOf({ setup, world }: Situation, hazard: Hazard): Trail | undefined {
  const { trail } = world.funnels[hazard.index];
  if (trail.length === 0) return undefined;
  return new Trail(trail.map(({ cells }) => CellSet.fromRuns(setup.terrain.grid, cells)));
}

/** It stays only on the map, and the margin around that. */
function leftBy({ setup }: Situation, covered: readonly Cell[], now?: Extent): CellSet {
  const { grid, singleCell } = setup.terrain;
  return new CellSet(
    grid,
    covered.filter((cell) => inArea(cell, setup.pathfinder.area) && !now?.touches(singleCell, cell)),
  );
}

/** A move that is remembered has the same sweep in each fight, and as a rule adds it to the same trail. */
const leftBySweep = new Cache<CellSet>({ bytesOf: ({ bytes }) => bytes });
const leftAtTheEnd = new Cache<CellSet>({ bytesOf: ({ bytes }) => bytes });
const unions = new Cache<CellSet>({ bytesOf: ({ bytes }) => bytes });

export function leaveTrailOfMove(sim: Simulation, hazard: Hazard, sweep: Sweep): void {
  const left = leftBySweep.recall(sweep.addTo([hazard.cacheId]), () =>
    leftBy(sim, cellsOfSweep(sweep), extentOf(sim, hazard)),
  );
  addToTrail(sim, hazard, left, sim.world.round);
}

/** `from` is the first round in which anyone can meet it. */
export function leaveLastTrail(sim: Simulation, hazard: Hazard, from: number): void {
  const left = leftAtTheEnd.recall(stateKey(sim, hazard), () => leftBy(sim, extentOf(sim, hazard).cells()));
  addToTrail(sim, hazard, left, from);
}

function addToTrail(sim: Simulation, hazard: Hazard, fresh: CellSet, from: number): void {
  if (fresh.size === 0) return;
  const state = sim.world.funnels[hazard.index];
  const { lasts } = hazard.rules.trail ?? {};
  const until = lasts === undefined ? null : from + lasts - 1;
  const same = state.trail.find((patch) => patch.until === until);
  state.trail = [
    ...state.trail.filter((patch) => patch !== same),
    { until, cells: same ? joinedTo(hazard, same.cells, fresh) : fresh.runs },
  ];
  sim.events?.push({ type: "trail", rule: "left", by: hazard.id, cells: fresh.runs });
}

function joinedTo({ cacheId }: Hazard, old: Runs, fresh: CellSet): Runs {
  const before = CellSet.fromRuns(fresh.grid, old);
  return unions.recall([cacheId, before.id, fresh.id], () => before.with(fresh.cells())).runs;
}

/** At the end of a round. */
export function ageTrail(sim: Simulation, hazard: Hazard): void {
  const state = sim.world.funnels[hazard.index];
  if (state.faced.length > 0) state.faced = [];
  const faded = state.trail.filter(({ until }) => until !== null && until <= sim.world.round);
  if (faded.length === 0) return;
  state.trail = state.trail.filter((patch) => !faded.includes(patch));
  if (!sim.events) return;
  const [{ grid, singleCell }, rest] = [sim.setup.terrain, trailOf(sim, hazard)];
  const gone = faded
    .flatMap(({ cells }) => CellSet.fromRuns(grid, cells).cells())
    .filter((cell) => !rest?.touches(singleCell, cell));
  if (gone.length > 0)
    sim.events.push({ type: "trail", rule: "fades", by: hazard.id, cells: new CellSet(grid, gone).runs });
}

/** The hazard's trail, if the creature is neither above it nor too large for it. */
export function trailUnder(situation: Situation, hazard: Hazard, creature: Creature): Trail | undefined {
  const { trail, rules } = hazard;
  if (!trail || !affects(trail, creature.size) || isAbove(situation, rules.trail?.height ?? TRAIL_HEIGHT, creature))
    return undefined;
  return trailOf(situation, hazard);
}

/** Whether the creature would have to face the hazard's trail at this place. Where the hazard itself is, it would not. */
export function isTrailDue(situation: Situation, hazard: Hazard, creature: Creature, at: Cell): boolean {
  const { faced, phase } = situation.world.funnels[hazard.index];
  if (!(hazard.trail?.test || hazard.trailHarms) || faced.includes(creature.id)) return false;
  if (!trailUnder(situation, hazard, creature)?.touches(creature.footprint, at)) return false;
  return phase !== "down" || !extentOf(situation, hazard).touches(creature.footprint, at);
}

/** The trails that the creature has to face at this place. Each then counts as faced for this round. */
export function takeTrailsDue(sim: Simulation, creature: Creature, at: Cell): Hazard[] {
  const due = sim.setup.trails.filter((hazard) => isTrailDue(sim, hazard, creature, at));
  for (const { index } of due) sim.world.funnels[index].faced = [...sim.world.funnels[index].faced, creature.id];
  return due;
}
