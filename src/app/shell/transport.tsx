import { useComputed } from "@preact/signals";
import type { JSX } from "preact";
import { capital } from "../../scenario/words.ts";
import type { KeyMoment, Timeline } from "../../view/playback/timeline.ts";
import { IconButton } from "../controls/icon.tsx";
import { playback, table } from "../current.ts";
import { SPEEDS, speed } from "./animation.ts";

/** Along the whole bar there is room for about this many marks and round numbers. */
const ROOM = { marks: 60, numbers: 12 };
const GRAVITY: readonly KeyMoment["kind"][] = ["hit", "collision", "down", "dead"];

/** Where marks would crowd, the gravest stands for the rest. */
function spacedMarks({ keyMoments }: Timeline, duration: number): KeyMoment[] {
  const slots = new Map<number, KeyMoment>();
  for (const moment of keyMoments.filter(({ line }) => line.start <= duration)) {
    const slot = Math.floor((moment.line.moment / duration) * ROOM.marks);
    const rival = slots.get(slot);
    if (!rival || GRAVITY.indexOf(moment.kind) > GRAVITY.indexOf(rival.kind)) slots.set(slot, moment);
  }
  return [...slots.values()];
}

function Marks({ timeline }: { timeline: Timeline }): JSX.Element {
  const left = (at: number): { left: string } => ({ left: `${(100 * at) / playback().duration.value}%` });
  let last = -Infinity;
  const numbered = timeline.rounds.slice(1).filter(({ start }) => {
    if (start >= playback().duration.value || start - last < playback().duration.value / ROOM.numbers / 2) return false;
    last = start;
    return true;
  });
  return (
    <div class="marks">
      {numbered.map(({ start, world }) => (
        <span key={start} class="tick" style={left(start)} aria-hidden="true">
          {world.round}
        </span>
      ))}
      {spacedMarks(timeline, playback().duration.value).map(({ kind, line }) => (
        <button
          key={line}
          type="button"
          class={`mark ${kind}`}
          style={left(line.moment)}
          title={line.text}
          aria-label={`${capital(kind)} in round ${line.round}`}
          onClick={() => playback().pauseAt(line.moment)}
        />
      ))}
    </div>
  );
}

function Scrubber(): JSX.Element {
  return (
    <input
      type="range"
      aria-label="Time"
      aria-valuetext={`Round ${playback().round.value}`}
      min={0}
      max={playback().duration.value}
      step="any"
      value={playback().time.value}
      style={{ "--played": `${(100 * playback().time.value) / (playback().duration.value || 1)}%` }}
      onInput={({ currentTarget }) => playback().seek(currentTarget.valueAsNumber)}
    />
  );
}

function PlayButton(): JSX.Element {
  const over = useComputed(() => playback().time.value >= playback().duration.value).value;
  const icon = playback().playing.value ? "pause" : over ? "again" : "play";
  return (
    <IconButton
      class="primary"
      icon={icon}
      label={playback().playing.value ? "Pause" : "Play"}
      shortcut="Space"
      onClick={() => playback().togglePlay()}
    />
  );
}

export function Transport({ timeline }: { timeline: Timeline }): JSX.Element {
  const where = useComputed(() => (playback().round.value === 0 ? "Start" : `Round ${playback().round.value}`));
  // A game has no last round.
  const atTheTable = useComputed(() =>
    playback().playing.value || playback().time.value >= playback().duration.value ? "now" : "earlier",
  );
  return (
    <footer>
      <div class="buttons">
        <IconButton icon="round-back" label="Previous round" shortcut="[" onClick={() => playback().stepRound(-1)} />
        <IconButton icon="back" label="Step back" shortcut="," onClick={() => playback().stepLine(-1)} />
        <PlayButton />
        <IconButton icon="forward" label="Step forward" shortcut="." onClick={() => playback().stepLine(1)} />
        <IconButton icon="round-forward" label="Next round" shortcut="]" onClick={() => playback().stepRound(1)} />
      </div>
      <div class="where">
        <strong>{where}</strong>
        <span>{table().scenario.value ? atTheTable : `of ${timeline.rounds.length - 1}`}</span>
      </div>
      <div class="bar">
        <Scrubber />
        <Marks timeline={timeline} />
      </div>
      <select
        aria-label="Speed"
        title="Speed"
        value={speed}
        onChange={({ currentTarget }) => {
          speed.value = Number(currentTarget.value);
        }}
      >
        {SPEEDS.map((value) => (
          <option key={value} value={value}>
            {value}×
          </option>
        ))}
      </select>
    </footer>
  );
}
