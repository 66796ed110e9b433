version: 2
name: High water at Tansy's Ferry
description: A family is in the shallows, and the flood comes in round 3. Two of the party go down the bank on a rope, under fire from bandits.
rules: pf2e-kingmaker
seed: ferry-42
rounds: 6
weather: light-precipitation
map:
  width: 38
  height: 24
  walls:
    # The ferry house.
    - [[22, 6], [19, 6], [19, 1], [27, 1], [27, 6], [26, 6]]
    - [[24, 6], [23, 6]]
  windows:
    - [[24, 6], [26, 6]]
  doors:
    - { id: house-door, from: [22, 6], to: [23, 6], open: true }
  lowWalls:
    # The fold, and the bandits' breastwork.
    - [[11, 6], [8, 6], [8, 1], [16, 1], [16, 6], [14, 6]]
    - [[24, 20], [28, 19], [31, 20]]
  roofs:
    - { from: [19, 1], to: [26, 5] }
  water:
    - { from: [0, 11], to: [9, 12] }
    - { from: [8, 12], to: [15, 13] }
    - { from: [14, 13], to: [25, 14] }
    - { from: [24, 12], to: [31, 13] }
    - { from: [30, 11], to: [37, 12] }
  difficult:
    - { from: [2, 15], to: [9, 16] }
    - { from: [30, 6], to: [35, 7] }
  buildings:
    - { id: ferry-house, build: timber, from: [19, 1], to: [26, 5] }
    - { id: fold, build: fence, from: [8, 1], to: [15, 5] }
  elevation:
    # Each bank rises in two steps, and the flood covers the first.
    - { from: [0, 0], to: [37, 9], height: 1 }
    - { from: [0, 0], to: [37, 8], height: 2 }
    - { from: [0, 17], to: [37, 23], height: 1 }
    - { from: [0, 18], to: [37, 23], height: 2 }
  objects:
    - { kind: boat, at: [21, 13] }
    - { kind: post, at: [16, 9] }
    - { kind: tent, at: [29, 21] }
    - { kind: tree, at: [2, 3] }
    - { kind: tree, at: [5, 6] }
    - { kind: tree, at: [30, 2] }
    - { kind: tree, at: [34, 4] }
    - { kind: tree, at: [3, 21] }
    - { kind: tree, at: [8, 22] }
    - { kind: tree, at: [17, 22] }
    - { kind: tree, at: [34, 19] }
    - { kind: rock, at: [13, 20] }
  labels:
    - { at: [23, 2.2], text: Ferry house }
    - { at: [12, 2.2], text: Fold }
    - { at: [5, 7.8], text: High bank }
    - { at: [28, 22.6], text: Bandits' camp }
creatures:
  - { name: Odalys, kind: fighter, pronoun: she, team: party, at: [12, 7], tactic: rescue, ropedTo: fenn }
  - { name: Fenn, kind: scout, pronoun: he, team: party, at: [14, 7], tactic: rescue }
  - { name: Mother Ysolt, kind: healer, pronoun: she, team: party, at: [19, 7] }
  - { name: Quill, kind: caster, pronoun: they, team: party, at: [22, 8] }
  - { name: Tansy, kind: villager, pronoun: she, at: [18, 13], tactic: still }
  - { name: Wick, kind: child, pronoun: he, at: [12, 12], tactic: still }
  - { name: Gaffer Holt, kind: villager, pronoun: he, at: [10, 13], hp: 24, tactic: still }
  - { name: Ox, kind: livestock, pronoun: it, at: [11, 9], hp: 45, tactic: still }
  - { id: ogre, name: Burl, kind: ogre, pronoun: he, team: bandits, at: [19, 14], tactic: fight }
  - { name: Skarn, kind: goblin, pronoun: he, team: bandits, at: [26, 20], tactic: skirmish }
  - { name: Midge, kind: goblin, pronoun: she, team: bandits, at: [13, 19], tactic: skirmish }
hazards:
  - {
      kind: flash-flood,
      at: [-3, 9],
      size: 5,
      start: 3,
      lasts: 2,
      path: [[8, 10], [15, 11], [24, 11], [31, 9], [37, 9]],
    }
