import { isInPlay } from "../../../engine/world.ts";
import type { Cell } from "../../../grid/cell.ts";
import { thingName } from "../../../narrate/words.ts";
import { compile } from "../../../scenario/compile/compile.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { paint } from "./map.ts";
import { type Play, worldOf } from "./play.ts";

/** The cells that nothing solid can go in, each with the reason. A game may have left a starting place empty. */
export function heldCells(scenario: Scenario, play: Play, exceptId?: string): Map<string, string> {
  const { creatures } = compile(scenario);
  const world = worldOf(play);
  const held = new Map<string, string>();
  const hold = (cells: readonly Cell[], reason: string): void => {
    for (const cell of cells) held.set(String(cell), reason);
  };
  const began = world ? "starts the fight there" : "is there";
  for (const object of scenario.map.objects)
    if (object.id !== exceptId) hold(object.cells, `${thingName(scenario, object)} ${began}`);
  for (const [i, { footprint, at }] of creatures.entries())
    hold(footprint.cells(at), `${scenario.creatures[i].name} ${began}`);
  for (const [i, state] of world?.creatures.entries() ?? [])
    if (creatures[i] && isInPlay(state))
      hold(creatures[i].footprint.cells(state.at), `${scenario.creatures[i].name} is there`);
  return held;
}

/** Returns a note on the cells that it had to leave clear, if there are any. */
export function paintSolid(file: Editable, scenario: Scenario, cells: readonly Cell[], play: Play): string | undefined {
  const held = heldCells(scenario, play);
  const isFree = (cell: Cell): boolean => !held.has(String(cell));
  paint(file, scenario, "solid", cells.filter(isFree));
  const reasons = new Map(cells.filter((cell) => !isFree(cell)).map((cell) => [held.get(String(cell)), cell]));
  const notes = [...reasons].map(([reason, cell]) => `[${cell.join(", ")}] is left clear, as ${reason}.`);
  return notes.join(" ") || undefined;
}
