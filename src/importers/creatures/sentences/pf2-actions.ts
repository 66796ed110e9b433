import type { Attack, Damage } from "../statblock.ts";
import { splitOutside } from "../text/tidy.ts";
import { areaIn, IN_OWN_SPACE, meanRounds, type PfActions, saveNamed, usedEvery } from "./pf-actions.ts";
import { DICE, damageOf, damageTypeIn, diceAndWords } from "./pf-damage.ts";

// Second edition's strikes and abilities.

/** Each way in which a book, a site or a note writes the cost of an action. */
const GLYPHS: readonly (readonly [RegExp, string])[] = [
  [/\[?three[- ]?actions?\]|Three Actions|[◆❖♦] ?[◆❖♦] ?[◆❖♦]|⬽|pf2:3|>>>/g, "[3]"],
  [/\[?two[- ]?actions?\]|Two Actions|[◆❖♦] ?[◆❖♦]|⬺|pf2:2|>>/g, "[2]"],
  [/\[?one[- ]?action\]|Single Action|[◆❖♦⬻]|pf2:1|(?<= )>(?= )/g, "[1]"],
  [/\[(?:reaction|free[- ]?action)\]|Reaction(?= \(| Trigger)|Free Action|[◇⬲⭓⤾↺↻]|pf2:[r0]/g, "[0]"],
];

/** With each cost as `[1]` to `[3]`, or `[0]` for a reaction or a free action. */
export function withPlainGlyphs(line: string): string {
  return GLYPHS.reduce((text, [glyph, plain]) => text.replace(glyph, ` ${plain} `), line)
    .replace(/[\p{Co}\ufffd]/gu, " ")
    .replace(/ +/g, " ")
    .trim();
}

/** What traits such as "reach 10 feet" or "thrown-20" say. Reloading is part of a shot's cost. */
export function reachOfStrike(
  isRanged: boolean,
  traits: string,
): Pick<Attack, "kind" | "reach" | "range" | "agile" | "actions"> {
  const feet = (trait: string): number | undefined =>
    Number(new RegExp(`(?:${trait})[- ]<?(\\d+)`, "i").exec(traits)?.[1]) || undefined;
  const agile = /\bagile\b/i.test(traits) || undefined;
  if (!isRanged)
    return { kind: "melee", reach: feet("reach") ?? (/\breach\b(?![- ]<?\d)/i.test(traits) ? 10 : undefined), agile };
  const reload = feet("reload");
  const kind = /\bthrown\b/i.test(traits) ? "thrown" : "ranged";
  return { kind, range: feet("increment|range|thrown"), agile, actions: reload && 1 + reload };
}

/** Those that add to a critical hit. */
export function unplayedTraits(traits: string): string[] {
  return (traits.toLowerCase().match(/\b(?:deadly|fatal)\b/g) ?? []).map((trait) => `the trait ${trait}`);
}

/** From "Melee [1] jaws +12 [+7/+2] (reach 10 feet), Damage 2d8+4 piercing plus 1d6 fire and Grab". */
export function readStrike(line: string): Partial<PfActions> {
  const [, way, cost, rest = ""] = /^(Melee|Ranged):? ?(?:\[(\d)\]|[1Aa](?= ))? ?(.*)/.exec(line) ?? [];
  const [head, tail] = rest.split(/\bDamage:? ?(?=\d)|[,;)] ?damage (?=\d)/);
  const [, written, bonus] = /^(.*?\p{L}.*?) ?([+-] ?\d+)(?![\dd]| (?:\p{Ll}+ )+[+-]\d)/u.exec(head) ?? [];
  const name =
    (written ?? head.split(/[(,]/)[0])
      .replace(/^\+\d /, "")
      .replace(/[:,]$|\(.*/, "")
      .trim() || "strike";
  if (/\bDamage:? varies/.test(rest)) return { doubts: [{ key: name, why: "it was left out, as its damage varies" }] };
  if (!tail && !/\bDamage:? (?:plus )?\(?\d/.test(rest) && /\b(?:Effect|Damage)\b/.test(rest))
    return { unplayed: [name] };
  const { damage, unplayed } = strikeDamage(tail ?? "");
  if (bonus === undefined || (damage.length === 0 && unplayed.length === 0))
    return { doubts: [{ key: name, why: "it was left out, as its bonus or its damage could not be read" }] };
  if (damage.length === 0) return { unplayed: [name] };
  const place = reachOfStrike(way === "Ranged", head.replace(/^[^(]*/, ""));
  const actions = Number(cost) > 1 ? Number(cost) : place.actions;
  return {
    attacks: [{ name, bonus: Number(bonus.replace(" ", "")), damage, ...place, actions }],
    unplayed: [...unplayed, ...unplayedTraits(head)],
    doubts: place.kind !== "melee" && !place.range ? [{ key: name, why: "its range is not given" }] : [],
  };
}

const ONLY_SOMETIMES = /^[a-z ]{0,30}\(?\b(?:if|against|vs|versus|when|while|on a critical)\b/;

function strikeDamage(text: string): { damage: Damage[]; unplayed: string[] } {
  // What follows a full stop or a semicolon is a note, or a line that ran on.
  const parts = splitOutside(
    splitOutside(text, /[.;](?= |$)/g)[0] ?? "",
    /,? (?:plus|and) |, | \+ (?=\d+d\d+ [a-z])/g,
  ).map(diceAndWords);
  const persistent = parts.filter(([dice, words]) => dice && /^(?:\w+ )?(?:persistent|bleed)/i.test(words));
  const conditional = parts.filter(([dice, words], i) => i > 0 && dice && ONLY_SOMETIMES.test(words));
  const dealt = parts.filter((part) => part[0] && !persistent.includes(part) && !conditional.includes(part));
  return {
    damage: dealt.flatMap(([dice, words]) => damageOf(dice, damageTypeIn(words))),
    unplayed: [
      ...(persistent.length > 0 ? ["persistent damage"] : []),
      ...conditional.map((part) => part.join(" ")),
      ...parts.flatMap(([dice, words]) => (dice || words.length > 30 || damageTypeIn(words) ? [] : [words])),
    ],
  };
}

const TYPED = `(${DICE}) (?!persistent|rounds?|minutes?|hours?|feet|additional|extra)(?:points of )?([a-z]+)`;
const BESIDE =
  /\b(?:[Ee]ach|[Aa]ll) (?:adjacent (?:enem|creature)|(?:enem|creature)[a-z]{0,3} adjacent to (?:it\b|them\b|the troop))/;
const SAVE =
  /DC (\d+) (?:basic )?(Ref|Fort|Will)|(Ref|Fort|Will)[a-z]* (?:save |saving throw )?(?:\(|with a |against )?DC (\d+)/i;

/** An ability that harms all in an area, who get a save: a breath, a stamp, a swarm's bites. Any other is only named. */
export function readAbility(name: string, cost: number | undefined, text: string): Partial<PfActions> {
  const inOwnSpace =
    /\b(?:[Ee]ach|[Aa]ll|[Aa]ny|[Ee]very) [a-z ]{0,30} in (?:the|its|their) [a-z' ]{0,40}(?:space|(?<=swarm's )area)/.test(
      text,
    );
  const around =
    /(?:\b[Ee]ach (?:[a-z-]+ )?(?:creature|enemy)|(?<!(?:two|three|four|five|number of) )\b(?:[Cc]reatures|[Ee]nemies)) within (\d+) feet(?! of (?:a|an|that|it\b|the target))/.exec(
      text,
    )?.[1] ?? (BESIDE.test(text) ? "5" : undefined);
  const area =
    areaIn(text) ?? (around || inOwnSpace ? { shape: "emanation" as const, feet: Number(around ?? 5) } : undefined);
  const [, dc, save, saveFirst, dcAfter] = SAVE.exec(text) ?? [];
  const isBasic = /\bbasic\b/i.test(text) || /(?<!Critical )Success [^.]{0,60}half[^.]{0,20} damage/.test(text);
  // A troop's damage grows with the actions that it spends.
  const [, most, forMost] = /.*\[([23])\]:? (\d.*)/s.exec(text) ?? [];
  const damage = areaDamage(forMost ?? text);
  const limit = limitIn(text);
  // A glyph may be lost in copying. What has to recharge is then taken to need the usual two.
  const actions = Number(most) || (cost ?? (limit.recharge && !/\[\d\]/.test(text) ? 2 : 0));
  if (
    !area ||
    !(dc || dcAfter) ||
    !isBasic ||
    !actions ||
    damage.length === 0 ||
    /^[^.]*\b(?:Requirements?|Trigger)\b/.test(text)
  )
    return { unplayed: [name] };
  const range = Number(/(?:within|range of|up to) (\d+) feet(?! of)/.exec(text)?.[1]) || undefined;
  const attack: Attack = {
    ...{ name, kind: "spell", damage, area, actions, ...limit },
    save: { name: saveNamed(save ?? saveFirst), dc: Number(dc ?? dcAfter), success: "half" },
    range: area.shape === "sphere" ? range : undefined,
  };
  return { attacks: [attack], doubts: areaIn(text) || around ? [] : [{ key: name, why: IN_OWN_SPACE }] };
}

/** The first dice, and those that "and" or "plus" joins to them. */
function areaDamage(text: string): Damage[] {
  const typed = [...text.matchAll(new RegExp(TYPED, "g"))].filter(
    ([, , word]) => word === "damage" || word === "untyped" || (damageTypeIn(word) && word !== "bleed"),
  );
  // A plain number before the dice is what the ability costs its user.
  const all = typed.slice(
    Math.max(
      0,
      typed.findIndex(([, dice]) => dice.includes("d")),
    ),
  );
  const end = all.findIndex((one, i) => {
    const between = i > 0 && text.slice(all[i - 1].index + all[i - 1][0].length, one.index);
    return between !== false && !/^(?: energy)?(?: damage)?(?:,|,? (?:and|plus)) $/.test(between);
  });
  return all.slice(0, end < 0 ? undefined : end).flatMap(([, dice, word]) => damageOf(dice, damageTypeIn(word)));
}

function limitIn(text: string): Pick<Attack, "recharge" | "uses"> {
  const [, times, period] =
    /Frequency (once|twice|three times|\d+)\D{0,12}?(?:per|every) (?:\d+ )?(\w+)/.exec(text) ?? [];
  const [, how, wait, unit] =
    /(again for|again in|once every|an't [^.]{0,60}? for) (\d+(?:d\d+)?(?:\+\d+)?) (round|minute|hour)/.exec(text) ??
    [];
  // The round in which it is used is not one of those that it waits.
  if (wait) return usedEvery(unit === "round" ? meanRounds(wait) + (how === "once every" ? 0 : 1) : Infinity);
  if (!times) return {};
  if (/^(?:round|turn)/.test(period)) return { recharge: 1 };
  return { uses: Number(times) || ["once", "twice", "three times"].indexOf(times) + 1 };
}
