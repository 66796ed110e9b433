import * as z from "zod";
import { FORMS } from "../../engine/ground/events.ts";
import { COMPASS } from "../../grid/compass.ts";
import { LIMITS } from "../limits.ts";

// A game as a file stores it. A later release has to read this, so a key that is added to `World` is optional here, and
// `upgrade.ts` fills it in.

const count = z.int().nonnegative();
const coordinate = z.int().min(-1e8).max(1e8);
const cell = z.tuple([coordinate, coordinate]);
const id = z.string();

/** A few numbers can stand for very many cells, so their total is bounded. */
export const runs = z
  .array(z.tuple([coordinate, coordinate, coordinate]).readonly())
  .readonly()
  .refine((all) => all.reduce((sum, [, first, last]) => sum + Math.abs(last - first) + 1, 0) <= LIMITS.paintedCells);
const link = id.nullable().optional();
const quality = count.max(100).nullable();
const flags = z.record(z.string().regex(/^\d+$/), z.literal(true));
/** The whole set, or the numbers that the step added to it. */
const growing = z.union([flags, z.array(count)]);
const run = z.strictObject({ same: z.tuple([count, count]) });
const withRuns = <Item extends z.ZodType>(item: Item): z.ZodArray<z.ZodUnion<[typeof run, Item]>> =>
  z.array(z.union([run, item]));

const creature = z.object({
  id,
  at: cell,
  hp: z.int(),
  status: z.enum(["up", "down", "dead", "absent"]),
  conditions: z.array(
    z.object({
      id,
      intensity: z.string().nullable(),
      until: z.int().nullable(),
      easesTo: z.array(z.object({ intensity: z.string(), rounds: z.int() })).optional(),
    }),
  ),
  nonlethal: count,
  dying: z.object({ dyingValue: z.int(), saves: count, stable: z.boolean() }).nullable(),
  caught: z.boolean(),
  held: z.object({ funnel: count, pickedUpAt: cell, turns: z.int(), critical: z.boolean() }).nullable(),
  metAgainBy: count.nullable(),
  safeUntil: z.record(z.string(), z.int()).nullable(),
  exposure: z.record(id, z.object({ turns: count, respiteUntil: z.int(), lost: z.int(), rested: count })).nullable(),
  waypoint: count,
  lead: cell.nullable(),
  shaken: z.boolean(),
  losesTurn: z.boolean(),
  used: z.array(id).optional(),
  altitude: count.optional(),
  carrying: link,
  carriedBy: link,
  escort: link,
  ropedTo: link,
  noticed: z.array(id).optional(),
  look: z.object({ round: count, beats: z.int() }).optional(),
  defendedIn: count.optional(),
  rolled: z.array(z.int()),
});

const hazard = z.object({
  id,
  at: cell,
  phase: z.enum(["coming", "down", "gone"]),
  waypoint: count,
  fadesIn: z.int().nullable(),
  lastRound: z.int().nullable(),
  spent: z.boolean(),
  lastMove: z.object({ from: cell, halfway: cell }).nullable().optional(),
  form: z.enum(FORMS).nullable().optional(),
  debrisUntil: count.optional(),
  facing: z
    .object({ q: coordinate, r: coordinate })
    .refine(({ q, r }) => q !== 0 || r !== 0)
    .nullable()
    .optional(),
  cells: runs.nullable().optional(),
  grown: count.optional(),
  deflected: z.boolean().optional(),
  trail: z.array(z.object({ until: z.int().nullable(), cells: runs })).optional(),
  faced: z.array(id).optional(),
});

const turn = z.object({
  id,
  moves: z.number().min(0).max(100),
  spent: z.number().nonnegative(),
  used: z.number().nonnegative().optional(),
  acted: z.boolean().optional(),
  quick: z.boolean().optional(),
  attacks: z.array(count).optional(),
  /** In place of the last four. */
  attacked: z.boolean().optional(),
  headwind: z.enum(["untested", "passed", "failed"]),
  over: z.boolean(),
});

