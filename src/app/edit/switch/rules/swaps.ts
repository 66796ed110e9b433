import { listed } from "../../../../narrate/words.ts";
import { gameName } from "../../../../rules/game-names.ts";
import { RULESETS } from "../../../../rules/index.ts";
import type { HazardKind, WeatherKind } from "../../../../rules/ruleset.ts";
import { valueAt } from "../../../../scenario/keys.ts";
import { fold, lookUp } from "../../../../scenario/names.ts";
import type { Path } from "../../../../scenario/problems.ts";
import type { Scenario } from "../../../../scenario/scenario.ts";
import { isRecord } from "../../../../scenario/schema/fields.ts";
import type { Editable } from "../../../../scenario/text/editable.ts";
import { BROUGHT_BLOCK_NAME, entriesAt, houseKinds, ownHouseRules, scriptEntries } from "../../changes/entries.ts";
import { bookUnderOwnRules } from "../repair.ts";
import { broughtAlong, type Section, standInFor } from "./kinds.ts";
import { carryLevels } from "./levels.ts";
import type { Books } from "./numbers.ts";

// Sees to it that every kind which the file names is there under the new rules.

/** In this order, since a hazard can name a kind of weather. */
const SECTIONS: readonly Section[] = ["creatures", "weather", "hazards"];

export function supplyKinds(file: Editable, loaded: Scenario, books: Books): string[] {
  const offered = bookUnderOwnRules(loaded, file.get([]));
  // What an earlier switch brought is weighed again, since these rules may have it. Its block keeps its place.
  const block = ownHouseRules(file).find(({ entry }) => valueAt(entry, "name") === BROUGHT_BLOCK_NAME)?.path;
  const wasBrought = new Set(block && SECTIONS.flatMap((section) => Object.keys(file.get([...block, section]) ?? {})));
  for (const section of SECTIONS) if (block) file.set([...block, section], undefined);
  const scenario = carryLevels(file, loaded, books, wasBrought);
  const swapped = new Set<string>();
  const brought: Partial<Record<Section, Record<string, object>>> = {};

  for (const section of SECTIONS) {
    const changed = houseKinds(file, section);
    // A new kind of creature needs no `extends`.
    const isNew = (name: string): boolean =>
      section === "creatures" && !lookUp(name, [...Object.keys(books.from.creatures), ...wasBrought]);
    const defined = changed.filter(({ path, entry }) => valueAt(entry, "extends") || isNew(String(path.at(-1))));
    const known = [...Object.keys(offered[section]), ...defined.map(({ path }) => String(path.at(-1)))];
    /** The kind to name in place of this one, if that is another. */
    const supply = (typed: unknown): string | undefined => {
      const id = lookUp(String(typed), Object.keys(scenario.book[section]));
      if (id === undefined || lookUp(id, known)) return undefined;
      const kind = books.from[section][id] ?? scenario.book[section][id];
      const isWritten = id in books.from[section] || (wasBrought.has(id) && RULESETS.some((one) => id in one[section]));
      const other =
        section !== "creatures" && isWritten
          ? standInFor(kind as HazardKind | WeatherKind, section, books.to)
          : undefined;
      if (other) swapped.add(`${books.to[section][other].name} for ${kind.name}`);
      else brought[section] = { ...brought[section], [id]: broughtAlong(kind, section, books) };
      return other;
    };
    for (const { path, entry } of changed) {
      const name = String(path.at(-1));
      const other = supply(valueAt(entry, "extends") ?? name);
      // A house rule keeps its name, and so do the entries that use it.
      if (other) file.set([...path, "extends"], fold(other) === fold(name) ? undefined : other);
      if (other) known.push(name);
    }
    for (const [i, { path, entry }] of entriesAt(file, [section]).entries()) {
      const other = supply(isRecord(entry) ? valueAt(entry, "kind") : entry);
      if (!other) continue;
      const { id } = scenario[section][i];
      const isNamed = [...scriptEntries(file, "pins"), ...scriptEntries(file, "interventions")].some(({ entry: one }) =>
        ["by", "before", "after"].some((key) => fold(String(valueAt(one, key))) === fold(id)),
      );
      if (!isRecord(entry)) file.set(path, isNamed ? { id, kind: other } : other);
      else file.set([...path, "kind"], other);
      if (isRecord(entry) && isNamed) file.set([...path, "id"], id);
    }
  }

  const names = Object.values(brought).flatMap((kinds) => Object.keys(kinds).map((id) => id.replaceAll("-", " ")));
  writeBrought(file, brought, block);
  return [
    ...(swapped.size > 0 ? [`Swapped: ${listed([...swapped])}.`] : []),
    ...(names.length > 0 ? [`Brought along as house rules, since it has none of its own: ${listed(names)}.`] : []),
    ...(brought.creatures ? [`Their hit points and damage stay as they were in ${gameName(books.from.id)}.`] : []),
  ];
}

/** It comes before the file's own blocks, which may change its kinds. */
function writeBrought(file: Editable, brought: object, block: Path | undefined): void {
  const isEmpty = Object.keys(brought).length === 0;
  if (!block) {
    if (!isEmpty) file.splice(["houseRules"], 0, 0, { name: BROUGHT_BLOCK_NAME, ...brought });
    return;
  }
  for (const [section, kinds] of Object.entries(brought)) file.set([...block, section], kinds);
  if (Object.keys(file.get(block) as object).length > 1) return;
  if (block.length === 1) file.set(block, undefined);
  else file.splice(["houseRules"], Number(block[1]), 1);
}
