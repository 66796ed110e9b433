import { type Command, Option } from "commander";
import { canCompareFronts, compareFronts } from "../forecast/comparison.ts";
import type { Day } from "../forecast/day.ts";
import { forecast } from "../forecast/forecast.ts";
import { FORECAST_RULES, rulesUsing } from "../forecast/forecasters.ts";
import { arrivalBy, manyJourneys, USUAL_JOURNEYS } from "../forecast/journeys.ts";
import { loadForecast } from "../forecast/load.ts";
import { type Plan, planOf } from "../forecast/plan.ts";
import { playersView } from "../forecast/players.ts";
import { FORECAST_LIMITS } from "../forecast/schema.ts";
import { finished, manyYears } from "../forecast/summary.ts";
import { csvOf } from "../narrate/csv.ts";
import {
  arrivalByWords,
  arrivalWords,
  borrowedWords,
  costs,
  dayRollWords,
  dayTitle,
  degreesIn,
  headingOf,
  journeysSentences,
  onlyShownWords,
  skyWords,
  temperatureWords,
  weatherEffects,
  windWords,
  yearsSentences,
} from "../narrate/forecast/forecast.ts";
import { frontsBasis, frontsSentences, frontsTable } from "../narrate/forecast/fronts.ts";
import {
  arrivalsTable,
  daysSheet,
  daysTable,
  kindsTable,
  markdownOf,
  metTable,
  type Rows,
  seasonsTable,
} from "../narrate/forecast/tables.ts";
import { either } from "../narrate/words.ts";
import { Findings } from "../scenario/problems.ts";
import { whole } from "../scenario/schema/fields.ts";
import { parse } from "../scenario/schema/parse.ts";
import { capital } from "../scenario/words.ts";
import { printCsv } from "./csv.ts";
import { readScenarioFile, rulesBeside } from "./files.ts";
import { table } from "./table.ts";
import { print, printWarnings } from "./terminal.ts";

/** Every other flag is the key of a forecast that has its name. */
interface Flags {
  readonly years?: string;
  readonly journeys?: string;
  readonly by?: string;
  readonly players?: boolean;
  readonly explain?: boolean;
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly markdown?: boolean;
}

/** An option's help, after the rulesets that read this key of a forecast. */
function onlyFor(key: string, help: string): string {
  return `${rulesUsing(key).join(", ")}: ${help}`;
}

export function addForecastCommand(program: Command): void {
  program
    .command("forecast")
    .description("roll the weather for a run of days")
    .argument("[file]", 'a scenario, or a file with only the key "forecast"; the options below replace its keys')
    .option("--rules <ruleset>", either(FORECAST_RULES))
    .option("--days <count>", "a week by default, or as long as the journey takes")
    .option("--seed <seed>", "the same seed gives the same weather")
    .option("--season <season>", "hold this season for all of the days")
    .option("--start <date>", 'the first day, such as "12 Pharast"')
    .option("--terrain <kinds>", "such as hills,river or desert")
    .option("--band <band>", "freezing, cold, normal, heat or scorching, in place of the roll")
    .option("--climate <climate>", onlyFor("climate", "cold, temperate, or hot (tropical)"))
    .option("--elevation <height>", onlyFor("elevation", "sea-level, lowland or highland"))
    .option("--party-level <level>", onlyFor("partyLevel", "1 by default"))
    .option("--party <count>", onlyFor("party", "play the events against this many typical adventurers"))
    .option("--shelter <shelter>", onlyFor("shelter", "none, temporary, sturdy, underground or indoors"))
    .option("--distance <miles>", onlyFor("distance", "the length of the journey"))
    .option("--speed <miles>", onlyFor("speed", "miles a day in fair weather"))
    .option("--fronts <choice>", onlyFor("fronts", "when a storm is on its way: press-on, wait or march"))
    .option("--units <unit>", "F or C")
    .option("--today <day>", "the day that the players have reached")
    .option("--players", "show only what the characters know by today")
    .option("--explain", "give each day's rules and rolls")
    .addOption(new Option("--years <count>", "sum up this many years, or seasons if one is held").conflicts("players"))
    .addOption(
      new Option(
        "--journeys <count>",
        onlyFor("distance", "the day of arrival over this many journeys, from today on"),
      ).conflicts(["years", "players"]),
    )
    .addOption(
      new Option("--by <day>", onlyFor("distance", "the chance of arriving by this day, from today on")).conflicts([
        "years",
        "players",
      ]),
    )
    .option("--json", "print it as JSON")
    .addOption(new Option("--csv", "print it as CSV").conflicts("json"))
    .addOption(new Option("--markdown", "print it as Markdown").conflicts(["json", "csv"]))
    .action(forecastCommand);
}

