import { nameOf } from "../../draft.ts";
import { flyBonus } from "../pf1/size.ts";
import { harmlessDoubts, mergedActions, mergedHeals } from "../sentences/pf-actions.ts";
import {
  damageReductionIn,
  hardnessOf,
  resistancesIn,
  resistancesOf,
  vulnerabilitiesIn,
} from "../sentences/pf-resistances.ts";
import { type Blows, readAttackLine, readSpecialAttack } from "../sentences/pf1-attacks.ts";
import { fullAttackOf } from "../sentences/pf1-full-attack.ts";
import { cureSpell, healingPower } from "../sentences/pf1-heals.ts";
import { feetIn, mentions, rangeOfWeapon } from "../sentences/pf1-weapons.ts";
import { type Doubt, type Heal, marked, modifierOf, type Statblock, sizeNamed, visionIn } from "../statblock.ts";
import { bonusIn, missingDoubts, speedsListed } from "./numbers.ts";
import type { TextReader } from "./reader.ts";
import { splitOutside, titled, unwrap } from "./tidy.ts";

const CHALLENGE = /CR:? ?(?:\d+(?:\/\d)?|-)(?: ?\/ ?MR ?\d+)?\)?(?: \(?XP [\d,]+\)?)?$/;
const SPELLS =
  "(?:[A-Z][a-z]+ ){0,2}(?:Spell-? ?Like Abilities|Spells Known|Spells Prepared|Extracts Prepared|Psychic Magic)";
/** Each field's label. One that is also a common word counts only where its numbers follow. */
const LABELS = [
  String.raw`(?:Init|Perception|Fort|Str|Base Atk):?(?= [+-]?[\d-])`,
  String.raw`(?:AC|hp|HP|DR|SR|Space|Reach):?(?= \d)`,
  String.raw`(?:Speed|Spd):?(?= (?:[A-Za-z]+ )?\d)`,
  String.raw`(?:Senses|Aura|Defensive Abilities|Immune|Resist|Weakness(?:es)?|Melee|Ranged|Special Attacks?)\b:?`,
  String.raw`(?:SENSES|IMMUNE|RESIST|WEAKNESS(?:ES)?|MELEE|RANGED)\b:?`,
  String.raw`(?:Feats|Skills|Racial Modifiers?|Languages|SQ|(?:Combat |Other )?Gear|Environment|Organization|Treasure)\b:?`,
  String.raw`(?:Before Combat|During Combat|Morale|Base Statistics)\b`,
  String.raw`(?:DEFENSES?|OFFENSE|TACTICS|STATISTICS|ECOLOGY|SPECIAL ABILITIES|Defenses?|Offense|Tactics|Statistics|Ecology|Special Abilities)\b`,
  SPELLS,
];
const LABEL = new RegExp(`(?<![A-Za-z])(${LABELS.join("|")})`);

export const pf1Text: TextReader = {
  format: "a Pathfinder 1 stat block",
  startsIn(lines) {
    const starts: number[] = [];
    let [from, heading, init] = [0, -1, -1];
    for (const [i, line] of lines.entries()) {
      if (CHALLENGE.test(line.split(/ XP \d/)[0]) && line.search(CHALLENGE) < 80 && init < from) heading = i;
      if (/\bInit:? [+-]?\d/.test(line)) init = i;
      // Tactics may give a second armor class, but no second initiative.
      if (!/\bAC:? \d+[^.]{0,40}\btouch\b/i.test(line) || (init < from && from > 0)) continue;
      if (heading >= from)
        starts.push(lines[heading].search(CHALLENGE) === 0 && heading > from ? heading - 1 : heading);
      else starts.push(from === 0 && init < 8 ? 0 : Math.max(from, init - 1));
      from = i + 1;
    }
    return starts;
  },
  read: (lines) => readPf1(lines),
};

