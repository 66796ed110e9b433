import { expect, test } from "vitest";
import { inBrowser, openApp, yaml } from "../support/browser.ts";
import { hands, MILL } from "../support/editor.ts";

async function openMill(text = MILL) {
  const app = await openApp({ reducedMotion: "reduce" });
  const { page } = app;
  await app.pick(yaml(text));
  await page.waitForFunction(() => document.title.startsWith("The mill"));
  const gm = hands(app);
  const editor = page.getByRole("textbox", { name: "The scenario as text" });
  const openText = async () => {
    await gm.tab("Edit");
    await gm.press("Text");
  };
  return { ...app, ...gm, editor, openText, lastLine: () => editor.locator(".cm-line").last().textContent() };
}

inBrowser("the Text page", () => {
  test("typing is completed, outlives a reload at once, and is then undone", async () => {
    const { page, editor, openText, lastLine } = await openMill();
    page.on("dialog", (dialog) => dialog.accept());
    await openText();
    await editor.press("Control+End");
    await page.keyboard.type("weat");
    await page.getByRole("option", { name: "weather" }).click();
    await page.keyboard.type("fgo");
    await page.reload();
    await openText();
    expect(await lastLine()).toBe("weather: fgo");
    expect(await page.locator(".cm-lintRange-error").textContent()).toBe("fgo");
    await editor.press("Control+z");
    expect(await lastLine()).not.toContain("fgo");
    await editor.press("Control+Shift+Z");
    expect(await lastLine()).toBe("weather: fgo");
    await editor.press("Tab");
    expect(await page.locator(":focus").textContent()).toMatch(/^Line 12/);
  });

  test("the line that is being typed stays in sight when an error takes room from the editor", async () => {
    const { page, editor, openText } = await openMill(MILL + "# More.\n".repeat(200));
    await openText();
    await editor.press("Control+End");
    await page.keyboard.type('party: "far');
    await page.getByRole("button", { name: /^Line \d+: .*quote/ }).waitFor();
    const bottom = (locator) => locator.evaluate((element) => element.getBoundingClientRect().bottom);
    const [line, scroller] = [page.locator(".cm-line").last(), page.locator(".cm-scroller")];
    await expect.poll(async () => (await bottom(line)) - (await bottom(scroller))).toBeLessThanOrEqual(0);
  });

  test("a click on an error scrolls to it, and typing stays with its encounter when another opens", async () => {
    const { page, editor, openText, pick, button } = await openMill(MILL + "# More.\n".repeat(200));
    await openText();
    await editor.press("Control+Home");
    await page.keyboard.type('party: "far\n');
    await editor.press("Control+End");
    const line = page.locator(".cm-line", { hasText: "party" });
    await line.waitFor({ state: "detached" });
    await page.getByRole("button", { name: /^Line 1: .*quote/ }).click();
    await expect.poll(() => page.locator(".cm-scroller").evaluate(({ scrollTop }) => scrollTop)).toBe(0);

    await page.keyboard.type("# ");
    await pick(yaml("name: Other\nrules: pf1e\nmap: {width: 5, height: 5}"));
    await page.waitForFunction(() => document.title.startsWith("Other"));
    await expect.poll(() => editor.textContent()).toMatch(/^name: Other/);
    await button("Encounters").click();
    await page.getByRole("button", { name: /^The mill/ }).click();
    await expect.poll(() => editor.textContent()).toMatch(/^# party/);
  });
});

inBrowser("keys", () => {
  test("Ctrl+Z in a field undoes what is typed and then the file, and Space plays after a click on the log", async () => {
    const { page, tab, press, type, digest, showsDigest, button } = await openMill();
    const before = await digest();
    await tab("Edit");
    await press("Scene");
    const field = page.getByRole("textbox", { name: "Rounds", exact: true });
    await type("Rounds", "7");
    await expect.poll(digest).not.toBe(before);
    await field.press("1");
    await field.press("Control+z");
    expect(await field.inputValue()).toBe("7");
    await field.press("Control+z");
    await showsDigest(before);
    expect(await field.inputValue()).toBe("4");

    await tab("Log");
    await page.locator(".line").first().click();
    await page.keyboard.press("Space");
    await button("Pause").waitFor();
  });
});
