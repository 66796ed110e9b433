import { formatDice } from "../../dice/dice.ts";
import { actionsFor } from "../../engine/actions/attacks/multiattack.ts";
import { usesLeft } from "../../engine/actions/uses.ts";
import { ROLL_GROUPS } from "../../engine/creatures/modifiers.ts";
import type { Ability, AttackSpec, CreatureStats, HealSpec, TeleportSpec } from "../../engine/creatures/sheet.ts";
import { naturalCritical } from "../../engine/perils/contest.ts";
import type { EffectSpec } from "../../engine/perils/spec.ts";
import type { Rules } from "../../engine/rules.ts";
import { WEAPONS } from "../../engine/weather/spec.ts";
import { bonusWords, effectWords } from "../../narrate/numbers.ts";
import { signed } from "../../narrate/words.ts";
import type { Rulebook } from "../../rules/ruleset.ts";
import type { Scenario, ScenarioCreature } from "../../scenario/scenario.ts";
import { capital, count, term } from "../../scenario/words.ts";

// What a creature can do, worded as its game's stat blocks would. `used` is what it has spent by the moment on show.

type Used = readonly string[] | undefined;

const joined = (...parts: unknown[]): string => parts.filter((part) => part && typeof part === "string").join(", ");
const plus = (n: number): string => (n < 0 ? signed(n) : `+${n}`);

function limitWords(ability: Ability & { readonly recharge?: number }, used: Used): string | undefined {
  const { uses, recharge } = ability;
  const left = used && usesLeft({ used }, ability);
  if (recharge) return `recharge ${recharge < 6 ? `${recharge}–6` : 6}${used ? (left ? " (ready)" : " (spent)") : ""}`;
  return uses === undefined ? undefined : used ? `${left} of ${uses} left` : count(uses, "use");
}

/** With the later attacks of a turn, where the game prints those. */
function toHitWords(rules: Rules, attack: AttackSpec, bonus: number): string {
  const first = bonusWords(rules, bonus);
  const against = attack.against && attack.against !== rules.armor ? ` against ${term(attack.against)}` : "";
  if (rules.turn !== "three-actions" || actionsFor(attack) > 1 || rules.pool)
    return first + (against || (rules.turn === "move-and-action" ? " to hit" : ""));
  const step = attack.agile ? 4 : 5;
  return `${first} [${plus(bonus - step)}/${plus(bonus - 2 * step)}]${against}${attack.agile ? ", agile" : ""}`;
}

function criticalWords(rules: Rules, { attack, threat = 20, multiplier = 2 }: AttackSpec): string {
  if (attack === undefined || !naturalCritical(rules)) return "";
  const parts = [threat < 20 && `${threat}–20`, multiplier !== 2 && `×${multiplier}`].filter(Boolean);
  return parts.length > 0 ? `critical ${parts.join("/")}` : "";
}

export function attackWords({ book, map }: Scenario, attack: AttackSpec, used?: Used): string {
  const rules = book.settings;
  const { check, dc, range, radius, onMiss, onCritical } = attack;
  const effect = (one: EffectSpec): string =>
    effectWords(one, map.layout === "square" ? "squares" : "hexes").replace(/ damage\b/, "") || "nothing";
  const isBasic =
    check && rules.naturals === "degrees" && onMiss?.share === 0.5 && (!onCritical || onCritical.share === 2);
  const isOnlyShare = (one: EffectSpec): boolean => isBasic === true && !effect(one).includes(" and ");
  const [miss, critical] = check ? ["a success", "a critical failure"] : ["a miss", "a critical hit"];
  const save = `${isBasic ? "basic " : ""}${capital(term(check ?? ""))}`;
  const actions = rules.turn === "three-actions" ? actionsFor(attack) : 1;
  return joined(
    attack.attack !== undefined && toHitWords(rules, attack, attack.attack),
    check && (rules.pool ? `${save} against ${dc}` : `DC ${dc} ${save}`),
    effect(attack),
    onMiss && !isOnlyShare(onMiss) && `${effect(onMiss)} on ${miss}`,
    onCritical && !isOnlyShare(onCritical) && `${effect(onCritical)} on ${critical}`,
    criticalWords(rules, attack),
    range > 1 && `${attack.weapon === "melee" ? "reach" : "range"} ${range}`,
    radius !== undefined && `radius ${radius}`,
    actions > 1 && count(actions, "action"),
    limitWords(attack, used),
  );
}

