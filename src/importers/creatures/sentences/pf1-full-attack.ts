import type { Attack, Statblock } from "../statblock.ts";
import type { PfActions } from "./pf-actions.ts";
import { meanDamage } from "./pf-damage.ts";
import type { Blows } from "./pf1-attacks.ts";

/** All that a creature can use in one full attack. */
export type Routine = readonly Blows[];

const LITTLE_DAMAGE = "its penalty leaves little or no damage here, where the game would give a hit 1 nonlethal point";

function worthOf(routine: Routine): number {
  return routine.reduce((total, { attack, bonuses }) => total + bonuses.length * meanDamage(attack), 0);
}

/** How many rolls it has, if it is one weapon with each at 5 less than the last. */
function iterativesOf([{ bonuses }, ...others]: Routine): number | undefined {
  return others.length === 0 && bonuses.every((bonus, i) => bonus === bonuses[0] - 5 * i) ? bonuses.length : undefined;
}

const ORDINALS = ["", " (2nd)", " (3rd)"];

/**
 * A creature has one `multiattack`. A number serves if every routine is as many iteratives. Otherwise the routine that
 * deals most becomes a list, with an attack for each bonus, and the other weapons are left with single attacks.
 */
export function fullAttackOf(all: readonly Routine[]): PfActions & Pick<Statblock, "multiattack"> {
  const routines = all.filter((routine) => routine.length > 0);
  if (routines.length === 0) return { attacks: [], unplayed: [], doubts: [] };
  const best = routines.reduce((most, one) => (worthOf(one) > worthOf(most) ? one : most));
  const count = iterativesOf(best);
  const isNumber = count !== undefined && routines.every((routine) => iterativesOf(routine) === count);
  const attacks: Attack[] = [];
  const add = (attack: Attack): string => {
    const same = (one: Attack): boolean =>
      JSON.stringify({ ...one, name: "" }) === JSON.stringify({ ...attack, name: "" });
    // Attacks of one name stand in for each other, so one with other numbers needs another.
    for (let n = 0; ; n++) {
      const isThrown =
        attack.kind !== "melee" && attacks.some((one) => one.name === attack.name && one.kind === "melee");
      const name = `${isThrown ? "thrown " : ""}${attack.name}${ORDINALS[n] ?? ` (${n + 1}th)`}`;
      const taken = attacks.find((one) => one.name === name);
      if (!taken) attacks.push({ ...attack, name });
      if (!taken || same(taken)) return name;
    }
  };
  const names = isNumber
    ? []
    : best.flatMap(({ attack, bonuses }) => bonuses.map((bonus) => add({ ...attack, bonus })));
  for (const { attack } of routines.flat()) add(attack);
  const lost = routines.filter((one) => !isNumber && one !== best && one.flatMap(({ bonuses }) => bonuses).length > 1);
  return {
    attacks,
    multiattack: isNumber ? count : names,
    unplayed: lost.map(([{ attack }]) => `the full attack with ${attack.name}`),
    doubts: attacks.filter((one) => meanDamage(one) < 1).map(({ name }) => ({ key: name, why: LITTLE_DAMAGE })),
  };
}
