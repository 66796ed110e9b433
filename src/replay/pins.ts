import { PinError } from "../dice/pins.ts";
import type { DiceLog } from "../engine/simulation.ts";
import type { Step } from "../engine/snapshots.ts";
import { ScenarioError } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";

export function newDiceLog(): DiceLog {
  return { realDice: [], matchedPins: new Set(), unfitPins: new Map() };
}

/** Turns a value that its dice cannot show into an error that says where it was given. */
export function reportingBadPins(scenario: Scenario, play: () => Step): Step {
  try {
    return play();
  } catch (error) {
    if (!(error instanceof PinError)) throw error;
    const { path, line } = error.isRealDice ? { path: ["dice", error.pin], line: undefined } : scenario.pins[error.pin];
    throw new ScenarioError(scenario.file, [{ path: [...path, "value"], line, message: error.message }]);
  }
}
