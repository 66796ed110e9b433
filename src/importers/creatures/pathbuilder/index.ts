import { nameOf } from "../../draft.ts";
import { dig, listAt, numberAt, textAt, textsAt } from "../../json.ts";
import { ABILITY_OF, CHECKS, type Check, SAVES, SKILLS } from "../pf2e/creature.ts";
import { runeGrade } from "../pf2e/runes.ts";
import { mergedActions } from "../sentences/pf-actions.ts";
import { resistancesIn, resistancesOf } from "../sentences/pf-resistances.ts";
import { playedSpells } from "../sentences/pf2-spells.ts";
import { type Doubt, marked, type Reader, sizeNamed, visionIn } from "../statblock.ts";
import { Build } from "./build.ts";
import { type Armor, armorNamed } from "./gear.ts";
import { castsOf } from "./spells.ts";
import { strikesWith } from "./weapons.ts";

const SIZES = ["tiny", "small", "medium", "large", "huge", "gargantuan"];
/** The most Strength that any armor of each weight needs. */
const STRENGTH_FOR = new Map(Object.entries({ light: 2, medium: 3, heavy: 5 }));
/** Class features that add damage only at some moments. */
const FEATURES =
  /^(?:Rage|Sneak Attack|Precise Strike|Strategic Strike|Spellstrike|Overdrive|Hunt Prey|Flurry of Blows|Exploit Vulnerability|Kinetic Gate|Reactive Strike)/;

export const pathbuilder: Reader = {
  format: "a Pathbuilder 2e character",
  matches: (file) => dig(file, "build.attributes", "attributes.ancestryhp") !== undefined,
  read(file, account) {
    const data = dig(file, "build") ?? file;
    const level =
      numberAt(data, "level") ?? account.refuse("must be a number; export the character again", "build.level");
    const build = new Build(data, level);
    const attribute = (name: string): number => numberAt(data, `attributes.${name}`) ?? 0;
    const worn = listAt(data, "armor").find((one) => dig(one, "worn") === true && dig(one, "prof") !== "shield");
    const armor = armorNamed(textAt(worn, "name") ?? "");
    const isStrong =
      build.modifier("str") >= (armor?.strength ?? STRENGTH_FOR.get(textAt(worn, "prof") ?? "") ?? -Infinity);
    const checks = CHECKS.map((name) => [name, checkOf(build, name, armor, isStrong, runeGrade(textAt(worn, "res")))]);
    const unknown = armor
      ? []
      : [...(isStrong ? [] : ["athletics", "acrobatics"]), ...(dig(worn, "prof") === "heavy" ? ["reflex"] : [])];
    const doubts: Doubt[] = unknown.map((key) => ({
      key,
      why: `the export does not say what ${textAt(worn, "name")} does to it`,
    }));

    // The bonus to speed has the armor's penalty in it. One of 0 under armor that slows shows that it was left out.
    const penalty = Math.min(0, (armor?.speed ?? 0) + (isStrong ? 5 : 0));
    const isOffset = ["Fleet", "Nimble Elf", "Unburdened Iron", "Furious Footfalls"].some((feat) => build.has(feat));
    const slowed = attribute("speedBonus") === 0 && !isOffset ? penalty : 0;
    if (slowed)
      doubts.push({
        key: "speed",
        why: `the export has ${attribute("speed")} feet, from which the armor's penalty was taken here`,
      });

    const strikes = mergedActions(
      listAt(data, "weapons")
        .slice(0, 50)
        .map((weapon) => strikesWith(weapon, build)),
    );
    const { heals, ...spells } = playedSpells(castsOf(build), {
      taken: strikes.attacks.length,
      healingDie: build.has("Healing Hands") ? 10 : 8,
    });
    const {
      unplayed,
      doubts: more,
      ...resistances
    } = resistancesOf(resistancesIn("resist", textsAt(data, "resistances").join(", ")).filter(({ points }) => points));
    const features = [
      ...textsAt(data, "specials").filter((one) => FEATURES.test(one)),
      ...(numberAt(data, "acTotal.shieldBonus") ? ["Raise a Shield"] : []),
    ];
    if (strikes.attacks.length + spells.attacks.length === 0)
      doubts.push({ key: "attacks", why: "the export has no weapon, and no spell that is played" });
    else if (textAt(data, "class") === "Kineticist")
      doubts.push({ key: "attacks", why: "its elemental blast and its impulses are left out" });
    const perLevel = attribute("classhp") + attribute("bonushpPerLevel") + build.modifier("con");
    return {
      name: nameOf(textAt(data, "name"), "Adventurer"),
      team: "party",
      rules: "pf2e-kingmaker",
      hp: attribute("ancestryhp") + attribute("bonushp") + level * perLevel,
      size: sizeNamed(textAt(data, "sizeName") ?? SIZES[numberAt(data, "size") ?? -1]),
      speeds: { walk: attribute("speed") + attribute("speedBonus") + slowed },
      vision: visionIn(dig(data, "specials")),
      numbers: { ac: numberAt(data, "acTotal.acTotal"), ...Object.fromEntries(checks) },
      heals,
      ...resistances,
      ...mergedActions([{ unplayed: features }, strikes, spells, { unplayed, doubts: [...doubts, ...more] }]),
      estimates: marked("derived", "hp", "attacks", ...CHECKS),
    };
  },
};

function checkOf(build: Build, name: Check, armor: Armor | undefined, isStrong: boolean, resilience: number): number {
  const { level } = build;
  const improvised =
    SKILLS.includes(name) && build.has("Untrained Improvisation") ? level - (level < 5 ? 2 : level < 7 ? 1 : 0) : 0;
  const ability = name === "reflex" && armor?.bulwark ? 3 : build.modifier(ABILITY_OF[name]);
  const hampered = !isStrong && (name === "athletics" || name === "acrobatics") ? (armor?.check ?? 0) : 0;
  const proficiency = Math.max(improvised, build.proficiency(numberAt(build.data, `proficiencies.${name}`)));
  return ability + proficiency + hampered + build.bonuses(name, SAVES.includes(name) ? resilience : 0);
}
