import type { Signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext, useLayoutEffect, useRef } from "preact/hooks";
import { encounter } from "../current.ts";
import { onLeaving } from "./leaving.ts";
import { readNote, writeNote } from "./tab-notes.ts";

// What is typed in a field and not yet part of an encounter also outlives a reload.

const TYPED = "stormgrid-typed";
const REFUSED = "stormgrid-refused";

/** Tells apart fields of one label in different dialogs and forms. */
export const FieldScope = createContext("");

const beforeReload = new Map(Object.entries(readNote<Record<string, string>>(TYPED) ?? {}));
const typedIn = new Map<string, Signal<string>>();

onLeaving(() => {
  const now = [...typedIn].map(([key, value]) => [key, value.peek()]);
  writeNote(TYPED, Object.fromEntries([...beforeReload, ...now]));
});

/** For a field that waits for its form to be sent. It gets back what it held before a reload. Returns its setter. */
export function useKeptText(label: string, value: Signal<string>): (text: string) => void {
  const key = `${useContext(FieldScope)}/${label}/${encounter().content.peek().source.file}`;
  const set = (text: string): void => {
    value.value = text;
    typedIn.set(key, value);
  };
  useLayoutEffect(() => {
    const text = beforeReload.get(key);
    if (text !== undefined) set(text);
    beforeReload.delete(key);
  }, [key]);
  return set;
}

export function forgetTyped(scope: string): void {
  for (const key of typedIn.keys()) if (key.startsWith(`${scope}/`)) typedIn.delete(key);
}

/**
 * For a field that is taken in when it is left: `take` is also called as the page is left.
 * It returns the field's text if that was refused, and the user is shown it after the reload.
 */
export function useTakenOnLeaving(label: string, take: () => string | undefined): void {
  const latest = useRef(take);
  latest.current = take;
  useLayoutEffect(
    () =>
      onLeaving(({ type }) => {
        const refused = latest.current();
        if (refused && type === "pagehide") writeNote(REFUSED, { label, text: refused });
      }),
    [label],
  );
}

/** Says once what a field held that could not be taken in before the reload. */
export function refusedBeforeReload(): string | undefined {
  const refused = readNote<{ label: string; text: string }>(REFUSED);
  writeNote(REFUSED, undefined);
  return refused && `Before the reload you typed "${refused.text}" in ${refused.label}, which does not take that.`;
}
