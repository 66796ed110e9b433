/** A change of this much in a colour, of 255, is only rounding. */
const ROUNDING = 2;
/** How much more opaque a change is than it need be, so that wreckage also covers a picture that is not quite `base`. */
const EXTRA_OPACITY = 3;

/**
 * Turns the opaque picture `now` into what must lie over `base` to give it: nothing where they are the same, a faint
 * tint where they nearly are, and otherwise its own colours. Both are RGBA.
 */
export function keepDifference(now: Uint8ClampedArray, base: Uint8ClampedArray): void {
  for (let at = 0; at < now.length; at += 4) {
    let least = 0;
    for (let i = at; i < at + 3; i++) {
      const change = now[i] - base[i];
      if (Math.abs(change) > ROUNDING) least = Math.max(least, change / ((change > 0 ? 255 : 0) - base[i]));
    }
    const alpha = Math.min(255, Math.ceil(least * EXTRA_OPACITY * 255));
    for (let i = at; i < at + 3; i++) now[i] = alpha && base[i] + ((now[i] - base[i]) * 255) / alpha;
    now[at + 3] = alpha;
  }
}
