import { fold, lookUp, unknownName } from "../names.ts";
import { Findings, type Path } from "../problems.ts";
import type { Scenario, ScenarioCreature } from "../scenario.ts";
import { isRecord } from "../schema/fields.ts";
import { writtenOn } from "./knobs.ts";

// Which places in a file a typed path such as `twister.damage` stands for.

export const SECTIONS = ["hazards", "creatures", "weather"] as const;

export const ABILITY_LISTS = ["attacks", "heals"] as const;

const TOP_KEYS = ["rounds", "snow", "wind"];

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
export function pathsOf(scenario: Scenario, typed: string): Path[] {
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
