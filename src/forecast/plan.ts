import { EARTH_MONTHS } from "../rules/almanac.ts";
import { RULESETS } from "../rules/index.ts";
import { ROLES, type Rulebook } from "../rules/ruleset.ts";
import { changesFrom } from "../scenario/house-rules/changes.ts";
import { valueAt } from "../scenario/keys.ts";
import { lookUp, unknownName } from "../scenario/names.ts";
import { Findings, type Path } from "../scenario/problems.ts";
import type { Scenario } from "../scenario/scenario.ts";
import { parse } from "../scenario/schema/parse.ts";
import { capital } from "../scenario/words.ts";
import { type CalendarDate, firstDayOf, monthLength, seasonOf } from "./calendar.ts";
import { FORECAST_RULES, FORECASTERS, type ForecastRules, forecasterOf, ownRules } from "./forecasters.ts";
import { creaturesOf, filledFrom, levelOnMap, memberName, partyOnMap } from "./map-party.ts";
import { FORECAST_LIMITS, type ForecastEntry, forecastSchema } from "./schema.ts";
import type { ForecastSettings, MemberEntry, WrittenParty } from "./settings.ts";
import { changeTables } from "./tables.ts";

/** A checked forecast with every default filled in. */
export interface Plan extends ForecastSettings {
  readonly rules: ForecastRules;
}

/** What a forecast takes from the file that it is in. */
interface FileDefaults {
  readonly rules?: string;
  readonly seed?: string;
  /** It lends its house rules and its party. */
  readonly scenario?: Scenario;
  book?(rules: string): Rulebook | undefined;
}

/** The keys of a forecast that only some rulesets read. */
const RULESET_KEYS = [...new Set(Object.values(FORECASTERS).flatMap(({ uses }) => uses))];

/** Reads what a `forecast` key holds. Bad input throws a `ScenarioError`. */
export function planOf(value: unknown, defaults: FileDefaults = {}, findings = new Findings(), at: Path = []): Plan {
  const entry = parse(forecastSchema, value ?? {}, at, findings);
  const rules =
    entry.rules ??
    ownRules(defaults.rules, entry.climate !== undefined) ??
    findings.refuse(
      [...at, "rules"],
      `${defaults.rules ? `${defaults.rules} has no daily weather of its own; give a "climate" to borrow some, or` : "is missing; give"} one of ${FORECAST_RULES.join(", ")}`,
    );
  const forecaster = forecasterOf({ rules, climate: entry.climate });
  for (const key of RULESET_KEYS) {
    const unless = forecaster.withClimate?.uses.includes(key) ? ' without a "climate"' : "";
    if (key in entry && !forecaster.uses.includes(key))
      findings.warn([...at, key], `does nothing in ${rules}${unless}`);
  }
  const used = Object.fromEntries(
    Object.entries(entry).filter(([key]) => forecaster.uses.includes(key)),
  ) as Partial<ForecastEntry>;
  const { scenario } = defaults;
  const book =
    scenario?.book.id === rules ? scenario.book : (defaults.book?.(rules) ?? RULESETS.find(({ id }) => id === rules));
  const kinds = forecaster.kinds(book);
  const tables = changeTables(forecaster, entry.tables, [...at, "tables"], findings);
  const partyLevel = used.partyLevel ?? (forecaster.partyOf && scenario && levelOnMap(scenario)) ?? 1;
  const members = forecaster.partyOf ? membersOf(entry, scenario) : [];
  const writtenParty = { members, level: used.partyLevel };
  const plan: Plan = {
    rules,
    book,
    kinds,
    tables,
    changes: changesFrom(forecaster.tables, tables),
    seed: entry.seed ?? defaults.seed ?? "1",
    days: entry.days,
    today: entry.today,
    units: entry.units,
    season: entry.season,
    start: startOf({ ...used, season: entry.season }, forecaster.months ?? EARTH_MONTHS, [...at, "start"], findings),
    // Open country by a river, where every event can happen.
    terrain: used.terrain ?? ["plains", "river"],
    band: used.band,
    climate: used.climate,
    // Higher up, only the tropics have thunderstorms.
    elevation: used.elevation ?? "sea-level",
    partyLevel,
    party: (book && forecaster.partyOf?.(filled(writtenParty, scenario, book), partyLevel, book)) ?? [],
    writtenParty,
    shelter: used.shelter ?? "none",
    wideView: used.wideView ?? false,
    distance: used.distance,
    speed: used.speed ?? 24,
    fronts: used.fronts ?? "press-on",
    choices: used.choices ?? [],
    rerolls: entry.rerolls,
    locks: entry.locks.map((lock, i) => ({
      ...lock,
      weather: lock.weather?.map((weather, j) => ({
        ...weather,
        kind: findings.pick([...at, "locks", i, "weather", j], `weather in ${rules}`, weather.kind, Object.keys(kinds)),
      })),
    })),
    warnings: findings.warnings,
  };
  checkPlan(plan, at, findings);
  forecaster.check?.(plan, tables, at, findings);
  findings.stopIfErrors();
  return plan;
}

