import type { Keyed } from "../../dice/luck.ts";
import type { Penalty } from "../perils/contest.ts";
import type { Creature, Hazard } from "../setup.ts";
import { type Situation, stateOf } from "../simulation.ts";
import { feltBy, isExposed } from "./current.ts";
import { penaltyFor } from "./penalties.ts";

// What a creature knows to be there. `spotting.ts` has the checks by which it finds out.

/** What the weather takes off one of its senses. It is between two creatures unless both are under a roof. */
export function hindranceTo(
  situation: Situation,
  creature: Creature,
  sense: "sight" | "hearing",
  other?: Creature | Hazard,
): Penalty | undefined {
  const isOutdoors = other?.type !== "creature" || isExposed(situation, creature) || isExposed(situation, other);
  return penaltyFor(situation.setup.rules, feltBy(situation, creature, isOutdoors), sense);
}

export function knowsOf(situation: Situation, creature: Creature, other: Keyed): boolean {
  return stateOf(situation, creature).noticed?.includes(other.id) ?? false;
}

/** For an enemy or a hazard that is in its sight. Only weather that hinders sight makes it need a check. A flood is heard, and so is what gives a warning. */
export function hasNoticed(situation: Situation, creature: Creature, other: Creature | Hazard): boolean {
  return (
    !situation.setup.optional.spotting ||
    knowsOf(situation, creature, other) ||
    other.type === "flood" ||
    (other.type === "funnel" && other.rules.warning === true) ||
    !hindranceTo(situation, creature, "sight", other)
  );
}

/** From now on it knows of this enemy or hazard, as one does who is attacked. */
export function learnOf(situation: Situation, creature: Creature, other: Keyed): void {
  if (!situation.setup.optional.spotting || knowsOf(situation, creature, other)) return;
  const state = stateOf(situation, creature);
  state.noticed = [...(state.noticed ?? []), other.id];
}
