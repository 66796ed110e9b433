import { DAMAGE_TYPES } from "../../../engine/creatures/damage-types.ts";
import { nameOf } from "../../draft.ts";
import { dig, listAt, numberAt, sum, textAt } from "../../json.ts";
import type { Actions } from "../sentences/actions.ts";
import { bestRoutine } from "../sentences/multiattack.ts";
import { ABILITIES, marked, type Reader, type Statblock, sizeNamed } from "../statblock.ts";
import { armorClass, speedsOf } from "./armor.ts";
import { otherHeals } from "./heals.ts";
import { diceOf, Sheet } from "./sheet.ts";
import { addSpells } from "./spells.ts";
import { weaponsOf } from "./weapons.ts";

/** By the file's `sizeId`. */
const SIZES = ["", "", "tiny", "small", "medium", "large", "huge", "gargantuan"];
const FIXED_HIT_POINTS = 1;
const MEDICINE = 13;
/** The file's codes for what a player typed: a total, two bonuses, and a level of proficiency. */
const TYPED = { save: [38, 39, 40, 41], skill: [23, 24, 25, 26] };
/** The share of the proficiency bonus at each of those levels. */
const SHARES = [0, 0, 0.5, 1, 2];

export const beyondCharacter: Reader = {
  format: "a D&D Beyond character",
  matches: (file) => dig(file, "baseHitPoints") !== undefined && Array.isArray(dig(file, "stats")),
  read(file) {
    const sheet = new Sheet(file);
    const saves = ABILITIES.map((name, i) => [name, saveOf(sheet, name, i + 1)]);
    const size = sheet.modifiers.find(({ type }) => type === "size")?.subType ?? textAt(file, "race.size");
    const sees = sheet.modifiers.some(({ subType }) => subType === "darkvision");
    const statblock = {
      name: nameOf(textAt(file, "name"), "Character"),
      rules: "dnd5e",
      team: "party",
      hp: hitPoints(sheet),
      size: sizeNamed(size ?? SIZES[numberAt(file, "race.sizeId") ?? 0]),
      speeds: speedsOf(sheet),
      vision: sees ? ("darkvision" as const) : undefined,
      constitution: sheet.scores[2],
      numbers: { ac: armorClass(sheet), ...Object.fromEntries(saves), medicine: medicine(sheet) },
      advantage: ABILITIES.filter((name) => sheet.has("advantage", "saving-throws", `${name}-saving-throws`)),
      ...actionsOf(sheet),
      ...resistancesOf(sheet),
      picture: textAt(file, "decorations.avatarUrl", "avatarUrl"),
      estimates: marked(
        "derived",
        ...ABILITIES,
        "medicine",
        "attacks",
        "ac",
        !numberAt(file, "overrideHitPoints") && "hp",
      ),
    };
    return { ...statblock, doubts: [...sheet.doubts, ...statblock.doubts] };
  },
};

function hitPoints(sheet: Sheet): number {
  const { file, classes, level } = sheet;
  const [base = 0, bonus, typed] = ["base", "bonus", "override"].map((key) => numberAt(file, `${key}HitPoints`));
  if (typed) return typed;
  const fixed = sum(
    classes.map((one) => {
      const die = numberAt(one, "definition.hitDice") ?? Number.NaN;
      return (numberAt(one, "level") ?? 0) * (die / 2 + 1) + (dig(one, "isStartingClass") ? die / 2 - 1 : 0);
    }),
  );
  if (numberAt(file, "preferences.hitPointType") === FIXED_HIT_POINTS && Math.abs(fixed - base) > 0)
    sheet.doubt("hp", `the file has ${base} before Constitution, but its classes' fixed hit points come to ${fixed}`);
  // A class's own bonus is for its levels only.
  const eachLevel = sheet
    .find("bonus", ["hit-points-per-level"], "hp")
    .map((one) => sheet.amount(one) * (numberAt(one.owner, "level") ?? level));
  // Those with dice are healing.
  const once = sheet
    .find("bonus", ["hit-points"])
    .filter(({ fields }) => !diceOf(fields) && !numberAt(fields, "statId"));
  return sum([base, bonus, sheet.modifier(3) * level, ...eachLevel, ...once.map((one) => sheet.amount(one))]);
}

function rollOf(sheet: Sheet, codes: readonly number[], id: number, share: number, rest: number): number {
  const [total, one, other, level] = codes.map((code) => sheet.typedNumber(code, id));
  return total ?? sum([Math.floor(sheet.proficiency * (level ? SHARES[level] : share)), rest, one, other]);
}

function saveOf(sheet: Sheet, name: string, id: number): number {
  const kinds = ["saving-throws", `${name}-saving-throws`];
  const share = Number(sheet.has("proficiency", ...kinds));
  return rollOf(sheet, TYPED.save, id, share, sheet.modifier(id) + sheet.bonus(name, ...kinds));
}

function medicine(sheet: Sheet): number {
  const kinds = ["medicine", "ability-checks", "wisdom-ability-checks"];
  const level = ["half-proficiency", "proficiency", "expertise"].findLastIndex((type) => sheet.has(type, ...kinds));
  return rollOf(sheet, TYPED.skill, MEDICINE, SHARES[level + 2], sheet.modifier(5) + sheet.bonus("medicine", ...kinds));
}

function actionsOf(sheet: Sheet): Actions {
  const weapons = weaponsOf(sheet);
  const heals = otherHeals(sheet);
  const abilities = [
    ...["race", "class", "feat", "background"].flatMap((group) => listAt(sheet.file, `actions.${group}`)),
    ...listAt(sheet.file, "customActions"),
  ].flatMap((one) => textAt(one, "name") ?? []);
  const played = ["Extra Attack", "Unarmed Strike", ...heals.map(({ name }) => name)];
  const unplayed = abilities.filter((name) => !played.some((one) => name.toLowerCase().startsWith(one.toLowerCase())));
  const actions: Actions = { attacks: weapons.map(({ attack }) => attack), heals, unplayed, doubts: [] };
  const beams = addSpells(actions, sheet);
  // Extra Attack from two classes does not add up.
  const count = 1 + Math.max(0, ...sheet.find("set", ["extra-attacks"], "multiattack").map((one) => sheet.amount(one)));
  const names = weapons.filter(({ isSlow }) => !isSlow).map(({ attack }) => attack.name);
  const strikes = count > 1 && names.length > 0 ? [[{ count: Math.min(count, 8), names }]] : [];
  return { ...actions, multiattack: bestRoutine([...strikes, ...beams], actions.attacks).multiattack };
}

function resistancesOf(sheet: Sheet): Pick<Statblock, "resist" | "vulnerable" | "immune"> {
  const types = (type: string): string[] => sheet.find(type, DAMAGE_TYPES, "resistance").map(({ subType }) => subType);
  const byType = (type: string): Record<string, true> => Object.fromEntries(types(type).map((one) => [one, true]));
  if (listAt(sheet.file, "customDefenseAdjustments").length > 0)
    sheet.doubt("resistance", "those that the player added by hand were not read");
  const immune = sheet.modifiers.filter(({ type, restriction }) => type === "immunity" && !restriction);
  return {
    resist: byType("resistance"),
    vulnerable: byType("vulnerability"),
    immune: immune.map(({ subType }) => subType),
  };
}
