import { isSheltered } from "../../engine/space/room.ts";
import { type Cell, sameCell } from "../../grid/cell.ts";
import { bestByHalving } from "../halving.ts";
import { Candidate, type Sampler } from "../sampler.ts";
import type { Objective } from "./goals.ts";
import { type Choice, keyOf, type Plan, type Planner, planKey } from "./plans.ts";
import { spreadOut } from "./spread.ts";

/** Each candidate of a step gets about this many fights before any is dropped. */
const FIRST_TRIALS = 8;
/** A step needs this many fights to tell anything. */
const LEAST_STEP = 240;
/** The budget is cut to give each member this many steps. What a step does not use goes on more. */
const PASSES = 3;
/** The share of a step that goes on playing its best few against the plan so far. */
const VALIDATION_SHARE = 0.4;
const SHORTLIST = 2;
/** The choices of one member that share any budget left at the end. */
const CLOSE_CHOICES = 6;

/**
 * Looks for a better plan a step at a time. The first changes the whole party at once, since one who flees alone may
 * do worse where all who flee do better. Each later one changes one member. A step narrows its plans down on seeds of its
 * own, and the best of them then have to beat the plan so far on the seeds of `validation`.
 */
export class PlanSearch {
  plan: Plan;
  /** The scenario's own plan, and the best so far, on the seeds of `validation`. */
  readonly own = new Candidate({});
  best = this.own;
  readonly validation: Sampler;
  /** The plans that have been played. */
  tried = 0;
  private readonly planner: Planner;
  private readonly objective: Objective;
  private readonly samplerFor: (name: string) => Sampler;
  private readonly spreads: Cell[][] = [];
  /** By member: the choices that it has had since it last had them all, and those of its last step, best first. */
  private readonly seen: Set<string>[];
  private readonly ranked: Choice[][];
  private steps = 0;
  private screened = 0;

  constructor(planner: Planner, objective: Objective, samplerFor: (name: string) => Sampler) {
    this.planner = planner;
    this.objective = objective;
    this.samplerFor = samplerFor;
    this.plan = planner.own;
    this.validation = samplerFor("final");
    this.seen = planner.members.map(() => new Set());
    this.ranked = planner.members.map(() => []);
  }

  async run(budget: number): Promise<void> {
    const { members } = this.planner;
    const step = Math.max(LEAST_STEP, Math.floor(budget / (members.length > 1 ? PASSES * members.length + 2 : 2.2)));
    const trials = Math.floor((step * VALIDATION_SHARE) / SHORTLIST);
    const left = (): number => budget - this.screened - this.validation.played;
    if (members.length === 0 || budget < step + trials) return;
    await this.validation.play([this.own], trials);
    this.objective.own = this.own.means();
    if (members.length > 1 && !this.isOver(trials))
      await this.step(this.wholePartyPlans(), Math.min(2 * step, left()), trials);
    // It ends early once every member has had all its choices since the last change.
    const settled = new Set<number>();
    for (let m = 0; left() >= step && settled.size < members.length && !this.isOver(trials); m++) {
      const member = m % members.length;
      const plans = this.optionsFor(member, candidatesFor(step * (1 - VALIDATION_SHARE)));
      const before = this.plan;
      this.ranked[member] = (await this.step(plans, step, trials)).map((plan) => plan[member]);
      if (this.plan !== before) settled.clear();
      if (this.seen[member].size === 0 && (this.plan === before || members.length === 1)) settled.add(member);
    }
    for (const m of members.keys()) {
      const share = Math.floor(left() / (members.length - m));
      if (share >= 3 * trials && !this.isOver(trials)) await this.compareCloseChoices(m, share);
    }
  }

  /** Spends what is left over on a member's best few choices, since close ones take many fights to tell apart. */
  private async compareCloseChoices(m: number, budget: number): Promise<void> {
    const { planner, objective, plan } = this;
    const alternatives = this.ranked[m]
      .filter((choice) => keyOf(choice) !== keyOf(plan[m]))
      .flatMap((choice) => [planner.with(plan, m, choice)].filter((one) => one !== undefined))
      .slice(0, CLOSE_CHOICES - 1);
    const plans = new Map(alternatives.map((one) => [new Candidate(planner.arrangementOf(one)), one]));
    if (plans.size === 0) return;
    const [chosen] = await bestByHalving(this.validation, [this.best, ...plans.keys()], {
      budget,
      score: (means) => objective.score(means, budget / 3),
    });
    const better = !this.validation.isStopped && plans.get(chosen);
    if (better) [this.best, this.plan] = [chosen, better];
  }

  private isOver(trials: number): boolean {
    const isHarmless = this.objective.goal !== "bystanders" && this.objective.score(this.best.means(), trials) === 0;
    return this.validation.isStopped || isHarmless;
  }

