import { nameOf } from "../../draft.ts";
import { mergedActions, type PfActions } from "../sentences/pf-actions.ts";
import { hardnessOf, resistancesIn, resistancesOf } from "../sentences/pf-resistances.ts";
import { readAbility, readStrike, withPlainGlyphs } from "../sentences/pf2-actions.ts";
import { type Cast, playedSpells } from "../sentences/pf2-spells.ts";
import { marked, type Statblock, sizeNamed, visionIn } from "../statblock.ts";
import { bonusIn, missingDoubts, speedsListed } from "./numbers.ts";
import type { TextReader } from "./reader.ts";
import { paragraphsOf, splitOutside, titled } from "./tidy.ts";

const HEADING = /(?:Creature|CREATURE|\bNPC) ?-?\d+(?: \(.*\))?$/;
const DEFENSES = /\bAC:? \d+.{0,250}?\bFort(?:itude)?:? [+-]? ?\d/;
/** How a line of numbers starts, so that a wrapped line which begins with the same word is not taken for one. */
const LABELS = [
  String.raw`Perception:? [+-]\d`,
  "(?:Languages|Skills|Items|Source):?(?: |$)",
  String.raw`Str:? [+-]?\d`,
  String.raw`AC:? \d`,
  String.raw`HP:? (?:\([^)]*\) )?\d`,
  String.raw`Speed:? (?:[A-Za-z]+ )?\d`,
  String.raw`(?:Melee|Ranged):?(?:$| \[| [^.]{1,80} [+-] ?\d)`,
  String.raw`(?:[A-Z][a-z]+ ){1,3}(?:Spells|Rituals)\b`,
];
const LABEL = new RegExp(`^(?:${LABELS.join("|")})`);
const RESISTANCE = /^(?:Immunities|Weakness(?:es)?|Resistances?|Hardness)\b/;
/** Where some readers of PDFs give a whole block as one line. */
const RUN_ON =
  / (?=Perception [+-]\d+[;( ]|Skills [A-Z]|Str [+-]\d|AC \d+[^.]{0,80}Fort|HP \d|Speed \d+ feet|(?:Melee|Ranged) \[\d\]|(?:Arcane|Divine|Occult|Primal) \w+ Spells)|(?<=\b[a-z]+|[\d.)]) (?=(?:[A-Z][a-z]+ ){1,4}\[\d\])/;
