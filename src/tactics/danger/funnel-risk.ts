import { Cache } from "../../cache/cache.ts";
import { legTowards, wayOf } from "../../engine/hazards/moves/choose-move.ts";
import type { Funnel } from "../../engine/setup.ts";
import type { Simulation } from "../../engine/simulation.ts";
import type { HazardState } from "../../engine/world.ts";
import { type Cell, packed, sameCell } from "../../grid/cell.ts";
import type { Grid } from "../../grid/grid.ts";
import type { Footprint } from "../../grid/shapes/footprint.ts";
import { countTouching, type Leg } from "../../grid/shapes/track.ts";
import { OffsetTable } from "../../grid/terrain/offset-table.ts";
import { MOVES_AHEAD } from "./outlook.ts";
import { IN_THE_WAY, LATER, ON_THE_TRACK } from "./zones.ts";

/** The cells that a funnel would pass if it went on as it has, and how far to either side that may be off. */
interface Heading {
  readonly cells: readonly Cell[];
  readonly error: number;
}

/** A table pays only for a funnel that is often asked about in one state. */
const ASKED_OFTEN = 300;

/** The risk from one plain funnel as it is now, which is the same for every creature that sees it. */
export class FunnelRisk {
  readonly funnel: Funnel;
  private readonly at: Cell;
  private readonly way: ReturnType<typeof wayOf>;
  /** The moves that a roll can send it on. One that follows a path has none. */
  private readonly legs: readonly Leg[];
  private readonly heading: Heading;
  private readonly tables: { body: Footprint; margin: number; risks: OffsetTable }[] = [];
  private asked = 0;

  constructor(sim: Simulation, funnel: Funnel) {
    const { grid } = funnel.footprint;
    const state = sim.world.funnels[funnel.index];
    const wind = grid.towards(sim.world.wind ?? "north");
    const way = wayOf(sim, funnel);
    const directions =
      way === "path" ? [] : way === "drift" ? [0, -1, 1].map((turns) => grid.turn(wind, turns)) : grid.directions;
    this.funnel = funnel;
    this.at = packed(state.at);
    this.way = way;
    this.legs = directions.map((direction) => legTowards(sim, funnel, direction));
    this.heading =
      way === "drift"
        ? lineOnwards(grid, grid.step(this.at, wind, -1), this.at, funnel.rules.speed * MOVES_AHEAD)
        : headingOf(funnel, state);
  }

  get bytes(): number {
    return 1000 + 64 * this.heading.cells.length;
  }

  of(body: Footprint, place: Cell, margin: number): number {
    const table = this.asked++ < ASKED_OFTEN ? undefined : this.tableFor(body, margin);
    if (!table) return this.judge(body, place, margin);
    const index = table.indexOf(this.at, place);
    if (index < 0) return 0;
    return table.get(index) ?? table.set(index, this.judge(body, place, margin));
  }

  private tableFor(body: Footprint, margin: number): OffsetTable {
    for (const table of this.tables) if (table.body === body && table.margin === margin) return table.risks;
    const { footprint, rules } = this.funnel;
    const risks = new OffsetTable(body.grid, rules.speed * MOVES_AHEAD + margin + footprint.after + body.after);
    this.tables.push({ body, margin, risks });
    known.grow(risks.bytes);
    return risks;
  }

  private judge(body: Footprint, place: Cell, margin: number): number {
    const { funnel, way, legs } = this;
    const { speed } = funnel.rules;
    const gap = funnel.footprint.gap(this.at, body, place);
    if (gap > speed * MOVES_AHEAD + margin) return 0;
    if (way === "chase") return gap <= speed + margin ? IN_THE_WAY + speed + margin - gap : 0;
    const isWandering = legs.length > 0 && way !== "drift";
    // One veer takes a drifting funnel most of a move to the side.
    const step = this.firstStepNear(body, place, margin > 0 && way === "drift" ? margin + (speed >> 1) : margin);
    const moves = legs.length > 0 && gap <= speed ? countTouching(legs, funnel.footprint, body, place) : 0;
    if (step <= speed) return ON_THE_TRACK + moves;
    const isLater = isWandering ? margin > 0 && gap <= speed + margin : step < Infinity;
    return moves > 0 ? LATER + moves : isLater ? LATER : 0;
  }

  /** The step of its heading at which the funnel first comes within a margin of a place, or else `Infinity`. */
  private firstStepNear(body: Footprint, place: Cell, margin: number): number {
    const { cells, error } = this.heading;
    for (let step = 0; step < cells.length; ) {
      // There is no doubt about where it is now.
      const away = this.funnel.footprint.gap(cells[step], body, place) - margin - (step > 0 ? error : 0);
      if (away <= 0) return step;
      // A step closes the gap by one at most, so that many steps can be passed over.
      step += Math.max(1, away - error);
    }
    return Infinity;
  }
}

const known = new Cache<FunnelRisk>({ keepsAll: true, bytesOf: ({ bytes }) => bytes });

export function riskFrom(sim: Simulation, funnel: Funnel): FunnelRisk {
  const { at, lastMove, waypoint, deflected } = sim.world.funnels[funnel.index];
  const { from, halfway } = lastMove ?? { from: at, halfway: at };
  const wind = funnel.footprint.grid.towards(sim.world.wind ?? "north").index;
  const fires = wayOf(sim, funnel) === "fire" ? sim.history.now : 0;
  const key = [
    funnel.cacheId,
    at[0],
    at[1],
    from[0],
    from[1],
    halfway[0],
    halfway[1],
    waypoint,
    Number(deflected),
    wind,
    fires,
  ];
  return known.recall(key, () => new FunnelRisk(sim, funnel));
}

function headingOf({ footprint: { grid }, rules }: Funnel, { at, lastMove }: HazardState): Heading {
  if (!lastMove || sameCell(lastMove.from, at)) return { cells: [packed(at)], error: 0 };
  const [first, second] = [grid.offset(lastMove.from, lastMove.halfway), grid.offset(lastMove.halfway, at)];
  // After a bend, only the end of the move tells where it is going.
  const hasBent = Math.abs(first.q - second.q) > 1 || Math.abs(first.r - second.r) > 1;
  const from = hasBent && !sameCell(lastMove.halfway, at) ? lastMove.halfway : lastMove.from;
  return lineOnwards(grid, from, packed(at), rules.speed * MOVES_AHEAD);
}

function lineOnwards(grid: Grid, from: Cell, at: Cell, steps: number): Heading {
  const goal = grid.step(at, grid.offset(from, at), steps);
  const cells = [at];
  while (cells.length <= steps) {
    const here = cells[cells.length - 1];
    cells.push(grid.step(here, grid.along(at, goal, here, () => true) ?? grid.directions[0]));
  }
  // A line that is no compass direction cannot be read off a few cells exactly.
  const { firstSteps, secondSteps } = grid.split(from, at);
  return { cells, error: firstSteps > 0 && secondSteps > 0 ? 1 : 0 };
}
