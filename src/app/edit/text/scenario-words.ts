import { DAMAGE_TYPES, TYPE_GROUPS } from "../../../engine/creatures/damage-types.ts";
import { RULESETS } from "../../../rules/index.ts";
import { fold } from "../../../scenario/names.ts";
import type { Path } from "../../../scenario/problems.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import { commonRolls } from "../../cards/sheet-words.ts";
import { conditionsOf } from "../changes/traits.ts";

// The names that the schema cannot know, as they come from the ruleset or from the scenario itself.

/** Each pattern is for a folded path without its indexes, such as `whatif.pins.on`. */
type Table = readonly (readonly [
  path: RegExp,
  words: (scenario: Scenario, path: Path) => readonly (string | undefined)[],
])[];

const ids = (...lists: (readonly { readonly id: string }[])[]): string[] => lists.flat().map(({ id }) => id);
const creatureKinds = ({ book }: Scenario): string[] => Object.keys(book.creatures);
const hazardKinds = ({ book }: Scenario): string[] => Object.keys(book.hazards);
const weatherKinds = ({ book }: Scenario): string[] => Object.keys(book.weather);
const builds = ({ book }: Scenario): string[] => Object.keys(book.builds);
const objectKinds = ({ book }: Scenario): string[] => Object.keys(book.objects);
const defenses = ({ book }: Scenario): string[] => Object.keys(book.creatures.adventurer.defenses);
const skills = ({ book }: Scenario): string[] => Object.keys(book.creatures.adventurer.skills);

const damageTypes = (): string[] => [...DAMAGE_TYPES, ...TYPE_GROUPS];
const conditions = ({ book }: Scenario): string[] => conditionsOf(book.settings);

/** Of the creature that is being written, or of all where that is not known. */
function attackNames({ creatures }: Scenario, [section, index]: Path): string[] {
  const own = fold(String(section)) === "creatures" && typeof index === "number" ? creatures[index] : undefined;
  return (own ? [own] : creatures).flatMap(({ attacks }) => attacks.map(({ name }) => name));
}

const rolls = (scenario: Scenario, path: Path): string[] => [
  ...attackNames(scenario, path),
  ...commonRolls(scenario.book),
];

function presetsAndFiles({ book, rulesFiles }: Scenario): string[] {
  return Object.keys({ ...RULESETS.find(({ id }) => id === book.id)?.presets, ...rulesFiles });
}

const VALUES: Table = [
  [/^(creatures\.kind|houserules\.creatures\.[^.]+\.extends)$/, creatureKinds],
  [/^(hazards\.kind|houserules\.hazards\.[^.]+\.extends)$/, hazardKinds],
  [/^(weather(\.kind)?|houserules\.weather\.[^.]+\.extends)$|\.ring\.weather$/, weatherKinds],
  [/^(map\.buildings\.build|houserules\.builds\.[^.]+\.extends)$/, builds],
  [/^(map\.objects\.kind|houserules\.objects\.[^.]+\.extends)$/, objectKinds],
  [/^houserules(\.include)?$/, presetsAndFiles],
  [/^(party|neutral|creatures\.team)$/, ({ creatures }) => creatures.map(({ team }) => team)],
  [/(^hazards\.target|pins\.on|interventions\.target)$/, ({ creatures }) => ids(creatures)],
  [/pins\.by$/, ({ creatures, hazards, weather }) => ids(hazards, weather, creatures)],
  [/pins\.(by|on)$/, ({ map }) => ids(map.buildings, map.objects)],
  [/interventions\.(before|after)$/, ({ creatures, hazards }) => ids(creatures, hazards)],
  [/interventions\.on$/, ({ creatures, hazards, map }) => ids(creatures, hazards, map.doors)],
  [
    /interventions\.with$/,
    ({ creatures }) => creatures.flatMap(({ attacks, heals = [] }) => [...attacks, ...heals].map(({ name }) => name)),
  ],
  [/^creatures\.ropedto$/, ({ creatures }, [, index]) => ids(creatures.filter((_, i) => i !== index))],
  [/\.multiattack$/, attackNames],
  [/(^|\.)creatures\.([^.]+\.)?(dis)?advantage$/, rolls],
  [/\.damagetype$/, () => DAMAGE_TYPES],
  [/\.(resist|vulnerable|immune)$/, damageTypes],
  [/\.(immune|conditions(\.id)?)$/, conditions],
  [/\.(against|armor)$/, defenses],
  [/\.(check|disadvantage|decisivesaves|helplesssaves)$/, skills],
];

const KEYS: Table = [
  [/^houserules\.creatures$/, creatureKinds],
  [/^houserules\.hazards$/, hazardKinds],
  [/^houserules\.weather$/, weatherKinds],
  [/^houserules\.builds$/, builds],
  [/^houserules\.objects$/, objectKinds],
  [/\.defenses$/, defenses],
  [/\.(skills|saves)$/, skills],
  [/\.bonuses$/, rolls],
  [/\.(resist|vulnerable)$/, damageTypes],
];

export function scenarioWords(scenario: Scenario, path: Path): { keys: string[]; values: string[] } {
  const name = path.flatMap((step) => (typeof step === "string" ? [fold(step)] : [])).join(".");
  const wordsOf = (table: Table): string[] =>
    table.flatMap(([pattern, words]) =>
      pattern.test(name) ? words(scenario, path).flatMap((word) => word ?? []) : [],
    );
  return { keys: wordsOf(KEYS), values: wordsOf(VALUES) };
}
