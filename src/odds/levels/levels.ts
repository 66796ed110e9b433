import { formatDice, meanOfDice } from "../../dice/dice.ts";
import { damageDice } from "../../dice/notation.ts";
import { MAX_LEVEL } from "../../rules/party.ts";
import { shorten } from "../../scenario/names.ts";
import { Findings } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { share } from "../../scenario/schema/fields.ts";
import { parse } from "../../scenario/schema/parse.ts";
import { type Variation, vary } from "../../scenario/variants/vary.ts";
import { targetOf } from "../tuning/tune.ts";
import { amountsIn } from "../tuning/values.ts";
import { VariantSearch } from "../tuning/variant-search.ts";
import { checkSampling, type SamplingOptions } from "../workers/batches.ts";
import { type FoundDamage, findDamage, type Searcher } from "./find-damage.ts";
import {
  type Difficulty,
  damageAt,
  difficultyFor,
  ownDice,
  shareAvoided,
  tunedHazardOf,
  variationFor,
} from "./numbers.ts";
import { atLevel, levelParty } from "./party.ts";

export interface LevelRow extends Omit<FoundDamage, "amount"> {
  readonly level: number;
  /** The DC or the attack bonus, unless the damage has no roll. */
  readonly difficulty: number | undefined;
  /** The share of the party's rolls that save, or of the attacks on it that miss, before any penalty. */
  readonly avoided: number | undefined;
  readonly damage: string;
  readonly meanDamage: number;
  /** Its damage reached nobody in the party in any fight. */
  readonly meetsNobody?: true;
  /** The hazard's other DCs and damage, by key. */
  readonly others: Readonly<Record<string, string | number>>;
  /** For `vary`: all of these numbers, and the level of any ready party that the scenario has. */
  readonly variation: Variation;
}

export interface LevelTable {
  readonly seed: string;
  /** For each amount that is tried. */
  readonly trials: number;
  readonly ended: "done" | "cancelled" | "running";
  readonly metric: string;
  readonly isChance: boolean;
  readonly target: number;
  /** The kind's name, and the path of the damage that is searched. */
  readonly name: string;
  readonly path: string;
  readonly roll: Pick<Difficulty, "check" | "against"> | undefined;
  /** The roles that play in the places of a party that has no levels. */
  readonly standIns: readonly string[];
  /** The members whose hit points or saves do not all follow the level. */
  readonly fixed: readonly string[];
  readonly levels: readonly number[];
  /** Those that are finished. */
  readonly rows: readonly LevelRow[];
}

export interface LevelOptions extends SamplingOptions<LevelTable> {
  /** Such as "1-20", which is the default, or "1,5,11-13". */
  readonly levels?: string | readonly number[];
  readonly metric: string;
  readonly target: number | string;
  /** The damage to search, by default the first hazard's, and any range to keep it in. */
  readonly vary?: { readonly path: string; readonly values?: string };
  /** The chance that the average member saves, or is missed. */
  readonly avoided?: number | string;
}

function levelsOf(given: LevelOptions["levels"] = `1-${MAX_LEVEL}`, findings: Findings): number[] {
  const levels = String(given)
    .split(",")
    .flatMap((part) => {
      const [, from, to = from] = /^\s*(\d+)\s*(?:(?:[-–]|\.\.|to)\s*(\d+)\s*)?$/.exec(part) ?? [];
      const [low, high] = [Number(from), Number(to)];
      if (!(low >= 1 && low <= high && high <= MAX_LEVEL))
        findings.refuse(
          ["levels"],
          `needs levels from 1 to ${MAX_LEVEL}, such as 1-20 or 1,5,11, not "${shorten(String(given))}"`,
        );
      return Array.from({ length: high - low + 1 }, (_, i) => low + i);
    });
  return [...new Set(levels)].sort((a, b) => a - b);
}

/** About how many times a level plays its trials. */
const STEPS = 6;

