import { describe, expect, test } from "vitest";
import { factsOf } from "../../src/app/cards/facts.ts";
import { limitRows, qualityIn } from "../../src/app/cards/thing-facts.ts";
import { bandWords } from "../../src/app/cards/wind-words.ts";
import { erase } from "../../src/app/edit/changes/erase.ts";
import { moveObject } from "../../src/app/edit/changes/objects.ts";
import { paintSolid } from "../../src/app/edit/changes/solid.ts";
import { thingAt } from "../../src/app/edit/changes/things.ts";
import { pinRoll } from "../../src/app/table/what-if.ts";
import { actorAt } from "../../src/table/actor.ts";
import { walkEntry } from "../../src/table/cliffs.ts";
import { labelledRolls } from "../../src/table/labels.ts";
import { offersFor } from "../../src/table/offers.ts";
import { addressOf } from "../../src/table/play.ts";
import { dragOutlook } from "../../src/table/walks.ts";
import { poseAt } from "../../src/view/playback/pose.ts";
import { openText } from "../support/encounter.ts";

async function atTable(text) {
  const open = await openText(`rules: dnd5e\n${text}`);
  const { table } = open;
  table.start();
  const fields = () =>
    table.preview.value.steps.flatMap(({ events, world }) =>
      labelledRolls(table.scenario.value, events).map(({ label, roll }) => ({
        label,
        address: addressOf(world.round, roll),
      })),
    );
  const offers = () => offersFor(table.scenario.value, actorAt(table.scenario.value));
  return {
    ...open,
    labels: () => fields().map(({ label }) => label),
    type(start, value) {
      const field = fields().find(({ label }) => label.startsWith(start));
      expect(
        field,
        `${start} among ${fields()
          .map(({ label }) => label)
          .join("; ")}`,
      ).toBeDefined();
      table.typeRoll(field.address, String(value));
    },
    offer: (name) => offers().find((one) => one.name === name),
    hint: (to, descent) => dragOutlook(table.scenario.value, "walk", "ann", to, descent).words,
    drag: (to, descent) => table.move(walkEntry(table.scenario.value, "ann", to, descent)),
  };
}

async function byCliff(at, more = "") {
  const game =
    await atTable(`map: {width: 12, height: 9, edge: wall, elevation: [{from: [0, 0], to: [3, 8], height: 2}], ${more}}
creatures: [{id: ann, name: Ann, at: [${at}], hp: 30, speed: 6}]`);
  game.table.accept();
  return game;
}

describe("a drag over a cliff", () => {
  test("climbs down by default, and says so whatever the dice will show", async () => {
    const { hint, drag, type, table, now } = await byCliff([3, 4]);
    const told = hint([5, 4]);
    expect(told).toContain("climbs down 10 feet with a check of strength");
    drag([5, 4]);
    type("Strength to climb, Ann", 1);
    expect(hint([5, 4])).toBe(told);
    type("Strength to climb, Ann", 20);
    table.accept();
    expect(now("ann")).toMatchObject({ at: [5, 4], hp: 30 });
  });

  test("says how far a jump falls, and takes the real die for it", async () => {
    const { hint, drag, type, table, now } = await byCliff([3, 4]);
    expect(hint([5, 4], "jump")).toMatch(/^\d+ feet of 60; falls 10 feet/);
    drag([5, 4], "jump");
    type("Drop damage, Ann", 6);
    table.accept();
    expect(now("ann").hp).toBe(24);
  });

  test("goes round by the stairs, unless the GM chooses the climb", async () => {
    const { hint } = await byCliff([3, 1], "stairs: [[4, 8]]");
    expect(hint([4, 1])).toMatch(/goes round a cliff/);
    expect(hint([4, 1])).not.toMatch(/climbs|falls/);
    expect(hint([4, 1], "climb")).toContain("climbs down 10 feet");
  });

  test("says that the way up needs a check", async () => {
    expect((await byCliff([4, 4])).hint([3, 4])).toContain("climbs up 10 feet with a check of strength");
  });
});

