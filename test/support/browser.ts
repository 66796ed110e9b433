import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { afterAll, describe, expect, onTestFinished } from "vitest";

// The headless shell comes first, as it has no windows or toolbars to make for each test.
const executablePath =
  process.env.CHROMIUM ??
  ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"]
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find((path) => existsSync(path));

if (!executablePath && process.env.CI) throw new Error("The browser tests need Chromium.");
if (!executablePath) console.warn("Skipping the browser tests: put chromium on PATH, or set CHROMIUM to its path.");

const ARGS = ["--enable-unsafe-swiftshader", "--disable-background-networking", "--disable-quic"];
/** The page still makes all of its WebGL calls, but the slow filling of pixels is left out. */
const NO_PIXELS = "--disable-gl-drawing-for-tests";

const browsers = new Map();

function browserFor(pixels) {
  if (!browsers.has(pixels))
    browsers.set(pixels, chromium.launch({ executablePath, args: pixels ? ARGS : [...ARGS, NO_PIXELS] }));
  return browsers.get(pixels);
}

/** A group of tests that use `openApp`. */
export function inBrowser(name, tests) {
  describe.skipIf(!executablePath)(name, () => {
    afterAll(async () => {
      const open = [...browsers.values()];
      browsers.clear();
      for (const browser of open) await (await browser).close();
    });
    tests();
  });
}

/** Runs in the page. A choice that a test has made since then stays. */
function rememberVoice(voice) {
  // Touched at the very start of a page from disk, Chromium's storage may come back empty. This is just before the app runs.
  const remember = () => {
    try {
      localStorage["stormgrid-voice"] ??= JSON.stringify(voice);
    } catch {}
  };
  document.addEventListener("readystatechange", remember, { once: true });
}

/**
 * Opens the built page from disk in a fresh profile. The test fails on any page error or request.
 * The map is blank unless `pixels` is set, so set it to look at a screenshot or an exported picture.
 * The log has every roll unless `voice` is "aloud", or null for what a new user gets.
 */
export async function openApp({
  url = pathToFileURL(resolve("dist/index.html")).href,
  before = () => {},
  pixels = false,
  voice = "rolls",
  ...options
} = {}) {
  const browser = await browserFor(pixels);
  const context = await browser.newContext({ viewport: { width: 1100, height: 640 }, ...options });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on(
    "request",
    (request) =>
      request.url() === url.split("#")[0] || /^(blob|data):/.test(request.url()) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  if (voice) await context.addInitScript(rememberVoice, voice);
  await page.addInitScript(before);
  await page.goto(url);
  await page.locator("footer").waitFor();

  const frames = (count) =>
    page.evaluate(async (left) => {
      for (let i = 0; i < left; i++) await new Promise(requestAnimationFrame);
    }, count);
  const slider = page.getByRole("slider", { name: "Time" });
  return {
    page,
    frames,
    button: (name) => page.getByRole("button", { name, exact: true }),
    pick: (files) => page.getByLabel("Open", { exact: true }).setInputFiles(files),
    showsDigest: (digest) => page.locator(".digest", { hasText: digest.slice(0, 8) }).waitFor({ state: "attached" }),
    time: async () => Number(await slider.inputValue()),
    seek: (time) =>
      slider.evaluate((input, value) => {
        input.value = value;
        input.dispatchEvent(new Event("input", { bubbles: true }));
      }, time),
    /** The map's pixels, without the controls that float over it. */
    picture: async () => {
      if (!pixels) throw new Error("A picture needs openApp({ pixels: true }).");
      await frames(2);
      const style = "main > :not(canvas) { visibility: hidden } * { outline: none !important }";
      return (await page.locator("main > canvas").screenshot({ style })).toString("base64");
    },
  };
}

export const yaml = (text, name = "fight.yaml") => ({ name, mimeType: "text/yaml", buffer: Buffer.from(text) });
