import { writtenAttacks } from "./creatures.ts";
import type { Editable } from "./editable.ts";
import { keyOf, valueAt } from "./keys.ts";
import { loadLike } from "./load.ts";
import { DROPPED, Findings, fold, lookUp, type Path, type Problem, ScenarioError, unknownName } from "./problems.ts";
import type { Scenario } from "./scenario.ts";
import { isRecord } from "./schema/fields.ts";

/** New values by dotted path, such as `{"twister.damage": "3d10"}`. */
export type Variation = Readonly<Record<string, unknown>>;

const SECTIONS = ["hazards", "creatures", "weather"] as const;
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
      if (path[0] === "settings") file.push(["houseRules"], { settings: { [path[1]]: value } });
      // `vary` leaves out a key that would do nothing.
      else if (valueIn(source, path) !== undefined) places.push([placeFor(file, scenario, path), value]);
    }
  }
  const before = file.get([]);
  for (const [path, value] of places) file.set(path, value);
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
  if (!isInAttack(path)) return path;
  const attacks = valueAt(entry, "attacks");
  if (!attacks) file.set([section, index, key], writtenAttacks(scenario.creatures[index]));
  return isRecord(attacks) && nth === 0 ? path.filter((_, i) => i !== 3) : path;
}

function isInAttack([section, , key, nth]: Path): boolean {
  return section === "creatures" && key === "attacks" && typeof nth === "number";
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
      if (isInAttack(path)) {
        const attacks = valueIn(source, path.slice(0, 3)) || writtenAttacks(scenario.creatures[Number(path[1])]);
        setAt(source, path.slice(0, 3), [attacks].flat());
      }
      if (path[0] === "settings") setAt(source, ["houseRules", listAt("houseRules").push({}) - 1, ...path], value);
      else setAt(source, path, value);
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
      team: "team" in entry ? (entry.team ?? "party") : undefined,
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
        : (entry.team && fold(entry.team) === fold(name)) ||
          (section && (name === "*" || name === String(entry.index))),
    );
    const [key, nth, ...more] = rest.slice(length);
    const keys = fold(key) === "attacks" && /^\d+$/.test(nth) ? ["attacks", Number(nth), ...more] : rest.slice(length);
    if (matches.length > 0) return matches.map((entry) => [entry.section, entry.index, ...keys]);
  }
  const harmful = scenario.hazards.length > 0 ? "hazards" : "weather";
  if (!section && steps.length === 1 && scenario[harmful].length > 0)
    return scenario[harmful].map((_, index) => [harmful, index, steps[0]]);
  const problem = unknownName(
    "id",
    rest[0] ?? "",
    entries.map(({ id }) => id),
  );
  return new Findings(scenario.file).refuse(
    [typed],
    `${problem} A path is like twister.damage, mira.hp, settings.wallHp or rounds`,
  );
}
