import { type Cell, sameCell } from "../../grid/cell.ts";
import type { Comparison } from "../../odds/compare.ts";
import type { Odds } from "../../odds/results.ts";
import { sidesOf } from "../../odds/sides.ts";
import type { Scenario, ScenarioCreature } from "../../scenario/scenario.ts";

/** The figures come from a few hundred fights, so a difference within their noise is not called one. */
export function damageWords({ a, b, difference }: Comparison["metrics"][number]): string {
  const [from, to] = [a, b].map(({ value }) => Math.round(value));
  if (from === to || (difference.lo <= 0 && 0 <= difference.hi)) return `The party still loses about ${to} hp a fight.`;
  return `The party now loses about ${to} hp a fight, ${to < from ? "down" : "up"} from ${from}.`;
}

/** A change to offer: the member of the party who is hurt most, and a free cell of a cellar. */
export function intoTheCellar(scenario: Scenario, odds: Odds): { creature: ScenarioCreature; to: Cell } | undefined {
  const { creatures, map } = scenario;
  const to = map.cellars.find((cell) => !creatures.some(({ at }) => sameCell(at, cell)));
  const [worst] = sidesOf(scenario)[0]
    .members.filter((i) => !map.cellars.some((cell) => sameCell(cell, creatures[i].at)))
    .sort((a, b) => odds.creatures[b].damage.mean - odds.creatures[a].damage.mean);
  return to && worst !== undefined ? { creature: creatures[worst], to } : undefined;
}
