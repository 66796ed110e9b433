import { formatDice } from "../dice/dice.ts";
import { damageDice, NotationError } from "../dice/notation.ts";
import { withTypesOf } from "../dice/typed.ts";
import { asWritten, isDice } from "./changes.ts";
import type { Editable } from "./editable.ts";
import { keyOf, valueAt } from "./keys.ts";
import { writtenOn } from "./knobs.ts";
import { loadLike } from "./load.ts";
import { DROPPED, Findings, fold, lookUp, type Path, type Problem, ScenarioError, unknownName } from "./problems.ts";
import type { Scenario, ScenarioCreature } from "./scenario.ts";
import { isRecord } from "./schema/fields.ts";

/** New values by dotted path, such as `{"twister.damage": "3d10"}`. */
export type Variation = Readonly<Record<string, unknown>>;

const SECTIONS = ["hazards", "creatures", "weather"] as const;
const ABILITY_LISTS = ["attacks", "heals"] as const;
const TOP_KEYS = ["rounds", "snow", "wind"];

/** The scenario with some numbers changed. It is checked as a file would be. */
export function vary(scenario: Scenario, variation: Variation): Scenario {
  const edits = Object.entries(variation).map(([typed, value]) => ({ paths: pathsOf(scenario, typed), value }));
  let attempt = loadEdited(scenario, edits);
  // A path for many hazards passes over those in which it would do nothing, so long as it acts in one.
  const { problems } = attempt;
  const acts = (path: Path): boolean => !problems.some((one) => one.sinceVersion1 && isSamePath(one.path, path));
  const acting = edits.map(({ paths, value }) => ({ paths: paths.filter(acts), value }));
  if (problems.length > 0 && acting.every(({ paths }) => paths.length > 0)) attempt = loadEdited(scenario, acting);
  if (attempt.variant && attempt.problems.length === 0) return attempt.variant;
  throw new ScenarioError(`${scenario.file ?? "the scenario"} with ${variationWords(variation)}`, attempt.problems);
}

/** Makes the same change as `vary` in the scenario's text, and leaves the rest of that as it was written. */
export function writeVariation(file: Editable, scenario: Scenario, variation: Variation): void {
  const { source } = vary(scenario, variation);
  const places: [Path, unknown][] = [];
  for (const [typed, value] of Object.entries(variation)) {
    for (const path of pathsOf(scenario, typed)) {
      if (path[0] === "settings")
        file.push(
          ["houseRules"],
          path.reduceRight((inner, key) => ({ [key]: inner }), value),
        );
      // `vary` leaves out a key that would do nothing.
      else if (valueIn(source, path) !== undefined) {
        places.push([placeFor(file, scenario, path), keepingTypes(scenario, path, value)]);
        if (leavesRoute(scenario, path, value)) file.set([...path.slice(0, 2), "route"], undefined);
      }
    }
  }
  const before = file.get([]);
  for (const [path, value] of places) file.set(path, value ?? undefined);
  // An alias follows its anchor, but the change is meant for the anchor alone.
  const asked = places.map(([path]) => path);
  for (const path of differences(before, file.get([]), []))
    if (!asked.some((one) => isSamePath(one.slice(0, path.length), path.slice(0, one.length))))
      file.set(path, valueIn(before, path));
}

/** Spells out as much of the text as it takes to hold this path, and returns the path as the text has it. */
function placeFor(file: Editable, scenario: Scenario, path: Path): Path {
  const [section, index, key, nth] = path;
  if (typeof index !== "number") return path;
  file.list([section]);
  const entry = file.get([section, index]);
  if (section === "weather" && typeof entry === "string") file.set([section, index], { kind: entry });
  if (!isInAbility(path)) return path;
  for (const [own, value] of inherited(scenario, path, entry)) file.set([section, index, own], value);
  return isRecord(valueAt(entry, String(key))) && nth === 0 ? path.filter((_, i) => i !== 3) : path;
}

function isInAbility([section, , key, nth]: Path): boolean {
  return section === "creatures" && ABILITY_LISTS.some((list) => list === key) && typeof nth === "number";
}

/**
 * What a creature has from its kind, and its entry must spell out before one ability can change. Its own list takes
 * the place of the kind's, and so loses a multiattack that names the kind's attacks.
 */
