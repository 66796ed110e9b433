import type { Point } from "../../grid/cell.ts";
import type { Segment } from "../../grid/segment.ts";
import { scatter } from "./scatter.ts";

export type Brush = CanvasRenderingContext2D;

/** A new canvas, with this painted on it. */
export function painted(width: number, height: number, paint: (brush: Brush) => void): HTMLCanvasElement {
  const canvas = Object.assign(document.createElement("canvas"), { width, height });
  const brush = canvas.getContext("2d", { willReadFrequently: true });
  if (brush) paint(brush);
  return canvas;
}

export function trace(brush: CanvasPath, points: readonly Point[]): void {
  for (const [i, { x, y }] of points.entries()) brush[i === 0 ? "moveTo" : "lineTo"](x, y);
}

export function fill(brush: Brush, colour: string, shape: readonly Point[]): void {
  brush.fillStyle = colour;
  brush.beginPath();
  trace(brush, shape);
  brush.fill();
}

export function pathOf(shapes: readonly (readonly Point[])[]): Path2D {
  const path = new Path2D();
  for (const shape of shapes) trace(path, shape);
  return path;
}

/** In one go, so that where two shapes overlap a tint is no darker. */
export function fillAll(brush: Brush, colour: string, shapes: readonly (readonly Point[])[]): void {
  brush.fillStyle = colour;
  brush.fill(pathOf(shapes));
}

export function strokeAll(brush: Brush, colour: string, width: number, lines: readonly Segment[], drop = 0): void {
  brush.strokeStyle = colour;
  brush.lineWidth = width;
  brush.translate(drop, drop);
  brush.stroke(pathOf(lines.map(({ from, to }) => [from, to])));
  brush.translate(-drop, -drop);
}

export function box(brush: Brush, colour: string, x: number, y: number, width: number, height: number): void {
  brush.fillStyle = colour;
  brush.fillRect(x, y, width, height);
}

/** Points from x, y, x, y… */
export function points(...numbers: number[]): Point[] {
  return Array.from({ length: numbers.length / 2 }, (_, i) => ({ x: numbers[2 * i], y: numbers[2 * i + 1] }));
}

/** A rough round shape, which is always the same for a seed. */
export function blob({ x, y }: Point, radius: number, seed: number, corners = 7): Point[] {
  return Array.from({ length: corners }, (_, i) => {
    const [angle, reach] = [(i * 2 * Math.PI) / corners + scatter(seed) * 6, radius * (0.85 + scatter(seed, i) * 0.3)];
    return { x: x + Math.cos(angle) * reach, y: y + Math.sin(angle) * reach };
  });
}

/** Paints with the origin at a point, and turned by an angle. */
export function placed(brush: Brush, { x, y }: Point, angle: number, paint: () => void): void {
  brush.save();
  brush.translate(x, y);
  brush.rotate(angle);
  paint();
  brush.restore();
}

export function stroke(brush: Brush, colour: string, width: number, line: readonly Point[]): void {
  brush.strokeStyle = colour;
  brush.lineWidth = width;
  brush.beginPath();
  trace(brush, line);
  brush.stroke();
}

export function disc(brush: Brush, colour: string | CanvasGradient, x: number, y: number, radius: number): void {
  brush.fillStyle = colour;
  brush.beginPath();
  brush.arc(x, y, radius, 0, 2 * Math.PI);
  brush.fill();
}

/** A disc that fades out to its rim. The colour is `#rrggbb`. */
export function glow(brush: Brush, colour: string, x: number, y: number, radius: number, core = 0): void {
  const gradient = brush.createRadialGradient(x, y, radius * core, x, y, radius);
  gradient.addColorStop(0, colour);
  gradient.addColorStop(1, `${colour}00`);
  disc(brush, gradient, x, y, radius);
}
