import type { Snapshot } from "../../engine/snapshots.ts";
import { type Cell, cellNumber, type Point } from "../../grid/cell.ts";
import { pointAlong } from "../../grid/segment.ts";
import { gatesOf } from "../../grid/terrain/map-data.ts";
import type { BuildKind } from "../../rules/ruleset.ts";
import { scatter } from "../drawing/scatter.ts";
import { columnOf } from "../hazards/places.ts";
import type { Layout } from "../layout.ts";
import { type Flight, funnelPoint, RISE, type Sweep } from "./flight.ts";
import { type Event, RETOLD, secondsOf } from "./pacing.ts";

// The rules wreck things at the end of a funnel's move. The picture goes back, and shows each as the funnel reaches it.

/** A change to the map, in the middle of a move or a throw. */
export interface Collapse {
  readonly type: "collapse";
  readonly gates?: readonly number[];
  readonly roof?: readonly Cell[];
  readonly rubble?: readonly Cell[];
  readonly object?: { readonly index: number; readonly state: Snapshot["objects"][number] };
  /** The funnel that takes up the pieces. */
  readonly funnel?: number;
}

export type ScrapLook = `${BuildKind["look"]} ${"roof" | "wall"}` | "leaves" | "straw";

/** A piece that is torn off, and lies where it comes down. It is only for the eye. */
interface Scrap extends Flight {
  readonly look: ScrapLook;
}

type Schedule = (time: number, collapse: Omit<Collapse, "type">) => void;
/** When a thing that a step of the move reaches is shown to go. */
type TimeOf = (step: number, seed: number, at?: Point) => number;
type Of<Type> = Extract<Event, { type: Type }>;

/** The most pieces that one event scatters, however much it brings down. */
const MOST_SCRAPS = 150;
/** Seconds that a tree takes to go over, that dust hangs where it lands, and over which a gust does its work. */
const FALL = 0.7;
export const DUST = 0.45;
const STAGGER = 0.25;

/** A line about wreckage does not wait for what is in the air to come down. */
export function isAboutWreckage({ type, rule }: Event): boolean {
  return RETOLD.includes(type) || ["fallen-on", "wreckage", "debris"].includes(rule);
}

/** When each thing in a fight is wrecked, and where its pieces go. */
export class Wreckage {
  /** By an object's index. */
  readonly flights = new Map<number, Flight>();
  readonly scraps: Scrap[] = [];
  /** When all of it so far has come to rest. */
  settled = 0;
  private readonly layout: Layout;
  private readonly gates: ReturnType<typeof gatesOf>;
  private readonly indexes: Map<string, number>;
  /** At the round's end. A game's past can tell of things that an edit has since removed, and those are not in it. */
  private world!: Snapshot;
  private wreckers = new Set<string>();
  private causes = new Set<string | undefined>();
  /** A wind wrecks things all at once, though each has a line of its own. */
  private gustAt: number | undefined;
  /** Where throws have been stopped this round. What stopped one has to stand until then. */
  private blows: { at: Point; reach: number; time: number }[] = [];

  constructor(layout: Layout) {
    const { map } = layout.scenario;
    this.layout = layout;
    this.gates = gatesOf(map);
    this.indexes = new Map([map.buildings, map.objects].flatMap((list) => list.map(({ id }, i) => [id, i])));
  }

  beginRound(world: Snapshot, events: readonly Event[]): void {
    this.world = world;
    this.blows = [];
    this.gustAt = undefined;
    this.wreckers = new Set(events.flatMap((one) => (one.type === "ruin" || one.type === "topple" ? [one.by] : [])));
    this.causes = new Set(events.map((event) => ("by" in event ? event.by : undefined)));
  }

  isCausedBy(id: string): boolean {
    return this.wreckers.has(id);
  }

  /** Returns the time until which the event is still being shown. */
  add(event: Event, now: number, last: Sweep | undefined, schedule: Schedule): number {
    if (event.type === "quality") return now;
    if (event.type === "throw" && event.stoppedBy) {
      const body = this.layout.creatures[this.layout.indexOf(event.on)];
      this.blows.push({ at: body.middle(event.reached), reach: body.radius + 1.7, time: now + secondsOf(event) });
    }
    if (event.type !== "ruin" && event.type !== "topple" && event.type !== "wreck") {
      this.gustAt = undefined;
      return now;
    }
    // A roof falls after its walls: a little later in a gust, and otherwise at its own line.
    const isLate = event.rule === "roof-falls";
    if (this.layout.indexOf(event.by) < 0) this.gustAt ??= now;
    const gustAt = (this.gustAt ?? now) + (isLate && this.gustAt !== undefined ? STAGGER : 0);
    const sweep = last?.by === event.by && !isLate ? last : undefined;
    const timeOf: TimeOf = (step, seed, at) =>
      this.blows.reduce(
        (time, blow) =>
          at && Math.hypot(at.x - blow.at.x, at.y - blow.at.y) <= blow.reach ? Math.max(time, blow.time) : time,
        sweep
          ? (sweep.arrivals[step] ?? now) + scatter(seed, 8) * sweep.pace * 0.8
          : gustAt + scatter(seed, 8) * STAGGER,
      );
    const until =
      event.type === "topple"
        ? this.topple(event, now, sweep, timeOf, schedule)
        : this.ruin(event, sweep, timeOf, schedule);
    return until + 0.05;
  }

