import { type Dice, repeated, type TypedDice, typesOf } from "../../dice/dice.ts";
import { withPenalty } from "../creatures/modifiers.ts";
import { isLarger, type Size } from "../creatures/size.ts";
import { ROLLS, type Roll } from "../rolls/names.ts";
import type { Rules } from "../rules.ts";
import type { ContestModifiers } from "./contest.ts";
import { type Contest, type Degree, naturalCritical, type Roller, rollContest, succeeds } from "./contest.ts";
import type { AttackTest, CheckTest, Peril, PerilOutcome } from "./peril.ts";
import type { DamageStep, Effect, EffectStep, FallStep, ThrowStep } from "./steps.ts";

// The one resolver. It rolls a peril and says what comes of it, and changes nothing: a fight applies the results to its
// world, and a forecast to its party.

export interface Collision {
  readonly roll: Roll;
  /** The cells that the obstacle took off the throw, and how many of them count. */
  readonly blocked: { readonly cells: number; readonly counted: number };
}

export interface Flight {
  /** In cells of distance. */
  readonly flown: number;
  readonly stopped: boolean;
  /** One for each wall that it broke, and one for whatever stopped it. */
  readonly collisions: readonly Collision[];
}

/** All that the resolver needs of whoever faces a peril. Its dice are those of this peril on this creature. */
export interface Target<OwnFlight extends Flight = Flight> extends Roller {
  readonly size: Size;
  readonly hp: number;
  readonly isHelpless: boolean;
  /** It holds on to something, or lies flat. */
  readonly isBraced: boolean;
  readonly directionDie: Dice;
  defense(name: string): number;
  skill(name: string): number;
  modifiersOn(check: CheckTest): ContestModifiers;
  /** Whether it matters how much of some damage is of each of these types, so that they have to be rolled apart. */
  tellsApart(parts: readonly TypedDice[]): boolean;
  /** Where a throw would take it. With no direction roll, it goes with the wind. */
  fly(step: ThrowStep, direction: Roll | undefined, distance: Roll): OwnFlight;
}

export interface Verdict {
  readonly outcome: PerilOutcome;
  readonly effect: Effect;
  /** Absent where there is nothing to roll, or the target is helpless. */
  readonly contest: Contest | undefined;
  readonly confirmation: Contest | undefined;
}

export interface DamageResult {
  readonly type: "damage";
  readonly rule: DamageStep["rule"] | FallStep["rule"] | "collision" | "drop";
  readonly roll: Roll;
  readonly amount: number;
  readonly damageType?: string;
  readonly share?: number;
  readonly blocked?: Collision["blocked"];
}

/** A step with its dice rolled. A condition's duration depends on what the target already has, so it is rolled later. */
export type StepResult<OwnFlight extends Flight = Flight> =
  | { readonly type: "throw"; readonly flight: OwnFlight }
  | DamageResult
  | Extract<EffectStep, { type: "condition" | "end-turn" }>;

/** What the attacker or the moment adds to an attack, or takes off it. */
export interface AttackModifiers extends ContestModifiers {
  readonly bonus?: number;
  readonly rollsAgainstHelpless?: boolean;
  readonly isCriticalOnHit?: boolean;
}

export function isHit(outcome: PerilOutcome): boolean {
  return outcome === "hit" || outcome === "criticalHit";
}

/** A peril leaves alone a creature that is too large for it. */
export function affects(peril: Peril, size: Size): boolean {
  return !isLarger(size, peril.upTo);
}

/** Whether there is a roll that a creature of this size could be saved by. */
export function isAvoidable(peril: Peril, size: Size): boolean {
  return peril.test !== undefined && !isLarger(size, peril.liftsUpTo);
}

/** Rolls a peril and its effect. A funnel that throws its victim later calls the two halves apart. */
export function resolvePeril<OwnFlight extends Flight>(
  rules: Rules,
  peril: Peril,
  target: Target<OwnFlight>,
  modifiers?: AttackModifiers,
): { verdict: Verdict; results: StepResult<OwnFlight>[] } {
  const verdict = rollPeril(rules, peril, target, modifiers);
  return { verdict, results: rollEffect(verdict.effect, target) };
}

export function effectOf(peril: Peril, outcome: PerilOutcome, size: Size): Effect {
  if (isLarger(size, peril.liftsUpTo)) return peril.tooHeavy;
  const { hit, miss, criticalHit, criticalMiss } = peril.effects;
  return outcome === "hit" ? hit : outcome === "miss" ? miss : outcome === "criticalHit" ? criticalHit : criticalMiss;
}

function outcomeOfAttack(degree: Degree): PerilOutcome {
  return degree === "success"
    ? "hit"
    : degree === "failure"
      ? "miss"
      : degree === "critical-success"
        ? "criticalHit"
        : "criticalMiss";
}

function outcomeOfCheck(degree: Degree): PerilOutcome {
  return degree === "success"
    ? "miss"
    : degree === "failure"
      ? "hit"
      : degree === "critical-success"
        ? "criticalMiss"
        : "criticalHit";
}

/** A hazard's attack on one who is braced has the opposite of what that one's check would have. */
function againstBracing({ bracing }: Rules, modifiers: AttackModifiers | undefined): AttackModifiers {
  const { penalty, help } = modifiers ?? {};
  return {
    ...modifiers,
    help: bracing.bonus
      ? { advantage: false, ...help, amount: (help?.amount ?? 0) - bracing.bonus, others: ["braced"] }
      : help,
    penalty: bracing.advantage ? withPenalty(penalty, { disadvantage: true, others: ["braced"] }) : penalty,
  };
}

