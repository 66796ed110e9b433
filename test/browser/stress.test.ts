import axe from "axe-core";
import { expect, test } from "vitest";
import { inBrowser, openApp } from "../support/browser.ts";
import { hands } from "../support/editor.ts";

inBrowser("the page under stress", () => {
  test("a paused map comes back from a lost WebGL context", async () => {
    const { page, picture, button } = await openApp({ pixels: true });
    for (let round = 0; round < 3; round++) await button("Next round").click();
    const before = await picture();
    await page.locator("main > canvas").evaluate(async (canvas) => {
      const happens = (type) => new Promise((resolve) => canvas.addEventListener(type, () => setTimeout(resolve)));
      const context = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
      for (let time = 0; time < 2; time++) {
        context.loseContext();
        await happens("webglcontextlost");
        context.restoreContext();
        await happens("webglcontextrestored");
      }
    });
    expect((await picture()) === before).toBe(true);
  });

  test("without WebGL the map is still drawn, and moves", async () => {
    const before = () => {
      const { getContext } = HTMLCanvasElement.prototype;
      HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === "2d" ? getContext.call(this, kind, ...rest) : null;
      };
    };
    const { page, picture, seek } = await openApp({ before, pixels: true });
    const start = await picture();
    await seek(3);
    expect((await picture()) === start).toBe(false);
    expect(await page.getByRole("alert").count()).toBe(0);
  });

  test("a worker that dies is reported, and the next fight gets a new one", async () => {
    const before = () => {
      const { postMessage } = Worker.prototype;
      Worker.prototype.postMessage = function (message, ...rest) {
        if (message.argumentList?.[0]?.value?.seed !== "fatal") return postMessage.call(this, message, ...rest);
        this.terminate();
        this.dispatchEvent(new ErrorEvent("error", { message: "out of memory" }));
      };
    };
    const app = await openApp({ before });
    const { type, digest } = hands(app);
    const first = await digest();
    await type("Seed", "fatal");
    await app.page.getByRole("alert").getByText("out of memory").waitFor();
    await type("Seed", "next");
    expect(await digest()).not.toBe(first);
  });
});

inBrowser("access", () => {
  test("a creature and a wall are placed by keys alone, and a screen reader is told where and what happens", async () => {
    const app = await openApp({ reducedMotion: "reduce" });
    const { page } = app;
    const { settled, saveAndRun } = hands(app);
    const keys = async (...all) => {
      for (const key of all) await page.keyboard.press(key);
      await settled();
    };
    const spoken = () => page.locator("main > [aria-live]").textContent();
    await keys(".");
    expect(await spoken()).toBe(await page.locator(".line[aria-current]").textContent());
    await app.button("New").press("Enter");
    await app.button("Create").press("Enter");
    await page.getByRole("toolbar", { name: "Tools" }).waitFor();
    await page.locator("main > canvas").focus();
    await keys("ArrowRight", "ArrowRight", "Enter");
    expect(await spoken()).toBe("Column 16, row 10");
    await keys("w", "ArrowDown", "ArrowRight");
    await page.keyboard.down("Shift");
    await keys(...Array(4).fill("ArrowRight"));
    await page.keyboard.up("Shift");
    await settled();
    const { scenario } = await saveAndRun();
    expect(scenario.creatures).toMatchObject([{ at: [16, 10] }]);
    expect(scenario.map.walls).toEqual([{ from: { x: 17, y: 11 }, to: { x: 19, y: 11 } }]);
  });

  test("axe finds nothing serious in any tab, page or dialog", async () => {
    const app = await openApp({ reducedMotion: "reduce" });
    const { page } = app;
    const { tab, press } = hands(app);
    await page.evaluate(axe.source);
    const found = [];
    const check = async (place) => {
      const { violations } = await page.evaluate(() => window.axe.run({ resultTypes: ["violations"] }));
      for (const { id, impact, nodes } of violations) {
        if (impact === "serious" || impact === "critical")
          found.push(`${place}: ${id} at ${nodes[0].html.slice(0, 120)}`);
      }
    };
    for (const name of await page.getByRole("tab").allTextContents()) {
      await tab(name);
      await check(name);
      for (const other of (await page.locator("aside nav button").all()).slice(1)) {
        await other.click();
        await check(`${name}, ${await other.textContent()}`);
      }
    }
    for (const name of ["New", "Gallery", "Encounters", "Share"]) {
      await press(name);
      await check(name);
      await page.keyboard.press("Escape");
    }
    expect(found).toEqual([]);
  });
});
