import fc from "fast-check";
import { expect, test } from "vitest";
import { playOut } from "../../src/engine/round.ts";
import { takesRoom } from "../../src/engine/space/room.ts";
import { digestOf, loadScenario, nextActor, run, start, stepRound, stepTurn } from "../../src/index.ts";
import { compile } from "../../src/scenario/compile/compile.ts";
import { anyFight, check, withCreatures } from "../support/arbitrary.ts";
import { SHIPPED } from "../support/shipped.ts";
import { slowRules } from "../support/slow-walls.ts";
import { scenarioOf } from "../support/table.ts";

const viaJson = (value) => JSON.parse(JSON.stringify(value));

/** The places that an event takes a creature through. */
function wayOf(event, grid) {
  if (event.type !== "throw") return event.type === "walk" || event.type === "dodge" ? event.path : undefined;
  const direction = grid.directions.find(({ name }) => name === event.heading);
  return Array.from({ length: grid.steps(event.from, event.to) + 1 }, (_, step) =>
    grid.step(event.from, direction, step),
  );
}

test("no creature ends in a solid cell or on another, or passes a wall except when carried", () => {
  const seen = new Set();
  check(
    fc.property(anyFight, (file) => {
      const scenario = loadScenario(file);
      const { creatures, terrain } = compile(scenario);
      const { grid } = terrain;
      for (let { world } = start(scenario); world.round < scenario.rounds || world.turn > 0; ) {
        const before = world;
        const step = stepTurn(scenario, world);
        world = step.world;
        const wasShut = (id) => step.events.some(({ rule, door }) => rule === "shut-door" && door === id);
        const doors = world.doors.map((open, i) => open || wasShut(scenario.map.doors[i].id));
        for (const { id, index, footprint } of creatures) {
          const slow = slowRules(scenario.map, { ...world, doors }, footprint);
          let { at, held } = before.creatures[index];
          held ||= before.creatures[index].carriedBy;
          for (const event of step.events.filter(({ on }) => on === id)) {
            const way = wayOf(event, grid);
            if (event.type === "hold") held = true;
            if (event.type === "drop" || event.type === "place" || (event.type === "rescue" && event.to))
              [at, held] = [event.to, false];
            if (event.rule === "pick-up") held = true;
            if (!way) continue;
            seen.add(event.rule);
            if (!held) expect(way[0]).toEqual(at);
            const steps = way
              .slice(1)
              .map((to, i) => grid.directions.find((one) => String(grid.step(way[i], one)) === String(to)));
            expect(steps.filter((direction, i) => !slow.canStep(way[i], direction))).toEqual([]);
            [at, held] = [way.at(-1), false];
          }
          const now = world.creatures[index];
          if (now.held || now.carriedBy) continue;
          if (!held) expect(now.at).toEqual(at);
          expect(slow.fits(now.at)).toBe(true);
        }
        const standing = creatures.filter(({ index }) => takesRoom(world.creatures[index]));
        const cells = standing.flatMap(({ index, footprint }) =>
          footprint.cells(world.creatures[index].at).map(String),
        );
        expect(new Set(cells).size).toBe(cells.length);
      }
    }),
    150,
  );
  expect([...seen]).toEqual(
    expect.arrayContaining("throw dodge flee walk-back blown advance shelter route washed walk pulled".split(" ")),
  );
});

test("a run with snapshots equals one without", () => {
  check(
    fc.property(anyFight, (file) => {
      const scenario = loadScenario(file);
      expect(playOut(compile(scenario), scenario.seed, scenario.rounds)).toEqual(run(scenario).snapshots.at(-1));
    }),
  );
});

test("a world sent through JSON between turns plays on the same", () => {
  check(
    fc.property(anyFight, (file) => {
      const { rounds, digest } = run(loadScenario(file));
      const twin = loadScenario(viaJson(file));
      let { world } = start(twin);
      const snapshots = [world];
      for (const { events } of rounds.slice(1)) {
        const told = [];
        do {
          const step = stepTurn(twin, viaJson(world));
          told.push(...step.events);
          world = step.world;
        } while (world.turn > 0);
        expect(told).toEqual(events);
        snapshots.push(world);
      }
      expect(digestOf(snapshots)).toBe(digest);
    }),
    60,
  );
});

test("a distant bystander leaves a funnel's path, and everyone's luck, alone", () => {
  check(
    fc.property(anyFight, (file) => {
      const open = {
        ...withCreatures(
          file,
          file.creatures.filter(({ tactic }) => !["fight", "skirmish", "rescue"].includes(tactic)),
        ),
        map: { ...file.map, edge: "open" },
        // These pick from all who are there.
        hazards: file.hazards.filter(({ moves }) => moves !== "chase"),
        weather: file.weather.filter((kind) => !kind.strike),
      };
      const watched = {
        ...open,
        creatures: [{ id: "bystander", at: [5000, 3001], tactic: "still" }, ...open.creatures],
      };
      const outcomes = (one) =>
        run(loadScenario(one)).rounds.map(({ hazards, creatures }) => [
          hazards,
          creatures.filter(({ id }) => id !== "bystander"),
        ]);
      expect(outcomes(watched)).toEqual(outcomes(open));
    }),
    60,
  );
});

test("snapshots and events are frozen, and snapshots share what did not change", () => {
  const { snapshots, rounds } = run(scenarioOf("T", { a: { at: [500, 300] } }));
  expect([snapshots[1].funnels[0].at, rounds[1].events[0].path].map(Object.isFrozen)).toEqual([true, true]);
  expect(snapshots[1].creatures).toBe(snapshots[0].creatures);
});

test("funnels go first, then creatures by initiative, then in file order", () => {
  const scenario = scenarioOf("abcdT", { b: { initiative: 3 }, d: { initiative: 12 }, t: { at: [90, 90] } });
  const order = [];
  for (let { world } = start(scenario); order.length < 5; { world } = stepTurn(scenario, world))
    order.push(nextActor(scenario, world));
  expect(order).toEqual(["t", "d", "b", "a", "c"]);
});

test("seed 42, saved and reloaded at round 5, gives the same events as in one go", () => {
  const { scenario } = SHIPPED.find(({ name }) => name === "outbreak.yaml");
  const whole = run(scenario, { seed: 42, rounds: 10 });
  let world = viaJson(run(scenario, { seed: "42", rounds: 5 }).snapshots[5]);
  for (const { events } of whole.rounds.slice(6)) {
    const step = stepRound(scenario, world);
    expect(step.events).toEqual(events);
    world = step.world;
  }
});

test("the digest covers the outcome, and not the names or the seed", () => {
  const digest = (options) => run(scenarioOf("a..", options)).digest;
  expect(digest({ seed: 2, a: { name: "Mira" } })).toBe(digest());
  expect(digest({ a: { hp: 199 } })).not.toBe(digest());
});
