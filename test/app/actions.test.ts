import { describe, expect, test } from "vitest";
import { hpMove } from "../../src/app/table/hp.ts";
import { actorAt } from "../../src/table/actor.ts";
import { aimOutlook, firstAim } from "../../src/table/aim.ts";
import { budgetOf } from "../../src/table/budget.ts";
import { labelledRolls } from "../../src/table/labels.ts";
import { offersFor } from "../../src/table/offers.ts";
import { addressOf, tryMove } from "../../src/table/play.ts";
import { following } from "../../src/view/camera.ts";
import { poseAt } from "../../src/view/playback/pose.ts";
import { openText } from "../support/encounter.ts";
import { heroes } from "../support/heroes.ts";

function byHand(app) {
  const { table } = app;
  const actor = () => actorAt(table.scenario.value);
  const offers = () => offersFor(table.scenario.value, actor());
  const offer = (name) => offers().find((one) => one.name === name);
  const fields = () =>
    table.preview.value.steps.flatMap(({ world, events }) =>
      labelledRolls(table.scenario.value, events).map(({ roll, label }) => [label, addressOf(world.round, roll)]),
    );
  const begin = (name, words, to) => {
    const { entry } = offer(name).options.find((one) => one.words === words);
    expect(table.move(to ? { ...entry, to } : entry)).toBe(true);
  };
  const type = (label, typed) => table.typeRoll(fields().find(([one]) => one.startsWith(label))[1], typed);
  return {
    ...app,
    offers,
    offer,
    begin,
    type,
    labels: () => fields().map(([label]) => label),
    budget: () => budgetOf(actor(), table.scenario.value.book).join(", "),
    take(name, words, dice = {}, to = undefined) {
      begin(name, words, to);
      for (const [label, typed] of Object.entries(dice)) type(label, typed);
      if (table.scenario.value.game.pending) expect(table.accept()).toBe(true);
    },
    turnOf(id) {
      do table.accept();
      while (table.world.value.acting?.id !== id);
    },
  };
}

async function atTable(text, first = "bram") {
  const app = byHand(await openText(text));
  app.table.start();
  app.turnOf(first);
  return app;
}

describe("a turn's budget is told in its game's terms", () => {
  test("dnd5e: speed, and an action of two attacks", async () => {
    const { budget, take, offer, now } = await atTable(heroes());
    expect(budget()).toBe("30 feet of movement, an action or a Dash, 2 attacks to an action");
    take("Sword", "Ogre", { Attack: "15", Damage: "3" });
    expect([budget(), now("ogre").hp]).toEqual(["30 feet of movement, 1 more attack", 83]);
    take("Sword", "Ogre", { Attack: "15", Damage: "8" });
    expect([budget(), now("ogre").hp]).toEqual(["30 feet of movement", 71]);
    expect(offer("Sword")).toMatchObject({ options: [], refusal: "no attack is left this turn" });
  });

  test("pf2e: three actions, with later strikes at −5 and −10", async () => {
    const { budget, take, offer, table } = await atTable(heroes("pf2e-kingmaker"));
    expect([budget(), offer("Sword").notes]).toEqual(["3 of 3 actions", "1d8+4 slashing, 1 action"]);
    take("Sword", "Ogre");
    expect([budget(), offer("Sword").notes]).toEqual(["2 of 3 actions", expect.stringContaining("at −5")]);
    take("Sword", "Ogre");
    expect(offer("Sword").notes).toContain("at −10");
    table.move({ do: "walk", on: "bram", to: [5, 3] });
    expect(budget()).toBe("0 of 3 actions, 20 feet of this Stride");
  });

  test("pf1e: a full attack, until it moves", async () => {
    const { budget, take, offer, table } = await atTable(heroes("pf1e"));
    expect(budget()).toBe("a standard action, a move action, or a full attack of 2");
    take("Sword", "Ogre", { Attack: "2" });
    expect([budget(), offer("Sword").notes]).toEqual([
      "a move action, or 1 more attack",
      expect.stringContaining("−5"),
    ]);
    table.move({ do: "walk", on: "bram", to: [5, 3] });
    expect([budget(), offer("Sword").options]).toEqual(["20 feet of this move", []]);
  });
});

