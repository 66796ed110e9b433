import { describe, expect, test } from "vitest";
import { fileText } from "../../src/app/encounter/content.ts";
import { hpMove } from "../../src/app/table/hp.ts";
import { intervene } from "../../src/app/table/what-if.ts";
import { loadScenario, odds, run } from "../../src/index.ts";
import { labelledRolls } from "../../src/table/labels.ts";
import { addressOf } from "../../src/table/play.ts";
import { dragOutlook } from "../../src/table/walks.ts";
import { saved, stormgrid } from "../support/cli.ts";
import { openText } from "../support/encounter.ts";
import { SHIPPED } from "../support/shipped.ts";

// The tornado goes 8 squares east a round along rows 5 to 8, so it meets Ann in round 1. A wall stands north of her.
const MILL = `rules: square-d20
seed: mill
rounds: 2
map:
  width: 60
  height: 20
  doors: [{ id: gate, from: [30, 14], to: [30, 15] }]
creatures:
  - { id: ann, name: Ann, team: party, at: [9, 6], hp: 200, defenses: { physical: 25 } }
  - { id: bo, name: Bo, team: party, at: [25, 16], hp: 100 }
  - { id: ox, name: Ox, team: farm, at: [40, 16], hp: 100, tactic: still }
hazards:
  - { id: t, kind: tornado, at: [0, 5], path: [[55, 5]], afterPath: stay, throw: 1d4 }
`;

async function atTable(text = MILL) {
  const app = await openText(text);
  const { table } = app;
  table.start();
  const fields = () =>
    table.preview.value.steps.flatMap(({ world, events }) =>
      labelledRolls(table.scenario.value, events).map(({ roll, label }) => ({
        label,
        roll,
        address: addressOf(world.round, roll),
      })),
    );
  const type = (label, typed) => table.typeRoll(fields().find((one) => one.label.startsWith(label)).address, typed);
  const playTo = (round) => {
    while (table.world.value.round < round) expect(table.accept()).toBe(true);
  };
  return { ...app, fields, type, playTo, acting: () => table.world.value.acting?.id };
}

/** Ann is hit for 41 and thrown 2 squares south. */
async function afterTheHit() {
  const app = await atTable();
  for (const [label, typed] of Object.entries({
    Attack: "20",
    Damage: "41",
    "Throw direction": "5",
    "Throw distance": "2",
  }))
    app.type(label, typed);
  app.table.accept();
  expect(app.now("ann").hp).toBe(159);
  return app;
}

describe("real dice", () => {
  test("stay through a drag, a door, damage, an edit and a reload", async () => {
    const first = await atTable();
    first.type("Attack, Ann", "20");
    first.type("Damage, Ann", "41");
    first.table.move({ do: "move", on: "bo", to: [26, 16] });
    first.table.move({ do: "open", on: "gate" });
    first.table.move({ do: "damage", on: "ann", amount: 9 });
    first.encounter.edit((file) => file.set(["name"], "The mill"));
    const { table, now } = await first.reload();
    table.accept();
    expect(now("ann").hp).toBe(150);
  });

  test.each([
    ["27", "1d20 cannot show 27, only 1 to 20"],
    ["1O", '1d20 cannot show "1O", only 1 to 20'],
  ])("of %s on a d20 hold the turn until they are mended", async (typed, message) => {
    const { table, encounter, type } = await atTable();
    type("Attack, Ann", typed);
    expect([table.accept(), table.world.value.round]).toEqual([false, 0]);
    expect(encounter.failure.value).toContain(message);
    type("Attack, Ann", "1");
    expect(table.accept()).toBe(true);
  });

  test("are there to correct when their turn is taken back", async () => {
    const { table, type, now } = await afterTheHit();
    table.takeBack();
    expect(now("ann").hp).toBe(200);
    type("Damage", "14");
    table.accept();
    expect(now("ann").hp).toBe(186);
  });

  test("are asked for before a token that is dragged into a funnel is thrown", async () => {
    const { table, type, now } = await atTable(MILL.replace("throw: 1d4", "throw: 1d4, carries: false"));
    table.move({ do: "move", on: "bo", to: [1, 6] });
    expect([now("bo").at, table.preview.value.pending.on]).toEqual([[25, 16], "bo"]);
    table.takeBack();
    expect(table.preview.value.pending).toBeUndefined();
    table.move({ do: "move", on: "bo", to: [1, 6] });
    type("Damage, Bo", "30");
    table.accept();
    expect(now("bo").hp).toBe(70);
  });

  test("each have a name of their own in a flood's turn", async () => {
    const { fields } = await atTable(`rules: pf2e-kingmaker
map: { width: 20, height: 9 }
creatures: [{ id: mira, name: Mira, at: [5, 4], hp: 500 }]
hazards: [{ kind: flash-flood, at: [0, 3], path: [[17, 3]] }]
`);
    expect(
      fields()
        .map(({ label }) => label)
        .filter((label) => label.endsWith("Mira (1d20)")),
    ).toEqual(["Perception to act first, Mira (1d20)", "Reflex, Mira (1d20)", "Athletics to hold on, Mira (1d20)"]);
  });
});

