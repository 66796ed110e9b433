import { gridKindOf } from "../../../grid/grid.ts";
import { rulesetOf } from "../../../rules/index.ts";
import type { Rulebook } from "../../../rules/ruleset.ts";
import { patched } from "../../../scenario/house-rules/changes.ts";
import { valueAt, withKeys } from "../../../scenario/keys.ts";
import { loadLike } from "../../../scenario/load.ts";
import { lookUp, slug } from "../../../scenario/names.ts";
import type { Path } from "../../../scenario/problems.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import { isRecord } from "../../../scenario/schema/fields.ts";
import { HAZARD } from "../../../scenario/schema/hazards.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { fileStem } from "../../export/download.ts";
import { writeDifferences } from "../changes/differences.ts";
import { asList, BROUGHT_BLOCK_NAME, houseKinds, ownRulesPath } from "../changes/entries.ts";
import { addHazard, fitCourse, startingCell } from "../changes/hazards.ts";
import type { Play } from "../changes/play.ts";
import { keepCentre } from "../changes/recentre.ts";
import { removePiece } from "../changes/removing.ts";
import {
  type Changes,
  changesBetween,
  inPlaceOf,
  type Numbers,
  numbersIn,
  withChanges,
  withoutIdleKeys,
} from "./numbers.ts";

// A design is a kind of hazard in the scenario's own house rules. It spells out every number, so that it is the same
// whatever becomes of the kind that it extends.

/** The ids of the scenario's designs. */
export function designsIn({ source, book }: Scenario): string[] {
  const blocks = asList(valueAt(source, "houseRules")).filter((block) => valueAt(block, "name") !== BROUGHT_BLOCK_NAME);
  const names = blocks.flatMap((block) =>
    Object.entries(valueAt(block, "hazards") || {})
      .filter(([, kind]) => ["extends", "name", "look", "size"].every((key) => valueAt(kind, key)))
      .map(([name]) => name),
  );
  const ids = Object.keys(book.hazards).filter((id) => !Object.hasOwn(rulesetOf(book.id).hazards, id));
  return ids.filter((id) => names.some((name) => lookUp(name, [id])));
}

/** An id that no kind has yet, since a house rule with an existing id would change that kind. */
export function newKindId(name: string, taken: readonly string[]): string {
  const start = lookUp(fileStem(name), taken) ? `my-${fileStem(name)}` : fileStem(name);
  let id = start;
  for (let n = 2; lookUp(id, taken); n++) id = `${start}-${n}`;
  return id;
}

/** The house rule that gives a kind just these numbers. */
export function definitionOf(numbers: Numbers, base: string, book: Rulebook): object {
  const inherited = patched(numbersIn(rulesetOf(book.id).hazards[base]), numbersIn(book.hazards[base]));
  const { name, look, ...rest } = inPlaceOf(inherited, numbers) as Numbers;
  return { extends: base, name, look, ...rest };
}

function placesOf(file: Editable, id: string): Path[] {
  return houseKinds(file, "hazards").flatMap(({ path }) => (lookUp(slug(String(path.at(-1))), [id]) ? [path] : []));
}

function removeKind(file: Editable, path: Path): void {
  file.set(path, undefined);
  for (const holder of [path.slice(0, -1), path.slice(0, -2)]) {
    if (Object.keys(file.get(holder) ?? {}).length > 0) return;
    if (typeof holder.at(-1) === "number") file.splice(holder.slice(0, -1), Number(holder.at(-1)), 1);
    else file.set(holder, undefined);
  }
}

/** Writes it where it is last mentioned, so that no later block changes it. */
export function writeDesign(file: Editable, id: string, definition: object): void {
  const places = placesOf(file, id);
  const path = places.at(-1) ?? [...ownRulesPath(file), "hazards", id];
  writeDifferences(file, path, file.get(path), definition);
  for (const earlier of places.slice(0, -1).reverse()) removeKind(file, earlier);
}

