import type { Size } from "../engine/creatures/size.ts";
import type { Area, Cell, Point } from "../grid/cell.ts";
import type { Layout } from "../grid/grid.ts";
import { LIMITS } from "../scenario/limits.ts";
import type { Estimate, Pronoun } from "../scenario/scenario.ts";
import type { TokenSource } from "../scenario/token.ts";

// What the importers write: parts of a scenario file, in the shape that its text has.

export type Pair = [number, number];

export interface DoorDraft {
  from: Pair;
  to: Pair;
  open?: boolean;
  locked?: boolean;
}

export interface PictureDraft {
  image?: string;
  name?: string;
  from: Pair;
  to: Pair;
  pixels?: Pair;
}

export interface MapDraft {
  grid?: "square" | "hex";
  layout?: Layout;
  width: number;
  height: number;
  walls?: Pair[][];
  lowWalls?: Pair[][];
  windows?: Pair[][];
  doors?: DoorDraft[];
  roofs?: Area[];
  difficult?: Area[];
  elevation?: (Area & { height: number })[];
  picture?: PictureDraft;
}

/** The keys of an attack that a stat block and a scenario write alike. */
export interface AttackTraits {
  /** The lowest d6 that brings it back. */
  recharge?: number;
  uses?: number;
  /** In a game of three actions. */
  actions?: number;
  agile?: boolean;
  threat?: number;
  multiplier?: number;
}

export interface AttackDraft extends AttackTraits {
  name: string;
  weapon: "melee" | "bow" | "thrown" | "spell";
  attack?: number;
  check?: string;
  dc?: number;
  damage: string;
  damageType?: string;
  onMiss?: { share: number };
  range: number;
  radius?: number;
}

export interface HealDraft {
  name: string;
  amount: string;
  range?: number;
  uses?: number;
  quick?: boolean;
  actions?: number;
}

export interface CreatureDraft {
  name: string;
  at?: Cell;
  team?: string;
  tactic?: "skirmish";
  hp?: number;
  size?: Size;
  speed?: number;
  flying?: boolean;
  walkSpeed?: number;
  pronoun?: Pronoun;
  vision?: "normal" | "enhanced" | "darkvision";
  constitution?: number;
  initiative?: number;
  defenses?: Record<string, number>;
  skills?: Record<string, number>;
  attacks?: AttackDraft[];
  multiattack?: number | string[];
  heals?: HealDraft[];
  resist?: string[] | Record<string, number | true>;
  vulnerable?: string[] | Record<string, number | true>;
  immune?: string[];
  advantage?: string[];
  estimates?: Record<string, Estimate>;
  doubts?: Record<string, string>;
  token?: TokenSource;
}

/** A creature on another tool's map. */
export interface Token extends CreatureDraft {
  size: Size;
  middle: Point;
  altitude?: number;
  climbing?: boolean;
}

/** A picture overhead that keeps off the weather, with the cells under its frame. */
export interface RoofTile {
  name: string;
  cells: Cell[];
}

export interface Scene {
  name?: string;
  /** The ruleset of the game that it was made for, if it says. */
  rules?: string;
  map: MapDraft;
  tokens: Token[];
  /** Those on its other floors. */
  elsewhere?: Pick<Token, "name" | "token">[];
  /** The picture, as a data URL. */
  image?: string;
  roofTiles?: RoofTile[];
  /** As the other tool calls it, and the kinds that may stand for it. */
  weather?: { name: string; kinds: readonly string[] };
}

/** A ten-thousandth of a cell is finer than any picture's pixel. */
export function pairOf({ x, y }: Point): Pair {
  return [Math.round(x * 1e4) / 1e4 + 0, Math.round(y * 1e4) / 1e4 + 0];
}

export function nameOf(given: string | undefined, otherwise: string): string {
  return (
    given
      ?.replace(/\s+/g, " ")
      .trim()
      .slice(0, LIMITS.nameLength - 10) || otherwise
  );
}
