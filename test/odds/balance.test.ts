import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { compare, find, loadScenario, odds, run, soften, sweep, tune, vary } from "../../src/index.ts";
import { Trial } from "../../src/odds/counting/trial.ts";
import { metricOf } from "../../src/odds/outcomes/metric.ts";
import { likelyRisk } from "../../src/odds/risk.ts";
import { candidatesOf, valuesOf } from "../../src/odds/tuning/values.ts";
import { check } from "../support/arbitrary.ts";
import { D8, scenarioOf } from "../support/table.ts";

/** A funnel on top of her, which hits on an 11 and kills if it deals 20. */
const gamble = (t = {}) =>
  scenarioOf("a", { a: { hp: 10 }, t: { kind: "dust-devil", at: [0, 0], speed: 0, attack: 11, damage: 20, ...t } });

describe("compare", () => {
  test("on the same seeds, a small change shows with far less noise than either side has", async () => {
    const {
      metrics: [{ a, b, difference }],
    } = await compare(gamble(), gamble({ attack: 12 }), { trials: 4000 });
    expect(difference.lo).toBeLessThan(0.05);
    expect(difference.hi).toBeGreaterThan(0.05);
    expect(difference.value).toBeCloseTo(b.value - a.value, 12);
    expect(difference.hi - difference.lo).toBeLessThan((a.hi - a.lo) / 2);
    const status = (t) => run(gamble(t), { seed: difference.example }).rounds[1].creatures[0].status;
    expect([status({}), status({ attack: 12 })]).toEqual(["up", "dead"]);
  });

  test("a scenario does not differ from itself", async () => {
    const { metrics } = await compare(gamble(), gamble(), { trials: 500, metrics: ["a damage"] });
    expect(metrics[0].difference).toEqual({ value: 0, lo: 0, hi: 0, example: undefined });
  });
});

describe("sweep", () => {
  test("one number gives a curve, each point of which is that variant's own odds", async () => {
    const { points } = await sweep(gamble(), { vary: [{ path: "t.attack", values: "1..21:10" }], trials: 500 });
    const middle = await odds(gamble(), { trials: 500 });
    expect(points.map(({ value }) => value)).toEqual([0, middle.party.anyDead.p, 1]);
  });

  test("two give every pair", async () => {
    const vary = [
      { path: "damage", values: "19,20" },
      { path: "a.hp", values: "9..11" },
    ];
    const { points } = await sweep(gamble({ attack: 30 }), { vary, trials: 5 });
    expect(points.map(({ value }) => value)).toEqual([1, 0, 0, 1, 1, 0]);
  });

  test("too many variants, and a value past a limit, are refused", async () => {
    await expect(
      sweep(gamble(), { vary: ["a.hp", "t.attack"].map((path) => ({ path, values: "1..30" })) }),
    ).rejects.toThrow("900 variants");
    await expect(sweep(gamble(), { vary: [{ path: "t.speed", values: "1..300" }] })).rejects.toThrow(
      /with t\.speed = 300: hazards\[0\]\.speed/,
    );
  });
});

describe("tune", () => {
  const tuned = (values, target, path = "t.damage") =>
    tune(gamble(), { vary: { path, values }, metric: "death", target, trials: 4000 });

  test("finds dice that a person would write, and checks them on fresh seeds", async () => {
    // Half of the attacks hit, and 4d8 reaches 20 in 1,652 of 4,096 throws.
    const { verdict, best } = await tuned("1d8..10d8", "19%");
    expect([verdict, best.value]).toEqual(["reached", "4d8"]);
    expect(best.check.example).toMatch(/^1\/check\/\d+$/);
  });

  test("works where more means less", async () => {
    expect((await tuned("12..32", 0.25, "a.defenses.physical")).best.value).toBe("27");
  });

  test("says when the range cannot reach the target, or steps over it", async () => {
    expect((await tuned("1d4..10d10", 0.9)).verdict).toBe("out-of-range");
    expect((await tuned("10..30", 0.25)).verdict).toBe("coarse");
  });
});

test("a likely wipe is noticed, and its softened version is survivable but not harmless", async () => {
  const deadly = scenarioOf("ab", {
    map: { edge: "wall" },
    t: { at: [0, 0], size: 1, moves: "chase" },
    a: { hp: 60 },
    b: { hp: 60 },
    rounds: 3,
  });
  expect(likelyRisk(await odds(deadly, { trials: 200 })).chance.p).toBeGreaterThan(0.5);
  const { party } = await odds(vary(deadly, (await soften(deadly)).variation), { trials: 2000, seed: "other" });
  expect(party.anyDead.p + party.allDown.p).toBeLessThan(0.08);
  expect(party.damage.mean).toBeGreaterThan(30);
});

test("softening leaves a real risk where one more point for each cell fallen would be too much", async () => {
  const deadly = loadScenario(`rules: dnd5e
rounds: 2
map: {width: 40, height: 40}
creatures: [{at: [20, 20], hp: 38, tactic: still}]
hazards: [{id: t, kind: tornado-tier-3, at: [18, 18], speed: 0, dc: 40}]`);
  const { variation, check } = await soften(deadly, { trials: 400 });
  expect(variation).toEqual({ "t.damage": "4d10", "t.fall": "1" });
  expect(check.value).toBeGreaterThan(0.01);
  expect(check.value).toBeLessThan(0.08);
});

