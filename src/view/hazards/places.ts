import type { Cell } from "../../grid/cell.ts";
import type { Runs } from "../../grid/shapes/cell-set.ts";
import type { ScenarioHazard } from "../../scenario/scenario.ts";
import { FUNNEL_STYLES, type FunnelStyle } from "../palette.ts";
import type { Event } from "../playback/pacing.ts";

export type MoveEvent = Extract<Event, { type: "funnel-move" }>;

/** Where a hazard is, between two steps. */
export interface Place {
  readonly at: Cell;
  /** As in the world: none for one that is just its footprint, or has yet to come. */
  readonly cells: Runs | null;
  /** For a flood: how many steps down its channel it has come. */
  readonly front: number;
}

/** A move's steps along its path, and then those by which it spreads. */
export function stepsIn({ path, covers }: MoveEvent): number {
  return Math.max(path.length, covers?.length ?? 0) - 1;
}

/** `front` is the one that the move starts from. */
export function placeIn({ path, covers }: MoveEvent, step: number, front = 0): Place {
  const along = Math.min(step, path.length - 1);
  return { at: path[along], cells: covers?.[step] ?? null, front: front + along };
}

/** Whether it can cover other cells than its footprint: it is a front, it spreads, or it flows around walls. */
export function isShaped({ rules }: ScenarioHazard): boolean {
  return Boolean(
    rules.across || rules.spreads || ("whenBlocked" in rules && rules.stopsAtWalls && rules.whenBlocked === "flow"),
  );
}

/** Whether it always covers just its footprint, as a funnel or a boulder does. */
export function isFootprint(hazard: ScenarioHazard): boolean {
  return hazard.type === "funnel" && !isShaped(hazard);
}

/** The style of a funnel's column. Any other hazard has none, and is drawn over its cells. */
export function columnOf(hazard: ScenarioHazard): FunnelStyle | undefined {
  const styles: Partial<Record<string, FunnelStyle>> = FUNNEL_STYLES;
  return isFootprint(hazard) ? styles[hazard.rules.look] : undefined;
}

/** Whether it is a flood that is drawn as a band of water in its channel. */
export function isRiver(hazard: ScenarioHazard): boolean {
  return hazard.type === "flood" && hazard.rules.look === "water" && !isShaped(hazard);
}

/** `CellSet.fromRuns` would keep the cells of every step for as long as the fight is open. */
export function cellsOfRuns(runs: Runs): Cell[] {
  const cells: Cell[] = [];
  for (const [row, first, last] of runs) for (let column = first; column <= last; column++) cells.push([column, row]);
  return cells;
}
