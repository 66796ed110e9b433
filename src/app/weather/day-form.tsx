import type { JSX } from "preact";
import { addedWeather, chosenTemperature, locking, lockOf } from "../../forecast/changes.ts";
import type { Day } from "../../forecast/day.ts";
import { forecasterOf } from "../../forecast/forecasters.ts";
import type { Plan } from "../../forecast/plan.ts";
import type { Lock } from "../../forecast/settings.ts";
import { COMPASS } from "../../grid/compass.ts";
import { degreesIn } from "../../narrate/forecast/forecast.ts";
import { Choice } from "../controls/controls.tsx";
import { Entry } from "../controls/entry.tsx";
import { setKeys } from "./state.ts";

/** Each change locks the day as it then stands. What is typed is checked when the forecast is read again. */
export function DayForm({ plan, day }: { plan: Plan; day: Day }): JSX.Element {
  const { temperatureKinds } = forecasterOf(plan);
  const whole = lockOf(day);
  const lock = { ...whole, ...plan.locks.find((one) => one.day === day.day) };
  const isOwn = (kind: string): boolean => !temperatureKinds?.includes(kind);
  const listed = (whole.weather ?? []).filter(({ kind }) => isOwn(kind));
  const kinds = Object.keys(plan.kinds).filter(isOwn);
  const save = (changes: object): boolean =>
    setKeys(
      locking(plan, {
        ...lock,
        // Where the weather sets the temperature, it goes on doing so.
        temperature: temperatureKinds ? day.temperature : chosenTemperature(plan, day.day),
        weather: listed,
        ...changes,
      } as Lock),
    );
  const change = (i: number, changes: object): boolean =>
    save({ weather: listed.with(i, { ...listed[i], ...changes }) });
  const inFahrenheit = (typed: string | undefined): unknown => {
    const degrees = Number(typed?.replace("−", "-"));
    return plan.units === "C" && Number.isFinite(degrees) ? Math.round((degrees * 9) / 5 + 32) : typed;
  };
  return (
    <>
      {day.temperature !== undefined && (
        <Entry
          label={`Degrees, °${plan.units}`}
          value={degreesIn(plan.units, day.temperature)}
          onSet={(typed) => save({ temperature: inFahrenheit(typed) })}
        />
      )}
      <Choice
        label="Wind to"
        value={day.wind}
        options={COMPASS.map((way) => [way, way])}
        onPick={(wind) => save({ wind })}
      />
      {listed.map((one, i) => (
        <fieldset key={i} class="weather-entry" aria-label={one.kind}>
          <Choice
            label="Weather"
            value={one.kind}
            options={[["", "(take it away)"], ...kinds.map((kind) => [kind, kind] as const)]}
            onPick={(kind) =>
              save({
                weather: kind
                  ? listed.with(i, addedWeather(plan, kind, one.start || undefined))
                  : listed.toSpliced(i, 1),
              })
            }
          />
          <Entry label="From hour" value={one.start} onSet={(start) => change(i, { start })} />
          <Entry label="Hours" value={one.hours} onSet={(hours) => change(i, { hours })} />
          {one.level !== undefined && <Entry label="Level" value={one.level} onSet={(level) => change(i, { level })} />}
        </fieldset>
      ))}
      <Choice
        key={listed.length}
        label="Add weather"
        value=""
        options={[["", "…"], ...kinds.map((kind) => [kind, kind] as const)]}
        onPick={(kind) => save({ weather: [...listed, addedWeather(plan, kind)] })}
      />
    </>
  );
}
