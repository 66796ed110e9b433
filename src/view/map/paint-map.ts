import type { Cell, Point } from "../../grid/cell.ts";
import type { Grid } from "../../grid/grid.ts";
import { pointAlong } from "../../grid/segment.ts";
import type { ScenarioMap } from "../../scenario/scenario.ts";
import { type Brush, blob, disc, fill, glow, stroke, strokeAll } from "../drawing/canvas.ts";
import { includesOf } from "../drawing/outline.ts";
import { scatter, seedOf } from "../drawing/scatter.ts";
import type { Layout } from "../layout.ts";
import { GROUND_COLOURS, type GroundColours, SHADOW, WALL_STROKES } from "../palette.ts";
import { paintHeights } from "./paint-heights.ts";
import { paintFences, paintThinWalls } from "./paint-walls.ts";
import { disguisesOf } from "./secret-doors.ts";

const STONE = { edge: "#23272e", face: "#7d838c", light: "#9aa0a8" };
/** With more painted cells than this, their patterns are left out to keep the page quick. */
const MOST_DETAILED = 12_000;

interface Painter {
  readonly brush: Brush;
  readonly grid: Grid;
  readonly colours: GroundColours;
  readonly detailed: boolean;
}

/** Paints what never changes on a map. The brush is scaled to cells. */
export function paintMap(brush: Brush, layout: Layout): void {
  paintFloor(brush, layout);
  paintStanding(brush, layout);
}

function painterOf(brush: Brush, { grid, scenario: { map } }: Layout): Painter {
  const cells =
    map.sand.length + map.difficult.length + map.roofs.length + map.cellars.length + map.fire.length + map.solid.length;
  brush.lineCap = brush.lineJoin = "round";
  return { brush, grid, colours: GROUND_COLOURS[map.ground], detailed: cells <= MOST_DETAILED };
}

/** With any hidden doors as the walls that they are to look like. */
function mapToPaint(layout: Layout): ScenarioMap {
  const { map } = layout.scenario;
  const fixed = [...disguisesOf(layout).values()].filter(({ isFixed }) => isFixed);
  return {
    ...map,
    walls: [...map.walls, ...fixed.flatMap(({ cell, line }) => (cell ? [] : [line]))],
    solid: [...map.solid, ...fixed.flatMap(({ cell }) => (cell ? [cell] : []))],
  };
}

/** The floor, which a hazard or its trail is drawn over. */
export function paintFloor(brush: Brush, layout: Layout): void {
  const [{ grid }, map, painter] = [layout, mapToPaint(layout), painterOf(brush, layout)];
  if (map.picture?.image) {
    paintHeights(brush, layout);
    paintOverPicture(painter, map);
    return;
  }
  paintCells(painter, map.sand, "#dcc088", dunes);
  paintCells(painter, map.difficult, painter.colours.rough[0], painter.colours.drifts ? drifts : roughGround);
  paintCells(painter, map.water, "#3f7f9c", ripples);
  paintCells(painter, map.roofs, "#a67f52", floorboards);
  paintCells(painter, map.cellars, "#2b2622", cellarSteps);
  paintCells(painter, map.fire, "#3a1d12", embers);
  for (const cell of painter.detailed ? map.warmth : []) hearthGlow(painter, grid.center(cell), 0);
  paintHeights(brush, layout);
}

/** The walls, fences and solid cells, which are drawn over hazards. */
export function paintStanding(brush: Brush, layout: Layout): void {
  const [map, painter] = [mapToPaint(layout), painterOf(brush, layout)];
  if (map.picture?.image) paintThinWalls(brush, map.walls, map.lowWalls);
  else {
    paintFences(brush, map.lowWalls);
    paintSolids(painter, map);
    strokeAll(brush, SHADOW, 0.3, map.walls, 0.1);
    for (const [colour, width] of WALL_STROKES.wall) strokeAll(brush, colour, width, map.walls);
  }
  for (const [colour, width] of WALL_STROKES.window) strokeAll(brush, colour, width, map.windows);
}

/** A picture shows the place already, so the rules' view of it is only tints and thin lines. */
function paintOverPicture(painter: Painter, map: ScenarioMap): void {
  const tints = [
    [map.sand, "#f0d28a44"],
    [map.difficult, "#6b5a2a66"],
    [map.water, "#3f7f9c66"],
    [map.roofs, "#ffd9a033"],
    [map.cellars, "#14110f88"],
    [map.fire, "#3a1d12aa"],
    [map.warmth, "#ff9a3c44"],
    [map.solid, "#23272ebb"],
  ] as const;
  for (const [cells, tint] of tints) for (const cell of cells) fill(painter.brush, tint, painter.grid.corners(cell));
}

type Pattern = (painter: Painter, middle: Point, seed: number) => void;

function paintCells(painter: Painter, cells: readonly Cell[], colour: string, pattern: Pattern): void {
  const { brush, grid } = painter;
  for (const cell of cells) {
    if (!painter.detailed) {
      const { x, y } = grid.center(cell);
      brush.fillStyle = colour;
      brush.fillRect(x - 0.52, y - 0.52, 1.04, 1.04);
      continue;
    }
    const corners = grid.corners(cell);
    fill(brush, colour, corners);
    // The stroke covers the hairline between two fills.
    stroke(brush, colour, 0.04, [...corners, corners[0]]);
  }
  if (painter.detailed) for (const cell of cells) pattern(painter, grid.center(cell), seedOf(cell));
}

