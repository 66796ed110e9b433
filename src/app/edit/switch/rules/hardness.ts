import type { PerilSpec } from "../../../../engine/perils/spec.ts";
import { typicalOf } from "../../../../importers/creatures/stand-ins.ts";
import type { Rulebook } from "../../../../rules/ruleset.ts";

// How hard an attack or a save is, on one scale for all the rulesets.

export type Roll = Pick<PerilSpec, "attack" | "against" | "check" | "dc">;

/** How much likelier than even a roll is to harm the typical adventurer, in points of a d20. A pool's die is two. */
export function hardnessOf({ attack, against, check, dc }: Roll, book: Rulebook): number | undefined {
  const [{ pool, armor }, typical] = [book.settings, typicalOf(book)];
  const [skill, defense] = [typical[check ?? ""], typical[against ?? armor]];
  if (dc !== undefined && skill !== undefined) return pool ? 2 * (2 * dc - skill) : dc - skill - 11;
  if (attack === undefined || defense === undefined) return undefined;
  return pool ? 2 * (attack - 2 * defense) : attack - defense + 11;
}

/** The DC or the attack that makes a roll this hard. */
export function numberFor(hardness: number, { against, check }: Roll, book: Rulebook): Pick<Roll, "dc" | "attack"> {
  const [{ pool, armor }, typical] = [book.settings, typicalOf(book)];
  const [skill = 0, defense = 0] = [typical[check ?? ""], typical[against ?? armor]];
  const dice = (n: number): number => Math.max(1, Math.round(n));
  if (check) return { dc: pool ? dice((hardness / 2 + skill) / 2) : hardness + skill + 11 };
  return { attack: pool ? dice(hardness / 2 + 2 * defense) : hardness + defense - 11 };
}
