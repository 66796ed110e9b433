// Fights a second through `odds` on one worker thread, as a ratio to a plain loop that is timed in turns with it.
// An argument picks the rows whose name has it.
import { readdirSync } from "node:fs";
import seedrandom from "seedrandom";
import { threads } from "../dist/lib/cli/threads.js";
import { loadScenario, odds, run } from "../dist/lib/index.js";
import { plainFight } from "./plain-loop.mjs";
import { fileAt, internals, isWanted, median, rateOf, ratio } from "./support.mjs";

const FIRST = 10_000;
const TURNS = 5;

const loop = (job) => (count) => {
  let kept;
  for (let n = 0; n < count; n++) kept = job(n);
  return kept;
};
const plainLoop = loop((n) => plainFight(`bench/${n}`));
const plainRate = () => rateOf(80_000, plainLoop, 1);

/** A new crew plays its first fights, and then turns of about a second. No seed comes twice, or a cache would know it. */
async function measure(name, path, { workers = 1, ...options } = {}) {
  const scenario = loadScenario(fileAt(path));
  const crew = threads(workers);
  let seed = 0;
  const play = (trials) => odds(scenario, { trials, crew, seed: seed++, assumptions: false, ...options });
  const first = await rateOf(FIRST, play, 1);
  const [rates, shares] = [[], []];
  for (let turn = 0; turn < TURNS; turn++) {
    rates.push(await rateOf(Math.ceil(rates.at(-1) ?? first), play, 1));
    shares.push(rates.at(-1) / (await plainRate()));
  }
  crew.close();
  return { name, rate: median(rates), share: median(shares), seconds: FIRST / first };
}

async function table(cases) {
  const rows = [];
  for (const one of cases.filter(isWanted)) rows.push(await measure(...one));
  if (rows.length === 0) return rows;
  console.table(
    rows.map(({ name, rate, share, seconds }) => ({
      name,
      "a second": ratio(rate),
      "of the plain loop": ratio(share),
      "seconds for the first 10,000": ratio(seconds),
    })),
  );
  return rows;
}

console.log(`The plain loop plays ${ratio(await rateOf(300_000, plainLoop))} fights a second.`);

const real = await table(readdirSync("bench/fights").map((name) => [`real: ${name}`, `fights/${name}`]));
const meanOf = (key) => ratio(Math.exp(real.reduce((sum, row) => sum + Math.log(row[key]), 0) / real.length));
if (real.length > 0)
  console.log(
    `Their geometric mean is ${meanOf("rate")} a second, ${meanOf("share")} of the plain loop, ` +
      `and ${meanOf("seconds")} seconds for the first 10,000.`,
  );

await table([
  ...["farm", "stockade"].map((name) => [`wreckage: ${name}.yaml`, `../scenarios/${name}.yaml`]),
  ...["ferry", "market-day"].map((name) => [`rescue: ${name}.yaml`, `../scenarios/${name}.yaml`]),
  ["benchmark", "benchmark.yaml"],
  ["benchmark, with the danger map", "benchmark.yaml", { danger: true }],
  ["benchmark, on 2 workers", "benchmark.yaml", { workers: 2 }],
]);
if (process.argv[2]) process.exit();

const benchmark = loadScenario(fileAt("benchmark.yaml"));
const recorded = await rateOf(
  1000,
  loop((n) => run(benchmark, { seed: n })),
);
console.log(`With snapshots and events, the benchmark runs at ${ratio(recorded / (await plainRate()))} of the loop.`);

const { die, luckOf, show, streamAt } = await internals();
const [d20, luck] = [die(20), luckOf("bench")];
const seeded = await rateOf(
  3e6,
  loop((n) => Math.floor(seedrandom.tychei(n)() * 20)),
);
const hashed = await rateOf(
  3e7,
  loop((n) => show(d20, luck, streamAt(luck, n, 1, 2, 3, 1))),
);
console.log(`Hashing a roll's address is ${ratio(hashed / seeded)} times as quick as seeding a generator for it.`);