const roughGround: Pattern = ({ brush, colours }, middle, seed) => {
  for (let i = 0; i < 9; i++) {
    const x = middle.x + ((i % 3) - 1) * 0.3 + (scatter(seed, i) - 0.5) * 0.14;
    const y = middle.y + (Math.floor(i / 3) - 0.6) * 0.28 + (scatter(seed, i + 9) - 0.5) * 0.12;
    stroke(brush, colours.rough[1], 0.05, [
      { x: x - 0.08, y: y - 0.16 },
      { x, y },
      { x: x + 0.08, y: y - 0.16 },
    ]);
    stroke(brush, colours.rough[2], 0.05, [
      { x, y: y - 0.04 },
      { x: x + 0.01, y: y - 0.22 },
    ]);
  }
};

function waves(dark: string, light: string, brush: Brush, middle: Point, seed: number): void {
  for (let i = 0; i < 2; i++) {
    const [x, y] = [middle.x + (scatter(seed, i) - 0.5) * 0.3, middle.y + i * 0.4 - 0.15];
    const crest = (drop: number): Point[] =>
      [-2, -1, 0, 1, 2].map((step) => ({ x: x + step * 0.13, y: y + drop + step * step * 0.028 }));
    stroke(brush, dark, 0.06, crest(0.05));
    stroke(brush, light, 0.06, crest(0));
  }
}

const drifts: Pattern = ({ brush, colours }, middle, seed) =>
  waves(colours.rough[1], colours.rough[2], brush, middle, seed);
const dunes: Pattern = ({ brush }, { x, y }, seed) => {
  for (let i = 0; i < 9; i++)
    disc(
      brush,
      i % 3 ? "#b8955e" : "#f3e2b8",
      x + (scatter(seed, i) - 0.5) * 0.8,
      y + (scatter(seed, i + 9) - 0.5) * 0.8,
      0.028,
    );
};
const ripples: Pattern = ({ brush }, middle, seed) => waves("#2f6583", "#8fc3d6", brush, middle, seed);

const hearthGlow: Pattern = ({ brush }, { x, y }) => {
  brush.globalAlpha = 0.6;
  glow(brush, "#ffb347", x, y, 0.9);
  brush.globalAlpha = 1;
};

const floorboards: Pattern = ({ brush }, { x, y }, seed) => {
  for (let i = 0; i < 3; i++) {
    const top = y - 0.5 + i / 3;
    brush.fillStyle = scatter(seed, i) < 0.5 ? "#ffffff10" : "#00000012";
    brush.fillRect(x - 0.5, top, 1, 1 / 3);
    brush.fillStyle = "#4d351d70";
    brush.fillRect(x - 0.5, top, 1, 0.025);
  }
};

const cellarSteps: Pattern = ({ brush }, { x, y }) => {
  for (let i = 0; i < 4; i++) {
    brush.fillStyle = ["#8d8272", "#72685b", "#594f45", "#443c35"][i];
    brush.fillRect(x - 0.36 + i * 0.04, y - 0.36 + i * 0.19, 0.72 - i * 0.08, 0.14);
  }
};

const embers: Pattern = ({ brush }, { x, y }, seed) => {
  brush.globalAlpha = 0.55;
  glow(brush, "#ff5a1f", x + (scatter(seed, 1) - 0.5) * 0.4, y + (scatter(seed, 2) - 0.5) * 0.4, 0.85);
  brush.globalAlpha = 1;
};

/** Solid cells that touch are masonry. One that stands alone is a tree or a rock. */
function paintSolids(painter: Painter, { solid, doors, windows }: ScenarioMap): void {
  const { brush, grid } = painter;
  if (!painter.detailed) {
    paintCells(painter, solid, STONE.edge, masonry);
    return;
  }
  const openings = [...doors.map(({ line }) => line), ...windows].map((line) => grid.cellAt(pointAlong(line, 0.5)));
  const isBuilt = includesOf([...solid, ...openings]);
  const sides = grid.straightFirst[0];
  const isJoined = (cell: Cell): boolean => sides.some((side) => isBuilt(grid.step(cell, side)));
  const joined = solid.filter(isJoined);
  brush.translate(0.14, 0.16);
  for (const cell of joined) fill(brush, SHADOW, grid.corners(cell));
  brush.translate(-0.14, -0.16);
  paintCells(painter, joined, STONE.edge, masonry);
  for (const cell of solid) if (!isJoined(cell)) loneSolid(painter, grid.center(cell), seedOf(cell));
}

const masonry: Pattern = ({ brush, grid }, middle, seed) => {
  const face = (i: number): string => (scatter(seed, i) < 0.5 ? STONE.face : STONE.light);
  if (grid.hex) {
    fill(
      brush,
      face(0),
      grid.corners(grid.cellAt(middle)).map((corner) => pointAlong({ from: middle, to: corner }, 0.88)),
    );
    return;
  }
  for (const [i, [left, top, width]] of [
    [0, 0, 0.6],
    [0.6, 0, 0.4],
    [0, 0.5, 0.35],
    [0.35, 0.5, 0.65],
  ].entries()) {
    brush.fillStyle = face(i);
    brush.fillRect(middle.x - 0.475 + left, middle.y - 0.475 + top, width - 0.05, 0.45);
  }
};

const loneSolid: Pattern = ({ brush, colours }, { x, y }, seed) => {
  const [shape, dark, light] = colours.lone;
  const ring = (radius: number, shift: number): Point[] => blob({ x: x + shift, y: y + shift }, radius, seed);
  disc(brush, SHADOW, x + 0.14, y + 0.17, 0.52);
  if (shape === "rock") {
    fill(brush, dark, ring(0.54, 0));
    fill(brush, light, ring(0.36, -0.07));
    return;
  }
  for (const leaf of [{ x, y }, ...ring(0.33, 0)]) disc(brush, dark, leaf.x, leaf.y, 0.26);
  for (const leaf of [{ x, y }, ...ring(0.2, -0.07)]) disc(brush, light, leaf.x, leaf.y, 0.16);
};
