import { listed } from "../../../../narrate/words.ts";
import { rulesetOf } from "../../../../rules/index.ts";
import type { HazardKind } from "../../../../rules/ruleset.ts";
import type { Scenario } from "../../../../scenario/scenario.ts";
import type { Editable } from "../../../../scenario/text/editable.ts";
import { definitionOf, designsIn, writeDesign } from "../../design/designs.ts";
import { type Numbers, numbersIn, withoutIdleKeys } from "../../design/numbers.ts";
import { type Books, carryRolls } from "./numbers.ts";

// A design is its own thing, so it takes none of the numbers that other rules give the kind that it extends.

/** The house rule that defines it under the new rules, less what cannot act there. */
export function carriedDesign(kind: HazardKind, { from, to }: Books): object {
  const own = numbersIn(kind);
  const carried = from.id === to.id ? own : (carryRolls(own, { from, to }) as Numbers);
  const ring = kind.ring && Object.hasOwn(to.weather, kind.ring.weather) ? carried.ring : undefined;
  const { base = "" } = kind;
  const extended = Object.hasOwn(rulesetOf(to.id).hazards, base) ? base : "tornado";
  return definitionOf(withoutIdleKeys({ ...carried, ring }, to), extended, to);
}

/** `to` has the presets and files that apply under the new rules. */
export function carryDesigns(file: Editable, scenario: Scenario, books: Books): string[] {
  const kinds = designsIn(scenario).map((id) => {
    const [kind, carried] = [scenario.book.hazards[id], carriedDesign(scenario.book.hazards[id], books) as Numbers];
    writeDesign(file, id, carried);
    const lost = Object.keys(withoutIdleKeys(numbersIn(kind), scenario.book)).filter(
      (key) => (carried[key] ?? "none") === "none",
    );
    return { name: `the ${kind.name}`, lost: lost.map((key) => `${key} of the ${kind.name}`) };
  });
  const lost = kinds.flatMap((one) => one.lost);
  return [
    ...(kinds.length > 0
      ? [`As designed, with rolls as hard as before: ${listed(kinds.map(({ name }) => name))}.`]
      : []),
    ...(lost.length > 0 ? [`Left out, as these rules have no use for it: ${listed(lost)}.`] : []),
  ];
}
