import { hasRule } from "../../engine/creatures/conditions.ts";
import { DAMAGE_TYPES, TYPE_GROUPS } from "../../engine/creatures/damage-types.ts";
import { RULESETS, rulesetOf } from "../../rules/index.ts";
import type { Rulebook } from "../../rules/ruleset.ts";
import { numbersOf } from "../../scenario/house-rules/changes.ts";
import { LIMITS } from "../../scenario/limits.ts";
import type { CreatureDraft } from "../draft.ts";
import { attackName, carryAbilities, hasMultiattack, withoutUndefined } from "./carry-abilities.ts";
import { converted, standInsFor, typicalOf } from "./stand-ins.ts";
import { type Doubt, feetToCells, marked, type Statblock } from "./statblock.ts";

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

const MAGIC: Doubt = {
  key: "resistance",
  why: "it holds only against nonmagical attacks, but is played against magic weapons, falls and storms too",
};

/** A statblock as a creature of this ruleset, with a mark on every number that is not the file's own. */
export function carry(statblock: Statblock, book: Rulebook): CreatureDraft {
  const { name, pronoun, team, rules, hp, size, vision, constitution, initiative, numbers } = statblock;
  const home = rules === undefined || rules === book.id ? undefined : rulesetOf(rules);
  const moves = movementOf(statblock, book);
  const estimates = {
    ...statblock.estimates,
    ...marked("carried", !!home && "hp"),
    ...marked("guessed", !size && "size", hp === undefined && "hp"),
    ...marked("guessed", !!moves.flying && statblock.flying === undefined && "flying"),
  };
  const { adventurer } = book.creatures;
  const newNames = new Map<string, string>();
  const table = (wanted: Readonly<Record<string, number>>): Record<string, number> | undefined => {
    const entries = Object.entries(wanted).flatMap(([name, typical]) => {
      if (!home && numbers[name] !== undefined) return [[name, Math.round(numbers[name])]];
      for (const other of standInsFor(name)) {
        const from = home ?? [book, ...RULESETS].find((ruleset) => typicalOf(ruleset)[other] !== undefined);
        const [value, usual] = [numbers[other], from && typicalOf(from)[other]];
        if (!from || value === undefined || usual === undefined) continue;
        estimates[name] = "carried";
        newNames.set(other, name);
        return [[name, converted(value - usual, typical, from, book)]];
      }
      // The typical adventurer's number will stand in.
      estimates[name] = "guessed";
      return [];
    });
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  };
  const [defenses, skills] = [table(adventurer.defenses), table(adventurer.skills)];
  const { doubts: more, ...abilities } = carryAbilities(statblock, home ?? book, book);
  if (home && abilities.attacks) estimates.attacks = "carried";

  const advantage = statblock.advantage?.filter((name) => Object.hasOwn(adventurer.skills, name));
  const notable = ["hp", "size", "flying", ...(abilities.attacks ? ["attacks"] : []), ...notableNumbers(book)];
  const marks = Object.entries(estimates).filter(([name]) => notable.includes(name));
  const doubts = [
    ...(statblock.doubts ?? []).filter(({ key }) => key !== "multiattack" || hasMultiattack(book)),
    ...more,
    ...speedDoubts(statblock),
    ...(statblock.yieldsToMagic ? [MAGIC] : []),
  ]
    .map(({ key, why }) => ({ key: newNames.get(key) ?? key, why }))
    // A number that these rules never use cannot be wrong.
    .filter(({ key }) => !Object.hasOwn(numbers, key) || Object.hasOwn(typicalOf(book), key));
  return withoutUndefined({
    ...{
      name,
      pronoun,
      team,
      hp,
      size,
      ...moves,
      vision,
      constitution: constitution && constitution >= 1 ? Math.round(constitution) : undefined,
      initiative,
      defenses,
      skills,
    },
    ...abilities,
    ...resistancesOf(statblock, book),
    advantage: advantage?.length ? advantage : undefined,
    estimates: marks.length > 0 ? Object.fromEntries(marks) : undefined,
    doubts: writtenDoubts(doubts),
  });
}

/** One that flies at least as fast as it walks is taken to be in the air. One that only swims cannot move on a map. */
function movementOf(
  { speeds = {}, flying }: Statblock,
  book: Rulebook,
): Pick<CreatureDraft, "speed" | "flying" | "walkSpeed"> {
  const { fly = 0, swim, climb, burrow } = speeds;
  const walk = speeds.walk ?? (fly || swim || climb || burrow ? 0 : undefined);
  const cells = (feet: number | undefined): number | undefined =>
    feet && Math.min(feetToCells(feet), LIMITS.creatureSpeed);
  if (!(flying ?? (fly > 0 && fly >= (walk ?? 0)))) return { speed: cells(walk) };
  return {
    speed: cells(fly || walk),
    flying: true,
    walkSpeed: fly && book.hasSeparateSpeeds ? cells(walk) : undefined,
  };
}

function speedDoubts({ speeds: { walk = 0, fly = 0 } = {} }: Statblock): Doubt[] {
  const [feet, most] = [Math.max(walk, fly), LIMITS.creatureSpeed];
  return feetToCells(feet) > most ? [{ key: "speed", why: `it has ${feet} feet, but the limit is ${most} cells` }] : [];
}

/** Those that the rules can play. A condition that they lack needs no immunity. */
function resistancesOf(
  statblock: Statblock,
  { settings }: Rulebook,
): Pick<CreatureDraft, "resist" | "vulnerable" | "immune"> {
  const isType = (type: string): boolean => DAMAGE_TYPES.includes(type) || TYPE_GROUPS.includes(type);
  const written = (byType: Statblock["resist"] = {}): CreatureDraft["resist"] => {
    const known = Object.entries(byType).filter(([type]) => isType(type));
    if (known.length === 0) return undefined;
    return known.every(([, points]) => points === true) ? known.map(([type]) => type) : Object.fromEntries(known);
  };
  const immune = [...new Set(statblock.immune)].filter((one) => isType(one) || hasRule(settings, one));
  return {
    resist: written(statblock.resist),
    vulnerable: written(statblock.vulnerable),
    immune: immune.length > 0 ? immune : undefined,
  };
}

function writtenDoubts(doubts: readonly Doubt[]): CreatureDraft["doubts"] {
  const reasons = new Map<string, Set<string>>();
  for (const { key, why } of doubts)
    reasons.set(attackName(key), (reasons.get(attackName(key)) ?? new Set<string>()).add(why));
  const entries = [...reasons].map(([key, all]) => [key, [...all].join("; ").slice(0, LIMITS.outcomeLength)]);
  return entries.length > 0 ? Object.fromEntries(entries.slice(0, LIMITS.doubts)) : undefined;
}
