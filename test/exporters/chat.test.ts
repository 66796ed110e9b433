import fc from "fast-check";
import { expect, test } from "vitest";
import { rollsIn } from "../../src/engine/rolls/names.ts";
import { chatMessages, inertInChat, toldToPlayers } from "../../src/exporters/chat.ts";
import { loadScenario, narrator, run } from "../../src/index.ts";
import { check } from "../support/arbitrary.ts";

/** What Foundry, Roll20 or Markdown would act on. */
const ACTIVE = {
  command: /^\s*[/!`]/m,
  "inline roll, link or image": /[[\]]/,
  "attribute, ability, query or template": /[{}]|%\w+%/,
  "macro or mention": /[#@]/,
  HTML: /[<>&]/,
  markup: /[*_`~|\\]|^\s*([-+=]|\d+[.)])/m,
  address: /:\/\/|www\./i,
  "direction of text": /[\u202a-\u202e\u2066-\u2069]/,
};
const activeIn = (text) => Object.keys(ACTIVE).filter((name) => ACTIVE[name].test(text));

const NAMES = [
  ...[
    "/r 1d20",
    "!kill",
    "[[1d20]]",
    "[[/gmr 9d6]]",
    "@UUID[Macro.x]{go}",
    "@{Bob|hp}",
    "%{Bob|axe}",
    "?{Why}",
    "#fire",
  ],
  ...[
    "&{template:x}",
    "<img src=x>",
    "&#91;&#91;1d4]]",
    "**Bob**",
    "``x``",
    "[a](b.png)",
    "https://example.com",
    "- Bob",
  ],
  ...["$[[0]]", "x%NEWLINE%/r 1d4", "www.example.com"],
];

function duel(name, own = {}, hazards = []) {
  const fighter = { kind: "adventurer", hp: 200, tactic: "fight" };
  const scenario = loadScenario({
    rules: "dnd5e",
    rounds: 2,
    hazards,
    map: { width: 9, height: 9 },
    creatures: [
      { ...fighter, id: "a", name, team: "red", at: [1, 1], ...own },
      { id: "idle", name: "Idle", team: "neutral", at: [7, 7], tactic: "still" },
      { ...fighter, id: "b", name: "Bram", team: "blue", at: [2, 1] },
    ],
  });
  const steps = [];
  run(scenario, {}, (step) => steps.push(step));
  const step = steps.find(({ events }) => rollsIn(events).some(({ name }) => name !== "initiative"));
  return { scenario, step, lines: narrator(scenario)(step.events) };
}

test("each turn with a roll is one message, which has every roll of that turn", () => {
  const { step, lines } = duel("Mira");
  const messages = chatMessages(step, lines);
  expect(messages).toEqual([expect.stringMatching(/^Round 1\n• Mira /), expect.stringMatching(/^Round 1\n• Bram /)]);
  for (const [i, by] of ["a", "b"].entries()) {
    const rolls = rollsIn(step.events).filter((roll) => roll.by === by);
    expect(rolls).not.toEqual([]);
    for (const { shown } of rolls) expect(messages[i]).toMatch(new RegExp(`d\\d+ ${shown}\\b`));
  }
});

test("the players are told no hit points, nothing of a hidden creature, and not how long a hazard will last", () => {
  const told = ({ scenario, step, lines }, tell = toldToPlayers(scenario)) => chatMessages(step, lines, tell).join();
  expect(told(duel("Mira"))).toMatch(/Mira hits Bram .* damage \(.*\)\.,/);
  expect(told(duel("Mira"))).not.toContain(" hp");
  expect(told(duel("Mira", { hidden: true }))).toBe("");
  const seen = duel("Mira");
  expect(
    told(
      seen,
      toldToPlayers(seen.scenario, () => ["b"]),
    ),
  ).toBe("");
  const storm = duel("Mira", {}, [{ kind: "tornado", at: [5, 4], size: 1, speed: 0, lasts: "1d4+4" }]);
  expect(told(storm, ({ text }) => text)).toMatch(/for \d rounds/);
  expect(told(storm)).not.toMatch(/for \d rounds/);
});

/** The players' messages, and the GM's, for every round of a fight. */
function wholeFight(file) {
  const scenario = loadScenario({ rules: "dnd5e", rounds: 3, party: "heroes", ...file });
  const steps = [];
  run(scenario, {}, (step) => steps.push(step));
  const told = (tell?) => steps.flatMap((step) => chatMessages(step, narrator(scenario)(step.events), tell)).join("\n");
  return { players: told(toldToPlayers(scenario)), gm: told() };
}

