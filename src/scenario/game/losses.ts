import type { Building, Part } from "../../engine/ground/pieces.ts";
import type { Setup } from "../../engine/setup.ts";
import type { Snapshot } from "../../engine/snapshots.ts";
import type { BuildingState } from "../../engine/world.ts";
import { cellNumber } from "../../grid/cell.ts";

/** What a building has lost, counted from the gates and the cells that are gone. */
export function lossesOf(
  { openings, walls, roof }: Building,
  { broken, roofless }: Pick<Snapshot, "broken" | "roofless">,
  { terrain }: Setup,
): Omit<BuildingState, "id" | "quality"> {
  const gone = (parts: readonly Part[]): number => parts.filter(({ gate }) => broken[gate]).length;
  return {
    openingsLost: gone(openings),
    roofLost: roof.filter((cell) => roofless[cellNumber(terrain.map, cell)]).length,
    wallsDown: gone(walls),
  };
}
