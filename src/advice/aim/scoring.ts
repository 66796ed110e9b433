import { metricOf } from "../../odds/metric.ts";
import type { Subject } from "../../odds/subjects.ts";
import { Trial } from "../../odds/trial.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { isWithin } from "./bounds.ts";
import type { WishPart } from "./wish.ts";

/** What it costs to be just on a bound. The cost fades out inside it, so the search leaves room for the luck of its seeds. */
const AT_BOUND = 0.25;
const ROOM = 0.12;

/** The most guides that one part has measured. */
const MOST_GUIDES = 6;

/** How far some figures are from a wish. */
export class Scoring {
  /** The outcome of each part, and then the guides. */
  readonly metrics: string[];
  /** By part: whom and what it is about, and whether it fails in a fight in which nothing happens. */
  readonly needs: readonly { readonly subjects: readonly Subject[]; readonly needsHarm: boolean }[];
  private readonly parts: readonly WishPart[];
  private readonly guides: readonly (readonly { readonly index: number; readonly whole: number }[])[];

  constructor(parts: readonly WishPart[], scenario: Scenario) {
    const metrics = parts.map(({ outcome }) => metricOf(outcome, scenario));
    const calm = new Trial(scenario);
    this.parts = parts;
    this.metrics = parts.map(({ outcome }) => outcome);
    this.needs = metrics.map((metric, i) => {
      metric.prepare(calm);
      return { subjects: metric.subjects, needsHarm: !isWithin(metric.of(calm), parts[i].bound) };
    });
    this.guides = metrics.map(({ guides }) =>
      guides.slice(0, MOST_GUIDES).map(({ metric, whole }) => ({ index: this.metrics.push(metric) - 1, whole })),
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

function missOf({ isChance, bound, isBoundAssumed }: WishPart, value: number): number {
  // On these scales a step is about as easy to tell from luck everywhere: 2% to 5% is as far as 40% to 47%.
  const size = bound.most ?? bound.least ?? 0;
  const scale = (x: number): number =>
    isChance ? Math.sqrt(x) - Math.sqrt(1 - x) : Math.sqrt(x / (x + (size || 1))) * 2;
  const [least, most] = [bound.least, bound.most].map((end) => (end === undefined ? undefined : scale(end)));
  const inside = Math.min(scale(value) - (least ?? -Infinity), (most ?? Infinity) - scale(value));
  if (!isWithin(value, bound)) return AT_BOUND * 1.5 + Math.abs(inside) / 2;
  // Who names no bound wants it as often as can be.
  const widest =
    least !== undefined && most !== undefined
      ? (most - least) / 2
      : least === undefined
        ? (most ?? 0) - scale(0)
        : isChance
          ? 1 - least
          : ROOM;
  const room = isBoundAssumed ? widest : Math.min(ROOM, widest);
  const lacking = room > 0 ? Math.max(0, 1 - inside / room) : 0;
  return AT_BOUND * lacking * lacking;
}
