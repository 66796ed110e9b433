import { succeeds } from "../../engine/perils/contest.ts";
import type { Step } from "../../engine/snapshots.ts";
import type { Point } from "../../grid/cell.ts";
import type { Runs } from "../../grid/shapes/cell-set.ts";
import type { LogLine } from "../../narrate/log/log.ts";
import { columnOf, type MoveEvent, stepsIn } from "../hazards/places.ts";
import { Track } from "../hazards/tracks.ts";
import { leftAtEachStep, type TrailChange, trailLeftBy } from "../hazards/trail-changes.ts";
import { type Layout, lastStarted } from "../layout.ts";
import type { Sweep } from "./flight.ts";
import { type Event, isMinor, PAUSE_AT_WALL, paceOf, RETOLD, secondsOf, secondsToRetell } from "./pacing.ts";
import { type Collapse, isAboutWreckage, Wreckage } from "./wreckage.ts";

/** In seconds: too short to see, but enough to tell the end of one beat from the start of the next. */
export const EPSILON = 0.005;

export type { Event, MoveEvent };

/** A part of a hazard's move, from one step at which it meets a creature to the next. */
export interface Travel {
  readonly type: "travel";
  readonly move: MoveEvent;
  readonly from: number;
  readonly to: number;
}

/** One thing that is animated. Times are in seconds at normal speed. */
export interface Beat {
  readonly start: number;
  readonly duration: number;
  readonly act: Event | Travel | Collapse;
}

export interface TimedLine extends LogLine {
  readonly round: number;
  readonly start: number;
  /** A creature only walks, gets up or weathers the cold. */
  readonly isMinor?: boolean;
  /** When all that it tells has happened, and nothing that a later line tells. */
  moment: number;
}

interface TimedRound extends Step {
  readonly start: number;
  readonly end: number;
  readonly beats: readonly Beat[];
  readonly trailChanges: readonly TrailChange[];
}

export interface KeyMoment {
  readonly kind: "hit" | "collision" | "down" | "dead";
  readonly line: TimedLine;
}

/** A mark that a funnel leaves on the ground. */
interface Scar {
  readonly start: number;
  readonly funnel: number;
  readonly at: Point;
  readonly round: number;
}

/** The events whose `by` is the id of a creature or a hazard. */
const BY_A_PIECE: readonly Event["type"][] = [
  "area",
  "rescue",
  "touch-down",
  "funnel-move",
  "hold",
  "wreck",
  "form",
  "recharge",
  "initiative",
  "fade",
  "lift",
  "trail",
  "warning",
];
/** The rules of an attack that a creature makes, and not a hazard. */
export const WEAPON_RULES: readonly Event["rule"][] = ["melee", "ranged", "concealed"];
/** In a run of minor lines, each after the first takes no longer than this. */
const HURRIED = { walk: 0.4, other: 0.2 };
/** Even a line with nothing to draw has a moment of its own. */
const SHORTEST_LINE = 0.1;
/** In seconds, between one round and the next. */
const PAUSE = 0.3;

/** Whether a hazard or a bolt hits a creature. */
function isDirectHit(event: Event): boolean {
  if (event.type === "check") return event.step !== undefined && !(event.contest && succeeds(event.contest));
  return event.type === "attack"
    ? event.hit && (event.step !== undefined || event.rule === "walked-in")
    : event.rule === "strike";
}

/** A throw starts slowly, which leaves the camera time to pull back. */
export const FLIGHT_CURVE = 1.6;

/** Lays a fight's events out in time. All that is drawn is a function of this and one instant. */
export class Timeline {
  readonly layout: Layout;
  readonly rounds: TimedRound[] = [];
  readonly lines: TimedLine[] = [];
  readonly keyMoments: KeyMoment[] = [];
  readonly scars: Scar[] = [];
  readonly tracks: readonly Track[];
  readonly trailChanges: TrailChange[] = [];
  readonly wreckage: Wreckage;
  private events: readonly Event[] = [];
  private beats: Beat[] = [];
  private clock = 0;
  /** The least seconds for a line about wreckage in this round. */
  private retelling = 0;
  private moving: { move: MoveEvent; step: number; left: readonly Runs[] } | undefined;
  /** The two in a catch, until it is told how that ends. */
  private catching: (string | undefined)[] = [];
  /** The last move of this round. */
  private sweep: Sweep | undefined;

