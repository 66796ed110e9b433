import { type Dice, pool } from "../../dice/dice.ts";
import type { Keyed } from "../../dice/luck.ts";
import { D20, ROLLS, type Roll } from "../rolls/names.ts";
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
  readonly targetConditions?: readonly string[];
  readonly others?: readonly OtherCause[];
}

/** The roller's own sheet, the attacks that it has already made this turn, or that the victim holds on or lies flat. */
export type OtherCause = "own" | "later-attack" | "braced";

/** The opposite of a penalty. In a pool, its amount is a number of dice. */
export interface Help extends Pick<Penalty, "amount" | "targetConditions" | "others"> {
  readonly advantage: boolean;
}

export interface ContestModifiers {
  readonly penalty?: Penalty;
  readonly help?: Help;
  /** What the conditions of an attack's target add to its defense. */
  readonly defense?: { readonly amount: number; readonly conditions: readonly string[] };
}

/** An attack or a check as it fell. Its modifiers are already part of the roll or of the target. */
export interface Contest extends ContestModifiers {
  readonly roll: Roll;
  /** The other of two rolls made at an advantage or a disadvantage. */
  readonly discarded?: Roll;
  readonly target: number;
  readonly degree: Degree;
}

/** A source of dice: a fight's keyed dice, or a forecast's. */
export interface Roller {
  roll(name: Keyed, dice: Dice): Roll;
}

export function succeeds({ degree }: Pick<Contest, "degree">): boolean {
  return degree === "success" || degree === "critical-success";
}

export function contestDice(rules: Rules, bonus: number): Dice {
  return rules.pool
    ? pool(Math.max(0, bonus), rules.pool.sides, rules.pool.successFrom)
    : { handfuls: D20.handfuls, times: 1, plus: bonus, successFrom: 0 };
}

/** `naturalsDecide` is whether this is a roll that a 1 or a 20 can decide. */
export function rollContest(
  rules: Rules,
  roller: Roller,
  name: Keyed,
  bonus: number,
  against: number,
  modifiers: ContestModifiers | undefined,
  naturalsDecide: boolean,
): Contest {
  const { penalty, help, defense } = modifiers ?? NO_MODIFIERS;
  const amount = penalty?.amount ?? 0;
  const dice = contestDice(rules, (rules.pool ? bonus : bonus - amount) + (help?.amount ?? 0));
  const target = (rules.pool ? against + amount : against) + (defense?.amount ?? 0);
  const advantage = modifiers ? netAdvantage(modifiers) : 0;
  const both = advantage === 0 ? undefined : rollOnceOrTwice(roller, name, dice, modifiers);
  const kept = both ? both.kept : roller.roll(name, dice);
  if (kept.setAside)
    return { roll: kept, target, degree: name === ROLLS.check ? "critical-success" : "critical-failure" };
  const degree = degreeOf(rules, kept, target, naturalsDecide);
  return { roll: kept, discarded: both?.discarded, target, degree, penalty, help, defense };
}

const NO_MODIFIERS: ContestModifiers = {};

/** 1 for advantage and -1 for disadvantage. Any of each cancel out. */
export function netAdvantage({ penalty, help }: ContestModifiers = NO_MODIFIERS): number {
  return Number(help?.advantage ?? false) - Number(penalty?.disadvantage ?? false);
}

export function rollOnceOrTwice(
  roller: Roller,
  name: Keyed,
  dice: Dice,
  modifiers?: ContestModifiers,
): { kept: Roll; discarded?: Roll } {
  const advantage = netAdvantage(modifiers);
  const first = roller.roll(name, dice);
  if (advantage === 0) return { kept: first, discarded: undefined };
  const second = roller.roll(name, dice);
  if (first.setAside || second.setAside) return { kept: second.setAside ? second : first, discarded: undefined };
  return (second.total - first.total) * advantage > 0
    ? { kept: second, discarded: first }
    : { kept: first, discarded: second };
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
