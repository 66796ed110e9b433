import { rulesetOf } from "../../rules/index.ts";
import type { Kind, Rulebook } from "../../rules/ruleset.ts";

/**
 * What a rulebook's house rules make of builds and objects, as a file would write it, if anything. These are the same in
 * every ruleset, and a map needs them under any.
 */
export function groundHouseRules(book: Rulebook): object | undefined {
  const sections = (["builds", "objects"] as const).flatMap((section) => {
    const written: Record<string, Kind> = rulesetOf(book.id)[section];
    const changed = Object.entries<Kind>(book[section]).flatMap(([id, kind]) => {
      const [own, original] = [kind, written[kind.base ?? id]].map((one) => new Map(Object.entries(one)));
      const keys = [...new Set([...own.keys(), ...original.keys()])].filter(
        (key) => key !== "base" && key !== "ours" && String(own.get(key)) !== String(original.get(key)),
      );
      const patch = Object.fromEntries(keys.map((key) => [key, own.get(key) ?? "none"]));
      return kind.base ? [[id, { extends: kind.base, ...patch }]] : keys.length > 0 ? [[id, patch]] : [];
    });
    return changed.length > 0 ? [[section, Object.fromEntries(changed)]] : [];
  });
  return sections.length > 0 ? Object.fromEntries(sections) : undefined;
}
