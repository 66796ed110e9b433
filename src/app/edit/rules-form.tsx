import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { rulesetOf } from "../../rules/index.ts";
import type { Editable } from "../../scenario/editable.ts";
import { valueAt } from "../../scenario/keys.ts";
import { fold, type Path } from "../../scenario/problems.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { Choice } from "../controls.tsx";
import { encounter } from "../current.ts";
import { Numbers, Tick } from "./fields.tsx";
import { sized } from "./piece-forms.tsx";
import { BROUGHT } from "./switch/swaps.ts";

const PRESETS = { survivable: "Survivable: soften the deadliest hazards", "ef-scale": "Add tornadoes from EF0 to EF5" };

function entriesOf(file: Editable): unknown[] {
  file.list(["houseRules"]);
  return file.get(["houseRules"]) as unknown[];
}

/** The scenario's own house rules come last, so that they win over presets and files. */
function ownRules(file: Editable): Path {
  const entries = entriesOf(file);
  const last = entries.at(-1);
  // A change of ruleset writes its own block afresh.
  const isOwn = typeof last === "object" && valueAt(last, "name") !== BROUGHT;
  return ["houseRules", isOwn ? entries.length - 1 : entries.length];
}

function setPreset(name: string, on: boolean): void {
  encounter().edit((file) => {
    const index = entriesOf(file).findIndex((entry) => typeof entry === "string" && fold(entry) === fold(name));
    if (on) file.splice(["houseRules"], 0, 0, name);
    else if (index >= 0) file.splice(["houseRules"], index, 1);
    else throw new Error(`${name} comes from a rules file. Take it out there.`);
  });
}

export function RulesForm({ scenario }: { scenario: Scenario }): JSX.Element {
  const { book, houseRules } = scenario;
  const written = rulesetOf(book.id);
  const subject = useSignal("settings");
  const kinds = (["hazards", "weather"] as const).flatMap((section) =>
    Object.keys(book[section]).map(
      (kind) => [`${section} ${kind}`, `${section === "hazards" ? "hazard" : section}: ${kind}`] as const,
    ),
  );
  const [section, kind] = kinds.some(([key]) => key === subject.value) ? subject.value.split(" ") : ["settings", ""];
  const [now, original] =
    section === "hazards"
      ? [book.hazards[kind], written.hazards[book.hazards[kind].base ?? kind]].map((one) => sized(one, scenario))
      : section === "weather"
        ? [book.weather[kind], written.weather[book.weather[kind].base ?? kind]]
        : [book.settings, written.settings];
  return (
    <>
      {Object.entries(PRESETS).map(([name, label]) => (
        <Tick key={name} label={label} checked={houseRules.includes(name)} onSet={(on) => setPreset(name, on)} />
      ))}
      <Choice
        label="Numbers of"
        value={kind ? subject.value : "settings"}
        options={[["settings", "the settings"], ...kinds]}
        onPick={(picked) => {
          subject.value = picked;
        }}
      />
      <Numbers
        key={subject.value}
        now={now}
        written={original}
        // Under a preset or a file, the written number has to be written down to count.
        inherited={houseRules.length > 0 ? {} : original}
        more={!kind ? ["wallHp"] : "collision" in now && now.collision ? ["collisionCap"] : []}
        at={(file) => [...ownRules(file), section, ...(kind ? [kind] : [])]}
      />
    </>
  );
}
