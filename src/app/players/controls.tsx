import { computed, signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { turnShown } from "../../view/players/turn.ts";
import { IconButton } from "../controls/icon.tsx";
import { fight, playback } from "../current.ts";
import { ScaleDialog } from "./scale-dialog.tsx";
import { inchScale } from "./true-scale.ts";

// What only the players' window has.

/** The id of the creature whose turn the players are told that it is. */
export const turnOnShow = computed(() => {
  const [timeline, pose] = [fight.value?.timeline, playback().pose.value];
  return timeline && pose && turnShown(timeline, playback().time.value, pose);
});

export function WhoseTurn(): JSX.Element {
  const name = fight.value?.timeline.layout.scenario.creatures.find(({ id }) => id === turnOnShow.value)?.name;
  return (
    <p class="wind whose-turn" aria-live="polite">
      <span>{fight.value ? `Round ${Math.max(1, playback().round.value)}` : "Waiting for the GM's window"}</span>
      {name && <strong>{name}'s turn</strong>}
    </p>
  );
}

const isFullScreen = signal(false);
addEventListener("fullscreenchange", () => {
  isFullScreen.value = document.fullscreenElement !== null;
});

function toggleFullScreen(): void {
  // If the browser refuses, the button stays as it was.
  (isFullScreen.value ? document.exitFullscreen() : document.documentElement.requestFullscreen()).catch(() => {});
}

export function ScreenButtons(): JSX.Element {
  const isAsking = useSignal(false);
  const toggle = (): void => {
    isAsking.value = !isAsking.value;
  };
  return (
    <>
      {document.fullscreenEnabled && (
        <IconButton icon="full-screen" label="Full screen" pressed={isFullScreen.value} onClick={toggleFullScreen} />
      )}
      <IconButton icon="tv" label="One inch a cell" pressed={inchScale.value !== undefined} onClick={toggle} />
      {isAsking.value && <ScaleDialog onClose={toggle} />}
    </>
  );
}
