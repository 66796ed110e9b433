import type { Dice } from "../dice/dice.ts";
import type { Keyed, Luck } from "../dice/luck.ts";
import type { Pin } from "../dice/pins.ts";
import type { Area, Cell } from "../grid/cell.ts";
import type { Compass } from "../grid/compass.ts";
import type { Pathfinder } from "../grid/search/pathfinder.ts";
import type { Footprint } from "../grid/shapes/footprint.ts";
import type { Track } from "../grid/shapes/track.ts";
import type { Cover } from "../grid/terrain/map-data.ts";
import type { Passage } from "../grid/terrain/passage.ts";
import type { Terrain } from "../grid/terrain/terrain.ts";
import type { ListedAction } from "./actions/action.ts";
import type { AttackSpec, CreatureSheet } from "./creatures/sheet.ts";
import type { Size } from "./creatures/size.ts";
import type { Form } from "./ground/events.ts";
import type { Ground } from "./ground/pieces.ts";
import type { FloodSpec, FunnelSpec, Way } from "./hazards/spec.ts";
import type { OptionalRule } from "./optional-rules.ts";
import type { Peril } from "./perils/peril.ts";
import type { ConditionSpec } from "./perils/spec.ts";
import type { Effect } from "./perils/steps.ts";
import type { Rules } from "./rules.ts";
import type { TimedWeather, Weather } from "./weather/weather.ts";

export interface Attack extends AttackSpec {
  readonly peril: Peril;
}

/** Anything that takes up room and can be moved about. Its id is its own for the whole fight. */
export interface Body extends Keyed {
  /** Its place in `World.creatures`. */
  readonly index: number;
  readonly size: Size;
  readonly footprint: Footprint;
  readonly passage: Passage;
}

export interface Creature extends Body, CreatureSheet {
  readonly type: "creature";
  /** Its place in `Setup.order`. */
  readonly turn: number;
  readonly attacks: readonly Attack[];
}

export const PATH_ENDS = ["wander", "stay", "loop", "lift"] as const;

/** How a hazard picks its way. */
export type Course =
  | { readonly moves: Exclude<Way, "chase"> }
  | { readonly moves: "path"; readonly path: readonly Cell[]; readonly afterPath: (typeof PATH_ENDS)[number] }
  | { readonly moves: "chase"; readonly target: string | undefined };

/** Where and when a hazard comes. */
export interface HazardStart {
  readonly at: Cell;
  /** The round of its first move. */
  readonly start: number;
  /** For how many rounds it moves, if not to the end. */
  readonly lasts: Dice | undefined;
}

export interface HazardBase extends Keyed, HazardStart {
  /** Its place in `World.funnels`, which holds hazards of every type. */
  readonly index: number;
  /** It stands for this hazard, the map and the rules in a cache's key. */
  readonly cacheId: number;
  readonly footprint: Footprint;
  readonly peril: Peril;
  readonly trail: Peril | undefined;
  /** Some trails only slow or hide. */
  readonly trailHarms: boolean;
  /** The roll against being pulled in. It has no effect of its own. */
  readonly pull: Peril | undefined;
  /** It is a front, spreads, or flows round walls, so its footprint does not say what it covers. */
  readonly isShaped: boolean;
}

export interface Funnel extends HazardBase {
  readonly type: "funnel";
  readonly rules: FunnelSpec;
  readonly whileHeld: Effect;
  readonly course: Course;
  /** The way that it faces at the start, if the scenario says. */
  readonly heading: Compass | undefined;
  /** It is just its footprint, goes over walls, and keeps no heading from one move to the next. */
  readonly isPlain: boolean;
  /** What keeps it off. */
  readonly shelter: Cover | undefined;
  /** The same funnel as each devil that it can become. It keeps its size, its speed and its course. */
  readonly forms: readonly { readonly form: Form; readonly funnel: Funnel }[];
  /** The areas that it must stay wholly inside. */
  readonly bounds: readonly { readonly area: Area; readonly name: "edge" | "area" }[];
}

export interface Flood extends HazardBase {
  readonly type: "flood";
  readonly rules: FloodSpec;
  /** Each cell that its front passes, and the same as straight runs. */
  readonly channel: readonly Cell[];
  readonly track: Track;
  /** The height of the water at each step of the channel. */
  readonly levels: readonly number[];
  /** For each step of the channel, the cells that it wets on the map and the margin around that. */
  bed(): readonly (readonly Cell[])[];
  /** The step of the channel at which the water first covers a body at this place, or `NEVER`. High ground stays dry. */
  stepOver(body: Footprint, at: Cell): number;
}

