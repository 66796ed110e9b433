import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { messageOf } from "../../scenario/problems.ts";
import { ErrorMessage } from "../controls/controls.tsx";
import { Dialog } from "../controls/dialog.tsx";
import { encounter } from "../current.ts";
import { useKeptText } from "../keep/typing.ts";
import { openPasted } from "../opening.ts";
import { FileButton } from "./file-button.tsx";
import { reading } from "./read-files.ts";

/** What cannot be read stays in the box, with the reason under it. */
export function PasteBox({ onAdded }: { onAdded?(): void }): JSX.Element {
  const [text, problem] = [useSignal(""), useSignal("")];
  const setText = useKeptText("Cells", text);
  const add = async (): Promise<void> => {
    [problem.value, encounter().failure.value] = ["", undefined];
    await openPasted(text.value).catch((error) => {
      problem.value = messageOf(error);
    });
    problem.value ||= encounter().failure.value ?? "";
    if (problem.value) return;
    setText("");
    onAdded?.();
  };
  return (
    <>
      <textarea
        class="cells"
        aria-label="A stat block, or cells from a spreadsheet"
        placeholder={
          "Paste a stat block from a book, a PDF or a web page,\nor cells with their headings:\nName\tHP\tAC\nMira\t44\t16"
        }
        rows={6}
        spellcheck={false}
        value={text.value}
        onInput={({ currentTarget }) => setText(currentTarget.value)}
      />
      <ErrorMessage message={problem.value} />
      <button type="button" class="worded" disabled={!text.value.trim() || reading.value !== undefined} onClick={add}>
        Add these
      </button>
    </>
  );
}

/** The ways to bring creatures in, for wherever they are listed or made. */
export function AddCreatures(): JSX.Element {
  const isPasting = useSignal(false);
  const show = (on: boolean) => (): void => {
    isPasting.value = on;
  };
  return (
    <div class="offers add-creatures">
      <button type="button" class="worded" onClick={show(true)}>
        Paste a stat block
      </button>
      <FileButton label="Add from files" />
      {isPasting.value && (
        <Dialog title="Paste a stat block" onClose={show(false)}>
          <PasteBox onAdded={show(false)} />
        </Dialog>
      )}
    </div>
  );
}
