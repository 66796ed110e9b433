import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";

const page = readFileSync("dist/index.html", "utf8");

test("the app is one file of under 1,200 kB gzipped", () => {
  expect(readdirSync("dist").filter((name) => !["lib", "schema"].includes(name))).toEqual(["index.html"]);
  expect(gzipSync(page).length).toBeLessThan(1_200_000);
});

test("the page and its workers share one copy of the code", () => {
  expect(page.split("dice cannot be multiplied by dice")).toHaveLength(2);
});

test("the page holds the licences of the libraries in it", () => {
  const [, licences] = page.match(/<script type="text\/plain" id="licences">(.*?)<\/script>/s);
  for (const name of ["lucide-preact", "@codemirror/view", "pixi.js", "image-meta"]) {
    const file = readdirSync(`node_modules/${name}`).find((one) => /^licen[cs]e/i.test(one));
    const lines = readFileSync(`node_modules/${name}/${file}`, "utf8").split("\n");
    expect(licences).toContain(name);
    for (const line of lines) expect(licences).toContain(line.replace(/\s+/g, " ").trim());
  }
});