describe.each(["dnd5e", "pf1e", "pf2e-kingmaker"])("in %s", (rules) => {
  test("all that is offered can be done", async () => {
    const { table, offers, turnOf } = await atTable(heroes(rules));
    table.move({ do: "damage", on: "bram", amount: 5 });
    for (const next of ["mira", "tam", "bram"]) {
      const options = offers().flatMap((one) => one.options.filter(({ isAimed }) => !isAimed));
      expect(options.length).toBeGreaterThan(1);
      for (const { entry } of options) expect(tryMove(table.scenario.value, entry).steps[0].events).not.toEqual([]);
      turnOf(next);
    }
  });

  test("an area's damage is typed once, and its use is kept and given back", async () => {
    const { begin, labels, type, table, now, reload } = await atTable(heroes(rules), "mira");
    begin("Fireball", "Aim", [11, 3]);
    for (const label of labels().filter((one) => one.includes("against fireball"))) type(label, "2");
    expect(labels().filter((one) => one.startsWith("Damage"))).toEqual([
      "Damage of fireball, once for all: fire (6d6)",
    ]);
    type("Damage", "20");
    type(labels()[0], "20");
    table.accept();
    expect(now("rat").hp).toBe(50);
    const again = byHand(await reload());
    expect(again.offer("Fireball")).toMatchObject({ options: [], notes: expect.stringContaining("0 of 1 use left") });
    again.table.takeBack();
    expect(again.offer("Fireball").notes).toContain("1 of 1 use left");
  });
});

test("an aim tells whom it takes in, warns of friends, and stops at a wall", async () => {
  const { table, offer } = await atTable(heroes(), "mira");
  const at = (to) => aimOutlook(table.scenario.value, offer("Fireball").options[0].entry, to);
  expect(at([11, 3])).toMatchObject({ words: "Takes in Imp and Rat.", warns: false });
  const scenario = table.scenario.value;
  expect(firstAim(scenario, actorAt(scenario), offer("Fireball").options[0].entry)).toEqual([10, 4]);
  expect(at([11, 3]).cells).toHaveLength(20);
  expect(at([7, 3])).toMatchObject({
    words: "Takes in Ogre. Careful: it would hit Bram.",
    warns: true,
    isAllowed: true,
  });
  expect(at([19, 13])).toMatchObject({
    words: "That place is out of range, or something is in the way.",
    isAllowed: false,
  });
});

test("first aid, a heal and a teleport, with the reason for what cannot be done", async () => {
  const { table, offer, take, begin, labels, now, budget } = await atTable(heroes(), "mira");
  expect([offer("Healing word").refusal, offer("First aid")]).toEqual(["no friend is hurt", undefined]);
  table.move({ do: "damage", on: "bram", amount: 40 });
  take("First aid", "Bram", { "Medicine for first aid on Bram, Mira": "18" });
  expect([now("bram").dying.stable, budget()]).toEqual([true, "30 feet of movement, a bonus action"]);
  begin("Healing word", "Bram");
  expect(labels()).toEqual(["Healing of healing word, Bram (1d4)"]);
  table.takeBack();
  take("Misty step", "Pick a place", {}, [1, 11]);
  expect([now("mira").at, offer("Healing word").refusal]).toEqual([[1, 11], "too little of the turn is left"]);
});

test("two attacks of one name are told apart", async () => {
  const text = heroes().replace("slashing }]", "slashing }, { name: sword, attack: 7, damage: 2d12 }]");
  const { table, offers, labels } = await atTable(text);
  table.move(offers()[1].options[0].entry);
  expect(labels()[0]).toBe("Attack, Ogre (1d20)");
  table.typeRoll({ round: 1, by: "bram", on: "ogre", roll: "attack", nth: 1 }, "15");
  expect(labels()[1]).toContain("(2d12)");
});

test("the two dice of advantage are told apart", async () => {
  const { table, begin, labels } = await atTable(heroes());
  table.move({ do: "add", on: "ogre", condition: "prone" });
  begin("Sword", "Ogre");
  expect(labels().slice(0, 2)).toEqual(
    ["first", "second"].map((nth) => `Attack, Ogre: ${nth} of two at advantage (1d20)`),
  );
});

