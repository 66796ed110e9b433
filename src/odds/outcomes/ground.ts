import type { Cell } from "../../grid/cell.ts";
import { Grid } from "../../grid/grid.ts";
import type { ScenarioMap } from "../../scenario/scenario.ts";
import { hasLostRoof, hasLostWalls, isToppled } from "../counting/ground.ts";
import type { Trial } from "../counting/trial.ts";

// What an outcome can say of a building, an object, or a place that has a label.

export type Things = "buildings" | "objects" | "labels";

/** Where the map puts it. */
export function cellsOfThing(map: ScenarioMap, things: Things, index: number): readonly Cell[] {
  return things === "labels" ? [new Grid(map.layout).cellAt(map.labels[index].at)] : map[things][index].cells;
}

/** A hazard covers some of it. Any of the three can be that, or threatened. */
export const CROSSED = /^(crossed|hit|struck)\b/;

/** Whether it holds for the building or object of this index, at the end of the fight. */
type Holds = (trial: Trial, index: number) => boolean;

const not =
  (holds: Holds): Holds =>
  (trial, i) =>
    !holds(trial, i);

const losesRoof: Holds = ({ world }, i) => hasLostRoof(world.buildings[i]);
const falls: Holds = ({ world }, i) => hasLostWalls(world.buildings[i]);
const isFlattened: Holds = (trial, i) =>
  falls(trial, i) && trial.world.buildings[i].wallsDown >= trial.setup.ground.buildings[i].walls.length;
const isDamaged: Holds = (trial, i) =>
  losesRoof(trial, i) || falls(trial, i) || trial.world.buildings[i].openingsLost > 0;
const topples: Holds = ({ world }, i) => isToppled(world.objects[i]);

/** Of a building's walls or of its roof, whichever has fared worse. */
export function shareLost({ world, setup }: Trial, index: number): number {
  const [{ wallsDown, roofLost }, { walls, roof }] = [world.buildings[index], setup.ground.buildings[index]];
  return Math.min(1, Math.max(wallsDown / (walls.length || 1), roofLost / (roof.length || 1)));
}

/** More than a clipped corner, and less than every last wall. */
const isWrecked: Holds = (trial, i) => falls(trial, i) && shareLost(trial, i) >= 1 / 2;
const isSmashed: Holds = ({ world }, i) => world.objects[i].smashed;

const GOES = /^(go(es)?(?! down\b| over\b)|gone|wrecked|ruined|lost)\b/;
const FLATTENED = /^(flattened|destroyed)\b/;
/** These take more of a building than a touch. */
export const MOSTLY_LOST = new RegExp(`${GOES.source}|${FLATTENED.source}`);
const STANDS = /^(still )?(stands?|standing|stays? (up|standing)|survives?)\b/;

/** For each sort, its words with their tests, and the words that an error offers. */
export const THING_WORDS: Record<Things, { readonly tests: readonly [RegExp, Holds][]; readonly wanted: string }> = {
  buildings: {
    tests: [
      [/^(loses? (its |their |the |a )?roofs?|roof ?lost|roofless|unroofed)\b/, losesRoof],
      [/^keeps? (its |their |the )?roofs?\b/, not(losesRoof)],
      [
        /^(loses? (its |their |the |a )?walls?|walls ?down|falls?( down)?|(go(es)?|comes?) down|collapses?|breaks?|broken)\b/,
        falls,
      ],
      [/^keeps? (its |their |the )?walls\b/, not(falls)],
      [STANDS, not(falls)],
      [GOES, isWrecked],
      [FLATTENED, isFlattened],
      [/^damaged\b/, isDamaged],
      [/^(undamaged|untouched|spared)\b/, not(isDamaged)],
    ],
    wanted:
      "what befalls a building: loses its roof, keeps its roof, falls, stands, goes, is flattened, is damaged, is crossed, is threatened",
  },
  objects: {
    tests: [
      [/^(toppled|topples?|felled|uprooted|overturned|falls?( down| over)?|(go(es)?|comes?) (down|over))\b/, topples],
      [STANDS, not(topples)],
      [/^smashed\b/, isSmashed],
      [GOES, (trial, i) => topples(trial, i) || isSmashed(trial, i)],
    ],
    wanted: "what befalls an object: is toppled, stands, is smashed, goes, is crossed, is threatened",
  },
  labels: { tests: [], wanted: "what befalls a place: is crossed, is threatened" },
};

/** After a plural, one of these alone asks how many. */
export const THINGS_COUNTED =
  /^(toppled|felled|smashed|standing|roofless|unroofed|wrecked|flattened|destroyed|(un)?damaged)$/;
