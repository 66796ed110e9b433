import { describe, expect, test } from "vitest";
import { BOW, D20, DND, duel, fell, PF1E, PF2E, POOL, SWORD } from "./support.ts";

/** The funnel covers rows 5 to 8, and comes east by 8 a round. After its first move it covers columns 8 to 11. */
const storm = (rules, a, b, options = {}) =>
  duel("ab", rules, {
    map: { width: 40, height: 20, grid: "square" },
    t: { at: [0, 5], size: 4, speed: 8, path: [[36, 5]], ...(rules === PF1E && { ring: "none" }) },
    a: { tactic: "skirmish", ...a },
    b,
    ...options,
  });
const attacks = (played) => played.all("attack").filter(({ by }) => by === "a").length;

test.each([D20, POOL, PF1E, PF2E, DND])(
  "%s: it takes the shortest step off the track, and shoots from there",
  (rules) => {
    const played = storm(rules, { at: [14, 6], attacks: [BOW] }, { at: [20, 15] }, { rounds: 4, dice: { attack: 9 } });
    expect(played.after(1).a.at).toEqual([14, 4]);
    expect([played.a.at, played.a.hp]).toEqual([[14, 4], 200]);
    expect(attacks(played)).toBeGreaterThanOrEqual(4);
  },
);

test("one who fights stands its ground", () => {
  expect(storm(DND, { tactic: "fight", at: [14, 6], attacks: [BOW] }, { at: [20, 15] }).a.at).toEqual([14, 6]);
});

test("it knows no drawn path: a bend that is still to come makes no difference", () => {
  const t = {
    at: [0, 5],
    size: 4,
    path: [
      [8, 5],
      [8, 15],
    ],
  };
  expect(storm(DND, { at: [9, 12], attacks: [BOW] }, { at: [20, 15] }, { t }).a.at).toEqual([9, 12]);
});

test.each([
  [149, "search"],
  [150, undefined],
])("with %i of its 200 hit points gone and no enemy in sight, its walk is: %s", (amount, rule) => {
  const played = duel("a . . # . b\n. . . # . .\n. . . . . .", DND, {
    a: { tactic: "skirmish" },
    interventions: [{ round: 1, do: "damage", on: "a", amount }],
  });
  expect(played.all("walk")[0]?.rule).toBe(rule);
});

test("it steps out to shoot an enemy that only an ally can see", () => {
  const played = duel("a # . . b\n. . . . .\n. . . . c", DND, {
    a: { tactic: "skirmish", attacks: [BOW] },
    c: { team: "party" },
  });
  expect([played.a.at[0] < 2, played.b.hp]).toEqual([true, 198]);
});

test("it climbs a high cliff beside an enemy who stands at its edge, and does not wait below", () => {
  const played = duel(". . . .\n. a b .\n. . . .", DND, {
    map: { edge: "wall", elevation: [{ from: [2, 0], to: [3, 2], height: 9 }] },
    a: { tactic: "skirmish" },
    dice: { check: 20 },
    rounds: 3,
  });
  expect(played.b.hp).toBeLessThan(200);
});

test("the log has one whose pronoun is they go, and not goe", () => {
  const played = duel("a . . . b", DND, {
    a: { tactic: "skirmish", pronoun: "they" },
    b: { team: "party" },
    interventions: [fell("b", 200), { round: 1, do: "add", on: "a", condition: "prone" }],
  });
  expect(played.log).toContain("They go to help");
});

test("it goes round to the safe side of its enemy", () => {
  const played = storm(DND, { at: [14, 6] }, { at: [15, 5] });
  expect([played.a.at[1], played.b.hp]).toEqual([4, 197]);
});

test("where there is none, it strikes first and then steps off", () => {
  const t = { at: [0, 5], size: 5, path: [[36, 5]] };
  const played = storm(DND, { at: [14, 7] }, { at: [15, 7] }, { t });
  expect([Math.abs(played.a.at[1] - 7), played.b.hp]).toEqual([3, 197]);
});

test.each([
  [PF2E, 2],
  [PF1E, 1],
])("%s: it makes as many attacks as leave it a move, which is %i", (rules, made) => {
  const t = { at: [0, 5], size: 5, path: [[36, 5]], ...(rules === PF1E && { ring: "none" }) };
  const played = storm(rules, { at: [14, 7], ...(rules === PF1E && { multiattack: 2 }) }, { at: [15, 7] }, { t });
  expect([attacks(played), Math.abs(played.a.at[1] - 7)]).toEqual([made, 3]);
});

test("it gives up its attack only if running is the one way out", () => {
  const made = (speed) => attacks(storm(DND, { at: [14, 6], speed, attacks: [BOW] }, { at: [20, 15] }));
  expect([2, 1, 0].map(made)).toEqual([1, 0, 1]);
});

test("it keeps its teleport for when its feet would not do", () => {
  const jumps = (speed) =>
    storm(DND, { at: [14, 6], speed, teleport: 6, attacks: [BOW] }, { at: [20, 15] }).all("teleport").length;
  expect([6, 0].map(jumps)).toEqual([0, 1]);
});

test("it does not follow an enemy into the way, and says so", () => {
  const t = { at: [0, 5], size: 5, path: [[36, 5]] };
  const played = storm(DND, { at: [15, 4] }, { at: [15, 7] }, { t });
  expect([played.a.at[1], played.log]).toEqual([4, expect.stringContaining("holds back")]);
});

describe("its choice of attack", () => {
  const choice = (drawing, a, options = {}) =>
    duel(drawing, DND, { a: { tactic: "skirmish", ...a }, ...options })
      .all("attack")
      .map(({ source, on }) => `${source} ${on}`);
  const JAVELIN = { ...BOW, name: "javelin", damage: 1, range: 6 };

  test("it finishes off the wounded", () => {
    expect(choice("ab..c", { attacks: [BOW] }, { c: { hp: 2 } })).toEqual(["bow c"]);
  });

  test("it closes in with its better weapon, and throws only on the way", () => {
    expect(choice("a.....b", { attacks: [JAVELIN, SWORD] })).toEqual(["sword b"]);
    expect(choice("a..........b", { attacks: [JAVELIN, SWORD] })).toEqual(["javelin b"]);
  });

  test("it does not spend what runs out on an enemy that a lesser attack would fell", () => {
    const a = { attacks: [{ ...BOW, name: "bolt", damage: 20, uses: 1 }, BOW] };
    expect([2, 50].flatMap((hp) => choice("a..b", a, { b: { hp } }))).toEqual(["bow b", "bolt b"]);
  });

  test("it minds what the enemy resists", () => {
    const a = { attacks: [{ ...BOW, name: "flame", damage: "9 fire" }, BOW] };
    expect(choice("a..b", a, { b: { immune: "fire" } })).toEqual(["bow b"]);
  });

  test("it attacks no neutral", () => {
    expect(choice("ab..c", { attacks: [BOW] }, { b: { team: "neutral", hp: 1 } })).toEqual(["bow c"]);
  });
});
