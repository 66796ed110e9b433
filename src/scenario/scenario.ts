import type { Pin } from "../dice/pins.ts";
import type { CreatureSheet } from "../engine/creatures/sheet.ts";
import type { OptionalRule } from "../engine/optional-rules.ts";
import type { Course, HazardStart, Intervention } from "../engine/setup.ts";
import type { WeatherPeriod } from "../engine/weather/weather.ts";
import type { Area, Cell, Point } from "../grid/cell.ts";
import type { Compass } from "../grid/compass.ts";
import type { Door, MapData } from "../grid/terrain/map-data.ts";
import type { BuildKind, FloodKind, FunnelKind, ObjectKind, Rulebook, WeatherKind } from "../rules/ruleset.ts";
import type { TacticId } from "../tactics/index.ts";
import type { Game } from "./game/game.ts";
import type { Change } from "./house-rules/changes.ts";
import type { Picture } from "./picture.ts";
import type { Problem } from "./problems.ts";
import type { TokenSource } from "./token.ts";

export const GROUNDS = ["grass", "sand", "snow", "ash", "stone"] as const;
export type Ground = (typeof GROUNDS)[number];

export const PRONOUNS = ["she", "he", "they", "it"] as const;
export type Pronoun = (typeof PRONOUNS)[number];

/** How an imported number came about, if the file did not state it. */
export const ESTIMATES = ["derived", "guessed", "carried"] as const;
export type Estimate = (typeof ESTIMATES)[number];

/** The GM can keep it from the players. No rule reads that. */
export interface Hideable {
  readonly hidden?: boolean;
}

export interface ScenarioBuilding {
  readonly id: string;
  readonly name: string | undefined;
  readonly build: string;
  readonly rules: BuildKind;
  /** Its doors, walls and solid cells name it in the map's `doors`, `sections` and `blocks`. */
  readonly cells: readonly Cell[];
  readonly changes: readonly Change[];
}

export interface ScenarioObject extends Hideable {
  readonly id: string;
  readonly name: string | undefined;
  readonly kind: string;
  readonly at: Cell;
  readonly rules: ObjectKind;
  /** On squares, cells a side; on hexes, cells covered. */
  readonly footprint: number;
  readonly cells: readonly Cell[];
  readonly changes: readonly Change[];
}

/** The ground, the picture, the labels and the hidden cells are only for the eye. */
export interface ScenarioMap extends MapData {
  readonly buildings: readonly ScenarioBuilding[];
  readonly objects: readonly ScenarioObject[];
  readonly ground: Ground;
  readonly picture?: Picture;
  readonly doors: readonly (Door & Hideable)[];
  readonly labels: readonly ({ readonly at: Point; readonly text: string } & Hideable)[];
  /** The places that the GM keeps from the players. */
  readonly hidden: readonly Cell[];
}

export interface ScenarioCreature extends CreatureSheet, Hideable {
  readonly id: string;
  readonly name: string;
  readonly pronoun: Pronoun;
  /** On squares, cells a side; on hexes, cells covered. */
  readonly footprint: number;
  readonly initiative: number | undefined;
  readonly tactic: TacticId;
  /** Its kind, and the kind or the role that this is made from. They choose its token's icon. */
  readonly kindIds: readonly string[];
  /** Only the ready party has one. */
  readonly level?: number;
  /** The numbers that it took from the typical adventurer, such as "hp" and "physical". */
  readonly borrowed: readonly string[];
  readonly estimates: readonly (readonly [number: string, how: Estimate])[];
  /** Imported numbers that may be wrong. */
  readonly doubts: readonly (readonly [number: string, why: string])[];
  /** For its token, as a data URL. */
  readonly picture?: string;
  readonly token?: TokenSource;
}

interface HazardCommon extends HazardStart, Hideable {
  readonly id: string;
  /** Its own name, if it has one beside its kind's. */
  readonly name: string | undefined;
  readonly kind: string;
  /** On squares, cells a side; on hexes, cells covered. */
  readonly size: number;
  /** A flood's is always a path, which is its channel. */
  readonly course: Course;
  readonly heading: Compass | undefined;
  readonly within: Area | undefined;
  readonly changes: readonly Change[];
}

/** `rules` are its kind's numbers, with the scenario's changes made. */
export type ScenarioHazard = HazardCommon &
  ({ readonly type: "funnel"; readonly rules: FunnelKind } | { readonly type: "flood"; readonly rules: FloodKind });

export interface ScenarioWeather extends WeatherPeriod {
  readonly id: string;
  readonly kind: string;
  readonly rules: WeatherKind;
  readonly changes: readonly Change[];
}

/** Where an entry stands in the file. */
export type Placed = Pick<Problem, "path" | "line">;

/** A checked scenario with every default filled in. It is plain data, and can be sent to a worker. */
export interface Scenario {
  readonly file: string | undefined;
  /** The format version that it states, or else that of the link, replay or save that held it. */
  readonly version: number | undefined;
  /** The file's contents as they were read, for making variants. */
  readonly source: Readonly<Record<string, unknown>>;
  readonly name: string;
  readonly description: string | undefined;
  /** Its ruleset, with the house rules applied. */
  readonly book: Rulebook;
  /** The presets and rules files that it uses, and the text of each of those files. */
  readonly houseRules: readonly string[];
  readonly rulesFiles: Readonly<Record<string, string>>;
  readonly seed: string;
  readonly rounds: number;
  readonly map: ScenarioMap;
  readonly weather: readonly ScenarioWeather[];
  readonly optionalRules: readonly OptionalRule[];
  readonly wind: Compass | undefined;
  /** Inches on the ground at the start. */
  readonly snow: number;
  readonly creatures: readonly ScenarioCreature[];
  /** The players' team. Where there are no teams, everyone is in it who is not neutral. */
  readonly party: string | undefined;
  readonly hazards: readonly ScenarioHazard[];
  readonly pins: readonly (Pin & Placed)[];
  readonly interventions: readonly (Intervention & Placed)[];
  /** Whether a what-if branch is being played, if there is one. */
  readonly whatIf: boolean | undefined;
  /** While it is run at the table: the turn that is to be played next. With this seed, creatures then have no tactics. */
  readonly table: { readonly round: number; readonly turn: number } | undefined;
  /** A game that was recorded at the table, fitted to this scenario. */
  readonly game?: Game;
  readonly warnings: readonly Problem[];
}

export type HazardOfType<Type> = Extract<ScenarioHazard, { type: Type }>;
