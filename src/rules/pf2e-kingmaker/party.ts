import { weapon } from "../common.ts";
import { HALF_ON_A_SAVE, healing, numbersAtLevel, party, plus, spell } from "../party.ts";
import type { ReadyParty, Role } from "../ruleset.ts";

const PROGRESSION = {
  /** The modifiers of each one's key attribute, of a good one and of a fair one. */
  best: [4, 10, 17, 20],
  good: [2, 5, 10, 20],
  fair: [1, 5, 10, 15],
  potency: [0, 2, 10, 16],
  weaponDice: [1, 4, 12, 19],
  armorPotency: [0, 5, 11, 18],
  resilient: [0, 8, 14, 20],
  skillItem: [0, 3, 9, 17],
  specialization: [0, 7, 15],
  font: [4, 5, 15],
  // Ranks of proficiency, from 1 for trained to 4 for legendary.
  fighterWeapons: [2, 5, 13],
  scoutWeapons: [1, 5, 13],
  spells: [1, 7, 15, 19],
  martialArmor: [1, 11, 17],
  casterArmor: [1, 13],
  bestSkill: [1, 3, 7, 15],
} as const;

/** Ranks too. */
const SAVES = {
  fighter: { reflex: [2, 15], fortitude: [2, 9], will: [1, 3], perception: [2, 7] },
  healer: { reflex: [1, 11], fortitude: [1, 3], will: [2, 9], perception: [1, 5] },
  caster: { reflex: [1, 5], fortitude: [1, 9], will: [2, 17], perception: [1, 11] },
  scout: { reflex: [2, 7, 15], fortitude: [2, 11], will: [1, 3], perception: [2, 7, 15] },
} as const;

const BASIC_SAVE = { check: "reflex", ...HALF_ON_A_SAVE, onCritical: { share: 2 } };

/** A fighter, a cleric, a wizard and a ranger. */
export const readyParty: ReadyParty = (level) => {
  const now = numbersAtLevel(PROGRESSION, level);
  const { best, good, fair, potency, weaponDice, specialization } = now;
  const proficient = (rank: number): number => level + 2 * rank;
  const [expertise, trained] = [proficient(now.bestSkill) + now.skillItem + best, proficient(1)];
  const saves = (role: Role, dex: number, con: number, wis: number) => {
    const { reflex, fortitude, will, perception } = numbersAtLevel(SAVES[role], level);
    const save = (rank: number): number => proficient(rank) + now.resilient;
    return {
      reflex: save(reflex) + dex,
      fortitude: save(fortitude) + con,
      will: save(will) + wis,
      perception: proficient(perception) + wis,
    };
  };
  const body = (each: number, con: number) => ({ hp: 8 + (each + con) * level, constitution: 10 + 2 * con, speed: 5 });
  const armor = (rank: number, worn: number) => ({ ac: 10 + proficient(rank) + worn + now.armorPotency });
  const strike = (name: string, rank: number, die: number, bonus: number) =>
    weapon(name, proficient(rank) + best + potency, plus(`${weaponDice}d${die}`, bonus + specialization * rank));
  const rank = Math.ceil(level / 2);
  const casting = proficient(now.spells) + best;
  const area = { ...BASIC_SAVE, dc: 10 + casting, uses: level % 2 === 0 ? 3 : 2 };
  return party(level, {
    fighter: {
      ...body(10, good),
      defenses: armor(now.martialArmor, level >= 2 ? 6 : 5),
      skills: {
        ...saves("fighter", fair, good, fair),
        athletics: expertise,
        acrobatics: trained + fair,
        medicine: fair,
      },
      attacks: [
        strike("sword", now.fighterWeapons, 8, best),
        { ...strike("shortsword", now.fighterWeapons, 6, best), agile: true },
        weapon("javelin", proficient(now.fighterWeapons) + fair, plus("1d6", best), "thrown", 6),
      ],
    },
    healer: {
      ...body(8, fair),
      defenses: armor(now.casterArmor, 2 + Math.min(good, 3)),
      skills: { ...saves("healer", good, fair, best), athletics: trained, acrobatics: good, medicine: expertise },
      attacks: [
        spell("divine lance", `${rank + 1}d4`, "spirit", { attack: casting, range: 12 }),
        weapon("mace", trained + potency + fair, plus(`${weaponDice}d6`, fair)),
      ],
      // The spell's two forms share the slots of the font.
      heals: [healing("heal", `${rank}d8+${8 * rank}`, 6, now.font), healing("heal", `${rank}d8`, 1, now.font, true)],
    },
    caster: {
      ...body(6, good),
      defenses: armor(now.casterArmor, good + 1),
      skills: { ...saves("caster", good, good, fair), athletics: 0, acrobatics: trained + good, medicine: fair },
      attacks: [
        spell("telekinetic projectile", `${rank + 1}d6`, "bludgeoning", { attack: casting, range: 6 }),
        rank >= 3
          ? spell("fireball", `${2 * rank}d6`, "fire", { ...area, range: 100, radius: 4 })
          : spell("breathe fire", `${2 * rank}d6`, "fire", { ...area, range: 2, radius: 1 }),
      ],
      ...(level >= 7 && { teleport: { name: "translocate", range: 24, uses: level >= 9 ? 2 : 1 } }),
    },
    scout: {
      ...body(10, fair),
      speed: 6,
      vision: "enhanced",
      defenses: armor(now.martialArmor, 5),
      skills: {
        ...saves("scout", best, fair, good),
        athletics: trained + good,
        acrobatics: expertise,
        medicine: trained + good,
      },
      attacks: [
        { ...strike("longbow", now.scoutWeapons, 8, good >> 1), weapon: "bow", range: 20 },
        { ...strike("shortsword", now.scoutWeapons, 6, good), agile: true },
      ],
    },
  });
};
