import { describe, expect, test } from "vitest";
import { cosine, minus } from "../../src/advice/aim/geometry.ts";
import { Paths } from "../../src/advice/aim/paths.ts";
import { Proposals } from "../../src/advice/aim/proposals.ts";
import { aim, aimSentences, Crew, hand, loadScenario, odds, run, vary } from "../../src/index.ts";
import { Trial } from "../../src/odds/counting/trial.ts";
import { encodeGame } from "../../src/scenario/game/encoding.ts";
import { arranged, variationOf } from "../../src/scenario/variants/arrangement.ts";
import { gameOf } from "../game/support.ts";
import { SHIPPED } from "../support/shipped.ts";
import { scenarioOf } from "../support/table.ts";

/** A funnel of one cell that always hits for 10, and throws nobody. It covers 16 cells. */
const SURE = { size: 1, speed: 8, damage: "10", throw: "0", path: [[15, 0]], afterPath: "lift" };
const field = (options = {}, t = {}) =>
  scenarioOf(
    `T . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . .
     . . . . . a . . . . . . . . . .
     . . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . .
     . . . . . . . . . . b . . . . .
     . . . . . . . . . . . . . . . .
     . . . . . . . . . . . . . . . .
     . . . c . . . . . . . . . . . .`,
    { rounds: 2, dice: { attack: 15 }, t: { ...SURE, ...t }, ...options },
  );
const cellsOf = (scenario, id = "t") =>
  run(scenario)
    .rounds.flatMap(({ events }) => events)
    .flatMap((event) => (event.type === "funnel-move" && event.by === id ? event.path.map(String) : []));
const away = (cells, [x, y]) =>
  Math.min(...cells.map((cell) => cell.split(",")).map(([cx, cy]) => Math.max(Math.abs(cx - x), Math.abs(cy - y))));

describe("on a map where the paths that meet the wish are known", () => {
  test.each([1, 2])(
    "it goes over one, within two cells of another, and keeps off the third (seed %i)",
    async (seed) => {
      const scenario = field();
      const wish = "a is caught, b is threatened but not caught, and c is not threatened";
      const found = await aim(scenario, { wish, trials: 3000, seed });
      expect(found).toMatchObject({ verdict: "met", isChecked: true, fights: 300 });
      expect(found.trials).toBeLessThanOrEqual(3000);
      expect(found.parts.map(({ before, after }) => [before.value, after.value])).toEqual([
        [0, 1],
        [0, 1],
        [1, 1],
      ]);
      const cells = cellsOf(vary(scenario, found.variation));
      expect(away(cells, [5, 4])).toBe(0);
      expect([1, 2]).toContain(away(cells, [10, 7]));
      expect(away(cells, [3, 10])).toBeGreaterThan(2);
    },
  );

  test("an amount is a mean: only two hits come to about 20", async () => {
    const { verdict, parts } = await aim(field(), { wish: "party damage about 20", trials: 1500 });
    expect([verdict, parts[0].after.value]).toEqual(["met", 20]);
  });

  test("a chance between two bounds is found, and the figures are the odds of the changed file on fresh seeds", async () => {
    // It hits a on 11 or more, b on 19 or more, and c on all but a 1.
    const defenses = (physical) => ({ defenses: { physical } });
    const scenario = field({ dice: {}, a: defenses(11), b: defenses(19), c: defenses(2) }, { attack: 0 });
    const found = await aim(scenario, { wish: "someone is caught between 40% and 52%", trials: 4000, seed: "s" });
    expect(found.verdict).toBe("met");
    const changed = vary(scenario, found.variation);
    expect(
      [
        [5, 4],
        [3, 10],
      ].map((at) => away(cellsOf(changed), at) === 0),
    ).toEqual([true, false]);
    const { party } = await odds(changed, { seed: "s/check", trials: found.fights, assumptions: false });
    expect(found.parts[0].after).toMatchObject({
      value: party.anyCaught.p,
      lo: party.anyCaught.lo,
      hi: party.anyCaught.hi,
    });
  });

  test("it crosses a labelled place and wrecks a barn along its length, with the house left alone", async () => {
    const walls = (x, y, w, h) => [
      [x, y],
      [x + w, y],
      [x + w, y + h],
      [x, y + h],
      [x, y],
    ];
    const areas = { barn: { from: [6, 2], to: [11, 3] }, house: { from: [6, 7], to: [8, 8] } };
    const map = {
      rows: undefined,
      width: 20,
      height: 12,
      walls: [walls(6, 2, 6, 2), walls(6, 7, 3, 2)],
      roofs: Object.values(areas),
      buildings: Object.entries(areas).map(([id, area]) => ({ id, build: "shed", ...area })),
      labels: [{ at: [16.5, 6.5], text: "The Mill Pond" }],
    };
    const scenario = scenarioOf("a", { map, rounds: 3, t: { ...SURE, at: [0, 9], size: 2, mph: 300 } });
    const wish = "the barn goes, the house is undamaged, and the mill pond is crossed";
    const found = await aim(scenario, { wish, trials: 2000 });
    expect(found.verdict).toBe("met");
    const changed = vary(scenario, found.variation);
    expect(run(changed).rounds.at(-1).buildings).toMatchObject([
      { wallsDown: true },
      { wallsDown: false, roofLost: false },
    ]);
    expect(aimSentences(scenario, found).join(" ")).toMatch(/In its way are [^.]*the place marked "The Mill Pond"/);
  });

  test("one that walls stop is led round them", async () => {
    const map = {
      edge: "wall",
      walls: [
        [
          [4, 0],
          [4, 8],
        ],
      ],
    };
    const scenario = field({ map, rounds: 3 }, { stopsAtWalls: true, at: [1, 3], path: [[1, 0]] });
    const found = await aim(scenario, { wish: "b is caught", keepStart: true, trials: 1000 });
    expect(found).toMatchObject({ verdict: "met", path: { from: [1, 3] } });
  });

  test("a way that meets the wish already is kept", async () => {
    const scenario = field();
    const found = await aim(scenario, { wish: "nobody is caught", trials: 400 });
    expect(found).toMatchObject({ verdict: "already", path: undefined, variation: undefined });
    expect(aimSentences(scenario, found)[0]).toBe(
      "The tornado meets the wish as it is, and no path that was tried does better.",
    );
  });
});

