import { isInPlay } from "../../engine/world.ts";
import { type Cell, cellNumber, type Point } from "../../grid/cell.ts";
import type { BuildKind } from "../../rules/ruleset.ts";
import { type Box, boxAround, overlap } from "../drawing/box.ts";
import { type Brush, glow } from "../drawing/canvas.ts";
import { includesOf } from "../drawing/outline.ts";
import { DETAILED_FROM, type Patch, type Scene } from "../drawing/patch.ts";
import { type Content, cellsNear, Tiles } from "../drawing/tiles.ts";
import type { Frame } from "../frame.ts";
import type { Layout } from "../layout.ts";
import { damageIn, groundKey } from "../playback/damage.ts";
import { roofPatches } from "./paint-roofs.ts";
import { paintRubble } from "./paint-rubble.ts";
import { wallPatches } from "./paint-walls.ts";

/** Cells of the room that are seen around a creature under a roof. */
const CUTAWAY = 1.7;
/** How much of a roof is left while the GM has to see all that is beneath it. */
const SEE_THROUGH = 0.3;

interface Cutaway extends Point {
  readonly radius: number;
}

/** Walls and rubble, and the roofs above them. Its lengths are in cells. */
export class BuildingLayer {
  readonly walls = new Tiles();
  readonly roofs = new Tiles();
  private readonly layout: Layout;
  private readonly patches: Record<"walls" | "roofs", Patch[]>;
  private readonly isRoofed: (cell: Cell) => boolean;
  private looks: Map<number, BuildKind["look"]> | undefined;

  constructor(layout: Layout) {
    this.layout = layout;
    // These roofs show the rooms beneath them, so the players' are painted with their cover instead.
    this.patches = { walls: wallPatches(layout), roofs: layout.forPlayers ? [] : roofPatches(layout) };
    const { roofs, picture } = layout.scenario.map;
    this.isRoofed = includesOf(this.patches.roofs.length > 0 && !picture?.image ? roofs : []);
  }

  draw(frame: Frame): void {
    const { layout } = this;
    const { pose, cover } = frame;
    const damage = damageIn(layout.scenario.map, pose);
    const sceneAt = (scale: number): Scene => ({
      layout,
      damage,
      doors: pose.doors,
      isDetailed: scale >= DETAILED_FROM,
      isCovered: cover && ((cell) => cover.isOpaque(cell)),
    });
    const version = `${groundKey(pose)} ${pose.doors} ${cover?.sight.key}`;
    this.walls.draw(frame, version, (box, scale) => this.wallsIn(box, sceneAt(scale)));

    const indoors = [...pose.creatures.entries()].filter(
      ([, one]) => isInPlay(one) && one.grip === 0 && this.isRoofed(one.at) && !damage.isRoofless(one.at),
    );
    const cutaways = indoors.map(([i, { point }]) => ({ ...point, radius: layout.creatures[i].radius + CUTAWAY }));
    this.roofs.draw(frame, version + JSON.stringify(cutaways), (box, scale) =>
      this.roofsIn(box, sceneAt(scale), cutaways),
    );
    const isWatched = indoors.some(([i]) => [frame.selected, frame.acting].includes(layout.scenario.creatures[i].id));
    const isPlanning = frame.underRoofs || frame.editing || frame.danger || frame.sketch || isWatched;
    this.roofs.root.alpha = isPlanning && !layout.scenario.map.picture?.image ? SEE_THROUGH : 1;
  }

  destroy(): void {
    this.walls.destroy();
    this.roofs.destroy();
  }

  private wallsIn(box: Box, scene: Scene): Content {
    const rubble = cellsNear(this.layout, box).filter(scene.damage.hasRubble);
    const walls = contentOf(this.patches.walls, box, scene);
    return {
      key: walls.key + rubble.join(),
      paint: (brush) => {
        paintRubble(brush, scene, rubble, (cell) => this.lookAt(cell));
        walls.paint(brush);
      },
    };
  }

  private roofsIn(box: Box, scene: Scene, all: readonly Cutaway[]): Content {
    const roofs = contentOf(this.patches.roofs, box, scene);
    const cutaways = all.filter((one) => overlap(boxAround(one, one.radius), box) > 0);
    return {
      key: roofs.key && roofs.key + JSON.stringify(cutaways),
      paint: (brush) => {
        roofs.paint(brush);
        brush.globalCompositeOperation = "destination-out";
        for (const { x, y, radius } of cutaways) glow(brush, "#000000", x, y, radius, 0.86);
      },
    };
  }

  /** Of the building that a cell is in or beside. */
  private lookAt(cell: Cell): BuildKind["look"] | undefined {
    const { grid, scenario } = this.layout;
    const { map } = scenario;
    this.looks ??= new Map(
      map.buildings.flatMap(({ cells, rules }) =>
        rules.fence ? [] : cells.map((one) => [cellNumber(map, one), rules.look] as const),
      ),
    );
    return [cell, ...grid.neighbours(cell)].map((one) => this.looks?.get(cellNumber(map, one))).find(Boolean);
  }
}

function contentOf(all: readonly Patch[], box: Box, scene: Scene): Content {
  const patches = all.filter((patch) => overlap(patch.box, box) > 0);
  return {
    key: patches.map((patch) => patch.key(scene)).join(),
    paint: (brush: Brush) => {
      for (const patch of patches) patch.paint(brush, scene);
    },
  };
}
