import type { Area, Cell, Point } from "../../grid/cell.ts";
import type { Grid } from "../../grid/grid.ts";
import { pointAlong, pointsBeside, type Segment, segmentsOf } from "../../grid/segment.ts";
import type { BuildKind } from "../../rules/ruleset.ts";
import { boxOver } from "../drawing/box.ts";
import { type Brush, box, fill, painted, pathOf, points, strokeAll } from "../drawing/canvas.ts";
import type { Scene } from "../drawing/patch.ts";
import { scatter } from "../drawing/scatter.ts";
import { between } from "../layout.ts";
import { MATERIALS } from "../palette.ts";

type Look = BuildKind["look"];

/** One face of a roof. Its corners are the two ends of its eave, and then those of its top. */
interface Slope {
  readonly corners: readonly Point[];
  heightAt(point: Point): number;
}

/** A covering repeats after this many cells, and is painted with this many pixels to each. */
const [REPEAT, FINE] = [4, 64];
/** In cells: the length of one board, bundle or slate down the slope, and its width. */
const COVERINGS: Record<Look, readonly [number, number]> = {
  planks: [2, 1 / 3],
  timber: [2 / 3, 1 / 14],
  stone: [1 / 3, 0.4],
};
/** The sun is in the north-west. These are for the slopes that face north, east, south and west. */
const LIGHT = ["#fff6dc2e", "#0b0f1459", "#0b0f1438", "#fff6dc12"];

const coverings = new Map<Look, HTMLCanvasElement>();

function coveringOf(look: Look): HTMLCanvasElement {
  const [dark, mid, light] = MATERIALS[look].roof;
  const [length, width] = COVERINGS[look];
  const canvas =
    coverings.get(look) ??
    painted(REPEAT * FINE, REPEAT * FINE, (brush) => {
      brush.scale(FINE, FINE);
      box(brush, mid, 0, 0, REPEAT, REPEAT);
      const across = Math.round(REPEAT / width);
      for (let row = 0; row * length < REPEAT; row++)
        for (let i = -1; i < across; i++) {
          const seed = row * 97 + ((i + across) % across);
          const [x, y] = [(i + (look === "stone" ? (row % 2) / 2 : 0)) * width, row * length];
          const ragged = look === "timber" ? scatter(seed, 2) * 0.14 : 0;
          brush.globalAlpha = scatter(seed, 1);
          box(brush, light, x, y, width, length - ragged);
          brush.globalAlpha = look === "timber" ? 0.3 : 0.55;
          box(brush, dark, x, y, look === "timber" ? 0.014 : 0.03, length);
          box(brush, dark, x, y + length - 0.05 - ragged, width, 0.05 + ragged);
        }
    });
  coverings.set(look, canvas);
  return canvas;
}

/** Those that face north, east, south and west, and meet in a ridge along the longer side. A shed's ends are gables. */
function slopesOf(grid: Grid, { from, to }: Area, look: Look): Slope[] {
  // On hexes, every other line of cells sticks out further.
  const second: Cell = [Math.min(from[0] + 1, to[0]), Math.min(from[1] + 1, to[1])];
  const lastButOne: Cell = [Math.max(to[0] - 1, from[0]), Math.max(to[1] - 1, from[1])];
  const { x, y, width, height } = boxOver([from, second, lastButOne, to].flatMap((cell) => grid.corners(cell)));
  const half = Math.min(width, height) / 2;
  const hip = look === "planks" ? 0.01 : half * 0.999;
  const [dx, dy] = width >= height ? [hip, half] : [half, hip];
  const ring = (left: number, top: number, right: number, bottom: number): Point[] =>
    points(left, top, right, top, right, bottom, left, bottom);
  const [eaves, ridge] = [ring(x, y, x + width, y + height), ring(x + dx, y + dy, x + width - dx, y + height - dy)];
  return eaves.map((eave, side) => {
    const [axis, next] = [side % 2 ? "x" : "y", (side + 1) % 4] as const;
    return {
      corners: [eave, eaves[next], ridge[next], ridge[side]],
      heightAt: (point) => (half * (point[axis] - eave[axis])) / (ridge[side][axis] - eave[axis]),
    };
  });
}

/** The part of a slope that is above the plane of another. */
function partAbove({ corners, heightAt }: Slope, other: Slope): Point[] {
  const lead = (point: Point): number => heightAt(point) - other.heightAt(point) - 0.02;
  return corners.flatMap((from, i) => {
    const to = corners[(i + 1) % corners.length];
    const [a, b] = [lead(from), lead(to)];
    return [...(a > 0 ? [from] : []), ...(a > 0 === b > 0 ? [] : [between(from, to, a / (a - b))])];
  });
}

/** Where two wings cross, the higher is seen, which leaves a valley between them. */
export function paintSlopes(brush: Brush, { layout, isDetailed }: Scene, areas: readonly Area[], look: Look): void {
  const [dark, mid, light] = MATERIALS[look].roof;
  const pattern = isDetailed ? brush.createPattern(coveringOf(look), "repeat") : null;
  const wings = areas.map((area) => slopesOf(layout.grid, area, look));
  for (const [index, wing] of wings.entries()) {
    brush.save();
    for (const earlier of wings.slice(0, index))
      brush.clip(pathOf(wing.flatMap((slope) => earlier.map((other) => partAbove(slope, other)))));
    for (const [side, { corners }] of wing.entries()) {
      const { x, y } = corners[3];
      pattern?.setTransform(
        new DOMMatrix()
          .translate(x, y)
          .rotate(side * 90 + 180)
          .scale(1 / FINE),
      );
      brush.fillStyle = pattern ?? mid;
      brush.fill(pathOf([corners]));
      fill(brush, LIGHT[side], corners);
    }
    brush.restore();
  }
  const lines = wings.flatMap((wing) => {
    const hips = look === "planks" ? [] : wing.map(({ corners }) => ({ from: corners[0], to: corners[3] }));
    const all = [...hips, { from: wing[0].corners[3], to: wing[2].corners[3] }];
    if (wings.length === 1) return all;
    const isOnTop = (point: Point): boolean =>
      wings.every((other) => heightOf(other, point) < heightOf(wing, point) + 0.02);
    const short = (line: Segment): Segment[] =>
      segmentsOf(Array.from({ length: 25 }, (_, i) => pointAlong(line, i / 24)));
    return all.flatMap(short).filter((piece) => pointsBeside(piece, 0.06).every(isOnTop));
  });
  strokeAll(brush, dark, 0.2, lines);
  strokeAll(brush, light, 0.11, lines);
}

function heightOf(wing: readonly Slope[], point: Point): number {
  return Math.min(...wing.map(({ heightAt }) => heightAt(point)));
}
