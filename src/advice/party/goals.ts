import { isContest, neutralsOf, sidesOf } from "../../odds/sides.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { type Candidate, meanOfTerms } from "../sampler.ts";

export const GOALS = ["party", "win", "bystanders"] as const;
export type Goal = (typeof GOALS)[number];

/** All that advice measures, as outcomes. */
const MEASURES = {
  anyDead: "someone dies",
  dead: "how many die",
  anyDown: "someone is down",
  down: "how many are down",
  damage: "damage",
  wins: "party wins",
  winsAlive: "party wins and nobody dies",
  bystandersAlive: "neutrals alive",
  bystandersSaved: "neutrals saved",
} as const;
export type Measure = keyof typeof MEASURES;

const MORE_IS_BETTER: readonly Measure[] = ["wins", "winsAlive", "bystandersAlive", "bystandersSaved"];

/** A rise in the measure times this is a change for the worse. */
export const signOf = (measure: Measure): number => (MORE_IS_BETTER.includes(measure) ? -1 : 1);

/** What each goal goes by. A later measure only breaks a tie. */
const ORDER: Record<Goal, readonly Measure[]> = {
  party: ["anyDead", "dead", "anyDown", "down", "damage"],
  win: ["winsAlive", "anyDead", "dead", "anyDown", "down", "damage"],
  bystanders: ["bystandersAlive", "anyDead", "dead", "bystandersSaved", "anyDown", "damage"],
};

/** With the goal `bystanders`, what a death in the party counts for, where a bystander's counts for 1. */
const PARTY_DEATH_WEIGHT = 0.1;
/** The tie-breakers weigh as much as so many deaths in all the trials played. */
const TIE_BREAKER_DEATHS = 8;
/** A difference below this is worth no move: in a chance or a count, and as a share of the party's hit points. No death is slight. */
const SLIGHT = { count: 0.002, damage: 0.005 };

/** Says which of two plans is better for a goal. Its samplers measure its `metrics`. */
export class Objective {
  readonly goal: Goal;
  readonly measures: readonly Measure[];
  readonly metrics: readonly string[];
  /** The means of the scenario's own plan. A bystander or a victory that it has is not given up just to spare a few hit points. */
  own: readonly number[] = [];
  private readonly hp: number;

  constructor(scenario: Scenario, goal: Goal) {
    this.goal = goal;
    const hasBystanders = neutralsOf(scenario).length > 0;
    const applies: Partial<Record<Measure, boolean>> = {
      wins: isContest(scenario),
      winsAlive: goal === "win",
      bystandersAlive: hasBystanders,
      bystandersSaved: hasBystanders,
    };
    this.measures = (Object.keys(MEASURES) as Measure[]).filter((measure) => applies[measure] ?? true);
    this.metrics = this.measures.map((measure) => MEASURES[measure]);
    this.hp = sidesOf(scenario)[0].members.reduce((sum, i) => sum + scenario.creatures[i].hp, 0) || 1;
  }

  /**
   * The lower the better. A few fights say little of a rare death and more of lesser harm, so that counts for much at
   * first, and fades to a tie-breaker as the trials grow.
   */
  score(means: readonly number[], trials: number): number {
    const of = (measure: Measure): number => means[this.measures.indexOf(measure)] ?? 0;
    const harm = of("dead") + (of("anyDown") + of("down")) / 6 + Math.min(2, of("damage") / this.hp) / 6;
    const weight = Math.min(1, TIE_BREAKER_DEATHS / trials);
    const lost = (measure: Measure): number =>
      Math.max(0, (this.own[this.measures.indexOf(measure)] ?? 0) - of(measure));
    if (this.goal === "bystanders")
      return (
        PARTY_DEATH_WEIGHT * of("dead") -
        of("bystandersAlive") +
        weight * (harm - of("bystandersSaved")) * PARTY_DEATH_WEIGHT
      );
    const failure = this.goal === "win" ? 1 - of("winsAlive") : of("anyDead");
    return failure + weight * (harm + lost("bystandersAlive") / 3 + lost("wins") / 12);
  }

  /** The measure in which B is clearly better than A, if it is no worse in any that matters more. */
  gain(a: Candidate, b: Candidate): Measure | undefined {
    for (const measure of ORDER[this.goal]) {
      const { loss, margin } = this.loss(a, b, measure);
      if (loss > 0) return undefined;
      if (-loss > Math.max(margin, this.slight(measure))) return measure;
    }
    return undefined;
  }

  /**
   * Whether B, which asks for less, does as well as A. A loss that could be chance is forgiven, though less readily in the
   * first measure, and not at all if it `isStrict`.
   */
  doesAsWell(a: Candidate, b: Candidate, isStrict = false): boolean {
    for (const [i, measure] of ORDER[this.goal].entries()) {
      const { loss, margin } = this.loss(a, b, measure);
      if (loss > Math.max(isStrict ? 0 : i === 0 ? margin / 2 : margin, this.slight(measure))) return false;
      if (-loss > Math.max(margin, this.slight(measure))) return true;
    }
    return true;
  }

  /** How much worse B is, and half the width of the interval around that. */
  private loss(a: Candidate, b: Candidate, measure: Measure): { loss: number; margin: number } {
    const m = this.measures.indexOf(measure);
    const trials = Math.min(a.trials, b.trials);
    const { value, hi } = meanOfTerms(trials, (k) => b.values[m][k] - a.values[m][k]);
    return { loss: value * signOf(measure), margin: hi - value };
  }

  private slight(measure: Measure): number {
    if (measure === "anyDead") return 0;
    return measure === "damage" ? SLIGHT.damage * this.hp : SLIGHT.count;
  }
}
