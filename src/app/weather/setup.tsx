import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { idToWords } from "../../forecast/day-dice.ts";
import { FORECAST_RULES, FORECASTERS, forecasterOf } from "../../forecast/forecasters.ts";
import type { Plan } from "../../forecast/plan.ts";
import { gameOf, placeWords } from "../../narrate/forecast/forecast.ts";
import { BANDS, CLIMATES, EARTH_MONTHS, ELEVATIONS, SEASONS, TERRAINS } from "../../rules/almanac.ts";
import { gameName } from "../../rules/game-names.ts";
import { numbersOf } from "../../scenario/house-rules/changes.ts";
import { capital } from "../../scenario/words.ts";
import { Choice } from "../controls/controls.tsx";
import { Entry } from "../controls/entry.tsx";
import { Tick } from "../controls/tick-field.tsx";
import { parseTyped } from "../edit/forms/fields.tsx";
import { FOUR_WEEKS, MOST_DAYS, type Outlook } from "./outlook.ts";
import { Party } from "./party.tsx";
import { changeForecast, setAt, setKeys } from "./state.ts";

const plainly = (ids: readonly string[]): [string, string][] => ids.map((id) => [id, id]);

function Tables({ plan }: { plan: Plan }): JSX.Element {
  const written = new Map(numbersOf(forecasterOf(plan).tables));
  const now = new Map(numbersOf(plan.tables));
  const groupOf = (key: string): string =>
    key
      .split(".")
      .slice(0, /^(weights|events|hours|days)\..*\./.test(key) ? 2 : key.includes(".") ? 1 : 0)
      .join(".");
  const group = useSignal("");
  const groups = [...new Set([...written.keys()].map(groupOf))];
  const shown = groups.find((one) => (one || "others") === group.value) ?? groups[0];
  return (
    <section class="form" aria-label="House rules">
      <Choice
        label="Table"
        value={shown || "others"}
        options={plainly(groups.map((one) => one || "others"))}
        onPick={(one) => {
          group.value = one;
        }}
      />
      {[...written]
        .filter(([key]) => groupOf(key) === shown)
        .map(([key, value]) => (
          <Entry
            key={key}
            label={key.slice(shown.length).replace(/^\./, "")}
            value={now.get(key)}
            written={value}
            onSet={(text) =>
              changeForecast((file) =>
                file.set(["forecast", "tables", ...key.split(".")], text === value ? undefined : parseTyped(text)),
              )
            }
          />
        ))}
    </section>
  );
}

export function Setup({ outlook }: { outlook: Outlook }): JSX.Element {
  const { plan } = outlook;
  const { uses, months = EARTH_MONTHS, borrowed } = forecasterOf(plan);
  const canGoWithout = FORECASTERS[plan.rules].withClimate !== undefined;
  const entry = (key: string, label: string, value: string | number | undefined, placeholder?: string): JSX.Element => (
    <Entry label={label} value={value} placeholder={placeholder} onSet={(text) => setAt([key], text)} />
  );
  return (
    <>
      <Choice
        label="Weather by"
        value={plan.rules}
        options={FORECAST_RULES.map((id) => [id, gameName(id)])}
        onPick={(rules) => setKeys({ rules, tables: undefined, locks: undefined, start: undefined })}
      />
      <p class="note">
        {!borrowed && `It follows ${gameOf(plan)}.`}
        {plan.locks.length + plan.changes.length > 0 &&
          " Picking another drops the locked days and the changed tables."}
      </p>
      {entry("seed", "Weather seed", plan.seed)}
      {entry("days", "Days", plan.days, plan.distance ? "until they arrive" : String(FOUR_WEEKS))}
      {(plan.days ?? 0) > MOST_DAYS && (
        <p class="warning">This tab shows the first {MOST_DAYS}. The command line gives them all.</p>
      )}
      {entry("today", "Today is day", plan.today)}
      <Choice
        label="Degrees"
        value={plan.units}
        options={[
          ["F", "°F"],
          ["C", "°C"],
        ]}
        onPick={(units) => setKeys({ units })}
      />
      {uses.includes("season") && (
        <>
          {entry("start", "First day", `${plan.start.date} ${months[plan.start.month]}`)}
          <Choice
            label="Season"
            value={plan.season ?? ""}
            options={[["", "follows the calendar"], ...SEASONS.map((one) => [one, `always ${one}`] as const)]}
            onPick={(season) => setKeys(season ? { season, start: undefined } : { season: undefined })}
          />
        </>
      )}
      {uses.includes("band") && (
        <Choice
          label="Band"
          value={plan.band ?? ""}
          options={[["", "rolled"], ...plainly(BANDS)]}
          onPick={(band) => setAt(["band"], band || undefined)}
        />
      )}
      {uses.includes("climate") && (
        <Choice
          label="Climate"
          value={plan.climate ?? (canGoWithout ? "" : "temperate")}
          options={[...(canGoWithout ? [["", "none: only the wind"] as const] : []), ...plainly(CLIMATES)]}
          onPick={(climate) => setAt(["climate"], climate || undefined)}
        />
      )}
      {uses.includes("elevation") && (
        <Choice
          label="Elevation"
          value={plan.elevation}
          options={ELEVATIONS.map((one) => [one, idToWords(one)])}
          onPick={(elevation) => setKeys({ elevation })}
        />
      )}
      {uses.includes("terrain") && (
        <fieldset class="terrains" aria-label="Terrain">
          {TERRAINS.map((land) => (
            <Tick
              key={land}
              label={capital(land)}
              checked={plan.terrain.includes(land)}
              onSet={(on) =>
                setAt(["terrain"], on ? [...plan.terrain, land] : plan.terrain.filter((one) => one !== land))
              }
            />
          ))}
        </fieldset>
      )}
      {placeWords(plan).length > 0 && <p class="note">{placeWords(plan).join(" ")}</p>}
      {uses.includes("distance") && entry("distance", "Miles to go", plan.distance, "no journey")}
      {uses.includes("speed") && entry("speed", "Miles a day", plan.speed)}
      {uses.includes("party") && <Party outlook={outlook} />}
      <h2>House rules</h2>
      <Tables plan={plan} />
    </>
  );
}
