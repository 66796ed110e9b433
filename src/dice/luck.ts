import type { Dice } from "./dice.ts";

// Every stored fight depends on each constant and operation in this file.

/** A name with the integer that stands for it in a roll's address. It comes from the text, never from a position. */
export interface Keyed {
  readonly id: string;
  readonly key: number;
}

export function keyed(id: string): Keyed {
  return { id, key: luckOf(id).high };
}

/** A seed as 64 bits. Nothing in it changes during a fight, so no roll can shift another. */
export interface Luck {
  readonly high: number;
  readonly low: number;
}

/** The first two numbers of the Tyche-i generator (Neves and Araujo), seeded from text as the seedrandom package does. */
export function luckOf(seed: string): Luck {
  let a = 0;
  let b = 0;
  let c = SPREAD;
  let d = 1367130551;
  let high = 0;
  for (let i = 0; i < seed.length + WARM_UP + 2; i++) {
    high = a;
    if (i < seed.length) b ^= seed.charCodeAt(i);
    b = ((b << 25) | (b >>> 7)) ^ c;
    c = (c - d) | 0;
    d = ((d << 24) | (d >>> 8)) ^ a;
    a = (a - b) | 0;
    b = ((b << 20) | (b >>> 12)) ^ c;
    c = (c - d) | 0;
    d = (d << 16) ^ (c >>> 16) ^ a;
    a = (a - b) | 0;
  }
  return { high, low: a };
}

/** The numbers that are thrown away once the text is mixed in. */
const WARM_UP = 20;

/** An odd number near 2³² ÷ φ: its multiples spread counters over all 32 bits. */
const SPREAD = 0x9e3779b9 | 0;

const { imul } = Math;

/** A one-to-one scramble in which each bit of the input flips about half of the output. */
function scramble(bits: number): number {
  const once = imul(bits ^ (bits >>> 16), 0x85ebca6b);
  const twice = imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** Where the dice for one address start. `by`, `on` and `name` are keys; `on` is 0 where a roll has none. */
export function streamAt(luck: Luck, round: number, by: number, on: number, name: number, nth: number): number {
  return nthStream(streamsAt(luck, round, by, on, name), nth);
}

/** The part of `streamAt` that is the same for each `nth`. */
export function streamsAt(luck: Luck, round: number, by: number, on: number, name: number): number {
  return scramble(scramble(scramble(luck.high + imul(round, SPREAD)) ^ by) ^ on) ^ name;
}

export function nthStream(streams: number, nth: number): number {
  return scramble(streams + imul(nth, SPREAD));
}

/** What the dice show. More dice at one address add to the same first ones, so variants share their luck. */
export function show(dice: Dice, luck: Luck, stream: number): number {
  let counter = stream;
  let shown = 0;
  for (let i = 0; i < dice.handfuls.length; i++) {
    const { count, sides } = dice.handfuls[i];
    let sum = 0;
    for (let left = Math.abs(count); left > 0; left--) {
      counter = (counter + SPREAD) | 0;
      const face = 1 + ((((scramble(scramble(counter) ^ luck.low) >>> 0) * sides) / 0x100000000) | 0);
      sum += dice.successFrom === 0 ? face : face >= dice.successFrom ? 1 : 0;
    }
    shown += count < 0 ? -sum : sum;
  }
  return shown;
}
