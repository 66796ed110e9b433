import { rangeBetween } from "../../engine/space/distance.ts";
import { type Cell, cellsIn, clampTo, inArea, mapArea, sameCell, widened } from "../../grid/cell.ts";
import { Footprint } from "../../grid/shapes/footprint.ts";
import { compile } from "../../scenario/compile/compile.ts";
import { distanceWords } from "../distances.ts";
import type { Landmark } from "../landmarks.ts";
import { ENCLOSURE } from "../places.ts";
import { bearing } from "../words.ts";
import { partOf } from "./names.ts";
import type { EventOf, Scene } from "./scene.ts";

// Places in words, by what stands on the map at this moment.

/** In cells. Anything further off does not help to find a place. */
const NEAR = { landmark: 3, creature: 12 };
const INTO = { in: "into", on: "onto", under: "under", at: "to" };

export function distance({ scenario, scenery }: Scene, cells: number): string {
  return distanceWords(scenario.book, scenery.grid, cells);
}

/** "15 feet north-east", with diagonals as the game counts them. */
export function way(scene: Scene, from: Cell, to: Cell): string {
  return `${distance(scene, rangeBetween(compile(scene.scenario), from, to))} ${bearing(scene.scenery.grid, from, to)}`;
}

export function isOnMap({ scenario }: Scene, cell: Cell): boolean {
  return inArea(cell, mapArea(scenario.map));
}

/** The landmarks on a cell, without the objects that have fallen. */
function landmarksAt(scene: Scene, cell: Cell): Landmark[] {
  return scene.scenery.at(cell).filter(({ of }) => !of || !scene.toppled.has(of.id));
}

export function isIndoors(scene: Scene, cell: Cell): boolean {
  return landmarksAt(scene, cell).some((one) => one.isCellar || scene.scenery.isRoofed(one));
}

function nameOf(scene: Scene, landmark: Landmark): string {
  const { of, name } = landmark;
  const lost = of && scene.losses.get(of.id)?.walls;
  const isRuin = lost && scene.scenery.isRoofed(landmark) && lost * 2 > scene.scenery.sizeOf(of.id).walls;
  return isRuin ? `the ruins of ${name}` : name;
}

/** A place inside a fence is not "in the fence". */
function inside(scene: Scene, cell: Cell): Landmark | undefined {
  return landmarksAt(scene, cell).find(({ word, name }) => word !== "at" && !ENCLOSURE.test(name));
}

/** The nearest thing to go by. One with a name of its own counts as a step nearer. */
function beside(scene: Scene, at: Cell, reach: number, isNamedOnly = false): Landmark | undefined {
  const { grid } = scene.scenery;
  const around = landmarksAt(scene, at).filter(({ word }) => word !== "at");
  let [best, least]: [Landmark | undefined, number] = [undefined, reach + 1];
  for (const cell of cellsIn(widened({ from: at, to: at }, reach)))
    for (const one of landmarksAt(scene, cell)) {
      const steps = grid.steps(at, cell);
      const gap = one.isNamed ? steps - 1.5 : steps;
      if (steps <= reach && gap < least && (one.isNamed || (one.of && !isNamedOnly)) && !around.includes(one))
        [best, least] = [one, gap];
    }
  return best;
}

/** "in the barn" or "by the old oak", if it is in or near anything. */
export function byLandmark(scene: Scene, at: Cell, reach = NEAR.landmark, isNamedOnly = false): string | undefined {
  const inner = inside(scene, at);
  if (inner) return `${inner.word} ${nameOf(scene, inner)}`;
  const next = beside(scene, at, 1, isNamedOnly);
  const near = next ?? beside(scene, at, reach, isNamedOnly);
  return near && `${next ? "by" : "near"} ${nameOf(scene, near)}`;
}

/** Of those who are up and out of doors, and whom the players can see. */
export function nearestCreature(
  scene: Scene,
  at: Cell,
  reach: number,
  self?: string,
): { id: string; at: Cell; gap: number } | undefined {
  return [...scene.creatures]
    .filter(([id, { status }]) => id !== self && status === "up")
    .map(([id, one]) => ({ id, at: one.at, gap: scene.scenery.grid.steps(one.at, at) }))
    .filter((one) => one.gap <= reach && !scene.creature(one.id).isHidden && !isIndoors(scene, one.at))
    .sort((a, b) => a.gap - b.gap)[0];
}

