import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { sees } from "../../src/engine/space/sight.ts";
import { loadScenario, run } from "../../src/index.ts";
import { piecesByBuilding } from "../../src/view/map/paint-walls.ts";
import { disguisesOf } from "../../src/view/map/secret-doors.ts";
import { poseAt } from "../../src/view/playback/pose.ts";
import { situationOf } from "../../src/view/playback/situation.ts";
import { playersCamera } from "../../src/view/players/camera.ts";
import { partyIn } from "../../src/view/players/party-sight.ts";
import { anyFight, check } from "../support/arbitrary.ts";
import { idsIn, playersAt, playersSee } from "../support/secrets.ts";
import { timelineOf } from "../support/timeline.ts";

// In the maps that are expected, "." is in sight, "~" is dimmed, "^" is a roof, "o" is a cellar's lid and "X" is black.

const hero = (at, more) => ({ id: "mira", team: "party", at, hp: 900, tactic: "still", ...more });
const foe = (at, more) => ({ id: "ogre", team: "foes", at, tactic: "still", ...more });
const area = (from, to) => [{ from, to }];

/** Two rooms under one roof, with a door to the west and a cellar in the east room. */
const HOUSE = {
  rows: [".........", ".#######.", ".#__#__#.", ".+__#_o#.", ".#__#__#.", ".#######.", "........."],
};

describe("roofs", () => {
  test("a roof of no building covers its rooms, their inner wall and their cellar", () => {
    const { rows, ids } = playersSee({ map: HOUSE, creatures: [hero([0, 3]), foe([2, 3])] });
    expect(rows.slice(2, 5).map((row) => row.slice(2, 7))).toEqual(["^^^^^", "^^^^^", "^^^^^"]);
    expect(ids).toEqual(["mira"]);
  });

  test("once one of the party is inside, the room in sight shows and the next stays black", () => {
    const { rows, ids } = playersSee({
      map: HOUSE,
      creatures: [hero([2, 3]), foe([5, 2]), foe([3, 2], { id: "near" })],
    });
    expect(rows[3].slice(1, 7)).toBe("....XX");
    expect(ids).toEqual(["mira", "near"]);
  });

  test("a cellar keeps its lid, and whoever is under it, until one of the party goes down", () => {
    const map = { width: 5, height: 1, cellars: area([2, 0], [3, 0]) };
    expect(playersSee({ map, creatures: [hero([0, 0]), foe([3, 0])] })).toMatchObject({
      rows: ["..oo."],
      ids: ["mira"],
    });
    expect(playersSee({ map, creatures: [hero([2, 0]), foe([3, 0])] })).toMatchObject({
      rows: ["....."],
      ids: ["mira", "ogre"],
    });
  });

  test.each([
    ["deep inside, seen from afar", [0, 3], [7, 3], false],
    ["at the window", [0, 3], [5, 3], true],
    ["deep inside, seen from the wall", [4, 3], [7, 3], true],
  ])("through a window: one who is %s", (_, eye, at, isShown) => {
    const map = {
      ...{
        width: 12,
        height: 7,
        roofs: area([5, 1], [9, 5]),
        windows: [
          [
            [5, 3],
            [5, 4],
          ],
        ],
      },
      walls: [
        [
          [5, 3],
          [5, 1],
          [10, 1],
          [10, 6],
          [5, 6],
          [5, 4],
        ],
      ],
    };
    const { ids, rows } = playersSee({ map, creatures: [hero(eye), foe(at)] });
    expect(ids.includes("ogre")).toBe(isShown);
    expect(rows[3].slice(5, 10)).toBe("^^^^^");
  });

  test("a roof that is torn off no longer covers", () => {
    const map = {
      ...{
        width: 16,
        height: 9,
        roofs: area([6, 3], [8, 5]),
        buildings: [{ from: [6, 3], to: [8, 5], roof: 10, walls: "none" }],
      },
      walls: [
        [
          [6, 3],
          [9, 3],
          [9, 6],
          [6, 6],
          [6, 3],
        ],
      ],
    };
    const file = {
      map,
      creatures: [hero([0, 8])],
      hazards: [{ kind: "tornado", at: [1, 3], path: [[12, 3]], mph: 200 }],
    };
    expect(playersSee(file).rows[4].slice(6, 9)).toBe("^^^");
    expect(playersSee(file, 1).rows[4].slice(6, 9)).toBe("~~~");
  });
});