  constructor(layout: Layout) {
    this.layout = layout;
    this.tracks = layout.funnels.map((body) => new Track(body));
    this.wreckage = new Wreckage(layout);
  }

  get duration(): number {
    return this.rounds.at(-1)?.end ?? 0;
  }

  /** A round takes in its last instant but not its first, so time 0 is round 0. */
  roundAt(time: number): number {
    const round = Math.max(0, lastStarted(this.rounds, time));
    return round > 0 && time <= this.rounds[round].start ? round - 1 : round;
  }

  /** The last instant before a turn of a round. The turn after the last creature's is the round's end. */
  timeBefore(round: number, turn: number): number {
    if (round >= this.rounds.length) return this.duration;
    const { stops, end } = this.rounds[round];
    const next = this.lines.find((line) => line.round === round && line.event >= (stops[turn] ?? Infinity));
    return next ? next.start - EPSILON : end;
  }

  lineAt(time: number): number {
    return lastStarted(this.lines, time);
  }

  add({ world, events, stops }: Step, lines: readonly LogLine[]): void {
    const start = this.duration;
    const { round } = world;
    const changed = this.trailChanges.length;
    this.events = events;
    this.beats = [];
    this.clock = start;
    this.sweep = undefined;
    this.retelling = secondsToRetell(events);
    this.wreckage.beginRound(world, events);
    if (round === 0) this.lines.push(...lines.map((line) => ({ ...line, round, start, moment: start })));
    else {
      this.clock += PAUSE / 2;
      // In a recording, the lines are not tied to the events.
      for (const event of events.slice(0, lines[0]?.event)) if (this.canShow(event)) this.play(event);
      this.travel();
      for (const [i, line] of lines.entries()) this.addLine(line, round, events.slice(line.event, lines[i + 1]?.event));
      this.travel();
      this.clock = Math.max(this.clock, this.wreckage.settled);
      // At the table, the rest of an unfinished round is played on from this instant.
      this.clock += lines.length > 0 && !world.inRound ? PAUSE : 0;
    }
    const trailChanges = this.trailChanges.slice(changed);
    this.rounds.push({ start, end: this.clock, world, events, stops, beats: this.beats, trailChanges });
  }

  /** Lines never overlap, so that each has a moment at which the picture is what it says. */
  private addLine(line: LogLine, round: number, events: readonly Event[]): void {
    const [first] = events;
    if (!first) {
      this.lines.push({ ...line, round, start: this.clock, moment: this.clock + PAUSE });
      this.clock += 2 * PAUSE;
      return;
    }
    if (!this.isSameMeeting(first)) this.travel("step" in first && first.type !== "topple" ? first.step : undefined);
    if (!isAboutWreckage(first)) this.clock = Math.max(this.clock, this.wreckage.settled);
    const previous = this.lines.at(-1);
    const timed: TimedLine = { ...line, round, isMinor: isMinor(events), start: this.clock, moment: this.clock };
    this.lines.push(timed);
    const shown = events.filter((one) => this.canShow(one));
    const isHurried = timed.isMinor && previous?.isMinor && previous.round === round;
    const longest = HURRIED[shown.some(({ type }) => type === "walk") ? "walk" : "other"];
    const share = isHurried ? Math.min(1, longest / shown.reduce((sum, event) => sum + secondsOf(event), 0)) : 1;
    for (const event of shown) this.play(event, Math.max(2 * EPSILON, secondsOf(event) * share));
    this.clock = Math.max(this.clock, timed.start + (RETOLD.includes(first.type) ? this.retelling : SHORTEST_LINE));
    timed.moment = this.clock - EPSILON;

    const kind = (["dead", "down", "collision"] as const).find((rule) => line.rules.includes(rule));
    const hit = events.some(isDirectHit);
    if (kind || hit) this.keyMoments.push({ kind: kind ?? "hit", line: timed });
  }

  /** A catch and a dropped load have lines of their own, which name no step. The funnel waits for them. */
  private isSameMeeting(event: Event): boolean {
    if (event.rule === "dropped") return true;
    if (!("on" in event && "by" in event) || "step" in event || event.by !== this.moving?.move.by) return false;
    return event.rule === "catch" || this.catching.includes(event.on);
  }

