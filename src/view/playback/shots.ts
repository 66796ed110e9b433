import { inArea, mapArea, type Point } from "../../grid/cell.ts";
import { boundsOf, DRAWN_HEIGHT } from "../hazards/extents.ts";
import { columnOf, placeIn, stepsIn } from "../hazards/places.ts";
import type { Layout } from "../layout.ts";
import { type Pose, poseAt } from "./pose.ts";
import { type Beat, type TimedLine, type Timeline, WEAPON_RULES } from "./timeline.ts";

/** What the camera should keep in sight from `start` on. */
export interface Shot {
  readonly start: number;
  /** When the camera has got there. */
  readonly settled: number;
  /** An earlier shot, which may show this one's points already. */
  readonly within?: Shot;
  points(): readonly Point[];
  /** The corners of each hazard that is there, which should be either all in sight or not at all. */
  hazards(): readonly (readonly Point[])[];
}

/** A line of the log, with the beats that show it. */
interface LineWithBeats {
  readonly line: TimedLine;
  readonly beats: readonly Beat[];
}

/** Seconds that the camera takes to get to a new shot, where the line leaves it that long. */
const GLIDE = 0.6;

const known = new WeakMap<Timeline, Shot[]>();

/** In order of time. By each line's moment the camera has come to what the line is about. */
export function shotsOf(timeline: Timeline): readonly Shot[] {
  const shots = known.get(timeline) ?? plan(timeline);
  known.set(timeline, shots);
  return shots;
}

export function hazardsIn(layout: Layout, { funnels, world }: Pose): Point[][] {
  return funnels.flatMap((one, i) => (one.presence + one.warning > 0 ? [boundsOf(layout, world, i, one)] : []));
}

function plan(timeline: Timeline): Shot[] {
  const shots: Shot[] = [];
  let lastAction: Shot | undefined;
  const add = (start: number, until: number, find: () => Point[], within?: Shot): Shot => {
    // Finding them takes a pose, which is worked out only for the shots that are watched.
    let points: Point[] | undefined;
    let hazards: Point[][] | undefined;
    shots.push({
      start,
      settled: Math.min(start + GLIDE, until),
      within,
      points: () => (points ??= find()),
      hazards: () => (hazards ??= hazardsIn(timeline.layout, poseAt(timeline, until))),
    });
    return shots[shots.length - 1];
  };
  for (const run of runsOf(timeline)) {
    const [{ line, beats }] = run;
    if (isWindDamage(timeline.layout, beats)) {
      const find = (): Point[] => run.flatMap((entry) => entry.beats.flatMap((beat) => siteOf(timeline.layout, beat)));
      add(line.start, line.moment, find, lastAction);
      continue;
    }
    if (line.isMinor) {
      const minor = run.filter((entry) => entry.beats.some((beat) => !isLongWalkBack(timeline.layout, beat)));
      if (minor.length > 0) add(line.start, line.moment, () => pointsOfRun(timeline, minor), lastAction);
      continue;
    }
    const actions = beats.filter((beat) => isAction(timeline.layout, beat));
    if (actions[0] !== beats[0] && subjectOf(beats[0]) !== undefined) {
      const until = actions[0]?.start ?? line.moment;
      add(line.start, until, () => placesAt(timeline, actions[0] ? line.start : until, beats[0]), lastAction);
    }
    for (const [i, beat] of actions.entries()) {
      const find = (): Point[] => [...wayOf(timeline.layout, beat), ...placesAt(timeline, beat.start, beat)];
      lastAction = add(beat.start, actions[i + 1]?.start ?? line.moment, find);
    }
  }
  return shots;
}

/** Minor lines that follow each other share one shot, as do those of what a wind wrecks. Any other line is a run of its own. */
function runsOf({ lines, rounds, layout }: Timeline): LineWithBeats[][] {
  const runs: LineWithBeats[][] = [];
  const all = rounds
    .flatMap(({ beats }) => beats)
    .filter(({ act }) => act.type !== "travel" && act.type !== "collapse");
  let next = 0;
  for (const line of lines.filter(({ round }) => round > 0)) {
    while (all[next]?.start < line.start) next++;
    const first = next;
    while (all[next]?.start <= line.moment) next++;
    if (next === first) continue;
    const [entry, run] = [{ line, beats: all.slice(first, next) }, runs.at(-1)];
    const isAlike = (test: (one: LineWithBeats) => boolean | undefined): boolean | undefined =>
      run && test(entry) && test(run[0]);
    const joins = isAlike((one) => one.line.isMinor) || isAlike((one) => isWindDamage(layout, one.beats));
    if (joins && run?.[0].line.round === line.round) run.push(entry);
    else runs.push([entry]);
  }
  return runs;
}

