import { PERIL_PARTS } from "../../../engine/weather/spec.ts";
import { listed } from "../../../narrate/words.ts";
import type { Rulebook } from "../../../rules/ruleset.ts";
import type { Editable } from "../../../scenario/editable.ts";
import { valueAt } from "../../../scenario/keys.ts";
import { lookUp, type Path } from "../../../scenario/problems.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import { bonusOrPool, isRecord } from "../../../scenario/schema/fields.ts";
import { applyDifferences, differences } from "../../import/changes.ts";
import { entriesAt, houseKinds } from "./entries.ts";
import { type Books, carryRolls, hardnessOf, numberFor, type Roll } from "./numbers.ts";

// The attacks and DCs that a file gives its hazards and its weather. The new rules may roll the one in place of the other.

export interface ChangedRoll {
  /** The hazard, the weather or the house rule's kind that has it. */
  readonly owner: Path;
  readonly section: "hazards" | "weather";
  /** For weather, the part that it was written under, if any. */
  readonly part: string | undefined;
  /** In points of a d20, over the written rule. */
  readonly harder: number;
}

/** A number that stands by itself belongs to the first part that rolls. */
function rollIn(kind: object | undefined, part: string | undefined, book: Rulebook): Roll | undefined {
  const rolls = part ? [valueAt(kind, part)] : [kind, ...PERIL_PARTS.map((one) => valueAt(kind, one))];
  return rolls.find((one): one is Roll => isRecord(one) && hardnessOf(one, book) !== undefined);
}

/** The id of an entry's kind, or of the ruleset's kind that it comes from. */
function kindsOf(file: Editable, owner: Path, section: ChangedRoll["section"], book: Rulebook): [string, string] {
  const id = lookUp(String(file.get([...owner, "kind"]) ?? owner.at(-1)), Object.keys(book[section])) ?? "";
  return [id, book[section][id]?.base ?? id];
}

/** Carries the rolls that name their skill or defense. Those that only change a number are taken out and returned. */
export function carryChanges(file: Editable, { book }: Scenario, books: Books): ChangedRoll[] {
  return (["hazards", "weather"] as const).flatMap((section) => {
    const entries = isRecord(file.get([section]))
      ? [{ path: [section], entry: file.get([section]) }]
      : entriesAt(file, [section]);
    return [...entries, ...houseKinds(file, section)].flatMap(({ path: owner, entry }) => {
      applyDifferences(file, differences(owner, entry, carryRolls(entry, books)));
      const [id, base] = kindsOf(file, owner, section, book);
      // An entry changes its kind as the house rules have it.
      const written = (owner[0] === "houseRules" ? books.from[section][base] : book[section][id]) as object | undefined;
      return [undefined, ...PERIL_PARTS].flatMap((part) => {
        const [typed, roll] = [part ? valueAt(entry, part) : entry, rollIn(written, part, books.from)];
        const key = roll?.check ? "dc" : "attack";
        const value = bonusOrPool.safeParse(valueAt(typed, key)).data;
        if (!roll || value === undefined || valueAt(typed, "check") || valueAt(typed, "against")) return [];
        file.set([...owner, ...(part ? [part] : []), key], undefined);
        const [usual, own] = [roll, { ...roll, [key]: value }].map((one) => Number(hardnessOf(one, books.from)));
        return [{ owner, section, part, harder: own - usual }];
      });
    });
  });
}

/** Writes each again, as much harder than the new rules' own. `book` has the kinds without these changes. */
export function carryHardness(file: Editable, changes: readonly ChangedRoll[], book: Rulebook): string[] {
  const [carried, lost]: string[][] = [[], []];
  for (const { owner: was, section, part, harder } of changes) {
    // Blocks of house rules may have come and gone since.
    const ruled =
      was[0] === "houseRules" && houseKinds(file, section).findLast(({ path }) => path.at(-1) === was.at(-1));
    const owner = ruled
      ? ruled.path
      : was[0] === "weather" && Array.isArray(file.get(["weather"]))
        ? ["weather", was[1] ?? 0]
        : was;
    if (file.get(owner) === undefined) continue;
    const [id] = kindsOf(file, owner, section, book);
    const roll = rollIn(book[section][id], part, book);
    const name = book[section][id]?.name ?? id;
    if (!roll) lost.push(name);
    for (const [key, value] of roll
      ? Object.entries(numberFor(Number(hardnessOf(roll, book)) + harder, roll, book))
      : []) {
      file.set([...owner, ...(part ? [part] : []), key], value);
      carried.push(`${key === "dc" ? "DC" : key} ${value} for the ${name}`);
    }
  }
  return [
    ...(carried.length > 0 ? [`As far from the written rule as before: ${listed(carried)}.`] : []),
    ...(lost.length > 0 ? [`Left out: your attack or DC for the ${listed(lost)}, which has no such roll now.`] : []),
  ];
}
