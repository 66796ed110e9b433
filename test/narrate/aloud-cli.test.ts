import { expect, test } from "vitest";
import { saved, stormgrid } from "../support/cli.ts";

test("run --aloud prints the words to read, the same from a replay, and no round is blank", () => {
  const { stdout, status } = stormgrid("run", "scenarios/market-day.yaml", "--aloud", "--rounds", "14");
  expect(status).toBe(0);
  expect(stdout).toMatch(/^Market day at Aldermere\n\nAt the start\n {2}A tornado touches down/);
  expect(stdout).toMatch(/25 feet east/);
  expect(stdout).toMatch(/Rounds \d+ to 14\n {2}Nothing happens\.\n$/);
  expect(stdout).not.toMatch(/\dd\d|d20|[[(]|square|Digest|Round \d+\n\n/);
  const replay = stormgrid("run", "scenarios/market-day.yaml", "--replay", "--rounds", "14").stdout;
  expect(stormgrid("run", saved(replay, "fight.json"), "--aloud").stdout).toBe(stdout);
});

test("it goes with --markdown, and not with --json", () => {
  expect(stormgrid("run", "scenarios/farm.yaml", "--aloud", "--markdown").stdout).toMatch(
    /## Round 1\n\n- The tornado /,
  );
  expect(stormgrid("run", "scenarios/farm.yaml", "--aloud", "--json").status).toBe(2);
});
