import { type Dice, flat, formatDice, isFlat, meanOfDice } from "../dice/dice.ts";
import { SIZES, type Size } from "../engine/creatures/size.ts";
import type { AttackTest } from "../engine/perils/peril.ts";
import type { CheckSpec } from "../engine/perils/spec.ts";
import type { Rules } from "../engine/rules.ts";
import { ROUNDS_A_MINUTE, ROUNDS_AN_HOUR } from "../engine/weather/spec.ts";
import { Grid } from "../grid/grid.ts";
import { Footprint } from "../grid/shapes/footprint.ts";
import { feetInCell } from "../narrate/distances.ts";
import { bonusWords } from "../narrate/numbers.ts";
import { signed } from "../narrate/words.ts";
import type { Rulebook } from "../rules/ruleset.ts";
import { capital, term } from "../scenario/words.ts";

/** How a game's books put things. What its dice do is in its settings, which a house rule can change. */
interface Style {
  /** In a cell. Without it, distances are in cells. */
  readonly feet?: number;
  /** Damage is given as its mean, with its dice in brackets. */
  readonly means?: boolean;
  readonly points?: boolean;
  readonly toHit?: boolean;
  /** Its word for a save, and the skills that are saves. */
  readonly save?: string;
  readonly saves?: readonly string[];
  /** The sizes that it does not have. */
  readonly lacks?: readonly Size[];
}

const PATHFINDER = {
  save: "save",
  saves: ["fortitude", "reflex", "will"],
  lacks: ["massive", "immense"],
} as const;

export const STYLES: Readonly<Record<string, Style>> = {
  "square-d20": {},
  "hex-pool": {},
  pf1e: { ...PATHFINDER, points: true },
  "pf2e-kingmaker": PATHFINDER,
  dnd5e: {
    ...PATHFINDER,
    means: true,
    toHit: true,
    save: "saving throw",
    saves: ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma"],
  },
};

const HEX_SHAPES: Readonly<Record<number, string>> = {
  3: " (its place, and the neighbours in directions 2 and 3)",
  7: " (one, and all around it)",
  9: " (a rhombus, 3 a side)",
  19: " (all within 2 of its place)",
  37: " (all within 3 of its place)",
};

const asDice = (amount: Dice | number): Dice => (typeof amount === "number" ? flat(amount) : amount);

/** In another unit: `by` of the new to `per` of the old. */
function converted(dice: Dice, by: number, per = 1): Dice {
  return { ...dice, parts: undefined, times: (dice.times * by) / per, plus: (dice.plus * by) / per };
}

/** Words numbers as one game does, on one grid. */
export class Idiom {
  readonly book: Rulebook;
  readonly rules: Rules;
  readonly hex: boolean;
  readonly style: Style;
  /** "square" and "squares", or "hex" and "hexes". */
  readonly cell: string;
  readonly cells: string;
  private readonly sizes: readonly Size[];

  /** `sizesInUse` are named even if the game does not have them. */
  constructor(book: Rulebook, hex: boolean, sizesInUse: readonly Size[] = []) {
    this.book = book;
    this.rules = book.settings;
    this.hex = hex;
    this.style = { ...STYLES[book.id], feet: feetInCell(book) };
    [this.cell, this.cells] = hex ? ["hex", "hexes"] : ["square", "squares"];
    this.sizes = SIZES.filter((size) => sizesInUse.includes(size) || !this.style.lacks?.includes(size));
  }

  dice(dice: Dice): string {
    const spaced = formatDice({ ...dice, parts: undefined }).replace(/(?<=.)[×]/g, " × ");
    return (this.style.means ? spaced.replace(/(?<=.)[+-]/g, " $& ") : spaced).replaceAll("-", "−");
  }

  private inUnits(dice: Dice, one: string, many = `${one}s`): string {
    return `${this.dice(dice)} ${isFlat(dice) && dice.plus === 1 ? one : many}`;
  }

  length(cells: Dice | number): string {
    const { feet } = this.style;
    return feet ? this.inUnits(converted(asDice(cells), feet), "foot", "feet") : this.count(cells);
  }

  /** In cells, whatever the game. */
  count(cells: Dice | number): string {
    return this.inUnits(asDice(cells), this.cell, this.cells);
  }

  /** A distance that the GM has to count off on the map. */
  span(cells: number): string {
    return this.style.feet ? `${this.length(cells)} (${this.count(cells)})` : this.count(cells);
  }

