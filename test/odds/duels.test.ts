import { describe, expect, test } from "vitest";
import { odds } from "../../src/index.ts";
import { scenarioOf } from "../support/table.ts";

// Exact twins of small duels, worked out from each game's rules with none of the engine's code.
//
//     b a c      b attacks a, which only stands there, and leaves her alone while she is down. c is out of b's reach.
//
// A round is a's turn, then b's, then c's. A distribution is a list of [value, chance].

const [TRIALS, ROUNDS] = [4000, 5];

const sure = (value) => [[value, 1]];
const die = (sides) => Array.from({ length: sides }, (_, i) => [i + 1, 1 / sides]);
const D20 = die(20);

/** What comes of each value, with equal results merged. */
function flatMap(distribution, next) {
  const merged = new Map();
  for (const [value, p] of distribution)
    for (const [result, q] of next(value)) {
      const key = JSON.stringify(result);
      merged.set(key, [result, (merged.get(key)?.[1] ?? 0) + p * q]);
    }
  return [...merged.values()];
}
const map = (distribution, change) => flatMap(distribution, (value) => sure(change(value)));
const add = (one, other) => flatMap(one, (a) => map(other, (b) => a + b));
const roll = (count, sides, plus = 0) => Array(count).fill(die(sides)).reduce(add, sure(plus));
const BEST_OF_TWO = flatMap(D20, (a) => map(D20, (b) => Math.max(a, b)));

/** A step takes her state to a distribution of states. One that a blow leads to says in `lost` what it cost her. */
function solve(start, steps) {
  let [states, damage] = [sure(start), 0];
  for (let round = 0; round < ROUNDS; round++)
    for (const step of steps) {
      states = flatMap(states, (state) => (state.dead ? sure(state) : step(state)));
      damage += states.reduce((sum, [{ lost = 0 }, p]) => sum + lost * p, 0);
      states = map(states, ({ lost: _, ...state }) => state);
    }
  return { damage, death: states.reduce((sum, [{ dead }, p]) => sum + (dead ? p : 0), 0) };
}

const whileUp = (step) => (state) => (state.hp > 0 ? step(state) : sure(state));
const whileDying = (step) => (state) => (state.dying ? step(state) : sure(state));

/** The mean and the chance have to be within four standard errors, which a right engine misses once in 15,000 seeds. */
async function expectTwin(exact, { rules, a, b, aid, ...more }) {
  const scenario = scenarioOf(aid ? "bac" : "ba", {
    rules,
    rounds: ROUNDS,
    a: { team: "party", ...a },
    b: { team: "foes", tactic: "fight", speed: 0, ...b },
    ...(aid && { c: { team: "party", tactic: "shelter", skills: aid } }),
    ...more,
  });
  const [{ damage, dead }] = (await odds(scenario, { trials: TRIALS, assumptions: false })).creatures;
  expect(exact.death).toBeGreaterThan(0.03);
  expect(Math.abs(damage.mean - exact.damage)).toBeLessThan((4 * damage.sd) / Math.sqrt(TRIALS));
  expect(Math.abs(dead.p - exact.death)).toBeLessThan(4 * Math.sqrt((exact.death * (1 - exact.death)) / TRIALS));
}

describe("dnd5e: two attacks at +4 for 1d8+2 slashing and 2d4 fire, on AC 16 and 16 hit points that resist fire", () => {
  const damage = (times) =>
    add(
      roll(times, 8, 2),
      map(roll(2 * times, 4), (fire) => Math.floor(fire / 2)),
    );
  const [HIT, CRITICAL] = [damage(1), damage(2)];
  const hurt = (state, lost) => {
    if (lost < state.hp) return { ...state, hp: state.hp - lost, lost };
    return lost - state.hp >= 16 ? { dead: true, lost } : { hp: 0, dying: { saved: 0, failed: 0 }, lost };
  };
  const attack = whileUp((state) => {
    const blows = flatMap(state.prone ? BEST_OF_TWO : D20, (d20) =>
      d20 === 20 ? CRITICAL : d20 + 4 >= 16 ? HIT : sure(0),
    );
    return map(blows, (lost) => hurt(state, lost));
  });
  const deathSave = whileDying(({ dying }) =>
    map(D20, (d20) => {
      if (d20 === 20) return { hp: 1, prone: true };
      const [saved, failed] = [dying.saved + Number(d20 >= 10), dying.failed + (d20 === 1 ? 2 : Number(d20 < 10))];
      return failed >= 3 ? { dead: true } : saved === 3 ? { hp: 0 } : { hp: 0, dying: { saved, failed } };
    }),
  );
  const firstAid = whileDying((state) => map(D20, (d20) => (d20 - 5 >= 10 ? { hp: 0 } : state)));
  const duel = {
    rules: "dnd5e",
    a: { hp: 16, defenses: { ac: 16 }, resist: ["fire"] },
    b: { multiattack: 2, attacks: { attack: 4, damage: "1d8+2 slashing + 2d4 fire" } },
  };
  const prone = { ...duel, interventions: [{ round: 1, do: "add", on: "a", condition: "prone" }] };

  test("standing", () => expectTwin(solve({ hp: 16 }, [deathSave, attack, attack]), duel));
  test("prone, so with advantage", () =>
    expectTwin(solve({ hp: 16, prone: true }, [deathSave, attack, attack]), prone));
  test("prone, with an ally's Medicine at −5", () =>
    expectTwin(solve({ hp: 16, prone: true }, [deathSave, attack, attack, firstAid]), {
      ...prone,
      aid: { medicine: -5 },
    }));
});

