import * as z from "zod";
import type { Dice } from "../../dice/dice.ts";
import { damageDice, dice, NotationError } from "../../dice/notation.ts";
import { DAMAGE_TYPES } from "../../engine/creatures/damage-types.ts";
import { type Area, type Cell, type Point, packed } from "../../grid/cell.ts";
import { LIMITS } from "../limits.ts";
import { fold, lookUp, shorten, unknownName } from "../names.ts";
import { MOST_ERRORS, type Path } from "../problems.ts";
import { writtenAs } from "./forms.ts";

export const FORMAT_VERSION = 2;

// The schema's building blocks. Each reads what people type and gives one clean form.

/** The message for a value of the wrong shape. */
function wants(what: string): { error: (issue: { input?: unknown }) => string } {
  return {
    error: ({ input }) => {
      if (input === undefined || input === null) return `is missing; give ${what}`;
      const found = Array.isArray(input)
        ? `a list of ${input.length}`
        : typeof input === "object"
          ? "keys and values"
          : `"${shorten(String(input))}"`;
      return `must be ${what}, not ${found}`;
    },
  };
}

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

function isEmpty(value: unknown): boolean {
  return value === null || value === undefined || value === "";
}

function toNumber(value: unknown): unknown {
  if (typeof value !== "string") return value;
  const digits = value.trim().replace(/^[−–]/, "-");
  return /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i.test(digits) ? Number(digits) + 0 : value;
}

export function decimal(min: number, max: number): z.ZodType<number> {
  const error = wants(`a number from ${min} to ${max}`);
  return z.preprocess(toNumber, z.number(error).min(min, error).max(max, error));
}

export function whole(min: number, max: number): z.ZodType<number> {
  const error = { ...wants(`a whole number from ${min} to ${max}`), abort: true };
  return z.preprocess(toNumber, z.int(error).min(min, error).max(max, error));
}

export function text(length: number = LIMITS.nameLength): z.ZodType<string> {
  return z.preprocess(
    (value) => (typeof value === "number" || typeof value === "boolean" ? String(value) : value),
    // An accent may be saved as one character or two, and a creature's dice follow its id.
    z.string(wants("text")).normalize().trim().min(1, "is empty").max(length, `takes at most ${length} characters`),
  );
}

const TRUTHS = new Map(Object.entries({ true: true, yes: true, on: true, false: false, no: false, off: false }));

export const flag: z.ZodType<boolean> = z.preprocess(
  (value) => (typeof value === "string" ? (TRUTHS.get(fold(value)) ?? value) : value),
  z.boolean(wants("true or false")),
);

export function oneOf<const Name extends string>(what: string, names: readonly Name[]): z.ZodType<Name> {
  const otherwise = wants(`one of ${names.join(", ")}`).error;
  return z.preprocess(
    (value) => (typeof value === "string" ? (lookUp(value, names) ?? value) : value),
    z.enum(names, {
      error: (issue) => (typeof issue.input === "string" ? unknownName(what, issue.input, names) : otherwise(issue)),
    }),
  );
}

function diceReader(read: (written: string) => Dice): z.ZodType<Dice> {
  return text(LIMITS.textLength).transform((written, context) => {
    try {
      return read(written);
    } catch (error) {
      if (!(error instanceof NotationError)) throw error;
      context.addIssue({ code: "custom", message: error.message });
      return z.NEVER;
    }
  });
}

export const notation = diceReader(dice);

/** Dice that may name their types. */
export const damageNotation = diceReader((written) =>
  damageDice(written, (word) => {
    if (DAMAGE_TYPES.includes(word)) return word;
    throw new NotationError(`cannot read "${written}" as dice: ${unknownName("type of damage", word, DAMAGE_TYPES)}`);
  }),
);

function pair(what: string, part: z.ZodType<number>): z.ZodType<readonly [number, number]> {
  return z.preprocess(
    (value) => (typeof value === "string" && value.includes(",") ? value.replace(/[()[\]]/g, "").split(",") : value),
    z.tuple([part, part], wants(what)),
  );
}

export const cell: z.ZodType<Cell> = pair(
  "a cell, as [column, row]",
  whole(-LIMITS.coordinate, LIMITS.coordinate),
).transform(packed);

export const point: z.ZodType<Point> = pair(
  "a point, as [x, y]",
  decimal(-LIMITS.coordinate, LIMITS.coordinate),
).transform(([x, y]) => ({ x, y }));

export function list<Item>(what: string, item: z.ZodType<Item>, most: number): z.ZodType<Item[]> {
  return writtenAs(() => z.array(item).max(most), readList(what, item, most));
}

function readList<Item>(what: string, item: z.ZodType<Item>, most: number): z.ZodType<Item[]> {
  // The count comes first, so that a list past its limit is not read at all.
  return z
    .array(z.unknown(), wants(`a list of ${what}`))
    .max(most, `takes at most ${most} ${what}`)
    .transform((items, context) =>
      // Nor is the rest of one that is full of mistakes.
      items.map((one, i) => (context.issues.length < MOST_ERRORS ? relay(item, one, context, [i]) : z.NEVER)),
    );
}

/** Keys in any letter case. An empty one counts as absent, and an unknown one is an error. */
export function keys<Shape extends z.ZodRawShape>(what: string, shape: Shape): z.ZodType<z.output<z.ZodObject<Shape>>> {
  const known = Object.keys(shape);
  return z.preprocess(
    (value, context) => {
      if (!isRecord(value)) return value;
      const clean: Record<string, unknown> = {};
      for (const [typed, given] of Object.entries(value)) {
        if (context.issues.length >= MOST_ERRORS) break;
        const key = lookUp(typed, known);
        if (!key) context.addIssue({ code: "custom", path: [typed], message: unknownName("key", typed, known) });
        else if (key in clean) context.addIssue({ code: "custom", path: [typed], message: "is given twice" });
        else if (!isEmpty(given)) clean[key] = given;
      }
      return clean;
    },
    z.strictObject(shape, wants(what)),
  );
}

