import { formatDice, isFlat } from "../../dice/dice.ts";
import { type ExposureSpec, PERIL_PARTS, ROUNDS_A_MINUTE, type StrikeSpec } from "../../engine/weather/spec.ts";
import { type Day, isInCamp, type NamedWeather, type PartyHarm } from "../../forecast/day.ts";
import type { DayRoll } from "../../forecast/day-dice.ts";
import type { Forecast } from "../../forecast/forecast.ts";
import { forecasterOf } from "../../forecast/forecasters.ts";
import { arrivalBy, type Journeys, mayMarch } from "../../forecast/journeys.ts";
import type { Plan } from "../../forecast/plan.ts";
import type { Years } from "../../forecast/summary.ts";
import { notes } from "../../rules/notes.ts";
import type { Kind, Rulebook, WeatherKind } from "../../rules/ruleset.ts";
import { capital, count } from "../../scenario/words.ts";
import { noteWords, optionalWords } from "../briefing/optional-rules.ts";
import { amount, intervalWords, percent } from "../figures.ts";
import { perilWords, periodWords } from "../numbers.ts";
import { listed, rollWords, signed } from "../words.ts";

export function gameOf(plan: Plan): string {
  return plan.book?.game ?? forecasterOf(plan).game ?? plan.rules;
}

export function degreesIn(units: Plan["units"], fahrenheit: number): number {
  return units === "F" ? fahrenheit : Math.round(((fahrenheit - 32) * 5) / 9) + 0;
}

export function temperatureWords({ units }: Plan, { temperature, night }: Day): string {
  if (temperature === undefined) return "";
  const atNight = night === undefined ? "" : ` (${signed(degreesIn(units, night))} at night)`;
  return `${signed(degreesIn(units, temperature))} °${units}${atNight}`;
}

export function clock(hour: number): string {
  return `${String(hour).padStart(2, "0")}:00`;
}

export function dayTitle({ day, date }: Day): string {
  return date ? `Day ${day}, ${date}` : `Day ${day}`;
}

export function weatherName({ name, level }: NamedWeather): string {
  return level ? `${name} (level ${level})` : name;
}

export function hoursWords({ start, end }: NamedWeather): string {
  if (start <= 0) return end >= 24 ? "all day" : `until ${clock(end)}`;
  return end >= 24 ? `from ${clock(start)}` : `${clock(start)}–${clock(end)}`;
}

/** An ordinary day is worth saying only if nothing else happens on it. */
export function notable(plan: Plan, { spells }: Day): readonly NamedWeather[] {
  return spells.length > 1 ? spells.filter(({ kind }) => kind !== forecasterOf(plan).ordinaryKind) : spells;
}

export function skyWords(plan: Plan, day: Day): string {
  const { temperatureKinds = [] } = forecasterOf(plan);
  const told = notable(plan, day).map((weather, i, all) =>
    // The night's cold comes at both ends of a day, and is named once.
    all[i - 1]?.kind === weather.kind && temperatureKinds.includes(weather.kind)
      ? ` and ${hoursWords(weather)}`
      : `${i > 0 ? ", " : ""}${weatherName(weather)} ${hoursWords(weather)}`.replace(/ all day$/, ""),
  );
  return capital(told.join("") || "fair");
}

export function windWords({ wind, windSpeed }: Day): string {
  return windSpeed === 0 ? "calm" : `${windSpeed ? `${windSpeed} mph ` : ""}to the ${wind}`;
}

export function dayRollWords({ what, who, hour, roll, dc, result }: DayRoll): string {
  const dice = roll.dice ? rollWords(roll) : String(roll.total);
  const subject = `${hour === undefined ? "" : `${clock(hour)} `}${who ? `${who}, ` : ""}${capital(what)}`;
  return `${subject}: ${dice}${dc === undefined ? "" : ` against ${dc}`}${result ? `, ${result}` : ""}`;
}

const TASK_WORDS: Record<string, string> = {
  bow: "bows",
  thrown: "thrown weapons",
  spell: "spells",
  siege: "siege weapons",
};
const PART_WORDS: Record<string, string> = {
  gust: "on foot",
  flyers: "in the air",
  climbers: "climbing",
  headwind: "to advance on foot",
  flyersHeadwind: "to advance in the air",
};

/** Where it comes at a fixed interval of whole minutes. */
function intervalOf(peril: ExposureSpec | StrikeSpec): string {
  const { every = 1 } = peril;
  const rounds = typeof every === "number" ? every : isFlat(every) ? every.plus : 1;
  if (rounds === 0 || rounds % ROUNDS_A_MINUTE !== 0) return "";
  return `, every ${periodWords(rounds)}`;
}

