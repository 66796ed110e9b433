import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect, test } from "vitest";
import { inBrowser, openApp, yaml } from "../support/browser.ts";
import { hands } from "../support/editor.ts";

const FARM = [38, 26];

async function openAsNewcomer(options) {
  const app = await openApp({ reducedMotion: "reduce", ...options });
  const { page } = app;
  const guide = page.getByRole("region", { name: "First steps" });
  const violations = async (selector) => {
    if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(axe.source);
    const found = await page.evaluate((part) => window.axe.run(part, { resultTypes: ["violations"] }), selector);
    return found.violations.map(({ id, nodes }) => `${id} at ${nodes[0].html.slice(0, 120)}`);
  };
  return { ...app, ...hands(app), guide, violations };
}

/** Notes any text that is drawn or measured on a canvas before the typeface is there, or in another. */
function watchCanvasText() {
  window.fontsUsed = new Set();
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D])
    for (const name of ["fillText", "measureText"]) {
      const original = prototype[name];
      prototype[name] = function (...all) {
        const isLoaded = [...document.fonts].some(({ status }) => status === "loaded");
        window.fontsUsed.add(isLoaded ? /px "?([^",]+)/.exec(this.font)[1] : "too early");
        return original.apply(this, all);
      };
    }
}

inBrowser("the first minute", () => {
  test("leads from watching, through a dragged token, to the odds and on to the table", async () => {
    const { page, guide, press, drag, button, time, violations } = await openAsNewcomer();
    expect(await violations("header, .guide, .tabs")).toEqual([]);
    await press("Watch");
    await expect.poll(time).toBeGreaterThan(0);
    await page.keyboard.press("End");
    await press("Change something");
    await button("put Bram in the cellar").waitFor();
    expect(await violations(".guide")).toEqual([]);

    await press("Show the whole map");
    const bram = [12.5, 11.5];
    await drag(FARM, bram);
    await page.locator(".inspector").getByRole("heading", { name: "Bram" }).waitFor();
    expect(await button("Undo").isDisabled()).toBe(true);
    await page.keyboard.press("Escape");
    await drag(FARM, bram, [32.5, 21.5]);
    await guide.getByText(/^The party now loses about \d+ hp a fight, down from \d+\.$/).waitFor();

    await page.reload();
    await press("See the odds");
    expect(await page.getByRole("row", { name: /^Bram/ }).getByRole("cell").last().innerText()).toBe("0");
    await button("Run a game").waitFor();
    expect(await violations(".guide")).toEqual([]);
    await press("Run a game");
    await press("Run it at the table");
    expect(await guide.count()).toBe(0);
  });

  test("on a phone it keeps off the map, stays dismissed, comes back from Help, and gives way to one's own map", async () => {
    const { page, guide, press, pick, button, violations } = await openAsNewcomer({
      viewport: { width: 390, height: 700 },
    });
    const [bar, map] = [await guide.boundingBox(), await page.locator("main").boundingBox()];
    expect(bar.y + bar.height).toBeLessThanOrEqual(map.y);
    await press("Dismiss the first steps");
    await page.reload();
    await page.locator("footer").waitFor();
    expect(await guide.count()).toBe(0);

    await press("Choose the dice");
    expect(await violations("header")).toEqual([]);
    await page.keyboard.press("Escape");
    expect(await page.getByLabel("Seed").isVisible()).toBe(false);
    await press("Help");
    for (const fold of await page.locator(".help details").all()) await fold.evaluate((one) => (one.open = true));
    const { version } = JSON.parse(readFileSync("package.json", "utf8"));
    const help = await page.getByRole("dialog").innerText();
    for (const words of [`Stormgrid ${version}`, await page.locator(".digest code").textContent(), "SIL OPEN FONT"])
      expect(help).toContain(words);
    expect(await violations("dialog")).toEqual([]);
    await press("Show the first steps on an example");
    await guide.waitFor();

    await pick(yaml("rules: square-d20\nmap: {width: 9, height: 9}"));
    await page.getByText("Nobody is on this map yet.").waitFor();
    expect([await guide.count(), await violations(".empty-map")]).toEqual([0, []]);
    await press("Add a hazard");
    expect(await button("Hazard").getAttribute("aria-pressed")).toBe("true");
  });

  test("a link and a saved page have no guide, and the map's text waits for the typeface", async () => {
    const { page, press, download } = await openAsNewcomer();
    await press("Share");
    for (const url of [await page.getByLabel("Link").inputValue(), `file://${await download("Web page")}`]) {
      const guest = await openAsNewcomer({ url, before: watchCanvasText });
      await expect.poll(() => guest.page.evaluate(() => [...window.fontsUsed])).toEqual(["Figtree"]);
      expect(await guest.guide.count()).toBe(0);
    }
  });
});
