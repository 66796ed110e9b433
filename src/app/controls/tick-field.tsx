import type { Signal } from "@preact/signals";
import type { JSX } from "preact";

/** A tick box that reads and sets a signal. */
export function TickField({ label, value }: { label: string; value: Signal<boolean> }): JSX.Element {
  return (
    <Tick
      label={label}
      checked={value.value}
      onSet={(checked) => {
        value.value = checked;
      }}
    />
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
