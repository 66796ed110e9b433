import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  hazardStatBlock,
  loadScenario,
  odds,
  run,
  sheetHtml,
  sheetMarkdown,
  sheetOf,
  sheetOfKinds,
} from "../../src/index.ts";
import { RULESETS, rulesetOf } from "../../src/rules/index.ts";
import { STYLES } from "../../src/sheet/idiom.ts";
import { KEYS_OF, OURS } from "../../src/sheet/stat-blocks/ours.ts";
import { anyFight, check } from "../support/arbitrary.ts";
import { markdownOf, partsOf } from "../support/sheet.ts";
import { SHIPPED } from "../support/shipped.ts";

const FIELD = { width: 12, height: 8 };
const fight = (keys) => ({ rules: "dnd5e", map: FIELD, creatures: [{ id: "mira", at: [9, 2] }], ...keys });
const parts = (keys, options?) => partsOf(markdownOf(fight(keys), options));
const entriesOf = ({ entries, turn }) =>
  Object.fromEntries([...entries, ...turn].map(({ label, text }) => [label, text]));
const marksOf = ({ entries, turn }) =>
  Object.fromEntries([...entries, ...turn].flatMap(({ label, mark }) => (mark ? [[label, mark]] : [])));
const TORNADO = { id: "twister", kind: "tornado", at: [1, 1] };

describe("a stat block", () => {
  test.each([
    [
      "dnd5e",
      "tornado",
      { "Saving throw": "DC 15 Strength saving throw.", Success: "Half damage.", Speed: "40 feet (8 squares)." },
    ],
    ["pf1e", "core-tornado", { Save: "DC 30 Fortitude save.", Lasts: "1d6 × 10 minutes." }],
    ["pf1e", "fire-devil", { Check: "DC 20 Strength check.", Failure: "8d8 points of fire damage." }],
    ["pf2e-kingmaker", "flash-flood", { Save: "DC 25 basic Reflex save.", Damage: "6d6 bludgeoning damage." }],
    [
      "square-d20",
      "fire-devil",
      { Attack: "+18 attack against Physical.", Speed: "8 squares.", Hit: "10d10 fire damage." },
    ],
    ["hex-pool", "snow-devil", { Attack: "10D attack against Avoid.", Speed: "4 hexes." }],
  ])("in %s, the %s is in its game's idiom", (rules, kind, wanted) => {
    expect(entriesOf(hazardStatBlock(rulesetOf(rules), kind))).toMatchObject(wanted);
  });

  test("a hit has its steps in the order in which they are taken", () => {
    expect(entriesOf(hazardStatBlock(rulesetOf("dnd5e"), "tornado")).Failure).toBe(
      "Thrown 1d6 × 10 feet in a random direction; 22 (4d10) bludgeoning damage; 3 (1d6) falling damage for every 10 feet flown; knocked prone.",
    );
  });

  test("a save that is not basic has all four degrees", () => {
    const labels = hazardStatBlock(rulesetOf("pf2e-kingmaker"), "tornado").entries.map(({ label }) => label);
    expect(labels.filter((label) => /success|failure/i.test(label))).toEqual([
      "Critical success",
      "Success",
      "Failure",
      "Critical failure",
    ]);
  });

  test("every ruleset has an idiom of its own", () => {
    expect(Object.keys(STYLES).sort()).toEqual(RULESETS.map(({ id }) => id).sort());
  });

  test("a kind that no game has says so, and one that is partly ours marks those entries", () => {
    expect(hazardStatBlock(rulesetOf("dnd5e"), "tornado").about).toContain("Stormgrid's own");
    expect(marksOf(hazardStatBlock(rulesetOf("pf2e-kingmaker"), "tornado"))).toEqual({
      Size: "ours",
      Speed: "ours",
      Wind: "ours",
    });
    expect(marksOf(hazardStatBlock(rulesetOf("dnd5e"), "poison-cloud"))).toMatchObject({ "Saving throw": "ours" });
  });

  test("each key that is ours has an entry to be marked in", () => {
    const ours = RULESETS.flatMap(({ id, hazards, weather }) => {
      expect(Object.keys({ ...hazards, ...weather })).toEqual(expect.arrayContaining(Object.keys(OURS[id])));
      return [...Object.values(OURS[id]), ...Object.values(hazards).map(({ ourKeys = [] }) => ourKeys)].flat();
    });
    expect(ours.filter((key) => !Object.values(KEYS_OF).flat().includes(key))).toEqual([]);
  });

  test("a house rule marks what it changes, and nothing else", () => {
    const { book } = loadScenario(
      fight({ houseRules: { hazards: { maw: { extends: "whirlwind", dc: 17, reach: 4, pull: 2 } } } }),
    );
    const block = hazardStatBlock(book, "maw");
    expect(block).toMatchObject({ name: "Maw", about: "Hazard. A house rule, after the whirlwind." });
    expect(marksOf(block)).toEqual({ "Saving throw": "house", Pull: "house", Speed: "ours", Wind: "ours" });
  });

  test("an unknown kind is refused with the nearest", () => {
    expect(() => hazardStatBlock(rulesetOf("dnd5e"), "tornadoe")).toThrow(/"tornado"/);
  });
});

