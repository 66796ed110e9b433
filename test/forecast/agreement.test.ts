import { describe, expect, test } from "vitest";
import { fightIn } from "../../src/forecast/fight/fight.ts";
import { forecast, loadForecast, loadScenario, run } from "../../src/index.ts";
import { kingmakerAlmanac } from "../../src/rules/pf2e-kingmaker/almanac.ts";

// A forecast plays an hour of weather on a party that is caught in the open. The fight in that weather is then given
// the forecast's dice, and must ask for the same rolls, judge them alike, and take the same hit points off everyone.

const HP = 100_000;
const PARTY = [
  { name: "a", reflex: 4, ac: 14, winterGear: false },
  { name: "b", reflex: 15, ac: 22, winterGear: true },
  { name: "c", reflex: 28, ac: 30, winterGear: false },
];

const EVENTS = Object.entries(kingmakerAlmanac.events).flatMap(([kind, { level, escalated }]) =>
  [level, ...(escalated ? [escalated.level] : []), ...(kind === "supernatural-storm" ? [7, 13, 20] : [])].map(
    (one) => ({ kind, level: one }),
  ),
);

function fileOf(weather, houseRules, days, hours = 1) {
  return {
    rules: "pf2e-kingmaker",
    houseRules,
    map: { width: 9, height: 9 },
    creatures: PARTY.map(({ name, reflex, ac, winterGear }, i) => ({
      id: name,
      at: [2 + i, 4],
      hp: HP,
      tactic: "still",
      skills: { reflex },
      defenses: { ac },
      protected: winterGear ? ["cold"] : [],
    })),
    forecast: {
      days,
      season: "winter",
      tables: { dcs: { event: 21 } },
      party: PARTY.map(({ name, reflex, ac, winterGear }) => ({
        name,
        hp: HP,
        ac,
        winterGear,
        skills: { reflex, survival: -100, perception: -100, athletics: -100 },
        ranks: { survival: "untrained" },
      })),
      locks: Array.from({ length: days }, (_, i) => ({
        day: i + 1,
        weather: weather.map((one) => ({ hours, ...one })),
      })),
    },
  };
}

/** The fight's name for each of a forecast's rolls. */
const NAMES = [
  [/^reflex against (.*)/, "check"],
  [/^attack from (.*)/, "attack"],
  [/^damage from (?!being thrown)(.*)/, "damage"],
  [/^flat check for (.*)/, "flat"],
  [/^bolts of (.*)/, "tries"],
  [/^whom it hits/, "target"],
] as const;

function forecastRolls({ rolls }) {
  return rolls.flatMap(({ what, who, roll, dc, result }) => {
    const name = NAMES.find(([pattern]) => pattern.test(what))?.[1];
    const verdict = name === "check" || name === "attack" ? ` against ${dc}: ${result}` : "";
    return name && roll.dice
      ? [{ name, on: who, shown: roll.shown, told: `${name} ${who} ${roll.dice}=${roll.total}${verdict}` }]
      : [];
  });
}

function fightRolls(events) {
  return events.flatMap(({ type, roll, contest }) => {
    const { name, on, dice, total } = contest?.roll ?? roll ?? {};
    const verdict = contest ? ` against ${contest.target}: ${contest.degree.replace("-", " ")}` : "";
    return dice && type !== "onset" && type !== "pit" ? [`${name} ${on} ${dice}=${total}${verdict}`] : [];
  });
}

/** Each of these days, as the forecast has it and as the fight does. `adapt` changes the fight's file. */
function bothWays(file, adapt, rollsOf = forecastRolls) {
  const [plan, scenario] = [loadForecast(file), loadScenario(file)];
  return forecast(plan).days.map((day) => {
    const rolls = rollsOf(day);
    const source = { ...fightIn(scenario, plan, day, 0).source, forecast: undefined };
    const { rounds } = run(loadScenario({ ...source, ...adapt(source, rolls) }));
    const events = rounds.flatMap((round) => round.events);
    return { day, rolls, events, lost: rounds.at(-1).creatures.map(({ hp }) => HP - hp) };
  });
}

/** Pins for rolls that all fall in one round, by one cause. */
const pinsFor = (rolls) =>
  rolls.map(({ name, on, shown }, i) => ({
    roll: name,
    on,
    nth: on && rolls.slice(0, i + 1).filter((other) => other.name === name && other.on === on).length,
    value: shown,
  }));

