import { usualMetrics } from "../../odds/compare.ts";
import { neutralsOf } from "../../odds/sides.ts";
import { canThrow } from "../../odds/throws.ts";
import type { Scenario } from "../../scenario/scenario.ts";

// The outcomes that the odds' text fields suggest.

/** An outcome that is worth watching, and that can happen. */
export function closeCall(scenario: Scenario): string {
  return `someone ${canThrow(scenario) ? "hits a wall" : "is down"} and nobody dies`;
}

export function outcomesOf(scenario: Scenario): string[] {
  const { buildings, objects } = scenario.map;
  const neutrals = neutralsOf(scenario).length;
  return [
    ...usualMetrics(scenario),
    closeCall(scenario),
    ...(neutrals > 1 ? [`at least ${Math.ceil(neutrals / 2)} neutrals survive`] : []),
    ...scenario.creatures.slice(0, 8).map(({ name }) => `${name} dies`),
    ...buildings
      .slice(0, 4)
      .flatMap(({ id, rules }) => [...(rules.fence ? [] : [`${id} loses its roof`]), `${id} stands`]),
    ...(objects.length > 1 ? ["objects toppled"] : []),
    ...objects
      .filter(({ rules }) => rules.topples)
      .slice(0, 3)
      .map(({ id }) => `${id} is toppled`),
  ];
}

/** The outcomes that either happen or do not, without those that are amounts. */
export function chancesIn(scenario: Scenario): string[] {
  return outcomesOf(scenario).filter((text) => !/^(party damage|neutrals \w+|objects toppled)$/.test(text));
}
