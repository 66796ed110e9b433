import { hasLostRoof, hasLostWalls, isToppled } from "../../odds/counting/ground.ts";
import type { Chances, Likelihood } from "../../odds/results.ts";
import { lastStep } from "../../scenario/game/game.ts";
import type { Scenario, ScenarioObject } from "../../scenario/scenario.ts";
import { capital, count } from "../../scenario/words.ts";
import { amount, percent } from "../figures.ts";
import { listed, thingName } from "../words.ts";

// The odds of buildings and objects, as rows of a table and as sentences.

/** `already` is for what has happened where a game at the table stands, and `none` for a part that it does not have. */
export type Loss = Likelihood | "already" | "none";

export interface BuildingRow {
  readonly id: string;
  readonly name: string;
  readonly isFence: boolean;
  readonly roof: Loss;
  readonly walls: Loss;
}

/** One object, or the rest of a kind with the mean number that are toppled. */
export type ObjectRow = { readonly id: string; readonly name: string } & (
  | { readonly toppled: Loss }
  | { readonly count: number; readonly mean: number }
);

/** Of one kind, at most so many objects have rows of their own. */
const MOST_OF_A_KIND = 3;
/** Sentences name about so many buildings, and so many objects or kinds of them. */
const MOST_NAMED = 2;

const chanceOf = (loss: Loss): number => (loss === "already" ? 1 : loss === "none" ? 0 : loss.p);
const sum = (numbers: readonly number[]): number => numbers.reduce((a, b) => a + b, 0);

/** A mean that is neither none nor all of them never reads as either. */
function meanCountWords(mean: number, all: number): string {
  if (mean === 0) return "none";
  if (mean < 0.05) return "under 0.1";
  return mean < all && amount(mean) === String(all) ? "nearly all" : amount(mean);
}

export function toppledWords({ mean, count: all }: { mean: number; count: number }): string {
  return mean === 0 ? "none" : mean === all ? "all" : `${meanCountWords(mean, all)} on average`;
}

/** A mean count as the subject of a verb. */
const withVerb = (mean: string, singular: string, plural: string): string =>
  `${mean} ${mean === "1" ? singular : plural}`;

export function rowName({ name }: BuildingRow | ObjectRow): string {
  return capital(name.replace(/^the /, ""));
}

export function buildingRows(scenario: Scenario, { buildings }: Chances): BuildingRow[] {
  const past = scenario.game && lastStep(scenario.game).world.buildings;
  return scenario.map.buildings.map((building, i) => {
    const isFence = building.rules.fence === true;
    return {
      id: building.id,
      name: thingName(scenario, building),
      isFence,
      roof: isFence ? "none" : past && hasLostRoof(past[i]) ? "already" : buildings[i].roofLost,
      walls: past && hasLostWalls(past[i]) ? "already" : buildings[i].wallsDown,
    };
  });
}

export function objectRows(scenario: Scenario, { objects: chances }: Chances): ObjectRow[] {
  const { objects } = scenario.map;
  const past = scenario.game && lastStep(scenario.game).world.objects;
  const isNamed = ({ id, name, kind }: ScenarioObject): boolean => name !== undefined || !id.startsWith(kind);
  return [...new Set(objects.map(({ kind }) => kind))].flatMap((kind): ObjectRow[] => {
    const all = objects.flatMap((object, i) => (object.kind === kind ? [i] : []));
    const named = all.filter((i) => isNamed(objects[i]));
    const apart = named.length > MOST_OF_A_KIND ? [] : all.length - named.length > 1 ? named : all;
    const rest = all.filter((i) => !apart.includes(i));
    const rows = apart.map((i): ObjectRow => {
      const toppled = past && isToppled(past[i]) ? "already" : chances[i].toppled;
      return { id: objects[i].id, name: thingName(scenario, objects[i]), toppled };
    });
    if (rest.length === 0) return rows;
    const { id, rules } = objects[rest[0]];
    const name = count(rest.length, `${apart.length > 0 ? "other " : ""}${rules.name}`);
    return [...rows, { id, name, count: rest.length, mean: sum(rest.map((i) => chances[i].toppled.p)) }];
  });
}

const inFights = (p: number): string => (p === 1 ? "in every fight" : `in ${percent(p)} of fights`);

