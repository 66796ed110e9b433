import fc from "fast-check";
import { expect, test } from "vitest";
import { loadScenario, run } from "../../src/index.ts";
import { compile } from "../../src/scenario/compile/compile.ts";
import { anyFight, check } from "../support/arbitrary.ts";

const anyWreck = anyFight.filter(({ map }) => map.objects);

test("nothing ends inside a wall or in mid-air, and no hit point is lost without an event", () => {
  const seen = new Set();
  check(
    fc.property(anyWreck, (file) => {
      const scenario = loadScenario(file);
      const { creatures, ground } = compile(scenario);
      const { snapshots, rounds } = run(scenario);
      for (const [round, world] of snapshots.entries()) {
        const { events } = rounds[round];
        for (const { rule } of events) seen.add(rule);
        for (const { index, passage, at } of ground.objects) {
          const state = world.objects[index];
          if (String(state.at) !== String(at)) expect(passage.fits(state.at, world)).toBe(true);
        }
        for (const { index, id, passage, flying } of creatures) {
          const { at, held, carriedBy, status, altitude, conditions, hp } = world.creatures[index];
          const has = (wanted) => conditions.some((one) => one.id === wanted);
          if (!held && !carriedBy && status !== "absent") expect(passage.fits(at, world)).toBe(true);
          if (altitude > 0 && !held && status !== "absent")
            expect(status === "up" && !has("prone") && (flying || has("climbing"))).toBe(true);
          const told = events.findLast((event) => event.on === id && "hp" in event);
          expect(hp).toBe(told?.hp ?? snapshots[Math.max(0, round - 1)].creatures[index].hp);
        }
      }
      const toppled = rounds.flatMap(({ events }) =>
        events.filter(({ type }) => type === "topple").map(({ object }) => object),
      );
      expect(toppled.sort()).toEqual(
        snapshots
          .at(-1)
          .objects.filter(({ status }) => status === "toppled")
          .map(({ id }) => id)
          .sort(),
      );
    }),
    200,
  );
  expect([...seen]).toEqual(
    expect.arrayContaining("collapse torn felled hurled wreckage debris fallen-on drop climbs".split(" ")),
  );
});
