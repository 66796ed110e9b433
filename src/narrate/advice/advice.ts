import { type Advice, type AdvisedMove, type Effect, givesUpWinning } from "../../advice/party/advice.ts";
import { type Measure, signOf } from "../../advice/party/goals.ts";
import type { Held } from "../../advice/party/members.ts";
import { neutralsOf, sidesOf } from "../../odds/sides.ts";
import type { Scenario, ScenarioCreature } from "../../scenario/scenario.ts";
import { capital, cellWords, count } from "../../scenario/words.ts";
import { whatIfNote } from "../briefing/what-if-note.ts";
import { amount, largeCount, percent, thousands } from "../figures.ts";
import { Places } from "../places.ts";
import { listed } from "../words.ts";
import { tacticWords } from "./tactics.ts";

/** What rises or falls, and whether that is a plural. */
const SUBJECTS: Record<Measure, readonly [string, boolean]> = {
  anyDead: ["a death", false],
  dead: ["the deaths to expect", true],
  anyDown: ["the chance that someone goes down", false],
  down: ["the number who go down", false],
  damage: ["the damage to expect", false],
  wins: ["the chance of winning the fight", false],
  winsAlive: ["the chance of winning with nobody dead", false],
  bystandersAlive: ["the bystanders who live", true],
  bystandersSaved: ["the bystanders who reach shelter", true],
};

const HELD: Record<Held, readonly [one: string, several: string]> = {
  climbing: ["is in mid-climb", "are in mid-climb"],
  arrives: ["arrives later", "arrive later"],
  ordered: ["has orders for that turn", "have orders for those turns"],
};

const UNHARMED = "nobody in the party came to any harm";

/** A headline that would name more groups than this only counts them. */
const MOST_NAMED = 6;

/** Puts one piece of advice into words. */
export class AdviceWords {
  private readonly scenario: Scenario;
  private readonly advice: Advice;
  private readonly places: Places;

  constructor(scenario: Scenario, advice: Advice, places = new Places(scenario)) {
    this.scenario = scenario;
    this.advice = advice;
    this.places = places;
  }

  /** "Bram in the ditch and Mira at the oak: a death falls from 31% to 4%." */
  headline(): string {
    const { moves, gain, trials, members, plans, cancelled, checked, goal } = this.advice;
    if (trials === 0) return "It was stopped before any fight had been played.";
    if (gain) return `${this.movesInShort(moves)}: ${this.change(gain)}.`;
    if (sidesOf(this.scenario)[0].members.length === 0) return "There is nobody in the party to advise.";
    const stands =
      goal === "party" ? this.risk() : `${goal === "win" ? this.victories() : this.survivors()}; ${this.risk()}`;
    if (members === 0) return `Nobody in the party is free to change: ${stands}.`;
    if (cancelled || !checked) return `Nothing better has been found so far: ${stands}.`;
    if (stands === UNHARMED) return `Change nothing: ${stands}.`;
    if (plans === 0) return `There were too few fights to try any change: ${stands}.`;
    return `Change nothing, as no move or tactic that was tried clearly helps: ${stands}.`;
  }

  /** What else the advice does, and above all what it costs. */
  tradeOffs(): string[] {
    const { gain, goal, effects } = this.advice;
    if (!gain) return [];
    const lives: Measure[] = goal === "bystanders" ? ["bystandersAlive", "anyDead"] : ["anyDead", "bystandersAlive"];
    const told = ([...lives, "wins", "anyDown"] as const).filter((measure) => {
      if (measure === gain || !effects[measure]) return false;
      return (
        measure === lives[0] ||
        measure === "anyDead" ||
        this.verdict(measure) === "worse" ||
        (measure === "bystandersAlive" && this.verdict(measure) === "better")
      );
    });
    const [costs, others] = [true, false].map((isCost) =>
      told.filter((measure) => (this.verdict(measure) === "worse") === isCost).map((measure) => this.change(measure)),
    );
    return [
      ...others.map((words) => `${capital(words)}.`),
      ...(costs.length > 0 ? [`It has a price: ${listed(costs)}.`] : []),
    ];
  }

  /** For the command line: how to ask for advice that does not give up the fight. */
  alternative(): string[] {
    if (!givesUpWinning(this.advice)) return [];
    const orPlaces = this.advice.moves.some(({ tactic }) => tactic)
      ? ", or with --keep-tactics to change only places"
      : "";
    return [`For advice that keeps fighting, ask again with --goal win${orPlaces}.`];
  }

  /** A sentence for each who changes, with its cell. */
  moves(): string[] {
    return this.advice.moves.map((move) => {
      const { from, to, tactic, round, climbs } = move;
      const creature = this.creatureOf(move);
      const place = to && (this.places.landmark(to, creature.footprint) ?? this.places.near(to, creature.footprint));
      const when = round === undefined ? "" : ` in round ${round}`;
      const goes =
        to &&
        `moves ${this.places.way(from, to)}${when}${climbs ? ", with a climb" : ""}, to ${cellWords(to)}${place ? `, ${place}` : ""}`;
      const leaves = tactic && creature.tactic === "route" ? "leaves the route and " : "";
      const does = tactic && `${leaves}${tacticWords(this.scenario, creature, tactic)[1]} (tactic: ${tactic})`;
      return `${creature.name} ${[goes, does].filter(Boolean).join(", and then ")}.`;
    });
  }