const AS_ATTACK = { attack: 12, against: "ac" };
const HOUSE_RULES = {
  "as written": () => [],
  "with plain naturals": () => [{ settings: { naturals: "plain" } }],
  "with an attack in place of the save": (change) => [change(AS_ATTACK)],
  "with an attack that a 20 doubles": (change) => [
    { settings: { naturals: "decisive", criticalHits: "double-dice" } },
    change({ ...AS_ATTACK, onCritical: "none" }),
  ],
  "with other numbers": (change) => [change({ check: "reflex", dc: 19, damage: "3d4+1", onMiss: { damage: 2 } })],
  "for small creatures only": (change) => [change({ upTo: "small" })],
};

const HAZARDS = ["tornado", "flash-flood"];
const HARMLESS = ["fog", "heavy-downpour"];
const PART = { windstorm: "debris", "cold-snap": "chill" };
const idOf = ({ kind, level }) =>
  level === kingmakerAlmanac.events[kind].escalated?.level ? `${kind}-${level}` : kind;

describe.each(Object.entries(HOUSE_RULES))("%s", (name, rulesWith) => {
  const strikes = EVENTS.filter(({ kind }) => !HAZARDS.includes(kind) && !HARMLESS.includes(kind));

  test.each(strikes)("$kind $level deals the same on the same dice", (event) => {
    const change = (keys) => ({ weather: { [idOf(event)]: { [PART[event.kind] ?? "strike"]: keys } } });
    const file = fileOf([event], rulesWith(change), event.kind === "windstorm" ? 20 : 4);
    // Every strike falls at the end of round 1.
    const adapt = (_, rolls) => ({ rounds: 1, pins: [{ roll: "onset", value: 1 }, ...pinsFor(rolls)] });
    const days = bothWays(file, adapt);
    for (const { day, rolls, events, lost } of days) {
      expect(lost).toEqual(day.toll.damage);
      expect(fightRolls(events)).toEqual(rolls.filter((roll) => roll.name !== "tries").map(({ told }) => told));
    }
    const isHarmless = name === "for small creatures only" && event.kind !== "blizzard";
    expect(days.every(({ rolls }) => rolls.length === 0)).toBe(isHarmless);
  });

  test.each(EVENTS.filter(({ kind }) => HAZARDS.includes(kind)))(
    "$kind $level deals the same on the same dice",
    (event) => {
      const change = (keys) => ({ hazards: { [idOf(event)]: keys } });
      // Who is met is the map's business in a fight, and a flat check's in a forecast.
      const perilRolls = (day) => forecastRolls(day).filter((roll) => roll.name !== "flat" && roll.name !== "tries");
      const isDeciding = (roll) => roll.name !== "damage";
      const file = fileOf([event], rulesWith(change), 2);
      const plan = loadForecast(file);
      const scenario = loadScenario(file);
      let meetings = 0;
      for (const day of forecast(plan).days) {
        const { source } = fightIn(scenario, plan, day, 0);
        for (const [i, { name: who }] of PARTY.entries()) {
          const rolls = perilRolls(day).filter(({ on }) => on === who);
          let lost = 0;
          for (const [at, roll] of rolls.entries()) {
            if (!isDeciding(roll)) continue;
            const own = rolls[at + 1] && !isDeciding(rolls[at + 1]) ? [roll, rolls[at + 1]] : [roll];
            const { kind } = source.hazards[0];
            const flood = event.kind === "flash-flood";
            // A flood's first check is to notice it.
            const pins = pinsFor(own).map((pin) => (flood && pin.roll === "check" ? { ...pin, nth: 2 } : pin));
            const hazard = flood ? { kind, at: [0, 4], path: [[8, 4]] } : { kind, at: [2 + i, 4], speed: 0 };
            const alone = {
              ...source,
              forecast: undefined,
              rounds: 1,
              creatures: [source.creatures[i]],
              hazards: [hazard],
              pins,
            };
            const { events, creatures } = run(loadScenario(alone)).rounds[1];
            expect(fightRolls(events)).toEqual(expect.arrayContaining(own.map(({ told }) => told)));
            lost += HP - creatures[0].hp;
            meetings++;
          }
          expect(lost).toBe(day.toll.damage[i]);
        }
      }
      expect(meetings === 0).toBe(name === "for small creatures only");
    },
  );
});

test.each(HARMLESS)("%s harms nobody in either", (kind) => {
  const [{ day, lost }] = bothWays(fileOf([{ kind }], [], 1), () => ({ rounds: 3 }));
  expect([day.toll.damage, lost]).toEqual([
    [0, 0, 0],
    [0, 0, 0],
  ]);
});

