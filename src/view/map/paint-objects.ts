import type { Point } from "../../grid/cell.ts";
import type { ObjectKind } from "../../rules/ruleset.ts";
import { type Brush, blob, box, disc, fill, glow, placed, points, stroke } from "../drawing/canvas.ts";
import { scatter } from "../drawing/scatter.ts";
import { paintScrap } from "./paint-rubble.ts";

// Each is painted from above, on a square that runs from -1 to 1. What has fallen points to the right.

export type Paint = (brush: Brush) => void;

interface ObjectArt {
  /** The square's size, as a multiple of the object's own. */
  readonly spread: number;
  readonly standing: Paint;
  readonly toppled: Paint;
}

const ORIGIN = { x: 0, y: 0 };
const [DARK, WOOD, PALE, IRON] = ["#33200f", "#a06e3a", "#cfa265", "#3a3f47"];

function outlined(brush: Brush, colour: string, shape: readonly Point[], rim = DARK): void {
  stroke(brush, rim, 0.1, [...shape, shape[0], shape[1]]);
  fill(brush, colour, shape);
}

function boards(brush: Brush, x: number, y: number, width: number, height: number, count: number, shade = WOOD): void {
  box(brush, DARK, x - 0.04, y - 0.04, width + 0.08, height + 0.08);
  for (let i = 0; i < count; i++)
    box(brush, i % 2 ? shade : PALE, x, y + (i * height) / count + 0.012, width, height / count - 0.024);
}

function wheel(brush: Brush, x: number, y: number, radius: number): void {
  for (const [colour, width] of [
    [DARK, 0.13],
    [PALE, 0.06],
  ] as const) {
    for (let i = 0; i < 4; i++)
      placed(brush, { x, y }, (i * Math.PI) / 4, () =>
        stroke(brush, colour, width * 0.6, points(-radius, 0, radius, 0)),
      );
    brush.strokeStyle = colour;
    brush.lineWidth = width;
    brush.beginPath();
    brush.arc(x, y, radius, 0, 2 * Math.PI);
    brush.stroke();
  }
}

function foliage(brush: Brush, colours: readonly string[]): void {
  for (const [tier, colour] of colours.entries()) {
    const shift = -0.06 * Math.max(0, tier - 1);
    const [ring, leaf] = [
      [0.6, 0.33],
      [0.58, 0.29],
      [0.42, 0.23],
      [0.24, 0.15],
    ][tier];
    disc(brush, colour, shift, shift, ring * (tier === 3 ? 0.5 : 1));
    for (const { x, y } of blob({ x: shift, y: shift }, ring, 3 + Math.max(1, tier), tier === 3 ? 5 : 9))
      disc(brush, colour, x, y, leaf);
  }
}

function hull(brush: Brush, colour: string, size: number): void {
  brush.fillStyle = colour;
  brush.beginPath();
  brush.moveTo(0.95 * size, 0);
  brush.bezierCurveTo(0.5 * size, -0.55 * size, -0.4 * size, -0.5 * size, -0.88 * size, -0.3 * size);
  brush.lineTo(-0.88 * size, 0.3 * size);
  brush.bezierCurveTo(-0.4 * size, 0.5 * size, 0.5 * size, 0.55 * size, 0.95 * size, 0);
  brush.fill();
}

function straws(brush: Brush, count: number, from: number, isCombed: boolean): void {
  for (let i = 0; i < count; i++)
    placed(brush, ORIGIN, i * 2.4, () => {
      const start = from + scatter(i, 1) * (0.66 - from);
      const line = points(start, 0, start + 0.24, isCombed ? 0 : (scatter(i, 2) - 0.5) * 0.6);
      stroke(brush, ["#a47c25", "#f6e08a", "#cfa640"][i % 3], 0.035, line);
    });
}

function stone(brush: Brush): void {
  const rim = blob(ORIGIN, 0.8, 5);
  outlined(brush, "#666b74", rim, "#272b32");
  fill(brush, "#8d929b", [...rim.slice(2, 7), { x: 0.2, y: 0.25 }]);
  fill(brush, "#b4b8bf", blob({ x: -0.14, y: -0.16 }, 0.38, 9, 5));
}