describe("a roll that is set aside", () => {
  test.each([
    ["Attack", { hp: 200, held: null }],
    ["Damage", { hp: 200, caught: true }],
    ["Throw direction", { at: [11, 6] }],
  ])("%s does nothing", async (label, result) => {
    const { table, type, now, log } = await atTable();
    type("Attack", "20");
    type(label, null);
    table.accept();
    expect(now("ann")).toMatchObject(result);
    expect(log().join(" ")).toContain("set aside by the GM");
  });

  test("leaves a wandering funnel where it is", async () => {
    const { table, type, now } = await atTable(MILL.replace("path: [[55, 5]], afterPath: stay, ", ""));
    type("Direction", null);
    table.accept();
    expect(now("t").at).toEqual([0, 5]);
  });

  test("can be any roll of any gallery fight", async () => {
    const names = new Set();
    for (const { text } of SHIPPED) {
      const { table, fields, log } = await atTable(text);
      for (const { team = "" } of table.scenario.value.creatures) table.setSelfPlaying(team, true);
      for (let round = 0; round < 3; round++) {
        for (const { address, roll } of fields().filter(({ roll }) => !names.has(roll.name))) {
          names.add(roll.name);
          table.typeRoll(address, null);
        }
        expect(table.accept()).toBe(true);
      }
      expect(log().join(" ")).not.toMatch(/undefined|NaN|Infinity/);
    }
    expect(names.size).toBeGreaterThan(8);
  });
});

