import * as z from "zod";
import { ACTIONS } from "../../engine/actions/action.ts";
import { WAYS } from "../../engine/hazards/spec.ts";
import { OPTIONAL_RULES } from "../../engine/optional-rules.ts";
import { ROLLS } from "../../engine/rolls/names.ts";
import { PATH_ENDS } from "../../engine/setup.ts";
import { COMPASS } from "../../grid/compass.ts";
import { HEX_LAYOUTS } from "../../grid/grid.ts";
import { TACTICS, type TacticId } from "../../tactics/index.ts";
import { LIMITS } from "../limits.ts";
import { fold } from "../names.ts";
import { pictureSchema } from "../picture.ts";
import { ESTIMATES, GROUNDS, PRONOUNS } from "../scenario.ts";
import { tokenPictureSchema, tokenSchema } from "../token.ts";
import { CREATURE } from "./creature.ts";
import {
  area,
  cell,
  cellOrArea,
  clearable,
  decimal,
  either,
  flag,
  isRecord,
  keys,
  list,
  named,
  oneOf,
  point,
  several,
  text,
  versioned,
  whole,
} from "./fields.ts";
import { building, elevation, inCells, object } from "./ground.ts";
import { HAZARD } from "./hazards.ts";
import { houseRulesSchema, ruleset } from "./house-rules.ts";
import { condition } from "./perils.ts";
import { WEATHER } from "./weather.ts";

const round = whole(1, LIMITS.rounds);
export const seed = text(LIMITS.seedLength);
export const rounds = whole(0, LIMITS.rounds);

const line = list("points", point, LIMITS.wallSegments).refine(
  (points) => points.length >= 2,
  "a wall needs at least two points",
);
const wallHp = whole(1, LIMITS.hp).optional();
const wall = either(
  isRecord,
  keys("a wall, as {line: [points], hp: 30}", { line, hp: wallHp }),
  line.transform((points) => ({ line: points, hp: undefined })),
);
const lines = list("walls", wall, LIMITS.wallSegments).default([]);
const cells = list("cells or areas", cellOrArea, LIMITS.values).default([]);

const door = keys("a door, as {from: [x, y], to: [x, y]}", {
  id: text().optional(),
  from: point,
  to: point,
  open: flag.default(false),
  locked: flag.default(false),
  hp: wallHp,
  hidden: flag.optional(),
});

const label = keys("a label, as {at: [x, y], text: …}", { at: point, text: text(), hidden: flag.optional() });

const row = z.string('is empty; put a row that starts with "#" in quotes, or write the map as a block after "rows: |"');

export const mapSchema = keys("a map, such as {width: 40, height: 30}", {
  grid: oneOf("grid", ["square", "hex"]).optional(),
  layout: oneOf("layout", HEX_LAYOUTS).optional(),
  width: whole(1, LIMITS.mapSide).optional(),
  height: whole(1, LIMITS.mapSide).optional(),
  edge: oneOf("edge", ["open", "wall"]).default("open"),
  rows: either(Array.isArray, list("rows", row, LIMITS.values), z.string("must be rows of characters")).optional(),
  walls: lines,
  lowWalls: lines,
  windows: lines,
  doors: list("doors", door, LIMITS.doors).default([]),
  solid: cells,
  fire: cells,
  difficult: cells,
  roofs: cells,
  cellars: cells,
  warmth: cells,
  water: cells,
  stairs: cells,
  sand: cells,
  buildings: list("buildings", building, LIMITS.buildings).default([]),
  objects: list("objects", object, LIMITS.objects).default([]),
  elevation: list("heights", elevation, LIMITS.values).default([]),
  picture: pictureSchema.optional(),
  ground: oneOf("ground", GROUNDS).default("grass"),
  labels: list("labels", label, 200).default([]),
  hidden: cells,
});

const COMPASS_LETTERS = COMPASS.map((name) => name.replace(/(\w)\w+-?/g, "$1"));
const compass = z.preprocess(
  (value) => (typeof value === "string" ? (COMPASS[COMPASS_LETTERS.indexOf(fold(value))] ?? value) : value),
  oneOf("direction", COMPASS),
);

const creature = keys("a creature, such as {id: mira, at: [3, 4]}", {
  id: text().optional(),
  name: text().optional(),
  kind: text().optional(),
  pronoun: oneOf("pronoun", PRONOUNS).default("they"),
  team: text().optional(),
  at: cell,
  ...CREATURE,
  estimates: named("estimates", oneOf("estimate", ESTIMATES), 100).optional(),
  doubts: named("doubts", text(LIMITS.outcomeLength), LIMITS.doubts).optional(),
  picture: tokenPictureSchema.optional(),
  token: tokenSchema.optional(),
  hidden: flag.optional(),
  climbing: flag.default(false),
  prepared: flag.default(false),
  altitude: inCells(0).optional(),
  arrives: round.optional(),
  ropedTo: text().optional(),
  initiative: decimal(-1000, 1000).optional(),
  tactic: oneOf("tactic", Object.keys(TACTICS) as TacticId[]).optional(),
  route: list("cells", cell, LIMITS.waypoints).optional(),
});

