import { readLink } from "../replay/link.ts";
import { LIMITS } from "../scenario/limits.ts";
import { openEncounter, openSource } from "./encounter.ts";
import { type Fight, fail, failure, fight } from "./fight.ts";
import { discardUnusedPictures } from "./import/pictures.ts";
import { applyImport, readFiles } from "./import/read-files.ts";
import { isBackup, restore } from "./keep/backup.ts";
import { timeAt } from "./keep/exports.ts";
import { isSame, listEncounters, newEncounter, notice, recall, take } from "./keep/shelf.ts";
import { autoplay, pauseAt } from "./playback.ts";
import { SHIPPED } from "./shipped.ts";
import { type Source, storedAs } from "./source.ts";

// The ways in: files, links, and what the page starts on.

/** The scenario that some files hold, without opening it. */
export async function sourceOf(files: readonly File[]): Promise<Source> {
  const { source } = await readFiles(files, false);
  if (!source) throw new Error("These files hold creatures, but no scenario or map.");
  return source;
}

/** What is already in the list, unchanged, is not added to it again. */
async function openKept(source: Source, then?: (shown: Fight) => void): Promise<void> {
  const fresh = newEncounter(source, true);
  const known = (await listEncounters()).find((one) => isSame(one, fresh));
  openEncounter(known ? take(known) : fresh, then, fallBack);
}

export function openFiles(files: readonly File[], forPicture?: boolean): void {
  if (files.length === 0) return;
  readFiles(files, forPicture)
    .then((imported) => {
      const { source } = imported;
      if (!source) return applyImport(imported);
      return isBackup(source.text) ? restore(source.text, source.file) : openKept(source, () => applyImport(imported));
    })
    .catch(fail);
}

export function openPasted(text: string): void {
  openFiles([new File([text], "Pasted cells")]);
}

/** A scenario that came with the page may hold its picture. */
async function withoutPicture(source: Source): Promise<Source> {
  if (!source.text.includes("data:image/")) return source;
  const imported = await readFiles([new File([source.text], source.file)]);
  return { ...source, text: imported.source?.text ?? source.text };
}

export function openLink(address: string): void {
  try {
    const link = readLink(address);
    if (!link) throw new Error("That is no link to a fight.");
    const source = storedAs(link.version, { file: "link.yaml", text: link.text, seed: link.seed });
    void openKept(source, ({ timeline, digest }) => {
      pauseAt(timeAt(timeline, link.moment));
      // A reload is to come back to any changes, and not to the link.
      history.replaceState(null, "", location.href.split("#")[0]);
      if (!digest.startsWith(link.digest)) {
        notice.value = `This link no longer gives the fight that was shared. That had the digest ${link.digest.slice(0, 8)}, and today's rules give ${digest.slice(0, 8)}.`;
      }
    });
  } catch (error) {
    fail(error);
    fallBack();
  }
}

/** With nothing on show, an error is shown over the gallery's first fight. */
function fallBack(): void {
  const error = failure.value;
  if (!fight.value) openSource(SHIPPED[0], () => void (error && fail(error)), false);
}

const SERVED = "stormgrid-served";

/** `stormgrid open` and an exported page leave a note: what to show, why it could not be read, or neither. */
export async function openFirstFight(): Promise<void> {
  addEventListener("hashchange", () => location.hash.includes("fight=") && openLink(location.hash));
  if (location.hash.includes("fight=")) return openLink(location.hash);
  const note = document.getElementById("opened")?.textContent;
  const { source: served, error }: { source?: Source; error?: string } = JSON.parse(note ?? "{}");
  const source = served && (await withoutPicture(served).catch(() => served));
  void discardUnusedPictures();
  const then = note ? autoplay : undefined;
  const last = await recall(!source);
  const contents = JSON.stringify([source?.text, source?.rulesFiles]);
  if (error) {
    fail(error);
    fallBack();
  } else if (source && !(last.encounter && history.state?.[SERVED] === contents)) {
    // A reload keeps what was done to the file in this tab, unless the file or its rules files have changed.
    if (source.text.length <= LIMITS.fileBytes) history.replaceState({ [SERVED]: contents }, "");
    await openKept(source, then);
  } else if (last.encounter) openEncounter(last.encounter, undefined, fallBack);
  else openSource({ ...(SHIPPED.find(({ file }) => file === last.file) ?? SHIPPED[0]), seed: last.seed }, then, false);
}

export function acceptDrops(): void {
  const { classList } = document.body;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    classList.add("dropping");
  });
  addEventListener("paste", ({ clipboardData, target }) => {
    if (!clipboardData || (target as Element).closest?.("input, textarea")) return;
    const text = clipboardData.getData("text/plain");
    // A spreadsheet also copies a picture of its cells.
    if (text.includes("\t")) openPasted(text);
    else openFiles([...clipboardData.files]);
  });
  addEventListener("dragleave", () => classList.remove("dropping"));
  addEventListener("drop", (event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    classList.remove("dropping");
    if (files.length === 0) return;
    event.preventDefault();
    openFiles(files);
  });
}
