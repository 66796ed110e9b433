import { Container, Sprite, Texture } from "pixi.js";
import { fill, painted } from "../drawing/canvas.ts";
import { textureOf } from "../drawing/textures.ts";
import type { Frame } from "../frame.ts";
import type { Layout } from "../layout.ts";

/** Viridis grows steadily lighter, so its order holds for every kind of colour blindness. */
const COLOURS = ["#440154", "#46327e", "#365c8d", "#277f8e", "#1fa187", "#4ac16d", "#a0da39", "#fde725"];
const THRESHOLDS = [0.0005, 0.001, 0.002, 0.005, 0.01, 0.02, 0.05, 0.1, 0.2, 0.35, 0.5, 0.75];
const MOST_PIXELS = 2048;

/** The bands of the scale, lowest first. The highest is the one that the greatest chance falls in. */
export function bandsFor(chances: Float64Array): { from: number; colour: string }[] {
  const most = chances.reduce((a, b) => Math.max(a, b), 0);
  const end = Math.max(COLOURS.length - 1, THRESHOLDS.findLastIndex((threshold) => threshold <= most) + 1);
  return [0, ...THRESHOLDS.slice(end - COLOURS.length + 1, end)].map((from, i) => ({ from, colour: COLOURS[i] }));
}

/** A chance for each cell, laid over the map. Its lengths are in cells. */
export class DangerLayer {
  readonly root = new Container({ alpha: 0.72 });
  private readonly sprite = this.root.addChild(new Sprite());
  private readonly layout: Layout;
  private drawn: Float64Array | undefined;

  constructor(layout: Layout) {
    this.layout = layout;
  }

  draw({ danger }: Frame): void {
    if (danger === this.drawn) return;
    this.drawn = danger;
    this.destroy();
    if (!danger) return;
    const { grid, extent, scenario } = this.layout;
    const bands = bandsFor(danger);
    const scale = Math.min(32, Math.floor(MOST_PIXELS / Math.max(extent.x, extent.y)));
    const canvas = painted(Math.ceil(extent.x * scale), Math.ceil(extent.y * scale), (brush) => {
      brush.scale(scale, scale);
      for (const [i, chance] of danger.entries()) {
        const band = chance > 0 && bands.findLast(({ from }) => chance >= from);
        if (band) fill(brush, band.colour, grid.corners([i % scenario.map.width, Math.floor(i / scenario.map.width)]));
      }
    });
    this.sprite.texture = textureOf(canvas);
    this.sprite.scale.set(1 / scale);
  }

  destroy(): void {
    const { texture } = this.sprite;
    this.sprite.texture = Texture.EMPTY;
    if (texture !== Texture.EMPTY) texture.destroy(true);
  }
}
