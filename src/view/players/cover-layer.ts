import { boxOver, overlap } from "../drawing/box.ts";
import { DETAILED_FROM } from "../drawing/patch.ts";
import { cellsNear, Tiles } from "../drawing/tiles.ts";
import type { Frame } from "../frame.ts";
import type { Layout } from "../layout.ts";
import { keyOfPieces, type Piece, piecesByBuilding } from "../map/paint-walls.ts";
import { damageIn } from "../playback/damage.ts";
import { paintCover } from "./paint-cover.ts";

const LETTERS = { clear: "c", dim: "s", roof: "r", lid: "l", dark: "d" };

/** Roofs, and the dark, over all that the players may not see. Its lengths are in cells. */
export class CoverLayer {
  readonly tiles = new Tiles();
  private readonly layout: Layout;
  private readonly openings: readonly Piece[];

  constructor(layout: Layout) {
    const pieces = layout.forPlayers ? [...piecesByBuilding(layout).values()].flat() : [];
    this.layout = layout;
    this.openings = pieces.filter(({ kind }) => kind === "door" || kind === "window");
  }

  draw(frame: Frame): void {
    const { layout } = this;
    const { cover, pose } = frame;
    if (!cover) return;
    const damage = damageIn(layout.scenario.map, pose);
    this.tiles.draw(frame, cover.sight.key, (box, scale) => {
      const scene = { layout, damage, doors: pose.doors, isDetailed: scale >= DETAILED_FROM };
      const cells = cellsNear(layout, box);
      const openings = this.openings.filter(
        (one) => one.kind !== "block" && overlap(boxOver([one.line.from, one.line.to], 1), box) > 0,
      );
      const coverings = cells.map((cell) => LETTERS[cover.at(cell)] + (damage.isRoofless(cell) ? "t" : "")).join("");
      return {
        key: /[srld]/.test(coverings) ? coverings + keyOfPieces(openings, scene) : "",
        paint: (brush) => paintCover(brush, scene, cover, cells, openings),
      };
    });
  }
}
