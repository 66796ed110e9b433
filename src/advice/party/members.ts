import { isRoofed } from "../../engine/ground/state.ts";
import type { Creature } from "../../engine/setup.ts";
import type { Simulation } from "../../engine/simulation.ts";
import { isSheltered } from "../../engine/space/room.ts";
import type { Cell } from "../../grid/cell.ts";
import { hasEnemies, sidesOf } from "../../odds/sides.ts";
import type { Scenario, ScenarioCreature } from "../../scenario/scenario.ts";
import type { TacticId } from "../../tactics/index.ts";
import { type Place, startingPlaces, walkingPlaces } from "./reach.ts";
import { hasOrders, isAtTable, nextTurnOf } from "./standing.ts";

/** One of the party whom the advice may change, and all that it could be told to do. */
export interface Member {
  readonly creature: Creature;
  readonly home: Cell;
  /** The nearest first. */
  readonly places: readonly Place[];
  /** Its own comes first. */
  readonly tactics: readonly TacticId[];
  /** At the table, the round in which it would walk. */
  readonly round: number | undefined;
}

/** Why one of the party keeps its place, though the user did not ask for that. */
export type Held = "climbing" | "arrives" | "ordered";

export interface Allowed {
  /** In cells. By default it is each one's speed, and at the table all that its turn allows. */
  readonly within: number | undefined;
  readonly keep: readonly string[];
  readonly keepTactics: boolean;
}

export function membersOf(
  scenario: Scenario,
  sim: Simulation,
  { within, keep, keepTactics }: Allowed,
): { members: Member[]; held: { id: string; why: Held }[] } {
  const atTable = isAtTable(scenario);
  const free = sidesOf(scenario)[0]
    .members.map((i) => sim.setup.creatures[i])
    .filter(({ id, index }) => !keep.includes(id) && sim.world.creatures[index].status !== "dead");
  const whyHeld = (creature: Creature): Held | undefined => {
    if (sim.world.creatures[creature.index].status === "absent") return "arrives";
    if (!atTable) return creature.climbing ? "climbing" : undefined;
    return hasOrders(sim, creature, nextTurnOf(sim, creature).round) ? "ordered" : undefined;
  };
  const movers = new Set(free.filter((creature) => !whyHeld(creature) && creature.speed > 0));
  const members = free.map((creature): Member => {
    const [sheet, { at }] = [scenario.creatures[creature.index], sim.world.creatures[creature.index]];
    const next = atTable ? nextTurnOf(sim, creature) : undefined;
    // A game never waits for one who is `still`, so it has no turn in which to walk.
    const canMove = movers.has(creature) && !(atTable && sheet.tactic === "still");
    const places = !canMove
      ? []
      : next
        ? walkingPlaces(sim, creature, next.turn, within ?? Infinity)
        : startingPlaces(scenario, sim, creature, within ?? Math.ceil(creature.speed), (other) => movers.has(other));
    const tactics = keepTactics ? [sheet.tactic] : tacticsFor(scenario, sheet);
    return { creature, home: at, places, tactics, round: next?.round };
  });
  return {
    members: members.filter(({ places, tactics }) => places.length > 0 || tactics.length > 1),
    held: free.flatMap((creature) => {
      const why = within === 0 ? undefined : whyHeld(creature);
      return why ? [{ id: creature.id, why }] : [];
    }),
  };
}

/** A route needs its cells, so it is only ever kept. */
function tacticsFor(scenario: Scenario, sheet: ScenarioCreature): TacticId[] {
  const hasOthers = scenario.creatures.some((other) => other !== sheet && (other.neutral || other.team === sheet.team));
  const all: (TacticId | false)[] = [
    sheet.tactic,
    "shelter",
    "flee",
    "skirmish",
    hasOthers && "rescue",
    hasEnemies(scenario, sheet) && "fight",
    // A game would no longer wait for it.
    !isAtTable(scenario) && "still",
  ];
  return [...new Set(all)].filter((tactic) => tactic !== false);
}

/** More than this many are reached only as neighbours of a good place. */
const MOST_SPREAD = 400;

/**
 * A member's places in the order in which to try them: the nearest of each sort of ground, and then each time the one
 * that is furthest from all before it. So any first few are a fair sample.
 */
export function spreadOut(sim: Simulation, { creature, home, places }: Member): Cell[] {
  const { grid } = sim.setup.terrain;
  const sorts = new Map<string, Cell>();
  for (const { at } of places) {
    const sort = sortOfGround(sim, creature, at);
    if (!sorts.has(sort)) sorts.set(sort, at);
  }
  const order = [...sorts].sort(([a], [b]) => (a < b ? 1 : -1)).map(([, at]) => at);
  const gaps = places.map(({ at }) =>
    order.reduce((least, one) => Math.min(least, grid.distanceSquared(one, at)), grid.distanceSquared(home, at)),
  );
  while (order.length < Math.min(places.length, MOST_SPREAD)) {
    const { at } = places[gaps.reduce((best, gap, i) => (gap > gaps[best] ? i : best), 0)];
    order.push(at);
    for (let i = 0; i < gaps.length; i++) gaps[i] = Math.min(gaps[i], grid.distanceSquared(at, places[i].at));
  }
  return order;
}

/** All that can make one cell much better than the next. It sorts shelter last. */
function sortOfGround(sim: Simulation, creature: Creature, at: Cell): string {
  const { terrain, ground } = sim.setup;
  const { footprint, passage } = creature;
  const marks = [
    isSheltered(sim, creature, at),
    isRoofed(sim, footprint, at),
    terrain.touchesLayer("warmth", footprint, at),
    terrain.touchesLayer("water", footprint, at),
    ground.objects.some((object) => footprint.gap(at, object.footprint, object.at) <= 1),
    terrain.grid.directions.some((direction) => !passage.canStep(at, direction, sim.world)),
  ];
  return `${marks.map(Number).join("")} ${terrain.heights.under(footprint, at)}`;
}
