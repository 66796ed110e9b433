import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { RULESETS } from "../src/rules/index.ts";

/** A folder imports only from itself and from the layers before its own. */
const LAYERS = [
  ["cache"],
  ["grid"],
  ["dice"],
  ["engine"],
  ["rules"],
  ["tactics"],
  ["scenario"],
  ["importers"],
  ["odds"],
  ["advice"],
  ["forecast"],
  ["narrate", "replay"],
  ["table", "sheet", "exporters"],
  ["view"],
  ["app", "cli", "index.ts"],
];

const sources = readdirSync("src", { recursive: true })
  .map((path) => String(path).replaceAll("\\", "/"))
  .filter((path) => /\.tsx?$/.test(path))
  .map((path) => {
    const code = readFileSync(`src/${path}`, "utf8").replace(/^\s*(\/\/|\/?\*).*$/gm, "");
    const imports = [...code.matchAll(/(?:from|import)[ (]"([^"]+)"/g)].map(([, target]) => target);
    return { path, folder: path.split("/")[0], code, imports };
  });
const layerOf = (folder) => LAYERS.findIndex((layer) => layer.includes(folder));
const core = sources.filter(({ folder }) => layerOf(folder) < layerOf("view"));
const matching = (files, pattern) => files.filter(({ code }) => pattern.test(code)).map(({ path }) => path);

test("every folder has its layer, and imports only from those above it", () => {
  expect(sources.filter(({ folder }) => layerOf(folder) < 0)).toEqual([]);
  const upward = sources.flatMap(({ path, folder, imports }) =>
    imports
      .filter((target) => target.startsWith("."))
      .map((target) => posix.join(posix.dirname(path), target).split("/")[0])
      .filter((target) => target !== folder && layerOf(target) >= layerOf(folder))
      .map((target) => `${path} imports from ${target}`),
  );
  expect(upward).toEqual([]);
});

/** For each import that closes a cycle, the files on it. */
function cyclesAmong(files) {
  const importsOf = new Map<string, string[]>(
    files.map(({ path, imports }) => [
      path,
      imports.filter((target) => target.startsWith(".")).map((target) => posix.join(posix.dirname(path), target)),
    ]),
  );
  const cycles = [];
  const done = new Set();
  const visit = (path, trail) => {
    if (trail.includes(path)) cycles.push([...trail.slice(trail.indexOf(path)), path].join(" > "));
    else if (!done.has(path)) {
      for (const target of importsOf.get(path) ?? []) visit(target, [...trail, path]);
      done.add(path);
    }
  };
  for (const path of importsOf.keys()) visit(path, []);
  return cycles;
}

test("no files import each other in a circle, even for types", () => {
  const circle = [
    { path: "one/a.ts", imports: ["../two/b.ts"] },
    { path: "two/b.ts", imports: ["../one/a.ts"] },
  ];
  expect(cyclesAmong(circle)).toEqual(["one/a.ts > two/b.ts > one/a.ts"]);
  expect(cyclesAmong(sources)).toEqual([]);
});

test("the core uses no Node API, clock, free randomness or arithmetic in which browsers differ", () => {
  expect(matching(core, /"node:|\bprocess\.|\bDate\b|localeCompare|Intl\./)).toEqual([]);
  // There it only sizes the batches of trials.
  expect(matching(core, /performance\./)).toEqual(["odds/workers/batches.ts"]);
  expect(matching(core, /Math\.(random|a?sin|a?cos|a?tan|log|pow|exp|hypot|cbrt)/)).toEqual([]);
});

test("the engine and the tactics name no ruleset", () => {
  const names = new RegExp(RULESETS.map(({ id }) => id).join("|"));
  expect(
    matching(
      sources.filter(({ folder }) => folder === "engine" || folder === "tactics"),
      names,
    ),
  ).toEqual([]);
});
