import { describe, expect, test } from "vitest";
import { odds } from "../../src/index.ts";
import { ids, play, refusal, scenarioOf } from "../support/table.ts";
import { attackOf, shoot, stride } from "../support/weather.ts";

const PF2E = "pf2e-kingmaker";
const damage = (amount, more?) => ({ do: "damage", amount, ...more });
const critical = (amount) => damage(amount, { critical: true });
const heal = (amount) => ({ do: "heal", amount });
const setHp = (hp) => ({ do: "set-hp", hp });
const add = (condition) => ({ do: "add", condition });
const end = (condition) => ({ do: "end", condition });
const onA = (...changes) => changes.map((change) => ({ round: 1, on: "a", ...change }));

/** Such as "0 down, dying 2". Prone is left out. */
const told = ({ hp, status, conditions }) =>
  [
    `${hp} ${status}`,
    ...conditions
      .filter(({ id }) => id !== "prone")
      .map(({ id, intensity }) => (intensity ? `${id} ${intensity}` : id)),
  ].join(", ");

/** How creature a, of 20 hit points, is after these changes. They come after its turn, so it makes no roll between. */
function afterChanges(rules, changes, options?) {
  const interventions = onA(...changes.map((change) => ({ after: "a", ...change })));
  return told(play("a", { rules, a: { hp: 20 }, interventions, ...options }).a);
}

describe("the GM's damage and healing", () => {
  test.each([
    ["square-d20", "hit points go below 0", [damage(25)], "-5 down"],
    ["square-d20", "healing starts from there", [damage(25), heal(8)], "3 up"],
    ["hex-pool", "healing stops at the maximum", [damage(5), heal(50)], "20 up"],
    ["hex-pool", "the dead are not healed", [damage(40), heal(50)], "-20 dead"],
    ["dnd5e", "hit points stop at 0", [damage(25)], "0 down, dying"],
    ["dnd5e", "healing starts from 0", [damage(30), heal(4)], "4 up"],
    ["dnd5e", "each blow at 0 is a failed save", [damage(25), damage(1), damage(1)], "0 down, dying 2"],
    ["dnd5e", "a critical one is two", [damage(25), critical(1)], "0 down, dying 2"],
    ["dnd5e", "the critical hit that fells is none", [critical(25)], "0 down, dying"],
    ["dnd5e", "the third kills", [damage(25), critical(1), damage(1)], "0 dead"],
    ["dnd5e", "a blow of 0 is no failed save", [damage(25), damage(0)], "0 down, dying"],
    ["dnd5e", "overkill does not add up to massive damage", [damage(39), damage(19)], "0 down, dying 1"],
    ["dnd5e", "a blow of the maximum at 0 kills", [damage(20), damage(20)], "0 dead"],
    ["dnd5e", "healing wipes the failed saves", [damage(20), critical(1), heal(1), damage(1)], "0 down, dying"],
    ["dnd5e", "ending dying makes it stable", [damage(20), damage(1), end("dying")], "0 down, stable"],
    [
      "dnd5e",
      "a blow starts the stable dying afresh",
      [damage(20), critical(1), add("stable"), damage(1)],
      "0 down, dying 1",
    ],
    [PF2E, "hit points stop at 0", [damage(25)], "0 down, dying 1"],
    [PF2E, "a critical hit adds 2 to dying", [damage(25), critical(1)], "0 down, dying 3"],
    [PF2E, "wounded outlives healing", [damage(25), heal(10)], "10 up, wounded 1"],
    [PF2E, "wounded adds to the next dying", [damage(25), heal(1), damage(1)], "0 down, dying 2, wounded 1"],
    [PF2E, "each recovery is one more wound", [damage(25), heal(1), damage(1), heal(1)], "1 up, wounded 2"],
    [PF2E, "healing the stable is no second wound", [damage(25), end("dying"), heal(1)], "1 up, wounded 1"],
    [PF2E, "wounded 3 dies on falling", [add("wounded"), add("wounded"), add("wounded"), damage(20)], "0 dead"],
    [PF2E, "the GM can end wounded", [damage(25), heal(1), end("wounded"), damage(1)], "0 down, dying 1"],
    ["pf1e", "any healing stabilises", [damage(28), heal(1)], "-7 down, stable"],
    ["pf1e", "healing of 0 does not", [damage(28), heal(0)], "-8 down, dying"],
    ["pf1e", "a new blow starts the bleeding again", [damage(28), heal(1), damage(1)], "-8 down, dying"],
    ["pf1e", "healing to 0 ends dying", [damage(28), heal(8)], "0 down"],
  ])("%s: %s", (rules, _, changes, wanted) => {
    expect(afterChanges(rules, changes)).toBe(wanted);
  });

  test.each([
    ["dnd5e", "keeps the failed saves of one who stays down", [damage(20), critical(1), setHp(0)], "0 down, dying 2"],
    ["dnd5e", "stops at 0", [setHp(-5)], "0 down, dying"],
    ["dnd5e", "raises the dead", [damage(40), setHp(7)], "7 up"],
    [PF2E, "leaves no wound", [damage(20), setHp(7)], "7 up"],
    ["pf1e", "starts the bleeding below 0", [setHp(-3)], "-3 down, dying"],
  ])("%s: set-hp %s", (rules, _, changes, wanted) => {
    expect(afterChanges(rules, changes)).toBe(wanted);
  });

  test("the log names the type of the damage, and counts failed death saves as such", () => {
    const interventions = onA(damage(200, { damageType: "fire" }), critical(1));
    const { log } = play("a", { rules: "dnd5e", interventions, dice: { recovery: 10 } });
    expect(log).toContain("200 fire");
    expect(log).toContain("two failed death saves");
    expect(log).not.toContain("dying 2");
  });

  test("the odds count overkill as damage, although hit points stop at 0", async () => {
    const scenario = scenarioOf("a", { rules: "dnd5e", a: { hp: 20 }, interventions: onA(damage(30)) });
    expect((await odds(scenario, { trials: 5 })).party.damage.mean).toBe(30);
  });

  test.each([
    [{ do: "damage" }, "amount: is missing"],
    [damage(-1), "amount: must be a whole number from 0"],
    [{ ...heal(1), critical: true }, 'critical: goes with "do: damage"'],
    [add("dying"), 'use "do: damage"'],
  ])("%j is refused", (change, message) => {
    const file = { rules: "dnd5e", map: { rows: ["."] }, creatures: [{ id: "a", at: [0, 0] }] };
    expect(refusal({ ...file, interventions: onA(change) })).toContain(message);
  });
});

