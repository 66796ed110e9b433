import { PRONE } from "../../engine/creatures/condition-ids.ts";
import type { AttackSpec } from "../../engine/creatures/sheet.ts";
import { type FunnelSpec, type HazardSpec, isFloodSpec } from "../../engine/hazards/spec.ts";
import { naturalCritical } from "../../engine/perils/contest.ts";
import { inheriting } from "../../engine/perils/peril.ts";
import type { EffectSpec, PerilSpec } from "../../engine/perils/spec.ts";
import { compileEffect } from "../../engine/perils/steps.ts";
import type { Rules } from "../../engine/rules.ts";
import { STRIKE_PARTS, type WeatherSpec } from "../../engine/weather/spec.ts";
import type { Rulebook } from "../../rules/ruleset.ts";
import type { Path } from "../problems.ts";
import { FUNNEL } from "../schema/hazards.ts";

// The keys of a kind that can have no effect because another key is missing. They are listed whether or not the kind
// has them.

export interface IdleKey {
  readonly path: Path;
  /** It follows "does nothing". */
  readonly why: string;
}

export function idleUnless(acts: unknown, why: string, ...keys: string[]): IdleKey[] {
  return acts ? [] : keys.map((key) => ({ path: [key], why }));
}

function under(step: Path[number], idle: readonly IdleKey[]): IdleKey[] {
  return idle.map(({ path, why }) => ({ path: [step, ...path], why }));
}

/** `heirs` are the effects that take their sort of damage from this one. */
function idleInEffect(effect: EffectSpec, heirs: readonly EffectSpec[] = []): IdleKey[] {
  const { collision, fall, nonlethal, lethalAtZero } = effect;
  const all = [effect, ...heirs];
  const hasDamage = all.some(({ damage }) => damage);
  return [
    ...idleUnless(effect.throw, 'without a "throw"', "downwind", "bowls", "collision", "fall"),
    ...idleUnless(effect.throw && collision, 'without a "throw" and a "collision"', "collisionCap"),
    ...idleUnless(effect.throw && fall, 'without a "throw" and a "fall"', "fallPer", "fallOnImpact"),
    ...idleUnless(effect.damage, 'without "damage"', "share"),
    ...idleUnless(hasDamage, 'without "damage"', "damageType", "stopsAtZero"),
    ...idleUnless(hasDamage || all.some((one) => one.throw && one.fall), 'without "damage" or a "fall"', "nonlethal"),
    ...idleUnless(effect.damage && nonlethal, 'without "damage" that is "nonlethal"', "lethalAtZero"),
    ...idleUnless(
      !nonlethal || lethalAtZero || heirs.length > 0,
      "to nonlethal damage, which stops at 0",
      "stopsAtZero",
    ),
    ...under(
      "conditions",
      (effect.conditions ?? []).flatMap(({ intensity }, i) =>
        under(i, idleUnless(intensity, 'without "rounds" or an "intensity"', "easesTo", "steady")),
      ),
    ),
  ];
}

function hasRoll({ attack, check }: PerilSpec): boolean {
  return attack !== undefined || check !== undefined;
}

const NO_ROLL = 'without an "attack" or a "check"';

export function idleInPeril(peril: PerilSpec | undefined, rules: Rules): IdleKey[] {
  if (!peril) return [];
  const { attack, check, conditions } = peril;
  const [onMiss, onCritical] = [peril.onMiss, peril.onCritical].map((own) => own && inheriting(peril, own));
  const hasCriticals = rules.naturals === "degrees" || (attack !== undefined && naturalCritical(rules));
  const lifts = hasRoll(peril) || peril.throw || conditions?.some(({ id }) => id === PRONE);
  return [
    ...idleInEffect(
      peril,
      [onMiss, onCritical].filter((heir) => heir !== undefined),
    ),
    ...idleUnless(attack !== undefined, 'without an "attack"', "against", "perMinute"),
    ...idleUnless(check, 'without a "check"', "ignoresWind", "sizePenalties"),
    ...idleUnless(hasRoll(peril), NO_ROLL, "onMiss", "onCritical"),
    ...idleUnless(hasCriticals, "where this roll is never critical", "onCritical"),
    ...idleUnless(lifts, 'without a roll or a "throw"', "liftsUpTo"),
    ...under("onMiss", onMiss ? idleInEffect(onMiss) : []),
    ...under("onCritical", onCritical ? idleInEffect(onCritical) : []),
  ];
}

/** Beside those of any peril. */
export function idleInAttack(
  { attack, damage, onMiss, onCritical }: AttackSpec,
  { id, settings }: Rulebook,
): IdleKey[] {
  const isRolled = attack !== undefined;
  const isTyped = [damage, onMiss?.damage, onCritical?.damage].every(
    (dice) => !dice || dice.parts?.every(({ type }) => type),
  );
  const firstOf = (...reasons: IdleKey[][]): IdleKey[] => reasons.find((one) => one.length > 0) ?? [];
  return [
    ...firstOf(
      idleUnless(isRolled && naturalCritical(settings), `for this attack in ${id}`, "threat", "multiplier"),
      idleUnless(!onCritical, 'beside "onCritical", which says what a critical hit does', "multiplier"),
      idleUnless(damage, 'without "damage"', "threat", "multiplier"),
    ),
    ...firstOf(
      idleUnless(settings.turn === "three-actions", `in ${id}`, "agile"),
      idleUnless(isRolled, 'without an "attack"', "agile"),
    ),
    ...idleUnless(!damage || !isTyped, "where the dice name their own types", "damageType"),
  ];
}

