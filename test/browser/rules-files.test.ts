import { writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { test } from "vitest";
import { inBrowser, openApp, yaml } from "../support/browser.ts";
import { saved, serve, stormgrid } from "../support/cli.ts";

const rules = (speed) => `hazards: {tornado: {speed: ${speed}}}`;
const SAVED = `rules: square-d20
map: {width: 20, height: 20}
houseRules: table.yaml
hazards: [{kind: tornado, at: [9, 9]}]
rulesFiles: {table.yaml: "${rules(2)}"}`;

inBrowser("a rules file that was edited after its scenario was saved", () => {
  test("wins when it is picked with the scenario, with a warning", async () => {
    const { page, pick } = await openApp();
    await pick([yaml(rules(5), "table.yaml"), yaml(SAVED)]);
    await page.getByText("table.yaml differs from its copy").waitFor();
  });

  test("is read again at each reload under stormgrid open", async () => {
    const file = saved(SAVED);
    const digest = () => JSON.parse(stormgrid("run", file, "--json").stdout).digest;
    const { page, showsDigest } = await openApp({ url: await serve(file) });
    await showsDigest(digest());
    writeFileSync(join(dirname(file), "table.yaml"), rules(5));
    await page.reload();
    await showsDigest(digest());
  });
});
