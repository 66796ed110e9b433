import { describe, expect, test } from "vitest";
import { addHazard } from "../../src/app/edit/changes/hazards.ts";
import { numbersIn } from "../../src/app/edit/design/numbers.ts";
import { knobsWithDesigns } from "../../src/app/edit/design/variants.ts";
import { differsOnlyByRow } from "../../src/app/odds/same-levels.ts";
import { levelView, softenedView, variantView } from "../../src/app/odds/views.ts";
import { Grid } from "../../src/grid/grid.ts";
import { run, tuneByLevel, vary } from "../../src/index.ts";
import { levelsMarkdown } from "../../src/narrate/odds/levels.ts";
import { Body } from "../../src/view/layout.ts";
import { designer } from "../support/designer.ts";

const field = (layout) => `rules: dnd5e
rounds: 2
map: {width: 40, height: 21${layout === "square" ? "" : `, grid: hex, layout: ${layout}`}}
creatures: [{id: a, kind: fighter, at: [24, 10], tactic: still}]
`;
const SEARCH = { metric: "someone is down", target: "25%", trials: 30, levels: "10" };

async function stone(from = "boulder", layout = "square") {
  const form = await designer(field(layout), from, "stone");
  const keep = async (view) => {
    form.encounter.look(view);
    await form.encounter.idle();
    expect(form.encounter.keepView({ withSeed: false })).toBe(true);
  };
  const place = () => form.edit((file, now) => addHazard(file, now, "stone", 2, [2, 2]));
  const damages = () => form.scenario().hazards.map(({ rules }) => numbersIn(rules).damage);
  return { ...form, keep, place, damages };
}

describe("a variant that is kept", () => {
  test("of a level is the design's, and its table stays", async () => {
    const { keep, place, damages, scenario } = await stone();
    const before = scenario();
    const table = await tuneByLevel(before, SEARCH);
    await keep(levelView(table, table.rows[0]));
    expect(differsOnlyByRow(before, scenario(), table)).toBe(true);
    place();
    expect(differsOnlyByRow(before, scenario(), table)).toBe(false);
    expect(damages()).toEqual([table.rows[0].damage, table.rows[0].damage]);
  });

  test.each([
    ["a number", (_, variation) => variantView(variation)],
    ["a softening", (scenario, variation) => softenedView(undefined, scenario, variation)],
  ])("of %s is the design's, and is the fight that was measured", async (_, viewOf) => {
    const { keep, place, damages, scenario } = await stone("lava-flow");
    const variation = { "stone.damage": "3d4", "stone.trail.damage": "1d4", "stone.size": 3 };
    const measured = vary(scenario(), variation);
    await keep(viewOf(scenario(), variation));
    expect(run(scenario()).rounds).toEqual(run(measured).rounds);
    place();
    expect(damages()).toEqual(["3d4", "3d4"]);
    expect(scenario().hazards[1].rules).toEqual(measured.hazards[0].rules);
  });

  test("holds for all of a design, which the odds vary together", async () => {
    const { keep, place, damages, scenario } = await stone();
    place();
    const paths = knobsWithDesigns(scenario()).map(({ path }) => path);
    expect(paths.filter((path) => /stone[^.]*\.damage/.test(path))).toEqual(["every-stone.damage"]);
    await keep(variantView({ "every-stone.damage": "3d4" }));
    place();
    expect(damages()).toEqual(["3d4", "3d4", "3d4"]);
  });

  test("for one of several leaves the others as they were measured", async () => {
    const { keep, place, damages } = await stone();
    place();
    const [old] = damages();
    await keep(variantView({ "stone.damage": "3d4" }));
    place();
    expect(damages()).toEqual(["3d4", old, "3d4"]);
  });
});

describe("a new size", () => {
  const resize = ({ fill, folds }, size) =>
    fill(
      folds()
        .flatMap(({ fields }) => fields)
        .find(({ key }) => key.startsWith("size.")),
      String(size),
    );

  test("leaves a cloud that is made a boulder on its way to the party", async () => {
    const form = await stone("poison-cloud");
    resize(form, 2);
    form.set("Moves", "straight");
    form.set("Speed", "10");
    expect(run(form.scenario()).rounds.at(-1).creatures[0].hp).toBeLessThan(form.scenario().creatures[0].hp);
  });

  test.each([
    ["square", [1, 8, 3, 2]],
    ["odd-r", [1, 19, 3, 7]],
    ["even-q", [1, 19, 3, 7]],
  ])("on %s keeps the centre of its place and its path, and does not creep", async (layout, sizes) => {
    const form = await stone("tornado", layout);
    const points = () => [form.hazard().at, ...form.hazard().course.path];
    const middles = () => points().map((at) => new Body(new Grid(layout), form.hazard().size).middle(at));
    const [size, cells, before] = [form.hazard().size, points(), middles()];
    for (const one of sizes) {
      resize(form, one);
      for (const [i, { x, y }] of middles().entries())
        expect(Math.hypot(x - before[i].x, y - before[i].y)).toBeLessThan(1);
    }
    resize(form, size);
    expect(points()).toEqual(cells);
  });

  test("changes nothing that a game has played", async () => {
    const form = await stone("tornado");
    form.table.start();
    for (let i = 0; i < 4; i++) {
      form.table.move({ do: "next" });
      form.table.accept();
    }
    const [{ at, course }, { steps }] = [form.hazard(), form.encounter.content.value.game];
    const { waypoint } = form.now("stone");
    expect(waypoint).toBeGreaterThan(0);
    resize(form, 1);
    expect(form.hazard()).toMatchObject({ at, course, size: 1 });
    expect(form.encounter.content.value.game.steps.slice(0, steps.length)).toEqual(steps);
    expect(form.now("stone").waypoint).toBe(waypoint);
  });
});

test("a table by level says that a hazard meets nobody, and leaves its damage alone", async () => {
  const { edit, scenario, damages } = await stone();
  edit((file) => file.set(["hazards", 0, "heading"], "north"));
  const table = await tuneByLevel(scenario(), SEARCH);
  expect(table.rows).toMatchObject([{ meetsNobody: true, damage: damages()[0] }]);
  expect(levelsMarkdown(table)[0]).toContain("The stone meets nobody in the party");
});
