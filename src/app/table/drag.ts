import { signal } from "@preact/signals";
import { type Cell, type Point, sameCell } from "../../grid/cell.ts";
import { type DragOutlook, dragOutlook } from "../../table/walks.ts";
import type { Layout } from "../../view/layout.ts";
import { DRAG_THRESHOLD, doorAt, type Gesture, sketch, tap } from "../board/gesture.ts";
import { playback, table } from "../current.ts";
import { coveredBy } from "../edit/changes/hazards.ts";
import { cellUnder, pathOf } from "../edit/changes/pieces.ts";
import { aim, tapToAim } from "./aim.ts";
import { actingId, descent, makeMove, placesFreely, poseToChange, walkTo } from "./moves.ts";

/** What the drag in progress would do, and where to say so. */
export const dragHint = signal<(DragOutlook & { readonly at: Point }) | undefined>(undefined);

/** Drags a piece from `from`. A creature lands under the pointer, and a hazard keeps the point at which it was taken. */
export function dragPiece(
  layout: Layout,
  id: string,
  from: Cell,
  start: Point,
  drop: (to: Cell) => void,
  outlookOf?: (to: Cell) => DragOutlook,
): Gesture {
  const { grid, scenario } = layout;
  const [section, index] = pathOf(scenario, id) ?? ["creatures", 0];
  const body = (section === "creatures" ? layout.creatures : layout.funnels)[index];
  const middle = body.middle(from);
  const grip = section === "creatures" ? { x: 0, y: 0 } : { x: middle.x - start.x, y: middle.y - start.y };
  const cells = section === "hazards" ? coveredBy(scenario, index, table().world.value) : body.footprint.cells(from);
  let [target, hasLeft] = [from, false];
  playback().selected.value = id;
  return {
    move({ x, y }) {
      hasLeft ||= Math.hypot(x - start.x, y - start.y) > DRAG_THRESHOLD;
      const to = hasLeft ? cellUnder(grid, body.footprint.size, { x: x + grip.x, y: y + grip.y }) : from;
      if (sameCell(to, target)) return;
      target = to;
      const outlook = sameCell(to, from) ? undefined : outlookOf?.(to);
      const path = outlook?.path ?? [from, to];
      dragHint.value = outlook && { ...outlook, at: body.middle(to) };
      sketch.value = sameCell(to, from)
        ? undefined
        : {
            cells: cells.map((cell) => grid.step(cell, grid.offset(from, path[path.length - 1]))),
            line: path.map((at) => body.middle(at)),
            erases: outlook?.warns,
          };
    },
    end() {
      if (!sameCell(target, from)) drop(target);
    },
  };
}

sketch.subscribe((now) => {
  if (!now) dragHint.value = undefined;
});

/** A press in the middle of a fight: on a token, on a funnel at the table, or on a door. */
export function grabInFight(layout: Layout, point: Point, id: string | undefined, freely = false): Gesture | undefined {
  if (aim.value) return tapToAim(layout.grid.cellAt(point));
  const [scenario, pose] = [table().scenario.value, poseToChange.value];
  const [section, index = 0] = pathOf(layout.scenario, id) ?? [];
  if (id !== undefined && pose && (section === "creatures" || scenario)) {
    playback().pauseAt(scenario ? Infinity : playback().time.value);
    const how = id === actingId.value && !freely && !placesFreely.value ? "walk" : "move";
    const { at } = (section === "creatures" ? pose.creatures : pose.funnels)[index];
    const outlookOf = scenario && ((to: Cell) => dragOutlook(scenario, how, id, to, descent.value));
    return dragPiece(
      layout,
      id,
      at,
      point,
      (to) => (how === "walk" ? walkTo(id, to) : makeMove({ do: how, on: id, to })),
      outlookOf,
    );
  }
  const door = doorAt(layout, point);
  if (door < 0) return undefined;
  return tap(() => makeMove({ do: pose?.doors[door] ? "close" : "open", on: layout.scenario.map.doors[door].id }));
}
