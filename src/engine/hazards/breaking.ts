import type { Cell } from "../../grid/cell.ts";
import type { Direction } from "../../grid/grid.ts";
import type { Gates } from "../../grid/map-data.ts";
import type { Sweep } from "../../grid/sweep.ts";
import { NEVER } from "../../grid/track.ts";
import { noteBroken } from "../ground/buildings.ts";
import { breakGates } from "../ground/state.ts";
import { roll } from "../roll.ts";
import { ROLLS, type Roll } from "../rolls.ts";
import type { Body, Funnel, Hazard, Setup } from "../setup.ts";
import type { Simulation } from "../simulation.ts";
import type { WreckEvent } from "./events.ts";
import type { Obstacles } from "./obstacles.ts";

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

/** The blow of a hazard that stops at walls. It is rolled once a move, and only if `total` is asked for. */
export function blowOf(
  sim: Simulation,
  hazard: Hazard,
): { total(): number; isRolled(): boolean; breaks(obstacles: Obstacles | undefined): void } {
  let rolled: Roll | undefined;
  return {
    total() {
      rolled ??= rollWallDamage(sim, hazard);
      return rolled?.total ?? 0;
    },
    isRolled: () => rolled !== undefined,
    breaks(obstacles) {
      if (rolled && obstacles) breakWalls(sim, hazard, rolled, obstacles.broken);
    },
  };
}

/** A funnel that passes over walls rolls its damage once for all that it has swept. */
export function breakSweptWalls(sim: Simulation, funnel: Funnel, sweep: Sweep): void {
  const { terrain, breakables } = sim.setup;
  if (breakables.length === 0 || funnel.rules.stopsAtWalls) return;
  const swept: { gate: number; hp: number; step: number }[] = [];
  for (const { gate, hp, beside } of breakables) {
    const steps = beside.map((cell) => sweep.stepOver(terrain.singleCell, cell)).filter((step) => step !== NEVER);
    if (steps.length > 0 && !sim.world.broken[gate]) swept.push({ gate, hp, step: Math.min(...steps) });
  }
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
