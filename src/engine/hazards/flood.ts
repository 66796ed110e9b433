import { die } from "../../dice/dice.ts";
import type { Cell } from "../../grid/cell.ts";
import { type Sweep, TrackSweep } from "../../grid/shapes/sweep.ts";
import { firstSteps, NEVER } from "../../grid/shapes/track.ts";
import { followTactic } from "../actions/turn.ts";
import { BURIED } from "../creatures/condition-ids.ts";
import { has } from "../creatures/conditions.ts";
import { passesCheck } from "../perils/apply.ts";
import { tryToCatch } from "../perils/catching.ts";
import { possibleCheck, type RollBounds } from "../perils/peril.ts";
import { isHit } from "../perils/resolve.ts";
import { FightTarget } from "../perils/target.ts";
import { facePeril, runReactions } from "../reactions.ts";
import { D20, mayRoll, type PossibleRoll, ROLLS } from "../rolls/names.ts";
import { roll } from "../rolls/roll.ts";
import type { Creature, Flood } from "../setup.ts";
import { type Simulation, type Situation, stateOf } from "../simulation.ts";
import { displace } from "../space/displace.ts";
import { backUpToFree, isOnGround, takesRoom } from "../space/room.ts";
import type { HazardType } from "./hazard-type.ts";
import { WallDamage } from "./moves/breaking.ts";
import { cellsAtEachStep } from "./shapes/spreading.ts";
import { canReach, nextSurge, stepUnder, type Water, waterNow } from "./shapes/water.ts";

export const flood: HazardType<Flood> = { takeTurn, whyItEnds: () => undefined, possibleRolls };

function possibleRolls({ rules }: Flood, bounds: RollBounds): PossibleRoll[] {
  return [
    ...mayRoll(ROLLS.initiative, D20),
    ...mayRoll(ROLLS.wallDamage, rules.stopsAtWalls ? rules.damage : undefined),
    ...possibleCheck(bounds),
  ];
}

function takeTurn(sim: Simulation, hazard: Flood): void {
  const { channel, rules, peril } = hazard;
  const state = sim.world.funnels[hazard.index];
  /** `along` is the step of the channel at which the water reaches the creature. */
  const inThePathOf = (water: Water): { creature: Creature; along: number }[] =>
    sim.setup.creatures
      .filter((creature) => isOnGround(stateOf(sim, creature)) && canReach(sim, hazard, creature))
      .map((creature) => ({ creature, along: stepUnder(hazard, water, creature, stateOf(sim, creature).at) }))
      .filter(({ along }) => along !== NEVER);
  if (sim.world.round === hazard.start) rollInitiative(sim, hazard, inThePathOf(nextSurge(sim, hazard)));

  const blow = new WallDamage(sim, hazard);
  const surge = nextSurge(sim, hazard, () => blow.total());
  const { front, cells, covers, growth, stoppedBy } = surge;
  const spread = growth.length;
  sim.observer?.swept(hazard, cellsUnder(hazard, surge));
  const from = state.waypoint;
  state.waypoint = Math.min(front, channel.length - 1);
  state.at = channel[state.waypoint];
  state.cells = cells?.runs ?? null;
  state.grown += spread;
  sim.events?.push({
    type: "funnel-move",
    rule: "flood-move",
    by: hazard.id,
    path: channel.slice(from, state.waypoint + 1),
    ...(stoppedBy && { stoppedBy }),
    ...(cells && { covers: cellsAtEachStep(covers, growth) }),
    ...(spread > 0 && { spread }),
  });
  blow.breaks(surge.broken);
  runReactions(sim);
  for (const { creature, along } of inThePathOf(surge).sort((a, b) => a.along - b.along)) {
    const victim = stateOf(sim, creature);
    if (!isOnGround(victim)) continue;
    if (isHit(facePeril(sim, hazard, creature, peril, "attack", { step: Math.max(0, along - from) })))
      victim.caught = true;
    if (
      takesRoom(victim) &&
      !has(victim, BURIED) &&
      !passesCheck(new FightTarget(sim, hazard, creature), rules.flood.holdOn, "hold-on", true)
    )
      washAway(sim, hazard, creature, downstream(sim, hazard, along));
  }
}

/** For the danger map. Most odds have none, so nothing is worked out until that asks. */
function cellsUnder({ track, footprint }: Flood, { front, cells }: Water): Pick<Sweep, "forEachCell"> {
  return {
    forEachCell(visit) {
      if (cells) for (const cell of cells.cells()) visit(cell[0], cell[1]);
      else new TrackSweep(firstSteps(track, front), footprint).forEachCell(visit);
    },
  };
}

/** Those who beat its initiative get a turn before it arrives. */
function rollInitiative(sim: Simulation, hazard: Flood, endangered: readonly { creature: Creature }[]): void {
  if (endangered.length === 0) return;
  const { initiative, notice } = hazard.rules.flood;
  const rolled = roll(sim, ROLLS.initiative, die(20, initiative), hazard);
  sim.events?.push({ type: "initiative", rule: "flood-initiative", by: hazard.id, roll: rolled });
  for (const { creature } of endangered) {
    if (passesCheck(new FightTarget(sim, hazard, creature), { check: notice, dc: rolled.total + 1 }, "notice"))
      followTactic(sim, creature);
  }
}

/** No further than the water has come. Past the end of the channel it spreads out, and leaves its victims ashore. */
function downstream({ setup, world }: Situation, { channel, index, rules }: Flood, along: number): Cell[] {
  const { grid } = setup.terrain;
  const distance = rules.flood.washes;
  const front = world.funnels[index].waypoint;
  const stretch = channel.slice(along, Math.min(along + distance, front) + 1);
  if (front < channel.length - 1) return stretch;
  const onward = grid.stepBetween(channel[front - 1], channel[front]);
  while (stretch.length <= distance) stretch.push(grid.step(stretch[stretch.length - 1], onward));
  return stretch;
}

function washAway(sim: Simulation, hazard: Flood, creature: Creature, stretch: readonly Cell[]): void {
  const tried = tryToCatch(sim, hazard, creature, hazard.rules.flood.holdOn.dc);
  if (tried?.outcome !== "held") wash(sim, hazard, creature, stretch);
  if (tried?.outcome === "dragged") wash(sim, hazard, tried.catcher, stretch);
  runReactions(sim);
}

/** Carries a creature alongside this stretch of the channel, until a step is blocked. */
function wash(sim: Simulation, hazard: Flood, creature: Creature, stretch: readonly Cell[]): void {
  const { grid, heights } = sim.setup.terrain;
  const path = [stateOf(sim, creature).at];
  const level = Math.max(
    hazard.levels[stepUnder(hazard, { front: Infinity, cells: waterNow(sim, hazard).cells }, creature, path[0])] ?? 0,
    heights.under(creature.footprint, path[0]) + 1,
  );
  for (let i = 1; i < stretch.length; i++) {
    const direction = grid.stepBetween(stretch[i - 1], stretch[i]);
    const to = grid.step(path[i - 1], direction);
    if (!creature.passage.canStep(path[i - 1], direction, sim.world)) break;
    // The water leaves it at the foot of any ground that stands clear.
    if (!heights.isFlat && heights.under(creature.footprint, to) >= level) break;
    path.push(to);
  }
  backUpToFree(sim, creature, path);
  if (path.length === 1) return;
  // The water breaks any fall.
  if (!creature.flying) stateOf(sim, creature).altitude = 0;
  const event = { type: "walk", rule: "washed", by: hazard.id, on: creature.id, path } as const;
  displace(sim, creature, path[path.length - 1], "thrown", event);
}
