import { type Area, cellsIn, clampTo, mapArea, type Point, sameCell } from "../../../grid/cell.ts";
import { lengthOf } from "../../../grid/segment.ts";
import { Footprint } from "../../../grid/shapes/footprint.ts";
import type { Layout } from "../../../view/layout.ts";
import { DRAG_THRESHOLD, type Gesture, sketch, tap } from "../../board/gesture.ts";
import { encounter, playback, table } from "../../current.ts";
import { addAndSelect, editThing, moveThing } from "../actions.ts";
import { addRoom, buildArea, buildAt } from "../changes/buildings.ts";
import { digDitch, setHeights } from "../changes/heights.ts";
import { addObjects, rowsIn, sizeOfKind } from "../changes/objects.ts";
import { cellUnder } from "../changes/pieces.ts";
import { objectCells, type Thing } from "../changes/things.ts";
import { areaOf, dragArea, dragOverCells, stroke } from "./strokes.ts";
import { chosenBuild, chosenObject, heightChange, newHeight } from "./tool-state.ts";

// What a press does with the tools for buildings, objects and height.

/** A building has to be selected first, or there would be little ground left to pan by. */
export function grabThing({ grid, scenario }: Layout, thing: Thing, start: Point): Gesture {
  const select = (): void => {
    playback().selected.value = thing.id;
  };
  if ("build" in thing && playback().selected.value !== thing.id) return tap(select);
  select();
  const from = grid.cellAt(start);
  const own =
    "build" in thing ? thing.cells : objectCells(scenario, table().world.value)[scenario.map.objects.indexOf(thing)];
  let to = from;
  return {
    move(point) {
      if (sameCell(to, from) && lengthOf({ from: start, to: point }) < DRAG_THRESHOLD) return;
      to = grid.cellAt(point);
      const cells = own.map((cell) => grid.step(cell, grid.offset(from, to)));
      sketch.value = sameCell(to, from) ? undefined : { cells, line: [from, to].map((cell) => grid.center(cell)) };
    },
    end() {
      if (!sameCell(to, from)) editThing(thing.id, (file, now, one, play) => moveThing(file, now, one, from, to, play));
    },
  };
}

export function shapeGround(
  layout: Layout,
  kind: "room" | "building" | "object" | "height" | "ditch",
  point: Point,
): Gesture {
  const { grid, scenario } = layout;
  const build = chosenBuild(scenario);
  switch (kind) {
    case "room":
      return dragArea(layout, point, (area) =>
        addAndSelect((file, now, play) => addRoom(file, now, area, build, play)),
      );
    case "building":
      return stroke(
        point,
        (points) => ({ cells: cellsIn(areaOf(layout, points)) }),
        (points) => {
          const isClick = points.every((to) => lengthOf({ from: point, to }) < 2 * DRAG_THRESHOLD);
          addAndSelect((file, now, play) =>
            isClick
              ? buildAt(file, now, point, build, play)
              : buildArea(file, now, areaOf(layout, points), build, play),
          );
        },
      );
    case "object": {
      const name = chosenObject(scenario);
      const footprint = new Footprint(grid, sizeOfKind(scenario, name));
      const under = clampTo(cellUnder(grid, footprint.size, point), mapArea(scenario.map));
      const meant = (area: Area): Area => (rowsIn(area, footprint).length > 1 ? area : { from: under, to: under });
      return dragArea(
        layout,
        point,
        (area) => addAndSelect((file, now, play) => addObjects(file, now, name, meant(area), play)),
        (area) => rowsIn(meant(area), footprint).flatMap((at) => footprint.cells(at)),
      );
    }
    case "height": {
      const heightFor = {
        raise: (old: number) => old + 1,
        lower: (old: number) => old - 1,
        set: () => newHeight.value,
      };
      return dragArea(layout, point, (area) =>
        encounter().edit((file, now) => setHeights(file, now, cellsIn(area), heightFor[heightChange.value])),
      );
    }
    case "ditch":
      return dragOverCells(grid, point, (cells) => encounter().edit((file, now) => digDitch(file, now, cells)));
  }
}
