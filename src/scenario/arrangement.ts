import type { Cell } from "../grid/cell.ts";
import { fights, type TacticId } from "../tactics/index.ts";
import type { Scenario, ScenarioCreature, ScenarioHazard } from "./scenario.ts";
import type { Variation } from "./vary.ts";

export interface CreatureChange {
  readonly index: number;
  readonly at?: Cell;
  readonly tactic?: TacticId;
}

export interface HazardChange {
  readonly index: number;
  readonly at: Cell;
  /** With an empty path it moves as it did. */
  readonly path: readonly Cell[];
}

/** Other places and ways of moving for a scenario's pieces. It is plain data, and cheap to send to a worker. */
export interface Arrangement {
  readonly creatures?: readonly CreatureChange[];
  readonly hazards?: readonly HazardChange[];
}

/**
 * The scenario with its pieces arranged. Nothing is loaded again, so nothing is checked and `source` is not changed.
 * The map, the rulebook and the untouched pieces are the very same objects, since caches are keyed on them.
 */
export function arranged(scenario: Scenario, { creatures = [], hazards = [] }: Arrangement): Scenario {
  if (creatures.length + hazards.length === 0) return scenario;
  return {
    ...scenario,
    creatures: changed(scenario.creatures, creatures, changedCreature),
    hazards: changed(scenario.hazards, hazards, changedHazard),
  };
}

function changed<Piece, Change extends { readonly index: number }>(
  pieces: readonly Piece[],
  changes: readonly Change[],
  make: (piece: Piece, change: Change) => Piece,
): readonly Piece[] {
  return changes.reduce((all, change) => all.with(change.index, make(all[change.index], change)), pieces);
}

function changedCreature(creature: ScenarioCreature, change: CreatureChange): ScenarioCreature {
  const { at = creature.at, tactic = creature.tactic } = change;
  return { ...creature, at, tactic, route: tactic === "route" ? creature.route : [] };
}

function changedHazard(hazard: ScenarioHazard, { at, path }: HazardChange): ScenarioHazard {
  if (path.length === 0) return { ...hazard, at };
  const afterPath = hazard.course.moves === "path" ? hazard.course.afterPath : "wander";
  return { ...hazard, at, heading: undefined, course: { moves: "path", path, afterPath } };
}

/** The same change for `vary` and `writeVariation`, which check it. */
export function variationOf(scenario: Scenario, { creatures = [], hazards = [] }: Arrangement): Variation {
  const variation: Record<string, unknown> = {};
  for (const { index, at, tactic } of creatures) {
    const { id } = scenario.creatures[index];
    if (at) variation[`creatures.${id}.at`] = [...at];
    if (tactic) variation[`creatures.${id}.tactic`] = tactic;
  }
  if (creatures.some((change) => wouldTurnNeutral(scenario, change)))
    for (const { id, team, neutral } of scenario.creatures)
      if (team === undefined && !neutral) variation[`creatures.${id}.team`] = "party";
  for (const { index, at, path } of hazards) {
    const { id, course, heading } = scenario.hazards[index];
    variation[`hazards.${id}.at`] = [...at];
    if (path.length === 0) continue;
    variation[`hazards.${id}.path`] = path.map((cell) => [...cell]);
    if (course.moves !== "path") variation[`hazards.${id}.moves`] = "path";
    if (heading) variation[`hazards.${id}.heading`] = null;
    if (course.moves === "chase" && course.target) variation[`hazards.${id}.target`] = null;
  }
  return variation;
}

/** Where others have a team, a player who has none and stops fighting would be read as a bystander. */
function wouldTurnNeutral({ creatures, party }: Scenario, { index, tactic }: CreatureChange): boolean {
  const hasTeams = creatures.some(({ team, neutral }) => team !== undefined && !neutral);
  return party === undefined && hasTeams && creatures[index].team === undefined && !!tactic && !fights(tactic);
}
