import type { Candidate, Sampler } from "./sampler.ts";

export interface RaceOptions {
  /** In fights. It is passed only if it cannot give each candidate one. */
  readonly budget: number;
  /** From the means of the sampler's metrics. The lowest wins, and of equals the one that was listed first. */
  score(means: readonly number[], candidate: Candidate): number;
  /** How many are left at the end. The default is 1. */
  readonly keep?: number;
  /** No candidate plays more trials than this. */
  readonly mostTrials?: number;
  /** Gets those that are left after each heat, best first. */
  onHeat?(leaders: readonly Candidate[]): void;
}

/**
 * Successive halving: each heat has an equal share of the budget, and its worse half drops out. Trials that a candidate
 * has already played cost nothing. Returns the best first; if it is stopped, the leaders of the last whole heat, or none.
 */
export async function race(
  sampler: Sampler,
  candidates: readonly Candidate[],
  { budget, score, keep = 1, mostTrials = Infinity, onHeat }: RaceOptions,
): Promise<Candidate[]> {
  const end = sampler.played + budget;
  const listed = new Map(candidates.map((candidate, i) => [candidate, i]));
  let [field, leaders, trials] = [[...listed.keys()], [] as Candidate[], 0];
  while (field.length > 0) {
    const heats = Math.max(1, 32 - Math.clz32(Math.ceil(field.length / keep) - 1));
    const more = Math.floor((end - sampler.played) / heats / field.length);
    trials = Math.max(1, Math.min(mostTrials, trials + more));
    await sampler.play(field, trials);
    if (sampler.isStopped) break;
    leaders = field
      .filter(({ isPlayable }) => isPlayable)
      .map((one) => ({ one, score: score(one.means(trials), one), place: listed.get(one) ?? 0 }))
      .sort((a, b) => a.score - b.score || a.place - b.place)
      .map(({ one }) => one);
    onHeat?.(leaders);
    if (heats === 1) break;
    field = leaders.slice(0, Math.max(keep, Math.ceil(leaders.length / 2)));
  }
  return leaders.slice(0, keep);
}
