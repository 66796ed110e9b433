import type { AttackSpec } from "../../creatures/sheet.ts";
import type { Attack } from "../../setup.ts";
import type { Actor } from "../../simulation.ts";
import { type Cost, canPay, costOf, hasOnlyStepped } from "../turn.ts";
import { usesLeft } from "../uses.ts";

// How many attacks a turn has, and what the later ones cost.

/** A weapon, or a spell that rolls to hit one target. Only these are interchangeable in a `multiattack` that is a number. */
export function isStrike({ attack, radius, recharge }: AttackSpec): boolean {
  return attack !== undefined && radius === undefined && recharge === undefined;
}

/** In a game of three actions. */
export function actionsFor(attack: AttackSpec): number {
  return attack.actions ?? (isStrike(attack) && attack.weapon !== "spell" ? 1 : 2);
}

/** What this attack would cost as the turn's next, or nothing if the turn has no room for it. */
export function costOfAttack(actor: Actor, attack: Attack): Cost | undefined {
  const { sim, turn } = actor;
  const style = sim.setup.rules.turn;
  const made = turn.attacks.length;
  const cost = costOf(actor, "action", actionsFor(attack));
  if (made > 0 && style !== "three-actions") {
    if (style === "two-moves" || !isNextInMultiattack(actor, attack)) return undefined;
    // A full attack takes the whole turn, which is settled with its second blow.
    const isFull = style === "full-attack";
    if (isFull && (!hasOnlyStepped(actor) || turn.moves < 2 || turn.used !== Math.min(made, 2))) return undefined;
    return { as: "move", moves: isFull && made === 1 ? 1 : 0 };
  }
  return canPay(actor, cost) ? cost : undefined;
}

function isNextInMultiattack({ creature: { attacks, multiattack = 1 }, turn }: Actor, attack: Attack): boolean {
  // An edit in mid-turn may have taken away an attack that was made.
  const all = [...turn.attacks.map((index) => attacks[index] ?? attack), attack];
  if (typeof multiattack === "number") return all.length <= multiattack && all.every(isStrike);
  return all.every(
    ({ name }) => all.filter((one) => one.name === name).length <= multiattack.filter((one) => one === name).length,
  );
}

export function hasAttackLeft(actor: Actor): boolean {
  return actor.creature.attacks.some((one) => costOfAttack(actor, one) && usesLeft(actor.state, one) > 0);
}

/** The penalty on this attack for those that came before it in the turn. A list of names has each at its own bonus. */
export function laterAttackPenalty({ sim, creature, turn }: Actor, attack: Attack): number {
  const style = sim.setup.rules.turn;
  if (style === "full-attack") return typeof creature.multiattack === "number" ? 5 * turn.attacks.length : 0;
  if (style !== "three-actions") return 0;
  const rolled = turn.attacks.filter((index) => creature.attacks[index]?.attack !== undefined).length;
  return (attack.agile ? 4 : 5) * Math.min(2, rolled);
}
