import fc from "fast-check";
import { expect, test } from "vitest";
import { writeImported } from "../../src/importers/write.ts";
import { loadScenario } from "../../src/index.ts";
import { attempt } from "../input/support.ts";
import { mangled, oddValue, replaced, survives } from "../support/fuzz.ts";
import { imported, png, points, scene, uvtt } from "../support/imports.ts";

const item = (type, system) => ({ type, name: type, system });
const actor = (type, system, ...items) => ({ name: "Mira", type, system, items });
const abilities = { str: { value: 14 }, dex: { value: 12, proficient: 1 }, con: { value: 13 } };
const walls = [{ c: [100, 100, 300, 100], door: 1, ds: 1 }, { c: [0, 0, 0, 500] }];
const tokens = [{ name: "Orc", x: 400, y: 400, width: 2, height: 2, disposition: 1 }];

const SAMPLES = {
  "a Universal VTT map": uvtt({
    line_of_sight: [points(1, 1, 4, 1, 4, 4)],
    portals: [{ bounds: points(1, 1, 1, 2), closed: true }],
    image: png(2, 2).toString("base64"),
  }),
  "a Foundry scene": scene({ name: "Mill", walls, tokens, background: { src: "a.png", offsetX: 10 } }),
  "a Foundry scene on hexes": scene({ grid: { type: 4, size: 100 }, walls, tokens }),
  "a Foundry scene with floors": scene({
    weather: "rain",
    levels: [0, 20].map((bottom) => ({ _id: `l${bottom}`, name: "Floor", elevation: { bottom, top: bottom + 20 } })),
    initialLevel: "l20",
    tokens: [{ name: "Bat", x: 0, y: 0, level: "l20", elevation: 30, actorId: "bat", texture: { src: "bat.png" } }],
    tiles: [20, 40].map((elevation) => ({
      x: 0,
      y: 0,
      width: 400,
      height: 400,
      rotation: 0,
      elevation,
      restrictions: { weather: true },
      texture: { src: "a.png", scaleX: 1 },
    })),
    regions: [
      {
        levels: ["l20"],
        elevation: { bottom: 20, top: 40 },
        shapes: [
          { type: "polygon", points: [0, 0, 500, 0, 0, 500] },
          { type: "circle", x: 50, y: 50, radius: 60, hole: true },
        ],
        behaviors: [{ type: "defineSurface", system: { placement: "both" } }, { type: "dnd5e.difficultTerrain" }],
      },
    ],
  }),
  "an SRD monster": {
    name: "Orc",
    size: "Medium",
    hit_points: 15,
    armor_class: [{ value: 13 }],
    speed: { walk: "30 ft.", fly: 10 },
    strength: 16,
    constitution: 16,
    actions: [{ name: "Axe", desc: "Attack: +5 to hit, reach 5 ft. Hit: 9 (1d12 + 3) slashing damage." }],
  },
  "a 5etools bestiary": {
    monster: [
      {
        name: "Orc",
        size: ["M"],
        ac: [{ ac: 13 }],
        hp: { average: 9, formula: "2d8" },
        speed: { walk: 30 },
        str: 16,
        resist: [{ resist: ["fire"] }],
        action: [{ name: "Axe", entries: ["{@atk mw} {@hit 5} to hit. {@h}{@damage 1d12} slashing damage."] }],
      },
      {
        name: "Chief",
        _copy: {
          name: "Orc",
          _mod: { action: [{ mode: "replaceTxt", replace: "5", with: "6" }] },
          _templates: [{ name: "Elf" }],
        },
      },
    ],
  },
  "an Improved Initiative export": {
    "Creatures.a": {
      Name: "Orc",
      HP: { Value: 9, Notes: "(2d8)" },
      AC: { Value: 13 },
      Speed: ["30 ft."],
      Saves: [{ Name: "Dex", Modifier: 2 }],
      Actions: [{ Name: "Axe", Content: "Attack: +5 to hit. Hit: 1d12 slashing damage." }],
    },
  },
  "a D&D Beyond character": {
    name: "Mira",
    baseHitPoints: 20,
    stats: [{ id: 1, value: 14 }],
    race: { weightSpeeds: { normal: { walk: 30 } } },
    classes: [{ id: 1, level: 1, definition: { canCastSpells: true, spellRules: { levelSpellSlots: [[0], [2]] } } }],
    modifiers: { class: [{ type: "set", subType: "extra-attacks", value: 1 }] },
    inventory: [{ equipped: true, definition: { filterType: "Weapon", damage: { diceString: "1d8" } } }],
    classSpells: [
      {
        spells: [
          {
            definition: {
              level: 1,
              requiresAttackRoll: true,
              activation: { activationType: 1 },
              duration: { durationType: "Instantaneous" },
              modifiers: [{ type: "damage", die: { diceString: "2d6" } }],
            },
          },
        ],
      },
    ],
  },
  "a Pathbuilder character": {
    build: {
      name: "Mira",
      level: 3,
      size: 2,
      abilities: { con: 14 },
      attributes: { ancestryhp: 8, classhp: 10, speed: 25 },
      proficiencies: { reflex: 4 },
      weapons: [{ name: "Bow", die: "d8", str: "striking" }],
    },
  },
  "a dnd5e actor": actor(
    "character",
    { abilities, attributes: { hp: { max: 20 }, ac: { calc: "default" }, movement: { walk: 30 } } },
    item("class", { levels: 2, advancement: [{ type: "HitPoints", value: { 1: "max" } }] }),
    item("weapon", { damage: { base: { number: 1, denomination: 8 } }, range: { value: 5 } }),
  ),
  "a pf1 actor": actor(
    "npc",
    { abilities, attributes: { naturalAC: 1 }, traits: { size: "lg" } },
    item("class", { level: 2, hp: 12, bab: "high", changes: [{ target: "ac", formula: "1" }] }),
    item("attack", { actions: [{ actionType: "rwak", damage: { parts: [{ formula: "1d6" }] } }] }),
  ),
  "a pf2e monster": actor(
    "npc",
    { saves: { reflex: { value: 5 } }, attributes: { hp: { max: 20 }, adjustment: "elite" } },
    item("melee", { bonus: { value: 7 }, damageRolls: { a: { damage: "1d6" } }, traits: { value: ["reach-10"] } }),
  ),
  "a pf2e character": actor(
    "character",
    { details: { level: { value: 2 } } },
    item("ancestry", { hp: 8, speed: 25, boosts: { 0: { value: ["con"] } } }),
    item("class", { hp: 10 }),
    item("weapon", { damage: { dice: 1, die: "d8" } }),
  ),
};

