import { LIMITS } from "../../scenario/limits.ts";
import { shorten } from "../../scenario/names.ts";
import type { Pronoun } from "../../scenario/scenario.ts";
import { type Account, someOf } from "../account.ts";
import { nameOf } from "../draft.ts";
import { type Column, columnsOf } from "./columns.ts";
import { damageTypeIn } from "./sentences/pf-damage.ts";
import {
  ABILITIES,
  attackOf,
  FEET_PER_CELL,
  feetToCells,
  METRES_PER_FOOT,
  modifierOf,
  type Statblock,
  sizeNamed,
  visionIn,
} from "./statblock.ts";
import { findTable, type Row, type Table } from "./table.ts";

const BONUSES = [
  ...["ac", "physical", "bodily", "avoid", "balance", "reflex", "fortitude", "athletics", "acrobatics"],
  ...["perception", "will", "medicine", ...ABILITIES],
] as Column[];
const BLANK = /^([-–—?]*|n\/?a|none|null|tbd)$/i;
const SUMMARY = /^(party |grand |sub)?(totals?|sum|averages?|avg|mean|median)\b\W*(hp|party)?\W*$/i;
const PRONOUN_FORMS: readonly (readonly [Pronoun, RegExp])[] = [
  ["she", /^(she|hers?)\b/i],
  ["he", /^(he|him|his)\b/i],
  ["they", /^(they|them|theirs?)\b/i],
  ["it", /^its?\b/i],
];
const YES = /^(y|yes|true|x|1|✓|✔)$/i;
const NO = /^(n|no|false|0)$/i;

/** A party from CSV or from cells copied out of a spreadsheet. Text that has no headings gives nothing. */
export function readSpreadsheet(text: string, account: Account): Statblock[] | undefined {
  if (text.length > LIMITS.fileBytes) account.refuse(`a table takes at most ${LIMITS.fileBytes / 1e6} MB`);
  const table = findTable(text);
  if (!table) return undefined;
  account.format = "a table of creatures";
  if (table.unclosed) account.refuse("a quotation mark is out of place or never closed", undefined, table.unclosed);
  const sheet = new Spreadsheet(table, account);
  const statblocks = sheet.rows
    .map((row) => ({ ...sheet.statblock(row), count: sheet.number(row, "count", 0, LIMITS.creatures) }))
    .filter(({ count }) => count !== 0);
  if (statblocks.length === 0) account.refuse("the table has headings, but no creature under them");
  const used = [...table.columns.values()];
  const unused = table.headings.filter((heading, i) => heading && !used.includes(i)).map(shorten);
  if (unused.length > 0) account.leftOut.push(`the columns ${someOf(unused)}: Stormgrid has no use for them`);
  return statblocks;
}

class Spreadsheet {
  /** Those that are creatures. */
  readonly rows: readonly Row[];
  private readonly table: Table;
  private readonly account: Account;

