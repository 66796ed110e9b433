import { dice } from "../../dice/notation.ts";
import type { Size } from "../../engine/creatures/size.ts";
import type { EffectSpec } from "../../engine/perils/spec.ts";
import { NOTES } from "../notes.ts";
import type { WeatherKind } from "../ruleset.ts";
import { sky } from "./sky.ts";

// A square is 5 feet, so 10 feet is 2.

const SKILL_NOTE = NOTES.otherSkills.text;
const RANGED_NOTE = NOTES.missiles.text;

function checkSize(upTo: Size, dc = 10): Partial<WeatherKind> {
  return { headwind: { upTo, check: "strength", dc }, flyersHeadwind: { upTo, check: "fly", dc: 20 } };
}

const ROLLED: EffectSpec = { throw: dice("1d4x2"), damage: dice("2d6") };
const BLOWN_BACK: EffectSpec = { throw: dice("2d6x2"), damage: dice("2d6") };

function blownAwaySize(upTo: Size, onFoot = ROLLED, flying = BLOWN_BACK): Partial<WeatherKind> {
  const blown = { upTo, downwind: true, nonlethal: true };
  return {
    gust: { ...blown, check: "strength", dc: 15, ...onFoot, conditions: [{ id: "prone" }] },
    flyers: { ...blown, check: "fly", dc: 25, ...flying },
  };
}

const tumbled = (distance: string, each: string): EffectSpec => ({
  throw: dice(distance),
  fall: dice(each),
  fallPer: 2,
});

/** `mph` is the middle of its range, but for the last, which is no stronger than its funnel. */
const wind = (name: string, look: WeatherKind["look"], rank: number, mph: number, ...notes: string[]): WeatherKind => ({
  name,
  look,
  group: "wind",
  rank,
  mph,
  notes,
});

const hurricane: WeatherKind = {
  ...wind("hurricane", "hurricane", 6, 125, "75 to 174 mph.", RANGED_NOTE, SKILL_NOTE),
  prevents: ["bow", "thrown"],
  penalties: { siege: 8, fly: 12, hearing: 12 },
};

export const weather = {
  "light-wind": wind("light wind", "breeze", 1, 5, "Up to 10 mph."),
  "moderate-wind": wind("moderate wind", "breeze", 2, 15, "11 to 20 mph."),
  "strong-wind": {
    ...wind("strong wind", "strong-wind", 3, 25, "21 to 30 mph.", SKILL_NOTE),
    penalties: { bow: 2, thrown: 2, fly: 2, hearing: 2 },
    ...checkSize("tiny"),
  },
  "severe-wind": {
    ...wind("severe wind", "strong-wind", 4, 40, "31 to 50 mph.", SKILL_NOTE),
    penalties: { bow: 4, thrown: 4, fly: 4, hearing: 4 },
    ...checkSize("small"),
    ...blownAwaySize("tiny"),
  },
  windstorm: {
    ...wind("windstorm", "storm-wind", 5, 62, "51 mph or more.", RANGED_NOTE, SKILL_NOTE),
    prevents: ["bow", "thrown"],
    penalties: { siege: 4, fly: 8, hearing: 8 },
    ...checkSize("medium"),
    ...blownAwaySize("small"),
  },
  hurricane: {
    ...hurricane,
    ...checkSize("large", 15),
    ...blownAwaySize("medium", tumbled("1d6x2", "1d6"), { throw: dice("2d8x2"), damage: dice("4d6") }),
  },
  "core-hurricane": { ...hurricane, ...checkSize("large"), ...blownAwaySize("medium", tumbled("1d4x2", "1d4")) },
  "tornado-wind": {
    ...wind("tornado's wind", "hurricane", 7, 175, "175 to 300 mph.", SKILL_NOTE),
    prevents: ["bow", "thrown", "siege"],
    penalties: { fly: 16, hearing: 16 },
    ...checkSize("massive"),
    ...blownAwaySize("large", tumbled("1d4x2", "1d4")),
  },
  ...sky,
} satisfies Record<string, WeatherKind>;
