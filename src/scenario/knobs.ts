import { formatDice } from "../dice/dice.ts";
import { fights } from "../tactics/index.ts";
import { numbersOf } from "./changes.ts";
import { idleInHazard, idleInWeather } from "./idle-keys.ts";
import type { Scenario, ScenarioCreature } from "./scenario.ts";

/** A number or dice that is worth varying, by its path for `vary`. */
export interface Knob {
  readonly path: string;
  readonly value: string;
}

const WORTH_VARYING = /(^|\.)(damage|throw|collision|collisionCap|fall|attack|dc|speed)$/;

function knobsIn(id: string, numbers: object): Knob[] {
  return numbersOf(numbers).map(([key, value]) => ({ path: `${id}.${key}`, value }));
}

/** Those of the hazards and the weather, each with its damage first. */
export function perilKnobs({ hazards, weather, book }: Scenario): Knob[] {
  const kinds = [
    ...hazards.map(({ id, rules }) => ({ id, rules, idle: idleInHazard(rules, book.settings) })),
    ...weather.map(({ id, rules }) => ({ id, rules, idle: idleInWeather(rules, book.settings) })),
  ];
  return kinds.flatMap(({ id, rules, idle }) => {
    const acts = (path: string): boolean =>
      !idle.some((key) => `${path}.`.startsWith(`${[id, ...key.path].join(".")}.`));
    const all = knobsIn(id, rules).filter(({ path }) => WORTH_VARYING.test(path) && acts(path));
    // A collision that has no cap can be given one.
    const caps = all.filter(
      ({ path }) => path.endsWith(".collision") && !all.some((other) => other.path === `${path}Cap`),
    );
    return [...all, ...caps.map(({ path }) => ({ path: `${path}Cap`, value: "none" }))].sort(
      (a, b) => Number(b.path.endsWith("damage")) - Number(a.path.endsWith("damage")),
    );
  });
}

export function attackKnobs({ id, attacks, tactic }: ScenarioCreature): Knob[] {
  if (!fights(tactic)) return [];
  return attacks.flatMap(({ damage }, i) =>
    damage ? [{ path: `creatures.${id}.attacks.${i}.damage`, value: formatDice(damage) }] : [],
  );
}

export function knobsOf(scenario: Scenario): Knob[] {
  const bodies = scenario.creatures.flatMap((creature) => {
    const { id, hp, speed, defenses, skills } = creature;
    return [...knobsIn(id, { hp, speed, defenses, skills }), ...attackKnobs(creature)];
  });
  const all = [...perilKnobs(scenario), ...bodies, { path: "rounds", value: String(scenario.rounds) }];
  return [...new Map(all.map((knob) => [knob.path, knob])).values()];
}
