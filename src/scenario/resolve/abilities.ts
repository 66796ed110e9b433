import { meanOfDice, totalRange } from "../../dice/dice.ts";
import { isStrike } from "../../engine/actions/attacks/multiattack.ts";
import { hasRule } from "../../engine/creatures/conditions.ts";
import { DAMAGE_TYPES, TYPE_GROUPS } from "../../engine/creatures/damage-types.ts";
import { ROLL_GROUPS } from "../../engine/creatures/modifiers.ts";
import type { AttackSpec, CreatureStats } from "../../engine/creatures/sheet.ts";
import { compileEffect } from "../../engine/perils/steps.ts";
import { WEAPONS } from "../../engine/weather/spec.ts";
import { idleInAttack, idleInPeril, valueAtPath } from "../house-rules/idle-keys.ts";
import { withoutNegativeDice } from "../house-rules/negative-dice.ts";
import { resolveCheck, resolveEffectSpec, warnOfNotes } from "../house-rules/perils.ts";
import { lookUp, slug, unknownName } from "../names.ts";
import type { Path } from "../problems.ts";
import type { CreatureNumbers } from "../schema/creature.ts";
import { type Place, within } from "./place.ts";

// Checks what a creature can do, and ties its names to the rulebook's. What belongs to another game gets a warning and
// no error, so that a creature can be taken from one ruleset to the next.

type Abilities = Pick<CreatureStats, "attacks" | "multiattack" | "advantage" | "disadvantage"> & {
  readonly bonuses: CreatureStats["bonuses"] | null;
};

/** Those that the numbers give. `base` is the kind that they change. */
export function resolveAbilities(base: CreatureStats, numbers: CreatureNumbers, place: Place): Partial<Abilities> {
  const attacks = numbers.attacks?.map((attack, i) => resolveAttack(attack, within(place, "attacks", i)));
  const names = [...new Set((attacks ?? base.attacks).map(({ name }) => name))];
  const rollNamed = (typed: string, ...path: Path): string => resolveRollName(typed, names, within(place, ...path));
  for (const [i, heal] of numbers.heals?.entries() ?? []) {
    if (meanOfDice(heal.amount) <= 0)
      place.findings.error([...place.path, "heals", i, "amount"], "has to be more than 0");
    warnOfActions(heal, within(place, "heals", i));
  }
  const { teleport } = numbers;
  // Where a turn has three actions, a teleport takes one unless it says otherwise.
  if (teleport) warnOfActions(teleport, within(place, "teleport"), true);
  const bonuses = numbers.bonuses?.map(([typed, n]) => [rollNamed(typed, "bonuses", typed), n, typed] as const);
  for (const [i, [name, , typed]] of bonuses?.entries() ?? [])
    if (bonuses?.slice(0, i).some(([other]) => other === name))
      place.findings.error([...place.path, "bonuses", typed], `is a second bonus on "${name}"; add the two up`);
  warnOfUnknownTypes(numbers, place);
  return {
    attacks,
    multiattack: resolveMultiattack(base, numbers, names, within(place, "multiattack")),
    advantage: numbers.advantage?.map((typed, i) => rollNamed(typed, "advantage", i)),
    disadvantage: numbers.disadvantage?.map((typed, i) => rollNamed(typed, "disadvantage", i)),
    bonuses: numbers.bonuses && Object.fromEntries(bonuses ?? []),
  };
}

