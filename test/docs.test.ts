import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROLLS } from "../src/engine/rolls.ts";
import { loadScenario } from "../src/index.ts";
import { stormgrid } from "./support/cli.ts";

const PAGES = [
  "README.md",
  ...readdirSync("docs", { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];
const read = (page) => readFileSync(page, "utf8");
const blocks = (page, language) =>
  [...read(page).matchAll(new RegExp(`\`\`\`${language}\\n(.*?)\`\`\``, "gs"))].map(([, text]) => text);

test.each(blocks("docs/scenario.md", "yaml"))("the scenario page's example %# loads", (text) => {
  expect(loadScenario(text).warnings).toEqual([]);
});

test("the scenario page names every roll", () => {
  expect(Object.values(ROLLS).filter(({ id }) => !read("docs/scenario.md").includes(`\`${id}\``))).toEqual([]);
});

test("the library's example runs against the built package", () => {
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", blocks("docs/library.md", "js")[0]], {
    encoding: "utf8",
  });
  expect(output).toMatch(/The tornado chases Mira.*[0-9a-f]{64}/s);
});

test("the guides' commands work, and their program gives the command line's digest", () => {
  const lines = blocks("docs/guides.md", "sh").flatMap((block) => block.trim().split("\n"));
  const results = lines.map((line) => stormgrid(...line.split(" ").slice(2)));
  expect(results.map(({ status }) => status)).toEqual([0, 0, 0, 0]);
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", blocks("docs/guides.md", "js")[0]]);
  expect(String(output)).toContain(JSON.parse(results[3].stdout).digest);
});

test("the worked example and the README show what their commands print", () => {
  const commands = blocks("docs/odds.md", "sh").flatMap((block) => block.trim().split("\n"));
  const printed = [...commands, "stormgrid run scenarios/farm.yaml"]
    .map((line) => stormgrid(...line.split(" ").slice(1)).stdout)
    .join("");
  const shown = ["docs/odds.md", "README.md"]
    .flatMap((page) => blocks(page, "text"))
    .flatMap((block) => block.trim().split("\n"));
  expect(shown.filter((line) => !printed.includes(line))).toEqual([]);
});

test.each(PAGES)("the links in %s lead somewhere", (page) => {
  const slug = (heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .trim()
      .replaceAll(" ", "-");
  const broken = [...read(page).matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].filter(([, file, anchor]) => {
    const target = file ? join(dirname(page), file) : page;
    return (
      !existsSync(target) ||
      (anchor && ![...read(target).matchAll(/^#+ (.*)/gm)].some(([, heading]) => slug(heading) === anchor))
    );
  });
  expect(broken.map(([link]) => link)).toEqual([]);
});
