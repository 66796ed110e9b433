/** Each size of creature, smallest first, as a footprint: cells a side on squares, cells covered on hexes. */
export const FOOTPRINTS = {
  fine: { square: 1, hex: 1 },
  diminutive: { square: 1, hex: 1 },
  tiny: { square: 1, hex: 1 },
  small: { square: 1, hex: 1 },
  medium: { square: 1, hex: 1 },
  large: { square: 2, hex: 3 },
  huge: { square: 3, hex: 7 },
  massive: { square: 3, hex: 7 },
  immense: { square: 4, hex: 9 },
  gargantuan: { square: 4, hex: 19 },
  colossal: { square: 6, hex: 37 },
} as const;

export type Size = keyof typeof FOOTPRINTS;

export const SIZES = Object.keys(FOOTPRINTS) as Size[];

/** With no limit, nothing is too large. */
export function isLarger(size: Size, limit: Size | undefined): boolean {
  return limit !== undefined && size !== limit && SIZES.indexOf(size) > SIZES.indexOf(limit);
}
