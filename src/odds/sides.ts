import { areEnemies } from "../engine/sides.ts";
import { lastStep } from "../scenario/game/game.ts";
import type { Scenario, ScenarioCreature } from "../scenario/scenario.ts";
import { NEUTRAL } from "../scenario/teams.ts";
import { fights } from "../tactics/index.ts";

/** A team, as its creatures' indexes. */
export interface Side {
  readonly id: string;
  readonly neutral: boolean;
  readonly members: readonly number[];
}

/**
 * The party comes first. Creatures that have no team make up one between them, or if they are neutral join that team.
 * One that arrives after the last round is on no side.
 */
export function sidesOf({ creatures, party, rounds }: Scenario): Side[] {
  const teamOf = ({ team, neutral }: ScenarioCreature): string | undefined => team ?? (neutral ? NEUTRAL : undefined);
  const teams = [...new Set([party, ...creatures.map(teamOf)])];
  return teams.map((id) => ({
    id: id ?? (creatures.some(({ team, neutral }) => team && !neutral) ? "no team" : "party"),
    neutral: creatures.some((one) => one.neutral && teamOf(one) === id),
    members: creatures.flatMap((one, i) => (teamOf(one) === id && (one.arrives ?? 0) <= rounds ? [i] : [])),
  }));
}

/** Whether any two sides will fight, so that one of them can win. */
export function isContest(scenario: Scenario): boolean {
  const sides = sidesOf(scenario).filter(({ neutral }) => !neutral);
  return sides.length > 1 && scenario.creatures.some(({ tactic, neutral }) => fights(tactic) && !neutral);
}

export function hasEnemies({ creatures, rounds }: Scenario, creature: ScenarioCreature): boolean {
  return creatures.some((other) => areEnemies(creature, other) && (other.arrives ?? 0) <= rounds);
}

/** The indexes of those who are in this state where a game at the table stands. */
export function alreadyIn({ game }: Scenario, status: "down" | "dead"): number[] {
  return game ? lastStep(game).world.creatures.flatMap((one, i) => (one.status === status ? [i] : [])) : [];
}

export function neutralsOf(scenario: Scenario): number[] {
  return sidesOf(scenario).flatMap(({ neutral, members }) => (neutral ? members : []));
}

/** What can deal damage. A hazard or a kind of weather goes by its id; the others have none. */
export interface Cause {
  readonly kind: keyof typeof SHARED_CAUSES | "hazard" | "weather";
  readonly id?: string;
}

/** A `fall` is the end of a throw, and a `drop` is from a height. */
export const SHARED_CAUSES = {
  collision: 0,
  fall: 1,
  burning: 2,
  bleeding: 3,
  attacks: 4,
  gm: 5,
  collapse: 6,
  wreckage: 7,
  debris: 8,
  drop: 9,
} as const;

export function causesOf({ hazards, weather }: Scenario): Cause[] {
  const rings = hazards.flatMap(({ rules }) => rules.ring?.weather ?? []);
  return [
    ...(Object.keys(SHARED_CAUSES) as Cause["kind"][]).map((kind) => ({ kind })),
    ...hazards.map(({ id }) => ({ kind: "hazard", id }) as const),
    ...[...new Set([...weather.map(({ id }) => id), ...rings])].map((id) => ({ kind: "weather", id }) as const),
  ];
}
