import { costOfAttack } from "../../engine/actions/attacks/multiattack.ts";
import { conditionPreventing, reaches, weatherPreventing } from "../../engine/actions/attacks/reach.ts";
import { usesLeft } from "../../engine/actions/uses.ts";
import type { Attack, Creature } from "../../engine/setup.ts";
import type { Actor } from "../../engine/simulation.ts";
import type { Cell } from "../../grid/cell.ts";
import type { Walker } from "../moving/walker.ts";

// Which of its attacks a creature can use.

/** The attacks that it has the use of. */
export function readyAttacks({ sim, creature, state }: Actor): Attack[] {
  return creature.attacks.filter((one) => usesLeft(state, one) > 0 && !conditionPreventing(sim, creature, one));
}

/** Those of them that are made on one target, and that the turn still has room for. */
export function affordableAttacks(actor: Actor): Attack[] {
  return readyAttacks(actor).filter((one) => one.radius === undefined && costOfAttack(actor, one));
}

/** Those that it walks up to use. Whether an area can be used depends on where everyone stands, so any other comes first. */
export function attacksToCloseWith(actor: Actor): Attack[] {
  const ready = readyAttacks(actor);
  const single = ready.filter(({ radius }) => radius === undefined);
  // In the middle of a multiattack, it is the attacks that are left that have to reach.
  const isListed = actor.turn.attacks.length > 0 && Array.isArray(actor.creature.multiattack);
  const left = isListed ? single.filter((one) => costOfAttack(actor, one)) : [];
  return left.length > 0 ? left : single.length > 0 ? single : ready;
}

export function longestRange(attacks: readonly Attack[]): number {
  return attacks.reduce((most, one) => Math.max(most, one.range), 0);
}

export function canHit({ sim, creature }: Actor, from: Cell, attack: Attack, target: Creature): boolean {
  return !weatherPreventing(sim, creature, from, attack, target) && reaches(sim, creature, from, attack, target);
}

/** The longest range of those attacks that the weather allows. The log tells of any other that would have reached. */
export function rangeInThisWeather(
  { sim, creature, state }: Walker,
  attacks: readonly Attack[],
  target: Creature,
): number {
  let range = 0;
  for (const one of attacks) {
    const weather = weatherPreventing(sim, creature, state.at, one, target);
    if (!weather) range = Math.max(range, one.range);
    else if (sim.events && reaches(sim, creature, state.at, one, target))
      sim.events.push({ type: "balk", rule: "no-shot", on: creature.id, by: weather.id, source: one.name });
  }
  return range;
}
