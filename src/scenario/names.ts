import { closest, distance } from "fastest-levenshtein";

// Matching the names that people type to the known ones.

/** Makes `Fire Devil`, `fire_devil` and `fire-devil` the same name. */
export function fold(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[\s_-]+/g, "");
}

/** A name of the user's own as an id: `Acid Rain` is `acid-rain`. */
export function slug(name: string): string {
  return name
    .normalize()
    .toLowerCase()
    .replace(/[\s_]+/g, "-");
}

/** The known name that the user meant: the exact one, or else the only one that differs just in case or hyphens. */
export function lookUp<Name extends string>(typed: string, known: readonly Name[]): Name | undefined {
  if (known.includes(typed as Name)) return typed as Name;
  const folded = fold(typed);
  const alike = known.filter((name) => fold(name) === folded);
  return alike.length === 1 ? alike[0] : undefined;
}

export function unknownName(what: string, typed: string, known: readonly string[]): string {
  const word = shorten(typed);
  const start = `unknown ${what} "${word}"`;
  if (known.length === 0) return `${start}; there is none to choose from`;
  const folded = known.map(fold);
  const best = closest(fold(word), folded);
  const guess = known[folded.indexOf(best)];
  if (distance(fold(word), best) <= Math.max(2, best.length / 3)) return `${start}; did you mean "${guess}"?`;
  return `${start}; the nearest is "${guess}"${known.length <= 24 ? ` (of ${known.join(", ")})` : ""}.`;
}

export function shorten(text: string): string {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}
