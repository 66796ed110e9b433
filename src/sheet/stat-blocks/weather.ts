import { type Dice, die, isFlat } from "../../dice/dice.ts";
import type { Peril } from "../../engine/perils/peril.ts";
import { affects } from "../../engine/perils/resolve.ts";
import type { Creature } from "../../engine/setup.ts";
import { type ExposureSpec, type GustSpec, TASKS, type Task, VISIONS } from "../../engine/weather/spec.ts";
import { isChill } from "../../engine/weather/strike-rules.ts";
import {
  type CompiledWeather,
  compileWeather,
  type Strike,
  type Weather,
  worstOf,
} from "../../engine/weather/weather.ts";
import { TASK_NAMES } from "../../narrate/briefing/in-effect.ts";
import { listed } from "../../narrate/words.ts";
import { rulesetOf } from "../../rules/index.ts";
import type { WeatherKind } from "../../rules/ruleset.ts";
import { capital, count } from "../../scenario/words.ts";
import { type Fight, hasCliffs, hasThings } from "../fight.ts";
import type { Idiom } from "../idiom.ts";
import { type Entry, entry, type Maybe, present, type StatBlock, sentences } from "../model.ts";
import { optionalEntries } from "../optional.ts";
import { originWords, oursIn, withMarks } from "./ours.ts";
import { outcomeName, perilWords } from "./perils.ts";

/** A kind of weather by itself, or in a fight. */
interface Subject {
  readonly idiom: Idiom;
  readonly weather: CompiledWeather;
  readonly fight?: Fight;
}

/** A sheet with nobody on it is for any party. */
function anyone({ fight }: Subject, isSuch: (creature: Creature) => unknown): boolean {
  return !fight || fight.setup.creatures.length === 0 || fight.creatures.some(isSuch);
}

/** The weather without the parts that nobody in the fight can meet. */
export function partsThatAct(subject: Subject): CompiledWeather {
  const { weather, fight } = subject;
  const acting = <Part extends Peril>(
    part: Part | undefined,
    isSuch = (_: Creature): boolean => true,
  ): Part | undefined => (part && anyone(subject, (one) => affects(part, one.size) && isSuch(one)) ? part : undefined);
  const flies = ({ flying }: Creature): boolean => flying;
  const isExtreme = !fight || fight.weather.some((other) => other.rules !== weather.rules && other.rules.chill);
  const exposure = acting(weather.exposure);
  return {
    rules: weather.rules,
    gust: acting(weather.gust),
    flyers: acting(weather.flyers, flies),
    climbers: acting(weather.climbers, ({ climbing }) => climbing || (fight !== undefined && hasCliffs(fight))),
    headwind: acting(weather.headwind),
    flyersHeadwind: acting(weather.flyersHeadwind, flies),
    exposure,
    respite: exposure && weather.respite,
    strikes: weather.strikes.filter(({ part, peril }) => acting(peril) && (part !== "extremeChill" || isExtreme)),
  };
}

function penaltyWords({ idiom, weather: { rules } }: Subject): string {
  const { penalties = {}, disadvantage = [], prevents = [] } = rules;
  const groups = new Map<string, Task[]>();
  for (const task of TASKS) {
    const amount = penalties[task];
    const how = (prevents as readonly Task[]).includes(task)
      ? "impossible"
      : listed(present(amount && idiom.penalty(amount), disadvantage.includes(task) && "disadvantage"));
    if (how) groups.set(how, [...(groups.get(how) ?? []), task]);
  }
  const lines = [...groups].map(([how, tasks]) => `${capital(listed(tasks.map((task) => TASK_NAMES[task])))}: ${how}.`);
  const where = rules.ambient && `These hold under a roof too${rules.gear ? `, but not with ${rules.gear} gear` : ""}.`;
  return sentences(...lines, lines.length > 0 && where);
}

function sightWords(subject: Subject): string {
  const { idiom, weather } = subject;
  const { sight = {}, concealment, concealsBeyond } = weather.rules;
  const visions = VISIONS.filter((vision) => vision === "normal" || anyone(subject, (one) => one.vision === vision));
  const isSame = visions.every((vision) => sight[vision] === sight.normal);
  const ranges = (isSame ? visions.slice(0, 1) : visions).flatMap((vision) => {
    const cells = sight[vision];
    const whose = isSame ? "" : ` with ${vision.replace(/(normal|enhanced)/, "$1 vision")}`;
    return cells === undefined ? [] : [idiom.length(cells) + whose];
  });
  const chance = concealment === "total" ? idiom.rules.hiddenMiss : idiom.rules.concealedMiss;
  const beyond = concealsBeyond ? ` from beyond ${idiom.length(concealsBeyond)}` : "";
  return sentences(
    ranges.length > 0 && `It ends at ${listed(ranges)}.`,
    concealment && `An attack${beyond} misses outright on ${chance} or less on a d100.`,
  );
}

