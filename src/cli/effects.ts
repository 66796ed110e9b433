import { standings } from "../narrate/briefing/briefing.ts";
import { inEffect } from "../narrate/briefing/in-effect.ts";
import { run } from "../replay/fight.ts";
import { loadAndWarn } from "./files.ts";
import { print } from "./terminal.ts";

interface Options {
  readonly seed?: string;
  readonly round: string;
  readonly json?: boolean;
}

export function effectsCommand(file: string, { seed, round, json }: Options): void {
  const scenario = loadAndWarn(file);
  const { snapshots } = run(scenario, { seed, rounds: round });
  const world = snapshots[snapshots.length - 1];
  const creatures = scenario.creatures.map(({ id }) => ({ id, effects: inEffect(scenario, world, id) }));
  if (json) {
    print([JSON.stringify({ round: world.round, creatures })]);
    return;
  }
  const cards = standings(scenario, world).flatMap((heading, i) => {
    const { effects } = creatures[i];
    return ["", heading, ...(effects.length > 0 ? effects : ["Nothing."]).map((line) => `  ${line}`)];
  });
  print([`In effect ${world.round === 0 ? "at the start" : `at the end of round ${world.round}`}`, ...cards]);
}
