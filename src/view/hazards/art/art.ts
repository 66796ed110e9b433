import type { Point } from "../../../grid/cell.ts";
import { scatter } from "../../drawing/scatter.ts";
import type { Spot } from "../spots.ts";
import type { Progress } from "../tracks.ts";
import type { Stamp } from "./stamps.ts";
import type { Surface } from "./surfaces.ts";

// The types that each look's art is written against. Art uses no renderer, so the stage and a plain canvas show the
// same picture.

/** Where and how one stamp is drawn. Lengths are in cells, and `turn` is in radians. */
interface StampOptions extends Point {
  readonly size: number;
  /** The same as `size`, if left out. */
  readonly height?: number;
  readonly turn?: number;
  readonly tint?: number;
  readonly alpha: number;
}

export type DrawStamp = (stamp: Stamp, options: StampOptions) => void;

/** `ground` draws under walls and roofs, and `air` over them. Each stamp covers those before it. */
export type Pen = Record<"ground" | "air", DrawStamp>;

/** All that art needs to draw a hazard at one instant. */
export interface HazardFrame extends Omit<Progress, "heading"> {
  /** The spots in sight, from north to south. */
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
  /** What covers the ground under the hazard. With none, the map shows. */
  readonly surface?: Surface;
  readonly trail: Surface;
  /** The tint of the haze over a trail that hides, and of the dust when the hazard strikes a wall. */
  readonly haze: number;
  /** A trail glows for a while after it is left. */
  readonly isHot?: boolean;
  /** `HazardFrame.discs` is worked out only for art that asks for it. */
  readonly usesDiscs?: boolean;
  /** The art fills a round footprint by itself, so a surface is drawn only under other shapes. */
  readonly isRound?: boolean;
  /** Draws over the whole circle in which the hazard pulls. */
  drawReach?(drawStamp: DrawStamp, circle: Point & { readonly radius: number }, clock: number, alpha: number): void;
  draw(pen: Pen, frame: HazardFrame): void;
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
  readonly random: number;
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
    random: scatter(birth, 3),
  };
}
