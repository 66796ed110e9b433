import { readPrinted } from "../printed.ts";
import { ABILITIES, type Doubt } from "../statblock.ts";
import { entriesIn, headingOf, nameAt, splitRunOn } from "./dnd5e-entries.ts";
import { ABILITY, scoresIn } from "./dnd5e-scores.ts";
import type { TextReader } from "./reader.ts";
import { titled, unwrap } from "./tidy.ts";

const LABELS = {
  ac: "Armou?r Class|AC",
  hp: "Hit Points|HP",
  speed: "Speed",
  saves: "Saving Throws|Saves",
  skills: "Skills",
  vulnerable: "(?:Damage )?Vulnerabilit(?:y|ies)|Vulnerable",
  resist: "(?:Damage )?Resistances?",
  immune: "(?:Damage |Condition )?Immunit(?:y|ies)",
  senses: "Senses",
  other: "Initiative|Gear|Languages?|Challenge|CR|Proficiency Bonus|Size",
};
type Field = keyof typeof LABELS | "table";
const FIELDS = Object.keys(LABELS) as Field[];
const LABEL = new RegExp(
  `\\b(?:${Object.values(LABELS)
    .map((one) => `(${one})`)
    .join("|")})(?![a-z])[:. ]*`,
  "gi",
);

const SIZE = "(?:Tiny|Small|Medium|Large|Huge|Gargantuan)";
const TYPE =
  "(?:aberration|beast|celestial|construct|dragon|elemental|fey|fiend|giant|humanoid|monstrosit|ooze|plant|undead|swarm)";
/** "Medium or Small Humanoid (Wizard), Neutral". A name may have those words too, but no comma or brackets. */
const KIND = new RegExp(`\\b${SIZE}(?: or \\w+)? ${TYPE}[a-z ]{0,30}[,(]|^${SIZE}\\b[^.:]{0,60},`, "i");
const BARE_KIND = new RegExp(`^${SIZE}(?: or \\w+)? ${TYPE}`, "i");
const SIZE_LINE = new RegExp(`\\bSize:? (${SIZE})`, "i");
const ARMOR = /\b(?:Armou?r Class|AC)[:. ]{0,4}\d/i;

const MOST_LINES = 1000;

