import { describe, expect, test } from "vitest";
import { removeAbility, setAbility } from "../../src/app/edit/changes/abilities.ts";
import { copyOf, paste } from "../../src/app/edit/changes/copying.ts";
import { setNeutral, setTeam } from "../../src/app/edit/changes/creatures.ts";
import { applyDifferences } from "../../src/app/edit/changes/differences.ts";
import { erase } from "../../src/app/edit/changes/erase.ts";
import { addCreature, setWay } from "../../src/app/edit/changes/pieces.ts";
import { removePiece } from "../../src/app/edit/changes/removing.ts";
import { changesByImport } from "../../src/app/import/assembling.ts";
import { loadScenario } from "../../src/index.ts";
import { openText } from "../support/encounter.ts";
import { imported } from "../support/imports.ts";

const YARD = `rules: dnd5e
map:
  width: 20
  height: 12
  doors: [{from: [1, 10], to: [2, 10]}, {from: [5, 10], to: [6, 10]}]
creatures:
  - id: adventurer
    name: Guard
    team: party
    at: [10, 2]
    # Tougher than he looks.
    hp: 50 # was 40
    attacks:
      # His father's.
      - {attack: 5, damage: 1d8} # blunt
  - {id: goblin, kind: goblin, team: raiders, at: [15, 2]}
hazards:
  - kind: whirlwind
    at: [1, 6]
    path: [[4, 6]] # along the lane
    afterPath: lift
`;
const comments = (text) => text.match(/#.*/g);

async function openYard() {
  const opened = await openText(YARD);
  const { encounter } = opened;
  const edit = (change) => {
    encounter.edit((file, now) => change(file, now, encounter.content.value));
    expect(encounter.failure.value).toBeUndefined();
    return encounter.scenario.value;
  };
  return { ...opened, edit };
}
const duplicate = (id) => (file, now, play) => paste(file, now, copyOf(now, id, play), play);
const addGoblin = (at) => (file, now, play) => addCreature(file, now, { kind: "goblin", team: "raiders" }, 1, at, play);

test("a duplicate is named after its original", async () => {
  const { edit } = await openYard();
  for (const id of ["adventurer", "guard-2"]) edit(duplicate(id));
  expect(edit(duplicate("goblin")).creatures.slice(2)).toMatchObject([
    { name: "Guard 2", hp: 50 },
    { name: "Guard 3" },
    { name: "Goblin 2" },
  ]);
});

test("a creature that is pasted under other rules and on another grid has its numbers carried", async () => {
  const { edit } = await openYard();
  const other = loadScenario(
    "rules: hex-pool\nmap: {width: 9, height: 9}\ncreatures: [{id: ox, at: [4, 4], size: large, defenses: {avoid: 5}}]",
  );
  const { creatures } = edit((file, now) => paste(file, now, copyOf(other, "ox")));
  expect(creatures[2]).toMatchObject({ id: "ox", at: [4, 4], footprint: 2, defenses: { ac: 18 } });
});

describe("comments and what goes with a number stay", () => {
  test("as an attack's range changes, and as a path is drawn again", async () => {
    const { edit, text } = await openYard();
    edit((file, now) => setAbility({ file, scenario: now, index: 0 }, "attacks", 0, "range", "3"));
    const { creatures, hazards } = edit((file, now) => setWay(file, now, "whirlwind", [[8, 8]]));
    expect(creatures[0].attacks).toMatchObject([{ weapon: "melee", range: 3 }]);
    expect(hazards[0].course).toEqual({ moves: "path", path: [[8, 8]], afterPath: "lift" });
    expect(comments(text())).toEqual(comments(YARD));
  });

  test("as a party is imported over them", async () => {
    const { edit, text } = await openYard();
    const party = { "party.csv": "Name,HP,Attack,Damage\nGuard,61,7,2d6\nMira,44,6,1d6" };
    const { creatures } = edit((file, now) =>
      applyDifferences(file, changesByImport(now, imported(party, { into: now }).scenario)),
    );
    expect(creatures).toMatchObject([{ hp: 61, attacks: [{ attack: 7 }] }, { id: "goblin" }, { name: "Mira", hp: 44 }]);
    expect(comments(text())).toEqual(comments(YARD));
  });
});

test("a kind's attacks are removed one by one, down to none", async () => {
  const { edit } = await openYard();
  const remove = () =>
    edit((file, now) => removeAbility({ file, scenario: now, index: 1 }, "attacks", 0)).creatures[1].attacks;
  expect([remove(), remove()]).toMatchObject([[{ name: "spear" }], []]);
});

test("a neutral team may lose its last member", async () => {
  for (const leave of [
    (file, now) => removePiece(file, now, "goblin"),
    (file, now) => setTeam(file, now, 1, "wolves"),
  ]) {
    const { edit, text } = await openYard();
    expect(edit((file) => setNeutral(file, "raiders", true)).creatures[1].neutral).toBe(true);
    edit(leave);
    expect(text()).not.toContain("neutral");
  }
});

describe("in mid-game", () => {
  async function openGame() {
    const opened = await openYard();
    opened.table.start();
    opened.table.accept();
    opened.table.move({ do: "move", on: "adventurer", to: [12, 8] });
    expect(opened.table.world.value.round).toBe(1);
    return opened;
  }

  test("a newcomer takes a place that was left, and one beside a place that is now taken", async () => {
    const { edit, now } = await openGame();
    edit(addGoblin([10, 2]));
    const { creatures } = edit(addGoblin([12, 8]));
    expect([now("goblin-2").at, now("adventurer").at, now("goblin-3").at]).toEqual([
      [10, 2],
      [12, 8],
      [12, 7],
    ]);
    expect(creatures[3].at).toEqual([12, 7]);
  });

  test("a duplicate stands beside where its original is now", async () => {
    const { edit, now } = await openGame();
    edit(duplicate("adventurer"));
    expect(now("guard-2").at).toEqual([12, 7]);
  });

  test("pieces and doors are removed, the rest stay as they stood, and no newcomer takes over an id", async () => {
    const { edit, table, now, log } = await openGame();
    table.move({ do: "open", on: "door-2" });
    const played = log();
    edit((file, scenario) => erase(file, scenario, [{ x: 1.5, y: 10 }]));
    for (const id of ["goblin", "whirlwind"]) edit((file, scenario) => removePiece(file, scenario, id));
    expect(edit(addGoblin([3, 3])).creatures[1].id).toBe("goblin-2");
    expect([table.world.value.doors, now("adventurer").at]).toEqual([[true], [12, 8]]);
    expect(log().slice(0, played.length)).toEqual(played);
    expect(table.accept()).toBe(true);
  });
});