describe("where no path meets the wish", () => {
  test("it says so, shows the nearest, and names the part that is out of reach", async () => {
    const scenario = field({ map: { cellars: [[10, 7]] } });
    const found = await aim(scenario, { wish: "a is caught, b is caught at least half the time", trials: 1000 });
    expect(found.verdict).toBe("unmet");
    expect(aimSentences(scenario, found)).toEqual(
      expect.arrayContaining([
        'No path that was tried for the tornado meets all of the wish. This is the nearest, and it fails on "b is caught" (wanted at least 50%).',
        '"A is caught" goes from 0% (0 to 3.7) to 100% (96.3 to 100). Wanted at least 80%: met.',
        '"B is caught" goes from 0% (0 to 3.7) to 0% (0 to 3.7). Wanted at least 50%: not met.',
        'No path met the bound on "b is caught", even at the cost of the rest.',
      ]),
    );
  });

  test("parts that rule each other out are told from those that are out of reach", async () => {
    const scenario = field();
    const found = await aim(scenario, { wish: "a is caught, and nobody is hurt", trials: 1000 });
    expect(aimSentences(scenario, found)).toContain(
      "Each part was met by some path, but never all at once. Try loosening one.",
    );
  });

  test("one that is walled in has no path at all", async () => {
    const scenario = field({ map: { edge: "wall" } }, { within: { from: [0, 0], to: [1, 1] }, path: [[1, 1]] });
    const found = await aim(scenario, { wish: "a is caught", trials: 100 });
    expect(aimSentences(scenario, found)[0]).toMatch(/^There is no room for any path/);
  });
});

test.each([
  [{ kind: "whirlpool" }, 'the hazard "t" stays where it is, so it cannot take a path'],
  [{ kind: "wildfire" }, "only spreads from where it starts"],
  [{ start: 5 }, "comes in round 5, after the fight's last"],
  [{}, 'unknown hazard "u"', { hazard: "u" }],
  [{}, "aiming takes from 100 to 2000000 fights, not 50", { trials: 50 }],
  [{}, 'unknown name "zed"', { wish: "zed is caught" }],
])("%j is refused: %s", async (t, why, options = {}) => {
  await expect(aim(scenarioOf("T . . . . a", { t }), { wish: "a is caught", ...options })).rejects.toThrow(why);
});

test("the answer is the same for any number of workers, and a stop gives the best so far, unchecked", async () => {
  const crew = new Crew(3, () => {
    const work = hand();
    let reply = (_) => {};
    return { post: (order) => setTimeout(() => reply(work(order))), listen: (on) => (reply = on), close() {} };
  });
  const [scenario, asked] = [field({ dice: {} }), { wish: "a is caught, b is threatened", trials: 1500 }];
  expect(await aim(scenario, { ...asked, crew })).toEqual(await aim(scenario, asked));

  const stop = new AbortController();
  const onProgress = (_, soFar) => soFar().path && stop.abort();
  const stopped = await aim(scenario, { ...asked, signal: stop.signal, onProgress });
  expect(stopped).toMatchObject({ verdict: "cancelled", isChecked: false, path: expect.anything() });
  expect(aimSentences(scenario, stopped)[0]).toMatch(/^It was stopped before the check on fresh seeds/);
  const none = await aim(scenario, { ...asked, signal: stop.signal });
  expect(aimSentences(scenario, none)).toEqual(["It was stopped before any path had been tried."]);
});

