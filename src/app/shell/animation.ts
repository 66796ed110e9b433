import { effect, signal } from "@preact/signals";
import { playback } from "../current.ts";
import { calm } from "../encounter/playback.ts";

export const SPEEDS = [0.25, 0.5, 1, 2, 4, 8];
export const speed = signal(1);

/** A frame that comes later than this, as after a hidden tab, does not skip any of the fight. */
const LONGEST_FRAME = 0.25;

/** Moves the open encounter's playback on while it is playing. */
export function animate(): void {
  const lessMotion = matchMedia("(prefers-reduced-motion: reduce)");
  calm.value = lessMotion.matches;
  lessMotion.addEventListener("change", () => {
    calm.value = lessMotion.matches;
  });
  effect(() => {
    const shown = playback();
    if (!shown.playing.value) return;
    let last: number | undefined;
    let request = requestAnimationFrame(function tick(now) {
      request = requestAnimationFrame(tick);
      shown.seek(shown.time.value + Math.min(LONGEST_FRAME, (now - (last ?? now)) / 1000) * speed.value);
      last = now;
      if (shown.time.value >= shown.duration.value) shown.playing.value = false;
    });
    return () => cancelAnimationFrame(request);
  });
}