describe("only what can happen in this fight", () => {
  const rulesOf = (keys) => Object.keys(parts(keys).Rules.entries);

  test("rain alone needs no rule for harm", () => {
    expect(rulesOf({ weather: "heavy-rain" })).toEqual(["Rolls", "A turn", "Weather"]);
  });

  test("a throw brings its rule, and a fall only where there is height", () => {
    const cliff = { ...FIELD, elevation: [{ from: [0, 6], to: [11, 7], height: -3 }] };
    expect(rulesOf({ hazards: [TORNADO] })).toEqual([
      "Rolls",
      "A turn",
      "Throws",
      "Down",
      "First aid",
      "Prone",
      "Unconscious",
    ]);
    expect(rulesOf({ hazards: [TORNADO], map: cliff })).toEqual(
      expect.arrayContaining(["Falls", "Climbing", "Bracing"]),
    );
  });

  test("a building collapses only in a wind that could fell it", () => {
    const map = {
      ...FIELD,
      walls: [
        [
          [4, 4],
          [7, 4],
          [7, 7],
        ],
      ],
      buildings: [{ id: "barn", build: "shed", from: [4, 4], to: [6, 6] }],
    };
    expect(rulesOf({ map, hazards: [{ ...TORNADO, mph: 60 }] })).not.toContain("Collapse");
    expect(parts({ map, hazards: [TORNADO] }).Rules.entries.Collapse).toContain("11 (2d10) bludgeoning damage");
  });

  test("a wind has no entry for a size or a flyer that is not there", () => {
    const wind = (more) =>
      Object.keys(
        parts({ rules: "pf1e", weather: "windstorm", creatures: [{ id: "a", at: [1, 1], ...more }] }).Windstorm.entries,
      );
    expect(wind({})).not.toContain("Gust");
    expect(wind({ size: "small" })).toEqual(expect.arrayContaining(["Gust", "Headwind"]));
    expect(wind({ size: "small" })).not.toContain("Flyers");
    expect(wind({ size: "small", flying: true })).toContain("Flyers");
  });

  test("what comes after the last round, and weather that a worse one stands in for, are left out", () => {
    const headings = Object.keys(
      parts({ rounds: 3, hazards: [{ ...TORNADO, start: 4 }], weather: ["strong-wind", "sandstorm"] }),
    );
    expect(headings).toContain("Sandstorm");
    expect(headings.filter((heading) => /Tornado|Strong wind|Hazards/.test(heading))).toEqual([]);
  });

  test("weapons are listed only where someone would use them", () => {
    const creatures = (tactic) => [
      { id: "mira", team: "party", at: [1, 1] },
      { id: "grub", kind: "goblin", team: "foes", at: [5, 1], tactic },
    ];
    expect(parts({ creatures: creatures("flee") }).Creatures.text).not.toContain("Shortbow");
    expect(parts({ creatures: creatures("fight") }).Creatures.entries["Grub (B)"]).toContain(
      "Shortbow (bow, range 80 feet): +4 to hit. Hit: 5 (1d6 + 2) piercing damage.",
    );
  });

  test("a second hazard of a kind has only what differs", () => {
    const second = parts({ hazards: [TORNADO, { id: "other", kind: "tornado", at: [6, 4] }] })["Tornado other (2)"];
    expect(second.entries).toEqual({ Starts: "At [6, 4]." });
  });
});

test("the order of turns is the engine's, with a hazard on its count", () => {
  const creatures = [
    { id: "slow", at: [9, 1], initiative: 3 },
    { id: "quick", at: [9, 3], initiative: 20 },
  ];
  const { Turns } = parts({ creatures, hazards: [{ kind: "boulder", at: [1, 1], heading: "east" }] })["Each round"]
    .entries;
  expect(Turns).toBe(
    "In this order: Quick (A, initiative 20), the boulder (1, initiative 18), Slow (B, initiative 3).",
  );
});

test("what the scenario settles in advance is on the sheet", () => {
  const { entries } = parts({
    hazards: [TORNADO],
    interventions: [{ round: 2, do: "heal", on: "mira", amount: 5 }],
    pins: [{ roll: "direction", by: "twister", round: 1, value: 3 }],
  })["Each round"];
  expect(entries).toMatchObject({
    Planned: "Round 2: Mira regains 5 hit points.",
    "Fixed dice": "Each direction roll by the tornado in round 1 shows 3.",
  });
});

