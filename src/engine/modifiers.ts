import { UNCONSCIOUS } from "./condition-ids.ts";
import { conditionRules } from "./conditions.ts";
import type { ContestModifiers, Help, Penalty } from "./perils/contest.ts";
import type { ConditionRules, Rules } from "./rules.ts";
import type { AttackSpec, RollModifiers } from "./sheet.ts";
import type { CreatureState } from "./world.ts";

// What conditions and a creature's own sheet do to its rolls. A roll answers to several names, and so is given as a list.

/** Names for many rolls at once. `adjacent` and `distant` are attacks on a target that is beside the attacker, or is not. */
export const ROLL_GROUPS = ["attack", "melee", "ranged", "adjacent", "distant", "check", "recovery"];

export function namesOfAttack({ name, weapon }: AttackSpec, range: number): string[] {
  const isMelee = weapon === "melee";
  return ["attack", name, weapon, ...(isMelee ? [] : ["ranged"]), range <= 1 ? "adjacent" : "distant"];
}

interface Acting extends ConditionRules {
  readonly id: string;
}

const NONE: readonly Acting[] = [];

/** Its conditions that have rules. A creature that is down counts as unconscious. */
export function actingConditions(rules: Rules, state: CreatureState): readonly Acting[] {
  if (!rules.conditions || state.conditions.length === 0) return NONE;
  const ids = state.conditions.map(({ id }) => id);
  if (state.status === "down" && !ids.includes(UNCONSCIOUS)) ids.push(UNCONSCIOUS);
  return ids.map((id) => ({ id, ...conditionRules(rules, id) }));
}

export function namesAny(list: readonly string[] | undefined, names: readonly string[]): boolean {
  return list?.some((one) => names.includes(one)) ?? false;
}

function sumFor(table: Readonly<Record<string, number>> | undefined, names: readonly string[]): number {
  return Object.entries(table ?? {}).reduce((sum, [name, amount]) => sum + (names.includes(name) ? amount : 0), 0);
}

/** The conditions that count, and what they come to: all of them, or else the one that costs most. */
function counted(
  rules: Rules,
  conditions: readonly Acting[],
  costOf: (condition: Acting) => number,
): { amount: number; ids: string[] } {
  const all = conditions.filter((one) => costOf(one) !== 0).sort((a, b) => costOf(b) - costOf(a));
  const kept = rules.conditionPenaltiesStack ? all : all.slice(0, 1);
  return { amount: kept.reduce((sum, one) => sum + costOf(one), 0), ids: kept.map(({ id }) => id) };
}

const NO_PENALTY: Penalty = { amount: 0, disadvantage: false, from: [] };

/** Two penalties as one. */
export function withPenalty(old: Penalty = NO_PENALTY, more: Partial<Penalty>): Penalty {
  const both = <Item>(a?: readonly Item[], b?: readonly Item[]): Item[] | undefined =>
    a?.length || b?.length ? [...new Set([...(a ?? []), ...(b ?? [])])] : undefined;
  return {
    amount: old.amount + (more.amount ?? 0),
    disadvantage: old.disadvantage || (more.disadvantage ?? false),
    from: old.from,
    conditions: both(old.conditions, more.conditions),
    targetConditions: both(old.targetConditions, more.targetConditions),
    others: both(old.others, more.others),
  };
}

/** For any roll of its own. `weather` adds to the rest, since the games give those penalties different types. */
export function rollerModifiers(
  rules: Rules,
  sheet: RollModifiers,
  conditions: readonly Acting[],
  names: readonly string[],
  weather?: Penalty,
): ContestModifiers {
  let penalty = weather;
  if (conditions.length > 0) {
    const { amount, ids } = counted(rules, conditions, ({ penalties }) => sumFor(penalties, names));
    const worse = conditions.filter(({ disadvantage }) => namesAny(disadvantage, names)).map(({ id }) => id);
    if (ids.length + worse.length > 0)
      penalty = withPenalty(penalty, { amount, disadvantage: worse.length > 0, conditions: [...ids, ...worse] });
  }
  const own = sheet.bonuses ? sumFor(sheet.bonuses, names) : 0;
  const [advantage, disadvantage] = [namesAny(sheet.advantage, names), namesAny(sheet.disadvantage, names)];
  if (own < 0 || disadvantage)
    penalty = withPenalty(penalty, { amount: Math.max(0, -own), disadvantage, others: ["own"] });
  return { penalty, help: own > 0 || advantage ? { amount: Math.max(0, own), advantage, others: ["own"] } : undefined };
}

/** Adds what the conditions of an attack's target do. */
export function againstTarget(
  rules: Rules,
  own: ContestModifiers,
  conditions: readonly Acting[],
  names: readonly string[],
): ContestModifiers {
  if (conditions.length === 0) return own;
  const granting = (key: "grantsAdvantage" | "grantsDisadvantage"): string[] =>
    conditions.filter((one) => namesAny(one[key], names)).map(({ id }) => id);
  const [better, worse] = [granting("grantsAdvantage"), granting("grantsDisadvantage")];
  const { amount, ids } = counted(rules, conditions, ({ defense }) => -sumFor(defense, names));
  const help: Help | undefined =
    better.length > 0 ? { amount: 0, ...own.help, advantage: true, targetConditions: better } : own.help;
  return {
    penalty: worse.length > 0 ? withPenalty(own.penalty, { disadvantage: true, targetConditions: worse }) : own.penalty,
    help,
    defense: amount === 0 ? undefined : { amount: -amount, conditions: ids },
  };
}
