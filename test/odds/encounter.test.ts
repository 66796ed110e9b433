import { readFileSync } from "node:fs";
import { describe, expect, onTestFinished, test } from "vitest";
import { EncounterOdds } from "../../src/app/odds/encounter-odds.ts";
import { variantView } from "../../src/app/odds/views.ts";
import { Crew, hand, loadScenario, oddsSentences, run } from "../../src/index.ts";
import { openText } from "../support/encounter.ts";
import { gamble } from "../support/gamble.ts";

const WALLED = `rules: square-d20
rounds: 2
map: {width: 9, height: 9, edge: wall}
creatures: [{at: [4, 4], hp: 200, tactic: still}]
hazards: [{id: t, kind: tornado, at: [3, 3], speed: 0, attack: 99}]
`;
const shipped = (name) => readFileSync(`scenarios/${name}.yaml`, "utf8");

/** `played()` waits for all the work to end, and gives the number of fights since it was last called. */
async function study(text, source = {}) {
  const opened = await openText(text, source);
  let fights = 0;
  const crew = new Crew(1, () => {
    const work = hand();
    let answer: (reply: unknown) => void;
    return {
      post(order) {
        fights += order.to - order.from;
        setImmediate(() => answer(work(order)));
      },
      listen: (onReply) => (answer = onReply),
      close() {},
    };
  });
  const asked = new EncounterOdds(opened.encounter, crew);
  onTestFinished(() => asked.close());
  const played = async () => {
    await asked.shown.value.softening.settled;
    await opened.encounter.idle();
    const { summary, sample } = asked.shown.value;
    for (const one of [summary, sample, asked.comparison, asked.sweeping, asked.tuning, asked.finding])
      await one.settled;
    const count = fights;
    fights = 0;
    return count;
  };
  return { ...opened, asked, played, summary: () => asked.shown.value.summary.answer.value };
}

const changedLines = (before, after) => after.split("\n").filter((line) => !before.split("\n").includes(line));

describe("the summary", () => {
  test("is that of the fight on show, through a variant, an edit and an undo", async () => {
    const { encounter, asked, played, summary } = await study(gamble());
    const deaths = async () => {
      await played();
      return summary().party.anyDead.p;
    };
    asked.page.value = "Summary";
    expect(await deaths()).toBe(0);
    asked.watch(variantView({ "t.damage": 20 }), undefined);
    await encounter.idle();
    expect(summary()).toBeUndefined();
    expect(await deaths()).toBeCloseTo(0.5, 1);
    expect(asked.warning.value).toBeDefined();
    encounter.stopLooking();
    expect(await played()).toBe(0);
    expect([summary().party.anyDead.p, asked.warning.value]).toEqual([0, undefined]);
    encounter.edit((file) => file.set(["hazards", 0, "damage"], 20));
    expect(await deaths()).toBeCloseTo(0.5, 1);
    encounter.undo();
    expect(await deaths()).toBe(0);
  });

  test("follows a rules file that changes under the same text", async () => {
    const rules = (damage) => ({ "mine.yaml": `hazards: {dust-devil: {damage: ${damage}}}` });
    const text = `${gamble().replace(", damage: 1", "")}houseRules: [mine.yaml]\n`;
    const { encounter, asked, played, summary } = await study(text, { rulesFiles: rules(1) });
    asked.page.value = "Summary";
    await played();
    expect(summary().party.anyDead.p).toBe(0);
    encounter.update((content) => ({ ...content, source: { ...content.source, rulesFiles: rules(20) } }));
    await played();
    expect(summary().party.anyDead.p).toBeCloseTo(0.5, 1);
  });

  test("is worked out once, and only for a reader or the danger map", async () => {
    const { encounter, asked, played, summary } = await study(gamble());
    expect(await played()).toBe(100);
    asked.page.value = "Summary";
    asked.page.value = undefined;
    expect([await played(), summary()]).toEqual([0, undefined]);
    asked.layer.value = "covered";
    // The party stands still, so only the one that plays well has fights of its own.
    expect(await played()).toBe(10_000 + 500);
    expect([...asked.overlay.value]).toEqual([1, 1, 0]);
    asked.page.value = "Summary";
    encounter.reseed("another");
    asked.watchShown("own/3");
    expect(await played()).toBe(0);
  });

  test("is no longer worked out once its encounter has closed", async () => {
    const { asked, played, summary } = await study(gamble());
    await played();
    asked.page.value = "Summary";
    asked.find();
    asked.close();
    expect([await played(), summary(), asked.finding.answer.value]).toEqual([0, undefined, undefined]);
  });
});

