import type { ComponentChildren, JSX } from "preact";
import type { Rules } from "../../../engine/rules.ts";
import { capital } from "../../../scenario/words.ts";
import { Choice } from "../../controls/controls.tsx";
import { Entry } from "../../controls/entry.tsx";
import { Adder, Removable } from "../../controls/lists.tsx";
import { Tick } from "../../controls/tick-field.tsx";
import { encounter } from "../../current.ts";
import { conditionsOf } from "../changes/traits.ts";
import type { PieceProps } from "../forms/creature-edits.ts";
import { changeDesign } from "./designs.ts";
import type { Field } from "./field-maker.ts";
import { type Fold, foldsOf } from "./folds.ts";

interface InputProps {
  readonly field: Field;
  readonly settings: Rules;
  set(value: unknown): boolean;
}

type Condition = { readonly id: string; readonly rounds?: string; readonly intensity?: string };

function Conditions({ field, settings, set }: InputProps): JSX.Element {
  const all = (field.value ?? []) as Condition[];
  const change = (i: number, keys: Partial<Condition>): boolean => set(all.with(i, { ...all[i], ...keys }));
  const hasIntensity = (id: string): boolean => Object.hasOwn(settings.moves, id);
  return (
    <>
      {all.map(({ id, rounds, intensity }, i) => (
        <Removable key={id} what={id} onRemove={() => set(all.toSpliced(i, 1))}>
          <Entry
            label={`${capital(id)}, rounds`}
            value={rounds}
            placeholder={intensity ? "as usual" : "until ended"}
            onSet={(typed) => change(i, { rounds: typed, intensity: hasIntensity(id) ? intensity : undefined })}
          />
          {intensity && hasIntensity(id) && (
            <Choice
              label="Intensity"
              value={intensity}
              options={settings.intensities.map((one) => [one, one])}
              onPick={(picked) => change(i, { intensity: picked })}
            />
          )}
        </Removable>
      ))}
      <Adder
        label={field.label}
        prompt="a condition…"
        options={conditionsOf(settings).filter((one) => !all.some(({ id }) => id === one))}
        onPick={(id) => set([...all, { id }])}
      />
    </>
  );
}

function Input(props: InputProps): JSX.Element {
  const { field, set } = props;
  const { type, label, value, options = [], placeholder, suggestions } = field;
  if (type === "conditions") return <Conditions {...props} />;
  if (type === "tick") return <Tick label={label} checked={Boolean(value)} onSet={set} />;
  if (type === "choice") return <Choice label={label} value={String(value ?? "")} options={options} onPick={set} />;
  if (type === "text")
    return <Entry {...{ label, placeholder, suggestions }} value={String(value ?? "")} onSet={set} />;
  const picked = (value ?? []) as string[];
  return (
    <>
      {options.map(([one, words]) => (
        <Tick
          key={one}
          label={`${label} ${words}`}
          checked={picked.includes(one)}
          onSet={(on) => set(on ? [...picked, one] : picked.filter((other) => other !== one))}
        />
      ))}
    </>
  );
}

/** A closed fold says whether anything in it is in use. */
function inUse({ fields }: Fold): boolean {
  return fields.some(({ value }) => (Array.isArray(value) ? value.length > 0 : Boolean(value)));
}

/** `children` follow the fields on what it is. */
export function DesignForm({ scenario, index, children }: PieceProps & { children: ComponentChildren }): JSX.Element {
  const { book, map, hazards } = scenario;
  const setterOf = (field: Field) => (value: unknown) =>
    encounter().edit((file, now) => changeDesign(file, now, index, field.changes(value), encounter().content.value));
  return (
    <>
      {foldsOf(hazards[index].rules, book, map.layout !== "square").map((fold, i) => {
        const { title, isOpen, fields } = fold;
        const inputs = fields.map((field) => (
          <Input key={field.key} field={field} settings={book.settings} set={setterOf(field)} />
        ));
        return isOpen ? (
          <section key={i} class="form" aria-label={title}>
            {i > 0 && <h2>{title}</h2>}
            {inputs}
            {i === 0 && children}
          </section>
        ) : (
          <details key={title} aria-label={title}>
            <summary>
              {title} <small>{inUse(fold) && "in use"}</small>
            </summary>
            {inputs}
          </details>
        );
      })}
    </>
  );
}
