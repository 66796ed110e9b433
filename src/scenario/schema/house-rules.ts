import type * as z from "zod";
import { RULESETS } from "../../rules/index.ts";
import { LIMITS } from "../limits.ts";
import { CREATURE } from "./creature.ts";
import { changes, flag, keys, named, oneOf, several, text, versioned } from "./fields.ts";
import { BUILD, OBJECT } from "./ground.ts";
import { HAZARD } from "./hazards.ts";
import { settings } from "./settings.ts";
import { WEATHER } from "./weather.ts";

export const ruleset = oneOf(
  "ruleset",
  RULESETS.map(({ id }) => id),
);

const KIND = { extends: text(), name: text(), ours: flag };

export const houseRulesSchema = versioned('house rules, with keys such as "settings" and "hazards"', {
  name: text().optional(),
  description: text(LIMITS.textLength).optional(),
  rules: ruleset.optional(),
  include: several("presets or files", text(LIMITS.textLength), LIMITS.rulesFiles).default([]),
  settings: settings.optional(),
  hazards: named("hazards", changes("a hazard's numbers", { ...KIND, ...HAZARD }), LIMITS.kinds).default([]),
  weather: named("kinds of weather", changes("a weather's numbers", { ...KIND, ...WEATHER }), LIMITS.kinds).default([]),
  builds: named("builds", changes("a build's numbers", { ...KIND, ...BUILD }), LIMITS.kinds).default([]),
  objects: named("objects", changes("an object's numbers", { ...KIND, ...OBJECT }), LIMITS.kinds).default([]),
  creatures: named(
    "creatures",
    keys("a creature's numbers", { extends: text().optional(), name: text().optional(), ...CREATURE }),
    LIMITS.kinds,
  ).default([]),
});

export type HouseRulesFile = z.output<typeof houseRulesSchema>;