const HERO = { id: "mira", name: "Mira", kind: "adventurer", team: "heroes", hp: 500, tactic: "still" };
const LURKER = { id: "lurker", name: "Lurker", kind: "adventurer", team: "foes", hp: 500, tactic: "still" };

test("in a hidden place, the players are told only of their own characters", () => {
  const { players, gm } = wholeFight({
    map: { width: 9, height: 9, hidden: [{ from: [0, 0], to: [8, 8] }], edge: "wall" },
    creatures: [
      { ...HERO, at: [4, 4] },
      { ...LURKER, at: [5, 4] },
    ],
    hazards: [{ kind: "tornado", at: [0, 4], size: 2, path: [[7, 4]] }],
  });
  expect(gm).toContain("Lurker");
  expect(players).toContain("Mira");
  expect(players).not.toContain("Lurker");
});

test("a line is kept from the players whichever way it names a hidden creature", () => {
  const scenario = loadScenario({
    rules: "dnd5e",
    map: { width: 9, height: 9 },
    creatures: [
      { ...HERO, at: [1, 1] },
      { ...LURKER, at: [7, 7], hidden: true },
    ],
  });
  const [world] = run(scenario).snapshots;
  const tell = (event) => toldToPlayers(scenario)({ text: "Told.", event: 0, rules: [event.rule] }, [event], world);
  const naming = (id) => [
    { type: "topple", rule: "hurled", by: "wind", object: "cart", struck: id },
    { type: "notice", rule: "spotted", on: "mira", noticed: [], missed: [{ id, needs: 15 }] },
    { type: "notice", rule: "warned", on: "mira", noticed: [], ally: id },
    { type: "area", rule: "area", by: "mira", takesIn: ["mira", id] },
  ];
  for (const event of naming("lurker")) expect(tell(event), event.type).toBeUndefined();
  for (const event of naming("mira")) expect(tell(event), event.type).toBe("Told.");
  expect(tell({ type: "onset", rule: "onset", by: "storm", round: 4 })).toBeUndefined();
});

test.each(NAMES)("the name %s is only text", (name) => {
  expect(activeIn(name)).not.toEqual([]);
  const { step, lines } = duel(name);
  const text = chatMessages(step, lines).join("\n");
  expect(text).toContain(inertInChat(name).slice(1));
  expect(activeIn(text)).toEqual([]);
});

test("no text at all can act, or start a line of its own", () => {
  const part = fc.oneof(
    fc.constantFrom(...NAMES, "\n", "\r", "\u2028", "\u0085", "\u202e", "ww", "w."),
    fc.string({ maxLength: 3 }),
  );
  check(
    fc.property(fc.array(part), (parts) => {
      const line = `• ${inertInChat(parts.join(""))}`;
      expect(activeIn(line)).toEqual([]);
      expect(line).not.toMatch(/[\n\r\u2028\u0085]/);
    }),
    500,
  );
});

test("plain names and dice are left as they are", () => {
  const text = "Éowyn O'Neil-Smith takes 50% (2d20 9 × 5 = 45; d8 4 + 1)!";
  expect(inertInChat(text)).toBe(text);
});

test.each([
  [1, false],
  [20, true],
])("a %i to spot a hazard is told to the players: %s", (value, isTold) => {
  const { players, gm } = wholeFight({
    rounds: 1,
    optionalRules: "spotting",
    weather: ["heavy-rain"],
    map: { width: 20, height: 9 },
    creatures: [{ ...HERO, at: [1, 1] }],
    hazards: [{ kind: "tornado", at: [6, 4], size: 1, speed: 0 }],
    pins: [{ by: "spotting", roll: "check", on: "mira", value }],
  });
  expect(gm).toMatch(new RegExp(`Mira .*d20 ${value}\\b`));
  expect(players.includes("Mira")).toBe(isTold);
});

test("the players are not told that a roll was pinned", () => {
  const { players, gm } = wholeFight({
    rules: "square-d20",
    map: { width: 5, height: 5 },
    creatures: [{ id: "ann", team: "heroes", at: [0, 0], hp: 500 }],
    hazards: [{ kind: "tornado", at: [0, 0], speed: 0 }],
    pins: [{ roll: "attack", value: 19 }],
  });
  expect(gm).toContain("(pinned d20 19");
  expect(players).toContain("(d20 19");
});
