import fc from "fast-check";
import { expect, test } from "vitest";
import { loadScenario } from "../../src/index.ts";
import { keepDifference } from "../../src/view/export/difference.ts";
import { tokenPose } from "../../src/view/export/token-poses.ts";
import { check } from "../support/arbitrary.ts";
import { timelineOf } from "../support/timeline.ts";

const colour = fc.tuple(fc.nat(255), fc.nat(255), fc.nat(255)).map((rgb) => Uint8ClampedArray.of(...rgb, 255));

test("an overlay over its map gives the later picture, and is clear where nothing changed", () => {
  check(
    fc.property(colour, colour, fc.double({ min: 0, max: 1, noNaN: true }), (base, other, share) => {
      const now = base.map((own, i) => own + (other[i] - own) * share ** 3);
      const [over, same] = [now.slice(), base.slice()];
      keepDifference(over, base);
      keepDifference(same, base);
      expect([...same]).toEqual([0, 0, 0, 0]);
      for (const i of [0, 1, 2])
        expect(Math.abs(base[i] + ((over[i] - base[i]) * over[3]) / 255 - now[i])).toBeLessThanOrEqual(2);
    }),
    1000,
  );
});

const fightOf = (rules, hazards) =>
  timelineOf(loadScenario({ rules, rounds: 3, map: { width: 30, height: 12 }, hazards }));

test("a token shows its hazard alone, even one that never comes", () => {
  const timeline = fightOf("dnd5e", [
    { kind: "tornado", at: [2, 2], size: 2, speed: 3, heading: "east" },
    { kind: "tornado", at: [20, 2], size: 3, start: 9 },
  ]);
  const { pose, cells } = tokenPose(timeline, 1, 0, 3);
  expect(pose.funnels.map(({ presence }) => presence)).toEqual([0, 1]);
  expect([cells.length, cells[0]]).toEqual([9, [20, 2]]);
});

test("a flood's token is of its furthest reach in the chosen rounds", () => {
  const timeline = fightOf("pf2e-kingmaker", [
    { kind: "flash-flood", at: [0, 5], path: [[29, 5]], speed: 6, start: 1, lasts: 5 },
  ]);
  const [early, late] = [1, 3].map((last) => Math.max(...tokenPose(timeline, 0, 0, last).cells.map(([x]) => x)));
  expect(late - early).toBe(12);
});
