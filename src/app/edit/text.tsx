import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { formatProblem, type Problem, ScenarioError } from "../../scenario/problems.ts";
import { encounter } from "../current.ts";
import { scenarioText } from "../encounter/source.ts";

/** Milliseconds of quiet after which typing is taken in. */
const PAUSE = 300;

export function TextPage(): JSX.Element {
  const current = encounter().content.value;
  const saved = current.draft ?? scenarioText(current.source);
  const text = useSignal(saved);
  const discarded = useSignal<string | undefined>(undefined);
  const problems = useSignal<readonly Problem[]>([]);
  const [area, gutter] = [useRef<HTMLTextAreaElement>(null), useRef<HTMLPreElement>(null)];
  const timer = useRef<ReturnType<typeof setTimeout> | undefined>(undefined);

  const takeIn = (): void => {
    clearTimeout(timer.current);
    timer.current = undefined;
    try {
      encounter().editText(text.value, { group: "text" });
      problems.value = [];
    } catch (error) {
      problems.value =
        error instanceof ScenarioError ? error.problems : [{ path: [], message: (error as Error).message }];
    }
  };
  const flush = (): void => void (timer.current !== undefined && takeIn());
  useEffect(() => {
    if (timer.current === undefined) text.value = saved;
    if (current.draft === undefined) problems.value = [];
    else if (problems.value.length === 0) takeIn();
  }, [saved]);
  useEffect(() => {
    addEventListener("beforeunload", flush, { capture: true });
    return () => {
      removeEventListener("beforeunload", flush, { capture: true });
      flush();
    };
  }, []);

  const goTo = (line = 1): void => {
    const lines = text.value.split("\n");
    const start = lines.slice(0, line - 1).reduce((sum, one) => sum + one.length + 1, 0);
    area.current?.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
    area.current?.focus();
  };
  const wrong = new Set(problems.value.map(({ line }) => line));
  return (
    <>
      <div class="code">
        <pre ref={gutter} aria-hidden="true">
          {text.value
            .split("\n")
            .map((_, i) => (wrong.has(i + 1) ? <mark key={`line ${i + 1}`}>{`${i + 1}\n`}</mark> : `${i + 1}\n`))}
        </pre>
        <textarea
          ref={area}
          aria-label="The scenario as text"
          value={text}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          onBlur={flush}
          onScroll={({ currentTarget }) => gutter.current?.scrollTo(0, currentTarget.scrollTop)}
          onInput={({ currentTarget }) => {
            text.value = currentTarget.value;
            clearTimeout(timer.current);
            timer.current = setTimeout(takeIn, PAUSE);
          }}
        />
      </div>
      <div role="status">
        {problems.value.map((problem) => (
          <button key={problem} type="button" class="problem" onClick={() => goTo(problem.line)}>
            {formatProblem(undefined, problem)}
          </button>
        ))}
      </div>
      {current.draft !== undefined && (
        <button
          type="button"
          class="worded"
          onClick={() => {
            discarded.value = current.draft;
            encounter().discardDraft();
          }}
        >
          Go back to the last text that worked
        </button>
      )}
      {current.draft === undefined && discarded.value !== undefined && (
        <button
          type="button"
          class="link"
          onClick={() => {
            text.value = discarded.value ?? saved;
            takeIn();
          }}
        >
          Bring back what I typed
        </button>
      )}
    </>
  );
}
