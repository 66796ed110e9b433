import { Graphics } from "pixi.js";
import { INK, PAPER } from "../palette.ts";
import type { Placing } from "./token.ts";

const POINTER = 9;

/** How far the mark reaches from the middle of a token of this radius, in pixels. */
export function turnMarkReach(radius: number): number {
  return radius * 1.3 + 3 + POINTER;
}

/** Four pointers around the creature whose turn it is. One that is only selected has a ring. */
export class TurnMark extends Graphics {
  draw(placing: Placing | undefined): void {
    this.clear();
    if (!placing) return;
    const { at, radius } = placing;
    const outer = turnMarkReach(radius);
    for (const [dx, dy] of [
      [0, -1],
      [1, 0],
      [0, 1],
      [-1, 0],
    ]) {
      const corner = (out: number, side: number): number[] => [
        at.x + dx * out - dy * side,
        at.y + dy * out + dx * side,
      ];
      this.poly([...corner(outer - POINTER, 0), ...corner(outer, -7), ...corner(outer, 7)])
        .fill(PAPER)
        .stroke({ color: INK, width: 2, join: "round" });
    }
  }
}
