import axe from "axe-core";
import { expect, test } from "vitest";
import { inBrowser, openApp, yaml } from "../support/browser.ts";
import { hands } from "../support/editor.ts";

const MAP = [20, 14];
const YARD = `name: The yard
rules: square-d20
rounds: 2
map:
  width: 20
  height: 14
  cellars: [[1, 1]]
  solid: [[4, 1], {from: [6, 0], to: [19, 13]}, {from: [0, 4], to: [5, 13]}]
creatures: [{id: ann, at: [5, 0], hp: 200}]
hazards: [{kind: tornado, at: [0, 0], size: 3, speed: 0}]
`;

async function showMap() {
  const opened = await openApp({ reducedMotion: "reduce" });
  const app = { ...opened, ...hands(opened) };
  await app.pick(yaml(YARD));
  await app.page.getByRole("heading", { name: "The yard" }).waitFor();
  await app.tab("Advice");
  for (const name of ["Safety map", "Show the whole map", "Show the map"]) await app.press(name);
  await app.button("Play twice as many").waitFor();
  return { ...app, legend: app.page.getByRole("region", { name: "Safety map" }) };
}

inBrowser("the safety map", () => {
  test("is read by pointer and by keys, puts the creature, and gives way to the danger map", async () => {
    const { page, legend, button, pixelOf, tab } = await showMap();
    await page.mouse.move(...(await pixelOf(MAP, [4.5, 1.5])));
    await legend.getByText("[4, 1]: no room").waitFor();
    await page.mouse.click(...(await pixelOf(MAP, [2.5, 1.5])));
    await page
      .locator(".safety-pick")
      .getByText(/\[2, 1\]: [\d.]+ \(.*\) damage, down .* in [\d,]+ fights/)
      .waitFor();
    await page.keyboard.press("ArrowLeft");
    await legend.getByText("[1, 1]: 0 (0 to").waitFor();
    await page.keyboard.press("Enter");
    await page.getByText("Where Ann starts, at [1, 1]: 0 (").waitFor();
    expect(await button("Play twice as many").isVisible()).toBe(true);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run({ include: [".safety", ".safety-legend"] }));
    expect(violations.map(({ id }) => id)).toEqual([]);

    await tab("Odds");
    await page.getByRole("combobox", { name: "Danger map" }).selectOption("covered");
    await legend.waitFor({ state: "detached" });
    await tab("Advice");
    await button("Show the map").click();
    await legend.waitFor();
    expect(await page.getByRole("region", { name: "Danger map" }).count()).toBe(0);
  });

  test("follows a game at the table, and is not in the players' window", async () => {
    const { page, legend, tab, press } = await showMap();
    await tab("Table");
    await press("Run it at the table");
    const [players] = await Promise.all([page.waitForEvent("popup"), press("Open the players' window")]);
    await legend.getByText("in rounds 1 to 3").waitFor();
    await players.getByText("Round 1").waitFor();
    expect((await players.locator("body").innerText()).trim()).toBe("Round 1");
  });
});
