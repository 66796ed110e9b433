import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { copyOf, paste } from "../../src/app/edit/changes/copying.ts";
import { changeDesign, designFrom, designsIn, removeDesign } from "../../src/app/edit/design/designs.ts";
import { foldsOf } from "../../src/app/edit/design/folds.ts";
import { numbersIn, withoutIdleKeys } from "../../src/app/edit/design/numbers.ts";
import { addRulesFile, isRulesFile, rulesFileOf } from "../../src/app/edit/design/rules-file.ts";
import { switchGrid, switchRules } from "../../src/app/edit/switch/actions.ts";
import { loadScenario, run } from "../../src/index.ts";
import { RULESETS, rulesetOf } from "../../src/rules/index.ts";
import { HAZARD } from "../../src/scenario/schema/hazards.ts";
import { writeVariation } from "../../src/scenario/variants/vary.ts";
import { hazardStatBlock } from "../../src/sheet/index.ts";
import { check } from "../support/arbitrary.ts";
import { designer } from "../support/designer.ts";

const GAMES = RULESETS.map(({ id }) => id);
/** She stands in the middle of the map, and a design starts to her west. */
const field = (rules, map = "", more = "") => `# Mine.
rules: ${rules}
rounds: 4
map: {width: 40, height: 21${map}}
creatures:
  - {id: a, at: [24, 10], hp: 900, tactic: still}${more}
`;
const eventsOf = (scenario) => run(scenario).rounds.flatMap(({ events }) => events);
const last = (scenario) => run(scenario).rounds.at(-1);

describe.each(GAMES)("from a tornado in %s", (rules) => {
  test("a boulder stops at a wall", async () => {
    const { set, scenario, hazard } = await designer(
      field(rules, ", walls: [[[22, -1], [22, 22]]]"),
      "tornado",
      "Boulder",
    );
    set("Looks like", "a boulder");
    set("Moves", "straight");
    set("At a wall", "stops");
    set("Wrecks as a wind of, mph", undefined);
    set("Weather around it", "none");
    expect(hazard()).toMatchObject({ heading: "east", course: { moves: "straight" }, rules: { look: "boulder" } });
    const moves = eventsOf(scenario()).filter(({ type }) => type === "funnel-move");
    expect(moves.map(({ stoppedBy }) => stoppedBy).slice(1)).toEqual(["wall", "wall", "wall"]);
    expect(last(scenario()).creatures[0].hp).toBe(900);
  });

  test("lava leaves a trail that burns", async () => {
    const { set, scenario } = await designer(field(rules), "tornado", "Lava");
    set("Looks like", "lava");
    set("Throws", undefined);
    set("Damage type", "fire");
    set("It leaves a trail", true);
    if (rules === "square-d20") set("It carries a victim along", false);
    set("Roll", "none");
    const burns = eventsOf(scenario()).filter(({ type, damageType }) => type === "damage" && damageType === "fire");
    // Once as it passes, and then on each of her turns.
    expect(burns.length).toBeGreaterThanOrEqual(4);
    expect(eventsOf(scenario()).some(({ type, rule }) => type === "trail" && rule === "left")).toBe(true);
  });

  test("a wall of sand sweeps a wide front", async () => {
    const others =
      "\n  - {id: b, at: [24, 3], hp: 900, tactic: still}\n  - {id: c, at: [24, 17], hp: 900, tactic: still}";
    const { set, scenario } = await designer(field(rules, "", others), "tornado", "Sand wall");
    set("Looks like", "a wall of sand");
    set("Moves", "straight");
    set("Front width", "19");
    set("Roll", "none");
    expect(last(scenario()).creatures.map(({ hp }) => hp < 900)).toEqual([true, true, true]);
  });

  test("a whirlpool pulls", async () => {
    const { set, scenario, hazard } = await designer(field(rules), "tornado", "Whirlpool");
    set("Looks like", "a whirlpool");
    set("Moves", "not at all");
    set("It pulls creatures in", true);
    set("From as far as", "15");
    set("Roll", "none");
    set("Weather around it", "none");
    const [, { creatures, hazards }] = run(scenario()).rounds;
    expect([creatures[0].at[0], creatures[0].hp, hazards[0].at]).toEqual([22, 900, hazard().at]);
  });
});

