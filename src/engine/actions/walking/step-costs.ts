import { type Cell, inArea } from "../../../grid/cell.ts";
import { COMPASS } from "../../../grid/compass.ts";
import type { Direction, Grid } from "../../../grid/grid.ts";
import type { StepCosts, StepTable } from "../../../grid/search/steps.ts";
import { IMPASSABLE, STEP } from "../../../grid/search/way.ts";
import { CLIFF } from "../../../grid/terrain/heights.ts";
import type { Gates } from "../../../grid/terrain/map-data.ts";
import { isMade } from "../../creatures/conditions.ts";
import { isLarger } from "../../creatures/size.ts";
import { coversFire } from "../../ground/fire.ts";
import { pitUnder } from "../../ground/pits.ts";
import { isRoofed, touchesMarked, unlockedGates } from "../../ground/state.ts";
import { type Trail, trailUnder } from "../../hazards/trail.ts";
import type { Actor } from "../../simulation.ts";
import { loadOf } from "../../space/carrying.ts";
import { costOfStep } from "../../space/distance.ts";
import { isAirborne, isExposed, weatherSlows } from "../../weather/current.ts";
import { isUpwind } from "../../weather/wind.ts";
import { pitTrapping } from "../leave-pit.ts";
import { CLIMB, isByStairs, riseOf } from "./climb.ts";
import { stepTableFor } from "./step-tables.ts";

export function isIntoTheWind({ sim, creature }: Actor, direction: Direction, to: Cell): boolean {
  return isUpwind(sim, direction) && !isRoofed(sim, creature.footprint, to);
}

/**
 * What each step costs a creature now: double over difficult ground or a low wall, and one more cell to open a door.
 * Carrying one of its own size doubles it again. A step up of 1 is difficult, and a climb costs double for each cell.
 */
export class WalkingCosts implements StepCosts {
  readonly grid: Grid;
  /**
   * For a cache's key: its way of moving, as one number. That, the passage, the ground and any slow trails decide every
   * cost. A creature that is stuck or on a cliff has none, and its costs are not kept.
   */
  readonly mode: number | undefined;
  readonly isOnFoot: boolean;
  readonly slowTrails: readonly Trail[] | undefined;
  private readonly actor: Actor;
  private readonly isStuck: boolean;
  private readonly isAlwaysSlow: boolean;
  private readonly isSlowOutdoors: boolean;
  private readonly isBurdened: boolean;
  private readonly isStoppedByWind: boolean;
  private readonly climbsDown: boolean;
  private unlocked: Gates | undefined;

  constructor(actor: Actor, climbsDown = true) {
    const { sim, creature, state, turn } = actor;
    const { setup } = sim;
    const load = loadOf(sim, creature);
    this.grid = setup.terrain.grid;
    this.actor = actor;
    this.isStuck = isMade(setup.rules, state, "immobile") || Boolean(pitTrapping(sim, creature));
    this.isOnFoot = !isAirborne(sim, creature);
    this.isAlwaysSlow = isMade(setup.rules, state, "slows");
    this.isSlowOutdoors = weatherSlows(sim, creature, !this.isOnFoot);
    this.isBurdened = load !== undefined && !isLarger(creature.size, load.size);
    this.isStoppedByWind = turn.headwind === "failed";
    this.climbsDown = climbsDown || state.altitude > 0;
    this.slowTrails = setup.trails.length > 0 ? slowTrailsUnder(actor) : undefined;
    this.unlocked = undefined;
    this.mode = this.isStuck || (this.isOnFoot && state.altitude > 0) ? undefined : this.findMode();
  }

  /** Where the weather doubles every step outdoors, a search that expects so looks at far fewer places. */
  get pace(): number {
    return this.isSlowOutdoors && isExposed(this.actor.sim, this.actor.creature) ? 2 * STEP : STEP;
  }

  of(from: Cell, direction: Direction, to: Cell): number {
    const { actor, isOnFoot } = this;
    const { sim, creature, state } = actor;
    const { setup, world } = sim;
    const { passage, footprint } = creature;
    const clear = passage.canStep(from, direction, world);
    const { doors, fire } = setup.terrain.map;
    if (this.isStuck || (!clear && !(doors.length > 0 && passage.canStep(from, direction, this.gatesItCanOpen()))))
      return IMPASSABLE;
    if (isOnFoot && fire.length > 0 && coversFire(sim, footprint, to) && !coversFire(sim, footprint, from))
      return IMPASSABLE;
    if (isOnFoot && pitUnder(sim, footprint, to)) return IMPASSABLE;
    if (this.isStoppedByWind && isIntoTheWind(actor, direction, to)) return IMPASSABLE;
    const rise = isOnFoot && (!setup.terrain.heights.isFlat || state.altitude > 0) ? riseOf(actor, from, to) : 0;
    const slow =
      this.isAlwaysSlow ||
      rise === 1 ||
      (isOnFoot && (passage.isSlow(from, direction) || touchesMarked(sim, "rubble", footprint, to))) ||
      this.slowTrails?.some((trail) => trail.touches(footprint, to)) ||
      (this.isSlowOutdoors && !isRoofed(sim, footprint, to));
    return (
      costOfStep(setup, direction) * (slow ? 2 : 1) * (this.isBurdened ? 2 : 1) +
      (clear ? 0 : STEP) +
      (Math.abs(rise) < CLIFF ? 0 : this.climbCost(from, to, rise))
    );
  }

  table(): StepTable | undefined {
    const { sim, creature } = this.actor;
    if (this.mode === undefined || this.slowTrails) return undefined;
    return stepTableFor(sim, creature.passage, [creature.passage.id, this.mode]);
  }

  mayConnect(from: Cell, to: Cell): boolean {
    const { sim, creature } = this.actor;
    const { pathfinder } = sim.setup;
    if (!inArea(to, pathfinder.area)) return false;
    const rooms = pathfinder.roomsFor(creature.passage);
    const roomOf = (at: Cell): number => rooms.atNow(at, sim.history.gates, () => this.gatesItCanOpen());
    return rooms.at(from) === rooms.at(to) || !creature.passage.fits(from, sim.world) || roomOf(from) === roomOf(to);
  }

  private gatesItCanOpen(): Gates {
    this.unlocked ??= unlockedGates(this.actor.sim);
    return this.unlocked;
  }

  private climbCost(from: Cell, to: Cell, rise: number): number {
    if (isByStairs(this.actor, from, to)) return Math.abs(rise) * STEP;
    return rise > 0 || this.climbsDown ? Math.abs(rise) * CLIMB : 0;
  }

  private findMode(): number {
    const { setup, world } = this.actor.sim;
    const headwind = this.isStoppedByWind ? 1 + COMPASS.indexOf(world.wind ?? "north") : 0;
    return (
      Number(this.isOnFoot) +
      2 * Number(this.isAlwaysSlow) +
      4 * Number(this.isSlowOutdoors) +
      8 * Number(this.isBurdened) +
      16 * Number(this.climbsDown) +
      32 * Number(setup.rules.diagonals === "alternate") +
      64 * headwind
    );
  }
}

function slowTrailsUnder({ sim, creature }: Actor): Trail[] | undefined {
  const trails = sim.setup.trails.flatMap(
    (hazard) => (hazard.rules.trail?.slows && trailUnder(sim, hazard, creature)) || [],
  );
  return trails.length > 0 ? trails : undefined;
}
