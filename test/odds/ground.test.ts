import { describe, expect, test } from "vitest";
import { Crew, chancesBy, find, hand, odds, oddsSentences, run, soften, sweep, tune, vary } from "../../src/index.ts";
import { groundSentences } from "../../src/narrate/odds/ground.ts";
import { Trial } from "../../src/odds/counting/trial.ts";
import { metricOf } from "../../src/odds/outcomes/metric.ts";
import { rangeAround, wideRange } from "../../src/odds/tuning/ranges.ts";
import { valuesOf } from "../../src/odds/tuning/values.ts";
import { Editable } from "../../src/scenario/text/editable.ts";
import { knobsOf } from "../../src/scenario/variants/knobs.ts";
import { writeVariation } from "../../src/scenario/variants/vary.ts";
import { gameOf } from "../game/support.ts";
import { hutMap, RULESETS } from "../ground/support.ts";
import { D8, scenarioOf } from "../support/table.ts";

const OBJECTS = [
  { id: "oak", kind: "tree", at: [9, 9] },
  { kind: "tree", at: [14, 14] },
  { kind: "tree", at: [25, 20] },
  { kind: "rock", at: [8, 14] },
];

/** A funnel that harms nobody by itself covers a timber hut, a rock, and two of three trees. */
const farm = (mph, { t, ...options } = {}) =>
  scenarioOf(".", {
    rules: "dnd5e",
    map: hutMap({}, { objects: OBJECTS }),
    t: { at: [8, 8], size: 7, speed: 0, mph, upTo: "fine", ...t },
    ...options,
  });
const quick = (scenario, more = {}) => odds(scenario, { trials: 4, assumptions: false, ...more });

describe("the odds of buildings and objects", () => {
  test("are the share of the runs in which any of it goes, with a seed that shows it", async () => {
    const scenario = farm(115);
    const { buildings, objects } = await quick(scenario, { trials: 40, seed: "S" });
    const ends = Array.from({ length: 40 }, (_, k) => run(scenario, { seed: `S/${k}` }).rounds.at(-1));
    const seen = (holds) => ({ p: ends.filter(holds).length / 40, example: `S/${ends.findIndex(holds)}` });
    expect(buildings).toMatchObject([
      {
        id: "hut",
        roofLost: seen((end) => end.buildings[0].roofLost),
        wallsDown: seen((end) => end.buildings[0].wallsDown),
      },
    ]);
    expect(objects[0]).toMatchObject({ id: "oak", toppled: seen((end) => end.objects[0].status === "toppled") });
  });

  test("are the same on any number of workers", async () => {
    const crew = new Crew(3, () => {
      const work = hand();
      let reply: unknown;
      return {
        post: (order) => setTimeout(() => reply(structuredClone(work(structuredClone(order))))),
        listen: (onReply) => {
          reply = onReply;
        },
        close() {},
      };
    });
    expect(await quick(farm(114), { trials: 600, crew })).toEqual(await quick(farm(114), { trials: 600 }));
  });

  test("count in the precision", async () => {
    const { buildings, precision } = await quick(farm(122), { trials: 100 });
    expect(precision).toBeCloseTo((buildings[0].roofLost.hi - buildings[0].roofLost.lo) / 2);
  });

  test("are empty, and unmentioned, on a map without them", async () => {
    const scenario = scenarioOf("aT");
    const answer = await quick(scenario);
    expect([answer.buildings, answer.objects, groundSentences(scenario, answer)]).toEqual([[], [], []]);
    expect(knobsOf(scenario).filter(({ path }) => /mph|settings/.test(path))).toEqual([]);
  });

  test("the danger map covers a cell once it has lost the roof that sheltered it", async () => {
    const covered = async (mph) => {
      const houseRules = { settings: { funnelShelter: "roof" } };
      const { danger } = await quick(farm(mph, { rounds: 2, houseRules }), { danger: true });
      return chancesBy(danger, "covered", 2)[11 * 30 + 11];
    };
    expect([await covered(100), await covered(200)]).toEqual([0, 1]);
  });
});

