import { effectSpecsOf } from "../../engine/perils/spec.ts";
import type { Rules } from "../../engine/rules.ts";
import type { Hazard, Ring } from "../../engine/setup.ts";
import { perilSpecsOf } from "../../engine/weather/spec.ts";
import { compileWeather, type TimedWeather, type Weather, weatherInFight } from "../../engine/weather/weather.ts";
import { isAmong, laterWeatherOf } from "../resolve/optional-rules.ts";
import type { Scenario } from "../scenario.ts";
import { sameShape } from "./same-shape.ts";

export function windMatters({ hazards, weather, creatures, map, book }: Scenario): boolean {
  if (weather.some(({ start, wind }) => start === 1 && wind)) return false;
  const perils = [
    ...hazards.flatMap(({ rules }) => [rules, rules.trail ?? {}]),
    ...weather.flatMap(({ rules }) => perilSpecsOf(rules)),
    ...creatures.flatMap(({ attacks }) => attacks),
    book.settings.collapse,
    book.settings.wreckage,
    book.settings.debris,
  ];
  return (
    hazards.some(
      ({ course, rules }) =>
        course.moves === "drift" ||
        (course.moves === "path" && "moves" in rules && rules.moves === "drift") ||
        rules.ring ||
        rules.steeredBy?.includes("wind"),
    ) ||
    weather.some(
      ({ rules }) =>
        rules.group === "wind" ||
        (rules.mph && map.buildings.length + map.objects.length > 0) ||
        rules.headwind ||
        rules.look === "sandstorm" ||
        rules.look === "blizzard",
    ) ||
    perils.flatMap(effectSpecsOf).some(({ downwind }) => downwind)
  );
}

const ALWAYS = { start: 1, end: undefined, wind: undefined };

export function ringsOf({ hazards, weather, book }: Scenario, compiled: readonly Hazard[]): Ring[] {
  const ringed = hazards.flatMap(({ rules: { ring } }, i) => (ring ? [{ ring, hazard: compiled[i] }] : []));
  return ringed.map(({ ring, hazard }, i) => {
    const kind = compileWeather(sameShape.weather(book.weather[ring.weather]), book.settings);
    return { hazard, reach: ring.reach, weather: weatherInFight(ring.weather, weather.length + i, ALWAYS, kind) };
  });
}

/** `listed` is the scenario's own weather, compiled, and `first` the first free place in `World.weather`. */
export function timedWeatherOf(
  scenario: Scenario,
  listed: readonly Weather[],
  first: number,
  rules: Rules,
): TimedWeather[] {
  if (!scenario.optionalRules.includes("durations")) return [];
  const kinds = laterWeatherOf(scenario);
  const later = kinds.map((one, i) =>
    weatherInFight(one.id, first + i, one, compileWeather(sameShape.weather(one.rules), rules)),
  );
  const [entries, all] = [
    [...scenario.weather, ...kinds],
    [...listed, ...later],
  ];
  return all.map((weather) => ({
    weather,
    isLater: later.includes(weather),
    endedBy: all.filter((other, i) => other !== weather && isAmong(weather.rules.endedBy, entries[i])),
    results: (weather.rules.change?.results ?? []).flatMap(({ on, how, kind }) =>
      later.filter(({ id }) => id === kind).map((one) => ({ on, how, weather: one })),
    ),
  }));
}
