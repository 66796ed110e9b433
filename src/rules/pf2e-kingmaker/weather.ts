import { dice } from "../../dice/notation.ts";
import type { PerilSpec } from "../../engine/perils/spec.ts";
import type { StrikeSpec } from "../../engine/weather/spec.ts";
import { sees } from "../common.ts";
import { notes } from "../notes.ts";
import type { WeatherKind } from "../ruleset.ts";
import { snowCover } from "../snow-cover.ts";
import { basicReflex, TORNADO_EXPOSURE } from "./hazards.ts";

// A square is 5 feet. A number after an event's name is its level, where it has two.

const hourly = (peril: PerilSpec): StrikeSpec => ({ every: dice("600"), onAll: true, ...peril });
/** Every event's duration is a "+" one. */
const lasts = (hours: number): Partial<WeatherKind> => ({ hours: dice(String(hours)), continuesOn: 11 });
const PUT_OUT = { endedBy: ["heavy-downpour", "thunderstorm", "thunderstorm-13", "blizzard"] };

const SIGHT_IN_RAIN = {
  penalties: { sight: 1 },
  concealment: "partial",
  concealsBeyond: 20,
  sight: sees(528),
} as const;
const SIGHT_IN_FOG = { penalties: { sight: 2 }, concealment: "partial", concealsBeyond: 3, sight: sees(100) } as const;
const SEVERE_COLD = {
  gear: "cold",
  chill: hourly({ source: "severe cold", damage: dice("1d6"), damageType: "cold" }),
} as const;

const downpour: WeatherKind = {
  name: "heavy downpour",
  look: "heavy-rain",
  ...SIGHT_IN_RAIN,
  ...lasts(24),
  notes: notes("harderToPrepare", "fords"),
};

/** The core rules leave the DC to the GM. This one is ours. */
const WIND_DC = 15;

const windstorm: WeatherKind = {
  name: "windstorm",
  look: "storm-wind",
  mph: 60,
  group: "wind",
  rank: 1,
  headwind: {
    check: "athletics",
    dc: WIND_DC,
    sizePenalties: { small: 1, tiny: 2 },
    onCritical: { throw: dice("1"), downwind: true, conditions: [{ id: "prone" }] },
  },
  slowsFlyers: true,
  flyers: { check: "acrobatics", dc: WIND_DC, throw: dice("4"), downwind: true },
  debris: {
    source: "flying debris",
    every: dice("4800"),
    flatCheck: { dc: 18, onSuccess: true },
    ...basicReflex(16, "2d6", "bludgeoning"),
  },
  ...lasts(24),
  notes: notes("overland"),
};

const thunderstorm: WeatherKind = {
  name: "thunderstorm",
  look: "thunderstorm",
  ...SIGHT_IN_RAIN,
  strike: { source: "lightning", ...hourly(basicReflex(25, "8d8", "electricity")), flatCheck: { dc: 6 } },
  ...lasts(8),
  shelter: { spares: "defending" },
};

const flames = (dc: number, d6s: number): StrikeSpec =>
  hourly({
    source: "the wildfire",
    check: "reflex",
    dc,
    damage: dice(`${d6s}d6`),
    damageType: "fire",
    onCritical: { damage: dice(`${2 * d6s}d6`) },
  });

const collapse = (name: string, dc: number, d6s: number): WeatherKind => ({
  name,
  look: "clear",
  strike: {
    source: "the collapse",
    onAll: true,
    check: "reflex",
    dc,
    damage: dice(`${d6s}d6`),
    damageType: "bludgeoning",
    conditions: [{ id: "prone" }],
    onMiss: { damage: dice(`${d6s / 2}d6`) },
    onCritical: { damage: dice(`${2 * d6s}d6`), conditions: [{ id: "prone" }] },
  },
  shelter: { useless: true, spares: "prepared" },
  pit: { depth: dice("1d6"), dc },
});

export const weather = {
  "light-precipitation": {
    name: "light precipitation",
    look: "rain",
    penalties: { sight: 1 },
    notes: notes("fatigue"),
  },
  "mild-cold": {
    name: "mild cold",
    look: "cold",
    group: "cold",
    rank: 1,
    gear: "cold",
    ambient: true,
    notes: notes("fatigue"),
  },
  fog: { name: "fog", look: "fog", group: "fog", ...SIGHT_IN_FOG, ...lasts(2) },
  "heavy-downpour": downpour,
  "cold-snap": {
    name: "cold snap",
    look: "freezing",
    group: "cold",
    rank: 2,
    ambient: true,
    ...SEVERE_COLD,
    extremeChill: { source: "extreme cold", every: dice("100"), onAll: true, damage: dice("2d6"), damageType: "cold" },
    ...lasts(24),
    notes: notes("mildSeasons"),
  },
  windstorm,
  hailstorm: {
    name: "hailstorm",
    look: "hail",
    ...SIGHT_IN_RAIN,
    strike: { source: "hail", ...hourly(basicReflex(18, "2d6", "bludgeoning")) },
    ...lasts(1),
  },
  blizzard: {
    ...windstorm,
    name: "blizzard",
    look: "blizzard",
    rank: 2,
    penalties: { sight: 4 },
    ...SEVERE_COLD,
    strike: hourly({ source: "the blizzard's cold", damage: dice("2d6"), damageType: "cold" }),
    ...lasts(8),
    leavesDrifts: true,
  },
  "supernatural-storm": {
    name: "supernatural storm",
    look: "thunderstorm",
    strike: hourly(basicReflex(25, "4d8+18")),
    ...lasts(1),
    notes: notes("supernatural"),
  },
  "flash-flood": {
    name: "flood season",
    look: "rain",
    ...lasts(1),
    notes: notes("flood"),
  },
  wildfire: {
    name: "wildfire",
    look: "smoke",
    strike: flames(21, 6),
    ...lasts(1),
    ...PUT_OUT,
    shelter: { burns: 16 },
  },
  "wildfire-10": {
    name: "wildfire",
    look: "smoke",
    ...SIGHT_IN_FOG,
    strike: flames(29, 12),
    ...lasts(8),
    ...PUT_OUT,
    shelter: { burns: 11 },
  },
  subsidence: collapse("subsidence", 22, 8),
  "subsidence-12": collapse("subsidence", 32, 16),
  thunderstorm,
  "thunderstorm-13": {
    ...thunderstorm,
    strike: {
      source: "lightning",
      ...hourly(basicReflex(33, "14d8", "electricity")),
      flatCheck: { dc: 10, tries: dice("1d4") },
    },
  },
  tornado: {
    name: "tornado weather",
    look: "storm-wind",
    strike: { source: "a passing tornado", ...hourly(TORNADO_EXPOSURE), flatCheck: { dc: 6, onSuccess: true } },
    ...lasts(1),
    shelter: { strikesOn: 16 },
    notes: notes("funnel"),
  },
  "snow-cover": { ...snowCover, name: "drifted snow" },
} satisfies Record<string, WeatherKind>;
