import { computed, effect, signal } from "@preact/signals";
import { isThundering, loudnessOf } from "../../view/effects/storm-sound.ts";
import { poseFor } from "../../view/players/pose.ts";
import { shownAt } from "../../view/players/shown.ts";
import { fail, fight, forPlayers, playback, table } from "../current.ts";
import { Synth } from "./synth.ts";

/** Silences it again. It is never on after a reload, since a page should not start to roar unasked. */
const stop = signal<(() => void) | undefined>(undefined);
export const hasSound = computed(() => stop.value !== undefined);

/** The players hear the GM's speakers too, so at the table a hazard that they cannot see is silent in both windows. */
const heard = computed(() => {
  const [timeline, pose] = [fight.value?.timeline, playback().pose.value];
  if (!timeline || !pose) return undefined;
  const { layout } = timeline;
  return { timeline, pose: forPlayers || table().scenario.value ? poseFor(layout, pose, shownAt(layout, pose)) : pose };
});
const isThunder = computed(() => heard.value !== undefined && isThundering(heard.value.pose));

function start(): () => void {
  const context = new AudioContext();
  const synth = new Synth(context);
  let last = "";
  const stops = [
    effect(() => {
      const loudness = heard.value && loudnessOf(heard.value.timeline, heard.value.pose);
      // A change too small to hear is not worth a new ramp on every frame.
      const key = Object.values(loudness ?? {})
        .map((part) => part.toFixed(2))
        .join();
      if (loudness && key !== last) synth.set(loudness);
      last = key;
    }),
    effect(() => {
      if (isThunder.value) synth.clap();
    }),
  ];
  return () => {
    for (const one of stops) one();
    void context.close();
  };
}

/** Call it from a click or a key, or the browser keeps the page silent. */
export function toggleSound(): void {
  const running = stop.value;
  running?.();
  try {
    stop.value = running ? undefined : start();
  } catch {
    fail("This browser cannot make the storm's sound.");
  }
}
