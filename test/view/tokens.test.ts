import { expect, test } from "vitest";
import { loadScenario } from "../../src/index.ts";
import { isInTheWay } from "../../src/view/drawing/labels.ts";
import { loudnessOf } from "../../src/view/effects/storm-sound.ts";
import { rulerWords } from "../../src/view/overlays/ruler.ts";
import { CALLINGS, OTHERS, SPECIES } from "../../src/view/tokens/icons.ts";
import { badgeFor, iconFor } from "../../src/view/tokens/look.ts";
import { playersSee } from "../support/secrets.ts";

const ICONS = { ...SPECIES, ...CALLINGS, ...OTHERS };
const bite = [{ name: "Bite", attack: 4, damage: "1d6" }];

test.each([
  [{ kind: "goblin", name: "Snik" }, "goblin"],
  [{ kind: "livestock", name: "Bess" }, "cattle"],
  [{ kind: "livestock", name: "Old goat" }, "goat"],
  [{ kind: "child", name: "Pip" }, "child"],
  [{ kind: "villager", name: "Hesper" }, "villager"],
  [{ kind: "healer", level: 3, name: "Raven", team: "party" }, "healer"],
  [{ name: "Wolf", team: "party" }, "hero"],
  [{ name: "Goblin Archer" }, "goblin"],
  [{ name: "Giant Rat" }, "rat"],
  [{ name: "Swarm of Bats" }, "bat"],
  [{ name: "Warhorse Skeleton" }, "undead"],
  [{ name: "Pirate Captain" }, "bandit"],
  [{ name: "Xorn", attacks: bite }, "beast"],
  [{ name: "Bulette", size: "large", attacks: bite }, "monster"],
  [{ name: "Zed", attacks: [{ attack: 4, damage: "1d6", range: 16 }] }, "archer"],
])("the icon of %j is the %s", (entry, icon) => {
  const creatures = [{ at: [1, 1], team: "foes", ...entry }];
  const [sheet] = loadScenario({ rules: "dnd5e", map: { width: 9, height: 9 }, creatures }).creatures;
  const found = iconFor(sheet, entry.team === "party");
  expect(Object.keys(ICONS).find((name) => ICONS[name] === found)).toBe(icon);
});

test("every icon is made of paths alone, which is all that is painted of it", () => {
  for (const { body } of Object.values(ICONS)) expect(body).toMatch(/^(<path fill="currentColor" d="[^"]+"\/>)+$/);
});

test.each([
  ["goblin-2", "Goblin 12", "12"],
  ["guard", "Guard B", "B"],
  ["goblin-3", "Goblin", "3"],
  ["mira", "Mira", "Mi"],
  ["x", "The old Miller", "OM"],
  ["x", "🐉", "🐉"],
])("the badge of %s, called %s, is %s", (id, name, badge) => {
  expect(badgeFor({ id, name })).toBe(badge);
});

test("a name may clip a token, but never another name", () => {
  const [name, corner] = [
    { x: 0, y: 0, width: 40, height: 20 },
    { x: 36, y: 16, width: 20, height: 20 },
  ];
  expect([isInTheWay(name, [corner]), isInTheWay(name, [{ ...corner, isToken: true }])]).toEqual([true, false]);
});

test.each([
  ["pf1e", {}, [4, 4], "30 feet (6 squares)"],
  ["dnd5e", {}, [4, 4], "20 feet (4 squares)"],
  ["square-d20", {}, [1, 0], "1 square"],
  ["hex-pool", { grid: "hex" }, [4, 4], "6 hexes"],
])("in %s, the ruler from [0, 0] counts as the game does", (rules, grid, to, words) => {
  const scenario = loadScenario({ rules, map: { width: 9, height: 9, ...grid } });
  expect(rulerWords(scenario, { from: [0, 0], to })).toBe(words);
});

test("a funnel roars louder when it is near, a hidden one is silent, and rain is heard", () => {
  const heard = (hazard, weather = []) => {
    const hazards = [{ kind: "tornado", speed: 0, ...hazard }];
    const { picture } = playersSee(
      { map: { width: 60, height: 9 }, creatures: [{ at: [0, 4], tactic: "still" }], hazards, weather },
      1,
    );
    return loudnessOf(picture.timeline, picture.pose);
  };
  expect(heard({ at: [8, 3] }).roar).toBeGreaterThan(heard({ at: [50, 3] }).roar);
  expect(heard({ at: [50, 3] }).roar).toBeGreaterThan(0);
  expect(heard({ at: [8, 3], hidden: true })).toMatchObject({ roar: 0, rain: 0 });
  expect(heard({ at: [8, 3] }, ["heavy-rain"]).rain).toBeGreaterThan(0.5);
});
