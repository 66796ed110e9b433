import { formatDice, isFlat } from "../../dice/dice.ts";
import type { OptionalRule } from "../../engine/optional-rules.ts";
import type { ChangeSpec, WeatherSpec } from "../../engine/weather/spec.ts";
import { whyOnlyShown } from "../../rules/notes.ts";
import type { Rulebook } from "../../rules/ruleset.ts";
import { rulesThatApply } from "../../scenario/resolve/optional-rules.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { capital, count } from "../../scenario/words.ts";
import { either, listed } from "../words.ts";

/** What each one brings to a fight. */
export const OPTIONAL_RULE_WORDS: Record<OptionalRule, string> = {
  durations: "weather ends or changes by itself",
  spotting: "in poor visibility, noticing a foe or a hazard takes a check",
  shelters: "shelters can fail, and preparation and Defend count",
  pits: "subsidence opens pits and buries",
};

export function onlyShown(why: string): string {
  return `Only shown: ${why}.`;
}

export function needsRule(rule: OptionalRule): string {
  return onlyShown(`this fight does not play the optional rule "${rule}"`);
}

export function noteWords(note: string): string {
  const why = whyOnlyShown(note);
  return why ? `${note} ${onlyShown(why)}` : note;
}

const CHANGES = { eases: "eases it to", adds: "adds", worsens: "turns it to" };

function weatherChangeWords({ hours, roll, results }: ChangeSpec, nameOf: (kind: string) => string): string {
  const rows = results.map(({ on, how, kind }) => `${on} ${CHANGES[how]} ${nameOf(kind)}`);
  return `Every ${count(hours, "hour")}, on ${formatDice(roll)}: ${listed(rows)}.`;
}

/** What a kind of weather does under each optional rule, from its own numbers. */
export function optionalWords(book: Rulebook, kind: WeatherSpec): [rule: OptionalRule, words: string][] {
  const { hours, continuesOn, change, endedBy = [], leavesDrifts, shelter = {}, pit } = kind;
  const nameOf = (id: string): string => book.weather[id]?.name ?? id;
  const again = continuesOn === undefined ? "" : `, and as long again on each passed DC ${continuesOn} flat check`;
  const enders = [...new Set(endedBy.map(nameOf))];
  const words: Record<OptionalRule, (string | false | undefined)[]> = {
    durations: [
      hours && `It lasts ${isFlat(hours) ? count(hours.plus, "hour") : `${formatDice(hours)} hours`}${again}.`,
      change && weatherChangeWords(change, nameOf),
      enders.length > 0 && `${capital(either(enders))} ends it.`,
      leavesDrifts && "It leaves difficult terrain behind.",
    ],
    spotting: [],
    shelters: [
      shelter.useless && "No shelter keeps it off.",
      shelter.spares === "prepared" && "It spares those who have prepared for it.",
      shelter.spares === "defending" && "It spares those who have prepared for it and take Defend.",
      shelter.strikesOn !== undefined &&
        `Under any roof but a cellar's it still strikes, with a flat check of DC ${shelter.strikesOn}.`,
      shelter.burns !== undefined &&
        `Each time it falls, a prepared shelter or a wooden roof burns on a failed DC ${shelter.burns} flat check.`,
    ],
    pits: [
      pit &&
        `A failed save also ${
          pit.slide
            ? `carries one ${count(pit.slide, "cell")} downhill`
            : `leaves one in a pit ${formatDice(pit.depth)} cells deep (${capital(book.settings.climbing.check)} ${pit.dc} to leave)`
        }. A critical failure buries.`,
    ],
  };
  return Object.entries(words).flatMap(([rule, all]): [OptionalRule, string][] => {
    const said = all.filter(Boolean).join(" ");
    return said ? [[rule as OptionalRule, said]] : [];
  });
}

/** For the odds: which of the optional rules that would matter here they count on. */
export function optionalRuleSentences(scenario: Scenario): string[] {
  const applying = rulesThatApply(scenario);
  return [true, false].flatMap((isPlayed) => {
    const rules = applying.filter((rule) => scenario.optionalRules.includes(rule) === isPlayed);
    const named = listed(rules.map((rule) => `${rule} (${OPTIONAL_RULE_WORDS[rule]})`));
    const verb = isPlayed ? "play" : "leave out";
    return rules.length > 0 ? `These fights ${verb} the optional rule${rules.length > 1 ? "s" : ""} ${named}.` : [];
  });
}