describe("last resorts", () => {
  test("bracing is offered by a tree and in a ditch, and nowhere else", async () => {
    const words = async (at) => {
      const { table, offer } =
        await atTable(`map: {width: 12, height: 9, objects: [{id: oak, kind: tree, at: [2, 2]}], elevation: [{from: [8, 0], to: [8, 8], height: -1}]}
creatures: [{id: ann, at: [${at}]}]`);
      table.accept();
      const [option] = offer("Brace")?.options ?? [];
      if (option)
        expect(table.move(option.entry) && table.world.value.creatures[0].conditions.map(({ id }) => id)).toContain(
          "braced",
        );
      return option?.words;
    };
    expect([await words([3, 2]), await words([8, 2]), await words([5, 6])]).toEqual([
      "Hold on to the oak",
      "Lie flat",
      undefined,
    ]);
  });

  test("a buried friend is dug out with a real die", async () => {
    const { table, offer, type, now } = await atTable(`map: {width: 9, height: 9}
creatures: [{id: ann, name: Ann, at: [2, 2], team: a}, {id: bo, name: Bo, at: [3, 2], team: a, tactic: still}]`);
    table.accept();
    expect(offer("Dig out")).toBeUndefined();
    table.move({ do: "add", on: "bo", condition: "buried" });
    table.move(offer("Dig out").options[0].entry);
    type("Strength to dig out Bo, Ann", 20);
    table.accept();
    expect(now("bo").conditions.map(({ id }) => id)).not.toContain("buried");
  });
});

const STORM = `map:
  width: 30
  height: 14
  walls: [[[8, 4], [11, 4], [11, 7], [8, 7], [8, 4]]]
  roofs: [{from: [8, 4], to: [10, 6]}]
  buildings: [{id: barn, build: shed, from: [8, 4], to: [10, 6]}]
  objects: [{id: cart, kind: cart, at: [13, 5]}]
creatures:
  - {id: ann, name: Ann, at: [9, 6], hp: 300, tactic: still}
  - {id: bo, name: Bo, at: [13, 11], hp: 300, tactic: still}
hazards: [{kind: tornado, at: [6, 4], size: 2, speed: 8, mph: 110, throw: 2d6, path: [[20, 4]]}]
`;

describe("a storm at the table", () => {
  test("a thing's rolls bear its name, and take real dice", async () => {
    const { table, type, labels } = await atTable(STORM);
    type("Quality, the barn (", 1);
    type("Quality, the cart (", 1);
    type("Throw direction, the cart", 5);
    type("Throw distance, the cart", 12);
    expect(labels().join("\n")).toMatch(/against the cart, Bo|Attack by the cart, Bo/);
    table.accept();
    const { buildings, objects } = table.world.value;
    expect([buildings[0].quality, objects[0].quality, objects[0].heading]).toEqual([1, 1, "south"]);
  });

  test("a collapse is named for its building", async () => {
    const { type, labels } = await atTable(STORM.replace("[9, 6]", "[9, 3]"));
    type("Quality, the barn (", 1);
    expect(labels()).toContain("Dexterity against the collapse of the barn, Ann (1d20)");
    expect(labels().join("\n")).toContain("Damage from the barn, Ann");
  });

  test("a thrown cart is erased where it lies, and the barn's ruin stays through that, an undo and a reload", async () => {
    const { table, type, encounter, reload } = await atTable(STORM);
    type("Quality, the barn (", 1);
    type("Quality, the cart (", 1);
    type("Throw direction, the cart", 5);
    table.accept();
    const { buildings, objects, roofless } = table.world.value;
    const [x, y] = objects[0].at;
    expect(y).toBeGreaterThan(6);
    encounter.edit((file, now) => erase(file, now, [{ x: x + 0.5, y: y + 1.5 }], encounter.content.value));
    expect(table.world.value).toMatchObject({ buildings, roofless, objects: [] });
    encounter.undo();
    await encounter.idle();
    expect((await reload()).table.world.value).toMatchObject({ buildings, roofless, objects });
  });

  test("every roll of the wreckage and of a fall can be changed in a what-if", async () => {
    const text = `rules: dnd5e
rounds: 2
${STORM.replace("  objects:", "  elevation: [{from: [22, 0], to: [25, 13], height: 3}]\n  objects:")
  .replace("at: [9, 6]", "at: [9, 3]")
  .replace(
    "hazards:",
    "  - {id: cy, name: Cy, at: [22, 12], tactic: still}\n  - {id: di, name: Di, at: [21, 10], tactic: still}\nhazards:",
  )}
pins: [{roll: quality, value: 1}]
interventions: [{round: 1, do: walk, on: cy, to: [21, 12]}, {round: 1, do: walk, on: di, to: [22, 10]}]`;
    const { encounter } = await openText(text);
    const rolls = labelledRolls(encounter.scenario.value, encounter.fight.value.timeline.rounds[1].events);
    expect(rolls.map(({ label }) => label).join()).toMatch(
      /Quality.*collapse.*Throw direction, the cart.*Drop damage.*to climb/,
    );
    for (const { label } of rolls) {
      const { events } = encounter.fight.value.timeline.rounds[1];
      const { roll } = labelledRolls(encounter.scenario.value, events).find((one) => one.label === label);
      expect(pinRoll(encounter, 1, roll, String(roll.shown)), label).toBe(true);
      await encounter.idle();
      encounter.undo();
      await encounter.idle();
    }
  });

  test("a card has a range of winds until the quality is rolled, and then the limits and the losses", async () => {
    const { table, type, encounter } = await atTable(STORM);
    type("Quality, the barn (", 50);
    type("Quality, the cart (", 100);
    table.accept();
    const { timeline } = encounter.fight.value;
    const card = (id, time) => Object.fromEntries(factsOf(timeline.layout, poseAt(timeline, time), id).rows);
    expect(card("barn", 0)).toMatchObject({
      State: "whole",
      Quality: false,
      "Roof fails": "about 93 mph (EF1), 77–114",
    });
    const after = card("barn", timeline.duration - 0.001);
    expect(after).toMatchObject({ Quality: "50 of 100", "Roof fails": "at 93 mph (EF1)" });
    expect(after.State).toMatch(/^has lost .*roof/);
    expect(card("cart", timeline.duration)).toMatchObject({ State: "standing", "Blows away": "at 130 mph (EF2)" });
  });
});

