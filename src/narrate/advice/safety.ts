import type { Obstacle } from "../../advice/safety/cells.ts";
import type { Harm, HarmMeasure } from "../../advice/safety/counts.ts";
import { BANDS, type SafePlace, type SafetyMap, type SafetyShading, safetyAt } from "../../advice/safety/map.ts";
import { type Cell, sameCell } from "../../grid/cell.ts";
import { Grid } from "../../grid/grid.ts";
import { lastStep, placeOf } from "../../scenario/game/game.ts";
import type { Scenario, ScenarioCreature } from "../../scenario/scenario.ts";
import { capital, cellWords } from "../../scenario/words.ts";
import { whatIfNote } from "../briefing/what-if-note.ts";
import { estimateWords, largeCount, percent, thousands, valueWords } from "../figures.ts";
import { NO_FIGHTS } from "../odds/odds.ts";
import { Places } from "../places.ts";

export const MEASURE_WORDS: Record<HarmMeasure, string> = {
  damage: "expected damage",
  down: "chance of going down",
  dead: "chance of dying",
};

const OBSTACLE_WORDS: Record<Obstacle, string> = {
  wall: "no room, since a wall or a closed door runs through that place",
  solid: "no room, since a solid cell is there",
  object: "no room, since an object is there",
  creature: "no room, since another creature is there",
  edge: "no room on the map",
  pin: "no figures, since a pinned roll does not fit the fights from there",
};

export function creatureOf({ creatures }: Scenario, { creature }: SafetyMap): ScenarioCreature {
  return creatures.find(({ id }) => id === creature) as ScenarioCreature;
}

/** Where the map's creature starts, or where it stands in the game. */
export function presentCell(scenario: Scenario, map: SafetyMap): Cell {
  const inGame = scenario.game && lastStep(scenario.game).world.creatures.find(({ id }) => id === map.creature);
  return (inGame ?? creatureOf(scenario, map)).at;
}

/** "Mira's expected damage by round 6, from starting on each cell". */
export function safetyTitle(scenario: Scenario, { map, measure }: SafetyShading): string {
  const { game, rounds } = scenario;
  const when = game ? `in rounds ${placeOf(game).round} to ${rounds}` : `by round ${rounds}`;
  return `${capital(creatureOf(scenario, map).name)}'s ${MEASURE_WORDS[measure]} ${when}, from each cell`;
}

/** Which of a large creature's cells has the figure. */
export function footprintNote(scenario: Scenario, map: SafetyMap): string | undefined {
  const { name, footprint } = creatureOf(scenario, map);
  if (footprint === 1) return undefined;
  const cell = new Grid(scenario.map.layout).hex ? 'the hex that it is "at"' : "its top-left square";
  return `${capital(name)} covers several cells, and each figure is on ${cell}.`;
}

/** The least value of each band: "0", ">0", "5", "10"… */
export function bandWords({ step, measure }: SafetyShading): string[] {
  return Array.from({ length: BANDS }, (_, band) =>
    band < 2
      ? ["0", ">0"][band]
      : `${valueWords((band - 1) * step, measure !== "damage")}${band === BANDS - 1 ? "+" : ""}`,
  );
}

function harmWords({ damage, down, dead }: Harm, only?: HarmMeasure): string {
  const words = {
    damage: `${estimateWords(damage, false)} damage`,
    down: `down ${estimateWords(down, true)}`,
    dead: `dead ${estimateWords(dead, true)}`,
  };
  return only ? words[only] : Object.values(words).join(", ");
}

/** "12 (9 to 15) damage, down 4% (2 to 9), dead 0% (0 to 3), in 128 fights", or with `only` one of the three. */
export function cellSafetyWords(map: SafetyMap, at: Cell, only?: HarmMeasure): string {
  const cell = safetyAt(map, at);
  if (cell.state === "blocked") return OBSTACLE_WORDS[cell.by];
  if (cell.state === "unknown") return "no fights yet";
  const figures = `${harmWords(cell, only)}, in ${largeCount(cell.fights, "fight")}`;
  return cell.state === "measured" ? figures : `estimated from ${cellWords(cell.from)}, which has ${figures}`;
}

const placeNames = new WeakMap<Scenario, Places>();

/** "in the barn, at [14, 4]". */
export function safePlaceName(scenario: Scenario, map: SafetyMap, { at }: SafePlace): string {
  const places = placeNames.get(scenario) ?? new Places(scenario);
  placeNames.set(scenario, places);
  return `${places.name(at, creatureOf(scenario, map).footprint)}, at ${cellWords(at)}`;
}

export function safePlaceWords(place: SafePlace): string {
  const around =
    place.size > 1
      ? ` ${largeCount(place.size - 1, "cell")} around it ${place.size > 2 ? "look" : "looks"} about as safe.`
      : "";
  const fights = largeCount(place.fights, place.isChecked ? "fresh fight" : "fight");
  if (place.damage.value > 0 || place.down.value > 0) return `${harmWords(place)}, in ${fights}.${around}`;
  return `no damage in ${fights}, so the chance of any is at most ${percent(place.down.hi)}.${around}`;
}

export function presentCellSentence(scenario: Scenario, map: SafetyMap): string {
  const [{ name }, at] = [creatureOf(scenario, map), presentCell(scenario, map)];
  // If the cell is also listed among the safest places, two sets of figures for it would disagree.
  const checked = map.safest.find((place) => place.isChecked && sameCell(place.at, at));
  const words = checked
    ? `${harmWords(checked)}, in ${largeCount(checked.fights, "fresh fight")}`
    : cellSafetyWords(map, at);
  return `Where ${name} ${scenario.game ? "stands" : "starts"}, at ${cellWords(at)}: ${words}.`;
}

export function safetyEffortWords({ trials, seed, ended, open, measured, safest }: SafetyMap): string {
  const why = { budget: "", cancelled: ", stopped early", running: " so far" }[ended];
  const cells =
    measured === open
      ? `All ${largeCount(open, "cell")} with room are measured.`
      : `Of ${largeCount(open, "cell")} with room, ${thousands(measured)} ${measured === 1 ? "is" : "are"} measured.`;
  const isUnchecked = ended !== "running" && safest.some(({ isChecked }) => !isChecked);
  const check = isUnchecked
    ? " The safest places were not checked on fresh seeds, and may be worse than they look."
    : "";
  return `${largeCount(trials, "fight")}${why}, from seed ${seed}/0. ${cells} Intervals are 95%.${check}`;
}

/** The safest places, the creature's own cell, and how much all that rests on. */
export function safetySentences(scenario: Scenario, map: SafetyMap): string[] {
  if (map.trials === 0) return [NO_FIGHTS];
  const { name } = creatureOf(scenario, map);
  const places = map.safest.map(
    (place, i) =>
      `${i === 0 ? `${capital(name)} is safest` : "Next,"} ${safePlaceName(scenario, map, place)}: ${safePlaceWords(place)}`,
  );
  return [...places, presentCellSentence(scenario, map), safetyEffortWords(map), ...whatIfNote(scenario)];
}