function forecastCommand(file: string | undefined, flags: Flags): void {
  const { years, journeys, by, players, explain, json, csv, markdown, ...set } = flags;
  const plan = file ? loadForecast(readScenarioFile(file), { file, set, readRules: rulesBeside(file) }) : planOf(set);
  printWarnings(file, plan.warnings);
  const heading = players ? borrowedWords(plan) : headingOf(plan);
  const show = (
    answer: object,
    said: string[],
    tables: () => Rows[],
    text = () => tables().flatMap((rows) => ["", ...table(rows)]),
    onlyShown: readonly string[] = [],
  ): void => {
    const intro = [...heading, ...said];
    const about = { rules: plan.rules, seed: players ? undefined : plan.seed, ours: borrowedWords(plan)[0] };
    const reasons = onlyShown.length > 0 ? ["", "Only shown:", ...onlyShown.map((line) => `    ${line}`)] : [];
    if (json) print([JSON.stringify({ ...about, ...answer, ...(onlyShown.length > 0 && { onlyShown }) })]);
    else if (csv) printCsv(tables().flatMap((rows, i) => [...(i > 0 ? [""] : []), ...csvOf(rows)]));
    else if (!markdown) print([...intro, ...text(), ...reasons]);
    else print(markdownOf(intro, tables(), onlyShown));
  };

  if (years !== undefined) {
    const answer = finished(manyYears(plan, years));
    show(answer, yearsSentences(plan, answer), () => [
      kindsTable(plan, answer),
      ...(answer.seasons.length > 0 ? [seasonsTable(answer)] : []),
    ]);
  } else if (journeys !== undefined || by !== undefined) {
    const day = by === undefined ? undefined : parse(whole(1, FORECAST_LIMITS.days), by, ["by"], new Findings());
    const answer = finished(manyJourneys(plan, journeys ?? USUAL_JOURNEYS));
    const isOpen = canCompareFronts(plan) && answer.covered !== plan.distance;
    const fronts = isOpen ? finished(compareFronts(plan, answer.journeys)) : undefined;
    show(
      { ...answer, by: day && { day, ...arrivalBy(answer, day) }, fronts },
      [
        ...journeysSentences(plan, answer),
        ...(day ? [arrivalByWords(answer, day)] : []),
        ...(fronts ? [...frontsSentences(fronts), frontsBasis(fronts)] : []),
      ],
      () => [arrivalsTable(answer), ...(fronts ? [frontsTable(fronts)] : [metTable(answer)])],
    );
  } else {
    const rolled = forecast(plan);
    const days = players ? playersView(plan, rolled.days) : rolled.days;
    const inJson = ({ rolls, temperature, ...day }: Day): object => ({
      ...day,
      temperature: temperature === undefined ? undefined : degreesIn(plan.units, temperature),
      night: day.night === undefined ? undefined : degreesIn(plan.units, day.night),
      rolls: explain ? rolls : undefined,
    });
    show(
      { units: plan.units, days: days.map(inJson), arrival: players ? undefined : rolled.arrival },
      players ? [] : arrivalWords(plan, rolled),
      () => [(csv ? daysSheet : daysTable)(plan, days)],
      () => ["", ...days.flatMap((day) => linesOf(plan, day, explain === true))],
      players ? [] : onlyShownWords(plan, days),
    );
  }
}

function linesOf(plan: Plan, day: Day, explain: boolean): string[] {
  const cost = costs(plan, day).join("; ");
  const air = [temperatureWords(plan, day), `wind ${windWords(day)}`].filter(Boolean).join(", ");
  const more = [
    ...(cost ? [`${capital(cost)}.`] : []),
    ...day.notes,
    ...day.signs.map((sign) => `Sign: ${sign}`),
    ...(explain ? [...weatherEffects(plan, day), ...day.rolls.map((roll) => `  ${dayRollWords(roll)}`)] : []),
  ];
  return [`${dayTitle(day)}: ${skyWords(plan, day)}. ${capital(air)}.`, ...more.map((line) => `    ${line}`)];
}
