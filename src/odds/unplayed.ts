import { isStrike } from "../engine/actions/attacks/multiattack.ts";
import { hasRule } from "../engine/creatures/conditions.ts";
import { covers } from "../engine/creatures/damage-types.ts";
import type { Ability, AttackSpec, CreatureStats } from "../engine/creatures/sheet.ts";
import type { Scenario, ScenarioCreature } from "../scenario/scenario.ts";
import { playsMultiattack, writtenOn } from "../scenario/variants/knobs.ts";
import { givesAid } from "../tactics/helping/aid.ts";
import { mayAttack } from "../tactics/index.ts";
import { harmTo } from "./harm-types.ts";
import { alreadyIn, hasEnemies, sidesOf } from "./sides.ts";

/** Something on a creature's sheet that had no part in any of the fights. */
export interface Unplayed {
  readonly id: string;
  readonly what: "attack" | "heal" | "teleport" | "multiattack" | "resist" | "vulnerable" | "immune";
  /** The ability's name, or the type of damage. */
  readonly name: string;
  readonly why: "tactic" | "no-enemy" | "no-aid" | "one-attack" | "not-chosen" | "ruleset" | "not-dealt";
  /** For `one-attack`: the value of `multiattack` that would play it. */
  readonly multiattack?: readonly string[];
  /** It comes with the creature's kind, and is not written on its own entry. */
  readonly fromKind: boolean;
}

/** In the order in which a tally counts their uses. */
export function abilitiesOf({ attacks, heals = [], teleport }: CreatureStats): Ability[] {
  return [...attacks, ...heals, ...(teleport ? [teleport] : [])];
}

/** `uses` has a count for each ability of each creature in turn. What a file states itself comes first. */
export function unplayedOf(scenario: Scenario, uses: Float64Array): Unplayed[] {
  let next = 0;
  const used = scenario.creatures.map((one) => new Set(abilitiesOf(one).filter(() => uses[next++] > 0)));
  // The creatures of a kind share its abilities, and one that any of them used has been played.
  const usedByAny = new Set(used.flatMap((own) => [...own]));
  const dead = alreadyIn(scenario, "dead");
  const all = sidesOf(scenario)
    .flatMap(({ members }) => members.filter((i) => !dead.includes(i)))
    .flatMap((i) => [...idleAbilities(scenario, i, used[i], usedByAny), ...idleTraits(scenario, i)]);
  return all.sort((a, b) => Number(a.fromKind) - Number(b.fromKind));
}

function idleAbilities(scenario: Scenario, index: number, used: Set<Ability>, usedByAny: Set<Ability>): Unplayed[] {
  const creature = scenario.creatures[index];
  const { id, attacks, heals = [], teleport, tactic } = creature;
  const idle = <One extends Ability>(
    what: Unplayed["what"],
    key: string,
    all: readonly One[],
    reason: (one: One) => Pick<Unplayed, "why" | "multiattack">,
  ): Unplayed[] => {
    const fromKind = writtenOn(scenario, index, key) === undefined;
    // A kind is made for many fights, so its spare weapon is no news.
    const isNews = (one: One, why: Unplayed["why"]): boolean =>
      why === "not-chosen" ? !usedByAny.has(one) && !all.some((other) => used.has(other)) : why !== "no-enemy";
    return all.flatMap((one) => {
      const entry = used.has(one) ? undefined : { id, what, name: one.name, ...reason(one), fromKind };
      return entry && (!fromKind || isNews(one, entry.why)) ? entry : [];
    });
  };
  const isBorrowed = creature.borrowed.includes("attacks") || attacks === scenario.book.creatures.adventurer.attacks;
  const aidWhy = creature.aid === false ? "no-aid" : givesAid(creature) ? "not-chosen" : "tactic";
  return [
    ...idle("attack", "attacks", isBorrowed ? [] : attacks, (one) => whyNoAttack(scenario, creature, one, used)),
    ...idle("heal", "heals", heals, () => ({ why: aidWhy })),
    ...idle("teleport", "teleport", teleport ? [teleport] : [], () => ({
      why: tactic === "still" ? "tactic" : "not-chosen",
    })),
  ];
}

function whyNoAttack(
  scenario: Scenario,
  creature: ScenarioCreature,
  attack: AttackSpec,
  used: Set<Ability>,
): Pick<Unplayed, "why" | "multiattack"> {
  if (!hasEnemies(scenario, creature)) return { why: "no-enemy" };
  if (!mayAttack(creature.tactic)) return { why: "tactic" };
  // A second attack that is just like the one in use was most likely meant for the same turn.
  const alike = creature.attacks.filter(
    (one) => isStrike(one) && one.weapon === attack.weapon && one.range === attack.range && one.uses === undefined,
  );
  const isSecond = alike.includes(attack) && alike.some((one) => used.has(one));
  return isSecond && (creature.multiattack ?? 1) === 1 && playsMultiattack(scenario)
    ? { why: "one-attack", multiattack: alike.map(({ name }) => name) }
    : { why: "not-chosen" };
}

/** These are looked for only on a creature's own entry. A kind is made for many fights, and need not suit this one. */
function idleTraits(scenario: Scenario, index: number): Unplayed[] {
  const creature = scenario.creatures[index];
  const { id, multiattack = 1, resist = {}, vulnerable = {}, immune = [] } = creature;
  const ignored: Unplayed[] =
    multiattack !== 1 && !playsMultiattack(scenario)
      ? [{ id, what: "multiattack", name: "multiattack", why: "ruleset", fromKind: false }]
      : [];
  const entries = [
    ...Object.keys(resist).map((name) => ({ what: "resist", name }) as const),
    ...Object.keys(vulnerable).map((name) => ({ what: "vulnerable", name }) as const),
    ...immune
      .filter((name) => !hasRule(scenario.book.settings, name))
      .map((name) => ({ what: "immune", name }) as const),
  ];
  const dealt = entries.length > 0 ? [...harmTo(scenario, creature)] : [];
  const unmet = entries
    .filter(({ name }) => !dealt.some((type) => covers(name, type)))
    .map((entry): Unplayed => ({ id, ...entry, why: "not-dealt", fromKind: false }));
  return [...ignored, ...unmet].filter(({ what }) => writtenOn(scenario, index, what) !== undefined);
}