test.each([
  ["hail", ["hailstorm"], {}, [2, 2, 2]],
  ["hail every ten minutes", ["hailstorm"], { hailstorm: { strike: { every: 100 } } }, [12, 12, 12]],
  ["subsidence, which comes once", ["subsidence"], {}, [1, 1, 1]],
  ["a cold snap, which gear keeps off", ["cold-snap"], {}, [2, 0, 2]],
  ["a blizzard, whose own cold it does not", ["blizzard"], {}, [4, 2, 4]],
  ["both, which make extreme cold, or severe cold with gear", ["blizzard", "cold-snap"], {}, [14, 4, 14]],
])("in two hours of %s, strikes fall as often and on the same people", (_, kinds, changes, wanted) => {
  // Each strike deals 1, so that hit points count them.
  const ONE = { check: "none", dc: "none", damage: 1, onMiss: "none", onCritical: "none" };
  const counting = {
    hailstorm: { strike: ONE },
    subsidence: { strike: ONE },
    "cold-snap": { chill: ONE, extremeChill: ONE },
    blizzard: { strike: ONE, chill: ONE, debris: "none" },
  };
  const file = fileOf(
    kinds.map((kind) => ({ kind })),
    [{ weather: counting }, { weather: changes }],
    1,
    2,
  );
  const [{ day, lost }] = bothWays(file, () => ({ rounds: 1200 }));
  expect([day.toll.damage, lost]).toEqual([wanted, wanted]);
});

test("a critical failure against a tornado is also a failure, so the saves go on", () => {
  const { days } = forecast(loadForecast(fileOf([{ kind: "tornado" }], [], 10)));
  const runs = days
    .map(({ rolls }) =>
      rolls.filter(({ what, who }) => what.startsWith("reflex") && who === "a").map(({ result }) => result),
    )
    .filter((saves) => saves.length > 0);
  expect(runs.flat()).toContain("critical failure");
  // They end with a success, or after a minute.
  expect(runs.filter((saves) => saves.length < 10 && saves.at(-1).endsWith("failure"))).toEqual([]);
});

test("a supernatural storm whose strike a house rule has taken away harms nobody in either, at any level", () => {
  const houseRules = { weather: { "supernatural-storm": { strike: "none" } } };
  const [{ day, lost }] = bothWays(fileOf([{ kind: "supernatural-storm", level: 13 }], houseRules, 1), () => ({
    rounds: 3,
  }));
  expect([day.toll.damage, lost]).toEqual([
    [0, 0, 0],
    [0, 0, 0],
  ]);
});

test("hail that attacks at -100 never hits", () => {
  const houseRules = {
    settings: { naturals: "plain" },
    weather: { hailstorm: { attack: -100, against: "ac", onMiss: "none" } },
  };
  const { days } = forecast(loadForecast(fileOf([{ kind: "hailstorm" }], houseRules, 5, 8)));
  expect(days.flatMap(forecastRolls).map(({ name }) => name)).toEqual(Array(120).fill("attack"));
  expect(days.flatMap(({ toll }) => toll.damage)).toEqual(Array(15).fill(0));
});

test("of two cold snaps at once only one strikes, and shelter from the later keeps off both", () => {
  const snaps = [
    { kind: "cold-snap", hours: 6 },
    { kind: "cold-snap", start: 2, hours: 4 },
  ];
  const file = fileOf(snaps, [], 200);
  const party = [{ name: "a", hp: HP, skills: { survival: 5 } }];
  const { days } = forecast(loadForecast({ ...file, forecast: { ...file.forecast, party, shelter: "sturdy" } }));
  const hoursOf = (rolls, test) =>
    rolls
      .filter(test)
      .map(({ hour }) => hour)
      .join();
  const isBuiltLate = ({ what, result }) => what.includes("late shelter") && result.includes("success");
  const seen = days
    .filter(({ rolls }) => !rolls.some(isBuiltLate))
    .map(({ rolls }) => {
      const sheltered = hoursOf(rolls, ({ result }) => result?.includes("takes shelter"));
      return `shelter at ${sheltered}, cold at ${hoursOf(rolls, ({ what }) => what.startsWith("damage"))}`;
    });
  expect(new Set(seen)).toEqual(
    new Set([
      "shelter at , cold at 0,1,2,3,4,5",
      "shelter at 2, cold at 0,1",
      "shelter at 0, cold at ",
      "shelter at 0,2, cold at ",
    ]),
  );
});
