import type { Cell, Point } from "../../grid/cell.ts";
import { lengthOf, piecesOf, pointAlong, pointsBeside, type Segment } from "../../grid/segment.ts";
import { type Door, gatesOf, type Section } from "../../grid/terrain/map-data.ts";
import type { BuildKind } from "../../rules/ruleset.ts";
import { boxOver } from "../drawing/box.ts";
import { type Brush, box, disc, fill, fillAll, placed, stroke, strokeAll } from "../drawing/canvas.ts";
import type { Patch, Scene } from "../drawing/patch.ts";
import { scatter, seedOf } from "../drawing/scatter.ts";
import { angleOf, offsetOf } from "../drawing/vectors.ts";
import { between, type Layout } from "../layout.ts";
import { MATERIALS, SHADOW, WALL_STROKES } from "../palette.ts";
import { paintBreach } from "./paint-rubble.ts";
import { disguisesOf } from "./secret-doors.ts";

type Look = BuildKind["look"];

/** A door, a cell's length of wall, or a solid cell, with its number among the gates. */
export type Piece = { readonly gate: number } & (
  | { readonly kind: "door" | "window" | "wall" | "fence"; readonly line: Segment }
  | { readonly kind: "block"; readonly cell: Cell }
);

/** Cells a side. Walls that belong to no building are painted together with those in the same square. */
const SQUARE = 16;
const WIDTHS: Record<Look, number> = { planks: 0.3, timber: 0.36, stone: 0.46 };

function kindOf(part: Door | Section): "door" | "window" | "wall" | "fence" {
  return "id" in part ? "door" : part.low ? "fence" : part.window ? "window" : "wall";
}

/** Keyed by the building's index. Pieces of no building are grouped by squares of the map, with keys below 0. */
export function piecesByBuilding(layout: Layout): Map<number, Piece[]> {
  const [{ map }, disguises] = [layout.scenario, disguisesOf(layout)];
  const groups = new Map<number, Piece[]>();
  const add = (key: number, piece: Piece): unknown => groups.get(key)?.push(piece) ?? groups.set(key, [piece]);
  const gates = gatesOf(map);
  for (const [gate, part] of gates.entries()) {
    const { x, y } = part.line.from;
    const square = -1e6 + Math.floor(x / SQUARE) * 100 + Math.floor(y / SQUARE);
    const [group, disguise] = [part.building ?? square, "id" in part ? disguises.get(part) : undefined];
    if (disguise?.isFixed) continue;
    if (!disguise) add(group, { gate, kind: kindOf(part), line: part.line });
    else if (disguise.cell) add(group, { gate, kind: "block", cell: disguise.cell });
    else for (const line of piecesOf(part.line)) add(group, { gate, kind: "wall", line });
  }
  for (const [i, { building, cells }] of map.blocks.entries())
    if (building !== undefined) add(building, { gate: gates.length + i, kind: "block", cell: cells[0] });
  return groups;
}

export function keyOfPieces(pieces: readonly Piece[], { damage, doors }: Scene): string {
  return pieces.map(({ gate }) => (damage.broken.has(gate) ? "x" : doors[gate] ? "o" : "-")).join("");
}

/** Doors, and the walls and fences that can break. */
export function wallPatches(layout: Layout): Patch[] {
  const { grid, scenario } = layout;
  return [...piecesByBuilding(layout)].map(([building, pieces]) => ({
    box: boxOver(
      pieces.flatMap((one) =>
        one.kind === "block" ? [grid.center(one.cell)] : [one.line.from, one.line.to, swung(one.line).to],
      ),
      1.2,
    ),
    key: (scene) => keyOfPieces(pieces, scene) + uncovered(pieces, scene).map(({ gate }) => gate),
    paint: (brush, scene) =>
      paintPieces(brush, scene, uncovered(pieces, scene), scenario.map.buildings[building]?.rules.look),
  }));
}

/** The end of an inner wall would poke out from under the cover, and give away the plan of the rooms. */
function uncovered(pieces: readonly Piece[], { layout: { grid }, isCovered }: Scene): readonly Piece[] {
  if (!isCovered) return pieces;
  return pieces.filter(
    (one) => one.kind === "block" || !pointsBeside(one.line, 0.4).every((point) => isCovered(grid.cellAt(point))),
  );
}

/** The lines of the pieces of one kind that still stand. */
export function linesOf(pieces: readonly Piece[], kind: Piece["kind"], { damage, doors }: Scene): Segment[] {
  return pieces.flatMap((one) =>
    one.kind !== kind || one.kind === "block" || damage.broken.has(one.gate)
      ? []
      : [doors[one.gate] ? swung(one.line) : one.line],
  );
}