/** Only the keys that a step changed. A creature that it left alone is 0. */
const world = z
  .object({
    scenario: z.object({ name: z.string(), key: z.string() }),
    seed: z.string(),
    round: count.max(LIMITS.rounds),
    turn: count,
    inRound: z.boolean(),
    acting: turn.nullable(),
    wind: z.enum(COMPASS).nullable(),
    funnels: z.array(hazard),
    doors: z.array(z.boolean()),
    broken: growing,
    doused: growing,
    buildings: withRuns(z.object({ id, quality, openingsLost: count, roofLost: count, wallsDown: count })),
    objects: withRuns(
      z.object({
        id,
        at: cell,
        status: z.enum(["standing", "toppled"]),
        quality,
        heading: z.enum(COMPASS).nullable(),
        smashed: z.boolean(),
      }),
    ),
    roofless: growing,
    rubble: growing,
    snow: z.number().nonnegative(),
    weather: z.array(
      z.object({
        due: z.array(z.int()).length(4),
        snowRate: z.number().nullable(),
        span: z.object({ from: z.int(), until: z.int().nullable() }).optional(),
      }),
    ),
    pits: z.array(z.object({ cells: z.array(cell), depth: count, dc: z.int() })),
  })
  .partial()
  .extend({ creatures: z.array(z.union([z.literal(0), creature])) });

const thing = z.object({
  id,
  name: z.string().optional(),
  hasOwnId: z.boolean().optional(),
  kind: id,
  at: cell,
  outline: z.int().optional(),
});

const shape = z.object({
  rules: id,
  layout: id,
  width: count.min(1),
  order: z.array(id),
  creatures: z.array(
    z.object({
      id,
      name: z.string(),
      at: cell,
      hp: z.int(),
      route: z.int().optional(),
      ropedTo: id.optional(),
      altitude: count.optional(),
      abilities: z.array(z.object({ name: id, place: id, numbers: z.int() })).optional(),
    }),
  ),
  hazards: z.array(z.object({ id, name: z.string(), at: cell, course: z.int(), cells: z.int().optional() })),
  doors: z.array(z.object({ id, open: z.boolean(), line: z.int().optional() })),
  sections: withRuns(z.int()),
  weather: z.array(z.object({ id, name: z.string(), isRing: z.boolean(), isLater: z.boolean().optional() })),
  wind: z.enum(COMPASS).nullable(),
  snow: z.number(),
  buildings: withRuns(thing).optional(),
  objects: withRuns(thing).optional(),
  parts: withRuns(z.array(z.tuple([count, z.number(), z.number()]))).optional(),
  solids: withRuns(cell).optional(),
  blocking: withRuns(count).optional(),
  elevation: withRuns(z.object({ from: cell, to: cell, height: z.int() })).optional(),
});

const gates = z.array(z.object({ gate: count }));

/** What an edit reads of past events, and the cells that are unpacked to show them. */
const RECAST: Record<string, z.ZodType> = {
  ruin: z.object({ openings: gates, walls: gates, roof: z.array(z.object({ at: cell })), rubble: z.array(cell) }),
  topple: z.object({ object: id, from: cell, to: cell, rubble: z.array(cell) }),
  wreck: z.object({ broken: gates }),
  "funnel-move": z.object({ covers: z.array(runs).optional() }),
  trail: z.object({ cells: runs }),
  throw: z.object({ through: z.array(z.object({ gates: z.array(count) })).optional() }),
};

const step = z.object({
  cause: z.enum(["start", "move", "more", "edit"]),
  world,
  /** Only where it differs from the step before. */
  shape: shape.optional(),
  events: z.array(
    z
      .looseObject({ type: id, rule: id })
      .refine((one) => !Object.hasOwn(RECAST, one.type) || RECAST[one.type].safeParse(one).success),
  ),
  stops: z.array(count),
  lines: z.array(z.object({ text: z.string(), event: count, rules: z.array(id) })),
});

export type StoredStep = z.output<typeof step>;

export const gameSchema = z.object({
  seed: z.string().min(1).max(LIMITS.seedLength),
  steps: z.array(step).min(1),
  dice: z.array(
    z
      .object({ round: count, by: id, on: id.optional(), roll: id, nth: count, typed: z.string().nullable() })
      .transform((one) => ({ ...one, on: one.on })),
  ),
  pending: z.looseObject({ do: id, on: id }).optional(),
  selfPlaying: z.array(z.string()),
  hidden: z.array(id).optional(),
  advised: z
    .object({ walks: z.array(z.object({ id, to: cell, round: count })), moves: count, text: z.string() })
    .optional(),
});
