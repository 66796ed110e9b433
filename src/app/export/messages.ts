import { chatMessages, toldToPlayers } from "../../exporters/chat.ts";
import type { LogLine } from "../../narrate/log/log.ts";
import { poseAt } from "../../view/playback/pose.ts";
import type { TimedLine, Timeline } from "../../view/playback/timeline.ts";
import { shownAt } from "../../view/players/shown.ts";

/** The creatures and hazards that are not on the players' screen, either as a line begins or once it is told. */
function unseenIn(timeline: Timeline, { start, moment }: TimedLine): string[] {
  const { layout } = timeline;
  const { creatures, hazards } = layout.scenario;
  const poses = [start, moment].map((time) => poseAt(timeline, time));
  const shown = poses.map((pose) => shownAt(layout, pose));
  return [
    ...creatures.filter((_, i) => !shown.some((one) => one.creatures[i])),
    ...hazards.filter((_, i) => !shown.some((one) => one.hazards[i])),
  ].map(({ id }) => id);
}

/** A round's rolls, as a message for each turn. */
export function messagesIn(timeline: Timeline, round: number, forPlayers: boolean): string[] {
  const lines = timeline.lines.filter((line) => line.round === round);
  const unseen = (line: LogLine): string[] => unseenIn(timeline, line as TimedLine);
  return chatMessages(
    timeline.rounds[round],
    lines,
    forPlayers ? toldToPlayers(timeline.layout.scenario, unseen) : undefined,
  );
}
