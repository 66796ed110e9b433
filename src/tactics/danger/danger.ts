import { isKnownOf } from "../../engine/hazards/life-span.ts";
import { ignores, isSafeFrom, isShelteredFrom } from "../../engine/hazards/meetings/spared.ts";
import { canTurn, wayOf } from "../../engine/hazards/moves/choose-move.ts";
import { extentOf } from "../../engine/hazards/shapes/extent.ts";
import { canReach, isUnderWater, nextSurge, type Water } from "../../engine/hazards/shapes/water.ts";
import type { Creature, Flood, Funnel } from "../../engine/setup.ts";
import { type Simulation, stateOf } from "../../engine/simulation.ts";
import { sightRange } from "../../engine/space/sight.ts";
import { hasNoticed } from "../../engine/weather/noticed.ts";
import { type Area, type Cell, comesWithin } from "../../grid/cell.ts";
import type { Footprint } from "../../grid/shapes/footprint.ts";
import { coverNumber } from "../moving/refuges.ts";
import { type Sweeps, sweepsOf } from "./sweeps.ts";
import { CERTAIN, type DangerZone, zoneOfPull, zoneOfSweep, zoneOfTrail } from "./zones.ts";

/** A funnel that is judged by its footprint and its speed alone. */
interface PlainFunnel {
  readonly funnel: Funnel;
  readonly at: Cell;
  readonly footprint: Footprint;
  readonly speed: number;
  /** Otherwise it goes straight, and `sweeps` is worked out when first needed. */
  readonly canTurn: boolean;
  sweeps: Sweeps | undefined;
}

const FAR = 1 << 29;

/**
 * What a creature can tell about the hazards' next moves. It knows no roll to come, and no drawn path. A new sort of
 * danger should be a `DangerZone`. Plain funnels have a list of their own because a search asks about them at every
 * step, and floods because no cover keeps water out and tactics ask about it apart.
 */
export class Danger {
  /** The funnels that it can see, and that could harm it. */
  readonly funnels: Funnel[] = [];
  /** Those of them that need no zone. */
  readonly plainFunnels: PlainFunnel[] = [];
  /** The ground that the other funnels may sweep, and trails and pulls. */
  readonly zones: DangerZone[] = [];
  private readonly sim: Simulation;
  private readonly creature: Creature;
  private readonly floods: { flood: Flood; water: Water }[] = [];

  /** A funnel towers over walls, so only the weather can hide it. A flood is heard. */
  constructor(sim: Simulation, creature: Creature) {
    this.sim = sim;
    this.creature = creature;
    const range = sightRange(sim, creature);
    for (const funnel of sim.setup.funnels) {
      if (!isKnownOf(sim, funnel) || ignores(sim, funnel, creature) || isSafeFrom(sim, funnel, creature)) continue;
      const { footprint, rules } = funnel;
      if (range < Infinity && extentOf(sim, funnel).gap(creature.footprint, stateOf(sim, creature).at) > range)
        continue;
      if (!hasNoticed(sim, creature, funnel)) continue;
      this.funnels.push(funnel);
      if (funnel.isShaped || (!funnel.isPlain && wayOf(sim, funnel) !== "chase"))
        this.zones.push(zoneOfSweep(sim, funnel, creature));
      else {
        const { at } = sim.world.funnels[funnel.index];
        this.plainFunnels.push({
          funnel,
          at,
          footprint,
          speed: rules.speed,
          canTurn: canTurn(sim, funnel),
          sweeps: undefined,
        });
      }
    }
    for (const flood of sim.setup.floods)
      if (isKnownOf(sim, flood) && canReach(sim, flood, creature))
        this.floods.push({ flood, water: nextSurge(sim, flood) });
    for (const hazard of sim.setup.trails) {
      const zone = zoneOfTrail(sim, hazard, creature);
      if (zone) this.zones.push(zone);
    }
    for (const hazard of sim.setup.pulls)
      if (
        sim.world.funnels[hazard.index].phase === "down" &&
        (hazard.type === "flood" || this.funnels.includes(hazard))
      )
        this.zones.push(zoneOfPull(sim, hazard, creature));
  }

  get isNone(): boolean {
    return this.plainFunnels.length + this.floods.length + this.zones.length === 0;
  }

