import { cachesAreOn } from "../../cache/cache.ts";
import type { Setup } from "../../engine/setup.ts";
import { Pathfinder } from "../../grid/search/pathfinder.ts";
import { pointsBeside } from "../../grid/segment.ts";
import { Terrain } from "../../grid/terrain/terrain.ts";
import type { ScenarioMap } from "../scenario.ts";

type CompiledMap = Pick<Setup, "terrain" | "pathfinder" | "breakables">;

const byObject = new WeakMap<ScenarioMap, CompiledMap>();
/** The last few, by their contents. A variant, an edit and a job sent to a worker each bring a copy of the same map. */
const recent = new Map<string, CompiledMap>();
const MOST_RECENT = 2;

/** The map is compiled apart from the cast, so that all scenarios on it share its masks and its remembered searches. */
export function compileMap(map: ScenarioMap): CompiledMap {
  const { picture: _picture, labels: _labels, ground: _ground, hidden: _hidden, ...played } = map;
  if (!cachesAreOn()) return build(played);
  let compiled = byObject.get(map);
  if (compiled) return compiled;
  const text = JSON.stringify(played);
  compiled = recent.get(text) ?? build(played);
  byObject.set(map, compiled);
  recent.delete(text);
  recent.set(text, compiled);
  for (const old of [...recent.keys()].slice(0, -MOST_RECENT)) recent.delete(old);
  return compiled;
}

function build(map: Terrain["map"]): CompiledMap {
  const terrain = new Terrain(map);
  const { grid } = terrain;
  return {
    terrain,
    pathfinder: new Pathfinder(terrain),
    breakables: terrain.gates.flatMap(({ hp, line }, gate) =>
      hp === undefined ? [] : [{ gate, hp, beside: pointsBeside(line).map((point) => grid.cellAt(point)) }],
    ),
  };
}
