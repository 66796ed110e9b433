import { describe, expect, test } from "vitest";
import { loadScenario, odds, oddsSentences, vary } from "../../src/index.ts";
import { scenarioOf } from "../support/table.ts";

/** A funnel comes down the row in round 2, and kills whoever is still in it. */
const storm = (a = {}, more = {}) =>
  scenarioOf("T.....a\n.......\n.......\n.......\n.......", {
    rounds: 2,
    map: { cellars: [[6, 4]] },
    a: { hp: 5, ...a },
    t: { size: 1, start: 2, path: [[6, 0]], attack: 99, damage: 99, throw: "none", dodged: false },
    ...more,
  });

describe("beside the headline", () => {
  test("a party that stands still is the one that does not react, and is not played twice", async () => {
    const answer = await odds(storm(), { trials: 120 });
    expect(answer.assumptions).toMatchObject({
      own: { tactics: { a: "still" }, trials: 100, anyDead: { p: 1 } },
      noReaction: { isOwn: true, trials: 120, anyDead: { p: 1 } },
      playsWell: { isOwn: false, tactics: { a: "shelter" }, trials: 100, anyDead: { p: 0 } },
    });
    expect(oddsSentences(storm(), answer).slice(2, 4)).toEqual([
      "The party stays put.",
      "The chance that someone dies is 100% (96.9 to 100) for a party that does not react, as here, and 0% (0 to 3.7) for one that plays well, on 100 of the same seeds.",
    ]);
  });

  test("skirmishers who have no enemy play well already, and are not given a worse tactic", async () => {
    const scenario = scenarioOf("a...T", { rules: "dnd5e", a: { team: "party", tactic: "skirmish" } });
    const { playsWell } = (await odds(scenario, { trials: 20 })).assumptions;
    expect(playsWell).toMatchObject({ isOwn: true, tactics: { a: "skirmish" } });
  });

  test("only the party changes, and each figure is that of the varied file on the same seeds", async () => {
    const member = (tactic) => ({ team: "party", hp: 12, tactic });
    const scenario = scenarioOf("abc.d.e", {
      rules: "dnd5e",
      rounds: 6,
      a: member("fight"),
      b: member("rescue"),
      c: member("flee"),
      d: { team: "foes", tactic: "fight" },
      e: { team: "neutral", tactic: "flee" },
    });
    const { noReaction, playsWell } = (await odds(scenario, { trials: 40, seed: "s" })).assumptions;
    expect(noReaction).toMatchObject({ tactics: { a: "fight", b: "still", c: "still" }, aid: [] });
    expect(playsWell).toMatchObject({ tactics: { a: "skirmish", b: "rescue", c: "shelter" }, aid: ["a", "b", "c"] });
    for (const { tactics, aid, anyDead } of [noReaction, playsWell]) {
      const changes = Object.entries(tactics).map(([id, tactic]) => [`${id}.tactic`, tactic]);
      const varied = vary(scenario, { ...Object.fromEntries(changes), "party.aid": aid.length > 0 });
      expect((await odds(varied, { trials: 40, seed: "s", assumptions: false })).party.anyDead).toMatchObject(anyDead);
    }
    expect(noReaction.anyDead.p).toBeGreaterThan(0);
  });

  test("it is said if playing well comes out worse", async () => {
    // The way to the cellar lies along the funnel's path.
    const scenario = scenarioOf("a..................\n...................\n..................T", {
      rounds: 2,
      map: { cellars: [[18, 0]] },
      a: { hp: 5, speed: 3 },
      t: {
        size: 1,
        speed: 20,
        start: 2,
        path: [
          [18, 0],
          [2, 0],
        ],
        attack: 99,
        damage: 99,
        throw: "none",
        dodged: false,
      },
    });
    expect(oddsSentences(scenario, await odds(scenario, { trials: 30 }))).toContain(
      "On those seeds, playing well did worse than not reacting: 100% against 0%.",
    );
  });

  test("a game at the table keeps its past, in which nobody moved", async () => {
    const late = loadScenario({ ...storm().source, table: { round: 2, turn: 0 } });
    const answer = await odds(late, { trials: 10 });
    expect(answer.assumptions.playsWell.anyDead.p).toBe(1);
    expect(oddsSentences(late, answer)).toContain("From here the party stays put.");
  });

  test("a stop leaves the headline, and says what is missing", async () => {
    const stop = new AbortController();
    const answer = await odds(storm(), { trials: 500, signal: stop.signal, onProgress: () => stop.abort() });
    expect(answer).toMatchObject({ trials: 1, assumptions: { playsWell: { trials: 0, anyDead: undefined } } });
    expect(oddsSentences(storm(), answer)[3]).toContain("not yet measured for one that plays well");
  });

  test("a pin that fits only the scenario's own fights does not cost it its odds", async () => {
    // One who stands and fights takes the melee attack, and one who skirmishes the better one.
    const attacks = [
      { attack: 30, damage: "1d4" },
      { attack: 30, damage: "10d6", range: 9 },
    ];
    const a = { team: "party", tactic: "fight", attacks };
    const scenario = scenarioOf("ab", { a, b: { team: "foes" }, dice: { damage: 3 } });
    expect(await odds(scenario, { trials: 5 })).toMatchObject({
      trials: 5,
      assumptions: { playsWell: { unfitPin: true } },
    });
  });
});

