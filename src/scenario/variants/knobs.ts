import { formatDice } from "../../dice/dice.ts";
import { gridKindOf } from "../../grid/grid.ts";
import { HEX_SIZES } from "../../grid/shapes/footprint.ts";
import { givesAid } from "../../tactics/helping/aid.ts";
import { mayAttack, TACTICS } from "../../tactics/index.ts";
import { numbersOf } from "../house-rules/changes.ts";
import { idleInHazard, idleInWeather } from "../house-rules/idle-keys.ts";
import { valueAt } from "../keys.ts";
import { LIMITS } from "../limits.ts";
import { isInParty } from "../resolve/teams.ts";
import type { Scenario, ScenarioCreature } from "../scenario.ts";

/** A number, dice or a word that is worth varying, by its path for `vary`. */
export interface Knob {
  readonly path: string;
  readonly value: string;
  /** The values to try, where they are not simply those around its own. */
  readonly values?: string;
  /** The least and the most that it may be, where a range around it could pass those. */
  readonly limits?: readonly [least: number, most: number];
}

const WORTH_VARYING =
  /(^|\.)(damage|throw|collision|collisionCap|fall|attack|dc|speed|mph|across|spreads|spreadLimit|reach|pull|trail\.lasts)$/;

function knobsIn(id: string, numbers: object): Knob[] {
  return numbersOf(numbers).map(([key, value]) => ({ path: `${id}.${key}`, value }));
}

function withLimits(knob: Knob, { settings }: Scenario["book"]): Knob {
  const limits: Record<string, Knob["limits"]> = {
    speed: [0, LIMITS.funnelSpeed],
    mph: [0, LIMITS.mph],
    attack: settings.pool && [1, Infinity],
    across: [1, LIMITS.across],
    spreads: [1, LIMITS.funnelSpeed],
    spreadLimit: [1, LIMITS.mapSide],
    reach: [1, LIMITS.mapSide],
    pull: [1, LIMITS.funnelSpeed],
    lasts: [1, LIMITS.rounds],
  };
  const own = limits[knob.path.replace(/.*\./, "")];
  return own ? { ...knob, limits: own } : knob;
}

function sizeKnobs(id: string, rules: object, { layout }: Scenario["map"]): Knob[] {
  const size = Number(valueAt(valueAt(rules, "size"), gridKindOf(layout)));
  if (!size) return [];
  const values = layout === "square" ? `1..${Math.min(LIMITS.funnelSide, size + 4)}` : HEX_SIZES.join(",");
  return [{ path: `${id}.size`, value: String(size), values }];
}

/** Those of the hazards and the weather, each with its damage first. */
export function perilKnobs({ hazards, weather, book, map }: Scenario): Knob[] {
  const hasWreckable = map.buildings.length + map.objects.length > 0;
  const kinds = [
    ...hazards.map(({ id, rules }) => ({ id, rules, idle: idleInHazard(rules, book.settings) })),
    ...weather.map(({ id, rules }) => ({ id, rules, idle: idleInWeather(rules, book.settings) })),
  ];
  return kinds.flatMap(({ id, rules, idle }) => {
    const acts = (path: string): boolean =>
      (hasWreckable || !path.endsWith(".mph")) &&
      !idle.some((key) => `${path}.`.startsWith(`${[id, ...key.path].join(".")}.`));
    const all = knobsIn(id, rules)
      .filter(({ path }) => WORTH_VARYING.test(path) && acts(path))
      .map((knob) => withLimits(knob, book));
    // A collision that has no cap can be given one.
    const caps = all.filter(
      ({ path }) => path.endsWith(".collision") && !all.some((other) => other.path === `${path}Cap`),
    );
    const rank = ({ path }: Knob): number => Number(path.endsWith("damage")) + Number(path === `${id}.damage`);
    return [
      ...all,
      ...sizeKnobs(id, rules, map),
      ...caps.map(({ path }) => ({ path: `${path}Cap`, value: "none" })),
    ].sort((a, b) => rank(b) - rank(a));
  });
}

