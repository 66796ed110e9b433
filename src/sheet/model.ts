import type { Area, Cell, Point } from "../grid/cell.ts";
import type { Compass } from "../grid/compass.ts";
import type { Layout } from "../grid/grid.ts";
import type { Segment } from "../grid/segment.ts";
import type { Layer } from "../grid/terrain/map-data.ts";

// A sheet as plain data. Every string is plain text, which each renderer escapes.

/** Whose numbers they are, where they are not the game's own. */
export type Mark = "ours" | "house";

export const MARK_WORDS: Record<Mark, string> = { ours: "ours", house: "house rule" };

export interface Entry {
  readonly label: string;
  readonly text: string;
  readonly mark?: Mark;
}

export interface StatBlock {
  readonly name: string;
  /** What sort of thing it is, and whose numbers it has. */
  readonly about: string;
  readonly entries: readonly Entry[];
  /** What to do on its turn, in order. Only a hazard takes one. */
  readonly turn: readonly Entry[];
}

export type Fill = Layer | "rubble" | "trail";
export type Barrier = "wall" | "window" | "door" | "open-door" | "low-wall";

export interface Token {
  readonly type: "creature" | "hazard" | "object";
  /** A letter or a number that the sheet's tables use too. */
  readonly mark: string;
  readonly at: Cell;
  readonly cells: readonly Cell[];
}

export interface MapFigure {
  readonly layout: Layout;
  /** The part of the map that it shows. */
  readonly area: Area;
  /** In text, one mark stands for this many columns and rows. */
  readonly scale: number;
  readonly caption: string;
  readonly fills: readonly { readonly fill: Fill; readonly cells: readonly Cell[] }[];
  readonly barriers: readonly { readonly barrier: Barrier; readonly line: Segment }[];
  /** The cells whose height is not 0, by height. `label` is in the game's own unit. */
  readonly heights: readonly { readonly height: number; readonly label: string; readonly cells: readonly Cell[] }[];
  readonly tokens: readonly Token[];
  /** Each cell of a hazard's way, and where it is after each round. */
  readonly paths: readonly {
    readonly cells: readonly Cell[];
    /** All that it covers on the way, and how far its middle is from its place. */
    readonly swept: readonly Cell[];
    readonly toMiddle: Point;
    readonly stops: readonly { readonly round: number; readonly at: Cell; readonly spreadOver?: readonly Cell[] }[];
  }[];
  readonly labels: readonly { readonly x: number; readonly y: number; readonly text: string }[];
  /** What each sort of ground and barrier on it does, and what its small letters stand for. */
  readonly key: readonly { readonly symbol: Fill | Barrier | "path" | "height" | "cliff"; readonly text: string }[];
  readonly objects: readonly { readonly mark: string; readonly text: string }[];
}

export interface Rose {
  readonly layout: Layout;
  /** In the order of the die's faces. */
  readonly directions: readonly Compass[];
  readonly caption: string;
}

export type Block =
  | { readonly type: "paragraph"; readonly text: string }
  | { readonly type: "entries" | "steps"; readonly entries: readonly Entry[] }
  | { readonly type: "table"; readonly head: readonly string[]; readonly rows: readonly (readonly string[])[] }
  | ({ readonly type: "stat-block" } & StatBlock)
  | ({ readonly type: "map" } & MapFigure)
  | ({ readonly type: "rose" } & Rose);

export interface Section {
  readonly title: string;
  readonly blocks: readonly Block[];
}

export interface Sheet {
  readonly title: string;
  /** What it is a sheet of. */
  readonly about: readonly string[];
  readonly sections: readonly Section[];
}

/** Anything falsy stands for something that does not apply. */
export type Maybe<Value> = Value | false | undefined | null | "" | 0;

export function present<Value>(...values: Maybe<Value>[]): Value[] {
  return values.filter((value): value is Value => Boolean(value));
}

export function sentences(...parts: Maybe<string>[]): string {
  return present(...parts).join(" ");
}

/** There is no entry without a sentence. */
export function entry(label: string, ...parts: Maybe<string>[]): Entry | undefined {
  const text = sentences(...parts);
  return text ? { label, text } : undefined;
}

export function marked(mark: Maybe<Mark>, one: Maybe<Entry>): Maybe<Entry> {
  return one && mark ? { ...one, mark } : one;
}

export function labelOf({ label, mark }: Entry): string {
  return mark ? `${label} (${MARK_WORDS[mark]})` : label;
}

/** A stat block as lines of plain text. */
export function statBlockLines({ entries, turn }: StatBlock): string[] {
  return [
    ...entries.map((one) => `${labelOf(one)}: ${one.text}`),
    ...turn.map((step, i) => `${i + 1}. ${labelOf(step)}: ${step.text}`),
  ];
}
