import { describe, expect, test } from "vitest";
import { factsOf } from "../../src/app/cards/facts.ts";
import { piecesUnder } from "../../src/app/edit/changes/erase.ts";
import { addHazard, setMoves } from "../../src/app/edit/changes/hazards.ts";
import { setWay } from "../../src/app/edit/changes/pieces.ts";
import { closeCall } from "../../src/app/odds/suggestions.ts";
import { loadScenario, odds, run, vary } from "../../src/index.ts";
import { canThrow } from "../../src/odds/throws.ts";
import { rangeAround, wideRange } from "../../src/odds/tuning/ranges.ts";
import { candidatesOf, valuesOf } from "../../src/odds/tuning/values.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { perilKnobs } from "../../src/scenario/variants/knobs.ts";
import { labelledRolls } from "../../src/table/labels.ts";
import { dragOutlook } from "../../src/table/walks.ts";
import { poseAt } from "../../src/view/playback/pose.ts";
import { edited } from "../support/edits.ts";
import { openText } from "../support/encounter.ts";
import { timelineOf } from "../support/timeline.ts";

const field = (rules = "dnd5e") =>
  `rules: ${rules}\nrounds: 20\nmap: {width: 40, height: 30}\ncreatures: [{id: a, at: [14, 14], hp: 900, tactic: still}]\n`;
const place = (kind, at) => (file, now) =>
  addHazard(file, now, kind, now.book.hazards[kind].size[now.map.layout === "square" ? "square" : "hex"], at);
const KINDS = RULESETS.flatMap(({ id, hazards }) => Object.keys(hazards).map((kind) => [id, kind]));

describe("the hazard tool", () => {
  test.each([
    [[4, 13], "east"],
    [[13, 25], "north"],
    [[23, 3], "south-west"],
  ])("heads a boulder at %j for the party: %s", (at, heading) => {
    expect(edited(field(), place("boulder", at)).hazards[0]).toMatchObject({ heading, course: { moves: "straight" } });
  });

  test("gives a whirlpool no way to go", () => {
    expect(edited(field(), place("whirlpool", [4, 4])).source.hazards).toEqual([
      { id: "whirlpool", kind: "whirlpool", at: ["4", "4"] },
    ]);
  });

  test("sets a wind that nobody has set, so that a cloud drifts to the party", () => {
    expect(edited(field(), place("poison-cloud", [26, 12])).wind).toBe("west");
    expect(edited(`${field()}wind: north`, place("poison-cloud", [26, 12])).wind).toBe("north");
  });

  test("keeps a heading only for a way that has one", () => {
    const moving = (...ways) =>
      edited(field(), place("boulder", [4, 13]), ...ways.map((way) => (file, now) => setMoves(file, now, 0, way)))
        .hazards[0];
    for (const way of ["random", "path", "drift", "chase"])
      expect(moving(way)).toMatchObject({ heading: undefined, course: { moves: way } });
    expect(moving("path", "downhill")).toMatchObject({ heading: "east", course: { moves: "downhill" } });
    const drawn = edited(field(), place("boulder", [4, 13]), (file, now) => setWay(file, now, "boulder", [[9, 9]]));
    expect(drawn.hazards[0].course.path).toEqual([[9, 9]]);
  });
});

describe.each(KINDS)("%s %s, once it is placed", (rules, kind) => {
  const scenario = edited(field(rules), place(kind, [5, 13]));

  test("can be played at both ends of each range that the odds suggest", () => {
    for (const knob of perilKnobs(scenario))
      for (const values of [valuesOf(rangeAround(knob)), candidatesOf(wideRange(knob))])
        for (const value of [values[0], values.at(-1)])
          expect(() => vary(scenario, { [knob.path]: value })).not.toThrow();
  });

  test("throws nobody where the odds say nothing of throws", async () => {
    const { party } = await odds(vary(scenario, { rounds: 4 }), { trials: 10, assumptions: false });
    expect(party.anyThrown.p > 0 && !canThrow(scenario)).toBe(false);
  });
});

const OWN =
  "across: 5, spreads: 1, spreadLimit: 4, steeredBy: wind, reach: 3, pull: 2, initiative: 10, blocksSight: true";
