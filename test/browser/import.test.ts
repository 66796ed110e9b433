import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import seedrandom from "seedrandom";
import { expect, onTestFinished, test } from "vitest";
import { loadScenario } from "../../src/index.ts";
import { inBrowser, openApp, yaml } from "../support/browser.ts";
import { hands, MILL } from "../support/editor.ts";
import { png, points, uvtt } from "../support/imports.ts";

const file = (name, content) => ({ name, mimeType: "application/octet-stream", buffer: Buffer.from(content) });

async function save({ page, button }, name) {
  await button("Share").click();
  const [download] = await Promise.all([page.waitForEvent("download"), page.getByRole("button", { name }).click()]);
  await button("Close").click();
  return readFileSync(await download.path());
}

inBrowser("importing", () => {
  test("a map is adjusted, joined by a party, kept through a reload, and exported", async () => {
    const app = await openApp({ pixels: true });
    const { page, pick, button } = app;
    const image = png(200, 160).toString("base64");
    const map = uvtt({
      image,
      line_of_sight: [points(2, 1, 1, 1, 1, 4, 4, 4, 4, 1, 3, 1)],
      objects_line_of_sight: [points(7, 1, 8, 1)],
      portals: [{ bounds: points(2, 1, 3, 1), closed: false }],
    });
    await pick(file("mill.dd2vtt", JSON.stringify(map)));
    for (const name of ["Roof 1 room", "Raise the low walls", "Make the windows open doors"]) {
      await button(name).click();
      await button(name).waitFor({ state: "detached" });
    }
    await pick(file("party.csv", "Name;HP\nMira;44"));
    await page.getByText("Read: Mira").waitFor();
    await pick(file("bad.dd2vtt", '{"resolution": {'));
    await page.getByRole("alert").getByText("cut short").waitFor();
    await page.reload();

    const text = String(await save(app, /^Scenario file/));
    const { map: saved, creatures } = loadScenario(text);
    expect(text).toContain(image);
    expect([saved.roofs.length, saved.walls.length, saved.doors[0].open, creatures[0].hp]).toEqual([9, 6, true, 44]);

    const overlay = await page.evaluate(
      async (bytes) => {
        const bitmap = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
        const brush = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
        brush.drawImage(bitmap, 0, 0);
        const alpha = (x, y) => brush.getImageData(x, y, 1, 1).data[3];
        return [bitmap.width, bitmap.height, alpha(110, 90), alpha(90, 70)];
      },
      [...(await save(app, /^Overlay/))],
    );
    expect([creatures[0].at, overlay]).toEqual([
      [5, 4],
      [200, 160, 255, 0],
    ]);
  });

  test("Ctrl+V in Edit pastes what was copied last, be it cells or a piece, and the cells' game is offered", async () => {
    const app = await openApp({ permissions: ["clipboard-read", "clipboard-write"] });
    const { page } = app;
    const { tab, drag, press, settled } = hands(app);
    await app.pick(yaml(MILL));
    await page.getByRole("heading", { name: "The mill" }).waitFor();
    await tab("Edit");
    await drag([30, 20], [20.5, 6.5]);
    await page.keyboard.press("Control+c");
    await page.evaluate(() => navigator.clipboard.writeText("Name\tAC\tDexterity\r\nMira\t19\t3\r\n"));
    await page.keyboard.press("Control+v");
    await press("Switch to Fifth edition");
    await press("Done");
    await page.keyboard.press("Control+c");
    await page.keyboard.press("Control+v");
    await page.getByRole("heading", { name: "Ann 2" }).waitFor();
    await settled();
    expect(loadScenario(String(await save(app, /^Scenario file/))).creatures).toMatchObject([
      { name: "Ann" },
      { name: "Bo" },
      { name: "Mira", defenses: { ac: 19 }, skills: { dexterity: 3 } },
      { name: "Ann 2" },
    ]);
  });

  test("a picture of 9,046 by 12,050 is drawn in its place, with no texture over 4,096", async () => {
    const before = () => {
      const { texImage2D } = WebGL2RenderingContext.prototype;
      WebGL2RenderingContext.prototype.texImage2D = function (...args) {
        const { width = args[3], height = args[4] } = args.at(-1) ?? {};
        if (Math.max(width, height) > 4096) throw new Error(`A texture of ${width} by ${height}`);
        return texImage2D.apply(this, args);
      };
    };
    const { page, pick, picture } = await openApp({ before, pixels: true });
    const image = png(9046, 12050, (x) => (x < 4523 ? 70 : 220)).toString("base64");
    const resolution = { map_origin: { x: 0, y: 0 }, map_size: { x: 9, y: 12 }, pixels_per_grid: 1005 };
    await pick(file("keep.dd2vtt", JSON.stringify(uvtt({ image, resolution }))));
    // The picture turns from dark grey to light at the middle of the map, which is the middle of the screen.
    const greys = async () =>
      page.evaluate(
        async (shot) => {
          const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(shot), (char) => char.charCodeAt(0))]));
          const brush = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d");
          brush.drawImage(bitmap, 0, 0);
          return [-5, 5].map((dx) => brush.getImageData(bitmap.width / 2 + dx, bitmap.height / 2 + 12, 1, 1).data[2]);
        },
        await picture(),
      );
    await expect.poll(greys, { timeout: 90_000 }).toEqual([expect.closeTo(70, -1), expect.closeTo(220, -1)]);
  });

  test("a Dungeondraft export of full size is read whole, and kept through a reload", async () => {
    // 40 by 30 squares at Dungeondraft's 256 pixels, with enough grain that the picture does not compress away.
    const random = seedrandom.xor128("grain");
    const image = png(10_240, 7680, (x, y) => (y % 4 === 0 ? random.int32() & 255 : x >> 6)).toString("base64");
    const rooms = Array.from({ length: 48 }, (_, i) => [5 * (i % 8), 5 * Math.floor(i / 8)]);
    const pillar = (x, y) =>
      Array.from({ length: 33 }, (_, i) => ({
        x: x + 0.2 * Math.cos((i * Math.PI) / 16),
        y: y + 0.2 * Math.sin((i * Math.PI) / 16),
      }));
    const map = uvtt({
      resolution: { map_origin: { x: 0, y: 0 }, map_size: { x: 40, y: 30 }, pixels_per_grid: 256 },
      line_of_sight: rooms.map(([x, y]) => points(x + 1, y, x, y, x, y + 4, x + 4, y + 4, x + 4, y, x + 2, y)),
      objects_line_of_sight: rooms.flatMap(([x, y]) => [pillar(x + 1, y + 3), pillar(x + 3, y + 3)]),
      portals: rooms.flatMap(([x, y]) =>
        [true, false].map((closed) => ({ bounds: points(x + 1, y, x + 2, y), closed })),
      ),
      lights: rooms.map(([x, y]) => ({ position: { x, y }, range: 3 })),
      image,
    });
    const folder = mkdtempSync(join(tmpdir(), "stormgrid-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(join(folder, "keep.dd2vtt"), JSON.stringify(map, null, "\t"));
    expect(image.length).toBeGreaterThan(25e6);

    const app = await openApp();
    const { page, button } = app;
    page.setDefaultTimeout(120_000);
    await app.pick(join(folder, "keep.dd2vtt"));
    await page
      .getByText("240 wall segments, 3072 low wall segments, 48 doors, a picture of 10240 by 7680 pixels")
      .waitFor();
    await button("Roof 48 rooms").click();
    await button("Roof 48 rooms").waitFor({ state: "detached" });
    await page.reload();
    await page.getByRole("tab", { name: "Edit" }).click();
    await button("Import").click();
    // It is offered only once the picture has been decoded.
    await button("Line up the grid").waitFor();
    const text = String(await save(app, /^Scenario file/));
    const saved = loadScenario(text).map;
    expect([text.includes(image), saved.doors.length, saved.windows.length, saved.roofs.length]).toEqual([
      true,
      48,
      0,
      48 * 16,
    ]);
  });

  test("a drag along five cells lines the grid up with a picture", async () => {
    const app = await openApp();
    const { page } = app;
    await app.pick(file("yard.png", png(400, 300)));
    await app.button("Line up the grid").click();
    const box = await page.locator(".align canvas").boundingBox();
    await page.mouse.move(box.x + box.width * 0.25, box.y + box.height / 3);
    await page.mouse.down();
    await page.mouse.move(box.x + box.width * 0.5, box.y + box.height / 3);
    await page.mouse.up();
    await app.button("Use this grid").click();
    await page.locator(".working").waitFor({ state: "detached" });
    const { from, to } = loadScenario(String(await save(app, /^Scenario file/))).map.picture;
    expect([to.x - from.x, to.y - from.y]).toEqual([expect.closeTo(20, 0), expect.closeTo(15, 0)]);
  });
});
