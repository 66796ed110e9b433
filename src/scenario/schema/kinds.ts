import type * as z from "zod";
import type { ConditionSpec, EffectSpec, PerilSpec } from "../../engine/perils/spec.ts";
import {
  type ConditionRules,
  CRITICAL_HITS,
  NATURALS,
  type Rules,
  TURN_RULES,
  WAYS_OF_DYING,
} from "../../engine/rules.ts";
import { SIZES } from "../../engine/size.ts";
import {
  type ChangeSpec,
  type ExposureSpec,
  GEAR,
  type GustSpec,
  type PitSpec,
  type RespiteSpec,
  type ShelterSpec,
  type StrikeSpec,
  TASKS,
  VISIONS,
  WEAPONS,
  WEATHER_CHANGES,
} from "../../engine/weather/spec.ts";
import { type Kind, SKIES, type WeatherKind } from "../../rules/ruleset.ts";
import { LIMITS } from "../limits.ts";
import { slug } from "../problems.ts";
import {
  bonusOrPool,
  changes,
  damageNotation,
  decimal,
  either,
  flag,
  isRecord,
  keys,
  list,
  modifier,
  named,
  notation,
  oneOf,
  percent,
  several,
  text,
  whole,
  withoutUnit,
} from "./fields.ts";

// Every number of a rulebook, as a scenario or a rules file can change it. `none` takes one away.

/** A reader for each key of one of the engine's shapes, less those of another. A key too few or too many does not compile. */
export type Readers<Shape, Less = object> = Record<Exclude<keyof Shape, keyof Less>, z.ZodType>;

export const size = oneOf("size", SIZES);
export const cells = whole(0, LIMITS.throwDistance);
export const rounds = whole(1, 1_000_000);
const each = <Value>(names: readonly string[], value: z.ZodType<Value>): Record<string, z.ZodType<Value>> =>
  Object.fromEntries(names.map((name) => [name, value]));

export const mph = withoutUnit(/\s*mph\s*$/i, whole(0, LIMITS.mph));

export const check = changes("a check, as {check: balance, dc: 15}", { check: text(), dc: modifier });

export const condition: z.ZodType<ConditionSpec> = either(
  isRecord,
  keys("a condition, such as {id: dazed, intensity: moderate}", {
    id: text(),
    intensity: text().optional(),
    rounds: notation.optional(),
    easesTo: list(
      "stages",
      keys("a stage, as {intensity, rounds}", { intensity: text(), rounds: notation }),
      10,
    ).optional(),
    when: oneOf("occasion", ["hurt", "down", "below-zero"]).optional(),
    steady: flag.optional(),
  } satisfies Readers<ConditionSpec>),
  text().transform((id) => ({ id })),
);

const EFFECT = {
  throw: notation,
  downwind: flag,
  bowls: check,
  damage: damageNotation,
  damageType: text(),
  nonlethal: flag,
  lethalAtZero: flag,
  stopsAtZero: flag,
  fall: notation,
  fallPer: whole(1, LIMITS.throwDistance),
  fallOnImpact: flag,
  collision: notation,
  collisionCap: cells,
  conditions: several("conditions", condition, 10),
  endsTurn: flag,
} satisfies Readers<Omit<EffectSpec, "share">>;
export const effect = changes("an effect, such as {damage: 2d6}", { ...EFFECT, share: decimal(0, 10) });

export const PERIL = {
  ...EFFECT,
  source: text(),
  attack: bonusOrPool,
  against: text(),
  check: text(),
  dc: modifier,
  ignoresWind: flag,
  sizePenalties: changes("penalties by size", each(SIZES, modifier)),
  upTo: size,
  liftsUpTo: size,
  onMiss: effect,
  onCritical: effect,
} satisfies Readers<Omit<PerilSpec, "share">>;

const peril = changes("a roll and its effect", PERIL);
const GUST = { onFeet: flag } satisfies Readers<GustSpec, PerilSpec>;
const gust = changes("a gust", { ...PERIL, ...GUST });
const STRIKE = {
  every: notation,
  onAll: flag,
  flatCheck: changes("a flat check, as {dc: 6}", { dc: modifier, onSuccess: flag, tries: notation }),
} satisfies Readers<StrikeSpec, PerilSpec>;
const strike = changes("a strike", { ...PERIL, ...STRIKE });
const RESPITE = { perMinute: whole(0, 100), rounds } satisfies Readers<RespiteSpec, PerilSpec>;
const EXPOSURE = {
  first: rounds,
  every: rounds,
  perMinute: whole(0, 100),
  respite: changes("a respite", { ...PERIL, ...RESPITE }),
  relief: changes("a relief, as {layer: warmth}", { layer: oneOf("layer", ["warmth", "water"]), every: rounds }),
} satisfies Readers<ExposureSpec, PerilSpec>;
const exposure = changes("an exposure", { ...PERIL, ...EXPOSURE });

