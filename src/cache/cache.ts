/** Whole numbers, which have to stand for everything that the value depends on. */
export type Key = readonly number[];

interface Entry<Value> {
  readonly key: Key;
  readonly value: Value;
  readonly bytes: number;
}

interface Options<Value> {
  /** Roughly. A value for which it gives `Infinity` is not kept. */
  readonly bytesOf?: (value: Value) => number;
  /** Keep a value from its first use. Otherwise only a key that comes again is worth the memory. */
  readonly keepsAll?: boolean;
}

/** For one cache. When it is full, it starts again. */
export const MOST_BYTES = 16_000_000;
const SLOTS = 1 << 16;
/** What an entry takes, beside its key's numbers and its value. */
const ENTRY_BYTES = 96;

let isOn = true;

/** Remembers results that many fights share. It may forget any of them at any time, so it can change only the speed. */
export class Cache<Value> {
  private readonly bytesOf: Options<Value>["bytesOf"];
  private readonly keepsAll: boolean;
  /** A key has one slot, and takes it from whichever was there. */
  private entries: (Entry<Value> | undefined)[] = [];
  /** By slot, the hash of the last key that was not found. */
  private missed = new Int32Array(0);
  private total = 0;

  constructor({ bytesOf, keepsAll = false }: Options<Value> = {}) {
    this.bytesOf = bytesOf;
    this.keepsAll = keepsAll;
  }

  get bytes(): number {
    return this.total;
  }

  /** The key and the value must not be changed afterwards. */
  recall(key: Key, make: () => Value): Value {
    if (!isOn) return make();
    const hash = hashOf(key);
    const slot = hash & (SLOTS - 1);
    if (this.entries.length === 0) this.clear();
    const entry = this.entries[slot];
    if (entry && isSame(entry.key, key)) return entry.value;
    const value = make();
    if (this.keepsAll || this.missed[slot] === hash) this.keep(slot, key, value);
    else this.missed[slot] = hash;
    return value;
  }

  /** Counts what has been added to a value since it was kept. */
  grow(bytes: number): void {
    this.total += bytes;
    if (this.total > MOST_BYTES) this.clear();
  }

  private keep(slot: number, key: Key, value: Value): void {
    const bytes = ENTRY_BYTES + 8 * key.length + (this.bytesOf?.(value) ?? 0);
    if (bytes > MOST_BYTES) return;
    this.total -= this.entries[slot]?.bytes ?? 0;
    if (this.total + bytes > MOST_BYTES) this.clear();
    this.entries[slot] = { key, value, bytes };
    this.total += bytes;
  }

  private clear(): void {
    this.entries = new Array(SLOTS).fill(undefined);
    this.missed = new Int32Array(SLOTS);
    this.total = 0;
  }
}

function hashOf(key: Key): number {
  let hash = key.length;
  for (let i = 0; i < key.length; i++) {
    hash = Math.imul(hash ^ key[i], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}

function isSame(a: Key, b: Key): boolean {
  if (a.length !== b.length) return false;
  for (let i = 0; i < a.length; i++) if (a[i] !== b[i]) return false;
  return true;
}

/** Runs a job as if nothing were ever remembered, to check that this changes no result. */
export function withoutCaches<Result>(job: () => Result): Result {
  const wasOn = isOn;
  isOn = false;
  try {
    return job();
  } finally {
    isOn = wasOn;
  }
}

export function cachesAreOn(): boolean {
  return isOn;
}
