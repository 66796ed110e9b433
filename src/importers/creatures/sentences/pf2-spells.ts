import { LIMITS } from "../../../scenario/limits.ts";
import type { Area, Attack, Heal } from "../statblock.ts";
import { mergedHeals } from "./pf-actions.ts";
import { meanDamage } from "./pf-damage.ts";

// Second edition's commonest spells, for sources that give only a spell's name and rank.

export interface Casting {
  readonly bonus: number;
  readonly dc: number;
}

/** One spell at one rank. A cantrip has no `uses`. */
export interface Cast {
  readonly name: string;
  readonly rank: number;
  readonly uses: number | undefined;
  readonly casting: Casting;
}

/** Its lowest rank, its dice there, their sides, the dice for each rank above, their type, the save, and its reach. */
type Spell = [
  rank: number,
  dice: number,
  sides: number,
  more: number,
  type: string,
  save: string,
  range: number,
  area?: Area,
];

const cone = (feet: number): Area => ({ shape: "cone", feet });
const SPELLS = new Map<string, Spell>([
  ["electric arc", [1, 2, 4, 1, "electricity", "reflex", 30]],
  ["frostbite", [1, 2, 4, 1, "cold", "fortitude", 60]],
  ["void warp", [1, 2, 4, 1, "void", "fortitude", 30]],
  ["ignition", [1, 2, 4, 1, "fire", "", 30]],
  ["divine lance", [1, 2, 4, 1, "spirit", "", 60]],
  ["needle darts", [1, 3, 4, 1, "piercing", "", 60]],
  ["telekinetic projectile", [1, 2, 6, 1, "bludgeoning", "", 30]],
  ["gouging claw", [1, 2, 6, 1, "slashing", "", 5]],
  ["breathe fire", [1, 2, 6, 2, "fire", "reflex", 0, cone(15)]],
  ["fireball", [3, 6, 6, 2, "fire", "reflex", 500, { shape: "sphere", feet: 20 }]],
  ["lightning bolt", [3, 4, 12, 1, "electricity", "reflex", 0, { shape: "line", feet: 120 }]],
  ["vampiric feast", [3, 6, 6, 2, "void", "fortitude", 5]],
  ["howling blizzard", [5, 10, 6, 2, "cold", "reflex", 0, cone(60)]],
]);

function knownAttack({ name, rank, uses, casting: { bonus, dc } }: Cast): Attack[] {
  const spell = SPELLS.get(name.toLowerCase());
  if (!spell) return [];
  const [lowest, dice, sides, more, type, save, range, area] = spell;
  const damage = [{ dice: `${dice + more * Math.max(0, rank - lowest)}d${sides}`, type }];
  const roll = save ? { save: { name: save, dc, success: "half" as const } } : { bonus };
  return [{ name, kind: "spell", ...roll, damage, range, area, uses, actions: 2 }];
}

/** Heal is cast with two actions. */
function knownHeal({ name: spell, rank, uses }: Cast, die: number): Heal[] {
  const name = spell.toLowerCase();
  const ranked = { name: `${name} (rank ${rank})`, uses, actions: 2, range: 30 };
  if (name === "heal") return [{ ...ranked, amount: `${rank}d${die}+${8 * rank}` }];
  if (name === "soothe") return [{ ...ranked, amount: `${rank}d10+${4 * rank}` }];
  return name === "lay on hands" ? [{ name, amount: String(6 * rank), uses, actions: 1 }] : [];
}

/** A creature has room for few attacks. */
const [MOST_SPELLS, MOST_CANTRIPS] = [3, 2];

interface Options<One> {
  /** How many attacks it has already. */
  readonly taken?: number;
  /** The feat Healing Hands makes it 10. */
  readonly healingDie?: number;
  readonly attackOf?: (cast: One) => Attack[];
}

/** Its healing, and the strongest of its spells that deal damage. The rest are only named. */
export function playedSpells<One extends Cast>(
  all: readonly One[],
  { taken = 0, healingDie = 8, attackOf = knownAttack }: Options<One>,
): { attacks: Attack[]; heals: Heal[]; unplayed: string[] } {
  const casts = all.toSorted((a, b) => b.rank - a.rank);
  const strongest = casts
    .flatMap((cast) => attackOf(cast))
    .sort((a, b) => meanDamage(b) - meanDamage(a))
    .filter(({ name }, at, sorted) => sorted.findIndex((one) => one.name === name) === at);
  const attacks = [
    ...strongest.filter(({ uses }) => uses).slice(0, MOST_SPELLS),
    ...strongest.filter(({ uses }) => !uses).slice(0, MOST_CANTRIPS),
  ].slice(0, Math.max(0, LIMITS.attacks - taken));
  const others = casts.filter((cast) => knownHeal(cast, healingDie).length === 0).map(({ name }) => name);
  return {
    attacks,
    heals: mergedHeals(casts.flatMap((cast) => knownHeal(cast, healingDie))),
    unplayed: others.filter((name) => !attacks.some((one) => one.name === name)),
  };
}
