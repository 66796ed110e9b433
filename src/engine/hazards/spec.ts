import type { Dice } from "../../dice/dice.ts";
import type { Form } from "../ground/events.ts";
import type { CheckSpec, EffectSpec, PerilSpec } from "../perils/spec.ts";
import type { GEAR } from "../weather/spec.ts";

// The types of hazard, as rulesets and house rules write them.

/** How a hazard picks its way, where no path is drawn for it. */
export const WAYS = ["random", "drift", "fire", "chase", "straight", "downhill"] as const;
export type Way = (typeof WAYS)[number];

export const WHEN_BLOCKED = ["stay", "bounce", "downhill", "flow"] as const;
export const STEERS = ["wind", "uphill", "downhill", "fuel"] as const;
export const SHELTERS = ["cellar", "roof", "nothing"] as const;

/** A creature faces it once a round, on entering it or on starting its turn there. */
export interface TrailSpec extends PerilSpec {
  /** In rounds, counting the one in which it is left. With none it stays. */
  readonly lasts?: number;
  /** It is difficult ground. */
  readonly slows?: boolean;
  /** It blocks sight. */
  readonly hides?: boolean;
  /** It is below a creature that is this many cells up. By default 1, which is any flyer. */
  readonly height?: number;
}

export interface CommonSpec extends PerilSpec {
  readonly speed: number;
  /** Walls, shut doors, solid cells and cliffs stop it, unless it breaks them. */
  readonly stopsAtWalls?: boolean;
  /** It is a front, this many cells wide at right angles to its heading. */
  readonly across?: number;
  /** On each turn it grows by this many cells, and by at most `spreadLimit` in all. */
  readonly spreads?: number;
  readonly spreadLimit?: number;
  readonly steeredBy?: readonly (typeof STEERS)[number][];
  readonly trail?: TrailSpec;
  /** One that starts its turn within `reach` of its edge faces its roll, and on a hit is dragged `pull` cells inwards. */
  readonly reach?: number;
  readonly pull?: number;
  readonly blocksSight?: boolean;
  /** It acts on this count, after any creature that ties with it. With none it acts before them all. */
  readonly initiative?: number;
  /** It is known of from the round before it comes. */
  readonly warning?: boolean;
}

/** Anything that travels along a track: a column, a boulder, a front or a cloud. */
export interface FunnelSpec extends CommonSpec {
  readonly moves?: Way;
  /** With `flow`, a wall stops only the part of it that meets the wall. */
  readonly whenBlocked?: (typeof WHEN_BLOCKED)[number];
  /** It passes below a creature that is this many cells up. A flyer is at least 1 up. */
  readonly height?: number;
  /** What keeps it off, in place of the setting `funnelShelter`. */
  readonly shelter?: (typeof SHELTERS)[number];
  /** It spares a creature that is `protected` against this. */
  readonly gear?: (typeof GEAR)[number];
  /** One who walks into it gets the roll. */
  readonly rollsOnEntry?: boolean;
  /** Its wind, in miles an hour. With none it leaves buildings and objects alone. */
  readonly mph?: number;
  /** The devils that it can become, on crossing fire, deep snow or sand. */
  readonly forms?: readonly Form[];
  /** A creature that it misses dodges out of the sweep. */
  readonly dodged?: boolean;
  /** It holds a victim until the victim's turn, and the effect comes then. */
  readonly carries?: boolean;
  /** It holds for this many of the victim's turns, or until the victim's check succeeds. */
  readonly holds?: Dice;
  readonly escapable?: boolean;
  readonly whileHeld?: EffectSpec;
  /** It ignores a creature that covers as many cells as it does. */
  readonly onlySmaller?: boolean;
  /** A creature that it misses is safe from it for this long. */
  readonly safeFor?: number;
  /** A creature that it hits is met again next round, wherever it is. */
  readonly clings?: boolean;
  /** Once it has met someone, it is harmless until it rolls this or more on a d6. */
  readonly recharge?: number;
  /** How many further moves it lasts once it is off the fire. */
  readonly fade?: Dice;
}

/** Water that fills its path. */
export interface FloodSpec extends CommonSpec {
  readonly flood: {
    /** Its bonus, and the skill with which a creature rolls against it to act first. */
    readonly initiative: number;
    readonly notice: string;
    /** How far it washes a creature downstream. */
    readonly washes: number;
    /** It passes below ground that is this far above its bed. */
    readonly depth?: number;
    readonly holdOn: CheckSpec;
    readonly getOut: CheckSpec;
  };
}

export type HazardSpec = FunnelSpec | FloodSpec;

/** In a file, the key `flood` is what gives a hazard its type. */
export function isFloodSpec<Spec extends HazardSpec>(spec: Spec): spec is Extract<Spec, FloodSpec> {
  return "flood" in spec;
}
