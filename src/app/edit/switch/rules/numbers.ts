import { notableNumbers } from "../../../../importers/creatures/carry.ts";
import { converted, standInsFor, typicalOf } from "../../../../importers/creatures/stand-ins.ts";
import type { Rulebook } from "../../../../rules/ruleset.ts";
import { valueAt, withKeys } from "../../../../scenario/keys.ts";
import { lookUp } from "../../../../scenario/names.ts";
import { meantRoll } from "../../../../scenario/resolve/abilities.ts";
import { bonusOrPool, isRecord } from "../../../../scenario/schema/fields.ts";
import { asList } from "../../changes/entries.ts";
import { hardnessOf, numberFor } from "./hardness.ts";
import { dodgeSaveOf, namesOfRoll, rollNameIn } from "./roll-names.ts";

// A number keeps its distance from the typical adventurer's, as it does in an import.

export interface Books {
  readonly from: Rulebook;
  readonly to: Rulebook;
}

type Values = Record<string, unknown>;
const numberOf = (typed: unknown): number => bonusOrPool.parse(typed);

export interface CarriedCreature {
  readonly entry: Values;
  /** The old and the new name of each number that was carried. */
  readonly carried: readonly (readonly [string, string])[];
  /** Those that the new rules have no use for. */
  readonly unused: readonly string[];
}

/** A creature's entry, or a house rule's kind of creature, with its own numbers for the new rules. */
export function carryCreature(entry: Values, { from, to }: Books): CarriedCreature {
  const [was, is] = [from, to].map(({ creatures }) => creatures.adventurer);
  const typed = (key: string): [string, unknown][] => Object.entries(valueAt(entry, key) || {}).filter(([, n]) => n);
  const given = new Map<string, number>();
  const changes: Values = {};
  const carried: [string, string][] = [];
  for (const table of ["defenses", "skills", "saves"]) {
    for (const [name, value] of typed(table)) {
      const own = lookUp(name, Object.keys({ ...was.defenses, ...was.skills }));
      if (own) given.set(own, numberOf(value));
      // It is a house rule's, or it was written for other rules in the first place.
      else changes[table] = { ...(changes[table] as object), [name]: value };
    }
  }
  for (const table of ["defenses", "skills"] as const) {
    for (const [name, typical] of Object.entries(is[table])) {
      const other = [...standInsFor(name), ...namesOfRoll(name)].find((one) => given.has(one));
      const isWritten = [table, "saves"].some((key) => valueAt(changes[key], name));
      if (other === undefined || isWritten) continue;
      const above = Number(given.get(other)) - Number(typicalOf(from)[other]);
      changes[table] = { ...(changes[table] as object), [name]: converted(above, typical, from, to) };
      carried.push([other, name]);
    }
  }
  const attacks = valueAt(entry, "attacks");
  const hasAttacks = Array.isArray(attacks) ? attacks.length > 0 : isRecord(attacks);
  if (hasAttacks) {
    changes.attacks = Array.isArray(attacks)
      ? attacks.map((one) => carryAttack(one, { from, to }))
      : carryAttack(attacks, { from, to });
    carried.push(["attacks", "attacks"]);
  }
  const marks = valueAt(entry, "estimates");
  if (isRecord(marks)) {
    const kept = Object.entries(marks).filter(([name]) => !(name in was.defenses || name in was.skills));
    const guessed = notableNumbers(to).map((name) => [
      name,
      carried.some(([, one]) => one === name) ? "carried" : "guessed",
    ]);
    changes.estimates = Object.fromEntries([...kept, ...guessed, ...(hasAttacks ? [["attacks", "carried"]] : [])]);
  }
  const emptied = { defenses: undefined, skills: undefined, saves: undefined };
  const unused = [...given.keys()].filter((name) => !carried.some(([other]) => other === name));
  const modifiers = carryModifiers(entry, { from, to });
  return {
    entry: withKeys(entry, { ...emptied, ...changes, ...modifiers.changes }),
    carried,
    unused: [...unused, ...modifiers.unused],
  };
}

/** A bonus to hit keeps its distance from the typical adventurer's, and a save is as hard for that adventurer. */
function carryAttack(attack: unknown, books: Books): unknown {
  if (!isRecord(attack)) return attack;
  const { from, to } = books;
  const [was, is] = [from, to].map(({ creatures }) => creatures.adventurer);
  const [bonus, dc] = ["attack", "dc"].map((key) => bonusOrPool.safeParse(valueAt(attack, key)).data);
  const check = lookUp(String(valueAt(attack, "check")), Object.keys(was.skills));
  const save = check && (rollNameIn(to, check) ?? dodgeSaveOf(to));
  return withKeys(carryRolls(attack, books), {
    ...(bonus !== undefined && {
      attack: converted(bonus - (was.attacks[0].attack ?? 0), is.attacks[0].attack ?? 0, from, to),
    }),
    ...(save && { check: save, ...numberFor(hardnessOf({ check, dc }, from) ?? 0, { check: save }, to) }),
  });
}

