import { dice } from "../../dice/notation.ts";
import { type Rank, SEASONAL, SEASONS, type Season, type Terrain } from "../almanac.ts";

export const GOLARION_MONTHS =
  "Abadius Calistril Pharast Gozran Desnus Sarenith Erastus Arodus Rova Lamashan Neth Kuthona".split(" ");

export const ESCALATIONS = ["party-level", "never", "whenever-allowed"] as const;

export interface SkillCheck {
  readonly dc: number;
  readonly rank: Rank;
}

export type Preparation = Readonly<Partial<Record<"survival" | "nature" | "perception", SkillCheck>>>;

/** What differs between an event's levels. Its damage is that of the weather or hazard of its name. */
export interface EventStats {
  readonly level: number;
  /** One period. An event of 0 hours is over in an instant. */
  readonly hours: number;
  readonly notice: SkillCheck;
  readonly prepare: Preparation;
  /** The flat check that a temporary shelter must pass each hour. */
  readonly burns?: number;
  /** The funnels that each creature risks in an hour. */
  readonly funnels?: number;
}

interface WeatherEvent extends EventStats {
  readonly seasons: readonly Season[];
  /** The hex must have one of `needs`, if there are any, and none of `barredBy`. */
  readonly needs: readonly Terrain[];
  readonly barredBy: readonly Terrain[];
  /** Ours: the events that can come second to it. */
  readonly linked: readonly string[];
  readonly escalated?: EventStats;
}

const check = (dc: number, rank: Rank = "untrained"): SkillCheck => ({ dc, rank });
const stats = (level: number, hours: number, notice: SkillCheck, prepare: Preparation = {}): EventStats => ({
  level,
  hours,
  notice,
  prepare,
});
const event = (base: EventStats, linked: string[], more: Partial<WeatherEvent> = {}): WeatherEvent => ({
  ...base,
  seasons: SEASONS,
  needs: [],
  barredBy: [],
  linked,
  ...more,
});

const wildfire = stats(4, 1, check(22, "trained"), { survival: check(18, "trained"), perception: check(25) });

const events = {
  fog: event(stats(0, 2, check(16)), ["heavy-downpour", "cold-snap"]),
  "heavy-downpour": event(stats(0, 24, check(16)), ["windstorm", "flash-flood", "subsidence"]),
  "cold-snap": event(
    stats(1, 24, check(16, "trained"), { nature: check(19, "trained"), survival: check(16, "trained") }),
    ["hailstorm", "blizzard", "windstorm"],
    { seasons: ["spring", "autumn", "winter"] },
  ),
  windstorm: event(stats(1, 24, check(19, "expert"), { nature: check(19, "expert"), survival: check(16) }), [
    "heavy-downpour",
    "hailstorm",
    "wildfire",
  ]),
  hailstorm: event(stats(2, 1, check(18, "trained"), { survival: check(18, "trained"), perception: check(21) }), [
    "windstorm",
    "thunderstorm",
  ]),
  blizzard: event(
    stats(6, 8, check(25, "expert"), { survival: check(21, "trained"), nature: check(25, "expert") }),
    ["cold-snap"],
    { seasons: ["winter"] },
  ),
  "supernatural-storm": event(
    stats(6, 1, check(25, "expert"), { nature: check(25, "trained"), survival: check(25, "trained") }),
    ["fog", "windstorm"],
  ),
  "flash-flood": event(
    stats(7, 1, check(27, "expert"), { survival: check(21, "trained") }),
    ["heavy-downpour", "subsidence"],
    { needs: ["hills", "mountains", "river"] },
  ),
  wildfire: event({ ...wildfire, burns: 16 }, ["windstorm"], {
    escalated: { ...wildfire, level: 10, hours: 8, burns: 11 },
  }),
  subsidence: event(stats(5, 0, check(22, "expert"), { perception: check(22) }), ["heavy-downpour", "flash-flood"], {
    escalated: stats(12, 0, check(32, "expert"), { perception: check(32) }),
  }),
  thunderstorm: event(
    stats(7, 8, check(27, "expert"), { survival: check(23, "trained") }),
    ["hailstorm", "flash-flood", "tornado"],
    { escalated: stats(13, 8, check(37, "expert"), { survival: check(32, "trained") }) },
  ),
  tornado: event(
    { ...stats(12, 1, check(27, "expert"), { survival: check(35, "master") }), funnels: 1 },
    ["thunderstorm", "hailstorm"],
    {
      barredBy: ["hills", "mountains"],
      escalated: { ...stats(17, 1, check(34, "expert"), { survival: check(43, "master") }), funnels: 4 },
    },
  ),
};
export type EventId = keyof typeof events;

