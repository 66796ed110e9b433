import { dig, textAt } from "../../json.ts";
import { itemsOf } from "../foundry-actor.ts";
import type { Doubt } from "../statblock.ts";
import type { Sheet } from "./sheet.ts";
import { stepsOf } from "./size.ts";

// The Statblock Converter drops a book's reach, and leaves the stature empty.

/** Where the file has no stature, a Large one on many legs is most often long. Any larger most often reaches as if tall. */
export function isTall({ system, size }: Sheet): boolean {
  const stature = dig(system, "traits.stature") ?? "tall";
  if (stature !== "") return stature === "tall";
  return stepsOf(size) > 1 || !/vs\.? trip/.test(textAt(system, "attributes.cmdNotes") ?? "");
}

/** `weapons` are the names of its attacks in melee. */
export function reachDoubts(actor: unknown, { system, size, isConverted }: Sheet, weapons: readonly string[]): Doubt[] {
  if (stepsOf(size) <= 0)
    return isConverted && weapons.some((name) => /tentacle/i.test(name))
      ? [{ key: "reach", why: "its conversion from a stat block dropped any longer reach, which tentacles often have" }]
      : [];
  const isBiped =
    itemsOf(actor, "race").some((race) => (textAt(race.system, "creatureType") ?? "humanoid") === "humanoid") &&
    !/trip/.test(textAt(system, "attributes.cmdNotes") ?? "");
  return weapons.length > 0 && dig(system, "traits.stature") === "" && !isBiped
    ? [{ key: "reach", why: "the file does not say whether it is tall or long" }]
    : [];
}
