import { type Brush, painted, pathOf, placed } from "../../drawing/canvas.ts";
import { paintStencil } from "../../drawing/textures.ts";
import { clamp } from "../../layout.ts";
import type { Shape } from "../shape.ts";
import type { DrawStamp } from "./art.ts";
import { STAMPS, type Stamp } from "./stamps.ts";
import { SURFACE_PIXELS, SURFACE_TILE, type Surface, tileOf } from "./surfaces.ts";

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
export function stampsOn(brush: Brush): DrawStamp {
  return (stamp, { size, height = size, turn = 0, tint = 0xffffff, alpha, ...at }) =>
    placed(brush, at, turn, () => {
      brush.globalAlpha *= clamp(alpha);
      brush.drawImage(pictureOf(stamp, tint), -size / 2, -height / 2, size, height);
    });
}

export function paintSurface(brush: Brush, surface: Surface, { polygons, origin }: Shape): void {
  const lines = polygons.flatMap(({ outer, holes }) => [outer, ...holes]);
  const path = pathOf(lines.map((line) => [...line, line[0]]));
  const pattern = brush.createPattern(tileOf(surface), "repeat");
  pattern?.setTransform(new DOMMatrix().translate(origin.x, origin.y).scale(SURFACE_TILE / SURFACE_PIXELS));
  brush.save();
  Object.assign(brush, { fillStyle: pattern ?? surface.colour, globalAlpha: surface.alpha, lineJoin: "round" }).fill(
    path,
  );
  for (const [strokeStyle, lineWidth, alpha] of surface.rims)
    Object.assign(brush, { strokeStyle, lineWidth, globalAlpha: alpha * surface.alpha }).stroke(path);
  brush.restore();
}