function paintPieces(brush: Brush, scene: Scene, pieces: readonly Piece[], look: Look | undefined): void {
  const { layout, damage, isDetailed } = scene;
  const isOverPicture = Boolean(layout.scenario.map.picture?.image);
  for (const piece of pieces.filter(({ gate }) => damage.broken.has(gate))) {
    const line = piece.kind === "block" ? acrossOf(layout.grid.center(piece.cell)) : piece.line;
    paintBreach(brush, scene, line, piece.kind, look ?? "stone", piece.gate);
  }
  const [walls, fences] = [linesOf(pieces, "wall", scene), linesOf(pieces, "fence", scene)];
  const blocks = pieces.flatMap((one) => (one.kind === "block" && !damage.broken.has(one.gate) ? [one.cell] : []));
  if (isOverPicture) {
    paintThinWalls(brush, walls, fences);
    fillAll(
      brush,
      "#23272e66",
      blocks.map((cell) => layout.grid.corners(cell)),
    );
  } else {
    paintFences(brush, fences);
    paintBlocks(brush, scene, blocks, look ?? "stone");
    strokeAll(brush, SHADOW, 0.34, walls, 0.14);
    if (look) paintWalls(brush, walls, look, isDetailed);
    else for (const [colour, width] of WALL_STROKES.wall) strokeAll(brush, colour, width, walls);
  }
  paintOpenings(brush, scene, pieces);
}

function acrossOf({ x, y }: Point): Segment {
  return { from: { x: x - 0.5, y }, to: { x: x + 0.5, y } };
}

export function paintOpenings(brush: Brush, scene: Scene, pieces: readonly Piece[]): void {
  brush.lineCap = "square";
  for (const kind of ["window", "door"] as const)
    for (const [colour, width] of WALL_STROKES[kind]) strokeAll(brush, colour, width, linesOf(pieces, kind, scene));
  brush.lineCap = "round";
}

/** Walls and fences, over a map picture that shows them already. */
export function paintThinWalls(brush: Brush, walls: readonly Segment[], fences: readonly Segment[]): void {
  strokeAll(brush, "#e0b060", 0.04, fences);
  strokeAll(brush, "#14171c", 0.13, walls);
  strokeAll(brush, "#f1ece0", 0.06, walls);
}

function paintWalls(brush: Brush, walls: readonly Segment[], look: Look, isDetailed: boolean): void {
  const [dark, mid, light] = MATERIALS[look].wall;
  const inner = WIDTHS[look] - 0.1;
  brush.lineCap = "square";
  strokeAll(brush, dark, WIDTHS[look], walls);
  strokeAll(brush, mid, inner, walls);
  brush.lineCap = "round";
  for (const wall of isDetailed ? walls : []) {
    const { from, to } = wall;
    const length = lengthOf(wall);
    placed(brush, from, angleOf(offsetOf(from, to)), () => {
      const joint = (share: number, top: number, height: number): void =>
        box(brush, dark, share * length - 0.018, top, 0.036, height);
      box(brush, light, 0, -inner / 2, length, inner / 2);
      if (look === "timber") {
        // Plaster between posts.
        for (const x of [0, length]) box(brush, "#5c3d20", x - 0.09, -inner / 2, 0.18, inner);
        return;
      }
      box(brush, dark, 0, -0.014, length, 0.028);
      for (const share of look === "stone" ? [0, 0.5] : [0]) joint(share, -inner / 2, inner / 2);
      for (const share of look === "stone" ? [0.25, 0.75] : [0.5]) joint(share, 0, inner / 2);
    });
  }
}

function paintBlocks(brush: Brush, { layout: { grid }, isDetailed }: Scene, cells: readonly Cell[], look: Look): void {
  const [dark, mid, light] = MATERIALS[look].wall;
  const shapes = cells.map((cell) => grid.corners(cell));
  placed(brush, { x: 0.14, y: 0.16 }, 0, () => fillAll(brush, SHADOW, shapes));
  fillAll(brush, isDetailed ? dark : mid, shapes);
  for (const [i, cell] of isDetailed ? cells.entries() : []) {
    const middle = grid.center(cell);
    const face = shapes[i].map((corner) => between(middle, corner, 0.92));
    fill(brush, scatter(seedOf(cell)) < 0.5 ? mid : light, face);
    const line = (...at: number[]): void =>
      stroke(
        brush,
        dark,
        look === "timber" ? 0.08 : 0.035,
        [0, 2].map((n) => ({ x: middle.x + at[n], y: middle.y + at[n + 1] })),
      );
    if (look === "timber") for (const way of [-0.36, 0.36]) line(-0.36, way, 0.36, -way);
    else for (const y of look === "planks" ? [-0.22, 0, 0.22] : [0]) line(-0.45, y, 0.45, y);
    if (look === "stone") for (const way of [-1, 1]) line(way * 0.14, 0, way * 0.14, way * 0.42);
  }
}

export function paintFences(brush: Brush, fences: readonly Segment[]): void {
  strokeAll(brush, SHADOW, 0.1, fences, 0.07);
  strokeAll(brush, "#4c3520", 0.12, fences);
  strokeAll(brush, "#c59b62", 0.06, fences);
  for (const fence of fences) {
    const spans = Math.max(1, Math.round(lengthOf(fence)));
    for (let post = 0; post <= spans; post++) {
      const { x, y } = pointAlong(fence, post / spans);
      disc(brush, "#4c3520", x, y, 0.11);
      disc(brush, "#dcb67c", x, y, 0.06);
    }
  }
}

/** An open door stands out from its hinge. */
function swung({ from, to }: Segment): Segment {
  const square = between(from, { x: from.x + (to.y - from.y), y: from.y - (to.x - from.x) }, 0.85);
  return { from, to: between(square, to, 0.18) };
}