function kindWords({ settings, grid }: Rulebook, kind: WeatherKind): string[] {
  const cells = grid === "hex" ? "hexes" : "squares";
  const tasks = (ids: readonly string[]): string => listed(ids.map((id) => TASK_WORDS[id] ?? id));
  const penalties = Object.entries(kind.penalties ?? {});
  const facts = [
    ...[...new Set(penalties.map(([, by]) => by))].map(
      (by) =>
        `${settings.pool ? `TN +${by}` : `−${by}`} to ${tasks(penalties.filter((one) => one[1] === by).map(([id]) => id))}`,
    ),
    kind.disadvantage && `disadvantage on ${tasks(kind.disadvantage)}`,
    kind.prevents && `no ${tasks(kind.prevents)}`,
    kind.concealment && `concealment${kind.concealsBeyond ? ` beyond ${kind.concealsBeyond} ${cells}` : ""}`,
    kind.sight?.normal &&
      `sight ends at ${kind.sight.normal} ${kind.sight.normal === 1 ? cells.replace(/(?<=x)es$|s$/, "") : cells}`,
    kind.slowsWalkers && "difficult terrain",
    kind.grounds && "flyers must land",
    kind.douses && `fires go out ${kind.douses}% of rounds`,
    kind.snowfall &&
      `${formatDice(kind.snowfall)} in. of snow ${kind.snowHours ? `in ${kind.snowHours} hours` : "an hour"}`,
    ...PERIL_PARTS.map((part) => {
      const peril = kind[part];
      const size = peril?.upTo ? `, ${peril.upTo} or smaller` : "";
      const source = peril?.source ?? PART_WORDS[part] ?? "in the open";
      return peril && `${source}${size}: ${perilWords(settings, peril, cells)}${intervalOf(peril)}`;
    }),
  ];
  return facts.filter((fact) => typeof fact === "string");
}

/** A fight only shows these, but a forecast plays them, or has a reason of its own not to. */
const FORECASTS_OWN = notes(
  "needsCold",
  "melts",
  "harderToPrepare",
  "mildSeasons",
  "fatigue",
  "overland",
  "fords",
  "supernatural",
);

/** What each kind of the day's weather does, by its rulebook. */
export function weatherEffects(plan: Plan, day: Day): string[] {
  const { book } = plan;
  if (!book) return [];
  const lines = day.spells.flatMap((weather) => {
    const inFight = forecasterOf(plan).inFight(weather, book, day, plan.tables);
    const hazard = book.hazards[inFight?.hazard ?? ""];
    const titled = ({ ours }: Kind): string => `${capital(weatherName(weather))}${ours ? " (ours)" : ""}`;
    if (hazard) return `${titled(hazard)}: ${perilWords(book.settings, hazard, "cells")}.`;
    return (inFight?.weather ?? []).flatMap(({ kind, strike }) => {
      const rules = book.weather[kind];
      const facts = kindWords(book, strike ? { ...rules, strike: { ...rules.strike, ...strike } } : rules);
      // The rulebook's notes describe the kind before its strike was changed.
      const onMap = optionalWords(book, rules).flatMap(([rule, words]) => (rule === "durations" ? [] : words));
      const said = [
        facts.length > 0 && `${facts.join("; ")}.`,
        ...onMap,
        ...(strike ? [] : (rules.notes ?? [])).map((note) => (FORECASTS_OWN.includes(note) ? note : noteWords(note))),
      ].filter(Boolean);
      return said.length > 0 ? `${titled(rules)}: ${said.join(" ")}` : [];
    });
  });
  return [...new Set(lines)];
}

function harmWords({ damage, healed, down, dead, hp }: PartyHarm, i: number): string {
  const deeds = [
    `takes ${damage[i]}`,
    down[i] && hp[i] > 0 && "goes down",
    healed[i] > 0 && `regains ${healed[i]}`,
    dead[i] ? "dies" : hp[i] <= 0 && "is down",
  ];
  return listed(deeds.filter((one) => one !== false));
}

const CONDUCT_WORDS = {
  wait: "they wait in camp",
  march: "they make a forced march",
  rest: "they rest after the forced march",
};

/** What the day costs, in a few words each. */
export function costs(plan: Plan, { snow, fatigue, xp, toll, travel }: Day): string[] {
  const { party, distance, book } = plan;
  const depth = Math.max(0, ...(snow ?? []));
  const limits = book?.settings.snow;
  const slows = limits && (limits.exceeded ? depth > limits.difficult : depth >= limits.difficult);
  const going = !slows ? "" : depth >= limits.deep ? " (difficult for all)" : " (difficult without snow gear)";
  return [
    depth > 0 && `snow up to ${amount(depth)} in. deep${going}`,
    fatigue !== undefined && fatigue !== forecasterOf(plan).usualFatigue && `fatigue after ${count(fatigue, "hour")}`,
    ...party.map(({ name }, i) => !!toll?.damage[i] && `${name} ${harmWords(toll, i)}`),
    !!xp && `${xp} XP`,
    travel?.conduct && CONDUCT_WORDS[travel.conduct],
    travel &&
      travel.speed < 100 &&
      !isInCamp(travel) &&
      `travel at ${travel.speed}%${travel.lostInSix === undefined ? "" : `, lost on ${travel.lostInSix} in 6`}`,
    travel?.lost && "they lose their way",
    travel?.covered !== undefined && `${amount(travel.miles ?? 0)} miles (${amount(travel.covered)} of ${distance})`,
    travel?.arrived && "they arrive",
  ].filter((one) => typeof one === "string");
}

