import { expect, test } from "vitest";
import { moveBuilding } from "../../src/app/edit/changes/whole-buildings.ts";
import { linkFragment, replayFile, scenarioFile, sharedOf } from "../../src/app/export/shared-fight.ts";
import { fromPlain, plainEncounter, toPlain } from "../../src/app/keep/plain.ts";
import { readLink } from "../../src/replay/link.ts";
import { compile } from "../../src/scenario/compile/compile.ts";
import { Findings } from "../../src/scenario/problems.ts";
import { hutMap } from "../ground/support.ts";
import { openSaved, openText } from "../support/encounter.ts";

const FARM = JSON.stringify({
  rules: "dnd5e",
  map: hutMap(
    {},
    {
      objects: [
        [8, 8],
        [25, 20],
        [14, 8],
      ].map((at) => ({ kind: "tree", at })),
    },
  ),
  creatures: [{ id: "ann", at: [20, 20] }],
  hazards: [{ kind: "tornado", at: [8, 8], size: 7, speed: 0, mph: 200, lasts: 1 }],
});

test("a game on a wrecked and edited map comes back from a reload, a backup, a file, a link and a replay", async () => {
  const app = await openText(FARM);
  const { encounter, table, stored } = app;
  table.start();
  table.accept();
  expect(encounter.edit((file) => file.splice(["map", "objects"], 0, 1))).toBe(true);
  table.accept();
  expect(table.world.value.objects.map(({ status }) => status)).toEqual(["standing", "toppled"]);
  const shared = sharedOf(encounter, encounter.fight.value);
  const backup = plainEncounter.parse(JSON.parse(JSON.stringify(toPlain(stored.get(encounter.id.value)))));
  for (const open of [
    app.reload,
    () => openSaved(fromPlain(backup, 2, new Findings())),
    () => openText(scenarioFile(shared)),
    () => openText(readLink(linkFragment(shared)).text),
    () => openText(replayFile(shared), { file: "farm.replay.json" }),
  ]) {
    const again = await open();
    expect([again.digest, again.log()]).toEqual([encounter.fight.value.digest, app.log()]);
    expect(again.encounter.fight.value.worlds).toEqual(encounter.fight.value.worlds);
  }
});

test.each(["square", "hex"])(
  "on a %s grid, a half-ruined building that the editor moves has lost the same parts",
  async (grid) => {
    const hazards = [{ kind: "tornado", at: grid === "hex" ? [9, 11] : [4, 8], size: 7, speed: 0, mph: 200, lasts: 1 }];
    const { encounter, table } = await openText(
      JSON.stringify({ ...JSON.parse(FARM), map: hutMap({}, { grid }), hazards }),
    );
    table.start();
    table.accept();
    const losses = (down) => {
      const { terrain, ground } = compile(table.scenario.value);
      const { broken, buildings } = table.world.value;
      const gone = ground.buildings[0].walls
        .filter(({ gate }) => broken[gate])
        .map(({ gate }) => terrain.gates[gate].line);
      const rise = terrain.grid.center([0, down]).y - terrain.grid.center([0, 0]).y;
      // A moved wall may be cut into other lengths, so this goes by the points at which it is down.
      const middles = gone.map(({ from, to }) =>
        [from.x + to.x, from.y + to.y - 2 * rise].map((sum) => Math.floor(sum / 2 + 0.01)).join(),
      );
      return { roof: buildings[0].roofLost, walls: [...new Set(middles)].sort() };
    };
    const before = losses(0);
    expect(before.walls.length).toBeGreaterThan(0);
    expect(before.roof).toBeLessThan(9);
    const move = (file, now) =>
      moveBuilding(file, now, now.map.buildings[0], [10, 10], [10, 12], encounter.content.value);
    expect(encounter.edit(move)).toBe(true);
    expect(losses(2)).toEqual(before);
  },
);
