import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, utf8ToBytes } from "@noble/hashes/utils.js";
import { encounter, fail, fight, playback, table } from "../current.ts";
import type { Source } from "../encounter/source.ts";
import { momentAt, timeAt } from "../export/shared-fight.ts";
import { offerGuide } from "../guide/state.ts";
import { discardUnusedPictures } from "../import/pictures.ts";
import { readFiles } from "../import/read-files.ts";
import { fallBack, open, openKept, openLink, openSource } from "../opening.ts";
import { SHIPPED } from "../shipped.ts";
import { encounterStore, lastOpened, notice } from "./browser-store.ts";
import { onLeaving } from "./leaving.ts";
import { readNote, writeNote } from "./tab-notes.ts";
import { refusedBeforeReload } from "./typing.ts";

// What the page starts on: a link, a file that came with the page, or where the user was.

const SERVED = "stormgrid-served";
const MOMENT = "stormgrid-moment";

/** Moves a picture that is embedded in the text into the picture store. */
async function withoutPicture(source: Source): Promise<Source> {
  if (!source.text.includes("data:image/")) return source;
  const imported = await readFiles([new File([source.text], source.file)]);
  return { ...source, text: imported.source?.text ?? source.text };
}

async function reopen(last: Awaited<ReturnType<typeof lastOpened>>, plays: boolean): Promise<void> {
  const moment = readNote<number>(MOMENT);
  const shipped = SHIPPED.find(({ file }) => file === last.file);
  if (last.encounter) await open(encounterStore.take(last.encounter));
  else await openSource(shipped ? { ...shipped, seed: last.seed } : SHIPPED[0], { kept: false, plays });
  // A game comes back to where it stands.
  if (moment && fight.value && (last.encounter || shipped) && !table().scenario.value)
    playback().pauseAt(timeAt(fight.value.timeline, moment));
}

function noteMoment(): void {
  const own = encounter().view.value ? undefined : fight.value;
  writeNote(MOMENT, own && momentAt(own.timeline, playback().time.value));
}

/** `stormgrid open` and an exported page leave a note: what to show, why it could not be read, or neither. */
export async function openFirstFight(): Promise<void> {
  const note = document.getElementById("opened")?.textContent;
  const { source: served, error }: { source?: Source; error?: string } = JSON.parse(note ?? "{}");
  const source = served && (await withoutPicture(served).catch(() => served));
  const last = await lastOpened();
  void discardUnusedPictures();

  // A reload stays with whatever this tab has gone on to, unless the file or its rules files have changed.
  const fileHash = source && bytesToHex(sha256(utf8ToBytes(JSON.stringify([source.text, source.rulesFiles]))));
  const wasShown = history.state?.[SERVED] === fileHash && (last.encounter || last.file);
  const markShown = (): void => history.replaceState({ ...history.state, [SERVED]: fileHash }, "");
  const followLink = (): Promise<void> => {
    markShown();
    return openLink(location.hash);
  };
  const hasLink = (): boolean => location.hash.includes("fight=");
  addEventListener("hashchange", () => hasLink() && followLink());

  // It comes first, so that the map does not jump as it takes its room.
  if (!hasLink() && !error && !source) await offerGuide();
  if (hasLink()) await followLink();
  else if (error) fail(error);
  else if (source && !wasShown) {
    markShown();
    const isOpen = (await openKept(source)) !== undefined;
    if (isOpen && !table().scenario.value && playback().time.value === 0) playback().autoplay();
  } else await reopen(last, note !== undefined);
  await fallBack();
  notice.value = refusedBeforeReload() ?? notice.value;
  onLeaving(noteMoment);
}
