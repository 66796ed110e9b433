import { houseRulesJsonSchema } from "../../src/app/json-schema.ts";

const ROOT = houseRulesJsonSchema();

/** The schemas that a value may follow, through references, unions and lists. */
function formsOf(schema) {
  const name = schema.$ref?.split("/").at(-1);
  const inner = [name && ROOT.definitions[name], schema.anyOf, schema.allOf, schema.items].flat().filter(Boolean);
  return [schema, ...inner.flatMap(formsOf)];
}

/** Every key below a schema, as a dotted path. A name of the user's own is `*`. */
function pathsIn(schema): string[] {
  const paths = formsOf(schema).flatMap(({ properties = {}, additionalProperties: any }) =>
    Object.entries({ ...properties, ...(any && { "*": any }) }).flatMap(([key, inner]) => [
      key,
      ...pathsIn(inner).map((path) => `${key}.${path}`),
    ]),
  );
  return [...new Set(paths)];
}

const ALL = pathsIn(ROOT);

/** The keys that a rules file accepts under this path, however deep. */
export function keysUnder(path: string): string[] {
  return ALL.filter((one) => one.startsWith(`${path}.`)).map((one) => one.slice(path.length + 1));
}

/** These have a test file of their own. */
export const GROUND_SETTINGS = /^(collapse|wreckage|debris|debrisReach|windRounds|drop|climbing|digging|bracing)(\.|$)/;
