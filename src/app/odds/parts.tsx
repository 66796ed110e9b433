import type { ReadonlySignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import type { Knob } from "../../scenario/variants/knobs.ts";
import { Choice, ErrorMessage, ProgressBar } from "../controls/controls.tsx";

/** A question's progress with a way to cancel it, or why it failed. */
export function QuestionStatus({
  question,
}: {
  question: {
    progress: ReadonlySignal<number | undefined>;
    failure: ReadonlySignal<string | undefined>;
    cancel(): void;
  };
}): JSX.Element {
  const { progress, failure } = question;
  if (failure.value) return <ErrorMessage message={failure.value} />;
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

export function TableHead({ names }: { names: readonly string[] }): JSX.Element {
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
