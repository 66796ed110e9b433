import "./no-eval.ts";
import type { Step } from "../engine/snapshots.ts";
import { type LogLine, narrator } from "../narrate/log.ts";
import { run } from "../replay/fight.ts";
import { checkRecording, readRecording } from "../replay/recording.ts";
import { stepsOf } from "../replay/rerun.ts";
import { checkOptions } from "../scenario/load.ts";
import { formatProblem } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { type JobRequest, runJob } from "./import/jobs.ts";
import { type Source, scenarioOf } from "./source.ts";

export type News =
  | { type: "scenario"; scenario: Scenario }
  | { type: "rounds"; rounds: { step: Step; lines: LogLine[] }[] }
  | { type: "done"; seed: string; digest: string; warnings: string[]; isRecorded: boolean }
  | { type: "failed"; message: string };

/** Rounds go out in batches of about this many creature states, so that no message holds up the page. */
const BATCH = 2000;

const send = (news: News): void => postMessage(news);

function play(source: Source): void {
  const scenario = scenarioOf(source);
  send({ type: "scenario", scenario });
  const rounds: { step: Step; lines: LogLine[] }[] = [];
  const add = (step: Step, lines: LogLine[]): void => {
    rounds.push({ step, lines });
    if (rounds.length * (scenario.creatures.length + 10) >= BATCH) send({ type: "rounds", rounds: rounds.splice(0) });
  };
  const saved = readRecording(source.text, source.file);
  if (saved && run(scenario).digest !== saved.digest) {
    checkRecording(saved, scenario);
    for (const [i, step] of stepsOf(saved, scenario).entries())
      add(
        step,
        saved.rounds[i].log.map((text) => ({ text, event: step.events.length, rules: [] })),
      );
    send({ type: "rounds", rounds });
    send({ type: "done", seed: scenario.seed, digest: saved.digest, warnings: [], isRecorded: true });
    return;
  }
  const tell = narrator(scenario);
  // A game at the table is played with the seed on show. Any seed but its own would play on from there by tactics.
  const played = scenario.table ? { ...scenario, seed: checkOptions(scenario, source).seed } : scenario;
  const { seed, digest, warnings } = run(played, source, (step) => add(step, tell(step.events)));
  send({ type: "rounds", rounds });
  send({
    type: "done",
    seed,
    digest,
    warnings: warnings.map((warning) => formatProblem(undefined, warning)),
    isRecorded: false,
  });
}

addEventListener("message", ({ data }: MessageEvent<Source | JobRequest>) => {
  try {
    if ("job" in data) void runJob(data);
    else play(data);
  } catch (error) {
    send({ type: "failed", message: (error as Error).message });
  }
});
