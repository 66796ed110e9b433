import type { ComponentChildren, JSX } from "preact";
import { Choice } from "./controls.tsx";
import { IconButton } from "./icon.tsx";

// For a list that the user adds to and removes from.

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
