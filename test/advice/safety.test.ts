import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { shadingOf } from "../../src/advice/safety/map.ts";
import { SafetyMapper } from "../../src/advice/safety/safety.ts";
import { cellsIn, mapArea } from "../../src/grid/cell.ts";
import { Crew, hand, loadScenario, odds, safetyAt, safetyMap, safetySentences, vary } from "../../src/index.ts";
import { gameOf } from "../game/support.ts";
import { hutMap } from "../ground/support.ts";
import { anyFight } from "../support/arbitrary.ts";
import { SHIPPED } from "../support/shipped.ts";
import { D8, scenarioOf } from "../support/table.ts";

const cellsOf = (map) => cellsIn(mapArea(map)).map((at) => ({ at, ...safetyAt(map, at) }));
const inState = (map, wanted) => cellsOf(map).filter(({ state }) => state === wanted);
const damageAt = (map, at) => safetyAt(map, at).damage;
const putAt = (scenario, id, at) => vary(scenario, { [`creatures.${id}.at`]: at });

/** A cell has the first so many of the odds' fights, so the two are the same and not only close. */
async function expectOdds(cell, scenario, id, seed) {
  const { creatures } = await odds(scenario, { trials: cell.fights, seed, assumptions: false });
  const { damage, down, dead } = creatures.find((one) => one.id === id);
  expect(cell.damage.value).toBeCloseTo(damage.mean, 9);
  expect([cell.down, cell.dead]).toEqual([down, dead].map(({ p, lo, hi }) => ({ value: p, lo, hi })));
}

const YARD = `
  a . . . #
  . T . . #
  . . . o #
  b . . . .`;
const yard = (options) =>
  scenarioOf(YARD, { rounds: 2, a: { hp: 40, tactic: "shelter", speed: 1 }, t: { size: 2, speed: 2 }, ...options });

describe("each cell has the odds of the scenario with the creature put there", () => {
  test.each([
    ["on squares", {}],
    ["on hexes", { rules: "hex-pool", t: { size: 3, speed: 2 } }],
    ["for a large creature", { a: { hp: 40, size: "large" } }],
    ["for a flyer", { a: { hp: 40, flying: true, altitude: 2 } }],
    ["for one who arrives later", { a: { hp: 40, arrives: 2 } }],
  ])("%s", async (_, options) => {
    const scenario = yard(options);
    const map = await safetyMap(scenario, { for: "a", trials: 300, seed: "S" });
    const measured = inState(map, "measured");
    expect(measured.length).toBe(map.open);
    expect(new Set(measured.map(({ damage }) => damage.value)).size).toBeGreaterThan(1);
    for (const cell of measured) await expectOdds(cell, putAt(scenario, "a", cell.at), "a", "S");
  });

  test.each(["flash-flood", "avalanche", "whirlpool", "blizzard"])("in %s", async (name) => {
    const { scenario } = SHIPPED.find((one) => one.name === `${name}.yaml`);
    const { id } = scenario.creatures[0];
    const map = await safetyMap(scenario, { for: id, trials: 64 });
    const [worst] = inState(map, "measured").sort((a, b) => b.damage.value - a.damage.value);
    expect(worst.damage.value).toBeGreaterThan(0);
    await expectOdds(worst, putAt(scenario, id, worst.at), id, map.seed);
  });

  test("from where a game stands, which counts only what is to come", async () => {
    const file = {
      ...yard({ a: { hp: 40 } }).source,
      rounds: 4,
      weather: { kind: "rain", end: 1, strike: { onAll: true, damage: 7 } },
    };
    const game = gameOf({ ...file, hazards: [{ kind: "tornado", at: [1, 1], size: 2, speed: 2, start: 3 }] })
      .playTo(1)
      .move({ do: "move", on: "b", to: [3, 0] });
    expect(game.of("a").hp).toBe(33);
    const map = await safetyMap(game.scenario, { for: "a", trials: 200 });
    expect(safetyAt(map, [3, 0])).toEqual({ state: "blocked", by: "creature" });
    expect(damageAt(map, [3, 2]).value).toBe(0);
    expect(damageAt(map, [1, 1]).value).toBeGreaterThan(0);
    for (const cell of inState(map, "measured"))
      await expectOdds(cell, game.move({ do: "move", on: "a", to: cell.at }).scenario, "a", map.seed);
  });
});

