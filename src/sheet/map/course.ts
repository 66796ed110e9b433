import { totalRange } from "../../dice/dice.ts";
import { thawed } from "../../engine/copy.ts";
import type { FightEvent } from "../../engine/events.ts";
import type { FunnelMoveEvent } from "../../engine/hazards/events.ts";
import { playHazardTurn } from "../../engine/hazards/index.ts";
import { extentOf } from "../../engine/hazards/shapes/extent.ts";
import type { Hazard } from "../../engine/setup.ts";
import { newSimulation } from "../../engine/simulation.ts";
import { changeWeather } from "../../engine/weather/timed.ts";
import { type Cell, inArea } from "../../grid/cell.ts";
import { CellSet } from "../../grid/shapes/cell-set.ts";
import type { Fight } from "../fight.ts";

/** A sheet lists no more moves than this. */
const MOST_MOVES = 20;

export interface KnownMove {
  readonly round: number;
  /** Its place at the start, and after each step. */
  readonly path: readonly Cell[];
  /** The cells of the map that it covers on the way and, if it has spread, at the end. */
  readonly swept: readonly Cell[];
  /** What a front or a cloud covers as it sets out. */
  readonly startsOver: readonly Cell[] | undefined;
  readonly spreadOver: readonly Cell[] | undefined;
}

export interface KnownCourse {
  readonly moves: readonly KnownMove[];
  /** What holds it for good where those moves end. */
  readonly heldBy?: FunnelMoveEvent["stoppedBy"];
}

const known = new WeakMap<Fight, Map<Hazard, KnownCourse>>();

/** The moves that no die decides, up to the first that one does. The engine makes them, on a map with nobody on it. */
export function knownCourse(fight: Fight, hazard: Hazard): KnownCourse {
  const all = known.get(fight) ?? new Map<Hazard, KnownCourse>();
  known.set(fight, all);
  if (!all.has(hazard)) all.set(hazard, playAlone(fight, hazard));
  return all.get(hazard) ?? { moves: [] };
}

export function knownMoves(fight: Fight, hazard: Hazard): readonly KnownMove[] {
  return knownCourse(fight, hazard).moves;
}

function roundsAhead({ scenario, setup, world, round, isGame }: Fight, hazard: Hazard): [first: number, last: number] {
  const { start, lasts, index } = hazard;
  const hasMoved = world.inRound && world.turn > setup.order.indexOf(hazard);
  const first = Math.max(start, round + Number(hasMoved));
  const longest = world.funnels[index].lastRound ?? (lasts ? start + Math.max(1, totalRange(lasts).max) - 1 : Infinity);
  return [first, Math.min(first + MOST_MOVES - 1, isGame ? Infinity : scenario.rounds, longest)];
}

function playAlone(fight: Fight, hazard: Hazard): KnownCourse {
  const { setup } = fight;
  const { grid, area } = setup.terrain;
  const { stopsAtWalls, steeredBy, spreads } = hazard.rules;
  const world = thawed(fight.world);
  const state = world.funnels[hazard.index];
  if (state.phase === "gone") return { moves: [] };
  for (const creature of world.creatures) Object.assign(creature, { status: "absent", held: null, metAgainBy: null });
  const events: FightEvent[] = [];
  const sim = newSimulation({ ...setup, pins: [] }, world, { events });
  const [first, last] = roundsAhead(fight, hazard);
  const onMap = (cells: readonly Cell[]): Cell[] => cells.filter((cell) => inArea(cell, area));
  const moves: KnownMove[] = [];
  for (let round = Math.min(first, fight.round); round <= last; round++) {
    Object.assign(world, { round, inRound: true });
    changeWeather(sim);
    if (round < first) continue;
    if (spreads && steeredBy?.includes("wind") && !world.wind) break;
    // When it fades is left to the dice at the table.
    Object.assign(state, { phase: state.phase === "coming" ? "coming" : "down", fadesIn: null });
    events.length = 0;
    playHazardTurn(sim, hazard);
    const move = events.find((event) => event.type === "funnel-move");
    const mayBreak = (type: FightEvent["type"]): boolean =>
      stopsAtWalls === true && events.some((event) => event.type === type);
    if (!move || move.roll || move.rule === "chase-move" || mayBreak("wreck")) break;
    const { path, covers, spread, rule } = move;
    if (path.length === 1 && !spread) return { moves, heldBy: move.stoppedBy };
    const stages = covers?.map((runs) => CellSet.fromRuns(grid, runs).cells());
    const passed = stages?.flat() ?? path.flatMap((at) => hazard.footprint.cells(at));
    // A flood leaves high ground dry.
    const swept = onMap(hazard.type === "flood" ? extentOf(sim, hazard).cells() : passed);
    const spreadOver = spread ? onMap(extentOf(sim, hazard).cells()) : undefined;
    // A round in which it gains nothing on the map is left out.
    if (path.length > 1 || spreadOver?.length !== moves.at(-1)?.spreadOver?.length)
      moves.push({ round, path, swept, spreadOver, startsOver: stages?.[0] });
    const hasLeft =
      rule !== "path-move" &&
      path.length > 1 &&
      swept.length > 0 &&
      !inArea(state.at, area) &&
      path.some((at) => inArea(at, area));
    if (hasLeft || mayBreak("quality")) break;
  }
  return { moves };
}
