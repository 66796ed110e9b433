import { mapWeather } from "../../engine/weather/current.ts";
import type { Sky, WeatherKind } from "../../rules/ruleset.ts";
import { situationOf } from "../playback/situation.ts";
import type { Timeline } from "../playback/timeline.ts";

/** Something that falls or blows across the picture. Speeds and sizes are in pixels. */
export interface Fall {
  readonly shape: "streak" | "spark" | "flake" | "plank";
  /** On a screen of a million pixels. */
  readonly count: number;
  readonly tint: string;
  readonly size: number;
  /** Downwards, and with the wind. */
  readonly drop: number;
  readonly blow: number;
  readonly alpha: number;
}

export interface SkyStyle {
  /** A wash over the open ground, and how thick it is. */
  readonly haze?: readonly [colour: string, alpha: number];
  /** Banks of it that drift, and how fast. */
  readonly banks?: readonly [colour: string, alpha: number, speed: number];
  readonly falls?: readonly Fall[];
  /** How much further it blows whatever else is falling. */
  readonly gale?: number;
}

const rain = (count: number, size: number): Fall => ({
  shape: "streak",
  count,
  tint: "#d5e6ff",
  size,
  drop: 820,
  blow: 130,
  alpha: 0.6,
});
const snow = (count: number, blow: number): Fall => ({
  shape: "flake",
  count,
  tint: "#ffffff",
  size: 9,
  drop: 70,
  blow,
  alpha: 0.95,
});
const gusts = (count: number, blow: number): Fall => ({
  shape: "streak",
  count,
  tint: "#ffffff",
  size: blow / 6,
  drop: 0,
  blow,
  alpha: 0.5,
});
const leaves = (count: number, blow: number): Fall => ({
  shape: "plank",
  count,
  tint: "#4a3b1e",
  size: 9,
  drop: 0,
  blow,
  alpha: 0.9,
});
const motes = (count: number, tint: string, drop: number): Fall => ({
  shape: "spark",
  count,
  tint,
  size: 7,
  drop,
  blow: 12,
  alpha: 0.8,
});

export const SKY_STYLES: Record<Sky, SkyStyle> = {
  clear: {},
  cold: { haze: ["#9cc4f0", 0.14] },
  freezing: { haze: ["#8fb8f2", 0.26], falls: [motes(90, "#eaf6ff", 8)] },
  heat: { haze: ["#ffb347", 0.13], banks: ["#ffe2a8", 0.1, 6] },
  scorching: { haze: ["#ff7a29", 0.22], banks: ["#ffe2a8", 0.16, 10], falls: [motes(50, "#ffd9a0", -35)] },
  "light-fog": { haze: ["#dfe5ea", 0.14], banks: ["#eef2f5", 0.22, 10] },
  fog: { haze: ["#d5dce2", 0.3], banks: ["#eef2f5", 0.32, 10] },
  "heavy-fog": { haze: ["#cdd4db", 0.5], banks: ["#eef2f5", 0.42, 8] },
  smoke: { haze: ["#3a2a20", 0.3], banks: ["#55504c", 0.4, 30], falls: [motes(120, "#ff9b3d", -50)] },
  rain: { haze: ["#22304a", 0.16], falls: [rain(200, 26)] },
  "heavy-rain": { haze: ["#1a2740", 0.3], falls: [rain(620, 38)] },
  snow: { haze: ["#c9d8ea", 0.1], falls: [snow(170, 25)] },
  "heavy-snow": { haze: ["#c3d2e6", 0.22], falls: [snow(520, 50)] },
  hail: {
    haze: ["#2a3a48", 0.2],
    falls: [{ shape: "spark", count: 240, tint: "#f4fbff", size: 13, drop: 700, blow: 90, alpha: 1 }],
  },
  thunderstorm: { haze: ["#12142c", 0.34], banks: ["#0b0c1a", 0.3, 45], falls: [rain(90, 30)] },
  sandstorm: {
    haze: ["#b87f3a", 0.36],
    banks: ["#dcae68", 0.42, 260],
    falls: [{ shape: "streak", count: 520, tint: "#6b4420", size: 16, drop: 0, blow: 620, alpha: 0.6 }],
  },
  breeze: { falls: [gusts(14, 170)] },
  "strong-wind": { falls: [gusts(40, 420), leaves(16, 330)], gale: 220 },
  "storm-wind": { haze: ["#28323f", 0.16], falls: [gusts(85, 700), leaves(45, 560)], gale: 480 },
  blizzard: { haze: ["#7f9bbd", 0.3], banks: ["#ffffff", 0.36, 320], falls: [snow(700, 560), gusts(50, 760)] },
  hurricane: {
    haze: ["#16242c", 0.32],
    banks: ["#9fb2bd", 0.2, 520],
    falls: [gusts(150, 1000), leaves(110, 820)],
    gale: 800,
  },
};

/** Round 0 has round 1's weather. */
export function weatherIn({ layout, rounds }: Timeline, round: number): WeatherKind[] {
  const { world } = rounds[Math.max(0, round)];
  return mapWeather(situationOf(layout, world)).map(({ rules }) => rules as WeatherKind);
}