const TITLE = String.raw`[A-Z][\p{L}'!-]*(?: (?:(?:of|the|and|in|to|from|with|a|on|by|for|or|as|at|into|upon) ){0,2}[A-Z][\p{L}'!-]*){0,5}`;
const ACTIVITY = new RegExp(String.raw`^(${TITLE})(?: \([^)]{1,30}\))? \[(\d)\]`, "u");
const PASSIVE = new RegExp(
  String.raw`^(${TITLE})[.:]?(?: \([a-zA-Z]| \d+ feet| [A-Z][a-z']*,? [a-z\d]| [A-Z][a-z]+ (?:A|An|The|DC) )`,
  "u",
);
const PART_OF_ABILITY =
  /^(?:Critical|Success|Failure|Effect|Trigger|Requirements?|Frequency|Saving|Stage|Damage|Onset|Maximum|The|An?|It|If|Each|Fort|Ref|Will|Cantrips|Constant(?= \())\b/;

export const pf2Text: TextReader = {
  format: "a Pathfinder 2 stat block",
  startsIn(lines) {
    const starts: number[] = [];
    let [from, heading, perception] = [0, -1, -1];
    for (const [i, line] of lines.entries()) {
      if (HEADING.test(line.split(" Perception +")[0]) || /^[^.]{1,60} (?:Creature|CREATURE) -?\d+ [A-Z]/.test(line))
        heading = i;
      if (/^Perception:? [+-]\d/.test(line) && perception < from) perception = i;
      if (!/\bAC:? \d/.test(line)) continue;
      const defenses = DEFENSES.exec(lines.slice(i, i + 4).join(" "))?.[0];
      // First edition has hit points between the two.
      if (!defenses || /\btouch \d|\bhp:? \d/i.test(defenses) || (heading < from && perception < from && from > 0))
        continue;
      if (heading >= from) starts.push(lines[heading].search(HEADING) === 0 && heading > from ? heading - 1 : heading);
      else starts.push(from === 0 && Math.max(perception, 0) < 8 ? 0 : perception);
      from = i + 1;
    }
    return starts;
  },
  read: (lines) => readPf2(lines),
};

/** From the lines of one block, its heading first. They may be whole paragraphs already. */
export function readPf2(block: readonly string[], isUnwrapped = false): Statblock {
  const lines = block.flatMap((line) => {
    const plain = withPlainGlyphs(line);
    return /\bAC \d.*\bHP \d/.test(plain) || /^(?:Speed|Melee).* (?:Melee|Ranged) \[/.test(plain)
      ? plain.split(RUN_ON)
      : [plain];
  });
  const top = lines.findIndex((line, i) => LABEL.test(line) && (i > 0 || /^(?:Perception|AC)/.test(line)));
  const head = lines.slice(0, Math.max(0, top)).join("\n");
  const paragraphs = paragraphsOf(lines.slice(Math.max(0, top)), isUnwrapped ? () => true : startsParagraph);
  const field = (label: RegExp): string => paragraphs.find((one) => label.test(one)) ?? "";
  const defenses = field(DEFENSES);
  // A shield among its items has hit points and hardness too.
  const below = paragraphs.slice(Math.max(0, paragraphs.indexOf(defenses)));
  const health = [
    below.find((one) => /^HP\b(?!.{1,6}, BT)/.test(one)) ?? defenses,
    ...below.filter((one) => RESISTANCE.test(one)),
  ].join("; ");
  const skill = (name: string, ability: string): number | undefined =>
    bonusIn(field(/^Skills/), name) ?? bonusIn(field(/^Str\b/), ability);
  const numbers = {
    ac: bonusIn(defenses, "AC"),
    fortitude: bonusIn(defenses, "Fort(?:itude)?"),
    reflex: bonusIn(defenses, "Ref(?:lex)?"),
    will: bonusIn(defenses, "Will"),
    perception: bonusIn(field(/^Perception/), "Perception"),
    athletics: skill("Athletics", "Str"),
    acrobatics: skill("Acrobatics", "Dex"),
    medicine: skill("Medicine", "Wis"),
  };
  const [title, ...traits] = head.split(/(?:Creature|CREATURE|\bNPC) ?-?\d+|\n/).filter((one) => one.trim());
  const speed = field(/^Speed:? (?:[A-Za-z]+ )?\d/).replace(/^Speed:? /, "");
  const listed = (label: string): string | undefined =>
    new RegExp(
      `${label}:? ((?:[^;(]|\\([^)]*\\))*?)(?=;|$|(?<=[a-z\\d)]) [A-Z]|,? (?:Immunities|Weakness|Resistance|Hardness))`,
    ).exec(health)?.[1];
  const hardness = bonusIn(health, "Hardness");
  const { unplayed, doubts, ...resistances } = resistancesOf([
    ...resistancesIn("immune", listed("Immunities")),
    ...resistancesIn("vulnerable", listed("Weakness(?:es)?")),
    ...resistancesIn("resist", listed("Resistances?")),
    ...hardnessOf(hardness),
  ]);
  const own = mergedActions(paragraphs.map((one, i) => actionsIn(one, i > paragraphs.indexOf(defenses))));
  // A sidebar may list the spells of a variant, after the abilities.
  const lists = below
    .slice(0, below.findLastIndex((one) => /^(?:Speed|Melee|Ranged)/.test(one) && LABEL.test(one)) + 4)
    .filter((one) => /^(?:\w+ ){1,3}Spells/.test(one));
  const { heals, ...spells } = playedSpells(lists.flatMap(castsIn), { taken: own.attacks.length });
  const actions = mergedActions([
    own,
    spells,
    { unplayed: [...unplayed, ...(health.match(/regeneration|fast healing/g) ?? [])], doubts },
    {
      doubts: missingDoubts({ ...numbers, speed: speed || undefined }, ["ac", "fortitude", "reflex", "will", "speed"]),
    },
  ]);
  if (actions.attacks.length === 0 && !field(/^(?:Melee|Ranged)/))
    actions.doubts.push({ key: "attacks", why: "no strike was found in the text" });
  const untrained = ["athletics", "acrobatics", "medicine"].filter(
    (name) => bonusIn(field(/^Skills/), name) === undefined,
  );
  return {
    name: nameOf(titled(title ?? ""), "Creature"),
    rules: "pf2e-kingmaker",
    hp: bonusIn(health.replace(/^HP:? \([^)]*\)/, "HP"), "HP"),
    size: sizeNamed(/tiny|small|medium|large|huge|gargantuan/i.exec(traits.join(" "))?.[0]),
    speeds: speedsListed(speed),
    vision: visionIn(field(/^Perception/)),
    numbers,
    ...resistances,
    ...actions,
    heals,
    estimates: marked("derived", ...untrained),
  };
}

/** Nothing marks where a paragraph ends, so an ability is known by its name's capitals and by what stands before it. */
function startsParagraph(line: string, before: string): boolean {
  if (/^(?:Melee|Ranged):?(?: \[\d\])?$/.test(before)) return false;
  if (LABEL.test(line) || RESISTANCE.test(line)) return !/ (?:its|their|the|a|an|to|of|his|her|has)$/.test(before);
  if (PART_OF_ABILITY.test(line) && !ACTIVITY.test(line)) return false;
  if (ACTIVITY.test(line)) return !/^(?:Critical|Effect|Damage)/.test(line);
  if (/\[\d\](?: \([^)]*\))?$/.test(before)) return false;
  return (
    PASSIVE.test(line) &&
    !/(?:[,;-]|\b(?:plus|and|or|the|a|an|to|of|its|their|use|with|Skills|Languages))$/.test(before)
  );
}

