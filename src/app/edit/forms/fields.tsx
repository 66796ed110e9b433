import type { ComponentChildren, JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { parse } from "yaml";
import { numbersOf } from "../../../scenario/house-rules/changes.ts";
import type { Path } from "../../../scenario/problems.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { capital } from "../../../scenario/words.ts";
import { Choice } from "../../controls/controls.tsx";
import { IconButton } from "../../controls/icon.tsx";
import { encounter } from "../../current.ts";
import { useTakenOnLeaving } from "../../keep/typing.ts";
import { clearingDoubts } from "../changes/doubts.ts";

/** Where a value goes in the file. A function may prepare the file before it says. */
export type Target = Path | ((file: Editable, scenario: Scenario) => Path);

export function write(target: Target, value: unknown): boolean {
  return encounter().edit(
    clearingDoubts((file, scenario) => file.set(typeof target === "function" ? target(file, scenario) : target, value)),
  );
}

interface EntryProps {
  readonly label: string;
  readonly value: string | number | undefined;
  /** The ruleset's own, to show beside a value that differs from it. */
  readonly written?: string | null;
  readonly placeholder?: string;
  /** Typing replaces what is there. */
  readonly selects?: boolean;
  readonly suggestions?: readonly string[];
  /** Gets nothing for an emptied field. Returns whether the value was taken. */
  onSet(value: string | undefined): boolean;
}

export function Entry({
  label,
  value = "",
  written,
  placeholder,
  selects,
  suggestions,
  onSet,
}: EntryProps): JSX.Element {
  const shown = String(value);
  const changed = written !== undefined && (written ?? "") !== shown;
  const [field, isTyping] = [useRef<HTMLInputElement>(null), useRef(false)];
  const list = useId();
  useLayoutEffect(() => {
    if (field.current && !isTyping.current) Object.assign(field.current, { value: shown, ariaInvalid: null });
  }, [shown]);
  const takeIn = (input: HTMLInputElement): void => {
    // Leaving the page takes it in too. If the page then stays, a change such as -7 must not be made twice.
    if (!isTyping.current) return;
    isTyping.current = false;
    const isTaken = onSet(input.value.trim() || undefined);
    input.ariaInvalid = String(!isTaken);
    // What was typed may be a change that leaves the value as it was.
    if (isTaken && selects) input.value = shown;
  };
  useTakenOnLeaving(label, () => {
    if (field.current) takeIn(field.current);
    return field.current?.ariaInvalid === "true" ? field.current.value : undefined;
  });
  return (
    <div class={changed ? "entry-field changed" : "entry-field"}>
      <label class="field">
        <span>{label}</span>
        <input
          ref={field}
          type="text"
          placeholder={placeholder}
          spellcheck={false}
          autocapitalize="off"
          list={suggestions && list}
          onFocus={({ currentTarget }) => selects && currentTarget.select()}
          onInput={() => {
            isTyping.current = true;
          }}
          onBlur={() => {
            isTyping.current = false;
          }}
          onChange={({ currentTarget }) => takeIn(currentTarget)}
        />
      </label>
      {suggestions && (
        <datalist id={list}>
          {suggestions.map((one) => (
            <option key={one} value={one} />
          ))}
        </datalist>
      )}
      {changed && (
        <p class="written">
          Written: {written ?? "none"}
          <IconButton
            class="link"
            icon="again"
            label={`Restore the written ${label}`}
            onClick={() => onSet(written ?? "none")}
          />
        </p>
      )}
    </div>
  );
}

export function Field({ at, ...props }: Omit<EntryProps, "onSet"> & { at: Target }): JSX.Element {
  return <Entry {...props} onSet={(value) => write(at, value)} />;
}

/** An option of "" takes the key out of the file. */
export function Pick({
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
      onPick={(picked) => write(at, picked || undefined)}
    />
  );
}

/** A list to pick from that adds what is picked, and so never shows a value. */
export function Adder({
  label,
  prompt = "add…",
  options,
  wordsFor = (one) => one,
  onPick,
}: {
  label: string;
  prompt?: string;
  options: readonly string[];
  wordsFor?(option: string): string;
  onPick(option: string): unknown;
}): JSX.Element {
  const pick = (one: string): boolean => {
    if (one) onPick(one);
    return false;
  };
  return (
    <Choice
      label={label}
      value=""
      options={[["", prompt], ...options.map((one) => [one, wordsFor(one)] as const)]}
      onPick={pick}
    />
  );
}

export function Removable({
  what,
  onRemove,
  children,
}: {
  what: string;
  onRemove(): unknown;
  children: ComponentChildren;
}): JSX.Element {
  return (
    <div class="removable">
      <div class="form">{children}</div>
      <IconButton icon="close" label={`Remove: ${what}`} onClick={onRemove} />
    </div>
  );
}

export function Tick({
  label,
  checked,
  onSet,
}: {
  label: string;
  checked: boolean;
  /** Returns false to refuse it. */
  onSet(checked: boolean): unknown;
}): JSX.Element {
  return (
    <label class="tick-box">
      <input
        type="checkbox"
        checked={checked}
        onChange={({ currentTarget }) => {
          if (onSet(currentTarget.checked) === false) currentTarget.checked = checked;
        }}
      />
      {label}
    </label>
  );
}

/** A list or a record is typed as it is in YAML. */
export function typed(text: string | undefined): unknown {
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
export function Numbers({ now, written, inherited = written, more = [], without, at }: NumbersProps): JSX.Element {
  const [values, originals, usual] = [now, written, inherited].map((kind) => new Map(numbersOf(kind)));
  const keys = [...new Set([...originals.keys(), ...values.keys(), ...more])].filter(
    (key) => !NOT_NUMBERS.test(key) && !without?.test(key),
  );
  const first = /(^|\.)(size|speed|attack|dc|damage|throw|collision|collisionCap)$/;
  const set = (key: string, text: string | undefined): boolean =>
    encounter().edit((file, scenario) =>
      file.set(
        [...at(file, scenario), ...key.split(".")],
        text === (usual.get(key) ?? "none") ? undefined : typed(text),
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
