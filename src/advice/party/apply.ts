import { valueAt, withKeys } from "../../scenario/keys.ts";
import { loadLike } from "../../scenario/load.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import type { Editable } from "../../scenario/text/editable.ts";
import { type Arrangement, variationOf, walksOf } from "../../scenario/variants/arrangement.ts";
import { vary, writeVariation } from "../../scenario/variants/vary.ts";

/** The scenario with the advice taken, checked as a file would be. */
export function advised(scenario: Scenario, arrangement: Arrangement): Scenario {
  if (!arrangement.creatures?.length) return scenario;
  const varied = vary(scenario, variationOf(scenario, arrangement));
  const walks = walksOf(scenario, arrangement);
  if (walks.length === 0) return varied;
  const interventions = [valueAt(varied.source, "interventions") || [], walks].flat();
  return loadLike(varied, withKeys(varied.source, { interventions }));
}

/** Makes the same change in the scenario's text. */
export function writeAdvice(file: Editable, scenario: Scenario, arrangement: Arrangement): void {
  writeVariation(file, scenario, variationOf(scenario, arrangement));
  for (const walk of walksOf(scenario, arrangement)) file.push(["interventions"], walk);
}
