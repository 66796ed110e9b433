import type { Step } from "../../engine/snapshots.ts";
import { type LogLine, narrator } from "../../narrate/log/log.ts";
import { run } from "../../replay/fight.ts";
import { checkRecording, readRecording } from "../../replay/recording.ts";
import { stepsOf } from "../../replay/rerun.ts";
import { withScript } from "../../scenario/compile/compile.ts";
import { checkOptions } from "../../scenario/load.ts";
import { formatProblem } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import type { Source } from "./source.ts";

export interface FightJob {
  readonly scenario: Scenario;
  /** In place of the scenario's own. */
  readonly seed?: string;
  /** The text of a replay, to be shown as it was saved if today's rules would play it otherwise. */
  readonly recording?: string;
}

export interface ToldRound {
  readonly step: Step;
  readonly lines: readonly LogLine[];
}

export interface FightResult {
  readonly seed: string;
  readonly digest: string;
  readonly warnings: readonly string[];
  /** It is shown from a replay file, since today's rules would play it otherwise. */
  readonly isRecorded: boolean;
}

/** Does what can take long. The page gives it to a worker. Once `signal` aborts, the work is given up. */
export interface Runner {
  load(source: Source, signal: AbortSignal): Promise<Scenario>;
  play(job: FightJob, onRounds: (rounds: readonly ToldRound[]) => void, signal: AbortSignal): Promise<FightResult>;
}

/** Rounds go out in batches of about this many creature states, so that no message holds up the page. */
const BATCH = 2000;

export function playFight(
  job: FightJob,
  onRounds: (rounds: readonly ToldRound[], isLast: boolean) => void,
): FightResult {
  const rounds: ToldRound[] = [];
  const result = playRounds(job, (round) => {
    if (rounds.push(round) * (job.scenario.creatures.length + 10) >= BATCH) onRounds(rounds.splice(0), false);
  });
  onRounds(rounds, true);
  return result;
}

function playRounds({ scenario, seed, recording }: FightJob, onRound: (round: ToldRound) => void): FightResult {
  const saved = recording === undefined ? undefined : readRecording(recording, scenario.file);
  if (saved && run(scenario).digest !== saved.digest) {
    checkRecording(saved, scenario);
    for (const [i, step] of stepsOf(saved, scenario).entries())
      onRound({ step, lines: saved.rounds[i].log.map((text) => ({ text, event: step.events.length, rules: [] })) });
    return { seed: scenario.seed, digest: saved.digest, warnings: [], isRecorded: true };
  }
  // A script of a game was played with the seed on show. Any seed but its own would play on from there by tactics.
  const played = scenario.table ? withScript(scenario, { seed: checkOptions(scenario, { seed }).seed }) : scenario;
  const tell = narrator(played);
  const replay = run(played, { seed }, (step) => onRound({ step, lines: tell(step.events) }));
  const warnings = replay.warnings.map((warning) => formatProblem(undefined, warning));
  return { seed: replay.seed, digest: replay.digest, warnings, isRecorded: false };
}
