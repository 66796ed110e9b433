import * as z from "zod";
import { maplessFileSchema } from "../forecast/load.ts";
import { forecastSchema } from "../forecast/schema.ts";
import { FORMS } from "../scenario/schema/forms.ts";
import { houseRulesSchema } from "../scenario/schema/house-rules.ts";
import { scenarioSchema } from "../scenario/schema/scenario.ts";

// The real schema cleans what people type before it checks it, which JSON Schema cannot say. So each reader is first
// turned into a plain schema of what may be written, and zod converts that.

/** A reader that takes the sample is taken to read all of its like. */
const SHORTHANDS: [sample: unknown, like: z.ZodType][] = [
  ["any text", z.string()],
  [1, z.number()],
  ["yes", z.enum(["yes", "no", "on", "off"])],
  ["ne", z.string().regex(/^([NSns][EWew]?|[EWew])$/)],
  ["5%", z.string().regex(/^[\d.]+ ?%$/)],
  ["5D", z.string().regex(/^\d+[Dd]$/)],
  ["3, 4", z.string().regex(/^[-\d.]+, ?[-\d.]+$/)],
];

/** A reader that is used twice has one plain form, which the JSON Schema then holds once. */
const made = new Map<z.core.$ZodType, z.ZodType>();

function plain(reader: z.core.$ZodType): z.ZodType {
  const form = FORMS.get(reader);
  const schema = made.get(reader) ?? (form ? plain(form()) : simplify(reader));
  made.set(reader, schema);
  return schema;
}

function simplify(reader: z.core.$ZodType): z.ZodType {
  if (reader instanceof z.ZodPipe)
    return reader.in instanceof z.ZodTransform ? withShorthands(plain(reader.out), reader) : plain(reader.in);
  if (reader instanceof z.ZodOptional) return plain(reader.unwrap()).optional();
  if (reader instanceof z.ZodDefault) return plain(reader.unwrap()).default(reader.def.defaultValue);
  if (reader instanceof z.ZodArray) return z.clone(reader, { ...reader.def, element: plain(reader.element) });
  if (reader instanceof z.ZodUnion) return z.union(reader.options.map(plain));
  if (reader instanceof z.ZodRecord) return z.record(z.string(), plain(reader.valueType));
  if (reader instanceof z.ZodTuple) return z.tuple(reader.def.items.map(plain) as [z.ZodType]);
  if (reader instanceof z.ZodObject)
    return z.strictObject(Object.fromEntries(Object.entries(reader.shape).map(([key, one]) => [key, plain(one)])));
  return reader as z.ZodType;
}

function withShorthands(schema: z.ZodType, reader: z.ZodType): z.ZodType {
  const forms = [schema];
  for (const [sample, like] of SHORTHANDS)
    if (reader.safeParse(sample).success && !z.union(forms).safeParse(sample).success) forms.push(like);
  return forms.length > 1 ? z.union(forms) : schema;
}

function jsonSchema(title: string, schema: z.ZodType): object {
  // Draft 7 is the latest that editors' YAML support reads in full.
  return { title, ...z.toJSONSchema(schema, { target: "draft-7", io: "input", reused: "ref" }) };
}

/** For the Text page, and for other editors, which read the file that the build makes of it. */
export function scenarioJsonSchema(): object {
  // A file's own reader passes over its forecast, which is read later.
  const forecast = plain(forecastSchema);
  const fight = (plain(scenarioSchema) as z.ZodObject).extend({ forecast: forecast.optional() });
  const onlyForecast = (plain(maplessFileSchema) as z.ZodObject).extend({ forecast });
  return jsonSchema("Stormgrid scenario", z.union([fight, onlyForecast]));
}

export function houseRulesJsonSchema(): object {
  return jsonSchema("Stormgrid house rules", plain(houseRulesSchema));
}
