import { ABSENT, hashOf, type Key, KeyTable } from "./keys.ts";

export type { Key };

interface Options<Value> {
  /** Roughly. A value for which it gives `Infinity` is not kept. */
  readonly bytesOf?: (value: Value) => number;
  /** Keep a value from its first use. Otherwise only a key that comes again is worth the memory. */
  readonly keepsAll?: boolean;
}

/** For one cache. When it is full, it starts again. */
export const MOST_BYTES = 16_000_000;
/** What an entry takes, beside its key's numbers and its value. */
const ENTRY_BYTES = 64;

let isOn = true;

/** Remembers results that many fights share. It may forget any of them at any time, so it can change only the speed. */
export class Cache<Value extends object | number | boolean | string | null> {
  private readonly bytesOf: Options<Value>["bytesOf"];
  private readonly keepsAll: boolean;
  private keys: KeyTable | undefined;
  private values: Value[] = [];
  private total = 0;

  constructor({ bytesOf, keepsAll = false }: Options<Value> = {}) {
    this.bytesOf = bytesOf;
    this.keepsAll = keepsAll;
  }

  get bytes(): number {
    return this.total;
  }

  /** Whoever gets a value shares it with all who ask for that key. */
  recall(key: Key, make: () => Value): Value {
    const value = this.recallIfRepeated(key, make);
    return value === undefined ? make() : value;
  }

  /** The same, but it makes no value that it would not keep. */
  recallIfRepeated(key: Key, make: () => Value): Value | undefined {
    if (!isOn) return undefined;
    const hash = hashOf(key);
    this.keys ??= new KeyTable();
    const entry = this.keys.find(key, hash);
    if (entry !== ABSENT) return this.values[entry];
    if (!this.keepsAll && !this.keys.isRepeated(hash)) return undefined;
    const value = make();
    const bytes = ENTRY_BYTES + 8 * key.length + (this.bytesOf?.(value) ?? 0);
    if (bytes > MOST_BYTES) return value;
    if (this.total + bytes > MOST_BYTES) this.clear();
    this.keys ??= new KeyTable();
    this.values[this.keys.add(key, hash)] = value;
    this.total += bytes;
    return value;
  }

  /** Counts what has been added to a value since it was kept. */
  grow(bytes: number): void {
    this.total += bytes;
    if (this.total > MOST_BYTES) this.clear();
  }

  private clear(): void {
    this.keys = undefined;
    this.values = [];
    this.total = 0;
  }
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
