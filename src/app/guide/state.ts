import { encounter } from "../current.ts";
import { encounterStore } from "../keep/browser-store.ts";
import { readNote, writeNote } from "../keep/tab-notes.ts";
import { tab } from "../mode.ts";
import { summary } from "../odds/current.ts";
import { crew } from "../odds/workers.ts";
import { openSource } from "../opening.ts";
import { SHIPPED } from "../shipped.ts";
import { Guide, NO_PROGRESS, type Progress } from "./guide.ts";

// The page's one guide, and what the browser remembers of it.

const NOTE = "stormgrid-guide";

export const guide = new Guide({
  encounter,
  crew,
  showsOdds: () => tab.value === "Odds" && summary.answer.value !== undefined,
});

let wasOn = false;
guide.progress.subscribe((progress) => {
  if (progress || wasOn) writeNote(NOTE, progress ?? "dismissed", "localStorage");
  wasOn = progress !== undefined;
});

/** For a page that starts with no link and no file. */
export async function offerGuide(): Promise<void> {
  const note = readNote<Progress | "dismissed">(NOTE, "localStorage") ?? NO_PROGRESS;
  if (note === "dismissed") return;
  const stored = (await encounterStore.list()).map(({ id }) => id);
  guide.offer({ ...NO_PROGRESS, ...note }, stored);
}

/** Starts the guide over, on a fresh copy of the gallery's first fight. */
export async function restartGuide(): Promise<void> {
  if (!(await openSource(SHIPPED[0], { kept: false }))) return;
  tab.value = "Log";
  guide.offer({ done: [], examples: (await encounterStore.list()).map(({ id }) => id) });
}
