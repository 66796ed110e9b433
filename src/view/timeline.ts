import { succeeds } from "../engine/perils/contest.ts";
import type { Step } from "../engine/snapshots.ts";
import type { Point } from "../grid/cell.ts";
import type { LogLine } from "../narrate/log.ts";
import { type Layout, lastStarted } from "./layout.ts";

/** In seconds. */
export const HAIR = 0.005;

export type Event = Step["events"][number];
export type MoveEvent = Extract<Event, { type: "funnel-move" }>;

/** A stretch of a funnel's move between two meetings. */
interface Travel {
  readonly type: "travel";
  readonly move: MoveEvent;
  readonly from: number;
  readonly to: number;
}

/** Walls giving way, which happens in the middle of a move or a throw. */
interface Collapse {
  readonly type: "collapse";
  readonly gates: readonly number[];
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
}

export interface KeyMoment {
  readonly kind: "hit" | "collision" | "down" | "dead";
  readonly line: TimedLine;
}

interface Scar {
  readonly start: number;
  readonly funnel: number;
  readonly at: Point;
}

const SECONDS: Record<Event["type"], number> = {
  wind: 0,
  quality: 0,
  ruin: 0.3,
  topple: 0.3,
  altitude: 0.3,
  brace: 0.4,
  form: 0.6,
  area: 0.7,
  rescue: 0.5,
  weather: 0.6,
  onset: 0.1,
  snowfall: 0.1,
  "flat-check": 0.3,
  strike: 0.6,
  douse: 0.8,
  check: 0.7,
  recovery: 0.6,
  balk: 0.7,
  wreck: 0.3,
  recharge: 0.4,
  initiative: 0.6,
  "touch-down": 0.9,
  "funnel-move": 0.9,
  attack: 0.75,
  spared: 0.6,
  dodge: 0.6,
  hold: 0.45,
  drop: 0.2,
  throw: 0.7,
  damage: 0.55,
  status: 0.4,
  condition: 0.12,
  recover: 0.3,
  walk: 0.15,
  door: 0.05,
  fade: 0.7,
  lift: 0.9,
  place: 0.6,
  "set-hp": 0.5,
  heal: 0.5,
  edit: 0.1,
};
const BY_A_PIECE: readonly Event["type"][] = [
  "area",
  "rescue",
  "touch-down",
  "funnel-move",
  "hold",
  "wreck",
  "recharge",
  "initiative",
  "fade",
  "lift",
];
const STEP_SECONDS = { funnel: 0.16, walk: 0.075 };
/** However fast a hazard is, its move takes no longer than this. */
const LONGEST_MOVE = 2.6;
/** The rules of an attack that a creature makes, and not a hazard. */
export const WEAPON_RULES: readonly Event["rule"][] = ["melee", "ranged", "concealed"];
/** In a run of minor lines, each after the first takes no longer than this. */
const HURRIED = { walk: 0.4, other: 0.2 };
/** Even a line with nothing to draw has a moment of its own. */
const SHORTEST_LINE = 0.1;
const BREATH = 0.3;

function secondsOf(event: Event): number {
  if (event.type === "throw") return SECONDS.throw + Math.min(1.2, Math.sqrt(event.steps) * 0.11);
  if (event.type === "walk") return SECONDS.walk + Math.min(LONGEST_MOVE, event.path.length * STEP_SECONDS.walk);
  if (event.rule === "teleport" || event.rule === "heal") return 0.8;
  if (event.type === "funnel-move" && !event.roll) return SECONDS["funnel-move"] * 0.7;
  return SECONDS[event.type];
}

function isMinor(events: readonly Event[]): boolean {
  const [first] = events;
  if (events.some(({ type }) => ["throw", "status", "rescue", "heal"].includes(type))) return false;
  // Someone chose this walk.
  if (events.some(({ rule }) => rule === "walk" || rule === "aid")) return false;
  if (first.type === "attack" || first.type === "check")
    return first.step === undefined && ["exposure", "gust", "unavoidable"].includes(first.rule);
  return ["walk", "recover", "condition", "recovery", "flat-check"].includes(first.type);
}