describe("pf1e: a full attack at +9 and +4 for 1d8+3, 18–20/×3, on AC 17, 14 hit points and Constitution 8", () => {
  const [HIT, CRITICAL] = [roll(1, 8, 3), roll(3, 8, 9)];
  const hurt = ({ hp }, lost) => (hp - lost <= -8 ? { dead: true, lost } : { hp: hp - lost, dying: hp < lost, lost });
  const attackAt = (bonus) => {
    const hits = (d20) => d20 === 20 || (d20 > 1 && d20 + bonus >= 17);
    const threat = flatMap(D20, (confirm) => (hits(confirm) ? CRITICAL : HIT));
    const blows = flatMap(D20, (d20) => (!hits(d20) ? sure(0) : d20 >= 18 ? threat : HIT));
    return whileUp((state) => map(blows, (lost) => hurt(state, lost)));
  };
  // The Constitution check is at −1, less the hit points that she is below 0.
  const bleed = whileDying((state) =>
    map(D20, (d20) => (d20 === 20 || d20 - 1 + state.hp >= 10 ? { hp: state.hp } : hurt(state, 1))),
  );
  const firstAid = whileDying((state) => map(D20, (d20) => (d20 + 3 >= 15 ? { hp: state.hp } : state)));
  const round = [bleed, attackAt(9), attackAt(4)];
  const duel = {
    rules: "pf1e",
    a: { hp: 14, constitution: 8, defenses: { ac: 17 } },
    b: { multiattack: 2, attacks: { attack: 9, damage: "1d8+3", threat: 18, multiplier: 3 } },
  };

  test("alone", () => expectTwin(solve({ hp: 14 }, round), duel));
  test("with an ally's Heal at +3", () =>
    expectTwin(solve({ hp: 14 }, [...round, firstAid]), { ...duel, aid: { heal: 3 } }));
});

describe("pf2e-kingmaker: on AC 18, Reflex +6 and 20 hit points", () => {
  /** From 0, a critical failure, to 3, a critical success. */
  const degrees = (bonus, dc) =>
    map(D20, (d20) => {
      const margin = d20 + bonus - dc;
      const plain = margin >= 10 ? 3 : margin >= 0 ? 2 : margin > -10 ? 1 : 0;
      return Math.max(0, Math.min(3, plain + Number(d20 === 20) - Number(d20 === 1)));
    });
  const dyingAt = (dying) => (dying >= 4 ? { dead: true } : { hp: 0, dying: Math.max(0, dying) });
  /** `shares` has the share of the damage for each degree. */
  const blow = (outcomes, shares, damage) =>
    whileUp(({ hp }) =>
      flatMap(outcomes, (degree) =>
        map(damage, (rolled) => {
          const lost = Math.floor(rolled * shares[degree]);
          const after =
            lost >= 40 ? { dead: true } : lost < hp ? { hp: hp - lost } : dyingAt(shares[degree] === 2 ? 2 : 1);
          return { ...after, lost };
        }),
      ),
    );
  const strikes = (...bonuses) => bonuses.map((bonus) => blow(degrees(bonus, 18), [0, 0, 1, 2], roll(1, 6, 3)));
  const recover = whileDying(({ dying }) =>
    map(degrees(0, 10 + dying), (degree) => dyingAt(dying + [2, 1, -1, -2][degree])),
  );
  const firstAid = whileDying(({ dying }) =>
    map(degrees(2, 15 + dying), (degree) => dyingAt([dying + 1, dying, 0, 0][degree])),
  );
  const duel = (attacks) => ({
    rules: "pf2e-kingmaker",
    a: { hp: 20, defenses: { ac: 18 }, saves: { reflex: 6 } },
    b: { attacks },
  });
  const sword = { attack: 11, damage: "1d6+3" };

  test("three strikes at +11 for 1d6+3", () =>
    expectTwin(solve({ hp: 20 }, [recover, ...strikes(11, 6, 1)]), duel(sword)));
  test("the same with an agile weapon, and an ally's Medicine at +2", () =>
    expectTwin(solve({ hp: 20 }, [recover, ...strikes(11, 7, 3), firstAid]), {
      ...duel({ ...sword, agile: true }),
      aid: { medicine: 2 },
    }));
  test("a basic Reflex save against 19 for 4d6, once a turn", () =>
    expectTwin(
      solve({ hp: 20 }, [recover, blow(degrees(6, 19), [2, 1, 0.5, 0], roll(4, 6))]),
      duel({ check: "reflex", dc: 19, damage: "4d6", onMiss: { share: 0.5 } }),
    ));
});

test("square-d20: one attack at +3 for 2d10, on a defense of 17 and 9 hit points, which dies at −9", () => {
  const blows = flatMap(D20, (d20) => (d20 + 3 >= 17 ? roll(2, 10) : sure(0)));
  const attack = whileUp(({ hp }) =>
    map(blows, (lost) => (hp - lost <= -9 ? { dead: true, lost } : { hp: hp - lost, lost })),
  );
  return expectTwin(solve({ hp: 9 }, [attack]), {
    rules: "square-d20",
    a: { hp: 9, defenses: { physical: 17 } },
    b: { attacks: { attack: 3, damage: "2d10" } },
  });
});
