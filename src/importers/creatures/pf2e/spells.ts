import { dig, listAt, numberAt, textAt } from "../../json.ts";
import { diceIn, plus } from "../arithmetic.ts";
import { systemOf } from "../foundry-actor.ts";
import { damageTypeNamed } from "../sentences/pf-damage.ts";
import { type Cast, type Casting, playedSpells } from "../sentences/pf2-spells.ts";
import { type Area, type Attack, type Damage, plainDice } from "../statblock.ts";
import { damageWithRules } from "./damage.ts";
import { slugOf, traitsOf } from "./items.ts";
import type { Rules } from "./rules.ts";

const SHAPES = new Map<string, Area["shape"]>(
  Object.entries({
    cone: "cone",
    line: "line",
    burst: "sphere",
    cylinder: "sphere",
    emanation: "emanation",
    cube: "cube",
    square: "cube",
  } as const),
);

/** Of its spells, those are played that heal, or that deal damage at once by a roll to hit or a basic save. */
export function spellsOf(
  actor: unknown,
  rules: Rules,
  taken: number,
  castingOf: (entry: unknown) => Casting,
): ReturnType<typeof playedSpells> {
  const items = listAt(actor, "items");
  const spells = items.filter((item) => dig(item, "type") === "spell").slice(0, 1000);
  const focus =
    numberAt(systemOf(actor), "resources.focus.max") ??
    Math.min(3, spells.filter((one) => isFocus(systemOf(one))).length);
  const casts = items
    .filter((item) => dig(item, "type") === "spellcastingEntry")
    .slice(0, 20)
    .flatMap((entry) => {
      const casting = castingOf(systemOf(entry));
      const own = spells.filter((spell) => dig(systemOf(spell), "location.value") === dig(entry, "_id"));
      return own.flatMap((item) =>
        ranksOf(item, systemOf(entry), rules.level, focus || 1).map((cast) => ({
          ...cast,
          name: nameOf(item),
          item,
          casting,
        })),
      );
    });
  const healingDie = rules.options.has("feat:healing-hands") ? 10 : 8;
  return playedSpells(casts, { taken, healingDie, attackOf: (cast) => attackOf(cast.item, cast, rules) });
}

