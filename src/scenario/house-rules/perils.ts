import { totalRange } from "../../dice/dice.ts";
import { hasRule } from "../../engine/creatures/conditions.ts";
import type { CheckSpec, ConditionSpec, EffectSpec, PerilSpec } from "../../engine/perils/spec.ts";
import { LIMITS } from "../limits.ts";
import { slug } from "../names.ts";
import type { Path } from "../problems.ts";
import { needs, type Place, within } from "../resolve/place.ts";
import { isRecord } from "../schema/fields.ts";
import type { Patch } from "./changes.ts";

// Checks a peril as a file has changed it, and ties its names to the rulebook's.

/** A peril has one roll, so giving it a check takes away its attack, and the other way round. */
export function withOneRoll(patch: Patch): Patch {
  const hasAttack = typeof patch.attack === "number";
  if (patch.check && !hasAttack) return { attack: null, against: null, ...patch };
  return hasAttack && patch.against ? { check: null, dc: null, ...patch } : patch;
}

export function skillNamed(name: string, { book, path, findings }: Place): string {
  return findings.pick(path, "skill or save", name, Object.keys(book.creatures.adventurer.skills));
}

export function resolveCheck(check: CheckSpec, place: Place): CheckSpec {
  needs(check, ["check", "dc"], place);
  return { ...check, check: skillNamed(check.check, within(place, "check")) };
}

export function resolvePerilSpec<Whole extends PerilSpec>(peril: Whole, place: Place): Whole {
  const { book, path, findings } = place;
  const { attack, against, check, dc, onMiss, onCritical } = peril;
  if (attack !== undefined && check !== undefined)
    findings.error([...path, "attack"], `this is decided by a ${check} check; change its "dc", or give "against" too`);
  if (dc !== undefined && check === undefined) findings.error([...path, "dc"], 'needs a "check" to go with it');
  if (book.settings.pool && attack !== undefined && attack < 1)
    findings.error([...path, "attack"], `in ${book.id} it is a number of dice, from 1 up`);
  const defenses = Object.keys(book.creatures.adventurer.defenses);
  return {
    ...resolveEffectSpec(peril, place),
    check: check && resolveCheck(peril as CheckSpec, place).check,
    against:
      attack === undefined
        ? undefined
        : findings.pick([...path, "against"], "defense", against ?? book.settings.armor, defenses),
    onMiss: onMiss && resolveEffectSpec(onMiss, within(place, "onMiss")),
    onCritical: onCritical && resolveEffectSpec(onCritical, within(place, "onCritical")),
  };
}

export function resolveEffectSpec<Whole extends EffectSpec>(effect: Whole, place: Place): Whole {
  const reach = effect.throw ? totalRange(effect.throw).max : 0;
  if (reach > LIMITS.throwDistance)
    place.findings.error(
      [...place.path, "throw"],
      `can reach ${reach} cells, and the limit is ${LIMITS.throwDistance}`,
    );
  return {
    ...effect,
    bowls: effect.bowls && resolveCheck(effect.bowls, within(place, "bowls")),
    conditions: effect.conditions?.map((condition, i) => resolveCondition(condition, within(place, "conditions", i))),
  };
}

export function resolveCondition(condition: ConditionSpec, { book, path, findings }: Place): ConditionSpec {
  const { intensities, moves } = book.settings;
  const id = slug(condition.id);
  const pick = (typed: string, ...steps: Path): string =>
    findings.pick([...path, ...steps, "intensity"], "intensity", typed, intensities);
  // One that has a duration, or that slows by intensity, is at the mildest unless it says otherwise.
  const intensity = condition.intensity ?? (condition.rounds || Object.hasOwn(moves, id) ? intensities[0] : undefined);
  const easesTo = condition.easesTo?.map((stage, i) => ({ ...stage, intensity: pick(stage.intensity, "easesTo", i) }));
  return { ...condition, id, intensity: intensity && pick(intensity), easesTo };
}

export function warnIfOnlyANote({ id }: ConditionSpec, { book, path, findings }: Place): void {
  if (!hasRule(book.settings, slug(id)))
    findings.warn(path, `"${id}" has no effect in ${book.id}, so it is only a note on the creature's card`);
}

/** The same for every condition that a patch names, however deep. */
export function warnOfNotes(patch: Patch, place: Place): void {
  for (const [key, value] of Object.entries(patch)) {
    if (key === "conditions" && Array.isArray(value))
      for (const [i, condition] of value.entries()) warnIfOnlyANote(condition, within(place, key, i));
    else if (isRecord(value)) warnOfNotes(value, within(place, key));
  }
}
