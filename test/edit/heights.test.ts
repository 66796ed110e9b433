import fc from "fast-check";
import { expect, test } from "vitest";
import { erase } from "../../src/app/edit/changes/erase.ts";
import { digDitch, setHeights } from "../../src/app/edit/changes/heights.ts";
import { cellsIn, inArea } from "../../src/grid/cell.ts";
import { Grid } from "../../src/grid/grid.ts";
import { Heights } from "../../src/grid/terrain/heights.ts";
import { area, edited } from "../support/edits.ts";

const FIELD = "map: {width: 10, height: 8}\n";
const change = (where, heightFor) => (file, now) => setHeights(file, now, cellsIn(where), heightFor);
const raise = (where) => change(where, (old) => old + 1);
const dig = (where) => (file, now) => digDitch(file, now, cellsIn(where));
const level = (height, ...corners) => ({ ...area(...corners), height });

test("raising the same ground again changes its one line, which keeps its comment", () => {
  const start =
    "map:\n  width: 10\n  height: 8\n  elevation:\n    - {from: [1, 1], to: [4, 4], height: 1} # The knoll.\n";
  const { map, text } = edited(start, raise(area(1, 1, 4, 4)));
  expect(map.elevation).toEqual([level(2, 1, 1, 4, 4)]);
  expect(text).toContain("# The knoll.");
});

test("a hill on a plateau is one more area, and levelling it all leaves none", () => {
  const hill = edited(FIELD, raise(area(1, 1, 6, 6)), raise(area(3, 3, 4, 4)));
  expect(hill.map.elevation).toEqual([level(1, 1, 1, 6, 6), level(2, 3, 3, 4, 4)]);
  expect(
    edited(
      hill.text,
      change(area(0, 0, 9, 7), () => 0),
    ).text,
  ).not.toContain("elevation");
});

test("a ditch that is drawn on is one area, and no deeper where it is drawn twice", () => {
  expect(edited(FIELD, dig(area(1, 2, 4, 2)), dig(area(3, 2, 8, 2))).map.elevation).toEqual([level(-1, 1, 2, 8, 2)]);
});

test("a ditch in high ground is 1 below it", () => {
  const { map } = edited(
    FIELD,
    change(area(0, 0, 9, 7), () => 6),
    dig(area(1, 2, 4, 2)),
    dig(area(1, 2, 4, 2)),
  );
  expect(map.elevation).toEqual([level(6, 0, 0, 9, 7), level(5, 1, 2, 4, 2)]);
});

test("the eraser takes an object, then sand, and only then the height under them", () => {
  const start =
    "map: {width: 9, height: 9, sand: [[2, 2]], objects: [{kind: rock, at: [2, 2]}], elevation: [{from: [2, 2], height: 3}]}";
  const rub = (file, now) => erase(file, now, [{ x: 2.5, y: 2.5 }]);
  const left = (times) => {
    const { map } = edited(start, ...Array(times).fill(rub));
    return [map.objects, map.sand, map.elevation].map(({ length }) => length);
  };
  expect([1, 2, 3].map(left)).toEqual([
    [0, 1, 1],
    [0, 0, 1],
    [0, 0, 0],
  ]);
});

test("after any strokes, each cell is as high as it was made", () => {
  const [x, y] = [fc.nat(9), fc.nat(7)];
  const stroke = fc.tuple(x, y, x, y, fc.integer({ min: -2, max: 2 }), fc.boolean()).map(([a, b, c, d, n, isSet]) => ({
    where: area(Math.min(a, c), Math.min(b, d), Math.max(a, c), Math.max(b, d)),
    heightFor: (old) => (isSet ? n : old + n),
  }));
  const property = fc.property(fc.array(stroke, { minLength: 3, maxLength: 8 }), (strokes) => {
    const { map } = edited(FIELD, ...strokes.map(({ where, heightFor }) => change(where, heightFor)));
    const [heights, cells] = [new Heights(new Grid("square"), map), cellsIn(area(0, 0, 9, 7))];
    const wanted = (cell) => strokes.reduce((old, one) => (inArea(cell, one.where) ? one.heightFor(old) : old), 0);
    expect(cells.map((cell) => heights.at(cell))).toEqual(cells.map(wanted));
  });
  fc.assert(property, { seed: 14, numRuns: 60 });
});
