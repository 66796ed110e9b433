import type { Cell } from "../../grid/cell.ts";
import { gameName } from "../../rules/game-names.ts";
import { rulesetOf } from "../../rules/index.ts";
import { keyOf, valueAt, withKeys } from "../../scenario/keys.ts";
import { fold, lookUp } from "../../scenario/names.ts";
import { NEUTRAL } from "../../scenario/resolve/teams.ts";
import type { Scenario, ScenarioCreature } from "../../scenario/scenario.ts";
import { isRecord } from "../../scenario/schema/fields.ts";
import { type Account, someOf } from "../account.ts";
import { carry, likelyRules } from "../creatures/carry.ts";
import { noteCreatures, numbersToCheck } from "../creatures/notes.ts";
import type { Statblock } from "../creatures/statblock.ts";
import type { CreatureDraft, Token } from "../draft.ts";
import { namesakesOf } from "./namesakes.ts";
import { Seating } from "./seating.ts";
import { artOf } from "./token-pictures.ts";

/** Puts a scene's tokens on its map, which has no creatures yet. */
export function seatTokens(scenario: Scenario, tokens: readonly Token[], account: Account): CreatureDraft[] {
  const seating = new Seating(scenario);
  const wanted = tokens.map(({ middle, size }) => seating.cellFor(middle, size));
  // All who can stay do so first, so that nobody is pushed aside by one who had to move.
  const stays = tokens.map(({ size }, i) => seating.take(wanted[i], size));
  const moved: string[] = [];
  const seated = tokens.flatMap(({ middle: _, name, ...token }, i) => {
    const at = stays[i] ? wanted[i] : seating.takeNear(wanted[i], token.size);
    if (!at) account.leftOut.push(`${name}: the map has no room for it`);
    else if (!stays[i]) moved.push(name);
    return at ? [{ name, at, ...token, ...tacticOf(token, scenario) }] : [];
  });
  account.found(seated.length, "token");
  if (moved.length > 0)
    account.notes.push(
      `${someOf(moved)} stood off the map, on a wall or on another token, and took the nearest free place`,
    );
  return seated;
}

/** One fights if it has an attack, or is one of the players or of their enemies, unless its team is neutral. */
function tacticOf(
  { team = "", attacks }: Pick<CreatureDraft, "team" | "attacks">,
  { source }: Scenario,
): Pick<CreatureDraft, "tactic"> {
  const neutral = [NEUTRAL, valueAt(source, "neutral") ?? []].flat().map(String);
  const fights = attacks !== undefined || lookUp(team, ["party", "enemies"]);
  return fights && !lookUp(team, neutral) ? { tactic: "skirmish" } : {};
}

/**
 * The scenario's list of creatures with these added. Each fills in the tokens of its name, or else takes a free place
 * near its team. `all` has those of the other files too.
 */
export function addStatblocks(
  scenario: Scenario,
  statblocks: readonly Statblock[],
  account: Account,
  all = statblocks,
): object[] {
  const given = valueAt(scenario.source, "creatures");
  const entries: object[] = Array.isArray(given) ? given.filter(isRecord) : [];
  const seating = new Seating(scenario);
  const filled = new Set<number>();
  const added: CreatureDraft[] = [];
  const teamPlaces = new Map<string | undefined, Cell>();
  const sheets = statblocks.map((statblock) => carry(statblock, scenario.book));
  for (const [i, sheet] of sheets.entries()) {
    const name = fold(sheet.name);
    const namesakes = namesakesOf(statblocks[i], scenario.creatures, all).filter(
      (index) => !filled.has(index) && (!statblocks[i].isAnother || isBare(scenario.creatures[index])),
    );
    const art = artOf(statblocks[i]);
    // Several rows of one name fill in a token each.
    const isLast = !statblocks
      .slice(i + 1)
      .some((later) => fold(later.name) === name && later.actor === statblocks[i].actor);
    for (const index of isLast ? namesakes : namesakes.slice(0, 1)) {
      const token = scenario.creatures[index];
      const { name: _, team, size = token.size, ...numbers } = token.token?.ownHp ? withoutHp(sheet) : sheet;
      if (art && !token.token?.art) numbers.token = { ...token.token, art };
      seating.leave(token.at, token.size);
      const at = size === token.size ? undefined : seating.takeBeside(token.at, size);
      if (!at) seating.occupy(token.at, token.size);
      const changes = { ...numbers, ...(at && { at, size }), ...(team && !token.team && { team }) };
      // What the GM has told it to do stands.
      const hasOwnTactic = ["tactic", "route", "kind"].some((key) => valueAt(entries[index], key) !== undefined);
      const tactic = hasOwnTactic ? {} : tacticOf({ ...sheet, team: token.team ?? team }, scenario);
      entries[index] = overwritten(entries[index], { ...changes, ...tactic });
      filled.add(index);
    }
    if (namesakes.length > 0) continue;
    const team = sheet.team === "party" ? partyOf(scenario) : sheet.team;
    const teamPlace = teamPlaces.get(team) ?? placeForTeam(scenario, seating, team, sheets.slice(i));
    teamPlaces.set(team, teamPlace);
    const at = seating.takeBeside(teamPlace, sheet.size ?? "medium");
    if (!at) account.refuse(`the map has no free place for ${sheet.name}`);
    const { name: own, ...numbers } = sheet;
    added.push({
      name: own,
      at,
      ...numbers,
      ...(team && { team }),
      ...tacticOf(sheet, scenario),
      ...(art && { token: { art } }),
    });
    entries.push(added[added.length - 1]);
  }
  if (added.length > 0) account.read.push(someOf(added.map(({ name }) => name)));
  if (filled.size > 0)
    account.read.push(`the numbers of ${someOf([...filled].map((i) => scenario.creatures[i].name))}`);
  noteCreatures(statblocks, sheets, account);
  noteOwnGame(scenario, statblocks, sheets, account);
  return entries;
}