  /** "10 feet", or "square" for one: to follow "every". */
  each(cells: number): string {
    return this.length(cells).replace(/^1 /, "");
  }

  time(rounds: Dice | number): string {
    const dice = asDice(rounds);
    const fits = (unit: number): boolean =>
      dice.plus % unit === 0 && (isFlat(dice) ? dice.plus > 0 : dice.times % unit === 0);
    if (fits(ROUNDS_AN_HOUR)) return this.inUnits(converted(dice, 1, ROUNDS_AN_HOUR), "hour");
    if (fits(ROUNDS_A_MINUTE)) return this.inUnits(converted(dice, 1, ROUNDS_A_MINUTE), "minute");
    return this.inUnits(dice, "round");
  }

  /** "22 (4d10)", or "4d10". */
  amount(dice: Dice): string {
    if (!this.style.means || isFlat(dice)) return this.dice(dice);
    return `${Math.max(0, Math.floor(meanOfDice(dice)))} (${this.dice(dice)})`;
  }

  damage(dice: Dice, type?: string, isNonlethal = false): string {
    const parts = dice.parts ?? [{ dice, type }];
    const points = (part: Dice): string => (isFlat(part) && part.plus === 1 ? "point of" : "points of");
    return parts
      .map((part) =>
        [
          this.amount(part.dice),
          this.style.points && points(part.dice),
          isNonlethal && "nonlethal",
          part.type ?? type,
          "damage",
        ]
          .filter(Boolean)
          .join(" "),
      )
      .join(" plus ");
  }

  /** A skill, a save or a defense. */
  name(key: string): string {
    return capital(term(key));
  }

  bonus(bonus: number): string {
    return bonusWords(this.rules, bonus);
  }

  /** What is added to a roll. In a pool it is dice. */
  plus(bonus: number): string {
    return `${bonus < 0 ? signed(bonus) : `+${bonus}`}${this.rules.pool ? "D" : ""}`;
  }

  /** In a pool, a penalty raises the target number. */
  penalty(amount: number): string {
    const change = this.rules.pool ? amount : -amount;
    return `${this.rules.pool ? "TN " : ""}${change < 0 ? signed(change) : `+${change}`}`;
  }

  difficulty(dc: number): string {
    return `${this.rules.pool ? "TN" : "DC"} ${signed(dc)}`;
  }

  attack({ bonus, against }: Pick<AttackTest, "bonus" | "against">): string {
    const defense = ` against ${this.name(against)}`;
    if (!this.style.toHit) return `${this.bonus(bonus)} attack${defense}`;
    return `${this.bonus(bonus)} to hit${against === this.rules.armor ? "" : defense}`;
  }

  isSave(skill: string): boolean {
    return this.style.saves?.includes(skill) ?? false;
  }

  /** "Reflex save" or "Athletics check". What a creature tries of its own accord is never a save. */
  roll(skill: string, isForced: boolean): string {
    return `${this.name(skill)} ${isForced && this.isSave(skill) ? this.style.save : "check"}`;
  }

  /** "an Athletics check". */
  aCheck(skill: string): string {
    return `${/^[aeiou]/i.test(skill) ? "an" : "a"} ${this.roll(skill, false)}`;
  }

  check({ check, dc }: CheckSpec, isForced = false, isBasic = false): string {
    return `${this.difficulty(dc)} ${isBasic ? "basic " : ""}${this.roll(check, isForced)}`;
  }

  size(size: Size): string {
    return capital(size);
  }

  /** The largest of the game's sizes that is within a limit. */
  sizeLimit(limit: Size): string {
    return this.size(this.sizes.findLast((size) => SIZES.indexOf(size) <= SIZES.indexOf(limit)) ?? limit);
  }

  footprintOf(size: number): Footprint {
    return new Footprint(new Grid(this.hex ? "odd-r" : "square"), size);
  }

  /** "2 by 2" or "3 hexes", and nothing for one cell. */
  room(size: number): string {
    return size === 1 ? "" : this.hex ? this.count(size) : `${size} by ${size}`;
  }

  /** `size` is cells a side on squares, and cells covered on hexes. */
  footprint(size: number): string {
    if (size === 1) return this.span(1);
    if (this.hex) return `${this.count(size)}${HEX_SHAPES[size] ?? ""}`;
    const squares = `${size} by ${size} squares`;
    return this.style.feet ? `${this.length(size)} across (${squares})` : squares;
  }
}
