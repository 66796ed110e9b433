import { skillsOf, weapon } from "../common.ts";
import { HALF_ON_A_SAVE, healing, numbersAtLevel, party, plus, spell } from "../party.ts";
import type { ReadyParty } from "../ruleset.ts";

const SKILLS = ["strength", "dexterity", "constitution", "intelligence", "wisdom", "charisma", "medicine"];
export const skills = skillsOf(SKILLS);

const PROGRESSION = {
  proficiency: [2, 5, 9, 13, 17],
  /** The modifier of each one's best ability. */
  best: [3, 4, 8],
  con: [2, 12, 16],
  magicWeapon: [0, 6, 12, 17],
  armor: [0, 8, 14],
  fighterAttacks: [1, 5, 11, 20],
  scoutAttacks: [1, 5],
  threatFaces: [1, 3, 15],
  cantripDice: [1, 5, 11, 17],
  /** The level of the slots that are spent in a fight. */
  slot: [1, 3, 5, 9, 13, 17],
  lowSlots: [1, 2, 3, 4],
  highSlots: [2, 6, 11],
} as const;

/** A champion, a cleric, a wizard and a ranger. */
export const readyParty: ReadyParty = (level) => {
  const { proficiency, best, con, magicWeapon, armor, cantripDice, slot, ...more } = numbersAtLevel(PROGRESSION, level);
  const body = (die: number) => ({ hp: die + (die / 2 + 1) * (level - 1) + con * level, constitution: 10 + 2 * con });
  const trained = proficiency + best;
  const [hit, bonus] = [trained + magicWeapon, best + magicWeapon];
  const dc = 8 + trained;
  const area = { check: "dexterity", dc, ...HALF_ON_A_SAVE, uses: more.highSlots };
  const blast =
    slot >= 3
      ? spell("fireball", `${5 + slot}d6`, "fire", { ...area, range: 30, radius: 4 })
      : slot === 2
        ? spell("shatter", "3d8", "thunder", { ...area, check: "constitution", range: 12, radius: 2 })
        : spell("burning hands", "3d6", "fire", { ...area, range: 2, radius: 1 });
  return party(level, {
    fighter: {
      ...body(10),
      defenses: { ac: (level >= 6 ? 20 : 18) + armor },
      skills: skills(trained, 1, proficiency + con, 0, 1, -1, 1),
      attacks: [
        { ...weapon("sword", hit, plus("1d8", bonus + 2)), threat: 21 - more.threatFaces },
        weapon("javelin", trained, plus("1d6", best), "thrown", 6),
      ],
      multiattack: more.fighterAttacks,
    },
    healer: {
      ...body(8),
      defenses: { ac: 18 + armor },
      skills: skills(2, 0, con, 0, trained, proficiency + 1, trained),
      attacks: [
        spell("sacred flame", `${cantripDice}d8`, "radiant", { check: "dexterity", dc, range: 12 }),
        weapon("mace", proficiency + 2, "1d6+2"),
      ],
      heals: [
        healing("healing word", plus("1d4", best), 12, more.lowSlots, true),
        healing("cure wounds", plus(`${slot}d8`, best), 1, level === 1 ? 1 : more.highSlots),
      ],
    },
    caster: {
      ...body(6),
      defenses: { ac: (level >= 3 ? 15 : 12) + armor },
      skills: skills(-1, 2, con, trained, proficiency + 1, 0, 1),
      attacks: [spell("fire bolt", `${cantripDice}d10`, "fire", { attack: trained, range: 24 }), blast],
      ...(level >= 3 && { teleport: { name: "misty step", range: 6, uses: level >= 5 ? 2 : 1, quick: true } }),
    },
    scout: {
      ...body(10),
      vision: "darkvision",
      defenses: { ac: 12 + best + armor },
      skills: skills(proficiency + 1, trained, con, 0, 2, -1, 2),
      // From level 2 it has the archery style, and its quarry is marked.
      attacks: [
        weapon("longbow", hit + (level >= 2 ? 2 : 0), plus(level >= 2 ? "1d8+1d6" : "1d8", bonus), "bow", 30),
        weapon("shortsword", trained, plus("1d6", best)),
      ],
      multiattack: more.scoutAttacks,
    },
  });
};
