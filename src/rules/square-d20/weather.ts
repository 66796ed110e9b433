import { dice } from "../../dice/notation.ts";
import type { ExposureSpec, GustSpec } from "../../engine/weather/spec.ts";
import { notes } from "../notes.ts";
import type { WeatherKind } from "../ruleset.ts";

const mildExposure: ExposureSpec = {
  attack: 8,
  perMinute: 2,
  against: "bodily",
  damage: dice("1d6"),
  nonlethal: true,
  lethalAtZero: true,
  conditions: [{ id: "unconscious", when: "below-zero" }],
};

const extremeExposure: ExposureSpec = {
  every: 10,
  attack: 12,
  perMinute: 4,
  against: "bodily",
  damage: dice("3d6"),
  onMiss: { damage: dice("2d6"), nonlethal: true },
  respite: { ...mildExposure, rounds: 100 },
};

const cold: WeatherKind = {
  name: "cold",
  look: "cold",
  group: "cold",
  rank: 1,
  gear: "cold",
  ambient: true,
  exposure: mildExposure,
  notes: ["Below 40 °F."],
};
const freezing: WeatherKind = {
  ...cold,
  name: "freezing cold",
  look: "freezing",
  rank: 2,
  exposure: extremeExposure,
  notes: ["Below −20 °F."],
};
const heat: WeatherKind = { ...cold, name: "heat", look: "heat", group: "heat", gear: "heat", notes: ["Above 90 °F."] };
const scorching: WeatherKind = {
  ...heat,
  name: "scorching heat",
  look: "scorching",
  rank: 2,
  exposure: extremeExposure,
  notes: ["Above 140 °F."],
};

const lightFog: WeatherKind = {
  name: "light fog",
  look: "light-fog",
  group: "fog",
  rank: 1,
  penalties: { sight: 4 },
  endedBy: ["strong-wind", "storm-wind", "hurricane"],
  notes: notes("midday"),
};
const fog: WeatherKind = {
  ...lightFog,
  name: "fog",
  look: "fog",
  rank: 2,
  penalties: { sight: 10 },
  sight: { normal: 8, enhanced: 12, darkvision: 36 },
};
const heavyFog: WeatherKind = {
  ...fog,
  name: "heavy fog",
  look: "heavy-fog",
  rank: 3,
  penalties: { sight: 25 },
  sight: { normal: 3, enhanced: 6, darkvision: 12 },
};

const ranged = (penalty: number): WeatherKind["penalties"] => ({
  bow: penalty,
  thrown: penalty,
  spell: penalty,
  siege: penalty,
});
const senses = (penalty: number): WeatherKind["penalties"] => ({ sight: penalty, search: penalty, hearing: penalty });
const SHORT_SIGHT = { normal: 6, enhanced: 8, darkvision: 16 };

const rain: WeatherKind = { name: "rain", look: "rain", penalties: { sight: 2, hearing: 2, ...ranged(2) }, douses: 30 };
const heavyRain: WeatherKind = {
  name: "heavy rain",
  look: "heavy-rain",
  penalties: { sight: 8, hearing: 8, ...ranged(10) },
  sight: SHORT_SIGHT,
  douses: 50,
};

const sandstorm: WeatherKind = {
  name: "sandstorm",
  look: "sandstorm",
  gear: "sand",
  penalties: senses(10),
  sight: SHORT_SIGHT,
  exposure: { damage: dice("1d4"), nonlethal: true },
};

const snow: WeatherKind = {
  name: "snow",
  look: "snow",
  penalties: senses(2),
  snowfall: dice("1"),
  snowHours: 2,
  hours: dice("2d6"),
  notes: notes("needsCold"),
};
const heavySnow: WeatherKind = {
  name: "heavy snow",
  look: "heavy-snow",
  penalties: { ...senses(8), ...ranged(5) },
  snowfall: dice("1d4"),
  hours: dice("2d8"),
  change: {
    hours: 2,
    roll: dice("1d12"),
    results: [
      { on: 1, how: "eases", kind: "snow" },
      { on: 11, how: "adds", kind: "thunderstorm" },
      { on: 12, how: "worsens", kind: "blizzard" },
    ],
  },
  notes: notes("needsCold"),
};

const hail: WeatherKind = {
  name: "hail",
  look: "hail",
  penalties: { hearing: 4 },
  strike: {
    source: "a block of hail",
    every: dice("1d4x600"),
    attack: 8,
    against: "physical",
    damage: dice("2d6"),
    damageType: "bludgeoning",
  },
  notes: notes("head"),
};

const lightningConditions = [
  { id: "paralysis", intensity: "low", rounds: dice("10") },
  { id: "paralysis", intensity: "severe", rounds: dice("1d4x600"), when: "down" },
  { id: "unconscious", when: "down" },
] as const;

const thunderstorm: WeatherKind = {
  name: "thunderstorm",
  look: "thunderstorm",
  strike: {
    source: "lightning",
    every: dice("100"),
    attack: 14,
    against: "physical",
    damage: dice("10d8"),
    damageType: "electricity",
    stopsAtZero: true,
    conditions: lightningConditions,
    onMiss: { share: 0.5, conditions: lightningConditions },
  },
  notes: notes("body"),
};

const UNSTEADY = { physical: 5, balance: 10 };

const strongWind: WeatherKind = {
  name: "strong wind",
  mph: 30,
  look: "strong-wind",
  group: "wind",
  rank: 1,
  penalties: { bow: 4, thrown: 4, ...UNSTEADY },
  slowsFlyers: true,
};

const blownAbout: GustSpec = { throw: dice("1d12x4"), endsTurn: true };

const stormWind: WeatherKind = {
  ...strongWind,
  name: "storm wind",
  mph: 60,
  look: "storm-wind",
  rank: 2,
  penalties: { siege: 5, ...UNSTEADY },
  prevents: ["bow", "thrown"],
  slowsWalkers: true,
  gust: { onFeet: true, check: "balance", dc: 20, ignoresWind: true, conditions: [{ id: "prone" }] },
  flyers: blownAbout,
  notes: notes("stamina"),
};

const hurricane: WeatherKind = {
  ...stormWind,
  name: "hurricane",
  mph: 110,
  look: "hurricane",
  rank: 3,
  gust: {
    throw: blownAbout.throw,
    damage: dice("4d4"),
    damageType: "bludgeoning",
    nonlethal: true,
    collision: dice("3d6"),
    conditions: [{ id: "prone" }, { id: "dazed", intensity: "moderate", when: "hurt" }],
  },
  flyers: undefined,
  hours: dice("2d6"),
  notes: notes("stamina", "miles"),
};

const blizzard: WeatherKind = {
  name: "blizzard",
  mph: 45,
  look: "blizzard",
  group: "cold",
  rank: 3,
  gear: "cold",
  exposure: extremeExposure,
  penalties: { ...heavySnow.penalties, ...senses(14) },
  concealment: "partial",
  slowsWalkers: true,
  slowsFlyers: true,
  snowfall: heavySnow.snowfall,
  hours: dice("2d12"),
  notes: notes("concealsThings"),
};

export const weather = {
  cold,
  freezing,
  heat,
  scorching,
  "light-fog": lightFog,
  fog,
  "heavy-fog": heavyFog,
  rain,
  "heavy-rain": heavyRain,
  snow,
  "heavy-snow": heavySnow,
  hail,
  thunderstorm,
  sandstorm,
  "strong-wind": strongWind,
  "storm-wind": stormWind,
  blizzard,
  hurricane,
};
