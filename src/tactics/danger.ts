import { isSafeFrom, isTooLarge } from "../engine/hazards/capture.ts";
import { canTurn, legTowards } from "../engine/hazards/steering.ts";
import { canReach, frontOf, isUnderWater } from "../engine/hazards/water.ts";
import { isSheltered } from "../engine/room.ts";
import type { Creature, Flood, Funnel } from "../engine/setup.ts";
import { sightRange } from "../engine/sight.ts";
import { type Simulation, stateOf } from "../engine/simulation.ts";
import type { Cell } from "../grid/cell.ts";
import type { Footprint } from "../grid/footprint.ts";
import { countTouching, type Leg } from "../grid/track.ts";

interface Threat {
  readonly at: Cell;
  readonly footprint: Footprint;
  readonly speed: number;
  /** Its possible moves, unless it can turn on the way. They are worked out when first needed. */
  legs: readonly Leg[] | undefined;
  readonly findLegs: (() => Leg[]) | undefined;
}

/** A flood is sure to come, so it counts as much as all of a funnel's moves. */
const CERTAIN = 8;
const FAR = 1 << 29;

/** What a creature can tell about the hazards' next moves. It knows no roll to come, and no drawn path. */
export class Danger {
  /** The funnels that it can see, and that could harm it. */
  readonly funnels: Funnel[] = [];
  private readonly sim: Simulation;
  private readonly creature: Creature;
  private readonly threats: Threat[] = [];
  private readonly floods: { flood: Flood; front: number }[] = [];

  /** A funnel towers over walls, so only the weather can hide it. A flood is heard. */
  constructor(sim: Simulation, creature: Creature) {
    this.sim = sim;
    this.creature = creature;
    const range = sightRange(sim, creature);
    for (const funnel of sim.setup.funnels) {
      const { at, phase } = sim.world.funnels[funnel.index];
      const { footprint, rules } = funnel;
      if (phase !== "down" || isTooLarge(funnel, creature) || isSafeFrom(sim, funnel, creature)) continue;
      if (footprint.gap(at, creature.footprint, stateOf(sim, creature).at) <= range) {
        const findLegs = canTurn(sim, funnel)
          ? undefined
          : (): Leg[] => footprint.grid.directions.map((to) => legTowards(sim, funnel, to));
        this.funnels.push(funnel);
        this.threats.push({ at, footprint, speed: rules.speed, legs: undefined, findLegs });
      }
    }
    for (const flood of sim.setup.floods) {
      if (sim.world.funnels[flood.index].phase === "down" && canReach(sim, flood, creature))
        this.floods.push({ flood, front: frontOf(sim, flood, 1) });
    }
  }

  get isNone(): boolean {
    return this.threats.length + this.floods.length === 0;
  }

  /** How many possible moves would sweep this place. A funnel that can turn counts for more the closer it is. */
  at(place: Cell): number {
    const body = this.creature.footprint;
    let moves = 0;
    for (const threat of this.threats) {
      const { footprint, speed } = threat;
      const gap = footprint.gap(threat.at, body, place);
      if (gap > speed) continue;
      threat.legs ??= threat.findLegs?.();
      moves += threat.legs ? countTouching(threat.legs, footprint, body, place) : speed + 1 - gap;
    }
    if (moves > 0 && isSheltered(this.sim, this.creature, place)) moves = 0;
    return this.isFlooded(place) ? moves + CERTAIN : moves;
  }

  /** If there is just one funnel, and it can turn: how far from it one has to be to be safe in the open. */
  get safeGap(): number | undefined {
    const { threats } = this;
    return threats.length === 1 && !threats[0].findLegs && this.floods.length === 0 ? threats[0].speed + 1 : undefined;
  }

  /** Steps from this place to the closest funnel. */
  clearance(place: Cell): number {
    let least = FAR;
    for (let i = 0; i < this.threats.length; i++) {
      const { at, footprint } = this.threats[i];
      least = Math.min(least, footprint.gap(at, this.creature.footprint, place));
    }
    return least;
  }

  /** Whether this step walks into a funnel or a flood's path. */
  entered(from: Cell, to: Cell): boolean {
    const body = this.creature.footprint;
    for (let i = 0; i < this.threats.length; i++) {
      const { at, footprint } = this.threats[i];
      if (footprint.overlaps(at, body, to) && !footprint.overlaps(at, body, from))
        return !isSheltered(this.sim, this.creature, to);
    }
    return this.floods.length > 0 && this.isFlooded(to) && !this.isFlooded(from);
  }

  isFlooded(place: Cell): boolean {
    for (const { flood, front } of this.floods) if (isUnderWater(flood, front, this.creature, place)) return true;
    return false;
  }
}