/** Whether it has only a typical adventurer's numbers, as a scene's token does. */
function isBare({ borrowed, estimates }: ScenarioCreature): boolean {
  return estimates.length === 0 && borrowed.some((key) => key !== "hp" && key !== "attacks");
}

function withoutHp({ hp: _, estimates, doubts, ...rest }: CreatureDraft): CreatureDraft {
  const marks = Object.entries({ estimates, doubts }).map(
    ([key, all]) => [key, withKeys(all, { hp: undefined })] as const,
  );
  return { ...rest, ...Object.fromEntries(marks.filter(([, left]) => Object.keys(left).length > 0)) };
}

function overwritten(entry: object, changes: object): object {
  const dropped = [
    "estimates",
    "doubts",
    "walkSpeed",
    ...("attacks" in changes ? ["multiattack"] : []),
    ...("skills" in changes ? ["saves"] : []),
  ];
  const kept = Object.entries(entry).filter(([key]) => !lookUp(key, dropped));
  const renamed = Object.entries(changes).map(([key, value]) => [keyOf(entry, key), value]);
  return Object.fromEntries([...kept, ...renamed]);
}

/** A scenario takes its first team for the party if it has no other, and on an imported map those are often foes. */
function partyOf({ party, source }: Scenario): string {
  const isMeant = party && (valueAt(source, "party") || lookUp(party, ["players", "pcs", "heroes"]));
  return isMeant ? party : "party";
}

/** Where its team stands, or else the place nearest the middle that has room for all who are still to come. */
function placeForTeam(
  { creatures, map }: Scenario,
  seating: Seating,
  team: string | undefined,
  coming: readonly CreatureDraft[],
): Cell {
  const friend = creatures.find((creature) => team !== undefined && fold(creature.team ?? "") === fold(team));
  const sizes = coming.filter((one) => one.team === coming[0].team).map(({ size = "medium" }) => size);
  return friend?.at ?? seating.roomFor(sizes, [map.width >> 1, map.height >> 1]);
}

function noteOwnGame(
  { book }: Scenario,
  statblocks: readonly Statblock[],
  sheets: readonly CreatureDraft[],
  account: Account,
): void {
  // A spreadsheet names no game, so it has another one only if some of its columns had to be carried.
  const isCarried = sheets.some(({ estimates = {} }) => Object.values(estimates).includes("carried"));
  const rules = likelyRules(statblocks);
  if (!isCarried || rules === undefined || rules === book.id) return;
  const mismatch = `these numbers are for ${gameName(rules)}, and the scenario's ruleset is ${gameName(book.id)}`;
  account.notes.push(mismatch);
  const creatures = statblocks.map((statblock, i) => ({
    name: statblock.name,
    carried: sheets[i],
    own: carry(statblock, rulesetOf(rules)),
  }));
  const notes = {
    carried: [...numbersToCheck(sheets), mismatch],
    own: numbersToCheck(creatures.map(({ own }) => own)),
  };
  account.ownGame = { rules, creatures, notes };
}

/** Names the imported tokens that no stat block has filled in. */
export function noteUnfilled({ creatures }: Scenario, isScene: boolean, account: Account): void {
  const names = creatures.filter((one) => (isScene || one.token) && isBare(one)).map(({ name }) => name);
  if (names.length > 0)
    account.notes.push(
      `a typical adventurer's numbers stand in for ${someOf([...new Set(names)])}; add the actors to fill them in`,
    );
}