/** A hazard or a bolt finds its mark. */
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
  private beats: Beat[] = [];
  private clock = 0;
  private moving: { move: MoveEvent; step: number } | undefined;
  /** The two in a catch, until it is told how that ends. */
  private catching: (string | undefined)[] = [];
  /** When the last funnel to move reached each step. */
  private arrivals: number[] = [];

  constructor(layout: Layout) {
    this.layout = layout;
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
    return next ? next.start - HAIR : end;
  }

  lineAt(time: number): number {
    return lastStarted(this.lines, time);
  }

  add({ world, events, stops }: Step, lines: readonly LogLine[]): void {
    const start = this.duration;
    const { round } = world;
    this.beats = [];
    this.clock = start;
    if (round === 0) this.lines.push(...lines.map((line) => ({ ...line, round, start, moment: start })));
    else {
      this.clock += BREATH / 2;
      // In a recording, the lines are not tied to the events.
      for (const event of events.slice(0, lines[0]?.event)) if (this.canShow(event)) this.play(event);
      this.travel();
      for (const [i, line] of lines.entries()) this.addLine(line, round, events.slice(line.event, lines[i + 1]?.event));
      this.travel();
      // At the table, the rest of an unfinished round is played on from this instant.
      this.clock += lines.length > 0 && !world.inRound ? BREATH : 0;
    }
    this.rounds.push({ start, end: this.clock, world, events, stops, beats: this.beats });
  }

  /** Lines never overlap, so that each has a moment at which the picture is what it says. */
  private addLine(line: LogLine, round: number, events: readonly Event[]): void {
    const [first] = events;
    if (!first) {
      this.lines.push({ ...line, round, start: this.clock, moment: this.clock + BREATH });
      this.clock += 2 * BREATH;
      return;
    }
    if (!this.isSameMeeting(first)) this.travel("step" in first ? first.step : undefined);
    const previous = this.lines.at(-1);
    const timed: TimedLine = { ...line, round, isMinor: isMinor(events), start: this.clock, moment: this.clock };
    this.lines.push(timed);
    const shown = events.filter((one) => this.canShow(one));
    const isHurried = timed.isMinor && previous?.isMinor && previous.round === round;
    const longest = HURRIED[shown.some(({ type }) => type === "walk") ? "walk" : "other"];
    const share = isHurried ? Math.min(1, longest / shown.reduce((sum, event) => sum + secondsOf(event), 0)) : 1;
    for (const event of shown) this.play(event, Math.max(2 * HAIR, secondsOf(event) * share));
    this.clock = Math.max(this.clock, timed.start + SHORTEST_LINE);
    timed.moment = this.clock - HAIR;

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
    const start = this.clock;
    const collapse = (at: number, gates: readonly number[]): void =>
      void this.beats.push({ start: at, duration: 0.01, act: { type: "collapse", gates } });
    this.beat(event, duration);
    if (event.type === "check" && event.rule === "catch") this.catching = [event.on, event.target];
    // One who is held is thrown where the move ends.
    else if (event.type === "hold") this.catching = this.catching.filter((id) => id !== event.on);
    else if (event.type === "funnel-move") {
      this.catching = [];
      this.moving = { move: event, step: 0 };
      this.arrivals = [this.clock];
    } else if (event.type === "wreck") for (const { gate, step } of event.broken) collapse(this.arrivals[step], [gate]);
    else if (event.type === "throw") {
      for (const { step, gates } of event.through ?? [])
        collapse(start + duration * (step / (event.steps || 1)) ** (1 / FLIGHT_CURVE), gates);
    }
  }

  /** Brings the moving funnel to a step of its move, or else to the end of it. */
  private travel(step?: number): void {
    if (!this.moving) return;
    const { move, step: from } = this.moving;
    // Water has to be there before it washes anyone down it.
    const to = step === undefined || move.rule === "flood-move" ? move.path.length - 1 : step;
    const funnel = this.layout.indexOf(move.by);
    const pace = Math.min(STEP_SECONDS.funnel, LONGEST_MOVE / move.path.length);
    for (let half = from * 2 + 1; half <= to * 2; half++) {
      const start = this.clock + (half / 2 - from) * pace;
      if (half % 2 === 0) this.arrivals.push(start);
      if (move.rule !== "flood-move" && move.rule !== "placed")
        this.scars.push({ start, funnel, at: this.layout.funnels[funnel].along(move.path, half / 2) });
    }
    if (to > from) this.beat({ type: "travel", move, from, to }, (to - from) * pace);
    const line = this.lines[this.lines.length - 1];
    if (line?.rules[0] === move.rule) line.moment = this.clock - HAIR;
    this.moving = step === undefined ? undefined : { move, step: to };
  }

  private beat(act: Beat["act"], duration: number): void {
    this.beats.push({ start: this.clock, duration, act });
    this.clock += duration;
  }
}
