import { readLink } from "../replay/link.ts";
import { readRecording } from "../replay/recording.ts";
import { count } from "../scenario/words.ts";
import { encounter, fail, fight, noteUntilChanged, openEncounter, playback, table } from "./current.ts";
import { pasteCopied } from "./edit/actions.ts";
import { openRulesFiles } from "./edit/design/open.ts";
import { isRulesFile } from "./edit/design/rules-file.ts";
import { isSameContent } from "./encounter/content.ts";
import { newEncounter, type SavedEncounter } from "./encounter/saved.ts";
import { type Source, storedAs } from "./encounter/source.ts";
import { timeAt } from "./export/shared-fight.ts";
import type { Asked } from "./import/jobs.ts";
import { isToImport } from "./import/pasted.ts";
import { applyImport, picking, readFiles, whileReading } from "./import/read-files.ts";
import { restore } from "./keep/backup.ts";
import { isBackup } from "./keep/backup-file.ts";
import { encounterStore, noteLastOpened, notice } from "./keep/browser-store.ts";
import { mode, tab } from "./mode.ts";
import { SHIPPED } from "./shipped.ts";
import { workerRunner } from "./workers/runner.ts";

// The ways in: the list of encounters, files and links.

/** Gives the digest of its source as it came, or nothing if it did not open. */
export async function open(saved: SavedEncounter): Promise<string | undefined> {
  const digest = await openEncounter(saved);
  if (digest === undefined) return undefined;
  noteLastOpened({ ...saved, id: encounter().id.value });
  if (table().scenario.value) tab.value = "Table";
  showMoment(readRecording(saved.source.text, saved.source.file)?.moment);
  return digest;
}

function showMoment(moment: number | undefined): void {
  if (fight.value && moment !== undefined) playback().pauseAt(timeAt(fight.value.timeline, moment));
}

/** One that is not `kept` is stored only once it is changed. */
export async function openSource(source: Source, { kept = true, plays = false } = {}): Promise<boolean> {
  const isOpen = (await open(newEncounter(source, kept))) !== undefined;
  if (isOpen && plays) playback().autoplay();
  return isOpen;
}

/** The scenario that some files hold, without opening it. */
export async function sourceOf(files: readonly File[]): Promise<Source> {
  const { source } = await readFiles(files, { forPicture: false });
  if (!source) throw new Error("These files hold creatures, but no scenario or map.");
  return source;
}

/** What is already in the list, unchanged, is not added to it again. */
export async function openKept(source: Source): Promise<string | undefined> {
  const [fresh, list] = [newEncounter(source, true), await encounterStore.list()];
  const known = list.find((one) => isSameContent(one, fresh));
  const digest = await open(known ? encounterStore.take(known) : fresh);
  if (digest === undefined) await fallBack();
  else if (!known) {
    // A file's game is stored apart from its text, so only now can it be seen to be there already.
    const twin = list.find((one) => isSameContent(one, encounter().content.value));
    if (twin && !readRecording(source.text, source.file)) {
      const note = encounter().note.value;
      await encounterStore.discard(fresh.id);
      await open(encounterStore.take(twin));
      encounter().note.value = note;
    }
  }
  return digest;
}

/** Puts scenarios in the list without showing them, and says what became of each. */
async function addToList(sources: readonly Source[]): Promise<void> {
  const [loaded, problems]: [SavedEncounter[], string[]] = [[], []];
  for (const source of sources) {
    try {
      const { name } = await workerRunner.load(source, new AbortController().signal);
      loaded.push({ ...newEncounter(source, true), name, savedAt: Date.now() });
    } catch (error) {
      problems.push((error as Error).message);
    }
  }
  await encounterStore.addMissing(loaded);
  if (loaded.length > 0)
    notice.value = `${count(loaded.length, "more scenario")} ${loaded.length === 1 ? "is" : "are"} in Encounters: ${loaded.map(({ name }) => name).join(", ")}.`;
  if (problems.length > 0) fail([encounter().failure.value ?? [], problems].flat().join("\n"));
}

async function openAll(files: readonly File[], asked: Asked): Promise<void> {
  const rest: File[] = [];
  for (const file of files) {
    if (await isBackup(file)) await whileReading([file], () => restore(file));
    else rest.push(file);
  }
  if (rest.length === 0) return;
  const imported = await readFiles(rest, asked);
  if (imported.offered) {
    picking.value = { files: rest, asked, offered: imported.offered };
    return;
  }
  const all = [imported.source ?? [], imported.others ?? []].flat();
  const rules = all.filter(isRulesFile);
  const [source, ...others] = all.filter((one) => !rules.includes(one));
  if (source ? await openKept(source) : fight.value || rules.length === 0) {
    if (source || rules.length === 0) applyImport(imported, rest, asked);
    openRulesFiles(rules);
  }
  if (others.length > 0) await addToList(others);
}

export function openFiles(files: readonly File[], asked: Asked = {}): void {
  openAll(files, asked).catch(fail);
}

export function openPasted(text: string): Promise<void> {
  return openAll([new File([text], "Pasted text")], {});
}

export async function openLink(address: string): Promise<void> {
  try {
    const link = readLink(address);
    if (!link) throw new Error("That is no link to a fight.");
    const digest = await openKept(storedAs(link.version, { file: "link.yaml", text: link.text, seed: link.seed }));
    if (digest === undefined || !fight.value) return;
    // Version 1 played on past where its game stood, so its moment may be one that was never played.
    if (link.version > 1 || !table().scenario.value) showMoment(link.moment);
    // A reload is to come back to any changes, and not to the link.
    history.replaceState(history.state, "", location.href.split("#")[0]);
    if (!digest.startsWith(link.digest))
      noteUntilChanged(
        `This link no longer gives the fight that was shared. That had the digest ${link.digest.slice(0, 8)}, and today's rules give ${digest.slice(0, 8)}.`,
      );
  } catch (error) {
    fail(error);
    await fallBack();
  }
}

/** With nothing on show, an error is shown over the gallery's first fight. */
export async function fallBack(): Promise<void> {
  const error = encounter().failure.value;
  if (!fight.value && error && (await openSource(SHIPPED[0], { kept: false }))) fail(error);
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
    if (document.querySelector("dialog[open]")) return;
    if (mode.value === "edit" && pasteCopied(text)) return;
    // A spreadsheet also copies a picture of its cells.
    if (isToImport(text)) openPasted(text).catch(fail);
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
