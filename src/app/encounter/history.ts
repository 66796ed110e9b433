import { type Content, upgraded } from "./content.ts";
import type { Source } from "./source.ts";

const MOST_STEPS = 200;
/** Of text, in all the steps together. */
const MOST_CHARACTERS = 20_000_000;

/** Turns one text into another: keep `start` characters at its start and `end` at its end, and put `middle` between. */
type Splice = readonly [start: number, middle: string, end: number];

/** A content with its text stored as a difference from the next one's, so that a long file is not stored 200 times. */
export interface Revision extends Omit<Content, "source" | "draft"> {
  readonly source: Omit<Source, "text">;
  readonly text: Splice;
  /** The draft, as a difference from this revision's own text. */
  readonly draft?: Splice;
}

/** Plain data, to be stored with its encounter. The last of each list is next to the present. */
export interface History {
  readonly past: readonly Revision[];
  readonly future: readonly Revision[];
}

export const NO_HISTORY: History = { past: [], future: [] };

export function spliceOf(from: string, to: string): Splice {
  if (from === to) return [from.length, "", 0];
  const shortest = Math.min(from.length, to.length);
  let [start, end] = [0, 0];
  while (start < shortest && from[start] === to[start]) start++;
  while (start + end < shortest && from[from.length - 1 - end] === to[to.length - 1 - end]) end++;
  return [start, to.slice(start, to.length - end), end];
}

function spliced(text: string, [start, middle, end]: Splice): string {
  return text.slice(0, start) + middle + text.slice(text.length - end);
}

function revisionOf({ source: { text, ...source }, draft, ...rest }: Content, neighbour: Content): Revision {
  return {
    ...rest,
    source,
    text: spliceOf(neighbour.source.text, text),
    draft: draft === undefined ? undefined : spliceOf(text, draft),
  };
}

function contentOf({ source, text: change, draft, ...rest }: Revision, neighbour: Content): Content {
  const text = spliced(neighbour.source.text, change);
  return { ...rest, source: { ...source, text }, draft: draft && spliced(text, draft) };
}

/** The present, and every content that undo or redo can reach. */
export function* everyContent({ past, future }: History, now: Content): Generator<Content> {
  yield now;
  for (const revisions of [past, future]) {
    let content = now;
    for (const revision of revisions.toReversed()) {
      content = contentOf(revision, content);
      yield content;
    }
  }
}

/** With `merges`, this change and the one before it are undone together. */
export function afterChange({ past }: History, before: Content, after: Content, merges: boolean): History {
  const last = merges ? past.at(-1) : undefined;
  const steps = last
    ? past.with(-1, revisionOf(contentOf(last, before), after))
    : [...past.slice(1 - MOST_STEPS), revisionOf(before, after)];
  let size = 0;
  const tooOld = steps.findLastIndex(({ text, draft }, i) => {
    size += text[1].length + (draft?.[1].length ?? 0);
    return size > MOST_CHARACTERS && i < steps.length - 1;
  });
  return { past: steps.slice(tooOld + 1), future: [] };
}

/** Goes one step into the past or the future, if there is one. */
export function stepped(
  history: History,
  now: Content,
  way: keyof History,
): { history: History; content: Content } | undefined {
  const revision = history[way].at(-1);
  if (!revision) return undefined;
  const content = upgraded(contentOf(revision, now));
  const back = way === "past" ? "future" : "past";
  return {
    content,
    history: { ...history, [way]: history[way].slice(0, -1), [back]: [...history[back], revisionOf(now, content)] },
  };
}
