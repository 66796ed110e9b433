import fc from "fast-check";
import { expect, test } from "vitest";
import { act, beginTurn, legalActions, loadScenario, nextActor, run, start, stepTurn } from "../../src/index.ts";
import { anyFight, check } from "../support/arbitrary.ts";

const sheetOf = (scenario, id) => scenario.creatures.find((one) => one.id === id);
const isDying = ({ dying }) => dying?.stable === false;

/** Each turn of a fight, as the world at its creature's choice and the step that its tactic then makes. */
function* choices(scenario) {
  for (let { world } = start(scenario); world.round < scenario.rounds || world.inRound; ) {
    const sheet = sheetOf(scenario, nextActor(scenario, world));
    const before = sheet ? beginTurn(scenario, world).world : world;
    const step = stepTurn(scenario, before);
    if (sheet) yield { sheet, before, step };
    world = step.world;
  }
}

/** Safe beyond doubt: further from every hazard on the ground than its next move can come, and nothing else in the way. */
const isSafe = ({ hazards }, { funnels }, [x, y]) =>
  funnels.every(
    ({ phase, at }, i) =>
      phase !== "down" ||
      (hazards[i].type === "funnel" && Math.max(Math.abs(at[0] - x), Math.abs(at[1] - y)) > hazards[i].rules.speed + 8),
  );

/** Whom it could give first aid to, found by trying every legal walk. This shares no code with the tactics. */
function couldAid(scenario, world, sheet) {
  const isAlly = ({ id }) => sheetOf(scenario, id).team === sheet.team;
  const patients = world.creatures.filter((one) => isDying(one) && isAlly(one) && !one.held);
  if (patients.length === 0) return false;
  const canFrom = (now) =>
    legalActions(scenario, now).some((one) => one.do === "first-aid" && patients.some(({ id }) => id === one.target));
  const [stand] = legalActions(scenario, world).filter((one) => one.do === "stand-up");
  const up = stand ? act(scenario, world, stand).world : world;
  const { at } = up.creatures.find(({ id }) => id === sheet.id);
  const isNear = (to) =>
    patients.some((one) => Math.max(Math.abs(one.at[0] - to[0]), Math.abs(one.at[1] - to[1])) <= 3);
  const walks = legalActions(scenario, up).filter(
    (one) => one.do === "walk" && isNear(one.to) && isSafe(scenario, up, one.to),
  );
  // Jumping off a cliff is no safe way to get there.
  const getsThere = ({ world, events }) => !events.some(({ rule }) => rule === "falls") && canFrom(world);
  return (isSafe(scenario, up, at) && canFrom(up)) || walks.some((walk) => getsThere(act(scenario, up, walk)));
}

/** A brawl in which many go down and linger, with a funnel that passes by now and then. */
const brawl = fc
  .tuple(anyFight, fc.constantFrom("dnd5e", "pf1e", "pf2e-kingmaker"), fc.integer({ min: -12, max: 8 }))
  .map(([{ seed, map, creatures }, rules, row]) => ({
    rules,
    seed,
    rounds: 6,
    map: { ...map, edge: "open", grid: map.grid },
    creatures: creatures.map(({ id, at, size, tactic = "skirmish" }, i) => ({
      id,
      at,
      size,
      tactic,
      team: i % 3 === 2 ? "foes" : "party",
      hp: 30,
      lingers: rules !== "pf1e",
    })),
    hazards: [{ kind: "tornado", size: 1, speed: 4, ring: "none", damage: 3, at: [-14, row], path: [[40, row]] }],
    interventions: creatures.slice(0, 2).map(({ id }, i) => ({ round: 1 + 2 * i, do: "damage", on: id, amount: 32 })),
  }));

test("nobody is left to bleed while an ally who gives aid, and could safely reach them, does something else", () => {
  let chances = 0;
  check(
    fc.property(brawl, (file) => {
      const scenario = loadOrSkip(file);
      for (const { sheet, before, step } of choices(scenario)) {
        if (sheet.tactic === "still" || !couldAid(scenario, before, sheet)) continue;
        chances++;
        const helps = step.events.some(({ rule, by }) => ["first-aid", "pick-up"].includes(rule) && by === sheet.id);
        expect(helps, `${sheet.id} in round ${before.round}`).toBe(true);
      }
    }),
    80,
  );
  expect(chances).toBeGreaterThan(50);
});

/** Those who arrive late in the fight that it was made from may overlap. */
function loadOrSkip(file) {
  try {
    return loadScenario(file);
  } catch (error) {
    fc.pre(!/overlaps|no room|solid/.test(error.message));
    throw error;
  }
}

test("a load is where its carrier is, and only one who is up and on its feet carries", () => {
  let carried = 0;
  check(
    fc.property(anyFight, (file) => {
      const roles = [
        { tactic: "rescue", team: "red" },
        { tactic: "still", team: "neutral", size: "small" },
      ];
      const cast = file.creatures.map(({ route, ...one }, i) =>
        roles[i] ? { ...one, ...roles[i] } : { ...one, route },
      );
      for (const { step } of choices(loadScenario({ ...file, creatures: cast }))) {
        const { creatures } = step.world;
        for (const load of creatures.filter(({ carriedBy }) => carriedBy)) {
          carried++;
          const carrier = creatures.find(({ id }) => id === load.carriedBy);
          expect(carrier).toMatchObject({ carrying: load.id, at: load.at, status: "up", held: null, carriedBy: null });
          expect([load.held, load.status === "dead", carrier.conditions.some(({ id }) => id === "prone")]).toEqual([
            null,
            false,
            false,
          ]);
        }
        expect(creatures.filter(({ carrying }) => carrying).length).toBe(
          creatures.filter(({ carriedBy }) => carriedBy).length,
        );
      }
    }),
    100,
  );
  expect(carried).toBeGreaterThan(20);
});

test("no tactic's area takes in a friend, and nothing is used more often than it can be", () => {
  let areas = 0;
  check(
    fc.property(anyFight, (file) => {
      const scenario = loadScenario({ ...file, interventions: [] });
      const events = run(scenario).rounds.flatMap((round) => round.events);
      for (const { by, takesIn } of events.filter(({ type }) => type === "area")) {
        areas++;
        expect(takesIn.length).toBeGreaterThan(1);
        expect(
          takesIn.filter((id) => ["neutral", sheetOf(scenario, by).team].includes(sheetOf(scenario, id).team)),
        ).toEqual([]);
      }
      for (const { id } of scenario.creatures)
        for (const rule of ["area", "heal", "teleport"])
          expect(events.filter((one) => one.rule === rule && (one.by ?? one.on) === id).length).toBeLessThanOrEqual(2);
    }),
    150,
  );
  expect(areas).toBeGreaterThan(3);
});
