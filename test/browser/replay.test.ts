import { expect, test } from "vitest";
import { narrator, run } from "../../src/index.ts";
import { inBrowser, openApp, yaml } from "../support/browser.ts";
import { saved, serve, stormgrid } from "../support/cli.ts";
import { SHIPPED } from "../support/shipped.ts";

const farm = SHIPPED.find(({ name }) => name === "farm.yaml").scenario;

inBrowser("the replay", () => {
  test("every fight in the gallery draws, says whether it uses house rules, and has Node's digest", async () => {
    const { page, button, showsDigest, seek } = await openApp();
    for (const { scenario } of SHIPPED) {
      await button("Gallery").click();
      const card = page.getByRole("dialog").getByRole("button", { name: scenario.name });
      expect(await card.innerText()).toMatch(/House rules|Rules as written/);
      await card.click();
      await showsDigest(run(scenario).digest);
      for (const time of [2, 5, 9, 14, 999]) await seek(time);
    }
  });

  test("seed 42, played with its effects, has the command line's log and digest", async () => {
    const { page, showsDigest, button } = await openApp();
    const { digest, rounds } = JSON.parse(stormgrid("run", "scenarios/farm.yaml", "--seed", "42", "--json").stdout);
    await page.getByLabel("Speed").selectOption("8");
    await button("Choose the dice").click();
    await page.getByLabel("Seed").fill("42");
    await page.keyboard.press("Enter");
    await showsDigest(digest);
    await page.locator(".line:last-of-type[aria-current]").waitFor({ timeout: 90_000 });
    await button("Play").waitFor();
    const told = rounds.flatMap(({ events }) => narrator(farm)(events)).map(({ text }) => text);
    expect(await page.locator(".line").allTextContents()).toEqual(told);

    await button("Reroll").click();
    await expect.poll(() => page.getByLabel("Seed").inputValue()).not.toBe("42");
    await showsDigest(run(farm, { seed: await page.getByLabel("Seed").inputValue() }).digest);
  });

  test("a seek, forwards or back, shows the same pixels as playing to there", async () => {
    const { page, button, time, seek, picture } = await openApp({ pixels: true });
    await page.getByLabel("Speed").selectOption("4");
    await button("Play").click();
    await expect.poll(time, { timeout: 60_000 }).toBeGreaterThan(4);
    await button("Pause").click();
    const moment = await time();
    const played = await picture();
    await seek(999);
    expect((await picture()) === played).toBe(false);
    await seek(moment);
    expect((await picture()) === played).toBe(true);
    const fresh = await openApp({ pixels: true });
    await fresh.seek(moment);
    expect((await fresh.picture()) === played).toBe(true);
  });

  test("a paused scene draws nothing", async () => {
    const before = () => {
      const { drawElements } = WebGL2RenderingContext.prototype;
      window.draws = 0;
      WebGL2RenderingContext.prototype.drawElements = function (...args) {
        window.draws++;
        drawElements.apply(this, args);
      };
    };
    const { page, frames, seek } = await openApp({ before });
    await page.waitForFunction(() => window.draws > 0);
    await seek(2);
    await frames(5);
    const draws = await page.evaluate(() => window.draws);
    await frames(30);
    expect(await page.evaluate(() => window.draws)).toBe(draws);
  });

  test("a click on a line goes to its moment, and the steps go by line and by round", async () => {
    const { page, button } = await openApp();
    const current = () => page.locator(".line[aria-current]").innerText();
    const lines = await page.locator(".line").allInnerTexts();
    const index = lines.findIndex((line) => line.includes("A wall stops"));
    await page.locator(".line").nth(index).click();
    expect(await page.getByLabel("Why").innerText()).toContain("collision");
    await button("Step forward").click();
    expect(await current()).toBe(lines[index + 1]);
    await page.keyboard.press(",");
    expect(await current()).toBe(lines[index]);
    for (const key of ["Home", "]", "]", "]", "["]) await page.locator("main > canvas").press(key);
    expect(await page.locator(".where").innerText()).toContain("Round 2");
  });
});