  /** How far the figures can be trusted, and who was left out. */
  notes(): string[] {
    const { trials, plans, fights, checked, cancelled, held, moves } = this.advice;
    if (trials === 0) return [];
    const tried = `${cancelled ? "It was stopped after" : "It tried"} ${largeCount(plans, "plan")} in ${thousands(fights)} fights.`;
    const seeds = largeCount(trials, checked ? "fresh seed" : "seed");
    const trust = checked
      ? `The figures are from ${seeds}.`
      : `The figures are from ${seeds} of the search itself${moves.length > 0 ? ", and may flatter the advice: it was not checked on fresh ones" : ""}.`;
    const left = Object.entries(HELD).flatMap(([why, words]) => {
      const names = held.filter((one) => one.why === why).map((one) => this.creatureOf(one).name);
      const several = Number(names.length > 1);
      return names.length > 0
        ? `${listed(names)} ${words[several]}, and so ${several ? "were" : "was"} not moved.`
        : [];
    });
    return [plans > 0 || cancelled ? `${tried} ${trust}` : trust, ...left, ...whatIfNote(this.scenario)];
  }

  /** Those who do the same share a phrase. */
  private movesInShort(moves: readonly AdvisedMove[]): string {
    const doings = moves.map(
      (move) => move.tactic && tacticWords(this.scenario, this.creatureOf(move), move.tactic)[0],
    );
    const shared = moves.length > 1 && moves.every(({ to }, i) => to && doings[i] === doings[0]) && doings[0];
    const groups = new Map<string, string[]>();
    for (const [i, move] of moves.entries()) {
      const words = [this.where(move), !shared && doings[i]].filter(Boolean).join(", ");
      groups.set(words, [...(groups.get(words) ?? []), this.creatureOf(move).name]);
    }
    if (groups.size > MOST_NAMED || moves.length > 2 * MOST_NAMED)
      return `With changes for ${moves.length} of the party`;
    const phrases = [...groups].map(([words, names]) => `${listed(names)} ${words}`);
    const isPlain = phrases.every((phrase) => !/,| and /.test(phrase));
    const all = shared ? `${isPlain ? "," : ";"} ${moves.length > 2 ? "all" : "both"} ${shared}` : "";
    return `${isPlain ? listed(phrases) : phrases.join("; ")}${all}`;
  }

  private where(move: AdvisedMove): string | undefined {
    const { places } = this;
    const { from, to } = move;
    if (!to) return undefined;
    const { footprint } = this.creatureOf(move);
    const landmark = places.landmark(to, footprint);
    return landmark && landmark !== places.landmark(from, footprint) ? landmark : places.way(from, to);
  }

  /** "a death falls from 31% to 4%". */
  private change(measure: Measure): string {
    const { before, after, difference, isChance } = this.effect(measure);
    const [subject, isPlural] = SUBJECTS[measure];
    const named = measure === "anyDead" && neutralsOf(this.scenario).length > 0 ? "a death in the party" : subject;
    const verb = (stem: string): string => (isPlural ? stem : `${stem}s`);
    const [from, to] = figures(before.value, after.value, isChance);
    const of = measure.startsWith("bystanders") ? ` of ${this.bystanders}` : "";
    if (measure === "anyDead" && before.value + after.value === 0) return "nobody in the party died either way";
    if (from === to) return `${named} ${verb("stay")} at ${to}${of}`;
    if (this.verdict(measure) === "unclear" && measure !== this.advice.gain)
      return `${measure === "anyDead" ? "the chance of " : ""}${named} ${isPlural ? "are" : "is"} about the same, at ${to}${of} with the advice and ${from} without`;
    return `${named} ${verb(difference.value < 0 ? "fall" : "rise")} from ${from} to ${to}${of}`;
  }

  private risk(): string {
    const { anyDead, anyDown, damage } = this.advice.effects as Record<Measure, Effect>;
    if (anyDead.before.value > 0) return `someone in the party dies in ${percent(anyDead.before.value)} of fights`;
    if (anyDown.before.value + damage.before.value === 0) return UNHARMED;
    return anyDown.before.value > 0
      ? `nobody in the party died, and someone goes down in ${percent(anyDown.before.value)} of fights`
      : `nobody in the party went down, and the damage to expect is ${amount(damage.before.value)}`;
  }

  private victories(): string {
    return `the party wins with nobody dead in ${percent(this.effect("winsAlive").before.value)} of fights`;
  }

  private survivors(): string {
    return `${amount(this.effect("bystandersAlive").before.value)} of ${count(this.bystanders, "bystander")} live`;
  }

  private get bystanders(): number {
    return neutralsOf(this.scenario).length;
  }

  private verdict(measure: Measure): "better" | "worse" | "unclear" {
    const { lo, hi, value } = this.effect(measure).difference;
    return lo <= 0 && hi >= 0 ? "unclear" : value * signOf(measure) > 0 ? "worse" : "better";
  }

  private effect(measure: Measure): Effect {
    return this.advice.effects[measure] as Effect;
  }

  private creatureOf({ id }: { id: string }): ScenarioCreature {
    return this.scenario.creatures.find((one) => one.id === id) as ScenarioCreature;
  }
}

/** Two means get a second decimal if it takes that to tell them apart. */
function figures(before: number, after: number, isChance: boolean): string[] {
  if (isChance) return [percent(before), percent(after)];
  const isClose = Math.abs(before - after) < 0.25;
  return [before, after].map((value) => (isClose && !Number.isInteger(value) ? value.toFixed(2) : amount(value)));
}

/** The headline, what else it does, each move, and the notes. */
export function adviceSentences(scenario: Scenario, advice: Advice): string[] {
  const words = new AdviceWords(scenario, advice);
  return [words.headline(), ...words.tradeOffs(), ...words.alternative(), ...words.moves(), ...words.notes()];
}
