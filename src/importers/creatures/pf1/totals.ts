import { dig, numberAt, sum, textAt } from "../../json.ts";
import type { Speeds } from "../statblock.ts";
import { type Bonus, isShield, type Sheet } from "./sheet.ts";
import { sizeBonus } from "./size.ts";

// A creature's own numbers, added up as the system's sheet does it.

export function hitPointsOf(sheet: Sheet): number | undefined {
  if (sheet.classes.length === 0) return numberAt(sheet.system, "attributes.hp.max", "attributes.hp.value");
  const rolled = sheet.classes.flatMap((classItem) => [
    numberAt(classItem, "hp") ?? 8,
    numberAt(classItem, "fc.hp.value"),
  ]);
  const fromAbility = sheet.hitDice * sheet.modifierAt("attributes.hpAbility", "con");
  return sheet.total("hp", ["mhp"], sum(rolled) + fromAbility - 5 * sheet.negativeLevels);
}

export function armorClassOf(sheet: Sheet): number {
  const bonusesOf = (item: unknown): Bonus[] => [
    { type: "base", value: (numberAt(item, "armor.value") ?? 0) >> Number(dig(item, "broken") === true) },
    { type: "enh", value: numberAt(item, "armor.enh") ?? 0 },
  ];
  const limits = sheet.armor.map(
    (item) => (numberAt(item, "armor.dex") ?? Infinity) + sheet.total("ac", [isShield(item) ? "mDexS" : "mDexA"]),
  );
  const dexterity = limits.reduce(
    (least, one) => Math.min(least, one),
    sheet.modifierAt("attributes.ac.normal.ability", "dex"),
  );
  const losesDexterity = sheet.inUse.some((item) => dig(item, "changeFlags.loseDexToAC") === true);
  return sum([
    sheet.total("ac", ["ac"], 10 + sizeBonus(sheet.size) + (losesDexterity ? Math.min(0, dexterity) : dexterity)),
    sheet.total("ac", ["aac"], 0, sheet.armor.filter((item) => !isShield(item)).flatMap(bonusesOf)),
    sheet.total("ac", ["sac"], 0, sheet.armor.filter(isShield).flatMap(bonusesOf)),
    sheet.total("ac", ["nac"], numberAt(sheet.system, "attributes.naturalAC") ?? 0),
  ]);
}

export function saveOf(sheet: Sheet, key: string, name: string, ability: string): number {
  const base = sheet.overClasses((level, classItem) => {
    const progress = textAt(classItem, `savingThrows.${name}.value`) ?? "low";
    if (progress === "custom") sheet.doubts.push({ key, why: "a class has a formula of its own for it" });
    if (textAt(classItem, "classType", "subType") === "prestige")
      return Math.floor((level + 1) / (progress === "high" ? 2 : 3));
    return Math.floor(progress === "high" ? 2 + level / 2 : progress === "low" ? level / 3 : 0);
  });
  const own = `attributes.savingThrows.${name}`;
  const start = sum([
    base,
    numberAt(sheet.system, `${own}.base`),
    sheet.modifierAt(`${own}.ability`, ability),
    -sheet.negativeLevels,
  ]);
  return sheet.total(key, [name, "allSavingThrows"], start);
}

export function skillOf(sheet: Sheet, key: string, name: string, ability: string): number {
  const ranks = numberAt(sheet.system, `skills.${name}.rank`) ?? 0;
  const isClassSkill = sheet.inUse.some((item) => dig(item, `classSkills.${name}`) === true);
  const start = sheet.modifierAt(`skills.${name}.ability`, ability) + ranks + (ranks > 0 && isClassSkill ? 3 : 0);
  return sheet.total(key, [`skill.${name}`, `${ability}Skills`, "skills"], start - sheet.negativeLevels);
}

export function checkPenaltyOf({ armor }: Sheet): number {
  return sum(
    armor.map((item) =>
      Math.max(0, Math.abs(numberAt(item, "armor.acp") ?? 0) - Number(dig(item, "masterwork") === true)),
    ),
  );
}

export function speedsOf(sheet: Sheet): Speeds {
  const fullSpeedFlag = sheet.armorWeight === 2 ? "mediumArmorFullSpeed" : "heavyArmorFullSpeed";
  // A stat block's speed has had its armor taken off.
  const isSlowed =
    sheet.armorWeight >= 2 &&
    !sheet.isConverted &&
    !sheet.inUse.some((item) => dig(item, `changeFlags.${fullSpeedFlag}`) === true);
  const speeds = ["land", "fly", "swim", "climb", "burrow"].flatMap((way) => {
    const ofRace = sheet.inUse.map((item) => numberAt(item, `speeds.${way}`)).find(Boolean);
    const base = numberAt(sheet.system, `attributes.speed.${way}.base`) ?? ofRace ?? (way === "land" ? 30 : 0);
    const feet = sheet.total("speed", [`${way}Speed`, ...(base > 0 ? ["allSpeeds"] : [])], base);
    // Armor takes a third, and the rest is rounded up to whole squares.
    return feet > 0 || way === "land"
      ? [[way === "land" ? "walk" : way, isSlowed ? 5 * Math.ceil((feet * 2) / 15) : feet]]
      : [];
  });
  return Object.fromEntries(speeds);
}
