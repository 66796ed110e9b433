import type { Point } from "../../../grid/cell.ts";
import { Grid } from "../../../grid/grid.ts";
import { lengthOf, type Segment } from "../../../grid/segment.ts";
import { LAYERS } from "../../../grid/terrain/map-data.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { includesOf } from "../../../view/drawing/outline.ts";
import type { Layout } from "../../../view/layout.ts";
import { dropEmptied } from "./buildings.ts";
import { coveredBy } from "./hazards.ts";
import { setHeights } from "./heights.ts";
import { cutLines, project } from "./lines.ts";
import { clearCells, ERASER, removeDoors } from "./map.ts";
import { type Play, worldOf } from "./play.ts";
import { objectCells, removeThings } from "./things.ts";
import { paintedCells } from "./written.ts";

/** Takes the uppermost of what is under a stroke: lines, objects, painted cells, roofs, and last the ground's height. */
export function erase(file: Editable, scenario: Scenario, stroke: readonly Point[], play: Play = {}): void {
  if (!eraseLines(file, scenario, stroke)) eraseCells(file, scenario, stroke, play);
  dropEmptied(file, scenario);
}

/** The creatures and hazards that a stroke passes over. Only a stroke that starts on a piece takes these. */
export function piecesUnder(
  { scenario, grid, creatures }: Layout,
  stroke: readonly Point[],
  play: Play = {},
): string[] {
  const [goes, world] = [includesOf(stroke.map((point) => grid.cellAt(point))), worldOf(play)];
  const standing = scenario.creatures.filter(({ at }, i) => {
    const now = world?.creatures[i];
    return now?.status !== "absent" && creatures[i].footprint.cells(now?.at ?? at).some(goes);
  });
  // A click on a creature that stands in a hazard is meant for the creature alone.
  const isCovered = includesOf([grid.cellAt(stroke[0])]);
  const hazards = scenario.hazards.filter((_, i) => {
    const cells = coveredBy(scenario, i, world);
    return world?.funnels[i].phase !== "gone" && cells.some(goes) && !cells.some(isCovered);
  });
  return [...standing, ...hazards].map(({ id }) => id);
}

function eraseCells(file: Editable, scenario: Scenario, stroke: readonly Point[], play: Play): void {
  const { map } = scenario;
  const grid = new Grid(map.layout);
  const cells = stroke.map((point) => grid.cellAt(point));
  const goes = includesOf(cells);
  const objects = objectCells(scenario, worldOf(play)).flatMap((own, i) => (own.some(goes) ? [map.objects[i]] : []));
  if (objects.length > 0) {
    removeThings(file, scenario, "objects", objects);
    return;
  }
  const below = LAYERS.filter((layer) => layer !== "roofs" && paintedCells(map, layer).some(goes));
  const before = file.get(["map"]);
  clearCells(file, scenario, below.length > 0 ? below : ["roofs"], goes);
  if (file.get(["map"]) === before) setHeights(file, scenario, cells, () => 0);
}

/** Erases lines a cell's length at a time, and doors whole. Returns whether it touched any. */
function eraseLines(file: Editable, scenario: Scenario, stroke: readonly Point[]): boolean {
  const [[left, right], [top, bottom]] = (["x", "y"] as const).map((axis) => [
    stroke.reduce((least, point) => Math.min(least, point[axis]), Infinity) - ERASER,
    stroke.reduce((most, point) => Math.max(most, point[axis]), -Infinity) + ERASER,
  ]);
  const isFar = ({ from, to }: Segment): boolean =>
    Math.max(from.x, to.x) < left ||
    Math.min(from.x, to.x) > right ||
    Math.max(from.y, to.y) < top ||
    Math.min(from.y, to.y) > bottom;
  const touched = (segment: Segment): number[] =>
    (isFar(segment) ? [] : stroke)
      .map((point) => project(segment, point))
      .filter(({ share, away }) => away < ERASER && share > 0 && share < 1)
      .map(({ share }) => share);
  const doors = removeDoors(file, scenario, (door) => touched(door).length > 0);
  const cut = cutLines(file, scenario, (segment) => {
    const pieces = Math.max(1, Math.round(lengthOf(segment)));
    const hit = new Set(touched(segment).map((share) => Math.floor(share * pieces)));
    return [...hit].map((piece) => [piece / pieces, (piece + 1) / pieces]);
  });
  return cut + doors > 0;
}
