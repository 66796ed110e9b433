import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { thousands } from "../../narrate/odds.ts";
import { LIMITS } from "../../scenario/limits.ts";
import { clamp } from "../../view/layout.ts";
import { Choice } from "../controls.tsx";
import { fail, playback } from "../current.ts";
import { Dialog } from "../dialog.tsx";
import type { Fight } from "../encounter/fight.ts";
import { saveOverlay } from "../import/overlay.ts";
import { GIF, gifTimes, linkTo, saveGif, saveLog, savePage, savePicture, saveReplay, saveScenario } from "./exports.ts";

function LinkBox({ fight }: { fight: Fight }): JSX.Element {
  const link = useMemo(() => linkTo(fight, playback().time.peek()), [fight]);
  const copied = useSignal(false);
  const box = useRef<HTMLInputElement>(null);
  if (link.length > LIMITS.link) {
    return (
      <p class="warning">
        This is too large for a link: it would take {thousands(link.length)} characters, and the limit is{" "}
        {thousands(LIMITS.link)}. Send the scenario file instead.
      </p>
    );
  }
  const copy = (): void => {
    box.current?.select();
    navigator.clipboard?.writeText(link).then(
      () => {
        copied.value = true;
      },
      () => {},
    );
  };
  return (
    <>
      <div class="row">
        <label class="field grow">
          <span>Link</span>
          <input ref={box} type="text" readOnly value={link} onFocus={({ currentTarget }) => currentTarget.select()} />
        </label>
        <button type="button" class="primary worded" onClick={copy}>
          {copied.value ? "Copied" : "Copy"}
        </button>
      </div>
      <p class="note">
        It holds the scenario, the seed and this moment. If Stormgrid is at another address for someone, they paste it
        under Encounters.
        {fight.timeline.layout.scenario.map.picture?.image &&
          " The map's picture is not in it; the files below have it."}
      </p>
    </>
  );
}

function Animation({ fight }: { fight: Fight }): JSX.Element | null {
  const last = fight.timeline.roundAt(playback().duration.value);
  const [from, to, speed] = [
    useSignal(Math.max(1, playback().round.peek())),
    useSignal(Math.max(1, playback().round.peek())),
    useSignal(1),
  ];
  const [progress, failure] = [useSignal<number | undefined>(undefined), useSignal("")];
  const stop = useRef<AbortController | undefined>(undefined);
  useEffect(() => () => stop.current?.abort(), []);
  if (last === 0) return null;
  const [first, final] = [from.value, to.value].map((n) => clamp(n || 1, 1, last)).sort((a, b) => a - b);
  const times = gifTimes(fight.timeline, first, final, speed.value);
  const start = (): void => {
    stop.current = new AbortController();
    progress.value = 0;
    const report = (share: number | undefined): void => {
      progress.value = share;
    };
    saveGif(fight, times, report, stop.current.signal)
      .catch((error: Error) => {
        failure.value = error.message;
      })
      .finally(() => report(undefined));
  };
  return (
    <>
      <h3>Animation</h3>
      <div class="row">
        {(
          [
            ["From round", from],
            ["To round", to],
          ] as const
        ).map(([label, value]) => (
          <label key={label} class="field grow">
            <span>{label}</span>
            <input
              type="number"
              min={1}
              max={last}
              defaultValue={value.peek()}
              onInput={({ currentTarget }) => {
                value.value = Math.round(currentTarget.valueAsNumber);
              }}
            />
          </label>
        ))}
      </div>
      <Choice
        label="Pace"
        value={String(speed.value)}
        options={["1", "2", "4", "8"].map((n) => [n, `${n}×`])}
        onPick={(picked) => {
          speed.value = Number(picked);
        }}
      />
      {progress.value === undefined ? (
        <button type="button" class="worded" disabled={times.length > GIF.mostFrames} onClick={start}>
          Save a GIF
        </button>
      ) : (
        <div class="progress">
          <progress value={progress.value} aria-label="Frames drawn" />
          <button type="button" class="link" onClick={() => stop.current?.abort()}>
            Stop
          </button>
        </div>
      )}
      <p class="note">
        {failure.value ||
          `${thousands(times.length)} frames${times.length > GIF.mostFrames ? `, and the limit is ${thousands(GIF.mostFrames)}. Pick fewer rounds or a quicker pace` : ""}.`}
      </p>
    </>
  );
}

export function Share({ fight, onClose }: { fight: Fight; onClose(): void }): JSX.Element {
  const files: [string, string, () => void][] = [
    ["Scenario file", "To edit, or to run from the command line", () => saveScenario(fight)],
    ["Replay file", "Also holds what happened, so it always shows this fight", () => saveReplay(fight)],
    ["Web page", "One HTML file that plays this fight offline", () => savePage(fight)],
    ["Picture", "The whole map at this moment, as a PNG", () => savePicture(fight, playback().time.peek())],
    [
      "Overlay",
      "Paths and final positions, as a transparent PNG to lay over the original map",
      () => saveOverlay(fight.timeline, playback().duration.value),
    ],
    ["Log", "As Markdown", () => saveLog(fight)],
  ];
  const report = (error: unknown): void => {
    fail(error);
    onClose();
  };
  return (
    <Dialog title="Share and save" onClose={onClose}>
      <LinkBox fight={fight} />
      <h3>Files</h3>
      {files.map(([name, use, save]) => (
        <button key={name} type="button" class="entry" onClick={() => Promise.resolve().then(save).catch(report)}>
          <strong>{name}</strong> <small>{use}</small>
        </button>
      ))}
      <Animation fight={fight} />
    </Dialog>
  );
}
