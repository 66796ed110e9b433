import { describe, expect, test } from "vitest";
import {
  act,
  beginTurn,
  endTurn,
  legalActions,
  loadScenario,
  nextActor,
  run,
  start,
  stepRound,
  stepTurn,
} from "../../src/index.ts";
import { scenarioOf } from "../support/table.ts";

const SWORD = { name: "sword", attack: 5, damage: "1d8+3" };
const BOW = { name: "bow", attack: 5, damage: "1d6", range: 9 };
const attack = (weapon = "sword") => ({ do: "attack", target: "b", with: weapon });
const walk = (x, path?) => ({ do: "walk", to: [x, 0], path: path?.map((step) => [step, 0]) });

/** The turn of a, of speed 2, has begun. */
function begun(drawing, { a, ...options } = {}) {
  const scenario = scenarioOf(drawing, {
    rules: "dnd5e",
    map: { edge: "wall" },
    a: { team: "party", speed: 2, attacks: [SWORD, BOW], ...a },
    b: { team: "foes", defenses: { ac: 15 } },
    ...options,
  });
  const { world } = beginTurn(scenario, start(scenario).world);
  const worldAfter = (...actions) => actions.reduce((now, action) => act(scenario, now, action).world, world);
  const listed = (...actions) =>
    legalActions(scenario, worldAfter(...actions)).map((one) => [one.do, one.to?.[0] ?? one.with].join(" ").trim());
  return { scenario, world, worldAfter, listed };
}

describe("the legal actions", () => {
  test("are a walk to each free place within two moves, and each attack that reaches", () => {
    expect(begun("a . b . . .").listed()).toEqual(["walk 1", "walk 3", "walk 4", "attack bow"]);
  });

  test("shrink as the turn is spent: an attack takes a move, and there is only one", () => {
    const { listed } = begun("a . b . . .");
    expect(listed(walk(1))).toEqual(["walk 0", "walk 3", "walk 4", "attack sword", "attack bow"]);
    expect(listed(walk(1), attack())).toEqual(["walk 0"]);
    expect(listed(walk(3))).toEqual(["walk 4"]);
  });

  test("for one who is prone and on fire, have no walk until it stands, which costs half a move", () => {
    const interventions = ["prone", "on-fire"].map((condition) => ({ round: 1, do: "add", on: "a", condition }));
    const { listed } = begun("a . . . . b", { interventions });
    expect(listed()).toEqual(["attack bow", "stand-up", "put-out"]);
    expect(listed({ do: "stand-up" })).toEqual(["walk 1", "walk 2", "walk 3", "attack bow"]);
    expect(listed({ do: "put-out" })).toEqual([]);
  });

  test("are none for one who is down, or has not arrived", () => {
    const interventions = [{ round: 1, do: "damage", on: "a", amount: 200 }];
    expect(begun("a . b", { interventions, dice: { recovery: 10 } }).listed()).toEqual([]);
    expect(begun("a . b", { a: { arrives: 2 } }).listed()).toEqual([]);
  });
});

describe("a turn", () => {
  test("ends with the rest unused, or is finished by the creature's tactic", () => {
    const { scenario, worldAfter } = begun("a . . . . . b", { a: { tactic: "route", route: [[5, 0]] } });
    const ends = [endTurn, stepTurn].map((finish) => finish(scenario, worldAfter(walk(1))).world);
    expect(ends.map(({ creatures }) => creatures[0].at[0])).toEqual([1, 4]);
    expect(ends.map((world) => [world.acting, nextActor(scenario, world)])).toEqual([
      [null, "b"],
      [null, "b"],
    ]);
  });

  test("can be stored half played, and leaves the world that it was given alone", () => {
    const { scenario, worldAfter } = begun("a . b");
    const text = JSON.stringify(worldAfter(walk(1)));
    const stored = JSON.parse(text);
    expect(act(scenario, stored, attack())).toEqual(act(scenario, worldAfter(walk(1)), attack()));
    expect(JSON.stringify(stored)).toBe(text);
  });

  test("has its steps in order", () => {
    const { scenario, world } = begun("a . b");
    const fresh = start(scenario).world;
    expect(() => beginTurn(scenario, world)).toThrow("the turn of a has already begun");
    for (const early of [legalActions, endTurn, (...args) => act(...args, walk(1))])
      expect(() => early(scenario, fresh)).toThrow("no turn has begun");
    const stormy = scenarioOf("a . . . . . . T");
    expect(() => beginTurn(stormy, start(stormy).world)).toThrow("the next turn is no creature's");
  });

  test.each([
    [walk(6), "a cannot walk: no way there is open"],
    [walk(2), "that place is taken"],
    [walk(0), "it is there already"],
    [walk(5, [0, 1, 2, 3, 4, 5]), "too little movement is left"],
    [walk(3, [0, 3]), "must be next to the one before"],
    [walk(3, [1, 2, 3]), "must lead from where it stands"],
    [walk(-1, [0, -1]), "the step to [-1, 0] is blocked"],
    [{ ...walk(6), way: { at: [6, 0], cost: 0 } }, "no way there is open"],
    [attack(), "out of reach"],
    [attack("axe"), "it has no such attack"],
    [{ do: "attack", target: "a" }, "the target is no enemy"],
    [{ do: "attack", target: "nobody" }, "the target is not there"],
    [{ do: "stand-up" }, "it is not prone"],
    [{ do: "put-out" }, "it is not on fire"],
    [{ do: "get-out" }, "it is not in a flood"],
    [{ do: "wlak" }, 'did you mean "walk"?'],
    [{ do: "walk" }, "action.to: is missing"],
    [null, "action: must be an action"],
  ])("refuses %j", (action, message) => {
    const { worldAfter } = begun("a . b . . . .");
    expect(() => worldAfter(action)).toThrow(
      expect.objectContaining({ name: "ScenarioError", message: expect.stringContaining(message) }),
    );
  });
});

