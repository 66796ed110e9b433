import axe from "axe-core";
import { expect, test } from "vitest";
import { inBrowser, openApp, yaml } from "../support/browser.ts";
import { hands } from "../support/editor.ts";

// The tornado sweeps rows 1 and 2 after both have had their turns.
const LANE = `name: The lane
rules: square-d20
rounds: 1
map: {width: 8, height: 4}
creatures:
  - {id: mira, at: [4, 1], hp: 5, initiative: 20, route: [[4, 1]]}
  - {id: bram, at: [6, 2], hp: 5, initiative: 15, route: [[6, 2]]}
hazards: [{kind: tornado, at: [0, 1], size: 2, speed: 10, heading: east, initiative: 1, lasts: 1}]
`;

inBrowser("the party's advice", () => {
  test("is marked on the GM's map alone, and at the table is followed a turn at a time", async () => {
    const opened = await openApp({ reducedMotion: "reduce" });
    const { page, pick, tab, press, button } = { ...opened, ...hands(opened) };
    await pick(yaml(LANE));
    await page.getByRole("heading", { name: "The lane" }).waitFor();
    await tab("Table");
    await press("Run it at the table");
    await page.getByRole("button", { name: /^(Next turn|Accept and play it)$/ }).click();
    const [players] = await Promise.all([page.waitForEvent("popup"), press("Open the players' window")]);
    await tab("Advice");
    await page.getByRole("combobox", { name: "Search" }).selectOption("0.25");
    await page.getByRole("checkbox", { name: "Keep everyone's tactics" }).check();
    await press("Advise the party");
    await button("Follow it at the table").waitFor({ timeout: 60_000 });
    const marks = () => page.locator(".advice-marks text").allTextContents();
    expect(await marks()).toEqual(["Mira", "Bram"]);
    expect(await players.locator(".advice-marks").count()).toBe(0);
    await page.evaluate(axe.source);
    const { violations } = await page.evaluate(() => window.axe.run(".advice"));
    expect(violations.map(({ id }) => id)).toEqual([]);

    await press("Follow it at the table");
    await expect.poll(marks).toEqual(["Bram"]);
    await page.reload();
    await expect.poll(marks, { timeout: 20_000 }).toEqual(["Bram"]);
    await tab("Advice");
    expect(await page.getByRole("checkbox", { name: "Keep everyone's tactics" }).isChecked()).toBe(true);
    await tab("Table");
    await page.getByRole("button", { name: /^(Next turn|Accept and play it)$/ }).click();
    await page.getByRole("button", { name: /^Move Bram .*, as advised$/ }).click();
    await expect.poll(marks).toEqual([]);
  });
});
