import { dice } from "../../dice/notation.ts";
import { bestiary, COMMON_SETTINGS, efScale, skillsOf, weapon } from "../common.ts";
import { BUILDS, OBJECTS } from "../ground.ts";
import { DEFAULT_LEVEL } from "../party.ts";
import type { Ruleset } from "../ruleset.ts";
import { basicReflex, hazards } from "./hazards.ts";
import { readyParty } from "./party.ts";
import { weather } from "./weather.ts";

const skills = skillsOf(["reflex", "athletics", "acrobatics", "perception", "fortitude", "will", "medicine"]);

/** A tornado's dice are half of each type. A single die has both, from the kind's `damageType`. */
const tornadoDamage = (count: number): string =>
  count > 1 ? `${Math.ceil(count / 2)}d6 bludgeoning + ${Math.floor(count / 2)}d6 piercing` : "1d6";

export const kingmaker: Ruleset = {
  id: "pf2e-kingmaker",
  game: "Pathfinder, second edition (Kingmaker Companion Guide)",
  grid: "square",
  hasSeparateSpeeds: true,
  settings: {
    ...COMMON_SETTINGS,
    naturals: "degrees",
    helplessSaves: ["fortitude", "reflex", "will"],
    turn: "three-actions",
    diagonals: "alternate",
    armor: "ac",
    dying: "recovery-checks",
    deathAt: 2,
    dyingDc: 10,
    dyingLimit: 4,
    firstAid: { check: "medicine", dc: 15 },
    catching: { check: "athletics", dc: 20, margin: 5 },
    // A collapse deals major damage and buries. Its save is ours, and so are the next two.
    collapse: {
      ...basicReflex(22, "10d6", "bludgeoning"),
      conditions: [{ id: "buried" }],
      onCritical: { share: 2, conditions: [{ id: "buried" }] },
    },
    wreckage: basicReflex(20, "5d6", "bludgeoning"),
    debris: basicReflex(16, "2d6", "piercing"),
    // Half the feet, for up to 1,500 of them.
    drop: { damage: dice("5"), per: 1, cap: 300, share: 0.5 },
    climbing: { check: "athletics", dc: 18, margin: 10 },
    spotting: { sight: "perception", hearing: "perception", dc: 15, hazardDc: 10, earshot: 6 },
    digging: { check: "athletics", dc: 18, alone: 28 },

    // Each makes a creature off-guard, which counts once. Being unconscious costs 4 more.
    conditions: {
      prone: { penalties: { attack: 2 }, defense: { attack: -2 } },
      blinded: { slows: true, penalties: { perception: 4 }, missChance: 50, defense: { attack: -2 } },
      restrained: { immobile: true, prevents: ["attack"], defense: { attack: -2 } },
      unconscious: { helpless: true, penalties: { reflex: 4 }, defense: { attack: -6 } },
    },
  },
  hazards,
  builds: BUILDS,
  objects: OBJECTS,
  weather,
  creatures: {
    ...bestiary({
      adventurer: {
        hp: 68,
        defenses: { ac: 22 },
        skills: skills(11, 11, 9, 11, 12, 10, 8),
        attacks: [weapon("sword", 14, "2d8+4")],
      },
      archer: {
        hp: 58,
        defenses: { ac: 22 },
        skills: skills(13, 8, 13, 12, 10, 10, 8),
        attacks: [weapon("longbow", 14, "2d8+1", "bow", 20), weapon("knife", 12, "1d4+2")],
      },
      goblin: {
        hp: 24,
        defenses: { ac: 17 },
        skills: skills(10, 5, 8, 6, 6, 4, 0),
        attacks: [weapon("shortbow", 10, "1d6+2", "bow", 12), weapon("spear", 9, "1d6+3")],
      },
      ogre: {
        hp: 85,
        defenses: { ac: 19 },
        skills: skills(8, 14, 5, 8, 13, 6, -1),
        attacks: [weapon("club", 14, "2d8+7", "melee", 2), weapon("javelin", 9, "1d8+7", "thrown", 6)],
      },
      griffon: {
        hp: 66,
        defenses: { ac: 21 },
        skills: skills(13, 12, 12, 13, 13, 8, -4),
        attacks: [weapon("talons", 14, "2d6+5")],
      },
      villager: { hp: 10, speed: 5, defenses: { ac: 13 }, skills: skills(3, 5, 1, 3, 6, 3, 1) },
      child: { hp: 5, defenses: { ac: 12 }, skills: skills(4, 0, 3, 2, 2, 1, -1) },
      livestock: { hp: 22, defenses: { ac: 14 }, skills: skills(3, 7, 1, 4, 8, 3, -4) },
    }),
    ...readyParty(DEFAULT_LEVEL),
  },
  readyParty,
  presets: {
    "ef-scale": efScale({
      dc: [16, 20, 26, 32, 38, 44],
      damage: [2, 6, 10, 16, 20, 26].map(tornadoDamage),
      onMiss: [1, 3, 5, 8, 10, 13].map((count) => ({ damage: tornadoDamage(count) })),
      onCritical: [2, 6, 12, 24, 36, 48].map((squares) => ({ throw: squares, fall: Math.floor((squares * 5) / 2) })),
    }),
    survivable: {
      hazards: {
        tornado: {
          dc: 20,
          damage: tornadoDamage(4),
          clings: false,
          onMiss: { damage: tornadoDamage(2) },
          onCritical: { throw: 6, fall: 10 },
        },
        "flash-flood": { dc: 20, damage: "2d6", flood: { washes: 8, holdOn: { dc: 20 }, getOut: { dc: 18 } } },
      },
      weather: { thunderstorm: { dc: 20, damage: "4d8" } },
    },
  },
};
