/** 95% of a normal distribution lies within this many standard deviations. */
const Z = 1.959964;

/** A chance and its 95% interval. */
export interface Chance {
  readonly p: number;
  readonly lo: number;
  readonly hi: number;
}

/** A mean, a chance or a difference, and its 95% interval. */
export interface Estimate {
  readonly value: number;
  readonly lo: number;
  readonly hi: number;
}

export function wilson(successes: number, trials: number): Chance {
  if (trials === 0) return { p: 0, lo: 0, hi: 1 };
  const middle = (successes + (Z * Z) / 2) / (trials + Z * Z);
  const half = (Z * Math.sqrt((successes * (trials - successes)) / trials + (Z * Z) / 4)) / (trials + Z * Z);
  return {
    p: successes / trials,
    lo: successes === 0 ? 0 : middle - half,
    hi: successes === trials ? 1 : middle + half,
  };
}

/** The same interval, in the form that a mean has. */
export function chanceEstimate(successes: number, trials: number): Estimate {
  const { p, lo, hi } = wilson(successes, trials);
  return { value: p, lo, hi };
}

/** `squaredDeviations` is the sum of the squared distances from the mean. */
export function meanOf(sum: number, squaredDeviations: number, trials: number): Estimate {
  const value = sum / (trials || 1);
  const half = trials > 1 ? Z * Math.sqrt(Math.max(0, squaredDeviations) / (trials - 1) / trials) : 0;
  return { value, lo: value - half, hi: value + half };
}

/** The second chance less the first, from the same trials, of which `both` had both. It is Newcombe's interval for pairs. */
export function pairedChances(first: number, second: number, both: number, trials: number): Estimate {
  const [a, b] = [wilson(first, trials), wilson(second, trials)];
  const spread = Math.sqrt(first * (trials - first) * second * (trials - second));
  const agreement = both * trials - first * second;
  const correlation = spread === 0 ? 0 : (agreement > 0 ? Math.max(0, agreement - trials / 2) : agreement) / spread;
  const reach = (x: number, y: number): number => Math.sqrt(Math.max(0, x * x - 2 * correlation * x * y + y * y));
  const value = b.p - a.p;
  return { value, lo: value - reach(b.p - b.lo, a.hi - a.p), hi: value + reach(b.hi - b.p, a.p - a.lo) };
}
