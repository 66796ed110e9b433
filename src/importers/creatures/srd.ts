import { nameOf } from "../draft.ts";
import { dig, listAt, numberAt, textAt } from "../json.ts";
import { entriesIn, fieldsOf } from "./open5e.ts";
import { oddSave } from "./printed.ts";
import { readActions } from "./sentences/actions.ts";
import { resistancesIn, speedsIn } from "./sentences/lines.ts";
import {
  ABILITIES,
  type Doubt,
  marked,
  modifierOf,
  type Reader,
  SPEED_KINDS,
  type Speeds,
  sizeNamed,
  visionIn,
} from "./statblock.ts";

/** The 5e SRD API and both versions of Open5e differ only in where they keep each number. */
export const srdMonster: Reader = {
  format: "a fifth-edition monster (SRD API or Open5e)",
  matches: (file) => dig(file, "hit_points", "fields.hit_points") !== undefined,
  read(entry) {
    const file = fieldsOf(entry);
    const score = (ability: string): number | undefined =>
      numberAt(file, ability, `ability_scores.${ability}`, `ability_score_${ability}`);
    const proficient = (index: string): number | undefined =>
      numberAt(
        listAt(file, "proficiencies").find((entry) => dig(entry, "proficiency.index") === index),
        "value",
      );
    const given = (ability: string): number | undefined =>
      numberAt(
        file,
        `${ability}_save`,
        `saving_throws.${ability}`,
        `saving_throws_all.${ability}`,
        `saving_throw_${ability}`,
      ) ?? proficient(`saving-throw-${ability.slice(0, 3)}`);
    // Some of Open5e's rows have 0 for every save in place of none.
    const isBlank = ABILITIES.every((ability) => given(ability) === 0);
    const stated = (ability: string): number | undefined => (isBlank ? undefined : given(ability));
    const modifier = (ability: string): number | undefined =>
      score(ability) === undefined ? undefined : modifierOf(score(ability));
    const medicine =
      numberAt(file, "skills.medicine", "skills.Medicine", "skill_bonuses.medicine", "skill_bonus_medicine") ??
      proficient("skill-medicine");
    const line = (key: string): string => lineOf(file, key);
    const actions = readActions(entriesIn(file));
    const ac = armorClass(file);
    const doubts: Doubt[] = [
      ...(ac === undefined ? [{ key: "ac", why: "the file gives none" }] : []),
      ...ABILITIES.flatMap((key) => oddSave(key, stated(key), modifier(key))),
    ];
    return {
      name: nameOf(textAt(file, "name"), "Monster"),
      rules: "dnd5e",
      hp: numberAt(file, "hit_points"),
      size: sizeNamed(textAt(file, "size", "size.key", "size.name")),
      speeds: speedsOf(file),
      vision: numberAt(file, "darkvision_range") ? "darkvision" : visionIn(dig(file, "senses")),
      constitution: score("constitution") || undefined,
      numbers: {
        ac,
        ...Object.fromEntries(ABILITIES.map((ability) => [ability, stated(ability) ?? modifier(ability)])),
        medicine: medicine ?? modifier("wisdom"),
      },
      ...actions,
      ...resistancesIn({
        resist: line("damage_resistances"),
        vulnerable: line("damage_vulnerabilities"),
        immune: `${line("damage_immunities")}; ${line("condition_immunities")}`,
      }),
      picture: textAt(file, "image", "img_main", "illustration.file_url"),
      actionsKey: dig(entry, "model") === "api_v2.creature" ? textAt(entry, "pk") : undefined,
      estimates: marked(
        "derived",
        medicine === undefined && "medicine",
        ...ABILITIES.filter((ability) => stated(ability) === undefined),
      ),
      doubts: [...doubts, ...actions.doubts],
    };
  },
};

/** The SRD API lists one for each case. Armour and a shield are worn; a spell is not yet cast. */
function armorClass(file: unknown): number | undefined {
  const worn = listAt(file, "armor_class").findLast((one) => dig(one, "type") === "armor");
  return numberAt(worn, "value") ?? numberAt(file, "armor_class", "armor_class.0.value");
}

function speedsOf(file: unknown): Speeds {
  const text = textAt(file, "speed");
  if (text) return speedsIn(text);
  const speeds = Object.fromEntries(SPEED_KINDS.map((way) => [way, numberAt(file, `speed.${way}`, way)]));
  return { ...speeds, walk: speeds.walk ?? numberAt(file, "speed") };
}

/** As a stat block prints it, from that text or from a list. */
function lineOf(file: unknown, key: string): string {
  const holder = dig(file, "resistances_and_immunities") ?? file;
  const items = listAt(holder, key).map((one) => (typeof one === "string" ? one : textAt(one, "key", "index", "name")));
  return textAt(holder, `${key}_display`, key) ?? items.join("; ");
}
