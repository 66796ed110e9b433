import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { findsSentence, thousands, tuningSentence } from "../../narrate/odds/odds.ts";
import { canThrow } from "../../odds/throws.ts";
import type { Sweep } from "../../odds/tuning/sweep.ts";
import type { Tuning } from "../../odds/tuning/tune.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { capital } from "../../scenario/words.ts";
import { Form, TextField } from "../controls/controls.tsx";
import { Chart } from "./chart.tsx";
import { chancesIn, KnobChoice, outcomesOf, Working } from "./parts.tsx";
import { curvePlot, heatPlot } from "./plots.ts";
import { questions } from "./study.ts";
import { variantView } from "./views.ts";

// The questions that go through many variants or many seeds.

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
        onPick={({ example, at }) => questions().watch(variantView(at), example)}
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
  } = questions();
  const { first, second, metric } = forms.sweep;
  return (
    <>
      <Form action="Sweep" onAsk={() => questions().sweep()}>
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
      <Working question={sweeping} />
      {sweeping.answer.value && <SweepPlot answer={sweeping.answer.value} />}
    </>
  );
}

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
    questions().watch(variantView({ [path]: value }), seed);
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
  } = questions();
  const { axis, metric, target } = forms.tune;
  return (
    <>
      <Form action="Tune" onAsk={() => questions().tune()}>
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
      <Working question={tuning} />
      {tuning.answer.value && <Tuned answer={tuning.answer.value} />}
    </>
  );
}

export function FindForm({ scenario }: { scenario: Scenario }): JSX.Element {
  const { finding, forms } = questions();
  const { where } = forms.find;
  const answer = finding.answer.value;
  return (
    <>
      <Form action="Find seeds" onAsk={() => questions().find()}>
        <TextField label="Where" value={where} suggestions={chancesIn(scenario)} />
        <p class="note">
          Someone, nobody, everyone, at least 3 neutrals, a name or a team; then dies, survives, is saved, is down, is
          threatened, is caught, {canThrow(scenario) && "is thrown, hits a wall, leaves the map, "}wins, or takes more
          than 30 damage.
          {scenario.map.buildings.length + scenario.map.objects.length > 0 &&
            " A building loses its roof, falls, goes or stands, and an object is toppled."}{" "}
          Join them with and, or, not.
        </p>
      </Form>
      <Working question={finding} />
      {answer && <p class="headline">{findsSentence(answer)}</p>}
      <div class="row">
        {answer?.seeds.map((seed) => (
          <button key={seed} type="button" class="worded" onClick={() => questions().watchOwn(seed)}>
            {seed}
          </button>
        ))}
      </div>
    </>
  );
}
