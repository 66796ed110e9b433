import { describe, expect, test } from "vitest";
import { newEncounter, picturesIn } from "../../src/app/encounter/saved.ts";
import { pageWith } from "../../src/app/export/page-file.ts";
import { linkFragment, replayFile, scenarioFile, sharedOf, timeAt } from "../../src/app/export/shared-fight.ts";
import { JOBS } from "../../src/app/import/jobs.ts";
import { readBackup, writeBackup } from "../../src/app/keep/backup-file.ts";
import { readLink } from "../../src/replay/link.ts";
import { LIMITS } from "../../src/scenario/limits.ts";
import { MILL } from "../support/editor.ts";
import { openSaved, openText } from "../support/encounter.ts";
import { profile } from "../support/store.ts";

const withPicture = (key) => MILL.replace("height: 20", `height: 20, picture: {image: ${key}, to: [30, 20]}`);
const png = (content) => new Blob([content], { type: "image/png" });
const asFile = (content, name = "all.json") => new File([content], name);
const savedOf = (app) => app.stored.get(app.encounter.id.value);

async function playedGame() {
  const app = await openText(MILL);
  app.table.start();
  app.table.accept();
  app.table.move({ do: "damage", on: "bo", amount: 7 });
  app.table.takeBack();
  app.table.move({ do: "damage", on: "bo", amount: 9 });
  return app;
}

describe("a backup", () => {
  test.each([
    ["as it was written", (text) => text],
    ["after a formatter", (text) => JSON.stringify(JSON.parse(text), null, 2)],
  ])("gives back a waiting game, a draft, the date and every undo, %s", async (_, laidOut) => {
    const app = await playedGame();
    app.table.leave();
    expect(() => app.encounter.editText(`${MILL}wind: [`)).toThrow();
    const text = await (await writeBackup([{ ...savedOf(app), savedAt: 1234 }], async () => undefined)).text();
    const { encounters } = await readBackup(asFile(laidOut(text)));

    const { store } = profile().tab();
    expect([await store.addMissing(encounters), await store.addMissing([savedOf(app)])]).toEqual([1, 0]);
    const [stored] = await store.list();
    expect(stored.savedAt).toBe(1234);
    const { encounter } = await openSaved(stored);
    while (app.encounter.canUndo.value) {
      expect(encounter.content.value).toEqual(app.encounter.content.value);
      for (const one of [encounter, app.encounter]) one.undo();
    }
    expect(encounter.canUndo.value).toBe(false);
  });

  test("holds each picture once, also one that only undo can reach", async () => {
    const [a, b] = [await openText(withPicture("stored-5-old")), await openText(withPicture("stored-5-new"))];
    a.encounter.edit((file) => file.set(["map", "picture", "image"], "stored-5-new"));
    expect(picturesIn(savedOf(a))).toEqual(["stored-5-new", "stored-5-old"]);
    const file = await writeBackup([a, b].map(savedOf), async (key) => png(key));
    expect((await file.text()).match(/data:image/g)).toHaveLength(2);
    const { pictures } = await readBackup(asFile(file));
    expect(await pictures.get("stored-5-old").text()).toBe("stored-5-old");
  });

  test("can be larger than one import", async () => {
    const name = "x".repeat(LIMITS.importBytes / 20);
    const many = Array(21).fill({ ...newEncounter({ file: "a.yaml", text: MILL }, true), name });
    const file = asFile(await writeBackup(many, async () => undefined));
    expect(file.size).toBeGreaterThan(LIMITS.importBytes);
    expect((await readBackup(file)).encounters).toHaveLength(21);
  });

  test("of version 1 has its pictures taken out of its texts", async () => {
    const one = { name: "The mill", source: { file: "a.yaml", text: withPicture('"data:image/png;base64,AAAA"') } };
    const text = JSON.stringify({ stormgrid: "encounters", version: 1, encounters: [one, one] });
    const { encounters, pictures } = await readBackup(asFile(text));
    expect(encounters.map(picturesIn)).toEqual([[...pictures.keys()], [...pictures.keys()]]);
    expect(pictures.size).toBe(1);
  });

  test("that is cut short is refused, wherever the cut is", async () => {
    const text = await (await writeBackup([savedOf(await playedGame())], async () => undefined)).text();
    for (const end of [20, text.indexOf("\n") + 1, text.length / 2, text.indexOf('],"pictures"'), text.length - 2])
      await expect(readBackup(asFile(text.slice(0, end)))).rejects.toThrow("cut short");
  });
});

