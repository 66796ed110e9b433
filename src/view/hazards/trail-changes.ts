import type { Cell } from "../../grid/cell.ts";
import { CellSet, keyOfCell, type Runs } from "../../grid/shapes/cell-set.ts";
import { includesOf } from "../drawing/outline.ts";
import type { Body } from "../layout.ts";
import type { Event } from "../playback/pacing.ts";
import { cellsOfRuns, type MoveEvent, placeIn, stepsIn } from "./places.ts";

// The rules leave a trail at the end of a move. The picture goes back, and shows each cell as the hazard leaves it.

export interface TrailChange {
  readonly start: number;
  readonly duration: number;
  readonly funnel: number;
  readonly cells: Runs;
  readonly fades: boolean;
}

/** A hazard's trail at one instant. */
export interface TrailPose {
  readonly patches: readonly { readonly cells: Runs }[];
  /** Those since the patches were as they are. The last has come `share` of its way. */
  readonly changes: TrailChange[];
  share: number;
}

/** The trail that a move or a lift is about to leave. */
export function trailLeftBy(event: Event & { by: string }, events: readonly Event[]): Runs | undefined {
  const next = events
    .slice(events.indexOf(event) + 1)
    .find((one) => (one.type === "trail" || one.type === "funnel-move" || one.type === "lift") && one.by === event.by);
  return next?.type === "trail" && next.rule === "left" ? next.cells : undefined;
}

/** For each step of a move, those of the cells `left` that it uncovers. */
export function leftAtEachStep(move: MoveEvent, { footprint }: Body, left: Runs): Runs[] {
  const isLeft = includesOf(cellsOfRuns(left));
  const coverAt = (step: number): Cell[] => {
    const { at, cells } = placeIn(move, step);
    return cells ? cellsOfRuns(cells) : footprint.cells(at);
  };
  return Array.from({ length: stepsIn(move) }, (_, step) => {
    const stays = includesOf(coverAt(step + 1));
    return new CellSet(
      footprint.grid,
      coverAt(step).filter((cell) => isLeft(cell) && !stays(cell)),
    ).runs;
  });
}

/** A trail's cells after the first `count` of its changes. */
export function cellsOfTrail({ patches, changes }: TrailPose, count = changes.length): Cell[] {
  const cells = new Map<number, Cell>();
  for (const patch of [...patches, ...changes.slice(0, count)])
    for (const cell of cellsOfRuns(patch.cells))
      if ("fades" in patch && patch.fades) cells.delete(keyOfCell(cell));
      else cells.set(keyOfCell(cell), cell);
  return [...cells.values()];
}
