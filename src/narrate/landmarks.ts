import type { Snapshot } from "../engine/world.ts";
import { type Cell, cellsIn, inArea, mapArea } from "../grid/cell.ts";
import type { Grid } from "../grid/grid.ts";
import { Footprint } from "../grid/shapes/footprint.ts";
import { Heights } from "../grid/terrain/heights.ts";
import type { Scenario, ScenarioBuilding, ScenarioObject } from "../scenario/scenario.ts";
import { thingName } from "./words.ts";

// The things on a map that a place can be named by.

export interface Landmark {
  /** With its article: "the barn", "a tree". */
  readonly name: string;
  readonly cells: readonly Cell[];
  /** The word for being among its cells. */
  readonly word: "in" | "on" | "at" | "under";
  /** It has a name of its own, which says more than "a tree" or "the water". */
  readonly isNamed: boolean;
  readonly isCellar?: boolean;
  /** The building or the object that it is. */
  readonly of?: ScenarioBuilding | ScenarioObject;
}

/** A label is often written just outside what it names. */
const LABEL_REACH = 2;
/** A label on ground that covers more of the map than this names only its own spot. */
const MOST_OF_MAP = 1 / 4;

/** With a world, the objects that it has toppled are left out. */
export function landmarksOf(scenario: Scenario, grid: Grid, world?: Snapshot): Landmark[] {
  const { map } = scenario;
  const most = map.width * map.height * MOST_OF_MAP;
  const plain = (cells: readonly Cell[], word: Landmark["word"], one: string, several = one): Landmark[] =>
    patchesOf(grid, cells).map((patch, _, all) => ({
      name: all.length > 1 ? several : one,
      cells: patch,
      word,
      isNamed: false,
    }));
  const built = new Set(map.buildings.flatMap(({ cells, rules }) => (rules.fence ? [] : cells)).map(String));
  const features: Landmark[] = [
    ...plain(map.cellars, "in", "the cellar", "a cellar").map((one) => ({ ...one, isCellar: true })),
    ...map.buildings.map(
      (one): Landmark => ({ name: thingName(scenario, one), cells: one.cells, word: "in", isNamed: true, of: one }),
    ),
    ...plain(
      map.roofs.filter((cell) => !built.has(String(cell))),
      "under",
      "the roof",
      "a roof",
    ),
    ...map.objects.flatMap((one, i) => objectLandmark(scenario, grid, one, world?.objects[i])),
    ...plain(map.water, "in", "the water"),
    ...plain(map.stairs, "on", "the stairs"),
    ...heightsOf(scenario, grid).filter(({ cells }) => cells.length <= most),
    ...plain(map.difficult, "in", "").filter(({ cells }) => cells.length <= most),
    ...plain(map.solid, "at", "").filter(({ cells }) => cells.length <= most),
  ];
  const spots: Landmark[] = [];
  for (const { at, text } of map.labels) {
    const [cell, name] = [grid.cellAt(at), labelName(text, scenario)];
    const i = name ? labelled(grid, features, cell) : -1;
    const feature = features[i];
    if (feature && !feature.isNamed)
      features[i] = { ...feature, name, word: feature.word === "under" ? "in" : feature.word, isNamed: true };
    else if (name && name.toLowerCase() !== feature?.name.toLowerCase())
      spots.push({ name, cells: [cell], word: "at", isNamed: true });
  }
  return [...features.filter(({ name }) => name), ...spots];
}

/** The index of the feature that a label at this cell is about: the nearest, and of equals the first. */
function labelled(grid: Grid, features: readonly Landmark[], cell: Cell): number {
  const gaps = features.map(({ cells }) => cells.reduce((least, one) => Math.min(least, grid.steps(one, cell)), 99));
  const least = gaps.reduce((a, b) => Math.min(a, b), LABEL_REACH);
  return gaps.indexOf(least);
}

/** "Root cellar" is "the root cellar", and "Barn (hayloft)" is "the barn". What looks like a proper name is kept. */
export function labelName(text: string, { creatures }: Scenario): string {
  const words = (text.replace(/\s*\(.*\)\s*$/, "") || text).trim();
  if (/^(the|an?) /i.test(words)) return words.replace(/^./, (first) => first.toLowerCase());
  const owner = /^(.+?)['’]s? /.exec(words)?.[1];
  const hasCapitals = /.\p{Lu}/u.test(words);
  if (!/^\p{L}{2}/u.test(words) || (owner && (hasCapitals || creatures.some(({ name }) => name === owner))))
    return words;
  return `the ${hasCapitals ? words : words.toLowerCase()}`;
}

function objectLandmark(
  scenario: Scenario,
  grid: Grid,
  object: ScenarioObject,
  state: Snapshot["objects"][number] | undefined,
): Landmark[] {
  if (state?.status === "toppled") return [];
  const { rules, kind } = object;
  const isOneOfMany =
    !object.name &&
    object.id.startsWith(kind) &&
    scenario.map.objects.some((other) => other !== object && other.kind === kind);
  return [
    {
      name: isOneOfMany ? `${/^[aeiou]/i.test(rules.name) ? "an" : "a"} ${rules.name}` : thingName(scenario, object),
      cells: state ? new Footprint(grid, object.footprint).cells(state.at) : object.cells,
      word: rules.shelter ? "in" : "at",
      isNamed: !isOneOfMany,
      of: object,
    },
  ];
}

/** The tops and the hollows: level ground with nothing higher beside it, or nothing lower. */
function heightsOf({ map }: Scenario, grid: Grid): Landmark[] {
  const heights = new Heights(grid, map);
  if (heights.isFlat) return [];
  const area = mapArea(map);
  const levels = new Map<number, Cell[]>();
  for (const cell of cellsIn(area)) {
    const level = levels.get(heights.at(cell)) ?? [];
    levels.set(heights.at(cell), level);
    level.push(cell);
  }
  return [...levels].flatMap(([height, level]) =>
    patchesOf(grid, level).flatMap((cells): Landmark[] => {
      const beside = cells.flatMap((cell) => grid.neighbours(cell)).filter((cell) => inArea(cell, area));
      if (beside.every((cell) => heights.at(cell) <= height))
        return [{ name: "the high ground", cells, word: "on", isNamed: false }];
      const isHollow = beside.every((cell) => heights.at(cell) >= height);
      return isHollow ? [{ name: "the low ground", cells, word: "in", isNamed: false }] : [];
    }),
  );
}

/** The cells in groups that touch. */
function patchesOf(grid: Grid, cells: readonly Cell[]): Cell[][] {
  const left = new Set(cells.map(String));
  return cells.flatMap((first) => {
    if (!left.delete(String(first))) return [];
    const patch = [first];
    for (const cell of patch) patch.push(...grid.neighbours(cell).filter((next) => left.delete(String(next))));
    return [patch];
  });
}
