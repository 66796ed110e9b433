import { computed, effect, signal, untracked } from "@preact/signals";
import { stringify } from "yaml";
import { checkSampling, type SamplingOptions } from "../../odds/batches.ts";
import type { Comparison } from "../../odds/compare.ts";
import { chancesBy, type DangerCounts } from "../../odds/danger.ts";
import type { Finds } from "../../odds/find.ts";
import { odds } from "../../odds/odds.ts";
import type { Odds } from "../../odds/report.ts";
import { type Softening, soften } from "../../odds/soften.ts";
import type { Sweep } from "../../odds/sweep.ts";
import type { Tuning } from "../../odds/tune.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { type Variation, vary } from "../../scenario/vary.ts";
import { encounter, reseed } from "../encounter.ts";
import { fight, openFight } from "../fight.ts";
import { forPlayers } from "../mode.ts";
import { autoplay, pauseAt } from "../playback.ts";
import { Question } from "./question.ts";

// The odds are those of the file that was opened. Watching one of its fights, or a variant, leaves them as they are.

const text = computed(() => (forPlayers ? undefined : (fight.value?.source.variantOf ?? fight.value?.source)?.text));
/** Each fight comes with its own copy of the scenario, so only the first of a text is taken. */
export const studied = computed(() => (text.value === undefined ? undefined : fight.peek()?.timeline.layout.scenario));

export const EFFORTS = {
  "10,000 fights": {},
  "100,000 fights": { trials: 100_000 },
  "to ±1 point": { precision: 0.01 },
  "to ±0.25 points": { precision: 0.0025 },
};
export const effort = signal<keyof typeof EFFORTS>("10,000 fights");

export const summary = new Question<Odds>();
/** Just enough fights to tell whether a wipe is likely. */
export const sample = new Question<Odds>();
export const comparison = new Question<Comparison>();
export const sweeping = new Question<Sweep>();
export const tuning = new Question<Tuning>();
export const finding = new Question<Finds>();
export const softening = new Question<Softening>();

export const layer = signal<keyof DangerCounts | undefined>(undefined);
export const upToRound = signal(Infinity);

/** The chance for each cell that the danger map shows, if it is on. */
export const overlay = computed(() => {
  const map = summary.answer.value?.danger;
  return map && layer.value && chancesBy(map, layer.value, upToRound.value);
});

/** A page of the side panel shows the summary. */
export const summaryOnShow = signal(false);
/** The effort with which this scenario's summary was asked for, if it has been. */
const askedWith = signal<keyof typeof EFFORTS | undefined>(undefined);

/** Plays more fights until the share of wipes is clearly on one side of a half, or there are as many as in a summary. */
async function sampleWipes(scenario: Scenario, { crew, signal: stop }: SamplingOptions<Odds>): Promise<Odds> {
  const most = checkSampling([scenario], {}, 10_000).trials;
  for (let trials = 20; ; trials *= 4) {
    const found = await odds(scenario, { crew, signal: stop, trials: Math.min(trials, most) });
    // Three standard errors, since each look is a chance to be misled. All of them together err under 1 time in 100.
    const isClear = Math.abs(found.party.allDown.p - 0.5) >= 1.5 / Math.sqrt(trials);
    if (isClear || trials >= most || stop?.aborted) return found;
  }
}

/** The summary is worked out only while something shows it. One that has finished is kept. */
function askSummary(): void {
  const scenario = studied.value;
  if (!scenario || scenario.table) return;
  const isShown = summaryOnShow.value || layer.value !== undefined;
  if (isShown && askedWith.value !== effort.value) {
    const wanted = EFFORTS[effort.value];
    askedWith.value = effort.value;
    untracked(() => summary.ask((options) => odds(scenario, { ...options, ...wanted, danger: true })));
  } else if (!isShown && summary.progress.peek() !== undefined) {
    summary.forget();
    askedWith.value = undefined;
  }
}

studied.subscribe((scenario) => {
  for (const question of [summary, sample, comparison, sweeping, tuning, finding, softening]) question.forget();
  askedWith.value = undefined;
  upToRound.value = Infinity;
  // At the table the players decide, so there are no odds to run at every turn.
  if (scenario && !scenario.table) sample.ask((options) => sampleWipes(scenario, options));
});
effect(askSummary);
computed(() => encounter.value?.id).subscribe(() => {
  layer.value = undefined;
});

/** Plays one fight of the file, or of a variant of it. */
export function watch(seed: string | undefined, variant?: Scenario, label = "changed"): void {
  const source = encounter.value?.source;
  if (!source) return;
  if (!variant) reseed(seed, autoplay);
  else {
    const shown = {
      file: source.file,
      text: stringify(variant.source),
      seed,
      rulesFiles: variant.rulesFiles,
      variantOf: source,
      label,
    };
    openFight(shown, () => {
      pauseAt(0);
      autoplay();
    });
  }
}

export function watchVariation(seed: string | undefined, variation: Variation, label: string): void {
  if (studied.value) watch(seed, vary(studied.value, variation), label);
}

export function watchSoftened(): void {
  const scenario = studied.value;
  if (!scenario) return;
  softening.ask(async (options) => {
    const answer = await soften(scenario, options);
    if (answer.variation && !options.signal?.aborted)
      watchVariation(fight.value?.seed, answer.variation, "tuned to be survivable");
    return answer;
  });
}
