import { dice, NotationError } from "../../dice/notation.ts";
import { SIZES, type Size } from "../../engine/creatures/size.ts";
import type { Vision } from "../../engine/weather/spec.ts";
import type { Estimate, Pronoun } from "../../scenario/scenario.ts";
import type { Account } from "../account.ts";
import type { AttackTraits } from "../draft.ts";

/** A creature as its own game has it. Distances are in feet. Every reader returns one, and `carry` takes it from there. */
export interface Statblock {
  name: string;
  /** Its game's ruleset. A spreadsheet does not say. */
  rules?: string;
  team?: string;
  pronoun?: Pronoun;
  /** How many of it there are, if not one. */
  count?: number;
  /** It is one more, and so takes the place of no creature that has numbers already. */
  isAnother?: boolean;
  size?: Size;
  hp?: number;
  speeds?: Speeds;
  /** Only where the file says whether it is in the air. */
  flying?: boolean;
  vision?: Vision;
  /** The score. */
  constitution?: number;
  initiative?: number;
  /** Defenses, saves and skills by their names in that game. */
  numbers: Record<string, number | undefined>;
  attacks?: Attack[];
  /** How many attacks it makes in a turn, or the name of each. */
  multiattack?: number | string[];
  heals?: Heal[];
  /** By type of damage: a number of points, or `true` for the game's own halving or doubling. */
  resist?: Record<string, number | true>;
  vulnerable?: Record<string, number | true>;
  /** Types of damage, and conditions. */
  immune?: string[];
  /** Some of those hold only against attacks that are not magical. */
  yieldsToMagic?: boolean;
  /** The saves and skills that it rolls with advantage. */
  advantage?: string[];
  /** What another file of the same import keeps its actions under. */
  actionsKey?: string;
  /** Its token's picture, as the file names it. It is never fetched. */
  picture?: string;
  /** The id by which a Foundry scene's tokens name it. */
  actor?: string;
  /** The names of abilities that were left out. */
  unplayed?: string[];
  estimates: Record<string, Estimate>;
  doubts?: Doubt[];
}

export const SPEED_KINDS = ["walk", "fly", "swim", "climb", "burrow"] as const;

/** One that only swims has no `walk`. */
export type Speeds = Partial<Record<(typeof SPEED_KINDS)[number], number>>;

/** A number that could not be worked out, or that the file itself contradicts. */
export interface Doubt {
  /** `hp`, `speed`, `size`, a defense or skill, `multiattack`, or an attack's name. */
  key: string;
  /** For a GM, with no capital and no full stop: "the file's own total is 17". */
  why: string;
}

export interface Damage {
  /** Such as `2d6+3`, or a plain number. */
  dice: string;
  type?: string;
}

export interface Save {
  /** As in `numbers`. */
  name: string;
  dc: number;
  /** How much of the damage gets through a success. A basic save is `half`. */
  success: "half" | "none";
}

export interface Area {
  /** A sphere or a cube is aimed within the attack's `range`, if it has one. The rest spread from the creature. */
  shape: "cone" | "line" | "cube" | "sphere" | "emanation";
  /** A length, a side or a radius. */
  feet: number;
  /** Of a line. */
  width?: number;
}

/** It has a `bonus` or a `save`. With neither it always hits, and needs `uses`, `recharge` or an `area`. */
export interface Attack extends AttackTraits {
  name: string;
  /** One that is `melee` and has a `range` can also be thrown. One that is `thrown` or a `spell` and has a `reach` too is also used in melee. */
  kind: "melee" | "thrown" | "ranged" | "spell";
  bonus?: number;
  save?: Save;
  damage: Damage[];
  /** A save that a hit forces, as a venom does, and the further damage of failing it. */
  rider?: { save: Save; damage: Damage[] };
  reach?: number;
  range?: number;
  area?: Area;
}

export interface Heal {
  name: string;
  amount: string;
  range?: number;
  uses?: number;
  /** A bonus action, or the like. */
  quick?: boolean;
  actions?: number;
}

/** One format of creature. */
export interface Reader {
  readonly format: string;
  readonly matches: (file: unknown) => boolean;
  readonly read: (file: unknown, account: Account) => Statblock;
}

export const FEET_PER_CELL = 5;
/** Translated books and Foundry put 1.5 metres for 5 feet. */
export const METRES_PER_FOOT = 0.3;

/** Formats also know each by its first three letters. */
export const ABILITIES = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"] as const;

export function modifierOf(score = 10): number {
  return Math.floor((score - 10) / 2);
}

export function marked(how: Estimate, ...keys: (string | false)[]): Record<string, Estimate> {
  return Object.fromEntries(keys.flatMap((key) => (key ? [[key, how]] : [])));
}

const SHORT_SIZES = { dim: "diminutive", sm: "small", med: "medium", lg: "large", grg: "gargantuan", col: "colossal" };
const SIZE_LETTERS = { t: "tiny", s: "small", m: "medium", l: "large", h: "huge", g: "gargantuan", c: "colossal" };
const SIZE_NAMES = new Map([
  ...SIZES.map((size) => [size, size]),
  ...Object.entries({ ...SHORT_SIZES, ...SIZE_LETTERS, titanic: "colossal" }),
] as [string, Size][]);

/** By its first word, so "Medium or Small" is medium. */
export function sizeNamed(name: string | undefined): Size | undefined {
  return SIZE_NAMES.get(/[a-z]+/.exec(name?.toLowerCase() ?? "")?.[0] ?? "");
}

export function feetToCells(feet: number): number {
  return Math.max(0, Math.floor(feet / FEET_PER_CELL + 0.01));
}

/** From any text that lists senses. */
export function visionIn(senses: unknown): Statblock["vision"] {
  const words = JSON.stringify(senses ?? "");
  return /darkvision/i.test(words) ? "darkvision" : /low.?light/i.test(words) ? "enhanced" : undefined;
}

/** Dice with no spaces and no `+0`, or nothing if they cannot be read. */
export function plainDice(written: string): string | undefined {
  const plain = written
    .replace(/\s+/g, "")
    .replace(/[−–—]/g, "-")
    .replace(/\+-/g, "-")
    .replace(/(?<=\d)[+-]0$/, "");
  try {
    dice(plain);
    return plain;
  } catch (error) {
    if (error instanceof NotationError) return undefined;
    throw error;
  }
}

/** A list of the one attack, or of none if its numbers are not plain ones. */
export function attackOf(
  name: string | undefined,
  bonus: number | undefined,
  damage: string | undefined,
  { reach, range }: { reach?: number; range?: number },
): Attack[] {
  const plain = damage && plainDice(damage);
  if (bonus === undefined || !plain) return [];
  const where = range ? { kind: "ranged" as const, range } : { kind: "melee" as const, reach };
  return [{ name: name ?? "attack", bonus, damage: [{ dice: plain }], ...where }];
}
