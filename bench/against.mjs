// This build's speed as a ratio to another's: node bench/against.mjs PATH_TO_A_BUILT_CHECKOUT [NAME_OF_A_SCENARIO]
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { isMainThread, parentPort, Worker, workerData } from "node:worker_threads";
import { fileAt, median, ratio } from "./support.mjs";

const TURNS = 3;

/** The best rate over a tenth of a second. The first second or so is slow, while the code is compiled. */
async function bestRate(milliseconds, job) {
  let [count, best] = [20, 0];
  for (const end = performance.now() + milliseconds; performance.now() < end; ) {
    const began = performance.now();
    await job(count);
    const rate = count / (performance.now() - began);
    best = Math.max(best, rate);
    count = Math.max(20, Math.ceil(rate * 100));
  }
  return best;
}

async function measure({ root, path }) {
  const { loadScenario, odds, run } = await import(pathToFileURL(resolve(root, "dist/lib/index.js")));
  // An earlier build refuses a later version.
  const { version: _, ...file } = fileAt(path);
  const scenario = loadScenario(file);
  return {
    odds: await bestRate(2000, (trials) => odds(scenario, { trials, assumptions: false })),
    run: await bestRate(600, (count) => Array.from({ length: count }, (_, seed) => run(scenario, { seed }).digest)),
  };
}

/** Each turn has a fresh thread, so that one build's code does not shape how the other's is compiled. */
async function compare(roots, path) {
  const rates = roots.map(() => []);
  for (let turn = 0; turn < TURNS; turn++)
    for (const [i, root] of roots.entries())
      rates[i].push((await once(new Worker(new URL(import.meta.url), { workerData: { root, path } }), "message"))[0]);
  const usual = (all, job) => median(all.map((one) => one[job]));
  const [odds, run] = ["odds", "run"].map((job) => ratio(usual(rates[0], job) / usual(rates[1], job)));
  return { name: path.split("/").at(-1), odds, run };
}

if (isMainThread) {
  const [other, only = ""] = process.argv.slice(2);
  if (!other) throw new Error("Name the folder of another checkout, which has been built.");
  const paths = ["benchmark.yaml", ...readdirSync("scenarios").map((name) => `../scenarios/${name}`)];
  const rows = [];
  for (const path of paths.filter((one) => one.includes(only))) rows.push(await compare([".", other], path));
  console.table(rows);
} else parentPort.postMessage(await measure(workerData));
