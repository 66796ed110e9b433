import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { describe, expect, test } from "vitest";
import { fileText } from "../../src/app/encounter/content.ts";
import { scenarioOf } from "../../src/app/encounter/source.ts";
import { formatProblem, loadForecast, loadScenario, vary } from "../../src/index.ts";
import { saved, stormgrid } from "../support/cli.ts";

const rules = (speed) => `hazards:\n  tornado: {speed: ${speed}}\n`;
const SAVED = `rules: square-d20
map: {width: 20, height: 20}
houseRules: table.yaml
creatures: [{id: mira, at: [1, 1]}]
hazards: [{kind: tornado, at: [9, 9]}]
rulesFiles: {table.yaml: ${JSON.stringify(rules(2))}}
`;
const DIFFERS = /line 3: houseRules\[0\]: table\.yaml differs from its copy/;
const speedIn = ({ book }) => book.hazards.tornado.speed;
const said = ({ warnings }) => warnings.map((warning) => formatProblem(undefined, warning)).join("\n");

describe("in the library", () => {
  test("the file wins over the copy, in variants and forecasts too, and the difference is a warning", () => {
    const options = { readRules: () => rules(5) };
    const [scenario, plan] = [loadScenario(SAVED, options), loadForecast(SAVED, options)];
    expect([scenario, vary(scenario, { rounds: 2 }), plan].map(speedIn)).toEqual([5, 5, 5]);
    for (const loaded of [scenario, plan]) expect(said(loaded)).toMatch(DIFFERS);
  });

  test.each([
    ["there is no reader", undefined],
    ["the reader finds nothing", () => undefined],
    ["Node finds no file", (path) => readFileSync(join("no-such-folder", path), "utf8")],
    ["only the line endings differ", () => rules(2).replaceAll("\n", "\r\n")],
  ])("the copy's rules are played, with no warning, if %s", (_, readRules) => {
    const scenario = loadScenario(SAVED, { readRules });
    expect([speedIn(scenario), speedIn(vary(scenario, { rounds: 2 })), said(scenario)]).toEqual([2, 2, ""]);
  });

  test("a file that is there but cannot be used is an error", () => {
    const denied = () => {
      throw Object.assign(new Error("permission denied"), { code: "EACCES" });
    };
    expect(() => loadScenario(SAVED, { readRules: denied })).toThrow("cannot read table.yaml: permission denied");
    expect(() => loadScenario(SAVED, { readRules: () => rules("fast") })).toThrow("table.yaml, line 2");
    expect(() => loadScenario(SAVED, { readRules: () => "" })).toThrow("table.yaml: the file is empty");
  });

  test("a warning inside a rules file names that file and its line", () => {
    const files = { "a.yaml": "include: b.yaml", "b.yaml": "creatures:\n  ox: {defenses: {avoid: 3}}" };
    const options = { readRules: (path) => files[path] };
    const head = "rules: square-d20\nhouseRules: a.yaml\n";
    for (const loaded of [loadScenario(`${head}map: {width: 2, height: 2}`, options), loadForecast(head, options)])
      expect(said(loaded)).toMatch(/b\.yaml, line 2: creatures\.ox\.defenses\.avoid: does nothing/);
  });
});

describe("on the command line", () => {
  function besideRules(text) {
    const file = saved(SAVED);
    const table = join(dirname(file), "table.yaml");
    writeFileSync(table, text);
    return { file, table };
  }

  test("every command reports the difference once", () => {
    const { file } = besideRules(rules(5));
    for (const args of [
      ["run", file],
      ["effects", file],
      ["rules", file],
      ["forecast", file],
      ["import", file],
      ["odds", file, "--trials", "1"],
      ["compare", file, "--set", "rounds=1", "--trials", "1"],
      ["compare", "scenarios/farm.yaml", file, "--trials", "1"],
    ])
      expect(stormgrid(...args).stderr.match(new RegExp(DIFFERS, "g")), args.join(" ")).toHaveLength(1);
  });

  test("the copy serves for a file that is missing, but not for one that cannot be read", () => {
    const { file, table } = besideRules("");
    rmSync(table);
    expect(stormgrid("run", file)).toMatchObject({ status: 0, stderr: "" });
    mkdirSync(table);
    expect(stormgrid("run", file)).toMatchObject({ status: 2, stderr: expect.stringContaining("cannot read it") });
  });

  test("what is written holds the rules that were played, and a replay keeps to them", () => {
    const { file, table } = besideRules(rules(5));
    expect(speedIn(loadScenario(stormgrid("import", file).stdout))).toBe(5);
    const [replay, { stdout }] = [join(dirname(file), "replay.json"), stormgrid("run", file, "--replay")];
    writeFileSync(replay, stdout);
    expect(speedIn(loadScenario(JSON.parse(stdout).scenario))).toBe(5);
    writeFileSync(table, "not: rules");
    expect(JSON.parse(stormgrid("run", replay, "--json").stdout).replay.matches).toBe(true);
    expect(stormgrid("odds", replay, "--trials", "1")).toMatchObject({ status: 0, stderr: "" });
  });
});

describe("in the app", () => {
  const picked = { "table.yaml": rules(5) };

  test("a file picked with the scenario wins, and a save or a link then holds it", () => {
    const source = { file: "fight.yaml", text: SAVED, rulesFiles: picked };
    const again = scenarioOf({ file: "link.yaml", text: fileText({ source }, scenarioOf(source)) });
    expect([speedIn(scenarioOf(source)), speedIn(again), said(again)]).toEqual([5, 5, ""]);
  });

  test("a replay keeps to its own copy", () => {
    const { stdout: text } = stormgrid("run", saved(SAVED), "--replay");
    expect(speedIn(scenarioOf({ file: "replay.json", text, rulesFiles: picked }))).toBe(2);
  });
});
