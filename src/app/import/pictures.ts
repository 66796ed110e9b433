import { computed, signal } from "@preact/signals";
import { createStore, del, entries, get, set, type UseStore } from "idb-keyval";
import { embedPicture, pictureKeyIn } from "../../scenario/picture.ts";
import { setBackdrop } from "../../view/map/backdrop.ts";
import { setTokenPicture } from "../../view/tokens/pictures.ts";
import { fight } from "../current.ts";
import { picturesIn } from "../encounter/saved.ts";
import { encounterStore, notice } from "../keep/browser-store.ts";
import { inWorker } from "../workers/runner.ts";
import { blobOf, dataUrlOf } from "./data-url.ts";

// An encounter's text holds only its picture's key. The picture itself is stored once, here.

interface Stored {
  readonly blob: Blob;
  readonly savedAt: number;
}

const store = createStore("stormgrid-pictures", "pictures");
/** It rejects where `indexedDB.open` would throw at once. */
const pictureStore: UseStore = async (mode, use) => store(mode, use);
const inMemory = new Map<string, Blob>();
/** An unused picture is kept this long, since an undo in another tab may still need it. */
const KEEP_UNUSED_MS = 7 * 24 * 3600 * 1000;

/** The picture that was last decoded. */
export const backdrop = signal<{ readonly key: string; readonly bitmap: ImageBitmap } | undefined>(undefined);
/** The key of a picture that the fight asks for and this browser cannot show. */
export const missingPicture = signal<string | undefined>(undefined);
/** It counts up, so that a paused scene is drawn again. */
export const tokenPicturesShown = signal(0);
const TOKEN_TEXTURE = { resizeWidth: 128, resizeHeight: 128, resizeQuality: "high" } as const;
const wanted = computed(() => fight.value?.timeline.layout.scenario.map.picture?.image);

export async function keepPictures(pictures: ReadonlyMap<string, Blob>): Promise<void> {
  for (const [key, blob] of pictures) {
    inMemory.set(key, blob);
    await set(key, { blob, savedAt: Date.now() } satisfies Stored, pictureStore).catch(() => {
      notice.value =
        "This browser's storage would not take the picture. To keep it, save the scenario file under Share.";
    });
    if (missingPicture.peek() === key) void show(key);
  }
}

export async function pictureOf(key: string): Promise<Blob | undefined> {
  return inMemory.get(key) ?? (await get<Stored>(key, pictureStore).catch(() => undefined))?.blob;
}

/** A scenario's or a replay's text with its picture in it, for a file. */
export async function withPicture(text: string): Promise<string> {
  const key = pictureKeyIn(text);
  const blob = key && (await pictureOf(key));
  return blob ? embedPicture(text, await dataUrlOf(blob)) : text;
}

async function show(key: string | undefined): Promise<void> {
  missingPicture.value = undefined;
  if (!key || key === backdrop.peek()?.key) return;
  const blob = await pictureOf(key);
  const bitmap = blob && (await inWorker((jobs) => jobs.decode(blob), { fresh: true }).catch(() => undefined));
  if (key !== wanted.peek()) return;
  if (!bitmap) {
    missingPicture.value = key;
    return;
  }
  setBackdrop(key, bitmap);
  backdrop.value = { key, bitmap };
}

/** If the picture cannot be decoded, the token keeps its usual look. */
async function showOnTokens(dataUrl: string): Promise<void> {
  const bitmap = await createImageBitmap(blobOf(dataUrl), TOKEN_TEXTURE).catch(() => undefined);
  if (!bitmap) return;
  setTokenPicture(dataUrl, bitmap);
  tokenPicturesShown.value++;
}

export function showPictures(): void {
  wanted.subscribe((key) => void show(key));
  const asked = new Set<string>();
  fight.subscribe((shown) => {
    for (const { picture } of shown?.timeline.layout.scenario.creatures ?? []) {
      if (!picture || asked.has(picture)) continue;
      asked.add(picture);
      void showOnTokens(picture);
    }
  });
}

export async function discardUnusedPictures(): Promise<void> {
  const old = (await entries<string, Stored>(pictureStore).catch(() => [])).filter(
    ([, one]) => one.savedAt < Date.now() - KEEP_UNUSED_MS,
  );
  if (old.length === 0) return;
  const encounters = await encounterStore.list();
  // An empty list may only mean that the encounters could not be read.
  if (encounters.length === 0) return;
  const used = new Set(encounters.flatMap(picturesIn));
  for (const [key] of old) if (!used.has(key)) await del(key, pictureStore).catch(() => {});
}
