import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { loadScenario, run } from "../../src/index.ts";
import { borrowedNumbers, houseRules } from "../../src/narrate/briefing/briefing.ts";
import { refusal } from "../support/table.ts";

const CLEAN = `rules: square-d20
seed: 7
map: {width: 20, height: 12}
creatures:
  - id: mira
    at: [8, 5]
    hp: 200
    flying: false
    defenses: {physical: 24}
    tactic: still
hazards:
  - id: twister
    kind: tornado
    at: [4, 4]
    attack: 18
    throw: 2d20x5
    collisionCap: 2
pins:
  - {by: twister, roll: direction, value: 3}
`;
const edited = (from, to) => {
  expect(CLEAN).toMatch(from);
  return CLEAN.replace(from, to);
};
const digest = (source) => run(loadScenario(source)).digest;

describe("a file as people type it gives the same fight", () => {
  test.each([
    ["Windows line ends and a byte order mark", `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`],
    ["old Mac line ends", CLEAN.replaceAll("\n", "\r")],
    ["a title as a comment, and document marks", `# The mill\n---\n${CLEAN}---\n`],
    ["keys in capitals", CLEAN.replace(/\w+:/g, (key) => key.toUpperCase())],
    [
      "names in other cases",
      edited("tornado", "Tornado").replace("square-d20", "Square D20").replace("still", "STILL"),
    ],
    ["a key with hyphens", edited("collisionCap", "collision-cap")],
    ["an id in another case", edited("by: twister", "by: Twister")],
    ["numbers in quotes", CLEAN.replace(/: (\d+)$/gm, ': "$1"')],
    ["a bonus with its sign", edited("18", "+18")],
    ["no for false", edited("false", "No")],
    ["a cell without brackets", edited("[8, 5]", "8, 5")],
    ["empty keys", `${edited("hp: 200", "hp: 200\n    size:\n    name: ''")}wind: ~\nweather:\n`],
    ["empty list entries", edited("creatures:\n", "creatures:\n  -\n\n")],
    ["dice as a book prints them", edited("2d20x5", "2D20 × 5")],
    ["a merged anchor", edited("hp: 200", "<<: {hp: 200}")],
  ])("%s", (_, text) => expect(digest(text)).toBe(digest(CLEAN)));

  test("JSON with tabs, YAML and a plain object", () => {
    const file = {
      rules: "hex-pool",
      map: { width: 9, height: 9 },
      hazards: [{ kind: "tornado", at: [4, 4], attack: "10D" }],
    };
    expect([digest(JSON.stringify(file, null, "\t")), digest(stringify(file))]).toEqual([digest(file), digest(file)]);
  });

  test("a seed is its text, so 007 is not 7", () => {
    expect(loadScenario(edited("seed: 7", "seed: 007")).seed).toBe("007");
  });
});

