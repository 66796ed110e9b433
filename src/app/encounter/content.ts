import { selfContained } from "../../replay/pack.ts";
import { encodeGame } from "../../scenario/game/encoding.ts";
import type { Game } from "../../scenario/game/game.ts";
import { upgradedGame } from "../../scenario/game/upgrade.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { isRecord } from "../../scenario/schema/fields.ts";
import { Editable } from "../../scenario/text/editable.ts";
import { type Source, scenarioText } from "./source.ts";

/** All that the user has made of an encounter. It never changes: each change makes a new one. */
export interface Content {
  readonly source: Source;
  /** Typed text that does not load yet. */
  readonly draft?: string;
  /** The game at the table. It is kept apart from the text, so that a turn costs the same on any map. */
  readonly game?: Game;
  /** The game is on show. Otherwise it waits. */
  readonly atTable?: boolean;
}

/** Brings a stored game, which may be from an earlier release, up to date. */
export function upgraded<Stored extends Content>(stored: Stored): Stored {
  return stored.game ? { ...stored, game: upgradedGame(stored.game) } : stored;
}

/** Call before any change to the text: mending the draft would replace the text, and the change would be lost. */
export function refuseIfDraft({ draft }: Content): void {
  if (draft !== undefined)
    throw new Error("The text has an error. Mend it or discard it first, under Edit and then Text.");
}

export function isSameSource(a: Source, b: Source): boolean {
  return (
    a.text === b.text &&
    a.version === b.version &&
    JSON.stringify(a.rulesFiles ?? {}) === JSON.stringify(b.rulesFiles ?? {})
  );
}

/** As text that does not depend on the order of keys, which differs between a game that was played and one that was read. */
function sortedJson(value: unknown): string | undefined {
  return JSON.stringify(value, (_, inner) =>
    isRecord(inner) ? Object.fromEntries(Object.entries(inner).sort(([a], [b]) => (a < b ? -1 : 1))) : inner,
  );
}

export function isSameContent(a: Content, b: Content): boolean {
  return (
    isSameSource(a.source, b.source) &&
    a.source.seed === b.source.seed &&
    a.draft === b.draft &&
    Boolean(a.atTable) === Boolean(b.atTable) &&
    a.game?.steps.length === b.game?.steps.length &&
    sortedJson(a.game) === sortedJson(b.game)
  );
}

/** As one file that needs nothing beside it. `scenario` is the loaded form of its source. */
export function fileText({ source, game, atTable }: Content, scenario: Scenario): string {
  const text = selfContained(scenarioText(source), scenario, source.seed ?? scenario.seed);
  if (!game) return text;
  const file = new Editable(text);
  file.set(["game"], { active: atTable ? undefined : false, record: encodeGame(game) });
  return file.toString();
}
