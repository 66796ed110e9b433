import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { tuningSentence } from "../../narrate/odds/odds.ts";
import type { Tuning } from "../../odds/tuning/tune.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { capital } from "../../scenario/words.ts";
import { Form, TextField } from "../controls/controls.tsx";
import { Chart } from "./chart.tsx";
import { currentOdds } from "./current.ts";
import { KnobChoice, QuestionStatus } from "./parts.tsx";
import { curvePlot } from "./plots.ts";
import { outcomesOf } from "./suggestions.ts";
import { variantView } from "./views.ts";

function Tuned({ answer }: { answer: Tuning }): JSX.Element {
  const { tried, path, isChance, target, best, metric, verdict } = answer;
  const options = useMemo(
    () =>
      curvePlot(
        tried,
        ({ at }) => at,
        path,
        tried.map(({ at }) => at),
        isChance,
        target,
      ),
    [answer],
  );
  const show = (seed: string | undefined, value: string): void =>
    currentOdds().watch(variantView({ [path]: value }), seed);
  return (
    <>
      <p class="headline">{tuningSentence(answer)}</p>
      {verdict === "out-of-range" && (
        <p class="note">That was by changing {path}. Try another number, or a wider range.</p>
      )}
      {best && verdict !== "out-of-range" && (
        <button type="button" class="worded" onClick={() => show(undefined, best.value)}>
          Watch it with {best.value}
        </button>
      )}
      {tried.length > 0 && (
        <Chart<Tuning["tried"][number]>
          title={`${capital(metric)}, for the values tried`}
          options={options}
          onPick={({ example, at }) => show(example, at)}
        />
      )}
    </>
  );
}

export function TuneForm({ scenario }: { scenario: Scenario }): JSX.Element {
  const {
    tuning,
    forms,
    knobs: { value: knobs },
  } = currentOdds();
  const { axis, metric, target } = forms.tune;
  return (
    <>
      <Form action="Tune" onAsk={() => currentOdds().tune()}>
        <TextField label="Make" value={metric} suggestions={outcomesOf(scenario)} />
        <TextField label="Come to" value={target} />
        <KnobChoice
          label="By changing"
          knobs={knobs}
          path={axis.path.value}
          onPick={(knob) => axis.pick(knob)}
          none="whichever number gets there"
        />
        {axis.path.value && <TextField label="Within" value={axis.values} />}
      </Form>
      <QuestionStatus question={tuning} />
      {tuning.answer.value && <Tuned answer={tuning.answer.value} />}
    </>
  );
}
