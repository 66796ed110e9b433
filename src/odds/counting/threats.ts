import { whySpared } from "../../engine/hazards/meetings/spared.ts";
import { canReach } from "../../engine/hazards/shapes/water.ts";
import type { Creature, Hazard, Setup } from "../../engine/setup.ts";
import type { Situation } from "../../engine/simulation.ts";
import { isInPlay, type World } from "../../engine/world.ts";
import { type Cell, cellsIn } from "../../grid/cell.ts";
import { keyOfCell } from "../../grid/shapes/cell-set.ts";
import type { Sweep } from "../../grid/shapes/sweep.ts";

/** A hazard that comes within this many cells of a creature has threatened it. */
export const THREAT_RANGE = 2;

/** Cells that stay where they are, such as a building's, and how near a hazard has to come to them. */
export interface Site {
  readonly id: string;
  readonly cells: readonly Cell[];
  readonly range: number;
}

/** Notes whom the hazards come close to, and whose starting places they cross: those who had to move or be lucky. */
export class Threats {
  /** By creature, for the fight being played. */
  readonly isThreatened: Uint8Array;
  /** The ids of the watched sites that a hazard has come to. */
  readonly reached = new Set<string>();
  private readonly setup: Setup;
  private readonly watched = new Set<string>();
  /** By the key of each cell that is in range of any. */
  private readonly sites = new Map<number, Set<string>>();
  private starts: Cell[] = [];

  constructor(setup: Setup) {
    this.setup = setup;
    this.isThreatened = new Uint8Array(setup.creatures.length);
  }

  watch({ id, cells, range }: Site): void {
    if (this.watched.has(id)) return;
    this.watched.add(id);
    for (const [x, y] of cells)
      for (const cell of cellsIn({ from: [x - range, y - range], to: [x + range, y + range] }))
        if (this.setup.terrain.grid.steps([x, y], cell) <= range)
          this.sites.set(keyOfCell(cell), (this.sites.get(keyOfCell(cell)) ?? new Set<string>()).add(id));
  }

  fightBegins({ creatures }: World): void {
    this.reached.clear();
    this.isThreatened.fill(0);
    this.starts = creatures.map(({ at }) => at);
  }

  swept(hazard: Hazard, sweep: Pick<Sweep, "forEachCell">, world: World): void {
    const { setup, isThreatened, starts } = this;
    const { singleCell, shots } = setup.terrain;
    if (this.reached.size < this.watched.size)
      sweep.forEachCell((x, y) => {
        for (const id of this.sites.get(keyOfCell([x, y])) ?? []) this.reached.add(id);
      });
    const places: { creature: Creature; at: Cell; range: number }[] = [];
    for (const creature of setup.creatures) {
      const state = world.creatures[creature.index];
      if (isThreatened[creature.index] || !isInPlay(state)) continue;
      places.push({ creature, at: state.at, range: THREAT_RANGE });
      if (state.at !== starts[creature.index]) places.push({ creature, at: starts[creature.index], range: 0 });
    }
    const exposed = places.filter(({ creature, at }) => canHarm({ setup, world }, hazard, creature, at));
    if (exposed.length === 0) return;
    sweep.forEachCell((x, y) => {
      for (const { creature, at, range } of exposed) {
        const { footprint, index } = creature;
        const far = range + footprint.after + 1;
        if (Math.abs(x - at[0]) > far || Math.abs(y - at[1]) > far || isThreatened[index]) continue;
        const cell: Cell = [x, y];
        if (singleCell.gap(cell, footprint, at) > range) continue;
        if (!hazard.rules.stopsAtWalls || shots.joins(cell, footprint.closestCell(at, cell), world))
          isThreatened[index] = 1;
      }
    });
  }
}

function canHarm(situation: Situation, hazard: Hazard, creature: Creature, at: Cell): boolean {
  if (hazard.type === "flood") return canReach(situation, hazard, creature);
  // One who has saved against it was in its way.
  return (whySpared(situation, hazard, creature, at) ?? "weathered") === "weathered";
}
