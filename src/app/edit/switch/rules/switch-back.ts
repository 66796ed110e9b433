import { RULESETS } from "../../../../rules/index.ts";
import type { Rulebook } from "../../../../rules/ruleset.ts";
import { valueAt, withKeys } from "../../../../scenario/keys.ts";
import { lookUp } from "../../../../scenario/names.ts";
import { isRecord } from "../../../../scenario/schema/fields.ts";
import { Editable } from "../../../../scenario/text/editable.ts";
import { isSameValue } from "../../changes/differences.ts";
import { asList } from "../../changes/entries.ts";
import { carryCreature } from "./numbers.ts";

// A change of ruleset loses detail: six saves become one. So a change back restores the numbers from the undo history,
// wherever the user has not edited them since.

/** The file's creatures when it last had a ruleset, and each ruleset that it has had from then to now. */
export interface Earlier {
  readonly creatures: readonly unknown[];
  readonly books: readonly Rulebook[];
}

/**
 * Guesses a text's ruleset, since parsing every text would be slow. After a wrong guess the old numbers do not match,
 * and are not used.
 */
function bookOf(text: string): Rulebook | undefined {
  const [, typed = ""] = /^(?:rules|[{\s]*"rules")\s*:\s*["']?([^\s"',]+)/im.exec(text) ?? [];
  return RULESETS.find(({ id }) => lookUp(typed, [id]));
}

/** `texts` go back in time from the present one. */
export function lastPlayedBy(rules: string, texts: Iterable<string>): Earlier | undefined {
  const books: Rulebook[] = [];
  for (const text of texts) {
    const book = bookOf(text);
    if (!book) continue;
    if (book !== books[0]) books.unshift(book);
    if (book.id === rules) return { creatures: asList(new Editable(text).get(["creatures"])), books };
  }
  return undefined;
}

/** Keys that are carried together. */
const GROUPS = [["defenses", "skills", "saves", "estimates"], ["advantage"], ["disadvantage"], ["bonuses"]];

/** `carried` is what the switch makes of `entry`. Each part that the GM has left alone is as it was before instead. */
export function withEarlierNumbers(
  entry: object,
  index: number,
  carried: Record<string, unknown>,
  { creatures, books }: Earlier,
): Record<string, unknown> {
  const isIt = (key: string) => (one: unknown) => valueAt(entry, key) && valueAt(one, key) === valueAt(entry, key);
  const old = creatures.find(isIt("id")) ?? creatures.find(isIt("name")) ?? creatures[index];
  if (!isRecord(old)) return carried;
  const since = books.slice(1).reduce((one, to, i) => carryCreature(one, { from: books[i], to }).entry, old);
  const untouched = GROUPS.filter((keys) => keys.every((key) => isSameValue(valueAt(entry, key), valueAt(since, key))));
  const [before, between, now] = [old, since, entry].map((one) => asList(valueAt(one, "attacks")));
  const attacks = asList(valueAt(carried, "attacks")).map(
    (attack, i) =>
      before[isSameValue(between[i], now[i]) ? i : between.findIndex((one) => isSameValue(one, now[i]))] ?? attack,
  );
  // A roll that names an attack has to go with that attack.
  const lost = before
    .map((one) => valueAt(one, "name"))
    .filter((name) => !attacks.some((one) => valueAt(one, "name") === name));
  const namesLost = (key: string): boolean => {
    const value = valueAt(old, key);
    return (isRecord(value) ? Object.keys(value) : asList(value)).some((name) => lost.includes(name));
  };
  return withKeys(carried, {
    ...Object.fromEntries(
      untouched.flatMap((keys) => (keys.some(namesLost) ? [] : keys.map((key) => [key, valueAt(old, key)]))),
    ),
    ...(attacks.length > 0 && { attacks: Array.isArray(valueAt(carried, "attacks")) ? attacks : attacks[0] }),
  });
}