describe("the form", () => {
  const labels = ({ folds }) => folds().flatMap(({ fields }) => fields.map(({ key }) => key));

  test("shows only what applies", async () => {
    const form = await designer(field("square-d20"), "tornado");
    expect(labels(form)).toEqual(expect.arrayContaining(["attack", "collision", "whileHeld.damage"]));
    for (const key of ["dc", "trail.lasts", "steeredBy", "pull", "flood.washes"])
      expect(labels(form)).not.toContain(key);
    form.set("Throws", undefined);
    form.set("Grows each turn by", "1");
    expect(labels(form)).not.toContain("collision");
    expect(labels(form)).toContain("steeredBy");
  });

  test("has a field for every key of a hazard", () => {
    const kinds = RULESETS.flatMap((book) => Object.values(book.hazards).map((kind) => ({ book, kind })));
    const all = kinds.flatMap(({ book, kind }) => foldsOf(kind, book, false).flatMap(({ fields }) => fields));
    const keys = new Set(
      all.flatMap((one) => Object.keys(one.changes(one.type === "list" ? [] : "1")).map((key) => key.split(".")[0])),
    );
    const carrying = { ...RULESETS[0].hazards.tornado, nonlethal: true };
    for (const { fields } of foldsOf(carrying, RULESETS[0], false)) for (const { key } of fields) keys.add(key);
    // Only the weather's gusts have a use for these.
    expect(Object.keys(HAZARD).filter((key) => !keys.has(key))).toEqual(["sizePenalties"]);
  });

  test("refuses what it cannot read, and changes nothing", async () => {
    const { set, text } = await designer(field("dnd5e"), "tornado");
    const before = text();
    expect(() => set("Damage", "lots")).toThrow(/^Not changed\. damage: /);
    expect(() => set("Size", "0")).toThrow(/^Not changed/);
    expect(() => set("Called", undefined)).toThrow(/^Not changed\. name: /);
    expect(text()).toBe(before);
  });

  test("makes a save as hard as the attack that it replaces", async () => {
    const { set, hazard } = await designer(field("dnd5e"), "tornado");
    set("Roll", "it rolls to hit");
    expect(hazard().rules).toMatchObject({ against: "ac", check: undefined });
    set("Roll", "the victim saves");
    const { skills } = rulesetOf("dnd5e").creatures.adventurer;
    expect(hazard().rules).toMatchObject({ check: "dexterity", dc: 15 - skills.strength + skills.dexterity });
  });

  const valueFor = ({ type, options, value, key }, n) => {
    if (type === "choice") return options[n % options.length][0];
    if (type === "list") return [options[n % options.length][0]];
    if (type === "conditions") return n % 2 ? [{ id: "prone" }] : [];
    if (type === "tick") return !value;
    const isNeeded = /^(name|size|speed|flood|ring)|(dc|attack)$/.test(key);
    return n % 4 === 0 && !isNeeded ? undefined : String(1 + (n % 3));
  };

  test("takes any sound edit of any kind, also in mid-game; and each is undone, reloaded and shared", async () => {
    const steps = fc.array(fc.tuple(fc.nat(), fc.nat(), fc.nat()), { minLength: 8, maxLength: 14 });
    const cases = fc.tuple(fc.constantFrom(...GAMES), fc.nat(), fc.boolean(), fc.boolean(), steps);
    const property = fc.asyncProperty(cases, async ([rules, n, hex, inGame, edits]) => {
      const book = rulesetOf(rules);
      const kinds = Object.keys(book.hazards);
      const start = field(book.id, `, grid: ${hex ? "hex" : "square"}`);
      const form = await designer(start, kinds[n % kinds.length]);
      const { encounter, table, text, scenario, hazard } = form;
      await encounter.idle();
      if (inGame) table.start();
      for (const [fold, which, value] of edits) {
        if (inGame && value % 3 === 0) table.accept();
        const { fields } = form.folds().at(fold % 2 ? 0 : (fold >> 1) % form.folds().length);
        const [before, one] = [text(), fields[which % fields.length]];
        form.fill(one, valueFor(one, value));
        const after = text();
        if (after === before) continue;
        encounter.undo();
        expect(text()).toBe(before);
        encounter.redo();
        expect(text()).toBe(after);
      }
      await encounter.idle();
      expect([encounter.failure.value, text().startsWith("# Mine.")]).toEqual([undefined, true]);
      expect((await form.reload()).encounter.fight.value.digest).toBe(encounter.fight.value.digest);
      expect(hazardStatBlock(scenario().book, hazard().kind, { hex }).entries.length).toBeGreaterThan(1);
      const shared = rulesFileOf(scenario(), 0);
      const theirs = loadScenario(`${start}houseRules: ${shared.file}`, { readRules: () => shared.text });
      expect(numbersIn(theirs.book.hazards[shared.file.slice(0, -5)])).toEqual(numbersIn(hazard().rules));
    });
    await check(property, 25);
  });
});

