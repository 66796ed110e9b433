import { describe, expect, test } from "vitest";
import { loadScenario } from "../../src/index.ts";
import { imported, png, scene } from "../support/imports.ts";
import { levels } from "../support/scenes.ts";

describe("tokens", () => {
  const actor = (name, _id, hp, rest = {}) => ({
    _id,
    name,
    type: "npc",
    system: {
      abilities: Object.fromEntries(["str", "dex", "con", "int", "wis", "cha"].map((key) => [key, { value: 10 }])),
      attributes: { hp: { max: hp }, ac: { calc: "flat", flat: 13 }, movement: { walk: 30 } },
      details: { cr: 1 },
    },
    ...rest,
  });
  const den = (...tokens) =>
    scene({ _stats: { systemId: "dnd5e" }, tokens: tokens.map((one, i) => ({ x: 100 * i, y: 0, ...one })) });
  const hpOf = ({ creatures }) => creatures.map(({ hp }) => hp);
  const fox = actor("Fox", "fox1", 9);

  test("those with a letter or a number after the name are filled in, and the rest are named", () => {
    const names = ["Fox (A)", "Fox B", "Fox [c]", "Fox III", "Fox #2", "Fox B2", "Fox Cub"];
    const result = imported({ den: den(...names.map((name) => ({ name }))), fox });
    expect(hpOf(result)).toEqual([9, 9, 9, 9, 9, 9, undefined]);
    expect(result.account).toMatch(/numbers stand in for Fox Cub; add the actors/);
  });

  test("a token belongs to its actor whatever its name, in either order and also later", () => {
    const map = den({ name: "Redtail", actorId: "fox1" }, { name: "Fox 2", actorId: "king" });
    const king = actor("Fox King", undefined, 40, { _stats: { exportSource: { uuid: "Actor.king" } } });
    expect(hpOf(imported({ map, fox, king }))).toEqual([9, 40]);
    expect(hpOf(imported({ map, king, fox }))).toEqual([9, 40]);
    expect(hpOf(imported({ fox }, { into: imported({ map, king }).scenario }))).toEqual([9, 40]);
  });

  test("an actor whose tokens are all on another floor is not put on this one", () => {
    const map = {
      ...den({ name: "Redtail", actorId: "fox1", level: "Cellar" }, { name: "Elk", level: "Hall" }),
      levels,
    };
    const files = { map, fox, elk: actor("Elk", "elk1", 20), owl: actor("Owl", "owl1", 3) };
    expect(hpOf(imported(files))).toEqual([20, 3]);
    expect(hpOf(imported(files, { floor: "Cellar" }))).toEqual([9, 3]);
  });

  test("an actor whose id no token has goes by name", () => {
    expect(hpOf(imported({ map: den({ name: "Fox", actorId: "copy" }), fox }))).toEqual([9]);
  });

  test("a token's own hit points stand, unless it is linked to its actor", () => {
    const delta = { system: { attributes: { hp: { max: 55, value: 12 } } } };
    const map = den({ name: "Fox 1", delta }, { name: "Fox 2", delta, actorLink: true });
    const together = imported({ map, fox });
    expect(hpOf(together)).toEqual([55, 9]);
    expect(together.creatures[0].defenses).toEqual({ ac: 13 });
    expect(together.account).toMatch(/Fox 1 has 12\./);
    expect(hpOf(imported({ fox }, { into: imported({ map }).scenario }))).toEqual([55, 9]);
  });

  test("one in the air stays there when a walker's numbers fill it in", () => {
    const { scenario } = imported({
      map: den({ name: "Fox", elevation: 15 }, { name: "Fox 2", elevation: 10, movementAction: "climb" }),
      fox,
    });
    expect(scenario.creatures).toMatchObject([
      { flying: true, altitude: 3 },
      { climbing: true, altitude: 2 },
    ]);
  });

  const art = (shade) => png(16, 16, () => shade);
  const urlOf = (shade) => `data:image/png;base64,${art(shade).toString("base64")}`;
  const picturesOf = ({ creatures }) => creatures.map(({ picture }) => picture);

  test("a picture goes to the tokens that name it or that it is named after, and the map's to the map", () => {
    const map = den(
      { name: "Fox A" },
      { name: "Fox B" },
      { name: "Owl", texture: { src: "art/bird%207.webp" } },
      { name: "Elk" },
    );
    const result = imported({
      "Fox B.png": art(2),
      map,
      "fox-token.png": art(1),
      "bird 7.png": art(3),
      "hare.png": art(4),
      "den.png": png(100, 80),
    });
    expect(picturesOf(result)).toEqual([urlOf(1), urlOf(2), urlOf(3), undefined]);
    expect(result.map.picture.name).toBe("den.png");
    expect(result.account).toMatch(/hare\.png.*\n.*\n.*no creature has its name/);
  });

  test("a square picture that comes with one creature is its own, and one that is too large is left out", () => {
    expect(picturesOf(imported({ fox, "IMG_1.png": art(1) }))).toEqual([urlOf(1)]);
    const large = imported({ fox, "fox.png": png(600, 600) });
    expect([picturesOf(large), large.map.picture]).toEqual([[undefined], undefined]);
    expect(large.account).toMatch(/too large/);
  });

  test.each([
    ["https://art.example/fox.png", /never fetched/],
    ["data:image/svg+xml;base64,AAAA", /never fetched/],
    ["data:image/png;base64,AAAA", /whole picture/],
    [`data:image/png;base64,${png(2000, 2000).toString("base64")}`, /512 pixels/],
    [`data:image/png;base64,${"A".repeat(50_000)}`, /at most 40000 characters/],
  ])("a creature's picture is refused: %#", (picture, why) => {
    const creatures = [{ at: [0, 0], picture }];
    expect(() => loadScenario({ rules: "dnd5e", map: { width: 5, height: 5 }, creatures })).toThrow(why);
  });
});