describe("it knows", () => {
  test("that a cellar is safe, and checks that on fresh seeds", async () => {
    const scenario = scenarioOf("T . .\n. o .\n. . a", { t: { size: 3, speed: 0 } });
    const map = await safetyMap(scenario, { trials: 900, seed: "S" });
    expect(cellsOf(map).filter(({ damage }) => damage.value === 0)).toMatchObject([{ at: [1, 1] }]);
    expect(map.safest[0]).toMatchObject({ at: [1, 1], cover: "cellar", size: 1, isChecked: true });
    for (const place of map.safest) await expectOdds(place, putAt(scenario, "a", place.at), "a", "S/check");
    expect(safetySentences(scenario, map)[0]).toMatch(
      /^A is safest in the cellar, at \[1, 1\]: no damage in \d+ fresh/,
    );
  });

  test("that a cell from which one is thrown into a wall is worse", async () => {
    const scenario = scenarioOf("T . #\n. a .", { t: { size: 2, speed: 0 }, dice: { "throw-direction": D8.east } });
    const map = await safetyMap(scenario, { trials: 400 });
    expect(damageAt(map, [1, 0]).lo).toBeGreaterThan(damageAt(map, [1, 1]).hi);
  });

  test("that a cell under a roof that falls is worse", async () => {
    const mapIn = (mph) => {
      const t = { at: [8, 8], size: 7, speed: 0, mph, upTo: "fine" };
      const options = { rules: "dnd5e", t, a: { at: [0, 0] }, map: hutMap({}, { width: 16, height: 16 }) };
      return safetyMap(scenarioOf(".", options), { trials: 1500 });
    };
    const [calm, wrecked] = [await mapIn(40), await mapIn(200)];
    expect(damageAt(calm, [11, 11]).value).toBe(0);
    expect(damageAt(wrecked, [11, 11]).value).toBeGreaterThan(damageAt(wrecked, [8, 8]).value + 3);
  });

  test("that a roof keeps off hail", async () => {
    const weather = { kind: "rain", strike: { onAll: true, damage: 5 } };
    const map = await safetyMap(scenarioOf("a _", { weather }), { trials: 16 });
    expect(cellsOf(map).map(({ damage }) => damage.value)).toEqual([5, 0]);
  });
});

describe("a cell with no room", () => {
  test("says what is in the way, and has no figure", async () => {
    const map = {
      walls: [
        [
          [7, 0],
          [7, 2],
        ],
      ],
      objects: [{ kind: "rock", at: [4, 0] }],
    };
    const scenario = scenarioOf("a . # . . . . . . b\n. . . . . . . . . .", { map, a: { size: "large" } });
    const found = await safetyMap(scenario, { for: "a", trials: 40 });
    const row = cellsOf(found).slice(0, 9);
    expect(row.map(({ by }) => by ?? "").join()).toBe(",solid,solid,object,object,,wall,,creature");
    expect(safetyAt(found, [0, 1])).toEqual({ state: "blocked", by: "edge" });
    expect(shadingOf(found, "dead").values[1]).toBeNaN();
  });

  test("is just one that a file could not give", async () => {
    const property = fc.asyncProperty(anyFight, fc.nat(), async (file, pick) => {
      const scenario = loadScenario(file);
      const { id, arrives = 0 } = scenario.creatures[0] ?? {};
      fc.pre(id !== undefined && arrives <= scenario.rounds);
      const cells = cellsOf(await safetyMap(scenario, { for: id, trials: 1 }));
      const [blocked, open] = [true, false].map((is) => cells.filter(({ by }) => by !== "edge" && Boolean(by) === is));
      putAt(scenario, id, open[pick % open.length].at);
      if (blocked.length > 0) expect(() => putAt(scenario, id, blocked[pick % blocked.length].at)).toThrow(id);
    });
    await fc.assert(property, { numRuns: 8, seed: 17 });
  });

  test("includes one from which a pin does not fit", async () => {
    const scenario = scenarioOf("T . a", { t: { size: 1, speed: 0 }, dice: { attack: 20 } });
    const unfit = { ...scenario, pins: [{ ...scenario.pins[0], value: 99 }] };
    const map = await safetyMap(unfit, { trials: 60 });
    expect(cellsOf(map).map(({ state, by }) => by ?? state)).toEqual(["pin", "measured", "measured"]);
  });
});