const QUICK: Partial<Record<Rules["turn"], string>> = {
  "move-and-action": "bonus action",
  "full-attack": "swift action",
};

/** In a game of three actions. A teleport is a move. */
export function usualActions(ability: HealSpec | TeleportSpec): number {
  return "amount" in ability && !ability.quick ? 2 : 1;
}

function timeWords({ turn }: Rules, ability: HealSpec | TeleportSpec): string | undefined {
  if (turn === "three-actions") return count(ability.actions ?? usualActions(ability), "action");
  return ability.quick ? (QUICK[turn] ?? "quick") : undefined;
}

export function healWords({ book }: Scenario, heal: HealSpec, used?: Used): string {
  const reach = heal.range > 1 ? `range ${heal.range}` : "touch";
  return joined(`heals ${formatDice(heal.amount)}`, reach, timeWords(book.settings, heal), limitWords(heal, used));
}

export function teleportWords({ book }: Scenario, teleport: TeleportSpec, used?: Used): string {
  return joined(`teleports up to ${teleport.range}`, timeWords(book.settings, teleport), limitWords(teleport, used));
}

/** Nothing where a turn has one attack, or where the game has no such thing. */
export function multiattackWords({ turn }: Rules, { multiattack = 1 }: CreatureStats): string | undefined {
  if (turn === "two-moves" || turn === "three-actions") return undefined;
  if (typeof multiattack === "number")
    return multiattack > 1
      ? `${multiattack} attacks${turn === "full-attack" ? ", each at 5 less than the last" : ""}`
      : undefined;
  const timesOf = (name: string): number => multiattack.filter((one) => one === name).length;
  return joined(...[...new Set(multiattack)].map((name) => (timesOf(name) > 1 ? `${name} ×${timesOf(name)}` : name)));
}

export function byTypeWords(table: CreatureStats["resist"] = {}): string {
  return joined(
    ...Object.entries(table).map(([type, amount]) => amount && (amount === true ? type : `${type} ${amount}`)),
  );
}

const GROUP_WORDS = new Map([
  ["attack", "all attacks"],
  ["ranged", "ranged attacks"],
  ["adjacent", "attacks from beside"],
  ["distant", "attacks from afar"],
  ["check", "all checks and saves"],
  ...WEAPONS.map((weapon) => [weapon, `${weapon} attacks`] as const),
]);

/** What a name in `advantage` or `bonuses` stands for. */
export function rollName({ settings, creatures }: Rulebook, name: string): string {
  if (name === "recovery") return settings.dying === "death-saves" ? "death saves" : "rolls while dying";
  return GROUP_WORDS.get(name) ?? (Object.hasOwn(creatures.adventurer.skills, name) ? capital(name) : name);
}

/** The names that a bonus or an advantage can have whatever the creature's attacks are. */
export function commonRolls({ creatures }: Rulebook): string[] {
  return [...new Set([...Object.keys(creatures.adventurer.skills), ...ROLL_GROUPS, ...WEAPONS])];
}

/** A kind's bonus to an attack that the creature no longer has does nothing. */
export function actingBonuses(book: Rulebook, { bonuses = {}, attacks }: CreatureStats): [string, number][] {
  const rolls = [...commonRolls(book), ...attacks.map(({ name }) => name)];
  return Object.entries(bonuses).filter(([name, bonus]) => bonus !== 0 && rolls.includes(name));
}

export function bonusesWords(book: Rulebook, sheet: CreatureStats): string {
  return joined(...actingBonuses(book, sheet).map(([name, bonus]) => `${plus(bonus)} to ${rollName(book, name)}`));
}

/** Follows a number that the creature has from the typical adventurer. */
export function typicalMark({ borrowed }: ScenarioCreature, key: string): string {
  return borrowed.includes(key) ? " (typical)" : "";
}
