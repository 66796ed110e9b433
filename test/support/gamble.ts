/** A funnel on top of her, which hits half of the time. It kills if it deals 20. */
export const gamble = (damage = 1, attack = 11) => `rules: square-d20
seed: own
rounds: 1
map: {width: 3, height: 1}
creatures:
  - { id: ada, at: [0, 0], hp: 10, defenses: { physical: 22 }, tactic: still } # the bait
hazards:
  - { id: t, kind: dust-devil, at: [0, 0], speed: 0, attack: ${attack}, damage: ${damage} }
`;
