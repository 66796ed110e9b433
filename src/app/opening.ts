import { readLink } from "../replay/link.ts";
import { LIMITS } from "../scenario/limits.ts";
import { encounter, fail, fight, openEncounter, playback, table } from "./current.ts";
import { pasteCopied } from "./edit/actions.ts";
import { newEncounter, type SavedEncounter } from "./encounter/saved.ts";
import { type Source, storedAs } from "./encounter/source.ts";
import { discardUnusedPictures } from "./import/pictures.ts";
import { applyImport, readFiles } from "./import/read-files.ts";
import { isBackup, restore } from "./keep/backup.ts";
import { timeAt } from "./keep/exports.ts";
import { isSame, listEncounters, recall, remember, take } from "./keep/shelf.ts";
import { mode, tab } from "./mode.ts";
import { SHIPPED } from "./shipped.ts";

// The ways in: files, links, and what the page starts on.

/** Gives the digest of its source as it came, or nothing if it did not open. */
export async function open(saved: SavedEncounter): Promise<string | undefined> {
  const digest = await openEncounter(saved);
  if (digest === undefined) return undefined;
  remember({ ...saved, id: encounter().id.value });
  if (table().scenario.value) tab.value = "Table";
  return digest;
}

/** One that is not `kept` is stored only once it is changed. */
export async function openSource(source: Source, { kept = true, plays = false } = {}): Promise<boolean> {
  const isOpen = (await open(newEncounter(source, kept))) !== undefined;
  if (isOpen && plays) playback().autoplay();
  return isOpen;
}

/** The scenario that some files hold, without opening it. */
export async function sourceOf(files: readonly File[]): Promise<Source> {
  const { source } = await readFiles(files, false);
  if (!source) throw new Error("These files hold creatures, but no scenario or map.");
  return source;
}

/** What is already in the list, unchanged, is not added to it again. */
async function openKept(source: Source): Promise<string | undefined> {
  const fresh = newEncounter(source, true);
  const known = (await listEncounters()).find((one) => isSame(one, fresh));
  const digest = await open(known ? take(known) : fresh);
  if (digest === undefined) await fallBack();
  return digest;
}

export function openFiles(files: readonly File[], forPicture?: boolean): void {
  if (files.length === 0) return;
  readFiles(files, forPicture)
    .then(async (imported) => {
      const { source } = imported;
      if (source && isBackup(source.text)) await restore(source.text, source.file);
      else if (!source || (await openKept(source))) applyImport(imported);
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

export async function openLink(address: string): Promise<void> {
  try {
    const link = readLink(address);
    if (!link) throw new Error("That is no link to a fight.");
    const digest = await openKept(storedAs(link.version, { file: "link.yaml", text: link.text, seed: link.seed }));
    if (digest === undefined || !fight.value) return;
    playback().pauseAt(table().scenario.value ? Infinity : timeAt(fight.value.timeline, link.moment));
    // A reload is to come back to any changes, and not to the link.
    history.replaceState(null, "", location.href.split("#")[0]);
    if (!digest.startsWith(link.digest))
      encounter().note.value = `This link no longer gives the fight that was shared. That had the digest ${link.digest.slice(0, 8)}, and today's rules give ${digest.slice(0, 8)}.`;
  } catch (error) {
    fail(error);
    await fallBack();
  }
}

/** With nothing on show, an error is shown over the gallery's first fight. */
async function fallBack(): Promise<void> {
  const error = encounter().failure.value;
  if (!fight.value && error && (await openSource(SHIPPED[0], { kept: false }))) fail(error);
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
  const last = await recall(!source);
  const contents = JSON.stringify([source?.text, source?.rulesFiles]);
  if (error) fail(error);
  else if (source && !(last.encounter && history.state?.[SERVED] === contents)) {
    // A reload keeps what was done to the file in this tab, unless the file or its rules files have changed.
    if (source.text.length <= LIMITS.fileBytes) history.replaceState({ [SERVED]: contents }, "");
    if ((await openKept(source)) && !table().scenario.value) playback().autoplay();
  } else if (last.encounter) await open(last.encounter);
  else {
    const shipped = SHIPPED.find(({ file }) => file === last.file) ?? SHIPPED[0];
    await openSource({ ...shipped, seed: last.seed }, { kept: false, plays: note !== undefined });
  }
  await fallBack();
}

export function acceptDrops(): void {
  const { classList } = document.body;
  addEventListener("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    classList.add("dropping");
  });
  addEventListener("paste", ({ clipboardData, target }) => {
    const fields = "textarea, [contenteditable], input:not([type=checkbox], [type=range], [type=file])";
    if (!clipboardData || (target as Element).closest?.(fields)) return;
    const text = clipboardData.getData("text/plain");
    const isEditing = mode.value === "edit" && !document.querySelector("dialog[open]");
    if (isEditing && pasteCopied(text)) return;
    // A spreadsheet also copies a picture of its cells.
    if (text.includes("\t") || (isEditing && text.trim().includes("\n"))) openPasted(text);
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
