import type { Simulation } from "../../engine/simulation.ts";
import type { Snapshot } from "../../engine/snapshots.ts";
import { cellNumber, cellNumbered, inArea, sameCell } from "../../grid/cell.ts";
import { nearest } from "../../grid/nearest.ts";
import { piecesOf } from "../../grid/segment.ts";
import type { Scenario } from "../scenario.ts";
import { capital, cellsWords, cellWords, count } from "../words.ts";
import { newIn } from "./flags.ts";
import type { Shape, Tell, ThingShape } from "./game.ts";
import { hashOfLine, matchGround } from "./ground-shape.ts";
import { inverted } from "./matching.ts";
import { whereNow } from "./recast-ground.ts";

// `recast` has carried the wreckage over already. This tells the GM what became of it.

/** The two versions of a scenario, and the world as it was in the first. */
export interface Edit {
  readonly was: Shape;
  readonly now: Shape;
  readonly scenario: Scenario;
  readonly before: Snapshot;
}

/** A wood that is planted or cleared gets one line, and not one for each tree. */
const MOST_TOLD = 5;

/** How far wreckage is shifted to find room. */
const REACH = 10;

function nameOf({ id, name, hasOwnId, kind, outline }: ThingShape): string {
  const noun = hasOwnId ? id.replace(/-\d+$/, "") : outline === undefined || kind === "fence" ? kind : "building";
  return name ? capital(name) : `The ${noun.replaceAll("-", " ")}`;
}

const placed = (thing: ThingShape): string => `${nameOf(thing)}${thing.name ? "" : ` at ${cellWords(thing.at)}`}`;

function tellAll(lines: readonly string[], noun: string, what: string, tell: Tell): void {
  if (lines.length > MOST_TOLD) tell(`${count(lines.length, noun)} ${what}.`);
  else for (const line of lines) tell(line);
}

export function fitGround(sim: Simulation, edit: Edit, tell: Tell): void {
  const hasShifted = shiftWreckage(sim);
  if (edit.was === edit.now && !hasShifted) return;
  fitBuildings(sim, edit, tell);
  tellRestored(sim, edit, tell);
  fitObjects(sim, edit, tell);
}

/** A wall may have been drawn where a thrown object lies. Returns whether one was. */
function shiftWreckage({ setup: { ground, terrain }, world }: Simulation): boolean {
  // A door that is shut on one is a move, and no edit.
  const gates = { doors: world.doors.map(() => true), broken: world.broken };
  const builtOver = ground.objects.filter(({ index, at, passage }) => {
    const state = world.objects[index];
    return !sameCell(state.at, at) && !passage.fits(state.at, gates);
  });
  for (const { index, at: start, passage } of builtOver) {
    const state = world.objects[index];
    state.at = nearest(terrain.grid, state.at, REACH, (at) => passage.fits(at, world)) ?? start;
  }
  return builtOver.length > 0;
}

function fitBuildings({ world }: Simulation, { was, now, scenario }: Edit, tell: Tell): void {
  const { buildings: places, moved } = matchGround(was, now, scenario);
  const [old = [], all = []] = [was.buildings, now.buildings];
  const kept = inverted(places);
  const gone = old.filter((_, i) => !kept.has(i)).map((one) => `${placed(one)} is no longer a building.`);
  tellAll(gone, "building", "are taken out of the game", tell);
  const added = all
    .filter((_, i) => places[i] < 0)
    .map((one) => `${placed(one)} is added, with the build ${one.kind}.`);
  tellAll(added, "building", "are added", tell);
  const changed = all.flatMap((one, i) => {
    const { openingsLost, roofLost, wallsDown } = world.buildings[i];
    const damage = openingsLost + roofLost + wallsDown > 0 ? ", and keeps its damage" : "";
    const rebuilt = places[i] >= 0 && old[places[i]].kind !== one.kind;
    return [
      ...(moved.includes(i) ? [`${nameOf(one)} is now at ${cellWords(one.at)}${damage}.`] : []),
      ...(rebuilt ? [`${placed(one)} now has the build ${one.kind}${damage}.`] : []),
    ];
  });
  tellAll(changed, "change", "are made to buildings, which keep their damage", tell);
}

/** Only what can break can be broken, so a wall or a roof that no longer can is whole. */
function tellRestored({ setup: { terrain }, world }: Simulation, edit: Edit, tell: Tell): void {
  const { was, now, scenario, before } = edit;
  const { map } = scenario;
  const kept = inverted(matchGround(was, now, scenario).gates);
  const lost = newIn(before.broken).flatMap((gate) => (kept.has(gate) ? [] : gate - was.doors.length));
  const lines = new Set(
    (lost.length > 0 ? [...map.walls, ...map.windows, ...map.lowWalls] : []).flatMap(piecesOf).map(hashOfLine),
  );
  const walls = lost.filter((i) => {
    const cell = was.solids?.[i - was.sections.length];
    return cell ? terrain.touchesLayer("solid", terrain.singleCell, cell) : lines.has(was.sections[i]);
  });
  const place = whereNow(was, now, scenario);
  const roof = newIn(before.roofless)
    .map((number) => place(cellNumbered(was, number)))
    .filter((cell) => inArea(cell, terrain.area) && !world.roofless[cellNumber(now, cell)])
    .filter((cell) => terrain.whollyInLayer("roofs", terrain.singleCell, cell));
  const cells = (n: number): string => cellsWords(terrain.grid, n);
  const parts = [
    walls.length > 0 && `${cells(walls.length)} of wall`,
    roof.length > 0 && `${cells(roof.length)} of roof`,
  ].filter(Boolean);
  if (parts.length > 0) tell(`What can no longer break is whole again: ${parts.join(" and ")}.`);
}

function fitObjects({ setup, world }: Simulation, { was, now, scenario, before }: Edit, tell: Tell): void {
  const { objects: places } = matchGround(was, now, scenario);
  const [old = [], all = []] = [was.objects, now.objects];
  const kept = inverted(places);
  const gone = old.flatMap((one, i) => {
    const { at, status } = before.objects[i];
    const rubble = status === "toppled" && before.rubble[cellNumber(was, at)] ? " Its wreckage stays." : "";
    return kept.has(i) ? [] : `${placed({ ...one, at })} is taken out of the game.${rubble}`;
  });
  tellAll(gone, "object", "are taken out of the game", tell);
  const added = all.filter((_, i) => places[i] < 0).map((one) => `${nameOf(one)} appears at ${cellWords(one.at)}.`);
  tellAll(added, "object", "appear", tell);
  const changed = setup.ground.objects.flatMap(({ index }) => {
    const [state, from, one] = [world.objects[index], places[index], all[index]];
    if (from < 0) return [];
    const lies = state.status === "toppled" ? ", and is still toppled" : "";
    const named = placed({ ...old[from], at: before.objects[from].at });
    return [
      ...(old[from].kind === one.kind ? [] : [`${named} is now of the kind ${one.kind}${lies}.`]),
      ...(sameCell(before.objects[from].at, state.at) ? [] : [`${named} is now at ${cellWords(state.at)}${lies}.`]),
    ];
  });
  tellAll(changed, "change", "are made to objects", tell);
}
