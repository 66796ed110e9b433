import { type Fronts, isChance, MEASURES, type Measure, type Measures } from "../../forecast/comparison.ts";
import type { Conduct } from "../../forecast/settings.ts";
import { capital } from "../../scenario/words.ts";
import { intervalWords, valueWords } from "../figures.ts";
import { signed } from "../words.ts";
import type { Rows } from "./tables.ts";

// Waiting out a front, against pressing on.

export const CONDUCT_NAMES: Record<Conduct, string> = { "press-on": "press on", wait: "wait", march: "forced march" };

const MEASURE_NAMES: Record<Measure, string> = {
  days: "Days taken",
  daysLost: "Days lost",
  daysInCamp: "Days in camp",
  lost: "Lose their way",
  stormDays: "Days out in a storm",
  caught: "Caught in a storm",
};

/** The ways often differ by less than a tenth of a day. */
const daysWords = (days: number): string => signed(Number(days.toFixed(2)) + 0);

function figureWords(measures: Measures, measure: Measure): string {
  const estimate = measures[measure];
  const { value, lo, hi } = estimate;
  if (isChance(measure)) return `${valueWords(value, true)} (${intervalWords(estimate)})`;
  // No number of days is negative but the days lost, which a forced march can gain.
  return `${daysWords(value)} (${daysWords(measure === "daysLost" ? lo : Math.max(0, lo))} to ${daysWords(hi)})`;
}

export function frontsTable({ ways }: Fronts): Rows {
  return [
    ["Before a storm", ...ways.map(({ fronts }) => capital(CONDUCT_NAMES[fronts]))],
    ...MEASURES.map((measure) => [MEASURE_NAMES[measure], ...ways.map((way) => figureWords(way, measure))]),
  ];
}

function timeWords({ days: { value, lo, hi } }: Measures): string {
  if (lo <= 0 && hi >= 0) return "makes no clear difference to the day of arrival";
  const [least, most] = value > 0 ? [lo, hi] : [-hi, -lo];
  return `${value > 0 ? "costs" : "saves"} ${daysWords(Math.abs(value))} days (${daysWords(least)} to ${daysWords(most)})`;
}

export function frontsSentences({ ways: [usual, ...others] }: Fronts): string[] {
  return others.map(({ fronts, caught, difference, gaveUp }) => {
    const subject = fronts === "wait" ? "Waiting out each storm" : "A forced march to beat a storm";
    const [from, to] = [usual.caught, caught].map(({ value }) => valueWords(value, true));
    const isClear = from !== to && (difference.caught.lo > 0 || difference.caught.hi < 0);
    const risk = isClear
      ? `takes the chance of being caught in one from ${from} to ${to}`
      : `leaves the chance of being caught in one at about ${from}`;
    return `${subject} ${timeWords(difference)}, and ${risk}.${gaveUp > 0 ? ` ${gaveUp} of these never arrived.` : ""}`;
  });
}

/** What the figures rest on. */
export function frontsBasis({ journeys, signs }: Fronts): string {
  const start = signs.length > 0 ? " They start from this morning's signs, and roll afresh when each front comes." : "";
  return `The same ${journeys} journeys for each choice, with 95% intervals.${start}`;
}
