import fc from "fast-check";
import { expect, test } from "vitest";
import { Crew, hand, loadScenario, odds, run } from "../../src/index.ts";
import { addAmount, newHistogram, quantile } from "../../src/odds/counting/histogram.ts";
import { anyFight, check } from "../support/arbitrary.ts";
import { SHIPPED } from "../support/shipped.ts";
import { D8, scenarioOf } from "../support/table.ts";

const shipped = (file) => SHIPPED.find(({ name }) => name === file).scenario;

/** Workers that answer late and out of step with each other. */
function unevenCrew(size) {
  let opened = 0;
  return new Crew(size, () => {
    const [work, delay] = [hand(), (opened++ * 7) % 11];
    let reply: unknown;
    return {
      post: (order) => setTimeout(() => reply(structuredClone(work(structuredClone(order)))), delay),
      listen: (onReply) => {
        reply = onReply;
      },
      close() {},
    };
  });
}

test("trial k is exactly the run with seed S/k", async () => {
  const property = fc.asyncProperty(anyFight, async (file) => {
    const scenario = loadScenario(file);
    const runs = [0, 1, 2, 3].map((k) => run(scenario, { seed: `S/${k}` }));
    const { creatures } = await odds(scenario, { trials: 4, seed: "S" });
    for (const [i, { id, down, dead, damage }] of creatures.entries()) {
      const share = (holds) => runs.filter(holds).length / 4;
      const own = (replay) => replay.rounds.flatMap(({ events }) => events).filter(({ on }) => on === id);
      expect(dead.p).toBe(share(({ rounds }) => rounds.at(-1).creatures[i].status === "dead"));
      expect(down.p).toBe(share((replay) => own(replay).some(({ hp }) => hp <= 0)));
      expect(damage.mean).toBe(runs.flatMap(own).reduce((sum, { lost = 0 }) => sum + lost, 0) / 4);
    }
  });
  await check(property, 40);
});

test.each([{ trials: 3000, danger: true }, { precision: "2%" }])(
  "the answer is the same for any crew: %j",
  async (options) => {
    const scenario = shipped("as-written.yaml");
    const alone = await odds(scenario, options);
    for (const size of [2, 5]) expect(await odds(scenario, { ...options, crew: unevenCrew(size) })).toEqual(alone);
  },
);

test("a precision ends the run once it is met, or else the budget does", async () => {
  const scenario = shipped("as-written.yaml");
  const { ended, trials, precision } = await odds(scenario, { precision: 0.02 });
  expect([ended, trials]).toEqual(["precision", 2500]);
  expect(precision).toBeLessThanOrEqual(0.02);
  expect(await odds(scenario, { precision: 0.001, trials: 700 })).toMatchObject({ ended: "budget", trials: 700 });
});

test("estimates stream in, and a cancel gives what there is so far", async () => {
  const stop = new AbortController();
  const seen = [];
  const onProgress = (_, soFar) => seen.push(soFar().trials) >= 3 && stop.abort();
  const answer = await odds(shipped("farm.yaml"), { trials: 1_000_000, signal: stop.signal, onProgress });
  expect(seen).toHaveLength(3);
  expect(answer).toMatchObject({ ended: "cancelled", trials: seen[2] });
});

test("each example seed shows what it stands for", async () => {
  const scenario = shipped("as-written.yaml");
  const { creatures, seeds, party } = await odds(scenario, { trials: 2000 });
  const end = (seed) => run(scenario, { seed }).rounds.at(-1).creatures;
  const lost = (seed) =>
    end(seed)
      .slice(0, 3)
      .reduce((sum, { hp }, i) => sum + scenario.creatures[i].hp - hp, 0);
  expect(end(creatures[1].dead.example)[1].status).toBe("dead");
  expect([lost(seeds.best), lost(seeds.typical)]).toEqual([0, party.damage.median]);
  expect(lost(seeds.worst)).toBeGreaterThan(party.damage.p95);
});

test("a quantile is exact for small amounts, and within 1% for large ones", () => {
  check(
    fc.property(fc.array(fc.nat(1e6), { minLength: 1 }), (amounts) => {
      const spread = newHistogram();
      for (const [trial, amount] of amounts.entries()) addAmount(spread, amount, trial);
      const median = amounts.toSorted((a, b) => a - b)[Math.ceil(amounts.length / 2) - 1];
      expect(Math.abs(quantile(spread, amounts.length, 0.5).amount - median)).toBeLessThanOrEqual(
        median < 256 ? 0 : median / 100,
      );
    }),
  );
});

test("too many trials, and a pin that a trial cannot show, are refused", async () => {
  await expect(odds(shipped("farm.yaml"), { trials: 1e12 })).rejects.toThrow("trials");
  await expect(odds(scenarioOf("abcde", { rounds: 10_000 }), { trials: 1e7 })).rejects.toThrow("too much work");
  const pinned = scenarioOf("a#", {
    t: { at: [0, 0], speed: 0 },
    dice: { attack: 20, "throw-direction": D8.east, collision: 3 },
  });
  await expect(odds(pinned)).rejects.toThrow(/pins\[2\]\.value: \d+d6 cannot show 3/);
});
