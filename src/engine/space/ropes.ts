import type { Cell } from "../../grid/cell.ts";
import { isHelpless } from "../creatures/conditions.ts";
import type { Creature } from "../setup.ts";
import { type Simulation, type Situation, stateOf } from "../simulation.ts";
import { gapFrom } from "./distance.ts";

const NOBODY: readonly Creature[] = [];

/** Those at the other end of its own rope, and of any that is tied to it. */
export function ropedTo({ setup, world }: Situation, creature: Creature): readonly Creature[] {
  const own = world.creatures[creature.index].ropedTo;
  let found = NOBODY;
  for (let i = 0; i < world.creatures.length; i++) {
    const { id, ropedTo: theirs } = world.creatures[i];
    if (theirs === creature.id || id === own) found = [...found, setup.creatures[i]];
  }
  return found;
}

export function isWithinRope(situation: Situation, creature: Creature, other: Creature): boolean {
  return gapFrom(situation, creature, stateOf(situation, creature).at, other) <= situation.setup.rules.ropeLength;
}

/** Tells the places at which a walk can end, if any rope limits those. A rope to one who cannot move holds nobody back. */
export function ropeLimit(situation: Simulation, creature: Creature): ((at: Cell) => boolean) | undefined {
  if (!situation.hasRopes) return undefined;
  const { rules } = situation.setup;
  const all = ropedTo(situation, creature);
  if (all.length === 0) return undefined;
  const anchors = all.filter((other) => {
    const state = stateOf(situation, other);
    return (
      !isHelpless(rules, state) && !state.held && state.carriedBy === null && isWithinRope(situation, creature, other)
    );
  });
  return (at) => anchors.every((other) => gapFrom(situation, creature, at, other) <= rules.ropeLength);
}

export function untie(sim: Simulation, creature: Creature, other: Creature, rule: "untie" | "rope-lost"): void {
  const [mine, theirs] = [stateOf(sim, creature), stateOf(sim, other)];
  if (mine.ropedTo === other.id) mine.ropedTo = null;
  if (theirs.ropedTo === creature.id) theirs.ropedTo = null;
  sim.events?.push({ type: "rescue", rule, by: creature.id, on: other.id });
}

/** Two who end a turn further apart than a rope is long have lost it. */
export function loseOverstretchedRopes(sim: Simulation): void {
  if (!sim.hasRopes) return;
  const { setup, world } = sim;
  for (let i = 0; i < world.creatures.length; i++) {
    const { ropedTo: id, status } = world.creatures[i];
    const other = id === null || status === "absent" ? undefined : setup.creaturesById.get(id);
    if (other && stateOf(sim, other).status !== "absent" && !isWithinRope(sim, setup.creatures[i], other))
      untie(sim, setup.creatures[i], other, "rope-lost");
  }
}
