import { isRecording } from "../../replay/recording.ts";
import { placeOf } from "../../scenario/game/game.ts";
import { count } from "../../scenario/words.ts";
import type { SavedEncounter } from "../encounter/saved.ts";

// What the list of encounters says of each.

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
