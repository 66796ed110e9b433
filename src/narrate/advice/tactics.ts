import { hasEnemies, neutralsOf } from "../../odds/sides.ts";
import type { Scenario, ScenarioCreature } from "../../scenario/scenario.ts";
import type { TacticId } from "../../tactics/index.ts";

type TacticWords = readonly [doing: string, does: string];

/** As a headline has it, and as one creature is told. */
const TACTIC_WORDS: Record<TacticId, TacticWords> = {
  still: ["staying put", "stays put, whatever happens"],
  flee: ["keeping clear", "runs whenever danger comes near"],
  shelter: ["taking shelter", "makes for shelter, or failing that keeps clear"],
  fight: ["standing to fight", "fights, and gives no ground to the storm"],
  skirmish: ["skirmishing", "fights, but keeps out of the storm's way"],
  rescue: ["going to the rescue", "brings the bystanders and the fallen to safety"],
  route: ["keeping to the route", "keeps to the route"],
};
/** `skirmish` and `rescue` come to something else where there is nobody to fight, or no bystander. */
const WATCHFUL: TacticWords = ["keeping watch", "steps out of danger's way, and helps any who fall"];
const GUARDED: TacticWords = ["holding back", "looks for no fight, and brings any who fall to safety"];

/** What an advised tactic comes to for this creature. */
export function tacticWords(scenario: Scenario, creature: ScenarioCreature, tactic: TacticId): TacticWords {
  const hasFoes = hasEnemies(scenario, creature);
  if (tactic === "rescue" && neutralsOf(scenario).length === 0) return hasFoes ? GUARDED : WATCHFUL;
  return tactic === "skirmish" && !hasFoes ? WATCHFUL : TACTIC_WORDS[tactic];
}
