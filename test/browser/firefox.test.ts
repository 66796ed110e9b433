import { existsSync, readFileSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { launch } from "puppeteer-core";
import { expect, onTestFinished, test } from "vitest";
import { run } from "../../src/index.ts";
import { SHIPPED } from "../support/shipped.ts";

// Playwright drives only a Firefox of its own making. Puppeteer drives the one that users have.

const executablePath =
  process.env.FIREFOX ??
  process.env.PATH.split(delimiter)
    .flatMap((folder) => ["firefox-esr", "firefox"].map((name) => join(folder, name)))
    .find((path) => existsSync(path));

if (!executablePath && process.env.CI) throw new Error("The Firefox test needs Firefox.");
if (!executablePath) console.warn("Skipping the Firefox test: put firefox on PATH, or set FIREFOX to its path.");

async function openInFirefox() {
  const browser = await launch({
    browser: "firefox",
    executablePath,
    timeout: 120_000,
    // The page is on disk, and Firefox's own services have no business in a test.
    extraPrefsFirefox: { "network.dns.disabled": true },
  });
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  await page.evaluateOnNewDocument(() => {
    // The page shows only the start of a digest, so the whole is read from what its workers send.
    window.heard = [];
    window.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data }) => data.value?.digest && window.heard.push(data.value.digest));
      }
    };
  });
  await page.goto(pathToFileURL(resolve("dist/index.html")).href);
  await page.waitForSelector("footer");
  return { browser, page, faults };
}

test.skipIf(!executablePath)(
  "every shipped scenario has Node's digest in Firefox, and the players' window follows a game",
  async () => {
    const { browser, page, faults } = await openInFirefox();

    for (const { name, path, scenario } of SHIPPED) {
      await page.evaluate(
        (text, file) => {
          window.heard = [];
          const dataTransfer = new DataTransfer();
          dataTransfer.items.add(new File([text], file));
          dispatchEvent(new DragEvent("drop", { dataTransfer }));
        },
        readFileSync(path, "utf8"),
        name,
      );
      const digest = await page.waitForFunction(() => window.heard[0], { polling: 50 });
      expect(await digest.jsonValue(), name).toBe(run(scenario).digest);
    }

    const click = (text) => page.locator(`button::-p-text(${text})`).click();
    await page.waitForFunction(() => !document.querySelector(".working"), { polling: 50 });
    await click("Table");
    await click("Run it at the table");
    await click("Open the players");
    const players = await (await browser.waitForTarget((target) => target.url().includes("#players="))).page();
    const shows = (words) =>
      players.waitForFunction(
        (text) => document.querySelector("main")?.textContent.includes(text),
        { polling: 50, timeout: 120_000 },
        words,
      );
    await shows("Round 1");
    await page.evaluate(async () => {
      while (!document.querySelector(".headline").textContent.startsWith("Round 2")) {
        document.getElementById("accept").click();
        await new Promise((resolve) => setTimeout(resolve));
      }
      document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "End", bubbles: true }));
    });
    await shows("Round 2");
    expect(faults).toEqual([]);
  },
);
