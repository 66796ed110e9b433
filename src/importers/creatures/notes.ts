import { type Account, someOf } from "../account.ts";
import type { CreatureDraft } from "../draft.ts";
import type { Statblock } from "./statblock.ts";

/** Tells the GM what was left out of each creature, and which of its numbers to check. */
export function noteCreatures(
  statblocks: readonly Statblock[],
  sheets: readonly CreatureDraft[],
  account: Account,
): void {
  const unplayed = statblocks.flatMap(({ name, unplayed = [] }) =>
    unplayed.length > 0 ? [`of ${name}, as Stormgrid does not play them: ${someOf([...new Set(unplayed)], 12)}`] : [],
  );
  account.leftOut.push(...new Set(unplayed));
  account.notes.push(...numbersToCheck(sheets));
}

export function numbersToCheck(sheets: readonly CreatureDraft[]): string[] {
  const doubts = sheets.flatMap(({ name, doubts = {} }) =>
    Object.entries(doubts).map(([key, why]) => `${name}, ${key}: ${why}`),
  );
  return [...new Set(doubts), ...estimateNotes(sheets)];
}

function estimateNotes(sheets: readonly CreatureDraft[]): string[] {
  const words = {
    derived: "worked out from other numbers",
    guessed: "guessed",
    carried: "carried over from other rules",
  };
  return Object.entries(words).flatMap(([kind, how]) => {
    const keysOf = ({ estimates = {} }: CreatureDraft): string[] =>
      Object.keys(estimates).filter((key) => estimates[key] === kind);
    const names = [...new Set(sheets.filter((sheet) => keysOf(sheet).length > 0).map(({ name }) => name))];
    return names.length > 0
      ? [`${how}, for ${someOf(names, 3)}: ${[...new Set(sheets.flatMap(keysOf))].join(", ")}`]
      : [];
  });
}
