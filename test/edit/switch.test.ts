import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { applyDifferences } from "../../src/app/edit/changes/differences.ts";
import { drawLine, drawRoom } from "../../src/app/edit/changes/map.ts";
import { alignPicture, switchGrid, switchRules } from "../../src/app/edit/switch/actions.ts";
import { changeGrid } from "../../src/app/edit/switch/grid/change-grid.ts";
import { roomsOf } from "../../src/app/edit/switch/grid/rooms.ts";
import { changeRules } from "../../src/app/edit/switch/rules/change-rules.ts";
import { changesByImport } from "../../src/app/import/assembling.ts";
import { cellsIn } from "../../src/grid/cell.ts";
import { Grid, HEX_LAYOUTS } from "../../src/grid/grid.ts";
import { Editable, loadScenario, run } from "../../src/index.ts";
import { RULESETS } from "../../src/rules/index.ts";
import { compile } from "../../src/scenario/compile/compile.ts";
import { outlines } from "../../src/view/drawing/outline.ts";
import { Body } from "../../src/view/layout.ts";
import { openText } from "../support/encounter.ts";
import { imported } from "../support/imports.ts";
import { SHIPPED } from "../support/shipped.ts";

function switched(start, change, to) {
  const file = new Editable(start);
  const account = change(file, loadScenario(start), to).join(" ");
  const text = file.toString();
  return { text, account, scenario: loadScenario(text) };
}
const textOf = (name) => readFileSync(`scenarios/${name}.yaml`, "utf8");
const comments = (text) => text.match(/# [A-Z].*/g);
const middleOf = ({ map }, { at, footprint, size }) => new Body(new Grid(map.layout), footprint ?? size).middle(at);
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);

/** For each pair of creatures and cellars, whether one can walk from the one to the other. */
function links(scenario, doors) {
  const roomOf = roomsOf(compile(scenario).terrain, doors);
  const cellar = scenario.map.cellars.find(roomOf);
  const rooms = [...scenario.creatures.map(({ at }) => at), ...(cellar ? [cellar] : [])].map(roomOf);
  return rooms.map((room) => rooms.indexOf(room));
}

describe.each(SHIPPED)("$name", ({ path, scenario: before }) => {
  const text = readFileSync(path, "utf8");

  test("plays by every ruleset, with all its pieces and weather, and comes back", () => {
    for (const { id } of RULESETS.filter((one) => one.id !== before.book.id)) {
      const { scenario, account, text: changed } = switched(text, changeRules, id);
      // A creature keeps what only another game uses, for the way back.
      const warnings = scenario.warnings.filter(
        ({ path, message }) => path[0] !== "creatures" || !message.startsWith("does nothing"),
      );
      expect([scenario.book.id, scenario.map.layout, warnings]).toEqual([id, before.map.layout, []]);
      expect(scenario.weather.map(({ rules }) => rules.look)).toEqual(before.weather.map(({ rules }) => rules.look));
      expect(scenario.hazards.map(({ type }) => type)).toEqual(before.hazards.map(({ type }) => type));
      // A comment goes only with the number that it is about.
      if (!account.includes("Left out")) expect(comments(changed)).toEqual(comments(text));
      run(scenario);
      const back = switched(changed, changeRules, before.book.id);
      expect(back.scenario.weather.map(({ rules }) => rules.look)).toEqual(
        before.weather.map(({ rules }) => rules.look),
      );
      expect(back.text).not.toContain("Brought");
    }
  });

  test("keeps its ground on every grid", () => {
    for (const layout of ["square", ...HEX_LAYOUTS].filter((one) => one !== before.map.layout)) {
      const { scenario, account, text: changed } = switched(text, changeGrid, layout);
      expect([scenario.map.layout, scenario.warnings]).toEqual([layout, []]);
      for (const section of ["creatures", "hazards"])
        for (const [i, one] of before[section].entries())
          expect(apart(middleOf(before, one), middleOf(scenario, scenario[section][i]))).toBeLessThan(1.6);
      for (const doors of ["shut", "open"])
        expect(links(scenario, doors), layout + changed).toEqual(links(before, doors));
      expect(account, changed).not.toContain("closed");
      expect(comments(changed)).toEqual(comments(text));
    }
  });
});

