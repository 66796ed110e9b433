import { expect, test } from "vitest";
import { houseRules, loadScenario } from "../../src/index.ts";
import { hazardChangeWords } from "../../src/narrate/briefing/change-words.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { changesFrom } from "../../src/scenario/house-rules/changes.ts";
import { HAZARD } from "../../src/scenario/schema/hazards.ts";

const RAW = /[a-z][A-Z]|[a-z]\.[a-z]|[[\]{}]|\b(true|false|undefined|NaN)\b/;
const briefing = (hazard) =>
  houseRules(
    loadScenario({
      rules: "dnd5e",
      wind: "east",
      map: { width: 20, height: 20 },
      hazards: [{ at: [1, 1], ...hazard }],
    }),
  ).join(" ");

test("no key shows as a file writes it, whichever kind is made into whichever other", () => {
  const kinds = RULESETS.flatMap(({ hazards }) => Object.values(hazards));
  const changes = kinds.flatMap((one) => kinds.flatMap((other) => changesFrom(one, other)));
  const words = new Set(changes.map(hazardChangeWords));
  expect(words.size).toBeGreaterThan(100);
  expect([...words].filter((one) => !one || RAW.test(one))).toEqual([]);
});

test("every key of a hazard has words for being taken away", () => {
  const parts = ["onMiss", "onCritical", "whileHeld", "trail", "ring", "bowls", "flood"];
  for (const key of Object.keys(HAZARD).map((one) => (parts.includes(one) ? `${one}.dc` : one)))
    expect(hazardChangeWords({ key, value: undefined, written: "1" })).not.toMatch(RAW);
});

test("a cloud that is made a boulder is told in a reader's words", () => {
  const words = briefing({
    kind: "poison-cloud",
    moves: "straight",
    whenBlocked: "none",
    blocksSight: "none",
    size: 2,
  });
  for (const part of ["keeps its heading", "does not get round walls", "does not block sight", "has size 2 (not 8)"])
    expect(words).toContain(part);
  expect(words).not.toMatch(/moves/);
});