test("a bystander who is carried is not waited for, and stays in the carrier's arms", async () => {
  const { table, take, now, reload } = await atTable(heroes());
  take("Pick up", "Tam");
  table.move({ do: "walk", on: "bram", to: [4, 4] });
  table.accept();
  table.accept();
  expect([table.world.value.acting.id, now("tam")]).toMatchObject(["bram", { at: [4, 4], carriedBy: "bram" }]);
  const again = byHand(await reload());
  again.take("Put down", "Pick a place", {}, [3, 4]);
  expect(again.now("tam")).toMatchObject({ at: [3, 4], carriedBy: null });
  again.encounter.undo();
  expect(again.now("tam").carriedBy).toBe("bram");
});

test("one who is escorted follows, unless its turn is played by hand", async () => {
  const { table, take, now, turnOf } = await atTable(heroes());
  take("Escort", "Tam");
  table.move({ do: "walk", on: "bram", to: [5, 10] });
  turnOf("tam");
  table.accept();
  expect(now("tam").at[1]).toBeGreaterThan(8);
  table.takeBack();
  table.move({ do: "walk", on: "tam", to: [6, 6] });
  table.accept();
  expect(now("tam").at).toEqual([6, 6]);
});

test.each([0, 1, 6])("the past can still be watched when creature %d is taken out of the game", async (index) => {
  const { table, take, turnOf, encounter } = await atTable(heroes());
  take("Rope", "Mira");
  take("Pick up", "Tam");
  turnOf("mira");
  table.move({ do: "damage", on: "bram", amount: 3 });
  take("Healing word", "Bram");
  take("Fireball", "Aim", {}, [11, 3]);
  turnOf("bram");
  expect(encounter.edit((file) => file.splice(["creatures"], index, 1))).toBe(true);
  await encounter.idle();
  const { timeline } = encounter.fight.value;
  expect(timeline.layout.creatures).toHaveLength(6);
  for (let time = 0; time < timeline.duration; time += 0.2) {
    const { x } = following(timeline, { width: 300, height: 200 }, time, false);
    expect([x, ...poseAt(timeline, time).creatures.map(({ point }) => point.x)]).not.toContain(Number.NaN);
  }
  expect(poseAt(timeline, timeline.duration).creatures.some(({ ride }) => ride > 0)).toBe(index === 1);
});

test("a rope is tied and let go", async () => {
  const { take, now, offer } = await atTable(heroes());
  take("Rope", "Mira");
  expect(now("bram").ropedTo).toBe("mira");
  take("Let go of", "Mira");
  expect([now("bram").ropedTo, offer("Let go of")]).toEqual([null, undefined]);
});

test("the GM's damage can name a type, which has to be a known one", async () => {
  const { table, now, encounter } = await atTable(heroes());
  for (const typed of ["-10 fire", "85-10 Fire damage", "-10 cold!"]) table.move(hpMove("ogre", typed, now("ogre").hp));
  expect(now("ogre").hp).toBe(70);
  for (const typed of ["+5 fire", "12 fire", "-10 fier"]) expect(table.move(hpMove("ogre", typed, 70))).toBe(false);
  expect([encounter.failure.value, now("ogre").hp]).toEqual([expect.stringContaining('"fire"'), 70]);
});

test("a recharge and a catch have fields that say what they are for", async () => {
  const storm = "hazards: [{ id: t, kind: tornado, size: 1, start: 2, at: [1, 5], path: [[5, 5]], afterPath: stay }]";
  const text = heroes("dnd5e", storm).replace("range: 10, uses: 1", "range: 10, recharge: 5");
  const { take, turnOf, labels, type, offer, table } = await atTable(text);
  take("Rope", "Mira");
  turnOf("mira");
  expect(offer("Fireball").notes).toContain("recharges on 5–6");
  take("Fireball", "Aim", {}, [11, 3]);
  turnOf("tam");
  type("Strength, Bram", "1");
  type("Strength to catch Bram, Mira", "20");
  table.accept();
  expect(labels()).toContain("Recharge of fireball, Mira (1d6)");
});
