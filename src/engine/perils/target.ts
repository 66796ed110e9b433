import type { Dice } from "../../dice/dice.ts";
import type { Keyed } from "../../dice/luck.ts";
import { conditionRules, conditionsHindering, isHelpless } from "../conditions.ts";
import { roll } from "../roll.ts";
import { directionDie, type Roll } from "../rolls.ts";
import type { Creature } from "../setup.ts";
import { type Simulation, stateOf } from "../simulation.ts";
import type { Size } from "../size.ts";
import { type Trajectory, traceThrow } from "../throw.ts";
import { feltBy, isExposed, penaltyFor } from "../weather/current.ts";
import type { Penalty } from "./contest.ts";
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

  /** The weather's penalty and the worst of its conditions' add up, since the games give them different types. */
  penaltyOn({ skill, ignoresWind }: CheckTest): Penalty | undefined {
    const { sim, creature } = this;
    const { rules } = sim.setup;
    const felt = feltBy(sim, creature, isExposed(sim, creature));
    const weather = penaltyFor(rules, felt, skill, ignoresWind);
    const conditions = conditionsHindering(rules, stateOf(sim, creature), skill);
    if (conditions.length === 0) return weather;
    const own = conditions.map((id) => conditionRules(rules, id));
    return {
      amount: (weather?.amount ?? 0) + Math.max(...own.map((one) => one?.penalties?.[skill] ?? 0)),
      disadvantage: weather?.disadvantage || own.some((one) => one?.disadvantage?.includes(skill)),
      from: weather?.from ?? [],
      conditions,
    };
  }

  fly(step: ThrowStep, direction: Roll | undefined, distance: Roll): Trajectory {
    return traceThrow(this.sim, this.creature, step, direction, distance, this);
  }
}
