import { CompletionContext } from "@codemirror/autocomplete";
import { EditorState } from "@codemirror/state";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { complete } from "../../src/app/edit/text/completion.ts";
import { PAUSES, Typing } from "../../src/app/edit/text/typing.ts";
import { scenarioJsonSchema } from "../../src/app/json-schema.ts";
import { loadScenario } from "../../src/index.ts";
import { MILL } from "../support/editor.ts";
import { openText } from "../support/encounter.ts";

async function openTyping(text = MILL) {
  const opened = await openText(text);
  return { ...opened, typing: new Typing(opened.encounter) };
}

describe("typing", () => {
  test("is undone back to the last pause, also after a reload", async () => {
    const { typing, text, reload } = await openTyping();
    vi.useFakeTimers();
    onTestFinished(() => vi.useRealTimers());
    for (const [added, wait] of [
      ["snow", PAUSES.flush],
      ["snow: 1", PAUSES.step],
      ["snow: 12", PAUSES.flush],
      ["snow: 123", PAUSES.flush],
    ]) {
      typing.type(MILL + added);
      vi.advanceTimersByTime(wait);
    }
    expect(text()).toBe(`${MILL}snow: 123`);
    const again = new Typing((await reload()).encounter);
    again.undo();
    expect(again.text.value).toBe(`${MILL}snow: 1`);
    again.undo();
    expect(again.text.value).toBe(MILL);
  });

  test("that is undone before any pause can be redone", async () => {
    const { typing } = await openTyping();
    typing.type(`${MILL}[`);
    typing.undo();
    expect(typing.text.value).toBe(MILL);
    typing.redo();
    expect(typing.text.value).toBe(`${MILL}[`);
  });

  test("has its errors marked after a reload, which leaves what can be redone", async () => {
    const { typing, reload } = await openTyping();
    for (const added of ["wether: fog", "wether: fog\n#"]) {
      typing.type(MILL + added);
      typing.endStep();
    }
    typing.undo();
    const { encounter } = await reload();
    expect(new Typing(encounter).marks.value).toMatchObject([
      { severity: "error", line: 12, message: expect.stringContaining("weather") },
    ]);
    expect(encounter.canRedo.value).toBe(true);
  });

  test.each([
    ["warning", "{round: 4, on: bo, roll: attack, value: 3}"],
    ["error", "{roll: attack, value: 99}"],
  ])("has the %s marked that only playing it shows", async (severity, pin) => {
    const { typing, encounter } = await openTyping();
    typing.type(`${MILL}pins:\n  - ${pin}`);
    typing.endStep();
    await encounter.idle();
    expect(typing.marks.value).toMatchObject([{ severity, line: 13 }]);
  });

  test("has an error in a rules file marked on none of its own lines", async () => {
    const { encounter } = await openText(MILL, { rulesFiles: { "ours.yaml": "\n\nhazzards: {}" } });
    const typing = new Typing(encounter);
    typing.type(`${MILL}houseRules: ours.yaml`);
    typing.endStep();
    expect(typing.marks.value).toEqual([{ severity: "error", message: expect.stringMatching(/^ours.yaml, line 3/) }]);
  });
});

describe("completion", () => {
  const [schema, scenario] = [scenarioJsonSchema(), loadScenario(MILL)];
  const optionsAt = (text, explicit = true) => {
    const state = EditorState.create({ doc: text.replace("‸", "") });
    return complete(new CompletionContext(state, text.indexOf("‸"), explicit), schema, scenario)?.options ?? [];
  };
  const labelsAt = (...given) => optionsAt(...given).map(({ label }) => label);

  test.each([
    [`${MILL}we‸`, "weather", "rules"],
    ["rules: ‸\nseed: 1", "pf1e", "map"],
    ["map:\n  width: 3\n  ‸\nseed: 1", "height", "width"],
    ["map: {width: 3, gr‸}", "ground", "width"],
    ["map: {grid: ‸", "hex", "width"],
    ["creatures:\n  - ‸", "tactic", "moves"],
    ["creatures:\n  - id: a\n    tactic: f‸", "flee", "tactic"],
    ["creatures:\n  - {id: a, flying: ‸}", "true", "yes"],
    ["creatures:\n  - {kind: a‸}", "archer", "tornado"],
    ["creatures:\n  - defenses: {‸}", "physical", "hp"],
    ["creatures:\n  - {id: ann, tactic: ‸}", "skirmish", "bo"],
    ["creatures:\n  - {id: ann, ropedTo: ‸}", "bo", "ann"],
    ["creatures:\n  - {id: ann, multiattack: [‸]}", "sword", "balance"],
    ["creatures:\n  - {id: ann, bonuses: {‸}}", "sword", "hp"],
    ["creatures:\n  - {id: ann, advantage: ‸}", "balance", "fire"],
    ["creatures:\n  - {id: ann, resist: [‸]}", "fire", "prone"],
    ["creatures:\n  - attacks: [{damageType: ‸}]", "fire", "all"],
    ["hazards:\n  - kind: ‸", "tornado", "archer"],
    ["hazards:\n  - {kind: tornado, target: ‸}", "ann", "tornado"],
    ["weather: [rain, f‸]", "fog", "kind"],
    ["weather: f‸", "fog", "kind"],
    ["weather:\n  - ‸", "fog", "tornado"],
    ["house-rules: ‸", "survivable", "hazards"],
    ["houseRules:\n  hazards:\n    ‸", "tornado", "fog"],
    ["houseRules:\n  hazards:\n    mine:\n      ex‸", "extends", "tornado"],
    ["whatIf:\n  pins:\n    - {on: ‸}", "bo", "attack"],
    ['{"map": {"grid": "h‸"}}', "hex", "width"],
  ])("in %j offers %s and not %s", (text, offered, other) => {
    expect(labelsAt(text)).toContain(offered);
    expect(labelsAt(text)).not.toContain(other);
  });

  test.each(["# ru‸", "name: The ru‸", "description: |\n  ru‸", "rules: pf1e\n‸", "rounds: 1‸"])(
    "does not come by itself in %j",
    (text) => expect(labelsAt(text, false)).toEqual([]),
  );

  test("adds a key's colon only if it has none", () => {
    expect(optionsAt("ru‸")).toContainEqual(expect.objectContaining({ apply: "rules: " }));
    expect(optionsAt("ru‸: pf1e")).toContainEqual(expect.objectContaining({ apply: "rules" }));
  });
});
