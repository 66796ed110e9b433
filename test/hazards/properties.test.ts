import fc from "fast-check";
import { expect, test } from "vitest";
import { Grid } from "../../src/grid/grid.ts";
import { Footprint } from "../../src/grid/shapes/footprint.ts";
import { frontOffsets } from "../../src/grid/shapes/front.ts";
import { loadScenario, run } from "../../src/index.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { cellIn, check, layout } from "../support/arbitrary.ts";
import { cellsIn, PLAIN } from "./support.ts";

const gridOf = (name) => (name === "square" ? { grid: "square" } : { grid: "hex", layout: name });

test("no step along a front's heading jumps it, near its middle", () => {
  const heading = cellIn(-4, 4).filter(([q, r]) => q !== 0 || r !== 0);
  check(
    fc.property(layout, heading, (name, [q, r]) => {
      const grid = new Grid(name);
      const front = frontOffsets(new Footprint(grid, 1), 15, { q, r }, (line) =>
        grid.steps([0, 0], grid.cell(line.q, line.r)),
      );
      const cells = new Set(front.map((offset) => String(grid.cell(offset.q, offset.r))));
      for (const start of grid.neighbours([0, 0])) {
        const [from, to] = [-9, 9].map((times) => grid.step(start, { q, r }, times));
        const line = [from];
        while (String(line.at(-1)) !== String(to))
          line.push(
            grid.step(
              line.at(-1),
              grid.along(from, to, line.at(-1), () => true),
            ),
          );
        expect(line.some((cell) => cells.has(String(cell)))).toBe(true);
      }
    }),
  );
});

test("nothing that stops at walls gets into a closed room, whatever its shape and its way", () => {
  const keys = fc.record(
    {
      across: fc.integer({ min: 1, max: 15 }),
      spreads: fc.integer({ min: 1, max: 3 }),
      whenBlocked: fc.constantFrom("bounce", "flow", "downhill"),
      trail: fc.constant({ damage: 1 }),
    },
    { requiredKeys: [] },
  );
  const way = fc.oneof(
    fc.constantFrom(...["random", "drift", "chase", "straight"].map((moves) => ({ moves }))),
    fc.array(cellIn(0, 29), { minLength: 1, maxLength: 3 }).map((path) => ({ path })),
  );
  check(
    fc.property(layout, keys, way, fc.nat(), (name, own, course, seed) => {
      const solid = [12, 18].flatMap((edge) => [
        { from: [edge, 12], to: [edge, 18] },
        { from: [12, edge], to: [18, edge] },
      ]);
      const { rounds } = run(
        loadScenario({
          rules: "square-d20",
          seed,
          rounds: 8,
          map: { ...gridOf(name), width: 30, height: 30, solid },
          creatures: [{ id: "a", at: [15, 15], tactic: "still" }],
          hazards: [{ ...PLAIN, at: [3, 15], speed: 5, stopsAtWalls: true, reach: 30, pull: 1, ...own, ...course }],
        }),
      );
      const events = rounds.flatMap((round) => round.events);
      const covered = events.flatMap(({ covers = [] }) => covers.flatMap((runs) => cellsIn(runs, name)));
      expect(covered.filter((cell) => cell.every((n) => n >= 12 && n <= 18))).toEqual([]);
      expect(events.filter(({ on }) => on === "a")).toEqual([]);
    }),
  );
});

const READY = ["boulder", "avalanche", "lava-flow", "wildfire", "sand-wall", "whirlpool", "poison-cloud"];

test.each(RULESETS.flatMap(({ id }) => ["square", "hex"].map((grid) => [id, grid])))(
  "each ready kind of %s does harm, on %s",
  (rules, grid) => {
    const harmless = READY.filter((kind) => {
      const { warnings, rounds } = run(
        loadScenario({
          rules,
          rounds: 4,
          wind: "east",
          map: { grid, width: 16, height: 12 },
          creatures: [
            [6, 4],
            [7, 5],
            [7, 4],
            [8, 4],
            [6, 5],
          ].map((at) => ({ at, tactic: "still" })),
          hazards: [
            { kind, at: [3, 4], ...(["boulder", "avalanche", "lava-flow"].includes(kind) && { heading: "east" }) },
          ],
        }),
      );
      expect(warnings).toEqual([]);
      return !rounds.some(({ events }) => events.some(({ type }) => type === "damage"));
    });
    expect(harmless).toEqual([]);
  },
);
