import { isKnownOf } from "../../engine/hazards/life-span.ts";
import { isShelteredFrom } from "../../engine/hazards/meetings/spared.ts";
import { canReach } from "../../engine/hazards/shapes/water.ts";
import type { Creature } from "../../engine/setup.ts";
import type { Simulation } from "../../engine/simulation.ts";
import type { Cell } from "../../grid/cell.ts";
import { NEVER } from "../../grid/shapes/track.ts";
import type { Danger } from "./danger.ts";
import { type FunnelRisk, riskFrom } from "./funnel-risk.ts";
import { IN_THE_WAY, LATER, ON_THE_TRACK } from "./zones.ts";

/**
 * Where the hazards are heading, as a creature judges it from where they have been. `Danger` is all that they could do,
 * and this is what they are likely to.
 */
export class Risk {
  private readonly sim: Simulation;
  private readonly creature: Creature;
  private readonly danger: Danger;
  /** The risk from each plain funnel that the creature knows of. */
  private readonly funnels: readonly FunnelRisk[];

  constructor(sim: Simulation, creature: Creature, danger: Danger) {
    this.sim = sim;
    this.creature = creature;
    this.danger = danger;
    this.funnels = danger.plainFunnels.map(({ funnel }) => riskFrom(sim, funnel));
  }

  /** 0 is clear. It can be asked for another creature, and with a `margin` of cells around a funnel's track. */
  at(place: Cell, who = this.creature, margin = 0): number {
    let risk = 0;
    for (let i = 0; i < this.funnels.length; i++) {
      const own = this.funnels[i].of(who.footprint, place, margin);
      if (own > 0 && !isShelteredFrom(this.sim, this.funnels[i].funnel, who, place)) risk += own;
    }
    for (const zone of this.danger.zones) risk += zone.risk(place, who, margin);
    for (const flood of this.sim.setup.floods) {
      const { phase, waypoint } = this.sim.world.funnels[flood.index];
      // A rescuer clears a channel before the water is heard, as it takes people to a cellar before a funnel is seen.
      const isComing = isKnownOf(this.sim, flood);
      const isKnown = isComing || (phase === "coming" && this.creature.tactic === "rescue");
      const step = isKnown && canReach(this.sim, flood, who) ? flood.stepOver(who.footprint, place) : NEVER;
      if (step !== NEVER) risk += isComing && step <= waypoint + flood.rules.speed ? ON_THE_TRACK : LATER;
      else if (flood.rules.spreads && this.danger.isFlooded(place)) risk += ON_THE_TRACK;
    }
    return risk;
  }

  isInTheWay(place: Cell, who = this.creature): boolean {
    return !this.danger.isNone && this.at(place, who) >= IN_THE_WAY;
  }
}
