// What ten times as much of one thing costs, and whether memory grows with the trials. Run it with --expose-gc.
// An argument picks the rows whose name has it, and leaves memory out.
import { loadScenario, odds } from "../dist/lib/index.js";
import { cpuTime, fileAt, isWanted, rateOf, ratio } from "./support.mjs";
import { village } from "./village.mjs";

const benchmark = fileAt("benchmark.yaml");
const farm = fileAt("../scenarios/farm.yaml");

const crowd = (count, numbers) =>
  Array.from({ length: count }, (_, i) => ({ at: [(i * 7) % 37, (i * 11) % 29], hp: 80, ...numbers(i) }));
const teamOf = (i) => (i % 2 ? "red" : "blue");
/** For each tactic, the numbers of the crowd's `i`th creature. Half of a rescue's crowd are those to be saved. */
const tactics = {
  still: () => ({ tactic: "still" }),
  flee: () => ({ tactic: "flee" }),
  shelter: () => ({ tactic: "shelter" }),
  route: (i) => ({ route: [[(i * 13) % 37, (i * 5) % 29]] }),
  fight: (i) => ({ tactic: "fight", team: teamOf(i) }),
  skirmish: (i) => ({ tactic: "skirmish", team: teamOf(i) }),
  rescue: (i) => (i % 2 ? { tactic: "rescue", team: "party" } : { tactic: "still", team: "neutral" }),
};
const cellar = { ...benchmark.map, cellars: [{ from: [30, 20], to: [38, 28] }] };
const acting = (tactic, count) => ({
  ...benchmark,
  map: tactic === "shelter" || tactic === "rescue" ? cellar : benchmark.map,
  creatures: crowd(count, tactics[tactic]),
});

/** The same walls, each cut into this many pieces. */
function cutUp(pieces) {
  const cut = (line) =>
    line.flatMap(([x, y], i) => {
      if (i === 0) return [[x, y]];
      const [fromX, fromY] = line[i - 1];
      return Array.from({ length: pieces }, (_, k) => [
        fromX + ((x - fromX) * (k + 1)) / pieces,
        fromY + ((y - fromY) * (k + 1)) / pieces,
      ]);
    });
  return { ...farm, map: { ...farm.map, walls: farm.map.walls.map(cut) } };
}

/** A tornado crosses a village, past six creatures. */
const wrecking = (buildings, tactic, more) => ({
  rules: "square-d20",
  rounds: 10,
  map: village({ side: 60, buildings, objects: 10 * buildings }),
  creatures: Array.from({ length: 6 }, (_, i) => ({ at: [10 * i + 5, 0], hp: 80, tactic })),
  hazards: [
    {
      kind: "tornado",
      at: [0, 0],
      mph: 160,
      path: [
        [30, 0],
        [30, 55],
      ],
    },
  ],
  ...more,
});
const villages = (...how) => [2, 20].map((buildings) => wrecking(buildings, ...how));

/** Both play the same number of fights, on new seeds each time, so that the caches are as warm for one as for the other. */
async function costRatio(files) {
  const [small, large] = files.map((file) => loadScenario(file));
  let seed = 0;
  const rate = (scenario, count) =>
    rateOf(count, (trials) => odds(scenario, { trials, seed: seed++, assumptions: false }), 3, cpuTime);
  const both = async (count) => [await rate(small, count), await rate(large, count)];
  const [, first] = await both(100);
  const [, second] = await both(Math.ceil(first / 2));
  const [quick, slow] = await both(Math.ceil(second));
  return quick / slow;
}

const pairs = {
  ...Object.fromEntries(
    Object.keys(tactics).map((tactic) => [`6 to 60 creatures, ${tactic}`, [acting(tactic, 6), acting(tactic, 60)]]),
  ),
  "50 to 500 creatures, still, packed onto the same map": [acting("still", 50), acting("still", 500)],
  "10 to 100 rounds": [benchmark, { ...benchmark, rounds: 100 }],
  "230 to 2,300 wall segments": [cutUp(10), cutUp(100)],
  "20 to 200 objects and 2 to 20 buildings, still": villages("still"),
  "20 to 200 objects and 2 to 20 buildings, fleeing": villages("flee"),
  "20 to 200 objects and 2 to 20 buildings, all wrecked by a hurricane": villages("still", {
    weather: [{ kind: "hurricane", mph: 160 }],
  }),
};
const rows = [];
for (const [name, files] of Object.entries(pairs).filter(isWanted)) {
  rows.push({ name, "times the time": ratio(await costRatio(files)) });
}
console.table(rows);
if (process.argv[2]) process.exit();

const heaps = [];
const onProgress = (share) => {
  if (share < (heaps.length === 0 ? 0.1 : 1)) return;
  globalThis.gc();
  heaps.push(process.memoryUsage().heapUsed);
};
await odds(loadScenario(benchmark), { trials: 1_000_000, onProgress });
console.log(`The heap after 1,000,000 trials is ${(heaps[1] / heaps[0]).toFixed(2)} times that after 100,000.`);
