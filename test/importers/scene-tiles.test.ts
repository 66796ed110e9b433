import { describe, expect, test } from "vitest";
import { imported, png, scene } from "../support/imports.ts";
import { area, box, level, room } from "../support/scenes.ts";

describe("tiles", () => {
  const roof = (src, ...sides) => box(...sides, { elevation: 20, restrictions: { weather: true }, texture: { src } });
  const roofsOf = (rest) => imported({ map: scene({ width: 3000, height: 2000, ...rest }) });

  test("a roof covers the rooms under it, or with none, its frame", () => {
    const tiles = [roof("house.png", 1, 1, 6, 6), roof("tent.png", 10, 1, 2, 2)];
    expect(roofsOf({ walls: room(2, 2, 6, 6), tiles }).map.roofs).toEqual([area(10, 1, 11, 2), area(2, 2, 5, 5)]);
  });

  test("over a shed with an open side, it covers what is between the walls", () => {
    const walls = room(2, 2, 5, 4).slice(1);
    expect(roofsOf({ walls, tiles: [roof("shed.png", 1, 1, 5, 4)] }).map.roofs).toEqual([area(2, 2, 4, 3)]);
  });

  test("one over the whole scene does not roof the open air, even inside a wall", () => {
    const tiles = [roof("top.png", 0, 0, 30, 20)];
    expect(roofsOf({ walls: [...room(0, 0, 30, 20), ...room(2, 2, 6, 6)], tiles }).map.roofs).toEqual([
      area(2, 2, 5, 5),
    ]);
    const bare = roofsOf({ tiles });
    expect(bare.map.roofs).toBeUndefined();
    expect(bare.account).toMatch(/Left out the roof of top\.png/);
  });

  test("trees, hidden tiles and those that let the rain through are none; the roofs of version 11 are", () => {
    const tiles = [
      roof("OakTrees2.png", 0, 0, 2, 2),
      { ...roof("shed.png", 3, 0, 2, 2), hidden: true },
      { ...roof("net.png", 6, 0, 2, 2), restrictions: { weather: false } },
      box(9, 0, 2, 2, { overhead: true, roof: true, texture: { src: "street.png" } }),
    ];
    expect(roofsOf({ tiles }).map.roofs).toEqual([area(9, 0, 10, 1)]);
  });

  test("from version 14 a tile is placed by its anchor", () => {
    const tiles = [{ ...roof("tent.png", 5, 5, 2, 2), texture: { anchorX: 0.5, anchorY: 0.5 } }];
    expect(roofsOf({ tiles }).map.roofs).toEqual([area(5, 5, 6, 6)]);
    expect(roofsOf({ tiles, levels: [level("Hall", 0, 20)] }).map.roofs).toEqual([area(4, 4, 5, 5)]);
  });

  const halves = scene({
    tiles: [
      box(0, 0, 10, 8, { elevation: 20, texture: { src: "shadows.png" } }),
      box(0, 0, 5, 8, { sort: 1, texture: { src: "maps/west%20half.png" } }),
      box(5, 0, 5, 8, { sort: 2, texture: { src: "maps/east.webp" } }),
    ],
  });
  test.each([
    ["west half.png", 50, area(0, 0, 5, 8)],
    ["east.png", 50, area(5, 0, 10, 8)],
    ["all.png", 100, area(0, 0, 10, 8)],
  ])("the picture %s goes to its place, with the scene or after it", (name, width, wanted) => {
    expect(imported({ halves, [name]: png(width, 80) }).map.picture).toMatchObject(wanted);
    const { scenario, accounts, account } = imported({ halves });
    expect(account).toMatch(/it is in 2 tiles \(west half\.png, east\.webp\)/);
    expect(
      imported({ [name]: png(width, 80) }, { into: scenario, frames: accounts[0].frames }).map.picture,
    ).toMatchObject(wanted);
  });
});
