import { dice } from "../../dice/notation.ts";
import { bestiary, COMMON_SETTINGS, debrisOf, efScale, saveForHalf, weapon } from "../common.ts";
import { BUILDS, OBJECTS } from "../ground.ts";
import { DEFAULT_LEVEL } from "../party.ts";
import type { Ruleset } from "../ruleset.ts";
import { hazards } from "./hazards.ts";
import { readyParty, skills } from "./party.ts";
import { weather } from "./weather.ts";

export const dnd5e: Ruleset = {
  id: "dnd5e",
  game: "Dungeons & Dragons, fifth edition (the System Reference Documents)",
  grid: "square",
  hasSeparateSpeeds: true,
  settings: {
    ...COMMON_SETTINGS,
    naturals: "decisive",
    criticalHits: "double-dice",
    // The unconscious fail only their Strength and Dexterity saves.
    helplessSaves: ["constitution", "intelligence", "wisdom", "charisma"],
    turn: "move-and-action",
    armor: "ac",
    dying: "death-saves",
    dyingDc: 10,
    dyingLimit: 3,
    firstAid: { check: "medicine", dc: 10 },
    catching: { check: "strength", dc: 15, margin: 5 },
    // The collapsing roof among the SRD's traps. The next two are ours.
    collapse: saveForHalf("dexterity", 15, "4d10"),
    wreckage: { ...saveForHalf("dexterity", 13, "4d6"), conditions: [{ id: "prone" }] },
    debris: debrisOf("dexterity", 10, "1d6"),
    drop: { damage: dice("1d6"), per: 2, cap: 20 },
    climbing: { check: "strength", dc: 12, margin: 5 },
    spotting: { sight: "wisdom", hearing: "wisdom", dc: 10, hazardDc: 5, earshot: 6 },
    digging: { check: "strength", dc: 10, alone: 20 },
    bracing: { bonus: 0, advantage: true },

    conditions: {
      prone: { disadvantage: ["attack"], grantsAdvantage: ["adjacent"], grantsDisadvantage: ["distant"] },
      blinded: { disadvantage: ["attack"], grantsAdvantage: ["attack"] },
      restrained: { immobile: true, disadvantage: ["attack", "dexterity"], grantsAdvantage: ["attack"] },
      unconscious: { helpless: true, grantsAdvantage: ["attack"], grantsCritical: ["adjacent"] },
    },
  },
  hazards,
  builds: BUILDS,
  objects: OBJECTS,
  weather,
  creatures: {
    ...bestiary({
      adventurer: {
        hp: 40,
        defenses: { ac: 16 },
        skills: skills(3, 2, 2, 0, 1, 0, 1),
        attacks: [weapon("sword", 7, "2d8+6")],
      },
      archer: {
        hp: 36,
        defenses: { ac: 15 },
        skills: skills(1, 6, 1, 0, 2, 0, 2),
        attacks: [weapon("longbow", 8, "2d8+5", "bow", 30), weapon("knife", 6, "2d4+3")],
      },
      goblin: {
        hp: 12,
        defenses: { ac: 14 },
        skills: skills(-1, 2, 0, 0, -1, -1, -1),
        attacks: [weapon("shortbow", 4, "1d6+2", "bow", 16), weapon("spear", 4, "1d6+2")],
      },
      ogre: {
        hp: 64,
        defenses: { ac: 12 },
        skills: skills(4, -1, 3, -3, -2, -2, -2),
        attacks: [weapon("club", 6, "2d8+5"), weapon("javelin", 6, "2d6+3", "thrown", 6)],
      },
      griffon: {
        hp: 55,
        defenses: { ac: 13 },
        skills: skills(4, 2, 3, -4, 1, -1, -4),
        attacks: [weapon("talons", 6, "3d6+5")],
      },
      villager: { hp: 4, defenses: { ac: 10 }, skills: skills(0, 0, 0, 0, 0, 0, 0) },
      child: { hp: 2, defenses: { ac: 10 }, skills: skills(-2, 0, -1, 0, -1, 0, -1) },
      livestock: { hp: 15, defenses: { ac: 10 }, skills: skills(4, 0, 2, -4, 0, -3, -4) },
    }),
    ...readyParty(DEFAULT_LEVEL),
  },
  readyParty,
  presets: {
    "ef-scale": efScale({
      dc: [10, 12, 15, 17, 20, 23],
      damage: ["1d6", "2d10", "4d10", "7d10", "12d10", "18d10"],
      throw: ["2", "1d4x2", "1d6x2", "2d4x2", "2d6x2", "2d10x2"],
    }),
    survivable: { hazards: { tornado: { dc: 13, damage: "1d10", throw: "1d2x2" }, whirlwind: { damage: "1d8+2" } } },
  },
};
