import { signal } from "@preact/signals";
import type { Cell } from "../../grid/cell.ts";
import { Grid } from "../../grid/grid.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import type { Editable } from "../../scenario/text/editable.ts";
import type { TacticId } from "../../tactics/index.ts";
import { encounter, fight, playback } from "../current.ts";
import { makeMove, placeInGame } from "../table/moves.ts";
import { DEFAULT_BUILD } from "./changes/buildings.ts";
import { duplicateObject, moveObject } from "./changes/objects.ts";
import { type Copied, copyOf, movePiece, type Play, paste, pathOf, removePiece, worldOf } from "./changes/pieces.ts";
import { placeOf, removeThings, type Thing, thingOf } from "./changes/things.ts";
import { moveBuilding, removeBuilding } from "./changes/whole-buildings.ts";
import type { NewCreature } from "./tools/new-creatures.ts";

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

/** Like the clipboard, it outlives its encounter. `text` is what stands for it there, unless the browser refused. */
let copied: { readonly piece: Copied; text: string | undefined } | undefined;

let lastAdded: string | undefined;

/** A new piece is selected for its form. Outside the editor, its card would cover the map unasked. */
export function deselectAdded(): void {
  const { selected } = playback();
  if (selected.peek() === lastAdded) selected.value = undefined;
  lastAdded = undefined;
}

/** Makes a change that adds a piece, and selects that piece. */
export function add(change: (file: Editable, scenario: Scenario, play: Play) => string | undefined): boolean {
  let id: string | undefined;
  const onShown = (): void => {
    playback().selected.value = lastAdded = id;
  };
  return encounter().edit(
    (file, scenario) => {
      id = change(file, scenario, encounter().content.value);
    },
    { onShown },
  );
}

/** Changes a building or an object, if there is one of this id. */
export function editThing(
  id: string,
  change: (file: Editable, scenario: Scenario, thing: Thing, play: Play) => void,
  group?: string,
): boolean {
  return encounter().edit(
    (file, scenario) => {
      const thing = thingOf(scenario, id);
      if (thing) change(file, scenario, thing, encounter().content.value);
    },
    { group },
  );
}

/** As far as from one cell to another. */
export function moveThing(file: Editable, scenario: Scenario, thing: Thing, from: Cell, to: Cell, play: Play): void {
  if ("build" in thing) moveBuilding(file, scenario, thing, from, to, play);
  else {
    const grid = new Grid(scenario.map.layout);
    moveObject(file, scenario, thing, grid.step(placeOf(thing, worldOf(play)), grid.offset(from, to)), play);
  }
}

function selectedThing(): Thing | undefined {
  return thingOf(encounter().scenario.value, playback().selected.value);
}

function selectedPiece(): Copied | undefined {
  const { content, timeline } = fight.value ?? {};
  return timeline && copyOf(timeline.layout.scenario, playback().selected.value, content);
}

/** The clipboard gets a line for it, so that a paste can tell whether something else was copied since. */
export async function copySelected(): Promise<void> {
  const piece = selectedPiece();
  if (!piece) return;
  const text = `${piece.name ?? piece.id} (a piece in Stormgrid)`;
  const own: typeof copied = { piece, text };
  copied = own;
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    own.text = undefined;
  }
}

/** Pastes the copied piece, unless the clipboard has moved on. Returns whether it did. */
export function pasteCopied(clipboard: string): boolean {
  const { piece, text } = copied ?? {};
  if (!piece || (text === undefined ? clipboard.includes("\t") : clipboard !== text)) return false;
  add((file, scenario, play) => paste(file, scenario, piece, play));
  return true;
}

export function duplicateSelected(): void {
  const [piece, thing] = [selectedPiece(), selectedThing()];
  if (piece) add((file, scenario, play) => paste(file, scenario, piece, play));
  else if (thing && "kind" in thing) add((file, scenario, play) => duplicateObject(file, scenario, thing, play));
}

export function deleteSelected(): void {
  const id = playback().selected.value;
  if (id === undefined) return;
  const isRemoved = encounter().edit((file, scenario) => {
    const thing = thingOf(scenario, id);
    if (!thing) removePiece(file, scenario, id);
    else if ("build" in thing) removeBuilding(file, scenario, thing);
    else removeThings(file, scenario, "objects", [thing]);
  });
  if (isRemoved) playback().selected.value = undefined;
}

export function nudgeSelected(right: number, down: number): void {
  const id = playback().selected.value ?? "";
  const [now, thing] = [placeInGame(id), selectedThing()];
  if (thing) {
    const [x, y] = "at" in thing ? thing.at : thing.cells[0];
    editThing(
      id,
      (file, scenario, one, play) => moveThing(file, scenario, one, [x, y], [x + right, y + down], play),
      `nudge ${id}`,
    );
    return;
  }
  if (now) {
    makeMove({ do: "move", on: id, to: [now[0] + right, now[1] + down] });
    return;
  }
  encounter().edit(
    (file, scenario) => {
      const path = pathOf(scenario, id);
      const [x, y] = path ? scenario[path[0]][path[1]].at : [0, 0];
      movePiece(file, scenario, id, [x + right, y + down]);
    },
    { group: `nudge ${id}` },
  );
}
