import * as z from "zod";
import { RULESETS } from "../rules/index.ts";
import type { Rulebook } from "../rules/ruleset.ts";
import { HouseRules } from "../scenario/house-rules/house-rules.ts";
import { valueAt, withKeys } from "../scenario/keys.ts";
import { LIMITS } from "../scenario/limits.ts";
import { type LoadOptions, loadScenario } from "../scenario/load.ts";
import { Findings } from "../scenario/problems.ts";
import { refuseUnusedKeys } from "../scenario/resolve/place.ts";
import { either, isRecord, several, text, versioned } from "../scenario/schema/fields.ts";
import { houseRulesSchema } from "../scenario/schema/house-rules.ts";
import { parse } from "../scenario/schema/parse.ts";
import { seed } from "../scenario/schema/scenario.ts";
import { readText } from "../scenario/text/read.ts";
import { FORECAST_RULES } from "./forecasters.ts";
import { type Plan, planOf } from "./plan.ts";

/** A file may name a ruleset that has only fights, if its forecast names another. */
const ALL_RULES = [...new Set([...FORECAST_RULES, ...RULESETS.map(({ id }) => id)])];

export const maplessFileSchema = versioned('a file with the key "forecast"', {
  name: text().optional(),
  description: text(LIMITS.textLength).optional(),
  rules: text().optional(),
  seed: seed.optional(),
  houseRules: several(
    "house rules",
    either(isRecord, houseRulesSchema, text(LIMITS.textLength)),
    LIMITS.rulesFiles,
  ).default([]),
  forecast: z.unknown().optional(),
});

export interface ForecastOptions extends LoadOptions {
  /** Keys of the forecast that replace the file's. */
  readonly set?: object;
}

/** Reads the forecast of a scenario, or of a file that has no map, from text or from a value of the same shape. */
export function loadForecast(source: string | object, { set = {}, ...options }: ForecastOptions = {}): Plan {
  const { value, findings } =
    typeof source === "string"
      ? readText(source, options.file)
      : { value: source, findings: new Findings(options.file) };
  const written = valueAt(value, "forecast") || {};
  const entry = isRecord(written) ? withKeys(written, set) : written;
  if (valueAt(value, "map")) {
    const scenario = loadScenario(source, options);
    findings.warnings.push(...scenario.warnings.filter(({ path }) => path[0] === "houseRules"));
    return planOf(entry, { rules: scenario.book.id, seed: scenario.seed, scenario }, findings, ["forecast"]);
  }
  const file = parse(maplessFileSchema, value, [], findings);
  findings.version = file.version ?? options.version;
  const book = (rules: string): Rulebook | undefined => {
    if (file.houseRules.length === 0) return undefined;
    const { grid } =
      RULESETS.find(({ id }) => id === rules) ??
      findings.refuse(["houseRules"], `${rules} has no rules for fights; change it under "forecast.tables"`);
    const house = new HouseRules(rules, grid === "hex", new Map(), options.readRules);
    house.applyAll(file.houseRules, findings);
    refuseUnusedKeys(house.unusedKeys);
    return house.book;
  };
  const rules = file.rules && findings.pick(["rules"], "ruleset", file.rules, ALL_RULES);
  findings.stopIfErrors();
  return planOf(entry, { rules, seed: file.seed, book }, findings, ["forecast"]);
}
