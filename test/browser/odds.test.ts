import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { odds, oddsSentences, run, vary } from "../../src/index.ts";
import { inBrowser, openApp, yaml } from "../support/browser.ts";
import { hands } from "../support/editor.ts";
import { SHIPPED } from "../support/shipped.ts";

const farm = SHIPPED.find(({ name }) => name === "farm.yaml").scenario;

async function openOdds(question, options = {}) {
  const app = await openApp({ reducedMotion: "reduce", ...options });
  await app.page.getByRole("tab", { name: "Odds" }).click();
  await app.page.getByLabel("Questions").getByRole("button", { name: question }).click();
  const finished = async () => {
    await app.page.locator(".headline, .chart").first().waitFor();
    await app.page.locator(".odds progress").waitFor({ state: "hidden", timeout: 90_000 });
  };
  return { ...app, finished, headline: () => app.page.locator(".headline").innerText() };
}

inBrowser("the Odds tab", () => {
  test("has Node's odds; a number plays its fight; a plot can be saved", async () => {
    const { page, finished, headline, showsDigest, button } = await openOdds("Summary");
    const expected = await odds(farm);
    await finished();
    expect(await headline()).toBe(oddsSentences(farm, expected).slice(0, 2).join(" "));
    await page.getByRole("row", { name: /^Mira/ }).getByRole("button").nth(1).click();
    await showsDigest(run(farm, { seed: expected.creatures[0].down.example }).digest);
    await button("Worst fight").click();
    await showsDigest(run(farm, { seed: expected.seeds.worst }).digest);
    expect(await headline()).toContain(oddsSentences(farm, expected)[0]);

    const [saving] = await Promise.all([page.waitForEvent("download"), button("Save the plot: Damage taken").click()]);
    expect(readFileSync(await saving.path(), "utf8")).toMatch(/^<svg.*Mira.*Damage taken/s);
  });

  test("the danger map follows its round, and gives a value under the pointer", async () => {
    const app = await openOdds("Summary", { pixels: true });
    const { page, picture, finished } = app;
    await finished();
    const middle = async () =>
      (await page.screenshot({ clip: { x: 330, y: 330, width: 40, height: 40 } })).toString("base64");
    const [plain, bare] = [await picture(), await middle()];
    await page.getByRole("combobox", { name: "Danger map" }).selectOption("covered");
    const whole = await picture();
    expect((await middle()) === bare).toBe(false);
    await page.getByRole("slider", { name: /By round/ }).fill("1");
    expect(new Set([plain, whole, await picture()]).size).toBe(3);
    await page.getByRole("slider", { name: /By round/ }).fill("6");
    await page.mouse.move(...(await hands(app).pixelOf([farm.map.width, farm.map.height], [4.5, 17.5])));
    expect(await page.locator(".legend").innerText()).toMatch(/\[\d+, \d+\]: 100%/);

    // She is indoors and cannot see this field, which is not shaded while the danger map is on.
    const style = "main > :not(canvas) { visibility: hidden }";
    const field = async () => {
      await picture();
      return (await page.screenshot({ style, clip: { x: 100, y: 440, width: 40, height: 40 } })).toString("base64");
    };
    const unselected = await field();
    await page.getByRole("tab", { name: "Cast" }).click();
    await page
      .locator("aside")
      .getByRole("button", { name: /Hesper/ })
      .click();
    expect((await field()) === unselected).toBe(true);
  });

  test("a comparison follows its slider, and B can be watched and left again", async () => {
    const { page, finished, showsDigest, button } = await openOdds("Compare");
    await page.getByRole("slider", { name: /^To / }).fill("9");
    await expect.poll(() => page.locator(".headline").innerText(), { timeout: 60_000 }).toMatch(/in B: \+/);
    await finished();
    await page
      .getByRole("row", { name: /^someone dies/ })
      .getByRole("button")
      .nth(1)
      .click();
    await page.getByText("This is a variant: twister.damage = 10d10").waitFor();
    const seed = await page.getByLabel("Seed").inputValue();
    await showsDigest(run(vary(farm, { "twister.damage": "10d10" }), { seed }).digest);
    await button("Back to the original").click();
    await showsDigest(run(farm).digest);
  });

  test("each click on a point of a sweep plays it, and the sweep outlasts another tab", async () => {
    const { page, pick, finished } = await openOdds("Sweep");
    await pick(
      yaml(
        `rules: square-d20
rounds: 1
map: {width: 9, height: 9}
creatures: [{at: [2, 2]}]
hazards: [{id: twister, kind: tornado, at: [0, 0]}]`,
      ),
    );
    await page.locator("option", { hasText: "mira.hp" }).first().waitFor({ state: "detached" });
    await page.getByLabel("Over", { exact: true }).fill("2d10,5d10,9d10");
    await page.keyboard.press("Enter");
    await finished();
    const plot = page.locator(".chart svg");
    const { width, height } = await plot.boundingBox();
    for (const [share, dice] of [
      [0.14, "2d10"],
      [0.48, "5d10"],
      [0.93, "9d10"],
      [0.48, "5d10"],
    ]) {
      await plot.click({ position: { x: width * share, y: height / 2 } });
      await page.getByText(`This is a variant: twister.damage = ${dice}`).waitFor();
    }
    await page.getByText("This page is about your own encounter").waitFor();
    await page.getByRole("tab", { name: "Log" }).click();
    await page.getByRole("tab", { name: "Odds" }).click();
    expect(await page.getByLabel("Over", { exact: true }).inputValue()).toBe("2d10,5d10,9d10");
    await plot.waitFor();
  });

  test("a sweep of two numbers draws a cell for each pair", async () => {
    const { page, finished } = await openOdds("Sweep");
    await page.getByLabel("Over", { exact: true }).fill("2d10,9d10");
    await page.getByLabel("And vary").selectOption("twister.collisionCap");
    await page.getByLabel("And over").fill("1..3");
    await page.keyboard.press("Enter");
    await finished();
    expect(await page.locator('.chart [aria-label="cell"] rect').count()).toBe(6);
  });

  test("a tuning says when its range cannot reach the target", async () => {
    const { page, finished, headline } = await openOdds("Tune");
    await page.getByLabel("By changing").selectOption("twister.damage");
    await page.getByLabel("Within").fill("1d10,2d10");
    await page.keyboard.press("Enter");
    await finished();
    expect(await headline()).toContain("This range cannot reach 5%");
  });

  test("a search for the impossible can be stopped, and a slip is explained", async () => {
    const { page, button, headline } = await openOdds("Find");
    await page.getByLabel("Where").fill("mira dies and mira survives");
    await page.keyboard.press("Enter");
    // Stopped before any fight has finished, it would have no figures to show.
    await page.getByText(/^No seed.* in [1-9][\d,]* fights so far/).waitFor();
    await button("Stop").click();
    await expect.poll(headline).toMatch(/^No seed.*stopped early/);
    await page.getByLabel("Where").fill("mira explodes");
    await page.keyboard.press("Enter");
    expect(await page.getByRole("alert").innerText()).toContain('at "explodes"');
  });

  test("a likely wipe is announced before play, and one click gives the tuned fight", async () => {
    const { page, pick, button } = await openApp();
    const creatures = [{ at: [2, 2] }, { at: [6, 3] }];
    await pick(
      yaml(
        JSON.stringify({
          rules: "square-d20",
          rounds: 3,
          map: { width: 9, height: 9, edge: "wall" },
          creatures,
          hazards: [{ kind: "tornado", at: [0, 0], moves: "chase" }],
        }),
      ),
    );
    await page.getByText(/(takes down the whole party|dies) \d+/).waitFor();
    await button("Make it survivable").click();
    await page
      .getByText(/tuned to be survivable \(.*\)\. A death or a wipe now has a chance of [0-6]/)
      .waitFor({ timeout: 60_000 });
    expect(await page.locator(".briefing").innerText()).toMatch(/has damage \w+ \(not 6d10\)/);
  });
});
