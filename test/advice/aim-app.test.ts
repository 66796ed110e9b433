import { expect, test } from "vitest";
import { wishOf } from "../../src/advice/aim/wish.ts";
import { EncounterAim, suggestedWish } from "../../src/app/advice/encounter-aim.ts";
import { EncounterOdds } from "../../src/app/odds/encounter-odds.ts";
import { openText } from "../support/encounter.ts";
import { SHIPPED } from "../support/shipped.ts";

const TEXT = `rules: square-d20
seed: mine
rounds: 4
map: { width: 24, height: 16 }
creatures:
  - { id: mira, at: [12, 12], hp: 500, tactic: still } # by the gate
hazards:
  # It comes from the west.
  - { id: twister, kind: tornado, at: [0, 1], size: 2, speed: 5, heading: east }
`;

async function open() {
  const opened = await openText(TEXT);
  const odds = new EncounterOdds(opened.encounter);
  const aiming = new EncounterAim(opened.encounter, odds.original);
  aiming.wish.value = "mira is threatened";
  const find = async (isWatched = true) => {
    await aiming.find(() => isWatched, 400);
    await opened.encounter.idle();
  };
  const close = () => [aiming, odds].map((one) => one.close());
  return { ...opened, aiming, find, close };
}

test.each([true, false])(
  "a path changes nothing until it is applied, which is one step to undo (on show: %s)",
  async (isWatched) => {
    const { encounter, aiming, find, text, close } = await open();
    await find(isWatched);
    const { path } = aiming.question.answer.value;
    expect([aiming.isOnShow.value, text(), encounter.canUndo.value]).toEqual([isWatched, TEXT, false]);
    aiming.apply();
    await encounter.idle();
    expect(encounter.scenario.value.hazards[0]).toMatchObject({ at: path.from, course: { path: path.to } });
    expect(text()).toMatch(/# by the gate.*# It comes from the west/s);
    if (isWatched) expect(text().split("\n").slice(0, 8)).toEqual(TEXT.split("\n").slice(0, 8));
    expect(text()).not.toMatch(/heading|null/);
    expect(encounter.fight.value.seed).toBe("mine");
    expect([encounter.view.value, aiming.question.answer.value, aiming.isApplied.value]).toEqual([
      undefined,
      undefined,
      true,
    ]);
    encounter.undo();
    expect([text(), aiming.isApplied.value, aiming.wish.value]).toEqual([TEXT, false, "mira is threatened"]);
    close();
  },
);

test("an edit drops the answer, even in the middle of the search", async () => {
  const { encounter, aiming, find, close } = await open();
  const finding = find();
  encounter.edit((file) => file.set(["creatures", 0, "at"], [3, 14]));
  await finding;
  expect([aiming.question.answer.value, encounter.view.value]).toEqual([undefined, undefined]);
  close();
});

test("at the table, the log stays as it was played, and the hazard goes on along the new path", async () => {
  const { encounter, table, aiming, find, log, now, close } = await open();
  table.start();
  while (table.world.value.round < 1 || table.world.value.inRound) table.accept();
  const [played, stood] = [log(), now("twister").at];
  expect(stood).toEqual([5, 1]);
  await find();
  const { path } = aiming.question.answer.value;
  expect(path.from).toEqual(stood);
  aiming.apply();
  await encounter.idle();
  expect([log(), now("twister").at]).toEqual([played, stood]);
  while (table.world.value.round < 2 || table.world.value.inRound) table.accept();
  expect(now("twister").at[1]).toBeGreaterThan(1);
  close();
});

test("the suggested wish can be read in every shipped scenario", () => {
  const wishes = SHIPPED.map(({ scenario }) => wishOf(suggestedWish(scenario), scenario));
  expect(new Set(wishes.map(({ length }) => length))).toEqual(new Set([2, 3]));
  const farm = SHIPPED.find(({ name }) => name === "farm.yaml").scenario;
  expect(suggestedWish(farm)).toBe("everyone is threatened, the barn goes, and a death is under 5%");
});
