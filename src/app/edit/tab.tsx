import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { hazardName } from "../../narrate/words.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { capital } from "../../scenario/words.ts";
import { holdStill } from "../board/viewpoint.ts";
import { Choice, Pages } from "../controls/controls.tsx";
import { IconButton } from "../controls/icon.tsx";
import { encounter, playback, table } from "../current.ts";
import { ImportPage } from "../import/panels.tsx";
import { type EditPage, editPage } from "../mode.ts";
import { deleteSelected, deselectAdded, duplicateSelected } from "./actions.ts";
import { pathOf } from "./changes/pieces.ts";
import { thingOf } from "./changes/things.ts";
import { DesignPage } from "./design/page.tsx";
import { CreatureForm } from "./forms/creature-form.tsx";
import { HazardForm, hazardKinds } from "./forms/piece-forms.tsx";
import { RulesForm } from "./forms/rules-form.tsx";
import { SceneForm } from "./forms/scene-form.tsx";
import { ThingForm } from "./forms/thing-form.tsx";
import { OddsHeadline } from "./odds-headline.tsx";
import { TextPage } from "./text/page.tsx";
import { CreatureTool } from "./tools/creature-tool.tsx";
import { GroundTool } from "./tools/ground-tools.tsx";
import { chosenHazard, newHazard, TOOLS, type Tool, tool } from "./tools/tool-state.ts";

function ToolOptions({ scenario }: { scenario: Scenario }): JSX.Element | null {
  if (tool.value === "hazard") {
    return (
      <Choice
        label="Kind"
        value={chosenHazard(scenario)}
        options={hazardKinds(scenario)}
        onPick={(kind) => {
          newHazard.value = kind;
        }}
      />
    );
  }
  return tool.value === "creature" ? <CreatureTool scenario={scenario} /> : <GroundTool scenario={scenario} />;
}

function MapPage({ scenario }: { scenario: Scenario }): JSX.Element {
  const [section, index = 0] = pathOf(scenario, playback().selected.value) ?? [];
  const thing = thingOf(scenario, playback().selected.value);
  return (
    <>
      <div class="tools" role="toolbar" aria-label="Tools">
        {(Object.keys(TOOLS) as Tool[]).map((one) => (
          <button
            key={one}
            type="button"
            class={`tool-${one}`}
            aria-pressed={tool.value === one}
            title={`${TOOLS[one][0]} (${TOOLS[one][1].toUpperCase()})`}
            onClick={() => {
              tool.value = one;
            }}
          >
            {TOOLS[one][0]}
          </button>
        ))}
      </div>
      <p class="note">{TOOLS[tool.value][2]}</p>
      <ToolOptions scenario={scenario} />
      <OddsHeadline />
      {thing && <ThingForm key={thing.id} scenario={scenario} thing={thing} />}
      {section && (
        <section key={playback().selected.value} class="form" aria-label="The selected piece">
          <div class="title-row">
            <h2 class="grow">
              {section === "creatures"
                ? scenario.creatures[index].name
                : capital(hazardName(scenario, scenario.hazards[index]))}
            </h2>
            <IconButton icon="copy" label="Duplicate" shortcut="Ctrl+D" onClick={duplicateSelected} />
            <IconButton icon="bin" label="Delete" shortcut="Delete" onClick={deleteSelected} />
          </div>
          {section === "creatures" ? (
            <CreatureForm scenario={scenario} index={index} />
          ) : (
            <HazardForm scenario={scenario} index={index} />
          )}
        </section>
      )}
    </>
  );
}

const PAGES: Record<EditPage, (props: { scenario: Scenario }) => JSX.Element> = {
  Map: MapPage,
  Design: DesignPage,
  Scene: SceneForm,
  Rules: RulesForm,
  Import: ImportPage,
  Text: TextPage,
};

export function EditTab({ scenario }: { scenario: Scenario }): JSX.Element {
  const Page = PAGES[editPage.value];
  useEffect(() => {
    playback().pauseAt(encounter().present);
    return holdStill();
  }, []);
  useEffect(() => deselectAdded, []);
  return (
    <div class="scroller pane">
      <Pages label="Parts of the scenario" names={Object.keys(PAGES) as EditPage[]} page={editPage} />
      {table().scenario.value && (
        <p class="note">
          {Page === TextPage ? "The text shows where creatures start." : "This is the game as it stands."} A change
          holds from now on.
        </p>
      )}
      <Page scenario={scenario} />
    </div>
  );
}
