import type { Dice, TypedDice } from "../../dice/dice.ts";
import type { Keyed } from "../../dice/luck.ts";
import { isHelpless } from "../creatures/conditions.ts";
import { resisted } from "../creatures/damage-types.ts";
import { actingConditions, rollerModifiers } from "../creatures/modifiers.ts";
import type { Size } from "../creatures/size.ts";
import { isBraced } from "../ground/bracing.ts";
import { directionDie, ROLLS, type Roll } from "../rolls/names.ts";
import { roll } from "../rolls/roll.ts";
import type { Creature } from "../setup.ts";
import { type Simulation, stateOf } from "../simulation.ts";
import { type Trajectory, traceThrow } from "../space/throw.ts";
import { feltBy, isExposed } from "../weather/current.ts";
import { penaltyFor } from "../weather/penalties.ts";
import type { ContestModifiers } from "./contest.ts";
import type { CheckTest } from "./peril.ts";
import type { Target } from "./resolve.ts";
import type { ThrowStep } from "./steps.ts";

/** A creature in a fight, as the resolver sees it. `by` is whatever threatens it. */
export class FightTarget implements Target<Trajectory> {
  readonly sim: Simulation;
  readonly by: Keyed;
  readonly creature: Creature;

  constructor(sim: Simulation, by: Keyed, creature: Creature) {
    this.sim = sim;
    this.by = by;
    this.creature = creature;
  }

  get size(): Size {
    return this.creature.size;
  }

  get hp(): number {
    return stateOf(this.sim, this.creature).hp;
  }

  get isHelpless(): boolean {
    return isHelpless(this.sim.setup.rules, stateOf(this.sim, this.creature));
  }

  get isBraced(): boolean {
    return this.sim.setup.ground.hasLastResorts && isBraced(this.sim, this.creature);
  }

  get directionDie(): Dice {
    return directionDie(this.sim.setup.terrain.grid);
  }

  roll(name: Keyed, dice: Dice): Roll {
    return roll(this.sim, name, dice, this.by, this.creature);
  }

  defense(name: string): number {
    return this.creature.defenses[name];
  }

  skill(name: string): number {
    return this.creature.skills[name];
  }

  modifiersOn({ skill, ignoresWind }: CheckTest): ContestModifiers {
    const { sim, creature } = this;
    const { rules } = sim.setup;
    const weather = penaltyFor(rules, feltBy(sim, creature, isExposed(sim, creature)), skill, ignoresWind);
    const conditions = actingConditions(rules, stateOf(sim, creature));
    return rollerModifiers(rules, creature, conditions, [skill, ROLLS.check.id], weather);
  }

  tellsApart(parts: readonly TypedDice[]): boolean {
    return parts.some(({ type }) => resisted(this.sim.setup.rules, this.creature, 1, type) !== undefined);
  }

  fly(step: ThrowStep, direction: Roll | undefined, distance: Roll): Trajectory {
    return traceThrow(this.sim, this.creature, step, direction, distance, this);
  }
}
