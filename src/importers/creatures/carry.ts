import { RULESETS, rulesetOf } from "../../rules/index.ts";
import type { Rulebook } from "../../rules/ruleset.ts";
import { numbersOf } from "../../scenario/changes.ts";
import { LIMITS } from "../../scenario/limits.ts";
import type { Account } from "../account.ts";
import type { CreatureDraft } from "../draft.ts";
import { marked, type Statblock } from "./statblock.ts";

/** For each number that a ruleset uses, those of other games that do the same job, the closest first. */
const STAND_INS: Readonly<Record<string, readonly string[]>> = {
  ac: ["physical", "avoid"],
  physical: ["ac", "avoid"],
  avoid: ["ac", "physical"],
  bodily: ["fortitude", "constitution"],
  fortitude: ["constitution", "bodily"],
  constitution: ["fortitude", "bodily"],
  will: ["wisdom"],
  wisdom: ["will"],
  medicine: ["heal"],
  heal: ["medicine"],
  balance: ["acrobatics", "dexterity", "reflex"],
  acrobatics: ["balance", "dexterity", "reflex"],
  dexterity: ["reflex", "acrobatics", "balance"],
  reflex: ["dexterity", "balance"],
  fly: ["acrobatics", "dexterity", "balance"],
  strength: ["athletics"],
  athletics: ["strength"],
};

/** The defenses and skills whose estimates are worth a mark. The rest are those that no hazard or weather asks for. */
export function notableNumbers({ creatures: { adventurer }, hazards, weather }: Rulebook): string[] {
  const asked = numbersOf({ hazards, weather }).flatMap(([path, name]) =>
    /\.(check|notice)$/.test(path) ? [name] : [],
  );
  return [
    ...Object.keys(adventurer.defenses),
    ...Object.keys(adventurer.skills).filter((name) => asked.includes(name)),
  ];
}

/** The names under which other games have a number, its own first. */
export function standInsFor(name: string): string[] {
  return [name, ...(Object.hasOwn(STAND_INS, name) ? STAND_INS[name] : [])];
}

export function typicalOf({ creatures: { adventurer } }: Rulebook): Record<string, number | undefined> {
  return { ...adventurer.defenses, ...adventurer.skills };
}

/** The creatures' own ruleset, or for a spreadsheet the one that uses most of its columns. */
export function likelyRules(statblocks: readonly Statblock[]): string | undefined {
  const own = statblocks.find(({ rules }) => rules)?.rules;
  if (own) return own;
  const names = new Set(statblocks.flatMap(({ numbers }) => Object.keys(numbers)));
  const likeness = ({ creatures: { adventurer } }: Rulebook): number => {
    const used = Object.keys({ ...adventurer.defenses, ...adventurer.skills });
    return used.filter((name) => names.has(name)).length - used.length / 100;
  };
  const best = RULESETS.reduce((best, ruleset) => (likeness(ruleset) > likeness(best) ? ruleset : best));
  return likeness(best) > 0 ? best.id : undefined;
}

/** A number keeps its distance from the typical adventurer's. A die of a pool is worth two points on a d20. */
export function converted(above: number, typical: number, from: Rulebook, to: Rulebook): number {
  const worth = ({ settings }: Rulebook): number => (settings.pool ? 2 : 1);
  const value = typical + Math.round((above * worth(from)) / worth(to));
  return to.settings.pool ? Math.max(1, value) : value;
}

/** A statblock as a creature of this ruleset, with a mark on every number that is not the file's own. */
export function carry(statblock: Statblock, book: Rulebook, account: Account): CreatureDraft {
  const { rules, numbers, estimates: own, attacks: given = [], ...body } = statblock;
  const home = rules === undefined || rules === book.id ? undefined : rulesetOf(rules);
  const estimates = { ...own, ...marked("carried", !!home && "hp"), ...marked("guessed", !body.size && "size") };
  const { adventurer } = book.creatures;
  const table = (wanted: Readonly<Record<string, number>>): Record<string, number> | undefined => {
    const entries = Object.entries(wanted).flatMap(([name, typical]) => {
      if (!home && numbers[name] !== undefined) return [[name, Math.round(numbers[name])]];
      for (const other of standInsFor(name)) {
        const from = home ?? [book, ...RULESETS].find((ruleset) => typicalOf(ruleset)[other] !== undefined);
        const [value, usual] = [numbers[other], from && typicalOf(from)[other]];
        if (!from || value === undefined || usual === undefined) continue;
        estimates[name] = "carried";
        return [[name, converted(value - usual, typical, from, book)]];
      }
      // The typical adventurer's number will stand in.
      estimates[name] = "guessed";
      return [];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  const [defenses, skills] = [table(adventurer.defenses), table(adventurer.skills)];

  account.leave(given.length - LIMITS.attacks, "attack", `${body.name} can have ${LIMITS.attacks}`);
  const attacks = given.slice(0, LIMITS.attacks).map((attack) => {
    if (!home) return attack;
    const above = attack.attack - (home.creatures.adventurer.attacks[0].attack ?? 0);
    estimates.attacks = "carried";
    return { ...attack, attack: converted(above, adventurer.attacks[0].attack ?? 0, home, book) };
  });
  if (body.hp === undefined) estimates.hp = "guessed";
  const creature = {
    ...body,

    defenses,
    skills,
    attacks: attacks.length > 0 ? attacks : undefined,
  };
  const present = Object.fromEntries(Object.entries(creature).filter(([, value]) => value !== undefined));
  const notable = ["hp", "size", "flying", ...(attacks.length > 0 ? ["attacks"] : []), ...notableNumbers(book)];
  const marks = Object.entries(estimates).filter(([name]) => notable.includes(name));
  return { name: body.name, ...present, ...(marks.length > 0 && { estimates: Object.fromEntries(marks) }) };
}
