import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import { sum } from "../../importers/json.ts";
import { thousands } from "../../narrate/figures.ts";
import { LIMITS } from "../../scenario/limits.ts";
import { count } from "../../scenario/words.ts";
import { Dialog } from "../controls/dialog.tsx";
import { IconButton } from "../controls/icon.tsx";
import { type Offered, type Picked, search } from "./bestiaries.ts";

const MOST_SHOWN = 40;

interface Props {
  readonly offered: readonly Offered[];
  onPick(picked: Picked): void;
  onClose(): void;
}

/** Takes some creatures from a file of many, by name. */
export function Picker({ offered, onPick, onClose }: Props): JSX.Element {
  const [typed, picked] = [useSignal(""), useSignal<Picked>(new Map())];
  const field = useRef<HTMLInputElement>(null);
  useLayoutEffect(() => field.current?.focus(), []);
  const found = useMemo(() => search(offered, typed.value), [offered, typed.value]);
  const total = sum([...picked.value.values()]);
  const add = (place: number, more: number): void => {
    const times = (picked.value.get(place) ?? 0) + more;
    if (times >= 0 && total + more <= LIMITS.creatures) picked.value = new Map(picked.value).set(place, times);
  };
  const taken = [...picked.value].filter(([, times]) => times > 0);
  return (
    <Dialog title="Pick creatures" onClose={onClose}>
      <label class="field">
        <span>Name</span>
        <input
          ref={field}
          type="text"
          value={typed}
          placeholder="Enter takes the first"
          spellcheck={false}
          autocomplete="off"
          onInput={({ currentTarget }) => {
            typed.value = currentTarget.value;
          }}
          onKeyDown={({ key, currentTarget }) => {
            const [first] = key === "Enter" && typed.value.trim() ? search(offered, typed.value) : [];
            if (first === undefined) return;
            add(first, 1);
            currentTarget.select();
          }}
        />
      </label>
      <p class="note" role="status">
        {typed.value.trim() ? `${thousands(found.length)} of ` : ""}
        {thousands(offered.length)} creatures{found.length > MOST_SHOWN && `; the first ${MOST_SHOWN} are shown`}.
      </p>
      <ul class="offered">
        {found.slice(0, MOST_SHOWN).map((place) => {
          const [{ name, about }, times = 0] = [offered[place], picked.value.get(place)];
          return (
            <li key={place}>
              <button type="button" class="entry" aria-current={times > 0} onClick={() => add(place, 1)}>
                <strong>{name}</strong> <small>{about}</small> {times > 0 && <b>×{times}</b>}
              </button>
            </li>
          );
        })}
      </ul>
      {taken.length > 0 && (
        <ul class="picked" aria-label="Picked">
          {taken.map(([place, times]) => (
            <li key={place}>
              {offered[place].name} ×{times}
              <IconButton icon="minus" label={`One fewer: ${offered[place].name}`} onClick={() => add(place, -1)} />
            </li>
          ))}
        </ul>
      )}
      <div class="row">
        <button type="button" class="primary worded" disabled={total === 0} onClick={() => onPick(picked.value)}>
          {total === 0 ? "Add" : `Add ${count(total, "creature")}`}
        </button>
        {offered.length <= LIMITS.creatures && (
          <button type="button" class="worded" onClick={() => onPick(new Map(offered.map((_, place) => [place, 1])))}>
            Add all {offered.length}
          </button>
        )}
      </div>
    </Dialog>
  );
}
