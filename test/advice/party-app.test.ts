import { expect, onTestFinished, test } from "vitest";
import { EncounterAdvice } from "../../src/app/advice/encounter-advice.ts";
import { fileText } from "../../src/app/encounter/content.ts";
import { EncounterOdds } from "../../src/app/odds/encounter-odds.ts";
import { openText } from "../support/encounter.ts";

// The tornado sweeps rows 1 and 2 after both have had their turns. Their routes keep them where they are.
const TEXT = `rules: square-d20
rounds: 1
map: {width: 8, height: 4}
creatures:
  # The scout.
  - {id: mira, at: [4, 1], hp: 5, initiative: 20, route: [[4, 1]]}
  - {id: bram, at: [6, 2], hp: 5, initiative: 15, route: [[6, 2]]}
hazards: [{kind: tornado, at: [0, 1], size: 2, speed: 10, heading: east, initiative: 1, lasts: 1}]
`;

const STILL = TEXT.replace(/route: \[\[.*?\]\]/g, "tactic: still");

const open = async (text = TEXT) => withAdvice(await openText(text));

function withAdvice(opened) {
  const odds = new EncounterOdds(opened.encounter);
  const party = new EncounterAdvice(opened.encounter, opened.table, odds);
  onTestFinished(() => {
    party.close();
    odds.close();
  });
  party.effort.value = 0.05;
  party.within.value = "1";
  party.keepTactics.value = true;
  const ask = async () => {
    party.ask();
    await party.question.settled;
    return party.advice.value;
  };
  return { ...opened, party, ask };
}

test("advice is only a view until it is applied, which is one step to undo and keeps the comments", async () => {
  const { encounter, party, ask, text } = await open(STILL);
  const before = text();
  const advice = await ask();
  party.watch();
  await encounter.idle();
  expect(encounter.fight.value.scenario.creatures.map(({ at }) => at)).toEqual(advice.moves.map(({ to }) => to));
  expect([text(), party.advice.value]).toEqual([before, advice]);

  expect(party.apply()).toBe(true);
  await encounter.idle();
  expect(encounter.scenario.value.creatures.map(({ at }) => at[1])).toEqual([0, 3]);
  expect(text()).toContain("# The scout.");
  expect([encounter.view.value, party.advice.value]).toEqual([undefined, undefined]);
  expect(party.taken.value).toMatch(/a death falls/);
  encounter.undo();
  expect([text(), party.advice.value, party.taken.value]).toEqual([before, advice, undefined]);
});

test("an edit stops the search, and its answer cannot be applied", async () => {
  const { encounter, party } = await open();
  party.ask();
  encounter.edit((file) => file.set(["creatures", 0, "hp"], 9));
  await party.question.settled;
  expect([party.advice.value, party.question.progress.value, party.apply()]).toEqual([undefined, undefined, false]);
});

test("at the table, each walk is a move of the game in its creature's own turn, and the text stays", async () => {
  const { encounter, table, party, ask, text } = await open();
  table.start();
  table.accept();
  const played = table.scenario.value.game.steps;
  const [mira, bram] = (await ask()).moves;
  const places = () => table.world.value.creatures.map(({ at }) => at);
  party.apply();
  expect(places()).toEqual([mira.to, [6, 2]]);
  expect(table.scenario.value.game.steps.slice(0, played.length)).toEqual(played);
  expect([party.coming.value, party.due.value, text()]).toEqual([[bram], undefined, TEXT]);

  encounter.undo();
  expect(table.scenario.value.game.steps).toEqual(played);
  encounter.redo();
  table.accept();
  expect(party.walk()).toBe(true);
  expect([places(), party.coming.value]).toEqual([[mira.to, bram.to], []]);
  table.takeBack();
  expect(party.due.value).toEqual(bram);
  table.accept();
  expect(party.coming.value).toEqual([]);
});

/** Mira has made her advised walk, and Bram's is still to come. */
async function following() {
  const opened = await open();
  opened.table.start();
  opened.table.accept();
  const [, bram] = (await opened.ask()).moves;
  opened.party.apply();
  return { ...opened, bram };
}

test("advice that is being followed outlives a reload, a file, and leaving the table", async () => {
  const { encounter, table, party, reload, bram } = await following();
  const file = fileText(encounter.content.value, encounter.scenario.value);
  for (const other of [withAdvice(await reload()), await open(file)]) {
    expect(other.party.coming.value).toEqual([bram]);
    other.table.accept();
    expect([other.party.walk(), other.now("bram").at]).toEqual([true, bram.to]);
  }
  table.leave();
  expect(party.coming.value).toEqual([]);
  table.resume();
  expect(party.coming.value).toEqual([bram]);
  table.start();
  expect(party.coming.value).toEqual([]);
});

test("to stop following advice is a step to undo", async () => {
  const { encounter, party, bram } = await following();
  party.stopFollowing();
  expect([party.coming.value, party.taken.value]).toEqual([[], undefined]);
  encounter.undo();
  expect(party.coming.value).toEqual([bram]);
});

test("advice is dropped with the turn that it was asked in, and does not return when the game goes on", async () => {
  const { table, party } = await following();
  table.takeBack();
  expect(party.coming.value).toHaveLength(2);
  table.takeBack();
  table.accept();
  expect(party.coming.value).toEqual([]);
});

test("after an edit the walks stay, and are known to be from before it", async () => {
  const { encounter, party, bram } = await following();
  expect(party.isEditedSince.value).toBe(false);
  encounter.edit((file) => file.set(["hazards", 0, "speed"], 3));
  expect([party.coming.value, party.isEditedSince.value]).toEqual([[bram], true]);
  encounter.undo();
  expect(party.isEditedSince.value).toBe(false);
});

test("while the text has an error, advice is not applied and the draft stays", async () => {
  const { encounter, party, ask, text } = await open(STILL);
  await ask();
  expect(() => encounter.editText(`${STILL}oops: [`)).toThrow();
  expect([party.apply(), text(), encounter.content.value.draft]).toEqual([false, STILL, `${STILL}oops: [`]);
  expect(encounter.failure.value).toMatch(/The text has an error/);
});