const hazard = keys("a hazard, such as {kind: tornado, at: [3, 4]}", {
  id: text().optional(),
  name: text().optional(),
  kind: text(),
  at: cell,
  start: round.optional(),
  heading: compass.optional(),
  path: list("cells", cell, LIMITS.waypoints).optional(),
  afterPath: oneOf("end of a path", PATH_ENDS).optional(),
  target: text().optional(),
  within: area.optional(),
  hidden: flag.optional(),
  ...clearable(HAZARD),
  moves: oneOf("way of moving", [...WAYS, "path"]).optional(),
});

const weather = z.preprocess(
  (value) => (typeof value === "string" ? { kind: value } : value),
  keys("a kind of weather, such as rain or {kind: rain, start: 3}", {
    id: text().optional(),
    kind: text(),
    start: round.optional(),
    end: round.optional(),
    wind: compass.optional(),
    ...clearable(WEATHER),
  }),
);

export const PIN = {
  round: whole(0, LIMITS.rounds).optional(),
  by: text().optional(),
  on: text().optional(),
  roll: oneOf(
    "roll",
    Object.values(ROLLS).map(({ id }) => id),
  ).optional(),
  nth: whole(1, 1_000_000).optional(),
  value: whole(-1e9, 1e9),
};

const pin = keys("a pin, such as {roll: attack, value: 20}", PIN);

export const intervention = keys("an intervention, such as {round: 2, do: damage, on: mira, amount: 7}", {
  round,
  before: text().optional(),
  after: text().optional(),
  do: oneOf("action", ["move", "set-hp", "damage", "heal", "add", "end", "open", "close", ...ACTIONS]),
  on: text(),
  to: cell.optional(),
  condition: condition.optional(),
  hp: whole(-LIMITS.hp, LIMITS.hp).optional(),
  amount: whole(0, LIMITS.hp).optional(),
  critical: flag.optional(),
  damageType: text().optional(),
  target: text().optional(),
  with: text().optional(),
  climb: flag.optional(),
});

const CHANGES = {
  pins: list("pins", pin, LIMITS.pins).default([]),
  interventions: list("interventions", intervention, LIMITS.interventions).default([]),
};

export const scenarioSchema = versioned('a scenario, with the keys "rules" and "map"', {
  name: text().optional(),
  description: text(LIMITS.textLength).optional(),
  rules: ruleset,
  houseRules: several(
    "house rules",
    either(isRecord, houseRulesSchema, text(LIMITS.textLength)),
    LIMITS.rulesFiles,
  ).default([]),
  seed: seed.default("1"),
  rounds: rounds.default(10),
  map: mapSchema,
  weather: several("kinds of weather", weather, LIMITS.weather).default([]),
  optionalRules: several("optional rules", oneOf("optional rule", OPTIONAL_RULES), 20).default([]),
  wind: compass.optional(),
  snow: decimal(0, 1000).default(0),
  creatures: list("creatures", creature, LIMITS.creatures).default([]),
  party: text().optional(),
  neutral: several("teams", text(), LIMITS.creatures).default([]),
  hazards: list("hazards", hazard, LIMITS.hazards).default([]),
  ...CHANGES,
  whatIf: keys("a branch, with pins and interventions", { active: flag.default(true), ...CHANGES }).optional(),
  table: keys("a game at the table", {
    active: flag.default(true),
    round: round.default(1),
    turn: whole(0, 1000).default(0),
    ...CHANGES,
  }).optional(),
  game: keys("a recorded game", {
    active: flag.default(true),
    record: z.string("must be the record as the app wrote it"),
  }).optional(),
  rulesFiles: named("rules files", z.string("must be the file's text"), LIMITS.rulesFiles).default([]),
  /** Read by `forecast/`. No fight depends on it. */
  forecast: z.unknown().optional(),
});

/** A scenario file once the schema has read it. */
export type ScenarioFile = z.output<typeof scenarioSchema>;
export type MapEntry = ScenarioFile["map"];
export type CreatureEntry = z.output<typeof creature>;
export type HazardEntry = z.output<typeof hazard>;
export type WeatherEntry = z.output<typeof weather>;
export type InterventionEntry = z.output<typeof intervention>;