/** For each level of the ready party, the difficulty that follows its saves and the damage that then meets a target. */
export async function tuneByLevel(given: Scenario, options: LevelOptions): Promise<LevelTable> {
  const findings = new Findings(given.file);
  const party = levelParty(given);
  const { scenario, members, standIns, fixed } = party;
  const { settings } = scenario.book;
  const levels = levelsOf(options.levels, findings);
  const { metric } = options;
  const { isChance, target } = targetOf(scenario, options);
  const avoided =
    options.avoided === undefined ? undefined : parse(share(0.05, 0.95), options.avoided, ["avoided"], findings);
  if (settings.pool) findings.refuse([], "cannot tune by level: the ready party's numbers are for a d20, not a pool");
  const subject = tunedHazardOf(scenario, options.vary?.path);
  const [{ key, dice }] = subject.damage;
  const range = options.vary?.values;
  const amounts = range ? amountsIn(range) : ownDice(dice);
  const sampling = checkSampling(Array(STEPS).fill(scenario), options, 1000);
  checkSampling(Array(STEPS * levels.length).fill(scenario), sampling, sampling.trials);

  const rows: LevelRow[] = [];
  const answer = (ended: LevelTable["ended"]): LevelTable => ({
    ...sampling,
    ...{ ended, metric, isChance, target, name: subject.name, path: `${subject.ids[0]}.${key}` },
    roll: subject.main && { check: subject.main.check, against: subject.main.against },
    ...{ standIns, fixed, levels, rows: [...rows] },
  });
  const sheetsIn = ({ creatures }: Scenario): Scenario["creatures"] => members.map((i) => creatures[i]);
  for (const level of levels) {
    const levelled = vary(scenario, atLevel(party, level));
    const sheets = sheetsIn(levelled);
    const rolls = subject.difficulties.map((one) => difficultyFor(one, sheetsIn(scenario), sheets, avoided));
    const main = rolls.find((one) => one.key === subject.main?.key);
    const numbersAt = (amount: string): Record<string, string | number> => ({
      ...Object.fromEntries(rolls.map((one) => [one.key, one.dc ?? one.attack ?? 0])),
      ...damageAt(subject, amount),
    });
    let done = 0;
    const searchOf: Searcher = (tried, part = 1) => {
      const trials = Math.max(Math.min(sampling.trials, 50), Math.ceil(sampling.trials * part));
      let counted = 0;
      const variations = tried.map((amount) => variationFor(subject, numbersAt(amount)));
      return new VariantSearch(levelled, variations, metric, { ...sampling, trials }, options, (steps) => {
        [done, counted] = [done + Math.max(0, steps - counted) * part, steps];
        options.onProgress?.((rows.length + Math.min(1, done / STEPS)) / levels.length, () => answer("running"));
      });
    };
    const found = await findDamage(searchOf, amounts, target, !range);
    const { verdict } = found;
    let { amount, outcome } = found;
    let meetsNobody = false;
    if (verdict === "no-effect") {
      // The search has no reason to prefer its least amount, which is none.
      if (!range) [amount, outcome] = [formatDice(dice), await searchOf([formatDice(dice)]).check(0)];
      const ends = ["0", amounts[amounts.length - 1]].map((one) => variationFor(subject, numbersAt(one)));
      const [harm, caught] = ["party damage", "someone is caught"].map(
        (one) => new VariantSearch(levelled, ends, one, sampling, options, () => {}),
      );
      // The harm is also the same if a throw alone takes all that its victims have.
      const mayCatch = scenario.hazards.every(({ id }) => subject.ids.includes(id)) && (await caught.valueAt(1)) > 0;
      meetsNobody = !mayCatch && (await harm.valueAt(0)) === (await harm.valueAt(1));
    }
    if (options.signal?.aborted) return answer("cancelled");
    const numbers = numbersAt(amount);
    const others = Object.entries(numbers).filter(([one]) => one !== key && one !== main?.key);
    rows.push({
      level,
      difficulty: main?.dc ?? main?.attack,
      avoided: main && shareAvoided(settings, main, sheets),
      damage: String(numbers[key]),
      meanDamage: meanOfDice(damageDice(amount)),
      others: Object.fromEntries(others),
      outcome,
      verdict,
      ...(meetsNobody && { meetsNobody }),
      variation: { ...variationFor(subject, numbers), ...(standIns.length === 0 && atLevel(party, level)) },
    });
  }
  return answer("done");
}