  private ruin(event: Of<"ruin" | "wreck">, sweep: Sweep | undefined, timeOf: TimeOf, schedule: Schedule): number {
    const { grid, scenario } = this.layout;
    const { map } = scenario;
    const isRuin = event.type === "ruin";
    const funnel = isRuin ? sweep?.funnel : undefined;
    const look = map.buildings[this.indexes.get((isRuin && event.building) || "") ?? -1]?.rules.look ?? "stone";
    const parts: { time: number; at: Point; look: ScrapLook }[] = [];
    const torn = new Map<number, number>();
    for (const { gate, step } of isRuin ? [...event.openings, ...event.walls] : event.broken) {
      const [line, block] = [this.gates[gate]?.line, map.blocks[gate - this.gates.length]];
      if (!this.world.broken[gate] || !(line ?? block)) continue;
      const at = line ? pointAlong(line, 0.5) : grid.center(block.cells[0]);
      const time = timeOf(step, gate, at);
      schedule(time, { gates: [gate], funnel });
      parts.push({ time, at, look: `${look} wall` });
      const cell = grid.cellAt(at);
      for (const near of [cell, ...grid.neighbours(cell)])
        torn.set(cellNumber(map, near), Math.min(time, torn.get(cellNumber(map, near)) ?? time));
    }
    for (const { at, step } of isRuin ? event.roof : []) {
      const number = cellNumber(map, at);
      if (!this.world.roofless[number]) continue;
      const time = timeOf(step, number);
      schedule(time, { roof: [at], funnel });
      for (const part of [`${look} roof`, "planks wall"] as const)
        parts.push({ time, at: grid.center(at), look: part });
      torn.set(number, time);
    }
    const until = parts.reduce((last, { time }) => Math.max(last, time), timeOf(0, 0));
    for (const cell of isRuin ? this.rubbleOf(event) : [])
      schedule(torn.get(cellNumber(map, cell)) ?? until, { rubble: [cell] });
    for (const [i, { time, at, look }] of parts.entries())
      if (scatter(i, 17) * parts.length < MOST_SCRAPS) this.strew(look, time, at, sweep, event.rule !== "roof-falls");
    return until;
  }

  private rubbleOf({ rubble }: Of<"ruin" | "topple">): Cell[] {
    return rubble.filter((cell) => this.world.rubble[cellNumber(this.layout.scenario.map, cell)]);
  }

  private topple(
    event: Of<"topple">,
    now: number,
    sweep: Sweep | undefined,
    timeOf: TimeOf,
    schedule: Schedule,
  ): number {
    const index = this.indexes.get(event.object) ?? -1;
    const state = this.world.objects[index];
    if (state?.id !== event.object || state.status === "standing") return now;
    const { grid, objects, scenario } = this.layout;
    // An edit may have moved a felled tree since, and its crown goes with its stump.
    const moved = grid.offset(event.from, event.rule === "felled" ? scenario.map.objects[index].at : event.from);
    const [from, to] = [event.from, event.to].map((cell) => objects[index].middle(grid.step(cell, moved)));
    const isHurled = event.rule === "hurled";
    const start = timeOf(event.step, index, from);
    const earliest = start + (isHurled && this.whirling(sweep) ? RISE + 0.3 : 0);
    // One that strikes someone waits for its own line, so that the blow is rolled as it lands.
    const release = this.causes.has(event.object) ? Math.max(now, earliest) : earliest;
    const end =
      release + FALL + (isHurled ? Math.min(0.9, Math.sqrt(Math.hypot(to.x - from.x, to.y - from.y)) * 0.1) : 0);
    this.flights.set(index, {
      start,
      release,
      end,
      from,
      to,
      sweep: isHurled ? this.whirling(sweep) : undefined,
      seed: index,
    });
    const gates = event.gate !== undefined && this.world.broken[event.gate] ? [event.gate] : [];
    schedule(isHurled ? start : end, { gates, funnel: sweep?.funnel });
    schedule(end, { object: { index, state }, rubble: this.rubbleOf(event) });
    const { look } = scenario.map.objects[index].rules;
    for (let i = 0; i < 5; i++) {
      if (look === "tree" || look === "haystack")
        this.strew(look === "tree" ? "leaves" : "straw", start, from, sweep, true);
      else if (state.smashed && look !== "tent") this.strew("planks wall", end, to, undefined, false);
    }
    this.settled = Math.max(this.settled, end + DUST);
    return end;
  }

  /** The move, if it is that of a funnel with a column. No other hazard lifts things. */
  private whirling(sweep: Sweep | undefined): Sweep | undefined {
    return sweep && columnOf(this.layout.scenario.hazards[sweep.funnel]) && sweep;
  }

  /** With no funnel to take it up, a piece is blown downwind or else drops close by. */
  private strew(look: ScrapLook, start: number, from: Point, cause: Sweep | undefined, isBlown: boolean): void {
    const sweep = this.whirling(cause);
    const seed = this.scraps.length;
    const release = start + (sweep ? 0.6 + scatter(seed, 5) * 1.1 : 0);
    const end = release + 0.45 + scatter(seed, 6) * 0.3;
    const { grid } = this.layout;
    const wind = isBlown && this.world.wind ? grid.towards(this.world.wind) : undefined;
    const { x, y } = sweep
      ? funnelPoint(sweep, release)
      : wind
        ? grid.center(grid.step(grid.cellAt(from), wind, 1 + Math.floor(scatter(seed, 10) * 5)))
        : from;
    const [angle, reach] = [
      scatter(seed, 7) * 2 * Math.PI,
      (sweep?.body.radius ?? 0.6) * (0.3 + scatter(seed, 9) * 2.2),
    ];
    const to = { x: x + Math.cos(angle) * reach, y: y + Math.sin(angle) * reach };
    this.scraps.push({ look, start, release, end, from, to, sweep, seed });
    this.settled = Math.max(this.settled, end + 0.05);
  }
}