describe("a link, a scenario file and a replay", () => {
  async function reopened({ encounter }) {
    await encounter.idle();
    const shared = sharedOf(encounter, encounter.fight.value);
    const { text, seed, digest } = readLink(linkFragment(shared));
    const all = [openText(text, { seed }), openText(scenarioFile(shared)), openText(replayFile(shared))];
    const apps = await Promise.all(all);
    expect(apps[0].digest.slice(0, 16)).toBe(digest);
    expect(apps[2].encounter.fight.value.isRecorded).toBe(false);
    return apps;
  }

  test("of a game hold only what was played", async () => {
    const app = await playedGame();
    for (const { log, now } of await reopened(app)) expect([log(), now("bo").hp]).toEqual([app.log(), 191]);
    expect(JSON.parse(replayFile(sharedOf(app.encounter, app.encounter.fight.value))).rounds).toHaveLength(2);
  });

  test("hold a game that waits", async () => {
    const app = await playedGame();
    app.table.leave();
    for (const { log, table, now } of await reopened(app)) {
      expect(log()).toEqual(app.log());
      table.resume();
      expect(now("bo").hp).toBe(191);
    }
  });

  test("of a variant give that fight, without the game", async () => {
    const app = await playedGame();
    const change = (file) => file.set(["creatures", 0, "at"], [3, 5]);
    app.encounter.look({ label: "a variant", seed: "other", change, fromTheStart: true });
    for (const { digest, encounter } of await reopened(app))
      expect([digest, encounter.content.value.game]).toEqual([app.encounter.fight.value.digest, undefined]);
  });

  test("of an example that plays on from a game give the game as it stands", async () => {
    const app = await playedGame();
    const played = app.log();
    app.encounter.look({ label: "an example", seed: "other" });
    for (const { log } of await reopened(app)) expect(log()).toEqual(played);
    expect(sharedOf(app.encounter, app.encounter.fight.value).isGameInsteadOfView).toBe(true);
  });

  test("keep the moment", async () => {
    const { encounter } = await openText(MILL);
    const { timeline } = encounter.fight.value;
    for (const time of [0, timeline.rounds[3].start + 0.25, timeline.duration]) {
      encounter.playback.seek(time);
      const shared = sharedOf(encounter, encounter.fight.value);
      for (const { moment } of [readLink(linkFragment(shared)), JSON.parse(replayFile(shared))])
        expect(timeAt(timeline, moment)).toBeCloseTo(time, 2);
    }
  });
});

describe("Open", () => {
  const read = (...files) => JOBS.read(files);

  test("takes an exported web page, and names any other", async () => {
    const source = { file: "mill.replay.json", text: `${MILL}# </script>` };
    const page = pageWith('<script>const tag = \'<script type="application/json" id="opened">\'</script>', source);
    expect((await read(asFile(page, "mill.html"))).source).toMatchObject(source);
    await expect(read(asFile("<!DOCTYPE html><p>Hello", "news.html"))).rejects.toThrow(/news.html.*holds no fight/);
  });

  test("takes several scenarios, and gives each the rules file", async () => {
    const scenarios = ["a", "b", "c"].map((name) => asFile(`${MILL}houseRules: home.yaml\n`, `${name}.yaml`));
    const { source, others } = await read(asFile("hazards: {}", "home.yaml"), ...scenarios);
    expect([source, ...others].map(({ file, rulesFiles }) => [file, Object.keys(rulesFiles)])).toEqual(
      scenarios.map(({ name }) => [name, ["home.yaml"]]),
    );
  });
});
