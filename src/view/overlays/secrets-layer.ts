import { Container, Graphics } from "pixi.js";
import type { Point } from "../../grid/cell.ts";
import { pointAlong } from "../../grid/segment.ts";
import { fillAll, pathOf, strokeAll } from "../drawing/canvas.ts";
import { includesOf, outerSides, strips } from "../drawing/outline.ts";
import { cellsNear, Tiles } from "../drawing/tiles.ts";
import { type Frame, onScreen } from "../frame.ts";
import { clamp, type Layout } from "../layout.ts";
import { INK, PAPER, SECRET } from "../palette.ts";
import { partyIn } from "../players/party-sight.ts";
import type { Placing } from "../tokens/token.ts";

/** On the GM's map: what is hidden from the players, and what the party cannot see. */
export class SecretsLayer {
  /** Its lengths are in cells. */
  readonly places = new Tiles();
  /** It is drawn in pixels. */
  readonly badges = new Container();
  private readonly pen = this.badges.addChild(new Graphics());
  private readonly layout: Layout;
  private readonly isHidden: ReturnType<typeof includesOf>;
  private readonly party: ReadonlySet<number>;

  constructor(layout: Layout) {
    this.layout = layout;
    this.isHidden = includesOf(layout.scenario.map.hidden);
    this.party = new Set(partyIn(layout));
  }

  draw(frame: Frame, placings: readonly Placing[]): void {
    if (frame.forPlayers) return;
    this.drawPlaces(frame);
    this.drawBadges(frame, placings);
  }

  private drawPlaces(frame: Frame): void {
    const { layout, isHidden } = this;
    const { grid, scenario } = layout;
    const cover = frame.shown?.cover;
    this.places.root.visible = cover !== undefined || scenario.map.hidden.length > 0;
    if (!this.places.root.visible) return;
    this.places.draw(frame, cover?.sight.key ?? "hidden", (box) => {
      const cells = cellsNear(layout, box);
      const hidden = cells.filter(isHidden);
      const unseen = cells.filter((cell) => cover && cover.at(cell) !== "clear" && !isHidden(cell));
      return {
        key: hidden.length + unseen.length > 0 ? `${hidden.length} ${unseen}` : "",
        paint(brush) {
          fillAll(brush, `${INK}38`, strips(grid, unseen));
          const shape = strips(grid, hidden);
          fillAll(brush, `${SECRET}33`, shape);
          strokeAll(brush, SECRET, 0.09, outerSides(grid, hidden, isHidden));
          brush.clip(pathOf(shape));
          const [first, drop] = [Math.floor(box.x + box.y), Math.ceil(box.height) + 1];
          const hatching = Array.from({ length: hidden.length > 0 ? 2 * drop + 1 : 0 }, (_, i) => ({
            from: { x: first + i - box.y, y: box.y },
            to: { x: first + i - box.y - drop, y: box.y + drop },
          }));
          strokeAll(brush, `${SECRET}aa`, 0.07, hatching);
        },
      };
    });
  }

  private drawBadges(frame: Frame, placings: readonly Placing[]): void {
    const { pose, shown, editing, toScreen, camera } = frame;
    const { map, creatures, hazards } = this.layout.scenario;
    const size = clamp(camera.scale * 0.26, 6.5, 11);
    const mark = (at: Point, isHidden: boolean | undefined, isUnseen = false): void => {
      if ((isHidden || isUnseen) && onScreen(at, frame.screen, size)) drawBadge(this.pen, at, size, isHidden === true);
    };
    this.pen.clear();
    for (const [i, { at, radius }] of placings.entries()) {
      const isThere = pose.creatures[i].status !== "absent";
      if (this.party.has(i) || !(isThere || editing)) continue;
      mark({ x: at.x + radius * 0.6, y: at.y - radius * 0.6 }, creatures[i].hidden, shown?.creatures[i] === false);
    }
    for (const [i, { point, presence, warning }] of pose.funnels.entries())
      if (editing || presence + warning > 0) mark(toScreen(point), hazards[i].hidden, shown?.hazards[i] === false);
    for (const [i, { hidden }] of map.objects.entries())
      if (hidden)
        mark(toScreen(this.layout.objects[i].middle((pose.toppled.get(i) ?? pose.world.objects[i]).at)), true);
    for (const { line, hidden } of map.doors) if (hidden) mark(toScreen(pointAlong(line, 0.5)), true);
    for (const { at, hidden } of map.labels) if (hidden) mark(toScreen({ x: at.x, y: at.y - 18 / camera.scale }), true);
  }
}

/** An eye that is struck through: on a square for what the GM hides, and on a disc for what is only out of sight. */
function drawBadge(pen: Graphics, { x, y }: Point, size: number, isHidden: boolean): void {
  const color = isHidden ? INK : PAPER;
  if (isHidden) pen.roundRect(x - size, y - size, 2 * size, 2 * size, 2).fill(SECRET);
  else pen.circle(x, y, size).fill(INK);
  pen.stroke({ color, width: 1 });
  const [across, up] = [size * 0.72, size * 0.8];
  pen
    .moveTo(x - across, y)
    .quadraticCurveTo(x, y - up, x + across, y)
    .quadraticCurveTo(x, y + up, x - across, y)
    .moveTo(x - size * 0.55, y + size * 0.55)
    .lineTo(x + size * 0.55, y - size * 0.55)
    .stroke({ color, width: 1.3, cap: "round", join: "round" });
}
