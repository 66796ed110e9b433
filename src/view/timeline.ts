import { succeeds } from "../engine/perils/contest.ts";
import type { Step } from "../engine/snapshots.ts";
import { type Cell, inArea, mapArea, type Point } from "../grid/cell.ts";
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
  /** The instant that shows it best: when it has just happened. */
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

/** What the camera should keep in sight from this time on. */
interface Shot {
  readonly start: number;
  readonly points: readonly Point[];
}

interface Scar {
  readonly start: number;
  readonly funnel: number;
  readonly at: Point;
}

const SECONDS: Record<Event["type"], number> = {
  wind: 0,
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
/** Creatures that only walk, get up or weather the cold do so nearly together, this far apart. */
const STAGGER = 0.22;
const BREATH = 0.3;
/** Seconds that the camera takes to get to a new shot. */
export const GLIDE = 0.6;

function secondsOf(event: Event): number {
  if (event.type === "throw") return SECONDS.throw + Math.min(1.2, Math.sqrt(event.steps) * 0.11);
  if (event.type === "walk") return SECONDS.walk + Math.min(LONGEST_MOVE, event.path.length * STEP_SECONDS.walk);
  if (event.type === "funnel-move" && !event.roll) return SECONDS["funnel-move"] * 0.7;
  return SECONDS[event.type];
}

function isMinor(events: readonly Event[]): boolean {
  const [first] = events;
  if (events.some(({ type }) => type === "throw" || type === "status")) return false;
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
  readonly shots: Shot[] = [];
  readonly scars: Scar[] = [];
  private beats: Beat[] = [];
  private clock = 0;
  private moving: { move: MoveEvent; step: number } | undefined;
  /** When the last funnel to move reached each step. */
  private arrivals: number[] = [];
  /** Where each creature is by now, and whom the last line was about. */
  private places = new Map<string, Cell>();
  private subject: string | undefined;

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
      let overlapFrom: number | undefined;
      lines.forEach((line, i) => {
        overlapFrom = this.addLine(line, round, events.slice(line.event, lines[i + 1]?.event), overlapFrom);
      });
      this.travel();
      this.clock += lines.length > 0 ? BREATH : 0;
    }
    this.places = new Map(world.creatures.map(({ id, at }) => [id, at]));
    this.rounds.push({ start, end: this.clock, world, events, stops, beats: this.beats });
  }

  /** Returns when the next line may start, if it may overlap this one. */
  private addLine(
    line: LogLine,
    round: number,
    events: readonly Event[],
    overlapFrom: number | undefined,
  ): number | undefined {
    const [first] = events;
    if (!first) {
      this.lines.push({ ...line, round, start: this.clock, moment: this.clock + BREATH });
      this.clock += 2 * BREATH;
      return undefined;
    }
    this.travel("step" in first ? first.step : undefined);
    const minor = isMinor(events);
    const subject = "on" in first ? first.on : undefined;
    const busyUntil = this.clock;
    const overlaps = minor && overlapFrom !== undefined && subject !== this.subject;
    if (overlaps) this.clock = overlapFrom;
    this.subject = subject;
    const timed: TimedLine = { ...line, round, start: this.clock, moment: this.clock };
    const previous = this.lines.at(-1);
    if (previous && previous.round > 0) previous.moment = Math.min(previous.moment, timed.start - 0.01);
    this.lines.push(timed);
    for (const event of events.filter((one) => this.canShow(one))) {
      this.aim(event, overlaps);
      this.play(event);
    }
    timed.moment = this.clock - 0.01;
    this.clock = Math.max(this.clock, busyUntil);

    const kind = (["dead", "down", "collision"] as const).find((rule) => line.rules.includes(rule));
    const hit = events.some(isDirectHit);
    if (kind || hit) this.keyMoments.push({ kind: kind ?? "hit", line: timed });
    return minor ? Math.min(this.clock, timed.start + STAGGER) : undefined;
  }

  /** A game's past can tell of pieces and walls that have since been removed. */
  private canShow(event: Event): boolean {
    const isKnown = (id: string | undefined): boolean => id === undefined || this.layout.indexOf(id) >= 0;
    if (event.type === "door") return this.layout.scenario.map.doors.some(({ id }) => id === event.door);
    if ("on" in event && !isKnown(event.on)) return false;
    const isByAPiece = BY_A_PIECE.includes(event.type) || ["melee", "ranged", "concealed"].includes(event.rule);
    return !isByAPiece || !("by" in event) || isKnown(event.by);
  }

  private play(event: Event): void {
    const start = this.clock;
    const duration = secondsOf(event);
    const collapse = (at: number, gates: readonly number[]): void =>
      void this.beats.push({ start: at, duration: 0.01, act: { type: "collapse", gates } });
    this.beat(event, duration);
    if (event.type === "funnel-move") {
      this.moving = { move: event, step: 0 };
      this.arrivals = [this.clock];
    } else if (event.type === "wreck") for (const { gate, step } of event.broken) collapse(this.arrivals[step], [gate]);
    else if (event.type === "throw") {
      for (const { step, gates } of event.through ?? [])
        collapse(start + duration * (step / (event.steps || 1)) ** (1 / FLIGHT_CURVE), gates);
    }
  }

  /** Turns the camera to what is about to happen, unless that is over too soon to get there. */
  private aim(event: Event, overlaps: boolean): void {
    const points = this.pointsOf(event);
    if (!overlaps && points.length > 0 && secondsOf(event) >= GLIDE) this.shots.push({ start: this.clock, points });
    if ("on" in event && event.on !== undefined) {
      const to = "to" in event ? event.to : "path" in event ? event.path.at(-1) : undefined;
      if (to) this.places.set(event.on, to);
    }
  }

  private pointsOf(event: Event): Point[] {
    const { layout } = this;
    const middle = (id: string, at = this.places.get(id)): Point[] =>
      at ? [layout.creatures[layout.indexOf(id)].middle(at)] : [];
    switch (event.type) {
      case "funnel-move": {
        const body = layout.funnels[layout.indexOf(event.by)];
        // Water that has left the map runs on unwatched.
        const area = mapArea(layout.scenario.map);
        const watched = event.path.filter((at) => event.rule !== "flood-move" || inArea(at, area));
        return watched.flatMap((at) => {
          const { x, y } = body.middle(at);
          return [
            { x: x - body.radius, y: y - body.radius * (event.rule === "flood-move" ? 1 : 2.6) },
            { x: x + body.radius, y: y + body.radius },
          ];
        });
      }
      case "throw":
        return [event.from, event.reached].flatMap((at) => middle(event.on, at));
      case "place":
        return middle(event.on, event.to);
      case "walk":
        return event.rule === "walk-back" ? [] : event.path.flatMap((at) => middle(event.on, at));
      case "strike":
        return event.on ? middle(event.on) : [];
      case "attack":
        return this.places.has(event.by) ? [...middle(event.by), ...middle(event.on)] : [];
      default:
        return [];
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
    if (line?.rules[0] === move.rule) line.moment = this.clock - 0.01;
    this.moving = step === undefined ? undefined : { move, step: to };
  }

  private beat(act: Beat["act"], duration: number): void {
    this.beats.push({ start: this.clock, duration, act });
    this.clock += duration;
  }
}
