import { isRecording } from "../../replay/recording.ts";
import { placeOf } from "../../scenario/game/game.ts";
import { Editable } from "../../scenario/text/editable.ts";
import { count } from "../../scenario/words.ts";
import { type Content, refuseIfDraft } from "../encounter/content.ts";
import { afterChange, NO_HISTORY } from "../encounter/history.ts";
import type { SavedEncounter } from "../encounter/saved.ts";
import { scenarioOf } from "../encounter/source.ts";

// What the list of encounters says of each, and the one change that it makes to them.

function factsOf({ source, game, atTable, draft, history }: SavedEncounter): string {
  const changes = history?.past.length ?? 0;
  return [
    isRecording(source.text) && "replay",
    game && `${atTable ? "at the table" : "a game waits"} in round ${placeOf(game).round}`,
    draft !== undefined && "text with an error",
    source.seed !== undefined && `seed ${source.seed}`,
    changes > 0 && count(changes, "change"),
    source.file,
  ]
    .filter(Boolean)
    .join(" · ");
}

/** Those of one name are numbered from the oldest. The list is newest first. */
export function rowsOf(list: readonly SavedEncounter[]): { encounter: SavedEncounter; title: string; facts: string }[] {
  return list.map((encounter, i) => {
    const older = list.slice(i + 1).filter(({ name }) => name === encounter.name).length;
    return {
      encounter,
      title: older > 0 ? `${encounter.name} (${older + 1})` : encounter.name,
      facts: factsOf(encounter),
    };
  });
}

/** A replay stays a replay. */
export function withName(content: Content, name: string): Content {
  refuseIfDraft(content);
  const named = (text: string): string => {
    const file = new Editable(text);
    file.set(["name"], name);
    return file.toString();
  };
  const { source } = content;
  const recording = isRecording(source.text) && JSON.parse(source.text);
  if (recording)
    return {
      ...content,
      source: { ...source, text: JSON.stringify({ ...recording, scenario: named(recording.scenario) }) },
    };
  return {
    ...content,
    source: { ...source, file: source.file.replace(/\.json$/i, ".yaml"), text: named(source.text) },
  };
}

/** As a step to undo, unless it is a replay. Throws if a scenario cannot have that name. */
export function renamed(saved: SavedEncounter, name: string): SavedEncounter {
  const { source, draft, game, atTable, history = NO_HISTORY } = saved;
  const before = { source, draft, game, atTable };
  const after = withName(before, name);
  return {
    ...saved,
    ...after,
    name: scenarioOf(after.source).name,
    // The history's texts are told by how they differ from the present one, so a replay that has any gets the step too.
    history:
      isRecording(source.text) && history.past.length + history.future.length === 0
        ? history
        : afterChange(history, before, after, false),
  };
}
