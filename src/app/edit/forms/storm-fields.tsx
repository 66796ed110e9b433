import type { JSX } from "preact";
import { FORMS, type Form } from "../../../engine/ground/events.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import { bandWords } from "../../cards/wind-words.ts";
import { Entry } from "../../controls/entry.tsx";
import { Tick } from "../../controls/tick-field.tsx";
import { type Target, writeValue } from "./fields.tsx";

interface WindProps {
  readonly at: Target;
  readonly mph: number | undefined;
  /** The ruleset's, and what it would have without a change here. */
  readonly written: number | undefined;
  readonly inherited: number | undefined;
}

export function WindField({ at, mph, written, inherited }: WindProps): JSX.Element {
  return (
    <>
      <Entry
        label="Wind, mph"
        value={mph}
        written={written === undefined ? null : String(written)}
        placeholder="none"
        onSet={(typed) => writeValue(at, typed === String(inherited ?? "none") ? undefined : typed)}
      />
      {mph !== undefined && <p class="note">{bandWords(mph)}</p>}
    </>
  );
}

const OVER: Record<Form, string> = {
  fire: "Becomes a fire devil over fire",
  snow: "Becomes a snow devil over deep snow",
  sand: "Becomes a dust devil over sand",
};

export function DevilFields({ scenario, index }: { scenario: Scenario; index: number }): JSX.Element | null {
  const hazard = scenario.hazards[index];
  if (hazard.type !== "funnel") return null;
  const [{ forms = [] }, kind] = [hazard.rules, scenario.book.hazards[hazard.kind]];
  const set = (form: Form, on: boolean): boolean => {
    const wanted = on ? [...forms, form] : forms.filter((one) => one !== form);
    return writeValue(["hazards", index, "forms"], wanted.length > 0 ? wanted : "forms" in kind ? "none" : undefined);
  };
  return (
    <details>
      <summary>
        Devils <small>{forms.join(", ")}</small>
      </summary>
      {FORMS.map((form) => (
        <Tick key={form} label={OVER[form]} checked={forms.includes(form)} onSet={(on) => set(form, on)} />
      ))}
    </details>
  );
}
