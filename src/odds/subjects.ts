import type { Scenario } from "../scenario/scenario.ts";
import { sidesOf } from "./sides.ts";

/** What a name in an outcome stands for: a team, a creature, or all the creatures that share a name. */
export interface Subject {
  /** As `normalize` gives it. */
  readonly name: string;
  readonly members: readonly number[];
  /** A team's index among the sides. */
  readonly side?: number;
}

/** Lower case and single spaces. `party.anyDead` becomes "party any dead". */
export function normalize(text: string): string {
  return text
    .replace(/\b(any|all)(?=[A-Z]|dead|down|caught)/g, "$1 ")
    .replace(/\.(p|mean)(?![\p{L}\d._-])/gu, "")
    .toLowerCase()
    .replace(/n['’]t\b/g, " not")
    .replace(/[.\s]+/g, " ")
    .trim();
}

export function partyOf(scenario: Scenario): Subject {
  return { name: "party", members: sidesOf(scenario)[0].members, side: 0 };
}

/**
 * In the order in which to try them: the longest first, so that "goblin 1 b" is not taken for "goblin 1", and of equal
 * ones a creature's id, then its name, then a team.
 */
export function subjectsOf(scenario: Scenario): Subject[] {
  const byName = new Map<string, number[]>();
  for (const [i, creature] of scenario.creatures.entries()) {
    const name = normalize(creature.name);
    byName.set(name, [...(byName.get(name) ?? []), i]);
  }
  return [
    ...scenario.creatures.map(({ id }, i) => ({ name: normalize(id), members: [i] })),
    ...[...byName].map(([name, members]) => ({ name, members })),
    ...sidesOf(scenario).map(({ id, members }, side) => ({ name: normalize(id), members, side })),
    partyOf(scenario),
  ]
    .filter(({ name }) => name !== "")
    .sort((a, b) => b.name.length - a.name.length);
}