/** The `partyLevel` that a forecast has to be given, if a change to the map's party is to leave its weather alone. */
export function levelToKeep(before: Scenario, after: Scenario): number | undefined {
  const entry = valueAt(after.source, "forecast");
  const rules = lookUp(String(valueAt(entry, "rules") ?? after.book.id), FORECAST_RULES);
  if (!entry || !rules || !FORECASTERS[rules].partyOf || valueAt(entry, "partyLevel")) return undefined;
  const [was, is] = [before, after].map((scenario) => levelOnMap(scenario) ?? 1);
  return was === is ? undefined : was;
}

/** With no list, the party is the map's. The ready party makes up the number, or stands in where there is only a level. */
function membersOf({ party, partyLevel, days = 0 }: ForecastEntry, scenario?: Scenario): readonly MemberEntry[] {
  if (Array.isArray(party)) return party;
  // A party that the file did not ask for stays within the limits.
  if (party === undefined && days > FORECAST_LIMITS.partyDays) return [];
  const onMap = scenario ? partyOnMap(scenario).map((creature) => ({ name: memberName(creature, scenario) })) : [];
  const size = party ?? Math.min(onMap.length || (partyLevel ? ROLES.length : 0), FORECAST_LIMITS.party);
  const members: MemberEntry[] = onMap.slice(0, size);
  for (let n = 0; members.length < size; n++) {
    const [kind, set] = [ROLES[n % ROLES.length], Math.floor(n / ROLES.length)];
    const name = capital(set > 0 ? `${kind} ${set + 1}` : kind);
    const isTaken = scenario?.creatures.some((one) => lookUp(name, [one.name, one.id]));
    if (!isTaken) members.push({ name, kind });
  }
  return members;
}

function filled(party: WrittenParty, scenario: Scenario | undefined, book: Rulebook): readonly MemberEntry[] {
  if (!scenario) return party.members;
  return creaturesOf(party.members, scenario).map((one, i) => filledFrom(one, party.members[i], scenario, book, party));
}

function checkPlan(plan: Plan, at: Path, findings: Findings): void {
  const { party, locks, choices, fronts, days = 0, distance = 0, speed } = plan;
  for (const [i, choice] of choices.entries())
    if (choices.findIndex(({ day }) => day === choice.day) < i)
      findings.error([...at, "choices", i, "day"], `day ${choice.day} has two choices`);
  if (distance === 0 && (choices.length > 0 || fronts !== "press-on"))
    findings.warn([...at, choices.length > 0 ? "choices" : "fronts"], 'does nothing without "distance"');
  for (const [i, lock] of locks.entries())
    if (locks.findIndex(({ day }) => day === lock.day) < i)
      findings.error([...at, "locks", i, "day"], `day ${lock.day} is locked twice`);
  if (party.length > 0 && days > FORECAST_LIMITS.partyDays)
    findings.error([...at, "days"], `with a party, a forecast takes at most ${FORECAST_LIMITS.partyDays} days`);
  if (distance / speed > FORECAST_LIMITS.journeyDays)
    findings.error([...at, "distance"], `a journey takes at most ${FORECAST_LIMITS.journeyDays} days in fair weather`);
}

/** Reads "12 Pharast", "Pharast 12" or "Pharast". */
function startOf(entry: Partial<ForecastEntry>, months: readonly string[], at: Path, findings: Findings): CalendarDate {
  const { start, season, year = 1 } = entry;
  if (start === undefined) return firstDayOf(season ?? "spring", year);
  const typed = start.replace(/\d+(st|nd|rd|th)?( of)?/i, "").trim();
  const month = months.indexOf(lookUp(typed, months) ?? findings.refuse(at, unknownName("month", typed, months)));
  const date = Number(/\d+/.exec(start)?.[0] ?? 1);
  if (date < 1 || date > monthLength(year, month))
    findings.refuse(at, `${months[month]} has days 1 to ${monthLength(year, month)}`);
  if (season && seasonOf(month) !== season) findings.refuse(at, `${months[month]} is not in ${season}`);
  return { year, month, date };
}
