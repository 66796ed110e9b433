import type { Ability } from "../../engine/creatures/sheet.ts";
import type { ScenarioCreature } from "../scenario.ts";
import type { AbilityShape } from "./game.ts";
import { hashOf, placesIn } from "./matching.ts";

// Uses are counted by name, so they have to follow an ability that is renamed.

/** Those of a creature's abilities that run out or have to recharge. */
export function limitedAbilities({ attacks, heals = [], teleport }: ScenarioCreature): AbilityShape[] {
  const lists: Record<string, readonly (Ability & { recharge?: number })[]> = {
    attacks,
    heals,
    teleport: teleport ? [teleport] : [],
  };
  return Object.entries(lists).flatMap(([list, all]) =>
    all.flatMap(({ name, ...numbers }, i) =>
      (numbers.uses ?? numbers.recharge) === undefined
        ? []
        : [{ name, place: `${list} ${i}`, numbers: hashOf(numbers) }],
    ),
  );
}

/** What was used, under the names that the abilities have now. One that is gone keeps its uses, in case it comes back. */
export function renamedUses(
  used: readonly string[],
  was: readonly AbilityShape[] = [],
  now: readonly AbilityShape[] = [],
): readonly string[] {
  if (used.length === 0) return used;
  const places = placesIn(
    was,
    now,
    ({ name, numbers }) => `${numbers} ${name}`,
    ({ numbers }) => numbers,
    ({ name }) => name,
    ({ place }) => place,
  );
  const pairs = places.flatMap((from, i) => (from < 0 ? [] : [{ old: was[from].name, name: now[i].name }]));
  if (pairs.every(({ old, name }) => old === name)) return used;
  // Two that shared a name each keep what both had used, and two that come to share one add theirs up.
  return used.flatMap((one) => {
    const names = pairs.filter(({ old }) => old === one).map(({ name }) => name);
    return names.length > 0 ? [...new Set(names)] : [one];
  });
}