describe("a change in mid-game holds from now on", () => {
  const edited = async (change) => {
    const app = await afterTheHit();
    app.playTo(3);
    const [told, hp] = [app.log(), app.now("ann").hp];
    expect(app.encounter.edit(change)).toBe(true);
    expect(app.log().slice(0, told.length)).toEqual(told);
    return { ...app, hp, added: app.log().slice(told.length) };
  };

  test("a defense that would have turned the hit leaves it a hit", async () => {
    const { now, hp, added } = await edited((file) => file.set(["creatures", 0, "defenses", "physical"], 99));
    expect([now("ann").hp, added]).toEqual([hp, []]);
  });

  test("a new maximum keeps the damage taken", async () => {
    const { now, hp } = await edited((file) => file.set(["creatures", 0, "hp"], 210));
    expect(now("ann").hp).toBe(hp + 10);
  });

  test("an ogre joins now, even where another started, and the turn stays with its creature", async () => {
    const { now, added, acting, encounter } = await edited((file) =>
      file.splice(["creatures"], undefined, 0, { id: "ogre", kind: "ogre", team: "foes", at: [9, 6], initiative: 30 }),
    );
    expect([now("ogre").status, acting(), added]).toEqual(["up", "ann", ["Ogre joins the game at [9, 6]."]]);
    expect(encounter.scenario.value.creatures[3].arrives).toBe(3);
  });

  test("one who is removed stays in the log and in the digest of the rounds that she played", async () => {
    const { acting, table, added, encounter } = await edited((file) => file.splice(["creatures"], 0, 1));
    expect(added).toEqual(["Ann is taken out of the game."]);
    expect(encounter.fight.value.worlds[1].creatures[0]).toMatchObject({ id: "ann", hp: 159 });
    table.accept();
    expect([acting(), table.world.value.round]).toEqual(["bo", 3]);
  });

  test("a wall across the path of an old throw stops only later ones", async () => {
    const { now, hp } = await edited((file) =>
      file.push(
        ["map", "walls"],
        [
          [0, 7],
          [20, 7],
        ],
      ),
    );
    expect(now("ann").hp).toBe(hp);
  });

  test("weather sets in, and the wind is rolled for it", async () => {
    const { added, table } = await edited((file) => file.push(["weather"], "storm-wind"));
    expect(added).toEqual([
      expect.stringMatching(/ sets in\.$/),
      `The wind now blows to the ${table.world.value.wind}.`,
    ]);
  });

  test("text that is typed a piece at a time counts as one change", async () => {
    const { encounter, now, log } = await afterTheHit();
    const [told, { at }] = [log(), now("ann")];
    for (const text of [
      MILL.replace("hp: 200", "hp: 2"),
      MILL.replace(/.*id: ann.*\n/, ""),
      MILL.replace("hp: 200", "hp: 250"),
    ])
      encounter.editText(text);
    expect(now("ann")).toMatchObject({ hp: 209, at });
    expect(log()).toEqual([...told, "Ann now has 209 of 250 hp."]);
  });

  test("a creature that is typed into the text is on show at once", async () => {
    const { encounter } = await afterTheHit();
    encounter.playback.pauseAt(Infinity);
    encounter.editText(MILL.replace("creatures:\n", "creatures:\n  - { id: zed, team: party, at: [15, 18] }\n"));
    expect(encounter.playback.time.value).toBe(encounter.playback.duration.value);
    expect(encounter.playback.pose.value.creatures[0].status).toBe("up");
  });

  test("a route that is drawn afresh is walked from its first point", async () => {
    const { table, encounter, now } = await atTable(MILL.replace("hp: 100 }", "hp: 100, route: [[27, 16]] }"));
    table.setSelfPlaying("party", true);
    table.accept();
    encounter.edit((file) => file.set(["creatures", 1, "route"], [[27, 18]]));
    table.accept();
    expect(now("bo").at).toEqual([27, 18]);
  });

  test("a funnel is dragged, and goes on from there", async () => {
    const { table, now, playTo } = await afterTheHit();
    table.move({ do: "move", on: "t", to: [40, 5] });
    playTo(2);
    expect(now("t").at).toEqual([48, 5]);
  });

  test("another ruleset is refused", async () => {
    const { encounter } = await afterTheHit();
    expect(encounter.edit((file) => file.set(["map", "grid"], "hex"))).toBe(false);
    expect(encounter.failure.value).toContain("keeps its ruleset and its grid");
  });

  test("leaving, rerolling and looking at another fight leave the game alone", async () => {
    const { table, encounter, log, text } = await afterTheHit();
    const told = log();
    table.leave();
    encounter.reseed("other");
    encounter.look({ label: "a variant", change: (file) => file.set(["weather"], "hail"), fromTheStart: true });
    await encounter.idle();
    encounter.reseed("third");
    await encounter.idle();
    table.resume();
    expect([log(), text(), encounter.fight.value.seed]).toEqual([told, MILL, "mill"]);
  });
});

describe("turns", () => {
  test("a round waits only for those who can decide something, and playing on leaves the text alone", async () => {
    const { table, acting, text, type } = await atTable();
    type("Attack", "1");
    const waits = Array.from({ length: 6 }, () => table.accept() && `${table.world.value.round} ${acting()}`);
    expect(waits.filter((one) => one.endsWith("ox"))).toEqual([]);
    expect(waits.slice(0, 3)).toEqual(["1 ann", "1 bo", "2 ann"]);
    expect(text()).toBe(MILL);
  });

  test("with every side playing itself, each step is a round of the simulated fight", async () => {
    const { text, scenario } = SHIPPED.find(({ name }) => name === "stockade.yaml");
    const { table, encounter } = await atTable(text);
    for (const { team } of scenario.creatures) table.setSelfPlaying(team, true);
    for (let round = 0; round < scenario.rounds; round++) table.accept();
    expect(encounter.fight.value.digest).toBe(run(scenario).digest);
  });

  test("a drag says what it costs, where it ends and what it walks into", async () => {
    const { table, type, now } = await atTable();
    type("Attack", "1");
    table.accept();
    const [x, y] = now("ann").at;
    const outlook = (to) => dragOutlook(table.scenario.value, "walk", "ann", to);
    expect([x, y]).toEqual([9, 4]);
    expect(outlook([9, 1])).toMatchObject({ words: "3 squares of 12", warns: false });
    expect(outlook([40, 4]).words).toBe("12 squares of 12; gets no further this turn");
    expect(outlook([9, 5])).toMatchObject({ words: "1 square of 12; into the tornado", warns: true });
    expect(table.move({ do: "walk", on: "bo", to: [26, 16] })).toBe(false);
  });

  test.each([
    ["fire", "that place is on fire"],
    ["solid", "there is no room at that place"],
  ])("a drag onto %s says why it cannot be done", async (layer, why) => {
    const { table, type } = await atTable(MILL.replace("  doors:", `  ${layer}: [[9, 1]]\n  doors:`));
    type("Attack", "1");
    table.accept();
    expect(dragOutlook(table.scenario.value, "walk", "ann", [9, 1]).words).toBe(`Ann cannot do that: ${why}`);
  });

  test("typed damage comes off the hit points of the present, whatever moment is on show", async () => {
    const { table, encounter, now } = await afterTheHit();
    encounter.playback.pauseAt(0);
    table.move(hpMove("ann", "-3", 200));
    expect(now("ann").hp).toBe(156);
  });

  test.each([
    ["150-7", { do: "damage", amount: "7" }],
    ["− 7!", { do: "damage", amount: "7", critical: true }],
    ["+4", { do: "heal", amount: "4" }],
    ["12", { do: "set-hp", hp: "12" }],
    ["=-3", { do: "set-hp", hp: "-3" }],
  ])("%s, typed over 150 hit points", (typed, move) => {
    expect(hpMove("ann", typed, 150)).toEqual({ on: "ann", ...move });
  });
});