describe("it sharpens", () => {
  const field = scenarioOf(".", {
    map: { rows: undefined, width: 64, height: 64, cellars: [[9, 9]] },
    a: { at: [60, 60] },
    t: { at: [0, 0], size: 24, speed: 0 },
  });

  test("from a rough picture of the whole map, in which no estimate crosses into a cellar or out of it", async () => {
    const map = await safetyMap(field, { trials: 128 });
    expect(map).toMatchObject({ trials: 128, open: 4096, measured: 64 });
    expect(inState(map, "estimated")).toHaveLength(4096 - 64);
    expect(safetyAt(map, [9, 9])).toMatchObject({ state: "measured", damage: { value: 0 } });
    for (const at of [
      [8, 9],
      [10, 9],
      [9, 8],
      [9, 10],
    ])
      expect(damageAt(map, at).value).toBeGreaterThan(0);
  });

  test("first where the harm changes", async () => {
    const measured = inState(await safetyMap(field, { trials: 4000 }), "measured");
    const inBand = (from) => measured.filter(({ at }) => at[0] >= from && at[0] < from + 8 && at[1] < 24).length;
    expect(inBand(20)).toBeGreaterThan(3 * inBand(48));
  });

  test("and then where the fights scatter, but never takes a few misses for certainty", async () => {
    const map = await safetyMap(scenarioOf("T . . . . a", { t: { size: 1, speed: 0 } }), { trials: 2000 });
    const [hit, far] = [safetyAt(map, [0, 0]), safetyAt(map, [5, 0])];
    expect(hit.fights).toBeGreaterThan(3 * far.fights);
    expect(far.damage).toMatchObject({ value: 0, lo: 0 });
    expect(far.damage.hi).toBeGreaterThan(0);
  });

  test("with intervals that hold the true damage about 95 times in 100", async () => {
    const scenario = scenarioOf("a . .\n. T .\n. . .", { t: { size: 1, speed: 1 } });
    const truth = damageAt(await safetyMap(scenario, { trials: 8000, seed: "true" }), [0, 0]).value;
    let held = 0;
    for (let seed = 0; seed < 40; seed++) {
      const { lo, hi } = damageAt(await safetyMap(scenario, { trials: 72, seed }), [0, 0]);
      held += Number(lo <= truth && truth <= hi);
    }
    expect(truth).toBeGreaterThan(0);
    expect(held).toBeGreaterThanOrEqual(36);
  });
});

describe("the answer", () => {
  const options = { for: "a", trials: 900 };

  test("does not depend on the workers, nor on where the creature starts", async () => {
    let opened = 0;
    const crew = new Crew(3, () => {
      const [work, delay] = [hand(), opened++ * 2];
      let reply: unknown;
      return {
        post: (order) => setTimeout(() => reply(work(structuredClone(order))), delay),
        listen: (onReply) => {
          reply = onReply;
        },
        close() {},
      };
    });
    const alone = await safetyMap(yard(), options);
    expect(alone.trials).toBeLessThanOrEqual(900);
    expect(await safetyMap(yard(), { ...options, crew })).toEqual(alone);
    expect(await safetyMap(putAt(yard(), "a", [3, 3]), options)).toEqual(alone);
  });

  test("can be stopped, says so, and goes on to the same end", async () => {
    const [mapper, stop, shares] = [new SafetyMapper(yard(), options), new AbortController(), []];
    const onProgress = (share) => shares.push(share) && share > 0.1 && stop.abort();
    const stopped = await mapper.run({ ...options, signal: stop.signal, onProgress });
    expect(stopped).toMatchObject({ ended: "cancelled", trials: Math.round(shares.at(-1) * 900) });
    expect(safetySentences(yard(), stopped).at(-1)).toMatch(/stopped early.*not checked on fresh seeds/);
    expect(await mapper.run(options)).toEqual(await safetyMap(yard(), options));
  });

  test("is refused for one who cannot have a map, and past the limit", async () => {
    const dead = gameOf(yard().source).move({ do: "damage", on: "a", amount: 999 }).scenario;
    for (const [scenario, asked, words] of [
      [yard(), {}, "for: is missing: name a creature, such as a"],
      [yard(), { for: "aa" }, 'unknown creature "aa"; did you mean "a"?'],
      [yard(), { for: "a", trials: 1e12 }, "trials"],
      [scenarioOf("T . ."), {}, "this scenario has none"],
      [dead, { for: "a" }, "a is dead where the game stands"],
      [yard({ table: { round: 2, turn: 0 } }), { for: "a" }, "the older form"],
    ])
      await expect(safetyMap(scenario, asked)).rejects.toThrow(words);
  });
});

test("a creature that starts on one of the safest places is given one set of figures for it", async () => {
  const creatures = [{ id: "ann", at: [0, 0], tactic: "still" }];
  const scenario = loadScenario({ rules: "square-d20", rounds: 1, map: { width: 3, height: 1 }, creatures });
  const map = await safetyMap(scenario, { trials: 600 });
  const [{ at, fights }] = map.safest;
  const there = loadScenario({ ...scenario.source, creatures: [{ ...creatures[0], at }] });
  expect(safetySentences(there, map)[1]).toMatch(new RegExp(`^Where Ann starts.* in ${fights} fresh fights\\.$`));
});
