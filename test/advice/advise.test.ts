import { describe, expect, test } from "vitest";
import { writeAdvice } from "../../src/advice/party/apply.ts";
import { membersOf } from "../../src/advice/party/members.ts";
import { standingOf } from "../../src/advice/party/standing.ts";
import { Candidate, Sampler } from "../../src/advice/sampler.ts";
import { adviceSentences, advise, Crew, Editable, hand, loadScenario, odds, run } from "../../src/index.ts";
import { encodeGame } from "../../src/scenario/game/encoding.ts";
import { accept, atTable, newGame } from "../../src/table/play.ts";

const hero = (id, at, more = {}) => ({ id, at, hp: 6, tactic: "still", team: "party", ...more });
/** It sweeps rows 3 and 4 from west to east in its first move. */
const TWISTER = { id: "twister", kind: "tornado", at: [0, 3], size: 2, speed: 12, heading: "east", damage: "9d10" };
const lane = (creatures, map = {}, more = {}) =>
  loadScenario({
    rules: "square-d20",
    rounds: 2,
    map: { width: 10, height: 8, ...map },
    creatures,
    hazards: [TWISTER],
    ...more,
  });
const QUICK = { trials: 2000, within: 3 };

describe("the places that one could get to", () => {
  const placesOf = (scenario, within = 2) =>
    membersOf(scenario, standingOf(scenario), { within, keep: [], keepTactics: false }).members[0].places.map(
      ({ at }) => String(at),
    );
  const corridor = (map, more = {}, others = [], rest = {}) =>
    lane([hero("mira", [1, 0], more), ...others], { width: 6, height: 1, ...map }, { hazards: [], ...rest });
  const line = { from: [3, 0], to: [3, 1] };

  test.each([
    ["keep to the map", {}, ["0,0", "2,0", "3,0"]],
    ["stop at a wall", { walls: [[line.from, line.to]] }, ["0,0", "2,0"]],
    ["stop at a locked door", { doors: [{ ...line, locked: true }] }, ["0,0", "2,0"]],
    ["go through a door that is only shut", { doors: [line] }, ["0,0", "2,0", "3,0"]],
    ["stop at a solid cell", { solid: [[2, 0]] }, ["0,0"]],
    ["stop at a fire", { fire: [[2, 0]] }, ["0,0"]],
    ["stop at a tree", { objects: [{ kind: "tree", at: [2, 0] }] }, ["0,0"]],
    ["count the height of a climb", { elevation: [{ from: [2, 0], to: [5, 0], height: 2 }] }, ["0,0"]],
  ])("%s", (_, map, places) => {
    expect(placesOf(corridor(map)).sort()).toEqual(places);
  });

  test("a flyer passes a fire and a cliff, but stops on no fire and stays out from under a roof", () => {
    const map = { fire: [[2, 0]], roofs: [[0, 0]], elevation: [{ from: [3, 0], to: [5, 0], height: 4 }] };
    expect(placesOf(corridor(map, { flying: true, altitude: 2 }))).toEqual(["3,0"]);
  });

  test("a stranger's place is taken, and a friend's may be given up", () => {
    const others = [hero("bram", [0, 0]), { id: "tom", at: [2, 0], team: "neutral" }];
    expect(placesOf(corridor({}, {}, others)).sort()).toEqual(["0,0", "3,0"]);
  });

  test("all of a large creature has to fit", () => {
    expect(placesOf(corridor({ height: 2, solid: [[4, 1]] }, { size: "large" })).sort()).toEqual(["0,0", "2,0"]);
  });

  test("nobody walks through a hazard that is already there", () => {
    const hazards = [{ ...TWISTER, at: [2, 0], size: 1 }];
    expect(placesOf(corridor({}, {}, [], { hazards }))).toEqual(["0,0"]);
  });

  test("every second diagonal counts double where the game says so", () => {
    const open = (rules) => placesOf(lane([hero("mira", [5, 5])], {}, { rules, hazards: [] }));
    expect([open("dnd5e").includes("7,7"), open("pf1e").includes("7,7")]).toEqual([true, false]);
  });
});

test("it makes the smallest change that does as well, and names the place", async () => {
  const map = { difficult: [{ from: [3, 2], to: [7, 2] }], labels: [{ at: [5, 1.5], text: "Ditch" }] };
  const scenario = lane([hero("bram", [5, 3]), hero("mira", [8, 7])], map);
  const advice = await advise(scenario, QUICK);
  expect(advice.moves).toEqual([{ id: "bram", from: [5, 3], to: [expect.any(Number), 2] }]);
  expect(adviceSentences(scenario, advice)[0]).toMatch(/^Bram in the ditch: a death falls from \d+% to 0%\.$/);
});

