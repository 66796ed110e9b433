import { expect, test } from "vitest";
import { fightIn, forecast, loadForecast, loadScenario } from "../../src/index.ts";
import { hutMap } from "../ground/support.ts";

test("a fight in another game's weather keeps the map's own builds and objects, and a flyer's altitude", () => {
  const file = {
    rules: "dnd5e",
    houseRules: {
      builds: { adobe: { extends: "stone", walls: 90, roof: "none" } },
      objects: { tree: { length: 9 }, mast: { extends: "tree", hides: false } },
    },
    map: hutMap(
      { build: "adobe" },
      {
        objects: [
          { kind: "mast", at: [1, 1] },
          { kind: "tree", at: [3, 1] },
        ],
      },
    ),
    creatures: [
      { at: [5, 5], kind: "griffon", altitude: 4 },
      { at: [9, 5], climbing: true, altitude: 2 },
    ],
    forecast: { rules: "pf2e-kingmaker", days: 1 },
  };
  const [own, plan] = [loadScenario(file), loadForecast(file)];
  const other = loadScenario(fightIn(own, plan, forecast(plan).days[0], 12).source);
  const ground = ({ map, creatures }) => [
    [...map.buildings, ...map.objects].map(({ rules }) => rules),
    creatures.map(({ altitude }) => altitude),
  ];
  expect([other.book.id, ground(other)]).toEqual(["pf2e-kingmaker", ground(own)]);
});
