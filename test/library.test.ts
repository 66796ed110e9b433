import { spawnSync } from "node:child_process";
import { expect, test } from "vitest";

const ON_THREADS = `(async () => {
  const [{ loadScenario, odds }, { threads }] = await Promise.all([import("stormgrid"), import("stormgrid/threads")]);
  const crew = threads(2);
  console.log((await odds(loadScenario("{rules: pf1e, map: {width: 3, height: 3}}"), { trials: 9, crew })).trials);
  crew.close();
})()`;

function node(flags, input, env = {}) {
  const { stdout, stderr } = spawnSync(process.execPath, flags, {
    input,
    encoding: "utf8",
    env: { ...process.env, NO_COLOR: "1", ...env },
  });
  return stdout + stderr;
}

test.each([
  [["--input-type=module"], {}],
  [["--input-type", "commonjs"], {}],
  [["--input-type=module", "--eval", ON_THREADS], {}],
  [["--max-old-space-size=500", "--disallow-code-generation-from-strings"], {}],
  [[], { NODE_OPTIONS: "--input-type=module" }],
])("threads work whatever flags Node was given (%#)", (flags, env) => {
  expect(node(flags, ON_THREADS, env)).toBe("9\n");
});

test("importing the library leaves zod's settings alone", () => {
  const program = `
    import * as z from "zod";
    z.object({}); // The first schema makes zod fill in its own defaults.
    const before = JSON.stringify(z.config());
    await import("stormgrid");
    await import("stormgrid/threads");
    console.log(JSON.stringify(z.config()) === before);`;
  expect(node(["--input-type=module"], program)).toBe("true\n");
});
