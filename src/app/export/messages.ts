import { chatMessages, toldToPlayers } from "../../exporters/chat.ts";
import type { LogLine } from "../../narrate/log/log.ts";
import { removedFrom } from "../../scenario/game/hidden.ts";
import type { TimedLine } from "../../view/playback/timeline.ts";
import { unseenAt } from "../../view/players/unseen.ts";
import { type Fight, gameOnShow } from "../encounter/fight.ts";

/** A round's rolls, as a message for each turn. */
export function messagesIn({ timeline, content }: Fight, round: number, forPlayers: boolean): string[] {
  const { scenario } = timeline.layout;
  const game = gameOnShow(content);
  const lines = timeline.lines.filter((line) => line.round === round);
  // There is no telling any longer whether the party could see a piece that has been removed.
  const removed = game ? removedFrom(game, scenario) : [];
  const unseen = (line: LogLine): string[] => {
    const { start, moment } = line as TimedLine;
    return [...removed, ...unseenAt(timeline, [start, moment])];
  };
  return chatMessages(timeline.rounds[round], lines, forPlayers ? toldToPlayers(scenario, unseen) : undefined);
}
