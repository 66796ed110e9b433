import type { RuleId } from "../../engine/events.ts";
import { newWorld } from "../../engine/new-world.ts";
import type { Snapshot, Step } from "../../engine/snapshots.ts";
import { compile } from "../../scenario/compile/compile.ts";
import type { Game, GameStep, LogLine } from "../../scenario/game/game.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { passagesOf } from "./events.ts";
import { draftOf, joined, type LineKind } from "./joining.ts";
import { type Event, type InGame, Scene } from "./scene.ts";
import { sentencesOf } from "./sentences.ts";

/** A line to read to the players. It can tell of several lines of the log that has every roll. */
export interface AloudLine extends LogLine {
  /** The indices in the round of all its events. The first is `event`. */
  readonly events: readonly number[];
  readonly kind: LineKind;
}

/** A round in which nothing else happens is told by at most this many of its routine lines. */
const MOST_ROUTINE = 3;

function linesOf(
  scenario: Scenario,
  before: Snapshot | undefined,
  events: readonly Event[],
  inGame?: InGame,
): AloudLine[] {
  if (events.length === 0) return [];
  const scene = new Scene(scenario, before ?? newWorld(compile(scenario), scenario.seed), inGame);
  let told = 0;
  const drafts = passagesOf(scene, events).map((passage) => {
    told += passage.events.length;
    return draftOf(passage, told - passage.events.length);
  });
  return joined(drafts).map(({ clauses, events: own, kind }) => ({
    text: sentencesOf(clauses),
    event: own[0],
    events: own,
    rules: [...new Set<RuleId>(own.map((i) => events[i].rule))],
    kind,
  }));
}

/** The lines for one step of a game, in which whoever is `unseen` counts as hidden. */
export function aloudStepAsSeen(
  scenario: Scenario,
  { steps, hidden }: Game,
  index: number,
  unseen: InGame["unseen"],
): AloudLine[] {
  const { events, shape } = steps[index];
  return linesOf(scenario, steps[index - 1]?.world, events, { past: shape, hidden, unseen });
}

// A game only gains steps, and each move shows its round again.
const toldSteps = new WeakMap<GameStep, { pieces: readonly unknown[]; lines: AloudLine[] }>();

/** The lines for one step of a game, by its index. They stay as they are whatever is played next. */
export function aloudStep(scenario: Scenario, game: Game, index: number): AloudLine[] {
  const step = game.steps[index];
  const known = toldSteps.get(step);
  const pieces = [scenario.map, scenario.creatures, scenario.hazards];
  if (known?.pieces.every((one, i) => one === pieces[i])) return known.lines;
  const lines = aloudStepAsSeen(scenario, game, index, undefined);
  toldSteps.set(step, { pieces, lines });
  return lines;
}

/**
 * Returns a function that tells a round's events in words to read aloud, given the world before them.
 * There is none before round 0.
 */
export function aloudNarrator(
  scenario: Scenario,
  game = scenario.game,
): (before: Snapshot | undefined, events: readonly Event[]) => AloudLine[] {
  return (before, events) => {
    const lines: AloudLine[] = [];
    let [world, from] = [before, 0];
    const add = (more: readonly AloudLine[]): void => {
      for (const line of more)
        lines.push({ ...line, event: line.event + from, events: line.events.map((i) => i + from) });
    };
    const round = before?.inRound ? -1 : (before?.round ?? -1) + 1;
    for (const [i, step] of game?.steps.entries() ?? []) {
      if (!game || step.world.round !== round || from + step.events.length > events.length) continue;
      add(aloudStep(scenario, game, i));
      [world, from] = [step.world, from + step.events.length];
    }
    add(linesOf(scenario, world, events.slice(from)));
    return lines;
  };
}

/** The lines of a round that are read out: its story, or if it has none, its first routine lines. */
export function readOut<Line extends AloudLine>(lines: readonly Line[]): Line[] {
  const story = lines.filter(({ kind }) => kind === "story");
  return story.length > 0 ? story : lines.filter(({ kind }) => kind === "routine").slice(0, MOST_ROUTINE);
}

/** What is read out for each round of a fight, from round 0. */
export function aloudLogs(
  scenario: Scenario,
  rounds: readonly Pick<Step, "world" | "events">[],
  game?: Game,
): string[][] {
  const tell = aloudNarrator(scenario, game);
  return rounds.map(({ events }, i) => readOut(tell(rounds[i - 1]?.world, events)).map(({ text }) => text));
}
