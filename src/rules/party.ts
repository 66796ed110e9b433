import { dice } from "../dice/notation.ts";
import type { AttackSpec, HealSpec } from "../engine/creatures/sheet.ts";
import { CREATURE_DEFAULTS, type Numbers } from "./common.ts";
import { type CreatureKind, ROLES, type Role } from "./ruleset.ts";

// What the games' ready parties have in common. Each game has its own table, in its `party.ts`.

export const DEFAULT_LEVEL = 5;
export const MAX_LEVEL = 20;

/** For each number: what it starts at, and then each level at which it rises by one. */
type Progression<Name extends string> = Readonly<Record<Name, readonly [start: number, ...levels: number[]]>>;

export function numbersAtLevel<Name extends string>(table: Progression<Name>, level: number): Record<Name, number> {
  const rows: [string, readonly number[]][] = Object.entries(table);
  return Object.fromEntries(
    rows.map(([name, [start, ...levels]]) => [name, start + levels.filter((one) => one <= level).length]),
  ) as Record<Name, number>;
}

export function party(level: number, numbers: Record<Role, Numbers>): Record<Role, CreatureKind> {
  const kinds = ROLES.map((role) => [
    role,
    { ...CREATURE_DEFAULTS, name: role, level, ready: { role }, ...numbers[role] },
  ]);
  return Object.fromEntries(kinds);
}

/** Dice and a bonus, which is left out if it is 0. */
export function plus(handfuls: string, bonus: number): string {
  return bonus === 0 ? handfuls : `${handfuls}+${bonus}`;
}

type Casting = Pick<AttackSpec, "range"> & Partial<AttackSpec>;

export function spell(name: string, damage: string, damageType: string, casting: Casting): AttackSpec {
  return { name, weapon: "spell", damage: dice(damage), damageType, ...casting };
}

export function healing(name: string, amount: string, range: number, uses: number, quick?: true): HealSpec {
  return { name, amount: dice(amount), range, uses, ...(quick && { quick }) };
}

export const HALF_ON_A_SAVE = { onMiss: { share: 0.5 } };
