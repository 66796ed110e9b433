import axe from "axe-core";
import { expect, test } from "vitest";
import { inBrowser, openApp, yaml } from "../support/browser.ts";
import { hands } from "../support/editor.ts";

/** Twins differ only in their secrets. Each secret takes as long to play in both, so that their clocks agree. */
function twin(isFirst) {
  const pick = (first, second) => (isFirst ? first : second);
  return `name: ${pick("Ambush", "Betrayal")}
rules: pf2e-kingmaker
seed: twins
map:
  width: 30
  height: 20
  walls:
    - [[10, 3], [10, 2], [16, 2], [16, 7], [10, 7], [10, 4]]
    - ${pick("[[13, 2], [13, 4]]", "[[14, 5], [16, 5]]")}
    - [[5, 2], [5, 3]]
    - [[5, 4], [5, 6]]
    ${pick("", "- [[5, 3], [5, 4]]")}
  doors:
    - {id: front, from: [10, 3], to: [10, 4]}
    ${pick("- {from: [5, 3], to: [5, 4], hidden: true}", "")}
  roofs: [{from: [10, 2], to: [15, 6]}]
  cellars: [${pick("[15, 2]", "[11, 6]")}]
  fire: [${pick("[12, 5], [20, 12]", "[14, 3], [21, 13]")}]
  hidden: [{from: [19, 11], to: [22, 14]}]
  buildings: [{id: house, from: [10, 2], to: [15, 6], openings: none, roof: none, walls: none}]
  objects:
    - {kind: barrel, at: ${pick("[11, 2]", "[15, 6]")}}
    - {kind: barrel, at: ${pick("[7, 12]", "[15, 9]")}, hidden: true}
  labels:
    - {at: [13, 4.5], text: ${pick("Shrine", "Gaol")}}
    - {at: ${pick("[6, 8]", "[17, 8]")}, text: Trap, hidden: true}
creatures:
  - {id: mira, team: party, at: [8, 9], hp: 500}
  - {id: bram, team: party, at: [18, 10], hp: 500, tactic: still}
  - {id: a, name: ${pick("Hesper", "Odo")}, team: foes, at: ${pick("[11, 5], route: [[11, 3]]", "[12, 2], route: [[12, 4]]")}}
  - {id: b, name: Spy, team: foes, hidden: true, at: ${pick("[4, 13], route: [[4, 11]]", "[22, 4], route: [[22, 6]]")}}
  - {id: c, name: ${pick("Troll", "Lich")}, team: foes, at: ${pick("[20, 13]", "[21, 12]")}, tactic: still}
  - {id: d, name: Late, team: foes, at: ${pick("[9, 11]", "[16, 12]")}, arrives: 5}
  - {id: e, name: Far, team: foes, hidden: true, at: ${pick("[-9, 3]", "[50, 30]")}, tactic: still}
  - id: f
    team: foes
    hidden: true
    at: ${pick("[3, 9]", "[8, 14]")}
    tactic: fight
    attacks: [{attack: 50, damage: 1d4, range: 7}]
hazards:
  - {kind: tornado, size: 1, mph: 40, at: [12, 13], speed: 1, lasts: 9, path: [[14, 13], ${pick("[14, 18]", "[18, 13]")}]}
  - {kind: tornado, size: 1, mph: 40, hidden: true, speed: 1, lasts: 9, at: ${pick("[1, 16], path: [[9, 16]]", "[24, 1], path: [[24, 9]]")}}
  - {kind: flash-flood, start: 6, at: ${pick("[0, 11], path: [[29, 11]]", "[7, 0], path: [[7, 19]]")}}
`;
}

/** In the players' window: after every frame that WebGL draws, notes its pixels, the page and its title. */
function noteFrames() {
  if (!location.hash.startsWith("#players")) return;
  window.drawn = [];
  let isDue = false;
  const { clear } = WebGL2RenderingContext.prototype;
  WebGL2RenderingContext.prototype.clear = function (...args) {
    if (!isDue)
      queueMicrotask(() => {
        isDue = false;
        window.drawn.push({ pixels: this.canvas.toDataURL(), page: document.title + document.body.textContent });
      });
    isDue = true;
    return clear.apply(this, args);
  };
}

async function openGame(text, options = {}) {
  const app = await openApp({ reducedMotion: "reduce", ...options });
  const gm = { ...app, ...hands(app) };
  await app.page.context().addInitScript(noteFrames);
  await app.pick(yaml(text));
  await app.page.getByRole("heading", { name: /^name: (.*)/.exec(text)[1] }).waitFor();
  await gm.tab("Table");
  await gm.press("Run it at the table");
  const [players] = await Promise.all([app.page.waitForEvent("popup"), gm.press("Open the players' window")]);
  players.on("pageerror", (error) => expect.soft(error).toBeUndefined());
  await players.getByText("Round 1").waitFor();
  return { ...gm, players };
}

async function violationsIn(page, include) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate((part) => window.axe.run(part ?? document), include);
  return violations.map(({ id }) => id);
}

