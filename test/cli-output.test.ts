import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import { describe, expect, test } from "vitest";
import { saved, stormgrid } from "./support/cli.ts";

const PROGRAM = JSON.parse(readFileSync("package.json", "utf8")).bin.stormgrid;
const FARM = "scenarios/farm.yaml";

/** In `script`, "$@" is the program with these arguments. */
const inShell = (script, args, env = {}) =>
  spawnSync("sh", ["-c", script, "sh", process.execPath, PROGRAM, ...args], {
    encoding: "utf8",
    env: { ...process.env, ...env },
  });

describe.skipIf(!existsSync("/dev/full"))("output that does not fit", () => {
  test.each([
    ["run", FARM],
    ["odds", FARM, "--trials", "5"],
    ["compare", FARM, FARM, "--trials", "5", "--csv"],
    ["forecast", "--rules", "osr"],
    ["effects", FARM],
    ["rules"],
    ["import", FARM],
    ["open", "--port", "0", "--no-browser"],
    ["run", "--help"],
    ["--version"],
  ])("%s on a full disk is a named error (%#)", (...args) => {
    const { status, stderr } = inShell('"$@" > /dev/full', args);
    expect(status).toBe(1);
    expect(stderr).toMatch(/^Cannot write to standard output: no space left on device \(ENOSPC\)\.[^\n]*\n$/);
  });

  test("a file that takes only a part is an error, and one that takes it all is whole", () => {
    const OUT = saved("");
    const { status, stderr } = inShell('ulimit -f 1; "$@" > "$OUT"', ["import", FARM], { OUT });
    expect([status, readFileSync(OUT).length > 0]).toEqual([1, true]);
    expect(stderr).toContain("file too large");
    expect(inShell('"$@" > "$OUT"', ["import", FARM], { OUT }).status).toBe(0);
    expect(readFileSync(OUT, "utf8")).toBe(stormgrid("import", FARM).stdout);
  });
});

/** Closes the reader of one stream, and reads the other. */
async function withClosed(closed, ...args) {
  const child = spawn(process.execPath, [PROGRAM, ...args]);
  child[closed].destroy();
  const [other, [status]] = await Promise.all([
    text(closed === "stdout" ? child.stderr : child.stdout),
    once(child, "exit"),
  ]);
  return { other, status };
}

test("the result is written though nobody reads the warnings", async () => {
  const file = saved("rules: square-d20\nmap: {width: 5, height: 5, layout: odd-r}");
  expect(stormgrid("odds", file, "--trials", "1").stderr).toContain("Warning");
  const { other, status } = await withClosed("stderr", "odds", file, "--trials", "50", "--json");
  expect([status, JSON.parse(other).trials]).toEqual([0, 50]);
});

test("a reader that stops early, as head does, is no error", async () => {
  expect(await withClosed("stdout", "run", FARM, "--json")).toEqual({ other: "", status: 0 });
});

describe("stopped before any fight has finished", () => {
  // The flag reaches the workers too, and holds each of them before it can answer.
  const STALL = 'if (!require("node:worker_threads").isMainThread) for (;;);';
  const stalled = (...args) =>
    spawnSync(
      process.execPath,
      ["--require", saved(STALL, "stall.cjs"), PROGRAM, ...args, "--seconds", "0.01", "--workers", "1"],
      { encoding: "utf8" },
    );

  test.each([
    ["odds", FARM, "--map"],
    ["compare", FARM, FARM],
    ["sweep", FARM, "--vary", "rounds=1,2"],
    ["tune", FARM, "--vary", "rounds=1..9", "--target", "death=5%"],
    ["find", FARM, "--where", "death"],
  ])("%s says so, and prints no figures", (...args) => {
    const { status, stdout } = stalled(...args);
    expect(status).toBe(0);
    expect(stdout).toContain("stopped");
    expect(stdout).not.toMatch(/[%1-9]/);
    expect(stalled(...args, "--csv").stdout).toBe("");
    expect(stalled(...args, "--json").stdout).not.toMatch(/"(p|mean|value)"/);
  });
});
