import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";

const page = readFileSync("dist/index.html", "utf8");

test("the app is one file of under 900 kB gzipped", () => {
  expect(readdirSync("dist").filter((name) => !["lib", "schema"].includes(name))).toEqual(["index.html"]);
  expect(gzipSync(page).length).toBeLessThan(900_000);
});

test("the page and its workers share one copy of the scenario reader", () => {
  expect(page.match(/a scenario, with the keys/g)).toHaveLength(1);
});
