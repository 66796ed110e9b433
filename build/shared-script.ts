import type { Plugin, Rolldown } from "vite";

/** Each chunk becomes a function, which runs when it is first required. */
function joined(chunks: readonly Rolldown.OutputChunk[], entry: string): string {
  const parts = chunks.map(({ fileName, code }) => `"./${fileName}"(exports,require){${code}\n}`);
  return (
    `"use strict";{const parts={${parts}},loaded={},` +
    `load=name=>loaded[name]??(parts[name](loaded[name]={},load),loaded[name]);load("./${entry}")}`
  );
}

/**
 * Workers run the text of the page's script (`src/app/worker-start.ts`), so it needs its id and no module syntax.
 * The bundler could make one script itself, but it would wrap each of a thousand modules to keep it from running too soon.
 */
export const sharedScript: Plugin = {
  name: "shared-script",
  apply: "build",
  config: () => ({
    base: "./",
    build: {
      assetsDir: "",
      assetsInlineLimit: () => true,
      cssCodeSplit: false,
      chunkSizeWarningLimit: Infinity,
      rolldownOptions: {
        output: {
          format: "cjs",
          dynamicImportInCjs: false,
          // A browser keeps an ASCII script in half the memory, and each worker has a copy.
          minify: { compress: true, mangle: { toplevel: true }, codegen: { asciiOnly: true } },
        },
        // Only Vite's preloading reads it, and one file has nothing to preload.
        transform: { define: { "import.meta": "{}" } },
      },
    },
  }),
  generateBundle(_, bundle) {
    const chunks = Object.values(bundle).filter((output) => output.type === "chunk");
    const [entry] = chunks.filter(({ isEntry }) => isEntry);
    entry.code = joined(chunks, entry.fileName);
    for (const chunk of chunks) if (chunk !== entry) delete bundle[chunk.fileName];
  },
  transformIndexHtml: { order: "post", handler: (html) => html.replace('<script type="module"', '$& id="entry"') },
};
