import { type Part, statblocksOf } from "../../importers/recognise.ts";
import { LIMITS } from "../../scenario/limits.ts";
import { fold } from "../../scenario/names.ts";

/** A file with more creatures than this is a bestiary, and no encounter. */
const MOST_UNASKED = 30;

/** One creature that the files offer. */
export interface Offered {
  readonly name: string;
  /** What tells it from another of its name. */
  readonly about: string;
}

/** How many to take of each, by its place among those offered. */
export type Picked = ReadonlyMap<number, number>;

/** The files that the GM is to pick from. Any others that came with them are taken whole. */
function bestiariesIn(parts: readonly Part[]): Part[] {
  const large = parts.filter((part) => statblocksOf(part).length > MOST_UNASKED);
  const rest = parts.filter((part) => !large.includes(part)).flatMap(statblocksOf).length;
  return rest <= LIMITS.creatures ? large : parts.filter(({ content }) => content.is === "creatures");
}

export function offeredIn(parts: readonly Part[]): Offered[] {
  return bestiariesIn(parts)
    .flatMap(statblocksOf)
    .map(({ name, size, hp, numbers: { ac } }) => ({
      name,
      about: [size, hp && `${hp} hp`, ac && `AC ${ac}`].filter(Boolean).join(", "),
    }));
}

export function withPicked(parts: readonly Part[], picked: Picked): Part[] {
  const bestiaries = bestiariesIn(parts);
  let place = 0;
  return parts.map((part) => {
    if (!bestiaries.includes(part)) return part;
    const statblocks = statblocksOf(part).flatMap((one) => {
      const times = picked.get(place++) ?? 0;
      return times > 0 ? [{ ...one, isAnother: true, count: times * (one.count ?? 1) }] : [];
    });
    return { ...part, content: { is: "creatures", statblocks } };
  });
}

/** The places of those that have every typed word in their name: the very name first, then those that start with it. */
export function search(offered: readonly Offered[], typed: string): number[] {
  const plain = (text: string): string => fold(text.normalize("NFD").replace(/[\p{M}'’,]/gu, ""));
  const [whole, words] = [plain(typed), typed.split(/\s+/).map(plain)];
  const ranks: number[][] = [[], [], []];
  for (const [place, one] of offered.entries()) {
    const name = plain(one.name);
    if (words.every((word) => name.includes(word)))
      ranks[name === whole ? 0 : name.startsWith(whole) ? 1 : 2].push(place);
  }
  return ranks.flat();
}
