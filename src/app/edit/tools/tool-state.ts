import { signal } from "@preact/signals";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { TacticId } from "../../../tactics/index.ts";
import { DEFAULT_BUILD } from "../changes/buildings.ts";
import type { NewCreature } from "./new-creatures.ts";

// The editor's tools, which of them is in use, and what each will place next.

/** Each tool's name, its key, and what to do with it. */
export const TOOLS = {
  select: [
    "Select",
    "v",
    "Click a piece, an object or a building for its numbers, then drag it. Drag the ground to pan. Click a door to open or shut it.",
  ],
  erase: [
    "Erase",
    "e",
    "Drag over walls, objects, painted cells or heights. A drag that starts on a piece takes pieces.",
  ],
  creature: ["Creature", "c", "Click the map to place one."],
  hazard: ["Hazard", "h", "Click the map to place one. It starts out towards the party."],
  way: ["Path", "p", "Select a hazard or a creature, then drag out its path or route."],
  room: ["Room", "r", "Drag out a building, with walls and a roof. Then add a door."],
  building: [
    "Building",
    "u",
    "Click a room or a low wall that is there already, or drag over its walls, so that a storm can wreck it.",
  ],
  object: ["Object", "t", "Click to place a tree, a cart or the like. Drag out an area for rows of them."],
  walls: ["Wall", "w", "Drag from one corner to another."],
  doors: ["Door", "d", "Click a wall, or drag along it."],
  windows: ["Window", "n", "Click a wall, or drag along it."],
  lowWalls: ["Fence", "l", "Drag from one corner to another."],
  solid: ["Solid", "s", "Paint cells that nothing can enter."],
  difficult: ["Difficult", "g", "Paint ground that costs double."],
  fire: ["Fire", "i", "Paint burning cells."],
  roofs: ["Roof", "o", "Drag out an area that the weather cannot reach."],
  cellars: ["Cellar", "b", "Drag out an area that is safe from tornadoes and their like."],
  height: ["Height", "m", "Drag out an area of ground. A difference of 2 or more is a cliff."],
  ditch: ["Ditch", "k", "Paint a ditch, 1 deep, for creatures to lie flat in."],
  stairs: ["Stairs", "a", "Paint cells at a cliff, by which it is walked with no check."],
  sand: ["Sand", "y", "Paint sand, over which a funnel can become a dust devil."],
  hide: [
    "Hide",
    "x",
    "Drag out a place to hide it from the players. Click a token, a door, an object, a label or a hidden place to hide or show it.",
  ],
} as const;

export type Tool = keyof typeof TOOLS;

export const TACTIC_WORDS: Record<TacticId, string> = {
  skirmish: "skirmish: fights, minds the storm",
  fight: "fight: stands its ground",
  rescue: "rescue: gets others to safety",
  shelter: "shelter: makes for cover",
  flee: "flee: runs from a hazard",
  still: "still: does nothing",
  route: "route: walks a line that you draw",
};

export const tool = signal<Tool>("select");

export const newCreature = signal<NewCreature>({ kind: "adventurer" });

export const newHazard = signal("tornado");

export const newBuild = signal(DEFAULT_BUILD);

export const newObject = signal("tree");

export const fenceBreaks = signal(true);

export const heightChange = signal<"raise" | "lower" | "set">("raise");

export const newHeight = signal(2);

// A tool's choice outlives an encounter, and the next one's house rules may lack it.

export const chosenBuild = ({ book }: Scenario): string =>
  Object.hasOwn(book.builds, newBuild.value) ? newBuild.value : DEFAULT_BUILD;

export const chosenHazard = ({ book }: Scenario): string =>
  Object.hasOwn(book.hazards, newHazard.value) ? newHazard.value : "tornado";

export const chosenObject = ({ book }: Scenario): string =>
  Object.hasOwn(book.objects, newObject.value) ? newObject.value : "tree";
