import { signal } from "@preact/signals";
import type { Account } from "../../importers/account.ts";
import { encounter, fight } from "../current.ts";
import type { Source } from "../encounter/source.ts";
import { inWorker } from "../worker-runner.ts";
import { applyDifferences } from "./changes.ts";
import type { ImportResult } from "./jobs.ts";
import { keepPictures, missing } from "./pictures.ts";

/** The names of the files that are being read. */
export const reading = signal<string | undefined>(undefined);
/** What the last import made of its files, and the encounter that they went into. */
export const report = signal<{ accounts: readonly Account[]; id: string | undefined; isNew: boolean } | undefined>(
  undefined,
);

function openSourceNow(): Source | undefined {
  return fight.value && encounter().content.value.source;
}

/** Whether the map on show has a place for a picture and nothing in it. */
export function needsPicture(): boolean {
  const picture = fight.value?.timeline.layout.scenario.map.picture;
  return picture !== undefined && (picture.image === undefined || picture.image === missing.value);
}

export async function whileReading<Result>(files: readonly File[], work: () => Promise<Result>): Promise<Result> {
  reading.value = files.map(({ name }) => name).join(", ");
  try {
    return await work();
  } finally {
    reading.value = undefined;
  }
}

/** Reads files off the page's thread, and stores their pictures. Nothing on show has changed yet. */
export async function readFiles(files: readonly File[], wantsPicture = needsPicture()): Promise<ImportResult> {
  const open = openSourceNow();
  return whileReading(files, async () => {
    const imported = await inWorker((jobs) => jobs.read(files, open, wantsPicture), { fresh: true });
    await keepPictures(imported.pictures);
    if (!imported.source && openSourceNow()?.text !== open?.text)
      throw new Error("The scenario changed while the files were being read. Add them again.");
    return imported;
  });
}

/** Makes an import's changes to the open scenario, as one step to undo, and gives its account. */
export function applyImport({ changes, accounts, source }: ImportResult): void {
  const made = changes.length === 0 || encounter().edit((file) => applyDifferences(file, changes));
  if (made && accounts.length > 0) report.value = { accounts, id: encounter().id.value, isNew: source !== undefined };
}