inBrowser("the players' screen", () => {
  test("draws the same frames for two games that differ only in their secrets", async () => {
    const play = async (isFirst) => {
      const { page, players } = await openGame(twin(isFirst), {
        pixels: true,
        viewport: { width: 400, height: 500 },
        // Pixels are slow without a GPU.
        before: () => {
          const { open } = window;
          window.open = (address, name) => open(address, name, "popup,width=480,height=320");
        },
      });
      const accept = () => page.locator("#accept").dispatchEvent("click");
      const slider = page.locator("input[aria-label=Time]");
      const seek = (time) =>
        slider.evaluate((input, value) => Object.assign(input, { value }).dispatchEvent(new Event("input")), time);
      await page.getByLabel("Foes: plays itself").check();
      await players.waitForFunction(() => window.drawn.length > 0);
      // The GM plays into the second round, and then goes back through all that has happened.
      while (!(await page.locator(".headline").innerText()).startsWith("Round 2: Mira")) await accept();
      const end = Number(await slider.inputValue());
      for (let at = 0.13; at < end; at += 0.45) await seek(at);
      await seek(end + 1);
      await players.getByText("Mira's turn").waitFor();
      const drawn = await players.evaluate(() => window.drawn);
      const html = await players.evaluate(() => document.body.innerHTML);
      await page.context().close();
      return { end, html, drawn };
    };
    const [first, second] = [await play(true), await play(false)];
    const distinct = ({ drawn }, key) => [...new Set(drawn.map((frame) => frame[key]))];
    const [ours, theirs] = [first, second].map((game) => distinct(game, "pixels"));
    expect(second.end).toBe(first.end);
    expect(ours.length).toBeGreaterThan(8);
    expect(theirs.map((pixels) => ours.indexOf(pixels))).toEqual([...ours.keys()]);
    expect(second.html).toBe(first.html);
    const told = [first, second].flatMap((game) => distinct(game, "page")).join();
    expect(told).toContain("Mira's turn");
    expect(told).not.toMatch(/Ambush|Betrayal|Hesper|Odo|Spy|Troll|Lich|Late|Far/);
  }, 180_000);

  const YARD = `name: The yard
rules: pf1e
map: {width: 20, height: 14}
creatures: [{id: ogre, team: foes, at: [9, 6], initiative: 20}, {id: mira, team: party, at: [2, 2]}]
hazards: [{kind: tornado, at: [15, 9], speed: 0}]`;

  test("follows what the GM hides from a card and on the map, and the ruler works by mouse and keys", async () => {
    const { page, players, press, tab, drag } = await openGame(YARD);
    const turn = () => players.locator(".whose-turn").innerText();
    await page.locator("#accept").click();
    await expect.poll(turn).toContain("Ogre's turn");
    await tab("Cast");
    await page.locator(".member", { hasText: "Ogre" }).click();
    await page.getByLabel("Hidden from the players").check();
    await expect.poll(turn).toBe("Round 1");
    expect(await violationsIn(page, "main")).toEqual([]);
    await page.getByLabel("Hidden from the players").uncheck();
    await expect.poll(turn).toContain("Ogre's turn");

    // What is done under Edit reaches the players only with the return to the table, even if their window is reloaded.
    await tab("Edit");
    await page.getByLabel("Hidden from the players").check();
    await players.reload();
    await expect.poll(turn, { timeout: 20_000 }).toContain("Ogre's turn");
    await page.getByLabel("Hidden from the players").uncheck();

    await tab("Table");
    await press("Show the whole map");
    await press("Hide or show places");
    await drag([20, 14], [8.5, 5.5], [11.5, 7.5]);
    await expect.poll(turn).toBe("Round 1");
    await drag([20, 14], [11.5, 7.5]);
    await expect.poll(turn).toContain("Ogre's turn");

    await page.keyboard.press("q");
    await drag([20, 14], [9.5, 6.5], [13.5, 10.5]);
    expect(await page.locator(".readout").innerText()).toBe("[9, 6] to [13, 10]: 30 feet (6 squares)");
    for (const key of ["Enter", "ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
    expect(await page.locator(".readout").innerText()).toBe("[13, 10] to [11, 10]: 10 feet (2 squares)");
  });

  test("holds one inch a cell through a zoom, a turn and a reload, and is silent until asked", async () => {
    const { page, players } = await openGame(YARD);
    const button = (name) => players.getByRole("button", { name, exact: true });
    const cellAt = async (x) => {
      await players.mouse.move(x, 300);
      await players.evaluate(() => new Promise(requestAnimationFrame));
      return JSON.parse(await players.locator(".readout").innerText())[0];
    };
    const columns = async () => [await cellAt(110), await cellAt(910)];
    await button("One inch a cell").click();
    // With 50 pixels to an inch, 800 pixels are 16 cells.
    const diagonal = await players.evaluate(() => Math.hypot(screen.width, screen.height) / 50);
    await players.getByLabel("The screen's diagonal").fill(String(diagonal));
    expect(await violationsIn(players)).toEqual([]);
    await button("Use this scale").click();
    await players.keyboard.press("#");
    const [left, right] = await columns();
    expect(right - left).toBe(16);
    await players.mouse.wheel(0, -400);
    for (const key of ["+", "0", "ArrowRight"]) await players.keyboard.press(key);
    await page.locator("#accept").click();
    await players.getByText("Ogre's turn").waitFor();
    await players.reload();
    await players.getByText("Ogre's turn").waitFor();
    expect(await columns()).toEqual([left + 1, right + 1]);
    expect(await violationsIn(players)).toEqual([]);

    await players.evaluate(() => {
      const { connect } = AudioNode.prototype;
      AudioNode.prototype.connect = function (to) {
        if (to instanceof AudioDestinationNode) window.heard = connect.call(this, new AnalyserNode(to.context));
        return connect.call(this, to);
      };
    });
    expect(await button("Sound of the storm").getAttribute("aria-pressed")).toBe("false");
    await button("Sound of the storm").click();
    await players.waitForFunction(() => {
      const samples = new Float32Array(2048);
      window.heard.getFloatTimeDomainData(samples);
      return Math.max(...samples) > 0.05;
    });
    await button("Sound of the storm").click();
    await players.waitForFunction(() => window.heard.context.state === "closed");
    await button("Full screen").click();
    await players.waitForFunction(() => document.fullscreenElement !== null);
  });
});
