import { expect, test } from "vitest";
import { inBrowser, openApp, yaml } from "../support/browser.ts";
import { hands, MILL } from "../support/editor.ts";

const MAP = [30, 20];

async function openMill() {
  const app = await openApp();
  await app.pick(yaml(MILL));
  await app.page.getByRole("heading", { name: "The mill" }).waitFor();
  return { ...app, ...hands(app) };
}

inBrowser("the editor", () => {
  test("a party with a fireball, a healer and a rope is built with no text", async () => {
    const app = await openApp();
    const { page } = app;
    const { press, drag, type, saveAndRun, settled } = hands(app);
    const pick = async (name, value) => {
      await page.getByRole("combobox", { name, exact: true }).selectOption(value);
      await settled();
    };
    const fold = (name) => page.locator(".form > details > summary").filter({ hasText: name }).click();
    await press("New");
    await pick("Ruleset", "dnd5e");
    await press("Create");
    await pick("Kind", "a whole party of four");
    await pick("At level", "7");
    await drag(MAP, [6.5, 10.5]);
    await fold(/^Attacks/);
    await pick("New attack", "an area with a save, as a fireball");
    await type("Damage", "9d6");
    await fold(/^Healing/);
    await pick("Roped to", "Healer");

    const { creatures } = (await saveAndRun()).scenario;
    expect(creatures.map(({ level }) => level)).toEqual([7, 7, 7, 7]);
    expect(creatures[0]).toMatchObject({
      attacks: [{ name: "sword" }, { name: "javelin" }, { name: "fireball", damage: { handfuls: [{ count: 9 }] } }],
      multiattack: 2,
      ropedTo: "healer",
    });
  });

  test("a barn, an orchard and a ditch are drawn, and the barn's card tells what a tornado did", async () => {
    const app = await openApp();
    const { page } = app;
    const { press, drag, type, tab, saveAndRun } = hands(app);
    await press("New");
    await press("Create");
    await press("Room");
    await drag(MAP, [12.5, 8.5], [15.5, 11.5]);
    await press("Shed");
    await type("Name", "the barn");
    await press("Select");
    await drag(MAP, [13.5, 9.5], [14.5, 9.5]);
    await press("Object");
    await drag(MAP, [20.5, 2.5], [23.5, 5.5]);
    await press("Ditch");
    await drag(MAP, [5.5, 17.5], [20.5, 17.5]);
    await press("Hazard");
    await drag(MAP, [4, 10]);
    await type("Wind, mph", "200");

    const { map } = (await saveAndRun()).scenario;
    expect([map.buildings[0].build, map.buildings[0].cells[0], map.objects.length]).toEqual(["shed", [13, 8], 4]);
    expect(map.elevation).toEqual([{ from: [5, 17], to: [20, 17], height: -1 }]);
    // The tornado was only placed, so its card does not cover the storm.
    await tab("Log");
    expect(await page.getByRole("region", { name: "Numbers" }).count()).toBe(0);
    await tab("Edit");
    await press("Select");
    await drag(MAP, [14.5, 9.5]);
    await tab("Log");
    await page.locator("main > canvas").press("End");
    await page
      .getByRole("region", { name: "Numbers" })
      .getByText(/^has lost/)
      .waitFor();
  });

  test("a fight is built from nothing, and is there after a reload", async () => {
    const app = await openApp();
    const { page, button } = app;
    const { press, drag, type, digest, saveAndRun, settled } = hands(app);
    await press("New");
    await type("Name", "The ford");
    await page.getByRole("toolbar", { name: "Tools" }).waitFor();
    await drag(MAP, [10.5, 10.5]);
    await drag(MAP, [12.5, 11.5]);
    await type("Name", "Bo");
    await press("Room");
    await drag(MAP, [3.5, 3.5], [6.5, 5.5]);
    await page.keyboard.press("d");
    await drag(MAP, [4.3, 5.95]);
    await press("Fire");
    await drag(MAP, [20.5, 2.5], [22.5, 2.5]);
    await press("Hazard");
    await drag(MAP, [25, 15]);
    await page.getByText(/Someone dies in|Nobody dies/).waitFor();

    const built = await saveAndRun();
    expect(built.scenario.creatures).toMatchObject([{ at: [10, 10] }, { at: [12, 11], name: "Bo" }]);
    expect(built.scenario.map.doors).toMatchObject([{ line: { from: { x: 4, y: 6 }, to: { x: 5, y: 6 } } }]);
    expect(built.scenario.map.fire).toHaveLength(3);
    expect(built.scenario.hazards).toMatchObject([{ at: [23, 13], course: { moves: "path" } }]);
    // From there its 4 squares a side cover the creature at [10, 10].
    expect(built.scenario.hazards[0].course.path).toContainEqual([9, 9]);

    await page.reload();
    await app.showsDigest(built.digest);
    await press("Gallery");
    await page
      .locator("dialog")
      .getByRole("button", { name: /Harrow Farm/ })
      .click();
    await settled();
    expect(await digest()).not.toBe(built.digest.slice(0, 8));
    await button("Encounters").click();
    await page.getByRole("button", { name: /^The ford/ }).click();
    await app.showsDigest(built.digest);
  });

  test("pieces are dragged, copied and deleted, each step is undone, and the comments stay", async () => {
    const { page, tab, drag, settled, saveAndRun } = await openMill();
    const key = async (keys) => {
      await page.keyboard.press(keys);
      await settled();
    };
    await tab("Edit");
    await drag(MAP, [20.5, 6.5], [15.5, 12.5]);
    await key("Control+d");
    await drag(MAP, [25.5, 16.5]);
    await key("Delete");
    const edited = await saveAndRun();
    expect(edited.scenario.creatures).toMatchObject([
      { id: "ann", at: [15, 12] },
      { hp: 200, tactic: "still" },
    ]);
    expect(edited.text).toMatch(/^# For Friday\..*# the miller/s);
    for (let i = 0; i < 3; i++) await key("Control+z");
    expect((await saveAndRun()).text).toBe(MILL);
    await key("Control+Shift+z");
    expect((await saveAndRun()).text).toBe(MILL.replace("[20, 6]", "[15, 12]"));
  });

  test("a changed number shows the written one beside it", async () => {
    const { page, tab, drag, type, saveAndRun } = await openMill();
    await tab("Edit");
    await drag(MAP, [2, 7]);
    await type(/^speed$/i, "3");
    await page.getByText("Written: 8").waitFor();
    expect((await saveAndRun()).rounds[1].hazards[0].at).toEqual([3, 5]);
  });
});
