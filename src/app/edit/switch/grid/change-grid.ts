import { ROLLS } from "../../../../engine/rolls/names.ts";
import { type Cell, cellsIn, type Point } from "../../../../grid/cell.ts";
import { Grid, type Layout } from "../../../../grid/grid.ts";
import { allSegments } from "../../../../grid/terrain/map-data.ts";
import { Terrain } from "../../../../grid/terrain/terrain.ts";
import { someOf } from "../../../../importers/account.ts";
import type { layOn } from "../../../../importers/maps/backdrop.ts";
import { withoutObjects } from "../../../../importers/maps/rooms.ts";
import { hazardName } from "../../../../narrate/words.ts";
import { valueAt } from "../../../../scenario/keys.ts";
import { LIMITS } from "../../../../scenario/limits.ts";
import { fold } from "../../../../scenario/names.ts";
import type { Scenario, ScenarioMap } from "../../../../scenario/scenario.ts";
import type { Editable } from "../../../../scenario/text/editable.ts";
import { capital, cellWords, count } from "../../../../scenario/words.ts";
import { houseKinds, scriptEntries } from "../../changes/entries.ts";
import { cellsInUse, withMapNow } from "../../changes/written.ts";
import { loadLeavingOut } from "../repair.ts";
import { sizesOf } from "../sizes.ts";
import { widenDoors } from "./doors.ts";
import { moveCells, moveLines } from "./ground.ts";
import { type Frame, Overlay, type Transform } from "./overlay.ts";
import { type Ground, keepPatches, moveCreatures, moveHazard } from "./places.ts";
import { keepRoofs } from "./roofs.ts";
import { roomsOf } from "./rooms.ts";
import { keepWalls, moveBuildings, moveHeights, moveObjects } from "./things.ts";

// Puts a map on another grid. Everything keeps its place on the ground, and so gets other cells.

export type LaidPicture = ReturnType<typeof layOn>;

export function setGrid(file: Editable, layout: string): void {
  file.set(["map", "grid"], layout === "square" ? "square" : "hex");
  file.set(["map", "layout"], layout === "square" ? undefined : layout);
}

/** From one column to the next, and from one row to the next. */
function strideOf(layout: Layout): Point {
  const grid = new Grid(layout);
  const [first, third] = [grid.center([0, 0]), grid.center([2, 2])];
  return { x: (third.x - first.x) / 2, y: (third.y - first.y) / 2 };
}

export function changeGrid(file: Editable, scenario: Scenario, layout: Layout): string[] {
  const { map } = scenario;
  const [old, now] = [map.layout, layout].map(strideOf);
  const [width, height] = [(map.width * old.x) / now.x, (map.height * old.y) / now.y].map(Math.round);
  return regrid(file, scenario, new Overlay(map, { layout, width, height }));
}

/** What is drawn stays where it is on the picture. */
export function layGridOnPicture(file: Editable, scenario: Scenario, layout: Layout, laid: LaidPicture): string[] {
  const { map, creatures, hazards } = scenario;
  if (!map.picture) return [];
  const { from, to } = map.picture;
  const scale = { x: (laid.to[0] - laid.from[0]) / (to.x - from.x), y: (laid.to[1] - laid.from[1]) / (to.y - from.y) };
  const transform: Transform = {
    scale,
    shift: { x: laid.from[0] - from.x * scale.x, y: laid.from[1] - from.y * scale.y },
  };
  const corners = [from.x, from.y, to.x, to.y];
  if (layout === map.layout && [...laid.from, ...laid.to].every((n, i) => Math.abs(n - corners[i]) < 1e-3)) return [];

  // The map covers the picture, and whatever was drawn beside it.
  const [onPicture, stride] = [new Overlay(map, { ...laid, layout }, transform), strideOf(layout)];
  const cells = [...cellsInUse(map), ...creatures.map(({ at }) => at)];
  const drawn = [
    ...cells.map((cell) => onPicture.oldGrid.center(cell)),
    ...allSegments(map).flatMap((line) => [line.from, line.to]),
  ].map((point) => onPicture.point(point));
  const side = (axis: "x" | "y", least: number): number =>
    drawn.reduce((most, point) => Math.max(most, Math.ceil(point[axis] / stride[axis] - 0.25)), least);
  const frame: Frame = { layout, width: side("x", laid.width), height: side("y", laid.height) };
  file.set(["map", "picture", "from"], laid.from);
  file.set(["map", "picture", "to"], laid.to);
  const account = regrid(file, scenario, new Overlay(map, frame, transform));
  return drawn.length + hazards.length > 0 ? account : [];
}

