import { expect, test } from "vitest";
import { factsOf } from "../../src/app/cards/facts.ts";
import { borrowedNumbers, houseRules } from "../../src/narrate/briefing/briefing.ts";
import { following, onTurnOf, toScreen } from "../../src/view/camera.ts";
import { pathAhead, routeAhead } from "../../src/view/overlays/courses.ts";
import { poseAt } from "../../src/view/playback/pose.ts";
import { openText } from "../support/encounter.ts";

const PHONE = { width: 320, height: 200 };

async function atTable(text) {
  const open = await openText(`rules: square-d20\nmap: {width: 60, height: 40}\n${text}`);
  open.table.start();
  return { ...open, timeline: () => open.encounter.fight.value.timeline };
}

test.each([[[58, 38]], [[300, -200]]])("the camera shows whose turn it is at %j, large enough to drag", async (to) => {
  const { table, timeline } = await atTable("creatures: [{id: mira, at: [1, 1]}, {id: bram, at: [2, 2]}]");
  table.accept();
  expect(table.move({ do: "move", on: "bram", to })).toBe(true);
  table.move({ do: "move", on: "mira", to: [3, 3] });
  table.accept();
  expect(table.world.value.acting.id).toBe("bram");
  const camera = onTurnOf("bram", timeline(), PHONE);
  expect(toScreen(camera, PHONE, timeline().layout.grid.center(to))).toEqual({ x: 160, y: 100 });
  expect(camera.scale).toBeGreaterThan(16);
});

test("a move at the table is played from its first step", async () => {
  const { table, timeline } = await atTable("creatures: [{id: mira, at: [1, 1]}]");
  table.accept();
  table.move({ do: "walk", on: "mira", to: [3, 1] });
  const stood = timeline().duration;
  table.move({ do: "walk", on: "mira", to: [6, 1] });
  expect(poseAt(timeline(), stood).creatures[0].point).toEqual({ x: 3.5, y: 1.5 });
});

test("the camera gives nothing away of a creature that is yet to arrive", async () => {
  const cameras = async (at) => {
    const { table, timeline } = await atTable(`weather: [blizzard]
creatures: [{id: mira, at: [1, 1]}, {id: ogre, at: [${at}], arrives: 5}]`);
    for (let turn = 0; turn < 3; turn++) table.accept();
    return timeline().lines.map(({ moment }) => following(timeline(), PHONE, moment, false));
  };
  expect(await cameras([50, 30])).toEqual(await cameras([5, 9]));
});

test("in mid-game, a route and a path lead on from where their pieces stand", async () => {
  const { table, timeline, now } = await atTable(`
creatures: [{id: mira, at: [1, 30], route: [[3, 30], [30, 30], [30, 35]]}, {id: bram, at: [50, 38]}]
hazards: [{id: twister, kind: tornado, at: [1, 1], path: [[3, 1], [40, 1], [40, 9]]}]`);
  table.setSelfPlaying("", true);
  table.accept();
  const { layout, duration } = timeline();
  const pose = poseAt(timeline(), duration);
  expect([now("mira").at[0] > 3, now("twister").at[0] > 3]).toEqual([true, true]);
  expect(routeAhead(layout, pose, 0)).toEqual(
    [now("mira").at, [30, 30], [30, 35]].map((cell) => layout.creatures[0].middle(cell)),
  );
  expect(pathAhead(layout, pose, 0)).toEqual(
    [now("twister").at, [40, 1], [40, 9]].map((cell) => layout.funnels[0].middle(cell)),
  );
});

test("AC and DC are written in capitals", async () => {
  const { encounter } = await openText(`rules: dnd5e
map: {width: 20, height: 20}
creatures: [{id: mira, at: [1, 1], tactic: fight}]
hazards: [{kind: tornado, at: [9, 9], dc: 29}]`);
  const { layout } = encounter.fight.value.timeline;
  const { rows } = factsOf(layout, encounter.playback.pose.value, "mira");
  expect(Object.fromEntries(rows).Defenses).toMatch(/^AC \d+/);
  expect(houseRules(layout.scenario).join()).toContain("DC 29");
  expect(borrowedNumbers(layout.scenario).join()).toMatch(/AC \d+/);
});