function actionsIn(paragraph: string, isAfterDefenses: boolean): Partial<PfActions> {
  if (/^(?:Melee|Ranged)\b/.test(paragraph) && LABEL.test(paragraph)) return readStrike(paragraph);

  if (LABEL.test(paragraph) || RESISTANCE.test(paragraph)) return {};
  const [start = "", name, cost] = ACTIVITY.exec(paragraph) ?? PASSIVE.exec(paragraph) ?? [];
  if (!name) return {};
  const text = paragraph.slice(cost ? start.length : name.length);
  return isAfterDefenses ? readAbility(name, cost ? Number(cost) : undefined, text) : { unplayed: [name] };
}

/** From "Divine Prepared Spells DC 21, attack +13; 3rd heal (x3), fear; 2nd (3 slots) soothe; Cantrips (3rd) light". */
function castsIn(spells: string): Cast[] {
  const dc = bonusIn(spells, "DC") ?? 10;
  const casting = { dc, bonus: bonusIn(spells, "attack") ?? dc - 8 };
  const focus = Number(/(\d) Focus Point/i.exec(spells)?.[1]) || undefined;
  return spells.split(/(?<!\()\b(?=\d+(?:st|nd|rd|th)\b|Cantrips|Constant)/).flatMap((list) => {
    const [, cantrips, rank, slots, names] =
      /^(Cantrips \()?(\d+)\w\w\b\)?(?: \((\d) slots?\))?([^;.]*)/.exec(list) ?? [];
    return splitOutside(names ?? "", /,/g).map((spell) => {
      const uses = Number(/\(x(\d+)/.exec(spell)?.[1] ?? slots ?? focus ?? 1);
      return {
        name: spell.replace(/ ?\(.*/, ""),
        rank: Number(rank),
        casting,
        uses: cantrips || /at will/i.test(spell) ? undefined : uses,
      };
    });
  });
}
