import { type Cell, sameCell } from "../../../grid/cell.ts";
import { Grid } from "../../../grid/grid.ts";
import { nearest } from "../../../grid/nearest.ts";
import { Footprint } from "../../../grid/shapes/footprint.ts";
import { lastStep } from "../../../scenario/game/game.ts";
import type { Scenario } from "../../../scenario/scenario.ts";
import type { Editable } from "../../../scenario/text/editable.ts";
import { Body } from "../../../view/layout.ts";
import { cellUnder, funnelCell } from "./pieces.ts";
import type { Play } from "./play.ts";

/** A middle that lies between cells always counts for the same one, so that sizes tried in turn do not make it creep. */
function middleCell(grid: Grid, size: number, at: Cell): Cell {
  const { x, y } = new Body(grid, size).middle(at);
  return grid.cellAt({ x: x + 0.01, y: y + 0.02 });
}

/** Moves a hazard's place and path, so that at a new size its centre is where it was. `scenario` has the old size. */
export function keepCentre(file: Editable, scenario: Scenario, index: number, size: number, play: Play): void {
  const { id, size: old, at, course, within } = scenario.hazards[index];
  if (size === old) return;
  const grid = new Grid(scenario.map.layout);
  const footprint = new Footprint(grid, size);
  const moved = (cell: Cell): Cell => {
    const middle = middleCell(grid, old, cell);
    const near = cellUnder(grid, size, grid.center(middle));
    const isCentred = (one: Cell): boolean => sameCell(middleCell(grid, size, one), middle);
    const centred = nearest(grid, near, 2, isCentred) ?? near;
    const inside = within && nearest(grid, centred, size, (one) => footprint.whollyIn(one, within));
    return funnelCell(scenario, size, inside ?? centred);
  };
  const played = play.game && lastStep(play.game).world.funnels.find((one) => one.id === id);
  // In a game, a new place would send it back to where it came in, and a new path to the first point.
  if (!played || played.phase === "coming") file.set(["hazards", index, "at"], moved(at));
  if (course.moves === "path" && !played?.waypoint) file.set(["hazards", index, "path"], course.path.map(moved));
}
