import { dice, NotationError } from "../../dice/notation.ts";
import { SIZES, type Size } from "../../engine/size.ts";
import { LIMITS } from "../../scenario/limits.ts";
import type { Estimate } from "../../scenario/scenario.ts";
import type { Account } from "../account.ts";
import { type Attack, type CreatureDraft, nameOf } from "../draft.ts";
import { dig, listAt, textAt } from "../json.ts";

/** A creature as its own game has it. */
export interface Statblock extends Omit<CreatureDraft, "at" | "defenses" | "skills" | "estimates"> {
  /** Its game's ruleset. A spreadsheet does not say. */
  rules?: string;
  /** Defenses, saves and skills by their names in that game. */
  numbers: Record<string, number | undefined>;
  estimates: Record<string, Estimate>;
}

/** One format of creature. */
export interface Reader {
  readonly format: string;
  readonly matches: (file: unknown) => boolean;
  readonly read: (file: unknown, account: Account) => Statblock;
}

const FEET_PER_CELL = 5;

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

export function cellsOf(feet: number): number {
  return Math.max(0, Math.floor(feet / FEET_PER_CELL + 0.01));
}

/** One that flies at least as fast as it walks is taken to be in the air. */
export function movement(walk: number | undefined, fly = 0): Pick<Statblock, "speed" | "flying"> {
  const flying = fly > 0 && fly >= (walk ?? 0);
  const feet = flying ? fly : walk;
  return {
    speed: feet === undefined ? undefined : Math.min(cellsOf(feet), LIMITS.creatureSpeed),
    ...(flying && { flying }),
  };
}

/** From any text that lists senses. */
export function visionIn(senses: unknown): Statblock["vision"] {
  const words = JSON.stringify(senses ?? "");
  return /darkvision/i.test(words) ? "darkvision" : /low.?light/i.test(words) ? "enhanced" : undefined;
}

/** A list of the one attack, or of none if its numbers are not plain ones. Distances are in feet. */
export function attackOf(
  name: string | undefined,
  attack: number | undefined,
  damage: string | undefined,
  { reach, range }: { reach?: number; range?: number },
): Attack[] {
  if (attack === undefined || !damage) return [];
  const plain = damage.replace(/\s+/g, "").replace(/\+-/g, "-").replace(/\+0$/, "");
  try {
    dice(plain);
  } catch (error) {
    if (error instanceof NotationError) return [];
    throw error;
  }
  const thrown = /javelin|spear|rock|dart|axe|dagger|hammer|bomb/i.test(name ?? "");
  return [
    {
      name: nameOf(name?.toLowerCase(), "attack"),
      weapon: !range ? "melee" : thrown ? "thrown" : "bow",
      attack: Math.round(attack),
      damage: plain,
      range: Math.min(Math.max(1, cellsOf(range || reach || FEET_PER_CELL)), LIMITS.mapSide),
    },
  ];
}

/** A Foundry document's own data, which was under `data` before version 10. */
export function systemOf(document: unknown): unknown {
  return dig(document, "system", "data");
}

export function itemsOf(actor: unknown, ...types: string[]): { name: string | undefined; system: unknown }[] {
  return listAt(actor, "items")
    .filter((item) => types.includes(textAt(item, "type") ?? ""))
    .map((item) => ({ name: textAt(item, "name"), system: systemOf(item) }));
}

/** The name of a Foundry actor, and the side of a player's character. */
export function identityOf(actor: unknown): Pick<Statblock, "name" | "team"> {
  return {
    name: nameOf(textAt(actor, "name"), "Creature"),
    ...(dig(actor, "type") === "character" && { team: "party" }),
  };
}
