import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { inBrowser, openApp, yaml } from "../support/browser.ts";
import { saved, serve, stormgrid } from "../support/cli.ts";
import { hands, MILL } from "../support/editor.ts";

async function openMill(options?, files = [yaml(MILL)]) {
  const app = await openApp(options);
  await app.pick(files);
  await app.page.getByRole("heading", { name: "The mill" }).waitFor();
  return { ...app, ...hands(app) };
}

async function listed(page) {
  await page.getByRole("button", { name: "Encounters", exact: true }).click();
  await page.locator("dialog .entry").first().waitFor();
  return (await page.locator("dialog .entry strong").allTextContents()).sort();
}

async function rename(app, name) {
  const { tab, press, type } = hands(app);
  await tab("Edit");
  await press("Scene");
  await type("Name", name);
}

inBrowser("keeping", () => {
  test("two tabs that change one encounter keep both versions", async () => {
    const first = await openMill();
    const page = await first.page.context().newPage();
    await page.goto(first.page.url());
    await page.getByRole("heading", { name: "The mill" }).waitFor();
    await rename(
      { page, button: (name) => page.getByRole("button", { name, exact: true }), frames: () => {} },
      "Second",
    );
    await first.page.bringToFront();
    await rename(first, "First");
    await first.page.getByText("Another tab has changed").waitFor();
    expect(await listed(first.page)).toEqual(["First", "Second"]);
  });

  test("a full store is said aloud, and the work goes to a file that another browser takes back", async () => {
    const before = () => {
      IDBObjectStore.prototype.put = () => {
        throw new DOMException("Full", "QuotaExceededError");
      };
    };
    const { page, button } = await openMill({ before });
    await page.getByRole("alert").getByText("Not saved").waitFor();
    const [file] = await Promise.all([page.waitForEvent("download"), button("Export to a file").click()]);
    const other = await openApp();
    await other.pick(await file.path());
    await other.page.getByText("1 encounter brought back").waitFor();
    expect(await listed(other.page)).toEqual(["The mill"]);
  });
});

inBrowser("a reload", () => {
  test("keeps a field that was never left, though the database has not answered", async () => {
    const { page, tab, press } = await openMill();
    page.on("dialog", () => expect.fail("Nothing is at risk, so nothing should be asked."));
    await tab("Edit");
    await press("Scene");
    await page.evaluate(() => {
      IDBObjectStore.prototype.get = () => ({});
    });
    await page.getByRole("textbox", { name: "Name", exact: true }).fill("The weir");
    await page.reload();
    await page.getByRole("heading", { name: "The weir" }).waitFor();
    await press("Undo");
    await page.getByRole("heading", { name: "The mill" }).waitFor();

    await press("Choose the dice");
    await page.getByLabel("Seed").fill("half typ");
    await page.reload();
    await expect.poll(() => page.getByLabel("Seed").inputValue(), { timeout: 20_000 }).toBe("half typ");
  });

  test("gives back what was typed in a form that was not sent, and says what a field refused", async () => {
    const { page, tab, press, type } = await openMill();
    await tab("Edit");
    await press("Scene");
    await type("Width", "3x");
    await press("New");
    await page.locator("dialog").getByLabel("Name").fill("The lock");
    await page.reload();
    await page.getByText('you typed "3x" in Width').waitFor();
    await press("New");
    expect(await page.locator("dialog").getByLabel("Name").inputValue()).toBe("The lock");
  });

  test("under stormgrid open stays at the moment of a link that was opened", async () => {
    const url = await serve(saved(MILL));
    const link = readFileSync("test/fixtures/v1/link.txt", "utf8").trim();
    const { page } = await openApp({ url: url + link, reducedMotion: "reduce" });
    await page.locator(".where", { hasText: "Round 2" }).waitFor();
    await page.reload();
    await page.locator(".where", { hasText: "Round 2" }).waitFor();
    expect(await page.getByRole("heading", { level: 1 }).innerText()).toBe("The mill at Åsen");
  });
});

inBrowser("the list of encounters", () => {
  test("takes several files at once, renames, and brings back the open one", async () => {
    const others = ["The mill", "The weir"].map((name, i) =>
      yaml(MILL.replace("The mill", name).replace("hp: 200", `hp: 15${i}`), `${i}.yaml`),
    );
    const { page, press, type } = await openMill({}, [yaml(MILL), ...others, yaml("map: 7", "broken.yaml")]);
    await page.getByRole("alert").getByText("broken.yaml").waitFor();
    expect(await listed(page)).toEqual(["The mill", "The mill (2)", "The weir"]);
    await press("Rename The weir");
    await page.keyboard.type("The lock");
    await page.keyboard.press("Enter");
    await press("Delete The mill");
    await press("Bring it back");
    await press("Close");
    await type("Seed", "friday");
    await page.reload();
    await expect.poll(() => page.getByLabel("Seed").inputValue(), { timeout: 20_000 }).toBe("friday");
    expect(await listed(page)).toEqual(["The lock", "The mill", "The mill (2)"]);
  });

  test.each([true, false])("asks for persistent storage, and offers a backup unless it is granted: %s", async (is) => {
    const before = `navigator.storage.persist = async () => { window.wasAsked = true; return ${is}; }`;
    const { page, button, frames } = await openMill({ before });
    await page.waitForFunction(() => window.wasAsked);
    await frames(2);
    expect(await page.locator(".back-up").isVisible()).toBe(!is);
    if (!is) await Promise.all([page.waitForEvent("download"), button("Back up").click()]);
  });

  test("with no database and no drawing, both are said, and the rest works", async () => {
    const before = () => {
      indexedDB.open = () => {
        throw new DOMException("Denied", "SecurityError");
      };
    };
    const { page, press, download } = await openMill({ before });
    await page.getByText("storage is switched off or cannot be opened").waitFor();
    await page
      .locator("main > canvas")
      .evaluate((canvas) => canvas.getContext("webgl2").getExtension("WEBGL_lose_context").loseContext());
    await page.getByText("The browser has stopped drawing the map.").waitFor();
    await press("Share");
    await page.getByRole("button", { name: /^Picture/ }).click();
    await page.getByText("No picture was saved").waitFor();
    expect(readFileSync(await download("Scenario file"), "utf8")).toBe(MILL);
  });
});

