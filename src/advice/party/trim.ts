import { sameCell } from "../../grid/cell.ts";
import { Candidate, type Sampler } from "../sampler.ts";
import type { Judge } from "./goals.ts";
import { type Choice, keyOf, type Plan, type Planner, planKey } from "./plans.ts";

/** Fewer fights than this cannot show that a move gains nothing. */
const LEAST_TRIALS = 20;

/**
 * The plan without the changes that gain nothing, and with shorter moves where those do as well. Each is held against
 * the whole plan, so that small losses do not add up.
 */
export async function trimmed(
  planner: Planner,
  judge: Judge,
  sampler: Sampler,
  plan: Plan,
  budget: number,
): Promise<Plan> {
  const changed = [...plan.keys()].filter((m) => keyOf(plan[m]) !== keyOf(planner.own[m]));
  const tries = changed.reduce(
    (sum, m) => sum + 1 + withOwnTactic(planner, m, plan[m]).length + shorterMoves(planner, m, plan[m]).length,
    1,
  );
  const trials = Math.max(LEAST_TRIALS, Math.floor(budget / tries));
  const whole = new Candidate(planner.arrangementOf(plan));
  const tried = new Set<string>();
  let kept = plan;
  const take = async (m: number, choices: readonly Choice[]): Promise<void> => {
    for (const choice of choices) {
      const smaller = planner.with(kept, m, choice);
      if (!smaller || tried.has(planKey(smaller)) || sampler.played + 2 * trials - whole.trials > budget) continue;
      tried.add(planKey(smaller));
      const candidate = new Candidate(planner.arrangementOf(smaller));
      await sampler.play([whole, candidate], trials);
      if (sampler.isStopped) return;
      if (!candidate.isPlayable || !judge.doesAsWell(whole, candidate)) continue;
      kept = smaller;
      return;
    }
  };
  for (const m of changed) await take(m, [planner.own[m]]);
  for (const m of changed) await take(m, withOwnTactic(planner, m, kept[m]));
  for (const m of changed) await take(m, shorterMoves(planner, m, kept[m]));
  return kept;
}

function withOwnTactic({ own }: Planner, m: number, { at, tactic }: Choice): Choice[] {
  return tactic === own[m].tactic ? [] : [{ at, tactic: own[m].tactic }];
}

/** No move, and then a third of it, two thirds, and a step less. */
function shorterMoves({ members, sim }: Planner, m: number, { at, tactic }: Choice): Choice[] {
  const { grid } = sim.setup.terrain;
  const { home, places } = members[m];
  const length = grid.steps(home, at);
  const rank = places.findIndex((place) => sameCell(place.at, at));
  const nearer = [home, ...places.slice(0, Math.max(0, rank)).map((place) => place.at)];
  const lengths = new Set([0, Math.ceil(length / 3), Math.ceil((2 * length) / 3), length - 1]);
  return [...lengths].flatMap((steps) =>
    nearer
      .filter((cell) => steps < length && grid.steps(home, cell) === steps)
      .sort((a, b) => grid.distanceSquared(a, at) - grid.distanceSquared(b, at))
      .slice(0, 1)
      .map((cell) => ({ at: cell, tactic })),
  );
}
