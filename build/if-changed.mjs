// Runs the build command that it is given, unless dist/ is just what the last build made of just these sources.
// It goes by content, as times change with a checkout or a copy.
import { spawnSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";

const SOURCES = [
  "src",
  "build",
  "scenarios",
  "index.html",
  "package.json",
  "tsconfig.json",
  "tsconfig.lib.json",
  "vite.config.ts",
  // npm's record of what is installed, which can lag behind package-lock.json.
  "node_modules/.package-lock.json",
];
const STAMP = "node_modules/.cache/stormgrid-build";

/** @type {(path: string) => string[]} */
function filesIn(path) {
  if (!existsSync(path)) return [];
  return statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(join(path, name))) : [path];
}

/** @type {(paths: string[]) => string} */
function digestOf(paths) {
  const hash = createHash("sha256");
  for (const file of paths.flatMap(filesIn).sort()) {
    const content = readFileSync(file);
    hash.update(`${file}\0${content.length}\0`).update(content);
  }
  return hash.digest("hex");
}

// Taken before the build, so that an edit made during it is not thought to be built.
const sources = digestOf(SOURCES);
const stamp = () => `${sources} ${digestOf(["dist"])}`;

if (!existsSync(STAMP) || readFileSync(STAMP, "utf8") !== stamp()) {
  rmSync(STAMP, { force: true });
  const { status } = spawnSync(process.argv[2], { shell: true, stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
  mkdirSync(dirname(STAMP), { recursive: true });
  writeFileSync(STAMP, stamp());
}
