import { type Cell, inArea, mapArea } from "../../grid/cell.ts";
import { cellsAt } from "../hazards/extents.ts";
import { isFootprint } from "../hazards/places.ts";
import type { FunnelPose } from "../playback/funnel-pose.ts";
import { type Pose, poseAt } from "../playback/pose.ts";
import type { Timeline } from "../playback/timeline.ts";

/** One hazard by itself, as its token shows it. */
export interface TokenPose {
  readonly index: number;
  readonly time: number;
  readonly pose: Pose;
  /** Of a hazard whose shape can change, only those on the map. */
  readonly cells: readonly Cell[];
}

/**
 * A footprint is shown where it first is in these rounds, and any other hazard when it covers the most of the map.
 * One that is not there in them is shown as it first is in the fight, or else as it will come.
 */
export function tokenPose(timeline: Timeline, index: number, first: number, last: number): TokenPose {
  const { layout, rounds } = timeline;
  const { map, hazards } = layout.scenario;
  const isFixed = isFootprint(hazards[index]);
  // One can come and go within a round, so it is also looked for after each stretch of its move.
  const timesIn = ({ end, beats, world }: Timeline["rounds"][number]): number[] =>
    world.funnels[index].phase === "down"
      ? [end]
      : beats.flatMap(({ act, start, duration }) =>
          act.type === "travel" && act.move.by === hazards[index].id ? [start + duration] : [],
        );
  const chosen = rounds.slice(first, last + 1).flatMap(timesIn);
  const times = chosen.length > 0 ? chosen : [rounds.flatMap(timesIn)[0] ?? 0];
  const poses = times.slice(0, isFixed ? 1 : undefined).map((time) => {
    const pose = poseAt(timeline, time);
    const cells = cellsAt(layout, pose.world, index, pose.funnels[index]);
    return {
      index,
      time,
      pose: alone(pose, index),
      cells: cells.filter((cell) => isFixed || inArea(cell, mapArea(map))),
    };
  });
  return poses.reduce((best, one) => (one.cells.length > best.cells.length ? one : best));
}

function alone(pose: Pose, index: number): Pose {
  const funnels = pose.funnels.map(
    (one, i): FunnelPose => ({
      ...one,
      presence: Number(i === index),
      warning: 0,
      next: undefined,
      share: 0,
      // A boulder at rest would be a still picture.
      pace: 1,
      trail: { patches: [], changes: [], share: 1 },
    }),
  );
  return { ...pose, funnels, played: [], move: undefined };
}
