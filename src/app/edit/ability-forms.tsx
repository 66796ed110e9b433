import { useSignal } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { formatDice } from "../../dice/dice.ts";
import { actionsFor } from "../../engine/actions/multiattack.ts";
import { DAMAGE_TYPES } from "../../engine/damage-types.ts";
import { naturalCritical } from "../../engine/perils/contest.ts";
import type { Rules } from "../../engine/rules.ts";
import type { HealSpec, TeleportSpec } from "../../engine/sheet.ts";
import { WEAPONS } from "../../engine/weather/spec.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import { capital, term } from "../../scenario/words.ts";
import { Choice } from "../controls.tsx";
import { encounter } from "../current.ts";
import { attackWords, healWords } from "../sheet-words.ts";
import {
  type AbilityKey,
  type AbilityList,
  type AttackRoll,
  addAbility,
  removeAbility,
  rollKindOf,
  setAbility,
  setConditionKey,
  setHalfOnSuccess,
  setMultiattack,
  setRoll,
  spliceConditions,
} from "./abilities.ts";
import { Adder, Entry, Removable, Tick } from "./fields.tsx";
import { newAttacks, newHeal } from "./new-abilities.ts";
import { conditionsOf, type Subject, setTeleport, setTeleportKey } from "./traits.ts";

export interface PieceProps {
  readonly scenario: Scenario;
  readonly index: number;
}

export function editCreature(index: number, change: (subject: Subject) => void): boolean {
  return encounter().edit((file, scenario) => change({ file, scenario, index }));
}

type Setter = (key: AbilityKey) => (value: unknown) => boolean;

function setterOf(index: number, list: AbilityList, position: number): Setter {
  return (key) => (value) => editCreature(index, (subject) => setAbility(subject, list, position, key, value));
}

const same = (words: readonly string[]): [string, string][] => words.map((one) => [one, capital(term(one))]);

function Conditions({ scenario, index, position }: PieceProps & { position: number }): JSX.Element {
  const { settings } = scenario.book;
  const { conditions = [] } = scenario.creatures[index].attacks[position];
  const splice = (start: number, removed: number, ...added: string[]): boolean =>
    editCreature(index, (subject) => spliceConditions(subject, position, start, removed, ...added));
  const set = (i: number, key: "rounds" | "intensity") => (value: string | undefined) =>
    editCreature(index, (subject) => setConditionKey(subject, position, i, key, value));
  return (
    <>
      {conditions.map(({ id, rounds, intensity }, i) => (
        <Removable key={id} what={id} onRemove={() => splice(i, 1)}>
          <Entry
            label={`${capital(id)}, rounds`}
            value={rounds && formatDice(rounds)}
            placeholder={intensity ? formatDice(settings.conditionRounds) : "until ended"}
            onSet={set(i, "rounds")}
          />
          {intensity && Object.hasOwn(settings.moves, id) && (
            <Choice
              label="Intensity"
              value={intensity}
              options={same(settings.intensities)}
              onPick={set(i, "intensity")}
            />
          )}
        </Removable>
      ))}
      <Adder
        label="Also leaves"
        prompt="a condition…"
        options={conditionsOf(settings).filter((one) => !conditions.some(({ id }) => id === one))}
        onPick={(id) => splice(conditions.length, 0, id)}
      />
    </>
  );
}

