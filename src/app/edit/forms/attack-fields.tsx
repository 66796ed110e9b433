import type { JSX } from "preact";
import { formatDice } from "../../../dice/dice.ts";
import { actionsFor } from "../../../engine/actions/attacks/multiattack.ts";
import { DAMAGE_TYPES } from "../../../engine/creatures/damage-types.ts";
import { naturalCritical } from "../../../engine/perils/contest.ts";
import { WEAPONS } from "../../../engine/weather/spec.ts";
import { capital } from "../../../scenario/words.ts";
import { Choice } from "../../controls/controls.tsx";
import { Entry } from "../../controls/entry.tsx";
import { Adder, Removable } from "../../controls/lists.tsx";
import { Tick } from "../../controls/tick-field.tsx";
import {
  type AttackRoll,
  namesItsTypes,
  rollKindOf,
  setConditionKey,
  setHalfOnSuccess,
  setRoll,
  spliceConditions,
} from "../changes/abilities.ts";
import { conditionsOf } from "../changes/traits.ts";
import { termOptions } from "../design/field-maker.ts";
import { editCreature, inCells, type PieceProps, setterOf } from "./creature-edits.ts";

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
              options={termOptions(settings.intensities)}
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
export function AttackFields({ scenario, index, position }: PieceProps & { position: number }): JSX.Element {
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
          options={termOptions(defenses)}
          onPick={set("against")}
        />
      )}
      {check && (
        <>
          <Choice
            label="Save"
            value={check}
            options={termOptions(Object.keys(creatures.adventurer.skills))}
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
      {damage && (attack.damageType || !namesItsTypes(damage)) && (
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
      <Entry label={inCells("Range", scenario)} value={attack.range} onSet={set("range")} />
      <Entry label={inCells("Radius", scenario)} value={radius} placeholder="one target" onSet={set("radius")} />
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
