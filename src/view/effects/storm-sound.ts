import type { HazardKind, Sky } from "../../rules/ruleset.ts";
import { columnOf } from "../hazards/places.ts";
import { clamp } from "../layout.ts";
import type { Pose } from "../playback/pose.ts";
import type { Timeline } from "../playback/timeline.ts";
import { partyIn } from "../players/party-sight.ts";
import { weatherIn } from "./skies.ts";

/** How loud each part of the storm is, from 0 to 1. */
export type Loudness = Record<"wind" | "rain" | "roar" | "rumble" | "fire" | "water", number>;

const SKIES: Partial<Record<Sky, Partial<Loudness>>> = {
  breeze: { wind: 0.2 },
  "strong-wind": { wind: 0.45 },
  "storm-wind": { wind: 0.75 },
  hurricane: { wind: 1, rain: 0.6, roar: 0.3 },
  blizzard: { wind: 0.8 },
  sandstorm: { wind: 0.7, rain: 0.25 },
  snow: { wind: 0.1 },
  "heavy-snow": { wind: 0.2 },
  rain: { rain: 0.4 },
  "heavy-rain": { rain: 0.85 },
  hail: { rain: 0.7, fire: 0.5 },
  thunderstorm: { rain: 0.5, wind: 0.4, rumble: 0.3 },
};

const HAZARDS: Record<HazardKind["look"], Partial<Loudness>> = {
  debris: { roar: 1, wind: 0.8 },
  air: { roar: 0.4, wind: 0.7 },
  dust: { roar: 0.4, wind: 0.6 },
  snow: { roar: 0.4, wind: 0.7 },
  fire: { roar: 0.6, fire: 0.9 },
  water: { water: 1, rumble: 0.3 },
  whirlpool: { water: 0.8 },
  boulder: { rumble: 0.8 },
  avalanche: { rumble: 1, roar: 0.4 },
  lava: { rumble: 0.5, fire: 0.5 },
  wildfire: { fire: 1, roar: 0.25 },
  "sand-wall": { wind: 0.9, rain: 0.35 },
  cloud: { wind: 0.15 },
};

/** The wind that is as loud as any can be, in mph; and the cells from the party at which a hazard is half as loud. */
const [LOUDEST_WIND, HALF_AS_LOUD] = [90, 20];

/** Of the weather, and of the hazards that this pose has. */
export function loudnessOf(timeline: Timeline, pose: Pose): Loudness {
  const { layout } = timeline;
  const loudness = { wind: pose.wind ? 0.12 : 0.05, rain: 0, roar: 0, rumble: 0, fire: 0, water: 0 };
  const add = (parts: Partial<Loudness> = {}, share = 1): void => {
    for (const part of Object.keys(parts) as (keyof Loudness)[])
      loudness[part] = Math.max(loudness[part], (parts[part] ?? 0) * share);
  };
  for (const { look, mph = 0 } of weatherIn(timeline, pose.round)) {
    add(SKIES[look]);
    add({ wind: clamp(mph / LOUDEST_WIND) });
  }
  const ears = partyIn(layout).flatMap((i) => (pose.creatures[i].status === "absent" ? [] : pose.creatures[i].point));
  for (const [i, { point, presence, warning, form }] of pose.funnels.entries()) {
    const hazard = layout.scenario.hazards[i];
    const away = ears.length > 0 ? Math.min(...ears.map(({ x, y }) => Math.hypot(x - point.x, y - point.y))) : 0;
    const share = Math.max(presence, warning * 0.3) / (1 + away / HALF_AS_LOUD);
    add(HAZARDS[hazard.rules.look], share);
    if (columnOf(hazard)) add({ roar: 0.4, fire: form === "fire" ? 0.9 : 0 }, share);
  }
  return loudness;
}

/** Whether a bolt has struck within the last moment. */
export function isThundering({ played }: Pose): boolean {
  return played.some(({ beat: { act }, age }) => act.type === "strike" && act.source === "lightning" && age < 0.5);
}
