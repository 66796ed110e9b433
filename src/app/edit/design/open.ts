import { encounter, noteUntilChanged } from "../../current.ts";
import { editPage, tab } from "../../mode.ts";
import { newHazard, tool } from "../tools/tool-state.ts";
import { type AddedRules, addRulesFile, type RulesFile } from "./rules-file.ts";

/** Adds rules files to the open encounter, as one step to undo, and takes up the tool for a new hazard. */
export function openRulesFiles(files: readonly RulesFile[]): void {
  const group = `rules ${performance.now()}`;
  const added: AddedRules[] = [];
  for (const opened of files) {
    let one: AddedRules | undefined;
    let mistake: unknown;
    const isMade = encounter().edit(
      (file, scenario) => {
        try {
          one = addRulesFile(file, scenario, opened);
        } catch (error) {
          mistake = error;
          throw error;
        }
      },
      { group },
    );
    // A form's wording would leave out the file and the line.
    if (mistake) encounter().fail(mistake);
    if (!isMade || !one) break;
    added.push(one);
  }
  if (added.length > 0) noteUntilChanged(added.map(({ account }) => account).join(" "));
  const [kind] = added.flatMap(({ kinds }) => kinds);
  if (kind) [tab.value, editPage.value, tool.value, newHazard.value] = ["Edit", "Map", "hazard", kind];
}
