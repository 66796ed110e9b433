import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { expect, test } from "vitest";
import { storedAs } from "../src/app/encounter/source.ts";
import { readBackup } from "../src/app/keep/backup-file.ts";
import { loadFile } from "../src/cli/files.ts";
import { loadScenario, run } from "../src/index.ts";
import { readLink } from "../src/replay/link.ts";
import { inBrowser, openApp } from "./support/browser.ts";
import { saved, stormgrid } from "./support/cli.ts";
import { openSaved, openText } from "./support/encounter.ts";
import { openAfterUpgrade } from "./support/upgrade.ts";

// The fixtures are one encounter as version 1 saved it, at seed 42. People have such files, so never edit or remake them.

const path = (name) => `test/fixtures/v1/${name}`;
const read = (name) => readFileSync(path(name), "utf8");
const replay = JSON.parse(read("fight.replay.json"));
const log = replay.rounds.flatMap((round) => round.log);

/** The digest covers the fight, and the rest is what a fight could lose unnoticed. */
function expectWhole(scenario) {
  expect(scenario).toMatchObject({
    name: "The mill at Åsen",
    description: "A tornado and an ash devil reach a mill in the rain.",
    rounds: 4,
    warnings: [],
    map: { width: 24, height: 16, doors: [{ id: "front" }], labels: [{ text: "Mill" }] },
    creatures: [{ name: "Mira", pronoun: "she", team: "heroes" }, { name: "Bram", hp: 44 }, { id: "ogre" }],
    hazards: [{ id: "twister" }, { id: "ash" }],
  });
  expect(run(scenario, { seed: "42" }).digest).toBe(replay.digest);
}

test("a version 1 scenario opens whole, with its rules file", () => {
  expectWhole(loadFile(path("scenario.yaml")));
});

test("a version 1 link holds the scenario, its comments, the seed and the moment", () => {
  const { text, ...rest } = readLink(read("link.txt"));
  expect(rest).toEqual({ version: 1, seed: "42", moment: 2, digest: replay.digest.slice(0, 16) });
  expect(text).toContain("# The GM's own note");
  expectWhole(loadScenario(text));
});

test("a version 1 replay prints every line that was saved", () => {
  expectWhole(loadFile(path("fight.replay.json")));
  const { stdout } = stormgrid("run", path("fight.replay.json"));
  expect(log.filter((line) => !stdout.includes(line))).toEqual([]);
  expect(stdout).toContain(`Digest ${replay.digest}`);
});

// These hold a game as a script, as version 1 wrote one: two rounds of six are played.
const readGame = (name) => readFileSync(`test/fixtures/v1-game/${name}`, "utf8");

test.each([
  ["backup", async () => openSaved((await readBackup(new File([readGame("encounters.json")], "all"))).encounters[0])],
  ["replay", () => openText(readGame("fight.replay.json"))],
  [
    "link",
    () => {
      const { version, text, seed } = readLink(readGame("link.txt"));
      return openText(text, storedAs(version, { file: "link.yaml", text, seed }));
    },
  ],
])("a game in a version 1 %s opens where it stood", async (_, open) => {
  const { digest, rounds } = JSON.parse(readGame("fight.replay.json"));
  const app = await open();
  expect(app.digest).toBe(digest);
  expect(app.log()).toEqual(rounds.slice(0, 3).flatMap((round) => round.log));
  expect([app.now("ann"), app.now("bo")]).toMatchObject(rounds[2].creatures);
  expect(app.text()).toContain("# the ferrywoman");
  expect(app.encounter.note.value).toBeUndefined();
  app.table.accept();
  expect(app.log()).toContain(rounds[3].log[0]);
});

inBrowser("the app opens a version 1", () => {
  async function expectShown({ page, showsDigest }) {
    await showsDigest(replay.digest);
    expect(await page.getByRole("heading", { level: 1 }).innerText()).toBe("The mill at Åsen");
    expect(await page.getByLabel("Seed").inputValue()).toBe("42");
  }

  test("link, at its moment", async () => {
    const app = await openApp();
    await app.page.goto(pathToFileURL("dist/index.html") + read("link.txt").trim());
    await expectShown(app);
    expect(await app.page.locator(".where").innerText()).toContain("Round 2");
  });

  test("replay, and saves it as a web page that plays", async () => {
    const app = await openApp({ reducedMotion: "reduce" });
    await app.pick(path("fight.replay.json"));
    await expectShown(app);
    await app.button("Share").click();
    const download = app.page.waitForEvent("download");
    await app.page.getByRole("button", { name: /^Web page/ }).click();
    const file = saved("", "mill.html");
    await (await download).saveAs(file);
    await expectShown(await openApp({ url: pathToFileURL(file).href, reducedMotion: "reduce" }));
  });

  test("backup", async () => {
    const app = await openApp();
    await app.pick(path("encounters.json"));
    await app.page.getByText("1 encounter brought back").waitFor();
    await app.button("Encounters").click();
    await app.page.getByRole("button", { name: /^The mill at Åsen/ }).click();
    await expectShown(app);
  });

  test("browser's own storage, and comes back to its last encounter", async () => {
    await expectShown(await openAfterUpgrade(JSON.parse(read("storage.json"))));
  });
});
