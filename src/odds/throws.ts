import { effectSpecsOf } from "../engine/perils/spec.ts";
import { perilSpecsOf } from "../engine/weather/spec.ts";
import { devilOf } from "../scenario/compile/devils.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { groundPerilsIn } from "../scenario/variants/knobs.ts";

/** Whether anything here can throw a creature. Where nothing can, the odds say nothing of throws. */
export function canThrow(scenario: Scenario): boolean {
  const { hazards, weather, creatures, book } = scenario;
  const kinds = hazards.flatMap((hazard) =>
    hazard.type === "funnel"
      ? [hazard.rules, ...(hazard.rules.forms ?? []).map((form) => devilOf(hazard.rules, form, book))]
      : [],
  );
  const rings = hazards.flatMap(({ rules: { ring } }) => (ring ? [book.weather[ring.weather]] : []));
  const perils = [
    ...kinds.flatMap((kind) => [kind, kind.trail ?? {}]),
    ...[...weather.map(({ rules }) => rules), ...rings].flatMap(perilSpecsOf),
    ...creatures.flatMap(({ attacks }) => attacks),
    ...groundPerilsIn(scenario).flatMap((key) => (key === "drop" ? [] : [book.settings[key]])),
  ];
  // A flood washes its victims along.
  return hazards.some(({ type }) => type === "flood") || perils.flatMap(effectSpecsOf).some((effect) => effect.throw);
}
