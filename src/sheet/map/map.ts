import { isMarked } from "../../engine/ground/state.ts";
import { extentOf } from "../../engine/hazards/shapes/extent.ts";
import { type Area, type Cell, cellNumber, cellsIn, clampTo, inArea } from "../../grid/cell.ts";
import type { Segment } from "../../grid/segment.ts";
import { CellSet } from "../../grid/shapes/cell-set.ts";
import { CLIFF } from "../../grid/terrain/heights.ts";
import { LAYERS, type MapData } from "../../grid/terrain/map-data.ts";
import { listed, signed } from "../../narrate/words.ts";
import { capital, cellWords } from "../../scenario/words.ts";
import { type Fight, hasCliffs, markOf } from "../fight.ts";
import {
  type Barrier,
  type Block,
  entry,
  type Fill,
  type MapFigure,
  present,
  sentences,
  type Token,
} from "../model.ts";
import { directionDieOf } from "../stat-blocks/moves.ts";
import { areaWords, objectGroups } from "../stat-blocks/things.ts";
import { knownMoves } from "./course.ts";

/** A figure with more columns or rows than this is too small to count cells on. */
const MOST_CELLS = 60;
/** The cells around the creatures that a closer view takes in. */
const MARGIN = 8;

const KEY: Record<Fill | Barrier, string> = {
  wall: "wall",
  window: "window: stops all but sight",
  door: "shut door",
  "open-door": "open door",
  "low-wall": "low wall: double to cross",
  solid: "solid",
  fire: "fire: nobody walks into it",
  difficult: "difficult: steps cost double",
  rubble: "rubble: steps cost double",
  roofs: "roof",
  cellars: "cellar",
  warmth: "warmth",
  water: "water",
  stairs: "stairs: no climb is needed",
  sand: "sand",
  trail: "a hazard's trail",
};

function isWaterSlow({ water, difficult }: MapData): boolean {
  const slow = new Set(difficult.map(String));
  return water.every((cell) => slow.has(String(cell)));
}

function fillsOf(fight: Fight): MapFigure["fills"] {
  const { scenario, setup, world } = fight;
  const { map } = scenario;
  const blocks = map.blocks.filter(
    ({ object }, i) => object === undefined && !world.broken[setup.terrain.gates.length + i],
  );
  const wet = new Set(isWaterSlow(map) ? map.water.map(String) : []);
  const now: Partial<Record<Fill, readonly Cell[]>> = {
    solid: [...map.solid, ...blocks.flatMap(({ cells }) => cells)],
    fire: map.fire.filter((cell) => !world.doused[cellNumber(map, cell)]),
    roofs: map.roofs.filter((cell) => !isMarked(fight, "roofless", cell)),
    difficult: map.difficult.filter((cell) => !wet.has(String(cell))),
  };
  const rubble = Object.keys(world.rubble).map(
    (key): Cell => [(Number(key) - 1) % map.width, Math.floor((Number(key) - 1) / map.width)],
  );
  return [
    ...LAYERS.map((fill) => ({ fill, cells: now[fill] ?? map[fill] })),
    { fill: "rubble", cells: rubble },
    {
      fill: "trail",
      cells: world.funnels.flatMap(({ trail }) =>
        trail.flatMap(({ cells }) => CellSet.fromRuns(setup.terrain.grid, cells).cells()),
      ),
    },
  ];
}

function barriersOf({ scenario: { map }, world }: Fight): MapFigure["barriers"] {
  const as = (barrier: Barrier) => (line: Segment) => ({ barrier, line });
  return [
    ...map.lowWalls.map(as("low-wall")),
    ...map.walls.map(as("wall")),
    ...map.windows.map(as("window")),
    // A fence that has fallen is as hard to cross as it was.
    ...map.sections.flatMap(({ line, window, low }, i) =>
      world.broken[map.doors.length + i] && !low ? [] : [as(low ? "low-wall" : window ? "window" : "wall")(line)],
    ),
    ...map.doors.flatMap(({ line }, i) => (world.broken[i] ? [] : [as(world.doors[i] ? "open-door" : "door")(line)])),
  ];
}

function tokensOf(fight: Fight): Token[] {
  const { creatures, hazards, world } = fight;
  return [
    ...objectGroups(fight).flatMap(({ mark, objects }) =>
      objects.map(({ at, cells }): Token => ({ type: "object", mark, at, cells })),
    ),
    ...hazards.flatMap((hazard): Token[] => {
      const { at, phase } = world.funnels[hazard.index];
      return phase === "gone"
        ? []
        : [
            {
              type: "hazard",
              mark: markOf(fight, hazard),
              at,
              cells: knownMoves(fight, hazard)[0]?.startsOver ?? extentOf(fight, hazard).cells(),
            },
          ];
    }),
    ...creatures.map((creature): Token => {
      const { at } = world.creatures[creature.index];
      return { type: "creature", mark: markOf(fight, creature), at, cells: creature.footprint.cells(at) };
    }),
  ];
}

