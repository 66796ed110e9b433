import { Encounter } from "../../src/app/encounter/encounter.ts";
import { newEncounter } from "../../src/app/encounter/saved.ts";
import { Table } from "../../src/app/encounter/table.ts";
import { Journal } from "../../src/app/keep/journal.ts";
import { EncounterStore } from "../../src/app/keep/store.ts";
import { runner } from "./encounter.ts";

/** What one browser profile stores. Each of its `tab()`s has a store of its own over that. */
export function profile({ journalRoom = Infinity } = {}) {
  const stored = new Map();
  const web = Object.create({
    getItem: (key) => web[key] ?? null,
    removeItem: (key) => delete web[key],
    setItem(key, value) {
      if (value.length > journalRoom) throw new Error("Full");
      web[key] = value;
    },
  });
  const tab = () => {
    /** `stuck` stands for a page that is gone before its transaction runs. */
    const state = { database: "working" };
    const ready = () =>
      state.database === "stuck" ? new Promise(() => {}) : state.database === "broken" && Promise.reject(new Error());
    const using =
      (use) =>
      async (...args) => {
        await ready();
        return structuredClone(use(...args));
      };
    const store = new EncounterStore(
      {
        all: using(() => [...stored.values()]),
        get: using((id) => stored.get(id)),
        update: using((id, change) => void stored.set(id, structuredClone(change(stored.get(id))))),
        delete: using((id) => stored.delete(id)),
      },
      new Journal(() => web),
    );
    const open = async (saved) => {
      const encounter = new Encounter(saved, { storage: store, runner });
      await encounter.open();
      return { encounter, table: new Table(encounter), id: encounter.id.value };
    };
    return {
      store,
      state,
      openText: (text, kept = true) => open(newEncounter({ file: "fight.yaml", text }, kept)),
      reopen: async (id) => open(store.take(await store.get(id))),
    };
  };
  return { stored, web, tab };
}