export const OBJECT_ART: Record<ObjectKind["look"], ObjectArt> = {
  tree: {
    spread: 2.1,
    standing: (brush) => foliage(brush, ["#1c3a20", "#2f5f31", "#478340", "#72ab52"]),
    // Its crown alone. `TRUNK` and `ROOTS` are the rest.
    toppled: (brush) => {
      const clumps = Array.from({ length: 22 }, (_, i) => {
        const reach = Math.sqrt((i + 1) / 22);
        return { x: 0.08 + Math.cos(i * 2.4) * reach * 0.62, y: Math.sin(i * 2.4) * reach * 0.52 };
      });
      for (const at of clumps) disc(brush, "#1c3a20", at.x, at.y, 0.24);
      for (const [i, at] of clumps.entries()) disc(brush, i % 2 ? "#2f5f31" : "#3f7438", at.x, at.y, 0.2);
      for (const [colour, width] of [
        [DARK, 0.1],
        ["#8a6238", 0.05],
      ] as const)
        for (const y of [-0.42, -0.14, 0.12, 0.4])
          stroke(brush, colour, width, points(-0.9, 0, -0.4, y * 0.5, 0.25 - Math.abs(y), y * 0.8));
      for (const [i, at] of clumps.entries())
        if (at.x > -0.2 && i % 3 > 0)
          fill(brush, i % 2 ? "#5c9646" : "#8ab65e", blob({ x: at.x, y: at.y - 0.04 }, 0.11, i));
    },
  },
  cart: {
    spread: 1.15,
    standing: (brush) => {
      for (const side of [-1, 1]) {
        for (const [colour, width] of [
          [DARK, 0.11],
          [PALE, 0.05],
        ] as const)
          stroke(brush, colour, width, points(0.3, side * 0.3, 0.92, side * 0.2));
        for (const x of [-0.6, 0.12]) {
          stroke(brush, DARK, 0.08, points(x, 0, x, side * 0.7));
          stroke(brush, "#1d2026", 0.17, points(x - 0.2, side * 0.58, x + 0.2, side * 0.58));
          stroke(brush, "#8b9099", 0.05, points(x - 0.17, side * 0.57, x + 0.17, side * 0.57));
        }
      }
      boards(brush, -0.88, -0.42, 1.28, 0.84, 1);
      boards(brush, -0.77, -0.31, 0.86, 0.62, 4);
      for (const [x, y] of [
        [-0.54, -0.1],
        [-0.3, 0.12],
      ])
        outlined(brush, "#eadcb6", blob({ x, y }, 0.16, 2));
    },
    toppled: (brush) => {
      stroke(brush, DARK, 0.09, points(0.3, -0.2, 0.7, -0.3, 0.85, -0.6));
      placed(brush, ORIGIN, 0.2, () => boards(brush, -0.8, -0.42, 1.15, 0.72, 5, "#7d5429"));
      wheel(brush, -0.45, -0.4, 0.3);
      wheel(brush, 0.5, 0.55, 0.3);
    },
  },
  barrel: {
    spread: 0.9,
    standing: (brush) => {
      for (const [colour, radius] of [
        [DARK, 0.92],
        [WOOD, 0.84],
        [IRON, 0.72],
        [PALE, 0.6],
      ] as const)
        disc(brush, colour, 0, 0, radius);
      for (const y of [-0.3, 0, 0.3]) stroke(brush, "#6b4622", 0.05, points(-0.52, y, 0.52, y));
    },
    toppled: (brush) => {
      outlined(
        brush,
        WOOD,
        points(-0.85, -0.45, -0.3, -0.62, 0.3, -0.62, 0.85, -0.45, 0.85, 0.45, 0.3, 0.62, -0.3, 0.62, -0.85, 0.45),
      );
      box(brush, PALE, -0.85, -0.32, 1.7, 0.26);
      for (const y of [-0.32, -0.06, 0.24]) box(brush, "#6b4622", -0.85, y, 1.7, 0.04);
      for (const x of [-0.58, 0.44]) box(brush, IRON, x, -0.58, 0.14, 1.16);
    },
  },
  post: {
    spread: 0.9,
    standing: (brush) => {
      stroke(brush, "#0b0f1466", 0.45, points(0, 0, 0.68, 0.72));
      outlined(brush, WOOD, points(-0.42, -0.42, 0.42, -0.42, 0.42, 0.42, -0.42, 0.42));
      fill(brush, "#ecc98d", points(-0.42, -0.42, 0.42, -0.42, 0, 0));
      fill(brush, PALE, points(-0.42, -0.42, -0.42, 0.42, 0, 0));
      fill(brush, "#6b4622", points(0.42, 0.42, -0.42, 0.42, 0, 0));
    },
    toppled: (brush) => outlined(brush, PALE, points(-0.9, -0.28, 0.55, -0.28, 0.9, 0, 0.55, 0.28, -0.9, 0.28)),
  },
  boat: {
    spread: 1.15,
    standing: (brush) => {
      for (const [colour, size] of [
        [DARK, 1.04],
        ["#e6dfcc", 0.96],
        ["#6b4622", 0.8],
      ] as const)
        hull(brush, colour, size);
      for (const x of [-0.5, 0.05]) boards(brush, x, -0.29, 0.16, 0.58, 1);
      for (const [colour, width] of [
        [DARK, 0.1],
        [PALE, 0.05],
      ] as const)
        for (const side of [-1, 1]) stroke(brush, colour, width, points(0, side * 0.15, -0.45, side * 0.72));
    },
    toppled: (brush) => {
      for (const [colour, size] of [
        [DARK, 1.04],
        ["#2f5f7d", 0.96],
        ["#21445b", 0.68],
        ["#4782a3", 0.62],
      ] as const)
        hull(brush, colour, size);
      stroke(brush, "#e6dfcc", 0.07, points(-0.84, 0, 0.9, 0));
      fill(brush, "#14100c", blob({ x: -0.2, y: 0.2 }, 0.15, 4));
    },
  },
  tent: {
    spread: 1.1,
    standing: (brush) => {
      for (const x of [-1, 1])
        for (const y of [-1, 0, 1]) stroke(brush, "#2b2418", 0.035, points(x * 0.6, y * 0.55, x * 0.93, y * 0.85));
      outlined(brush, "#f3ead0", points(-0.68, -0.62, 0.68, -0.62, 0.68, 0.62, -0.68, 0.62));
      for (const x of [-0.48, -0.1, 0.28]) box(brush, "#3d7a8c", x, -0.62, 0.19, 1.24);
      box(brush, "#0b0f1448", -0.68, 0, 1.36, 0.62);
      fill(brush, "#241a10", points(0.68, -0.3, 0.68, 0.3, 0.42, 0));
      stroke(brush, DARK, 0.06, points(-0.74, 0, 0.5, 0));
    },
    toppled: (brush) => {
      stroke(brush, DARK, 0.07, points(-0.85, 0.6, 0.6, -0.7));
      outlined(
        brush,
        "#ddd2b4",
        points(-0.8, -0.3, -0.2, -0.48, 0.1, -0.25, 0.85, -0.35, 0.55, 0.1, 0.7, 0.5, 0, 0.3, -0.55, 0.5, -0.5, 0.1),
      );
      for (const x of [-0.38, 0, 0.36]) stroke(brush, "#3d7a8c", 0.13, points(x, -0.22, x + 0.1, 0, x - 0.02, 0.25));
    },
  },
  haystack: {
    spread: 1.05,
    standing: (brush) => {
      outlined(brush, "#c39a37", blob(ORIGIN, 0.78, 2, 22), "#6b4e16");
      disc(brush, "#dfbb52", -0.07, -0.08, 0.6);
      disc(brush, "#f0d777", -0.1, -0.12, 0.33);
      straws(brush, 90, 0.08, true);
      disc(brush, DARK, -0.03, -0.04, 0.06);
    },
    toppled: (brush) => {
      for (let i = 0; i < 5; i++)
        fill(brush, "#cfa640cc", blob({ x: scatter(i, 3) - 0.5, y: scatter(i, 4) - 0.5 }, 0.28, i));
      straws(brush, 80, 0, false);
    },
  },
  rock: {
    spread: 1.3,
    standing: stone,
    toppled: (brush) => {
      for (const [i, at] of points(-0.35, -0.2, 0.45, 0.05, -0.1, 0.55).entries())
        placed(brush, at, i * 2, () => {
          brush.scale(0.6 - i * 0.12, 0.6 - i * 0.12);
          stone(brush);
        });
    },
  },
};