/** Reads a value with one of two schemas. Unlike a union, it reports only the errors of the one that was meant. */
export function either<A, B>(
  isFirst: (value: unknown) => boolean,
  first: z.ZodType<A>,
  second: z.ZodType<B>,
): z.ZodType<A | B> {
  const read = z.unknown().transform((value, context) => relay<A | B>(isFirst(value) ? first : second, value, context));
  return writtenAs(() => z.union([first, second]), read);
}

function relay<Value>(schema: z.ZodType<Value>, value: unknown, context: z.RefinementCtx, at: Path = []): Value {
  const result = schema.safeParse(value);
  for (const { path, message } of result.error?.issues ?? [])
    context.addIssue({ code: "custom", path: [...at, ...path], message });
  return result.data as Value;
}

/** Any two opposite corners. */
export const area: z.ZodType<Area> = keys("an area, as {from: [column, row], to: [column, row]}", {
  from: cell,
  to: cell,
}).transform(({ from, to }) => ({
  from: [Math.min(from[0], to[0]), Math.min(from[1], to[1])],
  to: [Math.max(from[0], to[0]), Math.max(from[1], to[1])],
}));

export const cellOrArea: z.ZodType<Area> = either(
  isRecord,
  area,
  cell.transform((at) => ({ from: at, to: at })),
);

export function isWord(value: unknown): boolean {
  return typeof value === "string" && /^\s*\p{L}/u.test(value);
}

export const modifier: z.ZodType<number> = whole(-1000, 1000);

export function withoutUnit(unit: RegExp, number: z.ZodType<number>): z.ZodType<number> {
  return z.preprocess((value) => (typeof value === "string" ? value.replace(unit, "") : value), number);
}

/** A pool may be written as its book does, such as 10D. */
export const bonusOrPool: z.ZodType<number> = withoutUnit(/(?<=\d)\s*d\s*$/i, modifier);
export const percent: z.ZodType<number> = withoutUnit(/%\s*$/, whole(0, 100));

/** A list, or one item by itself, or names with commas between them. */
export function several<Item>(what: string, item: z.ZodType<Item>, most: number): z.ZodType<Item[]> {
  const toList = (value: unknown): unknown =>
    Array.isArray(value) ? value : typeof value === "string" ? value.split(",") : [value];
  const all = list(what, item, most);
  return writtenAs(() => z.union([all, item, z.string().regex(/,/)]), z.preprocess(toList, all));
}

/** Values under names of the user's own choosing, in the order given. */
export function named<Value>(what: string, value: z.ZodType<Value>, most: number): z.ZodType<[string, Value][]> {
  const read = z.custom<Record<string, unknown>>(isRecord, wants(`${what} by name`)).transform((record, context) => {
    const entries = Object.entries(record).filter(([, given]) => !isEmpty(given));
    if (entries.length > most) context.addIssue({ code: "custom", message: `takes at most ${most} ${what}` });
    return entries.slice(0, most).map(([name, given]): [string, Value] => {
      relay(text(), name, context, [name]);
      return [name, relay(value, given, context, [name])];
    });
  });
  return writtenAs(() => z.record(z.string(), value), read);
}

/** Keys that may each be left out, or set to `none` to take the old value away. */
export function clearable<Key extends string>(shape: Record<Key, z.ZodType>): Record<Key, z.ZodOptional<z.ZodType>> {
  const isNone = (value: unknown): boolean => typeof value === "string" && fold(value) === "none";
  const none = writtenAs(
    () => z.literal("none"),
    z.unknown().transform(() => null),
  );
  const entries = Object.entries<z.ZodType>(shape).map(([key, schema]) => [
    key,
    either(isNone, none, schema).optional(),
  ]);
  return Object.fromEntries(entries);
}

export function changes(what: string, shape: Record<string, z.ZodType>): z.ZodType<Record<string, unknown>> {
  return keys(what, clearable(shape));
}

type Versioned<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>> & { version?: number };

/** A later format may have keys that this one lacks, so its version is the only thing worth saying about it. */
export function versioned<Shape extends z.ZodRawShape>(what: string, shape: Shape): z.ZodType<Versioned<Shape>> {
  const current = keys(what, { version: whole(1, FORMAT_VERSION).optional(), ...shape });
  return z.preprocess((value, context) => {
    const version = isRecord(value) ? Number(value[lookUp("version", Object.keys(value)) ?? "version"]) : 0;
    if (version > FORMAT_VERSION) {
      const message = `version ${version} needs a later Stormgrid; this one reads up to version ${FORMAT_VERSION}`;
      context.addIssue({ code: "custom", path: ["version"], message });
    }
    return value;
  }, current) as z.ZodType<Versioned<Shape>>;
}

/** A chance, as a fraction or with a percent sign. */
export function share(min: number, max: number): z.ZodType<number> {
  const error = wants(`a share from ${min * 100}% to ${max * 100}%, such as 5% or 0.05`);
  const toFraction = (value: unknown): unknown => {
    const percents =
      typeof value === "string" && /%\s*$/.test(value) ? toNumber(value.replace(/%\s*$/, "")) : undefined;
    return typeof percents === "number" ? percents / 100 : toNumber(value);
  };
  return z.preprocess(toFraction, z.number(error).min(min, error).max(max, error));
}
