import Papa from "papaparse";
import { expect, test } from "vitest";
import { saved, stormgrid } from "../support/cli.ts";

const HAIL = `rules: square-d20
rounds: 1
map: { rows: ["..#.", "_..."] }
weather: { kind: rain, strike: { onAll: true, damage: 5 } }
creatures: [{ id: mira, at: [3, 0], hp: 5, tactic: still }, { id: bram, at: [3, 1], tactic: still }]
`;
const safety = (...args) => stormgrid("safety", saved(HAIL), "--for", "mira", "--workers", "1", ...args);

test("safety names the safest place, and draws the map with its legend", () => {
  const lines = safety("--show", "down").stdout.trimEnd().split("\n");
  expect(lines[0]).toMatch(/^Mira is safest .*, at \[0, 1\]: no damage in 120 fresh fights, .* at most 3.1%\.$/);
  expect(lines.slice(-7)).toEqual([
    "Mira's chance of going down by round 1, from each cell",
    ". = 0   1 = >0   2 = 15%   3 = 30%   4 = 45%   5 = 60%   6 = 75%+",
    "> = Mira's own cell   # = no room   @ = another creature",
    "",
    "   0",
    "0  6 6 #>6",
    "1  . 6 6 @",
  ]);
});

test("its JSON is the same on 1 and 2 threads, and its CSV has the same cells", () => {
  const [one, two] = ["1", "2"].map((workers) =>
    JSON.parse(safety("--trials", "6", "--json", "--workers", workers).stdout),
  );
  expect(two).toEqual(one);
  expect(one).toMatchObject({ creature: "mira", trials: 6, open: 6, measured: 3 });
  expect(one.cells[2]).toEqual({ at: [2, 0], state: "blocked", by: "solid" });
  const rows = Papa.parse(safety("--trials", "6", "--csv").stdout.trim(), { header: true, dynamicTyping: true }).data;
  expect(rows.map(({ column, row, state, damage_hi }) => [[column, row], state, damage_hi])).toEqual(
    one.cells.map(({ at, state, damage }) => [at, state, damage?.hi ?? null]),
  );
});

test("an unknown creature is bad input", () => {
  expect(safety("--for", "myra")).toMatchObject({ status: 2, stderr: expect.stringContaining('did you mean "mira"?') });
});
