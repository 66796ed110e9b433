import type * as z from "zod";
import { LIMITS } from "../limits.ts";
import type { Findings, Path } from "../problems.ts";

/** Reads a value with a schema, or throws a `ScenarioError`. */
export function parse<Value>(schema: z.ZodType<Value>, value: unknown, at: Path, findings: Findings): Value {
  checkSize(value, findings);
  const result = schema.safeParse(value);
  for (const { path, message } of result.error?.issues ?? []) findings.error([...at, ...(path as Path)], message);
  findings.stopIfErrors();
  return result.data as Value;
}

/** Aliases let a short file stand for a huge or endless value. */
function checkSize(root: unknown, findings: Findings): void {
  let values = 0;
  const count = (value: unknown, depth: number): void => {
    if (++values > LIMITS.values)
      findings.refuse([], `it holds more than ${LIMITS.values} values, counting each use of an alias`);
    if (depth > LIMITS.nesting) findings.refuse([], `it is nested more than ${LIMITS.nesting} deep`);
    if (typeof value === "object" && value !== null) for (const inner of Object.values(value)) count(inner, depth + 1);
  };
  count(root, 0);
}