describe("sight", () => {
  const WALL = {
    width: 7,
    height: 3,
    walls: [
      [
        [3, 0],
        [3, 1],
      ],
      [
        [3, 2],
        [3, 3],
      ],
    ],
  };
  const door = (more) => ({ ...WALL, doors: [{ id: "gate", from: [3, 1], to: [3, 2], ...more }] });
  const pair = [hero([0, 1]), foe([5, 1])];

  test("a door hides what is behind it until it is opened", () => {
    const file = { map: door(), creatures: pair, interventions: [{ round: 1, do: "open", on: "gate" }] };
    expect(playersSee(file)).toMatchObject({ ids: ["mira"], rows: Array(3).fill("...~~~~") });
    expect(playersSee(file, 1).ids).toEqual(["mira", "ogre"]);
  });

  test.each([
    ["a walled edge", { edge: "wall" }],
    ["a picture", { picture: { image: "data:image/png;base64,AAAA", from: [0, 0], to: [7, 3] } }],
  ])("on a map with %s, what is out of sight is black", (_, more) => {
    expect(playersSee({ map: { ...door(), ...more }, creatures: pair }).rows[1]).toBe("...XXXX");
  });

  test("a ridge hides, and so does weather", () => {
    const ridge = { width: 7, height: 3, elevation: [{ from: [3, 0], to: [3, 2], height: 6 }] };
    expect(playersSee({ map: ridge, creatures: pair }).ids).toEqual(["mira"]);
    const fog = { rules: "pf1e", map: { width: 7, height: 3 }, weather: "heavy-fog", creatures: pair };
    expect(playersSee(fog, 1).ids).toEqual(["mira"]);
  });

  test("one who is down does not look while another can", () => {
    const file = { map: door(), creatures: [...pair, hero([6, 1], { id: "bram" })] };
    expect(playersSee(file).ids).toContain("ogre");
    const fallen = { ...file, interventions: [{ round: 1, do: "set-hp", on: "bram", hp: -1 }] };
    expect(playersSee(fallen, 1).ids).toEqual(["mira", "bram"]);
  });

  test("with spotting, an enemy in sight is shown only once it is noticed", () => {
    const file = (value) => ({
      ...{ rules: "pf1e", optionalRules: "spotting", weather: "rain", map: { width: 9, height: 3 } },
      creatures: [hero([0, 1], { skills: { perception: value }, tactic: "flee" }), foe([7, 1])],
    });
    expect(playersSee(file(-50), 1).ids).toEqual(["mira"]);
    expect(playersSee(file(50), 1).ids).toEqual(["mira", "ogre"]);
  });

  test("a funnel towers over a wall, and a boulder does not", () => {
    const behind = (kind) => {
      const map = {
        width: 20,
        height: 9,
        walls: [
          [
            [3, 0],
            [3, 9],
          ],
        ],
      };
      return playersSee(
        {
          map,
          creatures: [hero([0, 4])],
          hazards: [{ id: "it", kind, at: [9, 3], path: [[10, 3]], afterPath: "stay" }],
        },
        1,
      ).ids;
    };
    expect([behind("tornado"), behind("boulder")]).toEqual([["mira", "it"], ["mira"]]);
  });

  test("a cloud is seen, though it hides who is behind it", () => {
    const hazards = [{ id: "cloud", kind: "poison-cloud", at: [6, 2], speed: 0, blocksSight: true }];
    const file = { map: { width: 20, height: 9 }, creatures: [hero([0, 3]), foe([18, 3])], hazards };
    expect(playersSee(file, 1).ids).toEqual(["mira", "cloud"]);
  });

  test("a door that swings out of sight stays as it was", () => {
    const map = { ...door(), width: 9, doors: [...door().doors, { id: "back", from: [7, 1], to: [7, 2] }] };
    const { picture } = playersSee({ map, creatures: pair, interventions: [{ round: 1, do: "open", on: "back" }] }, 1);
    expect(picture.pose.doors).toEqual([false, false]);
  });

  test("with no party, all that is not under a roof is shown", () => {
    const creatures = [foe([0, 0], { team: "neutral" }), foe([2, 3], { id: "indoors", team: "neutral" })];
    expect(playersSee({ map: HOUSE, creatures }).ids).toEqual(["ogre"]);
  });
});

