import { dig, listAt, numberAt } from "../../json.ts";
import { itemsOf, systemOf } from "../foundry-actor.ts";
import { modifierOf } from "../statblock.ts";
import { CHECKS, SAVES, SKILLS } from "./creature.ts";
import { isInUse } from "./items.ts";
import type { Rules } from "./rules.ts";

// The attributes and ranks that a character's choices come to, before any rule element.

const ARMORS = ["unarmored", "light", "medium", "heavy"];
const WEAPONS = ["unarmed", "simple", "martial", "advanced"];

export function setAbilities(actor: unknown, rules: Rules): void {
  const system = systemOf(actor);
  const [ancestry, classItem, background] = ["ancestry", "class", "background"].map(
    (type) => itemsOf(actor, type)[0]?.system,
  );
  const choiceIn = (slot: unknown): unknown => dig(slot, listAt(slot, "value").length === 1 ? "value.0" : "selected");
  const alternate = listAt(ancestry, "alternateAncestryBoosts");
  const boosts = [
    ...(alternate.length > 0 ? alternate : listAt(ancestry, "boosts").map(choiceIn)),
    dig(ancestry, "voluntary.boost"),
    ...listAt(background, "boosts").map(choiceIn),
    dig(classItem, "keyAbility.selected") ??
      choiceIn(dig(classItem, "keyAbility")) ??
      dig(system, "details.keyability.value"),
    ...[1, 5, 10, 15, 20]
      .filter((at) => at <= rules.level)
      .flatMap((at) => listAt(system, `build.attributes.boosts.${at}`, `build.abilities.boosts.${at}`)),
  ];
  const flaws = [
    ...(alternate.length > 0 ? [] : listAt(ancestry, "flaws").map(choiceIn)),
    ...listAt(ancestry, "voluntary.flaws"),
  ];
  const apex = listAt(actor, "items").find((item) => dig(systemOf(item), "apex.selected") === true && isInUse(item));
  for (const ability of ["str", "dex", "con", "int", "wis", "cha"]) {
    const score = numberAt(system, `abilities.${ability}.value`);
    const typed = numberAt(system, `abilities.${ability}.mod`) ?? (score && modifierOf(score));
    const net = boosts.filter((boost) => boost === ability).length - flaws.filter((flaw) => flaw === ability).length;
    // Above +4 it takes two boosts to gain a point.
    const built = net > 4 ? 4 + Math.floor((net - 4) / 2) : net;
    rules.values.set(
      `abilities.${ability}.mod`,
      typed ?? (dig(systemOf(apex), "apex.attribute") === ability ? Math.max(4, built + 1) : built),
    );
  }
}

export function rankPath(name: string): string {
  if (ARMORS.includes(name)) return `proficiencies.defenses.${name}.rank`;
  if (WEAPONS.includes(name)) return `proficiencies.attacks.${name}.rank`;
  if (name === "spellcasting") return "proficiencies.spellcasting.rank";
  return name === "perception" ? "perception.rank" : `${SAVES.includes(name) ? "saves" : "skills"}.${name}.rank`;
}

/** The best that the class, the background, any feature and the sheet itself give. */
export function setRanks(actor: unknown, rules: Rules): void {
  const sources = itemsOf(actor, "class", "background", "feat").map((item) => item.system);
  for (const name of [...CHECKS, ...ARMORS, ...WEAPONS, "spellcasting"]) {
    const short = SKILLS.includes(name) ? name.slice(0, 3) : name;
    const ranks = sources.map((source) => {
      const isTrained = listAt(source, "trainedSkills.value").some((skill) => skill === name || skill === short);
      return (
        numberAt(
          source,
          `subfeatures.proficiencies.${name}.rank`,
          `savingThrows.${name}`,
          `defenses.${name}`,
          `attacks.${name}`,
          name,
        ) ?? Number(isTrained)
      );
    });
    const own = numberAt(
      systemOf(actor),
      rankPath(name),
      `skills.${short}.rank`,
      `martial.${name}.rank`,
      `attributes.${name}.rank`,
    );
    // Every class trains these.
    const least = Number([...SAVES, "perception", "unarmored", "unarmed"].includes(name));
    rules.values.set(
      rankPath(name),
      ranks.reduce((best, rank) => Math.max(best, rank), Math.max(least, own ?? 0)),
    );
  }
}
