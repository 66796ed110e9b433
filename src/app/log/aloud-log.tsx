import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { roundHeading } from "../../narrate/words.ts";
import { count } from "../../scenario/words.ts";
import { playback } from "../current.ts";
import type { Fight } from "../encounter/fight.ts";
import { aloudLineAt, aloudRound, type PlacedLine } from "./aloud.ts";
import { Line } from "./log-line.tsx";

const QUIET = "Nothing happens.";

interface Stretch {
  readonly fight: Fight;
  /** The indices of the first of the timeline's lines to show, and of the one after the last. */
  readonly from: number;
  readonly to: number;
}

function Round({ fight, from, to, round }: Stretch & { round: number }): JSX.Element {
  const isOpen = useSignal(false);
  const { lines } = aloudRound(fight, round);
  const { timeline } = fight;
  const current = playback().line.value;
  const told = timeline.lines[current]?.round === round ? aloudLineAt(fight, current) : undefined;
  const folded = lines.filter(({ isRead }) => !isRead);
  // A folded line comes out when the fight is paused on it. While it plays, the log would jump about.
  const isShown = (line: PlacedLine): boolean =>
    line.isRead || isOpen.value || (line === told && round > 0 && !playback().playing.value);
  return (
    <>
      <div class="round-head">
        <h2>{roundHeading(round)}</h2>
        {folded.length > 0 && (
          <button
            type="button"
            class="link"
            aria-expanded={isOpen.value}
            onClick={() => {
              isOpen.value = !isOpen.value;
            }}
          >
            {isOpen.value ? "Fewer lines" : count(folded.length, "more line")}
          </button>
        )}
      </div>
      {lines
        .filter((line) => line.last >= from && line.first < to && isShown(line))
        .map((line) => (
          <Line
            key={line.event}
            told={timeline.lines[line.last]}
            when={line === told ? 0 : line.first > current ? 1 : -1}
            rules={line.rules}
            class={line.isRead ? "" : line.kind}
          >
            {line.kind === "gm" && <small class="chip">GM only</small>}
            {line.text}
          </Line>
        ))}
      {folded.length === lines.length && !timeline.rounds[round].world.inRound && <p class="quiet">{QUIET}</p>}
    </>
  );
}

/** The rounds that a stretch of the log takes in. Those in a row that have no events share a heading. */
export function AloudLog(stretch: Stretch): JSX.Element {
  const { fight, from, to } = stretch;
  const { lines, rounds } = fight.timeline;
  const [first, last] = [from > 0 ? lines[from].round : 0, to < lines.length ? lines[to - 1].round : rounds.length - 1];
  const isEmpty = (round: number): boolean => round <= last && rounds[round].events.length === 0;
  const parts: JSX.Element[] = [];
  for (let round = first; round <= last; round++) {
    const start = round;
    if (!isEmpty(round)) parts.push(<Round key={round} {...stretch} round={round} />);
    else if (round > 0 && !rounds[round].world.inRound) {
      while (isEmpty(round + 1) && !rounds[round + 1].world.inRound) round++;
      parts.push(
        <div key={`quiet ${start}`}>
          <h2>{round > start ? `Rounds ${start} to ${round}` : `Round ${round}`}</h2>
          <p class="quiet">{QUIET}</p>
        </div>,
      );
    }
  }
  return <>{parts}</>;
}
