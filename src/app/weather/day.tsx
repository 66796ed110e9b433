import type { JSX } from "preact";
import { HOURS_A_DAY, NOON } from "../../forecast/calendar.ts";
import { locking, lockOf, rerolling, unlocking } from "../../forecast/changes.ts";
import { actsAt, type Day } from "../../forecast/day.ts";
import type { Plan } from "../../forecast/plan.ts";
import { amount } from "../../narrate/figures.ts";
import {
  clock,
  costs,
  dayRollWords,
  dayTitle,
  hoursWords,
  notable,
  onlyShownWords,
  temperatureWords,
  weatherEffects,
  weatherName,
  windWords,
} from "../../narrate/forecast/forecast.ts";
import { GAMES } from "../../rules/game-names.ts";
import { capital } from "../../scenario/words.ts";
import { clamp } from "../../view/layout.ts";
import { Choice } from "../controls/controls.tsx";
import { freshSeed } from "../encounter/source.ts";
import { DayForm } from "./day-form.tsx";
import { DayConduct } from "./fronts.tsx";
import type { Outlook } from "./outlook.ts";
import { SkyIcon, toneOf, worstOf } from "./sky-icon.tsx";
import { choices, setKeys, watchFightAt } from "./state.ts";

interface Props {
  readonly outlook: Outlook;
  readonly day: Day;
}

const across = (hour: number): string => `${(100 * clamp(hour, 0, HOURS_A_DAY)) / HOURS_A_DAY}%`;

function Hours({ plan, day, hour }: { plan: Plan; day: Day; hour?: number }): JSX.Element {
  const shown = notable(plan, day);
  return (
    <ul class="hours" aria-label="Hours">
      {shown.length === 0 && (
        <li>
          <SkyIcon /> <span>Fair</span>
        </li>
      )}
      {shown.map((weather, i) => (
        <li key={i}>
          <SkyIcon look={weather.look} />
          <span>{capital(weatherName(weather))}</span>
          <small>
            {hour === undefined && weather.start <= 0 && weather.end >= HOURS_A_DAY ? "" : hoursWords(weather)}
          </small>
          {hour !== undefined && (
            <div class={`track ${toneOf(weather.look)}`}>
              <i style={{ left: across(weather.start), right: across(HOURS_A_DAY - weather.end) }} />
              <b style={{ left: across(hour + 0.5) }} />
            </div>
          )}
        </li>
      ))}
    </ul>
  );
}

function Fight({ outlook, day }: Props): JSX.Element {
  const worst = worstOf(day);
  const { hour: picked, fightRules } = choices();
  const during = [day.day, worst?.kind, worst?.start, worst?.end].join();
  const usual = !worst || actsAt(worst, NOON) ? NOON : Math.max(0, worst.start);
  const hour = picked.value?.during === during ? picked.value.hour : usual;
  const rules = fightRules.value ?? outlook.scenario.book.id;
  const snow = day.snow?.[hour];
  return (
    <>
      <Hours plan={outlook.plan} day={day} hour={hour} />
      <input
        type="range"
        aria-label="Hour"
        aria-valuetext={clock(hour)}
        min={0}
        max={HOURS_A_DAY - 1}
        value={hour}
        onInput={({ currentTarget }) => {
          picked.value = { during, hour: currentTarget.valueAsNumber };
        }}
      />
      {!outlook.plan.book && (
        <Choice
          label="Fight under"
          value={rules}
          options={GAMES}
          onPick={(id) => {
            fightRules.value = id;
          }}
        />
      )}
      <div class="title-row">
        <span>
          At {clock(hour)}
          {snow ? `, ${amount(snow)} in. of snow` : ""}
        </span>
        <button type="button" class="primary worded" onClick={() => watchFightAt(outlook, day, hour, rules)}>
          Fight in this weather
        </button>
      </div>
    </>
  );
}

function Changes({ outlook: { plan }, day }: Props): JSX.Element {
  const { editing } = choices();
  return (
    <>
      <div class="row">
        <button
          type="button"
          class="worded"
          onClick={() => setKeys(day.locked ? unlocking(plan, day.day) : locking(plan, lockOf(day)))}
        >
          {day.locked ? "Unlock" : "Lock"}
        </button>
        <button
          type="button"
          class="worded"
          aria-expanded={editing.value}
          onClick={() => {
            editing.value = !editing.value;
          }}
        >
          Edit day
        </button>
        <button
          type="button"
          class="worded"
          disabled={day.locked}
          onClick={() => setKeys(rerolling(plan, { day: day.day, seed: freshSeed(), onward: false }))}
        >
          Reroll day
        </button>
      </div>
      {editing.value && <DayForm plan={plan} day={day} />}
    </>
  );
}

function Lines({
  title,
  lines,
  open,
}: {
  title: string;
  lines: readonly string[];
  open?: boolean;
}): JSX.Element | null {
  if (lines.length === 0) return null;
  return (
    <details open={open}>
      <summary>{title}</summary>
      <ul class="lines">
        {lines.map((line, i) => (
          <li key={i}>{line}</li>
        ))}
      </ul>
    </details>
  );
}

export function DayCard({ outlook, day }: Props): JSX.Element {
  const { plan } = outlook;
  const isGm = !choices().showingPlayers.value;
  const effects = [...costs(plan, day).map((cost) => `${capital(cost)}.`), ...day.notes, ...weatherEffects(plan, day)];
  return (
    <section class="form" aria-label="The day">
      <div class="title-row">
        <h3>{dayTitle(day)}</h3>
        <small>{[temperatureWords(plan, day), `wind ${windWords(day)}`].filter(Boolean).join(", ")}</small>
      </div>
      {isGm ? <Fight outlook={outlook} day={day} /> : <Hours plan={plan} day={day} />}
      {isGm && <Changes outlook={outlook} day={day} />}
      <Lines title="Signs" lines={day.signs} open />
      {isGm && <DayConduct plan={plan} day={day} />}
      <Lines title="Effects" lines={effects} open />
      {isGm && <Lines title="Only shown" lines={onlyShownWords(plan, [day])} />}
      <Lines title="Rolls" lines={day.rolls.map(dayRollWords)} />
    </section>
  );
}
