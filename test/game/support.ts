import { loadScenario } from "../../src/index.ts";
import { decodeGame, encodeGame } from "../../src/scenario/game/encoding.ts";
import { lastStep } from "../../src/scenario/game/game.ts";
import { Findings } from "../../src/scenario/problems.ts";
import { accept, atTable, makeMove, newGame } from "../../src/table/play.ts";

export const reread = (game) => decodeGame(encodeGame(game), new Findings());

/** A game at the table, with the file that it is played on. Each method gives another. */
export function gameOf(file, game?) {
  const loaded = loadScenario(file);
  const scenario = atTable(loaded, game ?? newGame(loaded, "1"));
  const { world } = lastStep(scenario.game);
  const next = (change) => gameOf(file, change(scenario));
  return {
    file,
    scenario,
    world,
    game: scenario.game,
    /** The lines that the last edit added to the log. */
    told: scenario.game.steps.slice(game?.steps.length).flatMap(({ lines }) => lines.map(({ text }) => text)),
    of: (id) => [world.creatures, world.funnels, world.buildings, world.objects].flat().find((one) => one.id === id),
    move: (entry) => {
      const moved = next((now) => makeMove(now, entry));
      return moved.game.pending ? moved.accept() : moved;
    },
    accept: () => next(accept),
    playTo(round) {
      let now = scenario;
      while (lastStep(now.game).world.round < round) now = atTable(loaded, accept(now));
      return gameOf(file, now.game);
    },
    /** The game goes through a file on the way, as it does when it is saved. */
    edit(change) {
      const changed = JSON.parse(JSON.stringify(file));
      change(changed);
      return gameOf(changed, reread(scenario.game));
    },
  };
}
