import type { Dice } from "../../dice/dice.ts";
import type { Keyed } from "../../dice/luck.ts";
import { isWithinReach } from "../actions/attacks/reach.ts";
import { PRONE } from "../creatures/condition-ids.ts";
import { isHelpless } from "../creatures/conditions.ts";
import { areEnemies } from "../creatures/sides.ts";
import { ROLLS, type Roll } from "../rolls/names.ts";
import type { Rules } from "../rules.ts";
import type { Creature } from "../setup.ts";
import { type Simulation, stateOf } from "../simulation.ts";
import { takesRoom } from "../space/room.ts";
import { isWithinRope, ropedTo } from "../space/ropes.ts";
import type { Trajectory } from "../space/throw.ts";
import { applyResults } from "./apply.ts";
import { succeeds } from "./contest.ts";
import { compileCheck, type Peril } from "./peril.ts";
import { rollCheck, rollEffect, type StepResult } from "./resolve.ts";
import type { Effect } from "./steps.ts";
import { FightTarget } from "./target.ts";

// A hand or a rope that may stop a throw.

export interface Catch {
  readonly catcher: Creature;
  /** The victim stays, or goes alone, or drags the catcher along. */
  readonly outcome: "held" | "lost" | "dragged";
}

/** A peril's own difficulty: that of its check, or what its attack comes to on average. */
export function difficultyOf(rules: Rules, { test }: Peril): number {
  if (!test) return rules.catching.dc;
  if (test.type === "check") return test.dc;
  const { pool } = rules;
  return pool ? Math.ceil((test.bonus * (pool.sides - pool.successFrom + 1)) / pool.sides) : 10 + test.bonus;
}

export function canAnyoneCatch({ hasRopes, setup }: Simulation): boolean {
  return hasRopes || setup.catchers.length > 0;
}

/** Of those who could try, the one who is best at it. */
function catcherOf(sim: Simulation, victim: Creature): Creature | undefined {
  const { setup } = sim;
  const roped = ropedTo(sim, victim).filter((other) => isWithinRope(sim, victim, other));
  const isBeside = (other: Creature): boolean =>
    other !== victim && !areEnemies(other, victim) && isWithinReach(sim, other, stateOf(sim, other).at, victim, 1);
  const skill = ({ skills }: Creature): number => skills[setup.rules.catching.check];
  return [...roped, ...setup.catchers.filter(isBeside)]
    .filter((other) => takesRoom(stateOf(sim, other)) && !isHelpless(setup.rules, stateOf(sim, other)))
    .sort((a, b) => skill(b) - skill(a))[0];
}

/** Gives one ally its check, if there is any who can make it. */
export function tryToCatch(sim: Simulation, by: Keyed, victim: Creature, dc: number): Catch | undefined {
  const catcher = canAnyoneCatch(sim) && catcherOf(sim, victim);
  if (!catcher) return undefined;
  const { rules } = sim.setup;
  const { check, margin } = rules.catching;
  const contest = rollCheck(rules, compileCheck({ check, dc }), new FightTarget(sim, by, catcher));
  if (!contest) return undefined;
  sim.events?.push({
    type: "check",
    rule: "catch",
    by: by.id,
    on: catcher.id,
    target: victim.id,
    skill: check,
    contest,
  });
  const outcome = succeeds(contest) ? "held" : contest.target - contest.roll.total >= margin ? "dragged" : "lost";
  if (outcome !== "lost") sim.events?.push({ type: "rescue", rule: outcome, by: catcher.id, on: victim.id });
  return { catcher, outcome };
}

export function hasThrow(effect: Effect): boolean {
  return effect[0]?.type === "throw";
}

export function withoutThrow(effect: Effect): Effect {
  return hasThrow(effect) ? effect.slice(1) : effect;
}

/** Applies an effect as a catch has left it. One who is dragged along shares the flight and its end, but no other harm. */
export function applyAfterCatch(
  target: FightTarget,
  effect: Effect,
  critical: boolean,
  tried: Catch | undefined,
): void {
  const results = rollEffect(tried?.outcome === "held" ? withoutThrow(effect) : effect, target);
  applyResults(target, results, critical);
  if (tried?.outcome !== "dragged") return;
  const [first]: readonly StepResult<Trajectory>[] = results;
  if (first?.type !== "throw") return;
  const dragged = new DraggedTarget(target, tried.catcher, first.flight);
  const flight = effect.filter(
    (step) => step.type !== "damage" && (step.type !== "condition" || step.condition.id === PRONE),
  );
  applyResults(dragged, rollEffect(flight, dragged), false);
}

/** It goes the same way and as far as the one who drags it. */
class DraggedTarget extends FightTarget {
  private readonly flight: Trajectory;

  constructor({ sim, by }: FightTarget, creature: Creature, flight: Trajectory) {
    super(sim, by, creature);
    this.flight = flight;
  }

  override roll(name: Keyed, dice: Dice): Roll {
    const { directionRoll, distanceRoll } = this.flight;
    if (name === ROLLS.throwDistance) return distanceRoll;
    return name === ROLLS.throwDirection && directionRoll ? directionRoll : super.roll(name, dice);
  }
}
