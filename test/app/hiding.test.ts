import { expect, test } from "vitest";
import { hiddenPlaceAt, isHidden, secretOf, setHidden, setPlacesHidden } from "../../src/app/edit/changes/hiding.ts";
import { setKind } from "../../src/app/edit/changes/objects.ts";
import { resize } from "../../src/app/edit/changes/resize.ts";
import { moveBuilding } from "../../src/app/edit/changes/whole-buildings.ts";
import { designFrom } from "../../src/app/edit/design/designs.ts";
import { changeGrid } from "../../src/app/edit/switch/grid/change-grid.ts";
import { cellsIn } from "../../src/grid/cell.ts";
import { Grid } from "../../src/grid/grid.ts";
import { poseAt } from "../../src/view/playback/pose.ts";
import { turnShown } from "../../src/view/players/turn.ts";
import { openText } from "../support/encounter.ts";

const TEXT = `rules: square-d20
map:
  width: 24
  height: 14
  walls: [[[12, 3], [12, 2], [15, 2], [15, 5], [12, 5], [12, 4]]]
  doors: [{from: [12, 3], to: [12, 4]}]
  buildings: [{id: hut, from: [12, 2], to: [14, 4]}]
  objects: [{kind: barrel, at: [8, 8]}]
  labels: [{at: [3, 3], text: Gold}]
creatures:
  - {id: mira, team: party, at: [5, 6], hp: 900}
  - {id: ogre, team: foes, at: [9, 11]}
hazards: [{id: twister, kind: tornado, at: [0, 5], path: [[6, 5]]}]
`;
const SECRETS = [
  ["creatures", 1],
  ["hazards", 0],
  ["objects", 0],
  ["doors", 0],
  ["labels", 0],
].map(([list, index]) => ({ list, index }));
const PLACE = cellsIn({ from: [18, 8], to: [21, 10] });

function hideAll(encounter, hidden = true) {
  for (const secret of SECRETS) expect(encounter.edit((file, now) => setHidden(file, now, secret, hidden))).toBe(true);
  expect(encounter.edit((file, now) => setPlacesHidden(file, now, PLACE, hidden))).toBe(true);
}
const stillHidden = ({ scenario }) => SECRETS.map((secret) => isHidden(scenario.value, secret));

test("hiding and showing in mid-game adds no step, and keeps a typed roll", async () => {
  const { encounter, table, reload } = await openText(TEXT);
  table.start();
  table.accept();
  table.typeRoll({ round: 2, by: "twister", on: "mira", roll: "attack", nth: 1 }, "17");
  const [{ game }, { digest }] = [encounter.content.value, encounter.fight.value];
  expect(game.dice).toHaveLength(1);
  for (const hidden of [true, false, true]) {
    hideAll(encounter, hidden);
    expect(stillHidden(encounter)).toEqual(SECRETS.map(() => hidden));
    expect(encounter.scenario.value.map.hidden).toHaveLength(hidden ? 12 : 0);
    expect(encounter.content.value.game).toEqual({ ...game, ...(hidden && { hidden: expect.any(Array) }) });
    expect(encounter.fight.value.digest).toBe(digest);
  }
  expect(stillHidden((await reload()).encounter)).not.toContain(false);
});

test.each([
  ["another grid", (file, now) => changeGrid(file, now, "odd-r")],
  ["a narrower map", (file, now) => resize(file, now, "width", "20")],
  ["a design made from the hazard", (file, now) => designFrom(file, now, 0, "mine")],
  ["another kind of object", (file, now) => setKind(file, now, now.map.objects[0], "cart", {})],
  ["a building that is moved", (file, now) => moveBuilding(file, now, now.map.buildings[0], [12, 2], [14, 3], {})],
])("what is hidden stays hidden through %s", async (_, change) => {
  const { encounter } = await openText(TEXT);
  hideAll(encounter);
  encounter.edit(change);
  expect(encounter.failure.value).toBeUndefined();
  expect(stillHidden(encounter)).not.toContain(false);
  const { map } = encounter.scenario.value;
  for (const [x, y] of PLACE.filter(([column]) => column < 20))
    expect(map.hidden).toContainEqual(new Grid(map.layout).cellAt({ x: x + 0.5, y: y + 0.5 }));
});

test("a click finds all of a hidden place and no other, and the party cannot be hidden", async () => {
  const { encounter } = await openText(TEXT);
  encounter.edit((file, now) => setPlacesHidden(file, now, [...PLACE, [1, 1]], true));
  const scenario = encounter.scenario.value;
  expect(hiddenPlaceAt(scenario, { x: 18.5, y: 8.5 })).toHaveLength(PLACE.length);
  expect(hiddenPlaceAt(scenario, { x: 5.5, y: 5.5 })).toEqual([]);
  expect([secretOf(scenario, "mira"), secretOf(scenario, "ogre")]).toEqual([undefined, SECRETS[0]]);
});

test("the players are told whose turn it is once playing reaches it, unless that creature is hidden", async () => {
  const { encounter, table } = await openText(TEXT.replace("[[6, 5]]", "[[0, 0]]"));
  const told = (share) => {
    const { timeline } = encounter.fight.value;
    return turnShown(timeline, share * timeline.duration, poseAt(timeline, share * timeline.duration));
  };
  table.start();
  table.accept();
  expect([told(0.2), told(1)]).toEqual([undefined, "mira"]);
  table.accept();
  expect(told(1)).toBe("ogre");
  encounter.edit((file, now) => setHidden(file, now, SECRETS[0], true));
  expect(told(1)).toBeUndefined();
});
