import { createStore, del, get, update, values } from "idb-keyval";
import type { SavedEncounter, Storage } from "../encounter/saved.ts";
import { Journal } from "./journal.ts";
import { leavingBy, onLeaving } from "./leaving.ts";
import { EncounterStore } from "./store.ts";
import { readNote, writeNote } from "./tab-notes.ts";

// The user's encounters, in this browser's storage.

const database = createStore("stormgrid", "encounters");

// They are async because `indexedDB.open` may throw at once.
export const encounterStore = new EncounterStore(
  {
    all: async () => values(database),
    get: async (id) => get(id, database),
    update: async (id, change) => update(id, change, database),
    delete: async (id) => del(id, database),
  },
  new Journal(() => localStorage),
);

export const { notice } = encounterStore;

/** The user is asked to stay only if something would be lost. */
function keepBeforeLeaving(event: Event): void {
  if (!encounterStore.writeJournal()) event.preventDefault();
}

onLeaving(keepBeforeLeaving);

/** For the open encounter. */
export const browserStorage: Storage = {
  save(encounter, onCopied) {
    noteLastOpened(encounter);
    encounterStore.save(encounter, (id) => {
      if (readNote<Last>(LAST)?.id === encounter.id) noteLastOpened({ ...encounter, id });
      onCopied(id);
    });
    const leaving = leavingBy();
    if (leaving) keepBeforeLeaving(leaving);
  },
};

const LAST = "stormgrid-last";

/** A stored encounter, or else a gallery fight. */
interface Last {
  readonly id?: string;
  readonly file?: string;
  readonly seed?: string;
}

/** A reload comes back to this tab's encounter, and a new tab to the last one anywhere. */
export function noteLastOpened({ id, kept, source: { file, seed } }: SavedEncounter): void {
  for (const where of ["sessionStorage", "localStorage"] as const)
    writeNote(LAST, kept ? { id } : { file, seed }, where);
}

/** Call it once, as the page starts. */
export async function lastOpened(): Promise<Last & { encounter?: SavedEncounter }> {
  const copies = await encounterStore.recover();
  const last = readNote<Last>(LAST) ?? readNote<Last>(LAST, "localStorage") ?? {};
  return { ...last, encounter: last.id ? await encounterStore.get(copies.get(last.id) ?? last.id) : undefined };
}
