import { perform } from "../engine/actions/perform.ts";
import { ON_FIRE, PRONE } from "../engine/condition-ids.ts";
import { has, isMade } from "../engine/conditions.ts";
import { floodAt } from "../engine/hazards/water.ts";
import type { Tactic } from "../engine/simulation.ts";
import { fight } from "./fight.ts";
import { flee } from "./flee.ts";
import { route } from "./route.ts";
import { shelter } from "./shelter.ts";
import { Walker } from "./walker.ts";

/** Sees to water, flames and standing up, and then plays what is left of the turn. */
function afterRecovering(play: (walker: Walker) => void): Tactic {
  return (actor) => {
    const { sim, creature, state, turn } = actor;
    if (floodAt(sim, creature, state.at)) {
      perform(actor, { do: "get-out" });
      return;
    }
    const walker = new Walker(actor);
    if (has(state, ON_FIRE) && !walker.isThreatened) perform(actor, { do: "put-out" });
    else if (has(state, PRONE)) perform(actor, { do: "stand-up" });
    if (!turn.over && (!has(state, PRONE) || isMade(sim.setup.rules, state, "immobile"))) play(walker);
  };
}

export const TACTICS = {
  /** It does not even stand up. */
  still: undefined,
  flee: afterRecovering(flee),
  shelter: afterRecovering(shelter),
  fight: afterRecovering(fight),
  route: afterRecovering(route),
} satisfies Record<string, Tactic | undefined>;

export type TacticId = keyof typeof TACTICS;
