import fc from "fast-check";
import { expect, test } from "vitest";
import { stringify } from "yaml";
import { formatDice } from "../../src/dice/dice.ts";
import { dice } from "../../src/dice/notation.ts";
import { Editable, inEffect, loadScenario, narrator, run } from "../../src/index.ts";
import { standings } from "../../src/narrate/briefing/briefing.ts";
import { groundStandings } from "../../src/narrate/briefing/ground-standings.ts";
import { candidatesOf, valuesOf } from "../../src/odds/tuning/values.ts";
import { digestOfOutcomes } from "../../src/replay/digest.ts";
import { fragmentOf, readLink } from "../../src/replay/link.ts";
import { selfContained } from "../../src/replay/pack.ts";
import { checkRecording, readRecording } from "../../src/replay/recording.ts";
import { stepsOf } from "../../src/replay/rerun.ts";
import { readText } from "../../src/scenario/text/read.ts";
import { anyFight, check, layout } from "../support/arbitrary.ts";
import { joined, mangled, oddValue, of, pathsIn, replaced, SYNTAX, survives } from "../support/fuzz.ts";
import { attempt, MILL, replayOf } from "./support.ts";

function playAndTell(source) {
  const scenario = loadScenario(source);
  const { rounds, snapshots } = run(scenario, { rounds: 3 });
  const words = [
    ...rounds.flatMap(({ events }) => narrator(scenario)(events).map(({ text }) => text)),
    ...scenario.creatures.flatMap(({ id }) => inEffect(scenario, snapshots[3], id)),
  ];
  expect(words.join("\n")).not.toMatch(/undefined|NaN|\[object|native code/);
  return true;
}

test("a scenario with its text mangled plays or is refused", () => {
  survives(mangled(MILL), 300, playAndTell);
});

test("a scenario with any one value replaced plays or is refused", () => {
  survives(fc.tuple(anyFight, fc.noBias(fc.nat()), oddValue), 40, (change) => playAndTell(replaced(...change)));
});

test("any drawing is a map of that size, or is refused", () => {
  const row = fc.string({ unit: of(..."..#+/=-|_o^~*w"), minLength: 3, maxLength: 3 });
  const rows = fc.array(fc.oneof({ arbitrary: row, weight: 9 }, joined([...".# \tWİ😀"], 4)), { maxLength: 4 });
  survives(fc.tuple(rows, layout), 200, ([drawn, name]) => {
    const grid = name === "square" ? {} : { grid: "hex", layout: name };
    const { map } = loadScenario({ rules: "square-d20", map: { rows: drawn, ...grid } });
    expect(map.height).toBe(drawn.filter((line) => line.trim()).length);
    expect(map.doors).toHaveLength(drawn.join("").replace(/[^+/]/g, "").length);
    return map;
  });
});

test("any range gives values or is refused", () => {
  const end = joined(["1", "0", "20", "d6", "d1", "-", "+", "x5", "999"], 3);
  const range = fc.tuple(end, of("..", " to ", "..."), end, of("", "", ":2", ":0")).map((parts) => parts.join(""));
  survives(fc.tuple(range, of(valuesOf, candidatesOf)), 1000, ([typed, read]) => {
    const values = read(typed);
    expect(values.length).toBeGreaterThan(0);
    expect(values.join()).not.toMatch(/undefined|NaN/);
    return values;
  });
});

test("a link gives back any text and seed, and a damaged one is read or refused", () => {
  const digest = "0123456789abcdef";
  const text = fc.string({ unit: "grapheme", minLength: 1 });
  check(
    fc.property(text, text, (body, seed) => {
      const link = { text: `#${body}`, seed, moment: 1.5, digest };
      expect(readLink(`#${fragmentOf(link)}`)).toMatchObject(link);
    }),
  );
  survives(mangled(`#${fragmentOf({ text: MILL, seed: "1", moment: 0, digest })}`), 300, readLink);
});

const WRECKED_MILL = MILL.replace("size: 2,", "size: 2, mph: 200,").replace(
  "map:",
  "map:\n  buildings: [{from: [4, 0], to: [5, 2]}]\n  objects: [{kind: tree, at: [1, 0]}]",
);

test("a replay with its text mangled, or any one value replaced, is shown or refused", () => {
  const replay = replayOf(WRECKED_MILL);
  const scenario = loadScenario(WRECKED_MILL);
  // With the digest made good, the change reaches the code that shows it.
  const altered = fc.tuple(fc.noBias(fc.nat()), oddValue).map((change) => {
    const rounds = replaced(replay.rounds, ...change);
    return JSON.stringify({ ...replay, rounds, digest: digestOfOutcomes(rounds.map((round) => round ?? {})) });
  });
  survives(fc.oneof(altered, mangled(JSON.stringify(replay))), 600, (text) => {
    const saved = readRecording(text, "a.json");
    if (!saved) return loadScenario(text);
    checkRecording(saved, scenario);
    return stepsOf(saved, scenario).map(({ world }) => [standings(scenario, world), groundStandings(scenario, world)]);
  });
});

const parsed = (text) => readText(text, undefined).value;

test("whatever loads can be opened for editing, and is written out as the same fight", () => {
  survives(mangled(MILL), 400, (text) => {
    const scenario = loadScenario(text);
    const again = attempt(() => loadScenario(selfContained(text, scenario, "other")));
    expect(again?.seed).toBe("other");
    expect({ ...again.source, seed: 0 }).toEqual({ ...scenario.source, seed: 0 });
    return again;
  });
});

test("an edit changes the value at its path, and no other", () => {
  const words = fc.oneof(joined([...SYNTAX, "null", "a"], 4), fc.string({ unit: "binary", maxLength: 3 }));
  const plain = parsed(MILL);
  const texts = of(stringify(plain, { aliasDuplicateObjects: false }), JSON.stringify(plain));
  check(
    fc.property(texts, fc.nat(pathsIn(plain).length - 1), words, (text, pick, value) => {
      const file = new Editable(text);
      file.set(pathsIn(plain)[pick], value);
      expect(parsed(file.toString())).toEqual(replaced(plain, pick, value));
    }),
    300,
  );
});

test("dice of any size are written out as they were read", () => {
  const number = of("0", "1", "6", "1000", "99999999999999999999");
  const term = fc.oneof(
    number,
    fc.tuple(number, number).map((pair) => pair.join("d")),
  );
  const sum = fc.array(fc.tuple(of("+", "-", "x", "x-"), term), { maxLength: 4 }).map((parts) => parts.flat().join(""));
  check(
    fc.property(term, sum, of("", "x2", "x0", "x-1"), (first, rest, last) => {
      let read: unknown;
      try {
        read = dice(`(${first}${rest})${last}`);
      } catch (error) {
        expect(error.constructor.name).toBe("NotationError");
        return;
      }
      expect(dice(formatDice(read))).toEqual(read);
    }),
    1000,
  );
});