/** A key that does nothing under these rules is shown only while the creature has it. */
function AttackFields({ scenario, index, position }: PieceProps & { position: number }): JSX.Element {
  const { settings, creatures } = scenario.book;
  const attack = scenario.creatures[index].attacks[position];
  const { check, damage, radius, uses, recharge, threat, multiplier, agile, actions } = attack;
  const [set, roll] = [setterOf(index, "attacks", position), rollKindOf(attack)];
  const hasActions = settings.turn === "three-actions";
  const criticals = roll === "attack" ? naturalCritical(settings) : undefined;
  const rolls: [AttackRoll, string][] = [
    ["attack", "to hit"],
    ["save", "the target saves"],
  ];
  if ((uses ?? recharge ?? radius) !== undefined) rolls.push(["none", "none: it always hits"]);
  const defenses = Object.keys(creatures.adventurer.defenses);
  return (
    <>
      <Entry label="Called" value={attack.name} onSet={set("name")} />
      <Choice
        label="Roll"
        value={roll}
        options={rolls}
        onPick={(one) => editCreature(index, (subject) => setRoll(subject, position, one))}
      />
      {roll === "attack" && <Entry label="Attack" value={attack.attack} onSet={set("attack")} />}
      {roll === "attack" && defenses.length > 1 && (
        <Choice
          label="Against"
          value={attack.against ?? settings.armor}
          options={same(defenses)}
          onPick={set("against")}
        />
      )}
      {check && (
        <>
          <Choice
            label="Save"
            value={check}
            options={same(Object.keys(creatures.adventurer.skills))}
            onPick={set("check")}
          />
          <Entry label={settings.pool ? "Successes" : "DC"} value={attack.dc} onSet={set("dc")} />
        </>
      )}
      <Entry
        label="Damage"
        value={damage && formatDice(damage)}
        placeholder="2d6+3 slashing + 1d6 fire"
        onSet={set("damage")}
      />
      {damage && (
        <Entry
          label="Damage type"
          value={attack.damageType}
          placeholder="none"
          suggestions={DAMAGE_TYPES}
          onSet={set("damageType")}
        />
      )}
      {check && damage && (
        <Tick
          label={
            settings.naturals === "degrees" ? "Basic save: half, or double on a critical failure" : "Half on a success"
          }
          checked={attack.onMiss?.share === 0.5}
          onSet={(on) => editCreature(index, (subject) => setHalfOnSuccess(subject, position, on))}
        />
      )}
      <Entry label="Range" value={attack.range} onSet={set("range")} />
      <Entry label="Radius" value={radius} placeholder="one target" onSet={set("radius")} />
      <Entry label="Uses" value={uses} placeholder={recharge ? "it recharges" : "no limit"} onSet={set("uses")} />
      <details>
        <summary>More about it</summary>
        <Choice
          label="Weapon"
          value={attack.weapon}
          options={WEAPONS.map((one) => [one, one])}
          onPick={set("weapon")}
        />
        <Entry label="Recharge" value={recharge} placeholder="on a d6, such as 5-6" onSet={set("recharge")} />
        {(criticals || threat) && (
          <Entry label="Critical on" value={threat} placeholder="20, or such as 19-20" onSet={set("threat")} />
        )}
        {(criticals || multiplier) && (
          <Entry label="Multiplier" value={multiplier} placeholder="2" onSet={set("multiplier")} />
        )}
        {(hasActions || actions) && (
          <Entry label="Actions" value={actions} placeholder={String(actionsFor(attack))} onSet={set("actions")} />
        )}
        {((hasActions && roll === "attack") || agile) && (
          <Tick label="Agile" checked={agile ?? false} onSet={(on) => set("agile")(on || undefined)} />
        )}
        <Conditions scenario={scenario} index={index} position={position} />
      </details>
    </>
  );
}

/** What heals and teleports have in common. */
function UseFields({
  ability,
  settings,
  set,
}: {
  ability: HealSpec | TeleportSpec;
  settings: Rules;
  set: Setter;
}): JSX.Element {
  const { range, uses, actions, quick = false } = ability;
  const hasActions = settings.turn === "three-actions";
  return (
    <>
      <Entry label="Range" value={range} onSet={set("range")} />
      <Entry label="Uses" value={uses} placeholder="no limit" onSet={set("uses")} />
      {(hasActions || actions) && (
        <Entry label="Actions" value={actions} placeholder={quick ? "1" : "2"} onSet={set("actions")} />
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
      <Adder label="Add an attack" options={Object.keys(offered)} onPick={(one) => list.add(offered[one])} />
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
              : `It does nothing in ${book.id}.`}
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
            <UseFields ability={heal} settings={scenario.book.settings} set={set} />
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
          <UseFields ability={teleport} settings={scenario.book.settings} set={set} />
        </fieldset>
      )}
    </>
  );
}
