import type { Comparison } from "../../odds/compare.ts";
import type { Cause } from "../../odds/counting/causes.ts";
import type { Manner } from "../../odds/counting/deaths.ts";
import type { Finds } from "../../odds/find.ts";
import type { Chance } from "../../odds/intervals.ts";
import type { History, MeanCount, Neutrals, Odds } from "../../odds/results.ts";
import { alreadyIn, isContest, sidesOf } from "../../odds/sides.ts";
import type { Tuning } from "../../odds/tuning/tune.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { capital, count } from "../../scenario/words.ts";
import { doubtSentences } from "../briefing/estimates.ts";
import { optionalRuleSentences } from "../briefing/optional-rules.ts";
import {
  chanceWords,
  differenceWords,
  estimateWords,
  intervalWords,
  percent,
  percentDigits,
  thousands,
  valueWords,
} from "../figures.ts";
import { Voice } from "../voice.ts";
import { listed } from "../words.ts";
import { assumptionSentences } from "./assumptions.ts";
import { groundSentences } from "./ground.ts";
import { unplayedSentence } from "./unplayed.ts";

const CAUSES = {
  collision: "wall collisions",
  fall: "falls",
  burning: "flames",
  bleeding: "wounds that bleed",
  attacks: "attacks",
  gm: "the GM's changes",
  collapse: "collapses",
  wreckage: "wreckage",
  debris: "flying debris",
  drop: "falls from heights",
};

const isSingular = ({ id, kind }: Cause): boolean => id !== undefined || kind === "wreckage" || kind === "debris";

export function causeName(scenario: Scenario, { kind, id = "" }: Cause): string {
  return kind === "hazard" || kind === "weather" ? new Voice(scenario).cause(id) : CAUSES[kind];
}

/** Only one who was down already, where a game stands, is felled by its wounds. */
export function felledByName(scenario: Scenario, cause: Cause): string {
  return cause.kind === "bleeding" ? "earlier wounds" : causeName(scenario, cause);
}

export const MANNER_WORDS: Record<Manner, string> = {
  outright: "killed outright",
  hitWhileDown: "hit while down",
  bledOut: "bled out",
};

export const NO_FIGHTS = "It was stopped before any fight had finished, so there are no figures.";

function meanWords({ mean, ...interval }: MeanCount): string {
  return estimateWords({ value: mean, ...interval }, false);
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

const MOST_CAUSES = 3;

function deathsSentence(scenario: Scenario, { felledBy, deathsByManner }: History): string | false {
  const shareWords = (share: number): string => (share === 1 ? "all" : percent(share));
  const causes = felledBy
    .slice(0, MOST_CAUSES)
    .map(
      (cause, i) => `${shareWords(cause.share)} ${i === 0 ? "were felled " : ""}by ${felledByName(scenario, cause)}`,
    );
  const how = {
    outright: "were killed outright",
    hitWhileDown: "were hit again while down",
    bledOut: "bled out with no help in time",
  };
  const manners = deathsByManner.map(({ manner, share }) => `${shareWords(share)} ${how[manner]}`);
  return causes.length > 0 && `Of those who die, ${listed(causes)}; ${listed(manners)}.`;
}

function inFights(chance: Chance): string {
  return `in ${percent(chance.p)} of fights (${intervalWords(chance)})`;
}

function neutralsSentences({ count: all, alive, saved, allAlive, allSaved }: Neutrals): string[] {
  const survive = `Of ${count(all, "neutral creature")}, ${meanWords(alive)} survive on average`;
  if (saved.mean === 0) return [`${survive}, and none ends in shelter.`, `All survive ${inFights(allAlive)}.`];
  return [
    `${survive}, and ${meanWords(saved)} are saved: alive, and in shelter.`,
    `All are saved ${inFights(allSaved)}, and all survive in ${chanceWords(allAlive)}.`,
  ];
}

/** The odds in a few plain sentences. The first two are the headline. */
export function oddsSentences(scenario: Scenario, odds: Odds): string[] {
  return odds.trials === 0 ? [NO_FIGHTS] : Object.values(oddsParagraphs(scenario, odds)).flat();
}

/** The same by topic, in order. A topic may have no sentence. */
export function oddsParagraphs(
  scenario: Scenario,
  odds: Odds,
): Record<"headline" | "assumptions" | "outcomes" | "neutrals" | "ground" | "unplayed" | "caveats", string[]> {
  const { party, whenCaught, anyoneCaught, fixed, teams, neutrals, table } = odds;
  const said = (...all: (string | false | undefined)[]): string[] => all.filter((one) => typeof one === "string");
  const someone = someoneWords(scenario);
  const [cause] = party.byCause;
  const fixers = [
    fixed.pins > 0 && count(fixed.pins, "pin"),
    fixed.interventions > 0 && count(fixed.interventions, "intervention"),
  ].filter((part) => typeof part === "string");
  return {
    headline: [
      `${someone} dies ${inFights(party.anyDead)}.`,
      cause
        ? `${capital(causeName(scenario, cause))} ${isSingular(cause) ? "causes" : "cause"} ${percent(cause.share)} of ${teams.length > 1 ? "its" : "the"} damage.`
        : `${teams.length > 1 ? "The party takes no" : "Nobody takes any"}${scenario.game ? " more" : ""} damage.`,
    ],
    assumptions: [
      ...assumptionSentences(scenario, odds),
      ...optionalRuleSentences(scenario),
      ...doubtSentences(scenario.creatures),
    ],
    outcomes: said(
      deathsSentence(scenario, party),
      party.allDown.p > 0 &&
        `${teams.length > 1 ? "The whole party" : "Everyone"} goes down ${inFights(party.allDown)}.`,
      isContest(scenario) && `The party wins ${inFights(party.wins)}.`,
      anyoneCaught.p > 0 &&
        anyoneCaught.p < 1 &&
        `A hazard catches somebody ${inFights(anyoneCaught)}; in those, ${someone.toLowerCase()} dies in ${chanceWords(whenCaught.party.anyDead)}.`,
    ),
    neutrals: neutrals ? neutralsSentences(neutrals) : [],
    ground: groundSentences(scenario, odds),
    unplayed: said(unplayedSentence(scenario, odds.unplayed)),
    caveats: said(
      table &&
        `These are the odds from where the game at the table stands, in round ${table.round}. From there every creature follows its tactic.`,
      scenario.game && `Damage and catches count from there, up to round ${scenario.rounds}.`,
      alreadySentence(scenario, "down"),
      alreadySentence(scenario, "dead"),
      fixers.length > 0 &&
        `${capital(listed(fixers))} ${fixed.pins + fixed.interventions === 1 ? "fixes" : "fix"} part of every fight, so these are not the odds of free dice.`,
    ),
  };
}

export function trialsWords({ trials, seed, ended, precision }: Odds): string {
  const why = {
    budget: ", which was the budget",
    cancelled: ", stopped early",
    running: " so far",
    trials: "",
    precision: "",
  }[ended];
  return `${thousands(trials)} fights${why}, from seed ${seed}/0. Intervals are 95%, and none that rests on all of these fights is wider than ±${percentDigits(precision)} points.`;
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