  /** Returns the plans, as far as they were told apart, best first. */
  private async step(plans: readonly Plan[], budget: number, trials: number): Promise<Plan[]> {
    const { planner, objective, validation } = this;
    const sampler = this.samplerFor(String(++this.steps));
    const room = budget - SHORTLIST * trials;
    const distinct = new Map([this.plan, ...plans].map((plan) => [planKey(plan), plan]));
    const tested = [...distinct.values()].slice(0, Math.floor(room / 2));
    const byCandidate = new Map(tested.map((plan) => [new Candidate(planner.arrangementOf(plan)), plan]));
    const [current] = byCandidate.keys();
    let order: Candidate[] = [];
    const bestFew = await bestByHalving(sampler, [...byCandidate.keys()], {
      budget: room,
      keep: SHORTLIST,
      mostTrials: trials,
      score: (means, candidate) => objective.score(means, candidate.trials),
      onStage: (ranked) => {
        order = [...new Set([...ranked, ...order])];
      },
    });
    this.screened += sampler.played;
    this.tried += [...byCandidate.keys()].filter((one) => one !== current && one.trials > 0).length;
    for (const chosen of bestFew[0] === current ? [] : bestFew.filter((one) => one !== current)) {
      const shortlisted = new Candidate(chosen.arrangement);
      await validation.play([shortlisted], trials);
      const score = (one: Candidate): number => objective.score(one.means(), trials);
      if (shortlisted.trials === trials && shortlisted.isPlayable && score(shortlisted) < score(this.best))
        [this.best, this.plan] = [shortlisted, byCandidate.get(chosen) as Plan];
    }
    return order.map((candidate) => byCandidate.get(candidate) as Plan);
  }

  /** Everyone takes one tactic, and stays, or makes for shelter, or goes as far as it can one way. */
  private wholePartyPlans(): Plan[] {
    const { planner } = this;
    const { members, sim, own } = planner;
    const { grid } = sim.setup.terrain;
    const placings = [
      own,
      planner.towards(
        own,
        ({ creature, places, home }) =>
          [{ at: home }, ...places].find(({ at }) => isSheltered(sim, creature, at))?.at ?? home,
      ),
      ...grid.directions.map((direction) =>
        planner.towards(own, ({ home, places }) =>
          grid.step(home, direction, grid.steps(home, places.at(-1)?.at ?? home)),
        ),
      ),
    ];
    const tactics = [undefined, ...new Set(members.flatMap((member) => member.tactics.slice(1)))];
    return placings.flatMap((plan) =>
      tactics.map((tactic) =>
        plan.map((choice, m) => (tactic && members[m].tactics.includes(tactic) ? { ...choice, tactic } : choice)),
      ),
    );
  }

  /** About so many plans that change this member: the small changes, and then choices that it has not had yet. */
  private optionsFor(m: number, size: number): Plan[] {
    const { planner, plan } = this;
    const [member, now, seen] = [planner.members[m], plan[m], this.seen[m]];
    const { grid } = planner.sim.setup.terrain;
    this.spreads[m] ??= spreadOut(planner.sim, member);
    const cells = [member.home, ...this.spreads[m]];
    const placesWhere = (test: (at: Cell) => boolean): Choice[] =>
      member.places.filter(({ at }) => test(at)).map(({ at }) => ({ ...now, at }));
    const others = member.tactics.filter((tactic) => tactic !== now.tactic);
    const small = [
      ...others.map((tactic) => ({ ...now, tactic })),
      // It may need another's place more than that one does.
      ...placesWhere((at) => plan.some((other, i) => i !== m && sameCell(other.at, at))).slice(0, 4),
      ...(sameCell(now.at, member.home) ? [] : placesWhere((at) => grid.steps(at, now.at) === 1)),
    ];
    const isNew = (choice: Choice): boolean => !seen.has(keyOf(choice));
    const moved = cells.map((at) => ({ ...now, at })).filter(isNew);
    const changed = cells.flatMap((at) => others.map((tactic) => ({ at, tactic }))).filter(isNew);
    const room = Math.max(Math.ceil(size / 2), size - small.length);
    const fresh = moved.slice(0, Math.max(Math.ceil(room * 0.6), room - changed.length));
    fresh.push(...changed.slice(0, room - fresh.length));
    for (const choice of fresh) seen.add(keyOf(choice));
    if (fresh.length === moved.length + changed.length) seen.clear();
    const fallbacks = (other: number): Choice[] => this.ranked[other];
    return [...fresh, ...small].flatMap((choice) => [planner.displacing(plan, m, choice, fallbacks) ?? plan]);
  }
}

/** How many candidates so many fights can tell apart. */
function candidatesFor(budget: number): number {
  let size = 4;
  while ((size + 1) * (31 - Math.clz32(size)) * FIRST_TRIALS <= budget) size++;
  return size;
}
