import type { JSX } from "preact";
import { choosing, meetingFronts } from "../../forecast/changes.ts";
import { canCompareFronts, compareFronts } from "../../forecast/comparison.ts";
import type { Day } from "../../forecast/day.ts";
import { USUAL_JOURNEYS } from "../../forecast/journeys.ts";
import type { Plan } from "../../forecast/plan.ts";
import { CONDUCTS } from "../../forecast/settings.ts";
import { CONDUCT_NAMES, frontsBasis, frontsSentences, frontsTable } from "../../narrate/forecast/fronts.ts";
import { Choice } from "../controls/controls.tsx";
import { useSummary } from "./slices.ts";
import { setKeys } from "./state.ts";
import { Table } from "./table.tsx";

const OPTIONS = CONDUCTS.map((conduct) => [conduct, CONDUCT_NAMES[conduct]] as const);

/** What the party does about a storm from today on, and what each choice comes to. */
export function FrontsCompared({ plan }: { plan: Plan }): JSX.Element {
  const answer = useSummary(() => compareFronts(plan, USUAL_JOURNEYS), [plan]).answer.value;
  return (
    <>
      <Choice
        label="Before a storm"
        value={plan.fronts}
        options={OPTIONS}
        onPick={(fronts) => setKeys(meetingFronts(plan, fronts))}
      />
      {answer && (
        <>
          <p class="note">{frontsSentences(answer).join(" ")}</p>
          <Table label="Wait or press on" cells={frontsTable(answer)} />
          <p class="note">{frontsBasis(answer)}</p>
        </>
      )}
    </>
  );
}

/** What the party does on one day of the journey. A day of rest leaves it no choice. */
export function DayConduct({ plan, day: { day, travel } }: { plan: Plan; day: Day }): JSX.Element | null {
  if (!canCompareFronts(plan) || travel?.covered === undefined || travel.conduct === "rest") return null;
  const chosen = plan.choices.find((choice) => choice.day === day)?.do;
  const usual = chosen ? "as usual" : `as usual: ${CONDUCT_NAMES[travel.conduct ?? "press-on"]}`;
  return (
    <Choice
      label="On this day"
      value={chosen ?? ""}
      options={[["", usual], ...OPTIONS]}
      onPick={(conduct) => setKeys(choosing(plan, day, conduct || undefined))}
    />
  );
}
