import { UNCONSCIOUS } from "../engine/creatures/condition-ids.ts";
import { rollsIn } from "../engine/rolls/names.ts";
import { type ConditionRules, TURN_RULES } from "../engine/rules.ts";
import type { Step } from "../engine/snapshots.ts";
import { compile } from "../scenario/compile/compile.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { mayAttack } from "../tactics/index.ts";

/** Version 1 kept no result to compare with, so this goes by what happened, and errs towards saying so. */
export function correctedRulesIn(scenario: Scenario, steps: readonly Step[], droppedPins: boolean): string[] {
  const events = steps.flatMap((step) => step.events);
  const { settings } = scenario.book;
  const rings: readonly unknown[] = scenario.hazards.map(({ rules }) => rules.ring?.weather);
  const any = (...kinds: string[]): boolean =>
    events.some(({ type, rule }) => kinds.includes(type) || kinds.includes(rule));
  const hasWalked = events.some(({ type, rule }) => type === "walk" && rule !== "washed");
  const rules = {
    "dying and healing": settings.dying !== "threshold" && any("status"),
    "critical hits":
      settings.criticalHits && rollsIn(events).some(({ name, shown }) => name === "attack" && shown === 20),
    "a flood's channel": scenario.map.edge === "open" && any("flood-move"),
    climbing: any("off-the-wall"),
    "the weather around a funnel": events.some(
      (one) => ["strike", "douse"].includes(one.type) && "by" in one && rings.includes(one.by),
    ),
    "a funnel that lifts with someone in it": events.some(
      ({ type }, i) => type === "lift" && ["drop", "throw"].includes(events[i + 1]?.type),
    ),
    "effects that end a turn": any("turn-lost"),
    "extreme cold": events.some((one) => "source" in one && one.source === "extreme cold"),
    "first aid": any("first-aid", "aid"),
    "three actions": settings.turn === "three-actions" && (hasWalked || any("melee", "ranged", "concealed")),
    "standing up": TURN_RULES[settings.turn].hasWholeMoves && any("stand-up"),
    "conditions on attacks": isAttackChanged(scenario, steps),
    "shots into and out of a cellar": isShotBarred(scenario, steps),
    "roofs that fall": any("roof-falls"),
    "keys and pins that are no longer valid":
      droppedPins || scenario.warnings.some(({ sinceVersion1 }) => sinceVersion1),
  };
  return Object.entries(rules).flatMap(([name, acted]) => (acted ? [name] : []));
}

/** Whether a creature attacked in a turn at either end of which it or its target had a condition that bears on attacks. */
function isAttackChanged({ book, creatures }: Scenario, steps: readonly Step[]): boolean {
  const rules = book.settings.conditions ?? {};
  const indexes = new Map(creatures.map(({ id }, i) => [id, i]));
  return steps.some(({ events, world }, i) => {
    const has = (id: string, keys: readonly (keyof ConditionRules)[]): boolean =>
      [world, steps[Math.max(0, i - 1)].world].some(({ creatures: states }) => {
        const { status, conditions } = states[indexes.get(id) ?? -1];
        const ids = [...conditions.map((one) => one.id), ...(status === "down" ? [UNCONSCIOUS] : [])];
        return ids.some((condition) => keys.some((key) => rules[condition]?.[key] !== undefined));
      });
    return events.some(
      (one) => one.type === "attack" && indexes.has(one.by) && (has(one.by, OF_ATTACKER) || has(one.on, OF_TARGET)),
    );
  });
}

const OF_ATTACKER = ["penalties", "disadvantage", "prevents", "missChance"] as const;

const OF_TARGET = ["helpless", "defense", "grantsAdvantage", "grantsDisadvantage", "grantsCritical"] as const;

/** A shot that is barred leaves no event, so this asks whether one who can shoot was ever across a hatch from another side. */
function isShotBarred(scenario: Scenario, steps: readonly Step[]): boolean {
  if (scenario.map.cellars.length === 0) return false;
  const { creatures, terrain } = compile(scenario);
  const shooters = creatures.filter(
    ({ index, attacks }) =>
      mayAttack(scenario.creatures[index].tactic) && attacks.some(({ weapon }) => weapon !== "melee"),
  );
  return steps.some(({ world }) => {
    const isBelow = creatures.map(({ footprint, index }) =>
      terrain.whollyInLayer("cellars", footprint, world.creatures[index].at),
    );
    return shooters.some(({ index, team }) =>
      creatures.some((other) => other.team !== team && isBelow[other.index] !== isBelow[index]),
    );
  });
}
