import type * as z from "zod";
import {
  type ConditionRules,
  CRITICAL_HITS,
  NATURALS,
  type Rules,
  TURN_RULES,
  WAYS_OF_DYING,
} from "../../engine/rules.ts";
import { LIMITS } from "../limits.ts";
import { slug } from "../names.ts";
import {
  changes,
  decimal,
  flag,
  list,
  modifier,
  named,
  notation,
  oneOf,
  percent,
  several,
  text,
  whole,
} from "./fields.ts";
import { cells, check, peril, type Readers } from "./perils.ts";

// The settings, as a rules file can change them.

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
