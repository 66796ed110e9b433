import type { Kind } from "../../rules/ruleset.ts";
import { LIMITS } from "../limits.ts";
import { lookUp, slug, unknownName } from "../names.ts";
import type { Findings } from "../problems.ts";
import type { Place } from "../resolve/place.ts";
import type { Patch } from "./changes.ts";

/** Changes the kinds that exist, and adds those that extend one. An entry may extend another that comes after it. */
export function changeKinds<Whole extends Kind, Entry extends Patch>(
  known: Readonly<Record<string, Whole>>,
  entries: readonly (readonly [string, Entry])[],
  change: (base: Whole, patch: Entry, place: Place) => Whole,
  place: Place,
  defaultBase?: string,
): Record<string, Whole> {
  const kinds = new Map(Object.entries(known));
  const waiting = new Map(
    entries.map(([typed, entry]) => [lookUp(typed, [...kinds.keys()]) ?? slug(typed), { typed, entry }]),
  );
  const depths = new Map<string, number>();
  const define = (id: string, chain: readonly string[]): void => {
    const { typed, entry } = waiting.get(id) ?? {};
    if (typed === undefined || !entry) return;
    const path = [...place.path, typed];
    const { extends: parent = kinds.has(id) ? id : defaultBase, ...patch } = entry;
    const findings: Findings = place.findings;
    const ids = [...new Set([...kinds.keys(), ...waiting.keys()])];
    if (typeof parent !== "string") {
      findings.refuse(
        path,
        `${unknownName("kind", typed, [...kinds.keys()])} To define a new kind, say which one it "extends"`,
      );
    }
    const baseId = lookUp(parent, ids) ?? findings.refuse([...path, "extends"], unknownName("kind", parent, ids));
    if (baseId !== id && !chain.includes(baseId)) define(baseId, [...chain, id]);
    const depth = baseId === id ? 0 : (depths.get(baseId) ?? 0) + 1;
    if (chain.includes(baseId) || depth > LIMITS.extends) {
      findings.refuse(
        [...path, "extends"],
        `kinds cannot extend each other in a circle, or more than ${LIMITS.extends} deep`,
      );
    }
    depths.set(id, depth);
    const base = kinds.get(baseId) ?? findings.refuse([...path, "extends"], "a kind cannot extend itself");
    const renamed =
      baseId === id ? base : { ...base, name: typed.replaceAll("-", " "), base: base.base ?? baseId, ours: undefined };
    kinds.set(id, change(renamed, patch as Entry, { ...place, path }));
    waiting.delete(id);
  };
  for (const id of [...waiting.keys()]) define(id, []);
  return Object.fromEntries(kinds);
}
