import { isMarked } from "../../engine/ground/state.ts";
import type { Cell } from "../../grid/cell.ts";
import type { Layout } from "../layout.ts";
import type { Pose } from "../playback/pose.ts";
import { Cover, type Covering } from "../players/cover.ts";

/** The players' cover without its fog, which another tool works out for itself as the tokens move. */
export class MapCover extends Cover {
  /** As it is on the players' screen. */
  private readonly screen: Cover;
  private readonly hasRoofs: boolean;

  constructor(layout: Layout, pose: Pose, screen: Cover, underRoofs: boolean) {
    super(layout, pose, screen.sight);
    this.screen = screen;
    // A map's own picture is not painted over.
    this.hasRoofs = !underRoofs && !layout.scenario.map.picture?.image;
  }

  override at(cell: Cell): Covering {
    const { interiors, sight } = this;
    if (interiors.isHidden(cell)) return "dark";
    const covering = this.hasRoofs ? this.screen.at(cell) : "clear";
    if (covering !== "dark") return covering === "dim" ? "clear" : covering;
    if (interiors.at(cell) && !isMarked(sight.situation, "roofless", cell)) return "roof";
    return this.isConcealed(cell) ? "lid" : "clear";
  }

  /** The map shows the place, but the players could not know what has happened there. */
  isOutOfSight(cell: Cell): boolean {
    return this.screen.isOpaque(cell) && !this.isOpaque(cell);
  }
}
