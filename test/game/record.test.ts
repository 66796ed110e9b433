import { base64urlnopad } from "@scure/base";
import fc from "fast-check";
import { inflateSync } from "fflate";
import { expect, test } from "vitest";
import { compile } from "../../src/scenario/compile/compile.ts";
import { encodeGame } from "../../src/scenario/game/encoding.ts";
import { hutMap } from "../ground/support.ts";
import { attempt } from "../input/support.ts";
import { anyFight, check } from "../support/arbitrary.ts";
import { gameOf, reread } from "./support.ts";

const unpackedSize = (game) => inflateSync(base64urlnopad.decode(encodeGame(game).split(".")[1])).length;

test("a record grows by what changes, and not by all of 2,000 objects, at a turn or at an edit", () => {
  const objects = Array.from({ length: 1999 }, (_, i) => ({ kind: "tree", at: [i % 100, 2 * Math.floor(i / 100)] }));
  const hazards = [{ kind: "tornado", at: [0, 10], size: 1, speed: 1, mph: 200, path: [[99, 10]] }];
  const start = gameOf({ rules: "dnd5e", map: { width: 100, height: 50, objects }, hazards });
  const played = start.playTo(20);
  const edited = played.edit(({ map }) => map.objects.push({ kind: "cart", at: [5, 45] }));
  const [first, later, last] = [start, played, edited].map(({ game }) => unpackedSize(game));
  expect(played.world.objects.filter(({ status }) => status === "toppled").length).toBeGreaterThan(19);
  expect(Math.max((later - first) / 20, last - later)).toBeLessThan(first / 100);
  expect(reread(edited.game).steps.at(-1)).toEqual(edited.game.steps.at(-1));
});

const FARM = {
  rules: "dnd5e",
  map: hutMap({}, { objects: [{ id: "oak", kind: "tree", at: [8, 8] }] }),
  hazards: [{ kind: "tornado", at: [8, 8], size: 7, speed: 0, mph: 200 }],
};

test.each([
  ["an object that is not of its map", ({ world }) => Object.assign(world.objects[0], { id: "elm" })],
  ["no buildings", ({ world }) => world.buildings.pop()],
  ["a gate that there is not", ({ world }) => Object.assign(world.broken, { 99: true })],
  ["a fallen tree that still blocks", ({ world }) => Object.assign(world, { broken: {} })],
  ["rubble in no cell", ({ world }) => Object.assign(world.rubble, { 0: true })],
  ["more of a list than there was", ({ world }) => Object.assign(world, { objects: [{ same: [0, 2] }] })],
  ["a ruin with no walls listed", ({ events }) => delete events.find(({ type }) => type === "ruin").walls],
])("a record with %s is refused", (_, damage) => {
  const game = structuredClone(gameOf(FARM).playTo(1).game);
  expect(reread(game).steps).toHaveLength(2);
  damage(game.steps[1]);
  expect(() => reread(game)).toThrow("damaged");
});

const EDITS = [
  (map) => map.objects.reverse(),
  (map) => map.objects.shift(),
  (map) => map.buildings?.reverse(),
  (map) => map.buildings?.shift(),
  (map) => map.walls?.reverse(),
  (map) => map.elevation?.shift(),
  (map) => Object.assign(map, { width: map.width + 3 }),
  (map, at) => map.objects.unshift({ kind: "rock", at }),
  (map, at) => Object.assign(map, { elevation: [{ from: at, height: 3 }] }),
];

test("after any edit nobody is inside anything or in mid-air, what fell stays fallen, and the game plays on", () => {
  let fallen = 0;
  const fights = anyFight.filter(
    ({ map, creatures, hazards }) =>
      map.objects && creatures.length > 0 && hazards.some(({ kind }) => kind.includes("tornado")),
  );
  check(
    fc.property(fights, fc.subarray(EDITS, { minLength: 1, maxLength: 3 }), (file, edits) => {
      const before = gameOf({ ...file, interventions: [] }).playTo(3);
      const after = attempt(() =>
        before.edit(({ map }) => {
          for (const edit of edits) edit(map, before.world.creatures[0].at);
        }),
      );
      // The edit itself may be refused, as when the rock is off the map.
      fc.pre(after !== undefined);
      const { creatures } = compile(after.scenario);
      for (const [i, { at, held, carriedBy, status, altitude, conditions, hp }] of after.world.creatures.entries()) {
        expect(hp).toBe(before.world.creatures[i].hp);
        if (held || carriedBy || status === "absent") continue;
        expect(creatures[i].passage.fits(at, after.world)).toBe(true);
        if (altitude > 0) expect(creatures[i].flying || conditions.some(({ id }) => id === "climbing")).toBe(true);
      }
      const toppled = ({ world }) => world.objects.filter(({ status }) => status === "toppled").length;
      expect(toppled(before) - toppled(after)).toBeOneOf(edits.includes(EDITS[1]) ? [0, 1] : [0]);
      fallen += toppled(after);
      const { game } = after.playTo(4);
      expect(reread(game).steps.map(({ world, shape }) => [world, shape])).toEqual(
        game.steps.map(({ world, shape }) => [world, shape]),
      );
    }),
    30,
  );
  expect(fallen).toBeGreaterThan(0);
});
