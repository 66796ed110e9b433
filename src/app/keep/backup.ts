import { signal } from "@preact/signals";
import { count } from "../../scenario/words.ts";
import { fail } from "../current.ts";
import { download } from "../export/download.ts";
import { keepPictures, pictureOf } from "../import/pictures.ts";
import { inWorker } from "../workers/runner.ts";
import { writeBackup } from "./backup-file.ts";
import { encounterStore, notice } from "./browser-store.ts";

/** The browser has not promised to keep what is stored, so it may clear it to make room or after a time. */
export const mayBeCleared = signal(false);

/** It waits until there is something to keep, since some browsers ask the user. */
export function askForPersistence(): void {
  encounterStore.holdsWork.subscribe(async (holdsWork) => {
    if (!holdsWork) return;
    const ask = async (what: "persisted" | "persist"): Promise<boolean> => navigator.storage[what]();
    mayBeCleared.value = !(await ask("persisted").catch(() => false));
    if (mayBeCleared.peek()) mayBeCleared.value = !(await ask("persist").catch(() => false));
  });
}

export async function exportAll(): Promise<void> {
  try {
    download(
      "stormgrid-encounters.json",
      await writeBackup(await encounterStore.list(), pictureOf),
      "application/json",
    );
  } catch (error) {
    fail(error);
  }
}

/** Adds those that the list lacks, and replaces none. */
export async function restore(file: File): Promise<void> {
  const { encounters, pictures } = await inWorker((jobs) => jobs.readBackup(file), { fresh: true });
  await keepPictures(pictures);
  const added = await encounterStore.addMissing(encounters);
  const known = encounters.length - added;
  notice.value = `${count(added, "encounter")} brought back into Encounters${known > 0 ? `; ${known} ${known === 1 ? "was" : "were"} there already` : ""}.`;
}
