// Times scenarios that are just within the limit on work, each as a ratio to an hour of the farm.
// An argument picks the rows whose name has it.
import { loadScenario, run } from "../dist/lib/index.js";
import { cpuTime, fileAt, internals, isWanted, ratio } from "./support.mjs";
import { groundAtItsLimits } from "./village.mjs";

const { LIMITS, workOfRound } = await internals();

const base = { rules: "square-d20", rounds: 1, map: { width: 60, height: 60, edge: "wall" } };
const crowd = (count, numbers = () => ({})) =>
  Array.from({ length: count }, (_, i) => ({
    at: [(i % 28) * 2, Math.floor(i / 28) * 3],
    hp: 1_000_000,
    ...numbers(i),
  }));
const funnels = (count, numbers) =>
  Array(count).fill({ kind: "tornado", at: [10, 10], damage: 1, collision: 0, ...numbers });
const fighters = (i) => ({ tactic: "fight", team: i % 2 ? "red" : "blue" });

const files = {
  "the farm, for an hour": { ...fileAt("../scenarios/farm.yaml"), rounds: 600 },
  "a still crowd": { ...base, creatures: crowd(500, () => ({ tactic: "still" })) },
  "a crowd in a hurricane": { ...base, weather: "hurricane", creatures: crowd(300) },
  "a crowd that is chased": { ...base, creatures: crowd(200), hazards: funnels(10, { moves: "chase" }) },
  "quick runners": {
    ...base,
    creatures: crowd(30, () => ({ speed: 60 })),
    hazards: funnels(10, { moves: "chase", speed: 100 }),
  },
  "huge sweeps that miss": {
    ...base,
    creatures: crowd(200, () => ({ tactic: "still" })),
    hazards: funnels(5, { size: 40, attack: -100 }),
  },
  "heaps of dice": {
    ...base,
    creatures: crowd(20),
    hazards: funnels(20, { moves: "chase", throw: 2000, collision: "1000d1-1000" }),
  },
  "a battle": { ...base, creatures: crowd(300, fighters) },
  "a battle through a locked door": {
    ...base,
    map: {
      ...base.map,
      windows: [
        [
          [1, 5],
          [60, 5],
        ],
      ],
      doors: [{ from: [0, 5], to: [1, 5], locked: true }],
    },
    creatures: crowd(100, (i) => ({ tactic: "fight", team: i < 56 ? "red" : "blue" })),
  },
  "rain on a roofed blaze": {
    ...base,
    weather: "rain",
    map: {
      width: 300,
      height: 300,
      fire: [{ from: [0, 0], to: [299, 299] }],
      roofs: [{ from: [0, 0], to: [299, 200] }],
    },
  },
  ...groundAtItsLimits(base),
};

function timed(job) {
  const began = cpuTime();
  try {
    return { result: job(), seconds: (cpuTime() - began) / 1000 };
  } catch (error) {
    if (!error.message.includes("too much work")) throw error;
    return { seconds: (cpuTime() - began) / 1000 };
  }
}

let first;
const cases = Object.entries(files).filter((one, i) => i === 0 || isWanted(one));
const rows = cases.map(([name, file]) => {
  const { result: scenario, seconds: loading } = timed(() => loadScenario(file));
  if (!scenario) return { name, "seconds to load": ratio(loading), rounds: "refused" };
  const rounds =
    file.rounds > 1 ? file.rounds : Math.min(LIMITS.rounds, Math.floor(LIMITS.work / workOfRound(scenario)));
  const { seconds } = timed(() => run(scenario, { rounds }));
  first ??= seconds;
  return {
    name,
    "seconds to load": ratio(loading),
    rounds,
    seconds: ratio(seconds),
    "times the first": ratio(seconds / first),
  };
});
console.table(rows);
