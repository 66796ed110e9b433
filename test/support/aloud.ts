import { aloudNarrator, readOut, run } from "../../src/index.ts";

/** Each round of a fight, with its events and all of its lines in the voice for reading aloud. */
export function toldAloud(scenario, options?) {
  const { rounds, snapshots } = run(scenario, options);
  const tell = aloudNarrator(scenario);
  return rounds.map(({ events }, round) => ({ events, lines: tell(snapshots[round - 1], events) }));
}

/** The lines that are read out, from round 1. */
export const readAloud = (scenario) =>
  toldAloud(scenario)
    .slice(1)
    .flatMap(({ lines }) => readOut(lines).map(({ text }) => text));
