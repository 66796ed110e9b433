import type { Rulebook } from "../rules/ruleset.ts";
import { valueAt } from "../scenario/keys.ts";
import { fold } from "../scenario/problems.ts";
import type { Scenario, ScenarioCreature } from "../scenario/scenario.ts";
import type { MemberEntry, WrittenParty } from "./settings.ts";

// One party serves the map and the forecast. A member's own number counts first, then its creature's, then the level's.

/** The creatures of the players' team. */
export function partyOnMap({ creatures, party }: Scenario): ScenarioCreature[] {
  return creatures.filter(({ team, neutral }) => !neutral && team === party);
}

/** A creature's entry as it was typed. */
export function entryOf({ source, creatures }: Scenario, creature: ScenarioCreature): unknown {
  return (valueAt(source, "creatures") as unknown[])[creatures.indexOf(creature)];
}

/** The creature of each member: the one with its name or id, or else the next of the party that is left. */
export function creaturesOf(members: readonly MemberEntry[], scenario: Scenario): (ScenarioCreature | undefined)[] {
  const party = partyOnMap(scenario);
  const free = [...party, ...scenario.creatures.filter(({ neutral }) => neutral)];
  const take = (fits: (creature: ScenarioCreature) => boolean): ScenarioCreature | undefined => {
    const index = free.findIndex(fits);
    return index < 0 ? undefined : free.splice(index, 1)[0];
  };
  return members
    .map(({ name }) => (name ? take((one) => [one.name, one.id].map(fold).includes(fold(name))) : undefined))
    .map((named) => named ?? take((one) => party.includes(one)));
}

/** Members' names must differ, and creatures' need not. */
export function memberName(creature: ScenarioCreature, { creatures }: Scenario): string {
  return creatures.filter(({ name }) => name === creature.name).length > 1 ? creature.id : creature.name;
}

/** What the map says of a creature under `book`. Where the party has a level, only the numbers that are its own. */
function numbersOf(creature: ScenarioCreature, scenario: Scenario, book: Rulebook, hasLevel: boolean): MemberEntry {
  const winterGear = creature.gear.includes("cold");
  if (book.id !== scenario.book.id) {
    const { defenses, skills, hp } = book.creatures.adventurer;
    const isTypical = creature.borrowed.includes("hp");
    return hasLevel ? { winterGear } : { winterGear, hp: isTypical ? hp : creature.hp, ac: defenses.ac, skills };
  }
  const entry = entryOf(scenario, creature);
  const takesAll = !hasLevel || fold(String(valueAt(entry, "kind") ?? "adventurer")) !== "adventurer";
  const isOwn = (name: string, ...tables: string[]): boolean =>
    takesAll || tables.some((table) => valueAt(valueAt(entry, table), name) !== undefined);
  return {
    winterGear,
    hp: takesAll || valueAt(entry, "hp") ? creature.hp : undefined,
    ac: isOwn("ac", "defenses") ? creature.defenses.ac : undefined,
    skills: Object.fromEntries(Object.entries(creature.skills).filter(([name]) => isOwn(name, "skills", "saves"))),
  };
}

/** A member's entry, with its gaps filled from its creature. */
export function filledFrom(
  creature: ScenarioCreature | undefined,
  entry: MemberEntry,
  scenario: Scenario,
  book: Rulebook,
  { level }: WrittenParty,
): MemberEntry {
  if (!creature) return entry;
  const onMap = numbersOf(creature, scenario, book, level !== undefined);
  return { ...onMap, ...entry, skills: { ...onMap.skills, ...entry.skills } };
}
