import type { WindLimits } from "../../engine/ground/spec.ts";
import { type Area, areaAround, sameCell } from "../../grid/cell.ts";
import { groundStandings } from "../../narrate/briefing/ground-standings.ts";
import { listed } from "../../narrate/words.ts";
import type { BuildKind, Kind, ObjectKind } from "../../rules/ruleset.ts";
import type { ScenarioObject } from "../../scenario/scenario.ts";
import { capital, cellWords } from "../../scenario/words.ts";
import { type Fight, letterOf } from "../fight.ts";
import type { Idiom } from "../idiom.ts";
import { type Block, entry, type Maybe, present, type StatBlock, sentences } from "../model.ts";
import { failsUpTo, type Scope } from "../scope.ts";

// Buildings and objects: what each does, and the roll on which a wind takes it.

const MOST_PLACES = 12;

export function areaWords({ from, to }: Area): string {
  return sameCell(from, to) ? cellWords(from) : `${cellWords(from)} to ${cellWords(to)}`;
}

/** "1–42", "always" or "never", for each wind that makes a difference. */
function failWords(limits: WindLimits | undefined, winds: readonly number[]): string {
  const range = (most: number): string =>
    most === 100 ? "always" : most === 0 ? "never" : most === 1 ? "1" : `1–${most}`;
  const all = winds.map((mph) => failsUpTo(limits, mph));
  if (all.every((most) => most === all[0])) return range(all[0] ?? 0);
  return present(...all.map((most, i) => most > 0 && `${range(most)} at ${winds[i]} mph`)).join("; ");
}

function standingWords({ blocks, hides, slows, fixed, shelter }: ObjectKind): string {
  return (
    listed(
      present(
        blocks && "solid",
        blocks && hides && "opaque",
        slows && "difficult",
        fixed && "fixed",
        shelter && "a roof",
      ),
    ) || "no obstacle"
  );
}

function toppledWords(idiom: Idiom, { fixed, length, weight }: ObjectKind): string {
  const how = fixed ? (length ? `falls along ${idiom.length(length)}` : "falls") : "is thrown";
  return weight === 0 ? `${how}, harmlessly` : how;
}

function marksOf({ ours, base }: Kind, isChanged: boolean): string {
  return isChanged || base ? " (house rule)" : ours ? " (ours)" : "";
}

export interface ObjectGroup {
  readonly mark: string;
  readonly objects: readonly ScenarioObject[];
}

/** The objects that still stand, with a small letter for each sort. */
export function objectGroups({ scenario, world }: Fight): ObjectGroup[] {
  const groups = new Map<string, ScenarioObject[]>();
  for (const [i, object] of scenario.map.objects.entries()) {
    const key = JSON.stringify([object.kind, object.changes]);
    if (world.objects[i].status === "standing") groups.set(key, [...(groups.get(key) ?? []), object]);
  }
  const all = [...groups.values()];
  const marks: (string | undefined)[] = [];
  const lettersOf = ([{ rules }]: readonly ScenarioObject[]): string[] => [
    ...rules.name.toLowerCase().replace(/[^a-z]/g, ""),
  ];
  // Each has its initial if it can, the commonest first, and then any letter that is left.
  for (const choices of [
    (own: string[]) => own.slice(0, 1),
    (own: string[]) => [...own, ..."abcdefghijklmnopqrstuvwxyz"],
  ])
    for (const objects of all.toSorted((a, b) => b.length - a.length))
      marks[all.indexOf(objects)] ??= choices(lettersOf(objects)).find((letter) => !marks.includes(letter));
  return all.map((objects, i) => ({ mark: marks[i] ?? letterOf(26 + i).toLowerCase(), objects }));
}

function buildingTable(fight: Fight, { winds, collapses }: Scope): Maybe<Block> {
  const { scenario, setup, world, voice } = fight;
  const burns = setup.optional.shelters && fight.weather.some(({ rules }) => rules.shelter?.burns !== undefined);
  const rows = setup.ground.buildings.map(({ id, index, openings, roof, walls, cells }) => {
    const { rules, changes } = scenario.map.buildings[index];
    const { quality } = world.buildings[index];
    const fails = (parts: readonly unknown[], limits: WindLimits | undefined): string =>
      parts.length > 0 ? failWords(limits, winds) : "none";
    return [
      capital(voice.cause(id).replace(/^the /, "")) + (quality === null ? "" : ` (rolled ${quality})`),
      rules.name + (rules.flammable && burns ? ", can burn" : "") + marksOf(rules, changes.length > 0),
      areaWords(areaAround(cells)),
      ...(winds.length > 0
        ? [fails(openings, rules.openings), fails(roof, rules.roof), fails(walls, rules.walls)]
        : []),
    ];
  });
  const head = [
    "Building",
    "Build",
    "At",
    ...(winds.length > 0 ? ["Doors and windows fail on", "Roof fails on", "Walls fail on"] : []),
  ];
  // One that nothing can harm is only its walls and its roof.
  return rows.length > 0 && (winds.length + collapses.length > 0 || burns) && { type: "table", head, rows };
}

