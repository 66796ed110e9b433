import { expect, test } from "vitest";
import { loadScenario } from "../../src/index.ts";
import { saved, stormgrid } from "../support/cli.ts";

const TEXT = `rules: square-d20
rounds: 2
map: { width: 16, height: 12 }
creatures: [{ id: mira, at: [8, 9], tactic: still }] # by the gate
hazards:
  - { id: pool, kind: whirlpool, at: [0, 0], reach: 1 }
  - { id: twister, kind: tornado, at: [8, 0], size: 2, heading: east }
`;
const aimed = (...more) => stormgrid("aim", saved(TEXT), "--trials", "300", "--workers", "1", ...more);

test("aim answers in JSON with the scenario, or prints the changed file", () => {
  const answer = JSON.parse(aimed("--for", "mira is threatened", "--json").stdout);
  expect(answer).toMatchObject({ hazard: "twister", verdict: "met" });
  const { stdout, stderr } = aimed("--for", "mira is threatened", "--yaml");
  expect(stderr).toContain(answer.summary[0]);
  expect(stdout.split("\n").slice(0, 6)).toEqual(TEXT.split("\n").slice(0, 6));
  for (const source of [stdout, answer.scenario])
    expect(loadScenario(source).hazards[1]).toMatchObject({ at: answer.path.from, course: { path: answer.path.to } });
});

test("a hazard that cannot take a path is bad input", () => {
  const { status, stderr } = aimed("--for", "mira is caught", "--hazard", "pool");
  expect([status, stderr]).toEqual([2, expect.stringContaining('the hazard "pool" stays where it is')]);
});
