import { FOOTPRINTS } from "../../../engine/creatures/size.ts";
import type { Snapshot } from "../../../engine/snapshots.ts";
import { isInPlay } from "../../../engine/world.ts";
import { type Cell, clampTo, mapArea, type Point, sameCell } from "../../../grid/cell.ts";
import { Grid } from "../../../grid/grid.ts";
import { nearerTo, nearest } from "../../../grid/nearest.ts";
import { Footprint } from "../../../grid/shapes/footprint.ts";
import { rulesetOf } from "../../../rules/index.ts";
import { compile } from "../../../scenario/compile/compile.ts";
import { turnOrder } from "../../../scenario/compile/turn-order.ts";
import { lastStep } from "../../../scenario/game/game.ts";
import { valueAt, withKeys } from "../../../scenario/keys.ts";
import { LIMITS } from "../../../scenario/limits.ts";
import { fold, slug } from "../../../scenario/names.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { Body } from "../../../view/layout.ts";
import type { Content } from "../../encounter/content.ts";
import { carryCreature } from "../switch/numbers.ts";
import { leaveTeam } from "./creatures.ts";

// Changes to creatures and hazards.

export type Section = "creatures" | "hazards";

export function pathOf({ creatures, hazards }: Scenario, id: string | undefined): [Section, number] | undefined {
  const [creature, hazard] = [creatures, hazards].map((list) => list.findIndex((one) => one.id === id));
  return creature >= 0 ? ["creatures", creature] : hazard >= 0 ? ["hazards", hazard] : undefined;
}

/** The encounter's game, if it has one, and whether that is on show. */
export type Play = Pick<Content, "game" | "atTable">;

export function worldOf({ game, atTable }: Play): Snapshot | undefined {
  return game && atTable ? lastStep(game).world : undefined;
}

function newId(scenario: Scenario, name: string, play: Play): string {
  return idMaker(scenario, play)(name);
}

/** Gives ids that are not in use. One that was taken out of the game keeps its id, or its past would become the newcomer's. */
export function idMaker({ creatures, hazards, weather, map }: Scenario, { game }: Play): (name: string) => string {
  const played = [...new Set(game?.steps.map(({ shape }) => shape))].flatMap((was) => [was.creatures, was.hazards]);
  const things = (game?.steps ?? []).flatMap(({ world }) => [world.buildings, world.objects]);
  const lists = [creatures, hazards, weather, map.buildings, map.objects, ...played, ...new Set(things)];
  const used = new Set(lists.flatMap((all) => all.map(({ id }) => fold(id))));
  const counts = new Map<string, number>();
  return (name) => {
    const start = slug(name).replace(/-\d+$/, "");
    let id = used.has(fold(slug(name))) ? start : slug(name);
    for (let n = counts.get(start) ?? 2; used.has(fold(id)); counts.set(start, ++n)) id = `${start}-${n}`;
    used.add(fold(id));
    return id;
  };
}

