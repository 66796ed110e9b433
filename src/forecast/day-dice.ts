import { type Dice, die, formatHandfuls, isFlat } from "../dice/dice.ts";
import { keyed, type Luck, show, streamAt } from "../dice/luck.ts";
import { D20, D100, type Roll } from "../engine/rolls/names.ts";
import type { Weights } from "../rules/almanac.ts";

/** One of a day's rolls. */
export interface DayRoll {
  readonly what: string;
  readonly roll: Roll;
  /** The member of the party that it is made by or on. */
  readonly who?: string;
  readonly hour?: number;
  dc?: number;
  result?: string;
}

/** Hashing a name is slow and rolls have few names, so each key is kept. */
const keysByName = new Map<string, number>();

/** A day's dice. Each roll is keyed by the day, its name and its roller, so none shifts another. */
export class DayDice {
  rolls: DayRoll[] = [];
  /** The hour that rolls are noted under, once the day is under way. */
  hour: number | undefined;
  private readonly luck: Luck;
  private readonly day: number;
  private readonly counts = new Map<number, number>();

  constructor(luck: Luck, day: number) {
    this.luck = luck;
    this.day = day;
  }

  /** Gives the entry in the list of rolls, so that the caller can add its DC and result. */
  roll(what: string, dice: Dice, who?: { readonly name: string; readonly key: number }): DayRoll {
    const key = keysByName.get(what) ?? keyed(what).key;
    keysByName.set(what, key);
    const on = who?.key ?? 0;
    const nth = (this.counts.get(key ^ on) ?? 0) + 1;
    this.counts.set(key ^ on, nth);
    const shown = show(dice, this.luck, streamAt(this.luck, this.day, 0, on, key, nth));
    const { times, plus } = dice;
    const total = shown * times + plus;
    const roll = {
      name: what,
      by: "weather",
      on: who?.name,
      nth,
      dice: formatHandfuls(dice),
      shown,
      times,
      plus,
      total,
      pinned: false,
    };
    const entry = { what, roll, who: who?.name, hour: this.hour };
    if (who || !isFlat(dice)) this.rolls.push(entry);
    return entry;
  }

  total(what: string, dice: Dice): number {
    return this.roll(what, dice).roll.total;
  }

  /** Adds to the result that is shown beside the last roll. */
  noteResult(result: string): void {
    const last = this.rolls[this.rolls.length - 1];
    last.result = last.result ? `${last.result}; ${result}` : result;
  }

  /** Marks the last roll as a check. */
  noteCheck(dc: number, result: string): void {
    Object.assign(this.rolls[this.rolls.length - 1], { dc, result });
  }

  /** A flat check. Gives the die's face on a success, and otherwise 0. */
  flatCheck(what: string, dc: number, who?: { readonly name: string; readonly key: number }): number {
    const { total } = this.roll(what, D20, who).roll;
    this.noteCheck(dc, total >= dc ? "success" : "failure");
    return total >= dc ? total : 0;
  }

  /** A chance in 100, on a d% that is rolled low. */
  happens(what: string, percent: number): boolean {
    const happens = this.total(what, D100) <= percent;
    this.noteResult(`${happens ? "yes" : "no"}, at ${percent}%`);
    return happens;
  }

  /** Rolls on a table that has some weight. One with a single possible result needs no roll. */
  pick<Result extends string>(what: string, weights: Partial<Weights<Result>>): Result {
    const rows = (Object.entries(weights) as [Result, number][]).filter(([, faces]) => faces > 0);
    if (rows.length === 1) return rows[0][0];
    const entry = this.roll(what, die(rows.reduce((sum, [, faces]) => sum + faces, 0)));
    let remaining = entry.roll.total;
    let row = 0;
    for (; remaining > rows[row][1]; row++) remaining -= rows[row][1];
    entry.result = idToWords(rows[row][0]);
    return rows[row][0];
  }
}

export function idToWords(id: string): string {
  return id.replaceAll("-", " ");
}

export function equalWeights<Result extends string>(results: readonly Result[]): Weights<Result> {
  return Object.fromEntries(results.map((result) => [result, 1])) as Weights<Result>;
}
