import { type AloudLine, aloudStepAsSeen, readOut } from "../../narrate/aloud/index.ts";
import type { Game, GameStep } from "../../scenario/game/game.ts";
import { removedFrom } from "../../scenario/game/hidden.ts";
import type { Layout } from "../../view/layout.ts";
import type { Timeline } from "../../view/playback/timeline.ts";
import { unseenAt } from "../../view/players/unseen.ts";
import { type Fight, gameOnShow } from "../encounter/fight.ts";

function tellStep(timeline: Timeline, game: Game, index: number): AloudLine[] {
  const { scenario } = timeline.layout;
  const { round } = game.steps[index].world;
  const lines = timeline.lines.filter((line) => line.round === round);
  const earlier = game.steps.slice(0, index).filter(({ world }) => world.round === round);
  const offset = earlier.reduce((sum, { events }) => sum + events.length, 0);
  const removed = removedFrom(game, scenario);
  return aloudStepAsSeen(scenario, game, index, (first, last) => {
    const [from, to] = [first, last].map((i) => lines.findLast(({ event }) => event <= offset + i));
    return from && to ? [...removed, ...unseenAt(timeline, [from.start, to.moment])] : [...removed];
  });
}

// Each key that is typed into a roll makes a new fight of the same steps.
const toldMoves = new WeakMap<GameStep, { layout: Layout; lines: string[] }>();

/**
 * The words to read out for a game's last move, which name only what the players' screen shows.
 * A change to the scenario since then is no move.
 */
export function lastMoveAloud({ timeline, content }: Fight): string[] {
  const game = gameOnShow(content);
  if (!game) return [];
  const { steps } = game;
  const known = toldMoves.get(steps[steps.length - 1]);
  if (known?.layout === timeline.layout) return known.lines;
  const first = steps.findLastIndex(({ cause }) => cause === "move" || cause === "start");
  const told = steps.slice(first).flatMap((_, i) => tellStep(timeline, game, first + i));
  const lines = readOut(told).map(({ text }) => text);
  toldMoves.set(steps[steps.length - 1], { layout: timeline.layout, lines });
  return lines;
}
