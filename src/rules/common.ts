import { dice } from "../dice/notation.ts";
import type { AttackSpec } from "../engine/creatures/sheet.ts";
import type { PerilSpec } from "../engine/perils/spec.ts";
import type { Rules } from "../engine/rules.ts";
import type { Weapon } from "../engine/weather/spec.ts";
import type { CreatureKind, WeatherKind } from "./ruleset.ts";

/** Our rulings on what no source defines. */
export const COMMON_SETTINGS = {
  naturals: "plain",
  turn: "two-moves",
  diagonals: "one",
  concealedMiss: 20,
  hiddenMiss: 50,
  dying: "threshold",
  deathAt: 1,
  healBelow: 0,
  vulnerability: 2,
  // Fifty feet of rope, less the knots.
  ropeLength: 8,
  intensities: ["low", "moderate", "severe"],
  conditionRounds: dice("1d4+1"),
  conditionsStack: true,
  // Half a move is just enough to stand up.
  moves: { dazed: [1, 0.5, 0], staggered: [1, 0.5, 0], paralysis: [1, 0.5, 0], illness: [1.5, 1, 0.5] },
  conditionPenaltiesStack: false,
  burning: dice("1"),
  penaltiesStack: false,
  funnelShelter: "cellar",
  keepToMap: true,
  immenseHexes: 9,
  debrisReach: 3,
  windRounds: 5,
  bracing: { bonus: 4 },
} satisfies Partial<Rules>;

export const CREATURE_DEFAULTS = {
  size: "medium",
  speed: 6,
  flying: false,
  vision: "normal",
  gear: [],
  constitution: 14,
  morale: 0,
  ours: true,
} as const;

const WEAPON_DAMAGE: Record<string, string> = {
  sword: "slashing",
  talons: "slashing",
  mace: "bludgeoning",
  club: "bludgeoning",
  rock: "bludgeoning",
};

export function weapon(name: string, attack: number, damage: string, kind: Weapon = "melee", range = 1): AttackSpec {
  return { name, weapon: kind, attack, damage: dice(damage), damageType: WEAPON_DAMAGE[name] ?? "piercing", range };
}

/** Returns a function that takes one number for each of these skills and saves, in order. */
export function skillsOf(names: readonly string[]): (...numbers: number[]) => Record<string, number> {
  return (...numbers) => Object.fromEntries(names.map((name, i) => [name, numbers[i]]));
}

export type Numbers = Pick<CreatureKind, "hp" | "defenses" | "skills" | "attacks"> & Partial<CreatureKind>;

/** Every ruleset has the same ready creatures, each with its own numbers. */
export function bestiary(
  numbers: Record<"adventurer" | "archer" | "goblin" | "ogre" | "griffon", Numbers> &
    Record<"villager" | "child" | "livestock", Omit<Numbers, "attacks">>,
): Record<string, CreatureKind> {
  const bystander = { ...CREATURE_DEFAULTS, constitution: 10, attacks: [], bystander: true };
  return {
    adventurer: { ...CREATURE_DEFAULTS, name: "adventurer", ...numbers.adventurer },
    archer: { ...CREATURE_DEFAULTS, name: "archer", vision: "enhanced", ...numbers.archer },
    goblin: {
      ...CREATURE_DEFAULTS,
      name: "goblin",
      size: "small",
      vision: "darkvision",
      morale: 50,
      ...numbers.goblin,
    },
    ogre: { ...CREATURE_DEFAULTS, name: "ogre", size: "large", vision: "darkvision", ...numbers.ogre },
    griffon: {
      ...CREATURE_DEFAULTS,
      name: "griffon",
      size: "large",
      speed: 10,
      flying: true,
      vision: "enhanced",
      morale: 25,
      aid: false,
      ...numbers.griffon,
    },
    villager: { ...bystander, name: "villager", ...numbers.villager },
    child: { ...bystander, name: "child", size: "small", speed: 4, aid: false, ...numbers.child },
    livestock: { ...bystander, name: "livestock", size: "large", constitution: 14, aid: false, ...numbers.livestock },
  };
}

/** The middle of each of the scale's bands, which start at 65, 86, 111, 136, 166 and 201. */
const EF_MPH = [75, 98, 123, 150, 183, 220];

/** Tornadoes `ef0` to `ef5`, after the Enhanced Fujita scale. Each key has its six values, weakest first. */
export function efScale(numbers: Record<string, readonly unknown[]>): object {
  const sizes = [
    [2, 7],
    [3, 7],
    [4, 9],
    [5, 19],
    [6, 19],
    [8, 37],
  ];
  const kinds = sizes.map(([square, hex], ef) => {
    const own = Object.entries(numbers).map(([key, values]) => [key, values[ef]]);
    return [
      `ef${ef}`,
      {
        extends: "tornado",
        mph: EF_MPH[ef],
        name: `EF${ef} tornado`,
        ours: true,
        size: { square, hex },
        ...Object.fromEntries(own),
      },
    ];
  });
  return { hazards: Object.fromEntries(kinds) };
}

/** A check that halves the damage. */
export function saveForHalf(check: string, dc: number, damage: string, damageType = "bludgeoning"): PerilSpec {
  return { check, dc, damage: dice(damage), damageType, onMiss: { share: 0.5 } };
}

/** Flying debris, which a check avoids. */
export function debrisOf(check: string, dc: number, damage: string): PerilSpec {
  return { check, dc, damage: dice(damage), damageType: "piercing" };
}

/** A range of sight that is the same for every kind of vision. */
export const sees = (squares: number): WeatherKind["sight"] => ({
  normal: squares,
  enhanced: squares,
  darkvision: squares,
});