  /** A game's past can tell of pieces and walls that have since been removed. */
  private canShow(event: Event): boolean {
    const isKnown = (id: string | undefined): boolean => id === undefined || this.layout.indexOf(id) >= 0;
    if (event.type === "door") return this.layout.scenario.map.doors.some(({ id }) => id === event.door);
    if ("on" in event && !isKnown(event.on)) return false;
    const isByAPiece = BY_A_PIECE.includes(event.type) || WEAPON_RULES.includes(event.rule);
    return !isByAPiece || !("by" in event) || isKnown(event.by);
  }

  private play(event: Event, duration = secondsOf(event)): void {
    if (["ruin", "topple", "wreck", "trail"].includes(event.type)) this.travel();
    const start = this.clock;
    const collapse = (at: number, act: Omit<Collapse, "type">): void =>
      void this.beats.push({ start: at, duration: EPSILON, act: { type: "collapse", ...act } });
    const until = this.wreckage.add(event, start, this.sweep, collapse);
    this.beat(event, Math.max(duration, until - start));
    if (event.type === "check" && event.rule === "catch") this.catching = [event.on, event.target];
    // One who is held is thrown where the move ends.
    else if (event.type === "hold") this.catching = this.catching.filter((id) => id !== event.on);
    else if (event.type === "funnel-move") {
      this.catching = [];
      const funnel = this.layout.indexOf(event.by);
      const body = this.layout.funnels[funnel];
      const left = trailLeftBy(event, this.events);
      this.moving = { move: event, step: 0, left: left ? leftAtEachStep(event, body, left) : [] };
      const pace = paceOf(stepsIn(event) + 1, this.wreckage.isCausedBy(event.by), this.layout.scenario.hazards[funnel]);
      this.sweep = { by: event.by, funnel, body, path: event.path, pace, arrivals: [this.clock] };
    } else if (event.type === "lift" || event.type === "trail") {
      const cells = event.type === "trail" ? event.cells : trailLeftBy(event, this.events);
      const [funnel, fades] = [this.layout.indexOf(event.by), event.rule === "fades"];
      // What is left has been shown already, as the hazard moved or went.
      if (cells)
        this.trailChanges.push({ start, duration: event.rule === "left" ? 0 : duration, funnel, cells, fades });
    } else if (event.type === "throw") {
      for (const { step, gates } of event.through ?? [])
        collapse(start + duration * (step / (event.steps || 1)) ** (1 / FLIGHT_CURVE), { gates });
    }
  }

  /** Brings the moving funnel to a step of its move, or else to the end of it. */
  private travel(step?: number): void {
    if (!this.moving || !this.sweep) return;
    const { move, step: from, left } = this.moving;
    // Water has to be there before it washes anyone down it.
    const to = step === undefined || move.rule === "flood-move" ? stepsIn(move) : step;
    const { funnel, body, pace, arrivals } = this.sweep;
    const hazard = this.layout.scenario.hazards[funnel];
    const scars = move.rule !== "placed" && columnOf(hazard) && !hazard.rules.trail;
    for (let next = from; next < to && move.rule !== "placed"; next++) {
      const start = this.clock + (next - from) * pace;
      this.tracks[funnel].add(start, pace, move.path, next);
      if (left[next]?.length > 0)
        this.trailChanges.push({ start, duration: pace, funnel, cells: left[next], fades: false });
    }
    for (let half = from * 2 + 1; half <= to * 2; half++) {
      const start = this.clock + (half / 2 - from) * pace;
      if (half % 2 === 0) arrivals.push(start);
      if (scars) this.scars.push({ start, funnel, at: body.along(move.path, half / 2), round: this.rounds.length });
    }
    if (to > from) this.beat({ type: "travel", move, from, to }, (to - from) * pace);
    if (to > from && to === stepsIn(move) && (move.stoppedBy === "wall" || move.stoppedBy === "cliff"))
      this.clock += PAUSE_AT_WALL;
    const line = this.lines[this.lines.length - 1];
    if (line?.rules[0] === move.rule) line.moment = this.clock - EPSILON;
    this.moving = step === undefined ? undefined : { move, step: to, left };
  }

  private beat(act: Beat["act"], duration: number): void {
    this.beats.push({ start: this.clock, duration, act });
    this.clock += duration;
  }
}
