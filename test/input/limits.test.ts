import { spawnSync } from "node:child_process";
import { describe, expect, test } from "vitest";
import { loadScenario } from "../../src/index.ts";
import { fragmentOf, readLink } from "../../src/replay/link.ts";
import { checkRecording } from "../../src/replay/recording.ts";
import { LIMITS } from "../../src/scenario/limits.ts";
import { saved } from "../support/cli.ts";
import { refusal } from "../support/table.ts";
import { MILL, replayOf } from "./support.ts";

const BASE = "rules: square-d20\nmap: {width: 9, height: 9}\n";
const REPLAY = '{"stormgrid":"replay","version":1,"scenario":"","digest":"","rounds":';
const times = (count, make) => Array.from({ length: count }, (_, i) => make(i));
const keys = (count) => times(count, (i) => `k${i}: 1`);

test.each([
  ["brackets that never close", () => "[".repeat(1_900_000), /nested more than 20/],
  ["lists in lists", () => "- ".repeat(900_000), /nested more than 20/],
  ["brackets that never opened", () => "]".repeat(1_900_000), /not valid YAML/],
  ["nothing but commas", () => `[${",".repeat(1_900_000)}]`, /two commas/],
  ["a million bad escapes", () => `a: "${"\\q".repeat(990_000)}"`, /Invalid escape/],
  ["a list with no commas", () => `a: [${'"a" '.repeat(200_000)}]`, /Missing , or :/],
  ["a mistake in every item", () => "- @\n".repeat(120_000), /cannot start with/],
  ["nothing but colons", () => `{a${" :".repeat(390_000)} }`, /Unexpected :/],
  ["nothing but anchors", () => "&a ".repeat(390_000), /one anchor/],
  ["nothing but document marks", () => "---\n".repeat(400_000), /one scenario/],
  [
    "a large record merged many times",
    () => `a: &a {${keys(20_000)}}\nb: [${"{<<: *a},".repeat(900)}]`,
    /400000 values/,
  ],
  [
    "a mistake in every creature",
    () => `${BASE}creatures: [&a {${keys(700)}}${", *a".repeat(499)}]`,
    /unknown key "k0"/,
  ],
  ["an endless number", () => `${BASE}rounds: ${"1".repeat(1_900_000)}x`, /rounds: must be a whole number/],
  ["a replay of brackets", () => REPLAY + "[".repeat(10_000_000), /nested more than 20/],
  ["a replay of empty rounds", () => `${REPLAY}[${"{},".repeat(LIMITS.replayMarks / 2)}{}]}`, /too large/],
  ["a replay with a huge cast", () => `${REPLAY}[{"creatures":[${"1,".repeat(1e6)}1]}]}`, /at most 500 creatures/],
])("%s: refused within 128 MB", (_, text, message) => {
  const args = ["--max-old-space-size=128", "dist/lib/cli/main.js", "run", saved(text())];
  const { status, stderr } = spawnSync(process.execPath, args, { encoding: "utf8" });
  expect(stderr).toMatch(message);
  expect(status).toBe(2);
});

describe.each([
  ["parents first", (entries) => entries],
  ["children first", (entries) => entries.reverse()],
])("a chain of extends, %s", (_, order) => {
  const chain = (length) => ({
    rules: "square-d20",
    map: { width: 9, height: 9 },
    houseRules: {
      hazards: Object.fromEntries(order(times(length, (i) => [`k${i}`, { extends: i ? `k${i - 1}` : "tornado" }]))),
    },
  });

  test("may be 20 long and no longer", () => {
    expect(loadScenario(chain(20)).book.hazards.k19.base).toBe("tornado");
    expect(refusal(chain(21))).toContain("more than 20 deep");
  });
});

test("a link unpacks to at most the size of a file, and has a longest length", () => {
  const link = (text) => `#${fragmentOf({ text, seed: "1", moment: 0, digest: "0".repeat(64) })}`;
  expect(readLink(link("#".repeat(LIMITS.fileBytes))).text).toHaveLength(LIMITS.fileBytes);
  expect(() => readLink(link("#".repeat(2 * LIMITS.fileBytes)))).toThrow("too large");
  expect(() => readLink(`${link(MILL)}&x=${"x".repeat(LIMITS.openedLink)}`)).toThrow("too long");
});

test("a replay cannot hold more work than its scenario could", () => {
  const replay = replayOf(MILL);
  const scenario = loadScenario(MILL);
  const lasting = (count, doused) => ({ rounds: Array(count).fill({ ...replay.rounds[0], doused }) });
  const busy = loadScenario(MILL.replace("size: 2", "size: 40, speed: 100"));
  expect(() => checkRecording(lasting(5000, []), scenario)).not.toThrow();
  expect(() => checkRecording(lasting(5000, [6]), scenario)).toThrow("more fires go out");
  expect(() => checkRecording(lasting(10_001, []), busy)).toThrow("too much work");
});

test("a drawing whose every row is a mistake is refused at its first", () => {
  expect(refusal({ rules: "pf1e", map: { rows: Array(300_000).fill(null) } })).toContain("rows[0]: is empty");
});

test("the limit on work counts objects, buildings in a storm, and the aiming of large areas", () => {
  const open = {
    rules: "square-d20",
    rounds: 2000,
    map: { width: 200, height: 200 },
    hazards: [{ kind: "tornado", at: [0, 0] }],
  };
  const objects = times(2000, (i) => ({ kind: "barrel", at: [i % 200, Math.floor(i / 200)] }));
  const buildings = [{ from: [0, 0], to: [199, 199] }];
  const casters = (radius) =>
    times(20, (x) => ({
      at: [x, 0],
      team: `team ${x % 2}`,
      tactic: "fight",
      attacks: { radius, range: 30, damage: 1 },
    }));
  expect(loadScenario(open).rounds).toBe(2000);
  expect(loadScenario({ ...open, rounds: 100, creatures: casters(4) }).rounds).toBe(100);
  for (const more of [
    { map: { ...open.map, objects } },
    { map: { ...open.map, buildings } },
    { rounds: 10, creatures: casters(20) },
  ])
    expect(refusal({ ...open, ...more })).toContain("too much work");
});