function pathsOf(fight: Fight, area: Area): MapFigure["paths"] {
  const { grid } = fight.setup.terrain;
  return fight.hazards.flatMap((hazard) => {
    const moves = knownMoves(fight, hazard);
    if (moves.length === 0) return [];
    const cells = moves.flatMap(({ path }, i) => path.slice(Math.min(i, 1)));
    const centres = hazard.footprint.cells(hazard.at).map((cell) => grid.center(cell));
    const [x, y] = (["x", "y"] as const).map(
      (axis) => centres.reduce((sum, point) => sum + point[axis], 0) / centres.length - grid.center(hazard.at)[axis],
    );
    const swept = moves.flatMap((move) => move.swept).filter((cell) => inArea(cell, area));
    const stops = moves.map(({ round, path, spreadOver }) => ({
      round,
      at: path[path.length - 1],
      spreadOver: spreadOver?.filter((cell) => inArea(cell, area)),
    }));
    return [{ cells, swept, toMiddle: { x, y }, stops }];
  });
}

function heightsOf({ setup: { terrain }, idiom }: Fight, area: Area): MapFigure["heights"] {
  const levels = new Map<number, Cell[]>();
  for (const cell of terrain.heights.isFlat ? [] : cellsIn(area)) {
    const height = terrain.heights.at(cell);
    if (height !== 0 && !levels.has(height)) levels.set(height, []);
    levels.get(height)?.push(cell);
  }
  return [...levels]
    .sort(([a], [b]) => a - b)
    .map(([height, cells]) => ({
      height,
      label: `${height > 0 ? "+" : ""}${signed(height * (idiom.style.feet ?? 1))}`,
      cells,
    }));
}

function figureOf(fight: Fight, area: Area, caption: string): MapFigure {
  const { scenario, idiom, setup } = fight;
  const { grid } = setup.terrain;
  const isShown = (cell: Cell): boolean => inArea(cell, area);
  const fills = fillsOf(fight)
    .map(({ fill, cells }) => ({ fill, cells: cells.filter(isShown) }))
    .filter(({ cells }) => cells.length > 0);
  const barriers = barriersOf(fight).filter(({ line }) => {
    const [a, b] = [grid.cellAt(line.from), grid.cellAt(line.to)];
    return [0, 1].every(
      (axis) => Math.max(a[axis], b[axis]) >= area.from[axis] - 1 && Math.min(a[axis], b[axis]) <= area.to[axis] + 1,
    );
  });
  const [heights, paths, tokens] = [heightsOf(fight, area), pathsOf(fight, area), tokensOf(fight)];
  const symbols = [...new Set([...barriers.map(({ barrier }) => barrier), ...fills.map(({ fill }) => fill)])];
  const unit = idiom.style.feet ? "feet" : idiom.cells;
  const side = Math.max(area.to[0] - area.from[0], area.to[1] - area.from[1]) + 1;
  return {
    layout: scenario.map.layout,
    area,
    scale: Math.ceil(side / MOST_CELLS),
    caption,
    fills,
    barriers,
    heights,
    tokens,
    paths,
    labels: scenario.map.labels.filter(({ at }) => isShown(grid.cellAt(at))).map(({ at, text }) => ({ ...at, text })),
    key: present<MapFigure["key"][number]>(
      ...symbols.map((symbol) => ({
        symbol,
        text: symbol === "water" && isWaterSlow(scenario.map) ? "water: steps cost double" : KEY[symbol],
      })),
      paths.length > 0 && { symbol: "path", text: "a hazard's course; r1 is where it ends round 1" },
      heights.length > 0 && { symbol: "height", text: `height in ${unit}: a step up costs double` },
      heights.length > 0 &&
        hasCliffs(fight) && { symbol: "cliff", text: `cliff: a step of ${idiom.length(CLIFF)} or more` },
    ),
    objects: objectGroups(fight).map(({ mark, objects }) => ({ mark, text: objects[0].rules.name })),
  };
}

