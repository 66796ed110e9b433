import { readFileSync } from "node:fs";
import axe from "axe-core";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { inBrowser, openApp, yaml } from "../support/browser.ts";
import { hands } from "../support/editor.ts";
import { imported, png } from "../support/imports.ts";

const ONLINE = "Foundry, Roll20, Owlbear";
const CELL = 70;

/** In round 1 the tornado goes east from [0, 4] to [4, 4]. */
function lane(name, { path = [[4, 0]], hazards = [], map = {} } = {}) {
  const tornado = { id: "twister", kind: "tornado", at: [0, 4], size: 1, speed: 4, path: [[4, 4], ...path] };
  return JSON.stringify({
    name,
    rules: "square-d20",
    rounds: 2,
    map: { width: 10, height: 6, doors: [{ from: [8, 0], to: [8, 1] }], ...map },
    creatures: [
      { id: "ann", name: "[[Ann]]", team: "party", at: [6, 2], hp: 200, kind: "adventurer", tactic: "fight" },
      { id: "bo", team: "foes", at: [7, 2], hp: 200, tactic: "still" },
    ],
    hazards: [tornado, ...hazards],
  });
}

async function openShare(options = {}) {
  const app = await openApp({
    pixels: true,
    reducedMotion: "reduce",
    viewport: { width: 700, height: 700 },
    ...options,
  });
  const { page, pick, button } = app;
  const { download, settled } = hands(app);
  // The app's policy lets it play no video.
  const blank = await page.context().newPage();
  await page.bringToFront();
  const share = async (text, part) => {
    await pick(yaml(text));
    await page.getByRole("heading", { name: JSON.parse(text).name }).waitFor();
    await settled();
    await button("Share").click();
    await button(part).click();
  };
  const save = async (name) => readFileSync(await download(name));
  return { ...app, blank, share, save, zip: async (tool) => unzipSync(await save(new RegExp(`^${tool} [AP]`))) };
}

const fileIn = (files, ending) => files[Object.keys(files).find((name) => name.endsWith(ending))];

/** The RGBA pixels of a picture, or of a video at each of these times. */
async function decoded(page, bytes, times = undefined) {
  const { frames, ...rest } = await page.evaluate(
    async ([text, times]) => {
      const media = document.createElement(times ? "video" : "img");
      const next = (event) =>
        new Promise((resolve, reject) => Object.assign(media, { [event]: resolve, onerror: reject }));
      media.src = URL.createObjectURL(new Blob([Uint8Array.from(atob(text), (char) => char.charCodeAt(0))]));
      await next(times ? "onloadeddata" : "onload");
      const [width, height] = [media.videoWidth ?? media.width, media.videoHeight ?? media.height];
      const frames = [];
      for (const time of times ?? [undefined]) {
        if (times) await Promise.all([next("onseeked"), Object.assign(media, { currentTime: time })]);
        const brush = new OffscreenCanvas(width, height).getContext("2d");
        brush.drawImage(media, 0, 0);
        const reader = new FileReader();
        reader.readAsDataURL(new Blob([brush.getImageData(0, 0, width, height).data]));
        await new Promise((resolve) => Object.assign(reader, { onload: resolve }));
        frames.push(reader.result.split(",")[1]);
      }
      return { width, height, seconds: media.duration, frames };
    },
    [Buffer.from(bytes).toString("base64"), times],
  );
  const pixels = frames.map((text) => Buffer.from(text, "base64"));
  const at = (x, y) => [...pixels[0].subarray(4 * (Math.floor(y) * rest.width + Math.floor(x))).subarray(0, 4)];
  return { ...rest, frames: pixels, at };
}

/** How far apart two frames look, over black. */
const gap = (a, b) =>
  a.reduce((sum, own, i) => (i % 4 === 3 ? sum : sum + Math.abs(own * a[i | 3] - b[i] * b[i | 3])), 0);

