import { valueAt } from "../keys.ts";
import { ScenarioError } from "../problems.ts";
import { isRecord } from "../schema/fields.ts";
import { readText } from "./read.ts";

const KINDS = ["hazards", "weather", "creatures", "builds", "objects"];

/** The contents of a text that is a rules file: it has no map, and has settings or kinds by name where a scenario has lists. */
export function asRulesFile(text: string, file: string): Record<string, unknown> | undefined {
  // This spares a large scenario from being read twice.
  if (/^["']?map["']?\s*:/im.test(text)) return undefined;
  let contents: unknown;
  try {
    contents = readText(text, file).value;
  } catch (error) {
    // Loading it as a scenario says what is wrong.
    if (error instanceof ScenarioError) return undefined;
    throw error;
  }
  if (!isRecord(contents) || valueAt(contents, "map") !== undefined) return undefined;
  const isByName = (kinds: unknown): boolean => isRecord(kinds) && Object.values(kinds).every(isRecord);
  const hasRules = ["settings", "include"].some((key) => valueAt(contents, key));
  return hasRules || KINDS.some((key) => isByName(valueAt(contents, key))) ? contents : undefined;
}
