import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { differenceWords, intervalWords, thousands, valueWords } from "../../narrate/figures.ts";
import { comparisonSentence } from "../../narrate/odds/odds.ts";
import { sourceOf } from "../opening.ts";
import { Chart } from "./chart.tsx";
import { currentOdds } from "./current.ts";
import type { Compared } from "./pairs.ts";
import { Example, KnobChoice, QuestionStatus } from "./parts.tsx";
import { differencesPlot } from "./plots.ts";

function Differences({ answer }: { answer: Compared }): JSX.Element {
  const plot = useMemo(() => differencesPlot(answer), [answer]);
  const onWatchB = (seed: string): void => currentOdds().watch(answer.viewOfB, seed);
  return (
    <>
      {answer.warnings.map((warning) => (
        <p key={warning} class="warning">
          {warning}
        </p>
      ))}
      <p class="headline">{comparisonSentence(answer)}</p>
      <table>
        <thead>
          <tr>
            <th scope="col">Outcome</th>
            <th scope="col">A</th>
            <th scope="col">B</th>
            <th scope="col">B less A</th>
          </tr>
        </thead>
        <tbody>
          {answer.metrics.map(({ metric, isChance, a, b, difference }) => (
            <tr key={metric}>
              <th scope="row">{metric}</th>
              <td>
                <Example
                  seed={a.example}
                  title={intervalWords(a, isChance)}
                  onWatch={(seed) => currentOdds().watch(answer.viewOfA, seed)}
                >
                  {valueWords(a.value, isChance)}
                </Example>
              </td>
              <td>
                <Example seed={b.example} title={intervalWords(b, isChance)} onWatch={onWatchB}>
                  {valueWords(b.value, isChance)}
                </Example>
              </td>
              <td>
                <Example seed={difference.example} onWatch={onWatchB}>
                  {differenceWords(difference, isChance)}
                </Example>
                <small>{intervalWords(difference, isChance)}</small>
              </td>
            </tr>
          ))}
        </tbody>
      </table>
      <Chart title="B less A" options={plot} />
      <p class="note">Both played the same {thousands(answer.trials)} seeds.</p>
    </>
  );
}

function pickOtherFile(): void {
  const { forms, comparison } = currentOdds();
  const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
  picker.onchange = () => {
    if (!picker.files?.length) return;
    sourceOf([...picker.files]).then(
      (source) => {
        forms.compare.other.value = source;
      },
      (error: Error) => {
        comparison.failure.value = error.message;
      },
    );
  };
  picker.click();
}

/** A is the open scenario. B is the same with one number on a slider, or another file. */
export function Compare(): JSX.Element {
  const { comparison, knobs, forms } = currentOdds();
  const form = forms.compare;
  const [other, values, value] = [form.other.value, form.values.value, form.value.value];
  return (
    <>
      <p class="note">A is your encounter. B is {other ? other.file : "the same with one number changed"}.</p>
      {other ? (
        <button
          type="button"
          class="link"
          onClick={() => {
            form.other.value = undefined;
          }}
        >
          Or change one number
        </button>
      ) : (
        <>
          <KnobChoice
            label="Change"
            knobs={knobs.value}
            path={form.knob.value.path}
            onPick={(knob) => form.pick(knob)}
          />
          <label class="field">
            <span>To {value}</span>
            <input
              type="range"
              min={0}
              max={values.length - 1}
              value={values.indexOf(value)}
              aria-valuetext={value}
              onInput={({ currentTarget }) => form.pick(form.knob.value, values[currentTarget.valueAsNumber])}
            />
          </label>
        </>
      )}
      <button type="button" class="link" onClick={pickOtherFile}>
        Or compare with another file
      </button>
      <QuestionStatus question={comparison} />
      {comparison.answer.value && <Differences answer={comparison.answer.value} />}
    </>
  );
}
