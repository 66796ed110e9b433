/** Amounts up to this are counted exactly, and larger ones to within about 1%. That bounds the memory. */
const EXACT = 256;

/** How often each amount came up, and the first trial in which it did. */
export interface Spread {
  sum: number;
  readonly counts: number[];
  readonly firsts: number[];
}

export function newSpread(): Spread {
  return { sum: 0, counts: [], firsts: [] };
}

function binOf(amount: number): number {
  if (amount < EXACT) return amount | 0;
  const capped = Math.min(amount, 2 ** 31 - 1);
  const shift = 24 - Math.clz32(capped);
  return shift * (EXACT / 2) + (capped >> shift);
}

function amountOf(bin: number): number {
  if (bin < EXACT) return bin;
  const shift = Math.floor(bin / (EXACT / 2)) - 1;
  return (bin - shift * (EXACT / 2)) * (1 << shift) + (1 << (shift - 1));
}

function addToBin(spread: Spread, bin: number, count: number, first: number): void {
  while (spread.counts.length <= bin) {
    spread.counts.push(0);
    spread.firsts.push(0);
  }
  if (spread.counts[bin] === 0 || first < spread.firsts[bin]) spread.firsts[bin] = first;
  spread.counts[bin] += count;
}

export function addAmount(spread: Spread, amount: number, trial: number): void {
  spread.sum += amount;
  addToBin(spread, binOf(amount), 1, trial);
}

export function addSpread(spread: Spread, { sum, counts, firsts }: Spread): void {
  spread.sum += sum;
  for (let bin = 0; bin < counts.length; bin++) if (counts[bin] > 0) addToBin(spread, bin, counts[bin], firsts[bin]);
}

/** The least amount that this share of the trials did not exceed, and a trial that had it. */
export function quantile({ counts, firsts }: Spread, trials: number, share: number): { amount: number; trial: number } {
  let seen = 0;
  const bin = counts.findIndex((count) => {
    seen += count;
    return count > 0 && seen >= share * trials;
  });
  return bin < 0 ? { amount: 0, trial: 0 } : { amount: amountOf(bin), trial: firsts[bin] };
}

export function sumOfSquares({ counts }: Spread, mean: number): number {
  return counts.reduce((sum, count, bin) => sum + count * (amountOf(bin) - mean) ** 2, 0);
}
