import type { Comparison } from "../odds/compare.ts";
import type { Finds } from "../odds/find.ts";
import type { Chance, Estimate } from "../odds/intervals.ts";
import type { History, MeanCount, Odds } from "../odds/report.ts";
import { type Cause, isContest, sidesOf } from "../odds/sides.ts";
import type { Tuning } from "../odds/tune.ts";
import { lastStep } from "../scenario/game/game.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { capital, count } from "../scenario/words.ts";
import { Voice } from "./voice.ts";
import { listed, signed } from "./words.ts";

export function thousands(n: number): string {
  return String(n).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** Without its sign. It keeps enough digits that only what never or always happened reads 0 or 100. */
function percentDigits(chance: number): string {
  const rest = Math.min(Math.abs(chance), 1 - Math.abs(chance)) * 100;
  const decimals = rest <= 0 || rest >= 9.95 ? 0 : rest >= 0.95 ? 1 : rest >= 0.095 ? 2 : rest >= 0.0095 ? 3 : 4;
  return signed(Number((chance * 100).toFixed(decimals)));
}

export function percent(chance: number): string {
  return `${percentDigits(chance)}%`;
}

export function amount(value: number): string {
  return signed(Number(value.toFixed(Math.abs(value) < 99.95 ? 1 : 0)));
}

export function intervalWords({ lo, hi }: Pick<Chance, "lo" | "hi">, isChance = true): string {
  return [lo, hi].map(isChance ? percentDigits : amount).join(" to ");
}

export function valueWords(value: number, isChance: boolean): string {
  return isChance ? percent(value) : amount(value);
}

export function estimateWords(estimate: Estimate, isChance: boolean): string {
  return `${valueWords(estimate.value, isChance)} (${intervalWords(estimate, isChance)})`;
}

/** A change in a chance is in percentage points. */
export function differenceWords({ value }: Estimate, isChance: boolean): string {
  return `${value > 0 ? "+" : ""}${isChance ? `${percentDigits(value)} points` : amount(value)}`;
}

const CAUSES = {
  collision: "wall collisions",
  fall: "falls",
  burning: "flames",
  bleeding: "wounds that bleed",
  attacks: "attacks",
  gm: "the GM's changes",
};

export function causeName(scenario: Scenario, { kind, id = "" }: Cause): string {
  return kind === "hazard" || kind === "weather" ? new Voice(scenario).cause(id) : CAUSES[kind];
}

export const NO_FIGHTS = "It was stopped before any fight had finished, so there are no figures.";

function meanWords({ mean, ...interval }: MeanCount): string {
  return estimateWords({ value: mean, ...interval }, false);
}

/** The indexes of those who are in this state where a game at the table stands. */
export function alreadyIn({ game }: Scenario, status: "down" | "dead"): number[] {
  return game ? lastStep(game).world.creatures.flatMap((one, i) => (one.status === status ? [i] : [])) : [];
}

/** Whose death the party's chance of one is about. */
export function someoneWords(scenario: Scenario): string {
  const sides = sidesOf(scenario);
  const hasDead = alreadyIn(scenario, "dead").some((i) => sides[0].members.includes(i));
  return `Someone${hasDead ? " else" : ""}${sides.length > 1 ? " in the party" : ""}`;
}

const MOST_NAMED = 4;

function alreadySentence(scenario: Scenario, status: "down" | "dead"): string | false {
  const names = alreadyIn(scenario, status).map((i) => scenario.creatures[i].name);
  const who = names.length > MOST_NAMED ? count(names.length, "creature") : listed(names);
  return names.length > 0 && `${who} ${names.length > 1 ? "are" : "is"} already ${status}.`;
}

function deathsSentence(scenario: Scenario, { deathsByCause }: History): string | false {
  const [first, ...others] = deathsByCause;
  if (!first) return false;
  if (others.length === 0) return `Every such death comes from ${causeName(scenario, first)}.`;
  const parts = others.slice(0, 2).map((cause) => `${percent(cause.share)} from ${causeName(scenario, cause)}`);
  return `Of those deaths, ${listed([`${percent(first.share)} come from ${causeName(scenario, first)}`, ...parts])}.`;
}

/** The odds in a few plain sentences. The first two are the headline. */
export function oddsSentences(scenario: Scenario, odds: Odds): string[] {
  if (odds.trials === 0) return [NO_FIGHTS];
  const { party, whenCaught, anyoneCaught, fixed, teams, neutrals, table } = odds;
  const inFights = (chance: Chance): string => `in ${percent(chance.p)} of fights (${intervalWords(chance)})`;
  const someone = someoneWords(scenario);
  const [cause] = party.byCause;
  const fixers = [
    fixed.pins > 0 && count(fixed.pins, "pin"),
    fixed.interventions > 0 && count(fixed.interventions, "intervention"),
  ].filter((part) => typeof part === "string");
  return [
    `${someone} dies ${inFights(party.anyDead)}.`,
    cause
      ? `${capital(causeName(scenario, cause))} ${cause.id ? "causes" : "cause"} ${percent(cause.share)} of ${teams.length > 1 ? "its" : "the"} damage.`
      : `${teams.length > 1 ? "The party takes no" : "Nobody takes any"}${scenario.game ? " more" : ""} damage.`,
    deathsSentence(scenario, party),
    party.allDown.p > 0 && `${teams.length > 1 ? "The whole party" : "Everyone"} goes down ${inFights(party.allDown)}.`,
    isContest(scenario) && `The party wins ${inFights(party.wins)}.`,
    anyoneCaught.p > 0 &&
      anyoneCaught.p < 1 &&
      `A hazard catches somebody ${inFights(anyoneCaught)}; in those, ${someone.toLowerCase()} dies in ${percent(whenCaught.party.anyDead.p)} (${intervalWords(whenCaught.party.anyDead)}).`,
    neutrals &&
      `Of ${count(neutrals.count, "neutral creature")}, ${meanWords(neutrals.alive)} survive on average${neutrals.sheltered.mean > 0 ? `, and ${meanWords(neutrals.sheltered)} end in shelter` : ""}.`,
    table &&
      `These are the odds from where the game at the table stands, in round ${table.round}. From there every creature follows its tactic.`,
    scenario.game && `Damage and catches count from there, up to round ${scenario.rounds}.`,
    alreadySentence(scenario, "down"),
    alreadySentence(scenario, "dead"),
    fixers.length > 0 &&
      `${capital(listed(fixers))} ${fixed.pins + fixed.interventions === 1 ? "fixes" : "fix"} part of every fight, so these are not the odds of free dice.`,
  ].filter((sentence) => typeof sentence === "string");
}

export function trialsWords({ trials, seed, ended, precision }: Odds): string {
  const why = {
    budget: ", which was the budget",
    cancelled: ", stopped early",
    running: " so far",
    trials: "",
    precision: "",
  }[ended];
  return `${thousands(trials)} fights${why}, from seed ${seed}/0. Intervals are 95%, and none is wider than ±${percentDigits(precision)} points.`;
}

export function comparisonSentence({ metrics }: Comparison): string {
  if (metrics.length === 0) return NO_FIGHTS;
  const [{ metric, isChance, a, b, difference }] = metrics;
  const verdict = difference.lo > 0 || difference.hi < 0 ? "" : ", which could be chance";
  const both = `${valueWords(a.value, isChance)} in A and ${valueWords(b.value, isChance)} in B`;
  return `"${capital(metric)}" is ${both}: ${differenceWords(difference, isChance)} (${intervalWords(difference, isChance)})${verdict}.`;
}

export function tuningSentence({ verdict, best, path, metric, isChance, target, tried, trials }: Tuning): string {
  if (!best) return verdict === "running" ? "Searching…" : "The search was stopped before it had an answer.";
  const goal = valueWords(target, isChance);
  const result = `"${metric}" comes to ${estimateWords(best.check, isChance)} on ${thousands(trials)} fresh seeds`;
  if (verdict === "reached") return `Set ${path} to ${best.value}. Then ${result}.`;
  if (verdict === "coarse")
    return `No value of ${path} lands close to ${goal}. The nearest is ${best.value}, with which ${result}.`;
  const [least, most] = [Math.min, Math.max].map((pick) =>
    valueWords(pick(...tried.map(({ value }) => value)), isChance),
  );
  return `This range cannot reach ${goal}: from ${tried[0].at} to ${tried[tried.length - 1].at}, "${metric}" stays ${least === most ? `at ${least}` : `between ${least} and ${most}`}.`;
}

export function findsSentence({ seeds, trials, ended, condition }: Finds): string {
  const stop = { found: "", running: " so far", budget: ", which was the budget", cancelled: ", stopped early" }[ended];
  const verdict = seeds.length === 0 && ended === "budget" ? " It is very rare or impossible." : "";
  return `${seeds.length === 0 ? "No seed" : count(seeds.length, "seed")} for "${condition}" in ${thousands(trials)} fights${stop}.${verdict}`;
}
