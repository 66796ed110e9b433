import { CLIMBING } from "../../engine/creatures/condition-ids.ts";
import { lastingCondition } from "../../engine/creatures/conditions.ts";
import { arrive } from "../../engine/round.ts";
import { type Simulation, stateOf } from "../../engine/simulation.ts";
import type { Snapshot } from "../../engine/snapshots.ts";
import { displace } from "../../engine/space/displace.ts";
import { isFree, nearestFree, takesRoom } from "../../engine/space/room.ts";
import { isWithinRope } from "../../engine/space/ropes.ts";
import { sameCell } from "../../grid/cell.ts";
import { cellWords } from "../words.ts";
import { type Shape, type Tell, tellRemoved } from "./game.ts";
import { idOf, placesIn } from "./matching.ts";

export function fitCreatures(sim: Simulation, was: Shape, now: Shape, tell: Tell): void {
  tellRemoved(was.creatures, now.creatures, tell);
  for (const [i, from] of placesIn(was.creatures, now.creatures, idOf).entries()) {
    const [creature, old, { name }] = [sim.setup.creatures[i], was.creatures[from], now.creatures[i]];
    const state = stateOf(sim, creature);
    if (state.status === "absent") {
      const { at, hp, altitude, climbing, ropedTo = null } = creature;
      Object.assign(state, { at, hp, altitude, ropedTo, conditions: climbing ? [lastingCondition(CLIMBING)] : [] });
      if ((creature.arrives ?? 0) > sim.world.round) continue;
      arrive(sim, creature);
      tell(`${name} joins the game at ${cellWords(state.at)}.`);
      continue;
    }
    if (old.hp !== creature.hp && state.status === "up") {
      // The damage that it has taken stays.
      state.hp = Math.max(1, state.hp + creature.hp - old.hp);
      state.nonlethal = Math.max(0, Math.min(state.nonlethal, creature.hp - state.hp));
      const event = { type: "set-hp", rule: "intervention", on: creature.id, hp: state.hp } as const;
      tell(`${name} now has ${state.hp} of ${creature.hp} hp.`, event);
    }
    if (old.route !== now.creatures[i].route) state.waypoint = 0;
    const isMoved = !sameCell(old.at, creature.at);
    // The dead give way to the living, but are not left inside a wall or an object.
    const isBuiltOver =
      state.status === "dead" && !state.held && state.carriedBy === null && !creature.passage.fits(state.at, sim.world);
    if (!isMoved && !isBuiltOver && (!takesRoom(state) || isFree(sim, creature, state.at))) continue;
    const to = nearestFree(sim, creature, isMoved ? creature.at : state.at);
    if (!to) continue;
    displace(sim, creature, to, "placed", { type: "place", rule: "intervention", on: creature.id, to });
    tell(
      `${name} ${isMoved ? "is now at" : `has no room, and ${state.status === "up" ? "steps" : "is moved"} to`} ${cellWords(to)}.`,
    );
  }
}

/** Call once everyone is in place, since a rope has to reach between the two as they stand. */
export function fitRopes(sim: Simulation, was: Shape, now: Shape, before: Snapshot, tell: Tell): void {
  for (const [i, from] of placesIn(was.creatures, now.creatures, idOf).entries()) {
    const [creature, { name }] = [sim.setup.creatures[i], now.creatures[i]];
    const [state, partner] = [stateOf(sim, creature), sim.setup.creaturesById.get(creature.ropedTo ?? "")];
    const hasJoined = (before.creatures[from]?.status ?? "absent") === "absent";
    const isChanged = was.creatures[from]?.ropedTo !== creature.ropedTo && state.ropedTo !== (partner?.id ?? null);
    if (state.status === "absent" || !(hasJoined ? partner : isChanged)) continue;
    const other = partner && now.creatures[partner.index].name;
    const isTooFar = partner && stateOf(sim, partner).status !== "absent" && !isWithinRope(sim, creature, partner);
    state.ropedTo = isTooFar ? null : (partner?.id ?? null);
    if (isTooFar)
      tell(`${name} is not roped to ${other}, who is further off than a rope's ${sim.setup.rules.ropeLength} cells.`);
    else tell(partner ? `${name} is now roped to ${other}.` : `${name} is no longer roped.`);
  }
}