inBrowser("sharing", () => {
  const WITH_RULES = [yaml(`${MILL}houseRules: home.yaml\n`), yaml("hazards: {tornado: {speed: 7}}\n", "home.yaml")];

  test("a link opens in a fresh profile at the same moment of the same fight, rules file and all", async () => {
    const { page, press, type, digest, time } = await openMill({ reducedMotion: "reduce" }, WITH_RULES);
    await type("Seed", "friday");
    await page.locator(".line", { hasText: "Ann" }).first().click();
    await press("Share");
    const url = await page.getByLabel("Link").inputValue();

    const guest = await openApp({ url });
    await guest.showsDigest(await digest());
    expect(await guest.time()).toBeCloseTo(await time(), 1);
    expect(await guest.page.getByLabel("Seed").inputValue()).toBe("friday");
    expect(await guest.page.locator(".banner", { hasText: "link" }).count()).toBe(0);

    await guest.page.goto(url.replace(/digest=.*/, "digest=0000000000000000"));
    await guest.page.getByText("This link no longer gives the fight").waitFor();
    await guest.button("Reroll").click();
    await guest.page.getByText("This link no longer gives the fight").waitFor({ state: "detached" });
  });

  test("the fight waits behind a dialog, and a web page that is saved then opens at that moment", async () => {
    const { page, press, button, frames, time, seek, download } = await openMill();
    await seek(3);
    await page.locator("body").press(" ");
    await press("Share");
    const moment = await time();
    await frames(4);
    expect(await time()).toBe(moment);

    await press("Video");
    await page.getByLabel("To round").fill("99");
    await page.getByText("Pick rounds from 1 to 4").waitFor();
    expect(await button("Save a video").isDisabled()).toBe(true);
    await press("Files");

    const other = await openApp();
    await other.pick(await download("Web page"));
    await other.page.getByRole("heading", { name: "The mill" }).waitFor();
    expect(await other.time()).toBeCloseTo(moment, 1);
  });

  test("an animation decodes to the frames that were promised, and they move", async () => {
    const { page, press, download } = await openMill({ pixels: true });
    await press("Share");
    await press("Video");
    await page.getByLabel("Format").selectOption("GIF");
    await page.getByRole("combobox", { name: "Shows" }).selectOption("gm");
    await page.getByLabel("To round").fill("1");
    await page.getByLabel("Pace").selectOption("2");
    const promised = Number.parseInt(await page.getByText(/^\d+ frames/).textContent(), 10);
    const bytes = [...readFileSync(await download("Save a GIF"))];
    const frames = await page.evaluate(async (data) => {
      const decoder = new ImageDecoder({ data: new Uint8Array(data), type: "image/gif" });
      await decoder.tracks.ready;
      await decoder.completed;
      const decoded = [];
      for (let frameIndex = 0; frameIndex < decoder.tracks.selectedTrack.frameCount; frameIndex++) {
        const { image } = await decoder.decode({ frameIndex });
        const pixels = new Uint8Array(image.allocationSize());
        await image.copyTo(pixels);
        decoded.push({ size: `${image.displayWidth}×${image.displayHeight}`, sum: pixels.reduce((a, b) => a + b) });
      }
      return decoded;
    }, bytes);
    expect(frames.map(({ size }) => size)).toEqual(Array(promised).fill("640×440"));
    expect(new Set(frames.map(({ sum }) => sum)).size).toBeGreaterThan(promised / 2);
  });

  test("the replay, the page, the picture and the log are all of the fight on show", async () => {
    const { download, digest } = await openMill({ pixels: true }, WITH_RULES);
    const replay = await download("Replay file");
    expect(stormgrid("run", replay).stdout).toMatch(
      new RegExp(`Digest ${await digest()}.*still give this result`, "s"),
    );
    expect(readFileSync(await download(/^Log/), "utf8")).toBe(stormgrid("run", replay, "--markdown").stdout);
    const picture = readFileSync(await download("Picture"));
    expect([picture.toString("latin1", 1, 4), picture.readUint32BE(16), picture.readUint32BE(20)]).toEqual([
      "PNG",
      1708,
      1148,
    ]);
    const offline = await openApp({ url: pathToFileURL(await download("Web page")).href, offline: true });
    await offline.showsDigest(await digest());
  });

  test("a replay that today's rules would play otherwise is shown as it was saved", async () => {
    const { page, pick, download, digest } = await openMill();
    const [saved, replay] = [await digest(), readFileSync(await download("Replay file"), "utf8")];
    await pick(yaml(replay.replace("[20, 6]", "[20, 18]"), "old.replay.json"));
    await page.getByText("This is the fight as it was saved.").waitFor();
    expect(await digest()).toBe(saved);
  });
});