describe.each(["dnd5e", PF2E])("%s: at 0 hit points", (rules) => {
  const felled = (b) =>
    play("a b", {
      rules,
      a: { team: "party" },
      b: { hp: 20, ...b },
      interventions: [{ round: 1, after: "b", on: "b", ...damage(20) }],
    }).b.status;

  test("a foe dies, unless it lingers", () => {
    expect([{ team: "foes" }, { team: "foes", lingers: true }].map(felled)).toEqual(["dead", "down"]);
  });

  test("the party and neutrals linger", () => {
    expect([{ team: "party" }, { team: "neutral" }, {}].map(felled)).toEqual(["down", "down", "down"]);
  });
});

test("in pf1e a foe bleeds like anyone, and its author is told that lingers does nothing", () => {
  const b = { team: "foes", hp: 2, lingers: true };
  const fight = shoot("a b", "melee", { rules: "pf1e", b, dice: { attack: 15, recovery: 19 } });
  expect(told(fight.b)).toBe("-1 down, stable");
  expect(fight.replay.warnings[0].message).toContain("does nothing in pf1e");
});

test("pf1e: a natural 20 stabilises, where 19 with the same penalty does not", () => {
  const options = { rules: "pf1e", a: { hp: 20, constitution: 14 }, interventions: onA(damage(32)) };
  expect(told(play("a", { ...options, dice: { recovery: 20 } }).a)).toBe("-12 down, stable");
  expect(told(play("a", { ...options, dice: { recovery: 19 } }).a)).toBe("-13 down, dying");
});

