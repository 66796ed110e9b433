import type { Dice } from "../../dice/dice.ts";
import type { Form } from "../ground/events.ts";
import type { CheckSpec, EffectSpec, PerilSpec } from "../perils/spec.ts";

// The types of hazard, as rulesets and house rules write them.

interface CommonSpec extends PerilSpec {
  readonly speed: number;
}

/** A column that travels along a track. */
export interface FunnelSpec extends CommonSpec {
  /** Its wind, in miles an hour. With none it leaves buildings and objects alone. */
  readonly mph?: number;
  /** The devils that it becomes on crossing their stuff. */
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
