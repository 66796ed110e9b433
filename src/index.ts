export { type Aim, type AimOptions, aim } from "./advice/aim/aim.ts";
export type { Advice, AdvisedMove } from "./advice/party/advice.ts";
export { type AdviseOptions, advise } from "./advice/party/advise.ts";
export { type CellSafety, type SafePlace, type SafetyMap, safetyAt } from "./advice/safety/map.ts";
export { type SafetyOptions, safetyMap } from "./advice/safety/safety.ts";
export type { NeededRoll, Pin } from "./dice/pins.ts";
export type { Action } from "./engine/actions/action.ts";
export type { FightEvent, RuleId } from "./engine/events.ts";
export type { Roll } from "./engine/rolls/names.ts";
export type { Snapshot, Step } from "./engine/snapshots.ts";
export { chatMessages, toldToPlayers } from "./exporters/chat.ts";
export { type FoundryOptions, foundrySceneOf } from "./exporters/foundry.ts";
export { type UvttOptions, uvttOf } from "./exporters/uvtt.ts";
export * from "./forecast/index.ts";
export type { Cell } from "./grid/cell.ts";
export { type Account, accountLines } from "./importers/account.ts";
export { type Imported, type ImportFile, importFiles, listCreatures } from "./importers/import.ts";
export type { ImportOptions } from "./importers/scenario-draft.ts";
export { writeImported } from "./importers/write.ts";
export { adviceSentences } from "./narrate/advice/advice.ts";
export { aimSentences } from "./narrate/advice/aim.ts";
export { safetySentences } from "./narrate/advice/safety.ts";
export { type AloudLine, aloudNarrator, readOut } from "./narrate/aloud/index.ts";
export { houseRules } from "./narrate/briefing/briefing.ts";
export { inEffect } from "./narrate/briefing/in-effect.ts";
export { type LogLine, narrator } from "./narrate/log/log.ts";
export { REASONS } from "./narrate/log/reasons.ts";
export { levelsMarkdown } from "./narrate/odds/levels.ts";
export { oddsSentences } from "./narrate/odds/odds.ts";
export { type CompareOptions, type Comparison, compare } from "./odds/compare.ts";
export { chancesBy, type DangerMap } from "./odds/counting/danger-map.ts";
export { type FindOptions, type Finds, find } from "./odds/find.ts";
export { type LevelOptions, type LevelRow, type LevelTable, tuneByLevel } from "./odds/levels/levels.ts";
export { type OddsOptions, odds } from "./odds/odds.ts";
export type { Odds } from "./odds/results.ts";
export { type Softening, soften } from "./odds/tuning/soften.ts";
export { type Sweep, type SweepOptions, sweep } from "./odds/tuning/sweep.ts";
export { type TuneOptions, type Tuning, tune } from "./odds/tuning/tune.ts";
export type { SamplingOptions } from "./odds/workers/batches.ts";
export { Crew, type Port } from "./odds/workers/crew.ts";
export { hand } from "./odds/workers/jobs.ts";
export { digestOf } from "./replay/digest.ts";
export { type Replay, run } from "./replay/fight.ts";
export type { CreatureReport, RoundReport } from "./replay/report.ts";
export {
  act,
  beginTurn,
  endTurn,
  legalActions,
  nextActor,
  type PlayedStep,
  type StepOptions,
  start,
  stepRound,
  stepTurn,
} from "./replay/steps.ts";
export { type LoadOptions, loadScenario, type RunOptions } from "./scenario/load.ts";
export { formatProblem, type Problem, ScenarioError } from "./scenario/problems.ts";
export type { Scenario } from "./scenario/scenario.ts";
export { Editable } from "./scenario/text/editable.ts";
export { type Variation, vary } from "./scenario/variants/vary.ts";
export * from "./sheet/index.ts";
