import { computed, signal } from "@preact/signals";
import * as z from "zod";
import type { Size } from "../../view/camera.ts";
import { forPlayers } from "../current.ts";
import { remembered } from "../remembered.ts";

// One inch a cell, for a screen that lies flat under miniatures.

/** In the screen's own pixels, from a wall-sized projection to a phone. */
export const PER_INCH = { min: 10, max: 800 };

const schema = z.object({
  isOn: z.boolean(),
  /** In the screen's own pixels, so that the browser's zoom does not change it. */
  perInch: z.number().min(PER_INCH.min).max(PER_INCH.max),
  /** The point of the map that is in the middle. */
  x: z.number(),
  y: z.number(),
});

export const trueScale = remembered<z.infer<typeof schema> | undefined>("true-scale", schema, undefined);

/** It changes with the browser's zoom, and when the window moves to another screen. */
export const pixelRatio = signal(1);

/** The page's pixels to a cell, while the map is held at one inch a cell. */
export const inchScale = computed(() =>
  forPlayers && trueScale.value?.isOn ? trueScale.value.perInch / pixelRatio.value : undefined,
);

/** For a screen of this many of its own pixels, and a diagonal in inches. */
export function perInchOf({ width, height }: Size, diagonal: number): number {
  return Math.hypot(width, height) / diagonal;
}