/** Leaves a hazard's entry with only the numbers in which it is to differ from its kind. */
export function writeOwnNumbers(file: Editable, index: number, own: Changes): void {
  const entry = file.get(["hazards", index]);
  const cleared = Object.keys(HAZARD).flatMap((key) => (key === "moves" ? [] : [[key, undefined]]));
  const written = withChanges({}, Object.fromEntries(Object.entries(own).map(([key, to]) => [key, to ?? "none"])));
  const wanted = withKeys(entry, { ...Object.fromEntries(cleared), ...written });
  writeDifferences(file, ["hazards", index], entry, wanted);
}

/** Defines a copy of a kind under a new name, and returns its id. */
function copyKind(file: Editable, { book }: Scenario, from: string, numbers: Numbers, name: string): string {
  const id = newKindId(name, Object.keys(book.hazards));
  writeDesign(
    file,
    id,
    definitionOf(withoutIdleKeys({ ...numbers, name }, book), book.hazards[from].base ?? from, book),
  );
  return id;
}

/** Starts a design as a copy of a kind, and puts one on the map. Returns the id of that one. */
export function startDesign(file: Editable, scenario: Scenario, from: string, name: string, play: Play = {}): string {
  const { book, map } = scenario;
  const kind = book.hazards[from];
  const id = copyKind(file, scenario, from, numbersIn(kind), name);
  const withIt = { ...scenario, book: { ...book, hazards: { ...book.hazards, [id]: kind } } };
  const size = kind.size[gridKindOf(map.layout)];
  return addHazard(file, withIt, id, size, startingCell(scenario, kind, play), play);
}

/** Makes a design of a hazard that is on the map. It plays just as before. */
export function designFrom(file: Editable, scenario: Scenario, index: number, name: string): void {
  const { id, kind, rules } = scenario.hazards[index];
  const design = copyKind(file, scenario, kind, numbersIn(rules), name);
  // Dice depend on ids, and an id that the file leaves out would change with the kind.
  for (const [i, other] of scenario.hazards.entries())
    if (other.id === id || other.kind === kind) file.set(["hazards", i, "id"], other.id);
  file.set(["hazards", index, "kind"], design);
  writeOwnNumbers(file, index, {});
}

/** A design with the changes made to one of its kind, which now has the numbers `shown`. */
export function designWith(design: Numbers, made: Changes, shown: Numbers, book: Rulebook): Numbers {
  // A part that only this one has, such as a trail, goes to the design whole.
  const parts = Object.keys(made).flatMap((key) => (key.split(".")[0] in design ? [] : key.split(".", 1)));
  return withoutIdleKeys(
    withChanges(design, { ...made, ...Object.fromEntries(parts.map((key) => [key, shown[key]])) }),
    book,
  );
}

/**
 * Changes the design of the hazard at `index`, and takes out whatever can no longer act. Numbers that tuning left on the
 * only one of its kind become the design's. Where there are several, each keeps its own.
 */
export function changeDesign(file: Editable, scenario: Scenario, index: number, made: Changes, play: Play = {}): void {
  const { book, hazards } = scenario;
  const { kind: id, rules } = hazards[index];
  const placed = [...hazards.keys()].filter((i) => hazards[i].kind === id);
  const before = numbersIn(placed.length > 1 ? book.hazards[id] : rules);
  const shown = withoutIdleKeys(withChanges(numbersIn(rules), made), book);
  const design = placed.length > 1 ? designWith(before, made, shown, book) : shown;
  writeDesign(file, id, definitionOf(design, rules.base ?? id, book));
  for (const i of placed) {
    const own = changesBetween(before, numbersIn(hazards[i].rules));
    const wanted = i === index ? shown : withoutIdleKeys(withChanges(design, own), book);
    writeOwnNumbers(file, i, changesBetween(design, wanted));
    keepCentre(file, scenario, i, Number(valueAt(wanted.size, gridKindOf(scenario.map.layout))), play);
    fitCourse(file, scenario, i, wanted, i === index && "moves" in made, play);
  }
}

/** Takes a design out of the house rules, and all of its kind off the map. */
export function removeDesign(file: Editable, scenario: Scenario, id: string): void {
  let now = scenario;
  for (const hazard of scenario.hazards.filter(({ kind }) => kind === id)) {
    removePiece(file, now, hazard.id);
    const source = file.get([]);
    if (isRecord(source)) now = loadLike(scenario, source);
  }
  for (const path of placesOf(file, id).reverse()) removeKind(file, path);
}