function objectTable(fight: Fight, { winds }: Scope): Maybe<Block> {
  const { scenario, world, idiom } = fight;
  const rows = objectGroups(fight).map(({ mark, objects }) => {
    const [{ rules, changes, footprint }] = objects;
    const places = objects.slice(0, MOST_PLACES).map((object) => {
      const { quality } = world.objects[scenario.map.objects.indexOf(object)];
      return sentences(object.name, cellWords(object.at), quality !== null && `(rolled ${quality})`);
    });
    const fails = failWords(rules.topples, winds);
    return [
      mark,
      capital(rules.name) + marksOf(rules, changes.length > 0),
      objects.length > MOST_PLACES ? `${objects.length} places on the map` : places.join(", "),
      present(idiom.room(footprint), standingWords(rules)).join(", "),
      ...(winds.length > 0 ? [fails, fails === "never" ? "stands" : toppledWords(idiom, rules)] : []),
    ];
  });
  const head = ["Mark", "Object", "At", "It is", ...(winds.length > 0 ? ["Fails on", "Then it"] : [])];
  return rows.length > 0 && { type: "table", head, rows };
}

export function thingBlocks(fight: Fight, scope: Scope): Block[] {
  const { scenario, setup, world, idiom } = fight;
  const { buildings, objects } = setup.ground;
  const mayFail = (limits: WindLimits | undefined): boolean => scope.winds.some((mph) => failsUpTo(limits, mph) > 0);
  const toppling = objects.filter(
    ({ rules, index }) => mayFail(rules.topples) && world.objects[index].status === "standing",
  );
  const losesRoof = buildings.some(({ rules, roof }) => roof.length > 0 && mayFail(rules.roof));
  const isTested =
    toppling.length > 0 || buildings.some(({ rules }) => [rules.openings, rules.roof, rules.walls].some(mayFail));
  const harm = fight.isGame
    ? groundStandings(scenario, world).filter((line) => !/: (undamaged|standing)$/.test(line))
    : [];
  const { windRounds } = idiom.rules;
  const entries = present(
    isTested &&
      entry(
        "Testing",
        "Roll a d100 for each the first time that a wind reaches it, and keep that roll. A part fails on the numbers shown, wherever the wind reaches it.",
        scope.has("gales") &&
          (windRounds > 1
            ? `Weather reaches one in ${windRounds} of the lines of ${idiom.cells} across the wind at the end of each round, and so all of them in ${windRounds} rounds.`
            : "Weather reaches all of them at the end of each round."),
      ),
    entry(
      "Buildings",
      losesRoof && "A roof that fails while the walls stand is lifted off, and harms nobody.",
      scope.collapses.length > 0 &&
        "Where walls fail, all under that roof or beside that wall face the collapse, unless they are in a cellar, and it leaves difficult ground. The rest of a roof falls once less than a quarter of its walls is left.",
    ),
    entry(
      "Objects",
      toppling.length > 0 && "One that fails goes in a rolled direction, or downwind in weather.",
      toppling.some(({ rules }) => rules.fixed) && "One that falls strikes all who are under it.",
      toppling.some(({ rules }) => !rules.fixed) &&
        "One that is thrown goes as far as that wind throws a creature, and strikes the first creature or wall.",
      scope.wreckage.length > 0 && "Whoever it strikes faces the wreckage, and it leaves difficult ground.",
    ),
    entry("So far", ...harm.map((line) => `${line}.`)),
  );
  return present(
    buildingTable(fight, scope),
    objectTable(fight, scope),
    entries.length > 0 && { type: "entries", entries },
  );
}

function limitWords(limits: WindLimits | undefined): string {
  return limits
    ? `Fails at ${limits[0]} mph at the least, ${limits[1]} as expected and ${limits[2]} at the most.`
    : "Never fails.";
}

const weightWords = (weight: number, what: string): string =>
  weight === 0 ? "It harms nobody." : `It deals ${weight === 1 ? "" : `${weight} times `}the dice of ${what}.`;

export function buildStatBlock({ name, ours, fence, flammable, openings, roof, walls, weight }: BuildKind): StatBlock {
  const entries = present(
    !fence && entry("Doors and windows", limitWords(openings)),
    !fence && entry("Roof", limitWords(roof), flammable && "It can burn."),
    entry(fence ? "Fence" : "Walls", limitWords(walls)),
    entry("Collapse", weightWords(weight, "a collapse")),
  );
  return {
    name: capital(name),
    about: sentences("Build.", ours && "Its numbers are Stormgrid's own."),
    entries,
    turn: [],
  };
}

export function objectStatBlock(idiom: Idiom, kind: ObjectKind): StatBlock {
  const { name, ours, size, topples, weight } = kind;
  const entries = present(
    entry("Standing", `${capital(standingWords(kind))}.`),
    entry(
      "Wind",
      limitWords(topples),
      topples && `Then it ${toppledWords(idiom, kind)}.`,
      topples && weight > 0 && weightWords(weight, "wreckage"),
    ),
  );
  return {
    name: capital(name),
    about: sentences(`${idiom.size(size)} object.`, ours && "Its numbers are Stormgrid's own."),
    entries,
    turn: [],
  };
}
