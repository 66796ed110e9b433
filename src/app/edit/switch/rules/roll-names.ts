import type { Rulebook } from "../../../../rules/ruleset.ts";

/** Each is one roll under the names that the games have for it. */
const DODGES = ["dexterity", "reflex", "balance"];
const SAME_ROLLS = [
  DODGES,
  ["constitution", "fortitude", "bodily"],
  ["wisdom", "will"],
  ["strength", "athletics"],
  ["medicine", "heal"],
];

/** What is nearest to a roll that only some games have. */
const NEAREST: Readonly<Record<string, readonly string[]>> = {
  intelligence: ["will"],
  charisma: ["will"],
  perception: ["wisdom", "will"],
  acrobatics: DODGES,
  fly: ["acrobatics", ...DODGES],
};

/** A roll's names in all the games, its own first. */
export function namesOfRoll(name: string): string[] {
  return [name, ...(SAME_ROLLS.find((names) => names.includes(name)) ?? [])];
}

/** What these rules call a skill or save of another game, if they have one like it. */
export function rollNameIn({ creatures }: Rulebook, name: string): string | undefined {
  const names = [...namesOfRoll(name), ...(Object.hasOwn(NEAREST, name) ? NEAREST[name] : [])];
  return names.find((one) => Object.hasOwn(creatures.adventurer.skills, one));
}

/** The save against a fireball. */
export function dodgeSaveOf(book: Rulebook): string {
  return rollNameIn(book, DODGES[0]) ?? Object.keys(book.creatures.adventurer.skills)[0];
}
