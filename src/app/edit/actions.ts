import type { Cell } from "../../grid/cell.ts";
import { Grid } from "../../grid/grid.ts";
import type { Scenario } from "../../scenario/scenario.ts";
import type { Editable } from "../../scenario/text/editable.ts";
import { encounter, fight, playback } from "../current.ts";
import { makeMove, placeInGame } from "../table/moves.ts";
import { type Copied, copyOf, paste } from "./changes/copying.ts";
import { duplicateObject, moveObject } from "./changes/objects.ts";
import { movePiece, pathOf } from "./changes/pieces.ts";
import { type Play, worldOf } from "./changes/play.ts";
import { removePiece } from "./changes/removing.ts";
import { placeOf, removeThings, type Thing, thingOf } from "./changes/things.ts";
import { moveBuilding, removeBuilding } from "./changes/whole-buildings.ts";

/**
 * The copied piece, which can be pasted into another encounter. `text` is what was put on the clipboard for it, unless
 * the browser refused.
 */
let copied: { readonly piece: Copied; text: string | undefined } | undefined;

let lastAdded: string | undefined;

/** A new piece is selected to show its form. Call this on leaving the editor, or its card would cover the map. */
export function deselectAdded(): void {
  const { selected } = playback();
  if (selected.peek() === lastAdded) selected.value = undefined;
  lastAdded = undefined;
}

/** Makes a change that adds a piece, and selects that piece. */
export function addAndSelect(change: (file: Editable, scenario: Scenario, play: Play) => string | undefined): boolean {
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

/** Moves a building or an object by the offset between two cells. */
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
  addAndSelect((file, scenario, play) => paste(file, scenario, piece, play));
  return true;
}

export function duplicateSelected(): void {
  const [piece, thing] = [selectedPiece(), selectedThing()];
  if (piece) addAndSelect((file, scenario, play) => paste(file, scenario, piece, play));
  else if (thing && "kind" in thing)
    addAndSelect((file, scenario, play) => duplicateObject(file, scenario, thing, play));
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