/** The settings for the ways in which this scenario's ground can harm a creature. */
export function groundPerilsIn(scenario: Scenario): ("collapse" | "wreckage" | "debris" | "drop")[] {
  const { map, hazards, weather, creatures, book } = scenario;
  const isWindy = [...hazards, ...weather].some(
    ({ rules }) => ("mph" in rules && rules.mph) || ("ring" in rules && rules.ring),
  );
  const hasFunnel = hazards.some(({ type }) => type === "funnel");
  const canHarm = {
    collapse:
      (isWindy && map.buildings.some(({ rules }) => rules.weight > 0)) ||
      (book.settings.wallHp && map.roofs.length > 0),
    wreckage: isWindy && map.objects.some(({ rules }) => rules.topples && rules.weight > 0),
    debris: hasFunnel && book.settings.debrisReach > 0 && map.buildings.length + map.objects.length > 0,
    drop: map.elevation.length > 0 || creatures.some(({ altitude }) => altitude),
  };
  return (["collapse", "wreckage", "debris", "drop"] as const).filter((key) => canHarm[key]);
}

export function groundKnobs(scenario: Scenario): Knob[] {
  return groundPerilsIn(scenario).flatMap((key) =>
    knobsIn(`settings.${key}`, scenario.book.settings[key]).filter(({ path }) => WORTH_VARYING.test(path)),
  );
}

export function attackKnobs({ id, attacks, tactic }: ScenarioCreature): Knob[] {
  if (!mayAttack(tactic)) return [];
  return attacks.flatMap(({ damage, dc, onMiss, onCritical }, i) =>
    knobsIn(`creatures.${id}.attacks.${i}`, {
      damage,
      dc,
      onMiss: { damage: onMiss?.damage },
      // A critical that the file does not describe follows the plain damage by itself.
      onCritical: { damage: onCritical?.damage },
    }),
  );
}

/** What a creature's own entry in the file gives for this key. */
export function writtenOn({ source }: Scenario, index: number, key: string): unknown {
  const written = valueAt(source, "creatures");
  return valueAt((Array.isArray(written) ? written : [written])[index], key) ?? undefined;
}

export function playsMultiattack({ book: { settings } }: Scenario): boolean {
  return settings.turn === "move-and-action" || settings.turn === "full-attack";
}

const LEVELS = "1..20";
/** A route needs its cells. */
const ANY_TACTIC = Object.keys(TACTICS)
  .filter((id) => id !== "route")
  .join(",");

function creatureKnobs(scenario: Scenario, index: number): Knob[] {
  const creature = scenario.creatures[index];
  const { id, hp, speed, defenses, skills, tactic, level, heals = [], multiattack = 1 } = creature;
  const attacks = typeof multiattack === "number" ? multiattack : multiattack.length;
  return [
    ...knobsIn(id, { hp, speed, defenses, skills }),
    ...attackKnobs(creature),
    ...(mayAttack(tactic) && playsMultiattack(scenario)
      ? [{ path: `${id}.multiattack`, value: String(attacks), values: `1..${Math.max(4, attacks)}` }]
      : []),
    ...(givesAid(creature) ? heals : []).map(({ amount }, i) => ({
      path: `creatures.${id}.heals.${i}.amount`,
      value: formatDice(amount),
    })),
    { path: `${id}.tactic`, value: tactic, values: ANY_TACTIC },
    ...(level === undefined ? [] : [{ path: `${id}.level`, value: String(level), values: LEVELS }]),
  ];
}

/** What is most often changed for the whole party at once. */
function partyKnobs(scenario: Scenario): Knob[] {
  const { creatures, party } = scenario;
  const members = creatures.flatMap((one, i) => (isInParty(scenario, one) ? [i] : []));
  const name = party ?? "party";
  const isPlainName = !creatures.some(
    ({ id, team }, i) => id === name || ((team ?? "party") === name && !members.includes(i)),
  );
  if (members.length < 2 || !isPlainName) return [];
  const shared = (values: readonly unknown[]): string => (new Set(values).size === 1 ? String(values[0]) : "mixed");
  const levels = members.map((i) => creatures[i].level);
  return [
    { path: `${name}.tactic`, value: shared(members.map((i) => creatures[i].tactic)), values: ANY_TACTIC },
    ...(levels.includes(undefined) ? [] : [{ path: `${name}.level`, value: shared(levels), values: LEVELS }]),
  ];
}

export function knobsOf(scenario: Scenario): Knob[] {
  const all = [
    ...perilKnobs(scenario),
    ...groundKnobs(scenario),
    ...scenario.creatures.flatMap((_, i) => creatureKnobs(scenario, i)),
    ...partyKnobs(scenario),
    { path: "rounds", value: String(scenario.rounds) },
  ];
  return [...new Map(all.map((knob) => [knob.path, knob])).values()];
}
