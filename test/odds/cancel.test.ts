import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { Crew, compare, find, hand, odds, oddsSentences, soften, sweep, tune } from "../../src/index.ts";
import { comparisonSentence, NO_FIGHTS } from "../../src/narrate/odds/odds.ts";
import { scenarioOf } from "../support/table.ts";

const scenario = scenarioOf("a", { t: { kind: "dust-devil", at: [0, 0], speed: 0, attack: 11 } });
const axis = { path: "t.attack", values: "1..20" };

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

/** The first `stuck` workers that it starts answer only when the test tells them to. */
function crewWithStuck(size, stuck) {
  const ports = [];
  const crew = new Crew(size, () => {
    const [work, isStuck] = [hand(), ports.length < stuck];
    const port = {
      orders: [],
      closed: false,
      answer: () => port.onReply(work(port.orders.at(-1))),
      post(order) {
        port.orders.push(order);
        if (!isStuck) queueMicrotask(port.answer);
      },
      listen: (onReply, onFailure) => Object.assign(port, { onReply, onFailure }),
      close: () => Object.assign(port, { closed: true }),
    };
    ports.push(port);
    return port;
  });
  return { crew, ports };
}

test.each([
  ["odds", (options) => odds(scenario, options), { ended: "cancelled", trials: 0 }],
  ["compare", (options) => compare(scenario, scenario, options), { cancelled: true, trials: 0, metrics: [] }],
  ["sweep", (options) => sweep(scenario, { ...options, vary: [axis] }), { cancelled: true, points: [] }],
  [
    "tune",
    (options) => tune(scenario, { ...options, vary: axis, metric: "death", target: 0.5 }),
    { verdict: "cancelled", tried: [] },
  ],
  ["find", (options) => find(scenario, { ...options, where: "death" }), { ended: "cancelled", seeds: [] }],
  ["soften", (options) => soften(scenario, options), { cancelled: true }],
])("%s ends on its signal while no worker answers and no time passes", async (_, question, expected) => {
  const { crew, ports } = crewWithStuck(2, 2);
  const stop = new AbortController();
  const answer = question({ crew, signal: stop.signal });
  stop.abort();
  expect(await answer).toMatchObject(expected);
  vi.runAllTimers();
  expect(ports).toMatchObject(Array(2).fill({ closed: true, orders: [{}] }));
  expect(await odds(scenario, { crew, trials: 50 })).toMatchObject({ ended: "trials", trials: 50 });
});

test("a cancel leaves a crew's other questions whole, whatever the stopped worker still sends", async () => {
  const { crew, ports } = crewWithStuck(1, 1);
  const stop = new AbortController();
  const cancelled = odds(scenario, { crew, signal: stop.signal, seed: "other" });
  const kept = odds(scenario, { crew, trials: 50 });
  stop.abort();
  await cancelled;
  vi.runAllTimers();
  ports[0].answer();
  ports[0].onFailure(new Error("stopped"));
  expect(await kept).toEqual(await odds(scenario, { crew: crewWithStuck(1, 0).crew, trials: 50 }));
});

test("a worker is kept if it ends its cancelled batch soon, or was busy with another question", async () => {
  const { crew, ports } = crewWithStuck(1, 1);
  const [running, queued] = [new AbortController(), new AbortController()];
  const [first, second] = [running, queued].map(({ signal }) => odds(scenario, { crew, signal }));
  queued.abort();
  await second;
  vi.runAllTimers();
  running.abort();
  await first;
  ports[0].answer();
  vi.runAllTimers();
  expect(ports).toMatchObject([{ closed: false, orders: [{ from: 0, to: 1 }] }]);
});

test("a worker that fails takes only its own question with it", async () => {
  const { crew, ports } = crewWithStuck(1, 1);
  const [failed, kept] = [odds(scenario, { crew }), odds(scenario, { crew, trials: 5 })];
  ports[0].onFailure(new Error("out of memory"));
  await expect(failed).rejects.toThrow("out of memory");
  expect((await kept).trials).toBe(5);
});

test("without a crew, a cancel leaves no fight waiting to be played, and words no figures", async () => {
  const stop = new AbortController();
  const answers = [odds(scenario, { signal: stop.signal }), compare(scenario, scenario, { signal: stop.signal })];
  stop.abort();
  expect(oddsSentences(scenario, await answers[0])).toEqual([NO_FIGHTS]);
  expect(comparisonSentence(await answers[1])).toBe(NO_FIGHTS);
  expect(vi.getTimerCount()).toBe(0);
});