function withBracing({ bracing }: Rules, { penalty, help }: ContestModifiers): ContestModifiers {
  const amount = (help?.amount ?? 0) + bracing.bonus;
  const others = [...(help?.others ?? []), "braced" as const];
  return { penalty, help: { amount, advantage: (help?.advantage || bracing.advantage) ?? false, others } };
}

export function rollPeril(rules: Rules, peril: Peril, target: Target, given?: AttackModifiers): Verdict {
  const modifiers = peril.lifts && target.isBraced ? againstBracing(rules, given) : given;
  const test = isAvoidable(peril, target.size) ? peril.test : undefined;
  let outcome: PerilOutcome = "hit";
  let contest: Contest | undefined;
  let confirmation: Contest | undefined;
  if (test?.type === "check") {
    contest = rollCheck(rules, test, target, peril.lifts);
    if (contest) outcome = outcomeOfCheck(contest.degree);
  } else if (test && (!target.isHelpless || modifiers?.rollsAgainstHelpless)) {
    contest = rollAttack(rules, ROLLS.attack, test, target, modifiers);
    outcome = outcomeOfAttack(contest.degree);
    const critical = contest.roll.shown >= test.threat && isHit(outcome) ? naturalCritical(rules) : undefined;
    if (critical === "confirmed") confirmation = rollAttack(rules, ROLLS.confirm, test, target, modifiers);
    if (critical && (!confirmation || succeeds(confirmation))) outcome = "criticalHit";
    if (modifiers?.isCriticalOnHit && outcome === "hit") outcome = "criticalHit";
  }
  return { outcome, effect: effectOf(peril, outcome, target.size), contest, confirmation };
}

function rollAttack(
  rules: Rules,
  name: typeof ROLLS.attack,
  { bonus, against }: AttackTest,
  target: Target,
  modifiers: AttackModifiers | undefined,
): Contest {
  const total = bonus + (modifiers?.bonus ?? 0);
  return rollContest(rules, target, name, total, target.defense(against), modifiers, true);
}

/** A creature's own roll. A helpless one fails without it, unless its game lets it make this save. */
export function rollCheck(rules: Rules, check: CheckTest, target: Target, lifts = false): Contest | undefined {
  const { skill, dc, sizePenalties } = check;
  if (target.isHelpless && !rules.helplessSaves?.includes(skill)) return undefined;
  const bonus = target.skill(skill) - (sizePenalties?.[target.size] ?? 0);
  const naturalsDecide = rules.decisiveSaves?.includes(skill) ?? false;
  const own = target.modifiersOn(check);
  return rollContest(
    rules,
    target,
    ROLLS.check,
    bonus,
    dc,
    lifts && target.isBraced ? withBracing(rules, own) : own,
    naturalsDecide,
  );
}

export function rollEffect<OwnFlight extends Flight>(
  effect: Effect,
  target: Target<OwnFlight>,
): StepResult<OwnFlight>[] {
  const results: StepResult<OwnFlight>[] = [];
  let flight: OwnFlight | undefined;
  for (let i = 0; i < effect.length; i++) {
    const step = effect[i];
    switch (step.type) {
      case "throw": {
        const direction = step.downwind ? undefined : target.roll(ROLLS.throwDirection, target.directionDie);
        flight = target.fly(step, direction, target.roll(ROLLS.throwDistance, step.distance));
        results.push({ type: "throw", flight });
        break;
      }
      case "damage": {
        const rule = target.hp > 0 ? step.rule : step.ruleAtZero;
        const { parts } = step.dice;
        if (parts && parts.length > 1 && target.tellsApart(parts))
          for (const { dice, type } of parts)
            results.push(damageOf(rule, target.roll(ROLLS.damage, dice), type ?? step.damageType, step.share));
        else
          results.push(
            damageOf(rule, target.roll(ROLLS.damage, step.dice), typesOf(step.dice) ?? step.damageType, step.share),
          );
        break;
      }
      case "fall": {
        const times = flight ? fallDice(step, flight) : 0;
        if (times > 0)
          results.push(damageOf(step.rule, target.roll(step.rollName, repeated(step.dice, times)), "fall"));
        break;
      }
      case "collide":
        for (let j = 0; flight !== undefined && j < flight.collisions.length; j++) {
          const { roll, blocked } = flight.collisions[j];
          results.push(damageOf("collision", roll, undefined, undefined, blocked));
        }
        break;
      default:
        results.push(step);
    }
  }
  return results;
}

/** How many times the fall's dice are rolled. */
function fallDice({ onlyOnImpact, perCells }: FallStep, { stopped, flown }: Flight): number {
  return onlyOnImpact && !stopped ? 0 : perCells ? Math.floor(flown / perCells) : 1;
}

/** The collision for an obstacle that takes so many cells off a throw, if the throw has one. */
export function rollCollision(step: ThrowStep, cells: number, roller: Roller): Collision | undefined {
  const counted = Math.min(cells, step.collisionCap);
  if (!step.collision || counted === 0) return undefined;
  const dice = counted < step.collisions.length ? step.collisions[counted] : repeated(step.collision, counted);
  return { roll: roller.roll(ROLLS.collision, dice), blocked: { cells, counted } };
}

export function damageOf(
  rule: DamageResult["rule"],
  roll: Roll,
  damageType?: string,
  share?: number,
  blocked?: Collision["blocked"],
): DamageResult {
  const amount = Math.max(0, share === undefined ? roll.total : Math.floor(roll.total * share));
  return { type: "damage", rule, roll, amount, damageType, share, blocked };
}

/** What damage costs a creature that has `hp`, overkill included. */
export function hpLost({ rule, amount }: { readonly rule: string; readonly amount: number }, hp: number): number {
  return rule === "nonlethal" || rule === "stops-at-zero" ? Math.max(0, Math.min(amount, hp)) : amount;
}