/** Homebrewery's own marks, and what a page has at its edges and around a name. */
const PAGE_CLUTTER =
  /^(?:\{\{[^ ]*$|\}+$|\\(?:page|column)|(?:\d+ )?System Reference Document|Not for resale|(?:Legacy|Learn More|Edit Page Content)$|.{0,7}This doesn't reflect the latest|!)/;

function cleaned(line: string): string {
  if (PAGE_CLUTTER.test(line)) return "";
  return line
    .replace(/\{\{[\w,:#-]*|\}\}|::|\||\\$|&e[mn]sp;/g, " ")
    .replace(/ +/g, " ")
    .trim();
}

/** The layouts of 2014 and 2024. */
export const dnd5eText: TextReader = {
  format: "a fifth-edition stat block",
  startsIn(given) {
    const lines = given.map(cleaned);
    const starts: number[] = [];
    let from = 0;
    for (const [i, line] of lines.entries()) {
      if (i < from || !/\b(?:Armou?r Class|AC)\b/i.test(line)) continue;
      const top = lines.slice(i, i + 10).join(" ");
      const at = top.search(ARMOR);
      // Pathfinder has these beside its armor class.
      if (at < 0 || at >= line.length || /\btouch \d|\bFort(?:itude)?:? [+-]\d/i.test(top.slice(at, at + 150)))
        continue;
      if (at > 0 && !KIND.test(line.slice(0, at)) && !/^Initiative\b/i.test(line)) continue;
      if (!/\b(?:Hit Points|HP)\b.{0,200}\bSpeed\b/i.test(top.slice(at, at + 500))) continue;
      const before = Array.from({ length: Math.min(8, i + 1 - from) }, (_, back) => i - back);
      const kind = before.find((one) => KIND.test(lines[one])) ?? before.find((one) => BARE_KIND.test(lines[one]));
      // A party's table has the same labels, but no hit dice and no modifiers in brackets.
      if (kind === undefined && !/\d ?\((?:\d+d\d|[+-]\d\))/.test(lines.slice(i, i + 20).join(" "))) continue;
      const first = kind ?? i;
      const isOwnLine = lines[first].search(KIND) > 0;
      const name = isOwnLine ? first : before.find((one) => one < first && /^\p{L}.{0,79}(?<![.:])$/u.test(lines[one]));
      starts.push(name ?? first);
      from = i + 1;
    }
    return starts;
  },
  read(given) {
    const all = given.map(cleaned).filter(Boolean).flatMap(splitRunOn).slice(0, MOST_LINES);
    const end = headEnd(all);
    const head = unwrap(all.slice(0, end));
    const armor = Math.max(0, head.search(ARMOR));
    const kind = all.slice(0, end).findLast((one, i) => i < 8 && (KIND.test(one) || BARE_KIND.test(one))) ?? "";
    const size = kind.slice(Math.max(0, kind.search(KIND)));
    const name = all[0] === kind ? kind.slice(0, -size.length) : ARMOR.test(all[0]) ? "" : all[0];
    const { table = "", saves = "", ...fields } = fieldsIn(head.slice(armor));
    const scores = scoresIn(table);
    const { entries, doubts } = entriesIn(all.slice(end).filter((line) => !/^\d+$/.test(line)));
    return readPrinted({
      ...fields,
      name: titled(name.replace(/ Legacy\b.*| [(-]? ?(?:CR|cr) [\d/]+\)?$/, "").trim()),
      size: size || SIZE_LINE.exec(head)?.[1],
      scores: scores.scores,
      saves: `${saves}, ${scores.saves}`,
      entries,
      doubts: [...scores.doubts, ...doubts, ...strayDoubts(all.slice(end))],
    });
  },
};

/** Where a page's columns were copied out of order, a line from the top of a block lies among the actions. */
function strayDoubts(lines: readonly string[]): Doubt[] {
  return lines.flatMap((line) => {
    const isSaves = /^Saving Throws:? \w{3} [+-]\d/.test(line);
    const isTypes =
      /^(?:Damage (?:Resistanc|Immuniti|Vulnerabiliti)es:? \w|(?:Resistanc|Immuniti|Vulnerabiliti)es:? [A-Z])/.test(
        line,
      );
    const why = `"${line.slice(0, 60)}" stands among its actions, and was not read`;
    return (isSaves ? ABILITIES : isTypes ? ["resistance"] : []).map((key) => ({ key, why }));
  });
}

/** The first line of its traits or actions. */
function headEnd(lines: readonly string[]): number {
  const speed = lines.findIndex((line, i) => /\bSpeed\b/i.test(line) && ARMOR.test(lines.slice(0, i + 1).join(" ")));
  const end = lines.findIndex((line, i) => {
    if (i <= speed) return false;
    const [name] = nameAt(lines, i, true) ?? [];
    const isLabel = (name: string): boolean => name.replace(LABEL, "").replace(ABILITY, "").trim() === "";
    return headingOf(line) || (name && !isLabel(name) && !/^(?:Languages|Senses|Challenge|Gear) /.test(name));
  });
  return end < 0 ? lines.length : end;
}

/** The text after each label. The ability table has none, and starts at its first heading. */
function fieldsIn(head: string): Partial<Record<Field, string>> {
  const labels = [...head.matchAll(LABEL)].filter(({ index }) => !/\([^()]*$/.test(head.slice(0, index).slice(-60)));
  const fields: Partial<Record<Field, string>> = {};
  for (const [i, label] of labels.entries()) {
    const field = FIELDS[label.slice(1).findIndex(Boolean)];
    const text = head.slice(label.index + label[0].length, labels[i + 1]?.index);
    const cut = field === "saves" ? -1 : text.search(new RegExp(`\\bmod save\\b|${ABILITY.source}`, "i"));
    const isTable = cut >= 0 && (text.slice(cut).match(ABILITY)?.length ?? 0) > 1;
    if (isTable) fields.table = `${fields.table ?? ""} ${text.slice(cut)}`;
    const own = (isTable ? text.slice(0, cut) : text).trim();
    fields[field] = field === "immune" && fields.immune ? `${fields.immune}; ${own}` : (fields[field] ?? own);
  }
  return fields;
}
