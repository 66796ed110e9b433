import { effect } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { playback } from "../current.ts";
import type { Playback } from "../encounter/playback.ts";
import { FieldScope, forgetTyped } from "../keep/typing.ts";
import { IconButton } from "./icon.tsx";

interface Props {
  readonly title: string;
  readonly wide?: boolean;
  readonly children: ComponentChildren;
  onClose(): void;
}

/** Keeps the fight from playing. Returns a function that lets it go on, if it was playing or was about to. */
function holdPlayback(): () => void {
  let held: Playback | undefined;
  const stop = effect(() => {
    if (!playback().playing.value) return;
    held = playback();
    held.playing.value = false;
  });
  return () => {
    stop();
    if (held === playback()) held.playing.value = true;
  };
}

export function Dialog({ title, wide, children, onClose }: Props): JSX.Element {
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => dialog.current?.showModal(), []);
  useLayoutEffect(holdPlayback, []);
  useLayoutEffect(() => () => forgetTyped(title), [title]);
  return (
    <dialog ref={dialog} class={wide ? "sheet wide" : "sheet"} aria-label={title} closedby="any" onClose={onClose}>
      <div class="title-row">
        <h2>{title}</h2>
        <IconButton icon="close" label="Close" onClick={() => dialog.current?.close()} />
      </div>
      <FieldScope value={title}>{children}</FieldScope>
    </dialog>
  );
}
