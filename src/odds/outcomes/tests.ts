import type { Threats } from "../counting/threats.ts";
import type { Trial } from "../counting/trial.ts";
import type { Quantifier } from "./words.ts";

// What an outcome is read into.

/** Whether something holds for these creatures, buildings or objects taken together. A quantifier asks it of one at a time. */
export type Test = (trial: Trial, members: readonly number[]) => boolean;

export function quantified(test: Test, members: readonly number[], quantifier: Quantifier | undefined): Test {
  if (!quantifier) return (trial) => test(trial, members);
  const singles = members.map((i) => [i]);
  if (quantifier === "all") return (trial) => singles.length > 0 && singles.every((one) => test(trial, one));
  return (trial) => singles.some((one) => test(trial, one)) === (quantifier === "any");
}

export function counted(test: Test, members: readonly number[]): (trial: Trial) => number {
  const singles = members.map((i) => [i]);
  return (trial) => singles.reduce((sum, one) => sum + Number(test(trial, one)), 0);
}

export function negated(test: Test): Test {
  return (trial, members) => !test(trial, members);
}

export function damageTo({ damage }: Trial, members: readonly number[]): number {
  return members.reduce((sum, i) => sum + damage[i], 0);
}

export function threatsOf({ threats }: Trial): Threats {
  if (!threats) throw new Error("The trial was not prepared for this metric.");
  return threats;
}
