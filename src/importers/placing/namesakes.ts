import { fold } from "../../scenario/names.ts";
import type { ScenarioCreature } from "../../scenario/scenario.ts";
import { type Account, someOf } from "../account.ts";
import type { Statblock } from "../creatures/statblock.ts";
import type { Scene } from "../draft.ts";

export type Named = Pick<ScenarioCreature, "name" | "token">;

/** What tells tokens of one creature apart: `2`, `#2`, `(2)`, `B`, `(b)`, `[B2]` or `III`. */
const COUNTER = /(?:\s*#?\d+|\s*[([]#?(?:[A-Za-z]?\d+|[A-Za-z]|[IVX]+)[)\]]|[\s_-]+(?:[A-Z]\d*|[IVX]+))$/;

/** `Goblin 2` and `Goblin (B)` are both goblins. */
export function stemOf(name: string): string {
  return fold(name.replace(COUNTER, ""));
}

/**
 * The indexes of the creatures on a map that a stat block is for: those whose token is tied to its actor, and those of
 * its name. `all` are the stat blocks that came with it, which may have a better claim.
 */
export function namesakesOf(
  { name, actor }: Statblock,
  creatures: readonly Named[],
  all: readonly Statblock[],
): number[] {
  const isTied = actor !== undefined && creatures.some(({ token }) => token?.actor === actor);
  return [...creatures.keys()].filter((index) => {
    const { name: own, token } = creatures[index];
    // An actor from a compendium has another id than its copy in the world, so an id that fits nothing says nothing.
    if (token?.actor && (isTied || all.some((other) => other.actor === token.actor))) return token.actor === actor;
    if (fold(own) === fold(name)) return true;
    return stemOf(own) === fold(name) && !all.some((other) => fold(other.name) === fold(own));
  });
}

/** The stat blocks without those whose tokens are all on other floors, which would else be put on this one. */
export function onThisFloor(
  statblocks: readonly Statblock[],
  { tokens, elsewhere = [] }: Scene,
  account: Account,
): Statblock[] {
  const everyone = [...tokens, ...elsewhere];
  const isAway = (one: Statblock): boolean =>
    !one.isAnother && namesakesOf(one, everyone, statblocks)[0] >= tokens.length;
  const away = statblocks.filter(isAway).map(({ name }) => name);
  if (away.length > 0) account.leftOut.push(`${someOf(away)}: on another floor`);
  if (away.length > 0 && away.length === statblocks.length) account.read.push("no creature of this floor");
  return statblocks.filter((one) => !isAway(one));
}
