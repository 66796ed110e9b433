import { dice } from "../../dice/notation.ts";
import { bestiary, COMMON_SETTINGS, debrisOf, efScale, saveForHalf, weapon } from "../common.ts";
import { BUILDS, OBJECTS } from "../ground.ts";
import type { Ruleset } from "../ruleset.ts";
import { hazards } from "./hazards.ts";
import { weather } from "./weather.ts";

export const hexPool: Ruleset = {
  id: "hex-pool",
  game: "a dice-pool game on hexes, whose weather page (CC BY-SA 3.0) does not name it",
  grid: "hex",
  hasSeparateSpeeds: false,
  settings: {
    ...COMMON_SETTINGS,
    // The source does not say how its pools work. These dice are ours.
    pool: { sides: 12, successFrom: 7 },
    armor: "avoid",
    // Two successes are about as much as 5 on a d20.
    catching: { check: "balance", dc: 5, margin: 2 },
    collapse: saveForHalf("balance", 5, "8"),
    wreckage: { ...saveForHalf("balance", 4, "6"), conditions: [{ id: "prone" }] },
    debris: debrisOf("balance", 3, "2"),
    drop: { damage: dice("1"), per: 1, cap: 40 },
    climbing: { check: "balance", dc: 4, margin: 2 },
    digging: { check: "balance", dc: 3, alone: 6 },
    bracing: { bonus: 2 },

    intensities: ["trivial", "moderate", "severe"],
    spotting: { sight: "sight", hearing: "hearing", dc: 1, hazardDc: 0, per: 10, earshot: 6 },
    snow: { difficult: 2, exceeded: true, deep: 12 },
  },
  hazards,
  builds: BUILDS,
  objects: OBJECTS,
  weather,
  creatures: bestiary({
    adventurer: {
      hp: 20,
      defenses: { avoid: 4 },
      skills: { balance: 8, sight: 8, hearing: 8 },
      attacks: [weapon("sword", 9, "5")],
    },
    archer: {
      hp: 16,
      defenses: { avoid: 5 },
      skills: { balance: 10, sight: 10, hearing: 9 },
      attacks: [weapon("longbow", 11, "4", "bow", 20), weapon("knife", 7, "3")],
    },
    goblin: {
      hp: 9,
      defenses: { avoid: 4 },
      skills: { balance: 9, sight: 8, hearing: 8 },
      attacks: [weapon("shortbow", 7, "3", "bow", 12), weapon("spear", 7, "3")],
    },
    ogre: {
      hp: 38,
      defenses: { avoid: 3 },
      skills: { balance: 12, sight: 6, hearing: 6 },
      attacks: [weapon("club", 8, "7", "melee", 2), weapon("rock", 6, "5", "thrown", 8)],
    },
    griffon: {
      hp: 28,
      defenses: { avoid: 5 },
      skills: { balance: 13, sight: 12, hearing: 8 },
      attacks: [weapon("talons", 10, "5")],
    },
    villager: { hp: 6, defenses: { avoid: 3 }, skills: { balance: 5, sight: 5, hearing: 5 } },
    child: { hp: 3, defenses: { avoid: 3 }, skills: { balance: 4, sight: 5, hearing: 5 } },
    livestock: { hp: 14, defenses: { avoid: 2 }, skills: { balance: 8, sight: 5, hearing: 6 } },
  }),
  presets: {
    "ef-scale": efScale({
      attack: [5, 7, 8, 10, 12, 14],
      damage: [3, 6, 10, 15, 22, 30],
      throw: ["1d4", "2d6", "2d12", "2d12x5", "3d12x5", "4d12x5"],
      collision: [1, 1, 2, 2, 2, 3],
      collisionCap: [2, 3, 3, 4, 6, 8],
    }),
    survivable: {
      hazards: { tornado: { damage: 4, throw: "2d6", collision: 1, collisionCap: 2 }, "fire-devil": { damage: 5 } },
      weather: { hurricane: { dc: 5, collision: 1, collisionCap: 1 }, thunderstorm: { damage: 7 } },
    },
  },
};
