import type { JSX } from "preact";
import { openFiles } from "../opening.ts";

export function FileButton({
  label,
  accept,
  forPicture,
}: {
  label: string;
  accept?: string;
  forPicture?: boolean;
}): JSX.Element {
  const pick = ({ currentTarget: picker }: { currentTarget: HTMLInputElement }): void => {
    openFiles([...(picker.files ?? [])], { forPicture });
    picker.value = "";
  };
  return (
    <label class="button worded">
      {label}
      <input type="file" class="unseen" accept={accept} multiple={!forPicture} onChange={pick} />
    </label>
  );
}
