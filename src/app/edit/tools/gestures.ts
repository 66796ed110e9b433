import { type Cell, cellsIn, type Point, sameCell } from "../../../grid/cell.ts";
import { type Grid, gridKindOf } from "../../../grid/grid.ts";
import { lengthOf, pointAlong, type Segment } from "../../../grid/segment.ts";
import type { Layer } from "../../../grid/terrain/map-data.ts";
import type { Layout } from "../../../view/layout.ts";
import { doorAt, type Gesture, tap } from "../../board/gesture.ts";
import { encounter, fail, fight, noteUntilChanged, playback, table } from "../../current.ts";
import { mode } from "../../mode.ts";
import { dragPiece, grabInFight } from "../../table/drag.ts";
import { isOnTheMap } from "../../table/moves.ts";
import { addAndSelect } from "../actions.ts";
import { drawFence, dropEmptied } from "../changes/buildings.ts";
import { erase, piecesUnder } from "../changes/erase.ts";
import { addHazard } from "../changes/hazards.ts";
import { drawLine, flipDoor, openSolidCell, paint } from "../changes/map.ts";
import { cellUnder, movePiece, pathOf, setWay } from "../changes/pieces.ts";
import { removePiece } from "../changes/removing.ts";
import { paintSolid } from "../changes/solid.ts";
import { thingAt } from "../changes/things.ts";
import { paintedCells, segmentsIn } from "../changes/written.ts";
import { dragStart } from "./drag-start.ts";
import { grabThing, shapeGround } from "./ground-gestures.ts";
import { hideFrom, isHiding } from "./hide-tool.tsx";
import { addCreatures } from "./new-creatures.ts";
import { dragArea, dragOverCells, last, stroke } from "./strokes.ts";
import { chosenHazard, fenceBreaks, newCreature, tool } from "./tool-state.ts";

const apart = (from: Point, to: Point): number => lengthOf({ from, to });

function cornersByDistance(grid: Grid, point: Point): Point[] {
  return grid.corners(grid.cellAt(point)).sort((a, b) => apart(a, point) - apart(b, point));
}

/** From corner to corner; or for a click, the side of a cell that is nearest. */
function lineOf(grid: Grid, points: readonly Point[]): Segment {
  const [[from, next], [to]] = [points[0], last(points)].map((point) => cornersByDistance(grid, point));
  return { from, to: apart(from, to) < 0.1 ? next : to };
}

/** A room's wall on hexes zigzags, so an opening that is dragged along it follows its sides. */
function walledSides({ grid, scenario }: Layout, points: readonly Point[]): Segment[] {
  const walls = segmentsIn(scenario.map, "walls");
  const sides = points.map((point) => pointAlong(lineOf(grid, [point]), 0.5));
  return [
    ...new Set(
      sides.flatMap((side) => walls.filter((wall) => lengthOf(wall) < 1 && apart(pointAlong(wall, 0.5), side) < 0.01)),
    ),
  ];
}

/** Keeps only the points of a freehand line at which it bends by more than most of a cell. */
function bendsOf(points: readonly Point[]): Point[] {
  const [from, to] = [points[0], last(points)];
  const length = apart(from, to);
  const off = points.map((point) =>
    length < 0.5
      ? apart(from, point)
      : Math.abs((point.x - from.x) * (to.y - from.y) - (point.y - from.y) * (to.x - from.x)) / length,
  );
  const worst = off.reduce((best, value, i) => (value > off[best] ? i : best), 0);
  return off[worst] < 0.7 ? [to] : [...bendsOf(points.slice(0, worst + 1)), ...bendsOf(points.slice(worst))];
}

function sizeOf({ scenario }: Layout, id: string | undefined): number | undefined {
  const [section, index = 0] = pathOf(scenario, id) ?? [];
  return section && (section === "creatures" ? scenario.creatures[index].footprint : scenario.hazards[index].size);
}

/** What a press here starts, if it is for anything but the camera. `id` is the piece under it. */
export function grab(point: Point, id: string | undefined, freely = false): Gesture | undefined {
  const layout = fight.value?.timeline.layout;
  if (!layout) return undefined;
  if (mode.value === "watch") return dragStart(layout, point, id);
  if (mode.value === "table" && isHiding.value) return hideFrom(layout, point, id);
  if (mode.value !== "edit") return grabInFight(layout, point, id, freely);
  playback().pauseAt(encounter().present);
  // In a game, a piece or a door is moved where the game stands, and not where it started.
  const moves =
    tool.value === "select" || (tool.value === "creature" && pathOf(layout.scenario, id)?.[0] === "creatures");
  const isHere = id === undefined || isOnTheMap(id);
  const inGame = table().scenario.value && moves && isHere ? grabInFight(layout, point, id, true) : undefined;
  return inGame ?? toolGesture(layout, point, id);
}