test("looking at an example changes nothing", async () => {
  const { encounter, asked, stored } = await study(gamble(20));
  const [content, saved] = [encounter.content.value, structuredClone([...stored])];
  asked.watchShown("own/7");
  await encounter.idle();
  expect(encounter.fight.value.digest).toBe(run(loadScenario(gamble(20)), { seed: "own/7" }).digest);
  encounter.stopLooking();
  await encounter.idle();
  expect(encounter.content.value).toBe(content);
  expect([encounter.fight.value.seed, encounter.canUndo.value, [...stored]]).toEqual(["own", false, saved]);
});

describe("the other questions", () => {
  test("keep their answers while any number of points are looked at, and lose them at an edit", async () => {
    const { encounter, asked, played } = await study(gamble());
    asked.forms.sweep.first.values.value = "5,20";
    asked.sweep();
    asked.page.value = "Compare";
    await played();
    const answers = () => [asked.sweeping.answer.value, asked.comparison.answer.value];
    const [swept, compared] = answers();
    expect(swept.points.map(({ value }) => value > 0)).toEqual([false, true]);
    for (const damage of [2, 3, 4, 5, 6, 7]) asked.watch(variantView({ "t.damage": damage }), "own/1");
    asked.page.value = undefined;
    encounter.reseed("other");
    encounter.stopLooking();
    encounter.reseed("other");
    asked.page.value = "Compare";
    await played();
    expect(answers()[0]).toBe(swept);
    expect(answers()[1]).toBe(compared);

    encounter.edit((file) => file.set(["hazards", 0, "damage"], 20));
    expect(answers()).toEqual([undefined, undefined]);
    await played();
    expect(answers()[1].metrics[0].a.value).toBeCloseTo(0.5, 1);
  });

  test("keep what was typed through an edit, unless its number is gone", async () => {
    const { encounter, asked } = await study(gamble());
    const { first } = asked.forms.sweep;
    const suggested = first.values.value;
    encounter.edit((file) => file.set(["hazards", 0, "damage"], 40));
    expect(first.values.value).not.toBe(suggested);
    first.values.value = "3,4";
    encounter.edit((file) => file.set(["hazards", 0, "damage"], 9));
    expect(first.axis).toEqual({ path: "t.damage", values: "3,4" });
    encounter.edit((file) => file.set(["hazards"], undefined));
    expect(first.path.value).toBe("ada.hp");
  });

  test("a second file's warnings come with its comparison, and its examples are its own", async () => {
    const { encounter, asked, played } = await study(gamble());
    const text = gamble(20).replace("tactic: still", "tactic: still, lingers: true");
    asked.forms.compare.other.value = { file: "b.yaml", text };
    asked.page.value = "Compare";
    await played();
    const { warnings, viewOfB, metrics } = asked.comparison.answer.value;
    expect(warnings).toEqual([expect.stringMatching(/^b\.yaml, line 6.*lingers/)]);
    asked.watch(viewOfB, metrics[0].b.example);
    await encounter.idle();
    expect(encounter.fight.value.worlds.at(-1).creatures[0].status).toBe("dead");
  });

  test("Tune, as it comes, passes over a number that cannot reach its target", async () => {
    // Whatever the funnel deals, the wall kills.
    const { asked, played } = await study(WALLED);
    asked.tune();
    await played();
    expect(asked.tuning.answer.value).toMatchObject({ path: "t.collisionCap", verdict: "reached" });
  });
});

