import { isRecording } from "../../replay/recording.ts";
import { Editable } from "../../scenario/text/editable.ts";
import { type Content, refuseIfDraft } from "../encounter/content.ts";
import { afterChange, NO_HISTORY } from "../encounter/history.ts";
import type { SavedEncounter } from "../encounter/saved.ts";
import { scenarioOf } from "../encounter/source.ts";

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
    // History is stored as differences from the present text, so a replay that has any history needs the step too.
    history:
      isRecording(source.text) && history.past.length + history.future.length === 0
        ? history
        : afterChange(history, before, after, false),
  };
}
