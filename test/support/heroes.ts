import fc from "fast-check";
import { cellIn } from "./arbitrary.ts";

/** A party that has every kind of ability, among foes and bystanders. A wall runs down the east of column 12. */
export const heroes = (rules = "dnd5e", more = "") => `name: Heroes
rules: ${rules}
seed: heroes
map: { width: 20, height: 14, walls: [[[13, 0], [13, 6]]] }
creatures:
  - id: bram
    name: Bram
    team: party
    at: [5, 5]
    hp: 40
    tactic: skirmish
    ${rules.startsWith("pf2e") ? "" : "multiattack: 2"}
    attacks: [{ name: sword, attack: 7, damage: 1d8+4 slashing }]
  - id: mira
    name: Mira
    team: party
    at: [4, 6]
    hp: 30
    tactic: skirmish
    attacks:
      - { name: fireball, check: ${rules === "dnd5e" ? "dexterity" : "reflex"}, dc: 15, damage: 6d6 fire, onMiss: { share: 0.5 }, radius: 2, range: 10, uses: 1 }
    heals: [{ name: healing word, amount: 1d4+3, range: 6, uses: 2, quick: true }]
    teleport: { name: misty step, range: 6, uses: 1, quick: true }
  - { id: ogre, name: Ogre, team: foes, at: [6, 4], hp: 90, tactic: still, resist: [fire] }
  - { id: imp, name: Imp, team: foes, at: [11, 3], hp: 60, tactic: still }
  - { id: rat, name: Rat, team: foes, at: [10, 4], hp: 60, tactic: still, resist: [fire] }
  - { id: spy, name: Spy, team: foes, at: [13, 3], hp: 60, tactic: still }
  - { id: tam, name: Tam, team: neutral, at: [5, 6], hp: 20, tactic: flee }
${more}`;

const order = fc.record({
  round: fc.integer({ min: 1, max: 3 }),
  do: fc.constantFrom("pick-up", "rope", "escort", "let-go"),
  on: fc.constantFrom("c0", "c1", "c2"),
  target: fc.constantFrom("c1", "c4", "c5", "c5"),
});

/** Rescuers, a caster, a foe and bystanders, close together in a funnel's way. */
export const anyRescue = fc
  .record({
    rules: fc.constantFrom("dnd5e", "pf1e", "pf2e-kingmaker", "square-d20", "hex-pool"),
    seed: fc.nat(),
    places: fc.uniqueArray(cellIn(3, 5), { minLength: 6, maxLength: 6, selector: String }),
    from: cellIn(2, 14),
    size: fc.constantFrom("medium", "large"),
    interventions: fc.array(order, { maxLength: 6 }),
  })
  .map(({ rules, seed, places, from, size, interventions }) => ({
    rules,
    seed,
    rounds: 6,
    map: { width: 24, height: 24, cellars: [{ from: [21, 21], to: [23, 23] }] },
    hazards: [{ kind: "tornado", at: from, moves: "chase", throw: "2d6", damage: "2d6" }],
    creatures: [
      { team: "party", tactic: "rescue", hp: 60, catches: true, size },
      { team: "party", tactic: "rescue", hp: 15, ropedTo: "c0" },
      {
        team: "party",
        tactic: "skirmish",
        hp: 60,
        attacks: [{ name: "blast", attack: 6, damage: "2d6 fire", radius: 1, range: 12 }],
        heals: [{ amount: "1d6", range: 4, uses: 1 }],
        teleport: { range: 8, uses: 2 },
      },
      { team: "foes", tactic: "skirmish", hp: 60 },
      { team: "neutral", tactic: "still", hp: 30, speed: 0 },
      { team: "neutral", tactic: "still", hp: 30 },
    ].map((one, i) => ({
      id: `c${i}`,
      at: { 0: [13, 9], 5: [12, 9] }[i] ?? [places[i][0] + 6, places[i][1] + 5],
      ...one,
    })),
    interventions: [...interventions, { round: 4, do: "teleport", on: "c2", to: [8, 8] }],
  }));
