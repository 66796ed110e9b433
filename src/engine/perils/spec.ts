import type { Dice } from "../../dice/dice.ts";
import type { Size } from "../creatures/size.ts";

// Harm as rulesets and house rules write it. `peril.ts` compiles it for play. Distances are in cells, times in rounds.

/** A condition as a hazard hands it out. */
export interface ConditionSpec {
  readonly id: string;
  /** One with an intensity wears off; one without lasts until something ends it. */
  readonly intensity?: string;
  readonly rounds?: Dice;
  /** The milder stages that follow. */
  readonly easesTo?: readonly { readonly intensity: string; readonly rounds: Dice }[];
  /** Only if the same hit cost hit points, left the victim at 0 or fewer, or left it below 0. */
  readonly when?: "hurt" | "down" | "below-zero";
  /** It lasts as long as its cause, so coming again renews it and does not worsen it. */
  readonly steady?: boolean;
}

/** A creature's own roll: one of its skills or saves against a difficulty. */
export interface CheckSpec {
  readonly check: string;
  readonly dc: number;
}

/** What a hit does. The steps come in this order, and each is left out if its number is. */
export interface EffectSpec {
  readonly throw?: Dice;
  /** The throw goes with the wind, and rolls no direction. */
  readonly downwind?: boolean;
  /** The throw stops at a creature, which makes this check or takes the same damage and falls. */
  readonly bowls?: CheckSpec;
  readonly damage?: Dice;
  /** In `onMiss` and `onCritical`: deal this share of a plain hit's damage. */
  readonly share?: number;
  readonly damageType?: string;
  readonly nonlethal?: boolean;
  /** Nonlethal damage turns lethal for a creature that is already at 0. */
  readonly lethalAtZero?: boolean;
  /** Like nonlethal damage, it cannot take hit points below 0. */
  readonly stopsAtZero?: boolean;
  /** Damage from the flight itself: once, or for each `fallPer` cells flown. */
  readonly fall?: Dice;
  readonly fallPer?: number;
  readonly fallOnImpact?: boolean;
  /** For each cell that an obstacle took off the throw. */
  readonly collision?: Dice;
  readonly collisionCap?: number;
  readonly conditions?: readonly ConditionSpec[];
  /** The victim loses the rest of its turn or, outside its turn, the next one. */
  readonly endsTurn?: boolean;
}

/** A peril is an effect and the roll that decides it: an attack, a check, or none. */
export interface PerilSpec extends EffectSpec, Partial<CheckSpec> {
  /** As the log calls it, if not by its hazard's name. */
  readonly source?: string;
  /** A d20 bonus, or a number of pool dice. */
  readonly attack?: number;
  /** The defense that the attack is rolled against. */
  readonly against?: string;
  /** The difficulty already includes the wind's penalty. */
  readonly ignoresWind?: boolean;
  readonly sizePenalties?: Readonly<Partial<Record<Size, number>>>;
  /** A larger creature is left alone. */
  readonly upTo?: Size;
  /** A larger creature gets no roll and is not thrown, but takes the rest. */
  readonly liftsUpTo?: Size;
  /** For a missed attack or a successful check. */
  readonly onMiss?: EffectSpec;
  /** For a critical hit or a critically failed check. */
  readonly onCritical?: EffectSpec;
}

export function effectSpecsOf(peril: PerilSpec & { whileHeld?: EffectSpec }): EffectSpec[] {
  return [peril, peril.onMiss, peril.onCritical, peril.whileHeld].filter((effect) => effect !== undefined);
}
