import { expect, test } from "vitest";
import { factsOf } from "../../src/app/cards/facts.ts";
import { usedAt } from "../../src/app/cards/used.ts";
import { usesLeft } from "../../src/engine/actions/uses.ts";
import { loadScenario } from "../../src/index.ts";
import { poseAt } from "../../src/view/playback/pose.ts";
import { timelineOf } from "../support/timeline.ts";

function card(rules, keys) {
  const timeline = timelineOf(
    loadScenario(
      `{rules: ${rules}, rounds: 1, map: {width: 9, height: 9}, creatures: [{id: a, at: [1, 1], ${keys}}, {id: bo, at: [2, 1]}]}`,
    ),
  );
  return Object.fromEntries(factsOf(timeline.layout, poseAt(timeline, 0), "a").rows);
}

test.each([
  ["dnd5e", "attack: 7, damage: 1d8+4, damageType: slashing", "+7 to hit, 1d8+4 slashing"],
  ["pf1e", "attack: 9, damage: 1d8, threat: 19, multiplier: 3", "+9, 1d8, critical 19–20/×3"],
  ["pf2e-kingmaker", "attack: 7, damage: 1d6, agile: true", "+7 [+3/−1], agile, 1d6"],
  ["hex-pool", "attack: 9, damage: 5, range: 2", "9D, 5, reach 2"],
  [
    "dnd5e",
    "check: dexterity, dc: 15, damage: 8d6, onMiss: {share: 0.5}, range: 30, radius: 4, uses: 2",
    "DC 15 Dexterity, 8d6, half on a success, range 30, radius 4, 2 of 2 left",
  ],
  [
    "pf2e-kingmaker",
    "check: reflex, dc: 22, damage: 6d6, onMiss: {share: 0.5}, range: 3, recharge: 5",
    "DC 22 basic Reflex, 6d6, range 3, 2 actions, recharge 5–6 (ready)",
  ],
])("in %s, {%s} reads as its game has it", (rules, attack, words) => {
  expect(card(rules, `attacks: [{name: it, ${attack}}]`).It).toBe(words);
});

test("a card has the rest of the sheet", () => {
  const keys =
    "kind: scout, multiattack: [longbow, longbow], heals: [{name: word, amount: 1d4, quick: true}], teleport: 6, ropedTo: bo";
  expect(
    card("dnd5e", `${keys}, resist: [fire, cold 5], advantage: [death saves], bonuses: {dexterity: -1}`),
  ).toMatchObject({
    Multiattack: "longbow ×2",
    Word: "heals 1d4, touch, bonus action",
    Teleport: "teleports up to 6",
    "Roped to": "Bo",
    Resists: "fire, cold 5",
    Advantage: "death saves",
    Bonuses: "−1 to Dexterity",
  });
});

test("uses that are read from a round's events come to what the engine has at its end", () => {
  const seen = new Set();
  for (const rules of ["dnd5e", "pf1e", "pf2e-kingmaker"])
    for (let seed = 0; seed < 4; seed++) {
      const scenario = loadScenario(`rules: ${rules}
seed: ${seed}
rounds: 7
map: {width: 30, height: 16}
creatures:
  - {id: wiz, kind: caster, level: 3, at: [8, 6], hp: 12}
  - {id: doc, kind: healer, at: [7, 7]}
  - {kind: ogre, team: foes, tactic: fight, at: [12, 5], attacks: [{name: breath, attack: 9, damage: 2d6, radius: 1, range: 6, recharge: 4}]}
  - {kind: goblin, team: foes, tactic: fight, at: [14, 5], attacks: [{name: dart, attack: 9, damage: 2d6, range: 9, uses: 3}]}
hazards: [{kind: tornado, at: [26, 2], path: [[2, 5]], start: 2}]`);
      const timeline = timelineOf(scenario);
      for (const [round, { beats, world }] of [...timeline.rounds.entries()].slice(1)) {
        const pose = { world: timeline.rounds[round - 1].world, played: beats.map((beat) => ({ beat })) };
        for (const [i, { attacks, heals = [], teleport }] of scenario.creatures.entries())
          for (const ability of [...attacks, ...heals, ...(teleport ? [teleport] : [])])
            expect(usesLeft({ used: usedAt(scenario, pose, i) }, ability), ability.name).toBe(
              usesLeft(world.creatures[i], ability),
            );
        for (const { act } of beats) seen.add(act.rule);
      }
    }
  expect([...seen]).toEqual(expect.arrayContaining(["area", "recharge", "heal"]));
});

test("where a turn has three actions, a heal takes two and a teleport one", () => {
  expect(card("pf2e-kingmaker", "heals: [{amount: 4}], teleport: 6")).toMatchObject({
    Healing: "heals 4, touch, 2 actions",
    Teleport: "teleports up to 6, 1 action",
  });
});

test("a card says who carries whom, at the moment on show", () => {
  const timeline = timelineOf(
    loadScenario(`rules: dnd5e
rounds: 1
map: {width: 9, height: 9}
creatures: [{id: ann, team: party, at: [1, 1], tactic: still}, {id: pip, kind: child, at: [2, 1], tactic: still}]
interventions: [{round: 1, do: pick-up, on: ann, target: pip}]`),
  );
  const rows = (time, id) => Object.fromEntries(factsOf(timeline.layout, poseAt(timeline, time), id).rows);
  const { end } = timeline.rounds[1];
  expect([rows(0, "ann").Carries, rows(end, "ann").Carries, rows(end, "pip")["Carried by"]]).toEqual([
    "",
    "Pip",
    "Ann",
  ]);
});
