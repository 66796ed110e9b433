import { hexAlmanac } from "../rules/hex-pool/almanac.ts";
import { squareAlmanac } from "../rules/square-d20/almanac.ts";
import type { Forecaster } from "./forecaster.ts";
import { kingmakerForecaster } from "./kingmaker/index.ts";
import { osrForecaster } from "./osr.ts";
import { pf1eForecaster } from "./pf1e.ts";
import { bandForecaster } from "./temperature-bands.ts";

/** Outside its own forecaster, this is the only file that names a ruleset. */
export const FORECASTERS = {
  "square-d20": bandForecaster(squareAlmanac, []),
  "hex-pool": bandForecaster(hexAlmanac, ["climate"]),
  "pf2e-kingmaker": kingmakerForecaster,
  pf1e: pf1eForecaster,
  osr: osrForecaster,
} as Record<"square-d20" | "hex-pool" | "pf2e-kingmaker" | "pf1e" | "osr", Forecaster>;

export type ForecastRules = keyof typeof FORECASTERS;
export const FORECAST_RULES = Object.keys(FORECASTERS) as ForecastRules[];

/** Its procedure is meant for any game, so it serves those that have no daily weather of their own. */
export const FALLBACK_RULES: ForecastRules = "osr";

/** The rulesets that read a key of a forecast. */
export function rulesUsing(key: string): ForecastRules[] {
  return FORECAST_RULES.filter((rules) => FORECASTERS[rules].uses.includes(key));
}