/** `Guard` and `Guard 1` are both followed by `Guard 2`. */
function newName({ creatures, hazards }: Scenario, original: string): string {
  const used = new Set([...creatures, ...hazards].map(({ name }) => fold(name ?? "")));
  const stem = original.replace(/\s+\d+$/, "").slice(0, LIMITS.nameLength - 10);
  let name = original;
  for (let n = 2; used.has(fold(name)); n++) name = `${stem} ${n}`;
  return name;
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
function roomNear(scenario: Scenario, size: number, wanted: Cell, world?: Snapshot, except = -1): Cell {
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
  const id = newId(scenario, entry.kind, play);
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

/** One that walks at random misses the party in most fights, so it starts with a path across them. */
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

export interface Copied {
  readonly section: Section;
  readonly entry: Record<string, unknown>;
  readonly id: string;
  /** Unless it is called by its id. */
  readonly name: string | undefined;
  /** Where it stood as it was copied. */
  readonly at: Cell;
  /** It may be pasted into another encounter, with another grid and other rules. */
  readonly size: { readonly square: number; readonly hex: number };
  readonly rules: string;
}

export function copyOf(scenario: Scenario, id: string | undefined, play: Play = {}): Copied | undefined {
  const path = pathOf(scenario, id);
  if (!path || !id) return undefined;
  const [section, index] = path;
  const [piece, world] = [scenario[section][index], worldOf(play)];
  const entry = (valueAt(scenario.source, section) as unknown[])[index];
  return {
    section,
    entry: withKeys(entry, { id: undefined, name: undefined, at: undefined, ropedTo: undefined }),
    id,
    name: valueAt(entry, "name") ? piece.name : undefined,
    at: world?.[section === "creatures" ? section : "funnels"][index].at ?? piece.at,
    size: "footprint" in piece ? FOOTPRINTS[piece.size] : piece.rules.size,
    rules: scenario.book.id,
  };
}

export function paste(file: Editable, scenario: Scenario, copied: Copied, play: Play = {}): string {
  const { section, at, rules } = copied;
  const size = copied.size[scenario.map.layout === "square" ? "square" : "hex"];
  const books = { from: rulesetOf(rules), to: rulesetOf(scenario.book.id) };
  const isForeign = section === "creatures" && books.from !== books.to;
  const entry = isForeign ? carryCreature(copied.entry, books).entry : copied.entry;
  const name = copied.name && newName(scenario, copied.name);
  const id = newId(scenario, name ?? copied.id, play);
  const beside: Cell = [at[0] + Math.ceil(Math.sqrt(size)), at[1]];
  file.push([section], {
    id,
    name,
    ...entry,
    at: section === "creatures" ? roomNear(scenario, size, at, worldOf(play)) : funnelCell(scenario, size, beside),
  });
  return id;
}

/** Drops the pins, interventions, ropes and chases that name any of these. */
export function forget(file: Editable, scenario: Scenario, ids: readonly string[]): void {
  const names = (entry: unknown, keys: readonly string[]): boolean =>
    Object.entries(entry as object).some(
      ([key, value]) => keys.includes(fold(key)) && ids.some((id) => fold(id) === fold(String(value))),
    );
  for (const holder of [[], ["whatIf"], ["table"]]) {
    for (const list of ["pins", "interventions"]) {
      const entries = (file.get([...holder, list]) ?? []) as unknown[];
      for (const [i, entry] of [...entries.entries()].reverse())
        if (names(entry, ["by", "on", "before", "after", "target"])) file.splice([...holder, list], i, 1);
    }
  }
  for (const [i, { ropedTo }] of scenario.creatures.entries())
    if (ropedTo !== undefined && ids.includes(ropedTo)) file.set(["creatures", i, "ropedTo"], undefined);
  for (const [i, { course }] of scenario.hazards.entries()) {
    if (course.moves !== "chase" || !ids.includes(course.target ?? "")) continue;
    file.set(["hazards", i, "target"], undefined);
    file.set(["hazards", i, "moves"], "chase");
  }
}

export function removePiece(file: Editable, scenario: Scenario, id: string): void {
  const path = pathOf(scenario, id);
  if (!path) return;
  const order = turnOrder(scenario);
  // What the GM did to others around its turn still happens at that point.
  for (const { path: at, before, after } of scenario.interventions) {
    if (before !== id && after !== id) continue;
    file.set([...at, "before"], undefined);
    file.set([...at, "after"], order[order.indexOf(id) - 1]);
  }
  forget(file, scenario, [id]);
  const entries = valueAt(scenario.source, path[0]) as unknown[];
  // Dice follow ids, and one that was made up from a place in the list would change.
  for (const [i, other] of scenario[path[0]].entries())
    if (!valueAt(entries[i], "id")) file.set([path[0], i, "id"], other.id);
  file.splice([path[0]], path[1], 1);
  if (path[0] === "creatures") leaveTeam(file, scenario, path[1]);
}
