import { hasLostRoof, hasLostWalls, isToppled } from "./ground.ts";
import type { Trial } from "./trial.ts";

// What an outcome can say of a building or an object.

export type Things = "buildings" | "objects";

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

const STANDS = /^(still )?(stands?|standing|stays? (up|standing)|survives?)\b/;

/** For each sort, its words with their tests, and the words that an error offers. */
export const THING_WORDS: Record<Things, { readonly tests: readonly [RegExp, Holds][]; readonly wanted: string }> = {
  buildings: {
    tests: [
      [/^(loses? (its |their |the |a )?roofs?|roof ?lost|roofless|unroofed)\b/, losesRoof],
      [/^keeps? (its |their |the )?roofs?\b/, not(losesRoof)],
      [/^(loses? (its |their |the |a )?walls?|walls ?down|falls?( down)?|collapses?|breaks?|broken)\b/, falls],
      [/^keeps? (its |their |the )?walls\b/, not(falls)],
      [STANDS, not(falls)],
      [/^(flattened|destroyed)\b/, isFlattened],
      [/^damaged\b/, isDamaged],
      [/^undamaged\b/, not(isDamaged)],
    ],
    wanted: "what befalls a building: loses its roof, keeps its roof, falls, stands, is flattened, is damaged",
  },
  objects: {
    tests: [
      [/^(toppled|topples?|felled|uprooted|overturned|falls?( down| over)?)\b/, topples],
      [STANDS, not(topples)],
      [/^smashed\b/, ({ world }, i) => world.objects[i].smashed],
    ],
    wanted: "what befalls an object: is toppled, stands, is smashed",
  },
};

/** After a plural, one of these alone asks how many. */
export const THINGS_COUNTED = /^(toppled|felled|smashed|standing|roofless|unroofed|flattened|destroyed|(un)?damaged)$/;
