import { signal } from "@preact/signals";
import type { Editable } from "../../scenario/editable.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import type { TacticId } from "../../tactics/index.ts";
import { encounter, fight, playback } from "../current.ts";
import { makeMove, placeInGame } from "../table/moves.ts";
import type { NewCreature } from "./new-creatures.ts";
import { type Copied, copyOf, movePiece, type Play, paste, pathOf, removePiece } from "./pieces.ts";

/** Each tool's name, its key, and what to do with it. */
export const TOOLS = {
  select: [
    "Select",
    "v",
    "Click a piece for its numbers, or drag it. Drag the ground to pan. Click a door to open or shut it.",
  ],
  creature: ["Creature", "c", "Click the map to place one."],
  hazard: ["Hazard", "h", "Click the map to place one. It starts with a path across the party."],
  way: ["Path", "p", "Select a hazard or a creature, then drag out its path or route."],
  room: ["Room", "r", "Drag out a room, with walls and a roof. Then add a door."],
  walls: ["Wall", "w", "Drag from one corner to another."],
  doors: ["Door", "d", "Click a wall, or drag along it."],
  windows: ["Window", "n", "Click a wall, or drag along it."],
  lowWalls: ["Fence", "l", "Drag from one corner to another."],
  solid: ["Solid", "s", "Paint cells that nothing can enter."],
  difficult: ["Difficult", "g", "Paint ground that costs double."],
  fire: ["Fire", "i", "Paint burning cells."],
  roofs: ["Roof", "o", "Drag out an area that the weather cannot reach."],
  cellars: ["Cellar", "b", "Drag out an area that is safe from funnels."],
  erase: ["Erase", "e", "Drag over pieces, walls or painted cells."],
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

/** Like the clipboard, it outlives its encounter. `text` is what stands for it there, unless the browser refused. */
let copied: { readonly piece: Copied; text: string | undefined } | undefined;

/** Makes a change that adds a piece, and selects that piece. */
export function add(change: (file: Editable, scenario: Scenario, play: Play) => string): void {
  let id: string | undefined;
  const onShown = (): void => {
    playback().selected.value = id;
  };
  encounter().edit(
    (file, scenario) => {
      id = change(file, scenario, encounter().content.value);
    },
    { onShown },
  );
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
  const piece = selectedPiece();
  if (piece) add((file, scenario, play) => paste(file, scenario, piece, play));
}

export function deleteSelected(): void {
  const id = playback().selected.value;
  if (id !== undefined && encounter().edit((file, scenario) => removePiece(file, scenario, id)))
    playback().selected.value = undefined;
}

export function nudgeSelected(right: number, down: number): void {
  const id = playback().selected.value ?? "";
  const now = placeInGame(id);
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
