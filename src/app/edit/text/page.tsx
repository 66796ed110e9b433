import type { EditorView } from "@codemirror/view";
import { effect, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { encounter, opening } from "../../current.ts";
import type { Encounter } from "../../encounter/encounter.ts";
import { scenarioJsonSchema } from "../../json-schema.ts";
import { complete } from "./completion.ts";
import { createEditor, goTo, showMarks, showText } from "./editor.ts";
import type { Mark } from "./marks.ts";
import { Typing } from "./typing.ts";
import "./text.css";

const MOST_LISTED = 20;

/** Puts an editor into `parent` until `signal` aborts. Nothing that is typed in it is left behind. */
function mountEditor(parent: HTMLElement, owner: Encounter, typing: Typing, signal: AbortSignal): EditorView {
  const endStep = (): void => typing.endStep();
  const schema = scenarioJsonSchema();
  const view = createEditor(parent, {
    text: typing.text.peek(),
    complete: (context) => complete(context, schema, owner.scenario.peek()),
    onType(text) {
      typing.type(text);
      // This encounter may be closed at any moment.
      if (opening.peek()) typing.flush();
    },
    // CodeMirror cannot be changed while it handles a blur that one of its own updates caused.
    onLeave: () => queueMicrotask(endStep),
    undo: () => typing.undo(),
    redo: () => typing.redo(),
  });
  const stops = [
    effect(() => {
      if (typing.isPending.value) return;
      showText(view, typing.text.value);
      showMarks(view, typing.marks.value);
    }),
    opening.subscribe(endStep),
  ];
  // These capture, so that the typing is in the encounter before anything else stores or changes it.
  for (const type of ["pagehide", "beforeunload", "visibilitychange"])
    addEventListener(type, endStep, { capture: true, signal });
  addEventListener("pointerdown", ({ target }) => parent.contains(target as Node) || endStep(), {
    capture: true,
    signal,
  });
  signal.addEventListener("abort", () => {
    for (const stop of stops) stop();
    endStep();
    view.destroy();
  });
  return view;
}

function wordsOf({ severity, line, message }: Mark): string {
  const place = severity === "error" ? line && `Line ${line}` : line ? `Warning, line ${line}` : "Warning";
  return place ? `${place}: ${message}` : message;
}

export function TextPage(): JSX.Element {
  const owner = encounter();
  const typing = useMemo(() => new Typing(owner), [owner]);
  const [parent, view] = [useRef<HTMLDivElement>(null), useRef<EditorView | undefined>(undefined)];
  const discarded = useSignal<string | undefined>(undefined);
  useLayoutEffect(() => {
    const unmounted = new AbortController();
    discarded.value = undefined;
    if (parent.current) view.current = mountEditor(parent.current, owner, typing, unmounted.signal);
    return () => unmounted.abort();
  }, [typing]);

  const { draft } = owner.content.value;
  const marks = typing.marks.value;
  return (
    <>
      <div class="code" ref={parent} />
      <div class="text-problems" role="status">
        {marks.slice(0, MOST_LISTED).map((mark) => (
          <button
            key={wordsOf(mark)}
            type="button"
            class={mark.severity === "error" ? "problem" : "problem mild"}
            onClick={() => view.current && goTo(view.current, mark)}
          >
            {wordsOf(mark)}
          </button>
        ))}
        {marks.length > MOST_LISTED && <p class="note">And {marks.length - MOST_LISTED} more.</p>}
      </div>
      {draft !== undefined && (
        <button
          type="button"
          class="worded"
          onClick={() => {
            discarded.value = draft;
            owner.discardDraft();
          }}
        >
          Go back to the last text that worked
        </button>
      )}
      {draft === undefined && discarded.value !== undefined && (
        <button
          type="button"
          class="link"
          onClick={() => {
            typing.type(discarded.value ?? "");
            typing.endStep();
            discarded.value = undefined;
          }}
        >
          Bring back what I typed
        </button>
      )}
    </>
  );
}
