import fc from "fast-check";
import { expect, test } from "vitest";
import { cellsIn, readingOrder } from "../../src/grid/cell.ts";
import { Grid } from "../../src/grid/grid.ts";
import { CellIndex } from "../../src/grid/shapes/cell-index.ts";
import { Footprint } from "../../src/grid/shapes/footprint.ts";
import { PlaceTable } from "../../src/grid/terrain/place-table.ts";
import { Region } from "../../src/grid/terrain/region.ts";
import { cellIn, check } from "../support/arbitrary.ts";

const AROUND = cellsIn({ from: [-7, -7], to: [7, 7] });

test("an index numbers each cell by its first place in the list, and finds no other", () => {
  check(
    fc.property(fc.array(cellIn(-5, 5), { maxLength: 30 }), (cells) => {
      const index = new CellIndex(cells);
      const distinct = [...new Set(cells.map(String))];
      expect(index.cells.map(String)).toEqual(distinct);
      expect(AROUND.map((cell) => index.indexAt(...cell))).toEqual(
        AROUND.map((cell) => distinct.indexOf(String(cell))),
      );
      expect(index.inReadingOrder()).toEqual(index.cells.toSorted(readingOrder));
    }),
  );
});

test("a table measures each place in its region once for each size, and any other place each time", () => {
  const grid = new Grid("square");
  let measured = 0;
  const measure = ({ size }, [x, y]) => Math.abs(size * x + y) - 1;
  const table = new PlaceTable(new Region(grid, { from: [0, 0], to: [2, 2] }, 0), (...place) => {
    measured++;
    return measure(...place);
  });
  for (const size of [1, 2, 1, 2]) {
    const body = new Footprint(grid, size);
    expect(AROUND.map((at) => table.at(body, at))).toEqual(AROUND.map((at) => measure(body, at)));
  }
  expect(measured).toBe(2 * 9 + 4 * (AROUND.length - 9));
});
