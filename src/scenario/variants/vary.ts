import { formatDice } from "../../dice/dice.ts";
import { damageDice, NotationError } from "../../dice/notation.ts";
import { withTypesOf } from "../../dice/typed.ts";
import { asWritten, isDice } from "../house-rules/changes.ts";
import { keyOf, valueAt } from "../keys.ts";
import { loadLike } from "../load.ts";
import { fold } from "../names.ts";
import { DROPPED, type Path, type Problem, ScenarioError } from "../problems.ts";
import type { Scenario } from "../scenario.ts";
import { isRecord } from "../schema/fields.ts";
import type { Editable } from "../text/editable.ts";
import { ABILITY_LISTS, pathsOf, SECTIONS } from "./paths.ts";

/** New values by dotted path, such as `{"twister.damage": "3d10"}`. */
export type Variation = Readonly<Record<string, unknown>>;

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
