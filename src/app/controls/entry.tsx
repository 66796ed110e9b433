import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";
import { useTakenOnLeaving } from "../keep/typing.ts";
import { IconButton } from "./icon.tsx";

export interface EntryProps {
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

/** A text field whose value is taken in on Enter, or when the field or the page is left. */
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
