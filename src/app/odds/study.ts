import { computed, effect, signal, untracked } from "@preact/signals";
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
import { type Variation, writeVariation } from "../../scenario/vary.ts";
import { encounter, fight, forPlayers, playback } from "../current.ts";
import { fromWhereItStands, gameOnShow } from "../encounter/fight.ts";
import type { View } from "../encounter/showing.ts";
import { Question } from "./question.ts";

/** The summary, the danger map and the warning are about the fight on show. */
export const studied = computed(() => (forPlayers ? undefined : fight.value?.scenario));

/** Comparisons, sweeps and searches start from the encounter's own, so their results stay while one is looked at. */
export const original = computed(() => {
  const { scenario, content, fight: shown } = encounter();
  const game = gameOnShow(content.value);
  return shown.value && (game ? fromWhereItStands(scenario.value, game) : scenario.value);
});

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
  if (!scenario) return;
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
  for (const question of [summary, sample]) question.forget();
  askedWith.value = undefined;
  upToRound.value = Infinity;
  // At the table the players decide, so odds are run only when they are asked for.
  if (scenario && !scenario.game) sample.ask((options) => sampleWipes(scenario, options));
});
original.subscribe(() => {
  for (const question of [comparison, sweeping, tuning, finding, softening]) question.forget();
});
effect(askSummary);
computed(encounter).subscribe(() => {
  layer.value = undefined;
});

export function watchView(view: View): void {
  encounter().look(view, () => {
    playback().pauseAt(0);
    playback().autoplay();
  });
}

/** Plays another seed of the fight on show. */
export function watch(seed: string | undefined): void {
  watchView({ label: "an example", ...encounter().view.value, seed });
}

export function watchVariation(seed: string | undefined, variation: Variation, label: string): void {
  watchView({
    label: `a variant: ${label}`,
    seed,
    change: (file, scenario) => writeVariation(file, scenario, variation),
  });
}

const SOFTENED_WORDS = "tuned to be survivable";
export const SOFTENED = `a variant: ${SOFTENED_WORDS}`;

export function watchSoftened(): void {
  const scenario = original.value;
  if (!scenario) return;
  softening.ask(async (options) => {
    const answer = await soften(scenario, options);
    if (answer.variation && !options.signal?.aborted)
      watchVariation(fight.value?.seed, answer.variation, SOFTENED_WORDS);
    return answer;
  });
}
