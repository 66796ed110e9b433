import { expect, onTestFinished, test } from "vitest";
import { EncounterSafety } from "../../src/app/advice/encounter-safety.ts";
import { safetyAt } from "../../src/index.ts";
import { openText } from "../support/encounter.ts";

const TEXT = `rules: square-d20
rounds: 2
map: {rows: ["..#.", "o..."]}
creatures:
  # The scout.
  - {id: mira, at: [3, 0], hp: 50, tactic: still}
  - {id: bram, at: [3, 1], hp: 50, tactic: still}
hazards: [{kind: tornado, at: [0, 0], size: 2, speed: 0, start: 2}]
`;

async function open() {
  const opened = await openText(TEXT);
  const safety = new EncounterSafety(opened.encounter, opened.table);
  onTestFinished(safety.close);
  const settled = async () => {
    await opened.encounter.idle();
    await safety.question.value.settled;
    return safety.map.value;
  };
  safety.isOn.value = true;
  return { ...opened, safety, settled };
}

test("moving the map's own creature keeps it, as does another measure", async () => {
  const { safety, settled, text, encounter } = await open();
  const map = await settled();
  expect(map).toMatchObject({ creature: "mira", ended: "budget" });
  for (const at of [
    [2, 0],
    [3, 1],
    [3, 0],
  ])
    expect(safety.put(at)).toBe(false);
  expect(safety.put([0, 1])).toBe(true);
  safety.measure.value = "dead";
  expect(await settled()).toBe(map);
  expect(text()).toBe(TEXT.replace("at: [3, 0]", "at: [0, 1]"));
  encounter.undo();
  expect(text()).toBe(TEXT);
});

test("any other change drops it at once, and undo brings it back", async () => {
  const { safety, settled, encounter } = await open();
  const map = await settled();
  encounter.edit((file) => file.set(["creatures", 1, "at"], [2, 1]));
  await encounter.idle();
  expect(safety.map.value).toBeUndefined();
  expect(safetyAt(await settled(), [2, 1])).toEqual({ state: "blocked", by: "creature" });
  encounter.undo();
  expect(await settled()).toBe(map);
});

test("a variant on show has its own map, on which nobody can be put", async () => {
  const { safety, settled, encounter } = await open();
  encounter.look({ label: "a variant", change: (file) => file.set(["hazards", 0, "at"], [9, 9]) });
  expect(safetyAt(await settled(), [0, 0]).damage.value).toBe(0);
  expect(safety.put([0, 0])).toBe(false);
});

test("in a game, putting is the GM's move and keeps the map, and any other move starts it again", async () => {
  const { safety, settled, table, now, text } = await open();
  table.start();
  const map = await settled();
  expect(safety.put([0, 1])).toBe(true);
  expect([now("mira").at, text()]).toEqual([[0, 1], TEXT]);
  expect(await settled()).toBe(map);
  table.move({ do: "damage", on: "mira", amount: 999 });
  table.accept();
  expect((await settled()).creature).toBe("bram");
});

test("it waits while hidden, stays stopped until it is asked to go on, and can then play twice as many", async () => {
  const { safety, settled } = await open();
  const question = safety.question.value;
  safety.isHidden.value = true;
  await question.settled;
  expect([safety.map.value, question.progress.value]).toEqual([undefined, undefined]);
  safety.isHidden.value = false;
  expect(question.progress.value).toBe(0);
  question.cancel();
  await settled();
  for (const isHidden of [true, false]) safety.isHidden.value = isHidden;
  expect(question.progress.value).toBeUndefined();
  safety.sharpen();
  const { budget } = await settled();
  safety.sharpen();
  expect(await settled()).toMatchObject({ budget: 2 * budget, ended: "budget" });
});
