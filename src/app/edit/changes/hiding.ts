import { partyOnMap } from "../../../forecast/map-party.ts";
import type { Cell, Point } from "../../../grid/cell.ts";
import { Grid } from "../../../grid/grid.ts";
import { patchFrom } from "../../../grid/patch.ts";
import type { Hideable, Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { includesOf } from "../../../view/drawing/outline.ts";
import { clearCells, paint } from "./map.ts";
import { listInMap } from "./written.ts";

// Changes to what the GM keeps from the players. No rule reads them, so a game at the table goes on as it was.

/** An entry of one of the scenario's lists. */
export interface Secret {
  readonly list: "creatures" | "hazards" | "objects" | "doors" | "labels";
  readonly index: number;
}

function entriesOf({ creatures, hazards, map }: Scenario, list: Secret["list"]): readonly Hideable[] {
  return list === "creatures" ? creatures : list === "hazards" ? hazards : map[list];
}

/** The creature, hazard or object of this id, if it is one that can be hidden. The party is always shown. */
export function secretOf(scenario: Scenario, id: string | undefined): Secret | undefined {
  if (partyOnMap(scenario).some((member) => member.id === id)) return undefined;
  const lists = { creatures: scenario.creatures, hazards: scenario.hazards, objects: scenario.map.objects };
  return (["creatures", "hazards", "objects"] as const)
    .map((list) => ({ list, index: lists[list].findIndex((one) => one.id === id) }))
    .find(({ index }) => index >= 0);
}

export function isHidden(scenario: Scenario, { list, index }: Secret): boolean {
  return entriesOf(scenario, list)[index].hidden === true;
}

export function setHidden(file: Editable, scenario: Scenario, { list, index }: Secret, hidden: boolean): void {
  if (list === "doors" && index >= listInMap(scenario, "doors").length)
    throw new Error('A door that is drawn in "rows" cannot be hidden. Erase it, and put one there with the Door tool.');
  const path = list === "creatures" || list === "hazards" ? [list] : ["map", list];
  file.set([...path, index, "hidden"], hidden || undefined);
}

export function setPlacesHidden(file: Editable, scenario: Scenario, cells: readonly Cell[], hidden: boolean): void {
  if (hidden) paint(file, scenario, "hidden", cells);
  else clearCells(file, scenario, ["hidden"], includesOf(cells), () => false);
}

/** All the hidden cells that are joined to the one at a point. There are none if that one is shown. */
export function hiddenPlaceAt({ map }: Scenario, point: Point): Cell[] {
  const [grid, isHiddenCell] = [new Grid(map.layout), includesOf(map.hidden)];
  return isHiddenCell(grid.cellAt(point)) ? patchFrom(grid, grid.cellAt(point), isHiddenCell) : [];
}
