import { sameCell } from "../../grid/cell.ts";
import type { Arrangement } from "../../scenario/variants/arrangement.ts";
import { bestByHalving } from "../halving.ts";
import { Candidate, type Sampler } from "../sampler.ts";
import type { Path, Paths } from "./paths.ts";
import { Proposals } from "./proposals.ts";
import type { Scoring } from "./scoring.ts";
import { closeness, type PartTargets, targetsOf } from "./targets.ts";

/** Shares of the search's budget: for the first paths, for all the rounds of refining, and for the best few. */
const SHARES = { first: 0.3, refining: 0.55, last: 0.15 };
const REFININGS = 8;
const LEADERS = 4;
/** The fights that it takes to rank a path, on average. */
const FIGHTS_FOR_A_PATH = 30;
const MOST_PATHS = 400;

/** Of two paths that do as well, the plainer wins, and the one that changes less. */
const COSTS = { change: 0.02, newStart: 0.02, bend: 0.01, distance: 0.15 };
/** A miss this small leaves nothing to refine. */
const GOOD_ENOUGH = 0.02;
const FAR_OFF = 0.3;

/** The proposals are drawn on the caller's thread, which gets a turn after this many steps along them. */
const STEPS_TO_A_PAUSE = 20_000;

/** Compares paths with each other and with the hazard's own way, and then with small changes to the best. */
export class PathSearch {
  /** The fight as it is. */
  readonly own = new Candidate({});
  readonly tried = new Map<Candidate, Path>();
  private leaders: readonly Candidate[] = [];
  private readonly sampler: Sampler;
  private readonly scoring: Scoring;
  private readonly paths: Paths;
  private readonly goals: readonly PartTargets[];
  private readonly proposals: Proposals;

  constructor(sampler: Sampler, scoring: Scoring, paths: Paths) {
    this.sampler = sampler;
    this.scoring = scoring;
    this.paths = paths;
    this.goals = scoring.needs.map(({ subjects, needsHarm }) => ({ targets: targetsOf(paths, subjects), needsHarm }));
    this.proposals = new Proposals(paths, this.goals, sampler.seed);
  }

  /** The best so far. */
  get best(): Candidate {
    const played = [this.own, ...this.tried.keys()].filter(({ trials }) => trials >= this.own.trials);
    return this.leaders[0] ?? this.ranked(played)[0] ?? this.own;
  }

  async run(budget: number): Promise<void> {
    const { sampler, proposals, scoring } = this;
    const first = await this.candidates(budget * SHARES.first, () => proposals.fresh());
    await this.narrowDown([this.own, ...first], budget * SHARES.first, LEADERS);
    for (let round = 0; round < REFININGS && !sampler.isStopped; round++) {
      const miss = scoring.miss(this.best.means());
      if (miss <= GOOD_ENOUGH && round > 0) break;
      const share = (budget * SHARES.refining) / REFININGS;
      // While the leader is still far off, some are new paths.
      const turns = [...this.parents(), ...(miss > FAR_OFF ? [undefined] : [])];
      const others = await this.candidates(share, (i) => {
        const parent = turns[i % turns.length];
        const path = parent && this.tried.get(parent);
        return path ? proposals.near(path, scoring.missed(parent.means())) : proposals.fresh();
      });
      await this.narrowDown([...this.leaders, ...others], share, LEADERS);
    }
    await this.narrowDown([this.own, ...this.leaders], budget * SHARES.last, 1);
  }

  /** The leaders, the first of them twice, and then the best of the paths that fail in other ways than they do. */
  private parents(): Candidate[] {
    const failing = (one: Candidate): string => this.scoring.missed(one.means()).join();
    const leaders = this.leaders.filter((one) => this.tried.has(one));
    const seen = new Set(leaders.map(failing));
    const others = this.ranked([...this.tried.keys()]).filter(
      (one) => !seen.has(failing(one)) && seen.add(failing(one)),
    );
    return [...leaders.slice(0, 1), ...leaders.slice(0, 3), ...others.slice(0, 2)];
  }

  private ranked(candidates: readonly Candidate[]): Candidate[] {
    return candidates
      .filter((one) => one.isPlayable && one.trials > 0)
      .map((one) => ({ one, score: this.score(one) }))
      .sort((a, b) => a.score - b.score)
      .map(({ one }) => one);
  }

  private async candidates(budget: number, propose: (i: number) => Path | undefined): Promise<Candidate[]> {
    const candidates: Candidate[] = [];
    const count = Math.min(MOST_PATHS, Math.max(2, Math.round(budget / FIGHTS_FOR_A_PATH)));
    for (let i = 0, since = this.paths.stepsTested; i < count && !this.sampler.isStopped; i++) {
      const path = propose(i);
      if (path) {
        candidates.push(new Candidate(this.arrangementOf(path)));
        this.tried.set(candidates[candidates.length - 1], path);
      }
      if (this.paths.stepsTested - since < STEPS_TO_A_PAUSE) continue;
      await new Promise((resolve) => setTimeout(resolve));
      since = this.paths.stepsTested;
    }
    return candidates;
  }

  /** In a game its first place stays as it was played, and the path begins where it stands. */
  private arrangementOf([start, ...rest]: Path): Arrangement {
    const { index, at } = this.paths.hazard;
    const hasMoved = this.sampler.scenario.game !== undefined && !sameCell(start, at);
    return { hazards: [hasMoved ? { index, at, path: [start, ...rest] } : { index, at: start, path: rest }] };
  }

  private async narrowDown(candidates: readonly Candidate[], budget: number, keep: number): Promise<void> {
    // All of a leader's fights count, so that bad luck in its first few does not put it out.
    const score = (_: readonly number[], candidate: Candidate): number => this.score(candidate);
    // The first stage has too few fights to overrule an earlier ranking.
    const onStage = (leaders: readonly Candidate[]): void => {
      if (leaders[0].trials >= (this.leaders[0]?.trials ?? 0)) this.leaders = leaders.slice(0, LEADERS);
    };
    const leaders = await bestByHalving(this.sampler, candidates, { budget: Math.floor(budget), score, keep, onStage });
    if (!this.sampler.isStopped && leaders.length > 0) this.leaders = leaders;
  }

  private score(candidate: Candidate): number {
    const [path, means] = [this.tried.get(candidate), candidate.means()];
    const isMoved = path && !sameCell(path[0], this.paths.start);
    const cost = path ? COSTS.change + (isMoved ? COSTS.newStart : 0) + COSTS.bend * (path.length - 2) : 0;
    // Where a path has no effect yet, coming closer is the only sign of progress.
    const shortfall = this.goals.reduce((sum, { targets }, i) => {
      if (!this.scoring.isTooMild(means, i)) return sum;
      return sum + 1 - (path ? closeness(this.paths, path, targets) : 0);
    }, 0);
    return this.scoring.miss(means) + cost + COSTS.distance * shortfall;
  }
}
