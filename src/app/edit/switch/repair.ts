import type { Rulebook } from "../../../rules/ruleset.ts";
import { valueAt, withKeys } from "../../../scenario/keys.ts";
import { loadLike } from "../../../scenario/load.ts";
import { DROPPED, type Path, type Problem, ScenarioError } from "../../../scenario/problems.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import { isRecord } from "../../../scenario/schema/fields.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { asList, entriesAt } from "../changes/entries.ts";

// After a switch, takes out of the file the numbers, pins and interventions that the loader no longer accepts.

/** Without these an entry is not what it was, so the switch is refused instead. */
const ESSENTIAL = ["at", "path", "route", "kind", "id", "within"];

/** Only the rules, the weather and the hazards' numbers, on an empty map. */
function kindsOnly(source: unknown): Record<string, unknown> {
  const hazards = (valueAt(source, "hazards") || []) as unknown[];
  const course = { moves: undefined, heading: undefined, target: undefined, within: undefined };
  const unplaced = { at: [0, 0], path: [[1, 1]], ...course };
  return {
    ...Object.fromEntries(
      ["version", "rules", "houseRules", "rulesFiles", "weather"].map((key) => [key, valueAt(source, key)]),
    ),
    map: { grid: valueAt(valueAt(source, "map"), "grid"), width: 1, height: 1 },
    hazards: hazards.map((hazard) => withKeys(hazard, unplaced)),
  };
}

/** A source's ruleset with its presets and files, but none of the house rules that are written in it. */
export function bookUnderOwnRules(like: Scenario, source: unknown): Rulebook {
  const houseRules = asList(valueAt(source, "houseRules")).filter((entry) => !isRecord(entry));
  return loadLike(like, { ...kindsOnly(source), houseRules, weather: [], hazards: [] }).book;
}

/** The loader counts a lone block of house rules, or a lone kind of weather, as a list of one. */
function inFile(file: Editable, path: Path): Path {
  return path[1] === 0 && isRecord(file.get(path.slice(0, 1))) ? path.toSpliced(1, 1) : path;
}

/** What has to go for a problem to go, and what to call it. */
function causeOf(file: Editable, { path }: Problem): { path: Path; words: string } | undefined {
  const list = path.findIndex((step) => step === "pins" || step === "interventions");
  if (list >= 0) {
    const entry = path.slice(0, list + 2);
    const [roll, action, on] = ["roll", "do", "on"].map((key) => file.get([...entry, key]));
    return {
      path: entry,
      words: path[list] === "pins" ? `a pinned ${roll ?? "roll"}` : `the GM's "${action}" on ${on}`,
    };
  }
  const isHouseRule = path[0] === "houseRules";
  if (!isHouseRule && !["creatures", "hazards", "weather"].includes(String(path[0]))) return undefined;
  if (!isHouseRule && ESSENTIAL.includes(String(path[2]))) return undefined;
  const owner = path.slice(0, isHouseRule && path[2] !== "settings" ? 4 : isHouseRule ? 3 : 2);
  // A key that is missing is no use to remove, so what lacks it goes.
  for (let depth = path.length; depth > (isHouseRule ? 2 : owner.length); depth--) {
    const part = inFile(file, path.slice(0, depth));
    const value = file.get(part);
    if (value === undefined) continue;
    const names = ["name", "id", "kind"].map((key) => file.get([...inFile(file, owner), key]));
    const whose = isHouseRule ? `the house rule for ${owner.at(-1)}` : names.find(Boolean);
    const keys = path.slice(owner.length, depth).filter((step) => typeof step === "string");
    const typed = typeof value === "string" ? ` ${value}` : "";
    return { path: part, words: keys.length > 0 ? `${keys.join(".")}${typed} of ${whose}` : String(whose) };
  }
  return undefined;
}

/** Loads the file, or only its kinds, and leaves out what stands in the way. Throws if that is not enough. */
export function loadLeavingOut(
  file: Editable,
  before: Scenario,
  part: "all" | "kinds" = "all",
): { scenario: Scenario; account: string[] } {
  const leftOut = new Set<string>();
  const wereDropped = before.warnings.filter(({ sinceVersion1 }) => sinceVersion1).map(({ path }) => String(path));
  for (;;) {
    const source = file.get([]) as object;
    // A branch that is not on show has to fit as well.
    const branch = valueAt(source, "whatIf");
    const whole = isRecord(branch) ? withKeys(source, { whatIf: withKeys(branch, { active: true }) }) : source;
    try {
      const scenario = loadLike(before, part === "all" ? whole : kindsOnly(source));
      const dropped = scenario.warnings.filter((one) => one.sinceVersion1 && !wereDropped.includes(String(one.path)));
      if (dropped.length > 0) throw new ScenarioError(scenario.file, dropped);
      return { scenario, account: leftOut.size > 0 ? [`Left out: ${[...leftOut].join("; ")}.`] : [] };
    } catch (error) {
      const [problem] = error instanceof ScenarioError ? error.problems : [];
      const cause = problem && causeOf(file, problem);
      if (!cause) throw error;
      const index = cause.path.at(-1);
      if (typeof index === "number") file.splice(cause.path.slice(0, -1), index, 1);
      else file.set(cause.path, undefined);
      leftOut.add(`${cause.words} (${problem.message.replace(DROPPED, "").replace(/[;?].*/, "")})`);
    }
  }
}

/** Takes out the rules files that do not load under the file's ruleset, and returns their names. */
export function dropUnfitRulesFiles(file: Editable, before: Scenario): string[] {
  const [source, fit] = [kindsOnly(file.get([])), [] as unknown[]];
  const unfit = entriesAt(file, ["houseRules"]).filter(({ entry }) => {
    if (typeof entry !== "string") return false;
    try {
      loadLike(before, { ...source, houseRules: [...fit, entry], weather: [], hazards: [] });
      fit.push(entry);
      return false;
    } catch (error) {
      if (error instanceof ScenarioError) return true;
      throw error;
    }
  });
  for (const { path } of unfit.toReversed()) file.splice(["houseRules"], Number(path[1]), 1);
  return unfit.map(({ entry }) => String(entry));
}
