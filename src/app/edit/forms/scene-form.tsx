import type { JSX } from "preact";
import { OPTIONAL_RULES, type OptionalRule } from "../../../engine/optional-rules.ts";
import { COMPASS } from "../../../grid/compass.ts";
import { HEX_LAYOUTS } from "../../../grid/grid.ts";
import { OPTIONAL_RULE_WORDS } from "../../../narrate/briefing/optional-rules.ts";
import { GAMES } from "../../../rules/game-names.ts";
import { rulesetOf } from "../../../rules/index.ts";
import type { Path } from "../../../scenario/problems.ts";
import { impliesShelters, rulesThatApply } from "../../../scenario/resolve/optional-rules.ts";
import { GROUNDS, type Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { capital } from "../../../scenario/words.ts";
import { Choice } from "../../controls/controls.tsx";
import { Entry } from "../../controls/entry.tsx";
import { IconButton } from "../../controls/icon.tsx";
import { Tick } from "../../controls/tick-field.tsx";
import { encounter } from "../../current.ts";
import { ownGameOnOffer } from "../../import/own-game.ts";
import { removeMentions } from "../changes/removing.ts";
import { resizeMap, switchGrid, switchRules } from "../switch/actions.ts";
import { ChoiceField, Field, NumberFields } from "./fields.tsx";
import { WindField } from "./storm-fields.tsx";

export const GRIDS = [
  ["square", "squares"],
  ...HEX_LAYOUTS.map(
    (layout) => [layout, `hexes, ${layout.endsWith("r") ? "pointy" : "flat"} tops (${layout})`] as const,
  ),
] as const;

function WeatherEntry({ scenario, index }: { scenario: Scenario; index: number }): JSX.Element {
  const { id, kind, start, end, wind, rules } = scenario.weather[index];
  const [written, inherited] = [rulesetOf(scenario.book.id).weather[rules.base ?? kind], scenario.book.weather[kind]];
  /** An entry that is only a name becomes a record first. */
  const entry = (file: Editable): Path => {
    file.list(["weather"]);
    if (typeof file.get(["weather", index]) === "string") file.set(["weather", index], { kind });
    return ["weather", index];
  };
  const remove = (): boolean =>
    encounter().edit((file, now) => {
      if (now.weather.filter((other) => other.id === id).length === 1) removeMentions(file, now, [id]);
      file.splice(["weather"], index, 1);
    });
  return (
    <div class="row">
      <details class="grow">
        <summary>
          {capital(rules.name)} <small>{end ? `rounds ${start} to ${end}` : start > 1 && `from round ${start}`}</small>
        </summary>
        <Field label="First round" at={(file) => [...entry(file), "start"]} value={start} />
        <Field label="Last round" at={(file) => [...entry(file), "end"]} value={end} placeholder="none" />
        <ChoiceField
          label="Turns wind to"
          at={(file) => [...entry(file), "wind"]}
          value={wind}
          options={["", ...COMPASS]}
        />
        <WindField
          at={(file) => [...entry(file), "mph"]}
          mph={rules.mph}
          written={written.mph}
          inherited={inherited.mph}
        />
        <NumberFields
          now={rules}
          written={written}
          inherited={inherited}
          without={/^mph$/}
          more={rules.pit ? ["pit.slide"] : []}
          at={entry}
        />
      </details>
      <IconButton icon="bin" label={`Remove the ${rules.name}`} onClick={remove} />
    </div>
  );
}

/** A rule is offered where it has something to act on, or is asked for already. */
function OptionalRules({ scenario }: { scenario: Scenario }): JSX.Element | null {
  const { optionalRules: played } = scenario;
  const applying = rulesThatApply(scenario);
  const offered = OPTIONAL_RULES.filter((rule) => applying.includes(rule) || played.includes(rule));
  const set = (rule: OptionalRule, on: boolean): boolean =>
    encounter().edit((file, now) => {
      const isImplied = (one: OptionalRule): boolean => one === "shelters" && impliesShelters(now);
      if (isImplied(rule)) throw new Error("A shelter on the map, or a creature that has prepared, needs this rule.");
      const wanted = OPTIONAL_RULES.filter((one) => (one === rule ? on : now.optionalRules.includes(one)));
      file.set(["optionalRules"], wanted.length > 0 ? wanted : undefined);
    });
  if (offered.length === 0) return null;
  return (
    <>
      <h2>Optional rules</h2>
      {offered.map((rule) => (
        <Tick
          key={rule}
          label={`${capital(rule)}: ${OPTIONAL_RULE_WORDS[rule]}`}
          checked={played.includes(rule)}
          onSet={(on) => set(rule, on)}
        />
      ))}
    </>
  );
}

export function SceneForm({ scenario }: { scenario: Scenario }): JSX.Element {
  const { map, book, weather } = scenario;
  const setSide = (side: "width" | "height") => (value: string | undefined) => resizeMap(encounter(), side, value);
  const setRules = (rules: string): boolean => switchRules(encounter(), rules, ownGameOnOffer());
  return (
    <>
      <Field label="Name" at={["name"]} value={scenario.name} />
      <Field label="Description" at={["description"]} value={scenario.description} />
      <Choice label="Ruleset" value={book.id} options={GAMES} onPick={setRules} />
      <Field label="Rounds" at={["rounds"]} value={scenario.rounds} />
      <h2>Weather</h2>
      {[...weather.keys()].map((i) => (
        <WeatherEntry key={i} scenario={scenario} index={i} />
      ))}
      <Choice
        key={weather.length}
        label="Add"
        value=""
        options={[
          ["", "weather…"],
          ...Object.keys(book.weather).map((kind) => [kind, kind.replaceAll("-", " ")] as const),
        ]}
        onPick={(kind) => encounter().edit((file) => file.push(["weather"], kind))}
      />
      <ChoiceField label="Wind to the" at={["wind"]} value={scenario.wind} options={["", ...COMPASS]} />
      <Field label="Snow, inches" at={["snow"]} value={scenario.snow} />
      <OptionalRules scenario={scenario} />
      <h2>Map</h2>
      <Entry label="Width" value={map.width} onSet={setSide("width")} />
      <Entry label="Height" value={map.height} onSet={setSide("height")} />
      <Choice label="Grid" value={map.layout} options={GRIDS} onPick={(layout) => switchGrid(encounter(), layout)} />
      <ChoiceField label="Edge" at={["map", "edge"]} value={map.edge} options={["open", "wall"]} />
      <ChoiceField label="Ground" at={["map", "ground"]} value={map.ground} options={GROUNDS} />
    </>
  );
}
