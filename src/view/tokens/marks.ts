import { Container, Graphics, type Text } from "pixi.js";
import type { Point } from "../../grid/cell.ts";
import { blob } from "../drawing/canvas.ts";
import { flat, lettering } from "../drawing/pixi.ts";
import { INK, MATERIALS, PAPER } from "../palette.ts";

/** An arrowhead and a number of cells, at a token's shoulder. It is drawn in pixels. */
export class AltitudeMark extends Container {
  private readonly pill = this.addChild(new Graphics());
  private readonly figure: Text = this.addChild(lettering(11, { stroke: undefined, fill: INK }));

  draw(altitude: number, { x, y }: Point, radius: number): void {
    const text = String(Math.round(altitude));
    if (this.figure.text !== text) {
      this.figure.text = text;
      const width = Math.ceil(this.figure.width) + 17;
      this.figure.x = -4 - this.figure.width / 2;
      this.pill.clear().roundRect(-width, -7.5, width, 15, 7.5).fill(PAPER).stroke({ color: INK, width: 1.5 });
      this.pill.poly([4 - width, 3.5, 8 - width, -4, 12 - width, 3.5]).fill(INK);
    }
    this.position.set(Math.round(x - radius * 0.45), Math.round(y - radius * 0.9));
  }
}

/** From the ground up to a token, so that its cell is plain. */
export function drawStalk(pen: Graphics, ground: Point, at: Point, radius: number): void {
  for (const [color, width] of [
    [INK, 4],
    [PAPER, 1.5],
  ] as const)
    pen
      .ellipse(ground.x, ground.y + radius * 0.3, radius * 0.6, radius * 0.28)
      .moveTo(ground.x, ground.y + radius * 0.3)
      .lineTo(at.x, at.y)
      .stroke({ color, width });
}

/** Two arms around whatever it holds on to. */
export function drawArms(pen: Graphics, at: Point, radius: number, to: Point, colour: string): void {
  const length = Math.hypot(to.x - at.x, to.y - at.y) || 1;
  const [dx, dy] = [((at.y - to.y) / length) * radius, ((to.x - at.x) / length) * radius];
  for (const [color, width] of [
    [INK, 0.5],
    [PAPER, 0.36],
    [colour, 0.18],
  ] as const) {
    for (const side of [-1, 1])
      pen
        .moveTo(at.x + dx * side * 0.7, at.y + dy * side * 0.7)
        .quadraticCurveTo(
          to.x + dx * side * 1.1,
          to.y + dy * side * 1.1,
          to.x + dx * side * 0.2,
          to.y + dy * side * 0.2,
        );
    pen.stroke({ color, width: radius * width, cap: "round" });
  }
}

/** Stones and beams over the lower part of a token of this radius. */
export function heapOver(radius: number): Graphics {
  const heap = new Graphics();
  const rim = { color: INK, width: radius / 11, join: "round" } as const;
  for (const [i, [x, y]] of [
    [-0.85, 0.3],
    [0.85, 0.35],
    [-0.4, 0.8],
    [0.45, 0.85],
    [0, 0.62],
  ].entries())
    heap
      .poly(flat(blob({ x: x * radius, y: y * radius }, radius * 0.42, i, 6)))
      .fill(MATERIALS.stone.wall[1 + (i % 2)])
      .stroke(rim);
  for (const way of [-1, 1])
    heap
      .poly([-1.25 * way, 0, 1.1 * way, 0.85, 1 * way, 1.1, -1.35 * way, 0.25].map((n) => n * radius))
      .fill(MATERIALS.planks.wall[2])
      .stroke(rim);
  return heap;
}
