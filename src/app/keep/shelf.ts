import { signal } from "@preact/signals";
import { createStore, del, get, update, values } from "idb-keyval";
import { FORMAT_VERSION } from "../../scenario/schema/fields.ts";
import { randomId, type SavedEncounter, type Storage } from "../encounter/saved.ts";
import { storedAs } from "../encounter/source.ts";

const database = createStore("stormgrid", "encounters");
/** The stored revision that this tab last read or wrote. */
const seen = new Map<string, string>();
/** An encounter that met another tab's changes goes on under a new id. */
const forks = new Map<string, Pick<SavedEncounter, "id">>();
const writes = signal(0);
let queue: Promise<unknown> = Promise.resolve();

/** What the browser would not store. It stays in the list for as long as the page is open. */
export const unsaved = signal<ReadonlyMap<string, SavedEncounter>>(new Map());
export const notice = signal<string | undefined>(undefined);
const isSaving = (): boolean => writes.value > 0;

function migrated(stored: SavedEncounter): SavedEncounter {
  return { ...stored, version: FORMAT_VERSION, source: storedAs(stored.version, stored.source) };
}

export function isSame(a: SavedEncounter, b: SavedEncounter): boolean {
  const parts = ({ source: { text, seed, rulesFiles = {} }, draft, game, atTable = false }: SavedEncounter): string =>
    JSON.stringify([
      text,
      seed,
      rulesFiles,
      draft,
      atTable,
      game && { ...game, steps: [game.steps.length, game.steps.at(-1)] },
    ]);
  return parts(a) === parts(b);
}

function setUnsaved(id: string, encounter: SavedEncounter | undefined): void {
  const next = new Map(unsaved.value);
  if (encounter) next.set(id, encounter);
  else next.delete(id);
  if (encounter || next.size !== unsaved.value.size) unsaved.value = next;
}

/** Never writes over what another tab has stored: this one's work becomes a copy, and `onFork` is told its id. */
export function store(
  encounter: SavedEncounter,
  onFork?: (copy: Pick<SavedEncounter, "id">) => void,
): Promise<unknown> {
  writes.value++;
  queue = queue.then(async () => {
    const mine: SavedEncounter = {
      ...encounter,
      ...forks.get(encounter.id),
      savedAt: Date.now(),
      revision: randomId(),
    };
    try {
      let stored = mine;
      await update<SavedEncounter>(
        mine.id,
        (theirs) => {
          const keepTheirs = theirs && (isSame(theirs, mine) || theirs.revision !== seen.get(mine.id));
          stored = keepTheirs ? theirs : mine;
          return stored;
        },
        database,
      );
      setUnsaved(mine.id, undefined);
      if (isSame(stored, mine)) seen.set(mine.id, stored.revision);
      else {
        const copy = { id: randomId() };
        forks.set(encounter.id, copy);
        notice.value = `Another tab has changed "${mine.name}". This tab's version is kept as a copy, so both are in Encounters.`;
        void store({ ...mine, ...copy });
        onFork?.(copy);
      }
    } catch {
      setUnsaved(mine.id, mine);
    } finally {
      writes.value--;
    }
  });
  return queue;
}

export const shelf: Storage = {
  save(encounter, onCopied) {
    remember(encounter);
    if (!encounter.kept) return;
    void store(encounter, ({ id }) => {
      remember({ ...encounter, id });
      onCopied(id);
    });
  },
};

/** Newest first. */
export async function listEncounters(): Promise<SavedEncounter[]> {
  await queue;
  const stored = (await values<SavedEncounter>(database).catch(() => [])).map(migrated);
  return [...stored.filter(({ id }) => !unsaved.value.has(id)), ...unsaved.value.values()].sort(
    (a, b) => b.savedAt - a.savedAt,
  );
}

/** Call this on an encounter from the list before working on it. */
export function take(encounter: SavedEncounter): SavedEncounter {
  forks.delete(encounter.id);
  if (!unsaved.value.has(encounter.id)) seen.set(encounter.id, encounter.revision);
  return encounter;
}

export async function discard({ id }: SavedEncounter): Promise<void> {
  await queue;
  setUnsaved(id, undefined);
  await del(id, database).catch(() => {});
}

const LAST = "stormgrid-last";

/** A reload comes back to this tab's encounter, and a new tab to the last one anywhere. */
export function remember({ id, kept, source: { file, seed } }: SavedEncounter): void {
  const note = JSON.stringify(kept ? { id } : { file, seed });
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(LAST, note);
  } catch {
    // The encounter is still in the list.
  }
}

export async function recall(anywhere: boolean): Promise<{ encounter?: SavedEncounter; file?: string; seed?: string }> {
  try {
    const { id, file, seed } = JSON.parse(
      sessionStorage.getItem(LAST) ?? (anywhere ? localStorage.getItem(LAST) : null) ?? "{}",
    );
    const encounter = id && (await get<SavedEncounter>(id, database));
    return encounter ? { encounter: take(migrated(encounter)) } : { file, seed };
  } catch {
    return {};
  }
}

addEventListener("beforeunload", (event) => {
  if (isSaving() || unsaved.value.size > 0) event.preventDefault();
});
