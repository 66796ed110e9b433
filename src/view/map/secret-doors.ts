import type { Cell } from "../../grid/cell.ts";
import { lengthOf, pointAlong, type Segment, touches } from "../../grid/segment.ts";
import type { Door } from "../../grid/terrain/map-data.ts";
import { includesOf } from "../drawing/outline.ts";
import type { Layout } from "../layout.ts";

/** What a hidden door is painted as for the players: a stretch of wall, or a solid cell in a wall of those. */
interface Disguise {
  readonly line: Segment;
  readonly cell: Cell | undefined;
  /** The wall beside it never breaks, and so is painted with the ground. */
  readonly isFixed: boolean;
}

/** There are none on the GM's map. */
export function disguisesOf({ forPlayers, scenario: { map }, grid }: Layout): Map<Door, Disguise> {
  const doors = map.doors.filter(({ hidden }) => hidden && forPlayers);
  if (doors.length === 0) return new Map();
  const isSolid = includesOf(map.solid);
  const isBlock = includesOf(map.blocks.flatMap(({ building, cells }) => (building === undefined ? [] : cells)));
  return new Map(
    doors.map((door) => {
      const { line, building } = door;
      const middle = pointAlong(line, 0.5);
      const fillsCell = lengthOf({ from: middle, to: grid.center(grid.cellAt(middle)) }) < 0.01;
      const beside = fillsCell ? grid.neighbours(grid.cellAt(middle)) : [];
      const cell = beside.some((one) => isSolid(one) || isBlock(one)) ? grid.cellAt(middle) : undefined;
      const isFixed = cell
        ? !beside.some(isBlock)
        : building === undefined && map.walls.some((wall) => touches(wall, line));
      return [door, { line, cell, isFixed }];
    }),
  );
}
