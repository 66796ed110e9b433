import { totalRange } from "../../dice/dice.ts";
import { type Place, within } from "../resolve/place.ts";
import { isRecord } from "../schema/fields.ts";
import { isDice, type Patch } from "./changes.ts";

/** No distance, damage or time is below 0, so dice that always are can only be a slip. */
export function withoutNegativeDice(patch: Patch, place: Place): Patch {
  const entries = Object.entries(patch).flatMap(([key, value]): [string, unknown][] => {
    if (Array.isArray(value)) return [[key, listWithoutNegativeDice(value, within(place, key))]];
    if (!isDice(value)) return [[key, isRecord(value) ? withoutNegativeDice(value, within(place, key)) : value]];
    // A life span has a stricter check of its own.
    if (totalRange(value).max >= 0 || key === "lasts") return [[key, value]];
    place.findings.refuseSinceVersion1([...place.path, key], "cannot be negative");
    return [];
  });
  return Object.fromEntries(entries);
}

/** A condition can do without its `rounds`. A stage in `easesTo` cannot, so it goes with them. */
function listWithoutNegativeDice(items: readonly unknown[], place: Place): unknown[] {
  return items.flatMap((item, i) => {
    if (!isRecord(item)) return [item];
    const kept = withoutNegativeDice(item, within(place, i));
    return place.path.at(-1) === "easesTo" && !kept.rounds ? [] : [kept];
  });
}
