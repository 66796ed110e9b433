version: 2
name: Market day at Aldermere
description: Raiders hit the market as a tornado comes. Two of the party hold them off, and two carry the villagers to the cellar.
rules: dnd5e
seed: market-195
rounds: 7
wind: east
map:
  width: 38
  height: 26
  walls:
    # The inn, with its cellar by the door.
    - [[24, 9], [21, 9], [21, 7]]
    - [[21, 5], [21, 2], [32, 2], [32, 9], [30, 9]]
    - [[28, 9], [26, 9]]
    - [[28, 2], [28, 5]]
    # The smithy.
    - [[13, 8], [10, 8], [10, 3], [16, 3], [16, 8], [15, 8]]
    # A cottage.
    - [[25, 19], [23, 19], [23, 24], [29, 24], [29, 19], [26, 19]]
  windows:
    - [[21, 5], [21, 7]]
    - [[28, 9], [30, 9]]
  doors:
    - { id: inn-doors, from: [24, 9], to: [26, 9], open: true }
    - { id: cottage-door, from: [25, 19], to: [26, 19] }
  lowWalls:
    # The pen, and a garden wall.
    - [[13, 18], [10, 18], [10, 24], [19, 24], [19, 18], [16, 18]]
    - [[1, 8], [6, 8], [6, 4]]
  roofs:
    - { from: [21, 2], to: [31, 8] }
    - { from: [10, 3], to: [15, 7] }
    - { from: [23, 19], to: [28, 23] }
  cellars:
    - { from: [22, 3], to: [26, 5] }
  water:
    - { from: [3, 20], to: [6, 22] }
    - { from: [4, 23], to: [7, 23] }
  difficult:
    - { from: [31, 19], to: [36, 24] }
  solid: [[22, 13]]
  buildings:
    - { id: inn, build: stone, from: [21, 2], to: [31, 8] }
    - { id: smithy, build: timber, from: [10, 3], to: [15, 7] }
    - { id: cottage, build: shed, from: [23, 19], to: [28, 23] }
    - { id: pen, build: fence, from: [10, 18], to: [18, 23] }
  objects:
    - { kind: tent, name: the cloth stall, at: [17, 10] }
    - { kind: tent, name: the fruit stall, at: [22, 16] }
    - { kind: tent, name: the pie stall, at: [12, 14] }
    - { kind: cart, at: [10, 11] }
    - { kind: cart, at: [28, 15] }
    - { kind: barrel, at: [26, 10] }
    - { kind: barrel, at: [27, 10] }
    - { kind: tree, at: [2, 2] }
    - { kind: tree, at: [4, 5] }
    - { kind: tree, at: [18, 3] }
    - { kind: tree, at: [35, 3] }
    - { kind: tree, at: [36, 7] }
    - { kind: tree, at: [34, 17] }
    - { kind: tree, at: [1, 18] }
    - { kind: tree, at: [21, 22] }
  labels:
    - { at: [29.5, 7.4], text: The inn }
    - { at: [24.5, 2.7], text: Cellar }
    - { at: [13, 4.2], text: Smithy }
    - { at: [14.5, 23.2], text: Pen }
creatures:
  - { name: Brannoch, kind: fighter, pronoun: he, team: party, at: [19, 13], tactic: rescue, ropedTo: sunniva }
  - { name: Sunniva, kind: healer, pronoun: she, team: party, at: [20, 12], tactic: rescue }
  - { name: Ilvane, kind: caster, pronoun: they, team: party, at: [24, 12] }
  - { name: Wren, kind: scout, pronoun: she, team: party, at: [25, 14] }
  - { name: Old Maud, kind: villager, pronoun: she, at: [16, 12], speed: 3, tactic: still }
  - { name: Pip, kind: child, pronoun: he, at: [15, 15], tactic: still }
  - { name: Garrick, kind: villager, pronoun: he, at: [13, 6], tactic: shelter }
  - { name: Cow, kind: livestock, pronoun: it, at: [12, 20] }
  - { name: Hulda, kind: ogre, pronoun: she, team: raiders, at: [32, 13], tactic: fight }
  - { name: Thud, kind: ogre, pronoun: he, team: raiders, at: [20, 19], tactic: fight }
  - { name: Snag, kind: goblin, pronoun: he, team: raiders, at: [33, 11], tactic: skirmish }
  - { name: Nettle, kind: goblin, pronoun: she, team: raiders, at: [27, 21], tactic: skirmish }
hazards:
  - {
      kind: tornado,
      at: [5, 12],
      path: [[9, 13], [16, 12], [22, 10], [27, 14], [25, 20], [32, 22]],
      afterPath: lift,
      speed: 5,
    }