function resolveAttack(written: AttackSpec, place: Place): AttackSpec {
  const { book, path, findings } = place;
  const { attack, against, check, dc, onMiss, onCritical, uses, recharge, radius } = written;
  if (attack !== undefined && check !== undefined)
    findings.error([...path, "check"], 'cannot go with "attack": an attack has one roll');
  if (check === undefined && dc !== undefined) findings.error([...path, "dc"], 'needs a "check" to go with it');
  if (
    attack === undefined &&
    check === undefined &&
    dc === undefined &&
    uses === undefined &&
    recharge === undefined &&
    radius === undefined
  )
    findings.error([...path, "attack"], 'is missing; give a bonus to hit, or a "check" and a "dc" for a save');
  if (uses !== undefined && recharge !== undefined)
    findings.error([...path, "recharge"], 'cannot go with "uses": it either runs out or comes back');
  if (compileEffect(written).length === 0) findings.error([...path, "damage"], "is missing; give dice, such as 1d8+3");
  else if (!written.damage || totalRange(written.damage).max >= 0)
    for (const { path: key, why } of idleInPeril(written, book.settings))
      if ((valueAtPath(written, key) ?? false) !== false) findings.error([...path, ...key], `does nothing ${why}`);
  if (written.upTo)
    findings.error([...path, "upTo"], 'is for hazards and weather; "liftsUpTo" limits whom an attack throws');
  // Stored files have attacks whose damage is negative.
  withoutNegativeDice({ ...written, damage: undefined }, place);
  for (const { path: key, why } of idleInAttack(written, book))
    if (valueAtPath(written, key)) findings.warn([...path, ...key], `does nothing ${why}`);
  warnOfActions(written, place);
  warnOfNotes({ ...written }, place);
  const defenses = Object.keys(book.creatures.adventurer.defenses);
  return {
    ...resolveEffectSpec(written, place),
    check: check && resolveCheck({ check, dc: dc as number }, place).check,
    against: against && findings.pick([...path, "against"], "defense", against, defenses),
    onMiss: onMiss && resolveEffectSpec(onMiss, within(place, "onMiss")),
    onCritical: onCritical && resolveEffectSpec(onCritical, within(place, "onCritical")),
  };
}

function warnOfActions(
  { actions, quick }: { readonly actions?: number; readonly quick?: boolean },
  { book, path, findings }: Place,
  takesOne = false,
): void {
  if (book.settings.turn !== "three-actions") {
    if (actions) findings.warn([...path, "actions"], `does nothing in ${book.id}, where a turn has one action`);
  } else if (quick && (actions || takesOne))
    findings.warn([...path, "quick"], `does nothing in ${book.id}, where "actions" says how many it takes`);
}

function resolveMultiattack(
  base: CreatureStats,
  { multiattack, attacks }: CreatureNumbers,
  names: readonly string[],
  { book, path, findings }: Place,
): CreatureStats["multiattack"] {
  const { turn } = book.settings;
  // A kind's list names attacks that this creature may no longer have.
  if (multiattack === undefined) return attacks && Array.isArray(base.multiattack) ? 1 : undefined;
  if (multiattack === 1) return 1;
  if (turn === "two-moves") findings.warn(path, `does nothing in ${book.id}, where a turn has one attack`);
  else if (turn === "three-actions")
    findings.warn(path, `does nothing in ${book.id}, where each strike takes an action of its own`);
  else if (typeof multiattack === "number" && !(attacks ?? base.attacks).some(isStrike))
    findings.warn(path, "does nothing without an attack that rolls to hit one target; list any others by name");
  else if (typeof multiattack !== "number" && multiattack.length === 1)
    findings.warn(path, "does nothing with one name; give a name once for each attack, as in [claw, claw]");
  if (typeof multiattack === "number") return multiattack;
  return multiattack.map((typed, i) => findings.pick([...path, i], "attack", typed, names));
}

const OTHER_WORDS: Record<string, string> = {
  attacks: "attack",
  save: "check",
  saves: "check",
  checks: "check",
  "death-saves": "recovery",
};

/** "Dexterity saves" is `dexterity`, and "death saves" is `recovery`. */
export function meantRoll(typed: string): string {
  const word = slug(typed);
  return Object.hasOwn(OTHER_WORDS, word) ? OTHER_WORDS[word] : word.replace(/-(saves?|checks?)$/, "");
}

function resolveRollName(typed: string, attacks: readonly string[], { book, path, findings }: Place): string {
  const known = [
    ...new Set([...Object.keys(book.creatures.adventurer.skills), ...ROLL_GROUPS, ...WEAPONS, ...attacks]),
  ];
  const meant = lookUp(typed, known) ?? meantRoll(typed);
  return findings.pick(path, "roll", lookUp(meant, known) ?? typed, known);
}

/** A house rule can give a hazard any type of damage, so a word that is not known may still be meant. */
function warnOfUnknownTypes({ resist, vulnerable, immune }: CreatureNumbers, { book, path, findings }: Place): void {
  const known = [...DAMAGE_TYPES, ...TYPE_GROUPS, "falling"];
  const lists = { resist: Object.keys(resist ?? {}), vulnerable: Object.keys(vulnerable ?? {}), immune: immune ?? [] };
  for (const [key, types] of Object.entries(lists))
    for (const type of types.filter(
      (one) => !known.includes(one) && !(key === "immune" && hasRule(book.settings, one)),
    ))
      findings.warn(
        [...path, key],
        `${unknownName("type of damage", type, known)} It acts only on a "damageType" of that name`,
      );
}