test("its figures are those of the odds on its fresh seeds, with any number of workers", async () => {
  const scenario = lane(
    [hero("bram", [5, 3])],
    {},
    { hazards: [{ ...TWISTER, heading: undefined, at: [3, 3], speed: 3 }] },
  );
  const advice = await advise(scenario, QUICK);
  const { seed, trials } = advice;
  const deaths = async (one) => (await odds(one, { seed, trials, assumptions: false })).party.anyDead;
  expect(await deaths(scenario)).toMatchObject(advice.before);
  expect(await deaths(advice.scenario)).toMatchObject(advice.after);
  expect(advice).toMatchObject({ checked: true, seed: "1/check", gain: "anyDead" });
  const crew = new Crew(3, () => {
    const work = hand();
    let reply = (_) => {};
    return {
      post: (order) => setTimeout(() => reply(work(structuredClone(order)))),
      listen: (onReply) => {
        reply = onReply;
      },
      close() {},
    };
  });
  expect(await advise(scenario, { ...QUICK, crew })).toEqual(advice);
});

test("when nothing helps, it says so and changes nothing", async () => {
  const scenario = lane([hero("bram", [5, 3])], {}, { hazards: [{ ...TWISTER, at: [-8, 0], size: 8, speed: 20 }] });
  const advice = await advise(scenario, { ...QUICK, keepTactics: true, within: 1 });
  expect(advice).toMatchObject({ moves: [], after: advice.before });
  expect(advice.scenario).toBe(scenario);
  expect(adviceSentences(scenario, advice)[0]).toMatch(/^Change nothing, as no move/);
});

test("where nobody can die, it goes by damage", async () => {
  const weather = [{ kind: "hail" }];
  const pins = [{ roll: "onset", value: 1 }];
  const scenario = lane([hero("bram", [5, 3], { hp: 200 })], { roofs: [[5, 1]] }, { hazards: [], weather, pins });
  const advice = await advise(scenario, { ...QUICK, keepTactics: true });
  expect(advice).toMatchObject({ gain: "damage", moves: [{ to: [5, 1] }] });
  expect(adviceSentences(scenario, advice)[0]).toMatch(/^Bram under the roof: the damage to expect falls/);
});

test("those who are kept, climbing or late keep their places, and a rope still reaches", async () => {
  const creatures = [
    hero("bram", [5, 3], { ropedTo: "odo" }),
    hero("odo", [5, 5]),
    hero("mira", [7, 3], { climbing: true }),
    hero("wren", [8, 4], { arrives: 2 }),
  ];
  const scenario = lane(creatures, {}, { houseRules: [{ settings: { ropeLength: 2 } }] });
  const advice = await advise(scenario, { ...QUICK, trials: 3000, keep: ["Odo"], keepTactics: true });
  // Row 2 is nearer, but beyond the rope.
  expect(advice.moves).toEqual([{ id: "bram", from: [5, 3], to: [expect.any(Number), 5] }]);
  expect(advice.scenario.warnings).toEqual([]);
  expect(adviceSentences(scenario, advice).slice(-2)).toEqual([
    "Mira is in mid-climb, and so was not moved.",
    "Wren arrives later, and so was not moved.",
  ]);
});

test("saving a bystander tells what it costs the party, and the other way round", async () => {
  const creatures = (tactic) => [
    hero("bram", [5, 0], { tactic }),
    { id: "tom", at: [5, 3], team: "neutral", hp: 2, tactic: "still" },
  ];
  const hazards = [{ ...TWISTER, start: 3 }];
  const scenario = lane(creatures("still"), { cellars: [{ from: [4, 6], to: [5, 7] }] }, { hazards, rounds: 3 });
  const advice = await advise(scenario, { ...QUICK, goal: "bystanders" });
  expect(advice.moves).toMatchObject([{ id: "bram", tactic: "rescue" }]);
  expect(adviceSentences(scenario, advice).slice(0, 2)).toEqual([
    expect.stringMatching(/going to the rescue: the bystanders who live rise from [\d.]+ to 1 of 1\.$/),
    "Nobody in the party died either way.",
  ]);
  const { effects } = advice;
  const costly = { ...effects.anyDead, after: { value: 0.2 }, difference: { value: 0.2, lo: 0.1, hi: 0.3 } };
  expect(adviceSentences(scenario, { ...advice, effects: { ...effects, anyDead: costly } })[1]).toBe(
    "It has a price: a death in the party rises from 0% to 20%.",
  );
});

test("a bystander is not left to die to spare a hero a few hit points", async () => {
  const creatures = [
    hero("bram", [5, 0], { tactic: "rescue", hp: 100 }),
    { id: "tom", at: [5, 3], team: "neutral", hp: 20, tactic: "still" },
  ];
  // It hails on all but the roof where Bram starts, and the tornado comes for Tom in round 3.
  const weather = { kind: "rain", strike: { onAll: true, damage: 1 } };
  const more = { hazards: [{ ...TWISTER, start: 3, damage: "20d10" }], rounds: 3, weather };
  const advice = await advise(lane(creatures, { roofs: [[5, 0]], cellars: [{ from: [8, 7], to: [9, 7] }] }, more), {
    trials: 1500,
    within: 0,
  });
  expect(advice.effects.damage.before.value).toBeGreaterThan(0.5);
  expect(advice.effects.bystandersAlive).toMatchObject({ before: { value: 1 }, after: { value: 1 } });
});

