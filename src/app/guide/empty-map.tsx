import type { JSX } from "preact";
import { isContest } from "../../odds/sides.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { encounter } from "../current.ts";
import { type Tool, tool } from "../edit/tools/tool-state.ts";
import { editPage, mode, tab } from "../mode.ts";

function PickTool({ name, children }: { name: Tool; children: string }): JSX.Element {
  const pick = (): void => {
    [tab.value, editPage.value, tool.value] = ["Edit", "Map", name];
  };
  return (
    <button type="button" class="worded" onClick={pick}>
      {children}
    </button>
  );
}

/** A map that has just come in has no fight on it. This says what it lacks, and hands over the tool for that. */
export function EmptyMap({ scenario }: { scenario: Scenario }): JSX.Element | null {
  const hasNobody = scenario.creatures.length === 0;
  const isSafe = scenario.hazards.length + scenario.weather.length === 0 && !isContest(scenario);
  if (mode.value !== "watch" || encounter().view.value || !(hasNobody || isSafe)) return null;
  return (
    <div class="empty-map">
      <p>{hasNobody ? "Nobody is on this map yet." : "This map has no hazard yet."}</p>
      <div class="row">
        {hasNobody && <PickTool name="creature">Place creatures</PickTool>}
        {isSafe && <PickTool name="hazard">Add a hazard</PickTool>}
      </div>
    </div>
  );
}
