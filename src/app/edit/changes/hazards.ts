import { extentOf } from "../../../engine/hazards/shapes/extent.ts";
import type { FunnelSpec } from "../../../engine/hazards/spec.ts";
import { newWorld } from "../../../engine/new-world.ts";
import type { Snapshot } from "../../../engine/snapshots.ts";
import type { World } from "../../../engine/world.ts";
import { type Cell, clampTo, mapArea, sameCell } from "../../../grid/cell.ts";
import type { Compass } from "../../../grid/compass.ts";
import { Grid, gridKindOf } from "../../../grid/grid.ts";
import { bearing } from "../../../narrate/words.ts";
import type { HazardKind } from "../../../rules/ruleset.ts";
import { compile } from "../../../scenario/compile/compile.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { Body } from "../../../view/layout.ts";
import { idMaker } from "./ids.ts";
import { cellUnder, funnelCell, partyPlaces, pathAcross, setWay } from "./pieces.ts";
import { type Play, worldOf } from "./play.ts";

// Placing a hazard, and giving it a way that meets the party.

/** What decides which keys of its entry a hazard has a use for. */
type Movement = Partial<Pick<FunnelSpec, "moves" | "speed" | "across" | "steeredBy">> & { readonly flood?: unknown };

export function usesHeading({ moves, speed, across }: Movement): boolean {
  return speed === 0 ? across !== undefined : moves === "straight" || moves === "downhill";
}

/** The cells that stand for a hazard on the map: in a game, or else at the start. For a flood, those of its source. */
export function coveredBy(scenario: Scenario, index: number, game?: Snapshot): readonly Cell[] {
  const setup = compile(scenario);
  const [hazard, world] = [setup.hazards[index], (game as World | undefined) ?? newWorld(setup, scenario.seed)];
  return hazard.type === "flood" ? hazard.footprint.cells(hazard.at) : extentOf({ setup, world }, hazard).cells();
}

function middleOfParty(scenario: Scenario, play: Play): Cell {
  const places = partyPlaces(scenario, play);
  const mean = (axis: 0 | 1): number => Math.round(places.reduce((sum, at) => sum + at[axis], 0) / places.length);
  return [mean(0), mean(1)];
}

/** On hexes it is one of the six ways that a hazard can go. */
function headingToParty(scenario: Scenario, size: number, at: Cell, play: Play): Compass {
  const grid = new Grid(scenario.map.layout);
  const [from, to] = [grid.cellAt(new Body(grid, size).middle(at)), middleOfParty(scenario, play)];
  return grid.towards(sameCell(from, to) ? "east" : bearing(grid, from, to)).name;
}

/** Beside the party, on the side with more room: near enough to matter, and not on top of it. */
export function startingCell(scenario: Scenario, { size, speed, reach = 0 }: HazardKind, play: Play): Cell {
  const { map } = scenario;
  const [grid, [x, y]] = [new Grid(map.layout), middleOfParty(scenario, play)];
  const way = x >= map.width / 2 ? -1 : 1;
  const outermost = way * Math.max(...partyPlaces(scenario, play).map(([own]) => own * way));
  const gap = Math.ceil(size.square / 2) + Math.min(10, Math.max(2, speed, reach - 1));
  const middle = clampTo([outermost + way * gap, y], mapArea(map));
  return clampTo(cellUnder(grid, size[gridKindOf(map.layout)], grid.center(middle)), mapArea(map));
}

/** A wind that is left to the dice would blow it away from the party in most fights. */
function blowTowardsParty(file: Editable, scenario: Scenario, movement: Movement, towards: Compass, play: Play): void {
  const followsWind = movement.moves === "drift" || movement.steeredBy?.includes("wind");
  const isFree = !scenario.wind && scenario.weather.length === 0 && scenario.hazards.length <= 1 && !play.game;
  if (followsWind && isFree) file.set(["wind"], towards);
}

export function addHazard(
  file: Editable,
  scenario: Scenario,
  kind: string,
  size: number,
  wanted: Cell,
  play: Play = {},
): string {
  const id = idMaker(scenario, play)(kind);
  const at = funnelCell(scenario, size, wanted);
  const rules = scenario.book.hazards[kind];
  const { moves = "random", speed, flood }: Movement = rules;
  const [heading, round] = [headingToParty(scenario, size, at, play), worldOf(play)?.round];
  const wanders = speed > 0 && (moves === "random" || moves === "fire");
  file.push(["hazards"], {
    id,
    kind,
    at,
    path: flood || wanders ? pathAcross(scenario, size, at, play) : undefined,
    heading: !flood && usesHeading(rules) ? heading : undefined,
    // Its warning takes a round in mid-game too.
    start: rules.warning && round ? round + 1 : undefined,
  });
  if (scenario.hazards.length === 0) blowTowardsParty(file, scenario, rules, heading, play);
  return id;
}

/** Gives a hazard one way of moving, whatever its kind's is. */
export function setMoves(file: Editable, scenario: Scenario, index: number, moves: string, play: Play = {}): void {
  const { id, size, rules, heading, at: start } = scenario.hazards[index];
  const at = worldOf(play)?.funnels[index].at ?? start;
  setWay(file, scenario, id, moves === "path" ? pathAcross(scenario, size, at, play) : []);
  if (moves === "path") return;
  const { moves: own = "random" }: Movement = rules;
  const isHeaded = usesHeading({ ...rules, moves: moves as Movement["moves"] });
  // A heading alone would make it go straight.
  file.set(["hazards", index, "moves"], moves === own ? undefined : moves);
  file.set(["hazards", index, "heading"], isHeaded ? (heading ?? headingToParty(scenario, size, at, play)) : undefined);
}

/** Makes a hazard's entry fit its kind's new numbers. If it `follows` the kind, it gives up any way of its own. */
export function fitCourse(
  file: Editable,
  scenario: Scenario,
  index: number,
  movement: Movement,
  follows: boolean,
  play: Play,
): void {
  const { id, size, rules, heading, type, at: start } = scenario.hazards[index];
  const at = worldOf(play)?.funnels[index].at ?? start;
  const set = (key: string, value: unknown): void => file.set(["hazards", index, key], value);
  const has = (key: string): unknown => file.get(["hazards", index, key]);
  if (movement.flood) {
    if (!has("path")) setWay(file, scenario, id, pathAcross(scenario, size, at, play));
    for (const key of ["afterPath", "within", "heading"]) set(key, undefined);
    return;
  }
  const towards = headingToParty(scenario, size, at, play);
  if (follows) setWay(file, scenario, id, []);
  if (follows || movement.steeredBy?.join() !== rules.steeredBy?.join())
    blowTowardsParty(file, scenario, movement, towards, play);
  if (has("path") || has("moves") || has("target")) return;
  const [was, is] = [type === "funnel" && usesHeading(rules), usesHeading(movement)];
  if (follows || was !== is) set("heading", is ? (heading ?? towards) : undefined);
}
