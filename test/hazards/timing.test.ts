import { describe, expect, test } from "vitest";
import { extentOf } from "../../src/engine/hazards/shapes/extent.ts";
import { start } from "../../src/index.ts";
import { compile } from "../../src/scenario/compile/compile.ts";
import { scenarioOf } from "../support/table.ts";
import { hazard, lost, open, PLAIN } from "./support.ts";

describe("when a hazard acts", () => {
  const stepsAside = [{ round: 1, do: "walk", on: "a", to: [3, 0] }];

  test("on its initiative count, after a creature that ties with it", () => {
    const outcome = (initiative) =>
      hazard(".....\nT..a.", { heading: "east", initiative: 15 }, { a: { initiative }, interventions: stepsAside }).a;
    expect(lost(outcome(15), outcome(14))).toEqual([0, 5]);
  });

  test("a creature with no initiative counts as 10 against it", () => {
    const outcome = (initiative) =>
      hazard(".....\nT..a.", { heading: "east", initiative }, { interventions: stepsAside }).a;
    expect(lost(outcome(10), outcome(11))).toEqual([0, 5]);
  });

  test("a round after its warning, which gives those in its way a turn", () => {
    const outcome = (t) => hazard(".....\nT..a.", { heading: "east", ...t }, { rounds: 2, a: { tactic: "flee" } });
    expect([
      lost(outcome({ warning: true }).a, outcome({ start: 2 }).a),
      outcome({ warning: true }).after(1).t,
    ]).toEqual([[0, 5], undefined]);
  });
});

test("a front that will run downhill gives its warning across its whole width", () => {
  const map = { elevation: [{ from: [0, 0], to: [8, 1], height: 1 }] };
  const scenario = scenarioOf(open(9, 5), {
    map,
    t: { ...PLAIN, at: [4, 0], moves: "downhill", across: 7, warning: true },
  });
  const [setup, { world }] = [compile(scenario), start(scenario)];
  expect(
    extentOf({ setup, world }, setup.hazards[0])
      .cells()
      .map(([, row]) => row),
  ).toEqual(Array(7).fill(0));
});

describe("whom it spares", () => {
  test("one who is as high up as it is tall", () => {
    const outcome = (height, altitude) =>
      hazard("T.a", { heading: "east", height }, { a: { flying: true, altitude } }).a;
    expect(lost(outcome(1, 0), outcome(2, 0), outcome(2, 2), outcome(undefined, 9))).toEqual([0, 5, 0, 5]);
  });

  test("one who has the shelter or the gear that it names", () => {
    const map = { cellars: [[1, 0]], roofs: [[2, 0]] };
    const outcome = (t) => hazard("Tabc", { heading: "east", ...t }, { map, c: { protected: ["sand"] } });
    const all = ({ a, b, c }) => lost(a, b, c);
    expect([{}, { shelter: "roof", gear: "sand" }, { shelter: "nothing" }].map((t) => all(outcome(t)))).toEqual([
      [0, 5, 5],
      [0, 0, 0],
      [5, 5, 5],
    ]);
  });

  test("one who walks in and wins the roll, if it gives one", () => {
    const outcome = (rollsOnEntry) =>
      hazard(
        "T.a",
        { speed: 0, rollsOnEntry },
        { dice: { attack: 1 }, interventions: [{ round: 1, do: "walk", on: "a", to: [0, 0] }] },
      ).a;
    expect(lost(outcome(true), outcome(false))).toEqual([0, 5]);
  });
});

test("a hazard that blocks sight hides a foe behind it", () => {
  const shots = (blocksSight) =>
    hazard(
      "a.T.b",
      { speed: 0, blocksSight },
      { a: { kind: "archer", tactic: "fight", team: "x", speed: 0 }, b: { team: "y" } },
    ).all("ranged").length;
  expect([shots(false), shots(true)]).toEqual([1, 0]);
});
