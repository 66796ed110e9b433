import { Cache } from "../../../cache/cache.ts";
import { type Cell, widened } from "../../../grid/cell.ts";
import type { Direction } from "../../../grid/grid.ts";
import type { Sweep } from "../../../grid/shapes/sweep.ts";
import { NEVER } from "../../../grid/shapes/track.ts";
import type { Gates } from "../../../grid/terrain/map-data.ts";
import { noteBroken } from "../../ground/buildings.ts";
import { firstStepAt, type WindArea } from "../../ground/reach.ts";
import { breakGates } from "../../ground/state.ts";
import { ROLLS, type Roll } from "../../rolls/names.ts";
import { roll } from "../../rolls/roll.ts";
import type { Body, Funnel, Hazard, Setup } from "../../setup.ts";
import type { Simulation } from "../../simulation.ts";
import type { WreckEvent } from "../events.ts";

// A wall with hit points breaks under one blow of that much. Lesser blows do not add up.

/** The gates that block a thrown body's step, if the collision is enough to break all of them. */
export function gatesBrokenBy(
  setup: Setup,
  body: Body,
  at: Cell,
  direction: Direction,
  gates: Gates,
  damage: number,
): number[] | undefined {
  if (setup.breakables.length === 0 || !body.passage.canStep(at, direction)) return undefined;
  const across = body.passage.gatesAcross(at, direction, gates);
  return across.some((gate) => (setup.terrain.gates[gate]?.hp ?? Infinity) > damage) ? undefined : across;
}

function rollWallDamage(sim: Simulation, hazard: Hazard): Roll | undefined {
  const { damage, nonlethal } = hazard.rules;
  return damage && !nonlethal ? roll(sim, ROLLS.wallDamage, damage, hazard) : undefined;
}

/**
 * The damage that a hazard deals to the walls in its way. It is rolled once a move, and only if `total` is asked for.
 */
export class WallDamage {
  private readonly sim: Simulation;
  private readonly hazard: Hazard;
  private rolled: Roll | undefined = undefined;

  constructor(sim: Simulation, hazard: Hazard) {
    this.sim = sim;
    this.hazard = hazard;
  }

  /** Its total, if that has been rolled. */
  get known(): number | undefined {
    return this.rolled?.total;
  }

  total(): number {
    this.rolled ??= rollWallDamage(this.sim, this.hazard);
    return this.rolled?.total ?? 0;
  }

  breaks(fallen: Readonly<WreckEvent["broken"]> = []): void {
    if (this.rolled) breakWalls(this.sim, this.hazard, this.rolled, [...fallen]);
  }
}

type SweptWall = { readonly gate: number; readonly hp: number; readonly step: number };

const sweptWalls = new Cache<readonly SweptWall[]>({ bytesOf: ({ length }) => 56 * length });

/** The breakable walls that a sweep touches, whether or not they are broken already. */
function wallsSweptBy({ terrain, breakables }: Setup, sweep: Sweep): SweptWall[] {
  const wind: WindArea = { box: widened(sweep.box, 1), stepAt: (cell) => sweep.stepOver(terrain.singleCell, cell) };
  const swept: SweptWall[] = [];
  for (const { gate, hp, beside } of breakables) {
    const step = firstStepAt(wind, beside);
    if (step !== NEVER) swept.push({ gate, hp, step });
  }
  return swept;
}

/** A funnel that passes over walls rolls its damage once for all that it has swept. */
export function breakSweptWalls(sim: Simulation, funnel: Funnel, sweep: Sweep): void {
  const { setup, world } = sim;
  if (setup.breakables.length === 0 || funnel.rules.stopsAtWalls) return;
  const swept = sweptWalls
    .recall(sweep.addTo([setup.ground.cacheId]), () => wallsSweptBy(setup, sweep))
    .filter(({ gate }) => !world.broken[gate]);
  const rolled = swept.length > 0 && rollWallDamage(sim, funnel);
  if (!rolled) return;
  const fallen = swept.filter(({ hp }) => hp <= rolled.total).map(({ gate, step }) => ({ gate, step }));
  breakWalls(sim, funnel, rolled, fallen);
}

function breakWalls(sim: Simulation, hazard: Hazard, rolled: Roll, fallen: WreckEvent["broken"]): void {
  const gates = fallen.map(({ gate }) => gate);
  breakGates(sim, gates);
  sim.events?.push({ type: "wreck", rule: "wreck", by: hazard.id, roll: rolled, broken: fallen });
  noteBroken(sim, hazard, gates);
}
