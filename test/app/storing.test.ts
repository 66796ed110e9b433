import { describe, expect, test } from "vitest";
import { withLastEditAsDraft } from "../../src/app/encounter/saved.ts";
import { replayFile, sharedOf } from "../../src/app/export/shared-fight.ts";
import { renamed } from "../../src/app/keep/rename.ts";
import { rowsOf } from "../../src/app/keep/rows.ts";
import { MILL } from "../support/editor.ts";
import { openSaved } from "../support/encounter.ts";
import { profile } from "../support/store.ts";

const setName = ({ encounter }, name) => encounter.edit((file) => file.set(["name"], name));
const names = async ({ store }) => (await store.list()).map(({ name }) => name).sort();

async function storedMill(options) {
  const browser = profile(options);
  const tab = browser.tab();
  const app = await tab.openText(MILL);
  await tab.store.list();
  return { browser, tab, app };
}

async function nextPage(browser) {
  const tab = browser.tab();
  return { ...tab, copies: await tab.store.recover() };
}

describe("a page that closes before the database has its changes", () => {
  test("leaves its game, its draft and its history to the next", async () => {
    const { browser, tab, app } = await storedMill();
    tab.state.database = "stuck";
    app.table.start();
    app.table.accept();
    expect(() => app.encounter.editText(`${MILL}wind: [`)).toThrow();
    expect(tab.store.writeJournal()).toBe(true);

    const next = await nextPage(browser);
    const { encounter } = await next.reopen(app.id);
    expect(encounter.content.value).toEqual(app.encounter.content.value);
    for (const one of [encounter, app.encounter, encounter, app.encounter]) one.undo();
    expect(encounter.content.value).toEqual(app.encounter.content.value);
    expect([await names(next), Object.keys(browser.web)]).toEqual([["The mill"], []]);
  });

  test("makes no copy if the database got some or all of them after all", async () => {
    const { browser, tab, app } = await storedMill();
    setName(app, "One");
    const first = tab.store.list();
    await Promise.resolve();
    setName(app, "Two");
    tab.store.writeJournal();
    const left = { ...browser.web };
    await first;
    await tab.store.list();
    Object.assign(browser.web, left);
    expect(await names(await nextPage(browser))).toEqual(["Two"]);
  });

  test("writes over nothing that another tab has stored since", async () => {
    const { browser, tab, app } = await storedMill();
    const other = browser.tab();
    setName(await other.reopen(app.id), "Theirs");
    await other.store.list();
    tab.state.database = "stuck";
    setName(app, "Mine");
    tab.store.writeJournal();
    const next = await nextPage(browser);
    expect(await names(next)).toEqual(["Mine", "Theirs"]);
    expect((await next.store.get(next.copies.get(app.id))).name).toBe("Mine");
  });

  test("says so if the history does not fit, and still leaves the text", async () => {
    const { browser, tab, app } = await storedMill({ journalRoom: 2000 });
    tab.state.database = "stuck";
    for (let i = 0; i < 50; i++) setName(app, `Mill ${i}`);
    expect(tab.store.writeJournal()).toBe(false);
    expect(await names(await nextPage(browser))).toEqual(["Mill 49"]);
  });

  test("can leave an edit that does not play, which becomes a draft", async () => {
    const { tab, app } = await storedMill();
    // Only the fight shows how many dice the collision has.
    const rolls = { attack: 20, "throw-direction": 3, "throw-distance": 2, collision: 3 };
    const pins = Object.entries(rolls).map(([roll, value]) => ({ roll, value }));
    const typed = `${MILL.replace("height: 20", "height: 20, walls: [[[28, 0], [28, 20]]]")}pins: ${JSON.stringify(pins)}\n`;
    const saves = [];
    tab.store.save = (one) => saves.push(one);
    app.encounter.editText(typed);
    const [saved] = saves;
    await expect(openSaved(saved)).rejects.toThrow("cannot show 3");
    const { encounter, text } = await openSaved(withLastEditAsDraft(saved));
    expect([text(), encounter.content.value.draft]).toEqual([MILL, typed]);
  });
});

test("what a broken database refuses stays in the list, and is stored once it works", async () => {
  const { browser, tab, app } = await storedMill();
  tab.state.database = "broken";
  setName(app, "The weir");
  expect([await names(tab), [...tab.store.unsaved.value]]).toEqual([["The weir"], [app.id]]);
  tab.state.database = "working";
  await tab.openText(MILL);
  expect([await names(tab), tab.store.unsaved.value.size]).toEqual([["The mill", "The weir"], 0]);
  expect(browser.stored.get(app.id).name).toBe("The weir");
});