/** The skills and saves that `advantage`, `disadvantage` and `bonuses` name, as the new rules call them. */
function carryModifiers(entry: Values, { from, to }: Books): { changes: Values; unused: string[] } {
  const changes: Values = {};
  const unused: string[] = [];
  const carry = (typed: string, what: string): string[] => {
    const skill = lookUp(meantRoll(typed), Object.keys(from.creatures.adventurer.skills));
    const isAttack = asList(valueAt(entry, "attacks")).some((one) => valueAt(one, "name") === typed);
    const now = skill && rollNameIn(to, skill);
    if (!skill || now === skill || (isAttack && !now)) return [typed];
    if (!now) unused.push(`${what} ${skill}`);
    return now ? [now] : [];
  };
  for (const key of ["advantage", "disadvantage"]) {
    const old = asList(valueAt(entry, key)).map(String);
    const names = [...new Set(old.flatMap((typed) => carry(typed, `${key} on`)))];
    if (String(names) !== String(old)) changes[key] = names.length > 0 ? names : undefined;
  }
  const table = valueAt(entry, "bonuses");
  const bonuses = Object.entries(isRecord(table) ? table : {}).flatMap(([typed, value]) => {
    const points = bonusOrPool.safeParse(value).data ?? 0;
    // A die of a pool is worth two points, and no bonus is rounded away.
    const scale = (from.settings.pool ? 2 : 1) / (to.settings.pool ? 2 : 1);
    const carried = scale === 1 ? value : Math.sign(points) * Math.ceil(Math.abs(points) * scale);
    return carry(typed, "the bonus to").map((name) => [name, carried]);
  });
  if (isRecord(table)) changes.bonuses = bonuses.length > 0 ? Object.fromEntries(bonuses) : undefined;
  return { changes, unused };
}

/** A house rule's check for first aid or for a catch, with its DC as far from the written one as before. */
export function carryCheckSetting(
  typed: unknown,
  key: "firstAid" | "catching" | "climbing" | "digging",
  { from, to }: Books,
): unknown {
  const [was, is] = [from.settings[key], to.settings[key]];
  if (!isRecord(typed) || !was || !is) return typed;
  const skill = lookUp(String(valueAt(typed, "check")), Object.keys(from.creatures.adventurer.skills));
  const check = skill && (rollNameIn(to, skill) ?? is.check);
  const [dc, alone, margin] = ["dc", "alone", "margin"].map((one) => bonusOrPool.safeParse(valueAt(typed, one)).data);
  const [oldMargin, newMargin] = [from, to].map(
    ({ settings }) => settings[key === "climbing" ? key : "catching"].margin,
  );
  return withKeys(typed, {
    ...(check && { check }),
    ...(dc !== undefined && { dc: converted(dc - was.dc, is.dc, from, to) }),
    ...(alone !== undefined && {
      alone: converted(alone - from.settings.digging.alone, to.settings.digging.alone, from, to),
    }),
    ...(margin !== undefined && { margin: Math.max(1, converted(margin - oldMargin, newMargin, from, to)) }),
  });
}

/** The new rules' number for an old one's job, or else their first. */
function counterpart(name: string, table: Readonly<Record<string, number>>): string {
  const names = Object.keys(table);
  return names.find((one) => standInsFor(one).includes(name)) ?? names[0];
}

/** A kind's numbers as a file has them, with each roll that names its skill or defense as hard under the new rules. */
export function carryRolls(value: unknown, books: Books): unknown {
  if (Array.isArray(value)) return value.map((one) => carryRolls(one, books));
  if (!isRecord(value)) return value;
  const { from, to } = books;
  const { defenses, skills } = to.creatures.adventurer;
  const inner = Object.fromEntries(Object.entries(value).map(([key, one]) => [key, carryRolls(one, books)]));
  const named = (key: string): string | undefined => lookUp(String(valueAt(value, key)), Object.keys(typicalOf(from)));
  const number = (key: string): number | undefined => bonusOrPool.safeParse(valueAt(value, key)).data;
  const [check, against, notice] = ["check", "against", "notice"].map(named);
  const roll = {
    ...(check && { check: rollNameIn(to, check) ?? counterpart(check, skills) }),
    ...(against && { against: counterpart(against, defenses) }),
  };
  const hardness =
    (check ?? against) && hardnessOf({ check, against, dc: number("dc"), attack: number("attack") }, from);
  const [old, now] = [from, to].map(({ settings }) => settings.intensities);
  const step = old.indexOf(lookUp(String(valueAt(value, "intensity")), old) ?? "");
  return withKeys(inner, {
    ...roll,
    ...(typeof hardness === "number" && numberFor(hardness, roll, to)),
    ...(notice && { notice: counterpart(notice, skills) }),
    ...(step >= 0 && { intensity: now[Math.min(step, now.length - 1)] }),
  });
}
