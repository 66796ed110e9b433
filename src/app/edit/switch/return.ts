import { RULESETS } from "../../../rules/index.ts";
import type { Rulebook } from "../../../rules/ruleset.ts";
import { valueAt, withKeys } from "../../../scenario/keys.ts";
import { lookUp } from "../../../scenario/names.ts";
import { isRecord } from "../../../scenario/schema/fields.ts";
import { Editable } from "../../../scenario/text/editable.ts";
import { differences } from "../../import/changes.ts";
import { asList } from "./entries.ts";
import { carryCreature } from "./numbers.ts";

// Six saves become one, and a DC is rounded to a pool's. So a switch back takes from the history what has not changed since.

/** The file's creatures when it last had a ruleset, and each ruleset that it has had from then to now. */
export interface Earlier {
  readonly creatures: readonly unknown[];
  readonly books: readonly Rulebook[];
}

/** Parsing every text would be slow. A wrong guess is harmless, since its numbers then do not carry to today's. */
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

const isSame = (a: unknown, b: unknown): boolean => differences([], a, b).length === 0;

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
  const untouched = GROUPS.filter((keys) => keys.every((key) => isSame(valueAt(entry, key), valueAt(since, key))));
  const [before, between, now] = [old, since, entry].map((one) => asList(valueAt(one, "attacks")));
  const attacks = asList(valueAt(carried, "attacks")).map(
    (attack, i) => before[isSame(between[i], now[i]) ? i : between.findIndex((one) => isSame(one, now[i]))] ?? attack,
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
