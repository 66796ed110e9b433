import { expect, test } from "vitest";
import { inBrowser, openApp, yaml } from "../support/browser.ts";
import { hands, MILL } from "../support/editor.ts";
import { heroes } from "../support/heroes.ts";

const MAP = [30, 20];

async function openMill(text = MILL, options = {}) {
  const app = await openApp(options);
  await app.pick(yaml(text));
  await app.page.getByRole("heading", { name: "The mill" }).waitFor();
  return { ...app, ...hands(app) };
}

/** With both creatures played by hand. The tornado reaches Ann, at [6, 6], in round 1. */
const GAME = MILL.replaceAll(", tactic: still", "").replace("[20, 6]", "[6, 6]");

async function startGame(options) {
  const app = await openMill(GAME, { reducedMotion: "reduce", ...options });
  await app.tab("Table");
  await app.press("Run it at the table");
  await app.press("Show the whole map");
  return {
    ...app,
    headline: () => app.page.locator(".headline").innerText(),
    field: (name) => app.page.getByRole("textbox", { name }),
  };
}

inBrowser("what if", () => {
  test("a branch at round 3 keeps the earlier rounds, and has the same digest on the command line", async () => {
    const { page, press, drag, type, saveAndRun, showsDigest } = await openMill();
    const original = await saveAndRun();
    await page
      .locator(".line", { hasText: /(hits|misses) Ann/ })
      .first()
      .click();
    await press("What if…");
    await type(/^Attack, Ann/, "1");
    await press("Show the whole map");
    await drag(MAP, [25.5, 16.5], [10.5, 17.5]);
    await type("Hit points", "-50");

    const branch = await saveAndRun();
    expect(branch.rounds.slice(0, 3)).toEqual(original.rounds.slice(0, 3));
    expect(original.rounds[3].creatures[0].hp).toBeLessThan(200);
    expect(branch.rounds[4].creatures).toMatchObject([{ hp: 200 }, { at: [10, 17], hp: 150 }]);
    await press("Show the original");
    await showsDigest(original.digest);
    await press("Show the branch");
    await showsDigest(branch.digest);
  });
});

inBrowser("the table", () => {
  test("typed dice outlive a drag and a reload, a wrong one holds the turn, and the command line has the same game", async () => {
    const { page, press, drag, field, headline, saveAndRun } = await startGame();
    await field(/^Attack, Ann/).fill("27");
    await press("Accept and play it");
    expect([await headline(), await page.locator(".roll [role=alert]").innerText()]).toEqual([
      "Round 1 is about to begin.",
      "1d20 cannot show 27, only 1 to 20.",
    ]);
    await field(/^Attack, Ann/).fill("20");
    await field(/^Damage, Ann/).pressSequentially("41");
    await field(/^Throw direction, Ann/).fill("3");
    await drag(MAP, [25.2, 16.8], [20.9, 17.1]);
    await page.reload();
    await field(/^Throw distance, Ann/).fill("2");
    await press("Accept and play it");
    const { rounds } = await saveAndRun();
    expect([rounds.length, rounds[1].creatures]).toMatchObject([2, [{ hp: 159 }, { at: [20, 17] }]]);
    await press("Take back");
    expect([await headline(), await field(/^Damage, Ann/).inputValue()]).toEqual(["Round 1 is about to begin.", "41"]);
  });

  test("a round goes by keys, a drag tells its cost, and an edit holds from now on", async () => {
    const { page, tab, type, drag, field, headline, press, pixelOf } = await startGame();
    await page.keyboard.press("r");
    await expect.poll(() => page.evaluate(() => document.activeElement.inputMode)).toBe("numeric");
    await page.keyboard.type("1");
    await page.keyboard.press("Enter");
    await expect.poll(() => page.evaluate(() => document.activeElement.id)).toBe("accept");
    await page.keyboard.press("Enter");
    await page.keyboard.press("n");
    expect(await headline()).toContain("Round 1: Bo's turn");
    await page.mouse.move(...(await pixelOf(MAP, [25.5, 16.5])));
    await page.mouse.down();
    await page.mouse.move(...(await pixelOf(MAP, [22.5, 16.5])), { steps: 3 });
    expect(await page.locator(".drag-hint").innerText()).toBe("3 squares of 12");
    await page.mouse.up();
    await field("Hit points").click();
    await page.keyboard.type("-7\n");
    expect([await headline(), await field("Hit points").inputValue()]).toEqual([
      expect.stringContaining("9 squares"),
      "193",
    ]);

    await tab("Edit");
    await press("Show the whole map");
    expect(await page.getByRole("textbox", { name: "At", exact: true, includeHidden: true }).inputValue()).toBe(
      "22, 16",
    );
    await type("Hit points", "300");
    await drag(MAP, [22.5, 16.5], [2.5, 18.5]);
    await tab("Table");
    expect([await field("Hit points").inputValue(), await field(/^At$/).inputValue()]).toEqual(["293", "2, 18"]);
  });

  test("a pan that starts on a door leaves it shut, and starting again asks first", async () => {
    const text = GAME.replace("height: 20}", "height: 20, doors: [{from: [15, 12], to: [15, 13]}]}");
    const { page, tab, press, drag, button } = await openMill(text, { reducedMotion: "reduce" });
    await tab("Table");
    await press("Run it at the table");
    await drag(MAP, [15, 12.5], [10, 10]);
    expect(await button("Take back").isDisabled()).toBe(true);
    await press("Show the whole map");
    await drag(MAP, [15, 12.5]);
    await press("Leave the table");
    await press("Start it again");
    await press("Keep the game");
    await press("Go on with the game");
    await tab("Log");
    expect(await page.locator(".line").allInnerTexts()).toContain("The GM opens door-1.");
  });
});

