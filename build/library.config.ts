import { defineConfig } from "vite";

/** The library and the command line. Joined into a few files, they start sooner and play about a tenth faster. */
export default defineConfig({
  build: {
    ssr: true,
    target: "es2023",
    outDir: "dist/lib",
    rolldownOptions: {
      input: Object.fromEntries(
        ["index", "cli/main", "cli/threads", "cli/thread"].map((name) => [name, `src/${name}.ts`]),
      ),
      // Code of the command line finds the page and the worker by paths from its own folder.
      output: { chunkFileNames: "cli/part-[hash].js", topLevelVar: false },
    },
  },
});
