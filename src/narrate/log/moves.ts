import type { Immutable } from "immer";
import type { WalkEvent } from "../../engine/actions/events.ts";
import type { FunnelMoveEvent, HazardEvent } from "../../engine/hazards/events.ts";
import { sameCell } from "../../grid/cell.ts";
import type { Runs } from "../../grid/shapes/cell-set.ts";
import { capital, count } from "../../scenario/words.ts";
import type { Voice } from "../voice.ts";
import { aside, bearing } from "../words.ts";

export function travel(path: Immutable<WalkEvent>["path"], voice: Voice): string {
  const [from, to] = [path[0], path[path.length - 1]];
  return `${voice.cells(path.length - 1)} ${bearing(voice.grid, from, to)}, to ${voice.place(to)}`;
}

type Told = "warning" | "touch-down" | "funnel-move" | "trail" | "lift";

/** A hazard's coming, moving and going. */
export function courseSentence(event: Immutable<Extract<HazardEvent, { type: Told }>>, voice: Voice): string {
  const [hazard, verbs] = [voice.Cause(event.by), voice.verbs(event.by)];
  switch (event.type) {
    case "warning":
      return `${hazard} ${verbs.warns} at ${voice.place(event.at)}. It comes next round.`;
    case "touch-down": {
      const stay = event.lasts ? `, for ${count(Math.max(1, event.lasts.total), "round")}${aside(event.lasts)}` : "";
      return `${hazard} ${verbs.comes} at ${voice.place(event.at)}${stay}.`;
    }
    case "funnel-move":
      if (event.rule === "placed") return `The GM moves ${voice.cause(event.by)} to ${voice.place(event.path[1])}.`;
      return moveAndSpread(event, voice);
    case "trail":
      return event.rule === "left"
        ? `${hazard} leaves ${verbs.trail} on ${voice.cells(sizeOf(event.cells))}.`
        : `${capital(verbs.trail)} ${verbs.trailFades} on ${voice.cells(sizeOf(event.cells))}.`;
    case "lift":
      return `${hazard} ${event.rule === "faded" ? "fades away" : event.rule === "out-of-sight" ? "passes out of sight" : verbs.ends}.`;
  }
}

export function sizeOf(runs: Runs): number {
  return runs.reduce((sum, [, first, last]) => sum + last - first + 1, 0);
}

function moveAndSpread(event: Immutable<FunnelMoveEvent>, voice: Voice): string {
  const { by, rule, covers = [], spread = 0 } = event;
  const [before, after] = [covers.at(-1 - spread), covers.at(-1)].map((runs) => sizeOf(runs ?? []));
  if (after <= before) return `${voice.Cause(by)} ${move(event, voice)}.`;
  const grows = `${voice.verbs(by).spreads}, and now covers ${voice.cells(after)}`;
  return rule === "stays" ? `${voice.Cause(by)} ${grows}.` : `${voice.Cause(by)} ${move(event, voice)}. It ${grows}.`;
}

export const SOLID_BARRIERS = {
  wall: "a wall",
  cliff: "a cliff",
  slope: "rising ground",
  door: "a shut door",
  object: "something in its way",
};

const BARRIERS = {
  edge: "the edge of the map",
  area: "the edge of its area",
  fire: "the edge of the fire",
  ...SOLID_BARRIERS,
};

/** Without its subject. */
function move(
  { by, rule, roll, heading, path, target, stoppedBy: barrier, against, bounces = [] }: Immutable<FunnelMoveEvent>,
  voice: Voice,
): string {
  const stoppedBy = against ?? barrier;
  const { moves, stays } = voice.verbs(by);
  const [from, to] = [path[0], path[path.length - 1]];
  const stop = stoppedBy ? `, where ${BARRIERS[stoppedBy]} stops it` : "";
  if (rule === "flood-move")
    return path.length > 1 ? `${moves} ${voice.cells(path.length - 1)} down its channel${stop}` : stays;
  if (path.length === 1) {
    if (!stoppedBy) return `${stays} at ${voice.place(to)}`;
    return heading
      ? `heads ${heading}${aside(roll)}, but ${BARRIERS[stoppedBy]} holds it at ${voice.place(to)}`
      : `${stays} against ${BARRIERS[stoppedBy]} at ${voice.place(to)}${aside(roll)}`;
  }
  const turns =
    bounces.length === 1 ? `turning at ${voice.place(path[bounces[0]])}` : `turning ${bounces.length} times`;
  const bent =
    bounces.length > 0 ? `, ${turns}` : sameCell(from, to) ? "" : ` ${heading ?? bearing(voice.grid, from, to)}`;
  const way = `${voice.cells(path.length - 1)}${bent}`;
  const end = `to ${voice.place(to)}${stop}`;
  if (target !== undefined) return `chases ${voice.creature(target).name} ${way}, ${end}`;
  const verb = moves ?? (rule === "path-move" ? "follows its path" : rule === "drift-move" ? "drifts" : "moves");
  return `${verb} ${way}${aside(roll)}, ${end}`;
}
