import type { Hideable, Scenario } from "../scenario.ts";
import type { Game } from "./game.ts";

const piecesOf = ({ creatures, hazards, map }: Scenario): readonly (Hideable & { id: string })[] => [
  ...creatures,
  ...hazards,
  ...map.objects,
];

/** The ids of the creatures, hazards and objects that have been in a game, and that its scenario no longer has. */
export function removedFrom({ steps }: Game, scenario: Scenario): Set<string> {
  const removed = new Set<string>();
  for (const { creatures, hazards, objects = [] } of new Set(steps.map(({ shape }) => shape)))
    for (const { id } of [...creatures, ...hazards, ...objects]) removed.add(id);
  for (const { id } of piecesOf(scenario)) removed.delete(id);
  return removed;
}

/** The game with its `hidden` brought up to date. It is the same object if that has not changed. */
export function withHidden(game: Game, scenario: Scenario): Game {
  const { hidden: before = [], ...rest } = game;
  const now = new Set(piecesOf(scenario).flatMap(({ id, hidden }) => (hidden ? id : [])));
  const others = before.filter((id) => !now.has(id));
  const removed = others.length > 0 ? removedFrom(game, scenario) : undefined;
  const hidden = [...now, ...others.filter((id) => removed?.has(id))];
  if (String(hidden) === String(before)) return game;
  return hidden.length > 0 ? { ...rest, hidden } : rest;
}