describe("a design", () => {
  test.each(RULESETS.flatMap(({ id, hazards }) => Object.keys(hazards).map((kind) => [id, kind])))(
    "that is made from a placed hazard plays just as before: %s %s",
    async (rules, kind) => {
      const text = `${field(rules)}hazards: [{kind: ${kind}, at: [18, 9], path: [[30, 9]], speed: 5}]`;
      const { edit, scenario } = await designer(text);
      const before = run(scenario()).rounds.map(({ creatures, hazards }) => [creatures, hazards.map(({ at }) => at)]);
      edit((file, now) => designFrom(file, now, 0, "Mine"));
      expect(designsIn(scenario())).toEqual(["mine"]);
      expect(run(scenario()).rounds.map(({ creatures, hazards }) => [creatures, hazards.map(({ at }) => at)])).toEqual(
        before,
      );
    },
  );

  test("with a ready kind's name leaves that kind alone", async () => {
    const { scenario, hazard, set } = await designer(field("dnd5e"), "tornado", "Boulder");
    set("Damage", "1");
    expect([hazard().kind, scenario().book.hazards.boulder.look]).toEqual(["my-boulder", "boulder"]);
  });

  test("does not follow later changes to the kind that it began as", async () => {
    const { edit, hazard } = await designer(field("square-d20"), "tornado");
    const { damage, speed } = numbersIn(hazard().rules);
    edit((file) => file.splice(["houseRules"], 0, 0, { hazards: { tornado: { damage: 1, speed: 1 } } }));
    expect(numbersIn(hazard().rules)).toMatchObject({ damage, speed });
  });

  test("takes in what tuning gave it, and still answers to the form", async () => {
    const { edit, set, scenario, hazard } = await designer(field("dnd5e"), "tornado");
    edit((file, now) => writeVariation(file, now, { "thing.damage": "7d4", "thing.fall": "2d4" }));
    expect(rulesFileOf(scenario(), 0).text).toContain("damage: 7d4");
    set("Throws", undefined);
    expect(numbersIn(scenario().book.hazards.thing).damage).toBe("7d4");
    set("Damage", "2d6");
    expect(numbersIn(hazard().rules).damage).toBe("2d6");
  });

  test("changes for all of its kind, which keep what is their own", async () => {
    const { edit, scenario } = await designer(field("dnd5e"), "tornado");
    edit((file, now) => paste(file, now, copyOf(now, "thing")));
    edit((file, now) => writeVariation(file, now, { "thing.dc": 9, "thing-2.damage": "7d4", "thing-2.fall": "2d4" }));
    edit((file, now) => changeDesign(file, now, 0, { look: "lava", throw: undefined }));
    expect(scenario().hazards.map(({ rules }) => numbersIn(rules))).toMatchObject([
      { look: "lava", dc: 9, damage: "4d10" },
      { look: "lava", dc: 15, damage: "7d4" },
    ]);
    edit((file, now) => removeDesign(file, now, "thing"));
    expect(scenario().source).toEqual(loadScenario(field("dnd5e")).source);
  });
});

const ROLL = /^(attack|against|check|dc|conditions)$/;
const withoutRolls = (numbers) =>
  JSON.parse(JSON.stringify(numbers, (key, value) => (ROLL.test(key) ? undefined : value)));

async function everything(rules) {
  const form = await designer(field(rules), "avalanche", "Mudslide");
  const { set } = form;
  set("Moves", "straight");
  set("At a wall", "flows");
  set("Front width", "7");
  set("It leaves a trail", true);
  set("Roll", "the victim saves", "Trail");
  set("Grows each turn by", "1");
  set("It pulls creatures in", true);
  set("Initiative count", "12");
  return form;
}

