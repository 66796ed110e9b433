import type { JSX } from "preact";
import { manyYears } from "../../forecast/summary.ts";
import { yearsSentences } from "../../narrate/forecast/forecast.ts";
import { kindsTable, seasonsTable } from "../../narrate/forecast/tables.ts";
import { Choice } from "../controls/controls.tsx";
import { QuestionStatus } from "../odds/parts.tsx";
import { Journey } from "./journey.tsx";
import type { Outlook } from "./outlook.ts";
import { useSummary } from "./slices.ts";
import { choices } from "./state.ts";
import { Table } from "./table.tsx";

export function ManyYears({ outlook: { plan } }: { outlook: Outlook }): JSX.Element {
  const count = choices().years;
  const years = useSummary(() => manyYears(plan, count.value), [plan, count.value]);
  const answer = years.answer.value;
  return (
    <>
      {plan.distance !== undefined && <Journey plan={plan} isInFull />}
      <Choice
        label={plan.season ? `Seasons` : "Years"}
        value={count.value}
        options={["200", "1000", "10000"].map((one) => [one, one])}
        onPick={(one) => {
          count.value = one;
        }}
      />
      <QuestionStatus question={years} />
      {answer && (
        <>
          <p class="headline">{yearsSentences(plan, answer).join(" ")}</p>
          {answer.seasons.length > 0 && <Table label="What a season costs" cells={seasonsTable(answer)} />}
          {answer.seasons.length > 0 && plan.party.length === 0 && (
            <p class="note">Add a party under Set up to see the damage.</p>
          )}
          <Table label="How often it comes" cells={kindsTable(plan, answer)} />
          <p class="note">From {answer.years} runs, without your locks and rerolls.</p>
        </>
      )}
    </>
  );
}
