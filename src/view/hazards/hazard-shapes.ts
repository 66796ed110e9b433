import type { Situation } from "../../engine/simulation.ts";
import { rangeBetween } from "../../engine/space/distance.ts";
import type { Cell } from "../../grid/cell.ts";
import { keyOfCell } from "../../grid/shapes/cell-set.ts";
import { channelOf } from "../../scenario/compile/flood.ts";
import type { Layout } from "../layout.ts";
import { groundKey } from "../playback/damage.ts";
import { type Pose, worldAt } from "../playback/pose.ts";
import { situationOf } from "../playback/situation.ts";
import { cellsAt } from "./extents.ts";
import { isShaped, type Place } from "./places.ts";
import { Shape } from "./shape.ts";
import { type Morph, still } from "./spots.ts";
import { cellsOfTrail } from "./trail-changes.ts";

/** Enough for its cells, its trail and its reach, each before and after a step, and a few more. */
const MOST_KEPT = 10;

/** The shapes of one hazard: its own cells, its trail and its reach. The last few are cached. */
export class HazardShapes {
  private readonly layout: Layout;
  private readonly index: number;
  /** The one that was asked for longest ago is first. */
  private readonly kept: { key: readonly unknown[]; shape: Shape }[] = [];

  private length: number | undefined;

  constructor(layout: Layout, index: number) {
    this.layout = layout;
    this.index = index;
  }

  body(pose: Pose): Morph {
    const funnel = pose.funnels[this.index];
    const from = this.at(pose, funnel);
    return { from, to: funnel.next ? this.at(pose, funnel.next) : from, share: funnel.share };
  }

  /** Where it is to come. For a flood, that is all of its channel. */
  ahead(pose: Pose): Morph {
    const { scenario } = this.layout;
    const hazard = scenario.hazards[this.index];
    if (hazard.type !== "flood") return this.body(pose);
    this.length ??= channelOf(hazard, scenario.map).length;
    return still(this.at(pose, { ...pose.funnels[this.index], cells: null, front: this.length - 1 }));
  }

  at({ world }: Pose, place: Place): Shape {
    const { layout, index } = this;
    const hazard = layout.scenario.hazards[index];
    const isFlood = hazard.type === "flood";
    const key = [place.cells ?? (isShaped(hazard) && world), ...place.at, isFlood && place.front];
    // A flood's cells stay where they are, while any other hazard's slide along with it.
    return this.known(
      key,
      () => new Shape(layout.grid, cellsAt(layout, world, index, place), isFlood ? undefined : place.at),
    );
  }

  trail(pose: Pose): Morph | undefined {
    const { trail } = pose.funnels[this.index];
    const { patches, changes, share } = trail;
    if (patches.length + changes.length === 0) return undefined;
    const after = (count: number): Shape =>
      this.known([changes[count - 1] ?? patches], () => new Shape(this.layout.grid, cellsOfTrail(trail, count)));
    const from = after(changes.length - (share < 1 ? 1 : 0));
    // New cells are there before the hazard slides off them, so that no gap shows.
    return { from, to: after(changes.length), share: changes.at(-1)?.fades ? share : Math.min(1, share * 4) };
  }

  /** The cells in which it pulls, and its own. */
  reach(pose: Pose, { from, to, share }: Morph): Morph | undefined {
    const { reach, stopsAtWalls } = this.layout.scenario.hazards[this.index].rules;
    if (!reach) return undefined;
    const around = (shape: Shape): Shape =>
      this.known([shape, stopsAtWalls && groundKey(pose) + pose.doors], () => {
        const cells = cellsInReach(situationOf(this.layout, worldAt(pose)), shape, reach, stopsAtWalls);
        return new Shape(shape.grid, cells, shape.anchor);
      });
    return { from: around(from), to: around(to), share };
  }

  private known(key: readonly unknown[], make: () => Shape): Shape {
    const { kept } = this;
    const index = kept.findIndex((one) => one.key.length === key.length && one.key.every((part, i) => part === key[i]));
    const [entry] = index < 0 ? [{ key, shape: make() }] : kept.splice(index, 1);
    if (kept.push(entry) > MOST_KEPT) kept.shift();
    return entry.shape;
  }
}

/** As in the rules, a cell is measured from the hazard's closest. */
function cellsInReach({ setup, world }: Situation, shape: Shape, reach: number, stopsAtWalls = false): Cell[] {
  const { grid, shots } = setup.terrain;
  const closest = new Map<number, { cell: Cell; edge: Cell }>();
  const queue = shape.rim.map((cell) => ({ cell, edge: cell }));
  for (const { cell: from, edge } of queue)
    for (const cell of grid.neighbours(from)) {
      if (grid.steps(edge, cell) > reach || shape.has(cell)) continue;
      const best = closest.get(keyOfCell(cell))?.edge;
      const further = best ? grid.distanceSquared(edge, cell) - grid.distanceSquared(best, cell) : -1;
      if (best && (further || keyOfCell(edge) - keyOfCell(best)) >= 0) continue;
      closest.set(keyOfCell(cell), { cell, edge });
      queue.push({ cell, edge });
    }
  const reached = [...closest.values()].filter(
    ({ cell, edge }) => rangeBetween(setup, edge, cell) <= reach && (!stopsAtWalls || shots.joins(edge, cell, world)),
  );
  return [...shape.cells, ...reached.map(({ cell }) => cell)];
}
