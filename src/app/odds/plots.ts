import * as Plot from "@observablehq/plot";
import { meanOfDice } from "../../dice/dice.ts";
import { dice } from "../../dice/notation.ts";
import { amount, estimateWords, percent, valueWords } from "../../narrate/figures.ts";
import type { Comparison } from "../../odds/compare.ts";
import type { Reading } from "../../odds/measure.ts";
import type { Chances, History } from "../../odds/results.ts";
import type { Sweep } from "../../odds/tuning/sweep.ts";
import { lastStep } from "../../scenario/game/game.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { capital } from "../../scenario/words.ts";
import { ACCENT, HARM, INK, PAPER, SAFE } from "../../view/palette.ts";
import { shortName } from "../../view/tokens/token.ts";

const MOST_ROWS = 24;
const rowsHeight = (rows: number): number => 62 + rows * 20;

export function sharesPlot<Row extends { readonly mean: number; readonly share: number }>(
  all: readonly Row[],
  nameOf: (row: Row) => string,
  withMeans: boolean,
): Plot.PlotOptions {
  const rows = all.slice(0, MOST_ROWS).map((row) => ({ ...row, name: shortName(capital(nameOf(row))) }));
  return {
    height: rowsHeight(rows.length) - 22,
    marginLeft: 110,
    marginRight: 76,
    marginBottom: 6,
    x: { axis: null },
    y: { label: null, domain: rows.map(({ name }) => name), tickSize: 0 },
    marks: [
      Plot.barX(rows, { x: "mean", y: "name", fill: ACCENT }),
      Plot.text(rows, {
        x: "mean",
        y: "name",
        text: ({ mean, share }) => (withMeans ? `${amount(mean)} (${percent(share)})` : percent(share)),
        textAnchor: "start",
        dx: 4,
      }),
    ],
  };
}

export function spreadPlot({ creatures: sheets, game }: Scenario, { creatures }: Chances): Plot.PlotOptions {
  const bodies = game ? lastStep(game).world.creatures : sheets;
  const rows = creatures.slice(0, MOST_ROWS).map(({ damage }, i) => ({ ...damage, i, hp: Math.max(0, bodies[i].hp) }));
  return {
    height: rowsHeight(rows.length) + 8,
    marginLeft: 84,
    marginBottom: 36,
    x: {
      label: "Line: 9 fights in 10.  Bar: half.  Dot: mean.  Red: hp.",
      labelAnchor: "center",
      labelArrow: false,
      grid: true,
      zero: true,
    },
    y: { type: "band", label: null, tickSize: 0, tickFormat: (i: number) => shortName(sheets[i].name) },
    marks: [
      Plot.ruleY(rows, { y: "i", x1: "p5", x2: "p95", stroke: PAPER }),
      Plot.barX(rows, { y: "i", x1: "p25", x2: "p75", fill: ACCENT, insetTop: 3, insetBottom: 3 }),
      Plot.tickX(rows, { y: "i", x: "hp", stroke: HARM, strokeWidth: 2 }),
      Plot.dot(rows, { y: "i", x: "mean", fill: PAPER, stroke: INK, r: 3.5 }),
    ],
  };
}

/** `played` is the number of rounds that are over already. */
export function survivalPlot({ survival: { up, alive } }: History, played: number): Plot.PlotOptions {
  const line = (
    shares: readonly number[],
    name: string,
    stroke: string,
    strokeDasharray: string,
    dy: number,
  ): Plot.Markish[] => {
    const points = shares.map((share, round) => ({ share, round })).slice(played);
    return [
      Plot.line(points, { x: "round", y: "share", stroke, strokeDasharray, strokeWidth: 2 }),
      Plot.text(points.slice(-1), {
        x: "round",
        y: "share",
        text: ({ share }) => `${name} ${percent(share)}`,
        fill: stroke,
        textAnchor: "start",
        dx: 5,
        dy,
      }),
    ];
  };
  return {
    height: 180,
    marginRight: 104,
    marginBottom: 34,
    x: {
      label: "Round",
      labelAnchor: "center",
      labelArrow: false,
      ticks: Math.min(8, up.length - 1 - played),
      tickFormat: "d",
    },
    y: { label: null, domain: [0, 1], tickFormat: percent, ticks: 5, grid: true },
    marks: [
      ...line(alive, "alive", SAFE, "none", -5),
      ...line(up, played > 0 ? "stays up" : "never down", ACCENT, "5 3", 7),
    ],
  };
}

