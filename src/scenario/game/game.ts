import type { Address } from "../../dice/pins.ts";
import type { FightEvent, RuleId } from "../../engine/events.ts";
import type { Step } from "../../engine/snapshots.ts";
import type { Area, Cell } from "../../grid/cell.ts";
import type { Compass } from "../../grid/compass.ts";

// A game at the table is a record. Its steps are only ever added or taken back, and none is played a second time.

/** A paragraph of the log: one funnel's move, or one thing that befalls a creature and all that follows from it. */
export interface LogLine {
  readonly text: string;
  /** The index of its first event in the round. */
  readonly event: number;
  readonly rules: readonly RuleId[];
}

/** Adds an event to an edit's step, with the line that tells of it. */
export type Tell = (text: string, event?: FightEvent) => void;

/** A building or an object. A building is `at` its first cell, and its `outline` is a hash of where the rest are from that. */
export interface ThingShape {
  readonly id: string;
  readonly name?: string;
  /** Its id or its name was written, and not made up from its kind. */
  readonly hasOwnId?: boolean;
  readonly kind: string;
  readonly at: Cell;
  readonly outline?: number;
}

/** A building's gate, and how far its middle is from that of the building's first cell. */
export type PartShape = readonly [gate: number, x: number, y: number];

/** Each key is absent from a map that has no such thing. */
export interface GroundShape {
  readonly buildings?: readonly ThingShape[];
  readonly objects?: readonly ThingShape[];
  /** The gates of each building. */
  readonly parts?: readonly (readonly PartShape[])[];
  /** The gates that follow the sections: the solid cells of buildings, and then the objects that block, by index. */
  readonly solids?: readonly Cell[];
  readonly blocking?: readonly number[];
  readonly elevation?: readonly (Area & { readonly height: number })[];
}

/** An ability that runs out. `place` is where it is listed, and `numbers` a hash of all but its name. */
export interface AbilityShape {
  readonly name: string;
  readonly place: string;
  readonly numbers: number;
}

/** What a world's lists stood for in the scenario of the time, and the numbers of it that a world starts from. */
export interface Shape extends GroundShape {
  readonly rules: string;
  readonly layout: string;
  readonly width: number;
  readonly order: readonly string[];
  /** `route` is a hash of one, if it has one. */
  readonly creatures: readonly {
    readonly id: string;
    readonly name: string;
    readonly at: Cell;
    readonly hp: number;
    readonly route?: number;
    readonly ropedTo?: string;
    readonly altitude?: number;
    readonly abilities?: readonly AbilityShape[];
  }[];
  /** `course` is a hash of its kind of way and its path. */
  readonly hazards: readonly {
    readonly id: string;
    readonly name: string;
    readonly at: Cell;
    readonly course: number;
    /** A hash of what decides its cells, if it has any beside its footprint's. */
    readonly cells?: number;
  }[];
  /** `line` is a hash of where a door is, if it is part of a building. */
  readonly doors: readonly { readonly id: string; readonly open: boolean; readonly line?: number }[];
  /** A hash of where each breakable stretch of wall is. */
  readonly sections: readonly number[];
  /** One for each entry of `World.weather`. */
  readonly weather: readonly {
    readonly id: string;
    readonly name: string;
    readonly isRing: boolean;
    readonly isLater?: boolean;
  }[];
  readonly wind: Compass | null;
  readonly snow: number;
}

/** A stretch of one round, as it was played and as it was told. */
export interface GameStep extends Step {
  /** One move of the GM's can run on into the next round, as `more`. An `edit` comes of a change to the scenario. */
  readonly cause: "start" | "move" | "more" | "edit";
  readonly lines: readonly LogLine[];
  readonly shape: Shape;
}

/** What the GM has typed for a roll that is still to be played, right or wrong. `null` sets the roll aside. */
export interface TypedRoll extends Address {
  readonly typed: string | null;
}

/** An intervention as a scenario writes it, without a round. */
export interface MoveEntry {
  readonly do: string;
  readonly on: string;
  readonly [detail: string]: unknown;
}

/** A creature is to spend its turn of this round on going there. */
export interface AdvisedWalk {
  readonly id: string;
  readonly to: Cell;
  readonly round: number;
}

export interface Game {
  /** For the rolls that are still to come. */
  readonly seed: string;
  readonly steps: readonly GameStep[];
  readonly dice: readonly TypedRoll[];
  /** A move that waits for its rolls to be accepted. */
  readonly pending?: MoveEntry;
  /** The teams that follow their tactics. "" stands for those who have no team. */
  readonly selfPlaying: readonly string[];
  /** The ids of the pieces that are hidden from the players, or were when they were removed. Hiding adds no step. */
  readonly hidden?: readonly string[];
  /** The advice that the party is following, the moves that had been made by then, and a hash of the scenario's text. */
  readonly advised?: { readonly walks: readonly AdvisedWalk[]; readonly moves: number; readonly text: string };
}

export function movesMade({ steps }: Game): number {
  return steps.filter(({ cause }) => cause === "move").length;
}

export function lastStep({ steps }: Game): GameStep {
  return steps[steps.length - 1];
}

/** The round that is being played or comes next, and how many of its turns are over. */
export function placeOf(game: Game): { round: number; turn: number } {
  const { round, turn, inRound } = lastStep(game).world;
  return { round: inRound ? round : round + 1, turn };
}

export function shifted(lines: readonly LogLine[], by: number): LogLine[] {
  return lines.map((line) => ({ ...line, event: line.event + by }));
}

/** Steps of one round as one. */
export function joined(steps: readonly Step[]): Step {
  const events: Step["events"][number][] = [];
  const stops: number[] = [];
  for (const step of steps) {
    stops.push(...step.stops.map((stop) => stop + events.length));
    for (const event of step.events) events.push(event);
  }
  return { world: steps[steps.length - 1].world, events, stops };
}

export type PlayedRound = Omit<GameStep, "cause">;

/** From round 0. The last may be unfinished. */
export function roundsOf(steps: readonly GameStep[]): PlayedRound[] {
  const byRound: GameStep[][] = [];
  for (const step of steps) {
    byRound[step.world.round] ??= [];
    byRound[step.world.round].push(step);
  }
  return byRound.map((own) => {
    let before = 0;
    const lines = own.flatMap((step) => {
      before += step.events.length;
      return shifted(step.lines, before - step.events.length);
    });
    return { ...joined(own), lines, shape: own[own.length - 1].shape };
  });
}

export function tellRemoved(
  was: Shape["creatures" | "hazards"],
  now: Shape["creatures" | "hazards"],
  tell: Tell,
): void {
  for (const { id, name } of was) if (!now.some((one) => one.id === id)) tell(`${name} is taken out of the game.`);
}
