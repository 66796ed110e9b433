import type { Point } from "../../../grid/cell.ts";
import { type Brush, blob, box, disc, fill, glow, painted, placed, stroke } from "../../drawing/canvas.ts";
import { scatter } from "../../drawing/scatter.ts";

/** How the ground looks under a hazard or its trail. */
export interface Surface {
  readonly colour: string;
  readonly alpha: number;
  /** Lines around it, from the lowest up. Widths are in cells. */
  readonly rims: readonly (readonly [colour: string, width: number, alpha: number])[];
  pattern?(brush: Brush): void;
}

/** A pattern repeats after this many cells. */
export const SURFACE_TILE = 6;
export const SURFACE_PIXELS = 512;

const tiles = new Map<Surface, HTMLCanvasElement>();

export function tileOf(surface: Surface): HTMLCanvasElement {
  const tile =
    tiles.get(surface) ??
    painted(SURFACE_PIXELS, SURFACE_PIXELS, (brush) => {
      brush.scale(SURFACE_PIXELS / SURFACE_TILE, SURFACE_PIXELS / SURFACE_TILE);
      brush.lineCap = brush.lineJoin = "round";
      box(brush, surface.colour, 0, 0, SURFACE_TILE, SURFACE_TILE);
      surface.pattern?.(brush);
    });
  tiles.set(surface, tile);
  return tile;
}

/** What is near one side goes on at the other, which hides the seams. */
function wrapped(brush: Brush, { x, y }: Point, paint: () => void): void {
  for (const dx of [0, x < SURFACE_TILE / 2 ? SURFACE_TILE : -SURFACE_TILE])
    for (const dy of [0, y < SURFACE_TILE / 2 ? SURFACE_TILE : -SURFACE_TILE])
      placed(brush, { x: x + dx, y: y + dy }, 0, paint);
}

function strew(brush: Brush, count: number, paint: (i: number, size: number) => void): void {
  for (let i = 0; i < count; i++) {
    const at = { x: scatter(i + count, 31) * SURFACE_TILE, y: scatter(i + count, 32) * SURFACE_TILE };
    wrapped(brush, at, () => paint(i, 0.5 + scatter(i, 33)));
  }
}

function mottle(brush: Brush, ...colours: string[]): void {
  strew(brush, 44, (i, size) => glow(brush, colours[i % colours.length], 0, 0, size * 0.65));
}

function lumps(brush: Brush, count: number, radius: number, dark: string, light: string): void {
  strew(brush, count, (i, size) => {
    fill(brush, dark, blob({ x: radius * 0.25, y: radius * 0.35 }, radius * size, i, 5));
    fill(brush, light, blob({ x: 0, y: 0 }, radius * size, i, 5));
  });
}

function waves(brush: Brush, dark: string, light: string): void {
  strew(brush, 60, (_, size) => {
    const crest = (drop: number): Point[] =>
      [-3, -2, -1, 0, 1, 2, 3].map((step) => ({ x: step * 0.1 * size, y: drop + Math.sin(step) * 0.05 }));
    stroke(brush, dark, 0.06, crest(0.05));
    stroke(brush, light, 0.04, crest(0));
  });
}

/** Slabs that fit together, with what is beneath showing between them. */
function slabs(brush: Brush): void {
  const count = 8;
  const corner = (column: number, row: number): Point => {
    const seed = (column % count) * count + (row % count);
    const shift = (aspect: number): number => (scatter(seed, aspect) - 0.5) * 0.75;
    return {
      x: ((column + (row % 2) / 2 + shift(34)) * SURFACE_TILE) / count,
      y: ((row + shift(35)) * SURFACE_TILE) / count,
    };
  };
  for (let i = 0; i < count * count; i++) {
    const [column, row] = [i % count, Math.floor(i / count)];
    const slab = [corner(column, row), corner(column + 1, row), corner(column + 1, row + 1), corner(column, row + 1)];
    const middle = { x: (slab[0].x + slab[2].x) / 2, y: (slab[0].y + slab[2].y) / 2 };
    const shrunk = slab.map(({ x, y }, j) => {
      const share = 0.66 + scatter(i, 36 + j) * 0.2;
      return { x: (x - middle.x) * share, y: (y - middle.y) * share };
    });
    const colour = ["#261c1a", "#332522", "#1d1615"][i % 3];
    wrapped(brush, middle, () => {
      stroke(brush, "#4a160c", 0.17, [...shrunk, shrunk[0]]);
      stroke(brush, colour, 0.1, [...shrunk, shrunk[0]]);
      fill(brush, colour, shrunk);
    });
  }
}

