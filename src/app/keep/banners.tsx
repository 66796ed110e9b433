import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { count } from "../../scenario/words.ts";
import { IconButton } from "../controls/icon.tsx";
import { encounter, fight } from "../current.ts";
import { scenarioSource } from "../encounter/source.ts";
import { editPage, tab } from "../mode.ts";
import { openSource } from "../opening.ts";
import { exportAll } from "./backup.ts";
import { encounterStore, notice } from "./browser-store.ts";

function LostMapBanner(): JSX.Element | null {
  const isLost = useSignal(false);
  useEffect(() => {
    const stop = new AbortController();
    const note = ({ type }: Event): void => {
      isLost.value = type === "webglcontextlost";
    };
    for (const type of ["webglcontextlost", "webglcontextrestored"])
      addEventListener(type, note, { capture: true, signal: stop.signal });
    return () => stop.abort();
  }, []);
  if (!isLost.value) return null;
  return (
    <div class="banner" role="alert">
      <p>The browser has stopped drawing the map. All else works. If the map does not come back, reload the page.</p>
    </div>
  );
}

export function KeepBanners(): JSX.Element {
  const { unsaved } = encounterStore;
  const dismiss = (): void => {
    notice.value = undefined;
  };
  return (
    <>
      <LostMapBanner />
      {unsaved.value.size > 0 && (
        <div class="banner" role="alert">
          <p>
            Not saved: this browser's storage is full or switched off. {count(unsaved.value.size, "encounter")} may be
            lost when this page closes.
          </p>
          <button type="button" class="primary worded" onClick={exportAll}>
            Export to a file
          </button>
        </div>
      )}
      {fight.value?.isRecorded && (
        <div class="banner" role="status">
          <p>
            This is the fight as it was saved. Today's rules would play it otherwise, so each round goes straight to its
            result.
          </p>
          <button
            type="button"
            class="worded"
            onClick={() => openSource(scenarioSource(encounter().content.value.source))}
          >
            Play it by today's rules
          </button>
        </div>
      )}
      {encounter().content.value.draft !== undefined && (tab.value !== "Edit" || editPage.value !== "Text") && (
        <div class="banner" role="status">
          <p>The text has an error, so this is the fight as it last worked.</p>
          <button
            type="button"
            class="worded"
            onClick={() => {
              [tab.value, editPage.value] = ["Edit", "Text"];
            }}
          >
            Show the text
          </button>
        </div>
      )}
      {encounter().note.value && (
        <div class="banner" role="status">
          <p>{encounter().note.value}</p>
          <IconButton
            icon="close"
            label="Dismiss the note"
            onClick={() => {
              encounter().note.value = undefined;
            }}
          />
        </div>
      )}
      {notice.value && (
        <div class="banner" role="status">
          <p>{notice.value}</p>
          <IconButton icon="close" label="Dismiss the notice" onClick={dismiss} />
        </div>
      )}
    </>
  );
}
