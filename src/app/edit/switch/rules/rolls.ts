import { PERIL_PARTS } from "../../../../engine/weather/spec.ts";
import { listed } from "../../../../narrate/words.ts";
import type { Kind, Rulebook } from "../../../../rules/ruleset.ts";
import { valueAt } from "../../../../scenario/keys.ts";
import { lookUp } from "../../../../scenario/names.ts";
import type { Path } from "../../../../scenario/problems.ts";
import type { Scenario } from "../../../../scenario/scenario.ts";
import { bonusOrPool, isRecord } from "../../../../scenario/schema/fields.ts";
import type { Editable } from "../../../../scenario/text/editable.ts";
import { writeDifferences } from "../../changes/differences.ts";
import { type Entry, entriesAt, houseKinds } from "../../changes/entries.ts";
import { bookUnderOwnRules } from "../repair.ts";
import { hardnessOf, numberFor, type Roll } from "./hardness.ts";
import { type Books, carryRolls } from "./numbers.ts";

// The attacks and DCs that a file gives its hazards and its weather. The new rules may roll the one in place of the other.

type Section = "hazards" | "weather";

export interface ChangedRoll {
  /** The index of the entry that has it, or the name of the house rule's kind. */
  readonly owner: number | string;
  readonly section: Section;
  /** For weather, the part that it was written under, if any. */
  readonly part: string | undefined;
  /** In points of a d20, over what it changes. */
  readonly harder: number;
}

/** A number that stands by itself belongs to the first part that rolls. */
function rollIn(kind: object | undefined, part: string | undefined, book: Rulebook): Roll | undefined {
  const rolls = part ? [valueAt(kind, part)] : [kind, ...PERIL_PARTS.map((one) => valueAt(kind, one))];
  return rolls.find((one): one is Roll => isRecord(one) && hardnessOf(one, book) !== undefined);
}

function kindAt(file: Editable, owner: Path, section: Section, book: Rulebook, key = "kind"): Kind | undefined {
  const id = lookUp(String(file.get([...owner, key]) ?? owner.at(-1)), Object.keys(book[section]));
  return id === undefined ? undefined : book[section][id];
}

/** A lone kind of weather is not made a list. */
function entriesIn(file: Editable, section: Section): Entry[] {
  const lone = file.get([section]);
  return isRecord(lone) ? [{ path: [section], entry: lone }] : entriesAt(file, [section]);
}

/** Carries the rolls that name their skill or defense. Those that only change a number are taken out and returned. */
export function carryChanges(file: Editable, scenario: Scenario, books: Books): ChangedRoll[] {
  const under = bookUnderOwnRules(scenario, scenario.source);
  const carry = (
    section: Section,
    owner: ChangedRoll["owner"],
    { path, entry }: Entry,
    changed?: Kind,
  ): ChangedRoll[] => {
    writeDifferences(file, path, entry, carryRolls(entry, books));
    return [undefined, ...PERIL_PARTS].flatMap((part) => {
      const [typed, roll] = [part ? valueAt(entry, part) : entry, rollIn(changed, part, books.from)];
      const key = roll?.check ? "dc" : "attack";
      const value = bonusOrPool.safeParse(valueAt(typed, key)).data;
      if (!roll || value === undefined || valueAt(typed, "check") || valueAt(typed, "against")) return [];
      file.set([...path, ...(part ? [part] : []), key], undefined);
      const [usual, own] = [roll, { ...roll, [key]: value }].map((one) => Number(hardnessOf(one, books.from)));
      return [{ owner, section, part, harder: own - usual }];
    });
  };
  return (["hazards", "weather"] as const).flatMap((section) => [
    ...houseKinds(file, section).flatMap((one) => {
      const changed =
        kindAt(file, one.path, section, under, "extends") ?? kindAt(file, one.path, section, scenario.book);
      return carry(section, String(one.path.at(-1)), one, changed);
    }),
    ...entriesIn(file, section).flatMap((one, i) =>
      carry(section, i, one, kindAt(file, one.path, section, scenario.book)),
    ),
  ]);
}

/** Writes each again, as much harder than it would be under the new rules. `bookNow` loads the file's kinds. */
export function carryHardness(file: Editable, changes: readonly ChangedRoll[], bookNow: () => Rulebook): string[] {
  const [carried, lost]: string[][] = [[], []];
  // An entry changes its kind as the house rules have it, so those come first.
  for (const sort of ["string", "number"]) {
    const due = changes.filter(({ owner }) => typeof owner === sort);
    if (due.length === 0) continue;
    const book = bookNow();
    for (const { owner, section, part, harder } of due) {
      const { path } =
        (typeof owner === "number"
          ? entriesIn(file, section)[owner]
          : houseKinds(file, section).findLast((one) => one.path.at(-1) === owner)) ?? {};
      const kind = path && kindAt(file, path, section, book);
      if (!path || !kind) continue;
      const roll = rollIn(kind, part, book);
      if (!roll) lost.push(kind.name);
      for (const [key, value] of Object.entries(
        roll ? numberFor(Number(hardnessOf(roll, book)) + harder, roll, book) : {},
      )) {
        file.set([...path, ...(part ? [part] : []), key], value);
        carried.push(`${key === "dc" ? "DC" : key} ${value} for the ${kind.name}`);
      }
    }
  }
  return [
    ...(carried.length > 0 ? [`As far from the written rule as before: ${listed(carried)}.`] : []),
    ...(lost.length > 0 ? [`Left out: your attack or DC for the ${listed(lost)}, which has no such roll now.`] : []),
  ];
}
