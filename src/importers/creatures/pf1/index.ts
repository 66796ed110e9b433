import { dig, listAt, numberAt, sum, textAt } from "../../json.ts";
import { identityOf, itemsOf, systemOf } from "../foundry-actor.ts";
import { allOf, harmlessDoubts } from "../sentences/pf-damage.ts";
import { damageReductionIn, type Resistance, resistancesIn, resistancesOf } from "../sentences/pf-resistances.ts";
import { type Doubt, marked, type Reader, type Speeds, visionIn } from "../statblock.ts";
import { attacksOf } from "./attacks.ts";
import { healsOf } from "./heals.ts";
import { type Bonus, isShield, Sheet } from "./sheet.ts";
import { flyBonus, sizeBonus } from "./size.ts";

/** Where older versions stored each total. */
const STATED = {
  hp: "hp.max",
  ac: "ac.normal.total",
  fortitude: "savingThrows.fort.total",
  reflex: "savingThrows.ref.total",
  will: "savingThrows.will.total",
};

export const pf1Actor: Reader = {
  format: "a Foundry actor for pf1",
  // An export leaves out whatever has its default, so any one of these may be all that shows the system.
  matches: (actor) =>
    dig(systemOf(actor), "abilities") !== undefined &&
    (dig(
      systemOf(actor),
      "attributes.naturalAC",
      "attributes.savingThrows",
      "attributes.speed.land",
      "details.cr.base",
      "traits.stature",
    ) !== undefined ||
      itemsOf(actor, "attack", "buff").length > 0 ||
      itemsOf(actor, "class").some(({ system }) =>
        dig(
          system,
          "bab",
          "skillsPerLevel",
          "classType",
          "savingThrows.fort.value",
          "savingThrows.ref.value",
          "savingThrows.will.value",
        ),
      )),
  read(actor) {
    const sheet = new Sheet(actor);
    const { system, size } = sheet;
    const hp = hitPointsOf(sheet);
    const numbers = {
      ac: armorClassOf(sheet),
      fortitude: saveOf(sheet, "fortitude", "fort", "con"),
      reflex: saveOf(sheet, "reflex", "ref", "dex"),
      will: saveOf(sheet, "will", "will", "wis"),
      strength: sheet.total("strength", ["strChecks", "allChecks"], sheet.modifier("str")),
      fly:
        skillOf(sheet, "fly", "fly", "dex") +
        flyBonus(size, textAt(system, "attributes.speed.fly.maneuverability")) -
        checkPenaltyOf(sheet),
      heal: skillOf(sheet, "heal", "hea", "wis"),
    };
    const disagreements = Object.entries(STATED).flatMap(([key, path]): Doubt[] => {
      const stated = numberAt(system, `attributes.${path}`);
      return stated && stated !== dig({ hp, ...numbers }, key)
        ? [{ key, why: `the file's own total is ${stated}` }]
        : [];
    });
    const senses = dig(system, "traits.senses");
    const lowLight = dig(senses, "ll.enabled") === true ? "enhanced" : undefined;
    const speeds = speedsOf(sheet);
    const { unplayed, doubts, ...resistances } = resistancesOf(resistancesAt(dig(system, "traits")));
    const { multiattack, ...attacks } = attacksOf(actor, sheet);
    const { heals, ...spells } = healsOf(actor, sheet);
    const recovery = Object.entries({ regen: "regeneration", fastHealing: "fast healing" });
    const conditions = Object.entries(dig(system, "attributes.conditions", "conditions") ?? {});
    return {
      ...identityOf(actor),
      ...{ rules: "pf1e", hp, size, speeds, numbers, multiattack, heals, ...resistances },
      vision: numberAt(senses, "dv", "dv.value")
        ? "darkvision"
        : (lowLight ?? visionIn(textAt(system, "traits.senses"))),
      constitution: sheet.score("con") || undefined,
      ...allOf([
        attacks,
        spells,
        { doubts: dig(actor, "type") === "npc" ? harmlessDoubts(attacks) : [] },
        { unplayed: recovery.flatMap(([key, name]) => (textAt(system, `traits.${key}`) ? [name] : [])) },
        { unplayed: conditions.flatMap(([name, is]) => (is === true ? [`being ${name.replace("pf1_", "")}`] : [])) },
        { unplayed, doubts: [...doubts, ...sheet.doubts, ...disagreements, ...conversionDoubts(sheet, speeds, hp)] },
      ]),
      estimates: marked("derived", sheet.classes.length > 0 && "hp", "attacks", ...Object.keys(numbers)),
    };
  },
};

