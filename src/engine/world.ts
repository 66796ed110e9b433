import type { Immutable } from "immer";
import type { Axial, Cell } from "../grid/cell.ts";
import type { Compass } from "../grid/compass.ts";
import type { Runs } from "../grid/shapes/cell-set.ts";
import type { Form } from "./ground/events.ts";
import type { ScenarioMark } from "./setup.ts";

export type Status = "up" | "down" | "dead";

export interface Condition {
  id: string;
  intensity: string | null;
  /** The last round in which it holds, if it wears off. */
  until: number | null;
  /** The milder stages still to come. */
  easesTo?: { intensity: string; rounds: number }[];
}

export interface Dying {
  /** In a game with death saves, the failed ones. */
  dyingValue: number;
  /** The passed ones. */
  saves: number;
  stable: boolean;
}

export interface ExposureState {
  /** Spent exposed, in all. */
  turns: number;
  respiteUntil: number;
  /** Hit points lost to it, and turns spent since in warmth or water. */
  lost: number;
  rested: number;
}

export interface CreatureState {
  id: string;
  at: Cell;
  hp: number;
  /** It is `absent` until it arrives. */
  status: Status | "absent";
  /** In the order of their ids. */
  conditions: Condition[];
  /** The part of its lost hit points that was nonlethal. */
  nonlethal: number;
  dying: Dying | null;
  /** Whether a hazard has ever hit it. */
  caught: boolean;
  held: { funnel: number; pickedUpAt: Cell; turns: number; critical: boolean } | null;
  /** The funnel that meets it again next round wherever it is, and the round until which others leave it alone. */
  metAgainBy: number | null;
  safeUntil: Record<number, number> | null;
  exposure: Record<string, ExposureState> | null;
  /** The next point of its route, or the next place to search for an enemy. */
  waypoint: number;
  /** Where it last saw an enemy. */
  lead: Cell | null;
  /** Its morale has broken. */
  shaken: boolean;
  /** An effect has taken its turn away: this one, or else its next. */
  losesTurn: boolean;
  /** The name of a limited ability for each time that it was used, and of any that has to recharge. */
  used: readonly string[];
  /** Cells above the ground. */
  altitude: number;
  /** The ids of the creature that it carries, that carries it, that it follows, and that its rope is tied to. */
  carrying: string | null;
  carriedBy: string | null;
  escort: string | null;
  ropedTo: string | null;
  /** In a fight that plays spotting: the enemies and hazards that it knows of, and the highest difficulty that its last look beat. */
  noticed?: readonly string[];
  look?: { round: number; beats: number };
  /** The last round in which it took Defend. */
  defendedIn?: number;
  /** A key for each roll made on it this round, to number the rolls that share an address. */
  rolled: number[];
}

export interface HazardState {
  id: string;
  at: Cell;
  phase: "coming" | "down" | "gone";
  /** For a funnel, the next point of its path. For a flood, the place of its front in the channel. */
  waypoint: number;
  /** Moves left before it fades, once it is off the fire. */
  fadesIn: number | null;
  lastRound: number | null;
  /** It has to recharge. */
  spent: boolean;
  /** Where a funnel was at the start of its last move, and in the middle. Any creature can see that. */
  lastMove: { from: Cell; halfway: Cell } | null;
  /** The devil that it has become. */
  form: Form | null;
  /** The last round in which it scatters wreckage. */
  debrisUntil: number;
  /** The way that it is heading, for one that keeps to that. */
  facing: Axial | null;
  /** What it covers, if that is not just its footprint. */
  cells: Runs | null;
  /** The cells by which it has spread, in all. */
  grown: number;
  /** A wall has turned it off its course. */
  deflected: boolean;
  /** Its trail in patches, each with its last round, and who has faced that in this round. */
  trail: readonly { until: number | null; cells: Runs }[];
  faced: readonly string[];
}

export interface BuildingState {
  id: string;
  /** A d100, once a wind has tested it. */
  quality: number | null;
  /** In doors and windows, in cells, and in cells' lengths. */
  openingsLost: number;
  roofLost: number;
  wallsDown: number;
}

export interface ObjectState {
  id: string;
  at: Cell;
  status: "standing" | "toppled";
  quality: number | null;
  /** The way that it fell or flew, and whether it hit something. */
  heading: Compass | null;
  smashed: boolean;
}

export interface WeatherState {
  /** The round of each of its next strikes, or 0 until that is rolled. */
  due: number[];
  snowRate: number | null;
  /** Once its duration has been rolled. */
  span?: WeatherSpan;
}

/** The first round can be before the fight, and so below 1. */
export interface WeatherSpan {
  from: number;
  until: number | null;
}

/** `depth` is in cells, and `dc` is for climbing out. */
export interface Pit {
  cells: Cell[];
  depth: number;
  dc: number;
}

/** A creature's turn in progress, and what is left of it. */
export interface TurnState {
  id: string;
  /** The moves that its conditions left it, each of its speed. In a game of three actions, these are its actions. */
  moves: number;
  /** In half cells. */
  spent: number;
  /** The moves that went on other things. */
  used: number;
  /** It has taken the turn's one action, and its one quick thing. */
  acted: boolean;
  quick: boolean;
  /** The index of each attack that it has made. */
  attacks: readonly number[];
  /** The check to step against the wind comes once a turn. */
  headwind: "untested" | "passed" | "failed";
  over: boolean;
}

/** All that changes in a fight, as plain JSON. */
export interface World {
  scenario: ScenarioMark;
  seed: string;
  /** The round being played, or between rounds the last one played. */
  round: number;
  /** The next place in the turn order. It is 0 between rounds. */
  turn: number;
  /** The round has begun, and has not yet ended. */
  inRound: boolean;
  /** The turn that a program has begun and not yet ended. */
  acting: TurnState | null;
  wind: Compass | null;
  creatures: CreatureState[];
  /** The hazards of every type. */
  funnels: HazardState[];
  /** Whether each door is open. */
  doors: boolean[];
  /** By index among the map's gates. */
  broken: Record<number, true>;
  /** The fires that are out, by `cellNumber`. */
  doused: Readonly<Record<number, true>>;
  buildings: BuildingState[];
  objects: ObjectState[];
  /** The cells that have lost their roof, and those that wreckage has made difficult, by `cellNumber`. */
  roofless: Readonly<Record<number, true>>;
  rubble: Readonly<Record<number, true>>;
  /** Its depth in the open, in `INCH`es. */
  snow: number;
  /** The scenario's weather, then that of the rings, and then what its own can change into. */
  weather: WeatherState[];
  /** Absent until one opens. */
  pits?: Pit[];
}

/** A frozen world. It shares all that did not change with the snapshot before it. */
export type Snapshot = Immutable<World>;

/** On the map, and not dead. */
export function isInPlay({ status }: Pick<CreatureState, "status">): boolean {
  return status === "up" || status === "down";
}
