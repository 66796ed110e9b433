import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { runnerImport } from "vite";
import { parse } from "yaml";

export const internals = async () =>
  (await runnerImport(fileURLToPath(new URL("internals.ts", import.meta.url)))).module;

export const fileAt = (path) => parse(readFileSync(new URL(path, import.meta.url), "utf8"));

/** The median rate of several runs, so that one hiccup of the machine does not count. */
export async function rateOf(count, job, runs = 3, clock = () => performance.now()) {
  const rates = [];
  for (let i = 0; i < runs; i++) {
    const began = clock();
    await job(count);
    rates.push((count * 1000) / (clock() - began));
  }
  return median(rates);
}

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export const ratio = (value) => Number(value.toPrecision(2));

/** This process's own milliseconds, to which other work on the machine adds little. */
export function cpuTime() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** For a list of named cases: those that have the command's argument in their name, or all. */
export const isWanted = ([name]) => name.includes(process.argv[2] ?? "");
