/** Amounts up to this are counted exactly, and larger ones to within about 1%. That bounds the memory. */
const EXACT = 256;

/** How often each amount came up, and the first trial in which it did. */
export interface Histogram {
  sum: number;
  readonly counts: number[];
  readonly firsts: number[];
}

export function newHistogram(): Histogram {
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

function addToBin(histogram: Histogram, bin: number, count: number, first: number): void {
  while (histogram.counts.length <= bin) {
    histogram.counts.push(0);
    histogram.firsts.push(0);
  }
  if (histogram.counts[bin] === 0 || first < histogram.firsts[bin]) histogram.firsts[bin] = first;
  histogram.counts[bin] += count;
}

export function addAmount(histogram: Histogram, amount: number, trial: number): void {
  histogram.sum += amount;
  addToBin(histogram, binOf(amount), 1, trial);
}

export function addHistogram(histogram: Histogram, { sum, counts, firsts }: Histogram): void {
  histogram.sum += sum;
  for (let bin = 0; bin < counts.length; bin++) if (counts[bin] > 0) addToBin(histogram, bin, counts[bin], firsts[bin]);
}

/** The least amount that this share of the trials did not exceed, and a trial that had it. */
export function quantile(
  { counts, firsts }: Histogram,
  trials: number,
  share: number,
): { amount: number; trial: number } {
  let seen = 0;
  const bin = counts.findIndex((count) => {
    seen += count;
    return count > 0 && seen >= share * trials;
  });
  return bin < 0 ? { amount: 0, trial: 0 } : { amount: amountOf(bin), trial: firsts[bin] };
}

export function sumOfSquares({ counts }: Histogram, mean: number): number {
  return counts.reduce((sum, count, bin) => sum + count * (amountOf(bin) - mean) ** 2, 0);
}
