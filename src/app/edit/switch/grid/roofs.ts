import type { Cell } from "../../../../grid/cell.ts";
import { unroofedRooms, writtenAreas } from "../../../../importers/maps/rooms.ts";
import { Owners } from "../../../../scenario/resolve/owners.ts";
import type { ScenarioMap } from "../../../../scenario/scenario.ts";
import type { Editable } from "../../../../scenario/text/editable.ts";
import { includesOf } from "../../../../view/drawing/outline.ts";
import { setPlan } from "../../changes/written.ts";
import type { Overlay } from "./overlay.ts";

/** A new cell inside a slanting wall can lie over an old one outside it. Roofs those in a room that was roofed all over. */
export function keepRoofs(file: Editable, old: ScenarioMap, now: ScenarioMap, overlay: Overlay): void {
  if (old.roofs.length === 0) return;
  const { grid } = overlay;
  const [wasBare, isRoofed] = [unroofedRooms(old).flat(), now.roofs].map(includesOf);
  const holes = unroofedRooms(now)
    .filter((bare) => !bare.some((cell) => wasBare(overlay.source(cell))))
    .filter((bare) => bare.every((cell) => grid.neighbours(cell).some(isRoofed)))
    .flat();
  file.splice(["map", "roofs"], undefined, 0, ...writtenAreas(holes));
  const owners = new Owners(grid, now.buildings);
  const added = now.buildings.map((): Cell[] => []);
  for (const cell of holes.filter((one) => owners.ofCell(one) === undefined)) {
    const [owner] = grid.neighbours(cell).flatMap((next) => owners.ofCell(next) ?? []);
    added[owner]?.push(cell);
  }
  for (const [i, cells] of added.entries())
    if (cells.length > 0) setPlan(file, i, [...now.buildings[i].cells, ...cells]);
}