function movementWords(subject: Subject): string {
  const { slowsWalkers, slowsFlyers, grounds } = subject.weather.rules;
  const hasFlyers = anyone(subject, ({ flying }) => flying);
  const slowed = present(slowsWalkers && "on foot", slowsFlyers && hasFlyers && "in the air");
  return sentences(
    slowed.length > 0 && `Each step ${slowed.join(" or ")} costs double.`,
    grounds && hasFlyers && "Flyers land unhurt, and have to walk.",
  );
}

function windEntries({ idiom }: Subject, parts: CompiledWeather): (Entry | undefined)[] {
  const gust = (label: string, who: string, peril: Peril<GustSpec> | undefined): Entry | undefined =>
    peril && entry(label, `${who}${peril.spec.onFeet ? ", unless it is prone" : ""}:`, perilWords(idiom, peril));
  const headwind = (label: string, how: string, peril: Peril | undefined): Entry | undefined =>
    peril &&
    entry(
      label,
      peril.test ? `Once a turn, to ${how} into the wind:` : `Nobody can ${how} into the wind.`,
      perilWords(idiom, peril, false).replace(/^No effect\.$/, ""),
      peril.test && `After ${outcomeName(peril, "hit")} it can go only across or with the wind.`,
    );
  return [
    gust("Climbers", "At the start of a climber's turn, before any gust", parts.climbers),
    gust("Gust", "At the start of each creature's turn", parts.gust),
    gust("Flyers", `At the start of a flyer's turn${parts.gust ? ", in place of the gust" : ""}`, parts.flyers),
    headwind("Headwind", "walk", parts.headwind),
    headwind("Flying upwind", "fly", parts.flyersHeadwind),
  ];
}

function risingWords(idiom: Idiom, { test, spec }: Peril<Pick<ExposureSpec, "perMinute" | "attack">>): string {
  return test?.type === "attack" && spec.perMinute
    ? `The attack gets ${idiom.plus(spec.perMinute)} for each full minute already spent exposed.`
    : "";
}

function exposureEntries({ idiom, fight }: Subject, { rules, exposure, respite }: CompiledWeather): Maybe<Entry>[] {
  if (!exposure) return [];
  const { first = 1, every = 1, relief } = exposure.spec;
  const { gear } = rules;
  const isTemperature = gear === "cold" || gear === "heat";
  const when =
    first === 1 && every === 1
      ? "At the start of each turn in it"
      : `At the start of a creature's ${first === 1 ? "first turn" : `turn ${first}`} in it, and then every ${idiom.time(every).replace(/^1 /, "")}`;
  const protectors = present(gear && `${gear} gear`, !isTemperature && "a roof");
  return [
    entry(
      "Exposure",
      `${when}:`,
      perilWords(idiom, exposure),
      risingWords(idiom, exposure),
      `${capital(protectors.join(" or "))} keeps it off${isTemperature ? "; a roof does not" : ""}.`,
    ),
    respite &&
      exposure.test &&
      entry(
        "Respite",
        `For ${idiom.time(respite.spec.rounds)} after ${outcomeName(exposure, "miss")}, each turn brings this instead:`,
        perilWords(idiom, respite),
        risingWords(idiom, respite),
      ),
    relief &&
      (!fight || fight.scenario.map[relief.layer].length > 0) &&
      entry(
        "Relief",
        `In ${relief.layer} it does not act.`,
        exposure.spec.damage &&
          `There, 1 hit point that it took comes back ${relief.every ? `every ${idiom.time(relief.every).replace(/^1 /, "")}` : "once"}.`,
      ),
  ];
}

function intervalWords(idiom: Idiom, every: Dice | undefined): string {
  if (!every) return "Once, at the end of its first round";
  const time = idiom.time(every).replace(/^1 /, "");
  if (isFlat(every) && every.plus <= 1) return "At the end of each round";
  const first = isFlat(every) ? `in its round ${idiom.dice(die(every.plus))}` : "in a random round of that time";
  return `At the end of a round, every ${time}, the first ${first}`;
}

function strikeEntry({ idiom, weather }: Subject, strike: Strike): Entry | undefined {
  const { part, peril } = strike;
  const { every, onAll, flatCheck, source } = peril.spec;
  const { gear } = weather.rules;
  const who = onAll ? "each creature in the open" : "one creature in the open, picked at random";
  const tries =
    onAll && flatCheck?.tries
      ? `, rolled ${idiom.dice(flatCheck.tries)} times for each`
      : onAll
        ? ", rolled for each"
        : "";
  const chance = flatCheck
    ? `, on a ${flatCheck.onSuccess ? "passed" : "failed"} DC ${flatCheck.dc} flat check${tries}`
    : "";
  return entry(
    capital(
      source?.replace(/^(a|an|the) /, "") ??
        { strike: "strike", debris: "debris", chill: "chill", extremeChill: "extreme chill" }[part],
    ),
    `${intervalWords(idiom, every)}, it strikes ${who}${chance}:`,
    perilWords(idiom, peril),
    part === "extremeChill"
      ? `It comes only with another weather's cold, and replaces both${gear ? `; with ${gear} gear, only the lesser one here strikes` : ""}.`
      : isChill(strike) && gear && `${capital(gear)} gear keeps it off.`,
  );
}

