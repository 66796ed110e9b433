import type { Climate } from "../rules/almanac.ts";
import { hexAlmanac } from "../rules/hex-pool/almanac.ts";
import { squareAlmanac } from "../rules/square-d20/almanac.ts";
import type { Forecaster } from "./forecaster.ts";
import { kingmakerForecaster } from "./kingmaker/index.ts";
import { osrForecaster } from "./osr/index.ts";
import { dnd5eForecaster, pf1eForecaster } from "./pf1e/index.ts";
import { bandForecaster } from "./temperature-bands.ts";

/** Outside its own forecaster, this is the only file that names a ruleset. */
export const FORECASTERS = {
  "square-d20": bandForecaster(squareAlmanac, []),
  "hex-pool": bandForecaster(hexAlmanac, ["climate"]),
  "pf2e-kingmaker": kingmakerForecaster,
  pf1e: pf1eForecaster,
  dnd5e: dnd5eForecaster,
  osr: osrForecaster,
} as Record<"square-d20" | "hex-pool" | "pf2e-kingmaker" | "pf1e" | "dnd5e" | "osr", Forecaster>;

export type ForecastRules = keyof typeof FORECASTERS;
export const FORECAST_RULES = Object.keys(FORECASTERS) as ForecastRules[];

/** Its procedure is meant for any game, so it serves those that have no daily weather of their own. */
export const FALLBACK_RULES: ForecastRules = "osr";

export function forecasterOf({
  rules,
  climate,
}: {
  readonly rules: ForecastRules;
  readonly climate?: Climate;
}): Forecaster {
  return (climate && FORECASTERS[rules].withClimate) ?? FORECASTERS[rules];
}

/** The rules of a forecast that names none, in a file of this ruleset. Borrowed tables are taken only when asked for. */
export function ownRules(ruleset: string | undefined, hasClimate: boolean): ForecastRules | undefined {
  return FORECAST_RULES.find((rules) => rules === ruleset && (hasClimate || !FORECASTERS[rules].borrowed));
}

/** The rulesets that read a key of a forecast. */
export function rulesUsing(key: string): string[] {
  return FORECAST_RULES.flatMap((rules) => {
    const { uses, withClimate } = FORECASTERS[rules];
    return uses.includes(key) ? rules : withClimate?.uses.includes(key) ? `${rules} with a climate` : [];
  });
}
