import { signal } from "@preact/signals";
import { FORMAT_VERSION } from "../../scenario/schema/fields.ts";
import { isSameContent } from "../encounter/content.ts";
import { NO_HISTORY } from "../encounter/history.ts";
import { randomId, type SavedEncounter, type Storage } from "../encounter/saved.ts";
import { storedAs } from "../encounter/source.ts";
import type { Journal, Write } from "./journal.ts";

/** Any of these rejects if the browser's storage is full or switched off. */
export interface Database {
  all(): Promise<SavedEncounter[]>;
  get(id: string): Promise<SavedEncounter | undefined>;
  /** Reads and writes in one transaction. */
  update(id: string, change: (stored: SavedEncounter | undefined) => SavedEncounter): Promise<void>;
  delete(id: string): Promise<void>;
}

type OnCopied = (id: string) => void;

function migrated(stored: SavedEncounter): SavedEncounter {
  return { ...stored, version: FORMAT_VERSION, source: storedAs(stored.version, stored.source) };
}

function isUnchanged(a: SavedEncounter, b: SavedEncounter): boolean {
  const parts = ["source", "draft", "game", "atTable"] as const;
  return parts.every((part) => a[part] === b[part]) && (a.history ?? NO_HISTORY) === (b.history ?? NO_HISTORY);
}

/** One tab's way to the stored encounters. It never writes over another tab's work: its own then becomes a copy. */
export class EncounterStore implements Storage {
  /** The ids of those that the database would not take. They stay in the list, and each save tries them again. */
  readonly unsaved = signal<ReadonlySet<string>>(new Set());
  readonly notice = signal<string | undefined>(undefined);
  /** This tab has opened or stored an encounter of the user's. */
  readonly holdsWork = signal(false);

  private readonly database: Database;
  private readonly journal: Journal;
  /** Each as this tab last read or saved it. */
  private readonly known = new Map<string, SavedEncounter>();
  /** The newest state of each that is not yet in the database. */
  private readonly waiting = new Map<string, Write & { readonly onCopied?: OnCopied }>();
  private queue: Promise<void> = Promise.resolve();

  constructor(database: Database, journal: Journal) {
    this.database = database;
    this.journal = journal;
  }

  save(encounter: SavedEncounter, onCopied?: OnCopied): void {
    const known = this.known.get(encounter.id);
    if (!encounter.kept || (known && isUnchanged(known, encounter))) return;
    void this.store({ ...encounter, savedAt: Date.now() }, onCopied);
  }

  /** Stores it with the date that it has. */
  store(given: SavedEncounter, onCopied?: OnCopied): Promise<void> {
    const encounter = { ...given, revision: randomId() };
    const [before, known] = [this.waiting.get(given.id), this.known.get(given.id)];
    const follows = [...(before?.follows ?? []), ...(known ? [known.revision] : [])];
    this.waiting.set(given.id, { key: before?.key ?? randomId(), encounter, follows, onCopied });
    this.take(encounter);
    return this.flush();
  }

  /** Returns how many were not there already. */
  async addMissing(encounters: readonly SavedEncounter[]): Promise<number> {
    const have = await this.list();
    const missing = encounters.filter((one) => !have.some((other) => isSameContent(one, other)));
    for (const one of missing) await this.store(one);
    return missing.length;
  }

  /** Newest first. */
  async list(): Promise<SavedEncounter[]> {
    await this.queue;
    const stored = (await this.database.all().catch(() => [])).filter(({ id }) => !this.waiting.has(id));
    const waiting = [...this.waiting.values()].map(({ encounter }) => encounter);
    return [...stored.map(migrated), ...waiting].sort((a, b) => b.savedAt - a.savedAt);
  }

  async get(id: string): Promise<SavedEncounter | undefined> {
    await this.queue;
    const stored = this.waiting.get(id)?.encounter ?? (await this.database.get(id).catch(() => undefined));
    return stored && migrated(stored);
  }

  /** Notes the revision that this tab starts from. Call it on an encounter from the list before changing it. */
  take(encounter: SavedEncounter): SavedEncounter {
    this.known.set(encounter.id, encounter);
    this.holdsWork.value = true;
    return encounter;
  }

  async discard(id: string): Promise<void> {
    await this.queue;
    this.known.delete(id);
    this.finish(id);
    await this.database.delete(id).catch(() => {});
  }

  /** The database may not finish before the page is gone, so what waits goes to the journal. Returns whether all did. */
  writeJournal(): boolean {
    return [...this.waiting.values()].map((write) => this.journal.write(write)).every(Boolean);
  }

  /** Stores what pages that are gone left in the journal. Gives the ids of any that became copies, by their old ids. */
  async recover(): Promise<Map<string, string>> {
    const copies = new Map<string, string>();
    for (const write of this.journal.read()) {
      const { id } = write.encounter;
      this.waiting.set(id, { ...write, onCopied: (copy) => copies.set(id, copy) });
      await this.flush();
    }
    await this.database.get("").catch(() => {
      this.notice.value =
        "This browser's storage is switched off or cannot be opened. All else works, but save your work as a file, under Share.";
    });
    return copies;
  }

  private flush(): Promise<void> {
    this.queue = this.queue.then(async () => {
      // A copy that is added meanwhile is also visited.
      for (const write of this.waiting.values()) await this.write(write);
    });
    return this.queue;
  }

  private async write(write: Write): Promise<void> {
    const { encounter: mine, follows } = write;
    let theirs: SavedEncounter | undefined;
    try {
      await this.database.update(mine.id, (stored) => {
        if (stored && !follows.includes(stored.revision) && !isSameContent(stored, mine)) theirs = stored;
        return theirs ?? mine;
      });
    } catch {
      if (!this.unsaved.peek().has(mine.id)) this.unsaved.value = new Set([...this.unsaved.peek(), mine.id]);
      return;
    }
    if (theirs) this.makeCopy(mine.id);
    else if (this.waiting.get(mine.id) === write) this.finish(mine.id);
  }

  private makeCopy(id: string): void {
    const newest = this.waiting.get(id);
    if (!newest) return;
    const encounter = { ...newest.encounter, id: randomId() };
    this.waiting.delete(id);
    this.known.delete(id);
    this.markSaved(id);
    this.waiting.set(encounter.id, { ...newest, encounter: this.take(encounter) });
    this.notice.value = `Another tab has changed "${encounter.name}". This tab's version is kept as a copy, so both are in Encounters.`;
    newest.onCopied?.(encounter.id);
  }

  private finish(id: string): void {
    const write = this.waiting.get(id);
    if (write) this.journal.remove(write);
    this.waiting.delete(id);
    this.markSaved(id);
  }

  private markSaved(id: string): void {
    const unsaved = new Set(this.unsaved.peek());
    if (unsaved.delete(id)) this.unsaved.value = unsaved;
  }
}
