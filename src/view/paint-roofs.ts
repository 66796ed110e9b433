import type { Area, Cell, Point } from "../grid/cell.ts";
import { lengthOf, pointAlong, pointsBeside, type Segment } from "../grid/segment.ts";
import type { BuildKind } from "../rules/ruleset.ts";
import { type Brush, box, fill, fillAll, painted, pathOf, placed, points, stroke, strokeAll } from "./canvas.ts";
import { boxOver } from "./labels.ts";
import type { Layout } from "./layout.ts";
import { includesOf, outerSides, strips } from "./outline.ts";
import { keyOfPieces, linesOf, type Piece, paintOpenings, piecesByBuilding } from "./paint-walls.ts";
import { MATERIALS, WALL_STROKES } from "./palette.ts";
import type { Patch, Scene } from "./patch.ts";
import { type Roof, roofsOf } from "./roofs.ts";
import { scatter } from "./scatter.ts";

type Look = BuildKind["look"];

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
  const { grid, scenario } = scene.layout;
  const { look } = scenario.map.buildings[roof.building].rules;
  const lost = roof.cells.filter(scene.damage.isRoofless);
  const sound = roof.cells.filter((cell) => !scene.damage.isRoofless(cell));
  const [isLost, isSound, isOverCellar] = [lost, sound, roof.overCellar].map(includesOf);
  const cellar =
    lost.length === 0
      ? roof.overCellar
      : roof.overCellar.filter((cell) => grid.neighbours(cell).some(isSound) && !grid.neighbours(cell).some(isLost));
  const left = [...sound, ...cellar];
  const isLeft = includesOf(left);
  if (scenario.map.picture?.image) {
    fillAll(brush, "#1a22304d", strips(grid, lost));
    paintTear(
      brush,
      outerSides(grid, lost, isLost).map(({ from, to }) => ({ from: to, to: from })),
      look,
      scene.isDetailed,
    );
    return;
  }
  const shape = strips(grid, left);
  placed(brush, { x: 0.3, y: 0.36 }, 0, () => fillAll(brush, "#0b0f1448", shape));
  paintTear(
    brush,
    outerSides(grid, left, (cell) => isLeft(cell) || !(isLost(cell) || isOverCellar(cell))),
    look,
    scene.isDetailed,
  );
  brush.save();
  brush.clip(pathOf(shape));
  for (const wing of roof.wings) paintWing(brush, scene, wing, look);
  // The plan of the rooms shows faintly, and a cellar plainly.
  brush.setLineDash([0.14, 0.2]);
  strokeAll(
    brush,
    "#1b140cb0",
    0.06,
    linesOf(pieces, "wall", scene).filter((wall) => isIndoors(scene, wall, isLeft)),
  );
  brush.globalCompositeOperation = "destination-out";
  fillAll(brush, "#000000b8", strips(grid, cellar));
  brush.restore();
  strokeAll(
    brush,
    MATERIALS[look].roof[0],
    0.07,
    outerSides(grid, left, (cell) => isLeft(cell) || isLost(cell)),
  );
  // An open door is under the roof, so its doorway is marked.
  const open = pieces.filter(({ gate }) => scene.doors[gate]);
  paintOpenings(
    brush,
    scene,
    pieces.filter(({ gate }) => !scene.doors[gate]),
  );
  brush.setLineDash([0.06, 0.26]);
  for (const [colour, width] of WALL_STROKES.door)
    strokeAll(brush, colour, width * 0.8, linesOf(open, "door", { ...scene, doors: [] }));
  brush.setLineDash([]);
}

function isIndoors({ layout: { grid } }: Scene, wall: Segment, isRoofed: (cell: Cell) => boolean): boolean {
  return pointsBeside(wall, 0.6).every((point) => isRoofed(grid.cellAt(point)));
}

/** Four slopes that meet in a ridge along its longer side. A shed has only two, between gables. */
function paintWing(brush: Brush, { layout: { grid }, isDetailed }: Scene, { from, to }: Area, look: Look): void {
  const rim: Cell[] = [
    from,
    to,
    [Math.min(from[0] + 1, to[0]), Math.min(from[1] + 1, to[1])],
    [Math.max(to[0] - 1, from[0]), Math.max(to[1] - 1, from[1])],
  ];
  const { x, y, width, height } = boxOver(rim.flatMap((cell) => grid.corners(cell)));
  const half = Math.min(width, height) / 2;
  const hip = look === "planks" ? 0 : half * 0.8;
  const [dx, dy] = width >= height ? [hip, half] : [half, hip];
  const eaves = points(x, y, x + width, y, x + width, y + height, x, y + height);
  const ridge = points(
    x + dx,
    y + dy,
    x + width - dx,
    y + dy,
    x + width - dx,
    y + height - dy,
    x + dx,
    y + height - dy,
  );
  const [dark, mid, light] = MATERIALS[look].roof;
  const pattern = isDetailed ? brush.createPattern(coveringOf(look), "repeat") : null;
  for (const [side, shade] of LIGHT.entries()) {
    const next = (side + 1) % 4;
    const slope: Point[] = [eaves[side], eaves[next], ridge[next], ridge[side]];
    pattern?.setTransform(
      new DOMMatrix()
        .translate(ridge[side].x, ridge[side].y)
        .rotate(side * 90 + 180)
        .scale(1 / FINE),
    );
    brush.fillStyle = pattern ?? mid;
    brush.fill(pathOf([slope]));
    fill(brush, shade, slope);
  }
  const hips = hip > 0 ? eaves.map((corner, i) => ({ from: corner, to: ridge[i] })) : [];
  const lines = [...hips, { from: ridge[0], to: ridge[2] }];
  strokeAll(brush, dark, 0.2, lines);
  strokeAll(brush, light, 0.11, lines);
}

/** A ragged edge with the ends of rafters. The hole is to the left of each side. */
function paintTear(brush: Brush, sides: readonly Segment[], look: Look, isDetailed: boolean): void {
  const [dark, mid] = MATERIALS[look].roof;
  for (const side of isDetailed ? sides : []) {
    const { from, to } = side;
    const length = lengthOf(side);
    const middle = pointAlong(side, 0.5);
    const seed = Math.round(middle.x * 14 + middle.y * 262);
    placed(brush, from, Math.atan2(to.y - from.y, to.x - from.x), () => {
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
        const depth = -0.04 - scatter(seed, i + 4) * 0.24;
        return points((i * length) / 4, depth, ((i + 1) * length) / 4, depth * 0.7);
      });
      fill(brush, mid, [{ x: 0, y: 0.03 }, ...teeth, { x: length, y: 0.03 }]);
      stroke(brush, dark, 0.04, teeth);
    });
  }
}
