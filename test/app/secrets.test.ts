import { expect, test } from "vitest";
import { setHidden } from "../../src/app/edit/changes/hiding.ts";
import { messagesIn } from "../../src/app/export/messages.ts";
import { aloudRound } from "../../src/app/log/aloud.ts";
import { lastMoveAloud } from "../../src/app/log/last-move.ts";
import { decodeGame, encodeGame } from "../../src/scenario/game/encoding.ts";
import { Findings } from "../../src/scenario/problems.ts";
import { openText } from "../support/encounter.ts";

/** The cook is in a shut hut. The lurker and the tornado are in plain sight, and both hit Mira in round 1. */
const YARD = `rules: dnd5e
map:
  width: 24
  height: 14
  walls: [[[12, 2], [15, 2], [15, 5], [12, 5], [12, 2]]]
creatures:
  - {id: mira, team: party, at: [5, 9], hp: 900, initiative: 1}
  - {id: cook, name: Odo, team: neutral, at: [13, 3], hp: 50, tactic: still}
  - {id: lurker, team: foes, at: [6, 9], hp: 900, tactic: fight, initiative: 30, attacks: [{attack: 50, damage: 1d4}]}
hazards: [{id: twister, name: Old Howler, kind: tornado, size: 1, at: [1, 9], path: [[5, 9]]}]
`;

async function played() {
  const app = await openText(YARD);
  app.table.start();
  app.table.setSelfPlaying("foes", true);
  app.table.accept();
  app.table.accept();
  return app;
}

const everyRound = ({ fight }, tell) => fight.value.timeline.rounds.flatMap((_, i) => tell(fight.value, i)).join("\n");
const aloud = (encounter) =>
  everyRound(encounter, (fight, i) => aloudRound(fight, i).lines.flatMap((one) => (one.kind === "gm" ? [] : one.text)));
const chat = (encounter) => everyRound(encounter, (fight, i) => messagesIn(fight, i, true));

test.each([
  ["creatures", 2, "Lurker"],
  ["hazards", 0, "Howler"],
] as const)("one of the %s that is hidden and then removed is not named in the past", async (list, index, name) => {
  const { encounter, table, reload } = await played();
  const hide = (hidden) => encounter.edit((file, now) => setHidden(file, now, { list, index }, hidden));
  for (const told of [aloud, chat]) expect(told(encounter)).toContain(name);
  hide(true);
  hide(false);
  expect(aloud(encounter)).toContain(name);
  hide(true);
  expect(encounter.edit((file) => file.splice([list], index, 1))).toBe(true);
  expect(aloud(encounter)).toMatch(/Something unseen .*(Mira|them)/);
  table.accept();
  table.takeBack();
  for (const one of [encounter, (await reload()).encounter]) expect(aloud(one) + chat(one)).not.toContain(name);
  const { game } = encounter.content.value;
  expect(decodeGame(encodeGame(game), new Findings(undefined)).hidden).toHaveLength(1);
});

test("the words for the last move tell only of those whom the party sees", async () => {
  const { encounter, table } = await openText(YARD.replace(/^hazards.*/m, ""));
  const hurt = (on) => {
    table.move({ do: "damage", on, amount: 3 });
    return lastMoveAloud(encounter.fight.value);
  };
  table.start();
  table.accept();
  expect(hurt("lurker")).toEqual(["Lurker takes 3 damage."]);
  expect(hurt("cook")).toEqual([]);
  expect(aloud(encounter)).toContain("Odo takes 3 damage.");
  expect(hurt("mira")).toEqual(["Mira takes 3 damage."]);
  table.move({ do: "move", on: "cook", to: [8, 8] });
  expect(hurt("cook")).toEqual(["Odo takes 3 damage."]);
});