describe("a sword of 1d8+3, at +5 against AC 15", () => {
  const swing = (rules, dice) =>
    shoot("a b", "melee", {
      rules,
      a: { attacks: [{ ...attackOf("melee"), attack: 5, damage: "1d8+3" }] },
      b: { defenses: { ac: 15 } },
      dice,
    });

  test.each([
    ["dnd5e", { attack: 19, damage: 8 }, "1d8", 11],
    ["dnd5e", { attack: 20, damage: 16 }, "2d8", 19],
    ["pf1e", { attack: 20, confirm: 10, damage: 16 }, "2d8", 22],
    ["pf1e", { attack: 20, confirm: 9, damage: 8 }, "1d8", 11],
    [PF2E, { attack: 20, damage: 8 }, "1d8", 22],
  ])("%s: %j rolls %s and deals %i", (rules, dice, rolled, lost) => {
    expect(swing(rules, dice).all("damage")[0]).toMatchObject({ roll: { dice: rolled }, lost });
  });

  test("pf1e rolls to confirm only after a 20, and 5e never", () => {
    const confirms = (rules, attack) => swing(rules, { attack }).all("attack")[0].confirmation !== undefined;
    expect([confirms("pf1e", 20), confirms("pf1e", 19), confirms("dnd5e", 20)]).toEqual([true, false, false]);
  });
});

describe("conditions", () => {
  const saving = (rules, check, change, options?) =>
    play("a", {
      rules,
      a: { skills: { [check]: 5 } },
      t: { at: [0, 0], speed: 0, check, dc: 10, throw: "none", fall: "none", fallPer: "none", ring: "none" },
      interventions: onA(change),
      dice: { check: 10 },
      ...options,
    }).replay.rounds[1].events.find(({ by, type }) => by === "t" && (type === "check" || type === "attack")).contest;

  test.each([
    [PF2E, "reflex", damage(200), 11],
    [PF2E, "reflex", add("unconscious"), 11],
    [PF2E, "athletics", add("unconscious"), undefined],
    [PF2E, "perception", add("blinded"), 11],
    [PF2E, "reflex", add("blinded"), 15],
    ["dnd5e", "strength", add("unconscious"), undefined],
    ["dnd5e", "dexterity", damage(200), undefined],
    ["pf1e", "fortitude", damage(200), 15],
    ["pf1e", "strength", add("unconscious"), undefined],
  ])("%s: a 10 on %s +5, after %j, comes to %s", (rules, check, change, total) => {
    expect(saving(rules, check, change)?.roll.total).toBe(total);
  });

  test("dnd5e: the restrained roll Dexterity twice, and Strength once", () => {
    const isTwice = (check) => saving("dnd5e", check, add("restrained")).discarded !== undefined;
    expect(["dexterity", "strength"].map(isTwice)).toEqual([true, false]);
  });

  test.each([
    ["dnd5e", "unconscious", 0],
    ["dnd5e", "restrained", 0],
    ["dnd5e", "blinded", 12],
    [PF2E, "restrained", 0],
    [PF2E, "blinded", 9],
    ["pf1e", "blinded", 6],
    ["square-d20", "restrained", 12],
  ])("%s: one who is %s walks %i cells in a turn", (rules, condition, cells) => {
    expect(stride({ rules, interventions: onA(add(condition)) })).toBe(cells);
  });

  test("the restrained still attack, and the unconscious do not", () => {
    const attacks = (condition) =>
      shoot("a b", "melee", { rules: "dnd5e", interventions: onA(add(condition)) }).all("attack").length;
    expect(["restrained", "unconscious"].map(attacks)).toEqual([1, 0]);
  });

  test("the unconscious fall prone, and cannot be stood up until they wake", () => {
    const left = (...changes) => ids(play("a", { rules: "dnd5e", interventions: onA(...changes) }).a);
    expect(left(add("unconscious"), end("prone"))).toEqual(["prone", "unconscious"]);
    expect(left(add("unconscious"), end("unconscious"), end("prone"))).toEqual([]);
  });

  test("one that its game does not define is kept as a note, and the author is told", () => {
    const { a, replay } = play("a", { interventions: onA(add("blinded")) });
    expect(ids(a)).toEqual(["blinded"]);
    expect(replay.warnings[0].message).toContain('"blinded" has no effect in square-d20');
  });
});
