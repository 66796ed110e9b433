import { isContest, neutralsOf, sidesOf } from "../../odds/sides.ts";
import type { SamplingOptions } from "../../odds/workers/batches.ts";
import { Findings } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { whole } from "../../scenario/schema/fields.ts";
import { parse } from "../../scenario/schema/parse.ts";
import { checkBudget } from "../budget.ts";
import { Candidate, checkingSeed, Sampler } from "../sampler.ts";
import { type Advice, type Comparison, resultOf } from "./advice.ts";
import { advised } from "./apply.ts";
import { GOALS, type Goal, Objective } from "./goals.ts";
import { type Allowed, membersOf } from "./members.ts";
import { Planner, planKey } from "./plans.ts";
import { PlanSearch } from "./search.ts";
import { standingOf } from "./standing.ts";
import { trimmed } from "./trim.ts";

/** `trials` is the budget, in fights. */
export interface AdviseOptions extends SamplingOptions<Advice> {
  /** The cells that each may move. By default it is its own speed, and at the table all that its turn allows. */
  readonly within?: number | string;
  /** One of `GOALS`. The default is `party`. */
  readonly goal?: string;
  /** The ids of those who are to change nothing. */
  readonly keep?: readonly string[];
  readonly keepTactics?: boolean;
}

/** The default budget for a light fight. */
export const USUAL_BUDGET = 30_000;
const MOST_WITHIN = 100;
/** Every fight's result is kept until the end. */
const MOST_FIGHTS = 5_000_000;
/** The cells that may have to be looked at, over the whole party. */
const MOST_PLACES = 500_000;
/** The shares of the budget that are kept for dropping needless changes, and for the check. */
const SHARES = { trim: 0.15, check: 0.2 };
/** The check goes so many trials at a time. One that is stopped counts once it has had the first of them. */
const CHECK_EVERY = 100;

function checkOptions(
  scenario: Scenario,
  options: AdviseOptions,
): Allowed & { goal: Goal; seed: string; budget: number } {
  const findings = new Findings(scenario.file);
  const { seed, budget } = checkBudget(scenario, options, USUAL_BUDGET);
  parse(whole(1, MOST_FIGHTS), budget, ["trials"], findings);
  const within =
    options.within === undefined ? undefined : parse(whole(0, MOST_WITHIN), options.within, ["within"], findings);
  const party = sidesOf(scenario)[0].members.map((i) => scenario.creatures[i]);
  const ids = party.map(({ id }) => id);
  const keep = (options.keep ?? []).map((id) => findings.pick(["keep"], "member of the party", id, ids));
  const goal = findings.pick(["goal"], "goal", options.goal ?? "party", GOALS) as Goal;
  findings.stopIfErrors();
  if (goal === "bystanders" && neutralsOf(scenario).length === 0)
    findings.refuse(["goal"], "this scenario has no bystanders to save");
  if (goal === "win" && !isContest(scenario))
    findings.refuse(["goal"], "this scenario has no fight for the party to win");
  const { width, height } = scenario.map;
  const places = party
    .filter(({ id }) => !keep.includes(id))
    .reduce((sum, { speed }) => sum + Math.min(width * height, (2 * (within ?? speed) + 1) ** 2), 0);
  if (places > MOST_PLACES)
    findings.refuse(["within"], "gives a party of this size too many places to try; ask for fewer cells");
  return { within, keep, keepTactics: options.keepTactics === true, goal, seed, budget };
}

/** Searches the party's places and tactics for the least risk, the safest win, or the most bystanders saved. */
export async function advise(
  scenario: Scenario,
  options: AdviseOptions = {},
): Promise<Advice & { readonly scenario: Scenario }> {
  const { goal, seed, budget, ...allowed } = checkOptions(scenario, options);
  const objective = new Objective(scenario, goal);
  const samplers: Sampler[] = [];
  const played = (): number => samplers.reduce((sum, sampler) => sum + sampler.played, 0);
  let report = (): void => {};
  const samplerOf = (own: string): Sampler => {
    samplers.push(new Sampler(scenario, objective.metrics, own, options, () => report()));
    return samplers[samplers.length - 1];
  };
  const samplerFor = (name: string): Sampler => samplerOf(`${seed}/advice-${name}`);
  const fresh = samplerOf(checkingSeed(seed));
  const own = new Candidate({});
  // This reports a pin that does not fit as any fight would, before the places are worked out.
  await fresh.play([own], 1);
  const sim = standingOf(scenario);
  const { members, held } = membersOf(scenario, sim, allowed);
  const planner = new Planner(sim, members);
  const search = new PlanSearch(planner, objective, samplerFor);
  let check: Comparison | undefined;
  const answer = (cancelled: boolean): Advice => {
    const comparison = check ?? { sampler: search.validation, own: search.own, best: search.best, plan: search.plan };
    const counts = { members: members.length, plans: search.tried, fights: played() };
    return {
      goal,
      ...resultOf(planner, objective, comparison),
      checked: comparison === check,
      cancelled,
      ...counts,
      held,
    };
  };
  let share = (): number => played() / budget;
  report = () => options.onProgress?.(Math.min(1, share()), () => answer(false));

  const trials = Math.max(1, Math.floor((budget * SHARES.check) / 2));
  const reserved = Math.floor(budget * SHARES.trim);
  await search.run(budget - 2 * trials - reserved);
  // Trimming may also use some of the fights that the search did not.
  const forTrimming = Math.min(budget - 2 * trials - played(), 1.5 * reserved);
  const plan = await trimmed(planner, objective, samplerFor("trim"), search.plan, forTrimming);
  const best = planKey(plan) === planKey(planner.own) ? own : new Candidate(planner.arrangementOf(plan));
  const searched = share();
  share = () => searched + ((1 - searched) * best.trials) / trials;
  for (let done = 0; done < trials && !fresh.isStopped; ) {
    done = Math.min(trials, Math.max(done + CHECK_EVERY, Math.floor(done * 1.25)));
    await fresh.play([own, best], done);
    if (!fresh.isStopped) check = { sampler: fresh, own, best, plan };
  }
  const advice = answer(fresh.isStopped);
  return { ...advice, scenario: advised(scenario, advice.arrangement) };
}
