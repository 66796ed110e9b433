import { expect, test } from "vitest";
import { saved, stormgrid } from "../support/cli.ts";

const LANE = `rules: dnd5e
rounds: 1
map:
  width: 10
  height: 6
  cellars: [[5, 1]]
creatures:
  # Our hero.
  - { id: mira, at: [5, 2], hp: 5, tactic: still }
hazards: [{ kind: tornado, at: [0, 0], size: 6, speed: 10, heading: east, damage: 9d10 }]
`;
const advise = (...args) => stormgrid("advise", saved(LANE), "--within", "2", "--trials", "1500", ...args);

test("advise answers in a sentence, and as YAML keeps the file's comments", () => {
  const { stdout, stderr } = advise("--yaml", "--keep-tactics", "--workers", "1");
  expect(stderr).toMatch(/^Mira in the cellar: a death falls from \d+% to 0%\.$/m);
  expect(stdout).toBe(LANE.replace("at: [5, 2]", "at: [5, 1]"));
});

test("its JSON holds a scenario whose odds are the figures that it gives", () => {
  const { before, after, scenario, seed, trials } = JSON.parse(advise("--json", "--workers", "2").stdout);
  expect(Object.keys(before)).toEqual(["p", "lo", "hi"]);
  expect(after.hi).toBeLessThan(before.lo);
  const args = ["--json", "--seed", seed, "--trials", String(trials), "--workers", "1"];
  expect(JSON.parse(stormgrid("odds", saved(JSON.stringify(scenario)), ...args).stdout).party.anyDead).toMatchObject(
    after,
  );
});

test("an unknown creature is bad input", () => {
  expect(advise("--keep", "myra")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('did you mean "mira"?'),
  });
});