export const kingmakerAlmanac = {
  weights: {
    event: {
      fog: 3,
      "heavy-downpour": 4,
      "cold-snap": 2,
      windstorm: 3,
      hailstorm: 1,
      blizzard: 1,
      "supernatural-storm": 1,
      "flash-flood": 1,
      wildfire: 1,
      subsidence: 1,
      thunderstorm: 1,
      tornado: 1,
    } satisfies Record<EventId, number>,
    timing: { before: 1, together: 1, after: 1 },
  },
  /** Flat checks, except for the last four, which are Survival. */
  dcs: {
    precipitation: { spring: 15, summer: 20, autumn: 15, winter: 8 },
    cold: { kuthona: 18, abadius: 16, calistril: 18 },
    event: 17,
    continues: 11,
    shelteredTornado: 16,
    lateShelter: 25,
    predict: 20,
    predictWithView: 15,
    predictInMurk: 30,
  },
  bonuses: { criticalNotice: 4, predicted: 1, criticallyPredicted: 2, downpourDcs: 2 },
  /** An event further above the party than this is rolled again. */
  levelsAbove: 4,
  escalation: "party-level" as (typeof ESCALATIONS)[number],
  events,
  fatigue: { fair: 8, foul: 4 },
  fordDays: dice("1d4"),
  /** Every 10 minutes. */
  extremeCold: dice("2d6"),
  /** Ours, within the core rules' bands. */
  degrees: { ...SEASONAL, mild: dice("2d10+12"), severe: dice("2d16-20"), extreme: dice("-2d10-19") },
};
export type KingmakerAlmanac = typeof kingmakerAlmanac;

/** For a simple hazard, from 4 levels below the party to 4 above. */
export const EXPERIENCE = [2, 3, 4, 6, 8, 12, 16, 24, 30];

/** A supernatural storm's DC and damage at each level from 7. */
export const SUPERNATURAL = {
  from: 7,
  dcs: [27, 28, 30, 32, 33, 35, 37, 38, 40, 42, 43, 45, 47, 48, 50, 52, 53, 55],
  damage: [
    ...["4d10+18", "4d10+22", "4d10+26", "4d12+26", "4d12+30", "6d10+27", "6d10+31", "6d10+35", "6d12+33"],
    ...["6d12+35", "6d12+37", "6d12+41", "8d10+40", "8d10+44", "8d10+48", "8d10+52", "8d12+48", "8d12+52"],
  ].map(dice),
};

/** It takes 10 minutes, and a patient can have it once an hour. */
export const TREAT_WOUNDS = {
  /** A sheet has no ranks, so a bonus that is this far above the level counts as trained. */
  trained: 2,
  patientsAnHour: 6,
  healing: dice("2d8"),
  critical: dice("4d8"),
  botch: dice("1d8"),
  /** `fromLevel` is the first at which most characters can have the rank for that DC. */
  tiers: [
    { dc: 15, plus: 0, fromLevel: 1 },
    { dc: 20, plus: 10, fromLevel: 3 },
    { dc: 30, plus: 30, fromLevel: 7 },
    { dc: 40, plus: 50, fromLevel: 15 },
  ],
};
