import { signal } from "@preact/signals";
import { createStore, del, get, update, values } from "idb-keyval";
import { FORMAT_VERSION } from "../../scenario/schema/fields.ts";
import { type Source, storedAs } from "../source.ts";

/** As it is stored in the browser. */
export interface Encounter {
  readonly version: number;
  readonly id: string;
  readonly name: string;
  readonly source: Source;
  /** Typed text that does not load yet. */
  readonly draft?: string;
  /** Whether it is stored. A gallery fight is not, until it is changed. */
  readonly kept: boolean;
  readonly savedAt: number;
  /** New with each change, to tell whether another tab has made one. */
  readonly revision: string;
}

const shelf = createStore("stormgrid", "encounters");
/** The stored revision that this tab last read or wrote. */
const seen = new Map<string, string>();
/** An encounter that met another tab's changes goes on under a new id. */
const forks = new Map<string, Pick<Encounter, "id">>();
const writes = signal(0);
let queue: Promise<unknown> = Promise.resolve();

/** What the browser would not store. It stays in the list for as long as the page is open. */
export const unsaved = signal<ReadonlyMap<string, Encounter>>(new Map());
export const notice = signal<string | undefined>(undefined);
const isSaving = (): boolean => writes.value > 0;

export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
}

export function newEncounter(source: Source, kept: boolean): Encounter {
  return { version: FORMAT_VERSION, id: randomId(), name: source.file, source, kept, savedAt: 0, revision: "" };
}

function migrated(stored: Encounter): Encounter {
  return { ...stored, version: FORMAT_VERSION, source: storedAs(stored.version, stored.source) };
}

export function isSame(a: Encounter, b: Encounter): boolean {
  const parts = ({ source: { text, seed, rulesFiles = {} }, draft }: Encounter): string =>
    JSON.stringify([text, seed, rulesFiles, draft]);
  return parts(a) === parts(b);
}

function setUnsaved(id: string, encounter: Encounter | undefined): void {
  const next = new Map(unsaved.value);
  if (encounter) next.set(id, encounter);
  else next.delete(id);
  if (encounter || next.size !== unsaved.value.size) unsaved.value = next;
}

/** Never writes over what another tab has stored: this one's work becomes a copy, and `onFork` is told its id. */
export function store(encounter: Encounter, onFork?: (copy: Pick<Encounter, "id">) => void): Promise<unknown> {
  writes.value++;
  queue = queue.then(async () => {
    const mine: Encounter = { ...encounter, ...forks.get(encounter.id), savedAt: Date.now(), revision: randomId() };
    try {
      let stored = mine;
      await update<Encounter>(
        mine.id,
        (theirs) => {
          const keepTheirs = theirs && (isSame(theirs, mine) || theirs.revision !== seen.get(mine.id));
          stored = keepTheirs ? theirs : mine;
          return stored;
        },
        shelf,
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

/** Newest first. */
export async function listEncounters(): Promise<Encounter[]> {
  await queue;
  const stored = (await values<Encounter>(shelf).catch(() => [])).map(migrated);
  return [...stored.filter(({ id }) => !unsaved.value.has(id)), ...unsaved.value.values()].sort(
    (a, b) => b.savedAt - a.savedAt,
  );
}

/** Call this on an encounter from the list before working on it. */
export function take(encounter: Encounter): Encounter {
  forks.delete(encounter.id);
  if (!unsaved.value.has(encounter.id)) seen.set(encounter.id, encounter.revision);
  return encounter;
}

export async function discard({ id }: Encounter): Promise<void> {
  await queue;
  setUnsaved(id, undefined);
  await del(id, shelf).catch(() => {});
}

const LAST = "stormgrid-last";

/** A reload comes back to this tab's encounter, and a new tab to the last one anywhere. */
export function remember({ id, kept, source: { file, seed } }: Encounter): void {
  const note = JSON.stringify(kept ? { id } : { file, seed });
  try {
    for (const storage of [sessionStorage, localStorage]) storage.setItem(LAST, note);
  } catch {
    // The encounter is still in the list.
  }
}

export async function recall(anywhere: boolean): Promise<{ encounter?: Encounter; file?: string; seed?: string }> {
  try {
    const { id, file, seed } = JSON.parse(
      sessionStorage.getItem(LAST) ?? (anywhere ? localStorage.getItem(LAST) : null) ?? "{}",
    );
    const encounter = id && (await get<Encounter>(id, shelf));
    return encounter ? { encounter: take(migrated(encounter)) } : { file, seed };
  } catch {
    return {};
  }
}

addEventListener("beforeunload", (event) => {
  if (isSaving() || unsaved.value.size > 0) event.preventDefault();
});