export function differencesPlot({ metrics }: Comparison): Plot.PlotOptions {
  const rows = metrics
    .filter(({ isChance }) => isChance)
    .map(({ metric, difference: { value, lo, hi } }) => ({ metric, value: value * 100, lo: lo * 100, hi: hi * 100 }));
  return {
    height: rowsHeight(rows.length) + 8,
    marginLeft: 132,
    marginBottom: 36,
    x: { label: "Points, with the 95% interval", labelAnchor: "center", labelArrow: false, grid: true, nice: true },
    y: { label: null, domain: rows.map(({ metric }) => metric), tickSize: 0 },
    marks: [
      Plot.ruleX([0]),
      Plot.ruleY(rows, { y: "metric", x1: "lo", x2: "hi", stroke: ACCENT, strokeWidth: 3 }),
      Plot.dot(rows, { y: "metric", x: "value", fill: PAPER, r: 3.5 }),
    ],
  };
}

/** At most so many of the values get a tick. */
function ticksOf(values: readonly string[], most: number): string[] {
  return values.filter((_, i) => i % Math.ceil(values.length / most) === 0);
}

export function curvePlot<Point extends Reading>(
  points: readonly Point[],
  label: (point: Point) => string,
  path: string,
  values: readonly string[],
  isChance: boolean,
  target?: number,
): Plot.PlotOptions {
  // Numbers and dice stand at their means, so that uneven steps do not bend the curve.
  const means = values.map((value) => (/^[\dd+\-×x]+$/i.test(value) ? meanOfDice(dice(value)) : Number.NaN));
  const places =
    means.every((mean, i) => i === 0 || mean > means[i - 1]) && !Number.isNaN(means[0])
      ? means
      : values.map((_, i) => i);
  const x = (point: Point): number => places[values.indexOf(label(point))];
  const span = places[places.length - 1] - places[0];
  const ticks: number[] = [];
  for (const place of places) if (place - (ticks.at(-1) ?? -Infinity) >= span / 7.5) ticks.push(place);
  return {
    height: 240,
    marginBottom: 36,
    marginLeft: 46,
    x: {
      label: path,
      labelAnchor: "center",
      labelArrow: false,
      domain: [places[0], places[0] + span],
      ticks,
      tickFormat: (place: number) => values[places.indexOf(place)],
    },
    y: { label: null, grid: true, zero: true, nice: true, tickFormat: (value: number) => valueWords(value, isChance) },
    marks: [
      Plot.areaY(points, { x, y1: "lo", y2: "hi", fill: ACCENT, fillOpacity: 0.25 }),
      Plot.line(points, { x, y: "value", stroke: ACCENT, marker: "circle-fill" }),
      target === undefined ? null : Plot.ruleY([target], { stroke: SAFE, strokeDasharray: "5 3" }),
      Plot.tip(
        points,
        Plot.pointerX({
          x,
          y: "value",
          maxRadius: 200,
          title: (point: Point) => `${label(point)}: ${estimateWords(point, isChance)}`,
        }),
      ),
    ],
  };
}

export function heatPlot({ points, axes: [across, down], isChance }: Sweep): Plot.PlotOptions {
  type Point = Sweep["points"][number];
  const [x, y] = [across, down].map(
    ({ path }) =>
      (point: Point) =>
        point.at[path],
  );
  const most = Math.max(...points.map(({ value }) => value)) || 1;
  const words = ({ value }: Point): string =>
    across.values.length > 9
      ? String(Number((isChance ? value * 100 : value).toPrecision(2)))
      : valueWords(value, isChance);
  return {
    height: 74 + down.values.length * Math.max(14, Math.min(30, 280 / down.values.length)),
    marginLeft: 66,
    marginBottom: 36,
    marginRight: 4,
    x: { type: "band", label: across.path, domain: across.values, ticks: ticksOf(across.values, 7), tickSize: 0 },
    y: { type: "band", label: down.path, domain: down.values, tickSize: 0 },
    color: { scheme: "viridis", domain: [0, most] },
    marks: [
      Plot.cell(points, { x, y, fill: "value" }),
      ...[true, false].map((bright) =>
        Plot.text(
          points.filter(({ value }) => value > most * 0.55 === bright),
          { x, y, text: words, fill: bright ? INK : PAPER, fontSize: 9 },
        ),
      ),
      Plot.tip(
        points,
        Plot.pointer({ x, y, title: (point: Point) => `${x(point)}, ${y(point)}: ${estimateWords(point, isChance)}` }),
      ),
    ],
  };
}
