import type { Unplayed } from "../../odds/unplayed.ts";
import { gameName } from "../../rules/game-names.ts";
import type { Scenario, ScenarioCreature } from "../../scenario/scenario.ts";
import { count } from "../../scenario/words.ts";
import { listed } from "../words.ts";

const MOST = { owners: 2, things: 4, groups: 4 };

function fewOf(items: readonly string[], most: number): string {
  return listed(items.length > most + 1 ? [...items.slice(0, most), `${items.length - most} others`] : items);
}

function thingWords({ what, name }: Unplayed): string {
  const trait = { resist: "resistance", vulnerable: "vulnerability", immune: "immunity" }[what as string];
  return trait ? `${trait} to ${name}` : name;
}

function whyWords({ why, multiattack = [] }: Unplayed, { tactic }: ScenarioCreature, { book }: Scenario): string {
  return {
    tactic: `not used with the tactic ${tactic}`,
    "no-enemy": "nobody to fight",
    "no-aid": "aid is off",
    "one-attack": `a turn has one attack, and "multiattack: [${multiattack.join(", ")}]" would play it`,
    "not-chosen": "never chosen",
    ruleset: `${gameName(book.id)} ignores it`,
    "not-dealt": "nothing here deals that",
  }[why];
}

/** A phrase for each creature and reason. Creatures of which the same is said share one. */
export function unplayedPhrases(scenario: Scenario, unplayed: readonly Unplayed[]): string[] {
  const creatures = new Map(scenario.creatures.map((one) => [one.id, one]));
  const byCreature = new Map<string, { name: string; why: string; things: Set<string> }>();
  for (const entry of unplayed) {
    const creature = creatures.get(entry.id);
    if (!creature) continue;
    const why = whyWords(entry, creature, scenario);
    const group = byCreature.get(`${entry.id}\n${why}`) ?? { name: creature.name, why, things: new Set() };
    byCreature.set(`${entry.id}\n${why}`, { ...group, things: group.things.add(thingWords(entry)) });
  }
  const shared = new Map<string, { names: string[]; why: string; things: string }>();
  for (const { name, why, things: all } of byCreature.values()) {
    const things = fewOf([...all], MOST.things);
    const names = shared.get(`${things}\n${why}`)?.names ?? [];
    shared.set(`${things}\n${why}`, { names: [...names, name], why, things });
  }
  return [...shared.values()].map(({ names, why, things }) =>
    names.length === 1 ? `${names[0]}'s ${things} (${why})` : `the ${things} of ${fewOf(names, MOST.owners)} (${why})`,
  );
}

export function unplayedSentence(scenario: Scenario, unplayed: readonly Unplayed[]): string | false {
  const phrases = unplayedPhrases(scenario, unplayed);
  const more = phrases.length > MOST.groups ? [`and ${count(phrases.length - MOST.groups, "other")}`] : [];
  return phrases.length > 0 && `Not played in any fight: ${[...phrases.slice(0, MOST.groups), ...more].join("; ")}.`;
}

export function isCutShort(phrases: readonly string[]): boolean {
  return phrases.length > MOST.groups;
}
