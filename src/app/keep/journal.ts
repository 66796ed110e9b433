import { Findings } from "../../scenario/problems.ts";
import type { SavedEncounter } from "../encounter/saved.ts";
import { fromPlain, plainEncounter, toPlain } from "./plain.ts";

/** A state of an encounter on its way to the database. */
export interface Write {
  /** Its place in the journal. Two tabs that change one encounter have different ones. */
  readonly key: string;
  readonly encounter: SavedEncounter;
  /** The stored revisions that it may replace. Any other is another tab's work. */
  readonly follows: readonly string[];
}

const PREFIX = "stormgrid-unwritten-";

/** Writes that a closing page leaves for the next. Web storage is small, but unlike IndexedDB it is written at once. */
export class Journal {
  /** A function, since even asking for `localStorage` can throw. */
  private readonly storage: () => Storage;

  constructor(storage: () => Storage) {
    this.storage = storage;
  }

  /** Returns whether all of it fitted. If not, it tries to hold the content without the history. */
  write({ key, encounter, follows }: Write): boolean {
    const { id, version, revision } = encounter;
    const fits = (one: SavedEncounter): boolean => {
      try {
        this.storage().setItem(PREFIX + key, JSON.stringify({ id, version, revision, follows, plain: toPlain(one) }));
        return true;
      } catch {
        return false;
      }
    };
    if (fits(encounter)) return true;
    fits({ ...encounter, history: undefined });
    return false;
  }

  /** Oldest first. */
  read(): Write[] {
    const writes = this.keys().flatMap((name): Write[] => {
      try {
        const { id, version, revision, follows, plain } = JSON.parse(this.storage().getItem(name) ?? "");
        const encounter = { ...fromPlain(plainEncounter.parse(plain), version, new Findings()), id, revision };
        return [{ key: name.slice(PREFIX.length), encounter, follows }];
      } catch {
        return [];
      }
    });
    return writes.sort((a, b) => a.encounter.savedAt - b.encounter.savedAt);
  }

  remove({ key }: Write): void {
    if (this.keys().includes(PREFIX + key)) this.storage().removeItem(PREFIX + key);
  }

  private keys(): string[] {
    try {
      return Object.keys(this.storage()).filter((name) => name.startsWith(PREFIX));
    } catch {
      return [];
    }
  }
}
