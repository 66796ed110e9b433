import { autocompletion, type CompletionSource } from "@codemirror/autocomplete";
import { indentLess, indentMore, standardKeymap, toggleComment } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { type Diagnostic, lintGutter, lintKeymap, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorState, type Text, Transaction } from "@codemirror/state";
import {
  type Command,
  EditorView,
  highlightActiveLineGutter,
  highlightSpecialChars,
  keymap,
  lineNumbers,
  ViewPlugin,
} from "@codemirror/view";
import { spliceOf } from "../../encounter/history.ts";
import { colours } from "./colours.ts";
import type { Mark } from "./marks.ts";

export interface EditorOptions {
  readonly text: string;
  readonly complete: CompletionSource;
  onType(text: string): void;
  /** The user has turned to something else. */
  onLeave(): void;
  undo(): void;
  redo(): void;
}

/** A new error, or a phone's keyboard, takes room from the editor and would hide the line that is being typed. */
const keepCursorInSight = ViewPlugin.define((view) => {
  const observer = new ResizeObserver(() => view.hasFocus && view.dispatch({ scrollIntoView: true }));
  observer.observe(view.scrollDOM);
  return { destroy: () => observer.disconnect() };
});

/** CodeMirror, set up for a scenario. It has no history of its own, so that there is only the encounter's. */
export function createEditor(parent: HTMLElement, options: EditorOptions): EditorView {
  const { text, complete, onType, onLeave, undo, redo } = options;
  const command =
    (action: () => void): Command =>
    () => {
      action();
      return true;
    };
  return new EditorView({
    parent,
    doc: text,
    extensions: [
      lineNumbers(),
      lintGutter(),
      highlightActiveLineGutter(),
      highlightSpecialChars({ addSpecialChars: /\u00a0/ }),
      colours,
      bracketMatching(),
      keepCursorInSight,
      // Only the lines in sight are in the page, so the browser's own search would miss the rest.
      search({ top: true }),
      // Nothing is picked until the user picks it, so Enter never changes a word that they typed.
      autocompletion({ override: [complete], selectOnOpen: false, icons: false }),
      // Tab is left alone, so that it moves the focus on.
      keymap.of([
        { key: "Mod-z", run: command(undo) },
        { key: "Mod-Shift-z", run: command(redo) },
        { key: "Mod-y", run: command(redo) },
        { key: "Mod-]", run: indentMore },
        { key: "Mod-[", run: indentLess },
        { key: "Mod-/", run: toggleComment },
        ...standardKeymap,
        ...searchKeymap,
        ...lintKeymap,
      ]),
      EditorState.languageData.of(() => [{ commentTokens: { line: "#" } }]),
      EditorView.darkTheme.of(true),
      EditorView.contentAttributes.of({ "aria-label": "The scenario as text", tabindex: "0" }),
      EditorView.domEventHandlers({
        blur: () => onLeave(),
        // Undo from a menu, or from a phone's gesture.
        beforeinput({ inputType }) {
          const action = inputType === "historyUndo" ? undo : inputType === "historyRedo" ? redo : undefined;
          action?.();
          return action !== undefined;
        },
        // A dropped file is opened by the page, and must not be typed into the text as well.
        drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
      }),
      EditorView.updateListener.of(({ transactions, state }) => {
        if (transactions.some((one) => one.docChanged && !one.annotation(Transaction.remote)))
          onType(state.doc.toString());
      }),
    ],
  });
}

/** Changes only the part that differs, and shows it. */
export function showText(view: EditorView, text: string): void {
  const old = view.state.doc.toString();
  const [from, insert, kept] = spliceOf(old, text.replace(/\r\n?/g, "\n"));
  if (insert === "" && from + kept === old.length) return;
  view.dispatch({
    changes: { from, to: old.length - kept, insert },
    selection: { anchor: from + insert.length },
    scrollIntoView: true,
    annotations: Transaction.remote.of(true),
  });
}

export function showMarks(view: EditorView, marks: readonly Mark[]): void {
  const diagnostics = marks.flatMap((mark): Diagnostic[] =>
    mark.line ? [{ ...rangeOf(view.state.doc, mark), severity: mark.severity, message: mark.message }] : [],
  );
  view.dispatch(setDiagnostics(view.state, diagnostics));
}

export function goTo(view: EditorView, mark: Mark): void {
  const { from } = rangeOf(view.state.doc, mark);
  view.dispatch({ selection: { anchor: from }, effects: EditorView.scrollIntoView(from, { y: "center" }) });
  view.focus();
}

/** The unknown word that a mark names, or else all that is on its line. */
function rangeOf(doc: Text, { line = 1, message }: Mark): { from: number; to: number } {
  const { from, to, text } = doc.line(Math.min(line, doc.lines));
  const word = /unknown [^"]*"([^"]+)"/.exec(message)?.[1];
  const parts = word ? text.split(word) : [];
  if (parts.length === 2) return { from: from + parts[0].length, to: to - parts[1].length };
  return { from: to - text.trimStart().length, to };
}
