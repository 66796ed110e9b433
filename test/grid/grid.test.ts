import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { cellsIn, inArea } from "../../src/grid/cell.ts";
import { Grid } from "../../src/grid/grid.ts";
import { nearerTo, nearest } from "../../src/grid/nearest.ts";
import { Footprint, HEX_SIZES } from "../../src/grid/shapes/footprint.ts";
import { cellsOf, firstTouch } from "../../src/grid/shapes/track.ts";
import { Body } from "../../src/view/layout.ts";
import { cellIn, check, LAYOUTS, layout } from "../support/arbitrary.ts";

const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const grid = layout.map((name) => new Grid(name));
const footprint = (on, pick) => new Footprint(on, on.hex ? HEX_SIZES[pick] : pick + 1);
const size = fc.nat(5);

describe("hexes", () => {
  test("distance follows the odd or even setting", () => {
    expect(new Grid("odd-r").steps([3, 1], [4, 2])).toBe(1);
    expect(new Grid("even-r").steps([3, 1], [4, 2])).toBe(2);
  });

  test.each(LAYOUTS.slice(1))("%s: all six neighbours are one step and one cell width away", (name) => {
    const hexes = new Grid(name);
    for (const from of [
      [4, 4],
      [4, 5],
      [5, 4],
      [-3, -3],
    ]) {
      expect(new Set(hexes.neighbours(from).map(String)).size).toBe(6);
      for (const to of hexes.neighbours(from)) {
        expect(hexes.steps(from, to)).toBe(1);
        expect(apart(hexes.center(from), hexes.center(to))).toBeCloseTo(1, 12);
      }
    }
    expect(hexes.directions.some(({ diagonal }) => diagonal)).toBe(false);
  });

  test.each(LAYOUTS.slice(1))("%s: a large creature is three hexes round one corner, on any line", (name) => {
    const hexes = new Grid(name);
    const body = new Body(hexes, 3);
    const shapes = [
      [4, 4],
      [4, 5],
      [5, 4],
    ].map((at) => {
      const cells = body.footprint.cells(at);
      expect(cells.map((cell, i) => hexes.steps(cell, cells[(i + 1) % 3]))).toEqual([1, 1, 1]);
      for (const cell of cells)
        expect(hexes.corners(cell).some((corner) => apart(corner, body.middle(at)) < 1e-9)).toBe(true);
      return cells.map((cell) => hexes.offset(at, cell));
    });
    expect(shapes).toEqual([shapes[0], shapes[0], shapes[0]]);
  });

  test("on odd-r the first centre is at (1/2, 1/√3)", () => {
    expect(new Grid("odd-r").center([0, 0])).toEqual({ x: 0.5, y: 1 / Math.sqrt(3) });
  });

  test("a compass point that is no step takes the nearest, clockwise on a tie", () => {
    expect(["north", "south", "east"].map((to) => new Grid("odd-r").towards(to).name)).toEqual([
      "north-east",
      "south-west",
      "east",
    ]);
    expect(["east", "west", "north"].map((to) => new Grid("odd-q").towards(to).name)).toEqual([
      "south-east",
      "north-west",
      "north",
    ]);
  });

  test.each(HEX_SIZES)("a footprint of %i covers that many", (cells) => {
    expect(new Set(new Footprint(new Grid("even-q"), cells).cells([3, 3]).map(String)).size).toBe(cells);
  });
});

describe("on any grid, against a look at every cell", () => {
  const share = (a, b) => a.some((cell) => b.some((other) => String(cell) === String(other)));

  test("a point near a centre is in that cell", () => {
    check(
      fc.property(grid, cellIn(-50, 50), cellIn(-34, 34), (on, cell, [dx, dy]) => {
        const { x, y } = on.center(cell);
        expect(on.cellAt({ x: x + dx / 100, y: y + dy / 100 })).toEqual(cell);
      }),
      500,
    );
  });

  test("the gap between footprints is the fewest steps between their cells", () => {
    check(
      fc.property(grid, size, size, cellIn(-7, 7), cellIn(-7, 7), (on, i, j, a, b) => {
        const [one, other] = [footprint(on, i), footprint(on, j)];
        const steps = one.cells(a).flatMap((cell) => other.cells(b).map((to) => on.steps(cell, to)));
        expect(one.gap(a, other, b)).toBe(Math.min(...steps));
      }),
      500,
    );
  });

  test("a moving footprint first touches another at the step where they share a cell", () => {
    check(
      fc.property(
        grid,
        size,
        size,
        cellIn(-9, 9),
        fc.nat(5),
        fc.nat(5),
        fc.nat(8),
        (on, i, j, at, first, second, steps) => {
          const [mover, other] = [footprint(on, i), footprint(on, j)];
          const leg = { from: [1, 0], direction: on.directions[first], steps };
          const track = [
            leg,
            { from: on.step(leg.from, leg.direction, steps), direction: on.directions[second], steps: 3 },
          ];
          const expected = cellsOf(on, track).findIndex((cell) => share(mover.cells(cell), other.cells(at)));
          expect(firstTouch(track, mover, other, at)).toBe(expected);
        },
      ),
      1000,
    );
  });

  test("a footprint is wholly in an area when each of its cells is", () => {
    const area = { from: [-1, 0], to: [8, 7] };
    check(
      fc.property(grid, size, cellIn(-2, 9), (on, i, at) => {
        expect(footprint(on, i).whollyIn(at, area)).toBe(
          footprint(on, i)
            .cells(at)
            .every((cell) => inArea(cell, area)),
        );
      }),
      1000,
    );
  });

  test("the nearest cell is the nearest, with ties to the lowest row and column", () => {
    check(
      fc.property(grid, cellIn(-3, 3), fc.array(cellIn(-9, 9), { minLength: 1 }), (on, origin, cells) => {
        const sorted = cellsIn({ from: [-9, -9], to: [9, 9] }).filter((cell) => share([cell], cells));
        sorted.sort((a, b) => nearerTo(on, origin, a, b));
        expect(nearest(on, origin, 20, (cell) => share([cell], cells))).toEqual(sorted[0]);
      }),
    );
  });
});