describe("a change of grid", () => {
  test("keeps the farm's roofs and cellar inside its walls", () => {
    const { map, creatures } = switched(textOf("farm"), changeGrid, "odd-r").scenario;
    const grid = new Grid("odd-r");
    const isIn = (cell, [left, top, right, bottom]) => {
      const { x, y } = grid.center(cell);
      return x >= left && x <= right && y >= top && y <= bottom;
    };
    expect(map.roofs.filter((cell) => !isIn(cell, [12, 2, 23, 9]) && !isIn(cell, [24, 15, 34, 23]))).toEqual([]);
    expect(map.cellars.filter((cell) => isIn(cell, [32, 21, 34, 23]))).toHaveLength(4);
    expect(map.roofs).toContainEqual(creatures.find(({ id }) => id === "hesper").at);
  });

  test("carries routes, moves by hand, doors' names, pinned directions and a funnel's own size", () => {
    const rows = [...Array(12).fill("........"), "###+####", "........"].map((row) => `    ${row}\n`).join("");
    const start = `rules: square-d20\nmap:\n  rows: |\n${rows}
creatures: [{id: ann, at: [1, 1], route: [[1, 9]]}]
hazards: [{id: t, kind: tornado, at: [4, 4], size: 3}]
whatIf:
  active: false
  pins: [{roll: direction, value: 7}]
  interventions: [{round: 1, do: open, on: door-3-12}, {round: 1, do: move, on: ann, to: [2, 9]}]`;
    const { text } = switched(start, changeGrid, "odd-r");
    const { map, creatures, hazards, pins, interventions } = loadScenario(
      text.replace("active: false", "active: true"),
    );
    expect([creatures[0].route[0][1], interventions[1].to[1], hazards[0].size]).toEqual([10, 10, 9]);
    expect(map.doors.map(({ id }) => id)).toContain(interventions[0].on);
    expect(new Grid("odd-r").directions[pins[0].value - 1].name).toBe("west");
  });

  test.each(HEX_LAYOUTS)("keeps a room on %s hexes shut, and its door of one side passable", (from) => {
    const area = { from: [2, 3], to: [5, 6] };
    const [outline] = outlines(new Grid(from), cellsIn(area));
    const field = `rules: dnd5e\nmap: {width: 9, height: 9, grid: hex, layout: ${from}}\ncreatures: [{at: [4, 4]}, {at: [0, 0]}]`;
    const edited = (text, change) => switched(text, (file, now) => change(file, now) ?? []).text;
    const walled = edited(field, (file, now) => drawRoom(file, now, outline, area));
    for (const side of [1, 6, 11, 16, 21]) {
      const door = { from: outline[side], to: outline[side + 1] };
      const text = edited(walled, (file, now) => drawLine(file, now, "doors", door));
      for (const to of ["square", ...HEX_LAYOUTS].filter((one) => one !== from)) {
        const { scenario } = switched(text, changeGrid, to);
        expect(["shut", "open"].map((doors) => links(scenario, doors).join())).toEqual(["0,1", "0,0"]);
      }
    }
  });

  test("lining up a picture keeps what was drawn where it is on the picture", async () => {
    const { encounter } = await openText(`rules: square-d20
map:
  width: 10
  height: 10
  picture: {from: [0, 0], to: [10, 10]}
  walls: [[[2, 2], [6, 2]]] # the north wall
  roofs: [[3, 3]]
creatures: [{id: ann, at: [7, 7]}]`);
    alignPicture(encounter, "square", { from: [1, 0], to: [21, 20], width: 21, height: 20 });
    const { map, creatures } = encounter.scenario.value;
    expect(map.walls).toEqual([{ from: { x: 5, y: 4 }, to: { x: 13, y: 4 } }]);
    expect([map.width, map.roofs.join(" "), creatures[0].at]).toEqual([21, "7,6 8,6 7,7 8,7", [16, 15]]);
    expect(encounter.content.value.source.text).toContain("# the north wall");
  });
});

