import { thawed } from "../../engine/copy.ts";
import { newSimulation } from "../../engine/simulation.ts";
import { displace } from "../../engine/space/displace.ts";
import { type Cell, packed, sameCell } from "../../grid/cell.ts";
import { fights, type TacticId } from "../../tactics/index.ts";
import { compile, withScript } from "../compile/compile.ts";
import { restartCourse } from "../game/fit-hazards.ts";
import { type Game, lastStep } from "../game/game.ts";
import type { Scenario, ScenarioCreature, ScenarioHazard } from "../scenario.ts";
import type { Variation } from "./vary.ts";

export interface CreatureChange {
  readonly index: number;
  readonly at?: Cell;
  readonly tactic?: TacticId;
  /** It spends this round's turn on going there, in place of its tactic. */
  readonly walk?: { readonly round: number; readonly to: Cell };
}

export interface HazardChange {
  readonly index: number;
  /** Its first place. In a game, that has to be the one that it had. */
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
  const walks = walksOf(scenario, { creatures }).map((walk) => ({
    ...walk,
    before: undefined,
    after: walk.on,
    path: [],
  }));
  const made = {
    ...scenario,
    ...(scenario.game && { game: withPlaced(scenario, scenario.game, creatures) }),
    interventions: walks.length > 0 ? [...scenario.interventions, ...walks] : scenario.interventions,
    creatures: changed(scenario.creatures, creatures, changedCreature),
    hazards: changed(scenario.hazards, hazards, changedHazard),
  };
  return made.game && hazards.length > 0 ? withNewCourses(made, made.game, hazards) : made;
}

/** In a game, a hazard takes up a new path from where it stands, as it does after an edit. */
function withNewCourses(scenario: Scenario, game: Game, changes: readonly HazardChange[]): Scenario {
  const [setup, last] = [compile(scenario), lastStep(game)];
  const world = thawed(last.world);
  for (const { index, path } of changes) {
    const hazard = setup.hazards[index];
    if (hazard.type === "funnel" && path.length > 0) restartCourse({ setup, world }, hazard);
  }
  const step = { ...last, world, events: [], stops: [], lines: [], cause: "edit" } as const;
  return withScript(scenario, { game: { ...game, steps: [...game.steps, step] } });
}

/** A walk that a scenario lists among its interventions. */
export interface ListedWalk {
  readonly round: number;
  readonly on: string;
  readonly do: "walk";
  readonly to: Cell;
  readonly climb?: true;
}

export function walksOf(scenario: Scenario, { creatures = [] }: Arrangement): ListedWalk[] {
  // Without `climb`, it would jump off a cliff.
  const climb = scenario.map.elevation.length > 0 && ({ climb: true } as const);
  return creatures.flatMap(({ index, walk }) =>
    walk ? { round: walk.round, on: scenario.creatures[index].id, do: "walk", to: walk.to, ...climb } : [],
  );
}

/** Sets creatures down where the game stands, as an edit does: nothing is rolled, and earlier steps stay as they are. */
function withPlaced(scenario: Scenario, game: Game, changes: readonly CreatureChange[]): Game {
  if (!changes.some(({ at }) => at)) return game;
  const last = lastStep(game);
  const sim = newSimulation(compile(scenario), thawed(last.world));
  for (const { index, at } of changes) {
    const state = sim.world.creatures[index];
    if (!at || sameCell(at, state.at)) continue;
    if (state.status === "absent") state.at = packed(at);
    else displace(sim, sim.setup.creatures[index], packed(at), "placed");
  }
  const step = { ...last, world: sim.world, events: [], stops: [], lines: [], cause: "edit" } as const;
  return { ...game, steps: [...game.steps, step] };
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

/** The same change for `vary` and `writeVariation`, which check it. Walks are no part of it: `walksOf` gives those. */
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
