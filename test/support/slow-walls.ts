import { inArea, mapArea } from "../../src/grid/cell.ts";
import { passesThrough, touches } from "../../src/grid/segment.ts";
import { gatesOf } from "../../src/grid/terrain/map-data.ts";

/** The rule for a blocked step, word for word and with nothing compiled. */
export function slowRules(plan, { doors, broken }, footprint) {
  const { grid } = footprint;
  const walls = [
    ...plan.walls,
    ...plan.windows,
    ...gatesOf(plan)
      .filter(({ low }, i) => !low && !doors[i] && !broken[i])
      .map(({ line }) => line),
  ];
  const blocks = plan.blocks.flatMap(({ cells }, i) => (broken[gatesOf(plan).length + i] ? [] : cells));
  const solids = new Set([...plan.solid, ...blocks].map(String));
  const isSolid = (cell) =>
    solids.has(String(cell)) ||
    (plan.edge === "wall" && !inArea(cell, mapArea(plan))) ||
    walls.some((wall) => passesThrough(wall, grid.center(cell)));
  const crosses = (a, b) => walls.some((wall) => touches(wall, { from: grid.center(a), to: grid.center(b) }));
  const fits = (at) => {
    const cells = footprint.cells(at);
    return cells.every(
      (cell) => !isSolid(cell) && !cells.some((other) => grid.steps(cell, other) === 1 && crosses(cell, other)),
    );
  };
  const canStep = (at, direction) =>
    fits(grid.step(at, direction)) &&
    footprint.cells(at).every((cell) => {
      const to = grid.step(cell, direction);
      return !crosses(cell, to) && !(direction.diagonal && (isSolid([cell[0], to[1]]) || isSolid([to[0], cell[1]])));
    });
  return { fits, canStep };
}
