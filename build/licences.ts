import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin, Rolldown } from "vite";

/** The folder of each bundled library, by its name. Vite's own list of licences leaves out those in workers. */
const libraries = new Map<string, string>();

function noteLibraries(bundle: Rolldown.OutputBundle): void {
  for (const id of Object.values(bundle).flatMap((output) => (output.type === "chunk" ? output.moduleIds : []))) {
    const [folder, name] = /^[^\0].*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id.replaceAll("\\", "/")) ?? [];
    if (folder) libraries.set(name, folder);
  }
}

function noticeOf([name, folder]: [string, string]): string {
  const { version, license } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
  return `## ${name} ${version} (${license})\n\n${file ? readFileSync(join(folder, file), "utf8").trim() : ""}\n`;
}

/** The page is passed around alone, so its libraries' licences go inside it. An exported page copies them with the head. */
export const licences: Plugin = {
  name: "licences",
  apply: "build",
  config: () => ({
    worker: { plugins: () => [{ name: "worker-licences", generateBundle: (_, bundle) => noteLibraries(bundle) }] },
  }),
  generateBundle: (_, bundle) => noteLibraries(bundle),
  transformIndexHtml: {
    order: "post",
    handler: () => [
      {
        tag: "script",
        attrs: { type: "text/plain", id: "licences" },
        children: `\n${[...libraries].sort().map(noticeOf).join("\n")}`,
        injectTo: "head",
      },
    ],
  },
};