function inherited({ creatures }: Scenario, [, index, key]: Path, entry: unknown): [key: string, value: unknown][] {
  if (valueAt(entry, String(key))) return [];
  const { attacks, heals = [], multiattack } = creatures[Number(index)];
  if (key === "heals") return [["heals", asWritten(heals)]];
  const keepsNames = Array.isArray(multiattack) && !valueAt(entry, "multiattack");
  return [["attacks", asWritten(attacks)], ...(keepsNames ? [["multiattack", multiattack] as [string, unknown]] : [])];
}

/** A new amount that names no type of damage has those of the dice that it replaces. */
function keepingTypes(scenario: Scenario, [section, index, ...keys]: Path, value: unknown): unknown {
  const list = SECTIONS.find((name) => name === section);
  const entry = list && scenario[list][Number(index)];
  const old = entry && valueIn("rules" in entry ? entry.rules : entry, keys);
  if (!isDice(old) || !old.parts || (typeof value !== "string" && typeof value !== "number")) return value;
  try {
    const amount = damageDice(String(value));
    return amount.parts ? value : formatDice(withTypesOf(old, amount));
  } catch (error) {
    // Loading says what is wrong with it, unless it is "none".
    if (error instanceof NotationError) return value;
    throw error;
  }
}

/** A route cannot stay with any other tactic. */
function leavesRoute({ creatures }: Scenario, [section, index, key]: Path, value: unknown): boolean {
  const isTactic = section === "creatures" && fold(String(key)) === "tactic";
  return isTactic && creatures[Number(index)].tactic === "route" && fold(String(value)) !== "route";
}

function valueIn(root: unknown, path: Path): unknown {
  return path.reduce((at, step) => (Array.isArray(at) ? at[Number(step)] : valueAt(at, String(step))), root);
}

function differences(a: unknown, b: unknown, path: Path): Path[] {
  if (Array.isArray(a) && Array.isArray(b)) return b.flatMap((item, i) => differences(a[i], item, [...path, i]));
  if (isRecord(a) && isRecord(b)) return Object.keys(b).flatMap((key) => differences(a[key], b[key], [...path, key]));
  return a === b ? [] : [path];
}

function isSamePath(a: Path, b: Path): boolean {
  return fold(a.join(".")) === fold(b.join("."));
}

interface Edit {
  readonly paths: readonly Path[];
  readonly value: unknown;
}

/** A version 1 file may drop a key of its own, but a key that has just been asked for is a problem in any version. */
function loadEdited(scenario: Scenario, edits: readonly Edit[]): { variant?: Scenario; problems: readonly Problem[] } {
  const { warnings } = scenario;
  try {
    const variant = loadLike(scenario, sourceWith(scenario, edits));
    const asked = edits.flatMap(({ paths }) => paths);
    const isAsked = ({ path }: Problem): boolean =>
      asked.some((one) => isSamePath(one, path)) || !warnings.some((old) => isSamePath(old.path, path));
    const dropped = variant.warnings.filter((one) => one.sinceVersion1 && isAsked(one));
    return { variant, problems: dropped.map((one) => ({ ...one, message: one.message.replace(DROPPED, "") })) };
  } catch (error) {
    if (error instanceof ScenarioError) return { problems: error.problems };
    throw error;
  }
}

function sourceWith(scenario: Scenario, edits: readonly Edit[]): Record<string, unknown> {
  const source: Record<string, unknown> = JSON.parse(JSON.stringify(scenario.source));
  const listAt = (key: string): unknown[] => {
    const given = source[keyOf(source, key)];
    const list = Array.isArray(given)
      ? given
      : typeof given === "string" && given
        ? given.split(",")
        : given
          ? [given]
          : [];
    source[keyOf(source, key)] = list;
    return list;
  };
  const weather = listAt("weather");
  for (const [i, entry] of weather.entries()) if (typeof entry === "string") weather[i] = { kind: entry };
  for (const { paths, value } of edits) {
    for (const path of paths) {
      if (typeof path[1] === "number") listAt(String(path[0]));
      const entry = valueIn(source, path.slice(0, 2)) as Record<string, unknown>;
      if (isInAbility(path)) {
        for (const [own, numbers] of inherited(scenario, path, entry)) setAt(entry, [own], numbers);
        setAt(source, path.slice(0, 3), [valueIn(source, path.slice(0, 3))].flat());
      }
      if (leavesRoute(scenario, path, value)) delete entry[keyOf(entry, "route")];
      if (path[0] === "settings") setAt(source, ["houseRules", listAt("houseRules").push({}) - 1, ...path], value);
      else setAt(source, path, keepingTypes(scenario, path, value));
    }
  }
  return source;
}

