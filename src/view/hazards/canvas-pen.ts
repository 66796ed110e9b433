import { type Brush, painted, pathOf, placed } from "../drawing/canvas.ts";
import { paintStencil } from "../drawing/textures.ts";
import type { Put } from "./art.ts";
import { BED_PIXELS, BED_TILE, type Bed, tileOf } from "./beds.ts";
import type { Shape } from "./shape.ts";
import { STAMPS, type Stamp } from "./stamps.ts";

const tinted = new Map<string, HTMLCanvasElement>();

function pictureOf(stamp: Stamp, tint: number): HTMLCanvasElement {
  const [pixels, paint] = STAMPS[stamp];
  const picture =
    tinted.get(stamp + tint) ??
    painted(pixels, pixels, (brush) => {
      brush.drawImage(paintStencil(pixels, paint), 0, 0);
      const image = brush.getImageData(0, 0, pixels, pixels);
      const shares = [tint >> 16, (tint >> 8) & 255, tint & 255, 255];
      for (let i = 0; i < image.data.length; i++) image.data[i] *= shares[i % 4] / 255;
      brush.putImageData(image, 0, 0);
    });
  tinted.set(stamp + tint, picture);
  return picture;
}

/** The brush is scaled to cells. */
export function putOn(brush: Brush): Put {
  return (stamp, { size, height = size, turn = 0, tint = 0xffffff, alpha, ...at }) =>
    placed(brush, at, turn, () => {
      brush.globalAlpha *= Math.min(1, Math.max(0, alpha));
      brush.drawImage(pictureOf(stamp, tint), -size / 2, -height / 2, size, height);
    });
}

export function paintBed(brush: Brush, bed: Bed, { islands, origin }: Shape): void {
  const lines = islands.flatMap(({ shore, holes }) => [shore, ...holes]);
  const path = pathOf(lines.map((line) => [...line, line[0]]));
  const pattern = brush.createPattern(tileOf(bed), "repeat");
  pattern?.setTransform(new DOMMatrix().translate(origin.x, origin.y).scale(BED_TILE / BED_PIXELS));
  brush.save();
  Object.assign(brush, { fillStyle: pattern ?? bed.colour, globalAlpha: bed.alpha, lineJoin: "round" }).fill(path);
  for (const [strokeStyle, lineWidth, alpha] of bed.rims)
    Object.assign(brush, { strokeStyle, lineWidth, globalAlpha: alpha * bed.alpha }).stroke(path);
  brush.restore();
}