/** The part of a large map that has most of the creatures, or with none, of the hazards. */
function closerArea({ creatures, hazards, world, setup: { terrain } }: Fight): Area | undefined {
  const states =
    creatures.length > 0
      ? creatures.map(({ index }) => world.creatures[index])
      : hazards.map(({ index }) => world.funnels[index]);
  if (states.length === 0) return undefined;
  const places = states.map(({ at }) => clampTo(at, terrain.area));
  const [columns, rows] = [0, 1].map((axis) => {
    const values = places.map((at) => at[axis]).sort((a, b) => a - b);
    const [low, high, last] = [values[0] - MARGIN, values[values.length - 1] + MARGIN, terrain.area.to[axis]];
    const from = Math.max(
      0,
      high - low < MOST_CELLS ? low : Math.min(values[values.length >> 1] - MOST_CELLS / 2, last + 1 - MOST_CELLS),
    );
    return [from, Math.min(last, high, from + MOST_CELLS - 1)];
  });
  return { from: [columns[0], rows[0]], to: [columns[1], rows[1]] };
}

function doorWords({ scenario: { map }, setup, world, idiom, hazards }: Fight): string {
  const place = ({ line: { from, to } }: { line: Segment }): string =>
    cellWords(setup.terrain.grid.cellAt({ x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 }));
  const doors = map.doors.filter((_, i) => !world.broken[i]);
  const locked = doors.filter((door) => door.locked);
  const strengths = [...new Set(setup.breakables.map(({ hp }) => hp))].sort((a, b) => a - b);
  const whereOf = (hp: number): string => {
    const all = setup.terrain.gates.filter((gate) => gate.hp === hp);
    return strengths.length === 1 && all.length > 6
      ? ""
      : ` by ${all.length > 6 ? `${place(all[0])} to ${place(all[all.length - 1])}` : listed(all.map(place))}`;
  };
  return sentences(
    doors.length > locked.length && `Opening a door takes ${idiom.length(1)} of movement.`,
    doors.length > locked.length &&
      hazards.some(({ type, rules }) => type === "funnel" && rules.stopsAtWalls) &&
      "With a hazard about that stops at walls, one who opens a door shuts it behind itself for free, unless someone is in the doorway.",
    locked.length > 0 && `Locked: by ${listed(locked.map(place))}.`,
    strengths.length > 0 &&
      `One blow breaks a wall or a door if it reaches its hit points: ${strengths.map((hp) => hp + whereOf(hp)).join("; ")}.`,
  );
}

const SHIFTS = { "odd-r": "Odd rows", "even-r": "Even rows", "odd-q": "Odd columns", "even-q": "Even columns" };

export function mapBlocks(fight: Fight): Block[] {
  const { scenario, setup, idiom, world, voice, creatures, hazards } = fight;
  const { width, height, layout, edge } = scenario.map;
  const { area, grid } = setup.terrain;
  const closer = Math.max(width, height) > MOST_CELLS ? closerArea(fight) : undefined;
  const isLarge = [...creatures, ...hazards].some(({ footprint }) => footprint.size > 1);
  const caption = sentences(
    `${width} by ${height} ${idiom.cells}${idiom.style.feet ? ` of ${idiom.length(1)}` : ""}, with north at the top.`,
    `A place is [column, row]${isLarge ? `, and for something large it is the ${idiom.hex ? "centre" : "top left square"}` : ""}.`,
    layout !== "square" && `${SHIFTS[layout]} are shifted ${layout.endsWith("r") ? "east" : "south"}.`,
    edge === "wall" ? "The edge is a wall." : "The ground goes on past the edge.",
  );
  const off = [...hazards, ...creatures].flatMap((one) => {
    const { at } = (one.type === "creature" ? world.creatures : world.funnels)[one.index];
    return inArea(at, area) ? [] : [`${voice.Cause(one.id)} (${markOf(fight, one)}) is at ${voice.place(at)}.`];
  });
  const entries = present(
    entry(
      "Marks",
      hazards.length > 0 &&
        `${capital(hazards.map((one) => `${markOf(fight, one)} is ${voice.cause(one.id)}`).join(", "))}.`,
      creatures.length > 0 && "Capital letters are the creatures.",
    ),
    entry("Off the map", ...off),
    entry(
      "Pits",
      ...(world.pits ?? []).map(
        ({ cells, depth, dc }) => `At ${cellWords(cells[0])}: ${idiom.length(depth)} deep, ${idiom.difficulty(dc)}.`,
      ),
    ),
    entry("Doors and walls", doorWords(fight)),
  );
  return present<Block>(
    { type: "map", ...figureOf(fight, area, caption) },
    closer && { type: "map", ...figureOf(fight, closer, `A closer view of ${areaWords(closer)}.`) },
    {
      type: "rose",
      layout,
      directions: grid.directions.map(({ name }) => name),
      caption: `Direction rose: ${directionDieOf(idiom)}`,
    },
    entries.length > 0 && { type: "entries", entries },
  );
}
