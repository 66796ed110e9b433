import { expect, test } from "vitest";
import { playOut } from "../../src/engine/round.ts";
import { loadScenario, run } from "../../src/index.ts";
import { compile } from "../../src/scenario/compile/compile.ts";

// A fight that nobody watches passes idle turns and makes no `Roll` that only an event would need.

const map = { width: 9, height: 9, edge: "wall" };
const creatures = [0, 1, 2, 3].map((i) => ({ at: [2 * i + 1, 4], hp: 25, tactic: "still" }));

test.each([
  ["are carried, thrown and dazed", { rules: "square-d20", hazards: [{ kind: "tornado", at: [2, 2] }] }],
  ["burn", { rules: "square-d20", hazards: [{ kind: "fire-devil", at: [2, 2], moves: "random" }] }],
  ["lie dying", { rules: "dnd5e", hazards: [{ kind: "tornado", at: [2, 2] }] }],
  [
    "watch rain fall on fires, some under a roof",
    {
      rules: "square-d20",
      weather: ["rain"],
      map: { ...map, fire: [{ from: [0, 0], to: [8, 1] }], roofs: [{ from: [0, 0], to: [3, 1] }] },
    },
  ],
])("where creatures that never move %s, a bare fight ends as a recorded one does", (_, keys) => {
  const scenario = loadScenario({ rounds: 6, map, creatures, ...keys });
  for (const seed of ["a", "b", "c", "d", "e"])
    expect(playOut(compile(scenario), seed, 6)).toEqual(run(scenario, { seed }).snapshots.at(-1));
});
