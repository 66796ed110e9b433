import { isSheltered } from "../../engine/room.ts";
import { type Cell, sameCell } from "../../grid/cell.ts";
import { race } from "../race.ts";
import { Candidate, type Sampler } from "../sampler.ts";
import type { Judge } from "./goals.ts";
import { spreadOut } from "./members.ts";
import { type Choice, keyOf, type Plan, type Planner, planKey } from "./plans.ts";

/** Each candidate of a race gets about this many fights before any is dropped. */
const FIRST_HEAT = 8;
/** A step needs this many fights to tell anything. */
const LEAST_STEP = 240;
/** The budget is cut to give each member this many steps. What a step does not use goes on more. */
const PASSES = 3;
/** The share of a step that goes on playing its race's winners against the plan so far. */
const FINAL = 0.4;
const FINALISTS = 2;
const PLAY_OFF = 6;

/**
 * Looks for a better plan a step at a time. The first changes the whole party at once, since one who flees alone may
 * do worse where all who flee do better. Each later one changes one member. A step is a race on seeds of its own,
 * whose winners then have to beat the plan so far on the seeds of `finals`.
 */
export class Search {
  plan: Plan;
  /** The scenario's own plan, and the best so far, on the seeds of `finals`. */
  readonly own = new Candidate({});
  best = this.own;
  readonly finals: Sampler;
  /** The plans that have been played. */
  tried = 0;
  private readonly planner: Planner;
  private readonly judge: Judge;
  private readonly samplerFor: (name: string) => Sampler;
  private readonly spreads: Cell[][] = [];
  /** By member: the choices that it has had since it last had them all, and those of its last race, best first. */
  private readonly seen: Set<string>[];
  private readonly ranked: Choice[][];
  private steps = 0;
  private raced = 0;

  constructor(planner: Planner, judge: Judge, samplerFor: (name: string) => Sampler) {
    this.planner = planner;
    this.judge = judge;
    this.samplerFor = samplerFor;
    this.plan = planner.own;
    this.finals = samplerFor("final");
    this.seen = planner.members.map(() => new Set());
    this.ranked = planner.members.map(() => []);
  }

  async run(budget: number): Promise<void> {
    const { members } = this.planner;
    const step = Math.max(LEAST_STEP, Math.floor(budget / (members.length > 1 ? PASSES * members.length + 2 : 2.2)));
    const trials = Math.floor((step * FINAL) / FINALISTS);
    const left = (): number => budget - this.raced - this.finals.played;
    if (members.length === 0 || budget < step + trials) return;
    await this.finals.play([this.own], trials);
    this.judge.own = this.own.means();
    if (members.length > 1 && !this.isOver(trials))
      await this.step(this.openings(), Math.min(2 * step, left()), trials);
    // It ends early once every member has had all its choices since the last change.
    const settled = new Set<number>();
    for (let m = 0; left() >= step && settled.size < members.length && !this.isOver(trials); m++) {
      const member = m % members.length;
      const plans = this.optionsFor(member, fieldFor(step * (1 - FINAL)));
      const before = this.plan;
      this.ranked[member] = (await this.step(plans, step, trials)).map((plan) => plan[member]);
      if (this.plan !== before) settled.clear();
      if (this.seen[member].size === 0 && (this.plan === before || members.length === 1)) settled.add(member);
    }
    for (const m of members.keys()) {
      const share = Math.floor(left() / (members.length - m));
      if (share >= 3 * trials && !this.isOver(trials)) await this.playOff(m, share);
    }
  }

  /** Spends what is left over on a member's best few choices, since close ones take many fights to tell apart. */
  private async playOff(m: number, budget: number): Promise<void> {
    const { planner, judge, plan } = this;
    const rivals = this.ranked[m]
      .filter((choice) => keyOf(choice) !== keyOf(plan[m]))
      .flatMap((choice) => [planner.with(plan, m, choice)].filter((one) => one !== undefined))
      .slice(0, PLAY_OFF - 1);
    const plans = new Map(rivals.map((one) => [new Candidate(planner.arrangementOf(one)), one]));
    if (plans.size === 0) return;
    const [winner] = await race(this.finals, [this.best, ...plans.keys()], {
      budget,
      score: (means) => judge.score(means, budget / 3),
    });
    const better = !this.finals.isStopped && plans.get(winner);
    if (better) [this.best, this.plan] = [winner, better];
  }

  private isOver(trials: number): boolean {
    const isHarmless = this.judge.goal === "party" && this.judge.score(this.best.means(), trials) === 0;
    return this.finals.isStopped || isHarmless;
  }

  /** Returns the plans, as far as they were told apart, best first. */
  private async step(plans: readonly Plan[], budget: number, trials: number): Promise<Plan[]> {
    const { planner, judge, finals } = this;
    const sampler = this.samplerFor(String(++this.steps));
    const room = budget - FINALISTS * trials;
    const distinct = new Map([this.plan, ...plans].map((plan) => [planKey(plan), plan]));
    const field = [...distinct.values()].slice(0, Math.floor(room / 2));
    const byCandidate = new Map(field.map((plan) => [new Candidate(planner.arrangementOf(plan)), plan]));
    const [held] = byCandidate.keys();
    let order: Candidate[] = [];
    const winners = await race(sampler, [...byCandidate.keys()], {
      budget: room,
      keep: FINALISTS,
      mostTrials: trials,
      score: (means, candidate) => judge.score(means, candidate.trials),
      onHeat: (leaders) => {
        order = [...new Set([...leaders, ...order])];
      },
    });
    this.raced += sampler.played;
    this.tried += field.length - 1;
    for (const winner of winners[0] === held ? [] : winners.filter((one) => one !== held)) {
      const finalist = new Candidate(winner.arrangement);
      await finals.play([finalist], trials);
      const score = (one: Candidate): number => judge.score(one.means(), trials);
      if (finalist.trials === trials && finalist.isPlayable && score(finalist) < score(this.best))
        [this.best, this.plan] = [finalist, byCandidate.get(winner) as Plan];
    }
    return order.map((candidate) => byCandidate.get(candidate) as Plan);
  }

  /** Everyone takes one tactic, and stays, or makes for shelter, or goes as far as it can one way. */
  private openings(): Plan[] {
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

/** How many can run in a race of so many fights. */
function fieldFor(budget: number): number {
  let size = 4;
  while ((size + 1) * (31 - Math.clz32(size)) * FIRST_HEAT <= budget) size++;
  return size;
}
