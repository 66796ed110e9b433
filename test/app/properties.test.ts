import fc from "fast-check";
import { expect, test } from "vitest";
import { fileText } from "../../src/app/encounter/content.ts";
import { loadScenario, odds, run } from "../../src/index.ts";
import { outcomeOf } from "../../src/replay/report.ts";
import { labelledRolls } from "../../src/table/labels.ts";
import { addressOf } from "../../src/table/play.ts";
import { poseAt } from "../../src/view/playback/pose.ts";
import { openText } from "../support/encounter.ts";

const textFor = (rules) => `# The GM's own note
rules: ${rules}
rounds: 3
map:
  grid: square
  width: 16
  height: 12
  fire: [{ from: [12, 0], to: [15, 1] }]
  doors: [{ id: gate, from: [8, 3], to: [8, 4] }]
  walls: [{ line: [[8, 4], [8, 8]], hp: 5 }]
creatures:
  - { id: a, team: party, at: [4, 4], hp: 300 } # the leader
  - { id: b, team: party, at: [5, 7], hp: 30, tactic: fight }
  - { id: c, team: foes, at: [10, 5], hp: 200, tactic: fight }
  - { id: d, team: foes, at: [11, 8], hp: 200, tactic: still }
hazards:
  - { id: t, kind: tornado, at: [1, 4], moves: chase, throw: 1d4 }
`;

const n = fc.nat(1000);
const cell = fc.tuple(fc.nat(14), fc.nat(10));
const pick = (all, i) => all[i % Math.max(1, all.length)];
const command = (name, weight, args, act) => ({
  weight,
  arbitrary: fc.tuple(...args).map((values) => ({ name, values, act })),
});
const edit = (name, args, change) =>
  command(name, 1, args, ({ encounter }, ...values) => encounter.edit((file, now) => change(file, now, ...values)));
const someone = ({ encounter }, i) => pick(encounter.scenario.value.creatures, i)?.id ?? "nobody";

function comingRolls({ table }) {
  const { steps = [] } = table.preview.value ?? {};
  return steps.flatMap(({ world, events }) =>
    labelledRolls(table.scenario.value, events).map(({ roll }) => addressOf(world.round, roll)),
  );
}

const COMMANDS = fc.oneof(
  command("accept", 12, [], ({ table }) => table.accept()),
  command("walk", 3, [cell], ({ table }, to) =>
    table.move({ do: "walk", on: table.world.value?.acting?.id ?? "a", to }),
  ),
  command("move", 1, [n, cell], (app, i, to) => app.table.move({ do: "move", on: someone(app, i), to })),
  command("drag the funnel", 1, [cell], ({ table }, to) => table.move({ do: "move", on: "t", to })),
  command("damage", 1, [n, fc.nat(40)], (app, i, amount) =>
    app.table.move({ do: "damage", on: someone(app, i), amount }),
  ),
  command("door", 1, [], ({ table }) => table.move({ do: "open", on: "gate" })),
  command("type", 3, [n, fc.constantFrom("1", "2", "6", "20", "x", null, undefined)], (app, i, typed) => {
    const address = pick(comingRolls(app), i);
    if (address) app.table.typeRoll(address, typed);
  }),
  command("plays itself", 1, [fc.constantFrom("party", "foes"), fc.boolean()], ({ table }, team, on) =>
    table.setSelfPlaying(team, on),
  ),
  command("take back", 2, [], ({ table }) => table.takeBack()),
  command("undo", 2, [], ({ encounter }) => encounter.undo()),
  command("redo", 1, [], ({ encounter }) => encounter.redo()),
  command("reseed", 1, [n], ({ encounter }, seed) => encounter.reseed(String(seed))),
  command("leave", 1, [], ({ table }) => table.leave()),
  command("resume", 3, [], ({ table }) => table.resume()),
  command("look", 1, [n], ({ encounter }, seed) =>
    encounter.look({ label: "a variant", seed: `v${seed}`, change: (file) => file.set(["rounds"], 2) }),
  ),
  command("go back", 2, [], ({ encounter }) => encounter.stopLooking()),
  command("mistype", 1, [], (app) => expect(() => app.encounter.editText(`${app.text()}\nrulez: [`)).toThrow()),
  command("discard", 2, [], ({ encounter }) => encounter.discardDraft()),
  command("reload", 2, [], () => {}),
  edit("hit points", [n, fc.integer({ min: 1, max: 400 })], (file, now, i, hp) =>
    file.set(["creatures", i % (now.creatures.length || 1), "hp"], hp),
  ),
  edit("initiative", [n, n], (file, now, i, value) =>
    file.set(["creatures", i % (now.creatures.length || 1), "initiative"], value % 30),
  ),
  edit("add an ogre", [n, cell], (file, _, i, at) =>
    file.push(["creatures"], { id: `ogre-${i}`, kind: "ogre", team: "foes", at }),
  ),
  edit("remove", [n], (file, now, i) => file.splice(["creatures"], i % (now.creatures.length || 1), 1)),
  edit("add a funnel", [n, cell], (file, _, i, at) =>
    file.push(["hazards"], { id: `u${i}`, kind: "tornado", at, throw: 2 }),
  ),
  edit("remove a funnel", [], (file) => file.splice(["hazards"], 0, 1)),
  edit("wall", [cell, cell], (file, _, from, to) => file.splice(["map", "walls"], 0, 0, { line: [from, to], hp: 3 })),
  edit("solid", [cell], (file, _, at) => file.push(["map", "solid"], at)),
  edit("widen", [fc.integer({ min: 16, max: 20 })], (file, _, width) => file.set(["map", "width"], width)),
  edit("weather", [n], (file, now, i) => file.push(["weather"], pick(Object.keys(now.book.weather), i))),
  edit("clear up", [], (file) => file.set(["weather"], undefined)),
);

