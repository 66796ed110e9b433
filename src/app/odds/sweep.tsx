import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { thousands } from "../../narrate/figures.ts";
import type { Sweep } from "../../odds/tuning/sweep.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { capital } from "../../scenario/words.ts";
import { Form, TextField } from "../controls/controls.tsx";
import { Chart } from "./chart.tsx";
import { currentOdds } from "./current.ts";
import { KnobChoice, QuestionStatus } from "./parts.tsx";
import { curvePlot, heatPlot } from "./plots.ts";
import { outcomesOf } from "./suggestions.ts";
import { variantView } from "./views.ts";

function SweepPlot({ answer }: { answer: Sweep }): JSX.Element {
  const { points, axes, isChance, metric, trials } = answer;
  const [{ path, values }] = axes;
  const options = useMemo(
    () => (axes.length > 1 ? heatPlot(answer) : curvePlot(points, ({ at }) => at[path], path, values, isChance)),
    [answer],
  );
  return (
    <>
      <Chart<Sweep["points"][number]>
        title={capital(metric)}
        options={options}
        onPick={({ example, at }) => currentOdds().watch(variantView(at), example)}
      />
      <p class="note">Each played the same {thousands(trials)} seeds. Click one to watch it.</p>
    </>
  );
}

export function SweepForm({ scenario }: { scenario: Scenario }): JSX.Element {
  const {
    sweeping,
    forms,
    knobs: { value: knobs },
  } = currentOdds();
  const { first, second, metric } = forms.sweep;
  return (
    <>
      <Form action="Sweep" onAsk={() => currentOdds().sweep()}>
        <TextField label="Measure" value={metric} suggestions={outcomesOf(scenario)} />
        <KnobChoice label="Vary" knobs={knobs} path={first.path.value} onPick={(knob) => first.pick(knob)} />
        <TextField label="Over" value={first.values} />
        <KnobChoice
          label="And vary"
          knobs={knobs}
          path={second.path.value}
          onPick={(knob) => second.pick(knob)}
          none="nothing"
        />
        {second.path.value && <TextField label="And over" value={second.values} />}
      </Form>
      <QuestionStatus question={sweeping} />
      {sweeping.answer.value && <SweepPlot answer={sweeping.answer.value} />}
    </>
  );
}
