import { areEnemies } from "../engine/creatures/sides.ts";
import { lastStep } from "../scenario/game/game.ts";
import { NEUTRAL } from "../scenario/resolve/teams.ts";
import type { Scenario, ScenarioCreature } from "../scenario/scenario.ts";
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