describe("the paths that are proposed", () => {
  const proposed = (scenario, index, count) => {
    const paths = new Paths(scenario, index, false);
    const proposals = new Proposals(paths, [], "s");
    const fresh = Array.from({ length: count }, () => proposals.fresh() ?? []).filter(({ length }) => length > 0);
    return { paths, all: [...fresh, ...fresh.flatMap((path) => [proposals.near(path) ?? path])] };
  };
  const changeTo = (index, [at, ...path]) => ({ hazards: [{ index, at, path }] });

  test.each(
    ["odd-r", "even-q", "square"].flatMap((layout) => [
      [layout, { kind: "tornado" }, "open"],
      [layout, { kind: "tornado", within: { from: [2, 2], to: [17, 13] } }, "open"],
      [layout, { kind: "tornado", moves: "chase", target: "a" }, "wall"],
      [layout, { kind: "boulder", heading: "east" }, "wall"],
    ]),
  )("on %s for %j load, and are followed to their ends in the fight's rounds", (layout, hazard, edge) => {
    const scenario = loadScenario({
      rules: layout === "square" ? "pf1e" : "hex-pool",
      rounds: 3,
      map: {
        width: 22,
        height: 16,
        edge,
        ...(layout !== "square" && { layout }),
        solid: [{ from: [10, 5], to: [11, 9] }],
      },
      creatures: [{ id: "a", at: [15, 8], tactic: "still" }],
      hazards: [{ id: "t", at: [5, 6], ...hazard }],
    });
    const { all } = proposed(scenario, 0, 6);
    expect(all.length).toBeGreaterThan(5);
    for (const path of all) {
      const change = changeTo(0, path);
      const loaded = vary(scenario, variationOf(scenario, change));
      expect(run(arranged(scenario, change)).digest).toBe(run(loaded).digest);
      expect(cellsOf(loaded)).toEqual(expect.arrayContaining(path.map(String)));
      expect(path.length).toBeLessThanOrEqual(hazard.kind === "boulder" ? 2 : 6);
    }
  });

  const shipped = (name) => SHIPPED.find((one) => one.name === `${name}.yaml`).scenario;
  test("never climb for one that runs downhill, and keep to the wind for one that drifts", () => {
    const downhill = proposed(shipped("avalanche"), 0, 8);
    expect(downhill.all.length).toBeGreaterThan(4);
    for (const path of downhill.all) {
      const { setup, hazard } = downhill.paths;
      const heights = downhill.paths.cellsAlong(path).map((at) => setup.terrain.heights.under(hazard.footprint, at));
      expect(heights).toEqual(heights.toSorted((a, b) => b - a));
    }
    const { paths, all } = proposed(shipped("sand-wall"), 0, 8);
    const legs = all.flatMap((path) => path.slice(1).map((to, i) => minus(paths.middle(to), paths.middle(path[i]))));
    expect(shipped("sand-wall").wind).toBe("east");
    expect(legs.length).toBeGreaterThan(4);
    for (const leg of legs) expect(cosine(leg, { x: 1, y: 0 })).toBeGreaterThan(0.69);
  });

  test("are channels that cross the map, for a flood", () => {
    const scenario = shipped("flash-flood");
    const { all } = proposed(scenario, 0, 4);
    expect(all.length).toBeGreaterThan(3);
    for (const path of all) {
      const [{ channel }] = new Trial(vary(scenario, variationOf(scenario, changeTo(0, path)))).setup.floods;
      expect(channel.length).toBeGreaterThan(500);
    }
  });
});

describe("in a game at the table", () => {
  const file = (hazard) => ({
    rules: "square-d20",
    rounds: 4,
    map: { width: 24, height: 16 },
    creatures: [{ id: "mira", at: [12, 12], hp: 500, tactic: "still" }],
    hazards: [
      {
        id: "t",
        kind: "tornado",
        at: [0, 1],
        size: 2,
        speed: 5,
        path: [
          [3, 1],
          [22, 1],
        ],
        afterPath: "lift",
        ...hazard,
      },
    ],
  });
  const standing = (played) => loadScenario({ ...played.file, game: { record: encodeGame(played.game) } });

  test.each([{}, { across: 5 }, { spreads: 1 }, { path: undefined, afterPath: undefined }])(
    "it aims %j from where it stands, and what was played stays",
    async (hazard) => {
      const played = gameOf(file(hazard)).playTo(1);
      const scenario = standing(played);
      const found = await aim(scenario, { wish: "mira is threatened", trials: 400 });
      expect(found).toMatchObject({ verdict: "met", path: { from: played.of("t").at } });
      const changed = vary(scenario, found.variation);
      expect(changed.game.steps.slice(0, -1)).toEqual(scenario.game.steps);
      expect(changed.game.steps.at(-1).world.funnels[0].at).toEqual(played.of("t").at);

      const measured = arranged(scenario, {
        hazards: [{ index: 0, at: [0, 1], path: changed.hazards[0].course.path }],
      });
      const ends = [measured, changed].map((one) => new Trial(one));
      for (const trial of ends) trial.play("s");
      expect(ends[0].world).toEqual(ends[1].world);
    },
  );

  test("a flood that has begun to run, and a hazard that is gone, are refused", async () => {
    const asked = { wish: "mira is caught" };
    const flood = gameOf({ ...file({ kind: "flash-flood", afterPath: undefined }), rules: "pf2e-kingmaker" }).playTo(1);
    await expect(aim(standing(flood), asked)).rejects.toThrow("has begun to run");
    await expect(aim(standing(gameOf(file({ lasts: 1 })).playTo(2)), asked)).rejects.toThrow("is gone from the game");
  });
});
