import { describe, expect, test } from "vitest";
import { removeAbility, setAbility } from "../../src/app/edit/changes/abilities.ts";
import { applyDifferences } from "../../src/app/edit/changes/differences.ts";
import { acceptDoubt, clearingDoubts } from "../../src/app/edit/changes/doubts.ts";
import { linkFragment, sharedOf } from "../../src/app/export/shared-fight.ts";
import { search } from "../../src/app/import/bestiaries.ts";
import { alikeIn } from "../../src/app/import/groups.ts";
import { JOBS } from "../../src/app/import/jobs.ts";
import { loadScenario, run } from "../../src/index.ts";
import { readLink } from "../../src/replay/link.ts";
import { openText } from "../support/encounter.ts";
import { monster, png } from "../support/imports.ts";

const FIELD = `rules: dnd5e
rounds: 2
map: {width: 20, height: 20}
creatures:
  - name: Orc # the chief
    at: [1, 1]
    hp: 15
    defenses: {ac: 13}
    attacks: [{name: axe, attack: 5, damage: 1d12}, {name: bow, attack: 3, damage: 1d8, range: 20}]
    estimates: {hp: guessed, ac: derived}
    doubts: {hp: the file says 20, ac: a ring was left out, axe: its rider was left out}
`;

describe("a doubt", () => {
  async function after(change) {
    const { encounter } = await openText(FIELD);
    expect(encounter.edit(clearingDoubts((file, scenario) => change({ file, scenario, index: 0 })))).toBe(true);
    const { doubts, estimates } = encounter.scenario.value.creatures[0];
    return [doubts, estimates].map((marks) => marks.map(([key]) => key).join(" "));
  }

  test.each([
    [
      "goes with its estimate when the number is set",
      ({ file }) => file.set(["creatures", 0, "hp"], "20"),
      ["ac axe", "ac"],
    ],
    ["goes for a defense", ({ file }) => file.set(["creatures", 0, "defenses", "ac"], "14"), ["hp axe", "hp"]],
    ["goes for an attack", (subject) => setAbility(subject, "attacks", 0, "damage", "2d6"), ["hp ac", "hp ac"]],
    ["goes with its attack", (subject) => removeAbility(subject, "attacks", 0), ["hp ac", "hp ac"]],
    ["goes when it is accepted", (subject) => acceptDoubt(subject, "ac"), ["hp axe", "hp ac"]],
    [
      "stays when another number is set",
      (subject) => setAbility(subject, "attacks", 1, "attack", "4"),
      ["hp ac axe", "hp ac"],
    ],
    [
      "follows an attack's new name",
      (subject) => setAbility(subject, "attacks", 0, "name", "maul"),
      ["hp ac maul", "hp ac"],
    ],
  ])("%s", async (_, change, wanted) => expect(await after(change)).toEqual(wanted));
});

describe("a file of many creatures", () => {
  const names = [
    "Orc",
    "Orc War Chief",
    "Half-Orc",
    "Örc Seer",
    ...Array.from({ length: 600 }, (_, i) => `Beast ${i}x`),
    "Orc",
  ];
  const files = [
    new File([JSON.stringify(names.map((name, i) => monster(name, { hit_points: 100 + i })))], "all.json"),
  ];

  test("is offered for picking, and searched by any words of a name", async () => {
    const { offered, changes } = await JOBS.read(files);
    expect([offered.length, offered[1], changes]).toEqual([
      605,
      { name: "Orc War Chief", about: "medium, 101 hp, AC 13" },
      [],
    ]);
    expect([search(offered, "orc"), search(offered, "chief ORC")]).toEqual([[0, 604, 1, 3, 2], [1]]);
  });

  test("adds those that were picked, with the files beside it, and changes no creature that is there", async () => {
    const { encounter, text } = await openText(FIELD);
    const party = new File(["Name,HP\nMira,44"], "party.csv");
    const open = { source: encounter.content.value.source };
    const { changes, cast } = await JOBS.read([...files, party], open, { picked: new Map([[604, 2]]) });
    encounter.edit((file) => applyDifferences(file, changes));
    const scenario = encounter.scenario.value;
    expect(scenario.creatures.map(({ name, hp }) => `${name} ${hp}`)).toEqual([
      "Orc 15",
      "Orc 704",
      "Orc 704",
      "Mira 44",
    ]);
    expect([alikeIn(scenario, cast.creatures), text().includes("# the chief")]).toEqual([[[1, 2], [3]], true]);
    encounter.undo();
    expect(text()).toBe(FIELD);
  });
});

test("a link without the creatures' pictures gives the same fight", async () => {
  const picture = `data:image/png;base64,${png(8, 8).toString("base64")}`;
  const { encounter, digest } = await openText(`${FIELD}    picture: ${picture}\n`);
  const shared = sharedOf(encounter, encounter.fight.value);
  const [whole, bare] = [true, false].map((withPictures) =>
    loadScenario(readLink(linkFragment(shared, withPictures)).text),
  );
  expect([whole.creatures[0].picture, bare.creatures[0].picture]).toEqual([picture, undefined]);
  expect(run(bare).digest).toBe(digest);
});
