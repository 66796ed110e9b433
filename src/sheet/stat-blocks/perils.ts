import { formatDice } from "../../dice/dice.ts";
import { PRONE } from "../../engine/creatures/condition-ids.ts";
import { conditionRules } from "../../engine/creatures/conditions.ts";
import { SIZES } from "../../engine/creatures/size.ts";
import { naturalCritical } from "../../engine/perils/contest.ts";
import type { Peril, PerilOutcome } from "../../engine/perils/peril.ts";
import type { ConditionSpec } from "../../engine/perils/spec.ts";
import type { DamageStep, Effect, EffectStep, FallStep, ThrowStep } from "../../engine/perils/steps.ts";
import { conditionWords, listed } from "../../narrate/words.ts";
import { capital } from "../../scenario/words.ts";
import type { Idiom } from "../idiom.ts";
import { type Entry, entry, present, sentences } from "../model.ts";

// A compiled peril in words: its roll, and then each step of each outcome, in the order in which the engine takes them.

const WHEN = {
  hurt: "if this cost it hit points",
  down: "if this leaves it at 0 hit points or fewer",
  "below-zero": "if this takes it below 0 hit points",
};

export function conditionPhrase(idiom: Idiom, condition: ConditionSpec): string {
  const { id, intensity, rounds = idiom.rules.conditionRounds, easesTo = [], when, steady } = condition;
  // A game's own condition has an intensity only so that it wears off.
  const isGraded = Object.hasOwn(idiom.rules.moves, id) || !conditionRules(idiom.rules, id);
  const stages = easesTo.map((stage) => `, then ${stage.intensity} for ${idiom.time(stage.rounds)}`);
  return sentences(
    id === PRONE ? "knocked prone" : conditionWords({ id, intensity: isGraded ? (intensity ?? null) : null }),
    intensity !== undefined && `for ${idiom.time(rounds)}${stages.join("")}`,
    intensity !== undefined && steady && "(renewed, and never worsened)",
    when && WHEN[when],
  );
}

function throwPhrase(idiom: Idiom, { distance, downwind, bowls }: ThrowStep): string {
  const flight = downwind
    ? `blown ${idiom.length(distance)} downwind`
    : `thrown ${idiom.length(distance)} in a random direction`;
  if (!bowls) return flight;
  return `${flight}, stopping at any creature, which takes the same damage and falls prone unless it passes a ${idiom.check(bowls, true)}`;
}

const SHARES: Record<number, string> = { 0.5: "half", 1: "the same", 2: "double" };

function damageIn(effect: Effect): DamageStep | undefined {
  return effect.find((step) => step.type === "damage");
}

/** Whether it is the plain hit's damage, or a share of it. */
function isShareOf(step: DamageStep, plain: DamageStep | undefined): boolean {
  const identity = ({ dice, damageType, rule }: DamageStep): string => String([formatDice(dice), damageType, rule]);
  return plain !== undefined && plain.share === undefined && identity(step) === identity(plain);
}

function damagePhrase(idiom: Idiom, step: DamageStep, plain: DamageStep | undefined): string {
  const { dice, share = 1, damageType, rule, ruleAtZero } = step;
  const whole = idiom.damage(dice, damageType, rule === "nonlethal");
  const part = SHARES[share] ?? `${share} times the`;
  const shared = share === 1 ? whole : `${SHARES[share] ?? `${share} times`}${share === 0.5 ? " of" : ""} ${whole}`;
  return [
    share !== 1 && isShareOf(step, plain) ? `${part} damage` : shared,
    rule === "stops-at-zero" && ", which stops at 0 hit points",
    ruleAtZero !== rule && `, ${ruleAtZero === "damage" ? "lethal" : "lethal but stopping"} at 0 hit points`,
  ]
    .filter(Boolean)
    .join("");
}

function fallPhrase(idiom: Idiom, { dice, perCells, onlyOnImpact, rule }: FallStep): string {
  return sentences(
    idiom.damage(dice, "falling", rule === "nonlethal"),
    perCells ? `for every ${idiom.each(perCells)} flown` : "on landing",
    onlyOnImpact && "if something stops the throw",
  );
}

function collisionPhrase(idiom: Idiom, { collision, collisionCap }: ThrowStep): string {
  const cap = collisionCap < Infinity ? `, counting at most ${idiom.length(collisionCap)}` : "";
  return collision
    ? `${idiom.damage(collision, "collision")} for every ${idiom.each(1)} that an obstacle takes off the throw${cap}`
    : "";
}

function stepPhrase(idiom: Idiom, step: EffectStep, effect: Effect, plain: Effect): string {
  switch (step.type) {
    case "throw":
      return throwPhrase(idiom, step);
    case "damage":
      return damagePhrase(idiom, step, damageIn(plain));
    case "fall":
      return fallPhrase(idiom, step);
    case "collide":
      return effect[0].type === "throw" ? collisionPhrase(idiom, effect[0]) : "";
    case "condition":
      return conditionPhrase(idiom, step.condition);
    case "end-turn":
      return "loses the rest of its turn, or else its next";
  }
}

/** `plain` is the hit that a share of damage refers to. */
export function effectWords(idiom: Idiom, effect: Effect, plain: Effect = []): string {
  const phrases = effect.map((step) => stepPhrase(idiom, step, effect, plain));
  return phrases.length > 0 ? `${capital(phrases.join("; "))}.` : "";
}

/** None, half, all or double. */
function isBasic({ rules }: Idiom, { test, effects }: Peril): boolean {
  const hit = damageIn(effects.hit);
  const isShare = (effect: Effect, share: number): boolean => {
    const step = damageIn(effect);
    return step?.share === share && isShareOf(step, hit);
  };
  return (
    rules.naturals === "degrees" &&
    test?.type === "check" &&
    isShare(effects.miss, 0.5) &&
    isShare(effects.criticalHit, 2)
  );
}

