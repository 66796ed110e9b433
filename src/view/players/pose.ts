import { pointsBeside } from "../../grid/segment.ts";
import { ZERO } from "../drawing/vectors.ts";
import { cellsOfTrail } from "../hazards/trail-changes.ts";
import type { Layout } from "../layout.ts";
import type { CreaturePose } from "../playback/creature-pose.ts";
import type { FunnelPose } from "../playback/funnel-pose.ts";
import type { Pose } from "../playback/pose.ts";
import { playedFor } from "./played.ts";
import type { Shown } from "./shown.ts";

/** Stands for anyone who is not shown, so that nothing of it can be drawn. */
const NOBODY: CreaturePose = {
  at: [0, 0],
  point: ZERO,
  height: 0,
  altitude: 0,
  spin: 0,
  hp: 0,
  status: "absent",
  conditions: [],
  captor: -1,
  grip: 0,
  carriedBy: null,
  escort: null,
  ropedTo: null,
  ride: 0,
  scale: 1,
};

const NO_TRAIL: FunnelPose["trail"] = { patches: [], changes: [], share: 1 };

const NO_HAZARD: FunnelPose = {
  at: [0, 0],
  cells: null,
  front: 0,
  point: ZERO,
  next: undefined,
  share: 0,
  pace: 0,
  presence: 0,
  warning: 0,
  fadesIn: null,
  form: null,
  formed: 0,
  hasDebris: false,
  trail: NO_TRAIL,
};

/** One instant, without all that the players are not shown. */
export function poseFor(layout: Layout, pose: Pose, shown: Shown): Pose {
  const { grid, scenario } = layout;
  const { cover } = shown;
  const ifShown = (id: string | null): string | null => (shown.creatures[layout.indexOf(id ?? "")] ? id : null);
  return {
    ...pose,
    creatures: pose.creatures.map((one, i) => {
      if (!shown.creatures[i]) return NOBODY;
      const [carriedBy, escort, ropedTo] = [one.carriedBy, one.escort, one.ropedTo].map(ifShown);
      const isHeld = shown.hazards[one.captor];
      return {
        ...one,
        carriedBy,
        escort,
        ropedTo,
        ride: carriedBy ? one.ride : 0,
        ...(!isHeld && { captor: -1, grip: 0 }),
      };
    }),
    funnels: pose.funnels.map((one, i) => {
      if (shown.hazards[i]) return one;
      const isTrailSeen = !scenario.hazards[i].hidden && cellsOfTrail(one.trail).some((cell) => cover.isInSight(cell));
      return isTrailSeen ? { ...NO_HAZARD, trail: one.trail } : NO_HAZARD;
    }),
    // A door that swung out of sight would give away whoever swung it.
    doors: scenario.map.doors.map(({ line, open, hidden }, i) => {
      const isSeen = (): boolean => pointsBeside(line, 0.6).some((point) => cover.isInSight(grid.cellAt(point)));
      return !hidden && (pose.doors[i] === open || !isSeen() ? open : !open);
    }),
    pits: pose.pits.filter(({ cells }) => cells.some((cell) => cover.isInSight(cell))),
    played: playedFor(layout, shown, pose.played),
    // A move in progress is marked to its end.
    move: undefined,
  };
}
