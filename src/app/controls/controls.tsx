import type { Signal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useContext, useId } from "preact/hooks";
import { FieldScope, useKeptText } from "../keep/typing.ts";

export function TextField({
  label,
  value,
  suggestions = [],
}: {
  label: string;
  value: Signal<string>;
  suggestions?: readonly string[];
}): JSX.Element {
  const [id, set] = [useId(), useKeptText(label, value)];
  return (
    <label class="field">
      <span>{label}</span>
      <input
        type="text"
        list={suggestions.length > 0 ? id : undefined}
        value={value}
        spellcheck={false}
        autocapitalize="off"
        onInput={({ currentTarget }) => set(currentTarget.value)}
      />
      <datalist id={id}>
        {suggestions.map((one) => (
          <option key={one} value={one} />
        ))}
      </datalist>
    </label>
  );
}

export function Choice<Value extends string>({
  label,
  value,
  options,
  onPick,
}: {
  label: string;
  value: Value;
  options: readonly (readonly [Value, string])[];
  /** Returns false to refuse the pick. */
  onPick(value: Value): unknown;
}): JSX.Element {
  return (
    <label class="field">
      <span>{label}</span>
      <select
        value={value}
        onChange={({ currentTarget }) => {
          if (onPick(currentTarget.value as Value) === false) currentTarget.value = value;
        }}
      >
        {options.map(([one, words]) => (
          <option key={one} value={one}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Form({
  action,
  onAsk,
  children,
}: {
  action: string;
  onAsk(): void;
  children: ComponentChildren;
}): JSX.Element {
  const scope = `${useContext(FieldScope)}/${action}`;
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        onAsk();
      }}
    >
      <FieldScope value={scope}>{children}</FieldScope>
      <button type="submit" class="primary worded">
        {action}
      </button>
    </form>
  );
}

export function Pages<Name extends string>({
  label,
  names,
  page,
}: {
  label: string;
  names: readonly Name[];
  page: Signal<Name>;
}): JSX.Element {
  return (
    <nav aria-label={label}>
      {names.map((name) => (
        <button
          key={name}
          type="button"
          aria-current={page.value === name ? "page" : undefined}
          onClick={() => {
            page.value = name;
          }}
        >
          {name}
        </button>
      ))}
    </nav>
  );
}

/** With no `share` it is hidden but keeps its place, so that what is below it does not jump. */
export function ProgressBar({
  label,
  share,
  stopLabel = "Stop",
  onStop,
}: {
  label: string;
  share: number | undefined;
  stopLabel?: string;
  onStop(): void;
}): JSX.Element {
  return (
    <div class="progress" style={{ visibility: share === undefined ? "hidden" : "visible" }}>
      <progress value={share ?? 1} aria-label={label} />
      <button type="button" class="link" onClick={onStop}>
        {stopLabel}
      </button>
    </div>
  );
}

/** A choice that takes one click. */
export function ButtonChoice<Value extends string>({
  label,
  value,
  options,
  onPick,
}: Parameters<typeof Choice<Value>>[0]): JSX.Element {
  return (
    <div class="one-of" role="toolbar" aria-label={label}>
      {options.map(([one, words]) => (
        <button key={one} type="button" aria-pressed={one === value} onClick={() => onPick(one)}>
          {words}
        </button>
      ))}
    </div>
  );
}

/** Why what the user just asked for was not done. With no message there is nothing. */
export function ErrorMessage({ message }: { message: string }): JSX.Element | null {
  if (!message) return null;
  return (
    <p class="warning" role="alert">
      {message}
    </p>
  );
}
