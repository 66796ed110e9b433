// What the benchmarks use that the built library does not export. Read it with `internals` in support.mjs.
export { die } from "../src/dice/dice.ts";
export { luckOf, show, streamAt } from "../src/dice/luck.ts";
export { Account } from "../src/importers/account.ts";
export { assemble } from "../src/importers/import.ts";
export { recognise } from "../src/importers/recognise.ts";
export { LIMITS } from "../src/scenario/limits.ts";
export { workOfRound } from "../src/scenario/work.ts";
