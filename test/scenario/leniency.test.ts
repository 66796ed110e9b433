import { describe, expect, test } from "vitest";
import { loadForecast, loadScenario, run } from "../../src/index.ts";
import { fragmentOf, readLink } from "../../src/replay/link.ts";
import { selfContained } from "../../src/replay/pack.ts";
import { recordingOf } from "../../src/replay/recording.ts";
import { saved, stormgrid } from "../support/cli.ts";
import { refusal } from "../support/table.ts";

// What version 1 accepted and is no longer valid.

/** A tornado that stands on a creature, and hits. */
const fight = (tornado = {}, more = {}) => ({
  rules: "square-d20",
  rounds: 2,
  map: { width: 9, height: 9 },
  creatures: [{ id: "a", at: [4, 4], hp: 900, tactic: "still" }],
  hazards: [{ kind: "tornado", at: [4, 4], speed: 0, attack: 99, lasts: "1d4+1", ...tornado }],
  ...more,
});
const dazed = (more) => ({ conditions: [{ id: "dazed", ...more }] });
const IDLE = { hazards: { tornado: { fallPer: 2 } } };
const dropped = (warnings) => warnings.filter(({ message }) => message.endsWith(", so it is dropped"));

describe.each([
  ["an idle key", fight({ fallPer: 2 }), fight(), "hazards[0].fallPer: does nothing"],
  ["an idle house rule", fight({}, { houseRules: IDLE }), fight(), "tornado.fallPer: does nothing"],
  ["an idle setting", fight({}, { houseRules: { settings: { dyingDc: 5 } } }), fight(), "dyingDc: does nothing"],
  [
    "an idle key of weather",
    fight({}, { weather: { kind: "rain", snowHours: 2 } }),
    fight({}, { weather: "rain" }),
    "snowHours: does nothing",
  ],
  ["a negative throw", fight({ throw: -3 }), fight(), "throw: cannot be negative"],
  ["negative dice for a miss", fight({ onMiss: { damage: "1d4-9" } }), fight(), "onMiss.damage: cannot be negative"],
  ["a negative duration", fight(dazed({ rounds: -3 })), fight(dazed({})), "conditions[0].rounds: cannot be negative"],
  [
    "a negative stage",
    fight(dazed({ rounds: 1, easesTo: [{ intensity: "low", rounds: -3 }] })),
    fight(dazed({ rounds: 1 })),
    "easesTo[0].rounds: cannot be negative",
  ],
  ["a pin that its dice cannot show", fight({}, { pins: [{ roll: "lasts", value: 9 }] }), fight(), "1d4 cannot show 9"],
  ["a pin that turns out not to fit", fight({}, { pins: [{ on: "a", value: 5000 }] }), fight(), "cannot show 5000"],
])("%s", (_, file, without, message) => {
  test("is refused in a file that states no version, or the current one", () => {
    expect(refusal(file)).toContain(message);
    expect(refusal({ ...file, version: 2 })).toContain(message);
  });

  test("is dropped with a warning from a file of version 1, or one that was stored by it", () => {
    for (const scenario of [loadScenario({ ...file, version: 1 }), loadScenario(file, { version: 1 })]) {
      const { digest, warnings } = run(scenario);
      expect([digest, dropped(warnings).length]).toEqual([run(loadScenario(without)).digest, 1]);
    }
  });
});

test("a file's own version wins over that of what held it", () => {
  expect(() => loadScenario(fight({ throw: -3 }, { version: 2 }), { version: 1 })).toThrow("cannot be negative");
});

test("what version 1 refused too is still refused", () => {
  expect(refusal(fight({}, { version: 1, pins: [{ roll: "attack", value: 27 }] }))).toContain("1d20 cannot show 27");
});

describe("a rules file", () => {
  const load = (rulesVersion, version?) =>
    loadScenario(fight({}, { version, houseRules: "table.yaml" }), {
      readRules: () => JSON.stringify({ ...IDLE, version: rulesVersion }),
    });

  test("goes by its own version, or else its scenario's, and its warning names it", () => {
    for (const { warnings } of [load(1), load(1, 2), load(undefined, 1)])
      expect(dropped(warnings)).toMatchObject([{ message: expect.stringMatching(/^table.yaml, line 1: .*fallPer/) }]);
    expect(() => load(undefined)).toThrow("table.yaml, line 1");
    expect(() => load(2, 1)).toThrow("table.yaml, line 1");
  });

  test("may have a key that only the scenario gives a use", () => {
    expect(loadScenario(fight({ fall: "1d6" }, { houseRules: IDLE })).warnings).toEqual([]);
  });
});

describe("what version 1 shared", () => {
  const text = JSON.stringify(fight({ fallPer: 2 }));

  test("a link opens, and says its version when it is saved or shared again", () => {
    const fragment = fragmentOf({ text, seed: "1", moment: 0, digest: "0123456789abcdef" });
    const open = (link) => loadScenario(link.text, { version: link.version });
    expect(() => open(readLink(fragment))).toThrow("does nothing");
    const again = loadScenario(selfContained(text, open(readLink(fragment.replace("v=2", "v=1"))), "1"));
    expect([again.version, dropped(again.warnings).length]).toEqual([1, 1]);
  });

  test("a replay still plays", () => {
    const recording = recordingOf(text, run(loadScenario(fight())).snapshots, [[], [], []]);
    const replay = (version) => stormgrid("run", saved(JSON.stringify({ ...recording, version }), "replay.json"));
    expect(replay(1).stdout).toContain("Today's rules still give this result.");
    expect(replay(2).stderr).toMatch(/fallPer: does nothing [^,]*$/);
  });
});

test("a forecast with no map drops an idle house rule only if it is of version 1", () => {
  const file = { rules: "square-d20", houseRules: IDLE, forecast: { days: 1 } };
  expect(() => loadForecast(file)).toThrow("fallPer: does nothing");
  for (const { warnings } of [loadForecast({ ...file, version: 1 }), loadForecast(file, { version: 1 })])
    expect(dropped(warnings)).toHaveLength(1);
});