function buildingSentence({ name, isFence, roof, walls }: BuildingRow): string {
  const who = capital(name);
  if (isFence) return `${who} is ${walls === "already" ? "already broken" : `broken ${inFights(chanceOf(walls))}`}.`;
  const parts = [
    ["its roof", roof],
    ["walls", walls],
  ] as const;
  const lost = parts.flatMap(([part, loss]) => (loss === "already" ? [part] : []));
  const [first, second] = parts.flatMap(([part, loss]) =>
    typeof loss === "object" && loss.p > 0 ? { part, ...loss } : [],
  );
  const coming =
    first &&
    (second?.p === first.p
      ? `loses its roof and walls ${inFights(first.p)}`
      : `loses ${first.part} ${inFights(first.p)}${second ? `, and walls in ${percent(second.p)}` : ""}`);
  const said = [lost.length > 0 && `has already lost ${listed(lost)}`, coming].filter(Boolean).join(", and ");
  return `${who} ${said}${chanceOf(walls) === 0 ? ", but its walls stand" : ""}.`;
}

function buildingSentences(rows: readonly BuildingRow[], most: number): string[] {
  const risk = ({ roof, walls }: BuildingRow): number => chanceOf(roof) + chanceOf(walls);
  const harmed = rows.filter((row) => risk(row) > 0).sort((a, b) => risk(b) - risk(a));
  // A last one is as quickly named as counted.
  const named = harmed.slice(0, harmed.length === most + 1 ? undefined : most);
  const others = rows.filter((row) => !named.includes(row));
  const sentences = named.map(buildingSentence);
  if (others.length === 0) return sentences;
  const noun = others.every(({ isFence }) => isFence) ? "fence" : "building";
  const counted = count(others.length, `${named.length > 0 ? "other " : ""}${noun}`);
  if (harmed.length > named.length) {
    const [roofs, walls] = (["roof", "walls"] as const).map((part) =>
      meanCountWords(sum(others.map((row) => chanceOf(row[part]))), others.length),
    );
    const losses =
      noun === "fence"
        ? withVerb(walls, "is broken", "are broken")
        : `${withVerb(roofs, "loses its roof", "lose their roofs")} and ${withVerb(walls, "loses walls", "lose walls")}`;
    return [...sentences, `Of the ${counted}, ${losses}, on average.`];
  }
  const who = others.length > MOST_NAMED ? `the ${counted}` : listed(others.map(({ name }) => name));
  return [...sentences, `${capital(who)} ${others.length > 1 ? "stand" : "stands"} in every fight.`];
}

function objectSentence(row: ObjectRow): string {
  if ("toppled" in row) {
    const when = row.toppled === "already" ? "already toppled" : `toppled ${inFights(chanceOf(row.toppled))}`;
    return `${capital(row.name)} is ${when}.`;
  }
  if (row.mean === row.count) return `The ${row.name} are toppled in every fight.`;
  return `Of ${row.name}, ${withVerb(meanCountWords(row.mean, row.count), "is", "are")} toppled on average.`;
}

function objectSentences(rows: readonly ObjectRow[]): string[] {
  const meanOf = (row: ObjectRow): number => ("toppled" in row ? chanceOf(row.toppled) : row.mean);
  const harmed = rows.filter((row) => meanOf(row) > 0);
  if (harmed.length === 0) return rows.length > 0 ? ["No object is toppled."] : [];
  if (harmed.length <= MOST_NAMED) return harmed.map(objectSentence);
  const all = sum(rows.map((row) => ("count" in row ? row.count : 1)));
  return [objectSentence({ id: "", name: count(all, "object"), count: all, mean: sum(rows.map(meanOf)) })];
}

/** A few, however many buildings and objects there are. Those most at risk are named. */
export function groundSentences(scenario: Scenario, chances: Chances): string[] {
  const rows = buildingRows(scenario, chances);
  return [
    ...buildingSentences(
      rows.filter(({ isFence }) => !isFence),
      MOST_NAMED,
    ),
    ...buildingSentences(
      rows.filter(({ isFence }) => isFence),
      0,
    ),
    ...objectSentences(objectRows(scenario, chances)),
  ];
}
