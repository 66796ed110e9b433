import type { Step } from "../../engine/snapshots.ts";
import type { ScenarioHazard } from "../../scenario/scenario.ts";
import { FUNNEL_STYLES } from "../palette.ts";

// How long each event is shown for, in seconds.

export type Event = Step["events"][number];

const SECONDS: Record<Event["type"], number> = {
  wind: 0,
  quality: 0,
  ruin: 0,
  topple: 0,
  altitude: 0.45,
  brace: 0.4,
  form: 1,
  area: 0.7,
  rescue: 0.5,
  weather: 0.6,
  span: 0.3,
  notice: 0.4,
  defend: 0.3,
  burn: 0.4,
  pit: 0.7,
  prepared: 0.4,
  onset: 0.1,
  snowfall: 0.1,
  "flat-check": 0.3,
  strike: 0.6,
  douse: 0.8,
  check: 0.7,
  recovery: 0.6,
  balk: 0.7,
  wreck: 0.3,
  trail: 0.9,
  warning: 0.9,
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
const STEP_SECONDS = { funnel: 0.16, wrecking: 0.3, walk: 0.075 };
/** However fast a hazard is, its move takes no longer than this. */
const LONGEST_MOVE = 2.6;
/** A hazard that is no funnel takes about this long over a short move, so that lava is slower than a boulder. */
const CREEP = { move: 1.4, step: 0.7 };
/** In seconds, when a wall stops a hazard. */
export const PAUSE_AT_WALL = 0.5;

export function secondsOf(event: Event): number {
  if (event.type === "throw") return SECONDS.throw + Math.min(1.2, Math.sqrt(event.steps) * 0.11);
  if (event.rule === "pulled") return 0.7 + Math.min(1, event.path.length * 0.1);
  if (event.rule === "left") return 0.1;
  if (event.rule === "stays") return 0.25;
  if (event.type === "walk") return SECONDS.walk + Math.min(LONGEST_MOVE, event.path.length * STEP_SECONDS.walk);
  if (event.rule === "teleport" || event.rule === "heal") return 0.8;
  if (event.type === "funnel-move" && !event.roll) return SECONDS["funnel-move"] * 0.7;
  if (event.type === "altitude") return SECONDS.altitude + Math.min(0.6, Math.sqrt(event.cells) * 0.15);
  return SECONDS[event.type];
}

/** Whether a line tells only of something routine, such as a walk or a save against the cold. A run of those is sped up. */
export function isMinor(events: readonly Event[]): boolean {
  const [first] = events;
  if (events.some(({ type }) => ["throw", "status", "rescue", "heal"].includes(type))) return false;
  // Someone chose this walk, or it is a hazard's doing.
  if (events.some(({ rule }) => rule === "walk" || rule === "aid" || rule === "pulled")) return false;
  if (first.type === "attack" || first.type === "check")
    return first.step === undefined && ["exposure", "gust", "unavoidable"].includes(first.rule);
  return ["walk", "recover", "condition", "recovery", "flat-check", "notice", "defend"].includes(first.type);
}

/** Seconds for each step of a hazard's move. One that wrecks things goes slowly enough to see it done. */
export function paceOf(steps: number, wrecks: boolean, { rules }: ScenarioHazard): number {
  const creep = rules.look in FUNNEL_STYLES && !rules.spreads ? 0 : Math.min(CREEP.step, CREEP.move / steps);
  const usual = wrecks
    ? Math.min(STEP_SECONDS.wrecking, (1.5 * LONGEST_MOVE) / steps)
    : Math.min(STEP_SECONDS.funnel, LONGEST_MOVE / steps);
  return Math.max(creep, usual);
}

/** These are mostly shown during the move that causes them, before their lines of the log come. */
export const RETOLD: readonly Event["type"][] = ["quality", "ruin", "topple"];

/** The least that a line of those takes. A wind can wreck thousands of things in a round, and they share a few seconds. */
export function secondsToRetell(events: readonly Event[]): number {
  return Math.min(0.15, 4 / events.filter(({ type }) => RETOLD.includes(type)).length);
}
