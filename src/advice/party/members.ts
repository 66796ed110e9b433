import type { Creature } from "../../engine/setup.ts";
import type { Simulation } from "../../engine/simulation.ts";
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
