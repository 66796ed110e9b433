import type { Dice } from "../../dice/dice.ts";
import type { Cell } from "../../grid/cell.ts";
import type { PerilSpec } from "../perils/spec.ts";
import type { Gear, Vision, Weapon } from "../weather/spec.ts";
import type { Resistances } from "./damage-types.ts";
import type { Size } from "./size.ts";

// A creature as rulesets and scenarios write it. Distances are in cells.

/** What attacks, heals and teleports have in common. */
export interface Ability {
  /** Limited abilities of one name share their uses, as spells share slots. */
  readonly name: string;
  readonly range: number;
  /** In one fight. Without it there is no limit. */
  readonly uses?: number;
  /** In a game of three actions: how many it takes, if not the default. */
  readonly actions?: number;
}

/** Any roll and effect, with a target. */
export interface AttackSpec extends Ability, Omit<PerilSpec, "source"> {
  readonly weapon: Weapon;
  /** It falls on everyone within this distance of the cell that it is aimed at. */
  readonly radius?: number;
  /** Once used, it is ready again when a d6 shows this or more. */
  readonly recharge?: number;
  /** Later attacks of a turn are at 4 less each with it, and not 5. */
  readonly agile?: boolean;
  /** The lowest face of the d20 that can be a critical hit, and how many times the damage one deals. */
  readonly threat?: number;
  readonly multiplier?: number;
}

export interface HealSpec extends Ability {
  readonly amount: Dice;
  /** It leaves the turn's action free. In a game of three actions it takes one. */
  readonly quick?: boolean;
}

export interface TeleportSpec extends Ability {
  readonly quick?: boolean;
}

/** Each names rolls: a skill or save, one of its attacks, or one of `ROLL_GROUPS`. */
export interface RollModifiers {
  readonly advantage?: readonly string[];
  readonly disadvantage?: readonly string[];
  readonly bonuses?: Readonly<Record<string, number>>;
}

/** The numbers that make a kind of creature. */
export interface CreatureStats extends Resistances, RollModifiers {
  readonly hp: number;
  readonly size: Size;
  /** A flyer's is its flying speed. */
  readonly speed: number;
  readonly flying: boolean;
  readonly vision: Vision;
  readonly gear: readonly Gear[];
  /** The score, for a ruleset in which it decides when a creature dies. */
  readonly constitution: number;
  readonly defenses: Readonly<Record<string, number>>;
  /** Skills and saves alike. */
  readonly skills: Readonly<Record<string, number>>;
  readonly attacks: readonly AttackSpec[];
  /** How many attacks it makes in a turn, or their names. */
  readonly multiattack?: number | readonly string[];
  readonly heals?: readonly HealSpec[];
  readonly teleport?: TeleportSpec;
  /** It stops fighting at this percentage of its hit points. */
  readonly morale: number;
  /** Its tactic has it help the fallen, unless this is false. */
  readonly aid?: boolean;
  /** It tries to stop a throw of any ally beside it. */
  readonly catches?: boolean;
}

/** One creature as its scenario has it. */
export interface CreatureSheet extends CreatureStats {
  readonly at: Cell;
  readonly team: string | undefined;
  /** No rule reads it. It lets one creature's tactic allow for another's. */
  readonly tactic: string;
  /** It attacks nobody, and nobody attacks it. */
  readonly neutral: boolean;
  /** In a game whose foes die at 0 hit points, it rolls to survive as the party does. */
  readonly lingers: boolean;
  /** A flyer's speed when it has to keep to the ground. */
  readonly walkSpeed: number;
  readonly climbing: boolean;
  /** It passed its check to prepare for the weather, before the fight. */
  readonly prepared: boolean;
  /** How far above the ground a flyer keeps, or a climber starts. */
  readonly altitude: number;
  readonly route: readonly Cell[];
  /** The round at whose start it comes onto the map, if it is not there from the outset. */
  readonly arrives: number | undefined;
  /** The id of the creature at the other end of its rope, at the start. */
  readonly ropedTo: string | undefined;
}
