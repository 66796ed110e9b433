import { Encounter } from "../../src/app/encounter/encounter.ts";
import { playFight } from "../../src/app/encounter/runner.ts";
import { newEncounter } from "../../src/app/encounter/saved.ts";
import { scenarioOf } from "../../src/app/encounter/source.ts";
import { Table } from "../../src/app/encounter/table.ts";

/** It copies what it is given, as a worker would. */
export const runner = {
  load: async (source) => structuredClone(scenarioOf(source)),
  play: async (job, onRounds) => playFight(structuredClone(job), (rounds) => onRounds(structuredClone(rounds))),
};

/** Opens an encounter with no browser. `stored` holds what a browser would, by id. */
export async function openSaved(saved, stored = new Map()) {
  const storage = { save: (one) => one.kept && stored.set(one.id, structuredClone(one)) };
  const encounter = new Encounter(saved, { storage, runner });
  const digest = await encounter.open();
  const table = new Table(encounter);
  return {
    encounter,
    table,
    stored,
    digest,
    reload: () => openSaved(structuredClone(stored.get(encounter.id.value)), stored),
    text: () => encounter.content.value.source.text,
    log: () => encounter.fight.value.timeline.lines.map(({ text }) => text),
    /** Where a creature or a hazard stands in the game. */
    now: (id) => [...table.world.value.creatures, ...table.world.value.funnels].find((one) => one.id === id),
  };
}

export function openText(text, { file = "fight.yaml", ...source } = {}) {
  return openSaved(newEncounter({ file, text, ...source }, true));
}
