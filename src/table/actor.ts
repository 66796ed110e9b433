import type { Action } from "../engine/actions/action.ts";
import { prepare } from "../engine/actions/perform.ts";
import { actorOf } from "../engine/actions/turn.ts";
import type { Creature } from "../engine/setup.ts";
import { type Actor, newSimulation, stateOf } from "../engine/simulation.ts";
import { gapTo } from "../engine/space/distance.ts";
import { isInPlay, type World } from "../engine/world.ts";
import { compile } from "../scenario/compile/compile.ts";
import { lastStep } from "../scenario/game/game.ts";
import type { AtTable } from "./play.ts";

/** The creature whose turn is open. Its world is frozen, so it is only for asking the rules. */
export function actorAt(scenario: AtTable): Actor | undefined {
  const world = lastStep(scenario.game).world as World;
  const sim = newSimulation(compile(scenario), world);
  const creature = sim.setup.creaturesById.get(world.acting?.id ?? "");
  return creature && world.acting ? actorOf(sim, creature, world.acting) : undefined;
}

export function whyNot(actor: Actor, action: Action): string | undefined {
  const prepared = prepare(actor, action);
  return typeof prepared === "string" ? prepared : undefined;
}

/** All who are in play, with the creature itself. */
export function nearestFirst(actor: Actor): Creature[] {
  const { sim } = actor;
  return sim.setup.creatures
    .filter((one) => isInPlay(stateOf(sim, one)))
    .sort((a, b) => gapTo(actor, a) - gapTo(actor, b));
}
