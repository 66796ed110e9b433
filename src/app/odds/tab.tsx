import { effect, signal } from "@preact/signals";
import type { JSX } from "preact";
import { Pages } from "../controls.tsx";
import { editPage } from "../edit/tab.tsx";
import { tab } from "../mode.ts";
import { Compare } from "./compare.tsx";
import { FindForm, SweepForm, TuneForm } from "./search.tsx";
import { original, studied, summaryOnShow } from "./study.ts";
import { Summary } from "./summary.tsx";

const PAGES = { Summary, Compare, Sweep: SweepForm, Tune: TuneForm, Find: FindForm };
const page = signal<keyof typeof PAGES>("Summary");

// The editor's map page has the summary's first sentence.
effect(() => {
  summaryOnShow.value =
    tab.value === "Odds" ? page.value === "Summary" : tab.value === "Edit" && editPage.value === "Map";
});

export function OddsTab(): JSX.Element {
  const Page = PAGES[page.value];
  const scenario = page.value === "Summary" ? studied.value : original.value;
  return (
    <div class="scroller pane odds">
      <Pages label="Questions" names={Object.keys(PAGES) as (keyof typeof PAGES)[]} page={page} />
      {scenario && <Page key={scenario} scenario={scenario} />}
    </div>
  );
}
