import { readdirSync, readFileSync } from "node:fs";
import { loadScenario } from "../../src/index.ts";

export const SHIPPED = readdirSync("scenarios")
  .filter((name) => name.endsWith(".yaml"))
  .map((name) => ({
    name,
    path: `scenarios/${name}`,
    text: readFileSync(`scenarios/${name}`, "utf8"),
    scenario: loadScenario(readFileSync(`scenarios/${name}`, "utf8")),
  }));
