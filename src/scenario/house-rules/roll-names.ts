import { ROLL_GROUPS } from "../../engine/creatures/modifiers.ts";
import { WEAPONS } from "../../engine/weather/spec.ts";
import { unknownName } from "../names.ts";
import type { Path } from "../problems.ts";
import type { Place } from "../resolve/place.ts";
import type { Patch } from "./changes.ts";
import { valueAtPath } from "./idle-keys.ts";

/** The rolls that settings name. It only warns, since a later rules file or a creature may bring in the name. */
export function warnOfUnknownRolls(settings: Patch, { book, path, findings }: Place): void {
  const skills = Object.keys(book.creatures.adventurer.skills);
  const attacks = [...new Set([...ROLL_GROUPS.filter((one) => one !== "check" && one !== "recovery"), ...WEAPONS])];
  const rolls = [...new Set([...skills, ...ROLL_GROUPS, ...WEAPONS])];
  const warn = (key: Path, what: string, known: readonly string[]): void => {
    const given = valueAtPath(settings, key) ?? [];
    for (const name of Array.isArray(given) ? given : Object.keys(given))
      if (!known.includes(name)) findings.warn([...path, ...key], unknownName(what, name, known));
  };
  for (const key of ["decisiveSaves", "helplessSaves"]) warn([key], "skill or save", skills);
  for (const id of Object.keys(settings.conditions ?? {})) {
    for (const key of ["penalties", "disadvantage"]) warn(["conditions", id, key], "roll", rolls);
    for (const key of ["prevents", "defense", "grantsAdvantage", "grantsDisadvantage", "grantsCritical"])
      warn(["conditions", id, key], "kind of attack", attacks);
  }
}
