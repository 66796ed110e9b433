import type { Scenario, ScenarioHazard } from "../scenario.ts";

/** What a creature that has no initiative counts as, against a hazard's count. */
export const USUAL_INITIATIVE = 10;

/**
 * Ids in the order of their turns. Creatures go by the highest initiative, and those without one follow. A hazard goes
 * before the first creature whose count it beats or, if it has none, before them all. Ties keep the file's order.
 */
export function turnOrder({ creatures, hazards }: Pick<Scenario, "creatures" | "hazards">): string[] {
  const countOf = ({ rules }: ScenarioHazard): number => rules.initiative ?? 1e9;
  const waiting = hazards.toSorted((a, b) => countOf(b) - countOf(a));
  const order: { id: string }[] = [];
  for (const creature of creatures.toSorted((a, b) => (b.initiative ?? -1e9) - (a.initiative ?? -1e9))) {
    const beatIt = waiting.filter((hazard) => countOf(hazard) > (creature.initiative ?? USUAL_INITIATIVE));
    order.push(...waiting.splice(0, beatIt.length), creature);
  }
  return [...order, ...waiting].map(({ id }) => id);
}
