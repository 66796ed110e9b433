import { skillsOf, weapon } from "../common.ts";
import { HALF_ON_A_SAVE, healing, numbersAtLevel, party, plus, spell } from "../party.ts";
import type { ReadyParty } from "../ruleset.ts";

export const skills = skillsOf(["strength", "fly", "fortitude", "reflex", "will", "heal", "perception"]);

const PROGRESSION = {
  /** The modifier of each one's best ability, with a belt or a headband. */
  best: [4, 6, 8, 11, 14, 16],
  con: [2, 10, 15],
  magicWeapon: [0, 4, 8, 12, 15, 18],
  /** Magic armor, rings and amulets together. */
  armor: [0, 3, 5, 6, 8, 9, 11, 12, 14, 15, 17, 18, 20],
  cloak: [0, 4, 8, 11, 14, 17],
  weaponTraining: [0, 5, 9, 13, 17],
  /** The level of the cure spell that is cast. */
  cure: [1, 3, 5, 7],
  missiles: [1, 3, 5, 7, 9],
  slots: [2, 6, 9, 13],
} as const;

const CURES = ["light", "moderate", "serious", "critical"];
/** A sheet has one armor class, so a touch attack gets this instead. */
const TOUCH = 4;

/** A fighter, a cleric, a wizard and a ranger. */
export const readyParty: ReadyParty = (level) => {
  const { best, con, magicWeapon, armor, cloak, weaponTraining, cure, missiles, slots } = numbersAtLevel(
    PROGRESSION,
    level,
  );
  const body = (die: number) => ({ hp: die + (die / 2 + 1) * (level - 1) + con * level, constitution: 10 + 2 * con });
  const [good, poor] = [2 + Math.floor(level / 2) + cloak, Math.floor(level / 3) + cloak];
  const attacksAt = (baseAttack: number): number => Math.max(1, Math.ceil(baseAttack / 5));
  const [clericAttack, wizardAttack] = [Math.floor((level * 3) / 4), Math.floor(level / 2)];
  // Both have Weapon Focus, and the fighter has Weapon Specialization from level 4.
  const hit = level + best + magicWeapon + 1;
  const swordBonus = best + magicWeapon + weaponTraining + (level >= 4 ? 2 : 0);
  const area = { check: "reflex", ...HALF_ON_A_SAVE, uses: slots };
  return party(level, {
    fighter: {
      ...body(10),
      defenses: { ac: (level >= 3 ? 21 : 18) + armor },
      skills: skills(best, 1, good + con, poor + 1, poor + 1, 1, 1 + Math.floor(level / 2)),
      attacks: [
        { ...weapon("sword", hit + weaponTraining, plus("1d8", swordBonus)), threat: level >= 8 ? 17 : 19 },
        weapon("javelin", level + 1, plus("1d6", best), "thrown", 6),
      ],
      multiattack: attacksAt(level),
    },
    healer: {
      ...body(8),
      defenses: { ac: 18 + armor },
      skills: skills(2, 0, good + con, poor, good + best, level + 3 + best, best),
      attacks: [
        weapon("mace", clericAttack + 2 + magicWeapon, plus("1d8", 2 + magicWeapon)),
        { ...weapon("crossbow", clericAttack, "1d8", "bow", 16), threat: 19 },
      ],
      multiattack: level >= 8 ? Array(attacksAt(clericAttack)).fill("mace") : 1,
      heals: [
        healing("channel energy", `${Math.ceil(level / 2)}d6`, 6, 4),
        healing(`cure ${CURES[cure - 1]} wounds`, plus(`${cure}d8`, Math.min(level, 5 * cure)), 1, slots),
        ...(level >= 9 ? [healing("quickened cure", "1d8+5", 1, 1, true)] : []),
      ],
    },
    caster: {
      ...body(6),
      defenses: { ac: 16 + Math.floor(armor / 2) },
      skills: skills(-1, 2, poor + con, poor + 2, good + 1, 1, level + 1),
      attacks: [
        spell("acid splash", "1d3", "acid", { attack: wizardAttack + 2 + TOUCH, range: 5 + Math.floor(level / 2) }),
        spell("magic missile", `${missiles}d4+${missiles}`, "force", { range: 20 + 2 * level, uses: slots + 1 }),
        level >= 5
          ? spell("fireball", `${Math.min(level, 15)}d6`, "fire", { ...area, dc: 13 + best, range: 80, radius: 4 })
          : spell("burning hands", `${level}d4`, "fire", { ...area, dc: 11 + best, range: 2, radius: 1 }),
      ],
      ...(level >= 7 && { teleport: { name: "dimension door", range: 30, uses: level >= 9 ? 2 : 1 } }),
    },
    scout: {
      ...body(10),
      vision: "enhanced",
      defenses: { ac: 13 + Math.min(best, 6) + armor },
      skills: skills(2, best, good + con, good + best, poor + 2, 5 + Math.floor(level / 2), level + 5),
      attacks: [
        // Deadly Aim trades 1 to hit for 2 damage, and once more at every fourth level.
        {
          ...weapon("longbow", hit - 1 - (level >> 2), plus("1d8", 4 + magicWeapon + 2 * (level >> 2)), "bow", 22),
          multiplier: 3,
        },
        { ...weapon("shortsword", level + 2, "1d6+2"), threat: 19 },
      ],
      multiattack: attacksAt(level),
    },
  });
};
