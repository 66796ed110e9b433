import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import DIGESTS from "./digests.json";
import { SHIPPED } from "./support/shipped.ts";

if (!process.env.CI) console.warn("Skipping the install tests, which need the npm registry: set CI=true to run them.");

const PROGRAM = `import { loadScenario, odds, run, type Scenario } from "stormgrid";
import * as threads from "stormgrid/threads";

const scenario: Scenario = loadScenario(TEXT);
const digest: string = run(scenario).digest;
// @ts-expect-error This holds only if the types are there.
const wrong: number = run(scenario).digest;
console.log(digest, typeof odds, Object.keys(threads).length > 0);
`;

const sh = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

describe.runIf(process.env.CI)("installing", () => {
  let root: string;
  let source: string;
  let packed: { filename: string; files: { path: string }[] };

  // Packing may build, so it is done on a copy and leaves this checkout's build to the other tests.
  beforeAll(() => {
    root = mkdtempSync(join(tmpdir(), "stormgrid-"));
    source = join(root, "source");
    const paths = sh(".", "git", "ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
    for (const path of paths.filter((one) => existsSync(one))) cpSync(path, join(source, path));
    sh(source, "git", "init");
    sh(source, "git", "add", ".");
    sh(source, "git", "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Copy");
    // As in a clone that has been installed. The commit has neither, so the git URL builds from nothing.
    cpSync("dist", join(source, "dist"), { recursive: true });
    symlinkSync(resolve("node_modules"), join(source, "node_modules"));
    const listing = sh(source, "npm", "pack", "--json", "--foreground-scripts=false", "--pack-destination", root);
    [packed] = JSON.parse(listing);
  });
  afterAll(() => rmSync(root, { recursive: true }));

  test("the tarball holds only what users need", () => {
    const needed = /^(package\.json|[A-Z]+(\.md)?|scenarios\/.+|dist\/(index\.html|schema\/.+|lib\/.+\.(js|d\.ts)))$/;
    const paths = packed.files.map(({ path }) => path);
    expect(paths.filter((path) => !needed.test(path) || /^dist\/lib\/(app|view)\//.test(path))).toEqual([]);
  });

  describe.each([
    ["the tarball", () => join(root, packed.filename)],
    ["a git URL", () => `git+${pathToFileURL(source)}`],
  ])("from %s", (way, address) => {
    const FARM = "node_modules/stormgrid/scenarios/farm.yaml";
    let home: string;
    const program = () => join(home, "node_modules/.bin/stormgrid");

    beforeAll(() => {
      home = join(root, way);
      mkdirSync(home);
      writeFileSync(join(home, "package.json"), JSON.stringify({ type: "module" }));
      sh(home, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", address());
    });

    test("the scenarios and the JSON Schemas come along", () => {
      const paths = [...SHIPPED.map(({ path }) => path), "schema/scenario.json", "schema/house-rules.json"];
      const script = `for (const path of ${JSON.stringify(paths)}) console.log(require.resolve("stormgrid/" + path))`;
      const found = sh(home, process.execPath, "--input-type=commonjs", "-e", script).trim().split("\n");
      expect(found.filter((path) => existsSync(path))).toHaveLength(paths.length);
    });

    test("run and odds work", () => {
      expect(sh(home, program(), "run", FARM)).toContain(`Digest ${DIGESTS["farm.yaml"]}`);
      expect(JSON.parse(sh(home, program(), "odds", FARM, "--trials", "2000", "--json")).trials).toBe(2000);
    });

    test("open serves the app with the file in it", async () => {
      const child = spawn(program(), ["open", FARM, "--port", "0", "--no-browser"], { cwd: home });
      onTestFinished(() => void child.kill());
      const [output] = await once(child.stdout, "data");
      const page = await (await fetch(/http:\S+/.exec(String(output))[0])).text();
      expect(page).toContain('id="opened">{"source":{"file":"farm.yaml"');
      expect(page).toContain('<script type="module"');
    });

    test("the library imports, with types that need nothing else installed", () => {
      const text = JSON.stringify(readFileSync(join(home, FARM), "utf8"));
      writeFileSync(join(home, "use.ts"), PROGRAM.replace("TEXT", text));
      sh(home, resolve("node_modules/.bin/tsc"), "--strict", "--module", "nodenext", "--target", "es2023", "use.ts");
      expect(sh(home, process.execPath, "use.js")).toBe(`${DIGESTS["farm.yaml"]} function true\n`);
    });
  });
});
