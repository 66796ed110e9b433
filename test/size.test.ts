import { readdirSync, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { notices } from "../build/licences.ts";

const page = readFileSync("dist/index.html", "utf8");

test("the app is one file of under 1,300 kB gzipped", () => {
  expect(readdirSync("dist").filter((name) => !["lib", "schema"].includes(name))).toEqual(["index.html"]);
  expect(gzipSync(page).length).toBeLessThan(1_300_000);
});

test("the page and its workers share one copy of the code", () => {
  expect(page.split("dice cannot be multiplied by dice")).toHaveLength(2);
});

test("the page holds the licences of the libraries in it", () => {
  const [, licences] = page.match(/<script type="text\/plain" id="licences">(.*?)<\/script>/s);
  for (const name of ["lucide-preact", "@codemirror/view", "pixi.js", "image-meta", "@fontsource-variable/figtree"]) {
    const file = readdirSync(`node_modules/${name}`).find((one) => /^licen[cs]e/i.test(one));
    const lines = readFileSync(`node_modules/${name}/${file}`, "utf8").split("\n");
    expect(licences).toContain(name);
    for (const line of lines) expect(licences).toContain(line.replace(/\s+/g, " ").trim());
  }
});

test.each([
  ["mediabunny", "(MPL-2.0) Its source is at https://github.com/Vanilagy/mediabunny"],
  [
    "@iconify-icons/game-icons",
    "(CC-BY-3.0) By GameIcons. Its source is at https://github.com/game-icons/icons and its terms are at https://spdx.org/licenses/CC-BY-3.0.html",
  ],
])("the notice of %s says where it comes from", (name, credit) => {
  expect(notices(new Map([[name, `node_modules/${name}`]]))).toContain(`${name} ${credit}`);
});