/** It is stretched from the roots to the crown. */
export const TRUNK: Paint = (brush) => {
  fill(brush, DARK, points(-1, -0.95, 1, -0.55, 1, 0.55, -1, 0.95));
  fill(brush, "#7a5430", points(-1, -0.7, 1, -0.33, 1, 0.33, -1, 0.7));
  fill(brush, "#a37a48", points(-1, -0.6, 1, -0.3, 1, -0.05, -1, -0.15));
};

export const ROOTS: Paint = (brush) => {
  fill(brush, "#241a10", blob({ x: -0.25, y: 0 }, 0.6, 6, 9));
  outlined(brush, "#6b4e2e", points(-0.1, -0.75, 0.2, -0.55, 0.32, 0, 0.2, 0.55, -0.1, 0.75, -0.15, 0));
  for (let i = -3; i <= 3; i++)
    stroke(brush, PALE, 0.07, points(0.15, i * 0.1, -0.12, i * 0.22, -0.3 - scatter(i + 3) * 0.2, i * 0.29));
};

/** The room that something takes, on a picture that shows it. */
export const RING: Paint = (brush) => {
  brush.setLineDash([0.12, 0.18]);
  for (const [colour, width] of [
    ["#14171c", 0.1],
    ["#f1ece0", 0.05],
  ] as const) {
    brush.strokeStyle = colour;
    brush.lineWidth = width;
    brush.beginPath();
    brush.arc(0, 0, 0.92, 0, 2 * Math.PI);
    brush.stroke();
  }
};

/** Bare earth, where something stood on a picture that still shows it. */
export const BARE: Paint = (brush) => {
  glow(brush, "#5c5136", 0, 0, 1, 0.55);
  for (let i = 0; i < 14; i++)
    placed(brush, ORIGIN, i * 2.4, () =>
      stroke(
        brush,
        i % 2 ? "#3a2c1c99" : "#84704f",
        0.04,
        points(scatter(i, 7) * 0.6, 0, scatter(i, 7) * 0.6 + 0.12, 0.25),
      ),
    );
  for (let i = 0; i < 5; i++)
    placed(brush, { x: scatter(i, 5) - 0.5, y: scatter(i, 6) - 0.5 }, i, () =>
      paintScrap(brush, "stone wall", 0.25, i),
    );
};