function nameOf(spell: unknown): string {
  return (textAt(spell, "name") ?? "a spell").replace(/ \(.*/, "");
}

function isFocus(spell: unknown): boolean {
  return traitsOf(spell).includes("focus") && !traitsOf(spell).includes("cantrip");
}

/** The ranks at which it can be cast, and how often. */
function ranksOf(item: unknown, entry: unknown, level: number, focus: number): Pick<Cast, "rank" | "uses">[] {
  const spell = systemOf(item);
  const kind = textAt(entry, "prepared.value");
  const base = numberAt(spell, "level.value") ?? 1;
  const automatic =
    numberAt(spell, "location.autoHeightenLevel") ?? numberAt(entry, "autoHeightenLevel.value") ?? Math.ceil(level / 2);
  const highest = Math.min(10, Math.max(1, base, automatic));
  const prepared = (rank: number): number =>
    listAt(entry, `slots.slot${rank}.prepared`).filter((slot) => dig(slot, "id") === dig(item, "_id")).length;
  if (traitsOf(spell).includes("cantrip"))
    return kind !== "prepared" || prepared(0) > 0 ? [{ rank: highest, uses: undefined }] : [];
  if (kind === "focus") return [{ rank: highest, uses: focus }];
  const known = Math.min(10, numberAt(spell, "location.heightenedLevel") ?? base);
  if (kind === "innate")
    return [
      {
        rank: known,
        uses: /at will/i.test(textAt(item, "name") ?? "") ? undefined : numberAt(spell, "location.uses.max") || 1,
      },
    ];
  return Array.from({ length: 10 }, (_, i) => i + 1).flatMap((rank) => {
    const isKnown = rank === known || (rank > known && dig(spell, "location.signature") === true);
    const uses = kind === "prepared" ? prepared(rank) : isKnown && numberAt(entry, `slots.slot${rank}.max`);
    return uses ? [{ rank, uses }] : [];
  });
}

function attackOf(item: unknown, { name, rank, uses, casting }: Cast, rules: Rules): Attack[] {
  const own = systemOf(item);
  // A spell may be rewritten at certain ranks.
  const versions = Object.entries(dig(own, "heightening.levels") ?? {}).filter(([from]) => Number(from) <= rank);
  const spell: unknown = Object.assign({}, own, ...versions.map(([, changes]) => changes));
  const traits = traitsOf(spell);
  const actions = Number(/^([123])(?: or [23]| to [23])?$/.exec(textAt(spell, "time.value") ?? "")?.[1]);
  const save = dig(spell, "defense.save.basic") === true ? textAt(spell, "defense.save.statistic") : undefined;
  const isRolled = traits.includes("attack") && !dig(spell, "defense.passive");
  const shape = SHAPES.get(textAt(spell, "area.type") ?? "");
  const area = shape && { shape, feet: numberAt(spell, "area.value") ?? 5 };
  const range = /^touch/i.test(textAt(spell, "range.value") ?? "") ? 5 : numberAt(spell, "range.value");
  const damage = damageAt(spell, rank);
  // Vitality harms only the undead, and a spell that lasts deals its damage over rounds.
  const isPlain =
    damage.every(({ type }) => type !== "vitality") &&
    !textAt(spell, "duration.value") &&
    !/undead|object/.test(textAt(spell, "target.value") ?? "");
  if (!actions || !(save || isRolled) || !(area || range) || damage.length === 0 || !isPlain) return [];
  const options = [`item:slug:${slugOf(item)}`, "item:type:spell", ...traits.map((trait) => `item:trait:${trait}`)];
  const statistic = { key: name, options, domains: ["damage", "spell-damage"], subject: { level: rank, rank } };
  const roll = isRolled
    ? { bonus: casting.bonus }
    : { save: { name: save ?? "reflex", dc: casting.dc, success: "half" as const }, area };
  return [{ name, kind: "spell", ...roll, damage: damageWithRules(rules, statistic, damage), range, uses, actions }];
}

/** Nothing, unless all of its dice can be read. */
function damageAt(spell: unknown, rank: number): Damage[] {
  const steps = Math.max(
    0,
    Math.floor((rank - (numberAt(spell, "level.value") ?? 1)) / (numberAt(spell, "heightening.interval") || Infinity)),
  );
  const lookup = (path: string): number | undefined => (/^item\.(?:rank|level)$/.test(path) ? rank : undefined);
  const parts = Object.entries(dig(spell, "damage") ?? {}).filter(
    ([, part]) =>
      dig(part, "category") !== "persistent" &&
      dig(part, "type") !== "bleed" &&
      !listAt(part, "kinds").includes("healing"),
  );
  const damage = parts.map(([key, part]) => {
    const [base, more] = [textAt(part, "formula") ?? "", textAt(spell, `heightening.damage.${key}`) ?? "0"].map((one) =>
      diceIn(one, lookup),
    );
    return {
      dice: (base && more && plainDice(heightened(base, more, steps))) || "",
      type: damageTypeNamed(textAt(part, "type") ?? ""),
    };
  });
  return damage.every(({ dice }) => dice) ? damage : [];
}

function heightened(base: string, more: string, steps: number): string {
  const [whole, count = "0", sides, flat = "0"] = /^(?:(\d+)d(\d+))?\+?(\d+)?$/.exec(more) ?? [];
  if (steps === 0 || !whole) return steps === 0 ? base : "";
  const [, own, rest] = new RegExp(`^(\\d+)d${sides}(?!\\d)(.*)`).exec(base) ?? [];
  const added = steps * Number(count);
  return plus(
    own ? `${Number(own) + added}d${sides}${rest}` : sides ? `${added}d${sides}+${base}` : base,
    steps * Number(flat),
  );
}
