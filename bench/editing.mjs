// The built page in Chromium: what a stroke of the wall tool and a step at the table cost on a dungeon, beside the farm.
import { readFileSync } from "node:fs";
import { chromium } from "playwright-core";
import { dungeon } from "./dungeon.mjs";
import { ratio } from "./support.mjs";

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? "/usr/bin/chromium",
  args: ["--enable-unsafe-swiftshader", "--disable-background-networking"],
});

/** The median milliseconds that the page's own thread is busy for, with a stroke and with a step. */
async function measure(text, steps = 7) {
  const page = await browser.newPage({ viewport: { width: 1100, height: 640 }, reducedMotion: "reduce" });
  await page.goto(new URL("../dist/index.html", import.meta.url).href);
  const tools = await page.context().newCDPSession(page);
  await tools.send("Performance.enable", { timeDomain: "threadTicks" });
  const busy = async () =>
    (await tools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value * 1000;
  const settled = async () => {
    await page.locator(".working").waitFor({ state: "detached", timeout: 120_000 });
    await page.evaluate(() => new Promise(requestAnimationFrame));
  };
  const medianOf = async (count, prepare, act) => {
    const costs = [];
    for (let i = 0; i < count; i++) {
      await prepare(i);
      const before = await busy();
      await act();
      await settled();
      costs.push((await busy()) - before);
    }
    return costs.slice(-7).sort((a, b) => a - b)[3];
  };
  await page.locator("footer").waitFor();
  await page
    .getByLabel("Open", { exact: true })
    .setInputFiles({ name: "map.yaml", mimeType: "text/plain", buffer: Buffer.from(text) });
  await page.getByRole("heading", { name: /^Bench/ }).waitFor();
  await page.getByRole("tab", { name: "Edit" }).click();
  await page.getByRole("button", { name: "Wall", exact: true }).click();
  await page.getByRole("tab", { name: "Edit" }).focus();
  const draw = async (i) => {
    await page.mouse.move(170 + 45 * i, 105);
    await page.mouse.down();
    await page.mouse.move(200 + 45 * i, 105);
  };
  const stroke = await medianOf(8, draw, () => page.mouse.up());
  await page.getByRole("tab", { name: "Table" }).click();
  await page.getByRole("button", { name: "Run it at the table" }).click();
  const playOn = (count) =>
    medianOf(
      count,
      () => {},
      () => page.keyboard.press("n"),
    );
  const step = await playOn(8);
  const late = steps > 8 ? await playOn(steps) : undefined;
  await page.close();
  return { stroke, step, late };
}

const farmText = readFileSync(new URL("../scenarios/farm.yaml", import.meta.url), "utf8").replace(
  /^name: /m,
  "name: Bench ",
);
const farm = await measure(farmText, Number(process.env.STEPS ?? 250));
const large = await measure(JSON.stringify(dungeon()));
console.table(
  ["stroke", "step"].map((what) => ({
    what,
    "farm, ms": ratio(farm[what]),
    "dungeon, ms": ratio(large[what]),
    times: ratio(large[what] / farm[what]),
  })),
);
if (farm.late)
  console.log(`The last steps of a long game on the farm cost ${ratio(farm.late / farm.step)} times the first.`);
await browser.close();
