import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { Tick } from "../edit/forms/fields.tsx";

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
