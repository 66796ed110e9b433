import type { Attack, Damage, Doubt } from "../statblock.ts";
import { splitOutside } from "../text/tidy.ts";
import { areaIn, IN_OWN_SPACE, meanRounds, type PfActions, saveNamed, usedEvery } from "./pf-actions.ts";
import { damageOf, damageTypeIn, diceAndWords } from "./pf-damage.ts";
import { feetIn, singular, typeOfWeapon } from "./pf1-weapons.ts";

// First edition's attack lines and special attacks.

/** One weapon's part in a full attack. */
export interface Blows {
  readonly attack: Attack;
  /** Of each roll that it makes. */
  readonly bonuses: readonly number[];
}

export type ReadBlows = Partial<PfActions> & { blows?: Blows };

export const TOUCH_DOUBT = "it is a touch attack, but is rolled here against the whole armor class";

/** The alternatives in "+1 axe +9/+4 (1d8+3/x3), bite +3 (1d4+1) or 2 claws +8 (1d4+2)". */
export function readAttackLine(line: string, isRanged: boolean): ReadBlows[][] {
  return splitOutside(line, /(?<=\0[,;]?) or |;(?! or )/g).map((routine) =>
    splitOutside(
      routine,
      /(?<=\0) ?,(?: and)? ?|(?<=\0) and |(?<=\0) (?=[^\0,]*[a-z] [+-]\d[^\0,]*\0)(?!plus )|(?<=[+-]\d+), /g,
    ).map((one) => readBlows(one, isRanged)),
  );
}

/** From "2 claws +8 (1d4+2/19-20 plus 1d6 fire and grab)". */
export function readBlows(written: string, isRanged: boolean): ReadBlows {
  const text = written.replace(/,$/, "").replace(/\+ (?=\d)/g, "+");
  const opens = [...text.matchAll(/\(/g)].map(({ index }) => index);
  const open =
    opens.find(
      (at) => /^\( ?\d+(?:d\d|[ )/+-]|$)/.test(text.slice(at)) && !/^\(\d+ ?(?:ft|feet)/.test(text.slice(at)),
    ) ??
    opens.at(-1) ??
    text.length;
  const head = text
    .slice(0, open)
    .replace(/\([^)]*\)/g, "")
    .trim();
  const [, count, title, rolls, after = ""] =
    /^(?:(\d+) )?(.*?\p{L}.*?|)(?: ?([+-]\d+(?: ?\/ ?[+-]?\d+)*)((?: (?:melee|ranged|touch|incorporeal|attack))*))?$/u.exec(
      head,
    ) ?? [];
  const bare = (title || "attack").replace(/^(?:mwk|masterwork) |\+\d+ /g, "").trim();
  const name = count ? singular(bare) : bare;
  const { damage, unplayed, ...critical } = damageIn(text.slice(open + 1).replace(/\)[^)]*$/, ""), name);
  if (damage.length === 0) {
    const isUnread = open === text.length && /\dd\d/.test(text);
    return isUnread
      ? { doubts: [{ key: name, why: "it was left out, as it could not be read" }] }
      : { unplayed: /\p{L}/u.test(text) ? [name] : [] };
  }
  if (!rolls && /^(?:swarm|troop)/i.test(name)) {
    const attack: Attack = { name, kind: "melee", damage, area: { shape: "emanation", feet: 5 } };
    return { attacks: [attack], unplayed, doubts: [{ key: name, why: IN_OWN_SPACE }] };
  }
  if (!rolls) return { doubts: [{ key: name, why: "it was left out, as its bonus could not be read" }] };
  const each = rolls.split("/").map(Number);
  // "2 swords +9/+4" gives the rolls of each, and "2 swords +9/+9/+4/+4" of both.
  const times = each.length > 1 && each[0] === each[1] ? 1 : Math.min(Number(count ?? 1), 20);
  const bonuses = each.flatMap((bonus) => Array<number>(times).fill(bonus));
  const range = isRanged ? feetIn(text) : undefined;
  const attack: Attack = { name, kind: isRanged ? "ranged" : "melee", bonus: each[0], damage, range, ...critical };
  return {
    blows: { attack, bonuses },
    unplayed,
    doubts: /(?<!ghost )\btouch/.test(name + after) ? [{ key: name, why: TOUCH_DOUBT }] : [],
  };
}