function entriesOf(subject: Subject): Entry[] {
  const { idiom, weather, fight } = subject;
  const { mph, douses, snowfall, snowHours = 1, notes = [] } = weather.rules as WeatherKind;
  const parts = partsThatAct(subject);
  return present(
    entry("Wind", mph !== undefined && (!fight || hasThings(fight)) && `${mph} mph.`),
    entry("Penalties", penaltyWords(subject)),
    entry("Sight", sightWords(subject)),
    entry("Movement", movementWords(subject)),
    ...windEntries(subject, parts),
    ...exposureEntries(subject, parts),
    ...parts.strikes.map((strike) => strikeEntry(subject, strike)),
    entry(
      "Fires",
      douses &&
        `At the end of each round, each fire in the open goes out${douses < 100 ? ` on ${douses} or less on a d100` : ""}.`,
    ),
    entry(
      "Snow",
      snowfall &&
        `${idiom.dice(snowfall)} ${isFlat(snowfall) && snowfall.plus === 1 ? "inch" : "inches"} in ${count(snowHours, "hour")}.`,
    ),
    ...optionalEntries(idiom, weather.rules, fight?.setup.optional),
    entry("Notes", ...notes),
  );
}

function blockOf(subject: Subject, id: string, first: readonly Entry[]): StatBlock {
  const { idiom, weather } = subject;
  const kind = weather.rules as WeatherKind;
  const original = rulesetOf(idiom.book.id).weather[kind.base ?? id];
  const written = entriesOf({ ...subject, weather: compileWeather(original, idiom.rules) });
  const entries = [...first, ...withMarks(entriesOf(subject), written, oursIn(idiom.book, id, kind))];
  return {
    name: capital(kind.name),
    about: sentences("Weather.", originWords(kind, original)),
    entries: entries.length > 0 ? entries : [{ label: "Effect", text: "None in a fight." }],
    turn: [],
  };
}

export function weatherStatBlock(idiom: Idiom, id: string): StatBlock {
  const kind = idiom.book.weather[id];
  const { group, rank = 0, clearsFog } = kind;
  const rival = entry(
    "Rank",
    group && `${rank} among the kinds of ${group}, of which only the highest acts.`,
    clearsFog && "It blows fog away.",
  );
  return blockOf({ idiom, weather: compileWeather(kind, idiom.rules) }, id, present(rival));
}

function timeWords(fight: Fight, weather: Weather): string {
  const { setup, idiom, voice, round } = fight;
  const { start, wind } = weather;
  const ring = setup.rings.find((one) => one.weather === weather);
  if (ring) return `Within ${idiom.span(ring.reach)} of ${voice.cause(ring.hazard.id)}, while that is on the map.`;
  const { span } = fight.world.weather[weather.index];
  if (!span && setup.timedWeather.some((one) => one.weather === weather && one.isLater))
    return "Only if another weather changes to it.";
  const end = weather.end ?? span?.until ?? undefined;
  const from = start > 1 && start >= round ? `From round ${start}` : "";
  return sentences(
    end === undefined ? `${from || "From the start"}.` : `${from ? `${from} to` : "To"} the end of round ${end}.`,
    from && wind && `As it starts, the wind turns to blow to the ${wind}.`,
  );
}

/** One weather of a fight, with when it acts and what it stands in for. */
export function placedWeatherBlock(fight: Fight, weather: Weather): StatBlock {
  const { scenario, idiom, voice } = fight;
  const all = [...fight.setup.weather, ...fight.weather.filter((one) => !fight.setup.weather.includes(one))];
  const displaced = all.filter((other) => {
    const pair = all.filter((one) => one === weather || one === other);
    return other.id !== weather.id && fight.weather.includes(other) && !worstOf(pair).includes(other);
  });
  const names = [...new Set(displaced.map(({ id }) => voice.cause(id)))];
  const due = weather.strikes.flatMap(({ peril }, slot) => {
    const round = fight.world.weather[weather.index].due[slot];
    return round >= fight.round ? [`${capital(peril.source ?? "it")} is next due in round ${round}.`] : [];
  });
  const when = entry(
    "When",
    timeWords(fight, weather),
    ...due,
    names.length > 0 && `It takes the place of ${listed(names)}.`,
  );
  return blockOf({ idiom, weather, fight }, scenario.weather[weather.index]?.kind ?? weather.id, present(when));
}