export type Hazard = Funnel | Flood;

/** Weather that travels with a hazard. */
export interface Ring {
  readonly hazard: Hazard;
  readonly reach: number;
  readonly weather: Weather;
}

/** What the GM can do to a creature or a door, whatever the rules allow. */
export type GmChange =
  | { readonly do: "move"; readonly to: Cell }
  | { readonly do: "set-hp"; readonly hp: number }
  | { readonly do: "damage"; readonly amount: number; readonly critical: boolean; readonly damageType?: string }
  | { readonly do: "heal"; readonly amount: number }
  | { readonly do: "add"; readonly condition: ConditionSpec }
  | { readonly do: "end"; readonly condition: string }
  | { readonly do: "open" | "close" };

/** A GM's change or a player's action that a scenario lists. `on` is a creature's id, or a door's. */
export type Intervention = {
  readonly round: number;
  /**
   * It comes just before or just after this creature's or hazard's turn, or with neither at the start of the round.
   * An action comes `after` its own creature, which then follows no tactic in that turn.
   */
  readonly before: string | undefined;
  readonly after: string | undefined;
  readonly on: string;
} & (GmChange | ListedAction);

/** How far a game at the table has got: `turn` turns of `round` have been played, with the dice of this seed. */
export interface TableGame {
  readonly round: number;
  readonly turn: number;
  readonly seed: string;
  readonly luck: Luck;
}

/** Tells a world of one scenario from that of another. */
export interface ScenarioMark {
  readonly name: string;
  /** It follows from all that gives a world its shape: the ruleset, the map's size and the ids of everything. */
  readonly key: string;
}

export interface Relations {
  readonly enemies: readonly Creature[];
  /** Those who help it, itself among them. */
  readonly allies: readonly Creature[];
  /** Whether one of those has the tactic `rescue`. */
  readonly hasRescuer: boolean;
}

/** A scenario compiled for play. Nothing in it changes, so one serves any number of fights. */
export interface Setup {
  readonly mark: ScenarioMark;
  readonly rules: Rules;
  readonly terrain: Terrain;
  readonly pathfinder: Pathfinder;
  /** The gates that have hit points, each with the cells on its two sides. */
  readonly breakables: readonly { readonly gate: number; readonly hp: number; readonly beside: readonly Cell[] }[];
  readonly ground: Ground;
  readonly creatures: readonly Creature[];
  readonly creaturesById: ReadonlyMap<string, Creature>;
  /** By creature. */
  readonly relations: readonly Relations[];
  /** No cell of any creature is more columns or rows from its `at` cell than this. */
  readonly widest: number;
  /** Those that come onto the map after the start. */
  readonly latecomers: readonly Creature[];
  /** Those that try to stop a throw of any ally beside them. */
  readonly catchers: readonly Creature[];
  /** All the hazards in file order, and then those of each type. */
  readonly hazards: readonly Hazard[];
  readonly funnels: readonly Funnel[];
  readonly floods: readonly Flood[];
  /** The hazards that leave a trail, that pull, that block sight in any way, and that give a warning. */
  readonly trails: readonly Hazard[];
  readonly pulls: readonly Hazard[];
  readonly screens: readonly Hazard[];
  readonly warners: readonly Hazard[];
  /** The cover to make for: what keeps off all those funnels that anything does. */
  readonly shelter: Funnel["shelter"];
  readonly weather: readonly Weather[];
  /** The weather that acts from each round in which it changes. */
  readonly weatherChanges: readonly { readonly start: number; readonly weather: readonly Weather[] }[];
  /** Empty unless the fight plays durations. */
  readonly timedWeather: readonly TimedWeather[];
  readonly optional: Readonly<Record<OptionalRule, boolean>>;
  readonly rings: readonly Ring[];
  /** Over the map or in a ring, at any time. */
  readonly hasWeather: boolean;
  /** At the start, in `INCH`es. */
  readonly snow: number;
  /** Who takes each turn of a round. */
  readonly order: readonly (Hazard | Creature)[];
  /** Where the wind blows to. "roll" if it matters and the scenario does not say. */
  readonly wind: Compass | "roll" | undefined;
  readonly pins: readonly Pin[];
  /** A pin that its dice cannot show is passed over, and is no error. */
  readonly skipsUnfitPins: boolean;
  /** By round. */
  readonly interventions: ReadonlyMap<number, readonly Intervention[]>;
  readonly table: TableGame | undefined;
  /** It has interventions, or a game at the table. */
  readonly isScripted: boolean;
}
