import { computed } from "@preact/signals";
import { odds } from "../../odds/odds.ts";
import type { Odds } from "../../odds/results.ts";
import { sampleRisk } from "../../odds/risk.ts";
import type { Softening } from "../../odds/tuning/soften.ts";
import type { Crew } from "../../odds/workers/crew.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { Question } from "./question.ts";

export const EFFORTS = {
  "10,000 fights": {},
  "100,000 fights": { trials: 100_000 },
  "to ±1 point": { precision: 0.01 },
  "to ±0.25 points": { precision: 0.0025 },
};
export type Effort = keyof typeof EFFORTS;

export function isFinished({ ended }: Odds): boolean {
  return ended !== "running" && ended !== "cancelled";
}

/** The odds of one fight. Its scenario never changes, so they cannot be those of another. */
export class FightOdds {
  readonly scenario: Scenario;
  readonly summary = new Question<Odds>();
  /** Just enough fights to tell whether a death is likely. */
  readonly sample = new Question<Odds>();
  readonly softening = new Question<Softening>();
  /** The summary once it has finished, and the sample until then, so that a warning agrees with the summary. */
  readonly best = computed(() => {
    const full = this.summary.answer.value;
    return full && isFinished(full) ? full : this.sample.answer.value;
  });
  private readonly crew: Crew | undefined;
  private askedWith: Effort | undefined;

  constructor(scenario: Scenario, crew: Crew | undefined) {
    this.scenario = scenario;
    this.crew = crew;
  }

  /** Works out what is missing. `effort` is that of the summary, if anything shows it. One that has finished is kept. */
  work(effort: Effort | undefined): void {
    const { scenario, crew, sample, summary } = this;
    const isSampled = sample.progress.peek() !== undefined || sample.answer.peek() || sample.failure.peek();
    // At the table the players decide, so odds are run only when they are asked for.
    if (!scenario.game && !isSampled) sample.ask(({ signal }) => sampleRisk(scenario, { crew, signal }));
    if (!effort) this.dropUnfinishedSummary();
    else if (effort !== this.askedWith) {
      this.askedWith = effort;
      summary.ask((options) => odds(scenario, { ...options, ...EFFORTS[effort], crew, danger: true }));
    }
  }

  /** Gives up whatever is unfinished. */
  stop(): void {
    this.dropUnfinishedSummary();
    for (const question of [this.sample, this.softening]) if (question.progress.peek() !== undefined) question.forget();
  }

  private dropUnfinishedSummary(): void {
    if (this.summary.progress.peek() === undefined) return;
    this.summary.forget();
    this.askedWith = undefined;
  }
}
