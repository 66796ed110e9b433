import { table } from "../current.ts";
import { tab } from "../mode.ts";

function focusOn(selector: string): () => void {
  return () => {
    tab.value = "Table";
    // The tab is drawn first.
    setTimeout(() => document.querySelector<HTMLElement>(selector)?.focus());
  };
}

export const TABLE_KEYS = new Map<string, () => void>(
  Object.entries({
    n: () => table().accept(),
    b: () => table().takeBack(),
    a: focusOn(".turn-offers button"),
    r: focusOn(".coming input"),
    d: focusOn(".hands input"),
  }),
);
