import { expect, test } from "vitest";
import { foundrySceneOf, run, uvttOf } from "../../src/index.ts";
import { saved, stormgrid } from "../support/cli.ts";
import { SHIPPED } from "../support/shipped.ts";

const { path, scenario } = SHIPPED.find(({ name }) => name === "farm.yaml");
const exported = (...args) => stormgrid("export", ...args);

test("a map is of the last round, or of the round and the seed that are asked for", () => {
  const { snapshots } = run(scenario);
  const wrecked = JSON.parse(exported(path, "--as", "foundry").stdout);
  expect(wrecked).toEqual(foundrySceneOf(scenario, snapshots.at(-1)));
  expect(wrecked.walls).not.toEqual(foundrySceneOf(scenario, snapshots[0]).walls);
  const other = JSON.parse(exported(path, "--as", "uvtt", "--round", "2", "--seed", "other").stdout);
  expect(other).toEqual(uvttOf(scenario, run(scenario, { seed: "other" }).snapshots[2]));
});

test("a replay gives its own rolls, also when today's rules would play it otherwise", () => {
  const replay = JSON.parse(stormgrid("run", path, "--replay").stdout);
  const rollsOf = (file) => exported(saved(JSON.stringify(file), "farm.json"), "--as", "rolls", "--round", "1").stdout;
  const rolls = rollsOf(replay);
  expect(rolls).toMatch(/^Round 1\n• The tornado hits Mira \(d20 /);
  expect(rolls).not.toContain("Round 2");
  const bullets = (text) => text.split("\n").filter((line) => line.startsWith("•"));
  const stale = { ...replay, scenario: replay.scenario.replace(/^seed:.*/m, "seed: other") };
  expect(bullets(rollsOf(stale))).toEqual(bullets(rolls));
});

test.each([
  [[path, "--as", "foundry", "--round", "99"], /--round.*from 0 to \d+/],
  [[path, "--as", "pdf"], /foundry, uvtt, rolls/],
  [["scenarios/watchtower.yaml", "--as", "uvtt"], /only squares/],
])("%j is refused", (args, message) => {
  expect(exported(...args)).toMatchObject({ status: 2, stdout: "", stderr: expect.stringMatching(message) });
});
