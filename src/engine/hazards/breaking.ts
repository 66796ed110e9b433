import type { Cell } from "../../grid/cell.ts";
import type { Direction } from "../../grid/grid.ts";
import type { Gates } from "../../grid/map-data.ts";
import { firstTouch, NEVER, type Track } from "../../grid/track.ts";
import { noteBroken } from "../ground/buildings.ts";
import { roll } from "../roll.ts";
import { ROLLS } from "../rolls.ts";
import type { Body, Funnel, Setup } from "../setup.ts";
import type { Simulation } from "../simulation.ts";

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

/** A funnel rolls its damage once for all the walls that it has swept. */
export function breakSweptWalls(sim: Simulation, funnel: Funnel, track: Track): void {
  const { terrain, breakables } = sim.setup;
  const { broken } = sim.world;
  if (breakables.length === 0 || !funnel.rules.damage || funnel.rules.nonlethal) return;
  const swept: { gate: number; hp: number; step: number }[] = [];
  for (const { gate, hp, beside } of breakables) {
    const steps = beside
      .map((cell) => firstTouch(track, funnel.footprint, terrain.singleCell, cell))
      .filter((step) => step !== NEVER);
    if (steps.length > 0 && !broken[gate]) swept.push({ gate, hp, step: Math.min(...steps) });
  }
  if (swept.length === 0) return;
  const rolled = roll(sim, ROLLS.wallDamage, funnel.rules.damage, funnel);
  const fallen = swept.filter(({ hp }) => hp <= rolled.total).map(({ gate, step }) => ({ gate, step }));
  for (const { gate } of fallen) broken[gate] = true;
  sim.events?.push({ type: "wreck", rule: "wreck", by: funnel.id, roll: rolled, broken: fallen });
  noteBroken(
    sim,
    funnel,
    fallen.map(({ gate }) => gate),
  );
}