export function idleInHazard(hazard: HazardSpec, rules: Rules): IdleKey[] {
  const own = isFloodSpec(hazard) ? idleUnless(false, "in a flood", ...Object.keys(FUNNEL)) : idleInFunnel(hazard);
  const { trail, spreads, reach, pull } = hazard;
  return [
    ...idleInPeril(hazard, rules),
    ...own,
    ...idleUnless(spreads, 'without "spreads"', "spreadLimit", "steeredBy"),
    ...idleUnless(reach, 'without a "reach"', "pull"),
    ...idleUnless(pull, 'without a "pull"', "reach"),
    ...under("trail", [
      ...idleInPeril(trail, rules),
      ...idleUnless(trail && isNoticed(trail), "without a roll or an effect", "source"),
      ...idleUnless(trail && (isNoticed(trail) || trail.slows), 'without an effect or "slows"', "upTo", "height"),
    ]),
  ];
}

function idleInFunnel(funnel: FunnelSpec): IdleKey[] {
  return [
    ...idleUnless(hasRoll(funnel), NO_ROLL, "dodged", "safeFor", "rollsOnEntry"),
    ...idleUnless(funnel.stopsAtWalls, 'without "stopsAtWalls"', "whenBlocked"),
    ...idleUnless(funnel.carries, 'without "carries"', "holds", "escapable", "whileHeld"),
    ...idleUnless(!funnel.escapable, 'beside "escapable", which holds until the check is passed', "holds"),
    ...under("whileHeld", funnel.whileHeld ? idleInEffect(funnel.whileHeld) : []),
  ];
}

const AT_ZERO = idleUnless(false, "where nobody is at 0 hit points", "lethalAtZero");
const ONLY_FOR_THE_FALLEN = [...AT_ZERO, ...under("onMiss", AT_ZERO), ...under("onCritical", AT_ZERO)];

/** An exposure with neither leaves no trace in a fight, where a gust or a strike is at least told. */
function isNoticed(peril: PerilSpec): boolean {
  return hasRoll(peril) || compileEffect(peril).length > 0;
}

const EXPOSURE_TERMS = ["source", "upTo", "first", "every", "relief"];

export function idleInWeather(weather: WeatherSpec, rules: Rules): IdleKey[] {
  const { exposure } = weather;
  const needsGear = exposure || weather.chill || weather.extremeChill || weather.ambient;
  return [
    ...idleUnless(weather.group, 'without a "group"', "rank"),
    ...idleUnless(weather.concealment, 'without "concealment"', "concealsBeyond"),
    ...idleUnless(weather.snowfall, 'without "snowfall"', "snowHours"),
    ...idleUnless(weather.hours, 'without "hours"', "continuesOn"),
    ...idleUnless(weather.strike, 'without a "strike"', "shelter", "pit"),
    ...idleUnless(needsGear, 'without an "exposure", a "chill" or "ambient"', "gear"),
    ...(["gust", "flyers", "climbers", "headwind", "flyersHeadwind"] as const).flatMap((part) =>
      under(part, idleInPeril(weather[part], rules)),
    ),
    ...["flyers", "climbers"].flatMap((part) => under(part, idleUnless(false, "where nobody is prone", "onFeet"))),
    ...["flyers", "climbers", "headwind", "flyersHeadwind"].flatMap((part) => under(part, ONLY_FOR_THE_FALLEN)),
    ...under("exposure", [
      ...idleUnless(exposure && isNoticed(exposure), "without a roll or an effect", ...EXPOSURE_TERMS),
      ...idleInPeril(exposure, rules),
      ...idleUnless(exposure && hasRoll(exposure), NO_ROLL, "respite"),
      ...under("respite", [
        ...idleInPeril(exposure?.respite, rules),
        ...idleUnless(
          exposure?.respite && isNoticed(exposure.respite),
          "without a roll or an effect",
          "source",
          "upTo",
        ),
      ]),
    ]),
    ...STRIKE_PARTS.flatMap((part) =>
      under(part, [
        ...idleInPeril(weather[part], rules),
        ...under("flatCheck", idleUnless(weather[part]?.onAll, 'without "onAll"', "tries")),
      ]),
    ),
  ];
}

export const GROUND_PERILS = ["collapse", "wreckage", "debris"] as const;

export function idleInSettings(rules: Rules): IdleKey[] {
  const { naturals, pool, dying } = rules;
  const hasCriticals = naturals === "degrees" || naturalCritical(rules);
  return [
    ...idleUnless(rules.debrisReach > 0, 'with "debrisReach: 0"', "debris"),
    ...GROUND_PERILS.flatMap((key) =>
      under(key, [...idleInPeril(rules[key], rules), ...idleUnless(false, "here, where all sizes are struck", "upTo")]),
    ),
    ...idleUnless(!pool || naturals !== "decisive", 'with a "pool", which has no natural 1 or 20', "naturals"),
    ...idleUnless(naturals === "decisive" && !pool, 'without "naturals: decisive"', "decisiveSaves", "criticalHits"),
    ...idleUnless(dying !== "threshold", 'with "dying: threshold"', "dyingDc", "firstAid"),
    ...idleUnless(dying !== "threshold" && dying !== "bleeding", `with "dying: ${dying}"`, "dyingLimit"),
    ...Object.keys(rules.conditions ?? {}).flatMap((id) =>
      under("conditions", under(id, idleUnless(hasCriticals, "where no hit is critical", "grantsCritical"))),
    ),
  ];
}

export function valueAtPath(root: unknown, path: Path): unknown {
  return path.reduce((at, step) => (at as Record<string, unknown> | undefined)?.[step], root);
}
