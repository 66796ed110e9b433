import type * as z from "zod";
import { totalRange } from "../dice/dice.ts";
import { type Patch, patched } from "../scenario/house-rules/changes.ts";
import type { Findings, Path } from "../scenario/problems.ts";
import { isRecord, keys, modifier, notation, whole } from "../scenario/schema/fields.ts";
import { parse } from "../scenario/schema/parse.ts";
import type { Forecaster } from "./forecaster.ts";

// House rules for a ruleset's daily tables. The schema takes its shape from the tables themselves.

type Schemas = NonNullable<Forecaster["tableSchemas"]>;

export function diceBetween(min: number, max: number): z.ZodType {
  return notation.refine(
    (dice) => totalRange(dice).min >= min && totalRange(dice).max <= max,
    `must roll from ${min} to ${max}`,
  );
}

function schemaOf(value: unknown, path: readonly string[], schemas: Schemas): z.ZodType {
  if (!isRecord(value) || "handfuls" in value)
    return schemas[path[path.length - 1]] ?? schemas[path[0]] ?? (isRecord(value) ? notation : modifier);
  const shape = Object.entries(value).map(([key, inner]) => [key, schemaOf(inner, [...path, key], schemas).optional()]);
  return keys(`changes to ${path.join(".") || "the tables"}`, Object.fromEntries(shape));
}

export function changeTables(
  { tables, tableSchemas }: Forecaster,
  changes: unknown,
  at: Path,
  findings: Findings,
): object {
  if (changes === undefined) return tables;
  const schema = schemaOf(tables, [], { weights: whole(0, 1000), ...tableSchemas });
  const changed = patched(tables, parse(schema, changes, at, findings) as Patch);
  for (const [name, weights] of Object.entries(
    (changed as { weights: Record<string, Record<string, number>> }).weights,
  )) {
    if (Object.values(weights).every((faces) => faces === 0))
      findings.error([...at, "weights", name], "every weight is 0, so nothing could be rolled");
  }
  findings.stopIfErrors();
  return changed;
}
