import { expect, test } from "vitest";
import { loadScenario } from "../../src/index.ts";
import { openText } from "../support/encounter.ts";

// A long text is not parsed again after an edit, so what is on show has to equal what a reload would read.

const walls = Array.from(
  { length: 1500 },
  (_, i) => `    - [[${i % 50}, ${Math.floor(i / 50) + 5}], [${(i % 50) + 1}, ${Math.floor(i / 50) + 5}]]`,
);
const TEXT = `# A large map.\nrules: dnd5e\nrounds: 1\nmap:\n  width: 50\n  height: 40\n  walls:\n${walls.join("\n")}\ncreatures:\n  - { id: ann, at: [1, 1] }\n`;

test("edits to a large map, and one that is refused among them, give the scenario that its text loads as", async () => {
  const { encounter, text } = await openText(TEXT);
  const made = [
    (file) =>
      file.push(
        ["map", "walls"],
        [
          [3, 0],
          [3, 2],
        ],
      ),
    (file) => file.set(["creatures", 0, "hp"], "lots"),
    (file) => file.push(["creatures"], { id: "007", name: "null", at: [70, 1] }),
    (file) => file.splice(["map", "walls"], 7, 1),
  ].map((change) => encounter.edit(change));
  expect(made).toEqual([true, false, true, true]);
  expect(encounter.scenario.value.warnings[0].line).toBeGreaterThan(1500);
  expect(encounter.scenario.value).toEqual(loadScenario(text(), { file: "fight.yaml" }));
});

test("the start of an edited map is on show at once, and its fight follows", async () => {
  const { encounter } = await openText(TEXT);
  encounter.edit((file) => file.set(["creatures", 0, "at"], [2, 2]));
  expect([encounter.fight.value.digest, encounter.playback.pose.value.creatures[0].at]).toEqual(["", [2, 2]]);
  await encounter.idle();
  expect(encounter.fight.value.digest).toHaveLength(64);
});