function regrid(file: Editable, scenario: Scenario, overlay: Overlay): string[] {
  const { layout, width, height } = overlay.now;
  const { hex } = overlay.grid;
  if (Math.max(width, height) > LIMITS.mapSide)
    throw new Error(`On that grid the map would be ${width} by ${height}, past the limit of ${LIMITS.mapSide} a side.`);
  const before = new Terrain(withoutObjects(scenario.map));
  const roomOf = roomsOf(before, "shut");
  if (layout !== scenario.map.layout) setGrid(file, layout);
  for (const side of ["width", "height"] as const)
    if (file.get(["map", side]) && overlay.now[side] !== scenario.map[side]) file.set(["map", side], overlay.now[side]);
  moveLines(file, scenario, overlay);
  const doors = moveCells(file, scenario, overlay, roomOf);
  for (const { path, entry } of scriptEntries(file, "interventions")) {
    const id = doors.get(String(valueAt(entry, "on")));
    if (id) file.set([...path, "on"], id);
  }
  moveHeights(file, scenario, overlay);
  moveBuildings(file, scenario, overlay);
  // The objects come last, as they need the new ground to find room on.
  const bare = (): Scenario => withMapNow(file, scenario, { objects: undefined });
  const widened = widenDoors(file, bare());
  keepRoofs(file, scenario.map, bare().map, overlay);
  let ground: Ground = { overlay, before, after: new Terrain(bare().map), roomOf };
  if (keepPatches(file, ground)) ground = { ...ground, after: new Terrain(bare().map) };
  keepWalls(file, scenario.map, ground.after.map as ScenarioMap, overlay);
  const shifted = moveObjects(file, scenario, ground);
  const after = scenario.map.objects.length > 0 ? new Terrain(withMapNow(file, scenario).map) : ground.after;

  const displaced = [...moveCreatures(file, scenario, { ...ground, after }), ...shifted];
  const resized = moveHazards(file, scenario, overlay);
  turnPinnedDirections(file, overlay);
  const closed = closedOff(ground);
  return [
    `The map is now ${width} by ${height} ${hex ? "hexes" : "squares"}, and all that is on it keeps its place on the ground.`,
    ...(displaced.length > 0
      ? [
          `Moved to the nearest place with room${scenario.creatures.some(({ ropedTo }) => ropedTo) ? ", or that a rope reaches" : ""}: ${someOf(displaced)}.`,
        ]
      : []),
    ...(widened.length > 0 ? [`Made wide enough to pass: ${someOf(widened)}.`] : []),
    ...resized,
    ...(closed.length > 0 ? [`Check the narrow ways: one to ${someOf(closed.map(cellWords), 3)} is now closed.`] : []),
    ...loadLeavingOut(file, scenario).account,
  ];
}

function moveHazards(file: Editable, scenario: Scenario, overlay: Overlay): string[] {
  const [wasHex, { hex }] = [overlay.oldGrid.hex, overlay.grid];
  const paths = [
    ...houseKinds(file, "hazards").map(({ path }) => path),
    ...scenario.hazards.map((_, i) => ["hazards", i]),
  ];
  for (const path of wasHex === hex ? [] : paths) {
    const sizes = sizesOf(file.get([...path, "size"]), wasHex);
    if (sizes) file.set([...path, "size"], sizes);
  }
  // The hazards' new sizes come from the rules, which load whatever the map and the pieces are like.
  const sized = loadLeavingOut(file, scenario, "kinds").scenario.hazards;
  const told = scenario.hazards.map((hazard, i) => {
    const [{ size }, name] = [sized[i], hazardName(scenario, hazard)];
    if (!moveHazard(file, scenario, i, size, overlay)) throw new Error(`On that grid there is no room for ${name}.`);
    return `${name} ${hex ? `covers ${count(size, "hex", "hexes")}` : `is ${count(size, "square")} a side`}`;
  });
  return wasHex === hex || told.length === 0 ? [] : [`${capital(someOf(told, 3))}.`];
}

/** A face of the direction die means another way on another grid. */
function turnPinnedDirections(file: Editable, { oldGrid, grid }: Overlay): void {
  const rolls = [ROLLS.direction, ROLLS.throwDirection].map(({ id }) => fold(id));
  for (const { path, entry } of scriptEntries(file, "pins")) {
    const way = oldGrid.directions[Number(valueAt(entry, "value")) - 1];
    if (way && rolls.includes(fold(String(valueAt(entry, "roll")))))
      file.set([...path, "value"], grid.towards(way.name).index + 1);
  }
}

/** A cell of each room that could be walked to before, and now cannot. */
function closedOff({ overlay, before, after }: Ground): Cell[] {
  const [was, is] = [before, after].map((terrain) => roomsOf(terrain, "open"));
  const rooms = new Map<number, Cell[]>();
  for (const cell of cellsIn(after.area))
    if (is(cell) > 0) rooms.get(is(cell))?.push(cell) ?? rooms.set(is(cell), [cell]);
  const seen = new Set<number>();
  // A stray cell or two in a corner is no room.
  return [...rooms.values()]
    .filter(({ length }) => length > 2)
    .sort((a, b) => b.length - a.length)
    .flatMap((cells) => {
      const middle = cells[cells.length >> 1];
      const old = was(overlay.source(middle));
      return old > 0 && seen.size === seen.add(old).size ? [middle] : [];
    });
}
