import { formatDice } from "../dice/dice.ts";
import type { EffectSpec, PerilSpec } from "../engine/perils/spec.ts";
import type { Rules } from "../engine/rules.ts";
import { ROUNDS_A_MINUTE, ROUNDS_AN_HOUR } from "../engine/weather/spec.ts";
import { capital, count, term } from "../scenario/words.ts";
import { conditionWords, listed, signed } from "./words.ts";

/** "+18", or for a pool "10D". */
export function bonusWords({ pool }: Rules, bonus: number): string {
  return pool ? `${bonus}D` : bonus < 0 ? signed(bonus) : `+${bonus}`;
}

/** "+18 against physical", "Reflex against 25", or nothing where there is no roll. */
export function rollOf(rules: Rules, { attack, against, check, dc }: PerilSpec, bonus = 0): string | undefined {
  if (attack !== undefined) return `${bonusWords(rules, attack + bonus)} against ${term(String(against))}`;
  return check && `${capital(check)} against ${dc}`;
}

/** What an effect does, in a few words. */
export function effectWords(effect: EffectSpec, cells: string): string {
  const { damage, share, fall, fallPer, collision, collisionCap } = effect;
  const kind = [effect.nonlethal && "nonlethal", effect.damageType, "damage"].filter(Boolean).join(" ");
  const parts = [
    effect.throw && `${effect.downwind ? "blown" : "thrown"} ${formatDice(effect.throw)} ${cells}`,
    share === undefined
      ? damage && `${formatDice(damage)} ${kind}`
      : `${{ 0.5: "half", 1: "the same", 2: "double" }[share] ?? `${share} times the`} damage`,
    effect.throw &&
      fall &&
      `${formatDice(fall)}${effect.nonlethal ? " nonlethal" : ""}${fallPer ? ` for each ${fallPer} ${cells} flown` : " on landing"}${effect.fallOnImpact ? " if stopped" : ""}`,
    effect.throw &&
      collision &&
      `${formatDice(collision)} for each blocked cell${collisionCap === undefined ? "" : ` (up to ${collisionCap})`}`,
    ...(effect.conditions ?? [])
      .filter(({ when }) => !when || when === "hurt")
      .map(({ id, intensity = null }) => conditionWords({ id, intensity })),
    effect.endsTurn && "loses the turn",
  ];
  return listed(parts.filter((part) => typeof part === "string"));
}

export function perilWords(rules: Rules, peril: PerilSpec, cells: string, bonus = 0): string {
  const roll = rollOf(rules, peril, bonus);
  const [miss, critical] = peril.check ? ["success", "critical failure"] : ["miss", "critical hit"];
  const outcomes = [
    effectWords(peril, cells),
    peril.onMiss && `on a ${miss}, ${effectWords(peril.onMiss, cells)}`,
    peril.onCritical && `on a ${critical}, ${effectWords(peril.onCritical, cells)}`,
  ].filter(Boolean);
  return [roll, outcomes.join("; ")].filter(Boolean).join(peril.check ? ", or " : ", for ");
}

/** What follows "every": "hour", "10 minutes" or "3 rounds". */
export function periodWords(rounds: number): string {
  const [many, unit] =
    rounds % ROUNDS_AN_HOUR === 0
      ? [rounds / ROUNDS_AN_HOUR, "hour"]
      : rounds % ROUNDS_A_MINUTE === 0
        ? [rounds / ROUNDS_A_MINUTE, "minute"]
        : [rounds, "round"];
  return many === 1 ? unit : count(many, unit);
}
