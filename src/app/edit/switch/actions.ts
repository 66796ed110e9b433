import { effect } from "@preact/signals";
import type { Layout } from "../../../grid/grid.ts";
import type { OwnGame } from "../../../importers/account.ts";
import { listed } from "../../../narrate/words.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import type { Encounter } from "../../encounter/encounter.ts";
import { resize } from "../changes/resize.ts";
import { changeGrid, type LaidPicture, layGridOnPicture } from "./grid/change-grid.ts";
import { changeRules } from "./rules/change-rules.ts";
import { lastPlayedBy } from "./rules/switch-back.ts";

// Changes that reach all through an encounter. Each is one step to undo, and tells what it did in the encounter's note.

/** A change that returns sentences on what it did. */
type ReportingChange = (file: Editable, scenario: Scenario) => readonly string[];

function editWithNote(encounter: Encounter, change: ReportingChange): boolean {
  let account: readonly string[] = [];
  return encounter.edit(
    (file, scenario) => {
      account = change(file, scenario);
    },
    { onShown: () => account.length > 0 && showNote(encounter, account.join(" ")) },
  );
}

/** The note stays while the GM works through it, and goes if the change is undone. */
function showNote({ note, scenario }: Encounter, text: string): void {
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

/** A game's record uses the grid and the rules that it was played with, so neither can change. */
function refuseInGame({ content }: Encounter, what: string): void {
  const { game, atTable } = content.value;
  const where = atTable ? "is at the table" : "is waiting at the table";
  if (game) throw new Error(`A game ${where}, and it keeps its ${what}. End the game under Table first.`);
}

export function switchRules(encounter: Encounter, rules: string, ownGame?: OwnGame): boolean {
  return editWithNote(encounter, (file, scenario) => {
    if (rules === scenario.book.id) return [];
    refuseInGame(encounter, "ruleset");
    return changeRules(file, scenario, rules, ownGame, lastPlayedBy(rules, encounter.pastTexts()));
  });
}

export function switchGrid(encounter: Encounter, layout: Layout): boolean {
  return editWithNote(encounter, (file, scenario) => {
    if (layout === scenario.map.layout) return [];
    refuseInGame(encounter, "grid");
    return changeGrid(file, scenario, layout);
  });
}

export function alignPicture(encounter: Encounter, layout: Layout, laid: LaidPicture): boolean {
  return editWithNote(encounter, (file, scenario) => {
    const account = layGridOnPicture(file, scenario, layout, laid);
    if (file.isChanged) refuseInGame(encounter, "grid");
    return account;
  });
}

export function resizeMap(encounter: Encounter, side: "width" | "height", typed: string | undefined): boolean {
  return editWithNote(encounter, (file, scenario) => {
    const cut = resize(file, scenario, side, typed);
    return cut.length > 0 ? [`The new edge cut off all or part of ${listed(cut)}.`] : [];
  });
}
