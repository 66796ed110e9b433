import { pitTrapping } from "../../engine/actions/leave-pit.ts";
import type { Creature } from "../../engine/setup.ts";
import type { Situation } from "../../engine/simulation.ts";
import { driftsFrom, isExposed } from "../../engine/weather/current.ts";
import { penaltyFor } from "../../engine/weather/penalties.ts";
import { isDefending } from "../../engine/weather/shelters.ts";
import { difficultyOfSpotting, unnoticedBy } from "../../engine/weather/spotting.ts";
import type { Weather } from "../../engine/weather/weather.ts";
import type { WeatherKind } from "../../rules/ruleset.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { capital } from "../../scenario/words.ts";
import { Voice } from "../voice.ts";
import { either, listed } from "../words.ts";
import { needsRule, noteWords, onlyShown, optionalWords } from "./optional-rules.ts";

// The lines of a creature's card about the optional rules, and about what a fight only shows.

/** What the optional rules have done to the creature, or for it. */
export function optionalStates(scenario: Scenario, situation: Situation, creature: Creature): string[] {
  const voice = new Voice(scenario);
  const { rules, optional } = situation.setup;
  const pit = pitTrapping(situation, creature);
  const drifts = isExposed(situation, creature) && driftsFrom(situation);
  const unnoticed = (optional.spotting ? unnoticedBy(situation, creature) : []).map(
    (one) => `${voice.cause(one.id)} (${rules.pool ? "TN" : "DC"} ${difficultyOfSpotting(situation, creature, one)})`,
  );
  return [
    pit &&
      `In a pit ${voice.cells(pit.depth)} deep. Getting out takes ${capital(rules.climbing.check)} against ${pit.dc}.`,
    unnoticed.length > 0 &&
      `Has not noticed ${either(unnoticed)}, and rolls ${capital(rules.spotting.sight)} each turn.`,
    creature.prepared &&
      `Has prepared for the weather${isDefending(situation, creature) ? ", and defends this round" : ""}.`,
    drifts && `Every step on the ground counts double (${voice.cause(drifts.id)}'s drifts).`,
  ].filter((line) => typeof line === "string");
}

/** What comes of the penalties that no attack or save takes. */
export function penaltyUses(scenario: Scenario, { setup }: Situation, felt: readonly Weather[]): string[] {
  const { rules, optional } = setup;
  const has = (task: string): boolean => penaltyFor(rules, felt, task) !== undefined;
  const senses = ["sight", "hearing"].filter(has).map(capital);
  const isAsked = scenario.optionalRules.includes("spotting");
  const unasked = has("sight")
    ? needsRule("spotting")
    : onlyShown("hearing counts only where the weather hides things");
  return [
    senses.length > 0 && !(isAsked && optional.spotting) && `The penalty to ${listed(senses)}. ${unasked}`,
    optional.spotting && has("sight") && "Has to spot each foe and hazard, unless attacked, warned or beside it.",
    optional.spotting &&
      has("hearing") &&
      `Has to hear a warning from beyond ${new Voice(scenario).cells(rules.spotting.earshot)}.`,
    has("search") && `The penalty to Search. ${onlyShown("a map hides nothing to search for")}`,
    has("physical") && `The penalty to Physical skills. ${onlyShown("the only one that a fight rolls is Balance")}`,
  ].filter((line) => typeof line === "string");
}

/** A weather's optional rules and, if the creature feels it, its notes. */
export function weatherNotes(scenario: Scenario, { world }: Situation, weather: Weather, isFelt: boolean): string[] {
  const kind = weather.rules as WeatherKind;
  const until = weather.end ?? world.weather[weather.index].span?.until;
  const isRing = !scenario.weather[weather.index] && !world.weather[weather.index].span;
  const optional = optionalWords(scenario.book, kind).flatMap(([rule, words]) => {
    if (rule === "durations" && isRing) return [];
    if (rule === "durations" && weather.end !== undefined) return `The scenario ends it after round ${until}.`;
    if (!scenario.optionalRules.includes(rule)) return `${words} ${needsRule(rule)}`;
    return rule === "durations" && until ? `${words} Its time is up after round ${until}.` : words;
  });
  return [...optional, ...(isFelt ? (kind.notes ?? []) : []).map(noteWords)].map(
    (line) => `${capital(kind.name)}: ${line}`,
  );
}