test.each(SHIPPED)("the courses on the sheet of $name are those that its fight takes", ({ scenario, text }) => {
  const sheet = partsOf(sheetMarkdown(sheetOf(scenario)));
  const blocks = Object.entries(sheet).filter(([heading]) => /\(\d+\)$/.test(heading));
  const { rounds, digest } = run(scenario);
  // Working them out has changed nothing that the engine remembers.
  expect(digest).toBe(run(loadScenario(text)).digest);
  expect(blocks).toHaveLength(scenario.hazards.length);
  for (const [i, [, { entries }]] of blocks.entries())
    for (const [, round, x, y] of (entries.Course ?? "").matchAll(/round (\d+) at \[(-?\d+), (-?\d+)\]/g)) {
      const move = rounds[round].events.find(({ type, by }) => type === "funnel-move" && by === scenario.hazards[i].id);
      if (move) expect(move.path.at(-1)).toEqual([Number(x), Number(y)]);
    }
});

test("the odds have their intervals, and say how many fights they rest on", async () => {
  const scenario = loadScenario(
    fight({
      hazards: [{ ...TORNADO, path: [[9, 1]] }],
      rounds: 2,
      creatures: [{ id: "mira", at: [9, 2], tactic: "still" }],
    }),
  );
  const found = await odds(scenario, { trials: 200, assumptions: false });
  const { rows, text } = partsOf(sheetMarkdown(sheetOf(scenario, { odds: found }))).Odds;
  const { p, lo, hi } = found.creatures[0].caught;
  expect(rows[0].Caught).toBe(`${Math.round(p * 100)}% (${Math.round(lo * 100)} to ${Math.round(hi * 100)})`);
  expect(text).toMatch(/Over 2 rounds: Someone dies in .*200 fights, .* Intervals are 95%/s);
});

test("a variant says that it is one", () => {
  expect(markdownOf(fight({}), { variant: "a variant: twister.dc=13" })).toContain(
    "This sheet is of a variant: twister.dc=13.",
  );
});

test("a sheet of house rules has what they add or change, and one of a ruleset has its own", () => {
  const houseRules = {
    settings: { deathAt: 2 },
    hazards: { maw: { extends: "whirlpool" } },
    creatures: { goblin: { hp: 3 } },
  };
  const headings = (book) => Object.keys(partsOf(sheetMarkdown(sheetOfKinds(book, { title: "Ours" }))));
  expect(headings(loadScenario(fight({ houseRules })).book)).toEqual([
    "Ours",
    "Hazards",
    "Maw",
    "Creatures",
    "Goblin",
    "Rules",
  ]);
  expect(headings(rulesetOf("dnd5e"))).toEqual(
    expect.arrayContaining(["Tornado (tornado-tier-4)", "Boulder", "Heavy rain"]),
  );
});

describe("a user's text stays text", () => {
  const TEXT = '<img src=x onerror=a()> **b** [c](http://d) | `e` &amp; "f"\u202e';
  const scenario = loadScenario(
    fight({
      name: TEXT,
      description: `# ${TEXT}\n\n- [1, 2]: http://g\n[3, 4](http://h)`,
      map: { ...FIELD, labels: [{ at: [1, 1], text: TEXT }], objects: [{ kind: "thing", name: TEXT, at: [5, 5] }] },
      houseRules: {
        objects: { thing: { extends: "tree", name: TEXT } },
        weather: { sandstorm: { notes: TEXT, name: TEXT } },
      },
      weather: "sandstorm",
      creatures: [{ id: "a", name: TEXT, team: "party", at: [9, 2] }],
      hazards: [{ ...TORNADO, name: TEXT, damageType: "<b>" }],
    }),
  );

  test("in Markdown", () => {
    const markdown = sheetMarkdown(sheetOf(scenario));
    const unescaped = markdown.replace(/```.*?```|\\./gs, "");
    expect(unescaped).not.toMatch(/<\w|\*\*b|\]\(|\]:|`e`|&amp;|:\/\/|\u202e/);
    expect(partsOf(markdown).Creatures.rows).toHaveLength(1);
    expect(markdown).toContain("At [1, 1].");
  });

  test("in the page", () => {
    const html = sheetHtml(sheetOf(scenario));
    expect(html).not.toMatch(/<img|<script|<b>[^<]*<b>|"f"|\u202e/);
    expect(html).toContain("&#60;img src=x onerror=a()&#62;");
  });
});

test("any fight has a sheet, with nothing missing from its words", () => {
  check(
    fc.property(anyFight, (file) => {
      const sheet = sheetOf(loadScenario(file));
      for (const text of [sheetMarkdown(sheet), sheetHtml(sheet)])
        expect(text).not.toMatch(/undefined|NaN|Infinity|\[object|\bnull\b|\bfalse\b/);
    }),
    25,
  );
});
