import { everyPictureKeyIn } from "../../scenario/picture.ts";
import { FORMAT_VERSION } from "../../scenario/schema/fields.ts";
import type { Content } from "./content.ts";
import { afterChange, everyContent, type History, NO_HISTORY, stepped } from "./history.ts";
import type { Source } from "./source.ts";

/** An encounter as it is stored. */
export interface SavedEncounter extends Content {
  readonly version: number;
  readonly id: string;
  readonly name: string;
  readonly history?: History;
  /** Whether it is stored. A gallery fight is not, until it is changed. */
  readonly kept: boolean;
  readonly savedAt: number;
  /** New with each change, to tell whether another tab has made one. */
  readonly revision: string;
}

export interface Storage {
  /** If another tab has changed it meanwhile, it is stored as a copy, and `onCopied` is told the copy's id. */
  save(encounter: SavedEncounter, onCopied: (id: string) => void): void;
}

export function randomId(): string {
  return [...crypto.getRandomValues(new Uint32Array(2))].map((n) => n.toString(36)).join("");
}

export function newEncounter(source: Source, kept: boolean): SavedEncounter {
  return { version: FORMAT_VERSION, id: randomId(), name: source.file, source, kept, savedAt: 0, revision: "" };
}

/** The keys of the pictures that it uses, or would after any undo or redo. */
export function picturesIn(saved: SavedEncounter): string[] {
  const keys = new Set<string>();
  for (const { source, draft = "" } of everyContent(saved.history ?? NO_HISTORY, saved))
    for (const key of [source.text, draft].flatMap(everyPictureKeyIn)) keys.add(key);
  return [...keys];
}

/** As it was before its last change to the text, with the changed text as a draft. */
export function withLastEditAsDraft(saved: SavedEncounter): SavedEncounter | undefined {
  const { source, draft, game, atTable, history = NO_HISTORY } = saved;
  const before = stepped(history, { source, draft, game, atTable }, "past")?.content;
  if (!before || draft !== undefined || before.source.text === source.text) return undefined;
  const content = { ...before, draft: source.text };
  const earlier = { past: history.past.slice(0, -1), future: [] };
  return {
    ...saved,
    game: undefined,
    atTable: undefined,
    ...content,
    history: afterChange(earlier, before, content, false),
  };
}
