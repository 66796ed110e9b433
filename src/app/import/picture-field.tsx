import type { JSX } from "preact";
import { encounter, fail } from "../current.ts";
import { inWorker } from "../workers/runner.ts";

function setPicture(ids: readonly string[], dataUrl: string | undefined): void {
  encounter().edit((file, { creatures }) => {
    for (const [index, { id }] of creatures.entries())
      if (ids.includes(id)) file.set(["creatures", index, "picture"], dataUrl);
  });
}

/** Gives some creatures a picture for their tokens, or takes it away. */
export function PictureField({ ids, picture }: { ids: readonly string[]; picture: string | undefined }): JSX.Element {
  const pick = ({ currentTarget: picker }: { currentTarget: HTMLInputElement }): void => {
    const [[file], open] = [[...(picker.files ?? [])], encounter()];
    picker.value = "";
    if (!file) return;
    inWorker((jobs) => jobs.shrink(file, file.name), { fresh: true }).then(
      ({ dataUrl }) => open === encounter() && setPicture(ids, dataUrl),
      fail,
    );
  };
  return (
    <div class="picture-field">
      {picture && <img class="portrait" src={picture} alt="Its token" />}
      <label class="button worded">
        {picture ? "Change its picture" : "Give it a picture"}
        <input type="file" class="unseen" accept="image/png,image/jpeg,image/webp" onChange={pick} />
      </label>
      {picture && (
        <button type="button" class="link" onClick={() => setPicture(ids, undefined)}>
          Remove the picture
        </button>
      )}
    </div>
  );
}
