import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { FORECAST_RULES, FORECASTERS } from "../../forecast/forecasters.ts";
import type { Plan } from "../../forecast/plan.ts";
import { type Member, SHELTERS } from "../../forecast/settings.ts";
import { gameOf } from "../../narrate/forecast.ts";
import { BANDS, CLIMATES, EARTH_MONTHS, RANKS, SEASONS, TERRAINS } from "../../rules/almanac.ts";
import { numbersOf } from "../../scenario/changes.ts";
import type { Editable } from "../../scenario/editable.ts";
import type { Path } from "../../scenario/problems.ts";
import { capital } from "../../scenario/words.ts";
import { Choice } from "../controls.tsx";
import { Entry, Tick, typed } from "../edit/fields.tsx";
import { changeForecast, FOUR_WEEKS, MOST_DAYS, type Outlook, setAt, setKeys } from "./state.ts";

const plainly = (ids: readonly string[]): [string, string][] => ids.map((id) => [id, id]);
const PARTY = ["forecast", "party"];
const HABITS = {
  watchful: "Scouts or keeps watch",
  defending: "Travels with Defend",
  predictWeather: "Has Predict Weather",
  winterGear: "Has winter gear",
} as const;

/** A party that the file gives only as a number is written out first. Names are too, since dice follow them. */
function changeParty({ party }: Plan, change: (file: Editable) => void): boolean {
  return changeForecast((file) => {
    if (!Array.isArray(file.get(PARTY))) file.set(PARTY, undefined);
    for (const [i, { name }] of party.entries()) {
      if (file.get([...PARTY, i]) === undefined) file.push(PARTY, { name });
      else file.set([...PARTY, i, "name"], name);
    }
    change(file);
  });
}

function MemberForm({ plan, member, i }: { plan: Plan; member: Member; i: number }): JSX.Element {
  const set =
    (...path: Path) =>
    (value: unknown): boolean =>
      changeParty(plan, (file) => file.set([...PARTY, i, ...path], value || undefined));
  return (
    <details>
      <summary>{member.name}</summary>
      <Entry label="Name" value={member.name} onSet={set("name")} />
      <Entry label="Hit points" value={member.hp} onSet={set("hp")} />
      {Object.entries(member.skills).map(([skill, bonus]) => (
        <Entry key={skill} label={capital(skill)} value={bonus} onSet={set("skills", skill)} />
      ))}
      {Object.entries(member.ranks).map(([skill, rank]) => (
        <Choice
          key={skill}
          label={`${capital(skill)} rank`}
          value={rank}
          options={plainly(RANKS)}
          onPick={set("ranks", skill)}
        />
      ))}
      {(Object.keys(HABITS) as (keyof typeof HABITS)[]).map((habit) => (
        <Tick key={habit} label={HABITS[habit]} checked={member[habit]} onSet={set(habit)} />
      ))}
      <button type="button" class="worded" onClick={() => changeParty(plan, (file) => file.splice(PARTY, i, 1))}>
        Remove {member.name}
      </button>
    </details>
  );
}

function Party({ plan }: { plan: Plan }): JSX.Element {
  const names = Array.from({ length: plan.party.length + 1 }, (_, i) => `Adventurer ${i + 1}`);
  const name = names.find((one) => !plan.party.some((member) => member.name === one));
  return (
    <section class="form" aria-label="Party">
      <Entry label="Party level" value={plan.partyLevel} onSet={(value) => setAt(["partyLevel"], value)} />
      <Choice
        label="Shelter near"
        value={plan.shelter}
        options={plainly(SHELTERS)}
        onPick={(shelter) => setKeys({ shelter })}
      />
      <Tick label="A wide view of the sky" checked={plan.wideView} onSet={(wideView) => setKeys({ wideView })} />
      {plan.party.map((member, i) => (
        <MemberForm key={i} plan={plan} member={member} i={i} />
      ))}
      <button type="button" class="worded" onClick={() => changeParty(plan, (file) => file.push(PARTY, { name }))}>
        Add a member
      </button>
    </section>
  );
}

function Tables({ plan }: { plan: Plan }): JSX.Element {
  const written = new Map(numbersOf(FORECASTERS[plan.rules].tables));
  const now = new Map(numbersOf(plan.tables));
  const groupOf = (key: string): string =>
    key
      .split(".")
      .slice(0, /^(weights|events)\./.test(key) ? 2 : key.includes(".") ? 1 : 0)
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
                file.set(["forecast", "tables", ...key.split(".")], text === value ? undefined : typed(text)),
              )
            }
          />
        ))}
    </section>
  );
}

export function Setup({ outlook: { plan } }: { outlook: Outlook }): JSX.Element {
  const { uses, months = EARTH_MONTHS } = FORECASTERS[plan.rules];
  const entry = (key: string, label: string, value: string | number | undefined, placeholder?: string): JSX.Element => (
    <Entry label={label} value={value} placeholder={placeholder} onSet={(text) => setAt([key], text)} />
  );
  return (
    <>
      <Choice
        label="Weather by"
        value={plan.rules}
        options={plainly(FORECAST_RULES)}
        onPick={(rules) => setKeys({ rules, tables: undefined, locks: undefined, start: undefined })}
      />
      <p class="note">
        It follows {gameOf(plan)}.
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
          value={plan.climate}
          options={plainly(CLIMATES)}
          onPick={(climate) => setKeys({ climate })}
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
      {uses.includes("distance") && entry("distance", "Miles to go", plan.distance, "no journey")}
      {uses.includes("speed") && entry("speed", "Miles a day", plan.speed)}
      {uses.includes("party") && <Party plan={plan} />}
      <h2>House rules</h2>
      <Tables plan={plan} />
    </>
  );
}