function toolGesture(layout: Layout, point: Point, id: string | undefined): Gesture | undefined {
  const { grid, scenario } = layout;
  const kind = tool.value;
  const piece = pathOf(scenario, id);
  const thing = thingAt(scenario, point, table().world.value);
  if (kind === "object" && thing && "kind" in thing) return grabThing(layout, thing, point);
  // A creature that is just where a new one would go is more likely being moved.
  if (piece && id !== undefined && (kind === "select" || (kind === "creature" && piece[0] === "creatures"))) {
    return dragPiece(layout, id, scenario[piece[0]][piece[1]].at, point, (to) =>
      encounter().edit((file, now) => movePiece(file, now, id, to)),
    );
  }
  switch (kind) {
    case "select": {
      const door = doorAt(layout, point);
      if (door < 0) return thing && grabThing(layout, thing, point);
      return tap(() => encounter().edit((file, now) => flipDoor(file, now, door)));
    }
    case "creature":
      return tap(() => addAndSelect((file, now, play) => addCreatures(file, now, newCreature.value, point, play)));
    case "hazard": {
      const name = chosenHazard(scenario);
      const size = scenario.book.hazards[name].size[gridKindOf(grid.layout)];
      return tap(() => {
        addAndSelect((file, now, play) => addHazard(file, now, name, size, cellUnder(grid, size, point), play));
        tool.value = "select";
      });
    }
    case "way": {
      const beside = scenario.creatures.find(({ at }, i) => apart(layout.creatures[i].middle(at), point) < 1)?.id;
      const pressed = id ?? beside;
      const owner = pressed ?? playback().selected.value;
      const size = sizeOf(layout, owner);
      if (owner === undefined || !size)
        return tap(() => fail("Start the line on a hazard or a creature, or select one first."));
      playback().selected.value = owner;
      const finish = (points: readonly Point[]): void => {
        const bends = [...(pressed === undefined ? [point] : []), ...(points.length > 3 ? bendsOf(points) : [])];
        if (bends.length > 0)
          encounter().edit((file, now) =>
            setWay(
              file,
              now,
              owner,
              bends.map((bend) => cellUnder(grid, size, bend)),
            ),
          );
      };
      return stroke(point, (line) => ({ line: [...line] }), finish);
    }
    case "walls":
    case "doors":
    case "windows":
    case "lowWalls": {
      const opening = kind === "doors" || kind === "windows" ? kind : undefined;
      const cell = grid.cellAt(point);
      if (opening && paintedCells(scenario.map, "solid").some((solid) => sameCell(solid, cell)))
        return tap(() => encounter().edit((file, now) => openSolidCell(file, now, opening, cell)));
      const linesOf = (points: readonly Point[]): Segment[] => {
        const sides = opening && grid.hex ? walledSides(layout, points) : [];
        return sides.length > 0 ? sides : [lineOf(grid, points)];
      };
      return stroke(
        point,
        (points) => ({ line: linesOf(points).flatMap(({ from, to }) => [from, to]) }),
        (points) =>
          encounter().edit((file, now) => {
            if (kind === "lowWalls" && fenceBreaks.value)
              drawFence(file, now, linesOf(points), encounter().content.value);
            else drawLine(file, now, kind, ...linesOf(points));
            dropEmptied(file, now);
          }),
      );
    }
    case "room":
    case "building":
    case "object":
    case "height":
    case "ditch":
      return shapeGround(layout, kind, point);
    case "roofs":
    case "cellars":
      return dragArea(layout, point, (area) => encounter().edit((file, now) => paint(file, now, kind, cellsIn(area))));
    case "hide":
      return hideFrom(layout, point, id);
    case "erase":
      return stroke(
        point,
        (line) => ({ line: [...line], erases: true }),
        (points) =>
          id === undefined
            ? encounter().edit((file, now) => erase(file, now, points, encounter().content.value))
            : erasePieces([id, ...piecesUnder(layout, points, encounter().content.value)]),
      );
    default:
      return dragOverCells(grid, point, (cells) => paintCells(kind, cells));
  }
}

/** As one step to undo. */
function erasePieces(ids: readonly string[]): void {
  const group = `erase ${performance.now()}`;
  for (const id of new Set(ids)) encounter().edit((file, now) => removePiece(file, now, id), { group });
}

function paintCells(layer: Layer, cells: readonly Cell[]): void {
  let note: string | undefined;
  encounter().edit((file, now) => {
    if (layer === "solid") note = paintSolid(file, now, cells, encounter().content.value);
    else paint(file, now, layer, cells);
  });
  if (note) noteUntilChanged(note);
}