/** Someone far off the map has an arrow at its edge, and does not draw the camera away from those on it. */
function pointsOfRun(timeline: Timeline, run: readonly LineWithBeats[]): Point[] {
  const { layout } = timeline;
  const points = run.flatMap(({ line, beats }) => [
    ...beats.flatMap((beat) => wayOf(layout, beat)),
    ...placesAt(timeline, line.moment, beats[0]),
  ]);
  const onMap = points.filter((point) => inArea(layout.grid.cellAt(point), mapArea(layout.scenario.map)));
  return onMap.length > 0 ? onMap : points;
}

/** What a funnel wrecks is in the shot of its move already. */
function isWindDamage(layout: Layout, beats: readonly Beat[]): boolean {
  return beats.some(({ act }) => (act.type === "ruin" || act.type === "topple") && layout.indexOf(act.by) < 0);
}

/** Where a thing stood. Where it is thrown to may be far off the map, and is left out. */
function siteOf({ grid, scenario }: Layout, { act }: Beat): Point[] {
  if (act.type === "topple") return [grid.center(act.from)];
  const cells = act.type === "ruin" ? scenario.map.buildings.find(({ id }) => id === act.building)?.cells : undefined;
  return cells ? [cells[0], cells[cells.length - 1]].map((cell) => grid.center(cell)) : [];
}

function isLongWalkBack({ scenario }: Layout, { act }: Beat): boolean {
  return (
    act.type === "walk" && act.rule === "walk-back" && !inArea(act.path[act.path.length - 1], mapArea(scenario.map))
  );
}

function subjectOf({ act }: Beat): string | undefined {
  if ("on" in act && act.on !== undefined) return act.on;
  return ["warning", "touch-down", "lift", "fade", "area", "form"].includes(act.type) && "by" in act
    ? act.by
    : undefined;
}

/** The second creature in a blow, a heal or a catch. */
function partnerOf({ act }: Beat): string | undefined {
  if (act.type === "check") return act.target;
  return act.type === "heal" || (act.type === "attack" && WEAPON_RULES.includes(act.rule)) ? act.by : undefined;
}

function isAction(layout: Layout, beat: Beat): boolean {
  // Its way is worked out only if the shot is watched.
  if (beat.act.type === "funnel-move" && beat.act.covers && beat.act.rule !== "flood-move") return true;
  return partnerOf(beat) !== undefined || wayOf(layout, beat).length > 0;
}

/** Where those whom a beat is about are at an instant. */
function placesAt(timeline: Timeline, time: number, beat: Beat): Point[] {
  const { layout } = timeline;
  const { act } = beat;
  const ids = [subjectOf(beat), partnerOf(beat), act.type === "walk" && act.rule === "pulled" ? act.by : undefined];
  const { creatures, funnels, world } = poseAt(timeline, time);
  return ids.flatMap((id) => {
    const index = layout.indexOf(id ?? "");
    if (index < 0) return [];
    if (layout.scenario.creatures[index]?.id !== id) return boundsOf(layout, world, index, funnels[index]);
    return creatures[index].status === "absent" ? [] : [creatures[index].point];
  });
}

/** The ground that a beat moves something over. */
function wayOf(layout: Layout, { act }: Beat): Point[] {
  if (act.type === "funnel-move") {
    const body = layout.funnels[layout.indexOf(act.by)];
    const isFlood = act.rule === "flood-move";
    const [area, index] = [mapArea(layout.scenario.map), layout.indexOf(act.by)];
    // The camera does not follow a hazard that is no funnel off the map.
    if (!isFlood && !columnOf(layout.scenario.hazards[index])) {
      const inside = act.path.findLastIndex((at) => inArea(at, area));
      const last = inside === act.path.length - 1 ? stepsIn(act) : inside;
      return Array.from({ length: last + 1 }, (_, step) =>
        boundsOf(layout, undefined, index, placeIn(act, step)),
      ).flat();
    }
    return act.path
      .filter((at) => !isFlood || inArea(at, area))
      .map((at) => body.middle(at))
      .flatMap(({ x, y }) => [
        { x: x - body.radius, y: y - body.radius * (isFlood ? 1 : DRAWN_HEIGHT.column) },
        { x: x + body.radius, y: y + body.radius },
      ]);
  }
  if (act.type === "topple" && act.stoppedBy === "creature" && inArea(act.to, mapArea(layout.scenario.map)))
    return [act.from, act.to].map((cell) => layout.grid.center(cell));
  if (act.type === "area") {
    const { x, y } = layout.grid.center(act.at);
    return [-act.radius, act.radius].map((reach) => ({ x: x + reach, y: y + reach }));
  }
  if (act.type !== "throw" && act.type !== "place" && act.type !== "drop" && act.type !== "walk") return [];
  const cells = act.type === "throw" ? [act.from, act.reached, act.to] : act.type === "walk" ? act.path : [act.to];
  return cells.map((at) => layout.creatures[layout.indexOf(act.on)].middle(at));
}