describe("bad input names the file, the line and the field", () => {
  test.each([
    [
      edited("kind: tornado", "kind: tornadoe"),
      'line 13: hazards[0].kind: unknown kind "tornadoe"; did you mean "tornado"?',
    ],
    [edited("defenses", "defnses"), 'line 9: creatures[0].defnses: unknown key "defnses"; did you mean "defenses"?'],
    [edited("physical", "phisical"), 'did you mean "physical"?'],
    [edited("2d20x5", "2d"), 'line 16: hazards[0].throw: cannot read "2d" as dice'],
    [edited("200", "lots"), 'line 7: creatures[0].hp: must be a whole number from 1 to 1000000, not "lots"'],
    [edited("200", "1.5"), "line 7: creatures[0].hp: must be a whole number"],
    [edited("    at: [8, 5]\n", ""), "line 5: creatures[0].at: is missing"],
    [edited("[8, 5]", "[8]"), "line 6: creatures[0].at"],
    [edited("hp: 200", "hp: 200\n    HP: 20"), 'line 8: the key "HP" is given twice'],
    [edited("id: twister", "id: mira"), 'line 12: hazards[0].id: the id "mira" is used twice'],
    [edited("value: 3", "value: 9"), "line 19: pins[0].value: 1d8 cannot show 9"],
    [edited("12}", "12, solid: [[8, 5]]}"), "line 6: creatures[0].at: mira at [8, 5] is inside a solid cell"],
    [edited("12}", "12, fire: [[20, 5]]}"), "line 3: map.fire[0]: [20, 5] is off the map"],
    [edited("20, height: 12", "6, height: 12, edge: wall"), "mira: [8, 5] is off the map"],
    [
      edited("hazards:", "  - {id: bram, at: [7, 4], size: large}\nhazards:"),
      "line 11: creatures[1].at: bram overlaps mira",
    ],
    [edited("attack: 18", "path: [[1, 1]]\n    moves: drift"), 'hazards[0].path: goes with "moves: path"'],
    [edited("    hp", "\thp"), "line 7: not valid YAML or JSON: Tabs"],
    [`The mill\n${CLEAN}`, "line 1: not valid YAML"],
    [`${CLEAN}---\n${CLEAN}`, "a second document"],
    [`version: 3\nportals: []\n${CLEAN}`, "line 1: version: version 3 needs a later Stormgrid"],
    [`__proto__: {a: 1}\n${CLEAN}`, 'unknown key "__proto__"'],
    ["# nothing\n", "the file is empty"],
    ["just words", "must be a scenario"],
  ])("fault %#", (text, message) => {
    expect(refusal(text)).toContain(message);
    expect(refusal(text)).toMatch(/^fight\.yaml/);
  });
});

describe("defaults", () => {
  test("only rules and a map are needed", () => {
    const { seed, rounds } = run(loadScenario("rules: hex-pool\nmap: {width: 3, height: 3}"));
    expect([seed, rounds.length]).toEqual(["1", 11]);
  });

  test("a creature with no numbers takes the typical adventurer's, and the log says so", () => {
    const scenario = loadScenario(edited(/ {4}hp: 200\n.*\n.*\n/, ""));
    expect(borrowedNumbers(scenario)).toEqual(["Mira takes the typical adventurer's 60 hp and physical 22."]);
  });

  test("only numbers that differ from the written ones are house rules", () => {
    expect(houseRules(loadScenario(edited("collisionCap: 2", "damage: 3d10")))).toEqual([
      "The tornado has damage 3d10 (not 6d10).",
    ]);
  });

  test("a defense of another ruleset gets a warning", () => {
    expect(loadScenario(edited("physical", "avoid")).warnings).toMatchObject([{ line: 9 }]);
  });
});

describe("a map drawn in characters", () => {
  const drawn = (rows) => `rules: square-d20\nmap:\n  rows: ${rows}`;

  test("gives the size, the cells and the doors", () => {
    const { map } = loadScenario(drawn("|\n    #+#/#=\n\n    ^ ~ _ O - .\n"));
    expect(map).toMatchObject({
      width: 6,
      height: 2,
      fire: [[0, 1]],
      difficult: [[1, 1]],
      roofs: [[2, 1]],
      cellars: [[3, 1]],
    });
    expect(map.doors).toMatchObject([
      { id: "door-1-0", open: false },
      { id: "door-3-0", open: true },
    ]);
    expect([map.solid.length, map.windows.length, map.lowWalls.length]).toEqual([3, 1, 1]);
  });

  test.each([
    ["|\n    ....\n    .x..\n", 'line 5: map.rows[1]: row 1 has "x" in column 1'],
    ["|\n    ####\n    #  #\n", "row 1 has 2 cells, but the first has 4; spaces do not count"],
    ["\n    - ....\n    - ####\n", 'put a row that starts with "#" in quotes'],
    ["\n    ....\n    ....\n", "the rows have run together"],
  ])("%j is refused with its cause", (rows, message) => expect(refusal(drawn(rows))).toContain(message));
});
