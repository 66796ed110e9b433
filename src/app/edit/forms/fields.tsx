import type { JSX } from "preact";
import { parse } from "yaml";
import { numbersOf } from "../../../scenario/house-rules/changes.ts";
import type { Path } from "../../../scenario/problems.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { capital } from "../../../scenario/words.ts";
import { Choice } from "../../controls/controls.tsx";
import { Entry, type EntryProps } from "../../controls/entry.tsx";
import { encounter } from "../../current.ts";
import { clearingDoubts } from "../changes/doubts.ts";

// Fields that write their value straight into the scenario's text.

/** Where a value goes in the file. A function may prepare the file before it says. */
export type Target = Path | ((file: Editable, scenario: Scenario) => Path);

export function writeValue(target: Target, value: unknown): boolean {
  return encounter().edit(
    clearingDoubts((file, scenario) => file.set(typeof target === "function" ? target(file, scenario) : target, value)),
  );
}

export function Field({ at, ...props }: Omit<EntryProps, "onSet"> & { at: Target }): JSX.Element {
  return <Entry {...props} onSet={(value) => writeValue(at, value)} />;
}

/** An option of "" takes the key out of the file. */
export function ChoiceField({
  label,
  at,
  value = "",
  options,
}: {
  label: string;
  at: Target;
  value: string | undefined;
  options: readonly string[];
}): JSX.Element {
  return (
    <Choice
      label={label}
      value={value}
      options={options.map((one) => [one, one || "none"])}
      onPick={(picked) => writeValue(at, picked || undefined)}
    />
  );
}

/** A list or a record is typed as it is in YAML. */
export function parseTyped(text: string | undefined): unknown {
  return text && /^[[{]/.test(text) ? parse(text, { schema: "failsafe", logLevel: "error" }) : text;
}

interface NumbersProps {
  readonly now: object;
  readonly written: object;
  /** Numbers that it lacks but could have. */
  readonly more?: readonly string[];
  /** Keys that have fields elsewhere. */
  readonly without?: RegExp;
  /** What it would have without a change here. Typing that takes the change out again. */
  readonly inherited?: object;
  at(file: Editable, scenario: Scenario): Path;
}

const NOT_NUMBERS = /^(name|ours|base|notes)$/;

/** A field for each number of a kind or of the settings. */
export function NumberFields({ now, written, inherited = written, more = [], without, at }: NumbersProps): JSX.Element {
  const [values, originals, usual] = [now, written, inherited].map((kind) => new Map(numbersOf(kind)));
  const keys = [...new Set([...originals.keys(), ...values.keys(), ...more])].filter(
    (key) => !NOT_NUMBERS.test(key) && !without?.test(key),
  );
  const first = /(^|\.)(size|speed|attack|dc|damage|throw|collision|collisionCap)$/;
  const set = (key: string, text: string | undefined): boolean =>
    encounter().edit((file, scenario) =>
      file.set(
        [...at(file, scenario), ...key.split(".")],
        text === (usual.get(key) ?? "none") ? undefined : parseTyped(text),
      ),
    );
  return (
    <>
      {[...keys.filter((key) => first.test(key)), ...keys.filter((key) => !first.test(key))].map((key) => (
        <Entry
          key={key}
          label={capital(
            key
              .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
              .replaceAll(".", ", ")
              .replace(/\b(ac|dc|hp)\b/g, (word) => word.toUpperCase()),
          )}
          value={values.get(key)}
          written={originals.get(key) ?? null}
          placeholder="none"
          onSet={(text) => set(key, text)}
        />
      ))}
    </>
  );
}
