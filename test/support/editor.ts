import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { loadScenario } from "../../src/index.ts";
import { stormgrid } from "./cli.ts";

/** What a GM does with the pointer and the keys, on the page that `openApp` gives. */
export function hands({ page, button, frames }) {
  const settled = async () => {
    await page.locator(".working").waitFor({ state: "detached" });
    await frames(2);
  };
  /** Where a point of a square map is on the screen, while all of that map is on show. */
  const pixelOf = async ([width, height], [x, y]) => {
    const box = await page.locator("main > canvas").boundingBox();
    const scale = Math.min((box.width - 28) / width, (box.height - 28) / height);
    return [box.x + box.width / 2 + (x - width / 2) * scale, box.y + box.height / 2 + (y - height / 2) * scale];
  };
  const download = async (name) => {
    if (!(await page.locator("dialog").isVisible())) await button("Share").click();
    const [file] = await Promise.all([
      page.waitForEvent("download", { timeout: 120_000 }),
      page.locator("dialog").getByRole("button", { name }).click(),
    ]);
    await page.keyboard.press("Escape");
    const path = `${await file.path()}-${file.suggestedFilename()}`;
    await file.saveAs(path);
    return path;
  };
  return {
    settled,
    pixelOf,
    download,
    tab: async (name) => {
      await page.getByRole("tab", { name }).click();
      await settled();
    },
    press: async (name) => {
      await button(name).click();
      await settled();
    },
    drag: async (size, from, to = from) => {
      await page.mouse.move(...(await pixelOf(size, from)));
      await page.mouse.down();
      await page.mouse.move(...(await pixelOf(size, to)), { steps: 3 });
      await page.mouse.up();
      await settled();
    },
    type: async (label, text) => {
      if (label === "Seed") await button("Choose the dice").click();
      await page.getByRole("textbox", { name: label, exact: true }).first().click();
      await page.keyboard.press("Control+a");
      await page.keyboard.type(text);
      await page.keyboard.press("Enter");
      await settled();
    },
    digest: () => page.locator(".digest code").textContent(),
    /** Saves the scenario, and checks that the command line makes the same fight of it. */
    saveAndRun: async () => {
      const path = await download("Scenario file");
      const fight = JSON.parse(stormgrid("run", path, "--json").stdout);
      expect(fight.digest.slice(0, 8)).toBe(await page.locator(".digest code").textContent());
      const text = readFileSync(path, "utf8");
      return { ...fight, text, scenario: loadScenario(text) };
    },
  };
}

export const MILL = `# For Friday.
name: The mill
rules: square-d20
seed: mill
rounds: 4
map: {width: 30, height: 20}
creatures:
  - {id: ann, name: Ann, at: [20, 6], hp: 200, tactic: still} # the miller
  - {id: bo, name: Bo, at: [25, 16], hp: 200, tactic: still}
hazards:
  - {kind: tornado, at: [0, 5], moves: path, path: [[26, 5], [26, 0], [0, 0]]}
`;