test("a plan that leaves a pin with a value that its dice cannot show is passed over", async () => {
  // If Mira were caught, a wall would take many cells off her throw, and so many dice cannot show 3.
  const pins = [
    { on: "mira", roll: "attack", value: 20 },
    { on: "mira", roll: "collision", value: 3 },
  ];
  const scenario = lane([hero("mira", [7, 2]), hero("bram", [5, 3])], { edge: "wall" }, { pins, rounds: 1 });
  const caught = new Candidate({ creatures: [{ index: 0, at: [7, 3] }] });
  await new Sampler(scenario, ["damage"], "1", {}).play([caught], 5);
  expect(caught.isPlayable).toBe(false);
  expect((await advise(scenario, { ...QUICK, keepTactics: true })).moves).toMatchObject([{ id: "bram" }]);
});

test("a search that is stopped gives the best so far, and says that it is unchecked", async () => {
  const scenario = lane([hero("bram", [5, 3]), hero("mira", [7, 4])]);
  const stop = new AbortController();
  const onProgress = (_, soFar) => soFar().gain && stop.abort();
  const advice = await advise(scenario, { ...QUICK, trials: 5000, signal: stop.signal, onProgress });
  expect(advice).toMatchObject({ cancelled: true, checked: false, gain: "anyDead" });
  expect(adviceSentences(scenario, advice).at(-1)).toMatch(/^It was stopped after .*not checked on fresh ones\.$/);
  const none = await advise(scenario, { signal: AbortSignal.abort() });
  expect(adviceSentences(scenario, none)).toEqual(["It was stopped before any fight had been played."]);
});

describe("at the table", () => {
  const gameOf = (plain) => {
    const { game } = atTable(plain, accept(atTable(plain, newGame(plain, "1"))));
    return loadScenario({ ...plain.source, game: { record: encodeGame(game) } });
  };
  const bram = hero("bram", [5, 3], { tactic: "route", route: [[5, 3]], initiative: 10 });

  test("the advice is a walk in the coming turn, and what was played stays", async () => {
    const scenario = gameOf(lane([bram], {}, { hazards: [{ ...TWISTER, initiative: 1 }], rounds: 1 }));
    const advice = await advise(scenario, { trials: 2000, keepTactics: true });
    expect(advice.scenario.game.steps).toEqual(scenario.game.steps);
    expect(advice.moves).toMatchObject([{ id: "bram", from: [5, 3], round: 1 }]);
    const { seed, trials } = advice;
    expect((await odds(advice.scenario, { seed, trials })).party.anyDead).toMatchObject(advice.after);
    expect(advice.after.p).toBe(0);
    const file = new Editable(JSON.stringify(scenario.source));
    writeAdvice(file, scenario, advice.arrangement);
    expect(run(loadScenario(file.toString())).digest).toBe(run(advice.scenario).digest);
  });

  test("nobody outruns a hazard whose turn comes first", async () => {
    const mira = { ...bram, id: "mira", at: [9, 7], route: [[9, 7]], initiative: 20 };
    const scenario = gameOf(lane([mira, bram], {}, { hazards: [{ ...TWISTER, initiative: 15, damage: "50d10" }] }));
    const advice = await advise(scenario, { trials: 2000, keepTactics: true });
    expect(advice.before.p).toBeGreaterThan(0.5);
    expect(advice.after.p).toBe(advice.before.p);
  });
});

test.each([
  [{ within: -1 }, /within.*from 0 to 100/],
  [{ goal: "gold" }, /goal/],
  [{ goal: "bystanders" }, /no bystanders/],
  [{ keep: ["brom"] }, /bram/],
  [{ trials: 6e6 }, /trials/],
])("%j is refused", async (options, message) => {
  await expect(advise(lane([hero("bram", [5, 3])]), options)).rejects.toThrow(message);
});

test.each([1, 30, 500])("a budget of %i fights is kept, and a party of nobody gets no advice", async (trials) => {
  expect((await advise(lane([hero("bram", [5, 3])]), { trials })).fights).toBeLessThanOrEqual(trials);
  expect((await advise(lane([]), { trials })).moves).toEqual([]);
});

test("with no party it says so, and with a what-if branch it says that the fights include that", async () => {
  const empty = lane([]);
  expect(adviceSentences(empty, await advise(empty, { trials: 30 }))[0]).toBe(
    "There is nobody in the party to advise.",
  );
  const branch = lane([hero("mira", [5, 3])], {}, { whatIf: { pins: [{ by: "twister", roll: "attack", value: 1 }] } });
  expect(adviceSentences(branch, await advise(branch, { trials: 30 })).at(-1)).toMatch(/includes the what-if branch/);
});