export function variationWords(variation: Variation): string {
  return Object.entries(variation)
    .map(([path, value]) => `${path} = ${typeof value === "object" ? "…" : value}`)
    .join(", ");
}

function setAt(root: object, path: Path, value: unknown): void {
  let holder = root as Record<string, unknown>;
  for (const [i, step] of path.entries()) {
    const key = keyOf(holder, String(step));
    const old = Object.hasOwn(holder, key) ? holder[key] : undefined;
    const next = i === path.length - 1 ? value : isRecord(old) || Array.isArray(old) ? old : {};
    Object.defineProperty(holder, key, { value: next, enumerable: true, writable: true, configurable: true });
    holder = next as Record<string, unknown>;
  }
}

function dotted(path: string): string {
  return path.replace(/\[(\w+)\]/g, ".$1");
}

/** `party` is also the players' team by any other name, unless a team has that one. */
function teamNamesOf({ team }: ScenarioCreature, { party, creatures }: Scenario): string[] {
  const isParty = team === party && !creatures.some((other) => fold(other.team ?? "party") === "party");
  return isParty && team ? [team, "party"] : [team ?? "party"];
}

/** What a path calls all the hazards of one kind. */
export function everyOfKind(kind: string): string {
  return `every-${kind}`;
}

/** An attack or a heal goes by its place in the list, or by its name. */
function abilityPath(scenario: Scenario, index: number, keys: readonly string[], typed: string): Path {
  const [key, nth, ...more] = keys;
  const list = lookUp(key, ABILITY_LISTS);
  if (!list || nth === undefined) return keys;
  if (/^\d+$/.test(nth)) return [list, Number(nth), ...more];
  if (more.length === 0) return keys;
  const names = (scenario.creatures[index][list] ?? []).map(({ name }) => name);
  const name = lookUp(nth, names);
  if (name !== undefined) return [list, names.indexOf(name), ...more];
  // The one ability of an entry may be written with no list, as in `attacks.onMiss.damage`.
  if (isRecord(writtenOn(scenario, index, list))) return keys;
  return new Findings(scenario.file).refuse([typed], unknownName(list.slice(0, -1), nth, names));
}

/**
 * The places in the file that a typed path stands for. It starts with an id, a team, or a section and then an id, an
 * index or `*`. A path with none of those is for every hazard, or if there is none for every kind of weather.
 */
function pathsOf(scenario: Scenario, typed: string): Path[] {
  const steps = dotted(typed.trim()).split(".");
  const first = fold(steps[0]);
  if (["settings", "map", "whatif", "table"].includes(first)) return [[first, ...steps.slice(1)]];
  if (steps.length === 1 && TOP_KEYS.includes(first)) return [[first]];
  const section = lookUp(steps[0], SECTIONS);
  const entries = (section ? [section] : SECTIONS).flatMap((name) =>
    scenario[name].map((entry, index) => ({
      section: name,
      index,
      id: entry.id,
      teams: "team" in entry ? teamNamesOf(entry, scenario) : name === "hazards" ? [everyOfKind(entry.kind)] : [],
    })),
  );
  const rest = section ? steps.slice(1) : steps;
  // An id may itself hold dots or brackets.
  for (let length = rest.length - 1; length >= 1; length--) {
    const name = rest.slice(0, length).join(".");
    const id = lookUp(name, [...new Set(entries.map((entry) => dotted(entry.id)))]);
    const matches = entries.filter((entry) =>
      id
        ? dotted(entry.id) === id
        : entry.teams.some((team) => fold(team) === fold(name)) ||
          (section && (name === "*" || name === String(entry.index))),
    );
    const keys = rest.slice(length);
    if (matches.length > 0)
      return matches.map(({ section: list, index }) => [
        list,
        index,
        ...(list === "creatures" ? abilityPath(scenario, index, keys, typed) : keys),
      ]);
  }
  const harmful = scenario.hazards.length > 0 ? "hazards" : "weather";
  if (!section && steps.length === 1 && scenario[harmful].length > 0)
    return scenario[harmful].map((_, index) => [harmful, index, steps[0]]);
  const kind = lookUp(
    rest[0] ?? "",
    scenario.hazards.map((one) => one.kind),
  );
  const problem = kind
    ? `${kind} is a kind and not an id. For all hazards of that kind, write ${everyOfKind(kind)}.`
    : unknownName(
        "id",
        rest[0] ?? "",
        entries.map(({ id }) => id),
      );
  return new Findings(scenario.file).refuse(
    [typed],
    `${problem} A path is like twister.damage, mira.hp, settings.wallHp or rounds`,
  );
}
