import * as Plot from "@observablehq/plot";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type Journeys, manyJourneys, manyYears, type Steps, type Years } from "../../forecast/summary.ts";
import { journeysSentences, yearsSentences } from "../../narrate/forecast.ts";
import { kindsTable, type Rows, seasonsTable } from "../../narrate/forecast-tables.ts";
import type { SamplingOptions } from "../../odds/batches.ts";
import { ACCENT } from "../../view/palette.ts";
import { Choice } from "../controls.tsx";
import { Chart } from "../odds/chart.tsx";
import { Working } from "../odds/parts.tsx";
import { Question } from "../odds/question.ts";
import type { Outlook } from "./state.ts";

/** The milliseconds of work after which the page gets its turn. */
const SLICE = 12;
const JOURNEYS = 1000;

const years = new Question<Years>();
const journeys = new Question<Journeys>();
const count = signal("200");

async function inSlices<Answer>(
  steps: Steps<Answer>,
  { signal: stop, onProgress }: SamplingOptions<Answer>,
): Promise<Answer> {
  for (let rested = performance.now(); ; ) {
    const step = steps.next();
    if (step.done) return step.value;
    if (performance.now() - rested < SLICE) continue;
    onProgress?.(step.value.share, step.value.soFar);
    await new Promise((resume) => setTimeout(resume));
    if (stop?.aborted) return step.value.soFar();
    rested = performance.now();
  }
}

function Table({ label, cells: [headings, ...rows] }: { label: string; cells: Rows }): JSX.Element {
  return (
    <table aria-label={label}>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => (
          <tr key={row[0]}>
            {row.map((cell, i) => (
              <td key={headings[i]}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Arrivals({ answer }: { answer: Journeys }): JSX.Element {
  const options: Plot.PlotOptions = {
    height: 150,
    x: { label: null, tickFormat: "d", ticks: 6 },
    y: { label: null, tickFormat: "%", ticks: 3, grid: true },
    marks: [
      Plot.rectY(answer.arrivals, {
        x1: ({ day }) => day - 0.45,
        x2: ({ day }) => day + 0.45,
        y: "share",
        fill: ACCENT,
      }),
    ],
  };
  return (
    <>
      <p class="headline">{journeysSentences(answer).join(" ")}</p>
      <Chart title={`Day of arrival, in ${answer.journeys} journeys`} options={options} />
    </>
  );
}

export function ManyYears({ outlook: { plan } }: { outlook: Outlook }): JSX.Element {
  useEffect(() => {
    years.ask((effort) => inSlices(manyYears(plan, count.value), effort));
    if (plan.distance) journeys.ask((effort) => inSlices(manyJourneys(plan, JOURNEYS), effort));
    return () => {
      years.forget();
      journeys.forget();
    };
  }, [plan, count.value]);
  const answer = years.answer.value;
  return (
    <>
      <Choice
        label={plan.season ? `Seasons` : "Years"}
        value={count.value}
        options={["200", "1000", "10000"].map((one) => [one, one])}
        onPick={(one) => {
          count.value = one;
        }}
      />
      {journeys.answer.value && <Arrivals answer={journeys.answer.value} />}
      <Working question={years} />
      {answer && (
        <>
          <p class="headline">{yearsSentences(plan, answer).join(" ")}</p>
          {answer.seasons.length > 0 && <Table label="What a season costs" cells={seasonsTable(answer)} />}
          {answer.seasons.length > 0 && plan.party.length === 0 && (
            <p class="note">Add a party under Set up to see the damage.</p>
          )}
          <Table label="How often it comes" cells={kindsTable(plan, answer)} />
          <p class="note">From {answer.years} runs, without your locks and rerolls.</p>
        </>
      )}
    </>
  );
}
