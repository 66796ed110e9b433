import type { CreatureKind, HazardKind, Rulebook, WeatherKind } from "../../../../rules/ruleset.ts";
import { asWritten } from "../../../../scenario/house-rules/changes.ts";
import { withKeys } from "../../../../scenario/keys.ts";
import { asList } from "../../changes/entries.ts";
import { inPlaceOf } from "../../design/numbers.ts";
import { type Books, carryCreature, carryRolls } from "./numbers.ts";

// What becomes of a kind that the new rules lack: their own of the same sort takes its place, or else it is brought along.

export type Section = "hazards" | "weather" | "creatures";

/** Looks that do not tell one kind from another, and those that are the same thing. */
const VAGUE_LOOKS = ["clear", "smoke"];
const SAME_LOOKS: Readonly<Record<string, string>> = { air: "dust", dust: "air" };

/** The new rules' kind that is the same thing under another name. */
export function standInFor(
  kind: HazardKind | WeatherKind,
  section: "hazards" | "weather",
  to: Rulebook,
): string | undefined {
  const kinds = Object.entries<HazardKind | WeatherKind>(to[section]);
  const withLook = (look: string): string | undefined => kinds.find(([, one]) => one.look === look)?.[0];
  return VAGUE_LOOKS.includes(kind.look) ? undefined : (withLook(kind.look) ?? withLook(SAME_LOOKS[kind.look]));
}

/** A house rule that defines the kind under the new rules. Every new kind has to extend one of theirs. */
export function broughtAlong(kind: HazardKind | WeatherKind | CreatureKind, section: Section, books: Books): object {
  const numbersOf = (one: object): Record<string, unknown> => {
    const { ours: _, base: __, ...numbers } = asWritten(one) as Record<string, unknown>;
    return numbers;
  };
  if (section === "creatures") {
    const { gear, ready, level: _, bystander: __, ...numbers } = numbersOf(kind);
    // The ready party gets its own game's numbers back on its return, so it needs no key that does nothing here.
    if (ready) {
      const idle = { threat: undefined, multiplier: undefined, agile: undefined, actions: undefined };
      for (const key of ["attacks", "heals"]) numbers[key] &&= asList(numbers[key]).map((one) => withKeys(one, idle));
      numbers.teleport &&= withKeys(numbers.teleport, idle);
      numbers.multiattack = undefined;
    }
    return carryCreature({ ...numbers, protected: gear }, books).entry;
  }
  const own = carryRolls(numbersOf(kind), books) as object;
  const [[id, patch]] = Object.entries<object>(books.to[section])
    .map(([one, base]) => [one, inPlaceOf(numbersOf(base), own) as object] as const)
    .sort(([, a], [, b]) => JSON.stringify(a).length - JSON.stringify(b).length);
  return { extends: id, ...patch };
}
