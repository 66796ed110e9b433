import type { Immutable } from "immer";
import type { FunnelMoveEvent, WalkEvent } from "../engine/events.ts";
import { sameCell } from "../grid/cell.ts";
import type { Voice } from "./voice.ts";
import { aside, bearing } from "./words.ts";

export function travel(path: Immutable<WalkEvent>["path"], voice: Voice): string {
  const [from, to] = [path[0], path[path.length - 1]];
  return `${voice.cells(path.length - 1)} ${bearing(voice.grid, from, to)}, to ${voice.place(to)}`;
}

const BARRIERS = { edge: "the edge of the map", area: "the edge of its area", fire: "the edge of the fire" };

export function funnelMove(
  { by, rule, roll, heading, path, target, stoppedBy }: Immutable<FunnelMoveEvent>,
  voice: Voice,
): string {
  const funnel = voice.Cause(by);
  const [from, to] = [path[0], path[path.length - 1]];
  if (rule === "flood-move")
    return path.length > 1
      ? `${funnel} runs ${voice.cells(path.length - 1)} down its channel.`
      : `${funnel} rushes on.`;
  if (path.length === 1) {
    const tried = stoppedBy ? ` heads ${heading}${aside(roll)}, but ${BARRIERS[stoppedBy]} holds it` : " stays";
    return `${funnel}${tried} at ${voice.place(to)}.`;
  }
  const way = `${voice.cells(path.length - 1)}${sameCell(from, to) ? "" : ` ${heading ?? bearing(voice.grid, from, to)}`}`;
  const end = `to ${voice.place(to)}${stoppedBy ? `, where ${BARRIERS[stoppedBy]} stops it` : ""}`;
  if (rule === "path-move") return `${funnel} follows its path ${way}, ${end}.`;
  if (target !== undefined) return `${funnel} chases ${voice.creature(target).name} ${way}, ${end}.`;
  return `${funnel} ${rule === "drift-move" ? "drifts" : "moves"} ${way}${aside(roll)}, ${end}.`;
}
