import { stepsFor } from "../../../engine/space/distance.ts";
import type { Snapshot } from "../../../engine/world.ts";
import { type Cell, type Point, sameCell } from "../../../grid/cell.ts";
import { Grid } from "../../../grid/grid.ts";
import { gatesOf } from "../../../grid/terrain/map-data.ts";
import { compile } from "../../../scenario/compile/compile.ts";
import { valueAt } from "../../../scenario/keys.ts";
import type { Path } from "../../../scenario/problems.ts";
import type { Scenario, ScenarioBuilding, ScenarioObject } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { isNear } from "./lines.ts";
import { removeMentions } from "./removing.ts";
import { listInMap } from "./written.ts";

// What buildings and objects, which together are things, have in common.

export type Thing = ScenarioBuilding | ScenarioObject;
type List = "buildings" | "objects";

export function thingOf({ map }: Scenario, id: string | undefined): Thing | undefined {
  return map.objects.find((one) => one.id === id) ?? map.buildings.find((one) => one.id === id);
}

export function pathOfThing({ map }: Scenario, thing: Thing): Path {
  const list = "build" in thing ? "buildings" : "objects";
  return ["map", list, map[list].findIndex(({ id }) => id === thing.id)];
}

/** In cells: how near to a wall a click selects its building. It is the only way to select a fence. */
const BY_A_WALL = 0.3;

/** In a game, a storm may have moved it. */
export function placeOf({ id, at }: ScenarioObject, world?: Pick<Snapshot, "objects">): Cell {
  return world?.objects.find((one) => one.id === id)?.at ?? at;
}

type Wreckage = Pick<Snapshot, "objects" | "doors" | "broken">;

/** The cells of each object, where a world has it or else where it starts. A felled one has all that it lies along. */
export function objectCells(scenario: Scenario, world?: Wreckage): Cell[][] {
  const grid = new Grid(scenario.map.layout);
  return scenario.map.objects.map(({ at, cells }, i) => [
    ...cells.map((cell) => grid.step(cell, grid.offset(at, world?.objects[i]?.at ?? at))),
    ...(world ? trunkCells(scenario, world, i) : []),
  ]);
}

/** The cells that a felled object lies along. They end at a wall or a cliff. */
function trunkCells(scenario: Scenario, world: Wreckage, index: number): Cell[] {
  const [{ fixed, length }, state] = [scenario.map.objects[index].rules, world.objects[index]];
  if (!fixed || !length || !state?.heading) return [];
  const setup = compile(scenario);
  const { grid, heights, singleCell } = setup.terrain;
  const way = grid.towards(state.heading);
  const toWall = setup.terrain.passage(1).run(state.at, way, stepsFor(setup, way, length), world);
  const steps = heights.run(singleCell, state.at, way, toWall, heights.under(singleCell, state.at));
  return Array.from({ length: steps }, (_, i) => grid.step(state.at, way, i + 1));
}

export function thingAt(scenario: Scenario, point: Point, world?: Wreckage): Thing | undefined {
  const { map } = scenario;
  const cell = new Grid(map.layout).cellAt(point);
  const covers = (cells: readonly Cell[]): boolean => cells.some((one) => sameCell(one, cell));
  const here = objectCells(scenario, world).flatMap((cells, i) => (covers(cells) ? [i] : []));
  // One that stands is above a trunk that has fallen by it.
  const object = map.objects[here.findLast((i) => world?.objects[i]?.status === "standing") ?? here.at(-1) ?? -1];
  const ownerOf = (parts: readonly { readonly building?: number }[]): ScenarioBuilding | undefined =>
    map.buildings[parts.find(({ building }) => building !== undefined)?.building ?? -1];
  const byLine = ownerOf(gatesOf(map).filter(({ line }) => isNear(line, point, BY_A_WALL)));
  return (
    object ??
    (byLine?.rules.fence ? byLine : undefined) ??
    map.buildings.find(({ cells, rules }) => !rules.fence && covers(cells)) ??
    byLine ??
    ownerOf(map.blocks.filter(({ cells }) => covers(cells)))
  );
}

/**
 * Writes the ids that the file leaves out. Dice depend on ids, and these would change with a name, a kind or a place in
 * the list.
 */
function keepIds(file: Editable, scenario: Scenario, list: List): void {
  const entries = listInMap(scenario, list);
  for (const [i, { id }] of scenario.map[list].entries())
    if (!valueAt(entries[i], "id")) file.set(["map", list, i, "id"], id);
}

/** Sets its name, its build or its kind. */
export function setThingKey(file: Editable, scenario: Scenario, thing: Thing, key: string, value: unknown): void {
  keepIds(file, scenario, "build" in thing ? "buildings" : "objects");
  file.set([...pathOfThing(scenario, thing), key], value);
}

/** Takes out their entries, with the pins that name them. A building's walls and roof stay, and no longer break. */
export function removeThings(file: Editable, scenario: Scenario, list: List, things: readonly Thing[]): void {
  if (things.length === 0) return;
  const ids = things.map(({ id }) => id);
  keepIds(file, scenario, list);
  removeMentions(file, scenario, ids);
  for (const [i, { id }] of [...scenario.map[list].entries()].reverse())
    if (ids.includes(id)) file.splice(["map", list], i, 1);
}
