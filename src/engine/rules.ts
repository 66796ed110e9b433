import type { Dice } from "../dice/dice.ts";
import type { CheckSpec, PerilSpec } from "./perils/spec.ts";

export const NATURALS = ["plain", "decisive", "degrees"] as const;
export const WAYS_OF_DYING = ["threshold", "bleeding", "recovery-checks", "death-saves"] as const;
export const CRITICAL_HITS = ["double-dice", "confirmed"] as const;

/** The kinds of turn. They differ further in their attacks, in `engine/actions/attacks/multiattack.ts`. */
export const TURN_RULES = {
  "two-moves": { moves: 2, hasOneAction: true, hasWholeMoves: false },
  "move-and-action": { moves: 2, hasOneAction: true, hasWholeMoves: false },
  "full-attack": { moves: 2, hasOneAction: true, hasWholeMoves: true },
  "three-actions": { moves: 3, hasOneAction: false, hasWholeMoves: true },
} as const;

/** A key that varies is slow to look up, and this is asked in every turn. */
export function turnRulesOf({ turn }: Pick<Rules, "turn">): (typeof TURN_RULES)[Rules["turn"]] {
  switch (turn) {
    case "two-moves":
      return TURN_RULES["two-moves"];
    case "move-and-action":
      return TURN_RULES["move-and-action"];
    case "full-attack":
      return TURN_RULES["full-attack"];
    case "three-actions":
      return TURN_RULES["three-actions"];
  }
}

/** What a condition does, beside limiting a turn's moves. */
export interface ConditionRules {
  /** The creature falls prone, takes no actions, and is hit and fails checks as if it were down. */
  readonly helpless?: boolean;
  /** It cannot walk, fly, dodge or stand up. */
  readonly immobile?: boolean;
  /** Every step counts double. */
  readonly slows?: boolean;
  /** Taken off its own rolls. Here and below, a name is a skill, a save, a weapon or one of `ROLL_GROUPS`. */
  readonly penalties?: Readonly<Record<string, number>>;
  /** The rolls that it makes twice, taking the worse. */
  readonly disadvantage?: readonly string[];
  /** The attacks that it cannot make, and the chance in 100 that any other misses outright. */
  readonly prevents?: readonly string[];
  readonly missChance?: number;
  /** Added to its defense against creatures' attacks. */
  readonly defense?: Readonly<Record<string, number>>;
  /** The attacks on it that have advantage, have disadvantage, and are critical whenever they hit. */
  readonly grantsAdvantage?: readonly string[];
  readonly grantsDisadvantage?: readonly string[];
  readonly grantsCritical?: readonly string[];
}

/** What a ruleset tells the engine, beside its hazards. A house rule can change any of it. */
export interface Rules {
  /** Attacks and checks roll a pool of these dice, or a d20 and a bonus if there is none. */
  readonly pool?: { readonly sides: number; readonly successFrom: number };
  /** A 1 or a 20 is nothing special, or decides an attack, or shifts the degree of success. */
  readonly naturals: (typeof NATURALS)[number];
  /** The saves that a 1 or a 20 decides as it does an attack. */
  readonly decisiveSaves?: readonly string[];
  /** Where a 20 decides an attack: it also doubles the dice, or a second roll can confirm it and double everything. */
  readonly criticalHits?: (typeof CRITICAL_HITS)[number];
  /** The saves that a creature still rolls while it is down or helpless. It fails all others. */
  readonly helplessSaves?: readonly string[];
  readonly turn: keyof typeof TURN_RULES;
  /** On squares, whether every second diagonal step counts as two. */
  readonly diagonals: "one" | "alternate";
  /** The defense against a creature's attack. */
  readonly armor: string;
  /** The chances in 100 of missing a target that is concealed, and one that is totally concealed. */
  readonly concealedMiss: number;
  readonly hiddenMiss: number;

  readonly dying: (typeof WAYS_OF_DYING)[number];
  /** A creature dies this many times its maximum below 0, or from a blow of that size, as `dying` has it. */
  readonly deathAt: number;
  /** For a dying creature's rolls: their difficulty, and the dying value or the failures at which it dies. */
  readonly dyingDc?: number;
  readonly dyingLimit?: number;

  /** What stabilises a dying ally. Where the patient's own roll gets harder as it sinks, so does this. */
  readonly firstAid?: CheckSpec;
  /** A healer spends its `heals` on allies that have this percentage of their hit points, or less. */
  readonly healBelow: number;
  /** What a vulnerability multiplies damage by. */
  readonly vulnerability: number;
  /** The check that stops an ally's throw. `dc` is for a throw with no roll. Failing by `margin` drags the catcher along. */
  readonly catching: CheckSpec & { readonly margin: number };
  readonly ropeLength: number;
  /** The names of a condition's intensities, mildest first. */
  readonly intensities: readonly string[];
  /** How long a condition lasts where its cause does not say. */
  readonly conditionRounds: Dice;
  /** The same condition again raises it one intensity. */
  readonly conditionsStack: boolean;
  /** For each condition, by intensity: the moves that it leaves of a turn's two. An attack takes one. */
  readonly moves: Readonly<Record<string, readonly number[]>>;
  /** By id. A creature that is down counts as `unconscious`. */
  readonly conditions?: Readonly<Record<string, ConditionRules>>;
  /** Penalties from two conditions add up, where otherwise the worse applies. */
  readonly conditionPenaltiesStack: boolean;
  /** What being on fire deals each turn. */
  readonly burning: Dice;

  /** Penalties from two kinds of weather add up, where otherwise the worse applies. */
  readonly penaltiesStack: boolean;
  /** The inches of snow that are difficult without gear (or must be exceeded), and even with it. */
  readonly snow?: { readonly difficult: number; readonly exceeded: boolean; readonly deep: number };
  /**
   * The skills that notice things in bad weather, and the difficulties for an enemy and for a hazard or a shout. These rise
   * by 1 for each `per` cells. Within `earshot` a warning needs no check.
   */
  readonly spotting: {
    readonly sight: string;
    readonly hearing: string;
    readonly dc: number;
    readonly hazardDc: number;
    readonly per?: number;
    readonly earshot: number;
  };
  readonly funnelShelter: "cellar" | "roof" | "nothing";
  /** A fleeing creature stays on the map, and walks back to it. */
  readonly keepToMap: boolean;
  readonly immenseHexes: number;
  /** The damage that breaks a wall, a window or a door that has no number of its own. */
  readonly wallHp?: number;
  /** What a falling wall or roof does, an object that is felled or thrown, and the debris within `debrisReach` of a funnel. */
  readonly collapse: PerilSpec;
  readonly wreckage: PerilSpec;
  readonly debris: PerilSpec;
  readonly debrisReach: number;
  /** A wind over the whole map takes this many rounds to get to every part of it. */
  readonly windRounds: number;
  /** A fall deals `damage` for each `per` cells, at most `cap` times, and then a `share` of that. */
  readonly drop: { readonly damage: Dice; readonly per: number; readonly cap: number; readonly share?: number };
  /** A climber who fails by `margin` falls. */
  readonly climbing: CheckSpec & { readonly margin: number };
  /** The check that frees one who is buried. `alone` is its difficulty for that one. */
  readonly digging: CheckSpec & { readonly alone: number };
  /** What holding on or lying flat gives against being lifted or pushed. In a pool, `bonus` is dice. */
  readonly bracing: { readonly bonus: number; readonly advantage?: boolean };
}
