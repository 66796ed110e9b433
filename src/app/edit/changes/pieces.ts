import type { Snapshot } from "../../../engine/snapshots.ts";
import { isInPlay } from "../../../engine/world.ts";
import { type Cell, clampTo, mapArea, type Point, sameCell } from "../../../grid/cell.ts";
import { Grid } from "../../../grid/grid.ts";
import { nearerTo, nearest } from "../../../grid/nearest.ts";
import { Footprint } from "../../../grid/shapes/footprint.ts";
import { compile } from "../../../scenario/compile/compile.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { Body } from "../../../view/layout.ts";
import { idMaker } from "./ids.ts";
import { type Play, worldOf } from "./play.ts";

// Placing and moving creatures and hazards, which together are pieces.

export type Section = "creatures" | "hazards";

export function pathOf({ creatures, hazards }: Scenario, id: string | undefined): [Section, number] | undefined {
  const [creature, hazard] = [creatures, hazards].map((list) => list.findIndex((one) => one.id === id));
  return creature >= 0 ? ["creatures", creature] : hazard >= 0 ? ["hazards", hazard] : undefined;
}

/** The `at` cell that puts the middle of something this size under a point. */
export function cellUnder(grid: Grid, size: number, { x, y }: Point): Cell {
  const [origin, middle] = [grid.center([0, 0]), new Body(grid, size).middle([0, 0])];
  return grid.cellAt({ x: x - middle.x + origin.x, y: y - middle.y + origin.y });
}

/**
 * The nearest place on the map with room for a creature of this size. The one at `except` is the one being moved.
 * In a game it has to be free now, and clear of the first places of only those who come in with it.
 */
export function roomNear(scenario: Scenario, size: number, wanted: Cell, world?: Snapshot, except = -1): Cell {
  const { terrain, creatures } = compile(scenario);
  const passage = terrain.passage(size);
  const atStart = { doors: scenario.map.doors.map(({ open }) => open), broken: {} };
  const taken = creatures.flatMap(({ at, footprint, arrives }, i) => {
    const state = world?.creatures[i];
    const comesWithIt = !world?.round || !state || (arrives ?? 0) >= world.round;
    const stands = state && isInPlay(state) && state.held === null;
    const places = i === except ? [] : [...(comesWithIt ? [at] : []), ...(stands ? [state.at] : [])];
    return places.map((place) => ({ place, footprint }));
  });
  const fits = (at: Cell): boolean =>
    passage.footprint.whollyIn(at, terrain.area) &&
    passage.fits(at, atStart) &&
    passage.fits(at, world) &&
    !taken.some(({ place, footprint }) => passage.footprint.overlaps(at, footprint, place));
  const from = clampTo(wanted, terrain.area);
  // It stays on the side of a wall that was meant, if that has room.
  const isReached = (at: Cell): boolean => terrain.passage(1).joins(from, at, world ?? atStart);
  return (
    nearest(terrain.grid, from, 4, (at) => fits(at) && isReached(at)) ?? nearest(terrain.grid, from, 12, fits) ?? wanted
  );
}

/** A walled map has to hold the whole of a funnel. */
export function funnelCell({ map }: Scenario, size: number, wanted: Cell): Cell {
  const grid = new Grid(map.layout);
  const footprint = new Footprint(grid, size);
  return map.edge === "open"
    ? wanted
    : (nearest(grid, clampTo(wanted, mapArea(map)), size + 2, (at) => footprint.whollyIn(at, mapArea(map))) ?? wanted);
}

export function addCreature(
  file: Editable,
  scenario: Scenario,
  entry: { kind: string; team: string; tactic?: string; level?: number },
  size: number,
  at: Cell,
  play: Play = {},
): string {
  const id = idMaker(scenario, play)(entry.kind);
  file.push(["creatures"], { id, ...entry, at: roomNear(scenario, size, at, worldOf(play)) });
  return id;
}

/** Where the party stands, or with no party the middle of the map. */
export function partyPlaces({ map, creatures, party }: Scenario, play: Play): Cell[] {
  const members = (worldOf(play)?.creatures ?? creatures)
    .filter((_, i) => creatures[i].team === party)
    .map(({ at }) => at);
  return members.length > 0 ? members : [[map.width >> 1, map.height >> 1]];
}

/** A path across the party, for a hazard that would miss it in most fights by moving at random. */
export function pathAcross(scenario: Scenario, size: number, from: Cell, play: Play = {}): Cell[] {
  const { map } = scenario;
  const grid = new Grid(map.layout);
  const sorted = partyPlaces(scenario, play).toSorted((a, b) => nearerTo(grid, from, a, b));
  const stops = [...new Set([sorted[0], sorted[sorted.length - 1]])].map((cell) =>
    cellUnder(grid, size, grid.center(cell)),
  );
  const [before, last] = [from, ...stops].slice(-2);
  const stretch = 10 / (grid.steps(before, last) || 1);
  const beyond: Cell = [
    Math.round(last[0] + (last[0] - before[0]) * stretch),
    Math.round(last[1] + (last[1] - before[1]) * stretch),
  ];
  return [...stops, clampTo(beyond, mapArea(map))].map((cell) => funnelCell(scenario, size, cell));
}

export function movePiece(file: Editable, scenario: Scenario, id: string, to: Cell): void {
  const path = pathOf(scenario, id);
  if (!path) return;
  const [section, index] = path;
  const at =
    section === "creatures"
      ? roomNear(scenario, scenario.creatures[index].footprint, to, undefined, index)
      : funnelCell(scenario, scenario.hazards[index].size, to);
  if (!sameCell(at, scenario[section][index].at)) file.set([...path, "at"], at);
}

/** A route for a creature, or a path for a hazard. With no cells it goes back to its usual way. */
export function setWay(file: Editable, scenario: Scenario, id: string, cells: readonly Cell[]): void {
  const path = pathOf(scenario, id);
  if (!path) return;
  const isHazard = path[0] === "hazards";
  const followsOne = isHazard
    ? scenario.hazards[path[1]].course.moves === "path"
    : scenario.creatures[path[1]].tactic === "route";
  // A way that is only drawn again keeps what goes with it.
  if (!followsOne || cells.length === 0)
    for (const key of isHazard ? ["moves", "heading", "target", "afterPath"] : ["tactic"])
      file.set([...path, key], undefined);
  const kept = cells.map((cell) =>
    isHazard ? funnelCell(scenario, scenario.hazards[path[1]].size, cell) : clampTo(cell, mapArea(scenario.map)),
  );
  file.set([...path, isHazard ? "path" : "route"], kept.length > 0 ? kept : undefined);
}