test("opening an encounter stores nothing, and so is no change to another tab", async () => {
  const { browser, tab, app } = await storedMill();
  const before = browser.stored.get(app.id);
  const other = browser.tab();
  await other.reopen(app.id);
  await other.store.list();
  expect(browser.stored.get(app.id)).toEqual(before);
  setName(app, "The weir");
  expect(await names(tab)).toEqual(["The weir"]);
});

test("redo outlives a reload, though the content is as it was stored", async () => {
  const { browser, tab, app } = await storedMill();
  setName(app, "The weir");
  app.encounter.undo();
  await tab.store.list();
  const { encounter } = await browser.tab().reopen(app.id);
  encounter.redo();
  expect(encounter.scenario.value.name).toBe("The weir");
});

test("typing in one encounter and then in another can be undone in each, also after a refused edit", async () => {
  const { browser, tab, app } = await storedMill();
  app.encounter.editText(`${MILL}# one\n`, { group: "text" });
  const second = await tab.openText(`${MILL}# two\n`);
  second.encounter.editText(MILL.slice(0, MILL.indexOf("creatures")), { group: "text" });
  second.encounter.look({ label: "a variant", change: (file) => file.set(["rounds"], 2) });
  await second.encounter.idle();
  expect(second.encounter.edit((file) => file.set(["rounds"], "many"))).toBe(false);
  await tab.store.list();
  for (const [{ id }, text] of [
    [app, MILL],
    [second, `${MILL}# two\n`],
  ]) {
    const { encounter } = await browser.tab().reopen(id);
    encounter.undo();
    expect(encounter.content.value.source.text).toBe(text);
  }
});

test("a seed that is typed on a gallery fight is stored, and one that is rolled is not", async () => {
  const tab = profile().tab();
  const { encounter } = await tab.openText(MILL, false);
  encounter.reseed("rolled");
  expect(await tab.store.list()).toEqual([]);
  encounter.reseed("typed", { keeps: true });
  expect(await tab.store.list()).toMatchObject([{ source: { seed: "typed" } }]);
});

describe("a stored replay", () => {
  async function storedReplay() {
    const { encounter } = (await storedMill()).app;
    const text = replayFile(sharedOf(encounter, encounter.fight.value));
    const tab = profile().tab();
    return { text, tab, app: await tab.openText(text) };
  }

  test.each([
    ["a reroll", ({ encounter }) => encounter.reseed("other")],
    ["an edit", (app) => setName(app, "The weir")],
    ["a game", ({ table }) => table.start()],
  ])("stays as it is after %s", async (_, change) => {
    const { text, tab, app } = await storedReplay();
    change(app);
    expect(await tab.store.list()).toHaveLength(2);
    expect(await tab.store.get(app.id)).toMatchObject({ source: { text }, game: undefined });
  });

  test("is the same replay under a new name", async () => {
    const { text, tab, app } = await storedReplay();
    const { source, name } = renamed(await tab.store.get(app.id), "Friday");
    expect(name).toBe("Friday");
    expect(JSON.parse(source.text).rounds).toEqual(JSON.parse(text).rounds);
  });
});

test("a new name changes one line, and can be undone", async () => {
  const { tab, app } = await storedMill();
  const { encounter, text } = await openSaved(renamed(await tab.store.get(app.id), "Friday"));
  expect(text()).toBe(MILL.replace("The mill", "Friday"));
  encounter.undo();
  expect(text()).toBe(MILL);
});

test("a new name is refused while the text has an error, since mending it would bring the old name back", async () => {
  const { tab, app } = await storedMill();
  expect(() => app.encounter.editText(`${MILL}\nrounds: [`)).toThrow();
  const saved = await tab.store.get(app.id);
  expect(() => renamed(saved, "Friday")).toThrow("The text has an error");
});

test("rows of one name are told apart", async () => {
  const { tab, app } = await storedMill();
  const first = await tab.store.get(app.id);
  app.table.start();
  expect(rowsOf([await tab.store.get(app.id), first])).toMatchObject([
    { title: "The mill (2)", facts: "at the table in round 1 · 1 change · fight.yaml" },
    { title: "The mill", facts: "fight.yaml" },
  ]);
});
