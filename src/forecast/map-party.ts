import type { CreatureKind, Rulebook } from "../rules/ruleset.ts";
import { valueAt } from "../scenario/keys.ts";
import { fold, lookUp } from "../scenario/names.ts";
import { atLevel } from "../scenario/resolve/creatures.ts";
import { isInParty } from "../scenario/resolve/teams.ts";
import type { Scenario, ScenarioCreature } from "../scenario/scenario.ts";
import type { MemberEntry, MemberSheet, WrittenParty } from "./settings.ts";

// One party serves the map and the forecast. A member's own number counts first, then its creature's, then the level's.

/** The creatures of the players' team. */
export function partyOnMap(scenario: Scenario): ScenarioCreature[] {
  return scenario.creatures.filter((one) => isInParty(scenario, one));
}

/** The party's mean level, if all of it is of the ready kinds. */
export function levelOnMap(scenario: Scenario): number | undefined {
  const party = partyOnMap(scenario);
  if (party.length === 0 || party.some(({ level }) => !level)) return undefined;
  return Math.round(party.reduce((sum, { level = 0 }) => sum + level, 0) / party.length);
}

/** A creature's kind under `book`, at the creature's level, if that game has the kind. */
export function kindIn(book: Rulebook, creature: ScenarioCreature, scenario: Scenario): CreatureKind | undefined {
  const typed = String(valueAt(entryOf(scenario, creature), "kind") ?? "adventurer");
  const id = lookUp(typed, Object.keys(book.creatures));
  return id === undefined
    ? id
    : creature.level
      ? atLevel(book.creatures[id], creature.level, book.id)
      : book.creatures[id];
}

export function sheetOf(stats: MemberSheet): MemberSheet {
  const { constitution, resist, vulnerable, immune, advantage, disadvantage, bonuses, heals, aid } = stats;
  return { constitution, resist, vulnerable, immune, advantage, disadvantage, bonuses, heals, aid };
}

/** "Ekun" is short for "Ekundayo", and "Mira" for "Mira Vale". */
function isShortFor(a: string, b: string): boolean {
  const [short, long] = [a, b].map(fold).sort((one, other) => one.length - other.length);
  return short.length >= 3 && long.startsWith(short) && !/\d$/.test(long);
}

/** A creature's entry as it was typed. */
export function entryOf({ source, creatures }: Scenario, creature: ScenarioCreature): unknown {
  return (valueAt(source, "creatures") as unknown[])[creatures.indexOf(creature)];
}

/** The creature of each member: the one with its name or id, or a short form of that, or else the next of the party that is left. */
export function creaturesOf(members: readonly MemberEntry[], scenario: Scenario): (ScenarioCreature | undefined)[] {
  const party = partyOnMap(scenario);
  const free = [...party, ...scenario.creatures.filter(({ neutral }) => neutral)];
  const take = (fits: (creature: ScenarioCreature) => boolean): ScenarioCreature | undefined => {
    const index = free.findIndex(fits);
    return index < 0 ? undefined : free.splice(index, 1)[0];
  };
  return members
    .map(({ name }) => (name ? take((one) => [one.name, one.id].map(fold).includes(fold(name))) : undefined))
    .map((found, i) => {
      const { name = "" } = members[i];
      return found ?? take((one) => party.includes(one) && [one.name, one.id].some((own) => isShortFor(own, name)));
    })
    .map((found, i) => found ?? (members[i].kind ? undefined : take((one) => party.includes(one))));
}

/** Members' names must differ, and creatures' need not. */
export function memberName(creature: ScenarioCreature, { creatures }: Scenario): string {
  return creatures.filter(({ name }) => name === creature.name).length > 1 ? creature.id : creature.name;
}

/** What the map says of a creature under `book`. Where the party has a level, only the numbers that are its own. */
function numbersOf(creature: ScenarioCreature, scenario: Scenario, book: Rulebook, hasLevel: boolean): MemberEntry {
  const winterGear = creature.gear.includes("cold");
  const entry = entryOf(scenario, creature);
  const { level } = creature;
  if (book.id !== scenario.book.id) {
    const kind = level ? kindIn(book, creature, scenario) : undefined;
    const { defenses, skills, hp, heals } = kind ?? book.creatures.adventurer;
    // Another game's rolls have other names.
    const own = { ...sheetOf(creature), advantage: undefined, disadvantage: undefined, bonuses: undefined };
    const sheet = level && !valueAt(entry, "heals") ? { ...own, heals } : own;
    if (hasLevel && !kind) return { winterGear, sheet };
    const isTypical = kind ? !valueAt(entry, "hp") : creature.borrowed.includes("hp");
    const numbers = { hp: isTypical ? hp : creature.hp, ac: defenses.ac, skills };
    return { winterGear, level, sheet: { ...sheet, defenses, skills }, ...numbers };
  }
  const takesAll = !hasLevel || fold(String(valueAt(entry, "kind") ?? "adventurer")) !== "adventurer";
  const isOwn = (name: string, ...tables: string[]): boolean =>
    takesAll || tables.some((table) => valueAt(valueAt(entry, table), name) !== undefined);
  const own = (table: Readonly<Record<string, number>>, ...keys: string[]): Record<string, number> =>
    Object.fromEntries(Object.entries(table).filter(([name]) => isOwn(name, ...keys)));
  const [defenses, skills] = [own(creature.defenses, "defenses"), own(creature.skills, "skills", "saves")];
  return {
    winterGear,
    level,
    sheet: { ...sheetOf(creature), defenses, skills },
    hp: takesAll || valueAt(entry, "hp") ? creature.hp : undefined,
    ac: defenses.ac,
    skills,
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
  return { ...onMap, ...entry, kind: undefined, skills: { ...onMap.skills, ...entry.skills } };
}
