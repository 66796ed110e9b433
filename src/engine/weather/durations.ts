import { die, totalRange } from "../../dice/dice.ts";
import { D20, mayRoll, type PossibleRoll, ROLLS } from "../rolls/names.ts";
import { roll } from "../rolls/roll.ts";
import type { Simulation } from "../simulation.ts";
import type { WeatherSpan } from "../world.ts";
import { isGoingOn, mapWeather } from "./current.ts";
import { ROUNDS_AN_HOUR, type WeatherSpec } from "./spec.ts";
import type { TimedWeather, Weather } from "./weather.ts";

// Weather that ends or changes by itself. An entry that has an `end` keeps to that, and rolls none of this.

/** At the start of a round. */
export function playDurations(sim: Simulation): void {
  const { timedWeather } = sim.setup;
  const { round } = sim.world;
  for (const timed of timedWeather) {
    const { weather } = timed;
    if (weather.end !== undefined || weather.start > round) continue;
    const { span } = sim.world.weather[weather.index];
    const { hours, change } = weather.rules;
    if (!span && !timed.isLater && (hours || change)) rollSpan(sim, weather, weather.start === 1);
    else if (span?.until === round - 1) runOut(sim, weather, span);
  }
  // What one of these rolls brings does not roll in the same round.
  for (const timed of timedWeather.filter((one) => isGoingOn(sim, one))) rollChange(sim, timed);
  for (const timed of timedWeather) {
    const { weather, endedBy } = timed;
    if (endedBy.length === 0 || weather.end !== undefined || !isGoingOn(sim, timed)) continue;
    const cause = mapWeather(sim).find((one) => endedBy.includes(one));
    if (!cause) continue;
    endNow(sim, weather);
    sim.events?.push({ type: "span", rule: "weather-over", by: weather.id, endedBy: cause.id });
  }
}

/** A fight starts at a random moment of the weather that `isUnderWay`. */
function rollSpan(sim: Simulation, weather: Weather, isUnderWay: boolean): void {
  const { round } = sim.world;
  const { hours: dice, change } = weather.rules;
  const hours = dice && roll(sim, ROLLS.lasts, dice, weather);
  const length = hours && !hours.setAside ? Math.max(1, hours.total) * ROUNDS_AN_HOUR : undefined;
  const period = length ?? (change && change.hours * ROUNDS_AN_HOUR);
  const elapsed = isUnderWay && period ? roll(sim, ROLLS.elapsed, die(period), weather) : undefined;
  const from = round - (elapsed ? elapsed.shown - 1 : 0);
  const until = length === undefined ? null : from + length - 1;
  sim.world.weather[weather.index].span = { from, until };
  sim.events?.push({ type: "span", rule: "weather-lasts", by: weather.id, hours, elapsed, until });
}

function runOut(sim: Simulation, weather: Weather, span: WeatherSpan): void {
  const { continuesOn: target } = weather.rules;
  if (target === undefined) {
    sim.events?.push({ type: "span", rule: "weather-over", by: weather.id });
    return;
  }
  const rolled = roll(sim, ROLLS.continues, D20, weather);
  const goesOn = !rolled.setAside && rolled.total >= target;
  if (goesOn) span.until = sim.world.round + (span.until ?? 0) - span.from;
  if (goesOn) span.from = sim.world.round;
  const until = goesOn ? span.until : null;
  sim.events?.push({ type: "span", rule: "weather-continues", by: weather.id, roll: rolled, target, until });
}

function rollChange(sim: Simulation, { weather, results }: TimedWeather): void {
  const { round } = sim.world;
  const { change } = weather.rules;
  const { span } = sim.world.weather[weather.index];
  if (!change || !span || weather.end !== undefined) return;
  const interval = change.hours * ROUNDS_AN_HOUR;
  if (round === span.from || (round - span.from) % interval !== 0) return;
  const rolled = roll(sim, ROLLS.change, change.roll, weather);
  const result = rolled.setAside ? undefined : results.find(({ on }) => on === rolled.total);
  const to = result?.weather.id;
  sim.events?.push({ type: "span", rule: "weather-changes", by: weather.id, roll: rolled, to, how: result?.how });
  if (!result) return;
  const { until } = span;
  if (result.how !== "adds") endNow(sim, weather);
  const last = result.how === "adds" ? Math.min(until ?? Infinity, round + interval - 1) : until;
  if (result.how === "worsens") rollSpan(sim, result.weather, false);
  else sim.world.weather[result.weather.index].span = { from: round, until: last };
}

function endNow({ world }: Simulation, weather: Weather): void {
  const state = world.weather[weather.index];
  state.span = { from: state.span?.from ?? weather.start, until: world.round - 1 };
}

export function possibleRollsOfDuration({ hours, continuesOn, change }: WeatherSpec): PossibleRoll[] {
  const longest = hours ? Math.max(1, totalRange(hours).max) : change?.hours;
  return [
    ...mayRoll(ROLLS.lasts, hours),
    ...mayRoll(ROLLS.elapsed, longest ? die(longest * ROUNDS_AN_HOUR) : undefined),
    ...mayRoll(ROLLS.continues, continuesOn === undefined ? undefined : D20),
    ...mayRoll(ROLLS.change, change?.roll),
  ];
}