/** What an import writes has to load again. */
function importAndLoad(content) {
  const { scenario, image, account } = imported({ file: content }, { roofs: true });
  expect(account).not.toMatch(/undefined|NaN|\[object/);
  expect(attempt(() => loadScenario(writeImported(scenario, image)))).toBeDefined();
  return true;
}

test.each(Object.entries(SAMPLES))("%s with any one value replaced is imported or refused", (_, sample) => {
  const changed = fc.tuple(fc.noBias(fc.nat()), oddValue).map((change) => replaced(sample, ...change));
  survives(fc.oneof({ arbitrary: changed, weight: 4 }, mangled(JSON.stringify(sample))), 150, importAndLoad);
});

test("a mangled table is imported or refused", () => {
  const table = 'Name,HP,AC,Speed,Size,Count,Attack,Damage\n"Mira",12/45,16,30 ft,Large,2,+5,1d8+3\nBo,9,12,25,S,,,\n';
  survives(mangled(table), 150, importAndLoad);
});

test("a mangled fifth-edition stat block is imported or refused", () => {
  const top =
    "Orc\nMedium humanoid, evil\nAC 13\nHP 9 (2d8)\nSpeed 30 ft.\nSTR DEX CON INT WIS CHA\n16 12 10 7 11 10\n";
  survives(mangled(`${top}Actions\nAxe. Melee Attack Roll: +5. Hit: 6 (1d12) Slashing damage.`), 150, importAndLoad);
});

test("a picture with any byte changed, or cut short, is imported or refused", () => {
  const whole = png(60, 40);
  const damaged = fc
    .tuple(fc.nat(32), fc.nat(255), fc.constantFrom(whole.length, whole.length, 20, 5))
    .map(([at, byte, length]) => Uint8Array.from(whole).with(at, byte).slice(0, length));
  survives(damaged, 100, importAndLoad);
});
