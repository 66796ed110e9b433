import type { Scenario } from "../scenario/scenario.ts";
import { NEUTRAL } from "../scenario/teams.ts";
import { isOutcomeWord } from "./outcome-words.ts";
import { neutralsOf, sidesOf } from "./sides.ts";

/** What a name in an outcome stands for: a team, a creature, or all the creatures that share a name. */
export interface Subject {
  /** As `normalize` gives it. */
  readonly name: string;
  readonly members: readonly number[];
  /** A team's index among the sides. */
  readonly side?: number;
  /** It is all the neutrals, of whatever team. */
  readonly isNeutrals?: boolean;
}

export const NEUTRALS = ["neutrals", "neutral", "bystanders", "bystander"];

/** Lower case and single spaces. `party.anyDead` becomes "party any dead". */
export function normalize(text: string): string {
  return text
    .replace(/\b(any|all)(?=[A-Z]|dead|down|caught|saved|alive)/g, "$1 ")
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
 * ones a creature's id, then its name, then a team. Last come the words that are short for those: `neutrals`, one
 * word of a name, and a name or a team in the singular or the plural.
 */
export function subjectsOf(scenario: Scenario): Subject[] {
  const { creatures } = scenario;
  const grouped = (namesOf: (name: string) => string[]): Subject[] => {
    const byName = new Map<string, number[]>();
    for (const [i, creature] of creatures.entries())
      for (const name of new Set(namesOf(normalize(creature.name)))) byName.set(name, [...(byName.get(name) ?? []), i]);
    return [...byName].map(([name, members]) => ({ name, members }));
  };
  const teams = sidesOf(scenario).map(({ id, members }, side) => ({ name: normalize(id), members, side }));
  const neutrals = neutralsOf(scenario);
  const short = [
    ...teams
      .filter(({ name }) => name !== NEUTRAL)
      .map((team) => ({ ...team, name: team.name.endsWith("s") ? team.name.slice(0, -1) : `${team.name}s` })),
    ...(neutrals.length > 0 ? NEUTRALS : []).map((name) => ({ name, members: neutrals, isNeutrals: true })),
    ...grouped((name) => name.match(/\p{L}{3,}/gu)?.flatMap((word) => [word, `${word}s`]) ?? []),
  ];
  return [
    ...creatures.map(({ id }, i) => ({ name: normalize(id), members: [i] })),
    ...grouped((name) => [name]),
    ...teams,
    partyOf(scenario),
    ...short.filter(({ name }) => name.length > 2 && !isOutcomeWord(name)),
  ]
    .filter(({ name }) => name !== "")
    .sort((a, b) => b.name.length - a.name.length);
}
