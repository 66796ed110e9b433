import type { Creature } from "../../engine/setup.ts";
import type { Simulation } from "../../engine/simulation.ts";
import { isWithinRope, ropedTo } from "../../engine/space/ropes.ts";
import { type Cell, sameCell } from "../../grid/cell.ts";
import type { Arrangement } from "../../scenario/variants/arrangement.ts";
import type { TacticId } from "../../tactics/index.ts";
import type { Member } from "./members.ts";

export interface Choice {
  readonly at: Cell;
  readonly tactic: TacticId;
}

/** A choice for each member, in their order. */
export type Plan = readonly Choice[];

export const keyOf = ({ at, tactic }: Choice): string => `${at} ${tactic}`;
export const planKey = (plan: Plan): string => plan.map(keyOf).join();

/** Makes plans in which nobody overlaps another and no rope is overstretched. */
export class Planner {
  readonly sim: Simulation;
  readonly members: readonly Member[];
  /** The plan that changes nothing. */
  readonly own: Plan;
  /** By member, those to whom its rope reaches now. */
  private readonly partners: readonly (readonly Creature[])[];

  constructor(sim: Simulation, members: readonly Member[]) {
    this.sim = sim;
    this.members = members;
    this.own = members.map(({ home, tactics }) => ({ at: home, tactic: tactics[0] }));
    this.partners = members.map(({ creature }) =>
      this.isPresent(creature)
        ? ropedTo(sim, creature).filter((other) => this.isPresent(other) && isWithinRope(sim, creature, other))
        : [],
    );
  }

  arrangementOf(plan: Plan): Arrangement {
    const creatures = this.members.flatMap(({ creature: { index }, home, tactics, round }, m) => {
      const { at, tactic } = plan[m];
      const move = !sameCell(at, home) && (round === undefined ? { at } : { walk: { round, to: at } });
      return move || tactic !== tactics[0] ? [{ index, ...move, ...(tactic !== tactics[0] && { tactic }) }] : [];
    });
    return { creatures };
  }

  /** The members who leave no room for this one there, or whose rope does not reach. Any other creature is -1. */
  inTheWay(plan: Plan, m: number, at: Cell): number[] {
    const { creature, home } = this.members[m];
    const { sim, members } = this;
    const overlapping = members.flatMap(({ creature: other, home: theirs }, i) => {
      // Where the scenario has them is never a clash, though one may be carrying the other.
      const isAsItWas = sameCell(at, home) && sameCell(plan[i].at, theirs);
      const isThere = i !== m && !isAsItWas && this.isPresent(other) && this.isPresent(creature);
      return isThere && creature.footprint.overlaps(at, other.footprint, plan[i].at) ? [i] : [];
    });
    const stretched = this.partners[m].flatMap((other) => {
      const i = members.findIndex((member) => member.creature === other);
      const theirs = plan[i]?.at ?? sim.world.creatures[other.index].at;
      return creature.footprint.gap(at, other.footprint, theirs) > sim.setup.rules.ropeLength ? [i] : [];
    });
    return [...new Set([...overlapping, ...stretched])];
  }

  /** The plan with one choice changed, if that leaves everyone room. */
  with(plan: Plan, m: number, choice: Choice): Plan | undefined {
    return this.inTheWay(plan, m, choice.at).length === 0 ? plan.with(m, choice) : undefined;
  }

  /** The same, but one who is in the way takes the first of its `fallbacks` that fits, or else the nearest place that does. */
  displacing(plan: Plan, m: number, choice: Choice, fallbacks: (other: number) => readonly Choice[]): Plan | undefined {
    let changed: Plan | undefined = plan.with(m, choice);
    for (const other of this.inTheWay(plan, m, choice.at)) {
      if (other < 0 || !changed) return undefined;
      const now: Plan = changed;
      const fallback = fallbacks(other).find(({ at }) => this.inTheWay(now, other, at).length === 0);
      changed = fallback ? now.with(other, fallback) : this.nearTo(now, other, plan[other].at);
    }
    return changed;
  }

  /** Everyone takes the free place that is nearest to where it is wanted. */
  towards(plan: Plan, wanted: (member: Member) => Cell): Plan {
    return this.members.reduce((now, member, m) => this.nearTo(now, m, wanted(member)) ?? now, plan);
  }

  private nearTo(plan: Plan, m: number, wanted: Cell): Plan | undefined {
    const { home, places } = this.members[m];
    const { grid } = this.sim.setup.terrain;
    let [best, least]: [Cell | undefined, number] = [undefined, Infinity];
    for (const { at } of [{ at: home }, ...places]) {
      const gap = grid.distanceSquared(at, wanted);
      if (gap < least && this.inTheWay(plan, m, at).length === 0) [best, least] = [at, gap];
    }
    return best && plan.with(m, { ...plan[m], at: best });
  }

  private isPresent({ index }: Creature): boolean {
    return this.sim.world.creatures[index].status !== "absent";
  }
}