describe("the warning", () => {
  test.each([
    [1, false],
    [5, true],
  ])("with an attack of %i is given: %s", async (attack, isGiven) => {
    const { asked, played } = await study(gamble(20, attack));
    await played();
    expect(asked.warning.value !== undefined).toBe(isGiven);
  });

  test("once dismissed, comes back only for a worse fight", async () => {
    const { encounter, asked, played } = await study(gamble(20));
    await played();
    encounter.edit((file) => file.set(["name"], "Again"));
    await encounter.idle();
    expect([asked.warning.value, asked.isRechecking.value]).toEqual([undefined, true]);
    await played();
    asked.dismissWarning();
    encounter.edit((file) => file.set(["name"], "Once more"));
    await played();
    expect(asked.warning.value).toBeUndefined();
    encounter.edit((file) => file.set(["hazards", 0, "attack"], 30));
    await played();
    expect(asked.warning.value.chance.p).toBeGreaterThan(0.9);
  });

  test("and the editor's line give one figure while the summary is being played", async () => {
    const { asked, played } = await study(gamble(20));
    await played();
    const figures = [];
    const { summary } = asked.shown.value;
    const stop = summary.answer.subscribe(() => {
      const { anyDead, allDown } = asked.headline.value.party;
      figures.push([Math.max(anyDead.p, allDown.p), asked.warning.value.chance.p]);
    });
    asked.page.value = "Summary";
    await played();
    stop();
    expect(figures.length).toBeGreaterThan(1);
    for (const [line, warning] of figures) expect(line).toBe(warning);
  });

  test("is of a death in the courtyard, and on the farm with no cap", async () => {
    for (const text of [shipped("as-written"), shipped("farm").replace("collisionCap: 2", "")]) {
      const { asked, played } = await study(text);
      await played();
      expect(asked.warning.value.of).toBe("death");
    }
  });

  test("offers a milder tornado, and keeping that adds one number", async () => {
    const { encounter, asked, played, text, stored } = await study(WALLED);
    asked.soften();
    await played();
    expect([asked.warning.value, asked.softenedRisk.value.value < 0.05, text()]).toEqual([undefined, true, WALLED]);
    encounter.keepView({ withSeed: false });
    expect(text()).toBe(WALLED.replace("99", "99, collisionCap: 2"));
    expect(stored.size).toBe(1);
  });

  test("on a variant softens that variant", async () => {
    const { encounter, asked, played, text } = await study(gamble(20, 1));
    asked.watch(variantView({ "t.attack": 30 }), undefined);
    await played();
    asked.soften();
    await played();
    encounter.keepView();
    expect(text()).toBe(gamble(9, 30));
  });
});

describe("keeping a variant", () => {
  const keep = async (original, variation) => {
    const { encounter, asked, text } = await study(original);
    asked.watch(variantView(variation), "own/5");
    await encounter.idle();
    expect(encounter.keepView({ withSeed: false })).toBe(true);
    expect(encounter.content.value.source.seed).toBeUndefined();
    return text();
  };
  const camp = `rules: dnd5e
map: {width: 9, height: 1}
creatures:
  - { id: ada, team: party, at: [0, 0] }
  - id: chief
    team: foes
    at: [2, 0]
    tactic: fight
    defenses: &hide { ac: 12 }
    attacks:
      - { name: axe, attack: 5, damage: 2d6 } # stolen
      - name: sling
        attack: 3
        damage: 1d4 # river stones
  - { id: cub, team: foes, at: [4, 0], tactic: fight, defenses: *hide, attacks: { attack: 1, damage: 1d8 } }
  - { id: ogre, kind: ogre, team: foes, at: [6, 0], tactic: fight }
`;

  test.each([
    [{ "chief.attacks.1.damage": "1d2" }, "1d4 #", "1d2 #"],
    [{ "cub.attacks.0.damage": 3 }, "1d8", "3"],
    [{ "ada.hp": 7 }, "[0, 0] }", "[0, 0], hp: 7 }"],
    [{ "chief.hp": 7 }, "stones\n", "stones\n    hp: 7\n"],
    [{ rounds: 2 }, /$/, "rounds: 2\n"],
  ])("%j changes that and no other character", async (variation, old, now) => {
    expect(await keep(camp, variation)).toBe(camp.replace(old, now));
  });

  test("on the farm leaves every other line as it was", async () => {
    const farm = shipped("farm");
    expect(await keep(farm, { "twister.damage": "3d10" })).toBe(`${farm}    damage: 3d10\n`);
  });

  test("an attack that comes from a kind is written out on that creature alone", async () => {
    const kept = await keep(camp, { "ogre.attacks.0.damage": "1d6" });
    expect(changedLines(camp, kept)).toEqual([expect.stringMatching(/id: ogre.*damage: 1d6/)]);
    const [before, after] = [camp, kept].map((text) => loadScenario(text).creatures[3].attacks);
    expect(after).toEqual([{ ...before[0], damage: after[0].damage }, ...before.slice(1)]);
  });

  test("a number under an anchor does not change for its aliases", async () => {
    const kept = await keep(camp, { "chief.defenses.ac": 18 });
    expect(
      loadScenario(kept)
        .creatures.slice(1, 3)
        .map(({ defenses }) => defenses.ac),
    ).toEqual([18, 12]);
    expect(kept).toContain("# river stones");
  });
});

