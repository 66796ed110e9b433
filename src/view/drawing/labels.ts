import type { Point } from "../../grid/cell.ts";
import type { Screen, Size } from "../camera.ts";
import { clamp } from "../layout.ts";
import { type Box, overlap } from "./box.ts";

/** Pixels between words and the edge of the screen. */
const INSET = 3;

/** What words should keep off. */
export interface Taken extends Box {
  readonly isToken?: boolean;
}

/** A token is small, so by area alone a label would sooner hide all of one than clip another label. */
const TOKEN_WEIGHT = 8;

export function middleOf({ x, y, width, height }: Box): Point {
  return { x: Math.round(x + width / 2), y: Math.round(y + height / 2) };
}

/** How far right anything can be read at this height. */
export function rightEdge({ width, buttons }: Screen, y: number): number {
  return buttons && y < buttons.height ? width - buttons.width : width;
}

/** The first of the places that hides nothing once it is wholly on the screen, or else the one that hides least. */
function bestOf(places: readonly Point[], { width, height }: Size, taken: readonly Taken[], screen: Screen): Box {
  let best = { ...places[0], width, height };
  let least = Infinity;
  for (const place of places) {
    const y = clamp(place.y, INSET, screen.height - height - INSET);
    const x = clamp(place.x, INSET, rightEdge(screen, y) - width - INSET);
    const box = { x, y, width, height };
    const hidden = taken.reduce((sum, other) => sum + overlap(box, other) * (other.isToken ? TOKEN_WEIGHT : 1), 0);
    if (hidden < least) [best, least] = [box, hidden];
    if (hidden === 0) break;
  }
  return best;
}

/** The middle for words that belong at a point: whole on the screen if the point is on it, and otherwise off it. */
export function keptOnScreen(at: Point, { width, height }: Size, screen: Screen): Point {
  if (clamp(at.x, 0, screen.width) !== at.x || clamp(at.y, 0, screen.height) !== at.y) return { x: -width, y: -height };
  return middleOf(bestOf([{ x: at.x - width / 2, y: at.y - height / 2 }], { width, height }, [], screen));
}

/** Puts a label under its piece or, where that would hide something, on whichever side or corner hides least. */
export function placeLabel(piece: Box, size: Size, taken: readonly Taken[], screen: Screen): Box {
  const [centre, middle] = [piece.x + (piece.width - size.width) / 2, piece.y + (piece.height - size.height) / 2];
  const [below, above] = [piece.y + piece.height + 2, piece.y - size.height - 2];
  const places = [
    { x: centre, y: below },
    { x: centre, y: above },
    { x: piece.x + piece.width + 3, y: middle },
    { x: piece.x - size.width - 3, y: middle },
    ...[below, above].flatMap((y) => [piece.x, piece.x + piece.width - size.width].map((x) => ({ x, y }))),
  ];
  return bestOf(places, size, taken, screen);
}

/** Whether a label here would run into another, or hide much of a token. */
export function isInTheWay(label: Box, taken: readonly Taken[]): boolean {
  return taken.some((other) => overlap(label, other) > (other.isToken ? (other.width * other.height) / 4 : 0));
}

/** Up and down from a piece, in pixels. Above comes first, unless it is much farther. */
const CALLOUT_GAPS = Array.from({ length: 16 }, (_, i) => 3 + 8 * i)
  .flatMap((gap) => [-gap, gap])
  .sort((a, b) => (a < 0 ? -a : a + 45) - (b < 0 ? -b : b + 45));

/** Puts a roll or a number as near above or below its piece as is free. */
export function placeCallout(piece: Box, size: Size, taken: readonly Taken[], screen: Screen): Box {
  const x = piece.x + (piece.width - size.width) / 2;
  const places = CALLOUT_GAPS.map((gap) => ({ x, y: piece.y + gap + (gap < 0 ? -size.height : piece.height) }));
  return bestOf(places, size, taken, screen);
}
