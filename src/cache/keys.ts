/** Whole numbers, which have to stand for everything that a value depends on. */
export type Key = readonly number[];

export const ABSENT = -1;

const SLOTS = 1 << 16;
/** In a slot: the hash of the last key that came to it, and where the key that it holds begins. */
const LAST_HASH = 0;
const START = 1;
/** Before a key's own numbers: its entry's number, and its length. */
const HEADER = 2;

/**
 * Gives keys consecutive numbers. They lie end to end in one array, since following a pointer to each took longer than
 * all the rest of a look-up. A key has one slot, and takes it from whichever was there.
 */
export class KeyTable {
  private readonly slots = new Int32Array(2 * SLOTS);
  private numbers = new Int32Array(1024);
  /** Nothing begins at 0, which stands for an empty slot. */
  private end = 1;
  private count = 0;

  find(key: Key, hash: number): number {
    const { numbers } = this;
    const start = this.slots[slotOf(hash) + START];
    if (start === 0 || numbers[start + 1] !== key.length) return ABSENT;
    for (let i = 0; i < key.length; i++) if (numbers[start + HEADER + i] !== key[i]) return ABSENT;
    return numbers[start];
  }

  /** Notes a key that was not found. Returns whether it seems to be the one that last came to its slot. */
  isRepeated(hash: number): boolean {
    const last = this.slots[slotOf(hash) + LAST_HASH];
    this.slots[slotOf(hash) + LAST_HASH] = hash;
    return last === hash;
  }

  add(key: Key, hash: number): number {
    const start = this.end;
    this.end += HEADER + key.length;
    if (this.end > this.numbers.length) {
      const larger = new Int32Array(2 * this.end);
      larger.set(this.numbers);
      this.numbers = larger;
    }
    const { numbers } = this;
    numbers[start] = this.count;
    numbers[start + 1] = key.length;
    for (let i = 0; i < key.length; i++) numbers[start + HEADER + i] = key[i];
    // A number that does not fit would be taken for a smaller one, so such a key is never found again.
    if (key.every((number) => number === (number | 0))) this.slots[slotOf(hash) + START] = start;
    return this.count++;
  }
}

function slotOf(hash: number): number {
  return 2 * (hash & (SLOTS - 1));
}

export function hashOf(key: Key): number {
  let hash = key.length;
  for (let i = 0; i < key.length; i++) {
    hash = Math.imul(hash ^ key[i], 0x9e3779b1);
    hash ^= hash >>> 15;
  }
  return hash;
}
