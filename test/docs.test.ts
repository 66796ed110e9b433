import { execFileSync } from "node:child_process";
import { existsSync, readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ACTIONS } from "../src/engine/actions/action.ts";
import { ROLLS } from "../src/engine/rolls/names.ts";
import { loadScenario, run } from "../src/index.ts";
import { stormgrid } from "./support/cli.ts";
import { blocksIn, RULE_PAGES, read } from "./support/docs.ts";

const PAGES = [
  "README.md",
  "CHANGELOG.md",
  ...readdirSync("docs", { recursive: true })
    .filter((name) => name.endsWith(".md"))
    .map((name) => join("docs", name)),
];
const blocks = (page, language) => blocksIn(read(page), language);

const node = (program) => execFileSync(process.execPath, ["--input-type=module", "-e", program], { encoding: "utf8" });

const yamlBlocks = RULE_PAGES.flatMap((page) => blocks(page, "yaml"));
const scenarios = RULE_PAGES.flatMap((page) =>
  blocks(page, "yaml").flatMap((text, i) => (text.startsWith("# ") ? [] : [[i + 1, page, text]])),
);

// A block that starts with a file's name is a rules file, which a scenario reads.
test.each(scenarios)("example %i in %s plays as it is written", (_number, _page, text) => {
  const readRules = (path) => yamlBlocks.find((block) => block.startsWith(`# ${path}\n`));
  const scenario = loadScenario(text, { readRules });
  expect(scenario.warnings).toEqual([]);
  const events = run(scenario).rounds.flatMap((round) => round.events);
  expect(events.filter(({ rule }) => rule === "not-allowed")).toEqual([]);
});

test.each(["docs/characters.md", "docs/scenario.md", "docs/library.md"])("%s names every action", (page) => {
  expect(ACTIONS.filter((action) => !new RegExp(`[\`"]${action}[\`"]`).test(read(page)))).toEqual([]);
});

test("the files that the architecture page names are there", () => {
  const paths = [...read("docs/architecture.md").matchAll(/`([\w-]+\/[\w/.-]+\.(?:ts|mjs))`/g)].map(([, path]) => path);
  const missing = paths.filter((path) => !existsSync(path) && !existsSync(join("src", path)));
  // The reader is to write this one.
  expect(missing).toEqual(["rules/my-game/index.ts"]);
});

test("the scenario page names every roll", () => {
  expect(Object.values(ROLLS).filter(({ id }) => !read("docs/scenario.md").includes(`\`${id}\``))).toEqual([]);
});

test("the library's examples run against the built package", () => {
  const [fight, turn] = blocks("docs/library.md", "js").map(node);
  expect(fight).toMatch(/The tornado chases Mira.*[0-9a-f]{64}/s);
  expect(turn).toBe(blocks("docs/library.md", "text")[0]);
});

test("the programmer's guide gets one digest from its program and its command", () => {
  const [command] = blocks("docs/programmer-guide.md", "sh");
  const { digest } = JSON.parse(stormgrid(...command.trim().split(" ").slice(2)).stdout);
  expect(node(blocks("docs/programmer-guide.md", "js")[0])).toContain(digest);
});

test("the GM's guide shows its party's file, and its map has the rooms that it names", () => {
  const files = ["crossroads-inn.dd2vtt", "party.csv"].map((name) => join("docs/examples", name));
  expect(blocks("docs/gm-guide.md", "csv")).toEqual([read(files[1])]);
  const { map, creatures } = loadScenario(stormgrid("import", ...files, "--buildings").stdout);
  expect(map.buildings).toHaveLength(2);
  expect(creatures.map(({ name }) => name)).toEqual(["Mira", "Bram", "Ione", "Odo"]);
});

test("the README lists every page", () => {
  const readme = read("README.md");
  expect(PAGES.slice(1).filter((page) => !readme.includes(`](${page})`))).toEqual([]);
});

test("the worked example and the README show what their commands print", () => {
  const commands = blocks("docs/odds.md", "sh").flatMap((block) => block.trim().split("\n"));
  const printed = [...commands, "stormgrid run scenarios/farm.yaml --aloud"]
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
