import { Graphics } from "pixi.js";
import { seesCell } from "../../engine/space/sight.ts";
import { cellsIn, clampTo, mapArea } from "../../grid/cell.ts";
import { flat } from "../drawing/pixi.ts";
import type { Frame } from "../frame.ts";
import type { Layout } from "../layout.ts";
import { INK } from "../palette.ts";
import { worldAt } from "../playback/pose.ts";
import { situationOf } from "../playback/situation.ts";
import { sightKey } from "../players/party-sight.ts";

/** Further from the creature than this, the map is left unshaded. */
const REACH = 60;

/** Shades the cells that the selected creature cannot see. Its lengths are in cells. */
export class SightLayer {
  readonly root = new Graphics();
  private readonly layout: Layout;
  private drawn = "";

  constructor(layout: Layout) {
    this.layout = layout;
  }

  draw({ pose, selected, editing, danger, safety }: Frame): void {
    const { scenario, grid } = this.layout;
    const index = scenario.creatures.findIndex(({ id }) => id === selected);
    const viewer = pose.creatures[index];
    // Shading would change the colours that the danger map and the safety map are read by.
    const key =
      viewer?.status === "up" && !editing && !danger && !safety
        ? [index, viewer.at, Math.round(viewer.altitude), sightKey(this.layout, pose)].join()
        : "";
    if (key === this.drawn) return;
    this.drawn = key;
    this.root.clear();
    if (!key) return;
    const situation = situationOf(this.layout, worldAt(pose));
    const [x, y] = viewer.at;
    const area = mapArea(scenario.map);
    const near = cellsIn({ from: clampTo([x - REACH, y - REACH], area), to: clampTo([x + REACH, y + REACH], area) });
    for (const cell of near) {
      if (!seesCell(situation, situation.setup.creatures[index], cell))
        this.root.poly(flat(grid.corners(cell))).fill({ color: INK, alpha: 0.55 });
    }
  }
}
