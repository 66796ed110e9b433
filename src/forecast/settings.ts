import type { CreatureStats } from "../engine/creatures/sheet.ts";
import type { Compass } from "../grid/compass.ts";
import type { Band, Climate, Elevation, Rank, Season, Terrain } from "../rules/almanac.ts";
import type { Role, Rulebook } from "../rules/ruleset.ts";
import type { Change } from "../scenario/house-rules/changes.ts";
import type { Problem } from "../scenario/problems.ts";
import type { CalendarDate } from "./calendar.ts";
import type { WeatherLabel } from "./day.ts";

export const SHELTERS = ["none", "temporary", "sturdy", "underground", "indoors"] as const;

/** What travellers can do about a front: go on as usual, stay in camp, or make a forced march. */
export const CONDUCTS = ["press-on", "wait", "march"] as const;
export type Conduct = (typeof CONDUCTS)[number];

/** What the party does on one day of a journey, whatever the signs. */
export interface DayChoice {
  day: number;
  do: Conduct;
}

export type Skill = "survival" | "nature" | "perception" | "athletics" | "reflex" | "medicine";

/** The parts of a creature's sheet that only the map, or a ready kind, can give a member. */
export type MemberSheet = Pick<
  CreatureStats,
  "constitution" | "resist" | "vulnerable" | "immune" | "advantage" | "disadvantage" | "bonuses" | "heals" | "aid"
> &
  Partial<Pick<CreatureStats, "skills" | "defenses">>;

export interface Member {
  readonly name: string;
  /** A hash of the name, which keys this member's dice. */
  readonly key: number;
  /** Which of the ready party it is, if it has no creature on the map. */
  readonly kind?: Role;
  readonly level: number;
  readonly sheet: MemberSheet;
  readonly hp: number;
  readonly ac: number;
  readonly skills: Readonly<Record<Skill, number>>;
  readonly ranks: Readonly<Record<"survival" | "nature" | "perception", Rank>>;
  /** Investigating, scouting or on watch, and so able to notice an event without the rank for it. */
  readonly watchful: boolean;
  readonly defending: boolean;
  readonly predictWeather: boolean;
  readonly winterGear: boolean;
}

/** A member as a file gives one, with any part left out. */
export interface MemberEntry extends Partial<Omit<Member, "key" | "skills" | "ranks">> {
  readonly skills?: Partial<Member["skills"]>;
  readonly ranks?: Partial<Member["ranks"]>;
}

/** A party before its gaps are filled. `level` is absent unless the forecast gives it. */
export interface WrittenParty {
  readonly members: readonly MemberEntry[];
  readonly level: number | undefined;
}

/** What the GM has fixed about one day. The rest is rolled. */
export interface Lock {
  day: number;
  seed?: string;
  /** In °F. */
  temperature?: number;
  wind?: Compass;
  /** It replaces all of the day's weather. Without `hours`, a kind lasts until midnight. */
  weather?: { kind: string; start: number; hours?: number; level?: number }[];
}

/** A new seed for one day, or with `onward` for all from that day. */
export interface Reroll {
  day: number;
  seed: string;
  onward: boolean;
}

/** All of a `Plan` but the id of its ruleset, which a forecaster has no need of. */
export interface ForecastSettings {
  /** The rules for its fights, with the scenario's house rules. Some rulesets have only daily weather. */
  readonly book: Rulebook | undefined;
  /** Every kind of weather that a day can have, by its id. */
  readonly kinds: Readonly<Record<string, WeatherLabel>>;
  /** The forecaster's tables after house rules, and the numbers that those changed. */
  readonly tables: object;
  readonly changes: readonly Change[];
  readonly seed: string;
  /** If absent, a week, or as long as the journey takes. */
  readonly days: number | undefined;
  /** The players have lived through the days before it. */
  readonly today: number;
  readonly units: "F" | "C";
  readonly season: Season | undefined;
  readonly start: CalendarDate;
  readonly terrain: readonly Terrain[];
  readonly band: Band | undefined;
  /** If absent, temperate, or no climate at all where the ruleset can do without. */
  readonly climate: Climate | undefined;
  readonly elevation: Elevation;
  readonly partyLevel: number;
  readonly party: readonly Member[];
  readonly writtenParty: WrittenParty;
  /** The best shelter that the party can reach. */
  readonly shelter: (typeof SHELTERS)[number];
  readonly wideView: boolean;
  /** In miles, and miles a day. */
  readonly distance: number | undefined;
  readonly speed: number;
  /** What the party does when a storm is on its way, on the days that `choices` does not list. */
  readonly fronts: Conduct;
  readonly choices: readonly DayChoice[];
  /** In a run of a summary: the weather that the party sees this morning. It is kept, and all else is rolled afresh. */
  readonly morning?: readonly string[];
  readonly rerolls: readonly Reroll[];
  readonly locks: readonly Lock[];
  readonly warnings: readonly Problem[];
}
