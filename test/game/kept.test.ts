import { expect, test } from "vitest";
import { fromPlain, plainEncounter, toPlain } from "../../src/app/keep/plain.ts";
import { linkFragment, replayFile, scenarioFile, sharedOf } from "../../src/app/keep/shared-fight.ts";
import { readLink } from "../../src/replay/link.ts";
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