/** Each label with what follows it, in order. */
function fieldsIn(text: string): [label: string, value: string][] {
  const pieces = text.split(LABEL).slice(1);
  return pieces.flatMap((label, i): [string, string][] =>
    i % 2 === 0 ? [[label.replace(/:$/, "").toLowerCase(), pieces[i + 1].replace(/^ |[ ;,]*$/g, "")]] : [],
  );
}

/** From the lines of one block, its heading first. */
export function readPf1(lines: readonly string[]): Statblock {
  const text = unwrap(lines);
  const start = Math.max(0, text.search(/\b(?:Init:? [+-]?\d|AC:? \d)/));
  const all = fieldsIn(text.slice(start));
  // Tactics and the prose after the numbers use the same words.
  const scores = all.findLastIndex(
    ([label, value], i) =>
      label === "str" && /Dex.*Cha/.test(value) && !all.slice(0, i).some(([one]) => one === "base atk"),
  );
  const end = all.findIndex(
    ([label], i) => i === scores || /^(?:tactics|statistics|before combat|during combat|base statistics)$/.test(label),
  );
  const [top, bottom] = [all.slice(0, end < 0 ? undefined : end), all.slice(scores < 0 ? all.length : scores)];
  const field = (labels: string, among = top): string | undefined =>
    among.find(([label]) => labels.split("|").includes(label))?.[1].slice(0, 2000);

  const head = text.slice(0, start);
  const size = sizeNamed(
    [...head.matchAll(/\b(?:Fine|Diminutive|Tiny|Small|Medium|Large|Huge|Gargantuan|Colossal)(?= [A-Za-z])/g)].at(
      -1,
    )?.[0],
  );
  const score = (ability: string): number | undefined => bonusIn(`Str ${field("str", bottom)}`, ability);
  const modifier = (ability: string): number | undefined => (scores < 0 ? undefined : modifierOf(score(ability)));
  // Perception is also a label.
  const skills = bottom
    .slice(0, 8)
    .map(([, value]) => value)
    .join(", ");
  const [fly, heal] = ["Fly", "Heal"].map((name) =>
    bonusIn(skills.split(/Environment|Languages/)[0], `${name}(?=:? [+-])`),
  );
  const [speed, saves] = [field("speed|spd"), `Fort ${field("fort")}`];
  const dexterity = modifier("Dex");
  const numbers = {
    ac: bonusIn(`AC ${field("ac")}`, "AC"),
    fortitude: bonusIn(saves, "Fort"),
    reflex: bonusIn(saves, "Ref(?:lex)?"),
    will: bonusIn(saves, "Will"),
    strength: modifier("Str"),
    fly: fly ?? (dexterity === undefined ? undefined : dexterity + flyBonus(size, speed)),
    heal: heal ?? modifier("Wis"),
  };
  const hardness = bonusIn(field("defensive abilities") ?? "", "hardness");
  const { unplayed, doubts, ...resistances } = resistancesOf([
    ...resistancesIn(
      "immune",
      field("immune")?.replace(/\b(?:undead|construct|plant|ooze|elemental) traits/, "poison"),
    ),
    ...resistancesIn("resist", field("resist")),
    ...damageReductionIn(top.flatMap(([label, value]) => (label === "dr" ? [value] : [])).join(", ")),
    ...vulnerabilitiesIn(field("weakness|weaknesses")),
    ...hardnessOf(hardness),
  ]);

  const specials = splitOutside(field("special attacks|special attack") ?? "", /[,;]/g);
  const read = [...readAttackLine(field("melee") ?? "", false), ...readAttackLine(field("ranged") ?? "", true)];
  const routines = read.map((routine) =>
    routine.flatMap(({ blows }) => (blows ? [placed(blows, field("reach"), specials)] : [])),
  );
  const { multiattack, ...full } = fullAttackOf(routines);
  const spells = top.filter(([label]) => /spell|extracts|psychic magic/.test(label));
  const powers = [...specials, ...splitOutside(field("sq", bottom) ?? "", /,/g)].flatMap(healingPower);
  const actions = mergedActions([
    full,
    {
      doubts: full.attacks.flatMap(({ name, kind, range }): Doubt[] =>
        kind === "melee" || range ? [] : [{ key: name, why: "its range is not given" }],
      ),
    },
    ...specials.filter((one) => healingPower(one).length === 0).map(readSpecialAttack),
    ...read.flat(),
    { unplayed: [...spells.map(([label]) => label), ...(field("hp")?.match(/regeneration|fast healing/g) ?? [])] },
    { unplayed: splitOutside(field("defensive abilities") ?? "", /[,;]/g).filter((one) => !/^hardness/i.test(one)) },
    { unplayed, doubts },
    {
      doubts: missingDoubts({ ...numbers, speed, attacks: field("melee|ranged") ?? field("str", bottom) }, [
        "ac",
        "fortitude",
        "reflex",
        "will",
        "speed",
        "attacks",
      ]),
    },
  ]);
  if (field("melee|ranged")) actions.doubts.push(...harmlessDoubts(actions));
  else if (field("str", bottom) && actions.attacks.length === 0)
    actions.doubts.push({ key: "attacks", why: "the text has no Melee or Ranged line" });
  if (field("melee") && !field("reach") && /large|huge|gargantuan|colossal/.test(size ?? ""))
    actions.doubts.push({ key: "reach", why: "the text gives none, so it is 5 feet" });
  return {
    name: nameOf(titled(lines[0].split(/\(?CR:? ?[\d-]|\b(?:Init|AC|XP):? [+-]?\d/)[0]), "Creature"),
    rules: "pf1e",
    hp: bonusIn(`hp ${field("hp")}`, "hp"),
    size,
    speeds: speedsListed(speed ?? ""),
    vision: visionIn(field("senses")),
    constitution: score("Con") || undefined,
    numbers,
    ...resistances,
    ...actions,
    multiattack,
    heals: mergedHeals([...powers, ...spells.flatMap(([, list]) => curesIn(list))]),
    estimates: marked("derived", "strength", fly === undefined && "fly", heal === undefined && "heal"),
  };
}

/** With its reach from "5 ft. (10 ft. with bite)", or a rock's range from "rock throwing (120 ft.)". */
function placed({ attack, bonuses }: Blows, reaches = "", specials: readonly string[]): Blows {
  if (attack.kind !== "melee")
    return { bonuses, attack: { ...attack, range: attack.range ?? rangeOfWeapon(attack.name, specials) } };
  const [usual, ...others] = reaches.split(/(?<![\d/-])(?=\d+ ?(?:ft|feet))/);
  return { bonuses, attack: { ...attack, reach: feetIn(others.find((one) => mentions(one, attack.name)) ?? usual) } };
}

/** From "(CL 5th) 2nd-aid, cure moderate wounds (2) 1st (4/day)-cure light wounds" or "3/day-cure light wounds". */
function curesIn(spells: string): Heal[] {
  const level = bonusIn(spells.replace(/[()]/g, " "), "CL");
  if (!level) return [];
  return spells
    .split(/(?<![(\d]|CL )(?=\b\d(?:st|nd|rd|th)(?: \([^)]*\))? ?-|\b\d+\/\w+ ?-|At will ?-)/i)
    .flatMap((list) => {
      const [, often = "", rest = ""] = /^(.*?)-(?![^(]*\))(.*)/.exec(list) ?? [];
      const daily = Number(/(\d+)\/\w|\((\d+)\)/.exec(often)?.slice(1).find(Boolean)) || 1;
      return splitOutside(rest, /,/g).flatMap((spell) => {
        const [, name, times] = /^(.*?)D?(?: \((?:(\d+)[,)])?.*)?$/.exec(spell) ?? [];
        return cureSpell(name, level, /^at will/i.test(often) ? undefined : Number(times) || daily);
      });
    });
}