inBrowser("exports for other tools", () => {
  test("Foundry gets a scene that reads back, and a token with real transparency that loops on its cell", async () => {
    const { blank, share, zip } = await openShare();
    await share(lane("Lane"), ONLINE);
    const files = await zip("Foundry");
    const scene = JSON.parse(strFromU8(files["scene.json"]));
    const paths = [scene.background.src, ...scene.tiles.map(({ texture }) => texture.src)];
    expect(paths.filter((path) => files[path])).toHaveLength(5);
    expect(imported({ "scene.json": scene }).map).toMatchObject({ width: 10, height: 6, doors: [{ from: [8, 0] }] });
    expect(strFromU8(files["rolls.txt"])).toContain("((Ann))");

    const tile = scene.tiles.at(-1);
    expect([tile.x + tile.width / 2, tile.y + tile.height / 2, Math.abs(tile.x % 100), tile.y % 100]).toEqual([
      50, 450, 0, 0,
    ]);
    const times = [59, 0, 1, 29, 30, 31].map((frame) => (frame + 0.5) / 20);
    const { width, height, seconds, frames, at } = await decoded(blank, files[tile.texture.src], times);
    expect([seconds, width / height]).toEqual([3, tile.width / tile.height]);
    expect(at(1, height - 2)[3]).toBeLessThan(3);
    expect(at(width / 2, height / 2 - 20)[3]).toBeGreaterThan(200);
    const alphas = frames[0].filter((_, i) => i % 4 === 3);
    expect(alphas.filter((alpha) => alpha > 40 && alpha < 200).length).toBeGreaterThan(alphas.length / 50);
    const [last, first, second, ...middle] = frames;
    const usual = Math.max(gap(first, second), gap(middle[0], middle[1]), gap(middle[1], middle[2]));
    expect(gap(last, first)).toBeLessThan(1.25 * usual);
    expect(gap(middle[1], first)).toBeGreaterThan(1.25 * usual);
  });

  test("a round's overlay lies on the grid, and is the same whatever comes later or is hidden", async () => {
    const { page, blank, share, zip } = await openShare();
    const overlaysOf = async (text, view = "players") => {
      await share(text, ONLINE);
      await page.getByLabel("An animated token").uncheck();
      await page.getByRole("combobox", { name: "Shows" }).selectOption(view);
      const files = await zip("Owlbear");
      return [1, 2].map((round) => Buffer.from(files[`overlay-round-${round}.png`]));
    };
    const hazards = [
      { kind: "tornado", at: [0, 1], size: 1, speed: 2, heading: "east", hidden: true },
      { kind: "tornado", at: [9, 5], size: 1, speed: 0, start: 2 },
    ];
    const one = await overlaysOf(lane("One"));
    const other = await overlaysOf(lane("Other", { path: [[9, 4]], hazards }));
    const gms = await overlaysOf(lane("GM", { hazards }), "gm");
    expect([one[0].equals(other[0]), one[1].equals(other[1]), one[0].equals(gms[0])]).toEqual([true, false, false]);
    const { width, height, at } = await decoded(blank, one[0]);
    expect([width, height]).toEqual([10 * CELL, 6 * CELL]);
    const alphaOn = (x, y) => at((x + 0.5) * CELL, (y + 0.5) * CELL)[3];
    expect([alphaOn(4, 4) > 150, alphaOn(2, 4) > 0, alphaOn(6, 2), alphaOn(8, 4)]).toEqual([true, true, 0, 0]);
  });

  test("a picture map keeps its picture, even out of the party's sight, but not where the GM hides it", async () => {
    const { blank, share, save } = await openShare();
    const image = `data:image/png;base64,${png(100, 60, (x) => (x < 50 ? 120 : 220)).toString("base64")}`;
    const map = {
      picture: { image, from: [0, 0], to: [10, 6] },
      walls: [
        [
          [8, 1],
          [8, 6],
        ],
      ],
      hidden: [[0, 0]],
    };
    await share(lane("Painted", { map }), ONLINE);
    const file = JSON.parse(await save(/^Universal VTT/));
    expect(imported({ "map.uvtt": file }).map.picture).toMatchObject({ to: [10, 6], pixels: [10 * CELL, 6 * CELL] });
    const { at } = await decoded(blank, Buffer.from(file.image, "base64"));
    const shades = [
      [2, 2],
      [6, 2],
      [9, 4],
    ].map(([x, y]) => Math.round(at((x + 0.5) * CELL, (y + 0.5) * CELL)[0] / 10));
    expect(shades).toEqual([12, 22, 22]);
    expect(at(CELL / 2, CELL / 2)[0]).toBeLessThan(40);
  });

  test("a video can be stopped, and otherwise plays for as long as was promised", async () => {
    const { page, blank, button, share, save } = await openShare();
    await share(lane("Lane"), "Video");
    const downloads = [];
    page.on("download", (file) => downloads.push(file));
    await button("Save a video").click();
    await button("Stop").click();
    await button("Stop").waitFor({ state: "detached" });
    await page.getByLabel("To round").fill("1");
    await page.getByLabel("Pace").selectOption("8");
    const promised = Number.parseInt(await page.getByText(/^\d+ frames/).textContent(), 10);
    const { width, height, seconds, frames } = await decoded(blank, await save("Save a video"), [0.01, 99]);
    expect([width, height, Math.round(seconds * 25), downloads.length]).toEqual([1280, 720, promised, 1]);
    expect(frames[0].equals(frames[1])).toBe(false);
  });

  test("a browser with no video encoder says so, and its tokens are transparent GIFs", async () => {
    const { page, blank, button, share, zip } = await openShare({ before: () => delete window.VideoEncoder });
    await share(lane("Lane"), "Video");
    await page.getByText("This browser cannot write video").waitFor();
    expect(await button("Save a video").isDisabled()).toBe(true);
    await button(ONLINE).click();
    await page.getByLabel("An overlay").uncheck();
    const { width, height, at } = await decoded(blank, fileIn(await zip("Roll20"), ".gif"));
    expect([at(1, height - 2)[3], at(width / 2, height / 2 - 20)[3]]).toEqual([0, 255]);
  });

  test("too many overlays are refused at once, rolls are copied, and axe finds nothing", async () => {
    const { page, button, share } = await openShare({
      pixels: false,
      permissions: ["clipboard-read", "clipboard-write"],
    });
    await share(JSON.stringify({ ...JSON.parse(lane("Long")), rounds: 25 }), ONLINE);
    await page.getByLabel("Up to round").fill("25");
    await page.getByText("That is 26 overlays, and the limit is 20").waitFor();
    expect(await page.getByRole("button", { name: /^Foundry A/ }).isDisabled()).toBe(true);
    await page.evaluate(axe.source);
    for (const part of [ONLINE, "Files", "Video", "Rolls"]) {
      await button(part).click();
      const { violations } = await page.evaluate(() => window.axe.run("dialog"));
      expect(violations.map(({ id }) => id)).toEqual([]);
    }
    await page.locator(".chat-message", { hasText: "Ann" }).getByRole("button").click();
    await button("Copied").waitFor();
    expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/^Round 1\n• \(\(Ann\)\) .*d20/);
  });
});
