import type { Cell } from "../../grid/cell.ts";
import { lengthOf, pointAlong, pointsBeside, type Segment } from "../../grid/segment.ts";
import type { BuildKind } from "../../rules/ruleset.ts";
import { boxOver } from "../drawing/box.ts";
import { type Brush, fill, fillAll, pathOf, placed, points, stroke, strokeAll } from "../drawing/canvas.ts";
import { includesOf, outerSides, strips } from "../drawing/outline.ts";
import type { Patch, Scene } from "../drawing/patch.ts";
import { scatter } from "../drawing/scatter.ts";
import { angleOf, offsetOf } from "../drawing/vectors.ts";
import type { Layout } from "../layout.ts";
import { MATERIALS, WALL_STROKES } from "../palette.ts";
import { paintSlopes } from "./paint-slopes.ts";
import { keyOfPieces, linesOf, type Piece, paintOpenings, piecesByBuilding } from "./paint-walls.ts";
import { type Roof, roofsOf } from "./roofs.ts";

type Look = BuildKind["look"];

/** Each building's roof, less what has been torn off. Over a picture, only the tear is painted. */
export function roofPatches(layout: Layout): Patch[] {
  const pieces = piecesByBuilding(layout);
  return roofsOf(layout).map((roof) => {
    const own = pieces.get(roof.building) ?? [];
    return {
      box: boxOver(
        roof.cells.map((cell) => layout.grid.center(cell)),
        3,
      ),
      key: (scene) =>
        keyOfPieces(own, scene) + roof.cells.map((cell) => Number(scene.damage.isRoofless(cell))).join(""),
      paint: (brush, scene) => paintRoof(brush, scene, roof, own),
    };
  });
}

function paintRoof(brush: Brush, scene: Scene, roof: Roof, pieces: readonly Piece[]): void {
  const { layout, damage, isDetailed } = scene;
  const { grid, scenario } = layout;
  const { look } = scenario.map.buildings[roof.building].rules;
  const lost = roof.cells.filter(damage.isRoofless);
  const sound = roof.cells.filter((cell) => !damage.isRoofless(cell));
  const [isLost, isSound] = [lost, sound].map(includesOf);
  if (scenario.map.picture?.image) {
    fillAll(brush, "#1a223040", strips(grid, lost));
    // Where the wall has come down too, there is nothing left for a rafter to hang from.
    const rim = outerSides(grid, lost, (cell) => isLost(cell) || (damage.hasRubble(cell) && !isSound(cell)));
    if (isDetailed) paintTear(brush, rim.map(reversed), look);
    return;
  }
  const isHeldUp = (cell: Cell): boolean => grid.neighbours(cell).some(isSound) && !grid.neighbours(cell).some(isLost);
  const cellar = lost.length === 0 ? roof.overCellar : roof.overCellar.filter(isHeldUp);
  const left = [...sound, ...cellar];
  const [isLeft, wasRoofed] = [left, [...roof.cells, ...roof.overCellar]].map(includesOf);
  const shape = strips(grid, left);
  placed(brush, { x: 0.3, y: 0.36 }, 0, () => fillAll(brush, "#0b0f1448", shape));
  const tear = isDetailed ? outerSides(grid, left, (cell) => isLeft(cell) || !wasRoofed(cell)) : [];
  paintTear(brush, tear, look);
  brush.save();
  brush.clip(pathOf(shape));
  paintSlopes(brush, scene, roof.wings, look);
  // The plan of the rooms shows faintly, and a cellar plainly.
  const partitions = linesOf(pieces, "wall", scene).filter((wall) => isIndoors(scene, wall, isLeft));
  brush.setLineDash([0.14, 0.2]);
  strokeAll(brush, "#1b140cb0", 0.06, partitions);
  brush.globalCompositeOperation = "destination-out";
  fillAll(brush, "#000000b8", strips(grid, cellar));
  brush.restore();
  strokeAll(brush, MATERIALS[look].roof[0], 0.07, outerSides(grid, left, wasRoofed));
  paintWaysIn(brush, scene, pieces);
}

function reversed({ from, to }: Segment): Segment {
  return { from: to, to: from };
}

/**
 * Doors and windows, painted over the roof that would hide them. An open door stays under it, and its doorway is
 * dotted.
 */
export function paintWaysIn(brush: Brush, scene: Scene, pieces: readonly Piece[]): void {
  const [open, shut] = [true, false].map((isOpen) =>
    pieces.filter(({ gate }) => isOpen === Boolean(scene.doors[gate])),
  );
  paintOpenings(brush, scene, shut);
  brush.setLineDash([0.06, 0.26]);
  for (const [colour, width] of WALL_STROKES.door)
    strokeAll(brush, colour, width * 0.8, linesOf(open, "door", { ...scene, doors: [] }));
  brush.setLineDash([]);
}

function isIndoors({ layout: { grid } }: Scene, wall: Segment, isRoofed: (cell: Cell) => boolean): boolean {
  return pointsBeside(wall, 0.6).every((point) => isRoofed(grid.cellAt(point)));
}

/** A ragged edge with the ends of rafters. The hole is to the left of each side. */
export function paintTear(brush: Brush, sides: readonly Segment[], look: Look): void {
  const [dark, mid] = MATERIALS[look].roof;
  for (const side of sides) {
    const { from, to } = side;
    const length = lengthOf(side);
    const middle = pointAlong(side, 0.5);
    const seed = Math.round(middle.x * 14 + middle.y * 262);
    placed(brush, from, angleOf(offsetOf(from, to)), () => {
      for (const [i, share] of (length > 0.8 ? [0.25, 0.75] : [0.5]).entries()) {
        const rafter = points(
          share * length,
          0,
          share * length + (scatter(seed, i) - 0.5) * 0.25,
          -0.25 - scatter(seed, i + 2) * 0.55,
        );
        stroke(brush, "#2d1c0e", 0.13, rafter);
        stroke(brush, "#d9b27a", 0.07, rafter);
      }
      const teeth = [0, 1, 2, 3].flatMap((i) => {
        const depth = -0.04 - scatter(seed, i + 4) ** 2 * 0.4;
        return points((i * length) / 4, depth, ((i + 1) * length) / 4, depth * 0.7);
      });
      fill(brush, mid, [{ x: 0, y: 0.03 }, ...teeth, { x: length, y: 0.03 }]);
      stroke(brush, dark, 0.04, teeth);
    });
  }
}
