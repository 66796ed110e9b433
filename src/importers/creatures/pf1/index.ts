import { dig, listAt, numberAt, textAt } from "../../json.ts";
import { identityOf, itemsOf, systemOf } from "../foundry-actor.ts";
import { harmlessDoubts, mergedActions } from "../sentences/pf-actions.ts";
import { resistancesOf } from "../sentences/pf-resistances.ts";
import { type Doubt, marked, type Reader, type Speeds, visionIn } from "../statblock.ts";
import { attacksOf } from "./attacks.ts";
import { healsOf } from "./heals.ts";
import { resistancesAt } from "./resistances.ts";
import { Sheet } from "./sheet.ts";
import { flyBonus } from "./size.ts";
import { armorClassOf, checkPenaltyOf, hitPointsOf, saveOf, skillOf, speedsOf } from "./totals.ts";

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
      ...mergedActions([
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
  const hasLevels = classes.some((classItem) => textAt(classItem, "classType", "subType") !== "racial");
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
