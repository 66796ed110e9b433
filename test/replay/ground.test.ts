import fc from "fast-check";
import { expect, test } from "vitest";
import { loadScenario, run, start, stepRound } from "../../src/index.ts";
import { groundStandings } from "../../src/narrate/briefing/ground-standings.ts";
import { fragmentOf, readLink } from "../../src/replay/link.ts";
import { checkRecording, readRecording } from "../../src/replay/recording.ts";
import { stepsOf } from "../../src/replay/rerun.ts";
import { hutMap } from "../ground/support.ts";
import { replayOf } from "../input/support.ts";
import { anyFight, check } from "../support/arbitrary.ts";
import { saved, stormgrid } from "../support/cli.ts";
import { openText } from "../support/encounter.ts";

const OBJECTS = [
  { id: "oak", kind: "tree", at: [5, 9] },
  { id: "wain", kind: "cart", at: [15, 9] },
  { id: "boulder", kind: "rock", at: [2, 20] },
];

/** The funnel fells the oak to the north in round 1, flattens the hut in round 2 and hurls the cart in round 3. */
const FARM = {
  rules: "dnd5e",
  rounds: 3,
  map: hutMap({}, { objects: OBJECTS }),
  hazards: [{ kind: "tornado", at: [-2, 8], size: 7, speed: 4, mph: 200, path: [[20, 8]] }],
  pins: Object.entries({ quality: 50, "throw-direction": 1 }).map(([roll, value]) => ({ roll, value })),
};
const TEXT = JSON.stringify(FARM);

/** As if the rules had changed, so that the funnel now breaks nothing. */
const outdated = (replay) => JSON.stringify({ ...replay, scenario: replay.scenario.replace('"mph":200', '"mph":20') });

const drawn = ({ broken, roofless, rubble, buildings, objects, creatures, funnels }) => ({
  broken,
  roofless,
  rubble,
  buildings: buildings.map(({ quality, ...rest }) => rest),
  objects: objects.map(({ quality, ...rest }) => rest),
  altitudes: creatures.map(({ altitude }) => altitude),
  forms: funnels.map(({ form }) => form),
});

test("a replay of any fight is read back, and holds each round's wreckage", () => {
  check(
    fc.property(
      anyFight.filter(({ map }) => map.objects),
      (file) => {
        const scenario = loadScenario(file);
        const read = readRecording(JSON.stringify(replayOf(JSON.stringify(file))), undefined);
        checkRecording(read, scenario);
        const { snapshots, digest } = run(scenario);
        expect(read.digest).toBe(digest);
        expect(stepsOf(read, scenario).map(({ world }) => drawn(world))).toEqual(snapshots.map(drawn));
      },
    ),
    30,
  );
});

test("the page shows the wreckage that was saved, round by round, where today's rules would leave none", async () => {
  const { encounter } = await openText(outdated(replayOf(TEXT)), { file: "farm.replay.json" });
  const { isRecorded, worlds } = encounter.fight.value;
  expect(isRecorded).toBe(true);
  expect(worlds.map(drawn)).toEqual(run(loadScenario(TEXT)).snapshots.map(drawn));
  const steps = stepsOf(replayOf(TEXT), loadScenario(TEXT));
  const wrecking = ({ events }) => events.flatMap((one) => ((one.object ?? one.building) ? one.rule : []));
  expect(steps.map(wrecking)).toEqual([[], ["felled"], ["collapse"], ["hurled"]]);
});

test("a replay whose objects are changed, or are not its scenario's, is refused", () => {
  const replay = replayOf(TEXT);
  const changed = JSON.stringify(replay).replace('"status":"toppled"', '"status":"standing"');
  expect(() => readRecording(changed, undefined)).toThrow("do not give its digest");
  expect(() => checkRecording(replay, loadScenario(TEXT.replace("boulder", "stone")))).toThrow("not of its scenario");
  replay.rounds[1].rubble.push(30 * 24 + 1);
  expect(() => checkRecording(replay, loadScenario(TEXT))).toThrow("not of its scenario");
});

test("a link gives the same wreckage", () => {
  const { digest } = run(loadScenario(TEXT));
  const link = readLink(fragmentOf({ text: TEXT, seed: "1", moment: 0, digest }));
  expect(run(loadScenario(link.text), link).digest).toBe(digest);
});

test("`run` ends with how the buildings and objects stand, and so does its replay under other rules", () => {
  const ending =
    /At the end\n {2}The hut: has lost every door and window, its roof and its walls\n {2}The oak: fallen to the north\n {2}The wain: thrown, at .*\n {2}The boulder: standing\n/;
  expect(stormgrid("run", saved(TEXT)).stdout).toMatch(ending);
  const file = saved(outdated(replayOf(TEXT)), "farm.replay.json");
  expect(stormgrid("run", file).stdout).toMatch(ending);
  expect(JSON.parse(stormgrid("run", file, "--json").stdout).rounds[1].objects[0].status).toBe("toppled");
});

test("of many objects, those that stand are only counted, and a part of a building is given as a share", () => {
  const rocks = Array.from({ length: 11 }, (_, x) => ({ kind: "rock", at: [x, 22] }));
  const scenario = loadScenario({
    ...FARM,
    hazards: [{ ...FARM.hazards[0], speed: 3 }],
    map: hutMap({}, { objects: [OBJECTS[0], ...rocks] }),
  });
  expect(groundStandings(scenario, run(scenario).snapshots[2])).toEqual([
    expect.stringMatching(/^The hut: has lost .* squares of wall out of 10$/),
    "The oak: fallen to the north",
    "11 other objects: standing",
  ]);
});

test("a program's world has to be of the scenario's buildings and objects", () => {
  const scenario = loadScenario(TEXT);
  const { world } = stepRound(scenario, start(scenario).world);
  const step = (changes, other = scenario) => stepRound(other, { ...structuredClone(world), ...changes });
  expect(step({}).world.round).toBe(2);
  for (const changes of [
    { objects: world.objects.toReversed() },
    { buildings: [] },
    { objects: undefined },
    { objects: null },
  ])
    expect(() => step(changes)).toThrow("its buildings or objects have been");
  expect(() => step({ broken: {} })).toThrow("its object oak");
  expect(() => step({}, loadScenario(TEXT.replace("[2,20]", "[3,20]")))).toThrow("its object boulder");
  expect(() => step({}, loadScenario(TEXT.replace("boulder", "stone")))).toThrow("belongs to another scenario");
});