inBrowser("the map", () => {
  const ONE = "rules: square-d20\nrounds: 0\nmap: {width: 9, height: 9}\n";

  test.each([
    ["creatures: [{id: mira, at: [4, 4], hp: 77}]", /Mira.*77 of 77/s],
    ["hazards: [{kind: tornado, at: [3, 3], size: 3}]", /The tornado.*3 × 3 squares.*6d10.*As written\s+size 4/s],
  ])("a click on %s shows its numbers", async (piece, numbers) => {
    const { page, pick, frames } = await openApp();
    await pick(yaml(ONE + piece));
    await page.getByRole("heading", { name: "fight" }).waitFor();
    await frames(2);
    await page.locator("main > canvas").click();
    expect(await page.getByLabel("Numbers", { exact: true }).innerText()).toMatch(numbers);
  });

  test("the mouse, keys and fingers all pan and zoom it, and following brings it back", async () => {
    const { page, picture, button } = await openApp({ hasTouch: true, pixels: true });
    const touch = await page.context().newCDPSession(page);
    const fingers = async (...stages) => {
      for (const [i, xs] of stages.entries()) {
        const touchPoints = xs.map((x, id) => ({ x, y: 300, id }));
        await touch.send("Input.dispatchTouchEvent", { type: i === 0 ? "touchStart" : "touchMove", touchPoints });
      }
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    };
    const drag = async () => {
      await page.mouse.move(300, 300);
      await page.mouse.down();
      await page.mouse.move(380, 340);
      await page.mouse.up();
    };
    const gestures = [
      drag,
      () => page.mouse.wheel(0, -200),
      () => page.keyboard.press("ArrowLeft"),
      () => page.keyboard.press("+"),
      () => fingers([300], [340], [380]),
      () => fingers([300, 400], [280, 420], [250, 450]),
    ];
    const pictures = [await picture()];
    for (const gesture of gestures) {
      await gesture();
      pictures.push(await picture());
    }
    expect(new Set(pictures).size).toBe(gestures.length + 1);
    await button("Follow the action").click();
    expect((await picture()) === pictures[0]).toBe(true);
  });
});

inBrowser("files", () => {
  const MARKUP = `name: "<img src=x onerror=alert(1)></script>$&"
rules: hex-pool
map: {width: 9, height: 9}
creatures: [{name: "<b>Mira</b>", at: [4, 4]}]
hazards: [{kind: tornado, at: [4, 4]}]`;

  test("a bad one shows its error and leaves the fight alone", async () => {
    const { page, pick, seek, time, showsDigest } = await openApp();
    await seek(3);
    await pick(yaml("rules: square-d20\nmap: {widht: 3}"));
    expect(await page.getByRole("alert").innerText()).toContain(
      'fight.yaml, line 2: map.widht: unknown key "widht"; did you mean "width"?',
    );
    await showsDigest(run(farm).digest);
    expect(await time()).toBe(3);
  });

  test("one can be dropped in, and its text stays text", async () => {
    const { page } = await openApp();
    const dataTransfer = await page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "dropped.yaml"));
      return transfer;
    }, MARKUP);
    await page.dispatchEvent("main", "drop", { dataTransfer });
    await page.getByRole("heading", { name: "<img src=x" }).waitFor();
    expect(await page.locator("aside").innerText()).toContain("<b>Mira</b>");
    expect(await page.locator("img, aside b").count()).toBe(0);
  });

  test("stormgrid open shows its file, playing unless the user asks for less motion", async () => {
    const url = await serve(saved(MARKUP));
    const { page, time } = await openApp({ url });
    expect(await page.getByRole("heading", { level: 1 }).innerText()).toBe("<img src=x onerror=alert(1)></script>$&");
    await expect.poll(time).toBeGreaterThan(0);
    const calm = await openApp({ url, reducedMotion: "reduce" });
    await calm.frames(10);
    expect(await calm.time()).toBe(0);
  });

  test("a long run leaves the page working, and can be cancelled", async () => {
    const { page, pick, button, showsDigest } = await openApp();
    const creatures = Array.from({ length: 30 }, (_, i) => ({ at: [i, i] }));
    const hazards = Array(4).fill({ kind: "dust-devil", at: [9, 9], moves: "chase" });
    await pick(
      yaml(JSON.stringify({ rules: "square-d20", rounds: 4000, map: { width: 40, height: 40 }, creatures, hazards })),
    );
    await button("Cancel").waitFor();
    await button("Next round").click();
    expect(await page.locator(".where").innerText()).toMatch(/Round 1\s+of 6$/);
    await button("Cancel").click();
    await showsDigest(run(farm).digest);
  });
});
