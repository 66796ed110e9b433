import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin, Rolldown } from "vite";

/** The folder of each bundled library, by its name. */
const libraries = new Map<string, string>();

function noteLibraries(bundle: Rolldown.OutputBundle): void {
  for (const id of Object.values(bundle).flatMap((output) => (output.type === "chunk" ? output.moduleIds : []))) {
    const [folder, name] = /^[^\0].*\/node_modules\/((?:@[^/]+\/)?[^/]+)/.exec(id.replaceAll("\\", "/")) ?? [];
    if (folder) libraries.set(name, folder);
  }
}

/** What a `package.json` says of its terms and its origin. An icon set's makers are not those of its package. */
interface Manifest {
  readonly license: string;
  readonly repository?: string | { readonly url: string };
  readonly homepage?: string;
  readonly iconSetInfo?: { readonly author: { readonly name: string; readonly url: string } };
}

/** A package with no licence file names its makers and its terms. The MPL asks that the source can be found. */
function creditOf({ license, repository, homepage, iconSetInfo }: Manifest, hasText: boolean): string {
  const address = iconSetInfo?.author.url ?? (typeof repository === "object" ? repository.url : repository) ?? homepage;
  return [
    `(${license})`,
    iconSetInfo && `By ${iconSetInfo.author.name}.`,
    (!hasText || license.startsWith("MPL")) && address && `Its source is at ${address.replace(/^git\+|\.git$/g, "")}`,
    !hasText && `and its terms are at https://spdx.org/licenses/${license}.html`,
  ]
    .filter(Boolean)
    .join(" ");
}

/** Takes each library's folder by its name. Those whose licences differ only in their copyright lines share the terms. */
export function notices(folders: ReadonlyMap<string, string>): string {
  const holders = new Map<string, string[]>();
  for (const [name, folder] of [...folders].sort()) {
    const manifest: Manifest = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    const file = readdirSync(folder).find((one) => /^licen[cs]e/i.test(one));
    const text = file ? readFileSync(join(folder, file), "utf8") : "";
    const start = Math.max(0, text.search(/Permission (is hereby|to use)/));
    const [head, terms] = [text.slice(0, start), text.slice(start)].map((part) => part.replace(/\s+/g, " ").trim());
    holders.set(terms, [...(holders.get(terms) ?? []), `${name} ${creditOf(manifest, text !== "")} ${head}`]);
  }
  return [...holders].map(([terms, names]) => `\n${names.join("\n")}\n\n${terms}\n`).join("");
}

/** The page is passed around alone, so its libraries' licences go inside it. An exported page copies them with the head. */
export const licences: Plugin = {
  name: "licences",
  apply: "build",
  generateBundle: (_, bundle) => noteLibraries(bundle),
  transformIndexHtml: {
    order: "post",
    handler: () => [
      {
        tag: "script",
        attrs: { type: "text/plain", id: "licences" },
        children: notices(libraries),
        injectTo: "head",
      },
    ],
  },
};
