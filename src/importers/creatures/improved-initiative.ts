import { isRecord } from "../../scenario/schema/fields.ts";
import { dig, jsonIn, listAt, numberAt, textAt } from "../json.ts";
import { readPrinted } from "./printed.ts";
import { ABILITIES, type Reader } from "./statblock.ts";

const SECTIONS = {
  Actions: "action",
  BonusActions: "bonus",
  Traits: "other",
  Reactions: "other",
  LegendaryActions: "other",
  MythicActions: "other",
} as const;

const SCORES = ["Str", "Dex", "Con", "Int", "Wis", "Cha"];
const STORED = /^(?:ImprovedInitiative\.)?(Creatures|PersistentCharacters|PlayerCharacters|(?:Auto)?SavedEncounters)\./;

/** A character, and a combatant in an encounter, have theirs under `StatBlock`. */
export const improvedInitiative: Reader = {
  format: "Improved Initiative",
  matches: (file) => dig(file, "HP.Value", "AC.Value", "StatBlock.HP") !== undefined,
  read(entry) {
    const file = dig(entry, "StatBlock") ?? entry;
    const noted = (key: string): string =>
      `${numberAt(file, `${key}.Value`) ?? "?"} ${textAt(file, `${key}.Notes`)?.replace(/^[^(].*/, "($&)") ?? ""}`.trim();
    const words = (key: string): string =>
      [dig(file, key)]
        .flat()
        .filter((one) => typeof one === "string")
        .join(key === "Speed" ? ", " : "; ");
    const bonuses = (key: string): string =>
      listAt(file, key)
        .map((one) => `${textAt(one, "Name")} ${numberAt(one, "Modifier")}`)
        .join(", ");
    const scores = SCORES.map((key) => numberAt(file, `Abilities.${key}`));
    const isPlayer = textAt(file, "Player") === "player";
    // A GM who only tracks turns leaves these as a new stat block has them.
    const blanks = [
      ...(isPlayer && scores.every((score) => score === 10) ? ABILITIES : []),
      ...(isPlayer && numberAt(file, "HP.Value") === 1 ? ["hp"] : []),
      ...(isPlayer && listAt(file, "Actions").length === 0 ? ["attacks"] : []),
    ];
    const statblock = readPrinted({
      name: textAt(entry, "Alias", "StatBlock.Name", "Name"),
      size: textAt(file, "Type"),
      ac: noted("AC"),
      // Its notes still have the dice where a combatant's were rolled.
      hp: entry === file ? noted("HP") : String(numberAt(file, "HP.Value")),
      speed: words("Speed"),
      scores,
      saves: bonuses("Saves"),
      skills: bonuses("Skills"),
      senses: words("Senses"),
      resist: words("DamageResistances"),
      vulnerable: words("DamageVulnerabilities"),
      immune: `${words("DamageImmunities")}; ${words("ConditionImmunities")}`,
      entries: Object.entries(SECTIONS).flatMap(([key, section]) =>
        listAt(file, key).map((one) => ({
          name: `${textAt(one, "Name") ?? "attack"}${textAt(one, "Usage")?.replace(/.+/, " ($&)") ?? ""}`,
          text: textAt(one, "Content") ?? "",
          section,
        })),
      ),
      doubts: blanks.map((key) => ({ key, why: "it seems never to have been filled in" })),
    });
    return { ...statblock, ...(isPlayer && { team: "party" }), picture: textAt(file, "ImageURL") };
  },
};

/** An encounter's combatants, or all that an export has: its library, and one of each creature that only an encounter has. */
export function statblocksInExport(file: unknown): unknown[] | undefined {
  if (!isRecord(file)) return undefined;
  if (Array.isArray(file.Combatants)) return file.Combatants;
  // The older of its two stores holds JSON as text.
  const stored = Object.entries(file).flatMap(([key, value]) =>
    STORED.test(key) ? [typeof value === "string" ? jsonIn(value) : value] : [],
  );
  const library = stored.filter(improvedInitiative.matches);
  const nameOf = (entry: unknown): unknown => textAt(entry, "StatBlock.Name", "Name");
  const known = new Set(library.map(nameOf));
  const met = stored.flatMap((one) => listAt(one, "Combatants").map((combatant) => dig(combatant, "StatBlock")));
  const others = new Map(met.filter((one) => !known.has(nameOf(one))).map((one) => [nameOf(one), { StatBlock: one }]));
  return stored.length > 0 ? [...library, ...others.values()] : undefined;
}
