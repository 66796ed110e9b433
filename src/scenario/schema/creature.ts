import * as z from "zod";
import type { AttackSpec, HealSpec, TeleportSpec } from "../../engine/sheet.ts";
import { SIZES } from "../../engine/size.ts";
import { GEAR, VISIONS, WEAPONS } from "../../engine/weather/spec.ts";
import { MAX_LEVEL } from "../../rules/party.ts";
import { patched } from "../changes.ts";
import { LIMITS } from "../limits.ts";
import { slug } from "../problems.ts";
import {
  bonusOrPool,
  clearable,
  either,
  flag,
  isRecord,
  keys,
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
import { PERIL, type Readers } from "./kinds.ts";

// A creature's numbers, as a scenario or a rules file writes them.

const ABILITY = {
  name: text().optional(),
  range: whole(1, LIMITS.mapSide).optional(),
  uses: whole(1, LIMITS.uses).optional(),
  actions: whole(1, 3).optional(),
};

const { source: _, ...ROLL_AND_EFFECT } = PERIL;

/** The second half of "19-20", or of "5-6". */
const UP_TO = /\s*[-–]\s*(20|6)\s*$/;

const attack = keys("an attack, such as {name: bow, attack: 8, damage: 1d8, range: 20}", {
  ...clearable(ROLL_AND_EFFECT),
  ...ABILITY,
  weapon: oneOf("weapon", WEAPONS).optional(),
  radius: whole(0, LIMITS.radius).optional(),
  recharge: withoutUnit(UP_TO, whole(1, 6)).optional(),
  agile: flag.optional(),
  threat: withoutUnit(UP_TO, whole(2, 20)).optional(),
  multiplier: withoutUnit(/^\s*[x×]/i, whole(2, 10)).optional(),
} satisfies Readers<Omit<AttackSpec, "share">>).transform(({ name, weapon, range, ...numbers }): AttackSpec => {
  const { radius, check } = numbers;
  const isSpell = radius !== undefined || (check && (range ?? 1) > 2);
  const kind = weapon ?? (isSpell ? "spell" : (range ?? 1) > 2 ? "bow" : "melee");
  const reach = range ?? (radius === undefined ? (kind === "melee" ? 1 : 12) : Math.max(1, radius));
  return patched({ name: name ?? `${kind} attack`, weapon: kind, range: reach }, numbers);
});

const heal = keys("a heal, such as {name: cure, amount: 1d8+3, uses: 2}", {
  ...ABILITY,
  amount: notation,
  quick: flag.optional(),
} satisfies Readers<HealSpec>).transform(
  (one): HealSpec => ({ ...one, name: one.name ?? "healing", range: one.range ?? 1 }),
);

const teleportRange = whole(1, LIMITS.creatureSpeed);
const teleport = either(
  isRecord,
  keys("a teleport, such as {range: 6, uses: 2}", {
    ...ABILITY,
    range: teleportRange,
    quick: flag.optional(),
  } satisfies Readers<TeleportSpec>),
  teleportRange.transform((range) => ({ range, name: undefined })),
).transform((one): TeleportSpec => ({ ...one, name: one.name ?? "teleport" }));

const points = whole(0, LIMITS.hp);

/** A list of types, a number of points for each type, or a list as Pathfinder prints it: "fire 5, cold 10". */
const byType = either(
  isRecord,
  named(
    "types of damage",
    either(
      (value) => String(value) === "true",
      z.preprocess(() => true, z.literal(true)),
      points,
    ),
    50,
  ),
  several("types of damage", text(), 50).transform((all) =>
    all.map((one): [string, number | true] => {
      const [, type, number] = /^(.*?)(?:\s+(\d+))?$/s.exec(one) ?? [];
      return [type, number === undefined ? true : Number(number)];
    }),
  ),
).transform((all) => Object.fromEntries(all.map(([type, value]) => [typeNamed(type), value])));

function typeNamed(typed: string): string {
  return slug(typed).replace(/-damage$/, "");
}

const rolls = several("names of rolls", text(), 50);
const isNumber = (value: unknown): boolean =>
  typeof value === "number" || (typeof value === "string" && /^\s*\d+\s*$/.test(value));

export const CREATURE = {
  level: whole(1, MAX_LEVEL).optional(),
  hp: whole(1, LIMITS.hp).optional(),
  size: oneOf("size", SIZES).optional(),
  speed: whole(0, LIMITS.creatureSpeed).optional(),
  flying: flag.optional(),
  walkSpeed: whole(0, LIMITS.creatureSpeed).optional(),
  lingers: flag.optional(),
  vision: oneOf("vision", VISIONS).optional(),
  protected: several("kinds of gear", oneOf("gear", GEAR), 10).optional(),
  constitution: whole(1, 1000).optional(),
  defenses: named("defenses", modifier, 20).optional(),
  skills: named("skills", bonusOrPool, 50).optional(),
  saves: named("saves", bonusOrPool, 50).optional(),
  attacks: several("attacks", attack, LIMITS.attacks).optional(),
  multiattack: either(
    isNumber,
    whole(1, LIMITS.attacks),
    several("names of attacks", text(), LIMITS.attacks),
  ).optional(),
  heals: several("heals", heal, LIMITS.attacks).optional(),
  ...clearable({ teleport }),
  resist: byType.optional(),
  vulnerable: byType.optional(),
  immune: several("types of damage or conditions", text().transform(typeNamed), 50).optional(),
  advantage: rolls.optional(),
  disadvantage: rolls.optional(),
  bonuses: named("bonuses", modifier, 50).optional(),
  morale: percent.optional(),
  aid: flag.optional(),
  catches: flag.optional(),
};

export type CreatureNumbers = z.output<z.ZodObject<typeof CREATURE>>;
