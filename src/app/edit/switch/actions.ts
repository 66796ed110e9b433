import { effect } from "@preact/signals";
import type { Layout } from "../../../grid/grid.ts";
import type { OwnGame } from "../../../importers/account.ts";
import { listed } from "../../../narrate/words.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import type { Encounter } from "../../encounter/encounter.ts";
import { resize } from "../changes/resize.ts";
import { changeGrid, type LaidPicture, layGridOnPicture } from "./grid.ts";
import { lastPlayedBy } from "./return.ts";
import { changeRules } from "./rules.ts";

// Changes that reach all through an encounter. Each is one step to undo, and tells what it did in the encounter's note.

/** Gives the sentences of its account. */
type Accounted = (file: Editable, scenario: Scenario) => readonly string[];

function editAndTell(encounter: Encounter, change: Accounted): boolean {
  let account: readonly string[] = [];
  return encounter.edit(
    (file, scenario) => {
      account = change(file, scenario);
    },
    { onShown: () => account.length > 0 && tell(encounter, account.join(" ")) },
  );
}

/** The note stays while the GM works through it, and goes if the change is undone. */
function tell({ note, scenario }: Encounter, text: string): void {
  const subjectOf = ({ book, map }: Scenario): string =>
    JSON.stringify([book.id, map.layout, map.width, map.height, map.picture?.to]);
  const subject = subjectOf(scenario.peek());
  note.value = text;
  effect(function (this: { dispose(): void }) {
    if (note.value === text && subjectOf(scenario.value) === subject) return;
    if (note.value === text) note.value = undefined;
    this.dispose();
  });
}

/** What was played is in the cells and the numbers of its time. */
function refuseInGame({ content }: Encounter, what: string): void {
  const { game, atTable } = content.value;
  const where = atTable ? "is at the table" : "is waiting at the table";
  if (game) throw new Error(`A game ${where}, and it keeps its ${what}. End the game under Table first.`);
}

export function switchRules(encounter: Encounter, rules: string, ownGame?: OwnGame): boolean {
  return editAndTell(encounter, (file, scenario) => {
    if (rules === scenario.book.id) return [];
    refuseInGame(encounter, "ruleset");
    return changeRules(file, scenario, rules, ownGame, lastPlayedBy(rules, encounter.pastTexts()));
  });
}

export function switchGrid(encounter: Encounter, layout: Layout): boolean {
  return editAndTell(encounter, (file, scenario) => {
    if (layout === scenario.map.layout) return [];
    refuseInGame(encounter, "grid");
    return changeGrid(file, scenario, layout);
  });
}

export function alignPicture(encounter: Encounter, layout: Layout, laid: LaidPicture): boolean {
  return editAndTell(encounter, (file, scenario) => {
    const account = layGridOnPicture(file, scenario, layout, laid);
    if (file.isChanged) refuseInGame(encounter, "grid");
    return account;
  });
}

export function resizeMap(encounter: Encounter, side: "width" | "height", typed: string | undefined): boolean {
  return editAndTell(encounter, (file, scenario) => {
    const cut = resize(file, scenario, side, typed);
    return cut.length > 0 ? [`The new edge cut off all or part of ${listed(cut)}.`] : [];
  });
}
