import fc from "fast-check";
import { expect, test } from "vitest";
import { boxAround } from "../../src/view/drawing/box.ts";
import { keptOnScreen, placeCallout, placeLabel } from "../../src/view/drawing/labels.ts";
import { check } from "../support/arbitrary.ts";

const SCREEN = { width: 320, height: 240, buttons: { width: 38, height: 140 } };
const BUTTONS = { x: 282, y: 0, ...SCREEN.buttons };

const overlaps = (a, b) => a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

test("wherever a token is, its label and its damage are whole on the screen and cover nothing", () => {
  const anywhere = fc.record({ x: fc.nat(SCREEN.width), y: fc.nat(SCREEN.height) });
  check(
    fc.property(anywhere, (at) => {
      const piece = boxAround(at, 11);
      const taken = [piece];
      for (const [place, width, height] of [
        [placeLabel, 90, 33],
        [placeCallout, 130, 22],
        [placeCallout, 40, 26],
      ]) {
        const box = place(piece, { width, height }, taken, SCREEN);
        expect(Math.min(box.x, box.y, SCREEN.width - box.x - width, SCREEN.height - box.y - height)).toBeGreaterThan(0);
        expect([...taken, BUTTONS].filter((other) => overlaps(box, other))).toEqual([]);
        taken.push(box);
      }
    }),
  );
});

test("a name on the map is whole on the screen, or not on it", () => {
  const size = { width: 80, height: 16 };
  expect(keptOnScreen({ x: 100, y: 100 }, size, SCREEN)).toEqual({ x: 100, y: 100 });
  expect(keptOnScreen({ x: 5, y: 100 }, size, SCREEN).x).toBeGreaterThan(40);
  expect(keptOnScreen({ x: -5, y: 100 }, size, SCREEN).x).toBeLessThan(-40);
});

test("in a huddle, a label finds a free corner, and clips another label sooner than hide a token", () => {
  const token = (x, y) => ({ ...boxAround({ x, y }, 14), isToken: true });
  const [own, size] = [token(150, 120), { width: 70, height: 22 }];
  const row = [own, token(118, 120), token(214, 120), token(118, 88), token(118, 152)];
  const corner = placeLabel(own, size, row, SCREEN);
  expect(row.filter((other) => overlaps(corner, other))).toEqual([]);

  const labels = [82, 136].map((y) => ({ x: 0, y, width: 320, height: 22 }));
  const tokens = [own, token(214, 120), token(86, 120)];
  const squeezed = placeLabel(own, size, [...tokens, ...labels], SCREEN);
  expect(tokens.filter((other) => overlaps(squeezed, other))).toEqual([]);
});
