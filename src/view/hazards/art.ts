import type { Point } from "../../grid/cell.ts";
import { scatter } from "../drawing/scatter.ts";
import type { Bed } from "./beds.ts";
import type { Spot } from "./spots.ts";
import type { Stamp } from "./stamps.ts";
import type { Progress } from "./tracks.ts";

// What a look is drawn from, and with. A look names no renderer, so the stage and a plain canvas show the same picture.

/** Lengths are in cells. */
export interface Print extends Point {
  readonly size: number;
  /** Where it is not the `size`. */
  readonly height?: number;
  readonly turn?: number;
  readonly tint?: number;
  readonly alpha: number;
}

export type Put = (stamp: Stamp, print: Print) => void;

/** It draws under walls and roofs, or over them. Each print covers those before it. */
export type Pen = Record<"ground" | "air", Put>;

/** A hazard at one instant. */
export interface Mass extends Omit<Progress, "heading"> {
  /** Those in sight, from north to south. */
  readonly spots: readonly Spot[];
  /** Circles that fill it: a single one while it is just its footprint. */
  readonly discs: readonly Spot[];
  readonly clock: number;
  /** Of length 1, or 0 in still air. */
  readonly wind: Point;
  /** From 0 at rest to 1 in full flight. */
  readonly pace: number;
}

export interface HazardArt {
  /** With none, the ground shows. */
  readonly bed?: Bed;
  readonly trail: Bed;
  /** The tint of what hangs over a trail that hides, and of what it raises when it strikes a wall. */
  readonly haze: number;
  /** A trail glows for a while after it is left. */
  readonly isHot?: boolean;
  readonly usesDiscs?: boolean;
  /** As a footprint it fills its circle, and needs no bed. */
  readonly isRound?: boolean;
  /** It stirs all of its reach. */
  drawReach?(put: Put, circle: Point & { readonly radius: number }, clock: number, alpha: number): void;
  draw(pen: Pen, mass: Mass): void;
}

/** A particle's life, which starts again when it ends. */
export interface Life {
  /** From 0 to 1. */
  readonly age: number;
  /** It is 0 at both ends, and 1 half way. */
  readonly swell: number;
  /** A point in the spot's cell, and a number from 0 to 1. They differ from one life to the next. */
  readonly x: number;
  readonly y: number;
  readonly luck: number;
}

/** A spot has any number of particles, which `which` tells apart. */
export function lifeOf({ seed, x, y, size }: Spot, which: number, clock: number, seconds: number): Life {
  const lives = scatter(seed, which) + (clock / seconds) * (0.8 + scatter(seed, which + 40) * 0.4);
  const [age, birth] = [lives % 1, seed + Math.floor(lives) * 17 + which * 53];
  return {
    age,
    swell: Math.sin(age * Math.PI),
    x: x + (scatter(birth, 1) - 0.5) * 0.7 * size,
    y: y + (scatter(birth, 2) - 0.5) * 0.7 * size,
    luck: scatter(birth, 3),
  };
}
