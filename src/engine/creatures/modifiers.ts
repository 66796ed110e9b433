import type { ContestModifiers, Help, Penalty } from "../perils/contest.ts";
import type { ConditionRules, Rules } from "../rules.ts";
import type { CreatureState } from "../world.ts";
import { UNCONSCIOUS } from "./condition-ids.ts";
import { conditionRules, has } from "./conditions.ts";
import type { AttackSpec, RollModifiers } from "./sheet.ts";

// What conditions and a creature's own sheet do to its rolls. A roll has several names, such as "attack" and "melee",
// and a modifier applies if it lists any of them.

/** Names for many rolls at once. `adjacent` and `distant` are attacks on a target that is beside the attacker, or is not. */
export const ROLL_GROUPS = ["attack", "melee", "ranged", "adjacent", "distant", "check", "recovery"];

export function namesOfAttack({ name, weapon }: AttackSpec, range: number): string[] {
  const distance = range <= 1 ? "adjacent" : "distant";
  return weapon === "melee" ? ["attack", name, weapon, distance] : ["attack", name, weapon, "ranged", distance];
}

interface ActingCondition {
  readonly id: string;
  readonly own: ConditionRules;
}

const NONE: readonly ActingCondition[] = [];

/** Its conditions that have rules. A creature that is down counts as unconscious. */
export function actingConditions(rules: Rules, state: CreatureState): readonly ActingCondition[] {
  if (!rules.conditions || state.conditions.length === 0) return NONE;
  let acting = NONE;
  for (let i = 0; i < state.conditions.length; i++) acting = withActing(acting, rules, state.conditions[i].id);
  return state.status === "down" && !has(state, UNCONSCIOUS) ? withActing(acting, rules, UNCONSCIOUS) : acting;
}

function withActing(others: readonly ActingCondition[], rules: Rules, id: string): readonly ActingCondition[] {
  const own = conditionRules(rules, id);
  return own === undefined ? others : others.length === 0 ? [{ id, own }] : [...others, { id, own }];
}

export function namesAny(list: readonly string[] | undefined, names: readonly string[]): boolean {
  if (list !== undefined) for (let i = 0; i < list.length; i++) if (names.includes(list[i])) return true;
  return false;
}

function sumFor(table: Readonly<Record<string, number>> | undefined, names: readonly string[]): number {
  let sum = 0;
  if (table !== undefined) for (const name in table) if (names.includes(name)) sum += table[name];
  return sum;
}

const NO_IDS: readonly string[] = [];
const NOTHING_COUNTED = { amount: 0, ids: NO_IDS };

/** The conditions that count, and what they come to: all of them, or else the one that costs most. */
function counted(
  rules: Rules,
  conditions: readonly ActingCondition[],
  costOf: (condition: ActingCondition) => number,
): { amount: number; ids: readonly string[] } {
  let all: { id: string; cost: number }[] | undefined;
  for (let i = 0; i < conditions.length; i++) {
    const cost = costOf(conditions[i]);
    if (cost !== 0) all = all ? [...all, { id: conditions[i].id, cost }] : [{ id: conditions[i].id, cost }];
  }
  if (!all) return NOTHING_COUNTED;
  if (all.length > 1) all.sort((a, b) => b.cost - a.cost);
  if (all.length === 1 || !rules.conditionPenaltiesStack) return { amount: all[0].cost, ids: [all[0].id] };
  return { amount: all.reduce((sum, { cost }) => sum + cost, 0), ids: all.map(({ id }) => id) };
}

/** The conditions whose list of rolls has one of these names. */
function idsNaming(
  conditions: readonly ActingCondition[],
  listOf: (own: ConditionRules) => readonly string[] | undefined,
  names: readonly string[],
): readonly string[] {
  let ids = NO_IDS;
  for (let i = 0; i < conditions.length; i++)
    if (namesAny(listOf(conditions[i].own), names)) ids = [...ids, conditions[i].id];
  return ids;
}

/** Each item once, or nothing if there is none. */
function union<Item>(a?: readonly Item[], b?: readonly Item[]): Item[] | undefined {
  if (!a?.length && !b?.length) return undefined;
  const all = a ? a.slice() : [];
  if (b) for (let i = 0; i < b.length; i++) if (!all.includes(b[i])) all.push(b[i]);
  return all;
}

const NO_PENALTY: Penalty = { amount: 0, disadvantage: false, from: [] };

/** Two penalties as one. */
export function withPenalty(old: Penalty = NO_PENALTY, more: Partial<Penalty>): Penalty {
  return {
    amount: old.amount + (more.amount ?? 0),
    disadvantage: old.disadvantage || (more.disadvantage ?? false),
    from: old.from,
    conditions: union(old.conditions, more.conditions),
    targetConditions: union(old.targetConditions, more.targetConditions),
    others: union(old.others, more.others),
  };
}

/** For any roll of its own. `weather` adds to the rest, since the games give those penalties different types. */
export function rollerModifiers(
  rules: Rules,
  sheet: RollModifiers,
  conditions: readonly ActingCondition[],
  names: readonly string[],
  weather?: Penalty,
): ContestModifiers {
  let penalty = conditions.length > 0 ? withConditions(rules, conditions, names, weather) : weather;
  const own = sheet.bonuses ? sumFor(sheet.bonuses, names) : 0;
  const advantage = namesAny(sheet.advantage, names);
  const disadvantage = namesAny(sheet.disadvantage, names);
  if (own < 0 || disadvantage)
    penalty = withPenalty(penalty, { amount: Math.max(0, -own), disadvantage, others: ["own"] });
  return { penalty, help: own > 0 || advantage ? { amount: Math.max(0, own), advantage, others: ["own"] } : undefined };
}

function withConditions(
  rules: Rules,
  conditions: readonly ActingCondition[],
  names: readonly string[],
  penalty: Penalty | undefined,
): Penalty | undefined {
  const { amount, ids } = counted(rules, conditions, ({ own }) => sumFor(own.penalties, names));
  const worse = idsNaming(conditions, ({ disadvantage }) => disadvantage, names);
  if (ids.length + worse.length === 0) return penalty;
  return withPenalty(penalty, { amount, disadvantage: worse.length > 0, conditions: [...ids, ...worse] });
}

/** Adds what the conditions of an attack's target do. */
export function againstTarget(
  rules: Rules,
  own: ContestModifiers,
  conditions: readonly ActingCondition[],
  names: readonly string[],
): ContestModifiers {
  if (conditions.length === 0) return own;
  const better = idsNaming(conditions, ({ grantsAdvantage }) => grantsAdvantage, names);
  const worse = idsNaming(conditions, ({ grantsDisadvantage }) => grantsDisadvantage, names);
  const { amount, ids } = counted(rules, conditions, (one) => 0 - sumFor(one.own.defense, names));
  const help: Help | undefined =
    better.length > 0 ? { amount: 0, ...own.help, advantage: true, targetConditions: better } : own.help;
  return {
    penalty: worse.length > 0 ? withPenalty(own.penalty, { disadvantage: true, targetConditions: worse }) : own.penalty,
    help,
    defense: amount === 0 ? undefined : { amount: -amount, conditions: ids },
  };
}
