import type { JSX } from "preact";
import type { Scenario } from "../../scenario/scenario.ts";
import { Pages } from "../controls/controls.tsx";
import { openOdds } from "../odds/current.ts";
import { AimPage } from "./aim.tsx";
import { type AdvicePage, advicePage } from "./page.ts";
import { PartyPage } from "./party.tsx";
import { SafetyPage } from "./safety.tsx";

/** Each gets the encounter's own scenario, from where any game stands. */
const PAGES: Record<AdvicePage, (props: { scenario: Scenario }) => JSX.Element | null> = {
  "What should we do?": PartyPage,
  "Safety map": SafetyPage,
  "Aim the hazard": AimPage,
};

export function AdviceTab(): JSX.Element {
  const Shown = PAGES[advicePage.value];
  const scenario = openOdds.value?.original.value;
  return (
    <div class="scroller pane odds advice">
      <Pages label="Advice" names={Object.keys(PAGES) as AdvicePage[]} page={advicePage} />
      {scenario && <Shown scenario={scenario} />}
    </div>
  );
}