describe("real dice", () => {
  const { scenario, world } = begun("a b");
  const swing = (...dice) => act(scenario, world, attack(), { dice });

  test("are asked for one at a time, since the first decides what else is rolled", () => {
    const [toHit] = swing().needs;
    expect(toHit).toEqual({ round: 1, by: "a", on: "b", roll: "attack", nth: 1, dice: "1d20", min: 1, max: 20 });
    expect(swing({ ...toHit, value: 9 }).needs).toEqual([]);
    const [damage] = swing({ ...toHit, value: 20 }).needs;
    expect(damage).toMatchObject({ roll: "damage", dice: "2d8", min: 2, max: 16 });
    const played = swing({ ...toHit, value: 20 }, { ...damage, value: 11 });
    expect([played.needs, played.world.creatures[1].hp]).toEqual([[], 186]);
  });

  test("must be able to show their value", () => {
    expect(() => swing({ roll: "attack", value: 27 })).toThrow("dice[0].value: 1d20 cannot show 27");
    expect(() => swing({ roll: "attack" })).toThrow("dice[0].value: is missing");
  });

  test("with a misspelt key or roll are refused, and not taken for another roll or passed over", () => {
    expect(() => swing({ rol: "damage", value: 3 })).toThrow('did you mean "roll"?');
    expect(() => swing({ roll: "atack", value: 3 })).toThrow('did you mean "attack"?');
  });

  test("win over a scenario's pins, and a pinned roll is not asked for", () => {
    const pinned = begun("a b", { dice: { attack: 1 } });
    const swung = (dice) => act(pinned.scenario, pinned.world, attack(), { dice });
    expect(swung([]).needs).toEqual([]);
    expect(swung([{ roll: "attack", value: 15 }]).events[0].hit).toBe(true);
  });

  test("serve the start of a fight and a hazard's turn too", () => {
    const stormy = scenarioOf("T", { t: { moves: "drift" } });
    expect(start(stormy).needs).toMatchObject([{ round: 0, roll: "wind" }]);
    const first = start(stormy, { dice: [{ roll: "wind", value: 3 }] });
    expect(first.world.wind).toBe("east");
    const { needs } = stepTurn(stormy, first.world);
    expect(needs).toMatchObject([{ by: "t" }]);
    expect(stepTurn(stormy, first.world, { dice: [{ ...needs[0], value: 1 }] }).needs).toEqual([]);
  });
});

describe("a world", () => {
  const scenario = scenarioOf("a b .", { name: "Ford" });
  const { world } = start(scenario);
  const STEPS = [stepTurn, stepRound, beginTurn, endTurn, legalActions, nextActor, (...args) => act(...args, walk(2))];

  test.each([
    ["a creature more", "a b c", {}],
    ["a creature fewer", "a . .", {}],
    ["another turn order", "a b .", { b: { initiative: 5 } }],
    ["a hazard more", "a b T", {}],
    ["weather", "a b .", { weather: "rain" }],
    ["another map", "a b . .", {}],
  ])("is refused by a scenario with %s", (_, drawing, options) => {
    const other = scenarioOf(drawing, options);
    for (const step of STEPS) expect(() => step(other, world)).toThrow('world: it belongs to "Ford"');
  });

  test("plays on in its scenario after a number has changed", () => {
    expect(stepRound(scenarioOf("a b .", { a: { speed: 1 } }), world).world.round).toBe(1);
  });

  test.each([
    ["nothing", undefined],
    ["a whole step", start(scenario)],
    ["two empty lists", { creatures: [], funnels: [] }],
    ["a world that has lost a creature", { ...world, creatures: world.creatures.slice(1) }],
    ["a world whose creatures have been sorted", { ...world, creatures: world.creatures.toReversed() }],
  ])("is asked for by name when it is given %s", (_, given) => {
    for (const step of STEPS) expect(() => step(scenario, given)).toThrow(/^world: /);
  });
});

describe("a world that version 1 stored", () => {
  const file = {
    rules: "pf2e-kingmaker",
    seed: "old",
    rounds: 2,
    map: { rows: ["..."] },
    weather: "fog",
    creatures: [{ id: "a", at: [0, 0], hp: 20, tactic: "still" }],
    pins: [{ roll: "recovery", value: 12 }],
    interventions: [{ round: 1, do: "set-hp", on: "a", hp: -5 }],
  };
  /** What that version gave for the end of round 1. */
  const stored = JSON.parse(`{"seed":"old","round":1,"turn":0,"wind":null,"creatures":[{"id":"a","at":[0,0],"hp":-5,
    "status":"down","conditions":[{"id":"prone","intensity":null,"until":null},{"id":"stable","intensity":null,
    "until":null}],"nonlethal":0,"dying":{"toll":0,"saves":0,"stable":true,"wounded":1},"caught":false,"held":null,
    "metAgainBy":null,"safeUntil":null,"exposure":null,"waypoint":0,"lead":null,"shaken":false,"rolled":[]}],
    "funnels":[],"doors":[],"broken":{},"doused":{},"snow":0,"weather":[{"due":[0,0,0],"snowRate":null}]}`);

  test("plays on as today's would, with its hit points at 0 and its wound a condition", () => {
    const scenario = loadScenario(file);
    expect(stepRound(scenario, stored).world).toEqual(run(scenario).snapshots[2]);
  });

  test("is refused by a scenario with other creatures", () => {
    const other = loadScenario({ ...file, creatures: [...file.creatures, { at: [1, 0] }] });
    expect(() => stepRound(other, stored)).toThrow("it belongs to another scenario");
  });
});
