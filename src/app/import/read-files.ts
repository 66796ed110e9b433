import { signal } from "@preact/signals";
import { someOf } from "../../importers/account.ts";
import { encounter, fight, playback } from "../current.ts";
import { applyDifferences } from "../edit/changes/differences.ts";
import type { Source } from "../encounter/source.ts";
import { inWorker } from "../workers/runner.ts";
import type { Offered } from "./bestiaries.ts";
import type { Asked, ImportResult } from "./jobs.ts";
import { keepPictures, missingPicture } from "./pictures.ts";
import { sceneReport, showReports } from "./report.ts";

/** The names of the files that are being read. */
export const reading = signal<string | undefined>(undefined);
/** Files that wait for the GM to pick among their creatures. */
export const picking = signal<{ files: readonly File[]; asked: Asked; offered: readonly Offered[] } | undefined>(
  undefined,
);

function openSourceNow(): Source | undefined {
  return fight.value && encounter().content.value.source;
}

/** Whether the map on show has a place for a picture and nothing in it. */
export function needsPicture(): boolean {
  const picture = fight.value?.timeline.layout.scenario.map.picture;
  return picture !== undefined && (picture.image === undefined || picture.image === missingPicture.value);
}

export async function whileReading<Result>(files: readonly File[], work: () => Promise<Result>): Promise<Result> {
  reading.value = someOf(files.map(({ name }) => name));
  try {
    return await work();
  } finally {
    reading.value = undefined;
  }
}

/** Reads files off the page's thread, and stores their pictures. Nothing on show has changed yet. */
export async function readFiles(files: readonly File[], asked: Asked = {}): Promise<ImportResult> {
  const source = openSourceNow();
  const open = source && {
    source,
    needsPicture: needsPicture(),
    selected: playback().selected.value,
    frames: sceneReport.value?.accounts.find(({ frames }) => frames)?.frames,
  };
  return whileReading(files, async () => {
    const imported = await inWorker((jobs) => jobs.read(files, open, asked), { fresh: true });
    await keepPictures(imported.pictures);
    if (!imported.source && !imported.offered && openSourceNow()?.text !== source?.text)
      throw new Error("The scenario changed while the files were being read. Add them again.");
    return imported;
  });
}

/** Makes an import's changes to the open scenario, as one step to undo, and shows what it brought. */
export function applyImport({ changes, source, map, cast }: ImportResult, files: readonly File[], asked: Asked): void {
  const open = encounter();
  if (changes.length > 0 && !open.edit((file) => applyDifferences(file, changes))) return;
  const common = { id: open.id.value, text: open.content.value.source.text, isNew: source !== undefined, asked };
  showReports(
    map && { ...common, ...map, files, creatures: [] },
    cast && { ...common, ...cast, files: files.filter(({ name }) => cast.lists.includes(name)) },
  );
  // They are to be checked before they are played.
  if (cast) open.playback.pauseAt(open.present);
}
