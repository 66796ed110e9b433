import { ON_FIRE, PRONE } from "../../../engine/creatures/condition-ids.ts";
import type { Rules } from "../../../engine/rules.ts";
import type { CreatureKind } from "../../../rules/ruleset.ts";
import { asWritten } from "../../../scenario/house-rules/changes.ts";
import { valueAt } from "../../../scenario/keys.ts";
import { fold, lookUp } from "../../../scenario/names.ts";
import type { Path } from "../../../scenario/problems.ts";
import { meantRoll } from "../../../scenario/resolve/abilities.ts";
import { atLevel } from "../../../scenario/resolve/creatures.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import { isRecord } from "../../../scenario/schema/fields.ts";
import { byType } from "../../../scenario/schema/resistances.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { asList } from "./entries.ts";

// Changes to a creature's lists and tables. A list of its own replaces its kind's, and a table is laid over its kind's.

/** One creature of a file that is being changed. `scenario` is the file as it loaded before the change. */
export interface Subject {
  readonly file: Editable;
  readonly scenario: Scenario;
  readonly index: number;
}

export type NameList = "immune" | "advantage" | "disadvantage";
type List = NameList | "attacks" | "heals" | "multiattack";

export function pathIn({ index }: Subject, ...steps: Path): Path {
  return ["creatures", index, ...steps];
}

function entryOf({ source }: Scenario, index: number): unknown {
  return asList(valueAt(source, "creatures"))[index];
}

/** What the creature would have without numbers of its own. */
export function kindOf(scenario: Scenario, index: number): CreatureKind {
  const { creatures } = scenario.book;
  const kind = lookUp(String(valueAt(entryOf(scenario, index), "kind")), Object.keys(creatures));
  const { level } = scenario.creatures[index];
  const base = creatures[kind ?? "adventurer"];
  return level ? atLevel(base, level, scenario.book.id) : base;
}

const isSeveral = (entry: unknown): boolean => typeof entry === "string" && /[,;]|(^|\s)and\s/i.test(entry);

/** One that had the list from its kind gets it as its own first. Returns where it is. */
export function ownList(subject: Subject, key: List): Path {
  const { file, scenario, index } = subject;
  const path = pathIn(subject, key);
  const [typed, all] = [file.get(path), scenario.creatures[index][key] ?? []];
  // Words such as "none" or "fire and cold" have no entry for each thing that they stand for.
  if (isRecord(typed) || (Array.isArray(typed) && !typed.some(isSeveral))) file.list(path);
  else file.set(path, asWritten(all));
  return path;
}

export function addToList(subject: Subject, key: NameList, name: string): void {
  subject.file.push(ownList(subject, key), name);
}

export function removeFromList(subject: Subject, key: List, position: number): void {
  const { file, scenario, index } = subject;
  const path = ownList(subject, key);
  // Without the key it would have its kind's again.
  if (asList(file.get(path)).length === 1 && kindOf(scenario, index)[key]) file.set(path, []);
  else file.splice(path, position, 1);
}

/** Takes a key out of a table, and with its last one the table. */
export function removeKey(file: Editable, table: Path, key: string): void {
  file.set([...table, key], undefined);
  if (Object.keys(file.get(table) ?? {}).length === 0) file.set(table, undefined);
}

/** A table that is `none` becomes a 0 for each of its kind's entries, so that more can be added to it. */
function spellOutNone(subject: Subject, key: "bonuses" | "resist" | "vulnerable"): void {
  const { file, scenario, index } = subject;
  if (fold(String(file.get(pathIn(subject, key)))) !== "none") return;
  const zeros = Object.keys(kindOf(scenario, index)[key] ?? {}).map((name) => [name, 0]);
  file.set(pathIn(subject, key), zeros.length > 0 ? Object.fromEntries(zeros) : undefined);
}

/** `undefined` takes its own bonus out of the file, and leaves any of its kind's. */
export function setBonus(subject: Subject, roll: string, bonus: string | number | undefined): void {
  const { file } = subject;
  const table = pathIn(subject, "bonuses");
  spellOutNone(subject, "bonuses");
  const typed = Object.keys(file.get(table) ?? {});
  const key = lookUp(roll, typed) ?? typed.find((one) => meantRoll(one) === roll) ?? roll;
  if (bonus === undefined) removeKey(file, table, key);
  else file.set([...table, key], bonus);
}

/** A kind's bonus cannot be taken away, only set to 0. */
export function removeBonus(subject: Subject, roll: string): void {
  setBonus(subject, roll, kindOf(subject.scenario, subject.index).bonuses?.[roll] ? 0 : undefined);
}

/** `true` is the game's own halving or doubling. A kind's entry is taken away by giving it 0 points. */
export function setResistance(
  subject: Subject,
  key: "resist" | "vulnerable",
  type: string,
  amount: string | true | undefined,
): void {
  const { file, scenario, index } = subject;
  if (typeof amount === "string" && !/^\d+$/.test(amount))
    throw new Error(`"${amount}" is not a number of points. Give a whole number, or leave it empty.`);
  const path = pathIn(subject, key);
  const value = amount ?? (kindOf(scenario, index)[key]?.[type] ? 0 : undefined);
  const isIt = (typed: unknown): boolean => type in (byType.safeParse([typed]).data ?? {});
  const written = ([one, points]: [string, unknown]): string => (points === true ? one : `${one} ${points}`);
  spellOutNone(subject, key);
  if (asList(file.get(path)).some(isSeveral)) file.set(path, Object.entries(byType.parse(file.get(path))).map(written));
  const old = file.get(path);
  if (isRecord(old)) {
    const own = Object.keys(old).find(isIt) ?? type;
    if (value === undefined) removeKey(file, path, own);
    else file.set([...path, own], value);
    return;
  }
  const entries = value === undefined ? [] : [written([type, value])];
  const position = asList(old).findIndex(isIt);
  if (position >= 0) file.splice(path, position, 1, ...entries);
  else if (old) file.splice(path, undefined, 0, ...entries);
  else if (entries.length > 0) file.set(path, entries);
}

export function setTeleport(subject: Subject, on: boolean): void {
  const isInherited = kindOf(subject.scenario, subject.index).teleport !== undefined;
  const [having, lacking] = isInherited ? [undefined, "none"] : [{ range: 6, uses: 1 }, undefined];
  subject.file.set(pathIn(subject, "teleport"), on ? having : lacking);
}

export function setTeleportKey(subject: Subject, key: string, value: unknown): void {
  const { file, scenario, index } = subject;
  const path = pathIn(subject, "teleport");
  const { teleport } = scenario.creatures[index];
  if (!isRecord(file.get(path))) file.set(path, asWritten(teleport));
  file.set([...path, key], value);
}

/** What a level decides, unless the creature has it written for itself. */
const BY_LEVEL = ["hp", "defenses", "skills", "saves", "attacks", "multiattack", "heals", "teleport"];

export function ownInPlaceOfLevel(scenario: Scenario, index: number): string[] {
  return BY_LEVEL.filter((key) => valueAt(entryOf(scenario, index), key));
}

/** The conditions that an attack can hand out, and that do something under these rules. */
export function conditionsOf({ conditions, moves }: Rules): string[] {
  return [...new Set([PRONE, ON_FIRE, ...Object.keys({ ...conditions, ...moves })])];
}
