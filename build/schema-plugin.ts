import { type Plugin, runnerImport } from "vite";

const FOR_THE_PAGE = "virtual:scenario-schema";

async function schemas(): Promise<Record<string, object>> {
  // A plain import would make the dev server restart at each change to the engine.
  const { module } = await runnerImport<typeof import("./json-schema.ts")>("./build/json-schema.ts");
  return module.SCHEMAS;
}

let made: ReturnType<typeof schemas> | undefined;

/** Writes the JSON Schemas beside the page, and gives the scenario's to the page's own editor. */
export const jsonSchemas: Plugin = {
  name: "json-schemas",
  buildStart() {
    made = undefined;
  },
  resolveId: (source) => (source === FOR_THE_PAGE ? `\0${source}` : undefined),
  async load(id) {
    if (id !== `\0${FOR_THE_PAGE}`) return;
    made ??= schemas();
    return `export default ${JSON.stringify((await made).scenario)};`;
  },
  async generateBundle() {
    for (const [name, schema] of Object.entries(await (made ?? schemas())))
      this.emitFile({ type: "asset", fileName: `schema/${name}.json`, source: JSON.stringify(schema) });
  },
};
