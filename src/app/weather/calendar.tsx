import * as Plot from "@observablehq/plot";
import { ChevronsRight, Tent } from "lucide-preact";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { rerolling } from "../../forecast/changes.ts";
import type { Day } from "../../forecast/day.ts";
import { forecasterOf } from "../../forecast/forecasters.ts";
import type { Plan } from "../../forecast/plan.ts";
import { csvFile } from "../../narrate/csv.ts";
import {
  arrivalWords,
  borrowedWords,
  changeWords,
  dayTitle,
  degreesIn,
  headingOf,
  onlyShownWords,
  placeWords,
  skyWords,
  temperatureWords,
} from "../../narrate/forecast/forecast.ts";
import { daysSheet, daysTable, markdownOf } from "../../narrate/forecast/tables.ts";
import { signed } from "../../narrate/words.ts";
import { ACCENT } from "../../view/palette.ts";
import { Icon, IconButton } from "../controls/icon.tsx";
import { freshSeed } from "../encounter/source.ts";
import { download, fileStem } from "../export/download.ts";
import { Chart } from "../odds/chart.tsx";
import { DayCard } from "./day.tsx";
import { Journey } from "./journey.tsx";
import { FOUR_WEEKS, type Outlook } from "./outlook.ts";
import { SkyIcon, worstOf } from "./sky-icon.tsx";
import { choices, setKeys, visibleDays } from "./state.ts";

const pick = ({ day }: { day: number }): void => {
  choices().day.value = day;
};

const showsWind = (plan: Plan): boolean => forecasterOf(plan).reading === "windSpeed";

function readingOf(plan: Plan, { temperature, windSpeed }: Day): number | undefined {
  if (showsWind(plan)) return windSpeed;
  return temperature === undefined ? undefined : degreesIn(plan.units, temperature);
}

function Line({ plan, days, day }: { plan: Plan; days: readonly Day[]; day: Day }): JSX.Element {
  const points = days.map((one) => ({ day: one.day, reading: readingOf(plan, one) }));
  const at = { x: "day", y: "reading" };
  const options: Plot.PlotOptions = {
    height: 116,
    marginBottom: 20,
    x: {
      label: null,
      domain: [days[0].day, Math.max(days[0].day + 6, days[days.length - 1].day)],
      tickFormat: "d",
      ticks: 6,
    },
    y: { label: null, grid: true, ticks: 3, nice: true },
    marks: [
      Plot.line(points, { ...at, stroke: ACCENT, curve: "monotone-x" }),
      Plot.dot(points, { ...at, filter: (one) => one.day === day.day, fill: "currentColor", r: 4 }),
      Plot.dot(points, Plot.pointerX({ ...at, stroke: ACCENT, r: 5 })),
    ],
  };
  return (
    <Chart title={showsWind(plan) ? "Wind, mph" : `Temperature, °${plan.units}`} options={options} onPick={pick} />
  );
}

const CONDUCT_MARKS = {
  wait: [Tent, "waiting"],
  march: [ChevronsRight, "forced march"],
  rest: [Tent, "resting"],
} as const;

function Cell({ plan, day, isPicked }: { plan: Plan; day: Day; isPicked: boolean }): JSX.Element {
  const reading = readingOf(plan, day);
  const conduct = day.travel?.conduct;
  const Mark = conduct && CONDUCT_MARKS[conduct][0];
  const marks = [
    day.day === plan.today && "today",
    day.locked && "locked",
    conduct && CONDUCT_MARKS[conduct][1],
    day.travel?.arrived && "arrival",
  ];
  const label = `${dayTitle(day)}: ${[skyWords(plan, day), temperatureWords(plan, day), ...marks].filter(Boolean).join(", ")}`;
  return (
    <button
      type="button"
      class={day.day < plan.today ? "past" : undefined}
      title={label}
      aria-pressed={isPicked}
      aria-current={day.day === plan.today ? "date" : undefined}
      onClick={() => pick(day)}
    >
      <span class="unseen">{label}</span>
      <small aria-hidden="true">
        {day.day}
        {day.travel?.arrived && " ⚑"}
      </small>
      {day.locked && <Icon name="lock" />}
      {Mark && <Mark class="conduct" aria-hidden="true" />}
      <SkyIcon look={worstOf(day)?.look} />
      <span aria-hidden="true">{reading === undefined ? "–" : `${signed(reading)}${showsWind(plan) ? "" : "°"}`}</span>
    </button>
  );
}

function Exports({ outlook }: { outlook: Outlook }): JSX.Element {
  const { plan, scenario } = outlook;
  const { showingPlayers } = choices();
  const save = (ending: string, type: string, text: string): void =>
    download(`${fileStem(scenario.name)}-weather${showingPlayers.value ? "-players" : ""}.${ending}`, text, type);
  const said = showingPlayers.value ? borrowedWords(plan) : [...headingOf(plan), ...arrivalWords(plan, outlook)];
  const markdown = (days = visibleDays(outlook)): string[] =>
    markdownOf(said, [daysTable(plan, days)], showingPlayers.value ? [] : onlyShownWords(plan, days));
  return (
    <div class="row">
      <button type="button" class="worded" onClick={() => save("md", "text/markdown", `${markdown().join("\n")}\n`)}>
        Export Markdown
      </button>
      <button
        type="button"
        class="worded"
        onClick={() => save("csv", "text/csv;charset=utf-8", csvFile(daysSheet(plan, visibleDays(outlook))))}
      >
        Export CSV
      </button>
    </div>
  );
}

export function Calendar({ outlook }: { outlook: Outlook }): JSX.Element {
  const { plan } = outlook;
  const isGm = !choices().showingPlayers.value;
  const days = useMemo(() => visibleDays(outlook), [outlook, isGm]);
  const day = days[Math.min(choices().day.value ?? plan.today, days.length) - 1];
  const first = day.day - 1 - ((day.day - 1) % FOUR_WEEKS);
  const page = days.slice(first, first + FOUR_WEEKS);
  const [from, to] = [page[0], page[page.length - 1]];
  const advance = (): void => {
    const today = plan.today + 1;
    if (setKeys({ today, ...(plan.days && { days: Math.max(plan.days, today) }) })) choices().day.value = undefined;
  };
  return (
    <>
      <div class="title-row">
        <IconButton icon="back" label="Earlier days" disabled={first === 0} onClick={() => pick({ day: first })} />
        <span>{from.date ? `${from.date} to ${to.date}` : `Days ${from.day} to ${to.day}`}</span>
        <IconButton
          icon="forward"
          label="Later days"
          disabled={to.day === days.length}
          onClick={() => pick({ day: to.day + 1 })}
        />
      </div>
      <div class="calendar">
        {page.map((one) => (
          <Cell key={one.day} plan={plan} day={one} isPicked={one === day} />
        ))}
      </div>
      <DayCard key={`${day.day} ${day.weather}`} outlook={outlook} day={day} />
      <Line plan={plan} days={page} day={day} />
      {isGm &&
        [...arrivalWords(plan, outlook), ...placeWords(plan), ...changeWords(plan)].map((line) => (
          <p key={line} class="note">
            {line}
          </p>
        ))}
      <div class="row">
        <button type="button" class="worded" onClick={advance}>
          Advance a day
        </button>
        {isGm && (
          <button
            type="button"
            class="worded"
            onClick={() => setKeys(rerolling(plan, { day: plan.today, seed: freshSeed(), onward: true }))}
          >
            Reroll from today
          </button>
        )}
      </div>
      {isGm && plan.distance !== undefined && <Journey plan={plan} />}
      <Exports outlook={outlook} />
    </>
  );
}
