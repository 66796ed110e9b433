import { Trial } from "../../odds/counting/trial.ts";
import { metricOf } from "../../odds/outcomes/metric.ts";
import type { Subject } from "../../odds/outcomes/subjects.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { isWithin } from "./bounds.ts";
import type { WishPart } from "./wish.ts";

/** What it costs to be just on a bound. The cost fades out inside it, so the search leaves room for the luck of its seeds. */
const COST_AT_BOUND = 0.25;
/** How far inside its bound a part has to be to cost nothing, on the scale of `scaled`. */
const SAFE_MARGIN = 0.12;

/** A guide is a lesser outcome that leads up to a part's own, and so tells a near miss from a wide one. */
const MOST_GUIDES = 6;

/** How far some figures are from a wish. */
export class Scoring {
  /** The outcome of each part, and then the guides. */
  readonly metrics: string[];
  /** By part: whom and what it is about, and whether it fails in a fight in which nothing happens. */
  readonly needs: readonly { readonly subjects: readonly Subject[]; readonly needsHarm: boolean }[];
  private readonly parts: readonly WishPart[];
  /** The value of each in such a fight. */
  private readonly unplayedValues: readonly number[];
  private readonly guides: readonly (readonly { readonly index: number; readonly whole: number }[])[];

  constructor(parts: readonly WishPart[], scenario: Scenario) {
    const metrics = parts.map(({ outcome }) => metricOf(outcome, scenario));
    const unplayed = new Trial(scenario);
    this.parts = parts;
    this.metrics = parts.map(({ outcome }) => outcome);
    for (const metric of metrics) metric.prepare(unplayed);
    this.unplayedValues = metrics.map((metric) => metric.of(unplayed));
    this.needs = metrics.map(({ subjects }, i) => ({
      subjects,
      needsHarm: !isWithin(this.unplayedValues[i], parts[i].bound),
    }));
    this.guides = metrics.map(({ guides }) =>
      guides.slice(0, MOST_GUIDES).map(({ metric, whole }) => ({ index: this.metrics.push(metric) - 1, whole })),
    );
  }

  missed(means: readonly number[]): boolean[] {
    return this.parts.map(({ bound }, i) => !isWithin(means[i], bound));
  }

  /** Whether a part is missed on the side on which too little happens. */
  isTooMild(means: readonly number[], part: number): boolean {
    const { bound } = this.parts[part];
    const isLow = (value: number): boolean => value <= (bound.least ?? -Infinity);
    return (
      this.needs[part].needsHarm &&
      !isWithin(means[part], bound) &&
      isLow(means[part]) === isLow(this.unplayedValues[part])
    );
  }

  /** 0 if every part is well within its bound. `means` follows `metrics`. */
  miss(means: readonly number[]): number {
    return this.parts.reduce((sum, part, i) => {
      const guides = means[i] < (part.bound.least ?? 0) ? this.guides[i] : [];
      const lacking = guides.reduce((all, { index, whole }) => all + 1 - means[index] / whole, 0);
      return sum + missOf(part, means[i]) + (lacking / (guides.length || 1)) * (1 - means[i]);
    }, 0);
  }
}

/** On these scales a step is about as easy to tell from luck everywhere: 2% to 5% is as far as 44% to 52%. */
function scaled(value: number, { isChance, bound }: WishPart): number {
  if (isChance) return Math.sqrt(value) - Math.sqrt(1 - value);
  return 2 * Math.sqrt(value / (value + ((bound.most ?? bound.least) || 1)));
}

function missOf(part: WishPart, value: number): number {
  const { isChance, bound, isBoundAssumed } = part;
  const [least, most] = [bound.least, bound.most].map((end) => (end === undefined ? undefined : scaled(end, part)));
  const inside = Math.min(scaled(value, part) - (least ?? -Infinity), (most ?? Infinity) - scaled(value, part));
  if (!isWithin(value, bound)) return COST_AT_BOUND * 1.5 + Math.abs(inside) / 2;
  const width = (most ?? (isChance ? scaled(1, part) : Infinity)) - (least ?? scaled(0, part));
  const deepest = least === undefined || most === undefined ? width : width / 2;
  // A part with no bound is wanted as often as can be.
  const room = isBoundAssumed ? deepest : Math.min(SAFE_MARGIN, deepest);
  const lacking = room > 0 ? Math.max(0, 1 - inside / room) : 0;
  return COST_AT_BOUND * lacking * lacking;
}
