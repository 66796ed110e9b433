import * as z from "zod";
import { type AloudLine, aloudNarrator, readOut } from "../../narrate/aloud/index.ts";
import type { Event, Timeline } from "../../view/playback/timeline.ts";
import { type Fight, gameOnShow } from "../encounter/fight.ts";
import { remembered } from "../remembered.ts";

// The log's voice. A timeline's own lines have every roll, and each line to read aloud stands for one or more of those.

export type LogVoice = "aloud" | "rolls";

export const logVoice = remembered<LogVoice>("voice", z.enum(["aloud", "rolls"]), "aloud");

/** `first` and `last` are indices among the timeline's lines. */
export interface PlacedLine extends AloudLine {
  readonly round: number;
  readonly first: number;
  readonly last: number;
  /** It is shown while its round's other lines are folded away. */
  readonly isRead: boolean;
}

interface AloudRound {
  readonly lines: readonly PlacedLine[];
  /** By index among the timeline's lines. */
  readonly telling: ReadonlyMap<number, PlacedLine>;
}

const toldRounds = new WeakMap<Timeline, AloudRound[]>();

/** A round is put into words only once something asks for it. */
export function aloudRound(fight: Fight, round: number): AloudRound {
  const rounds = toldRounds.get(fight.timeline) ?? [];
  toldRounds.set(fight.timeline, rounds);
  rounds[round] ??= tellRound(fight, round);
  return rounds[round];
}

function tellRound({ timeline, content, isRecorded }: Fight, round: number): AloudRound {
  const { scenario } = timeline.layout;
  const { events } = timeline.rounds[round];
  const told = aloudNarrator(scenario, gameOnShow(content))(timeline.rounds[round - 1]?.world, events);
  const start = told.length > 0 ? timeline.lines.findIndex((line) => line.round === round) : -1;
  if (start < 0) return { lines: [], telling: new Map() };
  let end = start;
  while (timeline.lines[end]?.round === round) end++;
  const lineOfEvent: number[] = [];
  for (let i = 0, line = start; i < events.length; i++) {
    while (line + 1 < end && timeline.lines[line + 1].event <= i) line++;
    // The saved lines of an old replay are not tied to its events, so they are shared out evenly.
    lineOfEvent.push(isRecorded ? start + Math.floor((i * (end - start)) / events.length) : line);
  }
  const read = new Set(readOut(told));
  const lines = told.map((line) => {
    const [first, last] = [line.event, line.events[line.events.length - 1]].map((i) => lineOfEvent[i]);
    return { ...line, round, first, last, isRead: read.has(line) };
  });
  const telling = new Map<number, PlacedLine>();
  for (const line of lines.toReversed()) for (const i of line.events) telling.set(lineOfEvent[i], line);
  for (let i = start; i < end; i++) telling.set(i, telling.get(i) ?? telling.get(i - 1) ?? lines[0]);
  return { lines, telling };
}

/** The line to read aloud that stands for one of the timeline's. There is none in the other voice. */
export function aloudLineAt(fight: Fight, index: number): PlacedLine | undefined {
  const line = fight.timeline.lines[index];
  return line && logVoice.value === "aloud" ? aloudRound(fight, line.round).telling.get(index) : undefined;
}

/** Whether a step should stop at one of the timeline's lines: it is the last of those that its line on show stands for. */
export function endsLine(fight: Fight, index: number): boolean {
  return index >= (aloudLineAt(fight, index)?.last ?? index);
}

/** The events that the line on show tells of. */
export function eventsOfLine(fight: Fight, index: number): Event[] {
  const { lines, rounds } = fight.timeline;
  const [line, next] = [lines[index], lines[index + 1]];
  if (!line) return [];
  const { events } = rounds[line.round];
  const own = fight.isRecorded ? undefined : aloudLineAt(fight, index)?.events.map((i) => events[i]);
  return own ?? events.slice(line.event, next?.round === line.round ? next.event : undefined);
}

/** The words for one of the timeline's lines, in the chosen voice. Those that are the GM's own are not spoken. */
export function spokenLine(fight: Fight, index: number): string | undefined {
  if (logVoice.value === "rolls") return fight.timeline.lines[index]?.text;
  const line = aloudLineAt(fight, index);
  return line?.kind === "gm" ? undefined : line?.text;
}
