import { rulesetOf } from "../../rules/index.ts";
import { HouseRules, type ReadRules } from "../house-rules/house-rules.ts";
import { slug } from "../names.ts";
import type { Findings, Path } from "../problems.ts";
import type { Scenario, ScenarioCreature } from "../scenario.ts";
import type { ScenarioFile } from "../schema/scenario.ts";
import { resolveCreature } from "./creatures.ts";
import { resolveHazard, resolveWeather } from "./hazards.ts";
import { resolveIntervention } from "./interventions.ts";
import { resolveMap } from "./map.ts";
import { resolveOptionalRules } from "./optional-rules.ts";
import { type Place, refuseUnusedKeys } from "./place.ts";
import { resolveTeams } from "./teams.ts";

/** Fills in the defaults and ties names to the things that they name. Pins are left to `resolvePins`. */
export function resolve(
  file: ScenarioFile,
  findings: Findings,
  readRules: ReadRules | undefined,
): Omit<Scenario, "source"> {
  const hex = (file.map.grid ?? rulesetOf(file.rules).grid) === "hex";
  const house = new HouseRules(file.rules, hex, new Map(file.rulesFiles), readRules);
  house.applyAll(file.houseRules, findings);
  findings.stopIfErrors();
  const { book } = house;
  const at = (...path: Path): Place => ({ book, hex, path, findings, unusedKeys: house.unusedKeys });
  const weather = file.weather.map((entry, i) => resolveWeather(entry, at("weather", i)));

  const newId = idMaker(
    [...file.creatures, ...file.hazards, ...weather, ...file.map.buildings, ...file.map.objects],
    findings,
  );
  const sheets = file.creatures.map((entry, i) =>
    resolveCreature(
      entry,
      newId(entry.id, entry.name ?? entry.kind ?? "creature", ["creatures", i]),
      at("creatures", i),
    ),
  );
  const { creatures, party } = resolveTeams(withRopes(sheets, findings), file, findings);
  const creatureIds = creatures.map(({ id }) => id);
  const hazards = file.hazards.map((entry, i) =>
    resolveHazard(entry, newId(entry.id, entry.name ?? entry.kind, ["hazards", i]), creatureIds, at("hazards", i)),
  );
  // These take their ids last, so that adding one renames nothing else.
  const map = resolveMap(file.map, newId, at("map"));
  // Weather that comes back keeps its id.
  for (const [i, { id }] of weather.entries())
    if (weather.findIndex((other) => other.id === id) === i) newId(id, id, ["weather", i]);
  const doorId = idMaker([], findings);
  for (const [i, { id }] of map.doors.entries()) doorId(id, "door", ["map", "doors", i]);
  refuseUnusedKeys(house.unusedKeys);
  findings.stopIfErrors();

  const cast = { book, map, creatures, hazards, weather };
  const section = file.table?.active ? "table" : "whatIf";
  const branch = file[section]?.active ? file[section] : undefined;
  const interventions = (holder: Pick<ScenarioFile, "interventions">, holderPath: Path): Scenario["interventions"] =>
    holder.interventions.map((entry, i) => {
      const path = [...holderPath, "interventions", i];
      return { ...resolveIntervention(entry, cast, at(...path)), path, line: findings.lineOf(path) };
    });
  const pins = (holder: Pick<ScenarioFile, "pins">, holderPath: Path): Scenario["pins"] =>
    holder.pins.map((entry, i) => {
      const path = [...holderPath, "pins", i];
      return { ...entry, path, line: findings.lineOf([...path, "value"]) };
    });
  const { description, seed, rounds, wind, snow } = file;
  return {
    file: findings.file,
    version: findings.version,
    name: file.name ?? findings.file?.replace(/^.*[\\/]|\.\w+$/g, "") ?? "Untitled",
    description,
    seed,
    rounds,
    wind,
    snow,
    ...cast,
    optionalRules: resolveOptionalRules(file, cast, findings),
    party,
    houseRules: house.names,
    rulesFiles: house.files,
    // A branch's pins come first, so that they win, and its interventions last.
    pins: [...(branch ? pins(branch, [section]) : []), ...pins(file, [])],
    interventions: [...interventions(file, []), ...(branch ? interventions(branch, [section]) : [])],
    whatIf: file.whatIf?.active,
    table: file.table?.active ? { round: file.table.round, turn: file.table.turn } : undefined,
    warnings: findings.warnings,
  };
}

function withRopes(sheets: readonly ScenarioCreature[], findings: Findings): ScenarioCreature[] {
  return sheets.map((sheet, i) => {
    if (sheet.ropedTo === undefined) return sheet;
    const others = sheets.filter((other) => other !== sheet).map(({ id }) => id);
    return { ...sheet, ropedTo: findings.pick(["creatures", i, "ropedTo"], "creature", sheet.ropedTo, others) };
  });
}

/** Checks that an id is used once, and makes one up for an entry that has none. */
function idMaker(
  entries: readonly { id?: string }[],
  findings: Findings,
): (id: string | undefined, name: string, path: Path) => string {
  const reserved = new Set(entries.map(({ id }) => id));
  const used = new Set<string>();
  return (given, name, path) => {
    const stem = slug(name);
    let id = given ?? stem;
    for (let n = 2; given === undefined && (used.has(id) || reserved.has(id)); n++) id = `${stem}-${n}`;
    if (used.has(id)) findings.error([...path, "id"], `the id "${id}" is used twice`);
    used.add(id);
    return id;
  };
}
