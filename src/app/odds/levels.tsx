import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { estimateWords, percent } from "../../narrate/figures.ts";
import {
  difficultyWords,
  keyHeading,
  levelNotes,
  levelsHeadline,
  levelsMarkdown,
  missWords,
  outcomeHeading,
  rollHeading,
} from "../../narrate/odds/levels.ts";
import type { LevelTable } from "../../odds/levels/levels.ts";
import { damageKnobs } from "../../odds/levels/numbers.ts";
import { whyNoLevels } from "../../odds/levels/party.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { Choice, Form, TextField } from "../controls/controls.tsx";
import { download, fileStem } from "../export/download.ts";
import { currentOdds } from "./current.ts";
import { KnobChoice, QuestionStatus, TableHead } from "./parts.tsx";
import { outcomesOf } from "./suggestions.ts";
import { levelView } from "./views.ts";

const AVOIDED = [
  ["", "as now, within 30–70%"],
  ...["30%", "40%", "50%", "60%", "70%"].map((share) => [share, `${share} of the time`] as const),
] as const;

const TRIALS = [
  ["200", "rough: 200 fights a try"],
  ["", "usual: up to 1,000"],
  ["5000", "for print: 5,000"],
] as const;

function CopyTable({ table }: { table: LevelTable }): JSX.Element {
  const copied = useSignal<LevelTable | undefined>(undefined);
  const copy = async (): Promise<void> => {
    const text = `${levelsMarkdown(table).join("\n")}\n`;
    try {
      await navigator.clipboard.writeText(text);
      copied.value = table;
    } catch {
      // The browser refused access to the clipboard.
      download(`${fileStem(table.name)}-by-level.md`, text, "text/markdown");
    }
  };
  return (
    <button type="button" class="worded" aria-live="polite" onClick={copy}>
      {copied.value === table ? "Copied" : "Copy as Markdown"}
    </button>
  );
}

function Levels({ table }: { table: LevelTable }): JSX.Element {
  const { rows, roll, isChance, ended } = table;
  return (
    <>
      <p class="headline">{levelsHeadline(table)}</p>
      {rows.some(({ meetsNobody }) => !meetsNobody) && (
        <>
          <table>
            <TableHead names={["Level", ...(roll ? [rollHeading(table)] : []), "Damage", outcomeHeading(table)]} />
            <tbody>
              {rows.map((row) => (
                <tr key={row.level}>
                  <th scope="row">
                    <button
                      type="button"
                      class="link"
                      title={`Plays the numbers for level ${row.level}`}
                      onClick={() => currentOdds().watch(levelView(table, row), undefined)}
                    >
                      Try {row.level}
                    </button>
                  </th>
                  {roll && (
                    <td>
                      {difficultyWords(table, row)}
                      <small>
                        {percent(row.avoided ?? 0)} {roll.check ? "save" : "miss"}
                      </small>
                    </td>
                  )}
                  <td>
                    {row.damage}
                    {Object.entries(row.others).map(([key, value]) => (
                      <small key={key}>
                        {keyHeading(table, key)} {value}
                      </small>
                    ))}
                  </td>
                  <td>
                    {estimateWords(row.outcome, isChance)}
                    <small>{missWords(row)}</small>
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
          <p class="note">
            Try a level to watch it, and keep its numbers from the banner. {levelNotes(table).join(" ")}
          </p>
          {ended !== "running" && <CopyTable table={table} />}
        </>
      )}
    </>
  );
}

export function LevelsForm({ scenario }: { scenario: Scenario }): JSX.Element {
  const { levelling, forms } = currentOdds();
  const { metric, target, levels, path, avoided, trials } = forms.levels;
  const [whyNot, knobs] = [whyNoLevels(scenario), damageKnobs(scenario)];
  if (whyNot) return <p class="note">This cannot be tuned by level: {whyNot}.</p>;
  return (
    <>
      <Form action="Tune by level" onAsk={() => currentOdds().tuneByLevel()}>
        <TextField label="Make" value={metric} suggestions={outcomesOf(scenario)} />
        <TextField label="Come to" value={target} />
        <TextField label="At levels" value={levels} />
        {knobs.length > 1 && (
          <KnobChoice
            label="By changing"
            knobs={knobs}
            path={path.value ?? knobs[0].path}
            onPick={(knob) => {
              path.value = knob?.path;
            }}
          />
        )}
        <Choice
          label="They avoid it"
          value={avoided.value}
          options={AVOIDED}
          onPick={(picked) => {
            avoided.value = picked;
          }}
        />
        <Choice
          label="Precision"
          value={trials.value}
          options={TRIALS}
          onPick={(picked) => {
            trials.value = picked;
          }}
        />
      </Form>
      <QuestionStatus question={levelling} />
      {levelling.answer.value && <Levels table={levelling.answer.value} />}
    </>
  );
}
