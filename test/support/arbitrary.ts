import fc from "fast-check";
import { loadScenario } from "../../src/index.ts";
import { RULESETS } from "../../src/rules/index.ts";

export const LAYOUTS = ["square", "odd-r", "even-r", "odd-q", "even-q"] as const;
export const layout = fc.constantFrom(...LAYOUTS);
export const cellIn = (min, max) => fc.tuple(fc.integer({ min, max }), fc.integer({ min, max }));
const point = cellIn(0, 56).map(([x, y]) => [x / 4, y / 4]);
const few = (item, maxLength, minLength = 0) => fc.array(item, { minLength, maxLength, size: "max" });

export const check = (property, numRuns = 100) => fc.assert(property, { seed: 1, numRuns });

export const anyMap = fc
  .record({
    layout,
    edge: fc.constantFrom("open", "wall"),
    walls: few(few(point, 3, 2), 3),
    windows: few(few(point, 2, 2), 1),
    lowWalls: few(few(point, 2, 2), 1),
    doors: few(fc.record({ from: point, to: point, open: fc.boolean() }), 1),
    solid: few(cellIn(0, 15), 8),
    fire: few(cellIn(0, 15), 8),
    cellars: few(cellIn(0, 15), 2),
    roofs: few(fc.record({ from: cellIn(0, 15), to: cellIn(0, 15) }), 1),
  })
  .map(({ layout, ...map }) => ({
    ...map,
    width: 16,
    height: 16,
    ...(layout === "square" ? { grid: "square" } : { grid: "hex", layout }),
  }));

const creature = fc
  .tuple(
    fc.record({
      kind: fc.constantFrom("adventurer", "archer", "goblin"),
      team: fc.constantFrom("red", "blue"),
      at: cellIn(1, 13),
      hp: fc.integer({ min: 20, max: 400 }),
      size: fc.constantFrom("small", "medium", "medium", "large", "huge"),
      flying: fc.boolean(),
    }),
    fc.oneof(
      ...["still", "flee", "shelter", "fight"].map((tactic) => fc.constant({ tactic })),
      few(cellIn(0, 15), 3, 1).map((route) => ({ route })),
    ),
  )
  .map(([numbers, tactic]) => ({ ...numbers, ...tactic }));

const path = few(cellIn(5, 8), 3, 1).map((points) => ({ path: [...points, [4, 4]], afterPath: "loop" }));

const hazardOf = ({ hazards }) =>
  fc.constantFrom("tornado", ...Object.keys(hazards)).chain((kind) =>
    fc
      .tuple(
        fc.record({
          kind: fc.constant(kind),
          at: cellIn(5, 8),
          start: fc.constantFrom(1, 1, 2),
          ...(hazards[kind].collision && { collisionCap: fc.constant(1) }),
        }),
        hazards[kind].flood
          ? path.map(({ path }) => ({ path }))
          : fc.oneof(
              fc.constantFrom(
                {},
                { throw: "2d4" },
                { moves: "drift" },
                { moves: "fire" },
                { moves: "chase" },
                { lasts: "1d4" },
              ),
              path,
            ),
      )
      .map(([numbers, course]) => ({ ...numbers, ...course })),
  );

/** What strikes now and then does so every few rounds here. */
const weatherOf = ({ weather }) =>
  fc
    .tuple(fc.constantFrom(...Object.keys(weather)), fc.constantFrom({}, { start: 2 }, { end: 3 }))
    .map(([kind, when]) => ({
      kind,
      ...when,
      ...((weather[kind].strike || weather[kind].debris) && { strike: { every: 2 } }),
    }));

function loads(file) {
  try {
    return Boolean(loadScenario(file));
  } catch (error) {
    if (error.name === "ScenarioError") return false;
    throw error;
  }
}

/** A crowded little scenario file. Creatures that have no room where they fell are left out. */
export const anyFight = fc
  .constantFrom(...RULESETS)
  .chain((ruleset) =>
    fc.record({
      rules: fc.constant(ruleset.id),
      houseRules: fc.constantFrom([], [], ["survivable"], [{ settings: { wallHp: 8 } }]),
      seed: fc.nat(),
      rounds: fc.constant(5),
      map: anyMap,
      weather: few(weatherOf(ruleset), 2),
      creatures: few(creature, 6, 3),
      hazards: few(hazardOf(ruleset), 3, 1),
    }),
  )
  .map((file) => {
    const creatures = [];
    for (const [i, one] of file.creatures.entries()) {
      if (loads({ ...file, creatures: [...creatures, one] })) creatures.push({ id: `c${i}`, ...one });
    }
    return { ...file, creatures };
  });
