import { Cache } from "../../cache/cache.ts";
import { idOf, newId } from "../../cache/ids.ts";
import { legTowards, wayOf } from "../../engine/hazards/moves/choose-move.ts";
import type { Funnel } from "../../engine/setup.ts";
import type { Simulation } from "../../engine/simulation.ts";
import type { Cell } from "../../grid/cell.ts";
import type { Footprint } from "../../grid/shapes/footprint.ts";
import { countTouching, type Leg } from "../../grid/shapes/track.ts";
import { OffsetTable } from "../../grid/terrain/offset-table.ts";

/** For each place around a funnel, how many of its straight moves would sweep a body there. It is the same wherever the moves are as long. */
export class Sweeps {
  readonly id = newId();
  private readonly legs: readonly Leg[];
  private readonly funnel: Footprint;
  private readonly body: Footprint;
  private readonly counts: OffsetTable;

  constructor(legs: readonly Leg[], funnel: Footprint, body: Footprint) {
    this.legs = legs;
    this.funnel = funnel;
    this.body = body;
    this.counts = new OffsetTable(body.grid, Math.max(...legs.map(({ steps }) => steps)) + funnel.after + body.after);
  }

  get bytes(): number {
    return this.counts.bytes;
  }

  /** `from` is where the funnel is. */
  over(from: Cell, place: Cell): number {
    const { counts, legs, body } = this;
    const index = counts.indexOf(from, place);
    if (index < 0) return 0;
    return (
      counts.get(index) ??
      counts.set(
        index,
        countTouching(legs, this.funnel, body, body.grid.step(legs[0].from, body.grid.offset(from, place))),
      )
    );
  }
}

const byPlace = new Cache<Sweeps>({ keepsAll: true });
const byLengths = new Cache<Sweeps>({ keepsAll: true, bytesOf: ({ bytes }) => bytes });

/** Of its moves in every direction, from where it is now. */
export function sweepsOf(sim: Simulation, funnel: Funnel, body: Footprint): Sweeps {
  const { at } = sim.world.funnels[funnel.index];
  const { grid, size } = funnel.footprint;
  const fires = wayOf(sim, funnel) === "fire" ? sim.history.now : 0;
  return byPlace.recall([funnel.cacheId, body.size, at[0], at[1], fires], () => {
    const legs = grid.directions.map((direction) => legTowards(sim, funnel, direction));
    const key = [idOf(grid), size, body.size];
    for (const { steps } of legs) key.push(steps);
    return byLengths.recall(key, () => new Sweeps(legs, funnel.footprint, body));
  });
}
