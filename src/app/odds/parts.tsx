import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { usualMetrics } from "../../odds/compare.ts";
import { neutralsOf } from "../../odds/sides.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import type { Knob } from "../../scenario/variants/knobs.ts";
import { Choice, ProgressBar } from "../controls/controls.tsx";
import { closeCall } from "./forms.ts";

/** A question's progress with a way to cancel it, or why it failed. */
export function Working({
  question,
}: {
  question: {
    progress: ReadonlySignal<number | undefined>;
    failure: ReadonlySignal<string | undefined>;
    cancel(): void;
  };
}): JSX.Element {
  const { progress, failure } = question;
  if (failure.value) {
    return (
      <p class="warning" role="alert">
        {failure.value}
      </p>
    );
  }
  return <ProgressBar label="Fights played" share={progress.value} onStop={() => question.cancel()} />;
}

/** A number that plays an example when there is one. */
export function Example({
  seed,
  title,
  onWatch,
  children,
}: {
  seed: string | undefined;
  title?: string;
  onWatch(seed: string): void;
  children: ComponentChildren;
}): JSX.Element {
  if (!seed) return <span title={title}>{children}</span>;
  return (
    <button
      type="button"
      class="link"
      title={[title, `Plays seed ${seed}`].filter(Boolean).join(". ")}
      onClick={() => onWatch(seed)}
    >
      {children}
    </button>
  );
}

export function Heading({ names }: { names: readonly string[] }): JSX.Element {
  return (
    <thead>
      <tr>
        {names.map((name) => (
          <th key={name} scope="col">
            {name}
          </th>
        ))}
      </tr>
    </thead>
  );
}

interface KnobProps {
  readonly label: string;
  readonly knobs: readonly Knob[];
  readonly path: string;
  /** The words for picking no number, if that is allowed. */
  readonly none?: string;
  onPick(knob: Knob | undefined): void;
}

export function KnobChoice({ label, knobs, path, none, onPick }: KnobProps): JSX.Element {
  const options = knobs.map((knob) => [knob.path, `${knob.path} (now ${knob.value})`] as const);
  return (
    <Choice
      label={label}
      value={path}
      options={none ? [["", none], ...options] : options}
      onPick={(picked) => onPick(knobs.find((knob) => knob.path === picked))}
    />
  );
}

export function outcomesOf(scenario: Scenario): string[] {
  const { buildings, objects } = scenario.map;
  const neutrals = neutralsOf(scenario).length;
  return [
    ...usualMetrics(scenario),
    closeCall(scenario),
    ...(neutrals > 1 ? [`at least ${Math.ceil(neutrals / 2)} neutrals survive`] : []),
    ...scenario.creatures.slice(0, 8).map(({ name }) => `${name} dies`),
    ...buildings
      .slice(0, 4)
      .flatMap(({ id, rules }) => [...(rules.fence ? [] : [`${id} loses its roof`]), `${id} stands`]),
    ...(objects.length > 1 ? ["objects toppled"] : []),
    ...objects
      .filter(({ rules }) => rules.topples)
      .slice(0, 3)
      .map(({ id }) => `${id} is toppled`),
  ];
}

/** Those that happen or not. */
export function chancesIn(scenario: Scenario): string[] {
  return outcomesOf(scenario).filter((text) => !/^(party damage|neutrals \w+|objects toppled)$/.test(text));
}
