import { FORMAT_VERSION } from "../../scenario/schema/fields.ts";
import type { Content } from "./content.ts";
import type { History } from "./history.ts";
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
