import type { Axial } from "../cell.ts";
import type { Footprint } from "./footprint.ts";

/**
 * The offsets of a band that is `across` cells wide at right angles to a heading, as deep as a footprint, and centred on
 * that. `lengthOf` is the game's measure of a line. No single step along the heading can jump it, on a diagonal either.
 */
export function frontOffsets(
  footprint: Footprint,
  across: number,
  heading: Axial,
  lengthOf: (line: Axial) => number,
): Axial[] {
  const { grid, size, minQ, maxQ } = footprint;
  // A heading and its opposite give the same cells to either side, where the width does not split evenly.
  const sign = Math.sign(heading.q) || -Math.sign(heading.r);
  const sideOf = ({ q, r }: Axial): number => sign * (heading.q * r - heading.r * q);
  const alongOf = ({ q, r }: Axial): number =>
    2 * (q * heading.q + r * heading.r) + (grid.hex ? q * heading.r + r * heading.q : 0);
  const square = grid.hex
    ? { q: -heading.q - 2 * heading.r, r: 2 * heading.q + heading.r }
    : { q: -heading.r, r: heading.q };
  const [width, length] = [across * Math.abs(sideOf(square)), lengthOf(square)];
  const deep = maxQ - minQ + 1;
  const depth = deep * Math.max(...grid.directions.map(alongOf));
  // All is doubled, since the centre of an even footprint is a corner.
  const centre = grid.hex ? 0 : size - 1;
  const reach = across + 2 * deep;
  const offsets: Axial[] = [];
  for (let r = -reach; r <= reach; r++) {
    for (let q = -reach; q <= reach; q++) {
      const doubled = { q: 2 * q - centre, r: 2 * r - centre };
      const [side, along] = [sideOf(doubled) * length, alongOf(doubled)];
      if (side >= -width && side < width && along >= -depth && along < depth) offsets.push({ q, r });
    }
  }
  return offsets;
}

/** The shortest vector that points the same way. */
export function shortestVector({ q, r }: Axial): Axial {
  let [a, b] = [Math.abs(q), Math.abs(r)];
  while (b > 0) [a, b] = [b, a % b];
  return { q: (q / a) | 0, r: (r / a) | 0 };
}