  constructor(table: Table, account: Account) {
    this.table = table;
    this.account = account;
    const others = [...table.columns.keys()].filter((column) => column !== "name");
    const isFilled = (row: Row): boolean => others.some((column) => this.text(row, column));
    const rows = table.rows.filter(
      ({ cells }) => cells.some(Boolean) && columnsOf(cells).size < Math.min(3, table.columns.size),
    );
    // Among rows with numbers, one with a single cell is a note or the title of a section.
    const anyFilled = rows.some(isFilled);
    const isCreature = (row: Row): boolean => {
      const name = this.text(row, "name");
      return (
        !!name &&
        !SUMMARY.test(name) &&
        !/^(#\s|\/\/)/.test(name) &&
        (!anyFilled || row.cells.filter(Boolean).length > 1)
      );
    };
    this.rows = rows.filter(isCreature);
    const strays = rows.filter((row) => !isCreature(row));
    const places = strays.map(({ line, cells }) => `line ${line} ("${shorten(cells.find(Boolean) ?? "")}")`);
    if (strays.length > 0) account.leftOut.push(`${someOf(places)}: a total, a note, or a row with no name`);
    const long = this.rows.find(({ cells }) => cells.slice(table.headings.length).some(Boolean));
    if (long)
      account.refuse(
        "it has more cells than there are headings; put a cell that holds the separator in quotes",
        undefined,
        long.line,
      );
  }

  statblock(row: Row): Statblock {
    const statblock: Statblock = {
      name: nameOf(this.text(row, "name"), "Creature"),
      team: nameOf(this.text(row, "team"), "party"),
      pronoun: this.pronoun(row),
      hp: this.number(row, "hp", 1, LIMITS.hp),
      size: this.size(row),
      ...this.movement(row),
      vision: visionIn(this.text(row, "vision")),
      initiative: this.initiative(row),
      numbers: {},
      estimates: {},
    };
    const { numbers, estimates } = statblock;
    // A column headed "Heal" may hold a spell's dice, and not the skill.
    const isSkill = {
      fly: this.flyColumn() === "skill",
      heal: this.wholeColumn("heal").every((text) => /^[+−-]?\d+$/.test(text)),
    };
    for (const column of [...BONUSES, ...(["fly", "heal"] as const).filter((one) => isSkill[one])]) {
      const value = this.number(row, column);
      if (value !== undefined) numbers[column] = value;
    }
    for (const name of ABILITIES) {
      const ability = name.slice(0, 3) as Column;
      const value = this.number(row, ability);
      if (value === undefined) continue;
      // No party has only scores below 8, and no score has a sign.
      const isScore = this.wholeColumn(ability).some((text) => /^\d/.test(text) && Number.parseInt(text, 10) >= 8);
      if (isScore && ability === "con" && value > 0) statblock.constitution = value;
      // Where no column has the skill, it is taken to be untrained.
      if (ability === "wis" && !("medicine" in numbers || "heal" in numbers))
        numbers.medicine = numbers.heal = isScore ? modifierOf(value) : value;
      if (name in numbers) continue;
      numbers[name] = isScore ? modifierOf(value) : value;
      if (isScore) estimates[name] = "derived";
    }
    const bonus = /^[+-]?\d+$/.exec(this.text(row, "attack") ?? "")?.[0];
    const damage = this.text(row, "damage")?.replace(/\s[a-z\s]+$/i, "");
    const type = damageTypeIn(this.text(row, "damage") ?? "");
    statblock.attacks = attackOf("attack", bonus ? Number(bonus) : undefined, damage, {}).map((attack) => ({
      ...attack,
      damage: [{ ...attack.damage[0], type }],
    }));
    if (statblock.attacks.length === 0 && (damage || this.text(row, "attack")))
      this.account.leftOut.push(`${statblock.name}'s attack: it needs a bonus such as +5 and damage such as 1d8+3`);
    return statblock;
  }

  /** A whole number as people write it: `+3`, `−1`, `45.0`, `1,200`, `16 (chain mail)`, or `12/45` for a maximum of 45. */
  number(row: Row, column: Column, least = -1000, most = 1000): number | undefined {
    const text = this.text(row, column);
    if (text === undefined) return undefined;
    const plain = text
      .replace(/^\((\d+)\)$/, "-$1")
      .replace(/^[−–]/, "-")
      .replace(column === "hp" ? /^-?\d+\s*(\/|of)\s*/ : /^$/, "")
      .replace(/(?<=\d)[,.'\s](?=\d{3}(?!\d))/g, "");
    const value = Number(/^([+-]?\s*\d+)\s*(?:$|\(|\*|hp$|d$)/i.exec(plain)?.[1].replace(/\s/g, ""));
    if (value >= least && value <= most) return value + 0;
    return this.refuse(row, column, `must be a whole number from ${least} to ${most}`);
  }

  /** Its decimals break ties. */
  private initiative(row: Row): number | undefined {
    const text = this.text(row, "initiative") ?? "";
    return /^[+-]?\d{1,3}[.,]\d{1,2}$/.test(text) ? Number(text.replace(",", ".")) : this.number(row, "initiative");
  }

  /** The first of those given, as in "she/they". */
  private pronoun(row: Row): Pronoun | undefined {
    const text = this.text(row, "pronoun");
    if (text === undefined) return undefined;
    const pronoun = PRONOUN_FORMS.find(([, forms]) => forms.test(text.replace(/^\(/, "")))?.[0];
    const name = shorten(this.text(row, "name") ?? "");
    if (!pronoun)
      this.account.leftOut.push(`${name}'s pronoun "${shorten(text)}": the log can say she, he, they or it`);
    return pronoun;
  }

  private size(row: Row): Statblock["size"] {
    const text = this.text(row, "size");
    return text === undefined ? text : (sizeNamed(text) ?? this.refuse(row, "size", "must be a size such as Medium"));
  }

  private movement(row: Row): Pick<Statblock, "speeds" | "flying"> {
    const walk = this.speed(row, "speed", this.text(row, "speed"));
    const alongside = /fly\s*(\d.*)/i.exec(this.text(row, "speed") ?? "")?.[1];
    const column = this.flyColumn() === "speed" ? "fly" : "flySpeed";
    const fly = this.speed(row, column, this.text(row, column)) ?? this.speed(row, "speed", alongside) ?? 0;
    const flag = this.flyColumn() === "flag" ? "fly" : "flying";
    const said = this.text(row, flag);
    if (said && !YES.test(said) && !NO.test(said)) this.refuse(row, flag, "must be yes or no");
    const speeds = { walk: walk && walk * FEET_PER_CELL, fly: fly * FEET_PER_CELL };
    return { speeds, flying: said ? YES.test(said) : undefined };
  }

  /** In cells. With no unit in the cell or the heading, a column that reaches 15 is in feet. */
  private speed(row: Row, column: Column, text: string | undefined): number | undefined {
    if (text === undefined) return undefined;
    const [, digits, own] = /^(?:[a-z]+:?\s*)?(\d+(?:[.,]\d+)?)\s*([a-z'’]*)/i.exec(text) ?? [];
    const amount = Number(digits?.replace(",", "."));
    const unit = own || (/[([]\s*(\w+)/.exec(this.heading(column))?.[1] ?? "");
    const reaches15 = this.wholeColumn(column).some((other) => Number(/\d+/.exec(other)?.[0]) >= 15);
    const inFeet = /^(f|'|’)/i.test(unit) || (!/^(sq|cell|hex)/i.test(unit) && reaches15);
    const cells = /^m(et.*)?$/i.test(unit)
      ? feetToCells(amount / METRES_PER_FOOT)
      : inFeet
        ? feetToCells(amount)
        : Math.floor(amount);
    if (cells <= LIMITS.creatureSpeed) return cells;
    return this.refuse(row, column, `must be a speed such as 30 ft, of at most ${LIMITS.creatureSpeed} cells`);
  }

  /** A column headed "Fly" may hold yes and no, a speed, or the skill. */
  private flyColumn(): "flag" | "speed" | "skill" {
    const all = this.wholeColumn("fly");
    if (all.some((text) => !/\d/.test(text))) return "flag";
    return all.some((text) => /^\d+\s*[fm']|^([2-9]|\d\d)0$/i.test(text)) ? "speed" : "skill";
  }

  private wholeColumn(column: Column): string[] {
    return this.table.columns.has(column) ? this.rows.flatMap((row) => this.text(row, column) ?? []) : [];
  }

  private text({ cells }: Row, column: Column): string | undefined {
    const text = cells[this.table.columns.get(column) ?? -1] ?? "";
    if (BLANK.test(text)) return undefined;
    if (column === "name" || column === "team") return text;
    if (/^[+-]?\d(?:\.\d+)?e[+-]\d+$/i.test(text)) return String(Number(text));
    // A cell's format may add decimals to a whole number. Three zeros are thousands only in hit points such as 1,000.
    return column === "hp" && /^\d,000$/.test(text) ? text : text.normalize("NFKC").replace(/(?<=\d)[.,]0+(?!\d)/g, "");
  }

  private heading(column: Column): string {
    return this.table.headings[this.table.columns.get(column) ?? -1] ?? "";
  }

  private refuse(row: Row, column: Column, rule: string): never {
    const [name, text] = [this.text(row, "name"), this.text(row, column)].map((cell) => shorten(cell ?? ""));
    return this.account.refuse(`${rule}, but ${name} has "${text}"`, this.heading(column), row.line);
  }
}
