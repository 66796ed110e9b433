import { describe, expect, test } from "vitest";
import { ids, play } from "../support/table.ts";
import { CURE, D20, DND, fell, PF1E, PF2E, SWORD } from "./support.ts";

/** `b` is felled as the fight starts, and has not got better or worse by itself. `c` is a foe. */
const aid = (drawing, { rules = DND, a, b, c, dice, ...options } = {}) =>
  play(drawing, {
    rules,
    a: { team: "party", tactic: "flee", attacks: [SWORD], skills: { [rules === PF1E ? "heal" : "medicine"]: 0 }, ...a },
    b: { team: "party", hp: 20, ...b },
    ...(drawing.includes("c") && { c: { team: "foes", ...c } }),
    interventions: [fell("b")],
    pins: [{ roll: "recovery", value: rules === DND ? 10 : 5 }],
    dice: { check: 18, attack: 19, ...dice },
    ...options,
  });
const isStable = (played) => ids(played.b).includes("stable");

test.each([
  ["flee", true],
  ["shelter", true],
  ["fight", true],
  ["skirmish", true],
  ["rescue", true],
  ["still", false],
])("%s: gives first aid before all else: %s", (tactic, wanted) => {
  expect(isStable(aid("ca....b", { a: { tactic } }))).toBe(wanted);
});

test("nor does one on a route, one with `aid: false`, or an enemy", () => {
  const others = [{ tactic: "route", route: [[0, 0]] }, { aid: false }, { team: "foes" }];
  expect(others.map((a) => isStable(aid("a.b", { a, party: "party" })))).toEqual([false, false, false]);
});

test.each([
  [DND, 10],
  [PF1E, 15],
  [PF2E, 16],
])("%s: first aid needs %i", (rules, dc) => {
  expect([dc, dc - 1].map((check) => isStable(aid("ab", { rules, dice: { check } })))).toEqual([true, false]);
});

test("pf2e-kingmaker: first aid takes two actions and leaves a wound, and a botch makes things worse", () => {
  const played = aid("cab", { rules: PF2E, a: { tactic: "fight" } });
  expect([played.all("attack").length, ids(played.b)]).toEqual([1, ["prone", "stable", "wounded"]]);
  expect(aid("ab", { rules: PF2E, dice: { check: 6 } }).all("status")[1].conditions[0]).toMatchObject({
    intensity: "2",
  });
});

test("one whose first aid fails stays, and does not go on to the cellar", () => {
  expect(aid("o...ab", { a: { tactic: "shelter" }, dice: { check: 2 } }).a.at).toEqual([4, 0]);
});

describe("healing", () => {
  test("comes before first aid, and first aid once it has run out", () => {
    const played = aid("a..b", { rounds: 2, a: { heals: CURE }, interventions: [fell("b"), fell("b", 7, 2)] });
    expect([played.after(1).b.hp, played.b.hp, isStable(played)]).toEqual([6, 0, true]);
  });

  test("takes the action unless it is quick, and has a range", () => {
    const attacks = (quick) => aid("ca.....b", { a: { tactic: "fight", heals: { ...CURE, range: 6, quick } } });
    expect([false, true].map((quick) => [attacks(quick).b.hp, attacks(quick).c.hp])).toEqual([
      [6, 200],
      [6, 197],
    ]);
  });

  test("is kept for those who are down, unless a house rule says otherwise", () => {
    const hurt = (houseRules) => aid("ab", { a: { heals: CURE }, interventions: [fell("b", 10)], houseRules }).b.hp;
    expect([hurt([]), hurt({ settings: { healBelow: 50 } })]).toEqual([10, 16]);
  });

  test("where nobody is ever dying, it is the only aid", () => {
    const options = { rules: D20, b: {}, pins: [] };
    expect(aid("a..b", { ...options, a: { skills: {} } }).a.at).toEqual([0, 0]);
    expect(aid("a..b", { ...options, a: { skills: {}, heals: CURE } }).b).toMatchObject({ hp: 5, status: "up" });
  });
});

describe("from afar", () => {
  const far = `ca${".".repeat(20)}b`;

  test.each(["flee", "skirmish"])("%s: it runs to one who is more than a turn away", (tactic) => {
    expect(
      isStable(
        aid(far, {
          rounds: 3,
          a: { tactic },
          pins: [
            { roll: "recovery", round: 1, value: 5 },
            { roll: "recovery", value: 10 },
          ],
        }),
      ),
    ).toBe(true);
  });

  test("one who stands its ground does not, while it has an enemy", () => {
    expect(aid(far, { a: { tactic: "fight" } }).c.hp).toBe(197);
  });

  test("it leaves that to one who is nearer", () => {
    const played = aid("a...........b.d", { a: { initiative: 9 }, d: { team: "party", tactic: "flee" } });
    expect([played.a.at, isStable(played)]).toEqual([[0, 0], true]);
  });
});

describe("with a funnel coming along row 4", () => {
  const t = { at: [-9, 2], size: 5, path: [[30, 2]] };
  const storm = (a, at = [6, 0]) => aid("a", { map: { width: 30, height: 12 }, t, a: { at, ...a }, b: { at: [6, 4] } });

  test("it dashes in and out again if its speed allows", () => {
    const played = storm({}, [6, 1]);
    expect([isStable(played), played.a.at[1] < 2]).toEqual([true, true]);
  });

  test("it does not end in the way, and the log says why", () => {
    const played = storm({ speed: 3 }, [6, 1]);
    expect([isStable(played), played.log]).toEqual([
      false,
      expect.stringContaining("no way to get to B and out again"),
    ]);
  });

  test("a skirmisher pulls the friend clear", () => {
    const played = aid("a", {
      rounds: 2,
      map: { width: 30, height: 12 },
      t,
      a: { at: [6, 1], tactic: "skirmish" },
      b: { at: [6, 3] },
    });
    expect([played.after(1).b.at[1] < 2, played.all("throw"), isStable(played)]).toEqual([true, [], true]);
  });
});
