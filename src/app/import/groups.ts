import { stemOf } from "../../importers/placing/namesakes.ts";
import type { Scenario, ScenarioCreature } from "../../scenario/scenario.ts";

/** Whether an import has left its mark on it. */
export function isImported({ doubts, estimates, token, picture }: ScenarioCreature): boolean {
  return doubts.length + estimates.length > 0 || token !== undefined || picture !== undefined;
}

/** The indexes of these creatures, with those of one name, side and numbers together, as they share a card. */
export function alikeIn({ creatures }: Scenario, ids: readonly string[]): number[][] {
  const wanted = new Set(ids);
  const groups = new Map<string, number[]>();
  for (const [index, sheet] of creatures.entries()) {
    if (!wanted.has(sheet.id)) continue;
    const { name, team, hp, size, speed, defenses, skills, attacks, multiattack, heals, doubts, picture } = sheet;
    const key = JSON.stringify([
      stemOf(name),
      team,
      hp,
      size,
      speed,
      defenses,
      skills,
      attacks,
      multiattack,
      heals,
      doubts,
      picture,
    ]);
    groups.set(key, [...(groups.get(key) ?? []), index]);
  }
  return [...groups.values()];
}