describe("what was not played", () => {
  const unplayed = async (a, more = {}) => {
    const scenario = scenarioOf("ab", {
      rules: "dnd5e",
      a: { team: "party", tactic: "fight", ...a },
      b: { team: "foes" },
      ...more,
    });
    const answer = await odds(scenario, { trials: 3, assumptions: false });
    const sentence = oddsSentences(scenario, answer).find((one) => one.startsWith("Not played"));
    return { sentence, all: answer.unplayed.map(({ id, name, why }) => `${id} ${name} ${why}`) };
  };
  const swords = ["sword", "sword again"].map((name) => ({ name, attack: 5, damage: "1d8" }));

  test("a second sword is named with the multiattack that would play it, and that does", async () => {
    expect((await unplayed({ attacks: swords })).sentence).toBe(
      'Not played in any fight: A\'s sword again (a turn has one attack, and "multiattack: [sword, sword again]" would play it).',
    );
    expect((await unplayed({ attacks: swords, multiattack: ["sword", "sword again"] })).all).toEqual([]);
  });

  test("the weapons of one who never attacks are, but not a borrowed sword", async () => {
    expect((await unplayed({ attacks: swords[0], tactic: "flee" })).all).toEqual(["a sword tactic"]);
    expect((await unplayed({ tactic: "flee" })).all).toEqual([]);
  });

  test("heals and teleports are, until they are used", async () => {
    const a = { heals: { name: "cure", amount: 3 }, teleport: 6 };
    expect((await unplayed(a)).all).toEqual(["a cure not-chosen", "a teleport not-chosen"]);
    const felled = { c: { team: "party", at: [0, 1] }, map: { rows: ["..", ".."] } };
    const interventions = [{ round: 1, do: "set-hp", on: "c", hp: 0 }];
    expect((await unplayed(a, { ...felled, interventions })).all).toEqual(["a teleport not-chosen"]);
  });

  test("so is a multiattack that the ruleset ignores", async () => {
    expect((await unplayed({ multiattack: 2 }, { rules: "pf2e-kingmaker" })).all).toEqual(["a multiattack ruleset"]);
  });

  test("a resistance is, unless an enemy or a hazard can deal that type", async () => {
    const b = { team: "foes", tactic: "fight", attacks: { attack: 1, damage: "1d4 fire + 1d4 cold" } };
    const a = { resist: ["ice", "acid", "fall"], immune: ["fire", "prone"], vulnerable: ["poison"] };
    expect((await unplayed(a, { b })).sentence).toBe(
      "Not played in any fight: A's resistance to acid, resistance to fall and vulnerability to poison (nothing here deals that).",
    );
    const t = { at: [0, 0], start: 9 };
    expect((await unplayed(a, { b, t })).all).toEqual(["a acid not-dealt", "a poison not-dealt"]);
  });

  test("a kind's spare weapon is not, and a crowd that never attacks takes one phrase", async () => {
    const goblins = (tactic) =>
      Array.from({ length: 9 }, (_, i) => ({ id: `g-${i + 1}`, kind: "goblin", team: "foes", at: [i + 3, 0], tactic }));
    const said = async (tactic) => {
      const creatures = [{ id: "a", team: "party", at: [0, 0], tactic: "still" }, ...goblins(tactic)];
      return (await unplayed({}, { creatures, map: { rows: ["............"] } })).sentence;
    };
    expect(await said("fight")).toBeUndefined();
    expect(await said("flee")).toBe(
      "Not played in any fight: the shortbow and spear of G 1, G 2 and 7 others (not used with the tactic flee).",
    );
  });
});
