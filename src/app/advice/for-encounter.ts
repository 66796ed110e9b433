import { batch, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import { encounter } from "../current.ts";
import { onLeaving } from "../keep/leaving.ts";
import { readNote, writeNote } from "../keep/tab-notes.ts";
import { openOdds } from "../odds/current.ts";
import type { EncounterOdds } from "../odds/encounter-odds.ts";

interface Search {
  /** What the user has chosen in its form. */
  readonly choices: Readonly<Record<string, Signal<unknown>>>;
  close(): void;
}

interface Note {
  readonly file: string;
  readonly choices: Readonly<Record<string, unknown>>;
}

/**
 * One of the three searches, made afresh for each encounter that opens. It comes and goes with the odds, so the
 * players' window has none. Its choices outlive a reload.
 */
export function forOpenEncounter<One extends Search>(
  name: string,
  make: (odds: EncounterOdds) => One,
): ReadonlySignal<One | undefined> {
  const key = `stormgrid-${name}-choices`;
  const open = signal<One | undefined>(undefined);
  const fileName = (): string => encounter().content.peek().source.file;
  let beforeReload = readNote<Note>(key);
  openOdds.subscribe((odds) => {
    open.peek()?.close();
    const made = odds && make(odds);
    batch(() => {
      if (made && beforeReload?.file === fileName())
        for (const [label, choice] of Object.entries(made.choices))
          choice.value = beforeReload.choices[label] ?? choice.peek();
      if (made) beforeReload = undefined;
      open.value = made;
    });
  });
  onLeaving(() => {
    const choices = Object.entries(open.peek()?.choices ?? {}).map(([label, choice]) => [label, choice.peek()]);
    if (choices.length > 0) writeNote(key, { file: fileName(), choices: Object.fromEntries(choices) } satisfies Note);
  });
  return open;
}
