import { effect } from "@preact/signals";
import type { JSX } from "preact";
import { placeOf } from "../../scenario/game/game.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { Pages } from "../controls/controls.tsx";
import { encounter } from "../current.ts";
import { editPage, tab } from "../mode.ts";
import { Compare } from "./compare.tsx";
import { currentOdds, oddsScenario, openOdds, oddsPage as page } from "./current.ts";
import type { Page } from "./encounter-odds.ts";
import { FindForm } from "./find.tsx";
import { LevelsForm } from "./levels.tsx";
import { Summary } from "./summary.tsx";
import { SweepForm } from "./sweep.tsx";
import { TuneForm } from "./tune.tsx";
import { isVariantView } from "./views.ts";

const PAGES: Record<Page, (props: { scenario: Scenario }) => JSX.Element> = {
  Summary,
  Compare,
  Sweep: SweepForm,
  Tune: TuneForm,
  Levels: LevelsForm,
  Find: FindForm,
};

effect(() => {
  // The editor's map and design pages have the summary's first sentence.
  const isEditingMap = tab.value === "Edit" && ["Map", "Design"].includes(editPage.value) && !encounter().view.value;
  if (openOdds.value)
    openOdds.value.page.value = tab.value === "Odds" ? page.value : isEditingMap ? "Summary" : undefined;
});

/** Which fight the page is about, wherever that is not plain. */
function subjectWords({ game }: Scenario): string {
  const view = encounter().view.value;
  const variant = view && isVariantView(view) ? view : undefined;
  if (page.value === "Summary") return variant ? `These are the odds of ${variant.label}.` : "";
  const hasOtherFile = page.value === "Compare" && currentOdds().forms.compare.other.value;
  const start =
    hasOtherFile || page.value === "Levels"
      ? `${hasOtherFile ? "Both are" : "Each fight is"} played from round 1, without the game at the table.`
      : game &&
        `Each fight plays on from round ${placeOf(game).round} of the game, and counts only what happens from there.`;
  return [variant && "This page is about your own encounter, not the fight on show.", game && start]
    .filter(Boolean)
    .join(" ");
}

export function OddsTab(): JSX.Element {
  const Shown = PAGES[page.value];
  const scenario = page.value === "Summary" ? oddsScenario.value : openOdds.value?.original.value;
  const subject = scenario && subjectWords(scenario);
  return (
    <div class="scroller pane odds">
      <Pages label="Questions" names={Object.keys(PAGES) as Page[]} page={page} />
      {page.value === "Summary" && subject && <p class="note subject">{subject}</p>}
      {scenario && <Shown scenario={scenario} />}
      {/* It comes and goes with a click on a point, and above the plot it would move that from under the pointer. */}
      {page.value !== "Summary" && subject && <p class="note subject last">{subject}</p>}
    </div>
  );
}
