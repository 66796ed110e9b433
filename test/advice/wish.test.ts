import { expect, test } from "vitest";
import { wishOf } from "../../src/advice/aim/wish.ts";
import { loadScenario } from "../../src/index.ts";
import { metricOf } from "../../src/odds/outcomes/metric.ts";

const scenario = loadScenario({
  rules: "square-d20",
  map: {
    width: 20,
    height: 10,
    roofs: [{ from: [0, 4], to: [8, 6] }],
    buildings: [
      { id: "barn", build: "shed", from: [0, 4], to: [3, 6] },
      { id: "house", build: "timber", from: [5, 4], to: [8, 6] },
    ],
    objects: [{ kind: "tree", name: "the old oak", at: [12, 5] }],
  },
  creatures: [
    { id: "mira", team: "party" },
    { id: "bram", team: "party" },
    { id: "cat", name: "Salt and Pepper", team: "neutral" },
    { id: "guard-1", name: "Guard 1", team: "neutral" },
  ].map((creature, x) => ({ ...creature, at: [x, 0] })),
});
const read = (text) => wishOf(text, scenario).map(({ outcome, bound }) => [outcome, bound]);
const MOSTLY = { least: 0.8 };
const under = (most) => ({ most, isStrict: true });
const over = (least) => ({ least, isStrict: true });

test("a wish is a list of outcomes, and one with no bound is wanted most of the time", () => {
  expect(wishOf("Everyone is threatened, the barn goes, and a death is under 5%.", scenario)).toEqual([
    { outcome: "Everyone is threatened", isChance: true, bound: MOSTLY, isBoundAssumed: true },
    { outcome: "the barn goes", isChance: true, bound: MOSTLY, isBoundAssumed: true },
    { outcome: "a death", isChance: true, bound: under(0.05), isBoundAssumed: false },
  ]);
});

test.each([
  ["death<2.5%", "death", under(0.025)],
  ["deaths are below 5 percent", "deaths", under(0.05)],
  ["the chance of a death is no more than 1 in 20", "a death", { most: 0.05 }],
  ["death risk 5% or less", "death", { most: 0.05 }],
  ["mira is caught at least half the time", "mira is caught", { least: 0.5 }],
  ["mira is caught in more than two thirds of fights", "mira is caught", over(2 / 3)],
  ["mira is caught at most a quarter of the time", "mira is caught", { most: 0.25 }],
  ["someone is down about 25%", "someone is down", { least: 0.2, most: 0.3 }],
  ["someone is down one time in two", "someone is down", { least: 0.4, most: 0.6 }],
  ["someone is down between 10% and 20% of the time", "someone is down", { least: 0.1, most: 0.2 }],
  ["someone is down 10-20%", "someone is down", { least: 0.1, most: 0.2 }],
  ["a 25% chance that mira is caught and survives", "mira is caught and survives", { least: 0.2, most: 0.3 }],
  ["less than a 5% chance of a wipe", "a wipe", under(0.05)],
  ["a death is 0%", "a death", { most: 0.01 }],
  ["the barn always goes", "the barn goes", { least: 0.99 }],
  ["mira never dies", "mira never dies", { least: 0.99 }],
  ["a death is rare", "a death", { most: 0.1 }],
  ["the house stands most of the time", "the house stands", MOSTLY],
  ["party damage over 40", "party damage", over(40)],
  ["average damage is between 20 and 40", "damage", { least: 20, most: 40 }],
  ["the party takes about 40 damage", "the party damage", { least: 32, most: 48 }],
  ["neutrals saved at least 1.5", "neutrals saved", { least: 1.5 }],
  ["party damage over 40 at least half the time", "party damage over 40", { least: 0.5 }],
  ["someone takes at least 30", "someone takes at least 30", MOSTLY],
  ["someone takes more than 30 damage", "someone takes more than 30 damage", MOSTLY],
  ["at least 2 neutrals survive", "at least 2 neutrals survive", MOSTLY],
  ["guard 1 dies 50%", "guard 1 dies", { least: 0.4, most: 0.6 }],
])("%s", (text, outcome, bound) => {
  expect(read(text)).toEqual([[outcome, bound]]);
});

test.each([
  ["mira is caught and survives but the house stands", ["mira is caught and survives", "the house stands"]],
  ["mira is caught, thrown or down, and nobody dies", ["mira is caught, thrown or down", "nobody dies"]],
  ["the barn goes and mira and bram are threatened", ["the barn goes", "mira and bram are threatened"]],
  ["the barn, the house and the oak go; no deaths", ["the barn, the house and the oak go", "no deaths"]],
  ["nobody dies, the barn goes or the oak falls", ["nobody dies", "the barn goes or the oak falls"]],
  ["mira dies, bram dies, or the oak falls", ["mira dies, bram dies, or the oak falls"]],
  ["(someone is hurt and nobody dies) over 50%", ["(someone is hurt and nobody dies)"]],
  ["Salt and Pepper is threatened and mira is unhurt", ["Salt and Pepper is threatened", "mira is unhurt"]],
  ["damage between 10 and 20 and the barn stands", ["damage", "the barn stands"]],
  ["The barn goes. Nobody dies.", ["The barn goes", "Nobody dies"]],
  ["every neutral is in danger\nat least 1 building goes", ["every neutral is in danger", "at least 1 building goes"]],
])("the parts of %j", (text, outcomes) => {
  expect(read(text).map(([outcome]) => outcome)).toEqual(outcomes);
  for (const outcome of outcomes)
    for (const { metric } of metricOf(outcome, scenario).guides) expect(() => metricOf(metric, scenario)).not.toThrow();
});

test.each([
  [" ", "there is no wish: say what you want"],
  ["the barn goes, and the silo goes", 'at "the silo goes": unknown name "silo"'],
  ["mirra is caught", 'did you mean "mira"?'],
  ["the barn explodes", 'at "explodes" it needs what befalls a building'],
  ["mira and bram explode", 'at "explode" it needs'],
  ["a death is under 5", '"a death" happens or not, so its bound is a chance, such as 5%'],
  ["mira dies under 5", "its bound is a chance"],
  ["party damage under 5%", "is an amount, so its bound is a plain number"],
  ["party damage", "that is an amount, so say how much"],
  ["a death is about 150%", "a chance lies between 0% and 100%"],
  ["a death is over -5%", "a chance lies between 0% and 100%"],
  ["a death is 1 in 0", "a chance lies between 0% and 100%"],
  ["a death is under 0%", "nothing can be within that bound"],
  ["mira is caught over 50% and dies under 5%", "say again whom this is about"],
  ["a death is under 5% or the barn goes", "a part ends in one bound"],
  ["a death is under 5%, or the barn goes", '"or" cannot follow a bound'],
  ["nobody dies, ".repeat(13), "at most 12 parts"],
  ["nobody dies, ".repeat(40), "at most 400 characters"],
])("%j is refused", (text, why) => {
  expect(() => wishOf(text, scenario)).toThrow(why);
});
