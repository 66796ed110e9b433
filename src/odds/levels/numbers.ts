import { type Dice, die, flat, formatDice, meanOfDice } from "../../dice/dice.ts";
import { damageDice } from "../../dice/notation.ts";
import { untyped, withTypesOf } from "../../dice/typed.ts";
import { degreeOf, succeeds } from "../../engine/perils/contest.ts";
import type { PerilSpec } from "../../engine/perils/spec.ts";
import type { Roll } from "../../engine/rolls/names.ts";
import type { Rules } from "../../engine/rules.ts";
import { isDice } from "../../scenario/house-rules/changes.ts";
import { lookUp, unknownName } from "../../scenario/names.ts";
import { Findings } from "../../scenario/problems.ts";
import type { Scenario, ScenarioCreature } from "../../scenario/scenario.ts";
import { isRecord } from "../../scenario/schema/fields.ts";
import { type Knob, perilKnobs } from "../../scenario/variants/knobs.ts";
import type { Variation } from "../../scenario/variants/vary.ts";
import { scaled } from "../tuning/values.ts";

// The numbers of a hazard that follow the party's level: its rolls and its damage.

type Test = Pick<PerilSpec, "attack" | "against" | "check" | "dc">;

/** A DC or an attack bonus. */
export interface Difficulty extends Test {
  /** Within its hazard, such as `trail.dc`. */
  readonly key: string;
}

/** What is tuned: a hazard with any others that are just like it, or a kind of weather. */
export interface TunedHazard {
  readonly ids: readonly string[];
  readonly name: string;
  /** The first is searched, and the others keep their proportion to it. */
  readonly damage: readonly { readonly key: string; readonly dice: Dice }[];
  readonly difficulties: readonly Difficulty[];
  /** The roll that decides the searched damage. */
  readonly main: Difficulty | undefined;
}

/** The damage that a table by level can search. That of a miss or a critical follows a hit's. */
export function damageKnobs(scenario: Scenario): Knob[] {
  return perilKnobs(scenario).filter(({ path }) => /(?<!\.on(Miss|Critical))\.damage$/.test(path));
}

function partsOf(numbers: object, prefix = ""): [prefix: string, part: Record<string, unknown>][] {
  const inner = Object.entries(numbers).flatMap(([key, value]) =>
    isRecord(value) && !isDice(value) ? partsOf(value, `${prefix}${key}.`) : [],
  );
  return [[prefix, numbers as Record<string, unknown>], ...inner];
}

export function tunedHazardOf(scenario: Scenario, typed: string | undefined): TunedHazard {
  const findings: Findings = new Findings(scenario.file);
  const paths = damageKnobs(scenario).map(({ path }) => path);
  if (paths.length === 0) findings.refuse([], "cannot tune by level: no hazard or weather here deals damage");
  const path =
    typed === undefined
      ? paths[0]
      : (lookUp(typed, paths) ??
        lookUp(`${typed}.damage`, paths) ??
        lookUp(`${scenario.hazards[0]?.id}.${typed}`, paths) ??
        findings.refuse(["vary"], `${unknownName("damage", typed, paths)} A table by level searches a damage`));
  const all = [...scenario.hazards, ...scenario.weather];
  const [owner] = all.filter(({ id }) => path.startsWith(`${id}.`)).sort((a, b) => b.id.length - a.id.length);
  const key = path.slice(owner.id.length + 1);
  const parts = partsOf(owner.rules);
  const acting = new Set(perilKnobs(scenario).map((knob) => knob.path));
  const damage = parts
    .flatMap(([prefix, { damage: dice }]) => (isDice(dice) ? [{ key: `${prefix}damage`, dice }] : []))
    .filter((one) => acting.has(`${owner.id}.${one.key}`))
    .sort((a, b) => Number(b.key === key) - Number(a.key === key));
  const difficulties = parts
    .flatMap(([prefix, part]): Difficulty[] => {
      const { attack, against = scenario.book.settings.armor, check, dc } = part as Test;
      if (attack !== undefined) return [{ key: `${prefix}attack`, attack, against }];
      return check !== undefined && dc !== undefined ? [{ key: `${prefix}dc`, check, dc }] : [];
    })
    .filter((one) => acting.has(`${owner.id}.${one.key}`));
  const isAlike = ({ kind, rules }: (typeof all)[number]): boolean =>
    kind === owner.kind && JSON.stringify(rules) === JSON.stringify(owner.rules);
  const main = difficulties.findLast((one) => key.replace("whileHeld.", "") === one.key.replace(/\w+$/, "damage"));
  return {
    ids: [...new Set(all.filter(isAlike).map(({ id }) => id))],
    name: owner.rules.name,
    damage,
    difficulties,
    main,
  };
}

