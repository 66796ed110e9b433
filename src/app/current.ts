import { computed, effect, signal } from "@preact/signals";
import { Encounter, type Services } from "./encounter/encounter.ts";
import type { Playback } from "./encounter/playback.ts";
import { newEncounter, type SavedEncounter, withLastEditAsDraft } from "./encounter/saved.ts";
import { Table } from "./encounter/table.ts";
import { browserStorage } from "./keep/browser-store.ts";
import { SHIPPED } from "./shipped.ts";
import { workerRunner } from "./workers/runner.ts";

// The one encounter that is open. All the rest of the page reads it from here.

/** This window is the one that the players see. It stores nothing. */
export const forPlayers = location.hash.startsWith("#players=");

function servicesOf(): Services {
  return { storage: forPlayers ? { save() {} } : browserStorage, runner: workerRunner };
}

/** Until the first one opens, it is one that has no fight. */
const current = signal(new Encounter(newEncounter(SHIPPED[0], false), servicesOf()));
const currentTable = computed(() => new Table(current.value));
/** One that is being opened. It takes the open one's place only if it loads and plays. */
export const opening = signal<Encounter | undefined>(undefined);

export const encounter = (): Encounter => current.value;
export const table = (): Table => currentTable.value;
export const playback = (): Playback => current.value.playback;
export const fight = computed(() => current.value.fight.value);

export function fail(error: unknown): void {
  current.peek().fail(error);
}

/** Adds a note about the fight as it is now, which goes when that changes. */
export function noteUntilChanged(words: string): void {
  const { note, content } = encounter();
  const [before, first] = [note.value, content.value];
  if (before?.includes(words)) return;
  note.value = before ? `${before} ${words}` : words;
  const stop = effect(() => {
    if (content.value === first) return;
    note.value = note.peek() && before;
    stop();
  });
}

/**
 * Resolves with the digest of its source as it came, or with nothing if it could not be opened or another overtook it.
 * `prepare` is called before anything of it is drawn.
 */
export async function openEncounter(
  saved: SavedEncounter,
  prepare?: (next: Encounter) => void,
): Promise<string | undefined> {
  cancelOpening();
  const next = new Encounter(saved, servicesOf());
  opening.value = next;
  try {
    const digest = await next.open();
    if (opening.value !== next) return undefined;
    prepare?.(next);
    current.value.close();
    current.value = next;
    return digest;
  } catch (error) {
    if (opening.value !== next) return undefined;
    // An edit that was saved as the page closed may load, and yet not play.
    const mended = withLastEditAsDraft(saved);
    const digest = mended && (await openEncounter(mended));
    fail(error);
    return digest;
  } finally {
    if (opening.value === next) opening.value = undefined;
  }
}

export function cancelOpening(): void {
  opening.peek()?.close();
  opening.value = undefined;
}
