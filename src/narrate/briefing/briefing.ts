import type { Snapshot } from "../../engine/snapshots.ts";
import { perilSpecsOf } from "../../engine/weather/spec.ts";
import { rulesetOf } from "../../rules/index.ts";
import { changesFrom } from "../../scenario/house-rules/changes.ts";
import type { Scenario, ScenarioHazard } from "../../scenario/scenario.ts";
import { capital, term } from "../../scenario/words.ts";
import { fights } from "../../tactics/index.ts";
import { Voice } from "../voice.ts";
import { absentWords, hazardName, listed, signed, stateWords } from "../words.ts";
import { changeWords, hazardChangeWords } from "./change-words.ts";
import { doubtedNumbers, estimatedNumbers } from "./estimates.ts";

const COURSES = {
  random: "moves at random",
  path: "follows a drawn path",
  drift: "drifts with the wind",
  fire: "keeps to the fire",
  chase: "chases creatures",
  straight: "keeps its heading",
  downhill: "runs downhill",
};

export function courseWords({ type, course, within, rules }: ScenarioHazard): string {
  if (type === "funnel" && rules.speed === 0)
    return rules.spreads ? "spreads from where it starts" : "stays where it is";
  return type === "flood" ? "runs down its channel" : COURSES[course.moves] + (within ? ", within an area" : "");
}

function courseChanges(hazard: ScenarioHazard): string[] {
  if (hazard.type !== "funnel") return [];
  const { course, rules, within, changes } = hazard;
  const own = rules.moves ?? "random";
  const isChanged = changes.some(({ key }) => key === "moves");
  const goesOn = isChanged && course.moves === "path" && course.afterPath === "wander" && rules.speed > 0;
  return [
    ...(course.moves !== own || within || isChanged ? [courseWords(hazard)] : []),
    ...(goesOn ? [`then ${COURSES[own]}`] : []),
  ];
}

/** Each way in which a fight departs from its ruleset. There is none if it plays as written. */
export function houseRules(scenario: Scenario): string[] {
  const { book, map } = scenario;
  const written = rulesetOf(book.id);
  const sentence = (subject: string, departures: readonly string[]): string[] =>
    departures.length > 0 ? [`${capital(subject)} ${listed(departures)}.`] : [];
  const hazards = scenario.hazards.flatMap((hazard) => {
    const ours = hazard.rules.ours ? ["is Stormgrid's own"] : hazard.rules.ourKeys ? ["is partly Stormgrid's own"] : [];
    return sentence(hazardName(scenario, hazard), [
      ...ours,
      ...courseChanges(hazard),
      ...hazard.changes.filter(({ key }) => key !== "moves").map(hazardChangeWords),
    ]);
  });
  const breaks = book.settings.wallHp === undefined && [...map.sections, ...map.doors].some(({ hp }) => hp);
  const all = [
    ...changesFrom(written.settings, book.settings).map(
      ({ key, value, written }) =>
        `The setting ${key} is ${value ?? "none"}${written === undefined ? "" : ` (not ${written})`}.`,
    ),
    ...(breaks ? ["Some walls can break."] : []),
    ...sentence(
      "the typical adventurer",
      changesFrom(written.creatures.adventurer, book.creatures.adventurer).map(changeWords),
    ),
    ...scenario.weather.flatMap(({ rules, changes }) => sentence(`the ${rules.name}`, changes.map(changeWords))),
    ...map.buildings.flatMap(({ rules, changes }) => sentence(`a ${rules.name} building`, changes.map(changeWords))),
    ...map.objects.flatMap(({ rules, changes }) => sentence(`a ${rules.name}`, changes.map(changeWords))),
    ...hazards,
  ];
  return [...new Set(all)];
}

/** Says which numbers the scenario left to the typical adventurer, where they matter to this fight. */
export function borrowedNumbers({ creatures, hazards, weather, book }: Scenario): string[] {
  const { adventurer } = book.creatures;
  const perils = [...hazards.map(({ rules }) => rules), ...weather.flatMap(({ rules }) => perilSpecsOf(rules))];
  const used = new Set([
    creatures.some(({ tactic }) => fights(tactic)) && book.settings.armor,
    ...perils.map(({ against }) => against),
  ]);
  const groups = new Map<string, string[]>();
  for (const { name, borrowed, tactic } of creatures) {
    const numbers = borrowed.flatMap((key) => {
      if (key === "hp") return [`${adventurer.hp} hp`];
      if (key === "attacks") return fights(tactic) ? adventurer.attacks.map((attack) => attack.name) : [];
      return used.has(key) ? [`${term(key)} ${adventurer.defenses[key]}`] : [];
    });
    if (numbers.length > 0) groups.set(listed(numbers), [...(groups.get(listed(numbers)) ?? []), name]);
  }
  const taken = [...groups].map(
    ([numbers, names]) =>
      `${listed(names)} ${names.length > 1 ? "take" : "takes"} the typical adventurer's ${numbers}.`,
  );
  return [...taken, ...estimatedNumbers(creatures), ...doubtedNumbers(creatures)];
}

/** A line for each creature: its hit points, its state and where it is. */
export function standings(scenario: Scenario, { creatures }: Snapshot): string[] {
  const voice = new Voice(scenario);
  return creatures.map(({ id, at, hp, status, conditions }) => {
    const sheet = voice.creature(id);
    if (status === "absent") return `${sheet.name}: ${absentWords(sheet)}`;
    const states = conditions.map((one) => stateWords(one, scenario.book.settings));
    const state = status === "dead" ? ["dead"] : status === "down" ? ["down", ...states] : states;
    return `${sheet.name}: ${[`${signed(hp)} of ${sheet.hp} hp`, ...state].join(", ")}, at ${voice.place(at)}`;
  });
}
