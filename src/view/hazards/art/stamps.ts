import type { Point } from "../../../grid/cell.ts";
import { type Brush, blob, box, disc, fill, glow, points, stroke } from "../../drawing/canvas.ts";
import { scatter } from "../../drawing/scatter.ts";
import { STENCILS, type StencilArt } from "../../drawing/textures.ts";
import { between } from "../../layout.ts";
import { INK } from "../../palette.ts";

// The small pictures that hazards are made of. Each runs from -1 to 1, and is lit from the north-west.

const MIDDLE = { x: 0, y: 0 };

function ball(brush: Brush, x: number, y: number, radius: number, colours: readonly string[]): CanvasGradient {
  const light = brush.createRadialGradient(x - radius * 0.35, y - radius * 0.45, 0, x, y, radius);
  for (const [i, colour] of colours.entries()) light.addColorStop((i / (colours.length - 1)) ** 0.55, colour);
  return light;
}

/** A heap of round lumps. */
function billow(brush: Brush, colours: readonly string[]): void {
  const lumps = Array.from({ length: 34 }, (_, i) => {
    const reach = 0.68 * Math.sqrt(1 - i / 34);
    return [Math.cos(i * 2.4) * reach, Math.sin(i * 2.4) * reach, 0.15 + scatter(i, 20) * 0.14 + (0.68 - reach) * 0.2];
  });
  for (const [x, y, radius] of lumps) disc(brush, ball(brush, x, y, radius, colours), x, y, radius);
  const shade = brush.createLinearGradient(-0.3, -0.5, 0.5, 0.9);
  shade.addColorStop(0, "#ffffff55");
  shade.addColorStop(0.45, "#8090a800");
  shade.addColorStop(1, "#40506a66");
  brush.globalCompositeOperation = "source-atop";
  brush.fillStyle = shade;
  brush.fillRect(-1, -1, 2, 2);
}

/** An arm that winds out from the middle, and is thickest half way. */
function arm(brush: Brush, angle: number, from: number, to: number, turns: number, width: number): void {
  const side = (sign: number): Point[] =>
    Array.from({ length: 41 }, (_, i) => {
      const along = from + ((to - from) * i) / 40;
      const reach = along + sign * width * Math.sin((i * Math.PI) / 40);
      const turn = angle + turns * 2 * Math.PI * Math.sqrt(along);
      return { x: Math.cos(turn) * reach, y: Math.sin(turn) * reach };
    });
  fill(brush, "#ffffff", [...side(1), ...side(-1).reverse()]);
}

function rimmed(brush: Brush, colour: string, rim: string, width: number, shape: Point[]): void {
  stroke(brush, rim, width, [...shape, shape[0]]);
  fill(brush, colour, shape);
}

