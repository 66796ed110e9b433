import * as z from "zod";
import { SIZES } from "../../engine/creatures/size.ts";
import type { BuildSpec, ObjectSpec } from "../../engine/ground/spec.ts";
import { BUILD_LOOKS, OBJECT_LOOKS } from "../../rules/ruleset.ts";
import { valueAt } from "../keys.ts";
import { LIMITS } from "../limits.ts";
import {
  cell,
  cellOrArea,
  clearable,
  decimal,
  either,
  flag,
  isWord,
  keys,
  list,
  oneOf,
  several,
  text,
  whole,
  withoutUnit,
} from "./fields.ts";
import { writtenAs } from "./forms.ts";
import { mph, type Readers } from "./perils.ts";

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

/** `roof: true` reads as if it gave a building a roof. */
const failsAt = explained(
  windLimits,
  (value) =>
    (typeof value === "boolean" || isWord(value)) &&
    'must be the wind that breaks it, in mph, such as 120; or "none" if no wind does',
);

/** Of the ground, or above it. */
export function inCells(least: number): z.ZodType<number> {
  const number = withoutUnit(/\s*(cells?|squares?|hex(es)?)\s*$/i, whole(least, LIMITS.height));
  const isMeasure = (value: unknown): boolean => /\d\s*(f(ee|oo)?t\.?|'|m|met(re|er)s?)\s*$/i.test(String(value));
  return explained(
    number,
    (value) =>
      typeof value === "string" && isMeasure(value) && "is counted in cells, so at 5 feet to a cell 30 feet is 6",
  );
}

/** The same reader, with a better message for a likely slip. */
function explained<Value>(reader: z.ZodType<Value>, slipIn: (value: unknown) => string | false): z.ZodType<Value> {
  const checked = z.preprocess((value, context) => {
    const message = slipIn(value);
    if (message) context.addIssue({ code: "custom", message });
    return value;
  }, reader);
  return writtenAs(() => reader, checked);
}

const has = (value: unknown, key: string): boolean => valueAt(value, key) !== undefined;

const weight = decimal(0, 10);

export const BUILD = {
  look: oneOf("look", BUILD_LOOKS),
  openings: failsAt,
  roof: failsAt,
  walls: failsAt,
  weight,
  fence: flag,
  flammable: flag,
} satisfies Readers<BuildSpec & { look: string }>;

export const OBJECT = {
  look: oneOf("look", OBJECT_LOOKS),
  size: oneOf("size", SIZES),
  topples: failsAt,
  blocks: flag,
  hides: flag,
  slows: flag,
  fixed: flag,
  shelter: flag,
  length: whole(1, 40),
  weight,
} satisfies Readers<ObjectSpec & { look: string }>;

const NAMES = { id: text().optional(), name: text().optional() };

const buildingKeys = keys("a building, such as {id: barn, build: shed, from: [12, 2], to: [22, 8]}", {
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
  hidden: flag.optional(),
  ...clearable(OBJECT),
});

const elevationKeys = keys("a height, such as {from: [0, 0], to: [9, 29], height: 6}", {
  from: cell,
  to: cell.optional(),
  height: inCells(-LIMITS.height),
});

const CORNERS = 'is placed by two corners, "from" and "to", and not by "at"';

export const building = explained(buildingKeys, (value) =>
  has(value, "kind")
    ? 'a building has no "kind"; write "build: shed", for example'
    : has(value, "at") && `a building ${CORNERS}`,
);

export const elevation = explained(elevationKeys, (value) =>
  has(value, "depth")
    ? 'a height has no "depth"; for a ditch or a pit, give a "height" below 0'
    : has(value, "at") && `a height ${CORNERS}`,
);

export type BuildingEntry = z.output<typeof building>;
export type ObjectEntry = z.output<typeof object>;
