import { dice } from "../../dice/notation.ts";
import { ROUNDS_A_MINUTE, ROUNDS_AN_HOUR, type StrikeSpec } from "../../engine/weather/spec.ts";
import { saveForHalf, sees } from "../common.ts";
import { notes } from "../notes.ts";
import type { WeatherKind } from "../ruleset.ts";
import { snowCover } from "../snow-cover.ts";

// All weather but the wind. A square is 5 feet.

/** Perception is by sight and by ear alike. */
const hinders = (perception: number, ranged = perception): WeatherKind["penalties"] => ({
  sight: perception,
  hearing: perception,
  ...(ranged > 0 && { bow: ranged, thrown: ranged, spell: ranged, siege: ranged }),
});

const drizzle: WeatherKind = {
  name: "drizzle",
  look: "rain",
  penalties: hinders(2, 0),
  notes: notes("slightlyShorter", "smallFlames"),
};
const heavyRain: WeatherKind = {
  name: "heavy rain",
  look: "heavy-rain",
  penalties: hinders(6),
  douses: 100,
  notes: notes("quarterAsFar"),
};
const sleet: WeatherKind = {
  name: "sleet",
  look: "snow",
  penalties: hinders(2),
  notes: notes("slightlyShorter", "smallFlames"),
};
const heavySnow: WeatherKind = {
  ...heavyRain,
  name: "heavy snow",
  look: "heavy-snow",
  slowsWalkers: true,
  snowfall: dice("1d4"),
};
const hail: WeatherKind = { name: "hail", look: "hail", penalties: { hearing: 4 } };

const lightning = (every: number): StrikeSpec => ({
  source: "lightning",
  every: dice(String(every)),
  ...saveForHalf("reflex", 18, "10d8"),
  damageType: "electricity",
});

const temperature = (
  name: string,
  look: WeatherKind["look"],
  gear: "cold" | "heat",
  rank: number,
  minutes: number,
  damage: string,
  degrees: string,
): WeatherKind => ({
  name,
  look,
  group: gear,
  rank,
  gear,
  ambient: true,
  exposure: {
    first: minutes * ROUNDS_A_MINUTE,
    every: minutes * ROUNDS_A_MINUTE,
    check: "fortitude",
    dc: 15,
    damage: dice(damage),
    nonlethal: true,
  },
  notes: [`${degrees} °F.`, ...notes("risingDc")],
});

export const sky = {
  "light-fog": {
    name: "light fog",
    look: "light-fog",
    group: "fog",
    rank: 1,
    penalties: hinders(2),
    notes: notes("slightlyShorter"),
  },
  fog: { name: "medium fog", look: "fog", group: "fog", rank: 2, penalties: hinders(4), notes: notes("halfAsFar") },
  "heavy-fog": { name: "heavy fog", look: "heavy-fog", group: "fog", rank: 3, sight: sees(1), concealment: "partial" },
  drizzle,
  // The tables have light rain, but the book does not say what it does.
  "light-rain": { ...drizzle, name: "light rain", ours: true },
  rain: { name: "rain", look: "rain", penalties: hinders(4), douses: 100, notes: notes("halfAsFar") },
  "heavy-rain": heavyRain,
  thunderstorm: {
    ...heavyRain,
    name: "thunderstorm",
    look: "thunderstorm",
    strike: lightning(10 * ROUNDS_A_MINUTE),
    notes: notes("quarterAsFar", "metalArmor"),
  },
  hail,
  "large-hail": {
    ...hail,
    name: "large hail",
    strike: {
      source: "hail",
      every: dice(String(ROUNDS_A_MINUTE)),
      onAll: true,
      damage: dice("1d4"),
      damageType: "bludgeoning",
    },
  },
  sleet,
  "light-snow": { ...sleet, name: "light snow", snowfall: dice("1"), snowHours: 2 },
  snow: {
    name: "medium snow",
    look: "snow",
    penalties: hinders(4),
    douses: 100,
    snowfall: dice("1"),
    notes: notes("halfAsFar"),
  },
  "heavy-snow": heavySnow,
  thundersnow: {
    name: "thundersnow",
    look: "heavy-snow",
    strike: lightning(ROUNDS_AN_HOUR),
    notes: notes("metalArmor"),
  },
  blizzard: {
    ...heavySnow,
    name: "blizzard",
    look: "blizzard",
    penalties: hinders(8, 6),
    sight: sees(4),
    snowfall: dice("4"),
    notes: [],
  },
  "snow-cover": {
    ...snowCover,
    notes: notes("deepSnow"),
  },
  sandstorm: {
    name: "sandstorm",
    look: "sandstorm",
    gear: "sand",
    penalties: hinders(6, 0),
    // Ours: the mean of 1d10 × 10 feet.
    sight: sees(11),
    exposure: { first: ROUNDS_AN_HOUR, every: ROUNDS_AN_HOUR, damage: dice("1d3"), nonlethal: true },
  },
  cold: temperature("cold", "cold", "cold", 1, 60, "1d6", "Below 40"),
  freezing: temperature("severe cold", "freezing", "cold", 2, 10, "1d6", "Below 0"),
  "extreme-cold": {
    name: "extreme cold",
    look: "freezing",
    group: "cold",
    rank: 3,
    ambient: true,
    gear: "cold",
    exposure: { first: ROUNDS_A_MINUTE, every: ROUNDS_A_MINUTE, damage: dice("1d6"), damageType: "cold" },
    chill: {
      source: "numbing cold",
      every: dice(String(ROUNDS_A_MINUTE)),
      onAll: true,
      check: "fortitude",
      dc: 15,
      damage: dice("1d4"),
      nonlethal: true,
    },
    notes: ["Below −20 °F.", ...notes("risingDc")],
  },
  heat: temperature("heat", "heat", "heat", 1, 60, "1d4", "Above 90"),
  scorching: temperature("severe heat", "scorching", "heat", 2, 10, "1d4", "Above 110"),
} satisfies Record<string, WeatherKind>;
