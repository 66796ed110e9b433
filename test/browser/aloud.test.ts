import { expect, test } from "vitest";
import { inBrowser, openApp } from "../support/browser.ts";

inBrowser("the log's two voices", () => {
  test("the page opens with words to read aloud, folds routine lines, and remembers the choice", async () => {
    const { page, button } = await openApp({ voice: null, reducedMotion: "reduce" });
    const lines = page.locator(".line");
    const thrown = lines.filter({ hasText: "slams him into the house wall" });
    await thrown.click();
    expect(await page.locator(".line[aria-current]").innerText()).toBe(await thrown.innerText());
    expect((await lines.allInnerTexts()).join()).not.toMatch(/d20|\[|gets up/);
    await page
      .getByRole("button", { name: /more lines/ })
      .first()
      .click();
    await lines.filter({ hasText: "Bram gets up." }).waitFor();

    await button("Every roll").click();
    expect(await page.locator(".line[aria-current]").innerText()).toMatch(/^The tornado throws Bram .*2d20/);
    await page.reload();
    await lines.filter({ hasText: "2d20" }).first().waitFor();

    await button("Read aloud").click();
    await page.getByRole("tab", { name: "Table" }).click();
    await button("Run it at the table").click();
    await page.locator("#accept").click();
    await page
      .getByRole("region", { name: "Just played" })
      .getByText(/Mira and Bram/)
      .waitFor();
  });
});
