import type { Candidate, Sampler } from "./sampler.ts";

export interface HalvingOptions {
  /** In fights. It is exceeded only if it cannot give each candidate one. */
  readonly budget: number;
  /** The lowest wins, and of equals the one that was listed first. `means` are those of the sampler's metrics. */
  score(means: readonly number[], candidate: Candidate): number;
  /** How many are left at the end. The default is 1. */
  readonly keep?: number;
  /** No candidate plays more trials than this. */
  readonly mostTrials?: number;
  /** Gets the candidates of each stage, best first. */
  onStage?(ranked: readonly Candidate[]): void;
}

/**
 * Successive halving: each stage has an equal share of the budget, and then drops its worse half. Trials that a candidate
 * has already played cost nothing. Returns the best first; if it is stopped, the best of the last whole stage, or none.
 */
export async function bestByHalving(
  sampler: Sampler,
  candidates: readonly Candidate[],
  { budget, score, keep = 1, mostTrials = Infinity, onStage }: HalvingOptions,
): Promise<Candidate[]> {
  const end = sampler.played + budget;
  const listed = new Map(candidates.map((candidate, i) => [candidate, i]));
  let [remaining, ranked, trials] = [[...listed.keys()], [] as Candidate[], 0];
  while (remaining.length > 0) {
    // The halvings that it takes to get down to `keep`.
    const stages = Math.max(1, 32 - Math.clz32(Math.ceil(remaining.length / keep) - 1));
    const more = Math.floor((end - sampler.played) / stages / remaining.length);
    trials = Math.max(1, Math.min(mostTrials, trials + more));
    await sampler.play(remaining, trials);
    if (sampler.isStopped) break;
    ranked = remaining
      .filter(({ isPlayable }) => isPlayable)
      .map((one) => ({ one, score: score(one.means(trials), one), place: listed.get(one) ?? 0 }))
      .sort((a, b) => a.score - b.score || a.place - b.place)
      .map(({ one }) => one);
    onStage?.(ranked);
    if (stages === 1) break;
    remaining = ranked.slice(0, Math.max(keep, Math.ceil(ranked.length / 2)));
  }
  return ranked.slice(0, keep);
}
