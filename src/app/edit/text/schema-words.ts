import { fold } from "../../../scenario/names.ts";
import type { Path } from "../../../scenario/problems.ts";

/** The parts of JSON Schema that ours uses to say what may be written. */
export interface Schema {
  readonly $ref?: string;
  readonly definitions?: Readonly<Record<string, Schema>>;
  readonly anyOf?: readonly Schema[];
  readonly allOf?: readonly Schema[];
  readonly type?: string;
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | boolean;
  readonly items?: Schema | readonly Schema[];
  readonly enum?: readonly unknown[];
  readonly const?: unknown;
}

/** Each form that a value may take, with references followed. */
function formsOf(schema: Schema, root: Schema): Schema[] {
  const target = schema.$ref && root.definitions?.[schema.$ref.replace("#/definitions/", "")];
  const parts = target ? [target] : (schema.anyOf ?? schema.allOf);
  return parts ? parts.flatMap((part) => formsOf(part, root)) : [schema];
}

function childrenOf({ items = [], properties = {}, additionalProperties }: Schema, step: Path[number]): Schema[] {
  if (typeof step === "number") return [items].flat();
  const key = Object.keys(properties).find((one) => fold(one) === fold(step));
  if (key) return [properties[key]];
  return typeof additionalProperties === "object" ? [additionalProperties] : [];
}

/** The keys that the schema allows in the value at a path, and the fixed words that it allows as that value. */
export function schemaWords(root: Schema, path: Path): { keys: string[]; values: string[] } {
  let forms = formsOf(root, root);
  for (const step of path) forms = forms.flatMap((form) => childrenOf(form, step)).flatMap((one) => formsOf(one, root));
  const isFlag = forms.some(({ type }) => type === "boolean");
  const words = forms.flatMap((form) => form.enum ?? form.const ?? []).map(String);
  return {
    keys: forms.flatMap(({ properties = {} }) => Object.keys(properties)),
    values: isFlag ? ["true", "false", ...words.filter((word) => !/^(yes|no|on|off)$/.test(word))] : words,
  };
}
