import type { Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { type Knob, knobsOf } from "../../../scenario/variants/knobs.ts";
import { everyOfKind } from "../../../scenario/variants/paths.ts";
import { type Variation, vary, writeVariation } from "../../../scenario/variants/vary.ts";
import { definitionOf, designsIn, designWith, writeDesign, writeOwnNumbers } from "./designs.ts";
import { changesBetween, numbersIn, withoutIdleKeys } from "./numbers.ts";

// What the odds vary in a designed hazard is a number of its design.

/** Writes a variant, with its new numbers in the designs. It is still the very fight that was measured. */
export function writeVariant(file: Editable, scenario: Scenario, variation: Variation): void {
  const designs = designsIn(scenario);
  const entryOf = (index: number): string => JSON.stringify(file.get(["hazards", index]));
  const entries = scenario.hazards.map((_, i) => entryOf(i));
  writeVariation(file, scenario, variation);
  if (designs.length === 0) return;
  const { hazards, book } = vary(scenario, variation);
  const now = hazards.map(({ rules }) => withoutIdleKeys(numbersIn(rules), book));
  const made = scenario.hazards.map(({ rules }, i) => changesBetween(withoutIdleKeys(numbersIn(rules), book), now[i]));
  for (const id of designs) {
    const placed = [...hazards.keys()].filter((i) => hazards[i].kind === id);
    const changed = placed.filter((i) => entryOf(i) !== entries[i]);
    if (changed.length === 0) continue;
    const design =
      placed.length > 1
        ? changed.reduceRight((so, i) => designWith(so, made[i], now[i], book), numbersIn(book.hazards[id]))
        : now[changed[0]];
    writeDesign(file, id, definitionOf(design, book.hazards[id].base ?? id, book));
    for (const i of placed) writeOwnNumbers(file, i, changesBetween(design, now[i]));
  }
}

/** The knob for all of a design at once, if this is a number that several of it share. */
export function forWholeDesign(scenario: Scenario, knob: Knob, all: readonly Knob[] = knobsOf(scenario)): Knob {
  const owner = scenario.hazards.find(({ id }) => knob.path.startsWith(`${id}.`));
  const alike = scenario.hazards.filter(({ kind }) => kind === owner?.kind);
  if (!owner || alike.length < 2 || !designsIn(scenario).includes(owner.kind)) return knob;
  const key = knob.path.slice(owner.id.length);
  const isShared = alike.every(({ id }) => all.some(({ path, value }) => path === id + key && value === knob.value));
  return isShared ? { ...knob, path: everyOfKind(owner.kind) + key } : knob;
}

/** The numbers that the app offers to vary. */
export function knobsWithDesigns(scenario: Scenario): Knob[] {
  const all = knobsOf(scenario);
  const offered = all.map((knob) => forWholeDesign(scenario, knob, all));
  return [...new Map(offered.map((knob) => [knob.path, knob])).values()];
}