describe("their sentences", () => {
  const said = async (scenario, more) => groundSentences(scenario, await quick(scenario, more));

  test("say what stands, and group the objects that have no names", async () => {
    expect(await said(farm(125, { dice: { quality: 50 } }))).toEqual([
      "The hut loses its roof in every fight, but its walls stand.",
      "The oak is toppled in every fight.",
      "Of 2 other trees, 1 is toppled on average.",
    ]);
    expect(await said(farm(60))).toEqual(["The hut stands in every fight.", "No object is toppled."]);
    expect((await said(farm(130), { trials: 50 }))[0]).toMatch(
      /^The hut loses its roof in \d+% of fights, and walls in \d+%\.$/,
    );
  });

  test("are few, for 20 buildings and 200 trees", async () => {
    const cells = (length, y) => Array.from({ length }, (_, i) => [i % 20, y + Math.floor(i / 20)]);
    const map = {
      width: 20,
      height: 20,
      roofs: cells(20, 0),
      buildings: cells(20, 0).map((at) => ({ build: "shed", from: at, to: at })),
      objects: cells(200, 5).map((at) => ({ kind: "tree", at })),
    };
    const sentences = await said(farm(200, { map, t: { at: [0, 0], size: 10 } }));
    expect(sentences.slice(2)).toEqual([
      "Of the 18 other buildings, 8 lose their roofs and none lose walls, on average.",
      "Of 200 trees, 50 are toppled on average.",
    ]);
  });
});

describe("from a game at the table", () => {
  /** In round 1 the hut lost its roof, and the trees fell. */
  const game = gameOf(farm(125, { rounds: 3, a: { at: [25, 2] }, dice: { quality: 50 } }).source).playTo(1);

  test("what has gone stays gone, and is told as the past", async () => {
    const answer = await quick(game.scenario);
    expect(answer.buildings).toMatchObject([{ roofLost: { p: 1 }, wallsDown: { p: 0 } }]);
    expect(groundSentences(game.scenario, answer).slice(0, 2)).toEqual([
      "The hut has already lost its roof, but its walls stand.",
      "The oak is already toppled.",
    ]);
  });

  test("an edit keeps each one's past, and the quality that was rolled", async () => {
    const { scenario } = game.edit((file) => {
      file.pins = [];
      file.hazards[0].mph = 132;
      file.map.objects.unshift({ id: "elm", kind: "tree", at: [28, 22] });
    });
    const answer = await quick(scenario, { trials: 20 });
    expect(answer.objects.slice(0, 2)).toMatchObject([
      { id: "elm", toppled: { p: 0 } },
      { id: "oak", toppled: { p: 1 } },
    ]);
    expect(groundSentences(scenario, answer)[0]).toBe(
      "The hut has already lost its roof, and loses walls in every fight.",
    );
  });
});

describe("harm from the ground", () => {
  const dice = { quality: 50, check: 1, damage: 6, drop: 6, "throw-direction": D8.east };
  const cliff = { width: 20, height: 3, elevation: [{ from: [0, 0], to: [4, 2], height: 6 }] };
  const harm = async (scenario) => {
    const answer = await quick(scenario, { danger: true });
    return { ...answer.party, unplayed: answer.unplayed, sentences: oddsSentences(scenario, answer) };
  };
  const walksOff = {
    map: cliff,
    t: { at: [15, 0], size: 1 },
    interventions: [{ round: 1, do: "walk", on: "a", to: [5, 1], climb: false }],
  };

  test.each([
    ["collapse", "Collapses cause", [11, 11], {}],
    ["wreckage", "Wreckage causes", [10, 9], { map: { width: 20, height: 20, objects: [OBJECTS[0]] } }],
    ["debris", "Flying debris causes", [6, 10], {}],
    ["drop", "Falls from heights cause", [4, 1], walksOff],
  ])("%s is a cause of its own, of damage and of death", async (kind, words, at, more) => {
    const party = await harm(farm(200, { a: { at, hp: 2 }, dice, ...more }));
    const cause = [{ kind, share: 1 }];
    expect(party).toMatchObject({ byCause: cause, deathsByCause: cause, felledBy: cause });
    expect(party.sentences[1]).toBe(`${words} 100% of the damage.`);
  });

  test("one who is thrown off a cliff dies of the drop, and was felled by the tornado", async () => {
    const t = { at: [4, 1], size: 1, speed: 0, damage: "none", fall: "none", throw: 4 };
    const party = await harm(scenarioOf(".", { rules: "dnd5e", map: cliff, a: { at: [4, 1], hp: 2 }, t, dice }));
    expect(party).toMatchObject({ deathsByCause: [{ kind: "drop" }], felledBy: [{ kind: "hazard", id: "t" }] });
  });

  test.each(RULESETS)("in %s, its numbers and the wind can be varied over all that is suggested", (rules) => {
    const scenario = farm(120, { rules, map: hutMap({}, { objects: OBJECTS, elevation: cliff.elevation }) });
    const knobs = knobsOf(scenario).filter(({ path }) => /mph|settings/.test(path));
    const damages = ["collapse", "wreckage", "debris", "drop"].map((key) => `settings.${key}.damage`);
    expect(knobs.map(({ path }) => path)).toEqual(expect.arrayContaining(["t.mph", ...damages]));
    for (const knob of knobs)
      for (const value of [...wideRange(knob).split(".."), valuesOf(rangeAround(knob))[0]])
        expect(() => vary(scenario, { [knob.path]: value })).not.toThrow();
  });

  test("a resistance that only debris can test is played", async () => {
    const unplayed = async (map) => (await harm(farm(200, { a: { at: [6, 10], resist: ["piercing"] }, map }))).unplayed;
    expect(await unplayed(hutMap())).toEqual([]);
    expect(await unplayed({ width: 20, height: 20 })).toMatchObject([{ why: "not-dealt" }]);
  });

  test("a fight that a collapse makes deadly can be softened, and the change can be kept", async () => {
    const scenario = farm(200, { a: { at: [11, 11], hp: 8 } });
    const { variation, check } = await soften(scenario, { trials: 100 });
    expect(variation).toHaveProperty(["settings.collapse.damage"]);
    expect(check.value).toBeLessThan(0.15);
    const file = new Editable(JSON.stringify(scenario.source));
    writeVariation(file, scenario, variation);
    expect(file.get(["houseRules"])).toContainEqual({
      settings: { collapse: { damage: variation["settings.collapse.damage"] } },
    });
  });
});

