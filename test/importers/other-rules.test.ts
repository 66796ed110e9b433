import { expect, test } from "vitest";
import { importFiles } from "../../src/index.ts";

const BEAR = `Cave Brute
Large beast, unaligned
Armor Class 12
Hit Points 42 (5d10 + 15)
Speed 40 ft.
STR DEX CON INT WIS CHA
20 (+5) 10 (+0) 16 (+3) 2 (-4) 13 (+1) 7 (-2)
Challenge 2 (450 XP)
Actions
Multiattack. The brute makes two claw attacks.
Claw. Melee Weapon Attack: +7 to hit, reach 5 ft., one target. Hit: 12 (2d6 + 5) slashing damage.
`;

test("a multiattack that the scenario's rules cannot play is a doubt", () => {
  const [own, other] = ["dnd5e", "square-d20"].map(
    (rules) => importFiles([{ name: "brute.txt", content: BEAR }], { rules }).scenario.source.creatures[0],
  );
  expect([own.multiattack !== undefined, own.doubts]).toEqual([true, undefined]);
  expect(other.doubts).toEqual({ attacks: "it makes 2 a turn in its own game, and one in Fourth Crusade" });
});
