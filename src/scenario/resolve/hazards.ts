import { isFloodSpec, type Way } from "../../engine/hazards/spec.ts";
import type { Course } from "../../engine/setup.ts";
import type { Cell } from "../../grid/cell.ts";
import { rulesetOf } from "../../rules/index.ts";
import type { HazardKind, Kind } from "../../rules/ruleset.ts";
import { changesFrom } from "../house-rules/changes.ts";
import { changeHazard, changeWeather } from "../house-rules/kinds.ts";
import { LIMITS } from "../limits.ts";
import { lookUp, unknownName } from "../names.ts";
import type { ScenarioHazard, ScenarioWeather } from "../scenario.ts";
import type { HazardEntry, WeatherEntry } from "../schema/scenario.ts";
import type { Place } from "./place.ts";

function kindOf(typed: string, what: string, kinds: Readonly<Record<string, Kind>>, { path, findings }: Place): string {
  const known = Object.keys(kinds);
  const hint = /^ef[\s-]?[0-5]$/i.test(typed) && 'needs "houseRules: ef-scale"';
  return lookUp(typed, known) ?? findings.refuse([...path, "kind"], hint || unknownName(what, typed, known));
}

export function resolveHazard(
  entry: HazardEntry,
  id: string,
  creatureIds: readonly string[],
  place: Place,
): ScenarioHazard {
  const {
    id: _,
    name,
    kind: typed,
    at,
    start,
    heading,
    moves: _moves,
    path,
    afterPath: _end,
    target: _target,
    within,
    hidden,
    ...numbers
  } = entry;
  const { book, hex } = place;
  const kind = kindOf(typed, "kind", book.hazards, place);
  const rules = changeHazard(book.hazards[kind], numbers, place);
  // Only the size on this grid counts, and how long it stays is the scenario's business, not a rule.
  const comparable = ({ size, lasts: __, ...rest }: HazardKind): object => ({
    size: size[hex ? "hex" : "square"],
    ...rest,
  });
  const course = courseOf(entry, isFloodSpec(rules) ? undefined : rules.moves, creatureIds, place);
  if (heading && !usesHeading(rules, course))
    place.findings.error(
      [...place.path, "heading"],
      'goes with "moves: straight" or "moves: downhill", or with a front that has "speed: 0"',
    );
  const common = {
    id,
    name,
    kind,
    at,
    size: rules.size[hex ? "hex" : "square"],
    changes: changesFrom(comparable(rulesetOf(book.id).hazards[rules.base ?? kind]), comparable(rules)),
    course,
    heading,
    start: start ?? (rules.warning ? 2 : 1),
    lasts: rules.lasts,
    ...(hidden && { hidden }),
  };
  if (!isFloodSpec(rules)) return { type: "funnel", ...common, rules, within };
  checkChannel([at, ...(path ?? [])], place);
  for (const key of ["afterPath", "within"] as const)
    if (entry[key]) place.findings.refuseSinceVersion1([...place.path, key], "does nothing in a flood");
  return { type: "flood", ...common, rules, within: undefined };
}

function usesHeading(rules: HazardKind, { moves }: Course): boolean {
  return (
    moves === "straight" ||
    moves === "downhill" ||
    (moves !== "path" && rules.speed === 0 && rules.across !== undefined)
  );
}

function checkChannel(points: readonly Cell[], { path, findings }: Place): void {
  const length = points
    .slice(1)
    .reduce((sum, [x, y], i) => sum + Math.max(Math.abs(x - points[i][0]), Math.abs(y - points[i][1])), 0);
  if (length === 0) findings.error([...path, "path"], "a flood needs a path, which is its channel");
  if (length > LIMITS.channel) findings.error([...path, "path"], `a channel is at most ${LIMITS.channel} cells long`);
}

function courseOf(
  entry: HazardEntry,
  own: Way | undefined,
  creatureIds: readonly string[],
  { path, findings }: Place,
): Course {
  const moves =
    entry.moves ??
    (entry.path
      ? "path"
      : entry.target
        ? "chase"
        : entry.heading && own !== "downhill"
          ? "straight"
          : (own ?? "random"));
  for (const [key, needs] of [
    ["path", "path"],
    ["afterPath", "path"],
    ["target", "chase"],
  ] as const) {
    if (entry[key] && moves !== needs)
      findings.error([...path, key], `goes with "moves: ${needs}", not with "moves: ${moves}"`);
  }
  if (moves === "path") {
    if (!entry.path?.length) findings.error([...path, "path"], "needs at least one cell to go to");
    return { moves, path: entry.path ?? [], afterPath: entry.afterPath ?? "wander" };
  }
  if (moves !== "chase") return { moves };
  return { moves, target: entry.target && findings.pick([...path, "target"], "creature", entry.target, creatureIds) };
}

export function resolveWeather(entry: WeatherEntry, place: Place): ScenarioWeather {
  const { id, kind: typed, start = 1, end, wind, ...numbers } = entry;
  const { book, path, findings } = place;
  const kind = kindOf(typed, `weather in ${book.id}`, book.weather, place);
  if (end !== undefined && end < start) findings.error([...path, "end"], `is before its start in round ${start}`);
  const rules = changeWeather(book.weather[kind], numbers, place);
  const changes = changesFrom(rulesetOf(book.id).weather[rules.base ?? kind], rules);
  return { id: id ?? kind, kind, start, end, wind, rules, changes };
}