const OUTCOMES = {
  attack: { criticalMiss: "Critical miss", miss: "Miss", hit: "Hit", criticalHit: "Critical hit" },
  check: { criticalMiss: "Critical success", miss: "Success", hit: "Failure", criticalHit: "Critical failure" },
} as const;

/** The outcomes that its roll can have, in the order of the game's books. */
function outcomesOf({ rules }: Idiom, { test }: Peril): PerilOutcome[] {
  if (!test) return ["hit"];
  if (test.type === "check")
    return rules.naturals === "degrees" ? ["criticalMiss", "miss", "hit", "criticalHit"] : ["hit", "miss"];
  if (rules.naturals === "degrees") return ["hit", "criticalHit", "miss", "criticalMiss"];
  return naturalCritical(rules) ? ["hit", "criticalHit", "miss"] : ["hit", "miss"];
}

/** "a hit", or "a failure". */
export function outcomeName({ test }: Peril, outcome: PerilOutcome): string {
  return `a ${OUTCOMES[test?.type ?? "attack"][outcome].toLowerCase()}`;
}

/** Its roll, with no full stop. A check that the victim makes of its own accord is not `isForced`. */
export function testWords(idiom: Idiom, peril: Peril, isForced = true): string | undefined {
  const { test } = peril;
  if (!test || test.type === "attack") return test && idiom.attack(test);
  const penalties = SIZES.flatMap((size) => {
    const amount = test.sizePenalties?.[size];
    return amount ? [`${idiom.plus(-amount)} if ${idiom.size(size)}`] : [];
  });
  return [
    idiom.check({ check: test.skill, dc: test.dc }, isForced, isBasic(idiom, peril)),
    penalties.length > 0 && `at ${listed(penalties)}`,
    test.ignoresWind && "with no penalty for the wind",
  ]
    .filter(Boolean)
    .join(", ");
}

/** What a hazard adds to the words for a hit and for a miss. */
export interface Additions {
  readonly hit?: (effect: string) => string;
  readonly miss?: string;
}

/** An entry for each outcome that needs one. */
export function outcomeEntries(idiom: Idiom, peril: Peril, additions: Additions = {}): Entry[] {
  const { test, effects } = peril;
  const { hit: onHit = (words) => words, miss: onMiss } = additions;
  const textOf = (outcome: PerilOutcome, effect: Effect = effects[outcome]): string => {
    const words = effectWords(idiom, effect, outcome === "hit" ? [] : effects.hit);
    return outcome === "hit" || outcome === "criticalHit" ? onHit(words) : sentences(words, onMiss);
  };
  if (!test) return present(entry("Effect", textOf("hit")));
  const labels = OUTCOMES[test.type];
  const outcomes = outcomesOf(idiom, peril);
  if (isBasic(idiom, peril) && !additions.hit) {
    const besides = outcomes.map((outcome) => {
      const rest = effects[outcome].filter(({ type }) => type !== "damage");
      return entry(
        labels[outcome],
        textOf(outcome, rest).replace(/^./, (first) => `Also ${first.toLowerCase()}`),
      );
    });
    return present(
      entry(
        "Damage",
        effectWords(
          idiom,
          effects.hit.filter(({ type }) => type === "damage"),
        ),
      ),
      ...besides,
    );
  }
  const isFourDegrees = test.type === "check" && outcomes.length === 4;
  return present(
    ...outcomes.map((outcome) => {
      const text = textOf(outcome);
      if (outcome === "criticalHit" && text === textOf("hit"))
        return isFourDegrees && entry(labels[outcome], text ? "As a failure." : "No effect.");
      if (outcome === "criticalMiss" && !isFourDegrees && text === textOf("miss")) return undefined;
      return entry(labels[outcome], text || ((test.type === "check" || outcome !== "miss") && "No effect."));
    }),
  );
}

export function sizeWords(idiom: Idiom, { upTo, liftsUpTo, test, tooHeavy, effects }: Peril): string {
  const spared = present(
    test && "gets no roll",
    effects.hit.some(({ type }) => type === "throw") && "is not thrown",
    effects.hit.some((step) => step.type === "condition" && step.condition.id === PRONE) && "stays on its feet",
  );
  const outcome = test && tooHeavy.length > 0 && `takes the rest of ${test.type === "check" ? "a failure" : "a hit"}`;
  return sentences(
    upTo && `It leaves alone a creature larger than ${idiom.sizeLimit(upTo)}.`,
    liftsUpTo &&
      spared.length > 0 &&
      `A creature larger than ${idiom.sizeLimit(liftsUpTo)} ${listed(present(...spared, outcome))}.`,
  );
}

/** The label of its roll in a stat block. */
export function testLabel(idiom: Idiom, { test }: Peril): string {
  if (test?.type !== "check") return "Attack";
  return capital(idiom.isSave(test.skill) ? (idiom.style.save ?? "save") : "check");
}

/** The whole of it as running text, for a peril that has no stat block of its own. */
export function perilWords(idiom: Idiom, peril: Peril, isForced = true, additions?: Additions): string {
  const test = testWords(idiom, peril, isForced);
  const outcomes = outcomeEntries(idiom, peril, additions).filter(({ text }) => text !== "No effect.");
  return sentences(
    test ? `${test}.` : outcomes.length === 0 && "No effect.",
    ...outcomes.map(({ label, text }) => (test ? `${label}: ${text}` : text)),
    sizeWords(idiom, peril),
  );
}