describe("under other rules and on another grid", () => {
  test.each(GAMES.flatMap((from, i) => [1, 2].map((step) => [from, GAMES[(i + step) % GAMES.length]])))(
    "a design is the same but for its rolls: %s to %s",
    async (from, to) => {
      const { encounter, hazard, scenario } = await everything(from);
      const { onCritical: _, ...before } = numbersIn(hazard().rules);
      expect([switchRules(encounter, to), encounter.failure.value]).toEqual([true, undefined]);
      switchGrid(encounter, scenario().map.layout === "square" ? "odd-r" : "square");
      const { onCritical: __, ...after } = numbersIn(hazard().rules);
      expect(withoutRolls(after)).toEqual(withoutRolls(before));
      expect(Object.keys(scenario().book.creatures.adventurer.skills)).toContain(after.trail.check);
      expect([hazard().heading, designsIn(scenario()), encounter.failure.value]).toEqual([
        "east",
        ["mudslide"],
        undefined,
      ]);
    },
  );

  test("an entry keeps its own new keys, and its heading", async () => {
    const own = "heading: east, across: 5, spreads: 1, trail: {check: dexterity, dc: 14, damage: 1d6, lasts: 2}";
    const { encounter, hazard } = await designer(`${field("dnd5e")}hazards: [{kind: boulder, at: [3, 9], ${own}}]`);
    switchRules(encounter, "pf1e");
    switchGrid(encounter, "odd-r");
    expect(hazard()).toMatchObject({
      heading: "east",
      rules: { across: 5, spreads: 1, trail: { check: "reflex", lasts: 2 } },
    });
  });
});

describe("a rules file", () => {
  const opened = async (rules, shared, start = field(rules)) => {
    const theirs = await designer(start);
    let added: ReturnType<typeof addRulesFile>;
    const open = () =>
      theirs.edit((file, now) => {
        added = addRulesFile(file, now, shared);
      });
    open();
    return { ...theirs, open, added: () => added };
  };

  test("gives another user the same hazard, once however often it is opened", async () => {
    const mine = await everything("pf1e");
    const shared = rulesFileOf(mine.scenario(), 0);
    expect([shared.file, isRulesFile(shared)]).toEqual(["mudslide.yaml", true]);
    const { scenario, open, added, edit } = await opened("pf1e", shared);
    open();
    expect([added().kinds, designsIn(scenario())]).toEqual([["mudslide"], ["mudslide"]]);
    edit((file) => file.set(["hazards"], mine.scenario().source.hazards));
    expect(run(scenario()).digest).toBe(run(mine.scenario()).digest);
  });

  test("changes no design that has its name, and is carried to other rules", async () => {
    const shared = rulesFileOf((await everything("dnd5e")).scenario(), 0);
    const own = await designer(field("hex-pool"), "tornado", "Mudslide");
    const { scenario, added } = await opened("hex-pool", shared, own.text());
    const { book } = scenario();
    expect(book.hazards.mudslide).toEqual(own.scenario().book.hazards.mudslide);
    expect(added()).toEqual({ kinds: ["my-mudslide"], account: expect.stringContaining("written for Fifth edition") });
    expect(withoutIdleKeys(numbersIn(book.hazards["my-mudslide"]), book)).toMatchObject({
      across: 7,
      look: "avalanche",
    });
  });

  test("of other house rules is applied as it is", async () => {
    const { scenario } = await opened("pf1e", {
      file: "ours.yaml",
      text: "settings: {wallHp: 25}\nhazards: {tornado: {speed: 3}}",
    });
    expect([scenario().book.settings.wallHp, scenario().book.hazards.tornado.speed]).toEqual([25, 3]);
  });

  test("with a mistake is refused with its line", async () => {
    const [{ encounter }, text] = [
      await designer(field("pf1e")),
      "hazards:\n  mud:\n    extends: tornado\n    sped: 3",
    ];
    expect(() => addRulesFile(undefined, encounter.scenario.value, { file: "mud.yaml", text })).toThrow(
      /mud\.yaml.*4.*speed/s,
    );
  });

  test.each([
    field("pf1e"),
    "rules: pf1e\nhazards: {kind: tornado, at: [1, 1]}",
    "rules: pf1e\nhazards: [",
    "forecast: {days: 3}",
  ])("is not mistaken for a scenario, however broken (%#)", (text) =>
    expect(isRulesFile({ file: "a.yaml", text })).toBe(false),
  );
});