  /** How many possible moves would sweep this place. A funnel that can turn counts for more the closer it is. */
  at(place: Cell): number {
    const body = this.creature.footprint;
    let moves = 0;
    for (const plain of this.plainFunnels) {
      const { footprint, speed } = plain;
      const gap = footprint.gap(plain.at, body, place);
      if (gap > speed) continue;
      const own = plain.canTurn ? speed + 1 - gap : this.sweepsOf(plain).over(plain.at, place);
      if (own > 0 && !isShelteredFrom(this.sim, plain.funnel, this.creature, place)) moves += own;
    }
    for (let i = 0; i < this.zones.length; i++) moves += this.zones[i].danger(place);
    return this.isFlooded(place) ? moves + CERTAIN : moves;
  }

  /**
   * Adds to a key all that `entered` depends on, beside the ground, and with `inFull` all that `at` and `clearance` do.
   * Returns false if that cannot be put in numbers.
   */
  addTo(key: number[], inFull: boolean): boolean {
    const { plainFunnels, floods } = this;
    key.push(plainFunnels.length);
    for (let i = 0; i < plainFunnels.length; i++) {
      const { funnel, footprint, at, speed, canTurn } = plainFunnels[i];
      key.push(footprint.size, at[0], at[1], coverNumber(funnel.shelter));
      if (inFull) key.push(speed, canTurn ? 0 : this.sweepsOf(plainFunnels[i]).id);
    }
    key.push(floods.length);
    for (const { flood, water } of floods) key.push(flood.cacheId, water.front, water.cells?.id ?? 0);
    for (const zone of this.zones) if (!zone.addTo(key, inFull)) return false;
    key.push(0);
    return true;
  }

  /** Whether `entered` is false for every step that starts in this area. */
  isClearOf(area: Area): boolean {
    const margin = 1 + this.creature.footprint.after;
    return (
      this.floods.length + this.zones.length === 0 &&
      !this.plainFunnels.some(({ at, footprint }) => comesWithin({ from: at, to: at }, margin + footprint.after, area))
    );
  }

  private sweepsOf(plain: PlainFunnel): Sweeps {
    plain.sweeps ??= sweepsOf(this.sim, plain.funnel, this.creature.footprint);
    return plain.sweeps;
  }

  /** Whether a place under cover is still in danger, from a hazard that the cover does not keep off. */
  getsUnderCover(place: Cell): boolean {
    const { shelter } = this.sim.setup;
    const isIn = ({ funnel, at, footprint, speed }: PlainFunnel): boolean =>
      funnel.shelter === undefined &&
      shelter !== undefined &&
      footprint.gap(at, this.creature.footprint, place) <= speed;
    return this.zones.some((zone) => zone.danger(place) > 0) || this.plainFunnels.some(isIn);
  }

  /** Whether the place is on a trail that hurts, or inside a hazard that is no plain funnel. */
  hurtsAt(place: Cell): boolean {
    return this.zones.some((zone) => zone.hurtsAt(place));
  }

  /** If there is just one funnel, and it can turn: how far from it one has to be to be safe in the open. */
  get safeGap(): number | undefined {
    const { plainFunnels } = this;
    return plainFunnels.length === 1 && plainFunnels[0].canTurn && this.floods.length + this.zones.length === 0
      ? plainFunnels[0].speed + 1
      : undefined;
  }

  /** Steps from this place to the closest funnel. */
  clearance(place: Cell): number {
    let least = FAR;
    for (let i = 0; i < this.plainFunnels.length; i++) {
      const { at, footprint } = this.plainFunnels[i];
      least = Math.min(least, footprint.gap(at, this.creature.footprint, place));
    }
    return least;
  }

  /** Whether this step walks into a funnel or a flood's path, or onto a trail. One who `braves` trails counts only those that could fell it. */
  entered(from: Cell, to: Cell, braves = false): boolean {
    const body = this.creature.footprint;
    for (let i = 0; i < this.zones.length; i++)
      if (!(braves && this.zones[i].isBearable) && this.zones[i].entered(from, to)) return true;
    for (let i = 0; i < this.plainFunnels.length; i++) {
      const { funnel, at, footprint } = this.plainFunnels[i];
      if (footprint.overlaps(at, body, to) && !footprint.overlaps(at, body, from))
        return !isShelteredFrom(this.sim, funnel, this.creature, to);
    }
    return this.floods.length > 0 && this.isFlooded(to) && !this.isFlooded(from);
  }

  isFlooded(place: Cell): boolean {
    for (const { flood, water } of this.floods) if (isUnderWater(flood, water, this.creature, place)) return true;
    return false;
  }
}
