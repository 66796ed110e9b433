import { describe, expect, test } from "vitest";
import { ids, play } from "../support/table.ts";
import { attackOf, shoot } from "../support/weather.ts";

/**
 * Creature a, of 10 hit points, takes each blow at the end of a round, from round 1, and then rolls these d20s from
 * round 2. Returns how it is after each round from 1.
 */
function wounded(rules, blows, d20s = [], { houseRules, a } = {}) {
  const base = {
    "square-d20": "rain",
    "hex-pool": "rain",
    pf1e: "light-wind",
    "pf2e-kingmaker": "fog",
    dnd5e: "heavy-snow",
  };
  const weather = blows.flatMap((blow, i) =>
    blow
      ? [
          {
            id: `blow-${i}`,
            kind: base[rules],
            group: "none",
            start: i + 1,
            end: i + 1,
            strike: typeof blow === "number" ? { damage: blow } : blow,
          },
        ]
      : [],
  );
  const pins = d20s.map((value, i) => ({ round: i + 2, roll: "recovery", value }));
  const { replay } = play("a", {
    rules,
    houseRules,
    weather,
    pins,
    a: { hp: 10, ...a },
    rounds: Math.max(blows.length, d20s.length + 1),
  });
  return replay.rounds.slice(1).map(({ creatures: [{ status, conditions, hp }] }) => {
    const fallen = conditions.find(({ id }) => id === "dying" || id === "stable");
    return [fallen?.id ?? status, fallen?.intensity, rules === "pf1e" ? hp : undefined]
      .filter((part) => part !== undefined)
      .join(" ");
  });
}

test.each(["square-d20", "hex-pool"])("%s: down at 0, and dead at minus the maximum", (rules) => {
  expect(wounded(rules, [9, 1, 9, 1])).toEqual(["up", "down", "down", "dead"]);
});

describe("pf1e", () => {
  test("at 0 it is not dying; below, it is; at minus its Constitution it is dead", () => {
    expect([10, 11, 23, 24].flatMap((blow) => wounded("pf1e", [blow]))).toEqual([
      "down 0",
      "dying -1",
      "dying -13",
      "dead -14",
    ]);
  });

  test("each turn: d20 + Constitution modifier + hit points against 10, or it loses 1", () => {
    expect(wounded("pf1e", [13], [10, 12, 1])).toEqual(["dying -3", "dying -4", "stable -4", "stable -4"]);
    expect(wounded("pf1e", [17], [2], { a: { constitution: 8 } })).toEqual(["dying -7", "dead -8"]);
  });

  test("nonlethal damage knocks out, but does not count towards dying", () => {
    expect(wounded("pf1e", [{ damage: 50, nonlethal: true }, 10, 1])).toEqual(["down 0", "down -10", "dying -11"]);
  });
});

describe("pf2e-kingmaker", () => {
  const pf2e = (...args) => wounded("pf2e-kingmaker", ...args);

  test("a recovery check against 10 + dying moves it by its degree, and dying 4 is death", () => {
    expect(pf2e([10], [10, 11, 13, 2])).toEqual(["dying 1", "dying 2", "dying 3", "dying 2", "dead"]);
    expect(pf2e([10], [10, 20])).toEqual(["dying 1", "dying 2", "stable"]);
  });

  test("damage raises it by 1, and one who had stabilised comes back wounded", () => {
    expect(pf2e([10, 1], [10])).toEqual(["dying 1", "dying 3"]);
    expect(pf2e([10, 1], [11])).toEqual(["dying 1", "dying 2"]);
  });

  test("a critical hit starts at dying 2", () => {
    const fight = shoot("b a", "melee", {
      rules: "pf2e-kingmaker",
      b: { hp: 6, lingers: true },
      dice: { attack: 20, recovery: 12 },
    });
    expect(fight.all("status")[0].conditions[0]).toMatchObject({ id: "dying", intensity: "2" });
  });

  test("one blow of twice the maximum kills", () => {
    expect([19, 20].flatMap((blow) => pf2e([blow]))).toEqual(["dying 1", "dead"]);
  });
});

describe("dnd5e", () => {
  const saves = (...d20s) => wounded("dnd5e", [10], d20s).slice(1);

  test("three saves of 10 or more stabilise, and three failures kill", () => {
    expect(saves(10, 9, 10, 10)).toEqual(["dying", "dying 1", "dying 1", "stable"]);
    expect(saves(9, 9, 9)).toEqual(["dying 1", "dying 2", "dead"]);
  });

  test("a 1 counts twice, and a 20 gives 1 hit point", () => {
    expect(saves(1, 20)).toEqual(["dying 2", "up"]);
  });

  test("damage at 0 is a failure, and damage left over that equals the maximum kills", () => {
    expect(wounded("dnd5e", [10, 1], [10])).toEqual(["dying", "dying 1"]);
    expect([19, 20].flatMap((blow) => wounded("dnd5e", [blow]))).toEqual(["dying", "dead"]);
  });
});

test.each([
  ["death-saves", [9, 9, 9]],
  ["recovery-checks", [9, 9, 9]],
])("a ruleset that borrows %s by house rule gets its limit too", (dying, d20s) => {
  expect(wounded("square-d20", [10], d20s, { houseRules: { settings: { dying, deathAt: 2 } } }).at(-1)).toBe("dead");
});

test("a creature that is down is prone, and fails checks without a roll", () => {
  const interventions = [{ round: 1, do: "set-hp", on: "a", hp: 0 }];
  const fight = play("a", { rules: "hex-pool", weather: "hurricane", interventions });
  expect([fight.all("check"), fight.all("throw").length, ids(fight.a)]).toEqual([[], 1, ["prone"]]);
});

test.each([
  ["square-d20", false],
  ["pf1e", true],
  ["dnd5e", true],
])("in %s, a natural 20 or 1 decides an attack: %s", (rules, decides) => {
  const hits = (attack, bonus) =>
    shoot("a b", "melee", { rules, a: { attacks: [{ ...attackOf("melee"), attack: bonus }] }, dice: { attack } }).b.hp <
    200;
  expect([hits(20, -50), hits(1, 50)]).toEqual([decides, !decides]);
});
