import * as Plot from "@observablehq/plot";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { canCompareFronts } from "../../forecast/comparison.ts";
import { type Journeys, manyJourneys, progressOf, USUAL_JOURNEYS } from "../../forecast/journeys.ts";
import type { Plan } from "../../forecast/plan.ts";
import { percent } from "../../narrate/figures.ts";
import { arrivalByWords, journeysSentences } from "../../narrate/forecast/forecast.ts";
import { arrivalsTable, metTable } from "../../narrate/forecast/tables.ts";
import { ACCENT } from "../../view/palette.ts";
import { Entry } from "../controls/entry.tsx";
import { Chart } from "../odds/chart.tsx";
import { FrontsCompared } from "./fronts.tsx";
import { useSummary } from "./slices.ts";
import { choices } from "./state.ts";
import { Table } from "./table.tsx";

/** The height of a bar and its gap, in pixels. */
const ROW = 18;
/** With more days than this, only some have a bar. */
const MOST_BARS = 14;

/** The bars lie on their sides, so that each has room for its value. */
function Bars({ answer: { arrivals, journeys }, deadline }: { answer: Journeys; deadline: number }): JSX.Element {
  const every = Math.ceil(arrivals.length / MOST_BARS);
  const bars = arrivals
    .filter(({ day }, i) => (arrivals.length - 1 - i) % every === 0 || day === deadline)
    .map(({ day, by }) => ({ day, chance: by.p }));
  const at = { x: "chance", y: "day" };
  const options: Plot.PlotOptions = {
    height: 42 + ROW * bars.length,
    marginLeft: 56,
    marginRight: 44,
    marginBottom: 8,
    x: { axis: null, domain: [0, 1] },
    y: { label: null, type: "band", tickSize: 0, tickFormat: (day) => `Day ${day}` },
    marks: [
      Plot.barX(bars, { ...at, fill: ACCENT, fillOpacity: ({ day }) => (day === deadline ? 1 : 0.55) }),
      Plot.text(bars, { ...at, text: ({ chance }) => percent(chance), textAnchor: "start", dx: 4 }),
    ],
  };
  return <Chart title={`Arrived by then, in ${journeys} journeys`} options={options} />;
}

/** The chance of arriving by a day, from today on. */
export function Journey({ plan, isInFull }: { plan: Plan; isInFull?: boolean }): JSX.Element | null {
  const answer = useSummary(() => manyJourneys(plan, USUAL_JOURNEYS), [plan]).answer.value;
  const { deadline } = choices();
  const day = deadline.value ?? (answer && Math.max(answer.days.median, answer.fairDays));
  const isOver = useMemo(() => progressOf(plan).covered === plan.distance, [plan]);
  const setDeadline = (typed: string | undefined): boolean => {
    if (typed !== undefined && !/^0*[1-9]\d{0,5}$/.test(typed)) return false;
    deadline.value = typed === undefined ? undefined : Number(typed);
    return true;
  };
  return (
    <section class="form" aria-label="The journey">
      {!isOver && (
        <Entry label="Arrive by day" value={deadline.value} placeholder={String(day ?? "")} onSet={setDeadline} />
      )}
      {answer && day !== undefined && (
        <>
          {!isOver && <p class="headline">{arrivalByWords(answer, day)}</p>}
          <p class="note">{journeysSentences(plan, answer).join(" ")}</p>
          {isInFull && !isOver && answer.arrivals.length > 0 && (
            <>
              <Bars answer={answer} deadline={day} />
              <details>
                <summary>Each day</summary>
                <Table label="Day of arrival" cells={arrivalsTable(answer)} />
              </details>
              <details>
                <summary>Weather on the way</summary>
                <Table label="Weather on the way" cells={metTable(answer)} />
              </details>
            </>
          )}
        </>
      )}
      {!isOver && canCompareFronts(plan) && <FrontsCompared plan={plan} />}
    </section>
  );
}
