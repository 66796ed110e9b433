import type { LevelTable } from "../../odds/levels/levels.ts";
import { ScenarioError } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { Editable } from "../../scenario/text/editable.ts";
import { type Variation, vary } from "../../scenario/variants/vary.ts";
import { isSameValue } from "../edit/changes/differences.ts";
import { designsIn } from "../edit/design/designs.ts";
import { writeVariant } from "../edit/design/variants.ts";

function sourceWith(scenario: Scenario, variation: Variation): unknown {
  if (designsIn(scenario).length === 0) return vary(scenario, variation).source;
  const file = new Editable(JSON.stringify(scenario.source));
  writeVariant(file, scenario, variation);
  return file.get([]);
}

/** Whether two scenarios are the same but for the numbers that a row of the table sets. */
export function differsOnlyByRow(before: Scenario, now: Scenario, { rows }: LevelTable): boolean {
  if (rows.length === 0) return false;
  try {
    const [a, b] = [before, now].map((one) => [sourceWith(one, rows[0].variation), one.rulesFiles]);
    return isSameValue(a, b);
  } catch (error) {
    // What the row names is gone.
    if (error instanceof ScenarioError) return false;
    throw error;
  }
}