/** Damage to an ability score, bleeding and the like take no hit points at once. */
const NOT_HIT_POINTS =
  /^(?:points? of )?(?:str|dex|con|int|wis|cha)(?:ength|terity|stitution|elligence|dom|risma)?\b|^(?:negative |energy )?levels?\b|bleed|drain|rounds?\b|\bvs\b|against|burn\b/i;

function damageIn(
  text: string,
  weapon: string,
): Pick<Attack, "damage" | "threat" | "multiplier"> & { unplayed: string[] } {
  const threat = Number(/[/, ] ?(1\d)-20/.exec(text)?.[1]) || undefined;
  const multiplier = Number(/(?:\/ ?|\d )x ?(\d)|\/([34])\b/.exec(text)?.slice(1).find(Boolean)) || undefined;
  const plain = text.replace(/[/, ] ?(?:1\d-20|x ?\d)|\/(?:20|[34])\b/g, "");
  const parts = splitOutside(plain, /,? (?:plus|and) |[,;] |(?<=[a-z]) ?\+ ?(?=\d)|\+(?=\d+d\d+ [a-z])/g).map(
    diceAndWords,
  );
  const dealt = parts.filter(([dice, words]) => dice && !NOT_HIT_POINTS.test(words));
  const damage: Damage[] = dealt.flatMap(([dice, words], i) =>
    damageOf(dice, damageTypeIn(words) ?? (i === 0 || !words ? typeOfWeapon(weapon) : undefined)),
  );
  const unplayed = parts.filter((part) => !dealt.includes(part)).map((part) => part.join(" ").trim());
  return { damage, threat, multiplier, unplayed };
}

/** From "breath weapon (40-ft. cone, 6d10 fire damage, Reflex DC 19 half, usable every 1d4 rounds)". Any other is only named. */
export function readSpecialAttack(text: string): Partial<PfActions> {
  const name = text.split("(")[0].trim();
  const area = areaIn(text);
  const dc = Number(/DC ?(\d+)/i.exec(text)?.[1]);
  const dealt = [...text.matchAll(/(\d+d\d+(?:\+\d+)?) ?([^,;)]*)/g)].find(
    ([, , words]) => !NOT_HIT_POINTS.test(words) && !/^(?:min|hour)/.test(words),
  );
  const damage = dealt ? damageOf(dealt[1], damageTypeIn(dealt[2]) ?? damageTypeIn(text)) : [];
  if (!area || !dc || damage.length === 0 || !(/breath/i.test(name) || /half/i.test(text))) return { unplayed: [name] };
  const daily = /(\d+) ?\/ ?day|once (?:per|a|every) (?:\d+ )?(?:day|hour|minute)/i.exec(text);
  // A breath that gives no wait has the usual one.
  const rounds =
    /(\d+(?:d\d+)?(?:\+\d+)?) rounds/i.exec(text)?.[1] ??
    (/breath/i.test(name) && !/at will|every round/.test(text) ? "1d4" : "1");
  const save = {
    name: saveNamed(/\b(Ref|Fort|Will)/i.exec(text)?.[1] ?? ""),
    dc,
    success: /negates/i.test(text) ? ("none" as const) : ("half" as const),
  };
  const limit = daily ? { uses: Number(daily[1] ?? 1) } : usedEvery(meanRounds(rounds));
  const doubts: Doubt[] = /\d+d\d+.* (?:plus|and) \d+d\d+/.test(text)
    ? [{ key: name, why: "only its first dice are played" }]
    : [];
  return { attacks: [{ name, kind: "spell", save, damage, area, ...limit }], doubts };
}
