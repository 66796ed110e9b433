import { ScenarioError } from "../scenario/problems.ts";
import type { Scenario, ScenarioCreature } from "../scenario/scenario.ts";
import { workOfRound } from "../scenario/work.ts";
import { givesAid } from "../tactics/helping/aid.ts";
import { fights, type TacticId } from "../tactics/index.ts";
import { type Chance, wilson } from "./intervals.ts";
import { Measurement } from "./measure.ts";
import { alreadyIn, hasEnemies, sidesOf } from "./sides.ts";
import type { Execution } from "./workers/batches.ts";

// How the party behaves can move the odds far more than their interval, so they come with two other ways to behave.

const STYLES = ["noReaction", "playsWell"] as const;
export type Style = (typeof STYLES)[number];

/** What the members of the party do. */
export interface Conduct {
  /** By id. */
  readonly tactics: Readonly<Record<string, TacticId>>;
  /** The ids of those who help the fallen, and have the means to. */
  readonly aid: readonly string[];
}

export interface StyleOdds extends Conduct {
  /** The scenario's own party does just this, so the figures are the headline's. */
  readonly isOwn: boolean;
  /** The first so many of the headline's seeds. */
  readonly trials: number;
  /** Absent until a fight has finished, and if a pin does not fit one of these fights. */
  readonly anyDead?: Chance;
  readonly unfitPin?: true;
}

export interface Assumptions extends Record<Style, StyleOdds> {
  /** Its `anyDead` is on the seeds of the other two, which makes it the fair figure to hold them against. */
  readonly own: Conduct & { readonly trials: number; readonly anyDead?: Chance };
}

/** Each style plays one fight for so many of the headline's, within these bounds. */
const TRIALS = { oneFor: 20, least: 100, most: 500 };
/** A heavy style plays fewer, down to the least that tell anything. */
const WORK = { most: 2e8, leastTrials: 20 };

function membersOf(scenario: Scenario): ScenarioCreature[] {
  const dead = alreadyIn(scenario, "dead");
  return sidesOf(scenario)[0].members.flatMap((i) => (dead.includes(i) ? [] : scenario.creatures[i]));
}

function tacticIn(style: Style, creature: ScenarioCreature, scenario: Scenario): TacticId {
  const { tactic } = creature;
  const isFighter = fights(tactic) && hasEnemies(scenario, creature);
  if (style === "noReaction") return isFighter ? "fight" : "still";
  // With no enemy, these two already take shelter, and with more care than `shelter` does.
  if (tactic === "rescue" || tactic === "skirmish") return tactic;
  return isFighter ? "skirmish" : "shelter";
}

/** It is not loaded again from its source, so that the sides, and any game at the table, stay as they are. */
function inStyle(scenario: Scenario, style: Style): Scenario {
  const members = new Set(membersOf(scenario));
  const creatures = scenario.creatures.map((one) =>
    members.has(one) ? { ...one, tactic: tacticIn(style, one, scenario), aid: style === "playsWell" } : one,
  );
  return { ...scenario, creatures };
}

function conductOf(scenario: Scenario): Conduct {
  const members = membersOf(scenario);
  const canFirstAid = scenario.book.settings.firstAid !== undefined && members.length > 1;
  const helps = (one: ScenarioCreature): boolean =>
    givesAid(one) &&
    (canFirstAid || Boolean(one.heals?.length) || one.tactic === "skirmish" || one.tactic === "rescue");
  return {
    tactics: Object.fromEntries(members.map(({ id, tactic }) => [id, tactic])),
    aid: members.filter(helps).map(({ id }) => id),
  };
}

interface StyleRun {
  readonly scenario: Scenario;
  readonly conduct: Conduct;
  /** Absent where the style is the scenario's own, or a pin does not fit it. */
  measurement: Measurement | undefined;
  unfitPin?: true;
}

/** Plays the two styles on the headline's seeds. */
export class StyleSampler {
  /** How many fights each style is to play. */
  readonly trials: number;
  private readonly own: Conduct;
  private readonly runs: readonly StyleRun[];
  /** The headline's deaths in its first `trials` fights. */
  private ownDeaths: number | undefined;

  constructor(scenario: Scenario, seed: string, headlineTrials: number) {
    this.own = conductOf(scenario);
    this.runs = STYLES.map((style) => {
      const variant = inStyle(scenario, style);
      const conduct = conductOf(variant);
      const isOwn = JSON.stringify(conduct) === JSON.stringify(this.own);
      const measurement = isOwn ? undefined : new Measurement([variant], ["someone dies"], seed);
      return { scenario: variant, conduct, measurement };
    });
    const wanted = Math.min(TRIALS.most, Math.max(TRIALS.least, Math.floor(headlineTrials / TRIALS.oneFor)));
    const work = Math.max(...this.runs.map(({ scenario }) => workOfRound(scenario) * Math.max(1, scenario.rounds)));
    this.trials = Math.min(headlineTrials, wanted, Math.max(WORK.leastTrials, Math.floor(WORK.most / work)));
  }

  /** Takes the headline's count of fights with a death, after each batch. */
  follow(deaths: number, done: number): void {
    if (done === this.trials) this.ownDeaths = deaths;
  }

  async run(execution: Execution, onBatch: () => void): Promise<void> {
    for (const run of this.runs) {
      try {
        await run.measurement?.run(this.trials, execution, onBatch);
      } catch (error) {
        // A pin that fits the scenario's own fights is no reason to refuse their odds.
        if (!(error instanceof ScenarioError)) throw error;
        run.measurement = undefined;
        run.unfitPin = true;
      }
    }
  }

  /** There are none for a party of nobody. */
  answer(headline: Chance, headlineTrials: number): Assumptions | undefined {
    if (Object.keys(this.own.tactics).length === 0) return undefined;
    const [noReaction, playsWell] = this.runs.map(({ conduct, measurement, unfitPin }): StyleOdds => {
      if (unfitPin) return { ...conduct, isOwn: false, trials: 0, unfitPin };
      const { p, lo, hi } = measurement ? wilson(measurement.sums[0][0].sum, measurement.trials) : headline;
      const trials = measurement?.trials ?? headlineTrials;
      return { ...conduct, isOwn: !measurement, trials, anyDead: trials > 0 ? { p, lo, hi } : undefined };
    });
    const anyDead = this.ownDeaths === undefined ? undefined : wilson(this.ownDeaths, this.trials);
    return { own: { ...this.own, trials: anyDead ? this.trials : 0, anyDead }, noReaction, playsWell };
  }
}