describe("editing a game's map", () => {
  async function felledOak(more = "") {
    const game = await atTable(`map: {width: 20, height: 14, objects: [{id: oak, kind: tree, at: [8, 4]}], ${more}}
creatures: [{id: ann, name: Ann, at: [1, 12]}]
hazards: [{kind: tornado, at: [6, 3], size: 2, speed: 8, mph: 130, path: [[14, 3]]}]`);
    game.type("Quality, the oak", 50);
    game.type("Throw direction, the oak", 5);
    game.table.accept();
    const { scenario, world } = game.table;
    return { ...game, pick: (y) => thingAt(scenario.value, { x: 8.5, y: y + 0.5 }, world.value)?.id };
  }

  test("a felled tree is picked and erased anywhere along its length", async () => {
    const { pick, encounter, table } = await felledOak();
    expect([3, 4, 6, 8, 9].map(pick)).toEqual([undefined, "oak", "oak", "oak", undefined]);
    encounter.edit((file, now) => erase(file, now, [{ x: 8.5, y: 7.5 }], encounter.content.value));
    expect(table.world.value.objects).toEqual([]);
  });

  test("it is not picked beyond a wall that stopped its fall", async () => {
    const { pick } = await felledOak("walls: [[[5, 7], [12, 7]]]");
    expect([6, 7].map(pick)).toEqual(["oak", undefined]);
  });

  test("one that is moved takes its whole length along", async () => {
    const { encounter, table } = await felledOak();
    encounter.edit((file, now) => moveObject(file, now, now.map.objects[0], [3, 2], encounter.content.value));
    await encounter.idle();
    const { from, to } = encounter.fight.value.timeline.wreckage.flights.get(0);
    expect({ from, to }).toEqual({ from: { x: 3.5, y: 2.5 }, to: { x: 3.5, y: 6.5 } });
    expect(thingAt(table.scenario.value, to, table.world.value)?.id).toBe("oak");
  });

  test("a form has the wind that the game rolled", async () => {
    const { table } = await felledOak();
    const [oak] = table.scenario.value.map.objects;
    expect(limitRows(oak, qualityIn(table.world.value, "oak"))).toEqual([["Falls", "at 91 mph (EF1)"]]);
    expect(qualityIn(undefined, "oak")).toBeUndefined();
  });

  test("the solid tool says why it leaves a cell clear, even one that looks empty", async () => {
    const { drag, encounter } = await felledOak();
    drag([3, 12]);
    let note = "";
    const cells = [1, 2, 3].map((x) => [x, 12]);
    encounter.edit((file, now) => {
      note = paintSolid(file, now, cells, encounter.content.value);
    });
    expect(note).toBe("[1, 12] is left clear, as Ann starts the fight there. [3, 12] is left clear, as Ann is there.");
    expect(encounter.scenario.value.map.solid).toEqual([[2, 12]]);
  });
});

test("a wind's band is told in words", () => {
  expect([64, 135, 136, 201].map(bandWords)).toEqual([
    "Below EF0, which starts at 65 mph.",
    "EF2, 111 to 135 mph: considerable damage.",
    "EF3, 136 to 165 mph: severe damage.",
    "EF5, 201 mph and over: incredible damage.",
  ]);
});
