import { isMarked } from "../../engine/ground/state.ts";
import { type Cell, inArea, mapArea, sameCell } from "../../grid/cell.ts";
import { keyOfCell } from "../../grid/shapes/cell-set.ts";
import type { Layout } from "../layout.ts";
import type { Pose } from "../playback/pose.ts";
import { type Interior, type Interiors, interiorsOf } from "./interiors.ts";
import { PartySight, partyIn } from "./party-sight.ts";

/**
 * What lies over a cell on the players' map. Open ground that is out of sight is `dim`: the land shows, but nobody on
 * it. Nothing shows through a `roof`, a cellar's `lid` or the `dark`.
 */
export type Covering = "clear" | "dim" | "roof" | "lid" | "dark";

/** A wall shows as much as the plainest cell beside it. */
const PLAINEST_FIRST = ["clear", "dim", "roof"] as const;

/** What the players see of the ground at one instant. Each cell is worked out when it is first asked about. */
export class Cover {
  readonly sight: PartySight;
  readonly interiors: Interiors;
  private readonly layout: Layout;
  /** The interiors and cellars that one of the party is in. */
  private readonly entered: ReadonlySet<Interior | readonly Cell[] | undefined>;
  private readonly coverings = new Map<number, Covering>();
  private readonly roofs = new Map<Interior, { isInSight: boolean; isTorn: boolean }>();

  constructor(layout: Layout, pose: Pose, sight: PartySight) {
    const interiors = interiorsOf(layout);
    // One whom a funnel carries over a house is not in it.
    const inside = partyIn(layout).filter((i) => pose.creatures[i].status !== "absent" && !pose.creatures[i].grip);
    const cells = inside.flatMap((i) => layout.creatures[i].footprint.cells(pose.creatures[i].at));
    this.layout = layout;
    this.sight = sight;
    this.interiors = interiors;
    this.entered = new Set(cells.flatMap((cell) => [interiors.at(cell), interiors.cellarAt(cell)]));
  }

  at(cell: Cell): Covering {
    if (!inArea(cell, mapArea(this.layout.scenario.map))) return this.isInSight(cell) ? "clear" : this.unseen(cell);
    const covering = this.coverings.get(keyOfCell(cell)) ?? this.find(cell);
    this.coverings.set(keyOfCell(cell), covering);
    return covering;
  }

  /** Whether nothing that is in a cell may show. */
  isOpaque(cell: Cell): boolean {
    const covering = this.at(cell);
    return covering !== "clear" && covering !== "dim";
  }

  isInSight(cell: Cell): boolean {
    return !this.isConcealed(cell) && this.sight.sees(cell);
  }

  /** A place that the GM hides, or a cellar that none of the party is in. No line of sight shows what is there. */
  isConcealed(cell: Cell): boolean {
    const cellar = this.interiors.cellarAt(cell);
    return this.interiors.isHidden(cell) || (cellar !== undefined && !this.entered.has(cellar));
  }

  /**
   * The rules see through a window from any distance, and a token in the middle of a closed house would look like a
   * leak. So a roof that is still on shows only one who is at its edge, or to one who stands at the wall and looks in.
   */
  letsThrough(eye: Cell, cell: Cell): boolean {
    const interior = this.interiors.at(cell);
    if (!interior || this.at(cell) !== "roof") return true;
    const isAtEdge = this.layout.grid.neighbours(cell).some((next) => !this.isOpaque(next));
    return isAtEdge || interior.around.some((outside) => sameCell(outside, eye));
  }

  private find(cell: Cell): Covering {
    const { interiors } = this;
    if (interiors.isHidden(cell)) return "dark";
    if (!interiors.isWall(cell)) return this.overFloor(cell);
    const floor = this.layout.grid.neighbours(cell).filter((next) => !interiors.isWall(next));
    if (floor.length === 0) return interiors.at(cell) ? this.overFloor(cell) : "dark";
    const around = floor.map((next) => this.at(next));
    return PLAINEST_FIRST.find((covering) => around.includes(covering)) ?? "dark";
  }

  private overFloor(cell: Cell): Covering {
    const { interiors, entered, sight } = this;
    const [interior, cellar] = [interiors.at(cell), interiors.cellarAt(cell)];
    const isTorn = !cellar && isMarked(sight.situation, "roofless", cell);
    const roof = interior && !entered.has(interior) && !isTorn ? this.roofOf(interior) : undefined;
    if (roof && !(cellar && roof.isTorn)) return roof.isInSight ? "roof" : "dark";
    const isSeen = sight.sees(cell);
    const floor = isSeen ? "clear" : isTorn || roof?.isTorn ? "dim" : interior ? "dark" : this.unseen(cell);
    return cellar && !entered.has(cellar) && floor !== "dark" ? "lid" : floor;
  }

  /** A picture can show a secret anywhere, walled in or not. */
  private unseen(cell: Cell): Covering {
    return this.layout.scenario.map.picture?.image || this.interiors.isEnclosed(cell) ? "dark" : "dim";
  }

  private roofOf(interior: Interior): { isInSight: boolean; isTorn: boolean } {
    const roof = this.roofs.get(interior) ?? {
      isInSight: interior.around.some((cell) => this.unseen(cell) === "dim" || this.sight.sees(cell)),
      isTorn: interior.cells.some((cell) => isMarked(this.sight.situation, "roofless", cell)),
    };
    this.roofs.set(interior, roof);
    return roof;
  }
}

/** The last one for each layout. Most frames share theirs with the frame before. */
const latest = new WeakMap<Layout, Cover>();

export function coverAt(layout: Layout, pose: Pose): Cover {
  const before = latest.get(layout);
  const sight = PartySight.at(layout, pose, before?.sight);
  const cover = sight === before?.sight ? before : new Cover(layout, pose, sight);
  latest.set(layout, cover);
  return cover;
}