const SHAPED = loadScenario(
  `${field()}hazards: [{id: t, kind: boulder, at: [2, 2], heading: east, size: 2, whenBlocked: bounce, ${OWN},
  trail: {check: dexterity, dc: 12, damage: 1d6, slows: true, lasts: 3}}]`.replace("rounds: 20", "rounds: 1"),
);

test("the odds offer a hazard's shape, with its own damage first, and suggest nothing that cannot happen", () => {
  const keys = perilKnobs(SHAPED).map(({ path }) => path.slice(2));
  expect(keys[0]).toBe("damage");
  expect(keys).toEqual(
    expect.arrayContaining("size across spreads spreadLimit reach pull trail.damage trail.dc trail.lasts".split(" ")),
  );
  expect(closeCall(SHAPED)).toBe("someone is down and nobody dies");
  expect(closeCall(vary(SHAPED, { "t.trail.throw": 1 }))).toContain("hits a wall");
});

test("a hazard's card tells its shape", () => {
  const timeline = timelineOf(SHAPED);
  expect(Object.fromEntries(factsOf(timeline.layout, poseAt(timeline, 0), "t").rows)).toMatchObject({
    Size: "a front 5 squares wide, 2 deep",
    "Sets out": "east",
    "At a wall": "bounces off",
    Spreads: "1 square a turn, with the wind, up to 4 in all",
    Pulls: "by 2 squares, from as far as 3",
    Trail: "Dexterity against 12, or 1d6 damage; difficult ground; lasts 3 rounds",
    Initiative: "10",
  });
});

test("the eraser takes the pieces along its stroke, but not the hazard that its first one stands in", () => {
  const { layout } = timelineOf(
    loadScenario(`{rules: dnd5e, rounds: 1, map: {width: 20, height: 9}, creatures: [{id: a, at: [1, 1]}, {id: b, at: [6, 1]}, {id: c, at: [6, 2]}],
      hazards: [{id: t, kind: tornado, at: [0, 0]}, {id: u, kind: boulder, at: [8, 4], across: 9, heading: east}]}`),
  );
  const stroke = Array.from({ length: 9 }, (_, x) => ({ x: x + 1.5, y: 1.5 }));
  expect(piecesUnder(layout, stroke)).toEqual(["a", "b", "u"]);
});

describe("at the table", () => {
  // It rolls east along row 3, and stops at [6, 3].
  const LANE = `rules: dnd5e
map: {width: 20, height: 9}
creatures: [{id: a, at: [5, 1], hp: 200}]
hazards: [{id: t, kind: boulder, size: 1, speed: 6, at: [0, 3], heading: east, trail: {damage: 3}}]`;

  test("a drag warns of a trail, and of a hazard that gives a roll to one who enters", async () => {
    const { table } = await openText(LANE);
    table.start();
    table.accept();
    const outlook = (to) => dragOutlook(table.scenario.value, "walk", "a", to);
    expect(outlook([5, 2])).toMatchObject({ warns: false });
    expect(outlook([5, 3])).toMatchObject({ words: "10 feet of 60; into the trail of the boulder", warns: true });
    expect(outlook([6, 3])).toMatchObject({ words: "10 feet of 60; into the boulder", warns: true });
  });

  test("a save says whether it is against the pull or the trail", () => {
    const keys = "speed: 1, reach: 9, pull: 1, trail: {check: dexterity, dc: 1, damage: 1}";
    const scenario =
      loadScenario(`{rules: dnd5e, rounds: 1, map: {width: 9, height: 9}, pins: [{roll: check, value: 20}],
      creatures: [{id: a, at: [0, 3], hp: 200, tactic: still}], hazards: [{kind: lava-flow, size: 1, across: none, at: [0, 3], heading: east, check: strength, dc: 1, ${keys}}]}`);
    const labels = labelledRolls(scenario, run(scenario).rounds[1].events).map(({ label }) => label);
    expect(labels.join("\n")).toMatch(/Strength against the pull/);
    expect(labels.join("\n")).toMatch(/Dexterity against the trail/);
  });
});
