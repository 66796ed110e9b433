import { type Cell, sameCell } from "../../grid/cell.ts";
import { Candidate, type Sampler } from "../sampler.ts";
import type { Objective } from "./goals.ts";
import { type Choice, keyOf, type Plan, type Planner, planKey } from "./plans.ts";

/** The smaller changes that get a full test, for each member. */
const TRIES = 4;
/** The nearer places that get a quick test, and its share of a full test's trials. */
const NEARER = 16;
const QUICK_SHARE = 1 / 8;
/** The share of the budget that is kept for comparing the result with the whole plan, on more trials. */
const LAST_TEST_SHARE = 0.3;
/** Fewer fights than this cannot show that a change gains nothing. */
const LEAST_TRIALS = 24;

/**
 * The plan without the changes that gain nothing, and with shorter moves where those do as well. Each is compared with
 * the whole plan, so that small losses do not add up.
 */
export async function trimmed(
  planner: Planner,
  objective: Objective,
  sampler: Sampler,
  plan: Plan,
  budget: number,
): Promise<Plan> {
  const changed = [...plan.keys()].filter((m) => keyOf(plan[m]) !== keyOf(planner.own[m]));
  const trials = Math.max(
    LEAST_TRIALS,
    Math.floor((budget * (1 - LAST_TEST_SHARE)) / (1 + changed.length * (TRIES + NEARER * QUICK_SHARE))),
  );
  const candidates = new Map<string, Candidate>();
  const candidateOf = (one: Plan): Candidate => {
    const candidate = candidates.get(planKey(one)) ?? new Candidate(planner.arrangementOf(one));
    candidates.set(planKey(one), candidate);
    return candidate;
  };
  const whole = candidateOf(plan);
  /** False if the budget or the time has run out. */
  const played = async (plans: readonly Plan[], upTo: number): Promise<boolean> => {
    const all = [...new Set([whole, ...plans.map(candidateOf)])];
    if (all.reduce((sum, one) => sum + Math.max(0, upTo - one.trials), sampler.played) > budget) return false;
    await sampler.play(all, upTo);
    return !sampler.isStopped && whole.isPlayable;
  };
  let kept = plan;
  const plansWith = (m: number, choices: readonly Choice[]): Plan[] =>
    choices.map((choice) => planner.with(kept, m, choice) ?? kept).filter((one) => planKey(one) !== planKey(kept));
  const takeFirstOf = async (plans: readonly Plan[], isStrict = false): Promise<void> => {
    for (const smaller of plans) {
      const candidate = candidateOf(smaller);
      if (
        !(await played([smaller], trials)) ||
        !candidate.isPlayable ||
        !objective.doesAsWell(whole, candidate, isStrict)
      )
        continue;
      kept = smaller;
      return;
    }
  };

  for (const m of changed) await takeFirstOf(plansWith(m, [planner.own[m]]));
  for (const m of changed) {
    const [own, { at, tactic }] = [planner.own[m], kept[m]];
    await takeFirstOf(
      plansWith(m, [
        { at: own.at, tactic },
        { at, tactic: own.tactic },
      ]),
    );
  }
  const beforeShortening = kept;
  const quickTrials = Math.ceil(trials * QUICK_SHARE);
  const score = (one: Candidate): number => objective.score(one.means(quickTrials), quickTrials);
  for (const m of changed) {
    const plans = plansWith(
      m,
      nearerPlaces(planner, m, kept[m].at).map((at) => ({ ...kept[m], at })),
    );
    if (plans.length === 0 || !(await played(plans, quickTrials))) continue;
    const promising = plans.filter((one) => score(candidateOf(one)) <= score(whole));
    await takeFirstOf(promising.slice(0, 2), true);
  }
  // One of so many tries may have passed by luck.
  const results = [...new Set([kept, beforeShortening])].filter((one) => one !== plan);
  const all = [whole, ...results.map(candidateOf)];
  const left = all.reduce((sum, one) => sum + one.trials, budget - sampler.played);
  if (results.length > 0) await played(results, Math.floor(left / all.length));
  return results.find((one) => candidateOf(one).isPlayable && objective.doesAsWell(whole, candidateOf(one))) ?? plan;
}

/** Nearest first: the places beside its own, and at each distance those that are most on the way. */
function nearerPlaces({ members, sim }: Planner, m: number, to: Cell): Cell[] {
  const { grid } = sim.setup.terrain;
  const { home, places } = members[m];
  const length = (at: Cell): number => grid.distanceSquared(home, at);
  const rank = places.findIndex(({ at }) => sameCell(at, to));
  const rings = new Map<number, Cell[]>();
  for (const [i, { at }] of places.entries()) {
    const steps = grid.steps(home, at);
    // One that comes later in the list is further to walk to, though it may look nearer.
    if (rank < 0 || length(at) >= length(to) || (i > rank && steps < grid.steps(home, to))) continue;
    rings
      .set(steps, rings.get(steps) ?? [])
      .get(steps)
      ?.push(at);
  }
  const order = [...rings.values()].flatMap((ring) =>
    ring
      .sort((a, b) => grid.distanceSquared(a, to) - grid.distanceSquared(b, to))
      .map((at, i) => ({ at, turn: grid.steps(home, at) === 1 ? 0 : i })),
  );
  return order
    .sort((a, b) => a.turn - b.turn)
    .slice(0, NEARER)
    .map(({ at }) => at)
    .sort((a, b) => length(a) - length(b));
}