const plain = (value) => JSON.parse(JSON.stringify(value));
const pastOf = ({ encounter }) => plain(encounter.content.value.game.steps);
const REWINDS = ["take back", "undo", "redo"];

/** Plays the commands, and calls `check` after each with the command and the state before it. */
async function drive(rules, commands, check = () => {}) {
  let app = await openText(textFor(rules));
  app.table.start();
  for (const { name, values, act } of commands) {
    const before = plain(app.encounter.content.value);
    if (name === "reload") app = await app.reload();
    else act(app, ...values);
    await app.encounter.idle();
    // A failure is for a refused move or edit, never a slip in the code.
    expect(app.encounter.failure.value ?? "").not.toMatch(/undefined|null|is not a function|NaN/);
    if (!app.encounter.content.value.game) app.encounter.redo();
    await check(app, name, before);
  }
  return app;
}

const games = (numRuns, body) =>
  fc.assert(
    fc.asyncProperty(
      fc.constantFrom("square-d20", "dnd5e", "pf2e-kingmaker"),
      fc.array(COMMANDS, { minLength: 30, maxLength: 50 }),
      body,
    ),
    { seed: 1, numRuns },
  );

test("what was played never moves, unless it is taken back or undone", async () => {
  let [longest, edits] = [0, 0];
  await games(24, (rules, commands) =>
    drive(rules, commands, (app, name, before) => {
      const past = pastOf(app);
      // Edits since the last move are not yet part of what was played.
      const played = before.game.steps.slice(0, before.game.steps.findLastIndex(({ cause }) => cause !== "edit") + 1);
      if (!REWINDS.includes(name)) expect(past.slice(0, played.length)).toEqual(played);
      if (name === "take back") {
        const moves = past.filter(({ cause }) => cause !== "edit");
        expect(before.game.steps.filter(({ cause }) => cause !== "edit").slice(0, moves.length)).toEqual(moves);
      }
      if (app.table.scenario.value) {
        expect(app.log()).toEqual(past.flatMap(({ lines }) => lines.map(({ text }) => text)));
        const { timeline } = app.encounter.fight.value;
        for (const { start } of timeline.lines.slice(-12)) poseAt(timeline, start + 0.01);
        const shown = poseAt(timeline, timeline.duration).creatures;
        expect(shown.map(({ at, hp }) => [at, hp])).toEqual(
          app.table.world.value.creatures.map(({ at, hp }) => [at, hp]),
        );
      }
      longest = Math.max(longest, past.at(-1).world.round);
      edits += Number(past.at(-1).cause === "edit");
    }).then(() => {}),
  );
  expect([longest > 3, edits > 20]).toEqual([true, true]);
});

test("a reload and a look change nothing, and after a reload every change can still be undone and redone", async () => {
  await games(12, async (rules, commands) => {
    const last = await drive(rules, commands, (app, name, before) => {
      if (["reload", "look", "go back"].includes(name)) expect(plain(app.encounter.content.value)).toEqual(before);
      expect(app.text()).toContain("# The GM's own note");
    });
    const { encounter } = await last.reload();
    const end = plain(encounter.content.value);
    let undone = 0;
    for (; encounter.canUndo.value; undone++) encounter.undo();
    expect(plain(encounter.content.value)).toEqual({ source: { file: "fight.yaml", text: textFor(rules) } });
    for (; undone > 0; undone--) encounter.redo();
    expect(plain(encounter.content.value)).toEqual(end);
  });
});

test("a saved file holds the whole game: it opens as it was, and the library and the odds start from there", async () => {
  await games(10, async (rules, commands) => {
    const app = await drive(rules, commands);
    const { encounter, table } = app;
    encounter.stopLooking();
    table.resume();
    await encounter.idle();
    const text = fileText(encounter.content.value, encounter.scenario.value);
    const opened = await openText(text);
    expect(plain(opened.encounter.content.value.game)).toEqual(plain(encounter.content.value.game));
    expect(opened.log()).toEqual(app.log());
    const replay = run(loadScenario(text));
    expect([replay.digest, opened.digest]).toEqual([encounter.fight.value.digest, encounter.fight.value.digest]);
    expect(outcomeOf(replay.snapshots.at(-1))).toEqual(outcomeOf(table.world.value));

    const future = run(loadScenario(text), { seed: "future/0" }).rounds.at(-1).creatures;
    const { creatures } = await odds(encounter.fight.value.scenario, { seed: "future", trials: 1 });
    expect(creatures.filter(({ dead }) => dead.p === 1).map(({ id }) => id)).toEqual(
      future.filter(({ status }) => status === "dead").map(({ id }) => id),
    );
  });
});
