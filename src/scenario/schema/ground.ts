import type * as z from "zod";
import type { BuildSpec, ObjectSpec } from "../../engine/ground/spec.ts";
import { SIZES } from "../../engine/size.ts";
import { BUILD_LOOKS, OBJECT_LOOKS } from "../../rules/ruleset.ts";
import { LIMITS } from "../limits.ts";
import {
  cell,
  cellOrArea,
  clearable,
  decimal,
  either,
  flag,
  keys,
  list,
  oneOf,
  several,
  text,
  whole,
} from "./fields.ts";
import { mph, type Readers } from "./kinds.ts";

// Buildings, objects and heights, as a scenario or a rules file writes them.

/** One number stands for the expected wind, with the bounds about as far off as the Enhanced Fujita scale has them. */
const windLimits = either(
  (value) => Array.isArray(value) || (typeof value === "string" && value.includes(",")),
  several("speeds", mph, 3).refine(
    ([lower, expected, upper]) => lower <= expected && expected <= upper,
    "must be three speeds that rise: the least, the expected and the most",
  ),
  mph.transform((expected) => [Math.round(expected * 0.85), expected, Math.round(expected * 1.2)]),
);

const weight = decimal(0, 10);

export const BUILD = {
  look: oneOf("look", BUILD_LOOKS),
  openings: windLimits,
  roof: windLimits,
  walls: windLimits,
  weight,
  fence: flag,
} satisfies Readers<BuildSpec & { look: string }>;

export const OBJECT = {
  look: oneOf("look", OBJECT_LOOKS),
  size: oneOf("size", SIZES),
  topples: windLimits,
  blocks: flag,
  hides: flag,
  slows: flag,
  fixed: flag,
  length: whole(1, 40),
  weight,
} satisfies Readers<ObjectSpec & { look: string }>;

const NAMES = { id: text().optional(), name: text().optional() };

export const building = keys("a building, such as {id: barn, build: shed, from: [12, 2], to: [22, 8]}", {
  ...NAMES,
  build: text().default("timber"),
  from: cell.optional(),
  to: cell.optional(),
  cells: list("cells or areas", cellOrArea, LIMITS.values).optional(),
  ...clearable(BUILD),
});

export const object = keys("an object, such as {kind: tree, at: [5, 5]}", {
  ...NAMES,
  kind: text(),
  at: cell,
  ...clearable(OBJECT),
});

export const elevation = keys("a height, such as {from: [0, 0], to: [9, 29], height: 6}", {
  from: cell,
  to: cell.optional(),
  height: whole(-LIMITS.height, LIMITS.height),
});

export type BuildingEntry = z.output<typeof building>;
export type ObjectEntry = z.output<typeof object>;