describe("what the GM hides", () => {
  test("a hidden place is black with all that is in it, but for the party", () => {
    const map = { width: 6, height: 1, hidden: area([2, 0], [4, 0]) };
    const creatures = [hero([2, 0], { hidden: true }), foe([3, 0]), foe([5, 0], { id: "beyond" })];
    expect(playersSee({ map, creatures })).toMatchObject({ rows: ["..XXX."], ids: ["mira", "beyond"] });
  });

  test("a hidden archer's hit is shown with no shot, and the turn is not told", () => {
    const archer = foe([8, 1], { hidden: true, tactic: "fight", attacks: [{ attack: 99, damage: "1", range: 20 }] });
    const { timeline } = playersSee({ map: { width: 9, height: 3 }, creatures: [hero([0, 1]), archer] }, 1);
    const shot = timeline.rounds[1].beats.find(({ act }) => act.rule === "ranged");
    const { pose, acting } = playersAt(timeline, shot.start + 0.1, { acting: "ogre" });
    expect(pose.played.map(({ beat: { act } }) => [act.type, act.rule, act.on])).toEqual([
      ["attack", "attack", "mira"],
    ]);
    expect(acting).toBeUndefined();
  });

  test("a hidden door is painted as the wall that it is in", () => {
    const secret = (map) => {
      const { layout } = playersSee({ map: { width: 7, height: 3, ...map }, creatures: [hero([0, 0])] }).picture
        .timeline;
      return {
        kinds: [...piecesByBuilding(layout).values()].flat().map(({ kind }) => kind),
        as: [...disguisesOf(layout).values()][0],
      };
    };
    const thin = {
      walls: [
        [
          [3, 0],
          [3, 1],
        ],
      ],
      doors: [{ from: [3, 1], to: [3, 2], hidden: true }],
    };
    expect(secret(thin)).toMatchObject({ kinds: [], as: { cell: undefined, isFixed: true } });
    expect(secret({ ...thin, buildings: [{ from: [3, 0], to: [5, 2] }] }).kinds).toEqual(["wall", "wall"]);
    const thick = {
      solid: [
        [3, 0],
        [3, 2],
      ],
      doors: [{ from: [3.5, 1], to: [3.5, 2], hidden: true }],
    };
    expect(secret(thick)).toMatchObject({ kinds: [], as: { cell: [3, 1], isFixed: true } });
  });

  test("the camera goes by the party, wherever a hidden creature walks", () => {
    const cameras = (at, to) => {
      const walker = foe(at, { hidden: true, tactic: "route", route: [to] });
      const { timeline } = playersSee({ map: { width: 90, height: 90 }, creatures: [hero([5, 5]), walker] }, 1);
      const during = [0, 0.5, 1].map((share) => poseAt(timeline, share * timeline.duration));
      return during.map((pose) => playersCamera(timeline, { width: 400, height: 300 }, pose));
    };
    expect(cameras([9, 9], [12, 9])).toEqual(cameras([80, 80], [70, 60]));
    expect(cameras([9, 9], [12, 9])[0]).toMatchObject({ x: 5.5, y: 5.5 });
  });
});

