import { type Dice, die, pool } from "../../dice/dice.ts";
import type { Keyed } from "../../dice/luck.ts";
import { ROLLS, type Roll } from "../rolls.ts";
import type { Rules } from "../rules.ts";

/** Only a ruleset with degrees of success has the critical ones. */
const DEGREES = ["critical-failure", "failure", "success", "critical-success"] as const;
export type Degree = (typeof DEGREES)[number];

export interface Penalty {
  readonly amount: number;
  readonly disadvantage: boolean;
  /** The ids of the weather that causes it. */
  readonly from: readonly string[];
  /** The ids of the roller's conditions that cause it. */
  readonly conditions?: readonly string[];
}

/** An attack or a check as it fell. A penalty is already part of the roll or, for a pool, of the target. */
export interface Contest {
  readonly roll: Roll;
  /** The better of two rolls made at a disadvantage. */
  readonly discarded?: Roll;
  readonly target: number;
  readonly degree: Degree;
  readonly penalty?: Penalty;
}

/** A source of dice: a fight's keyed dice, or a forecast's. */
export interface Roller {
  roll(name: Keyed, dice: Dice): Roll;
}

export function succeeds({ degree }: Pick<Contest, "degree">): boolean {
  return degree === "success" || degree === "critical-success";
}

export function contestDice(rules: Rules, bonus: number): Dice {
  return rules.pool ? pool(Math.max(0, bonus), rules.pool.sides, rules.pool.successFrom) : die(20, bonus);
}

/** `naturalsDecide` is whether this is a roll that a 1 or a 20 can decide. */
export function rollContest(
  rules: Rules,
  roller: Roller,
  name: Keyed,
  bonus: number,
  against: number,
  penalty: Penalty | undefined,
  naturalsDecide: boolean,
): Contest {
  const amount = penalty?.amount ?? 0;
  const dice = contestDice(rules, rules.pool ? bonus : bonus - amount);
  const target = rules.pool ? against + amount : against;
  let rolled = roller.roll(name, dice);
  let discarded = penalty?.disadvantage ? roller.roll(name, dice) : undefined;
  if (discarded && discarded.total < rolled.total) [rolled, discarded] = [discarded, rolled];
  if (rolled.setAside || discarded?.setAside) {
    const aside = discarded?.setAside ? discarded : rolled;
    return { roll: aside, target, degree: name === ROLLS.check ? "critical-success" : "critical-failure" };
  }
  return { roll: rolled, discarded, target, degree: degreeOf(rules, rolled, target, naturalsDecide), penalty };
}

export function degreeOf(rules: Rules, { shown, total }: Roll, target: number, naturalsDecide: boolean): Degree {
  const natural = rules.pool ? 0 : shown === 20 ? 1 : shown === 1 ? -1 : 0;
  if (rules.naturals !== "degrees") {
    const decided = rules.naturals === "decisive" && naturalsDecide && natural !== 0;
    return (decided ? natural > 0 : total >= target) ? "success" : "failure";
  }
  const band = total >= target + 10 ? 3 : total >= target ? 2 : total > target - 10 ? 1 : 0;
  return DEGREES[Math.min(3, Math.max(0, band + natural))];
}

/** What a natural 20 on an attack does beyond hitting, if anything. */
export function naturalCritical({ naturals, pool, criticalHits }: Rules): Rules["criticalHits"] {
  return naturals === "decisive" && !pool ? criticalHits : undefined;
}
