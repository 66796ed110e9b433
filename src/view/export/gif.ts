import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Film, Progress } from "./film.ts";
import { pixelsOf } from "./pixels.ts";

const CLEAR = 255;
const DISPOSAL = { keep: 1, clear: 2 };
const LAST_FRAME_MS = 1200;
/** Bayer's thresholds, in sixteenths. A GIF's pixel is opaque or clear, so partial transparency is dithered. */
const DITHER = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5];

/** A transparent GIF loops evenly. An opaque one pauses on its last frame. */
export async function gifOf(film: Film, isTransparent: boolean, progress: Progress): Promise<Uint8Array<ArrayBuffer>> {
  const { width, height, frames } = film;
  const gif = GIFEncoder();
  let before: Uint32Array | undefined;
  for (let i = 0; i < frames; i++) {
    await progress(i / frames);
    const { data } = pixelsOf(film.frame(i));
    const palette = quantize(data, CLEAR, { format: "rgb565" });
    const [indexes, now] = [applyPalette(data, palette), new Uint32Array(data.buffer)];
    for (let at = 0; at < now.length; at++) {
      // In an opaque one, what has not changed is left clear, which makes the file several times smaller.
      const isClear = isTransparent
        ? data[4 * at + 3] < 8 + 16 * DITHER[((at % width) & 3) + 4 * ((at / width) & 3)]
        : now[at] === before?.[at];
      if (isClear) indexes[at] = CLEAR;
    }
    before = now;
    gif.writeFrame(indexes, width, height, {
      palette: Array.from({ length: CLEAR + 1 }, (_, colour) => palette[colour] ?? [0, 0, 0]),
      transparent: true,
      transparentIndex: CLEAR,
      dispose: isTransparent ? DISPOSAL.clear : DISPOSAL.keep,
      delay: i === frames - 1 && !isTransparent ? LAST_FRAME_MS : 1000 / film.framesASecond,
    });
  }
  gif.finish();
  return gif.bytes();
}
