import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { rulesetOf } from "../../../rules/index.ts";
import { numbersOf } from "../../../scenario/house-rules/changes.ts";
import { fold } from "../../../scenario/names.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import { capital } from "../../../scenario/words.ts";
import { Choice } from "../../controls/controls.tsx";
import { Entry } from "../../controls/entry.tsx";
import { Tick } from "../../controls/tick-field.tsx";
import { encounter } from "../../current.ts";
import { houseRulesIn, ownRulesPath } from "../changes/entries.ts";
import { NumberFields, writeValue } from "./fields.tsx";
import { withSizeOnGrid } from "./piece-forms.tsx";

const PRESETS = { survivable: "Survivable: soften the deadliest hazards", "ef-scale": "Add tornadoes from EF0 to EF5" };

function setPreset(name: string, on: boolean): void {
  encounter().edit((file) => {
    const index = houseRulesIn(file).findIndex((entry) => typeof entry === "string" && fold(entry) === fold(name));
    if (on) file.splice(["houseRules"], 0, 0, name);
    else if (index >= 0) file.splice(["houseRules"], index, 1);
    else throw new Error(`${name} comes from a rules file. Take it out there.`);
  });
}

const AID_KEYS = /^(healBelow|firstAid|catching|ropeLength)\b/;

/** The settings that a table is likeliest to have its own way, in words. */
function AidRules({ scenario: { book, houseRules } }: { scenario: Scenario }): JSX.Element {
  const [now, written] = [book, rulesetOf(book.id)].map(({ settings }) => new Map(numbersOf(settings)));
  // Under a preset or a file, the written number has to be written down to count.
  const own = (key: string, value?: string) =>
    houseRules.length === 0 && value === written.get(key) ? undefined : value;
  const set = (key: string) => (value: string | undefined) =>
    writeValue((file) => [...ownRulesPath(file), "settings", ...key.split(".")], own(key, value));
  const number = (key: string, label: string): JSX.Element => (
    <Entry label={label} value={now.get(key)} written={written.get(key) ?? null} onSet={set(key)} />
  );
  const skills = Object.keys(book.creatures.adventurer.skills).map((one) => [one, capital(one)] as const);
  const skill = (key: string, label: string): JSX.Element => (
    <Choice label={label} value={now.get(key) ?? ""} options={skills} onPick={set(key)} />
  );
  const difficulty = book.settings.pool ? "successes" : "DC";
  return (
    <details>
      <summary>Healing, first aid and ropes</summary>
      {number("healBelow", "Heal at, % of hit points")}
      <p class="note">A healer spends its heals on allies with this much or less. At 0 it keeps them for the fallen.</p>
      {book.settings.firstAid && skill("firstAid.check", "First aid")}
      {book.settings.firstAid && number("firstAid.dc", `First aid, ${difficulty}`)}
      {skill("catching.check", "Catching")}
      {number("catching.dc", `Catching, ${difficulty}`)}
      {number("catching.margin", "Dragged along if failed by")}
      <p class="note">A catch is at the hazard's own difficulty. This one is for a throw that had no roll.</p>
      {number("ropeLength", "Rope, in cells")}
    </details>
  );
}

export function RulesForm({ scenario }: { scenario: Scenario }): JSX.Element {
  const { book, houseRules } = scenario;
  const written = rulesetOf(book.id);
  const subject = useSignal("settings");
  const kinds = (["hazards", "weather", "builds", "objects"] as const).flatMap((section) =>
    Object.keys(book[section]).map((kind) => [`${section} ${kind}`, `${section.replace(/s$/, "")}: ${kind}`] as const),
  );
  const [section, kind] = kinds.some(([key]) => key === subject.value) ? subject.value.split(" ") : ["settings", ""];
  const [now, original] =
    section === "hazards"
      ? [book.hazards[kind], written.hazards[book.hazards[kind].base ?? kind]].map((one) =>
          withSizeOnGrid(one, scenario),
        )
      : section === "weather" || section === "builds" || section === "objects"
        ? [book[section][kind], written[section][book[section][kind].base ?? kind] ?? {}]
        : [book.settings, written.settings];
  return (
    <>
      {Object.entries(PRESETS).map(([name, label]) => (
        <Tick key={name} label={label} checked={houseRules.includes(name)} onSet={(on) => setPreset(name, on)} />
      ))}
      <AidRules scenario={scenario} />
      <Choice
        label="Numbers of"
        value={kind ? subject.value : "settings"}
        options={[["settings", "the settings"], ...kinds]}
        onPick={(picked) => {
          subject.value = picked;
        }}
      />
      <NumberFields
        key={subject.value}
        now={now}
        written={original}
        // Under a preset or a file, the written number has to be written down to count.
        inherited={houseRules.length > 0 ? {} : original}
        without={kind ? undefined : AID_KEYS}
        more={!kind ? ["wallHp"] : "collision" in now && now.collision ? ["collisionCap"] : []}
        at={(file) => [...ownRulesPath(file), section, ...(kind ? [kind] : [])]}
      />
    </>
  );
}
