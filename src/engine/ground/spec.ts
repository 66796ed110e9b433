import type { Size } from "../creatures/size.ts";

// Buildings and objects, as rulesets and house rules write them.

/** The wind, in miles an hour, at which something fails: at the least, as expected, and at the most. */
export type WindLimits = readonly [lower: number, expected: number, upper: number];

/** A way of building. A part that has no limits never fails. */
export interface BuildSpec {
  /** Doors and windows. */
  readonly openings?: WindLimits;
  readonly roof?: WindLimits;
  readonly walls?: WindLimits;
  /** The share of the game's dice for a collapse that it deals. With none it harms nobody, and leaves no rubble. */
  readonly weight: number;
  /** Its walls are the low walls in its area, and it has no others. */
  readonly fence?: boolean;
  /** A wildfire can burn its roof. */
  readonly flammable?: boolean;
}

export interface ObjectSpec {
  readonly size: Size;
  /** With none it never fails. */
  readonly topples?: WindLimits;
  /** While it stands it stops walks and throws, and if it `hides`, sight and attacks too. */
  readonly blocks?: boolean;
  readonly hides?: boolean;
  /** It is difficult ground. */
  readonly slows?: boolean;
  /** It can be held on to, and is felled where a loose one would be thrown. */
  readonly fixed?: boolean;
  /** While it stands it is a roof over its own cells. */
  readonly shelter?: boolean;
  /** The cells that a fixed one falls along. */
  readonly length?: number;
  /** The share of the game's dice for wreckage that it deals. */
  readonly weight: number;
}

/** The limit for a `quality`, which is a d100. It runs in straight lines between the three. */
export function windLimitFor([lower, expected, upper]: WindLimits, quality: number): number {
  return quality <= 50
    ? lower + ((expected - lower) * quality) / 50
    : expected + ((upper - expected) * (quality - 50)) / 50;
}
