import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { OPTIONAL_RULES } from "../../src/engine/optional-rules.ts";
import { optionalRuleSentences } from "../../src/narrate/briefing/optional-rules.ts";
import { listingOf } from "../../src/narrate/briefing/rulebook.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { NOTES, whyOnlyShown } from "../../src/rules/notes.ts";
import { scenarioOf } from "../support/table.ts";
import { card } from "../support/weather.ts";

/** Such a note says what counts as this weather, and is no rule. */
const MEASURE =
  /^(Above|Below|From|Up to|\d)[\d −°Fto]*(°F|mph)( or more|, every( \d+)? minutes?)?\.$|^The damage comes each hour\.$/;
/** A note gives its reason itself, or has one added. */
const REASON = /(Only shown|is left to the GM|is only drawn): \w.+\.$/;
/** No attack or save takes these penalties. */
const IDLE_TASKS = { sight: "Sight", hearing: "Hearing", search: "Search", physical: "Physical skills" };

test.each(RULESETS)("in $id, each rule of the weather acts, or says on the card why it does not", (book) => {
  for (const [weather, kind] of Object.entries(book.weather)) {
    const [plain, full] = [[], OPTIONAL_RULES].map((optionalRules) =>
      card("a", { rules: book.id, weather, optionalRules }).split("\n"),
    );
    const listed = listingOf(book).find((one) => one.section === "weather" && one.kind === weather).onlyShown;
    for (const note of (kind.notes ?? []).filter((one) => !MEASURE.test(one)))
      for (const lines of [plain, full, [...listed, note]])
        expect(lines.find((line) => line.includes(note))).toMatch(REASON);

    for (const [task, name] of Object.entries(IDLE_TASKS)) {
      if (!kind.penalties?.[task] && !kind.disadvantage?.includes(task)) continue;
      const excuse = new RegExp(`^The penalty to .*${name}.*Only shown: `, "m");
      expect(plain.join("\n")).toMatch(excuse);
      const isRolled = full.some((line) => line.startsWith({ sight: "Has to spot", hearing: "Has to hear" }[task]));
      expect([weather, task, excuse.test(full.join("\n"))]).toEqual([weather, task, !isRolled]);
    }

    const needs = { durations: kind.hours ?? kind.endedBy, shelters: kind.shelter, pits: kind.pit };
    for (const [rule, isNeeded] of Object.entries(needs))
      expect([weather, rule, plain.some((line) => line.includes(`rule "${rule}"`))]).toEqual([
        weather,
        rule,
        Boolean(isNeeded),
      ]);
    expect(full.filter((line) => line.includes("optional rule"))).toEqual([]);
  }
});

test("every reason belongs to a note that a ruleset has", () => {
  const used = RULESETS.flatMap(({ weather }) => Object.values(weather).flatMap(({ notes = [] }) => notes));
  expect(Object.values(NOTES).filter(({ text }) => !used.includes(text))).toEqual([]);
  expect(whyOnlyShown("Frogs fall.")).toBeUndefined();
});

test.each(RULESETS)("the page for $id gives a reason for each row that is not simulated", ({ id }) => {
  const rows = readFileSync(`docs/rulesets/${id}.md`, "utf8").split("\n");
  const idle = rows.filter((row) => /\| (shown|left out) +\|/.test(row));
  expect(idle.filter((row) => !/\| (shown|left out) +\|.*\bbecause \S/.test(row))).toEqual([]);
});

test("the odds say which of the optional rules that matter they play, and which they leave out", () => {
  const sentences = (options) => optionalRuleSentences(scenarioOf("a", options));
  expect(sentences({ weather: "cold", optionalRules: "pits" })).toEqual([]);
  expect(sentences({ weather: "snow", optionalRules: "spotting" })).toEqual([
    "These fights play the optional rule spotting (in poor visibility, noticing a foe or a hazard takes a check).",
    "These fights leave out the optional rule durations (weather ends or changes by itself).",
  ]);
});
