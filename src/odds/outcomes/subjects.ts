import { NEUTRAL } from "../../scenario/resolve/teams.ts";
import type { Scenario, ScenarioBuilding, ScenarioObject } from "../../scenario/scenario.ts";
import { neutralsOf, sidesOf } from "../sides.ts";
import type { Things } from "./ground.ts";
import { isOutcomeWord } from "./words.ts";

/** What a name in an outcome stands for: a team, a creature, a building or an object, or all that share a name or a kind. */
export interface Subject {
  /** As `normalize` gives it. */
  readonly name: string;
  readonly members: readonly number[];
  /** A team's index among the sides. */
  readonly side?: number;
  /** It is all the neutrals, of whatever team. */
  readonly isNeutrals?: boolean;
  /** Its members are these, and not creatures. */
  readonly things?: Things;
  /** It is all the buildings or objects of a kind. */
  readonly isKind?: boolean;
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

/** A subject for each name that any of the list goes by. */
function byName<One>(list: readonly One[], namesOf: (one: One) => string[]): Subject[] {
  const groups = new Map<string, number[]>();
  for (const [i, one] of list.entries())
    for (const name of new Set(namesOf(one))) groups.set(name, [...(groups.get(name) ?? []), i]);
  return [...groups].map(([name, members]) => ({ name, members }));
}

const withPlural = (word: string): string[] => [word, `${word}s`];
const wordsOf = (name: string): string[] =>
  normalize(name)
    .match(/\p{L}{3,}/gu)
    ?.flatMap(withPlural) ?? [];

function thingsBy({ map }: Scenario, namesOf: (thing: ScenarioBuilding | ScenarioObject) => string[]): Subject[] {
  return (["buildings", "objects"] as const).flatMap((things) =>
    byName<ScenarioBuilding | ScenarioObject>(map[things], namesOf).map((subject) => ({ ...subject, things })),
  );
}

/** A fence is not one of the "buildings". */
function kindsOf(thing: ScenarioBuilding | ScenarioObject): string[] {
  const kinds = "kind" in thing ? [thing.kind, "object"] : [thing.build, thing.rules.fence ? "fence" : "building"];
  return [...kinds, thing.rules.name].map(normalize).flatMap(withPlural);
}

/**
 * In the order in which to try them: the longest first, so that "goblin 1 b" is not taken for "goblin 1", and of equal
 * ones a creature's id, then its name, then a team, then a building, an object or a label. Last come the words that are short
 * for those: `neutrals`, a kind of building or object, one word of a name, and a name or a team in the singular or the plural.
 */
export function subjectsOf(scenario: Scenario): Subject[] {
  const { creatures } = scenario;
  const teams = sidesOf(scenario).map(({ id, members }, side) => ({ name: normalize(id), members, side }));
  const neutrals = neutralsOf(scenario);
  const short = [
    ...teams
      .filter(({ name }) => name !== NEUTRAL)
      .map((team) => ({ ...team, name: team.name.endsWith("s") ? team.name.slice(0, -1) : `${team.name}s` })),
    ...(neutrals.length > 0 ? NEUTRALS : []).map((name) => ({ name, members: neutrals, isNeutrals: true })),
    ...byName(creatures, ({ name }) => wordsOf(name)),
    ...thingsBy(scenario, kindsOf).map((kind) => ({ ...kind, isKind: true })),
    ...thingsBy(scenario, ({ id, name }) => wordsOf(name ?? id)),
  ];
  return [
    ...creatures.map(({ id }, i) => ({ name: normalize(id), members: [i] })),
    ...byName(creatures, ({ name }) => [normalize(name)]),
    ...teams,
    partyOf(scenario),
    ...thingsBy(scenario, ({ id }) => [normalize(id)]),
    ...thingsBy(scenario, ({ id, name }) => [normalize(name ?? id.replaceAll("-", " "))]),
    ...byName(scenario.map.labels, ({ text }) => [normalize(text).replace(/^the /, "")])
      .filter(({ name }) => !isOutcomeWord(name.split(" ")[0]) && !short.some((one) => one.name === name))
      .map((label) => ({ ...label, things: "labels" as const })),
    ...short.filter(({ name }) => name.length > 2 && !isOutcomeWord(name)),
  ]
    .filter(({ name }) => name !== "")
    .sort((a, b) => b.name.length - a.name.length);
}