/** The average member avoids a roll with this many faces of the d20: from 30% of the time to 70%. */
const FACES = { least: 6, most: 14 };

function meanNumber({ check, against = "" }: Test, party: readonly ScenarioCreature[]): number {
  const own = party.map(({ skills, defenses }) => (check ? skills[check] : defenses[against]) ?? 0);
  return Math.round(own.reduce((sum, one) => sum + one, 0) / own.length);
}

/**
 * The roll for another party. It is as hard for that one's average member as it was for the scenario's, within limits,
 * unless `avoided` gives the chance of avoiding it.
 */
export function difficultyFor(
  written: Difficulty,
  before: readonly ScenarioCreature[],
  party: readonly ScenarioCreature[],
  avoided: number | undefined,
): Difficulty {
  const { attack = 0, check, dc = 0 } = written;
  const [was, is] = [before, party].map((one) => meanNumber(written, one));
  const own = check ? 21 - (dc - was) : was - attack - 1;
  const faces = avoided === undefined ? Math.min(FACES.most, Math.max(FACES.least, own)) : Math.round(avoided * 20);
  return check ? { ...written, dc: is + 21 - faces } : { ...written, attack: is - 1 - faces };
}

/** The share of the party's plain rolls that save, or of the attacks on it that miss. */
export function shareAvoided(rules: Rules, test: Test, party: readonly ScenarioCreature[]): number {
  const { attack = 0, against = "", check, dc = 0 } = test;
  const faces = Array.from({ length: 20 }, (_, i) => i + 1);
  const passes = (shown: number, bonus: number, target: number, naturalsDecide: boolean): boolean =>
    succeeds({ degree: degreeOf(rules, { shown, total: shown + bonus } as Roll, target, naturalsDecide) });
  const avoided = party.flatMap(({ skills, defenses }) =>
    faces.filter((shown) =>
      check
        ? passes(shown, skills[check] ?? 0, dc, rules.decisiveSaves?.includes(check) ?? false)
        : !passes(shown, attack, defenses[against] ?? 0, true),
    ),
  );
  return avoided.length / (faces.length * party.length);
}

const PRINTED_SIDES = [4, 6, 8, 10, 12];
/** No book prints more of one small die. */
const MOST_DICE = 30;

const handful = (count: number, sides: number): Dice => ({ ...die(sides), handfuls: [{ count, sides }] });
const upTo = (most: number): number[] => Array.from({ length: most }, (_, i) => i + 1);

/** From nothing up, in the hazard's own die, and then in d12s. */
export function ownDice(like: Dice): string[] {
  const sides = PRINTED_SIDES.find((one) => one === untyped(like).handfuls[0]?.sides) ?? 6;
  const own = upTo(MOST_DICE).map((count) => handful(count, sides));
  const larger = upTo(100)
    .filter((count) => count % (count > 40 ? 5 : 2) === 0)
    .map((count) => handful(count, 12))
    .filter((dice) => meanOfDice(dice) > meanOfDice(own[MOST_DICE - 1]));
  return [flat(0), ...own, ...larger].map(formatDice);
}

/** The other dice whose means lie between two amounts, in order. Of two with one mean, it takes the fewer dice. */
export function diceBetween(low: string, high: string): string[] {
  const [least, most] = [low, high].map((one) => meanOfDice(damageDice(one)));
  const all = PRINTED_SIDES.flatMap((sides) => upTo(sides === 4 ? 5 : 20).map((count) => handful(count, sides)));
  return [...new Map([flat(1), ...all].map((dice) => [meanOfDice(dice), dice]))]
    .filter(([mean]) => mean > least && mean < most)
    .sort(([a], [b]) => a - b)
    .map(([, dice]) => formatDice(dice));
}

/** The lower amount with each bonus that keeps it below the higher. */
export function bonusesBetween(low: string, high: string): string[] {
  const [dice, most] = [damageDice(low), meanOfDice(damageDice(high))];
  return upTo(Math.ceil(most - meanOfDice(dice)) - 1).map((plus) => formatDice({ ...dice, plus }));
}

/** Each damage by its key, where the searched one is this amount. */
export function damageAt({ damage: [first, ...others] }: TunedHazard, amount: string): Record<string, string> {
  const dice = damageDice(amount);
  const share = meanOfDice(dice) / (meanOfDice(first.dice) || 1);
  return Object.fromEntries([
    [first.key, formatDice(withTypesOf(first.dice, dice))],
    ...others.map(({ key, dice: own }) => [key, scaled(own, share)]),
  ]);
}

export function variationFor({ ids }: TunedHazard, numbers: Readonly<Record<string, unknown>>): Variation {
  return Object.fromEntries(ids.flatMap((id) => Object.entries(numbers).map(([key, to]) => [`${id}.${key}`, to])));
}
