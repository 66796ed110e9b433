import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { type Advice, givesUpWinning } from "../../advice/party/advice.ts";
import type { AdviceWords } from "../../narrate/advice/advice.ts";
import { adviceTable } from "../../narrate/advice/table.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { showWholeMap } from "../board/viewpoint.ts";
import { Form } from "../controls/controls.tsx";
import { encounter, playback } from "../current.ts";
import { tab } from "../mode.ts";
import { QuestionStatus, TableHead } from "../odds/parts.tsx";
import { PartyInputs, type PartyProps } from "./party-inputs.tsx";
import { openAdvice } from "./party-state.ts";
import "./party.css";

function Figures({ advice }: { advice: Advice }): JSX.Element {
  const [names, ...rows] = adviceTable(advice);
  return (
    <table>
      <TableHead names={["Outcome", ...names.slice(1)]} />
      <tbody>
        {rows.map(([name, ...cells]) => (
          <tr key={name}>
            <th scope="row">{name}</th>
            {cells.map((cell, i) => {
              const [value, interval] = cell.split(" (");
              return (
                <td key={names[i + 1]}>
                  {value} <small>({interval}</small>
                </td>
              );
            })}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

interface AnswerProps extends PartyProps {
  readonly advice: Advice;
  readonly words: AdviceWords;
  ask(): void;
}

function Answer({ scenario, open, advice, words, ask }: AnswerProps): JSX.Element {
  const askToWin = (): void => {
    open.goal.value = "win";
    ask();
  };
  const apply = (): void => {
    if (open.apply() && scenario.game) tab.value = "Table";
  };
  return (
    <>
      {words.tradeOffs().map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {givesUpWinning(advice) && (
        <button type="button" class="worded" onClick={askToWin}>
          Find advice that keeps fighting
        </button>
      )}
      {advice.gain && (
        <>
          <div class="row">
            <button type="button" class="primary worded" onClick={apply}>
              {scenario.game ? "Follow it at the table" : "Apply it"}
            </button>
            {!scenario.game && (
              <button type="button" class="worded" onClick={() => open.watch()}>
                Watch it first
              </button>
            )}
          </div>
          <ul>
            {words.moves().map((sentence) => (
              <li key={sentence}>{sentence}</li>
            ))}
          </ul>
        </>
      )}
      <Figures advice={advice} />
      <p class="note">{words.notes().join(" ")}</p>
    </>
  );
}

export function PartyPage({ scenario }: { scenario: Scenario }): JSX.Element | null {
  const open = openAdvice.value;
  const headline = useRef<HTMLParagraphElement>(null);
  if (!open) return null;
  const [advice, words, taken] = [open.advice.value, open.words.value, open.taken.value];
  const isWorking = open.question.progress.value !== undefined;
  const ask = (): void => {
    if (encounter().view.value) encounter().stopLooking();
    else playback().pauseAt(encounter().present);
    showWholeMap();
    open.ask();
    // On a phone the answer is below the form, and out of sight.
    open.question.settled.then(() =>
      requestAnimationFrame(() => headline.current?.scrollIntoView({ block: "nearest" })),
    );
  };
  return (
    <>
      <Form action="Advise the party" onAsk={ask}>
        <PartyInputs scenario={scenario} open={open} />
      </Form>
      <QuestionStatus question={open.question} />
      {isWorking && advice?.gain && <p class="note">So far: {words?.headline()}</p>}
      <div class="party-advice">
        <p ref={headline} class="headline" role="status">
          {isWorking ? "" : taken ? `Taken. ${taken}` : words?.headline()}
        </p>
        {!isWorking && !taken && advice && words && (
          <Answer scenario={scenario} open={open} advice={advice} words={words} ask={ask} />
        )}
        {!taken && open.isStale.value && <p class="note">The fight has changed since the last advice. Ask again.</p>}
      </div>
    </>
  );
}
