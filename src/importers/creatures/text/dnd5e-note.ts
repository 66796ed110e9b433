import { isRecord } from "../../../scenario/schema/fields.ts";
import { dig, listAt, textAt, toNumber } from "../../json.ts";
import { readPrinted } from "../printed.ts";
import type { Reader } from "../statblock.ts";
import { linesOf } from "./tidy.ts";

const SECTIONS = {
  actions: "action",
  bonus_actions: "bonus",
  traits: "other",
  reactions: "other",
  legendary_actions: "other",
} as const;

/** A field may be text, a list or a table: `saves: [{dexterity: 3}]`. */
function wordsOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(wordsOf).join(", ");
  if (!isRecord(value)) return linesOf(String(value ?? "")).join("\n");
  return Object.entries(value)
    .map(([key, one]) => `${/^(?:name|desc)$/.test(key) ? "" : key} ${wordsOf(one)}`)
    .join(" ");
}

/** Fantasy Statblocks' own layout, Basic 5e. */
export const dnd5eNote: Reader = {
  format: "an Obsidian statblock for fifth edition",
  matches: (fields) => dig(fields, "hp") !== undefined && dig(fields, "ac", "stats") !== undefined,
  read(fields) {
    const line = (key: string): string => wordsOf(dig(fields, key));
    const entries = Object.entries(SECTIONS).flatMap(([key, section]) =>
      listAt(fields, key).map((one) => {
        const [name, text] = Array.isArray(one) ? one : [dig(one, "name"), dig(one, "desc")];
        return { name: wordsOf(name), text: wordsOf(text), section };
      }),
    );
    const base = textAt(fields, "monster", "creature", "extends");
    const why = `it builds on ${base?.slice(0, 60)} in Obsidian's bestiary, and has only what the note itself gives`;
    const isUnread = line("actions") !== "" && !entries.some(({ section, text }) => section === "action" && text);
    const statblock = readPrinted({
      name: line("name"),
      size: line("size"),
      ac: line("ac"),
      hp: `${line("hp")} (${line("hit_dice")})`,
      speed: line("speed"),
      scores: line("stats")
        .split(",")
        .map((score) => toNumber(score.replace(/[[\]]/g, ""))),
      saves: line("saves"),
      skills: line("skillsaves"),
      senses: line("senses"),
      resist: line("damage_resistances"),
      vulnerable: line("damage_vulnerabilities"),
      immune: `${line("damage_immunities")}; ${line("condition_immunities")}`,
      entries: entries.filter(({ name }) => name),
      doubts: base || isUnread ? [{ key: "attacks", why: base ? why : "its list of actions cannot be read" }] : [],
    });
    return { ...statblock, picture: line("image") || undefined };
  },
};
