import { CanvasSource, Texture } from "pixi.js";
import { type Brush, disc, glow, painted, stroke } from "./canvas.ts";
import { scatter } from "./scatter.ts";

export function textureOf(canvas: HTMLCanvasElement): Texture {
  return new Texture({ source: new CanvasSource({ resource: canvas, autoGenerateMipmaps: true }) });
}

/** Paints in white, to be tinted, on a square that runs from -1 to 1. */
export function paintStencil(pixels: number, paint: (brush: Brush) => void): HTMLCanvasElement {
  return painted(pixels, pixels, (brush) => {
    brush.setTransform(pixels / 2, 0, 0, pixels / 2, pixels / 2, pixels / 2);
    brush.lineCap = brush.lineJoin = "round";
    brush.fillStyle = brush.strokeStyle = "#ffffff";
    paint(brush);
  });
}

export function stencil(pixels: number, paint: (brush: Brush) => void): Texture {
  return textureOf(paintStencil(pixels, paint));
}

function arcs(brush: Brush, count: number, inner: number, width: number): void {
  for (let i = 0; i < count; i++) {
    const from = scatter(i, 1) * 2 * Math.PI;
    brush.globalAlpha = 0.2 + scatter(i, 2) * 0.6;
    brush.lineWidth = width * (0.4 + scatter(i, 3));
    brush.beginPath();
    brush.arc(0, 0, inner + scatter(i, 4) * (0.93 - inner), from, from + 0.5 + scatter(i, 5) * 1.3);
    brush.stroke();
  }
}

/** Its pixels a side, and its painting. */
export type StencilArt = readonly [pixels: number, paint: (brush: Brush) => void];

export const STENCILS = {
  glow: [128, (brush) => glow(brush, "#ffffff", 0, 0, 1, 0.1)],
  puff: [
    128,
    (brush) => {
      glow(brush, "#ffffff", 0, 0, 0.92, 0.45);
      brush.globalAlpha = 0.6;
      for (let i = 0; i < 9; i++)
        glow(brush, "#ffffff", Math.cos(i * 0.7) * 0.62, Math.sin(i * 0.7) * 0.62, 0.2 + scatter(i) * 0.17, 0.3);
    },
  ],
  streaks: [256, (brush) => arcs(brush, 9, 0.66, 0.06)],
  scar: [
    256,
    (brush) => {
      brush.globalAlpha = 0.4;
      glow(brush, "#ffffff", 0, 0, 0.85, 0.2);
      arcs(brush, 9, 0.25, 0.035);
    },
  ],
  plank: [32, (brush) => brush.fillRect(-0.95, -0.25, 1.9, 0.5)],
  streak: [
    64,
    (brush) => {
      const tail = brush.createLinearGradient(-1, 0, 1, 0);
      tail.addColorStop(0, "#ffffff00");
      tail.addColorStop(1, "#ffffff");
      brush.fillStyle = tail;
      brush.fillRect(-1, -0.28, 2, 0.56);
    },
  ],
  spark: [32, (brush) => disc(brush, "#ffffff", 0, 0, 0.42)],
  flake: [
    32,
    (brush) => {
      for (let i = 0; i < 3; i++) {
        brush.rotate(Math.PI / 3);
        stroke(brush, "#ffffff", 0.24, [
          { x: -0.85, y: 0 },
          { x: 0.85, y: 0 },
        ]);
      }
    },
  ],
  flame: [
    128,
    (brush) => {
      for (const [size, colour] of [
        [1, "#e2451c"],
        [0.72, "#ff9626"],
        [0.42, "#ffe48a"],
      ] as const) {
        brush.fillStyle = colour;
        brush.beginPath();
        brush.moveTo(0.08 * size, 0.9 - 1.85 * size);
        brush.bezierCurveTo(0.1 * size, 0.9 - 1.1 * size, 1.15 * size, 0.9 - 0.2 * size, 0, 0.95);
        brush.bezierCurveTo(
          -1.1 * size,
          0.9 - 0.1 * size,
          -0.3 * size,
          0.9 - 1.1 * size,
          0.08 * size,
          0.9 - 1.85 * size,
        );
        brush.fill();
      }
    },
  ],
} satisfies Record<string, StencilArt>;

export type Stencils = Record<keyof typeof STENCILS, Texture>;

export function makeStencils(): Stencils {
  return Object.fromEntries(
    Object.entries(STENCILS).map(([name, [pixels, paint]]) => [name, stencil(pixels, paint)]),
  ) as Stencils;
}
