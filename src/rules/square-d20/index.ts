import { dice } from "../../dice/notation.ts";
import { bestiary, COMMON_SETTINGS, debrisOf, efScale, saveForHalf, weapon } from "../common.ts";
import { BUILDS, OBJECTS } from "../ground.ts";
import type { Ruleset } from "../ruleset.ts";
import { hazards } from "./hazards.ts";
import { weather } from "./weather.ts";

const everyMinute = { exposure: { first: 10, every: 10 } };
const gentlerExtreme = { exposure: { damage: "1d6", respite: "none" } };

export const squareD20: Ruleset = {
  id: "square-d20",
  game: "Fourth Crusade",
  grid: "square",
  hasSeparateSpeeds: false,
  settings: {
    ...COMMON_SETTINGS,
    armor: "physical",
    catching: { check: "balance", dc: 20, margin: 5 },
    collapse: saveForHalf("balance", 20, "5d10"),
    wreckage: { ...saveForHalf("balance", 18, "4d10"), conditions: [{ id: "prone" }] },
    debris: debrisOf("balance", 15, "1d10"),
    drop: { damage: dice("1d10"), per: 2, cap: 20 },
    climbing: { check: "balance", dc: 18, margin: 5 },
    digging: { check: "balance", dc: 15, alone: 25 },

    spotting: { sight: "sight", hearing: "hearing", dc: 5, hazardDc: 0, per: 2, earshot: 6 },
    snow: { difficult: 2, exceeded: false, deep: 12 },
  },
  hazards,
  builds: BUILDS,
  objects: OBJECTS,
  weather,
  creatures: bestiary({
    adventurer: {
      hp: 60,
      defenses: { physical: 22, bodily: 20 },
      skills: { balance: 8, sight: 8, hearing: 8 },
      attacks: [weapon("sword", 13, "2d8+5")],
    },
    archer: {
      hp: 48,
      defenses: { physical: 23, bodily: 18 },
      skills: { balance: 11, sight: 12, hearing: 10 },
      attacks: [weapon("longbow", 15, "2d8+3", "bow", 20), weapon("knife", 10, "1d8+3")],
    },
    goblin: {
      hp: 24,
      defenses: { physical: 20, bodily: 16 },
      skills: { balance: 9, sight: 7, hearing: 8 },
      attacks: [weapon("shortbow", 10, "1d10+2", "bow", 12), weapon("spear", 10, "1d10+2")],
    },
    ogre: {
      hp: 110,
      defenses: { physical: 20, bodily: 25 },
      skills: { balance: 6, sight: 4, hearing: 4 },
      attacks: [weapon("club", 13, "3d8+6", "melee", 2), weapon("rock", 9, "2d8+6", "thrown", 8)],
    },
    griffon: {
      hp: 85,
      defenses: { physical: 23, bodily: 21 },
      skills: { balance: 12, sight: 14, hearing: 8 },
      attacks: [weapon("talons", 14, "2d10+4")],
    },
    villager: { hp: 12, defenses: { physical: 14, bodily: 13 }, skills: { balance: 2, sight: 2, hearing: 2 } },
    child: { hp: 6, defenses: { physical: 14, bodily: 11 }, skills: { balance: 1, sight: 2, hearing: 2 } },
    livestock: { hp: 36, defenses: { physical: 13, bodily: 18 }, skills: { balance: 4, sight: 2, hearing: 4 } },
  }),
  presets: {
    "ef-scale": efScale({
      attack: [8, 11, 14, 18, 21, 24],
      damage: ["1d10", "2d10", "4d10", "6d10", "9d10", "12d10"],
      throw: ["1d4", "2d6", "2d10x2", "2d20x5", "3d20x5", "4d20x5"],
      collision: ["1d4", "1d6", "2d6", "3d6", "3d6", "4d6"],
      collisionCap: [2, 3, 3, 4, 6, 8],
    }),
    survivable: {
      hazards: {
        tornado: { damage: "2d10", throw: "2d6", collision: "1d6", collisionCap: 2 },
        "fire-devil": { damage: "3d10" },
      },
      weather: {
        hurricane: { throw: "1d4", damage: "1d4", collision: "1d4", collisionCap: 1 },
        "storm-wind": { throw: "1d6" },
        thunderstorm: { damage: "5d8" },
        cold: everyMinute,
        heat: everyMinute,
        freezing: gentlerExtreme,
        scorching: gentlerExtreme,
        blizzard: gentlerExtreme,
      },
    },
  },
};
