import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { formatDice } from "../../../dice/dice.ts";
import type { HealSpec, TeleportSpec } from "../../../engine/creatures/sheet.ts";
import { gameName } from "../../../rules/game-names.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import { capital } from "../../../scenario/words.ts";
import { attackWords, healWords, usualActions } from "../../cards/sheet-words.ts";
import { Entry } from "../../controls/entry.tsx";
import { Adder } from "../../controls/lists.tsx";
import { Tick } from "../../controls/tick-field.tsx";
import { type AbilityList, addAbility, removeAbility, setMultiattack } from "../changes/abilities.ts";
import { setTeleport, setTeleportKey } from "../changes/traits.ts";
import { AttackFields } from "./attack-fields.tsx";
import { editCreature, inCells, type PieceProps, type Setter, setterOf } from "./creature-edits.ts";
import { newAttacks, newHeal } from "./new-abilities.ts";

/** What heals and teleports have in common. */
function UseFields({
  ability,
  scenario,
  set,
}: {
  ability: HealSpec | TeleportSpec;
  scenario: Scenario;
  set: Setter;
}): JSX.Element {
  const { settings } = scenario.book;
  const { range, uses, actions, quick = false } = ability;
  const hasActions = settings.turn === "three-actions";
  return (
    <>
      <Entry label={inCells("Range", scenario)} value={range} onSet={set("range")} />
      <Entry label="Uses" value={uses} placeholder="no limit" onSet={set("uses")} />
      {(hasActions || actions) && (
        <Entry label="Actions" value={actions} placeholder={String(usualActions(ability))} onSet={set("actions")} />
      )}
      {(!hasActions || quick) && (
        <Tick label="Quick: it leaves the turn's action free" checked={quick} onSet={(on) => set("quick")(on)} />
      )}
    </>
  );
}

interface FoldedProps {
  readonly name: string;
  readonly words: string;
  readonly isNew: boolean;
  readonly children: ComponentChildren;
  onRemove(): void;
}

/** One line, which opens on its fields. */
function Folded({ name, words, isNew, children, onRemove }: FoldedProps): JSX.Element {
  return (
    <details class="ability" open={isNew}>
      <summary>
        {capital(name)} <small>{words}</small>
      </summary>
      {children}
      <button type="button" class="link" onClick={onRemove}>
        Remove the {name}
      </button>
    </details>
  );
}

/** Adds to a list and removes from it. The rows are made anew after a removal, so that no other takes its open place. */
function useList(index: number, list: AbilityList, length: number) {
  const [added, removals] = [useSignal(-1), useSignal(0)];
  return {
    keyOf: (position: number): string => `${removals.value} ${position}`,
    isNew: (position: number): boolean => position === added.value,
    add(entry: { readonly name: string }): void {
      if (editCreature(index, (subject) => addAbility(subject, list, entry))) added.value = length;
    },
    remove(position: number): void {
      if (!editCreature(index, (subject) => removeAbility(subject, list, position))) return;
      added.value = -1;
      removals.value++;
    },
  };
}

export function Attacks({ scenario, index }: PieceProps): JSX.Element {
  const { book } = scenario;
  const sheet = scenario.creatures[index];
  const { attacks, multiattack = 1 } = sheet;
  const [list, offered] = [useList(index, "attacks", attacks.length), newAttacks(book, sheet)];
  const { turn } = book.settings;
  const hasMultiattack = turn === "move-and-action" || turn === "full-attack";
  return (
    <details>
      <summary>
        Attacks <small>{attacks.map(({ name }) => name).join(", ")}</small>
      </summary>
      {attacks.map((attack, i) => (
        <Folded
          key={list.keyOf(i)}
          name={attack.name}
          words={attackWords(scenario, attack)}
          isNew={list.isNew(i)}
          onRemove={() => list.remove(i)}
        >
          <AttackFields scenario={scenario} index={index} position={i} />
        </Folded>
      ))}
      <Adder label="New attack" options={Object.keys(offered)} onPick={(one) => list.add(offered[one])} />
      {(hasMultiattack || multiattack !== 1) && (
        <>
          <Entry
            label={turn === "full-attack" ? "Full attack" : "Multiattack"}
            value={[multiattack].flat().join(", ")}
            onSet={(typed) => editCreature(index, (subject) => setMultiattack(subject, typed))}
          />
          <p class="note">
            {hasMultiattack
              ? "How many attacks it makes in a turn, or their names: bite, claw, claw."
              : `It does nothing in ${gameName(book.id)}.`}
          </p>
        </>
      )}
    </details>
  );
}

export function Heals({ scenario, index }: PieceProps): JSX.Element {
  const { heals = [] } = scenario.creatures[index];
  const list = useList(index, "heals", heals.length);
  return (
    <>
      {heals.map((heal, i) => {
        const set = setterOf(index, "heals", i);
        return (
          <Folded
            key={list.keyOf(i)}
            name={heal.name}
            words={healWords(scenario, heal)}
            isNew={list.isNew(i)}
            onRemove={() => list.remove(i)}
          >
            <Entry label="Called" value={heal.name} onSet={set("name")} />
            <Entry label="Heals" value={formatDice(heal.amount)} onSet={set("amount")} />
            <UseFields ability={heal} scenario={scenario} set={set} />
          </Folded>
        );
      })}
      <button type="button" class="link" onClick={() => list.add(newHeal(scenario.book))}>
        Add a heal
      </button>
    </>
  );
}

export function Teleport({ scenario, index }: PieceProps): JSX.Element {
  const { teleport } = scenario.creatures[index];
  const set: Setter = (key) => (value) => editCreature(index, (subject) => setTeleportKey(subject, key, value));
  return (
    <>
      <Tick
        label="Teleports"
        checked={teleport !== undefined}
        onSet={(on) => editCreature(index, (subject) => setTeleport(subject, on))}
      />
      {teleport && (
        <fieldset class="ability" aria-label="Its teleport">
          <Entry label="Called" value={teleport.name} onSet={set("name")} />
          <UseFields ability={teleport} scenario={scenario} set={set} />
        </fieldset>
      )}
    </>
  );
}
