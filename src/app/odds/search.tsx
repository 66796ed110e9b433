import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { findsSentence, thousands, tuningSentence } from "../../narrate/odds.ts";
import { find } from "../../odds/find.ts";
import { type Sweep, sweep } from "../../odds/sweep.ts";
import { type Tuning, tune } from "../../odds/tune.ts";
import { rangeAround } from "../../odds/values.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { type Knob, variationWords } from "../../scenario/vary.ts";
import { capital } from "../../scenario/words.ts";
import { Form, TextField } from "../controls.tsx";
import { Chart } from "./chart.tsx";
import { KnobChoice, outcomesOf, useKnobs, Working } from "./parts.tsx";
import { curvePlot, heatPlot } from "./plots.ts";
import { finding, sweeping, tuning, watchVariation, watchView } from "./study.ts";

// The questions that go through many variants or many seeds.

interface AxisInput {
  readonly path: Signal<string>;
  readonly values: Signal<string>;
}

function useAxis(
  knob: Knob | undefined,
  asRange: (values: string) => string = String,
): AxisInput & { pick(knob: Knob | undefined): void } {
  const rangeFor = (one: Knob | undefined): string => (one ? asRange(rangeAround(one.value)) : "");
  const [path, values] = [useSignal(knob?.path ?? ""), useSignal(rangeFor(knob))];
  const pick = (one: Knob | undefined): void => {
    [path.value, values.value] = [one?.path ?? "", rangeFor(one)];
  };
  return { path, values, pick };
}

const axisOf = ({ path, values }: AxisInput): { path: string; values: string } => ({
  path: path.value,
  values: values.value,
});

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
        onPick={({ example, at }) => watchVariation(example, at, variationWords(at))}
      />
      <p class="note">Each played the same {thousands(trials)} seeds. Click one to watch it.</p>
    </>
  );
}

export function SweepForm({ scenario }: { scenario: Scenario }): JSX.Element {
  const knobs = useKnobs(scenario);
  const [first, second] = [useAxis(knobs[0]), useAxis(undefined)];
  const metric = useSignal("someone dies");
  const ask = (): void => {
    const vary = [first, second].map(axisOf).filter(({ path }) => path);
    sweeping.ask((options) => sweep(scenario, { ...options, vary, metric: metric.value }));
  };
  return (
    <>
      <Form action="Sweep" onAsk={ask}>
        <TextField label="Measure" value={metric} suggestions={outcomesOf(scenario)} />
        <KnobChoice label="Vary" knobs={knobs} path={first.path.value} onPick={first.pick} />
        <TextField label="Over" value={first.values} />
        <KnobChoice label="And vary" knobs={knobs} path={second.path.value} onPick={second.pick} optional />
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
    watchVariation(seed, { [path]: value }, `${path} = ${value}`);
  return (
    <>
      <p class="headline">{tuningSentence(answer)}</p>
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
  const knobs = useKnobs(scenario);
  // A tuning picks its own steps.
  const axis = useAxis(knobs[0], (values) => values.replace(/:\d+$/, ""));
  const [metric, target] = [useSignal("someone dies"), useSignal("5%")];
  const ask = (): void =>
    tuning.ask((options) =>
      tune(scenario, { ...options, vary: axisOf(axis), metric: metric.value, target: target.value }),
    );
  return (
    <>
      <Form action="Tune" onAsk={ask}>
        <TextField label="Make" value={metric} suggestions={outcomesOf(scenario)} />
        <TextField label="Come to" value={target} />
        <KnobChoice label="By changing" knobs={knobs} path={axis.path.value} onPick={axis.pick} />
        <TextField label="Within" value={axis.values} />
      </Form>
      <Working question={tuning} />
      {tuning.answer.value && <Tuned answer={tuning.answer.value} />}
    </>
  );
}

export function FindForm({ scenario }: { scenario: Scenario }): JSX.Element {
  const where = useSignal("someone hits a wall and nobody dies");
  const answer = finding.answer.value;
  return (
    <>
      <Form
        action="Find seeds"
        onAsk={() => finding.ask((options) => find(scenario, { ...options, where: where.value, count: 10 }))}
      >
        <TextField label="Where" value={where} suggestions={outcomesOf(scenario)} />
        <p class="note">
          Someone, nobody, everyone, a name or a team; then dies, survives, is down, is caught, is thrown, hits a wall,
          leaves the map, wins, or takes more than 30 damage. Join them with and, or, not.
        </p>
      </Form>
      <Working question={finding} />
      {answer && <p class="headline">{findsSentence(answer)}</p>}
      <div class="row">
        {answer?.seeds.map((seed) => (
          <button key={seed} type="button" class="worded" onClick={() => watchView({ label: "an example", seed })}>
            {seed}
          </button>
        ))}
      </div>
    </>
  );
}
