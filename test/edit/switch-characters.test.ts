import { describe, expect, test } from "vitest";
import { switchGrid, switchRules } from "../../src/app/edit/switch/actions.ts";
import { HEX_LAYOUTS } from "../../src/grid/grid.ts";
import { run } from "../../src/index.ts";
import { openText } from "../support/encounter.ts";

const CAMP = `rules: dnd5e
rounds: 3
map: {width: 30, height: 12}
creatures:
  - id: witch
    team: party
    tactic: skirmish
    at: [2, 2]
    saves: {wisdom: 6, intelligence: 4}
    attacks:
      - {name: fireball, check: dexterity, dc: 15, damage: 8d6 fire, onMiss: {share: 0.5}, radius: 4, range: 30, uses: 2} # third level
      - {name: fear, check: wisdom, dc: 14, conditions: [prone], range: 6}
      - {name: rapier, attack: 8, damage: 1d8+3, threat: 19}
    multiattack: [rapier, rapier]
    heals: [{name: word, amount: 1d4+3, quick: true}]
    advantage: [Constitution saves, rapier]
    bonuses: {dexterity: 3}
    resist: [fire]
  - {kind: fighter, level: 11, at: [2, 4], ropedTo: witch}
  - {id: doc, kind: healer, at: [3, 4]}
  - {id: wiz, kind: caster, level: 3, at: [4, 4], hp: 30}
  - {id: ogre, kind: ogre, team: foes, tactic: skirmish, at: [20, 4]}
`;
const OTHERS = ["square-d20", "hex-pool", "pf1e", "pf2e-kingmaker"];

async function open(text = CAMP) {
  const opened = await openText(text);
  const play = (rules, { encounter } = opened) => {
    switchRules(encounter, rules);
    expect(encounter.failure.value).toBeUndefined();
    return encounter.scenario.value;
  };
  return { ...opened, play };
}
const sheets = ({ creatures }) => creatures;

describe("another ruleset", () => {
  test.each([
    ["pf1e", ["reflex", 17], ["will", 16], ["fortitude", "rapier"], { reflex: 3 }],
    ["pf2e-kingmaker", ["reflex", 24], ["will", 23], ["fortitude", "rapier"], { reflex: 3 }],
    ["square-d20", ["balance", 21], ["balance", 21], ["rapier"], { balance: 3 }],
    ["hex-pool", ["balance", 5], ["balance", 5], ["rapier"], { balance: 2 }],
  ])("%s has its own names for saves, which are as hard as before", async (id, first, second, advantage, bonuses) => {
    const scenario = (await open()).play(id);
    const [witch] = scenario.creatures;
    expect(witch.attacks.slice(0, 2).map(({ check, dc }) => [check, dc])).toEqual([first, second]);
    expect(witch).toMatchObject({ advantage, bonuses, resist: { fire: true }, heals: [{ quick: true }] });
    run(scenario);
  });

  test("has the house's first aid and catching as far from the written rule as before", async () => {
    const rules = "houseRules: {settings: {firstAid: {dc: 12}, catching: {check: dexterity, dc: 13}}}\n";
    expect((await open(rules + CAMP)).play("pf2e-kingmaker").book.settings).toMatchObject({
      firstAid: { check: "medicine", dc: 17 },
      catching: { check: "reflex", dc: 18 },
    });
  });

  test("keeps what does nothing there, and says so", async () => {
    const { play, encounter } = await open();
    expect(play("pf2e-kingmaker").creatures[0].multiattack).toEqual(["rapier", "rapier"]);
    expect(encounter.note.value).toContain("Kept, though these rules do not use it: threat and multiattack.");
  });

  test("without levels gets the ready party as it was, on its side and with its tactic", async () => {
    const { play, encounter } = await open();
    const body = ({ id, name, hp, team, tactic, attacks, heals }) => [
      id,
      name,
      hp,
      team,
      tactic,
      attacks.map((one) => one.damage),
      heals,
    ];
    const before = encounter.scenario.value.creatures.slice(1, 4).map(body);
    for (const id of ["square-d20", "hex-pool"]) expect(play(id).creatures.slice(1, 4).map(body)).toEqual(before);
    expect(play("pf1e").creatures.map(({ level }) => level)).toEqual([undefined, 11, 5, 3, undefined]);
  });

  test.each([...OTHERS.map((id) => [[id]]), [OTHERS]])(
    "and back from %s, over a reload, loses nothing",
    async (way) => {
      const { play, encounter, reload } = await open();
      const before = sheets(encounter.scenario.value);
      for (const id of way) play(id);
      const again = await reload();
      expect(sheets(play("dnd5e", again))).toEqual(before);
      expect(again.text()).toContain("# third level");
      expect(again.text()).not.toContain("Brought");
    },
  );

  test("and back keeps what was changed in between", async () => {
    const { play, encounter } = await open();
    play("square-d20");
    encounter.edit((file) => file.set(["creatures", 0, "attacks", 0, "dc"], 25));
    expect(play("dnd5e").creatures[0].attacks).toMatchObject([
      { check: "dexterity", dc: 19 },
      { check: "wisdom", dc: 14 },
      {},
    ]);
  });

  test("and back keeps house rules that change or extend the ready party", async () => {
    const rules = "houseRules: {creatures: {healer: {speed: 4}, knight: {extends: fighter, level: 8, hp: 99}}}\n";
    const knights = "  - {id: a, kind: knight, at: [8, 8]}\n  - {id: b, kind: knight, level: 2, at: [9, 8]}\n";
    const { play, encounter } = await open(rules + CAMP + knights);
    const before = sheets(encounter.scenario.value);
    const body = ({ hp, speed, attacks }) => [hp, speed, attacks.map(({ damage }) => damage)];
    const ready = (all) => all.filter((_, i) => before[i].level).map(body);
    expect(ready(sheets(play("square-d20")))).toEqual(ready(before));
    expect(sheets(play("dnd5e"))).toEqual(before);
  });
});

test.each(HEX_LAYOUTS)("ropes at full stretch stay tied on %s", async (layout) => {
  const { encounter } = await open(`rules: dnd5e
map: {width: 30, height: 30}
creatures:
  - {id: a, at: [1, 1], ropedTo: b}
  - {id: c, at: [17, 17], ropedTo: b}
  - {id: b, at: [9, 9]}
`);
  expect(switchGrid(encounter, layout)).toBe(true);
  expect(encounter.scenario.value.creatures.map(({ ropedTo }) => ropedTo)).toEqual(["b", "b", undefined]);
});
