import { expect, test } from "vitest";
import { loadScenario } from "../../src/index.ts";
import { refusal } from "../support/table.ts";

const HEAD = "rules: square-d20\nmap: {width: 5, height: 5}\n";
const load = (houseRules, files) =>
  loadScenario(`${HEAD}houseRules: ${houseRules}`, {
    file: "fight.yaml",
    readRules: (path) => {
      if (!(path in files)) throw new Error("no such file");
      return files[path];
    },
  });

test("presets, files and inline rules apply in order, each on top of the last", () => {
  const files = { "table.yaml": "hazards: {tornado: {speed: 3, attack: 5, collisionCap: 4}}" };
  expect(load("[survivable, table.yaml, {hazards: {tornado: {speed: 2}}}]", files).book.hazards.tornado).toMatchObject({
    speed: 2,
    attack: 5,
    collisionCap: 4,
  });
  expect(load("[table.yaml, survivable]", files).book.hazards.tornado.collisionCap).toBe(2);
});

test("a file includes presets and other files, by their path from its own folder, before its own rules", () => {
  const { book, houseRules } = load("shared/table.yaml", {
    "shared/table.yaml": "include: [ef-scale, ../base.json]\nhazards: {ef1: {speed: 2}}\nsettings: {deathAt: 3}",
    "base.json": '{"settings": {"deathAt": 2, "keepToMap": false}}',
  });
  expect([book.hazards.ef1.speed, book.settings.deathAt, book.settings.keepToMap]).toEqual([2, 3, false]);
  expect(houseRules).toEqual(["shared/table.yaml", "ef-scale", "base.json"]);
});

test("files that include each other count once", () => {
  expect(load("a.yaml", { "a.yaml": "include: b.yaml", "b.yaml": "include: a.yaml" }).houseRules).toEqual([
    "a.yaml",
    "b.yaml",
  ]);
});

test.each([
  ["hazards:\n  tornado:\n    sped: 3", /table\.yaml, line 3.*sped.*speed/],
  ["hazards:\n  tornado:\n    damage: lots", /table\.yaml, line 3.*damage/],
  ["hazards:\n  big:\n    extends: tornadoe", /table\.yaml, line 3.*extends.*tornado/],
  ["hazards:\n  big:\n    speed: 3", /table\.yaml, line 2.*"extends"/],
  ["hazards:\n  x: {extends: y}\n  y: {extends: x}", /table\.yaml, line 3.*circle/],
  ["hazards:\n  tornado:\n    speed: none", /table\.yaml, line 3.*cannot do without it/],
  ["hazards:\n  tornado:\n    dc: 12", /table\.yaml, line 3.*needs a "check"/],
  ["hazards:\n  tornado:\n    against: physicl", /table\.yaml, line 3.*physical/],
  ["weather:\n  fog:\n    damage: 1d6", /table\.yaml, line 3.*does no harm/],
  ["settings:\n  diagonals: alternat", /table\.yaml, line 2.*alternate/],
  ["settings:\n  immenseHexes: 8", /table\.yaml, line 2.*must be one of/],
  ["name: x\nrules: pf1e", /table\.yaml, line 2.*are for pf1e, not square-d20/],
  ["name: x\ninclude: gone.yaml", /table\.yaml, line 2.*cannot read gone\.yaml/],
])("an error in a rules file names that file and its line: %j", (text, message) => {
  expect(() => load("table.yaml", { "table.yaml": text })).toThrow(message);
});

test.each([
  ["houseRules: survivible", /fight\.yaml, line 3.*survivable/],
  ["houseRules: /table.yaml", /fight\.yaml, line 3.*path from this file's folder/],
  ["houseRules:\n  settings:\n    deathAtt: 2", /fight\.yaml, line 5.*deathAt/],
  ["houseRules:\n  hazards:\n    tornado:\n      dc: 5", /fight\.yaml, line 6.*needs a "check"/],
  ["hazards: [{kind: ef3, at: [0, 0]}]", /fight\.yaml, line 3.*houseRules: ef-scale/],
])("an error in a scenario's own house rules names its line: %j", (text, message) => {
  expect(refusal(HEAD + text)).toMatch(message);
});