const paceWords = (canHurry: boolean): string => (canHurry ? "at the usual pace" : "at best");

export function arrivalWords(plan: Plan, { arrival }: Pick<Forecast, "arrival">): string[] {
  const { distance, speed } = plan;
  if (distance === undefined) return [];
  const fair = `${distance} miles take ${count(Math.ceil(distance / speed), "day")} ${paceWords(mayMarch(plan))}`;
  return [`${fair}; ${arrival ? `they arrive on day ${arrival}` : "in this weather they never arrive"}.`];
}

export function changeWords({ changes }: Plan): string[] {
  return changes.map(
    ({ key, value, written }) => `House rule: ${key} is ${value ?? "none"}, not ${written ?? "none"}.`,
  );
}

/** It goes with the days wherever they are shown, even to players. */
export function borrowedWords(plan: Plan): string[] {
  const { borrowed } = forecasterOf(plan);
  return borrowed ? [borrowed] : [];
}

export function placeWords(plan: Plan): string[] {
  return forecasterOf(plan).describe?.(plan, plan.tables) ?? [];
}

export function headingOf(plan: Plan): string[] {
  const [source = `It follows ${gameOf(plan)}.`] = borrowedWords(plan);
  return [`${plan.rules}, seed ${plan.seed}`, source, ...placeWords(plan), ...changeWords(plan)];
}

/** What these days show that does not act on them, each with its reason. */
export function onlyShownWords(plan: Plan, days: readonly Day[]): string[] {
  const { onlyShown, partyOf } = forecasterOf(plan);
  const own = days.flatMap((day) => onlyShown?.(day, plan) ?? []).filter((line) => typeof line === "string");
  const isUnplayed = plan.party.length === 0 && days.some((day) => weatherEffects(plan, day).length > 0);
  const why = partyOf ? "this forecast has no party" : "these rules' forecasts have no party";
  const harm = `What weather does to creatures: ${why}, so it acts only in a fight in that hour.`;
  return [...(isUnplayed ? [harm] : []), ...new Set(own)];
}

export function yearsSentences(
  { season, party, kinds: known }: Plan,
  { years, span: days, kinds, seasons }: Years,
): string[] {
  const span = season ?? "year";
  const tornado = kinds.find(({ kind }) => kind === "tornado");
  const costliest = seasons.toSorted((a, b) => (b.damage?.mean.value ?? 0) - (a.damage?.mean.value ?? 0))[0];
  return [
    tornado
      ? `A tornado comes in ${percent(tornado.met.p)} of ${span}s (${intervalWords(tornado.met)}%), and on one day in ${Math.round(days / tornado.days)}.`
      : "tornado" in known && `No tornado came in ${count(years, span)}.`,
    ...(costliest?.damage && costliest.anyDown
      ? [
          `${capital(costliest.season)} costs the party of ${party.length} about ${amount(costliest.damage.mean.value)} hit points, and leaves someone down in ${percent(costliest.anyDown.p)} of ${costliest.season}s.`,
        ]
      : []),
  ].filter((line) => line !== false);
}

export function journeysSentences({ distance, kinds: known }: Plan, answer: Journeys): string[] {
  const { journeys, today, covered, fairDays, days, gaveUp, kinds } = answer;
  const tornado = kinds.find(({ kind }) => kind === "tornado");
  if (covered === distance) return [`They arrived on day ${fairDays}.`];
  return [
    today > 1 && `From day ${today} on, with ${amount(covered)} of ${distance} miles made.`,
    gaveUp < journeys &&
      `Half arrive by day ${days.median}, and nine in ten by day ${days.high}. The mean is ${amount(days.mean.value)} days, against ${fairDays} ${paceWords(answer.mayMarch)}.`,
    tornado
      ? `A tornado comes on ${percent(tornado.met.p)} of journeys (${intervalWords(tornado.met)}%).`
      : "tornado" in known && `No tornado came on ${count(journeys, "journey")}.`,
    gaveUp > 0 && `${gaveUp} of ${journeys} never arrived.`,
  ].filter((line) => line !== false);
}

export function arrivalByWords(answer: Journeys, day: number): string {
  if (day < answer.fairDays && !answer.mayMarch)
    return `They cannot arrive by day ${day}: day ${answer.fairDays} is the soonest.`;
  const chance = arrivalBy(answer, day);
  return `The chance of arriving by day ${day} is ${percent(chance.p)} (${intervalWords(chance)}%).`;
}
