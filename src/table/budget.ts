import { hasAttackLeft, isStrike } from "../engine/actions/attacks/multiattack.ts";
import { afterPaying, canPay, costOf, hasOnlyStepped, movementLeft } from "../engine/actions/turn.ts";
import type { Rules } from "../engine/rules.ts";
import type { Actor } from "../engine/simulation.ts";
import { STEP } from "../grid/search/way.ts";
import { distanceWords } from "../narrate/distances.ts";
import type { Rulebook } from "../rules/ruleset.ts";
import { count } from "../scenario/words.ts";

/** What each kind of turn calls a thing that leaves its action free. */
export const QUICK_WORDS: Record<Rules["turn"], string> = {
  "two-moves": "quick action",
  "move-and-action": "bonus action",
  "full-attack": "swift action",
  "three-actions": "",
};

/** What is left of a turn, in its game's own terms. */
export function budgetOf(actor: Actor, book: Rulebook): string[] {
  const { sim, creature, state, turn } = actor;
  const style = sim.setup.rules.turn;
  const { multiattack = 1, heals = [], teleport } = creature;
  const cells = (keeping: number, what: string): string | false => {
    const left = Math.floor(movementLeft(actor, state.at, keeping) / STEP);
    return left > 0 && `${distanceWords(book, sim.setup.terrain.grid, left)} ${what}`;
  };
  // Paying for anything ends the move that was begun, so this counts the moves that are still whole.
  const whole = Math.floor(turn.moves - afterPaying(actor, 0, { as: "move", moves: 1 }).turn.used + 1);
  if (style === "three-actions")
    return [`${whole} of ${count(Math.floor(turn.moves), "action")}`, cells(whole, "of this Stride")].filter(isWords);

  const hasAction = canPay(actor, costOf(actor, "action", 1));
  const attacks = (typeof multiattack === "number" ? multiattack : multiattack.length) - turn.attacks.length;
  const hasMore = turn.attacks.length > 0 && hasAttackLeft(actor);
  const isMany = attacks > 1 && creature.attacks.some(isStrike);
  const own =
    style === "full-attack"
      ? [
          hasAction && "a standard action",
          whole > Number(hasAction) && "a move action",
          cells(whole, "of this move"),
          hasAction && isMany && whole > 1 && hasOnlyStepped(actor) && `or a full attack of ${attacks}`,
          hasMore && `${whole > 0 ? "or " : ""}${count(attacks, "more attack")}`,
        ]
      : [
          cells(Number(hasAction), "of movement"),
          hasAction && (style === "two-moves" ? "an attack or a second move" : "an action or a Dash"),
          hasAction && isMany && style !== "two-moves" && `${attacks} attacks to an action`,
          hasMore && count(attacks, "more attack"),
        ];
  const hasQuick = !turn.quick && [...heals, teleport].some((one) => one?.quick);
  return [...own, hasQuick && `a ${QUICK_WORDS[style]}`].filter(isWords);
}

function isWords(words: string | false): words is string {
  return words !== false;
}
