import * as z from "zod";
import type { Ability, AttackSpec, HealSpec, TeleportSpec } from "../../engine/creatures/sheet.ts";
import { SIZES } from "../../engine/creatures/size.ts";
import { GEAR, VISIONS, WEAPONS } from "../../engine/weather/spec.ts";
import { MAX_LEVEL } from "../../rules/party.ts";
import { patched } from "../house-rules/changes.ts";
import { LIMITS } from "../limits.ts";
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
import { writtenAs } from "./forms.ts";
import { PERIL, type Readers } from "./perils.ts";
import { byType, immunities } from "./resistances.ts";

// A creature's numbers, as a scenario or a rules file writes them.

const ABILITY = {
  name: text().optional(),
  range: whole(1, LIMITS.mapSide).optional(),
  uses: whole(1, LIMITS.uses).optional(),
  actions: whole(1, 3).optional(),
};

type Unnamed<Spec> = Omit<Spec, "name"> & { name?: string };

const { source: _, ...ROLL_AND_EFFECT } = PERIL;

/** A whole number that a stat block prints with something before or after it. */
function printed(before: string, number: z.ZodType<number>, after: string): z.ZodType<number> {
  const form = z.string().regex(new RegExp(`^(?:${before})?\\d+(?:${after})?$`));
  const unit = new RegExp(`^\\s*(?:${before})|(?:${after})\\s*$`, "g");
  return writtenAs(() => z.union([number, form]), withoutUnit(unit, number));
}

/** The second half of "19-20", or the sign of "19+". */
const upTo = (top: number): string => `\\s*[-–—−]\\s*${top}|\\+`;
const TIMES = "\\s*[xX×]\\s*";

export const ATTACK = {
  ...clearable(ROLL_AND_EFFECT),
  ...ABILITY,
  weapon: oneOf("weapon", WEAPONS).optional(),
  radius: whole(0, LIMITS.radius).optional(),
  recharge: printed("[Rr]echarge\\s*", whole(1, 6), upTo(6)).optional(),
  agile: flag.optional(),
  threat: printed("", whole(2, 20), upTo(20)).optional(),
  multiplier: printed(TIMES, whole(2, 10), TIMES).optional(),
} satisfies Readers<Omit<AttackSpec, "share">>;

const attack = keys("an attack, such as {name: bow, attack: 8, damage: 1d8, range: 20}", ATTACK).transform(
  ({ name, weapon, range, ...numbers }): Unnamed<AttackSpec> => {
    const { radius, check } = numbers;
    const isSpell = radius !== undefined || (check && (range ?? 1) > 2);
    const kind = weapon ?? (isSpell ? "spell" : (range ?? 1) > 2 ? "bow" : "melee");
    const reach = range ?? (radius === undefined ? (kind === "melee" ? 1 : 12) : Math.max(1, radius));
    return patched({ name, weapon: kind, range: reach }, numbers);
  },
);

const heal = keys("a heal, such as {name: cure, amount: 1d8+3, uses: 2}", {
  ...ABILITY,
  amount: notation,
  quick: flag.optional(),
} satisfies Readers<HealSpec>).transform((one): Unnamed<HealSpec> => ({ ...one, range: one.range ?? 1 }));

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

/** `none` takes away what its kind has. */
function orNone<Value, None>(reader: z.ZodType<Value>, none: None): z.ZodOptional<z.ZodType<Value | None>> {
  const { value } = clearable({ value: reader });
  return value
    .unwrap()
    .transform((given) => (given ?? none) as Value | None)
    .optional();
}

/** Limited abilities of one name share their uses. Those that were given no name get different ones, so they do not. */
function withNames<One extends Unnamed<Ability> & { recharge?: number }>(
  all: readonly One[],
  usual: (one: One) => string,
): (One & { name: string })[] {
  const isLimited = ({ uses, recharge }: One): boolean => uses !== undefined || recharge !== undefined;
  const taken = new Set(all.filter(isLimited).map(({ name }) => name));
  return all.map((one) => {
    let name = one.name ?? usual(one);
    if (!one.name && isLimited(one)) {
      for (let n = 2; taken.has(name); n++) name = `${usual(one)} ${n}`;
      taken.add(name);
    }
    return { ...one, name };
  });
}

const attacks = several("attacks", attack, LIMITS.attacks).transform((all): AttackSpec[] =>
  withNames(all, ({ weapon }) => `${weapon} attack`),
);
const heals = several("heals", heal, LIMITS.attacks).transform((all): HealSpec[] => withNames(all, () => "healing"));

const rolls = several("names of rolls", text(), 50);
const isNumber = (value: unknown): boolean =>
  typeof value === "number" || (typeof value === "string" && /^\s*[-+]?[\d.]+\s*$/.test(value));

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
  attacks: orNone(attacks, []),
  multiattack: orNone(
    either(isNumber, whole(1, LIMITS.attacks), several("names of attacks", text(), LIMITS.attacks)),
    1,
  ),
  heals: orNone(heals, []),
  teleport: orNone(teleport, null),
  resist: orNone(byType, null),
  vulnerable: orNone(byType, null),
  immune: orNone(immunities, []),
  advantage: orNone(rolls, []),
  disadvantage: orNone(rolls, []),
  bonuses: orNone(named("bonuses", modifier, 50), null),
  morale: percent.optional(),
  aid: flag.optional(),
  catches: flag.optional(),
};

export type CreatureNumbers = z.output<z.ZodObject<typeof CREATURE>>;