describe("a change of ruleset", () => {
  const FIELD = "rules: square-d20\nmap: {width: 20, height: 20}\n";

  test("carries numbers and says so, until it is undone", async () => {
    const { encounter, text } = await openText(textOf("farm"));
    switchRules(encounter, "dnd5e");
    await encounter.idle();
    expect(encounter.scenario.value.creatures.slice(0, 3).map(({ defenses }) => defenses.ac)).toEqual([18, 16, 23]);
    expect(encounter.note.value).toContain("physical as ac");
    encounter.undo();
    expect([encounter.note.value, text()]).toEqual([undefined, textOf("farm")]);
  });

  test("swaps a kind that has another name, and brings along one that has none", () => {
    const { scenario, account } = switched(`${FIELD}weather: [storm-wind, sandstorm]`, changeRules, "pf2e-kingmaker");
    expect(scenario.weather.map(({ kind }) => kind)).toEqual(["windstorm", "sandstorm"]);
    expect(scenario.weather[1].rules.sight).toEqual(RULESETS[0].weather.sandstorm.sight);
    expect(account).toMatch(/Swapped: windstorm for storm wind.*Brought along.*: sandstorm/);
  });

  test("makes a raised attack a DC that is raised as much", () => {
    const { attack } = RULESETS[0].hazards.tornado;
    const start = `${FIELD}houseRules: {hazards: {tornado: {attack: ${attack + 1}}}}\nweather: fog
hazards: [{kind: tornado, at: [8, 8], attack: ${attack + 3}}, {kind: tornado, at: [1, 1]}]`;
    const { hazards } = switched(start, changeRules, "dnd5e").scenario;
    expect(hazards.map(({ rules }) => rules.dc - RULESETS.at(-1).hazards.tornado.dc)).toEqual([3, 1]);
  });

  test("keeps the kinds of a rules file that it has to leave out, and the forecast's rules", () => {
    const start = `${FIELD}houseRules: table.yaml\nforecast: {days: 3}
rulesFiles:
  table.yaml: "{rules: square-d20, creatures: {knight: {hp: 99, defenses: {physical: 26}}}}"
creatures: [{kind: knight, at: [1, 1]}]`;
    const { scenario, account } = switched(start, changeRules, "dnd5e");
    expect(scenario.creatures).toMatchObject([{ hp: 99, defenses: { ac: 20 } }]);
    expect(account).toMatch(/table\.yaml.*forecast stays with square-d20/);
  });

  test("leaves out a pin that the new dice cannot show, and says so", () => {
    const start = `${FIELD}creatures: [{at: [1, 1]}]\nhazards: [{kind: tornado, at: [8, 8]}]\npins: [{roll: attack, value: 20}]`;
    const { scenario, account } = switched(start, changeRules, "hex-pool");
    expect([scenario.pins, account]).toEqual([[], expect.stringContaining("Left out: a pinned attack")]);
  });

  test("to an imported party's own game gives it all its numbers back", async () => {
    const { encounter } = await openText(FIELD);
    const party = "Name,HP,AC,Strength,Dexterity\nAnn,30,19,5,1\nBo,22,12,-1,4";
    const { scenario, accounts } = imported({ "party.csv": party }, { into: encounter.scenario.value });
    encounter.edit((file, before) => applyDifferences(file, changesByImport(before, scenario)));
    const { ownGame } = accounts[0];
    switchRules(encounter, ownGame.rules, ownGame);
    expect(encounter.scenario.value.creatures).toMatchObject([
      { defenses: { ac: 19 }, skills: { strength: 5, dexterity: 1 } },
      { defenses: { ac: 12 }, skills: { strength: -1, dexterity: 4 } },
    ]);
  });

  test("to a monster's own game gives it the multiattack that the old rules had no use for", async () => {
    const { encounter } = await openText(FIELD);
    const actions = [
      { name: "Multiattack", desc: "The crab makes two claw attacks." },
      { name: "Claw", desc: "Melee Attack Roll: +3, reach 5 ft. Hit: 4 (1d6 + 1) Bludgeoning damage." },
    ];
    const crab = { name: "Crab", hit_points: 13, armor_class: 15, speed: 30, actions };
    const { scenario, accounts } = imported({ crab }, { into: encounter.scenario.value });
    encounter.edit((file, before) => applyDifferences(file, changesByImport(before, scenario)));
    switchRules(encounter, "dnd5e", accounts[0].ownGame);
    expect(encounter.scenario.value.creatures).toMatchObject([{ multiattack: 2, attacks: [{ attack: 3 }] }]);
  });
});

test("neither changes while there is a game, at the table or waiting", async () => {
  const { encounter, table, text } = await openText(textOf("farm"));
  for (const step of [() => table.start(), () => table.leave()]) {
    step();
    expect(switchRules(encounter, "dnd5e")).toBe(false);
    expect(encounter.failure.value).toMatch(/keeps its ruleset\. End the game/);
    expect(switchGrid(encounter, "odd-r")).toBe(false);
    expect(encounter.failure.value).toMatch(/keeps its grid\. End the game/);
  }
  expect(text()).toBe(textOf("farm"));
});
