import { readFileSync } from "node:fs";
import { computed, signal } from "@preact/signals";
import { describe, expect, onTestFinished, test } from "vitest";
import { movePiece } from "../../src/app/edit/changes/pieces.ts";
import { newEncounter } from "../../src/app/encounter/saved.ts";
import { Guide, NO_PROGRESS } from "../../src/app/guide/guide.ts";
import { damageWords, intoTheCellar } from "../../src/app/guide/hints.ts";
import { GAME_NOTICES } from "../../src/app/help/credits.ts";
import { FORECAST_RULES } from "../../src/forecast/forecasters.ts";
import { loadScenario, odds } from "../../src/index.ts";
import { gameName } from "../../src/rules/game-names.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { openSaved, openText } from "../support/encounter.ts";

// The tornado crosses Bo in round 1. Ann is far from it, and Cy is in the cellar.
const TEXT = `rules: square-d20
rounds: 3
map: {width: 30, height: 20, cellars: [{from: [28, 18], to: [29, 18]}]}
creatures:
  - {id: ann, at: [2, 18], hp: 900, tactic: still}
  - {id: bo, at: [7, 3], hp: 900, tactic: still}
  - {id: cy, at: [28, 18], hp: 900, tactic: still}
hazards: [{kind: tornado, at: [0, 2], path: [[20, 2]], afterPath: lift}]
`;

const openExample = () => openSaved(newEncounter({ file: "example.yaml", text: TEXT }, false));

async function start(progress = NO_PROGRESS, stored = []) {
  const opened = await openExample();
  const [current, showsOdds] = [signal(opened.encounter), signal(false)];
  const guide = new Guide({
    encounter: () => current.value,
    showsOdds: () => showsOdds.value,
  });
  onTestFinished(() => guide.dismiss());
  guide.offer(progress, stored);
  const settled = async () => {
    await opened.encounter.idle();
    await guide.damage.settled;
  };
  const move = (id, to) => opened.encounter.edit((file, now) => movePiece(file, now, id, to)) && settled();
  const isOn = computed(() => guide.progress.value !== undefined);
  return { ...opened, guide, current, showsOdds, settled, move, isOn };
}

describe("the first steps", () => {
  test("follow what is done: a round watched, a change, and then its odds", async () => {
    const { guide, encounter, showsOdds, move } = await start();
    encounter.playback.seek(0.1);
    expect(guide.next.value).toBe("watch");
    encounter.playback.seek(Infinity);
    expect(guide.next.value).toBe("change");
    await move("bo", [29, 18]);
    expect(guide.next.value).toBe("odds");
    showsOdds.value = true;
    expect(guide.next.value).toBeUndefined();
  });

  test("a change that comes first leads to its odds, and is compared with the fight before it", async () => {
    const { guide, move } = await start();
    expect(guide.damage.answer.value).toBeUndefined();
    await move("bo", [29, 18]);
    const [{ a, b }] = guide.damage.answer.value.metrics;
    expect([guide.next.value, a.value > 10, b.value]).toEqual(["odds", true, 0]);
    await move("bo", [7, 3]);
    expect(guide.damage.answer.value.metrics).toMatchObject([{ a: { value: 0 }, b: { value: a.value } }]);
  });

  test("neither new dice nor a variant that is only looked at is a change", async () => {
    const { guide, encounter, settled } = await start();
    encounter.reseed("other");
    await settled();
    encounter.look({ label: "a variant", change: (file, now) => movePiece(file, now, "bo", [29, 18]) });
    await settled();
    expect([guide.isDone("change"), guide.damage.answer.value]).toEqual([false, undefined]);
  });

  test("are not offered to someone who has encounters, but for the example that they changed", async () => {
    const { guide, move, stored } = await start();
    await move("bo", [29, 18]);
    const [progress, ids] = [guide.progress.value, [...stored.keys()]];
    expect((await start(progress, ids)).guide.next.value).toBe("odds");
    expect((await start(progress, [...ids, "mine"])).isOn.value).toBe(false);
    expect((await start(NO_PROGRESS, ids)).isOn.value).toBe(false);
  });

  test("stay for another example, and end with an encounter of one's own", async () => {
    const { current, isOn } = await start();
    current.value = (await openExample()).encounter;
    expect(isOn.value).toBe(true);
    current.value = (await openText(TEXT)).encounter;
    expect(isOn.value).toBe(false);
  });

  test("end with a game at the table", async () => {
    const { table, isOn } = await start();
    table.start();
    expect(isOn.value).toBe(false);
  });

  test("offer a free cell of a cellar to whoever is hurt most, and nothing where there is none", async () => {
    const offered = async (text) => intoTheCellar(loadScenario(text), await odds(loadScenario(text), { trials: 50 }));
    expect(await offered(TEXT)).toMatchObject({ creature: { id: "bo" }, to: [29, 18] });
    expect(await offered(TEXT.replace("to: [29, 18]", "to: [28, 18]"))).toBeUndefined();
  });

  test.each([
    [55, "The party now loses about 55 hp a fight, down from 100."],
    [140, "The party now loses about 140 hp a fight, up from 100."],
    [97, "The party still loses about 97 hp a fight."],
  ])("call a mean damage of %i ± 5 a change from 100 only if it is clear", (mean, words) => {
    expect(damageWords({ a: { value: 100 }, b: { value: mean }, difference: { lo: mean - 105, hi: mean - 95 } })).toBe(
      words,
    );
  });
});

test("Help has the README's notices of the games, word for word", () => {
  const readme = readFileSync("README.md", "utf8").replace(/\s+/g, " ");
  for (const notice of GAME_NOTICES) expect(readme).toContain(notice);
});

test("every ruleset and forecast has a short name of its own, which is not its id", () => {
  const ids = [...new Set([...RULESETS.map(({ id }) => id), ...FORECAST_RULES])];
  expect(new Set([...ids, ...ids.map(gameName)]).size).toBe(2 * ids.length);
  for (const id of ids) expect(gameName(id).length).toBeLessThan(30);
});