const OWN_WEATHER = {
  look: oneOf("look", SKIES),
  group: oneOf("group", ["cold", "heat", "wind", "fog"]),
  rank: modifier,
  mph,
  clearsFog: flag,
  gear: oneOf("gear", GEAR),
  ambient: flag,
  penalties: changes("penalties by task", each(TASKS, modifier.transform(Math.abs))),
  disadvantage: several("tasks", oneOf("task", TASKS), TASKS.length),
  prevents: several("weapons", oneOf("weapon", WEAPONS), WEAPONS.length),
  sight: either(
    isRecord,
    changes("ranges by vision", each(VISIONS, cells)),
    cells.transform((n) => Object.fromEntries(VISIONS.map((name) => [name, n]))),
  ),
  concealment: oneOf("concealment", ["partial", "total"]),
  concealsBeyond: cells,
  slowsWalkers: flag,
  slowsFlyers: flag,
  grounds: flag,
  gust,
  flyers: gust,
  climbers: gust,
  headwind: peril,
  flyersHeadwind: peril,
  exposure,
  strike,
  debris: strike,
  chill: strike,
  extremeChill: strike,
  douses: percent,
  snowfall: notation,
  snowHours: whole(1, 24),
  hours: notation,
  continuesOn: whole(2, 20),
  change: changes("a roll for the weather to change, as {hours, roll, results}", {
    hours: whole(1, 24),
    roll: notation,
    results: several(
      "results",
      keys("a result, as {on: 12, how: worsens, kind: blizzard}", {
        on: modifier,
        how: oneOf("change", WEATHER_CHANGES),
        kind: text().transform(slug),
      }),
      20,
    ),
  } satisfies Readers<ChangeSpec>),
  endedBy: several("kinds of weather", text().transform(slug), 20),
  leavesDrifts: flag,
  shelter: changes("what shelter does, such as {burns: 16}", {
    spares: oneOf("protection", ["prepared", "defending"]),
    strikesOn: modifier,
    useless: flag,
    burns: modifier,
  } satisfies Readers<ShelterSpec>),
  pit: changes("a pit, as {depth: 1d6, dc: 22}", {
    depth: notation,
    dc: modifier,
    slide: cells,
  } satisfies Readers<PitSpec>),
  notes: several("notes", text(LIMITS.textLength), 10),
} satisfies Readers<WeatherKind, Kind>;

/** A number of a gust, a strike or an exposure may also stand by itself, as it does for a hazard. */
export const WEATHER = { ...PERIL, ...OWN_WEATHER };

const skills = several("names of rolls", text().transform(slug), 50);

/** Under ids, so that `Dazed` is `dazed`. */
function byId<Value>(what: string, value: z.ZodType<Value>): z.ZodType<Record<string, Value>> {
  return named(what, value, 50).transform((all) => Object.fromEntries(all.map(([name, one]) => [slug(name), one])));
}

const conditionRules = changes("what a condition does, such as {immobile: true}", {
  helpless: flag,
  immobile: flag,
  slows: flag,
  penalties: byId("penalties", modifier.transform(Math.abs)),
  disadvantage: skills,
  prevents: skills,
  missChance: percent,
  defense: byId("changes to its defense", modifier),
  grantsAdvantage: skills,
  grantsDisadvantage: skills,
  grantsCritical: skills,
} satisfies Readers<ConditionRules>);

export const SETTINGS = {
  pool: changes("a pool, as {sides: 12, successFrom: 7}", { sides: whole(2, 1000), successFrom: whole(1, 1000) }),
  naturals: oneOf("rule for naturals", NATURALS),
  decisiveSaves: skills,
  criticalHits: oneOf("rule for critical hits", CRITICAL_HITS),
  helplessSaves: skills,
  turn: oneOf("kind of turn", Object.keys(TURN_RULES)),
  diagonals: oneOf("rule for diagonals", ["one", "alternate"]),
  armor: text(),
  concealedMiss: percent,
  hiddenMiss: percent,
  dying: oneOf("rule for dying", WAYS_OF_DYING),
  deathAt: decimal(0, 1000),
  dyingDc: modifier,
  dyingLimit: whole(1, 100),
  firstAid: check,
  healBelow: percent,
  vulnerability: decimal(1, 10),
  catching: changes("a check, as {check: strength, dc: 15, margin: 5}", {
    check: text(),
    dc: modifier,
    margin: whole(1, 1000),
  }),
  ropeLength: whole(1, LIMITS.mapSide),
  intensities: list("intensities", text(), 10),
  conditionRounds: notation,
  conditionsStack: flag,
  moves: byId(
    "conditions",
    several("numbers of moves", decimal(0, 2), 10).refine((all) => all.length > 0, "needs a number"),
  ),
  conditions: byId("conditions", conditionRules),
  conditionPenaltiesStack: flag,
  burning: notation,
  penaltiesStack: flag,
  snow: changes("depths of snow", { difficult: decimal(0, 1000), exceeded: flag, deep: decimal(0, 1000) }),
  spotting: changes("the checks to notice things, such as {dc: 10}", {
    sight: text(),
    hearing: text(),
    dc: modifier,
    hazardDc: modifier,
    per: whole(1, LIMITS.throwDistance),
    earshot: cells,
  } satisfies Readers<Rules["spotting"]>),
  funnelShelter: oneOf("shelter", ["cellar", "roof", "nothing"]),
  keepToMap: flag,
  immenseHexes: whole(1, 37),
  wallHp: whole(1, LIMITS.hp),
  collapse: peril,
  wreckage: peril,
  debris: peril,
  debrisReach: whole(0, 20),
  windRounds: whole(1, 1000),
  drop: changes("a fall, as {damage: 1d6, per: 2, cap: 20}", {
    damage: notation,
    per: whole(1, 100),
    cap: whole(1, 1000),
    share: decimal(0, 10),
  }),
  climbing: changes("a check, as {check: strength, dc: 12, margin: 5}", {
    check: text(),
    dc: modifier,
    margin: whole(1, 1000),
  }),
  digging: changes("a check, as {check: strength, dc: 10, alone: 25}", {
    check: text(),
    dc: modifier,
    alone: modifier,
  }),
  bracing: changes("what bracing gives, as {bonus: 4}", { bonus: whole(0, 100), advantage: flag }),
} satisfies Readers<Rules>;

export const settings = changes("settings", SETTINGS);
