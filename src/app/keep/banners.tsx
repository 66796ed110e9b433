import type { JSX } from "preact";
import { count } from "../../scenario/words.ts";
import { encounter, fight } from "../current.ts";
import { editPage } from "../edit/tab.tsx";
import { scenarioSource } from "../encounter/source.ts";
import { IconButton } from "../icon.tsx";
import { tab } from "../mode.ts";
import { openSource } from "../opening.ts";
import { exportAll } from "./encounters.tsx";
import { notice, unsaved } from "./shelf.ts";

export function KeepBanners(): JSX.Element {
  const dismiss = (): void => {
    notice.value = undefined;
  };
  return (
    <>
      {unsaved.value.size > 0 && (
        <div class="banner" role="alert">
          <p>
            Not saved: this browser's storage is full or switched off. {count(unsaved.value.size, "encounter")} will be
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
