import { dice } from "../../dice/notation.ts";
import { bestiary, COMMON_SETTINGS, debrisOf, efScale, saveForHalf, weapon } from "../common.ts";
import { BUILDS, OBJECTS } from "../ground.ts";
import { DEFAULT_LEVEL } from "../party.ts";
import type { Ruleset } from "../ruleset.ts";
import { hazards } from "./hazards.ts";
import { readyParty, skills } from "./party.ts";
import { weather } from "./weather.ts";

const gentlerDevil = { damage: "2d8", dc: 13 };

export const pf1e: Ruleset = {
  id: "pf1e",
  game: "Pathfinder, first edition (Ultimate Wilderness and the Core Rulebook)",
  grid: "square",
  hasSeparateSpeeds: true,
  settings: {
    ...COMMON_SETTINGS,
    naturals: "decisive",
    decisiveSaves: ["fortitude", "reflex", "will"],
    criticalHits: "confirmed",
    helplessSaves: ["fortitude", "reflex", "will"],
    turn: "full-attack",
    diagonals: "alternate",
    armor: "ac",
    dying: "bleeding",
    dyingDc: 10,
    firstAid: { check: "heal", dc: 15 },
    vulnerability: 1.5,
    catching: { check: "strength", dc: 15, margin: 5 },
    // The bury zone of a cave-in. The next two are ours.
    collapse: {
      ...saveForHalf("reflex", 15, "8d6"),
      conditions: [{ id: "buried" }],
      onMiss: { share: 0.5, conditions: [{ id: "buried" }] },
    },
    wreckage: { ...saveForHalf("reflex", 15, "4d6"), conditions: [{ id: "prone" }] },
    debris: debrisOf("reflex", 12, "1d6"),
    drop: { damage: dice("1d6"), per: 2, cap: 20 },
    climbing: { check: "strength", dc: 12, margin: 5 },
    // A visible creature is DC 0, and 1 more for each 10 feet. The rest is ours.
    spotting: { sight: "perception", hearing: "perception", dc: 0, hazardDc: -10, per: 2, earshot: 6 },
    digging: { check: "strength", dc: 10, alone: 25 },

    // A sheet does not say how much of its armor class is Dexterity, so that is not lost where the game would take it.
    conditions: {
      prone: { penalties: { melee: 4 }, prevents: ["bow", "thrown"], defense: { melee: -4, ranged: 4 } },
      blinded: { slows: true, penalties: { fly: 4 }, missChance: 50, defense: { attack: -2 } },
      // The game's word is entangled, in bonds that are anchored.
      restrained: { immobile: true, penalties: { attack: 2, reflex: 2, fly: 2 }, defense: { attack: -2 } },
      // Its Dexterity counts as 0, and a blow from beside it gets 4 more.
      unconscious: { helpless: true, penalties: { reflex: 5 }, defense: { attack: -5, melee: -4 } },
    },
    conditionPenaltiesStack: true,
  },
  hazards,
  builds: BUILDS,
  objects: OBJECTS,
  weather,
  creatures: {
    ...bestiary({
      adventurer: {
        hp: 42,
        defenses: { ac: 19 },
        skills: skills(2, 2, 6, 4, 3, 2, 5),
        attacks: [weapon("sword", 9, "1d8+5")],
      },
      archer: {
        hp: 36,
        constitution: 12,
        defenses: { ac: 18 },
        skills: skills(1, 4, 5, 8, 3, 2, 10),
        attacks: [weapon("longbow", 10, "1d8+4", "bow", 20), weapon("knife", 6, "1d4+1")],
      },
      goblin: {
        hp: 13,
        constitution: 12,
        defenses: { ac: 16 },
        skills: skills(0, 4, 3, 3, 0, -1, -1),
        attacks: [weapon("shortbow", 5, "1d4+1", "bow", 12), weapon("spear", 4, "1d6")],
      },
      ogre: {
        hp: 52,
        constitution: 16,
        defenses: { ac: 17 },
        skills: skills(5, -3, 8, 1, 3, -1, 5),
        attacks: [weapon("club", 8, "2d8+6", "melee", 2), weapon("javelin", 3, "1d8+5", "thrown", 6)],
      },
      griffon: {
        hp: 46,
        constitution: 16,
        defenses: { ac: 17 },
        skills: skills(3, 8, 7, 6, 4, -4, 12),
        attacks: [weapon("talons", 8, "2d6+4")],
      },
      villager: { hp: 6, defenses: { ac: 10 }, skills: skills(0, 0, 1, 0, 0, 0, 0) },
      child: { hp: 3, constitution: 8, defenses: { ac: 12 }, skills: skills(-2, 3, -1, 1, -1, -1, 0) },
      livestock: { hp: 15, defenses: { ac: 11 }, skills: skills(4, -2, 5, 3, 0, -4, 4) },
    }),
    ...readyParty(DEFAULT_LEVEL),
  },
  readyParty,
  presets: {
    "ef-scale": efScale({
      dc: [10, 13, 16, 20, 23, 26],
      damage: ["1d8", "3d8", "5d8", "8d8", "11d8", "15d8"],
      throw: ["2", "1d4x2", "1d10x2", "1d20x2", "2d20x2", "3d20x2"],
    }),
    survivable: {
      hazards: {
        tornado: { dc: 13, damage: "1d8", throw: "1d2x2" },
        "core-tornado": { dc: 18, holds: "1d3", whileHeld: { damage: "2d6" } },
        "fire-devil": gentlerDevil,
        "snow-devil": gentlerDevil,
        "dust-devil": gentlerDevil,
      },
    },
  },
};
