import { type Plugin, runnerImport } from "vite";
import { viteSingleFile } from "vite-plugin-singlefile";
import { defineConfig } from "vitest/config";
import { BaseSequencer, type TestSpecification } from "vitest/node";
import { licences } from "./build/licences.ts";
import manifest from "./package.json" with { type: "json" };

const POLICY = [
  "default-src 'none'",
  "script-src 'unsafe-inline'",
  "style-src 'unsafe-inline'",
  "font-src data:",
  "img-src data: blob:",
  "worker-src blob: data:",
  "base-uri 'none'",
  "form-action 'none'",
];

/** The browser itself then keeps the built page from contacting any host, whatever a scenario holds. */
const offline: Plugin = {
  name: "offline",
  apply: "build",
  transformIndexHtml: (html) =>
    html.replace(
      "<title>",
      `<meta http-equiv="Content-Security-Policy" content="${POLICY.join("; ")}" />\n    <title>`,
    ),
};

/** Workers run the text of the page's script (`src/app/workers/start.ts`), so it needs its id and no module syntax. */
const sharedScript: Plugin = {
  name: "shared-script",
  apply: "build",
  config: () => ({
    build: {
      rolldownOptions: {
        // A browser keeps an ASCII script in half the memory, and each worker has a copy.
        output: {
          format: "iife",
          strict: true,
          minify: { compress: true, mangle: true, codegen: { asciiOnly: true } },
        },
        // Only Vite's preloading reads it, and one file has nothing to preload.
        transform: { define: { "import.meta": "{}" } },
        // Otherwise a worker would compile the start-up code of every library, although it runs none of it.
        optimization: { pifeForModuleWrappers: false },
      },
    },
  }),
  transformIndexHtml: { order: "post", handler: (html) => html.replace('<script type="module"', '$& id="entry"') },
};

/** The stage loads none of Pixi's optional extensions. The bundler cannot tell that, and would keep them all. */
const shakePixi: Plugin = {
  name: "shake-pixi",
  apply: "build",
  transform: {
    filter: { id: /pixi\.js\/lib\/(accessibility|dom|events|filters|spritesheet)\// },
    handler: () => ({ moduleSideEffects: false }),
  },
};

/** No chart is a map of the Earth. Plot picks a projection by its name, so the bundler would keep them all. */
const shakePlot: Plugin = {
  name: "shake-plot",
  apply: "build",
  transform: {
    filter: { id: /@observablehq\/plot\// },
    handler: (code) =>
      code.replace(/^function namedProjection\(.*?^}/ms, 'function namedProjection() { throw Error("Not bundled"); }'),
  },
};

const jsonSchemas: Plugin = {
  name: "json-schemas",
  apply: "build",
  async generateBundle() {
    // A plain import would make the dev server restart at each change to the engine.
    const { module } = await runnerImport<typeof import("./src/app/json-schema.ts")>("./src/app/json-schema.ts");
    const schemas = { scenario: module.scenarioJsonSchema(), "house-rules": module.houseRulesJsonSchema() };
    for (const [name, schema] of Object.entries(schemas))
      this.emitFile({ type: "asset", fileName: `schema/${name}.json`, source: JSON.stringify(schema) });
  },
};

/** The longest files start first, so that no core is left to finish one alone. */
class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): number => Number(/test\/(browser\/|install)/.test(moduleId));
    return (await super.sort(files)).sort((a, b) => isSlow(b) - isSlow(a));
  }
}

export default defineConfig({
  plugins: [viteSingleFile(), sharedScript, shakePixi, shakePlot, offline, jsonSchemas, licences],
  define: { STORMGRID_VERSION: JSON.stringify(manifest.version) },
  build: { modulePreload: false },
  test: {
    include: ["test/**/*.test.ts"],
    testTimeout: 300_000,
    hookTimeout: 300_000,
    // A poll's usual second is too short when every core is busy.
    expect: { poll: { timeout: 30_000 } },
    // The default leaves a core idle, which is half of a small machine.
    maxWorkers: "100%",
    // Each worker then loads the source once. No test may leave a module's state changed.
    isolate: false,
    sequence: { sequencer: SlowFirst },
  },
});
