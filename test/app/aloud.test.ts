import { readFileSync } from "node:fs";
import { afterEach, expect, test } from "vitest";
import { logMarkdown } from "../../src/app/export/log-file.ts";
import { replayFile, sharedOf } from "../../src/app/export/shared-fight.ts";
import { aloudLineAt, aloudRound, eventsOfLine, logVoice, spokenLine } from "../../src/app/log/aloud.ts";
import { intervene } from "../../src/app/table/what-if.ts";
import { rollsIn } from "../../src/engine/rolls/names.ts";
import { digestOf } from "../../src/index.ts";
import { openText } from "../support/encounter.ts";

const FARM = readFileSync("scenarios/farm.yaml", "utf8");
const linesOf = (fight) => fight.timeline.rounds.flatMap((_, round) => aloudRound(fight, round).lines);

afterEach(() => {
  logVoice.value = "aloud";
});

test("each step goes to the end of the next line to read, and clicking a line makes it the current one", async () => {
  const { fight, playback } = (await openText(FARM)).encounter;
  const lines = linesOf(fight.value);
  const stepped = [aloudLineAt(fight.value, playback.line.value)];
  for (const _ of lines.slice(1)) {
    playback.stepLine(1);
    stepped.push(aloudLineAt(fight.value, playback.line.value));
  }
  expect(stepped).toEqual(lines.toSorted((a, b) => a.last - b.last));
  expect(lines.length).toBeLessThan(fight.value.timeline.lines.length);
  for (const line of lines) {
    playback.showLine(fight.value.timeline.lines[line.last]);
    expect(spokenLine(fight.value, playback.line.value)).toBe(line.text);
  }
});

test("What if has the rolls of all that a joined line tells", async () => {
  const fight = (await openText(FARM)).encounter.fight.value;
  const { last } = linesOf(fight).find(({ text }) => /Mira and Bram/.test(text));
  const rolledOn = () => rollsIn(eventsOfLine(fight, last)).map(({ on }) => on);
  expect(rolledOn()).toEqual(["mira", "bram"]);
  logVoice.value = "rolls";
  expect(rolledOn()).toEqual(["bram"]);
});

test("the saved log and the screen reader's line follow the choice", async () => {
  const fight = (await openText(FARM)).encounter.fight.value;
  expect(logMarkdown(fight)).toMatch(/^# Tornado at Harrow Farm\n\n## At the start\n\n- A tornado touches down/);
  expect(logMarkdown(fight)).not.toMatch(/d20|\[/);
  logVoice.value = "rolls";
  expect(logMarkdown(fight)).toContain("d20");
  expect(spokenLine(fight, 0)).toBe("The tornado touches down at [3, 16].");
});

test("a what-if branch is told as it now goes", async () => {
  const { encounter } = await openText(FARM);
  intervene(encounter, { do: "damage", on: "ione", amount: 11 });
  await expect.poll(() => linesOf(encounter.fight.value).map(({ text }) => text)).toContain("Ione takes 11 damage.");
});

test("a replay that today's rules would play otherwise is told from what it saved", async () => {
  const { encounter } = await openText(FARM);
  const saved = JSON.parse(replayFile(sharedOf(encounter, encounter.fight.value)));
  const text = JSON.stringify(saved).replace("seed: harrow-973", "seed: other");
  const fight = (await openText(text, { file: "old.replay.json" })).encounter.fight.value;
  expect([fight.isRecorded, fight.digest]).toEqual([true, digestOf(encounter.fight.value.worlds)]);
  const told = fight.timeline.lines.flatMap(({ round }, i) => (round > 0 ? [spokenLine(fight, i)] : []));
  expect(told).not.toContain(undefined);
  expect(logMarkdown(fight)).toMatch(/Mira [^\n]*loses 56 hit points/);
  expect(logMarkdown(fight)).not.toMatch(/d20|\[|GM/);
});