test("what if: damage to one who dies later in the turn on show leaves her dead, and 7 worse off", async () => {
  const { encounter } = await openText(
    `${MILL.replace("hp: 200", "hp: 10")}pins: [{ roll: attack, value: 20 }, { roll: damage, value: 60 }]\n`,
  );
  const end = () => encounter.fight.value.worlds[2].creatures[0];
  const before = end();
  encounter.playback.pauseAt(
    encounter.fight.value.timeline.lines.find(({ rules }) => rules.includes("dead")).start + 0.01,
  );
  intervene(encounter, hpMove("ann", "-7", 10));
  await encounter.idle();
  expect(end()).toMatchObject({ status: "dead", hp: before.hp - 7 });
});

describe("a game in a file", () => {
  test("is printed as it was played, and its odds start from where it stands", async () => {
    const { encounter, table, log } = await afterTheHit();
    table.move({ do: "set-hp", on: "bo", hp: -100 });
    const text = fileText(encounter.content.value, encounter.scenario.value);
    const { stdout } = stormgrid("run", saved(text));
    expect(log().filter((line) => !stdout.includes(line))).toEqual([]);
    expect(stdout).toContain(`Digest ${encounter.fight.value.digest}`);
    expect(stdout).not.toContain("Round 2");
    const { creatures, table: from } = await odds(loadScenario(text), { trials: 20 });
    expect([creatures[1].dead.p, from]).toEqual([1, { round: 1, turn: 1 }]);
  });

  test("that is damaged is refused", async () => {
    const { encounter } = await afterTheHit();
    const text = fileText(encounter.content.value, encounter.scenario.value);
    expect(() => loadScenario(`${text.trimEnd().slice(0, -9)}\n`)).toThrow(
      "game.record: the record of the game is damaged",
    );
  });

  const SCRIPT = `version: 1
${MILL}table:
  round: 2
  turn: 0
  pins:
    - { round: 1, by: t, on: ann, roll: attack, nth: 1, value: 20 }
    - { round: 1, by: t, on: ann, roll: damage, nth: 1, value: 41 }
    - { round: 2, by: t, on: bo, roll: attack, nth: 1, value: 3 }
  interventions: [{ round: 1, after: bo, do: move, on: bo, to: [14, 6] }]
`;

  test.each([true, false])(
    "of version 1 goes on from where it stood, with its typed dice (active: %s)",
    async (active) => {
      const { encounter, table, now, text } = await openText(SCRIPT.replace("table:", `table:\n  active: ${active}`));
      expect([table.scenario.value !== undefined, encounter.note.value]).toEqual([active, undefined]);
      table.resume();
      expect([now("ann").hp, now("bo").at, table.world.value.round]).toEqual([159, [14, 6], 2]);
      expect(text()).not.toContain("table");
      expect(table.preview.value.used).toMatchObject([{ on: "bo", typed: "3" }]);
    },
  );

  test("of version 1 says so where a corrected rule acts in its past", async () => {
    const { encounter } = await openText(`version: 1
rules: dnd5e
map: { width: 9, height: 9 }
creatures: [{ id: ann, at: [1, 1], hp: 20 }]
table: { round: 2, turn: 0, interventions: [{ round: 1, do: set-hp, on: ann, hp: -5 }] }
`);
    expect(encounter.note.value).toContain("corrected for dying and healing");
  });
});