describe("at the table", () => {
  /** Hail falls on all three in every round. Ada dies of it in round 1, and Bo is left down. */
  async function afterARound() {
    const opened = await study(`rules: square-d20
rounds: 4
map: {width: 9, height: 1}
weather: {kind: rain, strike: {onAll: true, every: 1, damage: 10}}
creatures:
  - {id: ada, at: [0, 0], hp: 2, tactic: still}
  - {id: bo, at: [4, 0], hp: 10, tactic: still}
  - {id: cy, at: [6, 0], hp: 500, tactic: flee}`);
    opened.table.start();
    while (opened.now("cy").hp === 500) opened.table.accept();
    opened.asked.page.value = "Summary";
    await opened.played();
    return opened;
  }

  test("the odds count only what is still to come, and say who is already out", async () => {
    const { encounter, asked, played, summary, now } = await afterARound();
    expect(["ada", "bo", "cy"].map((id) => now(id).status)).toEqual(["dead", "down", "up"]);
    expect(summary().party).toMatchObject({
      anyDead: { p: 1 },
      anyDown: { p: 0 },
      deathsByCause: [{ id: "rain", mean: 1 }],
    });
    expect(summary().creatures[2].damage.mean).toBe(30);
    expect(summary().assumptions.playsWell).toMatchObject({ trials: 500, anyDead: { p: summary().party.anyDead.p } });
    expect(oddsSentences(asked.shown.value.scenario, summary()).join(" ")).toMatch(
      /^Someone else dies.*Bo is already down\. Ada is already dead\./,
    );

    encounter.edit((file) => file.set(["weather"], undefined));
    await played();
    expect(summary().party.anyDead.p).toBe(0);
    const found = async (where) => {
      asked.forms.find.where.value = where;
      asked.find();
      await asked.finding.settled;
      return asked.finding.answer.value.seeds.length > 0;
    };
    for (const where of [
      "nobody dies",
      "nobody is down",
      "ada dies",
      "not (everyone does not die)",
      "party does not die",
    ])
      expect([where, await found(where)]).toEqual([where, true]);
  });

  test("an example is that trial, shown from where the game stands, and the answers outlast it", async () => {
    const { encounter, table, asked, played, summary } = await afterARound();
    asked.forms.find.where.value = "nobody dies";
    asked.find();
    await played();
    const [before, finds, stood, { game }] = [
      summary(),
      asked.finding.answer.value,
      encounter.present,
      encounter.content.value,
    ];
    asked.watchShown(before.seeds.worst);
    expect(await played()).toBe(0);
    expect(encounter.playback.time.value).toBeCloseTo(stood);
    expect(encounter.fight.value.worlds.at(-1).creatures[2].hp).toBe(490 - before.creatures[2].damage.max);
    asked.watch(variantView({ "cy.hp": 20 }), undefined);
    await played();
    expect(summary()).toMatchObject({ table: before.table, party: { allDown: { p: 1 } } });
    asked.watchShown(summary().seeds.worst);
    expect(await played()).toBe(0);
    encounter.stopLooking();
    expect(summary()).toBe(before);
    expect(asked.finding.answer.value).toBe(finds);
    expect(encounter.content.value.game).toBe(game);
    table.accept();
    expect([summary(), asked.finding.answer.value]).toEqual([undefined, undefined]);
  });
});