inBrowser("actions at the table", () => {
  test("are taken by keys alone, and an aim is confirmed by a click on the map", async () => {
    const app = await openApp({ reducedMotion: "reduce" });
    const { page, button } = app;
    const { tab, press, pixelOf } = hands(app);
    await app.pick(yaml(heroes()));
    await page.getByRole("heading", { name: "Heroes" }).waitFor();
    await tab("Table");
    await press("Run it at the table");
    await press("Show the whole map");
    const keyTo = async (key, name) => {
      await page.keyboard.press(key);
      await expect.poll(() => button(name).evaluate((one) => one === document.activeElement)).toBe(true);
    };
    await press("Next turn");
    await keyTo("a", "Sword: Ogre");
    await keyTo("Enter", "Accept and play it");
    await keyTo("Enter", "Next turn");
    expect(await page.locator(".budget").innerText()).toContain("1 more attack");
    await press("Next turn");
    await keyTo("a", "Fireball: Aim");
    await keyTo("Enter", "Do it there");
    for (let i = 0; i < 3; i++) await page.keyboard.press("ArrowLeft");
    expect(await page.locator(".turn-offer [role=status]").innerText()).toMatch(/^Fireball at 7, 4.*hit Bram and Tam/);
    await keyTo("Escape", "Next turn");
    // Aiming puts away the tools that would take its click.
    await press("Hide or show places");
    await press("Ruler");
    await press("Fireball: Aim");
    await page.mouse.click(...(await pixelOf([20, 14], [11.5, 3.5])));
    await page.getByText("at [11, 3]").waitFor();
    expect(await page.getByRole("textbox", { name: /^Damage/ }).count()).toBe(1);
  });
});

inBrowser("the players' window", () => {
  test("follows the table from disk, shows nothing still to come, and comes back after a reload while the GM is away", async () => {
    const { page, press, tab } = await startGame();
    const [players] = await Promise.all([page.waitForEvent("popup"), press("Open the players' window")]);
    const faults = [];
    players.on("pageerror", ({ message }) => faults.push(message));
    await players.getByText("Round 1").waitFor();
    while (!(await page.locator(".headline").innerText()).startsWith("Round 2")) await page.locator("#accept").click();
    await players.getByText("Round 2").waitFor();
    await expect.poll(() => players.locator("body").innerText()).toBe("Round 2\nAnn's turn");
    await press("Leave the table");
    await tab("Odds");
    await players.reload();
    await players.getByText("Round 2").waitFor();
    expect(faults).toEqual([]);
  });

  test("that the browser blocks is reported", async () => {
    const { page, press } = await startGame({
      before: () => {
        window.open = () => null;
      },
    });
    await press("Open the players' window");
    expect(await page.getByRole("alert").innerText()).toContain("blocked the players' window");
  });
});
