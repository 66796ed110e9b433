import { bestiary, COMMON, efScale, weapon } from "../common.ts";
import type { Ruleset } from "../ruleset.ts";
import { hazards } from "./hazards.ts";
import { weather } from "./weather.ts";

const gentlerDevil = { damage: "2d8", dc: 13 };

export const pf1e: Ruleset = {
  id: "pf1e",
  game: "Pathfinder, first edition (Ultimate Wilderness and the Core Rulebook)",
  grid: "square",
  hasSeparateSpeeds: true,
  settings: {
    ...COMMON,
    naturals: "decisive",
    decisiveSaves: ["fortitude"],
    criticalHits: "confirmed",
    helplessSaves: ["fortitude", "will"],
    diagonals: "alternate",
    armor: "ac",
    dying: "bleeding",
    dyingDc: 10,
    conditions: { unconscious: { helpless: true }, blinded: { slows: true, penalties: { fly: 4 } } },
  },
  hazards,
  weather,
  creatures: bestiary({
    adventurer: {
      hp: 42,
      defenses: { ac: 19 },
      skills: { strength: 2, fly: 2, fortitude: 6 },
      attacks: [weapon("sword", 9, "1d8+5")],
    },
    archer: {
      hp: 36,
      constitution: 12,
      defenses: { ac: 18 },
      skills: { strength: 1, fly: 4, fortitude: 5 },
      attacks: [weapon("longbow", 10, "1d8+4", "bow", 20), weapon("knife", 6, "1d4+1")],
    },
    goblin: {
      hp: 13,
      constitution: 12,
      defenses: { ac: 16 },
      skills: { strength: 0, fly: 4, fortitude: 3 },
      attacks: [weapon("shortbow", 5, "1d4+1", "bow", 12), weapon("spear", 4, "1d6")],
    },
    ogre: {
      hp: 52,
      constitution: 16,
      defenses: { ac: 17 },
      skills: { strength: 5, fly: -3, fortitude: 8 },
      attacks: [weapon("club", 8, "2d8+6", "melee", 2), weapon("javelin", 3, "1d8+5", "thrown", 6)],
    },
    griffon: {
      hp: 46,
      constitution: 16,
      defenses: { ac: 17 },
      skills: { strength: 3, fly: 8, fortitude: 7 },
      attacks: [weapon("talons", 8, "2d6+4")],
    },
  }),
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
