import { expect, test } from "vitest";
import { Candidate, Sampler } from "../../src/advice/sampler.ts";
import { cellsIn, mapArea } from "../../src/grid/cell.ts";
import { Grid } from "../../src/grid/grid.ts";
import { advise, loadScenario } from "../../src/index.ts";

// These maps have no walls, so each free cell in range can be reached, and every plan can be listed without the search.

function everyPlan({ map, creatures, party }, within, tactics) {
  const grid = new Grid(map.layout);
  const taken = [...map.solid, ...creatures.filter(({ team }) => team !== party).map(({ at }) => at)].map(String);
  return creatures.reduce(
    (plans, { at: home, team }, index) =>
      team !== party
        ? plans
        : plans.flatMap((plan) =>
            cellsIn(mapArea(map))
              .filter((at) => grid.steps(home, at) <= within && !taken.includes(String(at)))
              .filter((at) => !plan.some((other) => String(other.at) === String(at)))
              .flatMap((at) => tactics.map((tactic) => [...plan, { index, at, tactic }])),
          ),
    [[]],
  );
}

/** The best plan's chance of a death, on the advice's own seeds. It is chosen on others, so that it is not just the luckiest. */
async function bestOf(scenario, plans, { seed, trials }) {
  const sampler = new Sampler(scenario, ["someone dies"], "all", {});
  let field = plans.map((creatures) => new Candidate({ creatures }));
  for (const each of [100, 600]) {
    await sampler.play(field, each);
    field = field.sort((a, b) => a.means()[0] - b.means()[0]).slice(0, 6);
  }
  const best = new Candidate(field[0].arrangement);
  await new Sampler(scenario, ["someone dies"], seed, {}).play([best], trials);
  return best.means()[0];
}

const KEPT = [undefined];
const hero = (id, at, more = {}) => ({ id, at, hp: 6, tactic: "still", team: "party", ...more });

const CASES = {
  "a wandering tornado on squares": {
    rules: "square-d20",
    map: { width: 9, height: 9, edge: "wall" },
    creatures: [hero("mira", [4, 4])],
    hazards: [{ kind: "tornado", at: [1, 2], size: 2, speed: 2 }],
    // Its best cells differ by less than a point, which takes the default budget to see.
    trials: 30_000,
    within: 3,
    tactics: KEPT,
  },
  "two in the way of a tornado on hexes": {
    rules: "hex-pool",
    map: { width: 9, height: 9 },
    creatures: [hero("mira", [4, 4], { hp: 2 }), hero("bram", [5, 3], { hp: 2 })],
    hazards: [{ kind: "tornado", at: [2, 4], size: 7, speed: 1, damage: "6d10" }],
    within: 1,
    tactics: KEPT,
  },
  "a slow walker's place and tactic": {
    rules: "pf1e",
    map: { width: 8, height: 5, edge: "wall", cellars: [[7, 4]] },
    creatures: [hero("mira", [3, 2], { speed: 1 })],
    hazards: [{ kind: "tornado", at: [0, 1], size: 2, speed: 2, start: 2, damage: "12d10" }],
    within: 1,
    tactics: ["still", "flee", "shelter", "skirmish"],
    trials: 2000,
  },
  "a fight with an ogre": {
    rules: "dnd5e",
    map: { width: 7, height: 3, edge: "wall", solid: [[3, 0]] },
    creatures: [
      hero("mira", [2, 1], { tactic: "fight", speed: 2 }),
      { kind: "ogre", team: "raiders", at: [5, 1], speed: 1, hp: 20, tactic: "fight" },
    ],
    within: 1,
    tactics: ["still", "skirmish", "fight"],
  },
  "two fire devils on hexes with flat tops": {
    rules: "square-d20",
    map: { width: 8, height: 8, grid: "hex", layout: "even-q", edge: "wall" },
    creatures: [hero("mira", [4, 4])],
    hazards: [
      { kind: "fire-devil", at: [2, 3], size: 1, speed: 2, damage: "8d10" },
      { kind: "fire-devil", at: [5, 5], size: 1, speed: 2, damage: "8d10" },
    ],
    within: 3,
    tactics: KEPT,
  },
};

test.each(Object.keys(CASES))("the advice is within its interval of the best of all plans: %s", async (name) => {
  const { within, tactics, trials = 8000, ...source } = CASES[name];
  const scenario = loadScenario({ rounds: 3, ...source });
  const advice = await advise(scenario, { within, keepTactics: tactics === KEPT, trials });
  const best = await bestOf(scenario, everyPlan(scenario, within, tactics), advice);
  expect(best).toBeLessThan(advice.before.lo);
  expect(best).toBeGreaterThanOrEqual(advice.after.lo);
  expect(advice.fights).toBeLessThanOrEqual(trials);
});

test.each([
  ["first", (both) => both],
  ["last", (both) => both.toReversed()],
])("the one cellar goes to the one who has nowhere else, when the other is listed %s", async (_, order) => {
  // The tornado sweeps rows 0 to 2. Bram can get to row 3, where a devil may still hit him. Mira cannot.
  const scenario = loadScenario({
    rules: "square-d20",
    rounds: 2,
    map: { width: 9, height: 5, cellars: [[5, 1]] },
    creatures: order([hero("bram", [5, 2]), hero("mira", [4, 1])]),
    hazards: [
      { kind: "tornado", at: [0, 0], size: 3, heading: "east", damage: "12d10" },
      { kind: "fire-devil", at: [1, 3], size: 1, speed: 8, heading: "east", attack: 0, damage: "12d10" },
    ],
  });
  const advice = await advise(scenario, { within: 1, keepTactics: true, trials: 4000 });
  expect(advice.moves.find(({ id }) => id === "mira").to).toEqual([5, 1]);
  expect(advice.moves.find(({ id }) => id === "bram").to[1]).toBe(3);
  expect(await bestOf(scenario, everyPlan(scenario, 1, KEPT), advice)).toBeGreaterThanOrEqual(advice.after.lo);
});
