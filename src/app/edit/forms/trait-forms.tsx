import type { JSX } from "preact";
import { DAMAGE_TYPES, TYPE_GROUPS } from "../../../engine/creatures/damage-types.ts";
import { capital } from "../../../scenario/words.ts";
import { actingBonuses, commonRolls, rollName } from "../../cards/sheet-words.ts";
import { Entry } from "../../controls/entry.tsx";
import { Adder, Removable } from "../../controls/lists.tsx";
import {
  addToList,
  conditionsOf,
  type NameList,
  removeBonus,
  removeFromList,
  setBonus,
  setResistance,
} from "../changes/traits.ts";
import { editCreature, type PieceProps } from "./creature-edits.ts";

const TYPES = [...DAMAGE_TYPES.toSorted(), ...TYPE_GROUPS];

interface NamesProps extends PieceProps {
  readonly list: NameList;
  readonly label: string;
  readonly options: readonly string[];
  wordsFor?(name: string): string;
}

function Names({ scenario, index, list, label, options, wordsFor = (name) => name }: NamesProps): JSX.Element {
  const names = scenario.creatures[index][list] ?? [];
  return (
    <>
      <Adder
        label={label}
        options={options.filter((one) => !names.includes(one))}
        wordsFor={wordsFor}
        onPick={(name) => editCreature(index, (subject) => addToList(subject, list, name))}
      />
      {names.map((name, i) => (
        <Removable
          key={name}
          what={`${label.toLowerCase()} ${wordsFor(name)}`}
          onRemove={() => editCreature(index, (subject) => removeFromList(subject, list, i))}
        >
          <p class="listed">{capital(wordsFor(name))}</p>
        </Removable>
      ))}
    </>
  );
}

function ByType({ scenario, index, table }: PieceProps & { table: "resist" | "vulnerable" }): JSX.Element {
  const entries = Object.entries(scenario.creatures[index][table] ?? {}).filter(([, amount]) => amount);
  const set = (type: string, amount: string | true | undefined): boolean =>
    editCreature(index, (subject) => setResistance(subject, table, type, amount));
  const [label, usual] =
    table === "resist" ? ["Resists", "half"] : ["Vulnerable to", `×${scenario.book.settings.vulnerability}`];
  return (
    <>
      <Adder
        label={label}
        options={TYPES.filter((one) => !entries.some(([type]) => type === one))}
        onPick={(type) => set(type, true)}
      />
      {entries.map(([type, amount]) => (
        <Removable key={type} what={`${label.toLowerCase()} ${type}`} onRemove={() => set(type, undefined)}>
          <Entry
            label={`${capital(type)} by`}
            value={amount === true ? undefined : amount}
            placeholder={`${usual}, or type points`}
            onSet={(points) => set(type, points ?? true)}
          />
        </Removable>
      ))}
    </>
  );
}

export function Resistances(props: PieceProps): JSX.Element {
  const { scenario, index } = props;
  const { resist, vulnerable, immune = [] } = scenario.creatures[index];
  const types = [resist, vulnerable].flatMap((table = {}) => Object.keys(table).filter((type) => table[type]));
  return (
    <details>
      <summary>
        Resistances <small>{[...new Set([...types, ...immune])].join(", ")}</small>
      </summary>
      <ByType {...props} table="resist" />
      <Names {...props} list="immune" label="Immune to" options={[...TYPES, ...conditionsOf(scenario.book.settings)]} />
      <ByType {...props} table="vulnerable" />
    </details>
  );
}

export function Modifiers(props: PieceProps): JSX.Element {
  const { scenario, index } = props;
  const { attacks, advantage = [], disadvantage = [], bonuses = {} } = scenario.creatures[index];
  const rolled = attacks.filter(({ attack }) => attack !== undefined);
  const rolls = [...new Set([...rolled.map(({ name }) => name), ...commonRolls(scenario.book)])].filter(
    (roll) => roll !== "recovery" || scenario.book.settings.dying !== "threshold",
  );
  const given = actingBonuses(scenario.book, scenario.creatures[index]).map(([roll]) => roll);
  const wordsFor = (roll: string): string => rollName(scenario.book, roll);
  const set = (roll: string, bonus: string | undefined): boolean =>
    editCreature(index, (subject) => (bonus ? setBonus(subject, roll, bonus) : removeBonus(subject, roll)));
  return (
    <details>
      <summary>
        Advantages and bonuses{" "}
        <small>{[...new Set([...advantage, ...disadvantage, ...given])].map(wordsFor).join(", ")}</small>
      </summary>
      <Names {...props} list="advantage" label="Advantage on" options={rolls} wordsFor={wordsFor} />
      <Names {...props} list="disadvantage" label="Disadvantage on" options={rolls} wordsFor={wordsFor} />
      <Adder
        label="Bonus to"
        options={rolls.filter((one) => !given.includes(one))}
        wordsFor={wordsFor}
        onPick={(roll) => set(roll, "1")}
      />
      {given.map((roll) => (
        <Removable key={roll} what={`bonus to ${wordsFor(roll)}`} onRemove={() => set(roll, undefined)}>
          <Entry label={`To ${wordsFor(roll)}`} value={bonuses[roll]} onSet={(bonus) => set(roll, bonus)} />
        </Removable>
      ))}
    </details>
  );
}