function cinders(brush: Brush, embers: number): void {
  lumps(brush, 90, 0.07, "#0e0b0a", "#57504a");
  strew(brush, embers, (i, size) => {
    glow(brush, "#c2380f", 0, 0, 0.17 * size);
    disc(brush, i % 3 ? "#ff9626" : "#ffe48a", 0, 0, 0.028 * size);
  });
}

/** Where a hazard pulls. */
export const REACH: Surface = { colour: "#dff3fa", alpha: 0.18, rims: [] };

export const SURFACES = {
  molten: {
    colour: "#f4621a",
    alpha: 0.97,
    rims: [
      ["#ff5a1a", 0.75, 0.16],
      ["#e2450f", 0.36, 0.7],
      ["#6e1a0a", 0.11, 0.9],
    ],
    pattern: (brush) => mottle(brush, "#ffc93c", "#dc3a0e", "#ff9a22"),
  },
  crust: {
    colour: "#f07a1e",
    alpha: 0.95,
    rims: [["#1d1615", 0.16, 1]],
    pattern(brush) {
      mottle(brush, "#ffd24a", "#a82a0c", "#ff8a22");
      slabs(brush);
    },
  },
  burning: {
    colour: "#241310",
    alpha: 0.92,
    rims: [
      ["#ff7a1f", 0.55, 0.2],
      ["#e2450f", 0.28, 0.6],
      ["#ffb02e", 0.08, 0.9],
    ],
    pattern(brush) {
      mottle(brush, "#5c1c0c", "#14100e");
      cinders(brush, 130);
    },
  },
  charred: {
    colour: "#26211e",
    alpha: 0.82,
    rims: [["#26211e", 0.3, 0.35]],
    pattern(brush) {
      mottle(brush, "#453f3a", "#14100e");
      cinders(brush, 34);
    },
  },
  snow: {
    colour: "#c9d8e8",
    alpha: 0.93,
    rims: [
      ["#4f6c8f", 0.26, 0.55],
      ["#e9f1f8", 0.14, 1],
    ],
    pattern(brush) {
      mottle(brush, "#e9f1f8", "#a9bed6");
      lumps(brush, 85, 0.13, "#8ba3bf", "#ffffff");
      lumps(brush, 12, 0.07, "#8ba3bf", "#5d6068");
    },
  },
  dunes: {
    colour: "#cfa25c",
    alpha: 0.88,
    rims: [["#8a6130", 0.1, 0.7]],
    pattern(brush) {
      mottle(brush, "#e3bf7e", "#b98a48");
      waves(brush, "#96682f", "#f7e3b5");
    },
  },
  water: {
    colour: "#2f7495",
    alpha: 0.9,
    rims: [
      ["#3f7f9c", 0.4, 0.4],
      ["#e4f3f6", 0.1, 0.9],
    ],
    pattern(brush) {
      mottle(brush, "#3f8cab", "#245d7c");
      waves(brush, "#245d7c", "#7fb8cf");
    },
  },
  puddles: {
    colour: "#41707f",
    alpha: 0.6,
    rims: [["#2c4a52", 0.1, 0.6]],
    pattern(brush) {
      mottle(brush, "#6fa9bd", "#4d5a48");
      waves(brush, "#2f6583", "#bfe3f0");
    },
  },
  fumes: {
    colour: "#56426b",
    alpha: 0.5,
    rims: [["#2f2140", 0.1, 0.5]],
    pattern(brush) {
      mottle(brush, "#a9c23f", "#3a2a52");
      strew(brush, 50, (_, size) => {
        disc(brush, "#e3f58a", 0, 0, 0.09 * size);
        disc(brush, "#4a6416", 0, 0, 0.06 * size);
      });
    },
  },
  gravel: {
    colour: "#5e4d3a",
    alpha: 0.72,
    rims: [["#33281c", 0.1, 0.6]],
    pattern(brush) {
      mottle(brush, "#75624a", "#463828");
      lumps(brush, 110, 0.08, "#2b2218", "#a79f92");
    },
  },
  /** Where a hazard is about to come. */
  hatched: {
    colour: "#14181f",
    alpha: 0.42,
    rims: [],
    pattern(brush) {
      for (let x = -SURFACE_TILE; x <= SURFACE_TILE; x += 0.5)
        stroke(brush, "#ffc857", 0.16, [
          { x: x - 1, y: -1 },
          { x: x + SURFACE_TILE + 1, y: SURFACE_TILE + 1 },
        ]);
    },
  },
} satisfies Record<string, Surface>;
