import { totalRange } from "../../dice/dice.ts";
import { areAllies } from "../../engine/creatures/sides.ts";
import { isShelteredFrom } from "../../engine/hazards/meetings/spared.ts";
import { wayOf } from "../../engine/hazards/moves/choose-move.ts";
import { stateKey } from "../../engine/hazards/moves/state-key.ts";
import { rangeOfPull } from "../../engine/hazards/pull.ts";
import { extentOf } from "../../engine/hazards/shapes/extent.ts";
import { trailUnder } from "../../engine/hazards/trail.ts";
import type { Creature, Funnel, Hazard } from "../../engine/setup.ts";
import { type Situation, stateOf } from "../../engine/simulation.ts";
import { takesRoom } from "../../engine/space/room.ts";
import type { Cell } from "../../grid/cell.ts";
import type { Direction } from "../../grid/grid.ts";
import { MOVES_AHEAD, outlookOf } from "./outlook.ts";

/** A place further along a hazard's track than its next move goes. Above this, that move may sweep the place. */
export const LATER = 1;
/** From here up, a place is in a hazard's way: on its track, or swept by three or more of a wandering funnel's moves. */
export const IN_THE_WAY = 4;
export const ON_THE_TRACK = 10;
/** What is sure to come counts as much as all of a funnel's moves. */
export const CERTAIN = 8;

/** In a cache's key, these tell the sorts of zone apart. */
const [SWEEP, TRAIL] = [-1, -2];

/** Ground to keep off, on the scales of `Danger` and `Risk`. A fraction only says which way is out. */
export interface DangerZone {
  danger(place: Cell): number;
  risk(place: Cell, who: Creature, margin: number): number;
  /** Whether this step walks into it. */
  entered(from: Cell, to: Cell): boolean;
  /** Whether it hurts a creature that stands here, turn after turn. */
  hurtsAt(place: Cell): boolean;
  /** The creature would cross it, if there were no other way. */
  readonly isBearable: boolean;
  /** As `Danger.addTo`. */
  addTo(key: number[], inFull: boolean): boolean;
}

/** A creature leaves the way of one that it can see coming, by the shortest way out, before that is upon it. */
export function zoneOfSweep(situation: Situation, funnel: Funnel, creature: Creature): DangerZone {
  const [outlook, extent] = [outlookOf(situation, funnel), extentOf(situation, funnel)];
  const body = creature.footprint;
  const hurtsAt = (place: Cell): boolean =>
    extent.touches(body, place) && !isShelteredFrom(situation, funnel, creature, place);
  const mayStray = !funnel.rules.stopsAtWalls && ["path", "drift", "chase"].includes(wayOf(situation, funnel));
  return {
    isBearable: false,
    hurtsAt,
    danger(place) {
      // A doorway is out of its way only until the door is opened.
      if (funnel.rules.stopsAtWalls && !creature.passage.fits(place, situation.world)) return CERTAIN;
      const { share, move, stepsOut } = outlook.at(body, place);
      if (stepsOut === 0 || isShelteredFrom(situation, funnel, creature, place)) return 0;
      return share * CERTAIN + stepsOut / 64 + Math.max(0, MOVES_AHEAD - move) / 512;
    },
    risk(place, who, margin) {
      const { share, move, stepsOut } = outlook.at(who.footprint, place);
      const isNear = (direction: Direction): boolean =>
        outlook.at(who.footprint, body.grid.step(place, direction, margin)).stepsOut > 0;
      const isClear = stepsOut === 0 && !(margin > 0 && mayStray && body.grid.directions.some(isNear));
      if (isClear || isShelteredFrom(situation, funnel, who, place)) return 0;
      if (stepsOut === 0) return LATER;
      if (move === 1) return ON_THE_TRACK + stepsOut / 64;
      // A wide one has to be left early.
      if (stepsOut > who.speed * (move - 1)) return IN_THE_WAY + stepsOut / 64;
      return LATER + Math.ceil(share * CERTAIN);
    },
    entered: (from, to) => hurtsAt(to) && !extent.touches(body, from),
    addTo(key) {
      key.push(SWEEP, ...stateKey(situation, funnel, true));
      return true;
    },
  };
}

/** A trail that only slows or hides is no danger. A creature goes into one for a friend, if it could stand the harm twice. */
export function zoneOfTrail(situation: Situation, hazard: Hazard, creature: Creature): DangerZone | undefined {
  const trail = hazard.trailHarms ? trailUnder(situation, hazard, creature) : undefined;
  if (!trail) return undefined;
  const body = creature.footprint;
  const { damage, throw: thrown } = hazard.rules.trail ?? {};
  const [most, { hp }] = [thrown ? Infinity : damage ? totalRange(damage).max : 0, stateOf(situation, creature)];
  const needsHelp = (other: Creature): boolean => {
    const state = stateOf(situation, other);
    if (other === creature || !takesRoom(state) || !trail.touches(other.footprint, state.at)) return false;
    return other.neutral ? creature.tactic === "rescue" : state.status === "down" && areAllies(creature, other);
  };
  const isNeeded = 2 * most < hp && situation.setup.creatures.some(needsHelp);
  // Once it has picked someone up, it gets out again.
  const goesIn = (): boolean => isNeeded && stateOf(situation, creature).carrying === null;
  const hurtsAt = (place: Cell): boolean => trail.touches(body, place);
  return {
    isBearable: most < hp,
    hurtsAt,
    danger: (place) => (hurtsAt(place) ? CERTAIN / 2 : 0),
    risk: (place, who) =>
      !trail.touches(who.footprint, place) ? 0 : goesIn() && who === creature ? LATER : IN_THE_WAY,
    entered: (from, to) => !goesIn() && hurtsAt(to) && !hurtsAt(from),
    addTo(key) {
      key.push(TRAIL, Number(most < hp), Number(goesIn()));
      trail.addTo(key);
      return true;
    },
  };
}

/** A pull hurts nobody who only passes through, so it is no place to stop, and least of all within a pull of the hazard. */
export function zoneOfPull(situation: Situation, hazard: Hazard, creature: Creature): DangerZone {
  const { reach = 0, pull = 0 } = hazard.rules;
  const weigh = (place: Cell, who: Creature, near: number, far: number): number => {
    const range = rangeOfPull(situation, hazard, who, place);
    return range === undefined ? 0 : (range <= pull ? near : far) + (reach - range) / 64;
  };
  return {
    isBearable: false,
    hurtsAt: (place) => rangeOfPull(situation, hazard, creature, place) === 0,
    danger: (place) => weigh(place, creature, CERTAIN / 2, 1),
    risk: (place, who) => weigh(place, who, IN_THE_WAY, LATER + 1),
    entered: () => false,
    addTo: (_key, inFull) => !inFull,
  };
}
