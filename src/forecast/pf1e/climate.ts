import { EARTH_MONTHS } from "../../rules/almanac.ts";
import { type ClimateAlmanac, FREQUENCIES, INTENSITIES } from "../../rules/pf1e/almanac.ts";
import { decimal, oneOf, percent, whole } from "../../scenario/schema/fields.ts";
import { middleHours } from "../draft.ts";
import { type Forecaster, sameKindInFight } from "../forecaster.ts";
import { diceBetween } from "../tables.ts";
import { resultOf, type StandIns } from "./context.ts";
import { placeWords } from "./place.ts";
import { resultOfRow } from "./precipitation.ts";
import { CLOUDS, ClimateProcedure } from "./procedure.ts";
import { temperatureKindsOf } from "./temperature.ts";
import { whyLullsAreIdle } from "./wind.ts";

const TABLE_SCHEMAS = {
  days: diceBetween(1, 100),
  hours: diceBetween(1, 168),
  night: diceBetween(0, 100),
  frequency: oneOf("frequency", FREQUENCIES),
  intensity: oneOf("intensity", INTENSITIES),
  steps: whole(-4, 4),
  chances: percent,
  melt: whole(0, 1000),
  from: whole(0, 23),
  length: whole(1, 24),
  inches: decimal(0, 1000),
  slows: decimal(1, 100),
};

/** Kinds that have no row of their own, and last as long as another's. */
const SAME_HOURS_AS: Record<string, string> = { sleet: "rain", thundersnow: "heavy-snow", blizzard: "heavy-snow" };
const BRIEF = ["tornado", "hail", "large-hail"];

function usualHours(
  kind: string,
  { hours: { hurricane, longBlizzard, ...forms } }: ClimateAlmanac,
): number | undefined {
  if (BRIEF.includes(kind)) return 1;
  if (kind === "hurricane") return middleHours({ hurricane }, kind);
  const rows = Object.values(forms).flatMap((table) => Object.entries(table));
  return middleHours(
    Object.fromEntries(rows.map(([row, lasts]) => [resultOfRow(row), lasts])),
    SAME_HOURS_AS[kind] ?? kind,
  );
}

/** Ultimate Wilderness' weather for a climate, in the game whose `standIns` these are. */
export function climateForecaster(almanac: ClimateAlmanac, standIns: StandIns): Forecaster<ClimateAlmanac> {
  return {
    tables: almanac,
    tableSchemas: TABLE_SCHEMAS,
    months: EARTH_MONTHS,
    uses: ["climate", "elevation", "terrain", "season", "start", "year", "distance", "speed"],
    reading: "temperature",
    temperatureKinds: temperatureKindsOf(almanac),
    kinds: (book) => ({
      ...book?.weather,
      overcast: { name: "overcast", look: "overcast" },
      tornado: { name: "tornado", look: "tornado" },
    }),
    describe: placeWords,
    usualHours: (kind, plan, tables) => usualHours(resultOf({ plan }, { kind, start: 0, end: 0 }), tables),
    inFight(weather, book) {
      const { kind, look } = weather;
      if (look === "overcast") return {};
      // A thunderstorm that stands for thundersnow must not be drawn with rain.
      if (kind === "thunderstorm" && look === "heavy-snow") return { weather: [{ kind, look }] };
      return sameKindInFight(weather, book);
    },
    groundInFight: ({ snow }, hour, { inches }) => (snow && snow[hour] >= inches.snow ? [{ kind: "snow-cover" }] : []),
    onlyShown: (day) => [
      whyLullsAreIdle(day),
      day.notes.some((note) => Object.values(CLOUDS).includes(note)) &&
        "Light and medium clouds: the book gives them no effect.",
      day.weather.includes("overcast") &&
        "An overcast sky changes the temperature, but hides only those who fly far higher than a map goes.",
      day.spells.some(({ look }) => look === "hurricane") &&
        "A hurricane's floods: the book gives them no chance, place or depth.",
      day.weather.includes("thunderstorm") && "Wildfire from lightning: the book gives no chance of it.",
      day.travel && "Losing the way: it takes a guide's Survival checks, so the party is taken to follow a trail.",
    ],
    begin: (plan, tables) => new ClimateProcedure({ plan, tables, standIns }),
  };
}
