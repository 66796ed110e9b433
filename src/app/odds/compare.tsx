import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { comparisonSentence, differenceWords, intervalWords, thousands, valueWords } from "../../narrate/odds.ts";
import { type Comparison, compare } from "../../odds/compare.ts";
import { rangeAround, valuesOf } from "../../odds/values.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { type Knob, vary } from "../../scenario/vary.ts";
import { scenarioOf } from "../encounter/source.ts";
import { sourceOf } from "../opening.ts";
import { Chart } from "./chart.tsx";
import { Example, KnobChoice, useKnobs, Working } from "./parts.tsx";
import { differencesPlot } from "./plots.ts";
import { comparison, watchVariation, watchView } from "./study.ts";

function Differences({ answer, onWatchB }: { answer: Comparison; onWatchB(seed: string): void }): JSX.Element {
  const plot = useMemo(() => differencesPlot(answer), [answer]);
  return (
    <>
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
                  onWatch={(seed) => watchView({ label: "an example", seed })}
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

/** A is the open scenario. B is the same with one number on a slider, or another file. */
export function Compare({ scenario }: { scenario: Scenario }): JSX.Element {
  const knobs = useKnobs(scenario);
  const knob = useSignal<Knob>(knobs[0]);
  const place = useSignal(0);
  const files = useSignal<File[]>([]);
  const b = useSignal<((seed: string) => void) | undefined>(undefined);
  const values = valuesOf(rangeAround(knob.value.value));
  const [{ path }, value, picked] = [knob.value, values[place.value], files.value];
  useEffect(() => {
    comparison.ask(async (options) => {
      const source = picked.length > 0 ? await sourceOf(picked) : undefined;
      const other = source ? scenarioOf(source) : vary(scenario, { [path]: value });
      b.value = (seed) =>
        source
          ? watchView({ label: `another file: ${other.name}`, seed, source })
          : watchVariation(seed, { [path]: value }, `${path} = ${value}`);
      return compare(scenario, other, options);
    });
    return () => comparison.cancel();
  }, [scenario, path, value, picked, b]);
  return (
    <>
      <p class="note">
        A is this scenario. B is {picked.length > 0 ? picked[0].name : "the same with one number changed"}.
      </p>
      <KnobChoice
        label="Change"
        knobs={knobs}
        path={path}
        onPick={(chosen = knobs[0]) => {
          [knob.value, place.value, files.value] = [chosen, 0, []];
        }}
      />
      <label class="field">
        <span>To {value}</span>
        <input
          type="range"
          min={0}
          max={values.length - 1}
          value={place}
          aria-valuetext={value}
          onInput={({ currentTarget }) => {
            [place.value, files.value] = [currentTarget.valueAsNumber, []];
          }}
        />
      </label>
      <button
        type="button"
        class="link"
        onClick={() => {
          const picker = Object.assign(document.createElement("input"), { type: "file", multiple: true });
          picker.onchange = () => {
            files.value = [...(picker.files ?? [])];
          };
          picker.click();
        }}
      >
        Or compare with another file
      </button>
      <Working question={comparison} />
      {comparison.answer.value && <Differences answer={comparison.answer.value} onWatchB={(seed) => b.value?.(seed)} />}
    </>
  );
}