describe("in any fight", () => {
  const hiding = (file, bits) => {
    const some = (list = [], shift) => list.map((one, i) => ({ ...one, hidden: Boolean((bits >> (i + shift)) & 1) }));
    const { map } = file;
    return {
      ...file,
      creatures: some(file.creatures, 0),
      hazards: some(file.hazards, 6),
      map: { ...map, doors: some(map.doors, 9), objects: some(map.objects, 10), hidden: area([bits % 13, 3], [15, 6]) },
    };
  };
  const withSecrets = fc.tuple(anyFight, fc.nat(2 ** 16));

  test("hiding changes no digest", () => {
    const digestOf = (file) => run(loadScenario(file)).digest;
    check(
      fc.property(withSecrets, ([file, bits]) => {
        expect(digestOf(hiding(file, bits))).toBe(digestOf(file));
      }),
      15,
    );
  });

  test("the party is shown, nothing hidden is, and nothing in the picture leads to what is not", () => {
    const met = { shown: 0, unseen: 0 };
    const property = fc.property(withSecrets, ([file, bits]) => {
      const timeline = timelineOf(loadScenario(hiding(file, bits)));
      const { layout } = timeline;
      const { creatures, hazards } = layout.scenario;
      const party = partyIn(layout).map((i) => creatures[i].id);
      for (let i = 0; i <= 12; i++) {
        const time = (timeline.duration * i) / 12;
        const picture = playersAt(timeline, time);
        const [all, ids] = [idsIn({ timeline, pose: poseAt(timeline, time) }), idsIn(picture)];
        const unshown = [...creatures, ...hazards].filter(({ id }) => !ids.includes(id)).map(({ id }) => id);
        const secret = [...creatures, ...hazards].filter(({ id, hidden }) => hidden && !party.includes(id));
        expect(all).toEqual(expect.arrayContaining(ids));
        expect(ids).toEqual(expect.arrayContaining(party.filter((id) => all.includes(id))));
        expect(unshown).toEqual(expect.arrayContaining(secret.map(({ id }) => id)));
        const links = picture.pose.creatures.flatMap((one) => [
          one.carriedBy,
          one.escort,
          one.ropedTo,
          hazards[one.captor]?.id,
        ]);
        const subjects = picture.pose.played.flatMap(({ beat: { act } }) => [
          act.on,
          act.move?.by,
          act.rule === "ranged" && act.by,
        ]);
        expect([...links, ...subjects].filter((id) => unshown.includes(id))).toEqual([]);
        expect(picture.pose.move).toBeUndefined();
        const { scars, wreckage } = picture.timeline;
        expect(
          [...scars, ...wreckage.scraps, ...wreckage.flights.values()].filter(({ start }) => start > time),
        ).toEqual([]);
        met.shown += ids.filter((id) => !party.includes(id)).length;
        met.unseen += all.length - ids.length;
      }
    });
    check(property, 25);
    expect(Math.min(met.shown, met.unseen)).toBeGreaterThan(100);
  });

  test("at a round's end, anyone who is shown is seen by one of the party in the engine's own world", () => {
    let seen = 0;
    const property = fc.property(anyFight, (file) => {
      const timeline = timelineOf(loadScenario(file));
      const party = partyIn(timeline.layout);
      for (const { end, world } of party.length > 0 ? timeline.rounds : []) {
        const situation = situationOf(timeline.layout, world);
        const { creatures } = situation.setup;
        for (const [i, { status, grip, carriedBy }] of playersAt(timeline, end).pose.creatures.entries()) {
          if (status === "absent" || party.includes(i) || world.creatures[i].held || grip || carriedBy) continue;
          expect(party.some((eye) => sees(situation, creatures[eye], creatures[i]))).toBe(true);
          seen++;
        }
      }
    });
    check(property, 25);
    expect(seen).toBeGreaterThan(30);
  });

  test("a picture does not depend on which were drawn before it", () => {
    const coverOf = ({ cover }) => Array.from({ length: 256 }, (_, i) => cover.at([i % 16, i >> 4])).join();
    const property = fc.property(anyFight, (file) => {
      const [forwards, backwards] = [0, 1].map(() => timelineOf(loadScenario(file)));
      const times = Array.from({ length: 9 }, (_, i) => (forwards.duration * i) / 8);
      const inOrder = (timeline, order) => order.map((time) => coverOf(playersAt(timeline, time)));
      expect(inOrder(forwards, times)).toEqual(inOrder(backwards, times.toReversed()).toReversed());
    });
    check(property, 10);
  });
});
