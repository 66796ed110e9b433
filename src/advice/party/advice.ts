import { type Cell, sameCell } from "../../grid/cell.ts";
import type { Chance, Estimate } from "../../odds/intervals.ts";
import type { Arrangement } from "../../scenario/variants/arrangement.ts";
import type { TacticId } from "../../tactics/index.ts";
import type { Candidate, Sampler } from "../sampler.ts";
import type { Goal, Measure, Objective } from "./goals.ts";
import type { Held } from "./members.ts";
import type { Plan, Planner } from "./plans.ts";

/** What one of the party is to do differently. */
export interface AdvisedMove {
  readonly id: string;
  readonly from: Cell;
  /** Absent if it keeps its place. */
  readonly to?: Cell;
  /** At the table: it walks there in its turn of this round. */
  readonly round?: number;
  /** The way there goes up or down a cliff. */
  readonly climbs?: true;
  /** Absent if it keeps its own. */
  readonly tactic?: TacticId;
}

/** One measure without the advice and with it, on the same seeds. */
export interface Effect {
  readonly isChance: boolean;
  readonly before: Estimate;
  readonly after: Estimate;
  /** After less before. */
  readonly difference: Estimate;
}

export interface Advice {
  readonly goal: Goal;
  /** The chance that someone in the party dies. */
  readonly before: Chance;
  readonly after: Chance;
  readonly difference: Estimate;
  /** None if nothing helps. */
  readonly moves: readonly AdvisedMove[];
  readonly arrangement: Arrangement;
  /** The first measure in which the advice is clearly better. */
  readonly gain: Measure | undefined;
  readonly effects: Partial<Record<Measure, Effect>>;
  /** The figures are those of `odds` with this seed and so many trials. */
  readonly seed: string;
  readonly trials: number;
  /** Those seeds played no part in the search. */
  readonly checked: boolean;
  readonly cancelled: boolean;
  /** How many of the party it could change, how many plans it played, and its fights in all. */
  readonly members: number;
  readonly plans: number;
  readonly fights: number;
  readonly held: readonly { readonly id: string; readonly why: Held }[];
}

/** A plan and the scenario's own, on one sampler's seeds. */
export interface Comparison {
  readonly sampler: Sampler;
  readonly own: Candidate;
  readonly best: Candidate;
  readonly plan: Plan;
}

type Result = Omit<Advice, "goal" | "checked" | "cancelled" | "members" | "plans" | "fights" | "held">;

/** A plan that is not clearly better is not advised. */
export function resultOf(planner: Planner, objective: Objective, { sampler, own, best, plan }: Comparison): Result {
  const trials = Math.min(own.trials, best.isPlayable ? best.trials : Infinity);
  const gain = trials > 0 && best !== own && best.isPlayable ? objective.gain(own, best) : undefined;
  const after = gain ? best : own;
  const effectOf = (m: number): Effect => ({
    isChance: sampler.isChance[m],
    before: sampler.reading(own, m, trials),
    after: sampler.reading(after, m, trials),
    difference: gain ? sampler.difference(own, best, m) : { value: 0, lo: 0, hi: 0 },
  });
  const death = effectOf(objective.measures.indexOf("anyDead"));
  const chance = ({ value, lo, hi }: Estimate): Chance => ({ p: value, lo, hi });
  return {
    before: chance(death.before),
    after: chance(death.after),
    difference: death.difference,
    moves: gain ? movesOf(planner, plan) : [],
    arrangement: after.arrangement,
    gain,
    effects: Object.fromEntries(objective.measures.map((measure, m) => [measure, effectOf(m)])),
    seed: sampler.seed,
    trials,
  };
}

/** A fall in the chance of winning that is worth asking again for. */
const LARGE_FALL = 0.1;

/** Whether the advice buys its gain by giving up much of the fight. The goal `win` does not. */
export function givesUpWinning({ goal, effects: { wins } }: Advice): boolean {
  return goal !== "win" && wins !== undefined && wins.difference.hi < 0 && wins.difference.value <= -LARGE_FALL;
}

function movesOf({ members }: Planner, plan: Plan): AdvisedMove[] {
  return members.flatMap(({ creature: { id }, home, places, tactics, round }, m) => {
    const { at, tactic } = plan[m];
    const place = places.find((one) => sameCell(one.at, at));
    const move = place && {
      to: at,
      ...(round !== undefined && { round }),
      ...(place.climbs && { climbs: true as const }),
    };
    return move || tactic !== tactics[0] ? { id, from: home, ...move, ...(tactic !== tactics[0] && { tactic }) } : [];
  });
}