export const STAMPS = {
  ...STENCILS,
  billow: [192, (brush) => billow(brush, ["#ffffff", "#f6f8fb", "#cfd9e6"])],
  murk: [
    128,
    (brush) => {
      for (const [colour, shift, size] of [
        ["#b4b4b4", 0.05, 1],
        ["#ffffff", -0.06, 0.72],
      ] as const)
        for (let i = 0; i < 16; i++) {
          const reach = 0.55 * Math.sqrt(1 - i / 16);
          const [x, y] = [Math.cos(i * 2.4) * reach + shift, Math.sin(i * 2.4) * reach + shift];
          brush.globalAlpha = 0.7;
          glow(brush, colour, x, y, size * (0.26 + scatter(i, 20) * 0.13), 0.25);
        }
    },
  ],
  blaze: [
    128,
    (brush) => {
      const tongues = new Path2D(
        "M0 .95C-.75 .9-.85 .2-.6-.3C-.55-.05-.45 .05-.35 .1C-.4-.35-.15-.6 .12-.97C.1-.5 .35-.35 .36 0C.48-.08 .55-.22 .56-.42C.9 .15 .75 .9 0 .95",
      );
      for (const [fillStyle, size] of [
        ["#d1340f", 1],
        ["#ff8f1f", 0.78],
        ["#ffd84d", 0.72],
        ["#fff8d6", 0.55],
      ] as const) {
        brush.transform(size, 0, 0, size, 0, 0.9 * (1 - size));
        Object.assign(brush, { fillStyle }).fill(tongues);
      }
    },
  ],
  grains: [
    128,
    (brush) => {
      for (let i = 0; i < 90; i++) {
        const [angle, reach] = [scatter(i, 21) * 7, 0.92 * scatter(i, 22) ** 0.7];
        box(brush, "#ffffff", Math.cos(angle) * reach, Math.sin(angle) * reach, 0.1, 0.02);
      }
    },
  ],
  wisp: [
    128,
    (brush) => {
      const side = (sign: number): Point[] =>
        Array.from({ length: 21 }, (_, i) => ({
          x: i / 10 - 1,
          y: Math.sin(i * 0.33) * 0.55 + sign * 0.2 * Math.sin((i / 20) ** 2 * Math.PI),
        }));
      fill(brush, "#ffffff", [...side(1), ...side(-1).reverse()]);
    },
  ],
  chunk: [
    64,
    (brush) => {
      rimmed(brush, "#c4cad2", "#4a5560", 0.16, points(-0.8, -0.3, -0.1, -0.8, 0.75, -0.4, 0.7, 0.45, -0.3, 0.8));
      fill(brush, "#ffffff", points(-0.8, -0.3, -0.1, -0.8, 0.75, -0.4, 0, 0.05));
      fill(brush, "#939ca8", points(0, 0.05, 0.75, -0.4, 0.7, 0.45, -0.3, 0.8));
    },
  ],
  rock: [
    256,
    (brush) => {
      const rim = blob(MIDDLE, 1, 3, 12).map(rounder);
      rimmed(brush, "#8d857a", "#241f1b", 0.07, rim);
      // It is chipped all round.
      for (const [i, corner] of rim.entries()) {
        const next = rim[(i + 1) % rim.length];
        const inner = between(MIDDLE, between(corner, next, scatter(i, 27)), 0.5 + scatter(i, 28) * 0.25);
        fill(brush, ["#6b6359", "#9d9588", "#786f64"][i % 3], [corner, next, inner]);
      }
    },
  ],
  /** Laid over a rock that turns, so that its light does not. */
  shine: [
    256,
    (brush) =>
      disc(brush, ball(brush, 0, 0, 1, ["#fff8e866", "#fff8e811", "#14100c22", "#14100c77", "#14100c66"]), 0, 0, 0.92),
  ],
  pit: [
    64,
    (brush) => {
      fill(brush, "#b9b1a3", blob({ x: 0.08, y: 0.1 }, 0.75, 5));
      fill(brush, "#4f483f", blob({ x: -0.05, y: -0.05 }, 0.72, 5));
    },
  ],
  crack: [
    128,
    (brush) => {
      stroke(brush, "#2b2520", 0.11, points(-0.9, -0.3, -0.4, 0, -0.1, -0.2, 0.3, 0.2, 0.9, 0.1));
      stroke(brush, "#2b2520", 0.08, points(0.3, 0.2, 0.2, 0.6, 0.4, 0.9));
      stroke(brush, "#2b2520", 0.08, points(-0.1, -0.2, 0, -0.8));
    },
  ],
  crust: [
    96,
    (brush) => {
      rimmed(brush, "#2a1713", "#b3260e", 0.26, blob(MIDDLE, 0.72, 11, 6));
      fill(brush, "#43261e", blob({ x: -0.12, y: -0.14 }, 0.4, 12, 5));
    },
  ],
  ring: [
    64,
    (brush) => {
      brush.lineWidth = 0.16;
      brush.arc(0, 0, 0.86, 0, 7);
      brush.stroke();
    },
  ],
  spiral: [
    512,
    (brush) => {
      for (let i = 0; i < 4; i++) arm(brush, (i * Math.PI) / 2, 0.06, 0.97, 1.1, 0.04);
      for (let i = 0; i < 26; i++) {
        const from = 0.15 + scatter(i, 23) * 0.6;
        brush.globalAlpha = 0.25 + scatter(i, 24) * 0.4;
        arm(brush, scatter(i, 25) * 7, from, from + 0.22, 1.1, 0.011);
      }
    },
  ],
  curl: [128, (brush) => arm(brush, 0, 0.04, 0.92, 2.1, 0.055)],
  skull: [
    128,
    (brush) => {
      for (const [colour, more] of [
        ["#1d2a10", 0.1],
        ["#f1f7d4", 0],
      ] as const) {
        disc(brush, colour, 0, -0.18, 0.68 + more);
        box(brush, colour, -0.38 - more, 0.2, 0.76 + 2 * more, 0.6 + more);
      }
      for (const side of [-1, 1]) {
        disc(brush, "#1d2a10", side * 0.29, -0.08, 0.2);
        stroke(brush, "#1d2a10", 0.07, points(side * 0.13, 0.58, side * 0.13, 0.82));
      }
      fill(brush, "#1d2a10", points(0, 0.14, 0.11, 0.38, -0.11, 0.38));
    },
  ],
  /** It points east. */
  chevron: [
    64,
    (brush) => {
      stroke(brush, INK, 0.52, points(-0.3, -0.65, 0.35, 0, -0.3, 0.65));
      stroke(brush, "#ffffff", 0.28, points(-0.3, -0.65, 0.35, 0, -0.3, 0.65));
    },
  ],
  /** The mark of difficult ground on a battle map. */
  slows: [
    64,
    (brush) => {
      stroke(brush, INK, 0.44, points(0, -0.7, 0.72, 0.6, -0.72, 0.6, 0, -0.7));
      stroke(brush, "#ffffff", 0.2, points(0, -0.7, 0.72, 0.6, -0.72, 0.6, 0, -0.7));
    },
  ],
  /** An eye, struck through. */
  hides: [
    64,
    (brush) => {
      const eye = new Path2D("M-.8 0Q0 -.9 .8 0Q0 .9 -.8 0M-.6 .65L.6 -.65");
      for (const [strokeStyle, lineWidth] of [
        [INK, 0.38],
        ["#ffffff", 0.17],
      ] as const)
        Object.assign(brush, { strokeStyle, lineWidth }).stroke(eye);
      disc(brush, "#ffffff", 0, 0, 0.2);
    },
  ],
  warning: [
    128,
    (brush) => {
      rimmed(brush, "#ffc857", INK, 0.24, points(0, -0.82, 0.86, 0.72, -0.86, 0.72));
      stroke(brush, INK, 0.17, points(0, -0.28, 0, 0.2));
      disc(brush, INK, 0, 0.49, 0.1);
    },
  ],
  burst: [
    128,
    (brush) => {
      const spikes = Array.from({ length: 22 }, (_, i) => {
        const reach = i % 2 ? 0.3 : 0.6 + scatter(i, 26) * 0.35;
        return { x: Math.cos((i * Math.PI) / 11) * reach, y: Math.sin((i * Math.PI) / 11) * reach };
      });
      rimmed(brush, "#fff3c8", INK, 0.05, spikes);
    },
  ],
  shade: [64, (brush) => glow(brush, "#ffffff", 0, 0, 1, 0.55)],
} satisfies Record<string, StencilArt>;

export type Stamp = keyof typeof STAMPS;

function rounder({ x, y }: Point): Point {
  const reach = Math.hypot(x, y);
  const share = (0.9 + (reach - 1) * 0.42) / reach;
  return { x: x * share, y: y * share };
}
