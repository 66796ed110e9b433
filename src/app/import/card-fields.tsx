import type { ComponentChildren, JSX } from "preact";
import { useMemo } from "preact/hooks";
import { formatDice } from "../../dice/dice.ts";
import { SIZES } from "../../engine/creatures/size.ts";
import { fold } from "../../scenario/names.ts";
import type { Scenario, ScenarioCreature } from "../../scenario/scenario.ts";
import { capital } from "../../scenario/words.ts";
import { Choice } from "../controls/controls.tsx";
import { Entry } from "../controls/entry.tsx";
import { type AbilityKey, setAbility, setMultiattack } from "../edit/changes/abilities.ts";
import { setTeam } from "../edit/changes/creatures.ts";
import { pathIn } from "../edit/changes/traits.ts";
import { editCreatures, inCells } from "../edit/forms/creature-edits.ts";
import { DoubtNotes, doubtName } from "../edit/forms/doubt-notes.tsx";

export interface CardProps {
  readonly scenario: Scenario;
  /** Of creatures with the same numbers. A change is made to them all. */
  readonly indexes: readonly number[];
}

export function isDoubted({ doubts }: ScenarioCreature, key: string): boolean {
  return doubts.some(([own]) => fold(own) === fold(key));
}

/** The fields for each of a creature's numbers, by the name that a doubt gives it. */
function fieldsOf({ scenario, indexes }: CardProps): [string, ComponentChildren][] {
  const sheet = scenario.creatures[indexes[0]];
  const set =
    (...path: string[]) =>
    (value: string | undefined) =>
      editCreatures(indexes, (subject) => {
        const isSave = path[0] === "skills" && subject.file.get(pathIn(subject, "saves", path[1])) !== undefined;
        subject.file.set(pathIn(subject, ...(isSave ? path.with(0, "saves") : path)), value);
      });
  const table = (name: "defenses" | "skills"): [string, JSX.Element][] =>
    Object.entries(sheet[name]).map(([key, value]) => [
      key,
      <Entry key={key} label={doubtName(key)} value={value} onSet={set(name, key)} />,
    ]);
  const ability = (
    list: "attacks" | "heals",
    position: number,
    label: string,
    key: AbilityKey,
    value?: string | number,
  ) =>
    value !== undefined && (
      <Entry
        label={label}
        value={value}
        onSet={(typed) => editCreatures(indexes, (subject) => setAbility(subject, list, position, key, typed))}
      />
    );
  const attacks = sheet.attacks.map(({ name, attack, dc, damage, range, radius }, i): [string, JSX.Element] => [
    name,
    <fieldset key={i} class="ability">
      <legend>{capital(name)}</legend>
      {ability("attacks", i, "Attack", "attack", attack)}
      {ability("attacks", i, scenario.book.settings.pool ? "Successes" : "DC", "dc", dc)}
      {ability("attacks", i, "Damage", "damage", damage && formatDice(damage))}
      {ability("attacks", i, inCells("Range", scenario), "range", range)}
      {ability("attacks", i, inCells("Radius", scenario), "radius", radius)}
    </fieldset>,
  ]);
  return [
    ["hp", <Entry key="hp" label="Hit points" value={sheet.hp} onSet={set("hp")} />],
    ...table("defenses"),
    ["speed", <Entry key="speed" label={inCells("Speed", scenario)} value={sheet.speed} onSet={set("speed")} />],
    [
      "size",
      <Choice
        key="size"
        label="Size"
        value={sheet.size}
        options={SIZES.map((one) => [one, one])}
        onPick={set("size")}
      />,
    ],
    ...attacks,
    ...(sheet.heals ?? []).map(({ name, amount }, i): [string, ComponentChildren] => [
      name,
      ability("heals", i, capital(name), "amount", formatDice(amount)),
    ]),
    [
      "multiattack",
      <Entry
        key="multiattack"
        label="Multiattack"
        value={[sheet.multiattack ?? 1].flat().join(", ")}
        onSet={(typed) => editCreatures(indexes, (subject) => setMultiattack(subject, typed))}
      />,
    ],
    ...table("skills"),
  ];
}

/** The doubtful numbers, each under its reason, and then the rest. */
export function CardFields(props: CardProps): JSX.Element {
  const { scenario, indexes } = props;
  const sheet = scenario.creatures[indexes[0]];
  // A field stays where it is once its doubt is settled.
  const everDoubted = useMemo(() => new Set<string>(), []);
  for (const [key] of sheet.doubts) everDoubted.add(fold(key));
  const fields = fieldsOf(props);
  const rest = fields.filter(([key]) => !everDoubted.has(fold(key)));
  const team = (
    <Entry
      label="Team"
      value={sheet.team}
      suggestions={[...new Set(["party", "enemies", ...scenario.creatures.flatMap((one) => one.team ?? [])])]}
      onSet={(typed) => editCreatures(indexes, ({ file, scenario, index }) => setTeam(file, scenario, index, typed))}
    />
  );
  return (
    <>
      {[...everDoubted].map((key) => (
        <div key={key} class="form">
          <DoubtNotes indexes={indexes} doubts={sheet.doubts.filter(([own]) => fold(own) === key)} />
          {fields.flatMap(([own, field]) => (fold(own) === key ? [field] : []))}
        </div>
      ))}
      {team}
      <details>
        <summary>{everDoubted.size > 0 ? "Its other numbers" : "Its numbers"}</summary>
        {rest.map(([, field]) => field)}
      </details>
    </>
  );
}
