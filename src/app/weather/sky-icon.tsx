import type { JSX } from "preact";
import type { Day, Look, NamedWeather } from "../../forecast/day.ts";

const CLOUD = "M7 14a4 4 0 1 1 1-7.9 5 5 0 0 1 9.5 1.4A3.3 3.3 0 0 1 17 14z";
const FLAKE = "M12 3v18M4.2 7.5l15.6 9M4.2 16.5l15.6-9";
const GLASS = "M8 14V5a2 2 0 0 1 4 0v9a4 4 0 1 1-4 0z";
const GUSTS = "M3 9h11a3 3 0 1 0-3-3M3 13h15a3 3 0 1 1-3 3";
const MIST = "M4 8h16M3 12h14M6 16h15";

/** From the mildest to the worst. Each has a shape of its own, so that colour is never the only sign. */
const ICONS: Record<Look, [path: string, tone: "sun" | "chill" | "wet" | "air" | "grave"]> = {
  clear: [
    "M12 8a4 4 0 1 0 .01 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.5 1.5M17.5 17.5L19 19M5 19l1.5-1.5M17.5 6.5L19 5",
    "sun",
  ],
  breeze: ["M4 13h12a3 3 0 1 0-3-3", "air"],
  cold: [`${GLASS}M18 5v8M15.5 10.5L18 13l2.5-2.5`, "chill"],
  heat: [`${GLASS}M18 13V5M15.5 7.5L18 5l2.5 2.5`, "sun"],
  freezing: [FLAKE, "chill"],
  scorching: [`${GLASS}M15.5 8L18 5l2.5 3M15.5 13L18 10l2.5 3`, "grave"],
  "light-fog": ["M4 10h16M6 15h12", "air"],
  rain: [`${CLOUD}M10 17l-1 3M15 17l-1 3`, "wet"],
  snow: [`${CLOUD}M9 18h.01M15 18h.01M12 21h.01`, "chill"],
  fog: [MIST, "air"],
  "heavy-fog": [`${MIST}M6 4h11M4 20h13`, "air"],
  "strong-wind": [GUSTS, "air"],
  "heavy-rain": [`${CLOUD}M7 17l-2 5M11 17l-2 5M15 17l-2 5M19 17l-2 5`, "wet"],
  "heavy-snow": [`${CLOUD}M6 18h.01M12 18h.01M18 18h.01M9 21h.01M15 21h.01`, "chill"],
  "storm-wind": [`${GUSTS}M3 17h7M17 9h4`, "air"],
  hail: [`${CLOUD}M8 18a1.5 1.5 0 1 0 .01 0M15 18a1.5 1.5 0 1 0 .01 0`, "chill"],
  sandstorm: [`${GUSTS}M4 18h.01M8 20h.01M11 17h.01M20 8h.01`, "sun"],
  thunderstorm: [`${CLOUD}M13 14l-3 4h4l-3 4`, "sun"],
  subsidence: ["M2 9h7l1 4-2 3 4 5 3-6-1-3 1-3h7", "grave"],
  flood: ["M3 7q3-4 6 0t6 0 6 0M3 13q3-4 6 0t6 0 6 0M3 19q3-4 6 0t6 0 6 0", "grave"],
  smoke: ["M12 2c1 5 6 7 6 13a6 6 0 0 1-12 0c0-3 2-4 2-6 1 1 2 2 2 3 2-2 2-6 2-10z", "grave"],
  blizzard: [`${FLAKE}M9 4l3 2 3-2M9 20l3-2 3 2`, "grave"],
  hurricane: ["M12 7a5 5 0 1 0 .01 0M12 12h.01M7 12c0-6 4-9 9-10M17 12c0 6-4 9-9 10", "grave"],
  tornado: ["M3 5h18M5 9h13M8 13h9M10 17h5M10 21h2", "grave"],
};
const ORDER = Object.keys(ICONS);

export function worstOf({ spells }: Day): NamedWeather | undefined {
  return spells.toSorted((a, b) => ORDER.indexOf(b.look) - ORDER.indexOf(a.look))[0];
}

export function toneOf(look: Look): string {
  return `tone-${ICONS[look][1]}`;
}

export function SkyIcon({ look = "clear" }: { look?: Look }): JSX.Element {
  return (
    <svg class={`icon ${toneOf(look)}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={ICONS[look][0]} />
    </svg>
  );
}
