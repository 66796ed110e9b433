import { expect, test } from "vitest";
import { inBrowser, openApp, yaml } from "../support/browser.ts";

/** Whatever is wider than its place, and any tab or page whose name takes two lines. */
function misfits() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const linesOf = (element) => {
    const range = document.createRange();
    range.selectNodeContents(element);
    return range.getClientRects().length;
  };
  return [
    ...all("body, header, footer, .tabs, .banners, .scroller, dialog").filter(
      (one) => one.scrollWidth > one.clientWidth + 1,
    ),
    ...all("[role=tab], aside nav button").filter((one) => linesOf(one) > 1),
  ].map((one) => one.outerHTML.slice(0, 80));
}

const ROOM = JSON.stringify({
  format: 0.3,
  resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 8, y: 6 }, pixels_per_grid: 50 },
  line_of_sight: [
    [
      { x: 4, y: 0 },
      { x: 4, y: 6 },
    ],
  ],
  portals: [],
});

inBrowser("screens", () => {
  test.each([
    { width: 320, height: 568 },
    { width: 568, height: 320 },
  ])("at $width by $height everything fits, and the map stays in sight", async (viewport) => {
    const { page, button, pick } = await openApp({ viewport, hasTouch: true, reducedMotion: "reduce" });
    const tab = (name) => page.getByRole("tab", { name }).click();
    const map = () => page.locator("main > canvas").boundingBox();
    const fits = async (place) => {
      expect(await page.evaluate(misfits), place).toEqual([]);
      expect((await map()).height, place).toBeGreaterThan(150);
    };
    const isInSight = async (locator) => {
      const { y, height } = await locator.boundingBox();
      return y >= 0 && y + height <= viewport.height;
    };
    const why = await page.getByLabel("Why").locator("p").boundingBox();
    expect(viewport.height - why.y).toBeGreaterThan(40);
    for (const name of await page.getByRole("tab").allTextContents()) {
      await tab(name);
      await fits(name);
      for (const other of (await page.locator("aside nav button").all()).toReversed()) {
        await other.click();
        await fits(`${name}, ${await other.textContent()}`);
      }
    }
    for (const name of ["New", "Encounters", "Share", "Help"]) {
      await button(name).click();
      await page.getByRole("dialog").waitFor();
      await fits(name);
      await page.keyboard.press("Escape");
    }

    await tab("Odds");
    await page.getByRole("combobox", { name: "Danger map" }).selectOption("covered");
    const legend = await page.locator(".legend").boundingBox();
    const above = await map();
    expect(legend.y).toBeGreaterThan(above.y + above.height - 1);
    await page.locator(".odds table").first().waitFor();
    await fits("the legend");
    await page.getByRole("combobox", { name: "Danger map" }).selectOption("");

    await tab("Table");
    await button("Run it at the table").click();
    await page.locator("#accept").click();
    await fits("a game");
    expect([await isInSight(page.locator(".headline")), await isInSight(page.locator("#accept"))]).toEqual([
      true,
      true,
    ]);
    expect(await page.locator(".where").innerText()).toMatch(/^Round 1\s+now$/);

    await pick(yaml(ROOM, "room.dd2vtt"));
    await page.locator(".account").waitFor();
    await fits("an import's account");
  });

  test("the map is drawn for the screen that it is on now", async () => {
    const { page } = await openApp({ reducedMotion: "reduce" });
    const density = () => page.locator("main > canvas").evaluate(({ width, clientWidth }) => width / clientWidth);
    await expect.poll(density).toBe(1);
    const devtools = await page.context().newCDPSession(page);
    await devtools.send("Emulation.setDeviceMetricsOverride", {
      width: 1100,
      height: 641,
      deviceScaleFactor: 2,
      mobile: false,
    });
    await expect.poll(density).toBe(2);
  });

  test("the players see whose turn it is, and nothing of a creature that has yet to arrive", async () => {
    const { page, button, pick } = await openApp({
      pixels: true,
      reducedMotion: "reduce",
      viewport: { width: 400, height: 500 },
    });
    const playersSee = async (name, others) => {
      await pick(
        yaml(
          `rules: square-d20\nmap: {width: 12, height: 9}\ncreatures: [{id: mira, at: [1, 1]}${others}]`,
          `${name}.yaml`,
        ),
      );
      await page.getByRole("heading", { name }).waitFor();
      await page.getByRole("tab", { name: "Table" }).click();
      await button("Run it at the table").click();
      const [players] = await Promise.all([page.waitForEvent("popup"), button("Open the players' window").click()]);
      await players.setViewportSize({ width: 360, height: 240 });
      await players.getByText("Round 1").waitFor();
      const picture = async () => (await players.locator("main > canvas").screenshot()).toString("base64");
      await players.waitForFunction(() => document.querySelector("canvas").width === innerWidth);
      const before = await picture();
      await page.locator("#accept").click();
      await expect.poll(async () => (await picture()) === before).toBe(false);
      const after = await picture();
      await players.close();
      return after;
    };
    const alone = await playersSee("alone", "");
    expect((await playersSee("ambush", ", {id: ogre, at: [8, 5], arrives: 3}")) === alone).toBe(true);
  });
});