describe("outcomes", () => {
  /** The hut loses its roof and keeps its walls. Two trees fall. */
  const scenario = farm(125, { a: { at: [25, 2] }, dice: { quality: 50 } });
  const trial = new Trial(scenario);
  trial.play("s");

  test.each([
    ["hut loses its roof", true],
    ["the hut keeps its roof", false],
    ["hut stands", true],
    ["hut falls", false],
    ["hut is flattened", false],
    ["hut is damaged", true],
    ["hut loses its roof but doesn't fall", true],
    ["hut stands and a survives and a tree falls", true],
    ["nobody dies and the oak is toppled", true],
    ["oak stands", false],
    ["buildings.hut.roofLost.p", true],
    ["buildings.hut.wallsDown", false],
    ["objects.oak.toppled", true],
    ["every tree falls", false],
    ["every building stands", true],
    ["no rock is toppled", true],
    ["at least 2 trees are toppled", true],
    ["more than two objects fall", false],
    ["trees toppled", 2],
    ["objects standing", 2],
    ["number of buildings that lose their roofs", 1],
  ])("%s: %s", (text, expected) => {
    const metric = metricOf(text, scenario);
    expect(metric.isChance ? metric.of(trial) === 1 : metric.of(trial)).toBe(expected);
  });

  test.each([
    ["hut dies", "what befalls a building"],
    ["hut damage", "what befalls a building"],
    ["oak loses its roof", "what befalls an object"],
    ["a is toppled", "dies, survives"],
  ])("%s is refused", (text, why) => {
    expect(() => metricOf(text, scenario)).toThrow(why);
  });

  test("a building is flattened only when all of its walls are down", async () => {
    const isFlattened = async (t) =>
      (await find(farm(200, { t }), { where: "hut is flattened", trials: 1 })).seeds.length;
    expect([await isFlattened({}), await isFlattened({ at: [7, 7], size: 4 })]).toEqual([1, 0]);
  });

  test("a sweep varies the wind", async () => {
    const { points } = await sweep(farm(125), {
      vary: [{ path: "mph", values: "113,153" }],
      metric: "hut falls",
      trials: 20,
    });
    expect(points.map(({ value }) => value)).toEqual([0, 1]);
  });

  test("a tuning picks the wind by itself", async () => {
    const { path, best } = await tune(farm(60), { metric: "hut loses its roof", target: "50%", trials: 200 });
    expect(path).toBe("t.mph");
    expect(Math.abs(best.value - 122)).toBeLessThanOrEqual(3);
    expect(vary(farm(60), { [path]: best.value }).hazards[0].rules.mph).toBe(Number(best.value));
  });
});