describe("find", () => {
  test("gives the first seeds that meet the outcome", async () => {
    const { seeds, trials } = await find(gamble(), { where: "a dies", count: 3 });
    const deadly = Array.from({ length: trials }, (_, k) => `1/${k}`).filter(
      (seed) => run(gamble(), { seed }).rounds[1].creatures[0].status === "dead",
    );
    expect(seeds).toEqual(deadly);
    expect(seeds).toHaveLength(3);
  });

  test("a search for the impossible ends, and says so", async () => {
    expect(await find(gamble(), { where: "a dies and nobody is down" })).toMatchObject({
      seeds: [],
      ended: "budget",
      trials: 100_000,
    });
  });
});

describe("outcomes", () => {
  /** Mira is thrown at a wall and goes down. Bram and the goblin are untouched. */
  const scenario = scenarioOf("a#\n..\nbc", {
    a: { name: "Mira", hp: 50, team: "party" },
    b: { name: "Bram and Co", team: "party" },
    c: { name: "Goblin 1", team: "raiders" },
    t: { at: [0, 0], size: 1, speed: 0 },
    dice: { attack: 20, "throw-direction": D8.east, "throw-distance": 2, damage: 30, collision: 40 },
  });
  const trial = new Trial(scenario);
  trial.play("1");

  test.each([
    ["someone hits a wall and nobody dies", 1],
    ["Mira is down and Bram and Co stays up", 1],
    ["everyone is down", 0],
    ["party.anyDown", 1],
    ["party.allDown.p", 0],
    ["creatures.a.caught", 1],
    ["a death", 0],
    ["someone in raiders is caught or goblin 1 dies", 0],
    ["not (mira leaves the map or the party wins)", 1],
    ["nobody wins", 1],
    ["mira does not die", 1],
    ["mira takes more than 69 damage, b damage <= 0", 1],
    ["damage", 70],
    ["raiders damage", 0],
  ])("%s is %i", (text, value) => expect(metricOf(text, scenario).of(trial)).toBe(value));

  test("any words give an outcome or an error that says where", () => {
    expect(() => metricOf("mira explodes", scenario)).toThrow('at "explodes" it needs');
    const words = fc.constantFrom(
      "mira",
      "not",
      "(",
      ")",
      "and",
      "or",
      "dies",
      "in",
      "all",
      "wins",
      "damage",
      ">",
      "3",
      ",",
      "",
    );
    check(
      fc.property(fc.array(words), (list) => {
        try {
          expect(metricOf(list.join(" "), scenario).of(trial)).toBeGreaterThanOrEqual(0);
        } catch (error) {
          expect(error.name).toBe("ScenarioError");
        }
      }),
      1000,
    );
  });
});

describe("values and paths", () => {
  test.each([
    ["1d6, 2d6;none", ["1d6", "2d6", "none"]],
    ["-2..2:2", ["-2", "0", "2"]],
    ["3d20x5 to 1d20x5", ["1d20×5", "2d20×5", "3d20×5"]],
  ])("%s", (typed, values) => expect(valuesOf(typed)).toEqual(values));

  test("a tuning's candidates rise by their means, through the usual dice", () => {
    expect(candidatesOf("1d4..2d6")).toEqual(["1d4", "1d6", "1d8", "2d4", "1d10", "1d12", "2d6"]);
  });

  test.each(["", "1d4..2d6", "1..9:0", "1..9999", "x..y"])("%j is refused", (typed) =>
    expect(() => valuesOf(typed)).toThrow("cannot use"),
  );

  test("a path names an id, a team, an index, every one, or a setting, and leaves the original alone", () => {
    const scenario = scenarioOf("abT", { weather: "cold, hurricane", a: { team: "red" } });
    const varied = vary(scenario, {
      "red.hp": 7,
      "creatures.1.speed": 2,
      "creatures.*.size": "tiny",
      "hurricane.throw": "1d4",
      "settings.wallHp": 9,
      rounds: 3,
    });
    expect(varied.creatures).toMatchObject([
      { hp: 7, speed: 6, size: "tiny" },
      { hp: 200, speed: 2, size: "tiny" },
    ]);
    expect([varied.weather[1].changes[0].value, varied.book.settings.wallHp, varied.rounds]).toEqual(["1d4", 9, 3]);
    expect(vary(scenario, {}).creatures).toEqual(scenario.creatures);
    expect(() => vary(scenario, { "tt.damage": 1 })).toThrow('did you mean "t"');
    expect(() => vary(scenario, { "t.__proto__.damage": 1 })).toThrow('unknown key "__proto__"');
  });
});

test("a pin that only play shows to be wrong is blamed on its own variant", async () => {
  const dice = { attack: 20, "throw-direction": D8.east, "throw-distance": 2 };
  const slammed = (file, collision) => ({
    ...scenarioOf("a#", { t: { at: [0, 0], speed: 0 }, dice: { ...dice, collision } }),
    file,
  });
  await expect(compare(slammed("a.yaml", 40), slammed("b.yaml", 29), { trials: 10 })).rejects.toThrow(
    /^b\.yaml.*cannot show 29/,
  );
});

test("with death saves, blows on the dying all have their cause", async () => {
  const options = { rules: "dnd5e", rounds: 2, a: { hp: 10 }, dice: { check: 1, recovery: 10 } };
  const blow = { at: [0, 0], speed: 0, damage: 9, throw: "none", fall: "none" };
  const t = { ...blow, damage: 19 };
  const { party } = await odds(scenarioOf("a", { ...options, t, u: blow }), { trials: 10 });
  expect(party.damage.mean).toBeGreaterThan(28);
  expect(party.byCause.reduce((sum, { mean }) => sum + mean, 0)).toBe(party.damage.mean);
});