/** The converter's own slips, where they leave a trace. */
function conversionDoubts({ isConverted, inUse, classes, system }: Sheet, { walk, swim }: Speeds, hp = 0): Doubt[] {
  if (!isConverted) return [];
  const changes = inUse.flatMap((item) => listAt(item, "changes"));
  const doubt = (is: boolean, why: string, ...keys: string[]): Doubt[] => (is ? keys.map((key) => ({ key, why })) : []);
  const hasFailed = changes.some((change) => dig(change, "formula") === "NaN");
  const hasLevels = classes.some((career) => textAt(career, "classType", "subType") !== "racial");
  // Only demigods have anything like 25 hit points for each step of challenge.
  const challenge = numberAt(system, "details.cr.base") ?? Infinity;
  const isMixed = challenge <= 20 && hp > 25 * Math.max(1, challenge) + 10;
  return [
    ...doubt(
      hasFailed,
      "its conversion from a stat block failed part of the way",
      ...Object.keys(STATED),
      "speed",
      "attacks",
    ),
    ...doubt(
      hasLevels,
      "it was converted from a stat block, which may count a bonus from race or gear twice or not at all",
      "ac",
    ),
    ...doubt(
      isMixed,
      "it has far too many hit points for its challenge rating, so its conversion may have mixed two stat blocks",
      ...Object.keys(STATED),
      "speed",
      "attacks",
    ),
    ...doubt(
      walk === swim,
      "a converter gives one that only swims the same speed on land, and may have done so here",
      "speed",
    ),
  ];
}

function hitPointsOf(sheet: Sheet): number | undefined {
  if (sheet.classes.length === 0) return numberAt(sheet.system, "attributes.hp.max", "attributes.hp.value");
  const rolled = sheet.classes.flatMap((career) => [numberAt(career, "hp") ?? 8, numberAt(career, "fc.hp.value")]);
  const fromAbility = sheet.hitDice * sheet.modifierAt("attributes.hpAbility", "con");
  return sheet.total("hp", ["mhp"], sum(rolled) + fromAbility - 5 * sheet.negativeLevels);
}

function armorClassOf(sheet: Sheet): number {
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

function saveOf(sheet: Sheet, key: string, name: string, ability: string): number {
  const base = sheet.overClasses((level, career) => {
    const progress = textAt(career, `savingThrows.${name}.value`) ?? "low";
    if (progress === "custom") sheet.doubts.push({ key, why: "a class has a formula of its own for it" });
    if (textAt(career, "classType", "subType") === "prestige")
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

function skillOf(sheet: Sheet, key: string, name: string, ability: string): number {
  const ranks = numberAt(sheet.system, `skills.${name}.rank`) ?? 0;
  const isClassSkill = sheet.inUse.some((item) => dig(item, `classSkills.${name}`) === true);
  const start = sheet.modifierAt(`skills.${name}.ability`, ability) + ranks + (ranks > 0 && isClassSkill ? 3 : 0);
  return sheet.total(key, [`skill.${name}`, `${ability}Skills`, "skills"], start - sheet.negativeLevels);
}

function checkPenaltyOf({ armor }: Sheet): number {
  return sum(
    armor.map((item) =>
      Math.max(0, Math.abs(numberAt(item, "armor.acp") ?? 0) - Number(dig(item, "masterwork") === true)),
    ),
  );
}

function speedsOf(sheet: Sheet): Speeds {
  const excuse = sheet.armorWeight === 2 ? "mediumArmorFullSpeed" : "heavyArmorFullSpeed";
  // A stat block's speed has had its armor taken off.
  const isSlowed =
    sheet.armorWeight >= 2 &&
    !sheet.isConverted &&
    !sheet.inUse.some((item) => dig(item, `changeFlags.${excuse}`) === true);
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

/** Older versions keep each as a line of text, and newer ones as a list beside it. */
function resistancesAt(traits: unknown): Resistance[] {
  const wordsOf = (list: unknown[]): string[] =>
    list.filter((one): one is string => typeof one === "string" && one !== "");
  const lineAt = (key: string): string =>
    wordsOf([
      dig(traits, key),
      dig(traits, `${key}.custom`),
      ...[key, `${key}.value`, `${key}.custom`]
        .map((path) => dig(traits, path))
        .filter(Array.isArray)
        .flat(),
    ]).join(", ");
  const entriesAt = (key: string): { points: number; types: string[]; isEither: boolean }[] =>
    listAt(traits, `${key}.value`).map((entry) => ({
      points: numberAt(entry, "amount") ?? 0,
      types: wordsOf(listAt(entry, "types")),
      isEither: dig(entry, "operator") !== false,
    }));
  const reductions = entriesAt("dr").map(
    ({ points, types, isEither }) => `${points}/${types.join(isEither ? " or " : " and ").replace(/[A-Z]/g, " $&")}`,
  );
  return [
    ...damageReductionIn([lineAt("dr"), ...reductions].join(", ")),
    ...resistancesIn(
      "resist",
      [lineAt("eres"), ...entriesAt("eres").map(({ points, types }) => `${types.join(" and ")} ${points}`)].join(", "),
    ),
    ...resistancesIn("immune", `${lineAt("di")}, ${lineAt("ci")}`),
    ...resistancesIn("vulnerable", lineAt("dv")),
  ].filter(({ is, points }) => is !== "resist" || points);
}