/** Any place: by a landmark, or else by the nearest creature but `self`, or else by the compass. */
export function where(scene: Scene, at: Cell, self?: string): string {
  const { scenario, scenery } = scene;
  const { grid } = scenery;
  const area = mapArea(scenario.map);
  if (!isOnMap(scene, at)) return `off to the ${bearing(grid, clampTo(at, area), at)}`;
  // "Near a tree" would not say where, on a map with many.
  const isNamed = inside(scene, at)?.isNamed ?? beside(scene, at, NEAR.landmark, true);
  const known = isNamed && byLandmark(scene, at, NEAR.landmark, true);
  if (known) return known;
  const nearest = nearestCreature(scene, at, NEAR.creature, self);
  if (nearest)
    return `${nearest.gap <= 1 ? "right beside" : `${way(scene, nearest.at, at)} of`} ${scene.creature(nearest.id).name}`;
  const middle: Cell = [area.to[0] >> 1, area.to[1] >> 1];
  return grid.steps(middle, at) <= NEAR.landmark ? "in the open" : `to the ${bearing(grid, middle, at)}`;
}

/** "into the barn" or "out of sight", if a move ends so. With a `reach`, also "towards the old oak". */
export function destination(scene: Scene, from: Cell, to: Cell, reach = 0): string | undefined {
  if (!isOnMap(scene, to)) return isOnMap(scene, from) ? "out of sight" : undefined;
  const inner = inside(scene, to);
  if (inner && !landmarksAt(scene, from).includes(inner)) return `${INTO[inner.word]} ${nameOf(scene, inner)}`;
  const next = reach > 0 && !inner && beside(scene, to, reach, true);
  const isNew = next && next !== beside(scene, from, reach, true) && !landmarksAt(scene, from).includes(next);
  return isNew ? `towards ${nameOf(scene, next)}` : undefined;
}

/** "through the paddock", for the first place with a name that a path enters and leaves again. */
export function passing(scene: Scene, path: readonly Cell[]): string | undefined {
  const ends = [path[0], path[path.length - 1]].flatMap((cell) => landmarksAt(scene, cell));
  const crossed = path.flatMap((cell) => landmarksAt(scene, cell)).find((one) => one.isNamed && !ends.includes(one));
  return crossed && `${crossed.word === "in" ? "through" : "over"} ${nameOf(scene, crossed)}`;
}

/** The shelter that a run is plainly aimed at. */
export function shelterAhead(scene: Scene, from: Cell, to: Cell): string | undefined {
  const { grid } = scene.scenery;
  const gapTo = ({ cells }: Landmark, at: Cell): number =>
    cells.reduce((least, cell) => Math.min(least, grid.steps(cell, at)), Infinity);
  const [nearest] = scene.scenery
    .shelters()
    .map((one) => ({ one, gap: gapTo(one, to) }))
    .sort((a, b) => a.gap - b.gap);
  const isAimedAt = nearest && (gapTo(nearest.one, from) - nearest.gap) * 2 >= grid.steps(from, to);
  const isStanding = nearest && nameOf(scene, nearest.one) === nearest.one.name;
  return isAimedAt && isStanding ? nearest.one.name : undefined;
}

type Obstacle = NonNullable<EventOf<"throw">["stoppedBy"]>;

export const OBSTACLES: Record<Obstacle, string> = {
  wall: "a wall",
  edge: "a wall",
  door: "a door",
  cliff: "the cliff",
  creature: "someone",
  object: "something solid",
};

/** What stopped a body that flew to `at`: "the barn wall", "a tree". */
export function obstacle(scene: Scene, stop: Obstacle, at: Cell, heading: string, size = 1): string {
  const { grid } = scene.scenery;
  const sort = stop === "door" && scene.scenery.hasHiddenDoorNear(at, size + 1) ? "wall" : stop;
  const body = new Footprint(grid, size).cells(at);
  const around = body.flatMap((cell) =>
    grid.neighbours(cell).map((next) => ({ next, points: bearing(grid, cell, next).split("-") })),
  );
  // A slanting flight can be stopped by what is on either side of it.
  const ahead = [
    ...around.filter(({ points }) => points.join("-") === heading),
    ...around.filter(({ points }) => points.every((point) => heading.includes(point))),
  ].flatMap(({ next }) => (body.some((cell) => sameCell(cell, next)) ? [] : [next]));
  const found = [...ahead, ...body, ...(sort === "object" ? around.map(({ next }) => next) : [])].flatMap((cell) =>
    landmarksAt(scene, cell),
  );
  if (sort === "object") return found.find(({ of }) => of && "kind" in of)?.name ?? OBSTACLES.object;
  const building = found.find(({ of }) => of && "build" in of && !of.rules.fence)?.name;
  if (!building || (sort !== "wall" && sort !== "door")) return OBSTACLES[sort];
  if (ENCLOSURE.test(building)) return sort === "wall" ? building : OBSTACLES.door;
  return partOf(building, sort);
}
