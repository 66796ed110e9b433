// What breakable walls and locked doors cost on a dungeon, as a ratio to plain walls and unlocked doors.
import { loadScenario, odds, run } from "../dist/lib/index.js";
import { dungeon } from "./dungeon.mjs";
import { cpuTime, median, rateOf, ratio } from "./support.mjs";

const TURNS = 7;

let seed = 0;
const jobs = {
  run: (scenario) => run(scenario, { seed: seed++ }).digest,
  odds: (scenario) => odds(scenario, { trials: 100, seed: seed++, assumptions: false }),
};

/** Each turn loads both afresh, as a user's command would. */
async function costRatio(job, files) {
  const ratios = [];
  for (let turn = 0; turn < TURNS; turn++) {
    const rates = [];
    for (const file of files) rates.push(await rateOf(1, () => job(loadScenario(file)), 1, cpuTime));
    ratios.push(rates[0] / rates[1]);
  }
  return ratio(median(ratios));
}

const plain = dungeon({});
const pairs = {
  "breakable walls": [plain, { ...plain, houseRules: { settings: { wallHp: 20 } } }],
  "locked doors, for 100 rounds": [plain, dungeon({ locked: true })].map((file) => ({ ...file, rounds: 100 })),
};
const rows = [];
for (const [name, files] of Object.entries(pairs))
  rows.push({ name, run: await costRatio(jobs.run, files), odds: await costRatio(jobs.odds, files) });
console.table(rows);
